//! Writes what one field may hold. Where the statement does not say, the samples give a guess.

use super::Writer;
use crate::facts::Extra;
use crate::page::Sample;
use crate::term::{Hull, Term};

/// What the samples hold, for fields that the statement leaves open.
pub struct Guesses {
    numbers: (i128, i128),
    letters: String,
    longest_word: i128,
    /// Whether a field about which nothing is said is text, and the letters of a list have spaces between them.
    pub unknown_is_text: bool,
    pub letters_are_spaced: bool,
    /// Whether strings also get the samples' letters, because some that the statement names were not read.
    pub adds_letters: bool,
}

impl Guesses {
    pub fn from(samples: &[Sample]) -> Self {
        let words = || samples.iter().flat_map(|sample| sample.input.split_whitespace());
        let numbers = || words().filter_map(|word| word.parse::<i64>().ok()).map(i128::from);
        let has_text = words().any(|word| word.parse::<i64>().is_err());
        let mut letters: Vec<_> = words()
            .filter(|word| !has_text || word.parse::<i64>().is_err())
            .flat_map(str::chars)
            .filter(|&c| c != '"')
            .collect();
        letters.sort_unstable_by_key(|&letter| (letter == '-', letter));
        letters.dedup();
        Guesses {
            numbers: (numbers().min().unwrap_or(1).min(1), numbers().max().unwrap_or(1).max(1)),
            letters: letters.into_iter().collect(),
            longest_word: words().map(str::len).max().unwrap_or(1) as i128,
            unknown_is_text: false,
            letters_are_spaced: false,
            adds_letters: false,
        }
    }

    pub fn has_long_words(&self) -> bool {
        self.longest_word > 1
    }
}

/// Each letter once, with a `-` last so that it makes no span.
fn alphabet(stated: &str) -> String {
    let parts: Vec<_> = re!(r"\w-\w|.").find_iter(stated).map(|part| part.as_str()).collect();
    let is_within = |part: &str, span: &str| {
        span.is_ascii() && span.len() == 3 && part.len() == 1 && (&span[..1]..=&span[2..]).contains(&part)
    };
    let is_new = |(place, part): &(usize, &&str)| {
        !parts[..*place].contains(part) && !parts.iter().any(|span| is_within(part, span))
    };
    let letters: String = parts.iter().enumerate().filter(is_new).map(|(_, part)| *part).collect();
    letters.replace('\u{1}', "") + if letters.contains('\u{1}') { "-" } else { "" }
}

fn alphabet_of(letters: &[String]) -> String {
    alphabet(&letters.concat().replace('-', "\u{1}"))
}

