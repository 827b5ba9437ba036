//! Reads sentences one after another, and remembers what their words refer to.

use std::ops::Range;

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::enumerations::enumerations;
use super::meaning::{Interrupted, Quantifier};
use super::{Glossary, Grammar, Hindsight, Scope};
use crate::claim::{Claim, Force, Reading, Step};
use crate::layout::Value;
use crate::terms;
use crate::text::{Kind, Token};

/// No statement says more, in sentences, steps and claims together. What follows is unread, which keeps reading linear.
const MAX_SAID: usize = 1500;

const CLAUSE_ENDS: [&str; 5] = [",", ";", "and", "(", ")"];

/// An explanation with one of these may go on to further values.
const LAYOUT_WORDS: &str = "line lines then followed integer integers 行 整 接";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Input,
    Constraints,
    Story,
    Output,
    /// Bounds stand here at times, without a heading.
    Notes,
    /// A cell of a table of subtasks.
    Table,
}

impl Place {
    /// Whether every sentence here is about the input.
    pub fn is_about_input(self) -> bool {
        matches!(self, Place::Input | Place::Constraints)
    }
}

/// What lasts from one sentence to the next.
#[derive(Clone, Default)]
pub struct Reader {
    /// All that were declared so far.
    pub values: Vec<Value>,
    pub readings: Vec<Reading>,
    /// The numbers of the subtasks that sentences describe, and of those that a table does.
    pub subtasks: Vec<usize>,
    pub table_rows: Vec<usize>,
    /// Only a second reading has it.
    pub hindsight: Option<Hindsight>,
    /// Some sentence was read by loose rules.
    pub has_loose_readings: bool,
    /// The values that were declared last.
    pub(super) latest: Vec<usize>,
    /// What "it" or a verb without a subject would speak of.
    pub(super) subject: Vec<Expr>,
    /// Whether the lines being described are repeated.
    pub(super) is_repeating: bool,
    pub(super) subtask: Option<usize>,
    /// The subtask whose colon announced the list that is being read.
    subtask_of_list: Option<usize>,
    /// Some subtask is a share of the tests or a run of them, so there may be tests in none.
    pub(super) has_loose_subtasks: bool,
    pub(super) has_kinds: bool,
    /// Names for lengths, totals and constants, as in "a string of length n" where the input has no n.
    pub(super) lengths: Vec<(Expr, Expr)>,
    /// A diagram gave the layout.
    pub(super) has_diagram: bool,
    pub(super) now: Sentence,
    pub(super) glossary: Glossary,
    /// The paragraph of the notes goes through a sample.
    pub(super) is_in_walkthrough: bool,
    place_before: Option<Place>,
    pub(super) was_conditional: bool,
    /// The sentences that speak of a chronological order.
    pub(super) chronologies: Vec<usize>,
    said: usize,
    #[cfg(test)]
    pub(super) used: Vec<&'static str>,
}

/// What lasts for one sentence.
#[derive(Clone, Default)]
pub(super) struct Sentence {
    pub reading: Reading,
    pub place: Place,
    /// It is in the story, and has not yet promised anything.
    pub is_story: bool,
    pub is_promise: bool,
    /// A line was mentioned, so values may be declared.
    pub is_declaring: bool,
    pub has_subject: bool,
    /// Its subject is no plain name, so that "is the" goes on to a rule and not to what the name means.
    pub needs_predicate: bool,
    /// Its subject is "all" of something.
    pub is_of_all: bool,
    /// Within a clause about values that are already declared, the depth of parentheses at which it began.
    pub clause: Option<usize>,
    /// What follows holds only in some cases.
    pub is_conditional: bool,
    /// It has an "if", so that even a guarantee in it is conditional.
    pub has_premise: bool,
    /// Its explanation only says again what was understood.
    pub is_restating: bool,
    /// The end of the last phrase that claimed anything.
    pub claimed_to: Option<usize>,
    /// It is about a sample.
    pub is_example: bool,
    /// It is an item of a list.
    pub is_item: bool,
    /// It has a word that often states a rule.
    pub has_alarm: bool,
    /// Within an explanation, the depth of parentheses at which it began.
    pub explanation: Option<usize>,
    /// That explanation is tied to no value, so it may bring no new word.
    pub is_untied: bool,
    /// The token from which it is read as a sentence of its own.
    pub clause_start: usize,
    /// The depth of an explanation that goes on once a parenthesis has closed.
    pub suspended: Option<usize>,
    pub interrupted: Option<Interrupted>,
    /// It says "the given" or "in the input".
    pub mentions_input: bool,
    /// The bytes that were not understood, and that the rest of the sentence says in other words.
    pub rephrased: Option<Range<usize>>,
    /// It says the sentence before it in other words.
    pub rephrases_last: bool,
    pub depth: usize,
    /// It is open until its clause ends.
    pub quantifier: Option<Quantifier>,
    /// The token from which to read again.
    pub restart: Option<usize>,
    /// It is being read with the loose rules too.
    pub is_loose: bool,
    /// Without them, it left something over.
    pub was_unread: bool,
    /// The tokens of the phrases of words that came before anything was left over, outside explanations.
    pub trail: Vec<Range<usize>>,
    /// The tokens of a phrase that led nowhere in an earlier try.
    pub refused: Option<Range<usize>>,
    /// Up to this token, it is known to be an explanation.
    pub aside_end: usize,
}

