//! Strings that are spelt one letter at a time, where each letter limits the next.

pub mod big;
pub mod expression;
pub mod pattern;

use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Kind};
use crate::random::Random;
use crate::range::Range;
use crate::source::Step;
use crate::structure::{Instance, Life, Setting, Structure};
use crate::syntax::{self, Count, Domain, Head};

/// Knows which letters can come next. Letters are indices into the string's alphabet.
pub trait Speller {
    type State: Copy;

    /// The state before the first letter, if any string has this length.
    fn start(&self, len: usize) -> Option<Self::State>;

    /// The state after the letter, if the string can still be finished with `left` more.
    fn next(&self, state: Self::State, letter: usize, left: usize) -> Option<Self::State>;
}

/// Declares a string and has the structure govern it. Returns the node of its letters.
fn declare(
    lowering: &mut Lowering,
    name: &syntax::Word,
    lengths: Vec<Count>,
    alphabet: &str,
    structure: impl Structure + 'static,
) -> Lowered<Id> {
    let first = lowering.model.nodes.len();
    let values = syntax::Values { at: name.at, ..Domain::Letters(alphabet.into()).into() };
    lowering.field(&syntax::Field { heads: vec![Head { name: name.clone(), lengths }], values })?;
    let nodes = &lowering.model.nodes;
    let members: Vec<Id> = (first..nodes.len()).filter(|&id| nodes[id].field().is_some()).collect();
    let (first, letters) = (members[0], members[members.len() - 1]);
    lowering.place(structure, members, Life::Spans(first, letters), name.at.0)?;
    Ok(letters)
}

/// One string of an input.
struct Spelling<'a, S: Speller> {
    speller: S,
    name: &'a str,
    /// What is wrong with a string that the speller refuses.
    fault: &'a str,
    alphabet_size: usize,
    /// The node of its length, until that has been pushed.
    length: Option<Id>,
    /// How many letters are still to come.
    left: usize,
    state: Option<S::State>,
}

impl<'a, S: Speller> Spelling<'a, S> {
    fn new(speller: S, fault: &'a str, setting: Setting<'a, '_>) -> Self {
        let (first, letters) = (setting.members[0], &setting.model.nodes[setting.members[setting.members.len() - 1]]);
        let length = matches!(setting.model.nodes[first].kind, Kind::Length(_)).then_some(first);
        let left = letters.count().filter(|_| length.is_none()).map_or(0, |count| setting.value(count) as usize);
        let alphabet_size = letters.values().map_or(0, |values| setting.value(&values.hi) as usize + 1);
        Spelling { state: speller.start(left), speller, name: &letters.name, fault, alphabet_size, length, left }
    }

    fn after(&self, letter: i64) -> Option<S::State> {
        self.speller.next(self.state?, letter as usize, self.left.checked_sub(1)?)
    }

    /// Fills in all the letters. `choose` is given the index of each and a test of which letters fit there.
    fn spell(&self, mut choose: impl FnMut(usize, &dyn Fn(&usize) -> bool) -> Option<usize>) -> Option<Vec<i64>> {
        let (mut state, mut letters) = (self.state?, Vec::with_capacity(self.left));
        for (index, left) in (0..self.left).rev().enumerate() {
            let letter = choose(index, &|&letter| self.speller.next(state, letter, left).is_some())?;
            state = self.speller.next(state, letter, left)?;
            letters.push(letter as i64);
        }
        Some(letters)
    }
}

impl<S: Speller> Instance for Spelling<'_, S> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        if self.length.take_if(|length| *length == member).is_some() {
            (self.left, self.state) = (value as usize, self.speller.start(value as usize));
        } else {
            (self.state, self.left) = (self.after(value), self.left.saturating_sub(1));
        }
        self.finish()
    }

    fn finish(&mut self) -> Step<()> {
        self.state.map(drop).ok_or_else(|| format!("{} {}", self.name, self.fault))
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        if self.length == Some(member) { self.speller.start(value as usize) } else { self.after(value) }.is_some()
    }

    fn candidates(&self, _: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        Some(Box::new((range.lo..=wanted).rev().chain(wanted..=range.hi)))
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        const RANDOM_TRIES: usize = 8;
        let letters = 0..self.alphabet_size;
        // A stretch at the start may have the first letters that fit, or the last, or two favourites.
        let (any_length, style) = (rng.below(self.left + 1), rng.below(3));
        let stretch = rng.pick(&[0, 0, 0, 0, self.left, self.left, self.left.saturating_sub(1), any_length]);
        let favourites = [rng.below(letters.end), rng.below(letters.end)];
        self.spell(|index, fits| match (index < stretch).then_some(style) {
            Some(0) => letters.clone().find(fits),
            Some(1) => letters.clone().rfind(fits),
            style => {
                let favourite = style.map(|_| rng.pick(&favourites));
                let random = std::iter::repeat_with(|| rng.below(letters.end)).take(RANDOM_TRIES);
                favourite.into_iter().chain(random).find(fits).or_else(|| {
                    let count = letters.clone().filter(fits).count();
                    letters.clone().filter(fits).nth(rng.below(count.max(1)))
                })
            }
        })
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        let repaired = self.spell(|index, fits| {
            let wanted = values[index].clamp(0, self.alphabet_size as i64 - 1) as usize;
            (0..=wanted).rev().chain(wanted..self.alphabet_size).find(fits)
        });
        repaired.map(|letters| values.copy_from_slice(&letters)).is_some()
    }
}