/// From 00:00 to 23:59.
fn time_of_day(name: &str) -> String {
    let hours = format!(r#"{name}[1] in "012", {name}[2] != ":", if {name}[1] = "2" then {name}[2] in "0123""#);
    let minutes = format!(r#"{name}[4] in "012345", {name}[5] != ":""#);
    format!(r#"{name}[5]: "0-9:", {hours}, {name}[3] = ":", {minutes}"#)
}

impl Writer<'_> {
    pub(super) fn declaration(&mut self, id: usize) -> Option<String> {
        let (names, domain) = (&self.facts.names, &self.facts.domains[id]);
        let name = &names.written[id];
        let length = match &names.fields[id].field.length {
            Some(length) => Some(self.term(&names.count(length, id)?)),
            None => None,
        };
        let brackets = length.as_ref().map(|length| format!("[{length}]")).unwrap_or_default();
        let is_unknown = self.hull(id, 0) == (None, None) && domain.bounds.upper.is_empty() && !names.is_count(id);
        let are_letters =
            domain.words.iter().all(|word| word.len() == 1) && length.is_some() && !self.guesses.letters_are_spaced;
        let are_numbers = domain.words.iter().all(|word| word.parse::<i64>().is_ok())
            && !(are_letters && self.guesses.unknown_is_text);
        Some(match &domain.words[..] {
            words if domain.is_text && words.iter().all(|word| word.len() == 1) => self.text(id, length),
            [] if is_unknown && self.guesses.unknown_is_text => self.text(id, length),
            [] => match self.hull(id, 0) {
                // A row of digits may be written without spaces.
                (Some(least @ 0..=9), Some(most @ 0..=9)) if length.is_some() && self.guesses.unknown_is_text => {
                    format!("{name}{brackets}: \"{least}-{most}\"")
                }
                _ => self.number(id, &brackets),
            },
            words if are_numbers => {
                let numbers: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
                let (least, most) = (numbers.iter().min()?, numbers.iter().max()?);
                let is_range = most.abs_diff(*least) + 1 == numbers.len() as u64;
                if is_range {
                    format!("{name}{brackets}: {least}..{most}")
                } else {
                    format!("{name}{brackets}: {{{}}}", words.join(", "))
                }
            }
            words if are_letters => {
                format!("{name}{brackets}: \"{}\"", alphabet_of(words))
            }
            words
                if !domain.bounds.upper.is_empty() && length.is_none() && words.iter().all(|word| word.len() == 1) =>
            {
                format!("{name}[{}]: \"{}\"", self.range(id, (1, 1)), alphabet_of(words))
            }
            // A condition can speak of a string, but not of one of a set of words.
            words if length.is_none() && words.iter().all(|word| word.len() == 1) && self.has_condition(id) => {
                format!("{name}[1]: \"{}\"", alphabet_of(words))
            }
            words => format!("{name}{brackets}: {{\"{}\"}}", words.join("\", \"")),
        })
    }

    fn has_condition(&self, id: usize) -> bool {
        self.extras.iter().any(|extra| matches!(extra, Extra::Condition(condition) if condition.fields().contains(&id)))
    }

    fn text(&mut self, id: usize, length: Option<String>) -> String {
        let (name, domain) = (&self.facts.names.written[id], &self.facts.domains[id]);
        if domain.shape == Some("time") && length.is_none() {
            return time_of_day(name);
        }
        let stated =
            if domain.words.is_empty() { domain.letters.clone() } else { domain.words.concat().replace('-', "\u{1}") };
        if stated.is_empty() && domain.shape.is_none() {
            self.guessed.push(id);
        }
        let mut letters = if stated.is_empty() { self.guessed_letters() } else { alphabet(&stated) };
        let widened = alphabet(&(stated + &self.guesses.letters.replace('-', "\u{1}")));
        if self.guesses.adds_letters && widened.len() > letters.len() {
            letters = widened;
            self.guessed.push(id);
        }
        let values = domain.shape.map_or(format!("\"{letters}\""), str::to_owned);
        let is_distinct = |_: &Self, extra: &Extra| (*extra == Extra::Arranged(id, "distinct letters")).then_some(());
        let values = if self.take(is_distinct).is_empty() { values } else { format!("distinct {values}") };
        let has_own_length = self.hull(id, 0).1.is_some() || !domain.bounds.upper.is_empty();
        match length {
            Some(count) if has_own_length && self.guesses.letters_are_spaced => {
                format!("inline {count} {{ {name}[{}]: {values} }}", self.range(id, (1, 1)))
            }
            Some(count) if self.guesses.letters_are_spaced => format!("inline {count} {{ {name}: {values} }}"),
            Some(length) => format!("{name}[{length}]: {values}"),
            None if !has_own_length && self.guesses.letters_are_spaced => format!("{name}: {values}"),
            None => format!("{name}[{}]: {values}", self.range(id, (1, self.guessed_length(id)))),
        }
    }

    /// A bound that is stated for one string is often meant for another one too. Many strings keep to the samples.
    fn guessed_length(&self, id: usize) -> i128 {
        let is_single = self.facts.names.fields[id].repeats.is_empty();
        let strings = (0..self.facts.domains.len()).filter(|&other| is_single && self.facts.domains[other].is_text);
        strings.filter_map(|other| self.hull(other, 0).1).fold(self.guesses.longest_word, i128::max)
    }

    /// Those of the samples, and the whole span of one, such as a-z, if another string is said to have it.
    fn guessed_letters(&self) -> String {
        let is_stated = |span: &&str| self.facts.domains.iter().any(|domain| domain.letters.contains(span));
        let spans: String = ["a-z", "A-Z"].into_iter().filter(is_stated).collect();
        alphabet(&(spans + &self.guesses.letters.replace('-', "\u{1}")))
    }

    fn number(&mut self, id: usize, brackets: &str) -> String {
        let (name, domain) = (&self.facts.names.written[id], &self.facts.domains[id]);
        let (least, most) = self.hull(id, 0);
        if most > Some(i64::MAX.into()) && domain.bounds.upper.iter().all(|bound| bound.fields().is_empty()) {
            let exponent = domain.bounds.upper.iter().flat_map(Term::parts).find_map(|part| match part {
                Term::Binary("^", base, exponent) if **base == Term::Number(10) => exponent.constant(),
                _ => None,
            });
            // A string of digits cannot say that the power itself is allowed, or bound the number from below.
            if least > Some(1) || exponent.is_none() || !matches!(domain.bounds.upper[..], [Term::Binary("-", ..)]) {
                self.guessed.push(id);
            }
            return format!(
                "{name}[1..{}]: {}number",
                exponent.unwrap_or(18),
                if least > Some(0) { "positive " } else { "" }
            );
        }
        let mut words = self
            .take(|_, extra| if let Extra::Arranged(own, word) = extra { (*own == id).then_some(*word) } else { None });
        words.sort_unstable();
        words.dedup();
        if words.iter().any(|word| ["increasing", "decreasing", "permutation"].contains(word)) {
            words.retain(|word| *word != "distinct");
        }
        let (is_list, first) = (!brackets.is_empty(), self.facts.names.fields[id].field.first);
        let parent = [("<", 0), ("<=", -1)].map(|(sign, gap)| {
            Extra::Condition(Term::Field(id, vec![Term::named("i")]).op(sign, Term::named("i").plus(gap)))
        });
        if is_list
            && least == Some(first - 1)
            && (1..=2).contains(&first)
            && words.is_empty()
            && self.extras.iter().any(|extra| parent.contains(extra))
        {
            self.extras.retain(|extra| !parent.contains(extra) && **extra != Extra::Graph("tree"));
            return format!("{name}{brackets}: parents{}", if first == 1 { " from 0" } else { "" });
        }
        let decimal = domain.places.map(|(least, most)| {
            if least == most { format!("decimal({most}) ") } else { format!("decimal({least}..{most}) ") }
        });
        let adjectives: String = words.iter().map(|word| format!("{word} ")).chain(decimal).collect();
        format!("{name}{brackets}: {adjectives}{}", self.range(id, self.guesses.numbers))
    }

    /// As far as the bounds of other fields tell.
    pub(super) fn hull(&self, id: usize, depth: usize) -> Hull {
        const MAX_DEPTH: usize = 3;
        let bounds = &self.facts.domains[id].bounds;
        let of_part = |part: &Term| match (part, &part.fields()[..]) {
            (Term::Field(..) | Term::Call(..), &[other]) if depth < MAX_DEPTH && other != id => {
                self.hull(other, depth + 1)
            }
            (Term::Symbol(_), _) if depth < MAX_DEPTH => {
                let last = self.facts.names.length(id).and_then(|length| {
                    length.hull(&|part| part.fields().first().map_or((None, None), |&it| self.hull(it, depth + 1))).1
                });
                (Some(1), last.map(|last| last + self.facts.names.fields[id].field.first - 1))
            }
            _ => (None, None),
        };
        let lower = bounds.lower.iter().chain(&bounds.loose_lower).filter_map(|bound| bound.hull(&of_part).0);
        let upper = bounds.upper.iter().chain(&bounds.loose_upper).filter_map(|bound| bound.hull(&of_part).1);
        (lower.max(), upper.min())
    }

    pub(super) fn range(&mut self, id: usize, guess: (i128, i128)) -> String {
        let (domain, hull) = (&self.facts.domains[id], self.hull(id, 0));
        let bounds = &domain.bounds;
        let is_visible = |bound: &&Term| {
            bound.symbols().is_empty()
                && bound
                    .fields()
                    .iter()
                    .all(|it| self.visible.contains(it) && self.facts.names.fields[*it].field.length.is_none())
        };
        let loose_upper: Vec<_> =
            bounds.loose_upper.iter().filter(is_visible).filter(|_| bounds.upper.is_empty()).cloned().collect();
        let guessed_most = domain.likely_most.map_or(guess.1, |most| most.max(guess.1));
        let sides = [
            (&bounds.lower, "max", hull.0, guess.0),
            (if loose_upper.is_empty() { &bounds.upper } else { &loose_upper }, "min", hull.1, guessed_most),
        ];
        let [lo, hi] = sides.map(|(terms, function, known, guess)| {
            let bare = |term: &Term| {
                term.mapped(&|part| {
                    Some(if let Term::Field(id, _) = part { Term::Field(*id, Vec::new()) } else { part.clone() })
                })
            };
            let mut terms: Vec<_> = terms.iter().filter_map(bare).collect();
            terms.dedup();
            match (terms.len(), known) {
                (0, Some(known)) => self.term(&Term::Number(known)),
                (0, None) => {
                    // A string, or what is counted, is not empty unless the statement says so.
                    if function == "min" || !(domain.is_text || self.facts.names.is_count(id)) {
                        self.guessed.push(id);
                    }
                    if self.facts.names.is_count(id) { guess.max(1) } else { guess }.to_string()
                }
                (1, _) => self.term(&terms[0]),
                _ => self.term(&Term::Call(function.into(), terms)),
            }
        });
        if lo == hi && domain.places.is_none() { lo } else { format!("{lo}..{hi}") }
    }
}