impl Reader {
    pub fn knowing(values: Vec<Value>, glossary: Glossary) -> Reader {
        Reader { has_diagram: !values.is_empty(), values, glossary, ..Reader::default() }
    }

    /// A subtask lasts to the end of its paragraph, or over the list that its colon announces.
    pub fn end_subtask(&mut self) {
        (self.subtask, self.subtask_of_list) = (None, None);
    }

    pub fn start_item(&mut self) {
        self.subtask = self.subtask_of_list;
    }

    pub fn start_paragraph(&mut self) {
        self.end_subtask();
        self.is_in_walkthrough = false;
    }

    pub fn start_subtask(&mut self, is_row: bool) {
        let number = self.subtasks.len() + self.table_rows.len();
        if is_row {
            self.table_rows.push(number)
        } else {
            self.subtasks.push(number)
        }
        self.subtask = Some(number);
    }

    /// An item of a list in the story is as conditional as the sentence that announced the list.
    pub fn read(&mut self, tokens: &[Token], place: Place, is_item: bool) {
        let is_conditional = place == Place::Output
            || self.is_in_walkthrough
            || (is_item && !place.is_about_input() && self.was_conditional);
        self.now = Sentence {
            place,
            is_story: matches!(place, Place::Story | Place::Output | Place::Notes),
            is_conditional,
            is_item,
            ..Sentence::default()
        };
        if self.place_before.replace(place) != Some(place) && place != Place::Table {
            self.end_subtask();
        }
        match self.hindsight {
            _ if self.said > MAX_SAID => self.now.reading.leftover = Some(0..0),
            Some(_) => self.read_twice(tokens),
            None => self.read_phrases(tokens),
        }
        if place == Place::Input {
            self.now.reading.words = tokens.iter().map(|token| token.word.clone()).collect();
        }
        self.now.reading.enumerations = enumerations(tokens);
        if tokens.last().is_some_and(|it| it.word == ":") {
            self.subtask_of_list = self.subtask;
        }
        if !is_item {
            self.was_conditional = self.now.is_conditional || tokens.iter().any(|token| token.word == "following");
        }
        self.said += 1 + 2 * (self.now.reading.steps.len() + self.now.reading.claims.len());
        self.readings.push(std::mem::take(&mut self.now.reading));
    }

    pub(super) fn read_phrases(&mut self, tokens: &[Token]) {
        let (grammar, mut at) = (Grammar::of(tokens), 0);
        while at < tokens.len() {
            if CLAUSE_ENDS.contains(&tokens[at].word.as_str()) {
                self.settle_quantifier(false);
            }
            if at < self.now.aside_end {
                (self.now.explanation, self.now.is_restating) = (Some(self.now.depth), true);
            } else if at > 0 && at == self.now.aside_end {
                self.now.is_restating = false;
            }
            let end = self.phrase(grammar, tokens, at).unwrap_or_else(|| self.pass(tokens, at));
            let end = self.now.restart.take().unwrap_or(end);
            tokens[at..end].iter().for_each(|token| self.follow(token));
            at = end;
        }
        self.settle_quantifier(true);
        self.gather_frequency();
        self.gather_legend(tokens);
        self.settle_rephrasing();
        self.settle_total(tokens);
        self.settle_output(tokens);
    }

