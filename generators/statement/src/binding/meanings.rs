//! What a value may be by its meaning alone. Many statements take it for granted that a vertex is one of the n.

use std::collections::BTreeSet;

use duipai_generators::syntax::Expr;

use super::slots::{Form, Slot, Slots, symbol};
use crate::claim::Reading;
use crate::terms;

const LINKS: [&str; 11] = ["边", "道路", "路径", "最短路", "连接", "相连", "通道", "edge", "road", "path", "connect"];
const VERTICES: [&str; 8] = ["节点", "结点", "城市", "号点", "vertex", "vertices", "node", "cit"];
const INTERVALS: [&str; 3] = ["区间", "interval", "subarray"];
/// With these, the values may be no positions at all.
const OTHERS: [&str; 9] = ["坐标", "边长", "值域", "加密", "解密", "异或", "coordinate", "encod", "xor"];
const PAIRS: [[&str; 2]; 5] = [["u", "v"], ["x", "y"], ["a", "b"], ["s", "t"], ["i", "j"]];

/// What a statement spells out as it would stand in an input.
pub struct Literals {
    /// The values that explanations give a meaning to.
    pub explained: Vec<String>,
    /// The single letters that the story quotes.
    told: BTreeSet<char>,
    enumerations: Vec<Vec<String>>,
}

impl Literals {
    pub fn of(readings: &[Reading]) -> Literals {
        Literals {
            explained: readings.iter().flat_map(|reading| reading.literals.clone()).collect(),
            told: readings.iter().flat_map(|reading| &reading.quotes).filter_map(|quote| quote.parse().ok()).collect(),
            enumerations: readings.iter().flat_map(|reading| reading.enumerations.clone()).collect(),
        }
    }

    /// The longest run of names that has all these words, without repeats.
    pub fn enumeration_with(&self, words: &[String]) -> Option<Vec<String>> {
        let covering = self.enumerations.iter().filter(|names| words.iter().all(|word| names.contains(word)));
        let distinct = covering.filter(|_| !words.is_empty()).map(|names| BTreeSet::from_iter(names.iter().cloned()));
        distinct.max_by_key(BTreeSet::len).map(Vec::from_iter)
    }

    /// The letters that the story quotes, if the samples have no others and lack at most one capital.
    pub fn told_alphabet(&self, slots: &Slots, at: usize) -> Option<Vec<char>> {
        let strings = slots.all.iter().filter(|slot| slot.form == Form::Text);
        let shown: BTreeSet<char> = strings.flat_map(|slot| &slot.seen.words).flat_map(|word| word.chars()).collect();
        let may_lack_one = self.told.iter().all(char::is_ascii_uppercase);
        let are_shown = shown.is_subset(&self.told) && self.told.len() <= shown.len() + usize::from(may_lack_one);
        // A letter may mark a single place if no line of a grid repeats it, or if each lone string has it just once.
        let counts = |letter: char| slots[at].seen.words.iter().map(move |word| word.matches(letter).count());
        let are_free = self.told.iter().all(|&letter| match slots[at].rows() {
            Some(_) => counts(letter).any(|count| count > 1),
            None => counts(letter).any(|count| count != 1),
        });
        (shown.len() > 1 && are_shown && are_free).then(|| self.told.iter().copied().collect())
    }
}

/// The range of the numbers that explanations give a meaning to, if the samples have no others.
pub fn explained_range(literals: &[String], seen: &[i128]) -> Option<(Expr, Expr)> {
    let mut numbers: Vec<i128> =
        literals.iter().filter_map(|literal| literal.parse::<i8>().ok()).map(i128::from).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let [lo, .., hi] = numbers[..] else { return None };
    let is_whole = hi - lo + 1 == numbers.len() as i128 && seen.iter().all(|number| numbers.contains(number));
    is_whole.then(|| (lo.into(), hi.into()))
}

/// Whether it is an `r` after an `l`, which no sample has greater.
pub fn is_right_end(slots: &Slots, at: usize) -> bool {
    let [.., left, right] = &slots.all[..=at] else { return false };
    let is_called = |slot: &Slot, name| slot.is_single() && slot.value.base().eq_ignore_ascii_case(name);
    let is_in_order = |(l, r): (Vec<i128>, Vec<i128>)| l.iter().zip(&r).all(|(l, r)| l <= r);
    let counts =
        slots.all.iter().flat_map(|slot| slot.scopes.iter().filter_map(|it| it.count.as_ref()).chain(slot.length()));
    // Two sizes, such as those of a left and a right part, are no interval.
    counts.flat_map(terms::bases).all(|name| name != right.value.base())
        && !right.value.description.windows(2).any(|it| it == ["number", "of"] && left.rows().is_none())
        && is_called(left, "l")
        && is_called(right, "r")
        && left.scopes == right.scopes
        && left.seen.numbers().zip(right.seen.numbers()).is_some_and(is_in_order)
}

/// The least that the value may be, if it is a vertex or an end of an interval.
pub fn least_position(slots: &Slots, at: usize) -> Option<Expr> {
    let own = &slots[at];
    let description = own.value.description.concat();
    let mentions = |words: &[&str]| words.iter().any(|word| description.contains(word));
    let is_beside =
        |other: &&Slot| other.scopes == own.scopes && other.is_single() && other.value.sentence == own.value.sentence;
    let before = at.checked_sub(1).map(|it| &slots[it]).filter(is_beside);
    let after = slots.all.get(at + 1).filter(is_beside);
    let name = |slot: &Slot| slot.value.base().to_lowercase();
    let are = |first: Option<&Slot>, second: Option<&Slot>, names: [&str; 2]| {
        first.zip(second).is_some_and(|(first, second)| name(first) == names[0] && name(second) == names[1])
    };
    let is_paired = PAIRS.into_iter().any(|names| are(Some(own), after, names) || are(before, Some(own), names));
    // In "add y to the path from x to the root", only the first is a vertex.
    let is_end = is_paired && mentions(&LINKS) && (before.is_none() || !mentions(&["根", "root"]));
    if mentions(&OTHERS) {
        None
    } else if mentions(&INTERVALS) && are(before, Some(own), ["l", "r"]) {
        is_right_end(slots, at).then(|| symbol(at - 1).as_str().into())
    } else {
        let is_start = mentions(&INTERVALS) && are(Some(own), after, ["l", "r"]);
        let is_vertex = before.is_none() && mentions(&VERTICES) && ["u", "x"].contains(&name(own).as_str());
        (is_start || is_end || is_vertex).then(|| 1.into())
    }
}
