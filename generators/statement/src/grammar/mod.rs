//! A small grammar for each language, which turns a sentence's tokens into steps and claims.
//!
//! A sentence is read from left to right, one phrase at a time, by the rule that takes the most tokens. A token that
//! no rule takes is left over, and makes the sentence unread. Only within an explanation, such as "— the number of
//! boxes", are tokens passed over, and even there some words are an alarm.
//!
//! A statement that is not whole is read again with `hindsight`, and with loose rules that the first reading lacks.
//!
//! The two languages are tables of rules. What a rule means is in `meaning`, which they share: it goes by the labels
//! that the rule's pattern captures.

mod chinese;
mod english;
mod enumerations;
#[cfg(test)]
mod examples;
mod glossary;
mod hindsight;
mod implied;
mod meaning;
mod novelty;
mod pattern;
mod reader;
mod spelling;
pub mod stand_ins;

use std::sync::LazyLock;

use crate::text::Token;
pub use glossary::Glossary;
pub use hindsight::Hindsight;
use pattern::{Classes, Match, Pattern, Vocabulary};
pub use reader::{Place, Reader};
pub use spelling::mended;

/// `None` if the phrase cannot mean this where it stands, and a shorter one is tried.
type Meaning = fn(&mut Reader, &Match) -> Option<()>;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// In a sentence about the input, outside explanations.
    Plain,
    /// Also within explanations.
    Everywhere,
    /// Only within explanations.
    Explanation,
    /// In the story and the notes, where most sentences are not about the input.
    Story,
    /// The same, for a rule that holds only in the notes.
    Notes,
}

#[derive(Clone, Copy)]
struct Rule {
    /// A sentence that needs the rule, and after `=>` what that sentence says.
    #[cfg_attr(not(test), expect(dead_code))]
    example: &'static str,
    pattern: &'static str,
    meaning: Meaning,
    scope: Scope,
    /// It serves only in a second reading.
    is_loose: bool,
}

const fn rule(example: &'static str, pattern: &'static str, meaning: Meaning) -> Rule {
    Rule { example, pattern, meaning, scope: Scope::Plain, is_loose: false }
}

impl Rule {
    const fn loosely(self) -> Rule {
        Rule { is_loose: true, ..self }
    }

    const fn everywhere(self) -> Rule {
        Rule { scope: Scope::Everywhere, ..self }
    }

    const fn in_explanations(self) -> Rule {
        Rule { scope: Scope::Explanation, ..self }
    }

    const fn in_the_story(self) -> Rule {
        Rule { scope: Scope::Story, ..self }
    }

    const fn in_the_notes(self) -> Rule {
        Rule { scope: Scope::Notes, ..self }
    }
}

struct Grammar {
    rules: Vec<(Rule, Pattern)>,
}

static ENGLISH: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(english::CLASSES, english::RULES));
static CHINESE: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(chinese::CLASSES, chinese::RULES));

pub fn is_chinese(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.word.starts_with(|c| ('\u{4e00}'..='\u{9fff}').contains(&c)))
}

impl Grammar {
    fn new(classes: &[&Classes], rules: &[&[Rule]]) -> Grammar {
        let mut vocabulary = Vocabulary::new(classes);
        let rules = rules.concat().into_iter().map(|rule| (rule, vocabulary.compile(rule.pattern))).collect();
        Grammar { rules }
    }

    fn of(tokens: &[Token]) -> &'static Grammar {
        if is_chinese(tokens) { &CHINESE } else { &ENGLISH }
    }

    /// The phrases that start at a token, longest first, then the loose ones, and else in the order of the rules.
    fn phrases<'a>(&self, tokens: &'a [Token], at: usize, scopes: &[Scope], is_loose: bool) -> Vec<(&Rule, Match<'a>)> {
        let rules = self.rules.iter().filter(|(rule, _)| scopes.contains(&rule.scope) && (is_loose || !rule.is_loose));
        let mut phrases: Vec<_> = rules
            .flat_map(|(rule, pattern)| pattern.matches(tokens, at).into_iter().map(move |it| (rule, it)))
            .collect();
        phrases.sort_by_key(|(rule, found)| std::cmp::Reverse((found.span.end, rule.is_loose)));
        phrases
    }
}