    /// Settles what had to wait for the last sentence.
    pub fn finish(&mut self) {
        self.resolve_lengths();
        self.settle_chronologies();
        self.suggest_indices();
    }

    /// Puts the lengths of strings in place of the names that the statement gives them.
    fn resolve_lengths(&mut self) {
        let lengths: Vec<_> = self.lengths.iter().filter(|(name, _)| self.value(name).is_none()).cloned().collect();
        let resolved = |part: &Expr| {
            let (name, more) = terms::offset(part);
            let length = lengths.iter().find(|it| Some(&it.0) == name).map(|it| terms::plus(&it.1, more));
            length.or(terms::base(part).map(|_| part.clone()))
        };
        for (claim, _) in self.readings.iter_mut().flat_map(|reading| &mut reading.claims) {
            if let Claim::Holds(condition) = claim {
                *condition = terms::replaced(condition, &mut |part| resolved(part));
            }
        }
    }

    /// Notes `|s| = n` or `|s| = n - 1`, where n is no value.
    fn note_length(&mut self, condition: &Expr) -> Option<()> {
        let (length, Comparison::Equal, other) = terms::sides(condition)? else { return None };
        let (other, more) = terms::offset(other);
        let (other, name) = (other?, other?.name().filter(|name| name.len() == 1)?);
        let is_new = self.values.iter().all(|it| !it.base().eq_ignore_ascii_case(name))
            && self.lengths.iter().all(|it| it.0 != *other);
        let is_length = matches!(*length.term, Term::Call(Function::Len | Function::Abs, _));
        (is_new && is_length).then(|| self.lengths.push((other.clone(), terms::plus(length, more.saturating_neg()))))
    }

    /// Reads one phrase, and returns its end.
    fn phrase(&mut self, grammar: &Grammar, tokens: &[Token], at: usize) -> Option<usize> {
        let scopes: &[Scope] = match self.now {
            Sentence { is_story: true, place: Place::Notes, .. } => &[Scope::Story, Scope::Notes],
            Sentence { is_story: true, .. } => &[Scope::Story],
            Sentence { explanation: Some(_), .. } => &[Scope::Everywhere, Scope::Explanation],
            _ => &[Scope::Everywhere, Scope::Plain],
        };
        for (rule, found) in grammar.phrases(tokens, at, scopes, self.now.is_loose) {
            let (claims, steps) = (self.now.reading.claims.len(), self.now.reading.steps.len());
            let was_explaining = self.now.explanation.is_some();
            // Refusing a Chinese phrase would only find a shorter one that overlooks its rule.
            let is_plain = !was_explaining && found.all().iter().any(|it| it.word.len() > 1 && it.word.is_ascii());
            if self.now.refused.as_ref() != Some(&found.span) && (rule.meaning)(self, &found).is_some() {
                // A phrase that only starts a clause anew is never the wrong one.
                if is_plain && self.now.is_loose && self.now.reading.leftover.is_none() && !found.has("own_clause") {
                    self.now.trail.push(found.span.clone());
                }
                if self.now.reading.claims.len() > claims {
                    self.now.claimed_to = Some(found.span.end);
                }
                if self.now.explanation.is_some() {
                    self.now.is_untied = (self.now.is_untied || !was_explaining) && self.is_untied(&found);
                }
                self.now.reading.has_open_spacing |= found.has("spacing");
                self.now.reading.announces_cases |= found.has("several_cases");
                self.now.mentions_input |= found.has("given") || found.has("in_input");
                #[cfg(test)]
                self.used.push(rule.example);
                return Some(found.span.end);
            }
            self.now.reading.claims.truncate(claims);
            self.now.reading.steps.truncate(steps);
        }
        None
    }

