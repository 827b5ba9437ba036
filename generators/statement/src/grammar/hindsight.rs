//! The second reading of a statement that the first did not make whole.
//!
//! Each sentence is read as before, and once more with the loose rules. Those go by single words and by what is still
//! missing, where the others spell out a wording, so they would misread much that the others get right. Their reading
//! of a sentence is therefore kept only if it leaves nothing over that was understood, and understands more.

use std::mem;

use duipai_generators::syntax::Expr;

use super::{Place, Reader};
use crate::claim::{Claim, Force, Step};
use crate::layout::{Length, Sort, Value};
use crate::terms;
use crate::text::Token;

const MAX_REFUSED: usize = 2;

/// What the first reading has found.
#[derive(Clone)]
pub struct Hindsight {
    declared: Vec<Value>,
    /// The names that some claim speaks of, other than as an index.
    bounded: Vec<String>,
    /// The names that count lines or items.
    sizes: Vec<String>,
}

impl Hindsight {
    pub fn of(first: &Reader) -> Hindsight {
        let claims = first.readings.iter().flat_map(|reading| &reading.claims);
        let named = claims.filter_map(|claim| match claim {
            (Claim::Holds(about) | Claim::Is(about, _), Force::Firm) => Some(terms::references(about)),
            _ => None,
        });
        let named: Vec<Expr> = named.flatten().collect();
        let indices: Vec<String> = named.iter().flat_map(terms::indices).flat_map(terms::bases).collect();
        let steps = first.readings.iter().flat_map(|reading| &reading.steps);
        let counts = steps.filter_map(|step| if let Step::Lines(count) = step { count.as_ref() } else { None });
        let lengths =
            first.values.iter().filter_map(|it| if let Some(Length::Of(own)) = &it.length { Some(own) } else { None });
        Hindsight {
            sizes: counts.chain(lengths).flat_map(terms::bases).collect(),
            declared: first.values.clone(),
            bounded: named.iter().flat_map(terms::bases).filter(|name| !indices.contains(name)).collect(),
        }
    }
}

impl Reader {
    /// Whether no sentence declares the name, not even a later one.
    pub(super) fn is_stray(&self, name: &Expr) -> bool {
        let Some((first, base)) = self.hindsight.as_ref().zip(terms::base(name)) else { return false };
        !["i", "j"].contains(&base) && self.values.iter().chain(&first.declared).all(|it| !it.is_called(name))
    }

    /// Whether some sentence bounds the name, even a later one.
    pub(super) fn is_ever_bounded(&self, name: &Expr) -> bool {
        self.hindsight.iter().flat_map(|first| &first.bounded).any(|it| terms::base(name) == Some(it))
    }

    /// Whether the value is known to be a single number that counts no list.
    pub(super) fn is_parameter(&self, value: &Value) -> bool {
        let counts_nothing = |first: &Hindsight| first.sizes.iter().all(|it| it != value.base());
        // "The length of the palindrome" may be that of a string which is still to come.
        let precedes_string =
            |first: &Hindsight| first.declared.iter().any(|it| it.sort == Sort::Text && it.sentence >= value.sentence);
        !value.is_list() && self.hindsight.as_ref().is_some_and(|it| counts_nothing(it) && !precedes_string(it))
    }

    /// Passes on what grows with the statement, so that it is never copied.
    fn lend(&mut self, other: &mut Reader) {
        mem::swap(&mut self.readings, &mut other.readings);
        mem::swap(&mut self.glossary, &mut other.glossary);
    }

    pub(super) fn read_twice(&mut self, tokens: &[Token]) {
        let mut lent = Reader::default();
        self.lend(&mut lent);
        let mut before = self.clone();
        lent.lend(self);

        self.read_phrases(tokens);
        let was_unread = self.now.reading.leftover.is_some();
        let may_declare =
            self.now.place == Place::Input || (self.now.place == Place::Story && self.leaves_lines_to_story());
        if !was_unread && !may_declare {
            return;
        }
        (before.now.is_loose, before.now.was_unread, before.has_loose_readings) = (true, was_unread, true);
        let mut loose = self.reading_from(before.clone(), tokens);
        // The longest phrase may have been the wrong one, so those before the first unread word are each refused once.
        let suspects = loose.now.trail.iter().rev().take(MAX_REFUSED).filter(|_| was_unread && loose.is_unread());
        for refused in suspects.cloned().collect::<Vec<_>>() {
            before.now.refused = Some(refused);
            let other = self.reading_from(before.clone(), tokens);
            if !other.is_unread() && other.now.is_promise == loose.now.is_promise && other.claimed() >= loose.claimed()
            {
                loose = other;
                break;
            }
        }
        let is_better = if was_unread == loose.is_unread() { loose.placed() > self.placed() } else { was_unread };
        if is_better {
            self.lend(&mut loose);
            *self = loose;
        }
    }

    fn reading_from(&mut self, mut start: Reader, tokens: &[Token]) -> Reader {
        self.lend(&mut start);
        start.read_phrases(tokens);
        start.lend(self);
        start
    }

    fn is_unread(&self) -> bool {
        self.now.reading.leftover.is_some()
    }

    fn claimed(&self) -> usize {
        self.now.reading.claims.iter().filter(|(_, force)| *force == Force::Firm).count()
    }

    /// How much of the layout is known.
    fn placed(&self) -> usize {
        self.now.reading.steps.len() + self.values.iter().filter(|value| !value.is_unnamed()).count()
    }
}
