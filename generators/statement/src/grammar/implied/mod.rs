//! What only the whole statement tells about a value: which name or noun means it, and which range its meaning gives it.

mod bounds;
mod definitions;
mod glosses;
mod kinds;
mod letters;
mod lines;
mod names;
mod nouns;
mod positions;
mod silences;

use duipai_generators::syntax::{Comparison, Expr, Term};

use super::{Place, Reader};
use crate::claim::{Claim, Force, Property};
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::Token;
use glosses::Glosses;
pub use nouns::placeholder;

/// Bounds are passed along chains of comparisons this long.
const ROUNDS: usize = 5;

impl Reader {
    pub fn add_implied(&mut self, sentences: &[(Place, &[Token])]) {
        self.place_kinds(sentences);
        self.list_missing_kinds(sentences);
        self.drop_choice_of_kinds();
        self.part_namesakes();
        self.shift_parents();
        self.allow_zero();
        self.allow_implied_zero();
        self.list_rival_lower_bounds();
        self.drop_spanning_trees();
        self.close_shares(sentences);
        self.apply_definitions();
        self.add_primes(sentences);
        self.trust_passing_bounds(sentences);
        self.list_borrowed_names(sentences);
        self.fill_open_line(sentences);
        self.fill_line_of_pairs(sentences);
        self.adopt_list_name();
        self.adopt_length_name();
        let glosses = Glosses::of(&self.values, sentences);
        self.resolve_nouns(&glosses, false);
        self.add_positions(&glosses);
        self.resolve_nouns(&glosses, true);
        self.adopt_stray_name(&glosses);
        // Some values have only now got their names.
        self.allow_zero();
        self.add_lengths(&glosses);
        self.add_told_lengths(&glosses);
        self.bound_counts();
        self.start_lengths_at_one();
        self.add_letters(sentences);
        self.add_codes(&glosses);
        self.add_alphabets(&glosses);
        self.list_figures(sentences);
        self.add_silences(&glosses);
        self.list_passed_rules(sentences);
    }

    fn claims(&self) -> impl Iterator<Item = &(Claim, Force)> {
        self.readings.iter().flat_map(|reading| &reading.claims)
    }

    /// The numbers on which the whole input has no upper bound.
    fn unbounded(&self) -> Vec<usize> {
        self.unbounded_under(|force| matches!(force, Force::Firm | Force::Hint))
    }

    /// Those on which no subtask has one either.
    fn never_bounded(&self) -> Vec<usize> {
        self.unbounded_under(|force| !force.is_doubtful())
    }

    fn unbounded_under(&self, counts: fn(Force) -> bool) -> Vec<usize> {
        let mut open: Vec<usize> = (0..self.values.len()).filter(|&id| !is_text(&self.values[id])).collect();
        for _ in 0..ROUNDS {
            for (claim, _) in self.claims().filter(|(_, force)| counts(*force)) {
                let is_open = |name: &Expr| open.iter().any(|&id| means(name, &self.values[id]));
                let bounded = bounded_by(claim, &is_open);
                open.retain(|&id| !bounded.iter().any(|name| means(name, &self.values[id])));
            }
        }
        open
    }

    /// Adds a hint to the sentence that declares the value, where its name can mean no other.
    fn suggest(&mut self, id: usize, claim: Claim) {
        if let Some(sentence) = self.values[id].sentence {
            self.readings[sentence].claims.push((claim, Force::Hint));
        }
    }
}

/// The words of a sentence, with a `□` for each formula.
fn words(tokens: &[Token]) -> String {
    tokens.iter().map(|it| if it.word.is_empty() { "□" } else { &it.word }).collect()
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

fn is_text(value: &Value) -> bool {
    matches!(value.sort, Sort::Text | Sort::Letter)
}

/// Statements are careless about the case of a name, and `x_i` may mean `x_1` and `x_2`.
fn means(name: &Expr, value: &Value) -> bool {
    let is_general = terms::indices(name).iter().all(|index| index.constant().is_none());
    value.is_called(name) || (is_general && terms::base(name).is_some_and(|it| it.eq_ignore_ascii_case(value.base())))
}

/// The names that the claim bounds from above by something that is not itself open.
fn bounded_by(claim: &Claim, is_open: &dyn Fn(&Expr) -> bool) -> Vec<Expr> {
    let in_part = |part: &Expr| match (&*part.term, terms::sides(part)) {
        (Term::Within { value, .. }, _) => terms::references(value),
        (_, Some((lower, sign, upper)))
            if sign != Comparison::Unequal && !terms::references(upper).iter().any(is_open) =>
        {
            terms::references(lower)
        }
        _ => Vec::new(),
    };
    match claim {
        Claim::Holds(condition) => condition.parts().into_iter().flat_map(in_part).collect(),
        Claim::Is(name, Property::OneOf(_) | Property::Permutation(_) | Property::Letters(_)) => vec![name.clone()],
        _ => Vec::new(),
    }
}