    fn pass(&mut self, tokens: &[Token], at: usize) -> usize {
        let token = &tokens[at];
        let is_explained =
            self.now.explanation.is_some() && !(self.now.is_untied && self.glossary.words.is_new(tokens, at));
        if !is_explained && !self.now.is_story {
            self.leave(token.span.clone());
        }
        let is_asserted = !self.now.is_conditional || (self.now.place.is_about_input() && !self.now.has_premise);
        self.now.reading.passed.extend((is_asserted && self.subtask.is_none()).then_some(at));
        let is_of_layout = self.now.place == Place::Input && LAYOUT_WORDS.split(' ').any(|word| word == token.word);
        self.now.reading.may_hide_values |= is_of_layout;
        at + 1
    }

    /// Keeps track of parentheses, and of the words that explain the latest values.
    fn follow(&mut self, token: &Token) {
        match token.word.as_str() {
            "(" => self.now.depth += 1,
            ")" => self.now.depth = self.now.depth.saturating_sub(1),
            _ => {}
        }
        self.now.explanation = self.now.explanation.filter(|&depth| depth <= self.now.depth);
        self.now.explanation = self.now.suspended.take_if(|depth| *depth >= self.now.depth).or(self.now.explanation);
        self.now.clause = self.now.clause.filter(|&depth| depth <= self.now.depth);
        self.now.is_restating &= self.now.explanation.is_some();
        self.end_interruption();
        if let (Kind::Quote(text), Place::Story) = (&token.kind, self.now.place) {
            self.now.reading.quotes.push(text.clone());
        }
        if !self.now.place.is_about_input() {
            return;
        }
        match &token.kind {
            Kind::Quote(text) => self.now.reading.literals.push(text.clone()),
            Kind::Word if self.now.explanation.is_some() && !self.now.reading.values.is_empty() => {
                for id in self.explained() {
                    self.values[id].description.push(token.word.clone());
                }
            }
            _ => {}
        }
    }

    /// The latest values, with those like them that the sentence declared before and has not explained otherwise.
    fn explained(&self) -> Vec<usize> {
        let Some(last) = self.latest.last().map(|&id| &self.values[id]) else { return Vec::new() };
        let is_peer = |id: &usize| {
            let value = &self.values[*id];
            value.description == last.description && value.length.is_some() == last.length.is_some()
        };
        let earlier = self.now.reading.values.iter().filter(|id| !self.latest.contains(id)).copied().filter(is_peer);
        earlier.chain(self.latest.iter().copied()).collect()
    }

    /// These bytes were not understood.
    pub(super) fn leave(&mut self, span: Range<usize>) {
        if self.subtask.is_none() {
            self.now.reading.leftover.get_or_insert(span);
        }
    }

    pub(super) fn claim(&mut self, claim: Claim) {
        let force = match (&self.now, self.subtask) {
            (Sentence { is_conditional: true, .. }, _) => Force::Doubtful,
            (_, Some(subtask)) => Force::Subtask(subtask),
            (Sentence { is_story: true, place: Place::Notes, .. }, _) if matches!(claim, Claim::Holds(_)) => {
                Force::Noted
            }
            (Sentence { is_story: true, .. }, _) => Force::Hint,
            _ => Force::Firm,
        };
        if let (Claim::Holds(condition), Force::Firm) = (&claim, force) {
            self.note_length(condition);
        }
        // A relation may only say where positions lie, so `relation` decides for itself.
        if force == Force::Doubtful && !self.now.is_story && !matches!(claim, Claim::Holds(_)) {
            self.leave(0..0);
        }
        self.now.reading.claims.push((claim, force));
    }

    pub(super) fn hint(&mut self, claim: Claim) {
        self.now.reading.claims.push((claim, Force::Hint));
    }

    pub(super) fn step(&mut self, step: Step) {
        self.now.reading.steps.push(step);
    }

    pub(super) fn speak_of(&mut self, subject: Vec<Expr>) {
        (self.subject, self.now.has_subject) = (subject, true);
    }

    /// The value that a name stands for, if it was declared.
    pub(super) fn value(&self, name: &Expr) -> Option<&Value> {
        self.values.iter().rev().find(|value| terms::base(name) == Some(value.base()))
    }
}
