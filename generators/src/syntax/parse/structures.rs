//! Words with arguments, such as `connected graph(n, m)`. What they mean is not the parser's concern.

use super::spellings::{GRAPH_ADJECTIVES, GRAPH_NOUNS, IDLE_ADJECTIVES};
use super::tokens::Token;
use super::values::ADJECTIVES;
use super::{Name, Parsed, Parser};
use crate::syntax::{Function, Structure};

/// Other words that may stand before a parenthesis.
const KEYWORDS: &[&str] = &[
    "repeat", "cases", "inline", "sum", "add", "remove", "replace", "with", "if", "then", "or", "and", "decimal",
    "weights", "i", "j",
];

fn describes_graph(word: &str) -> bool {
    GRAPH_ADJECTIVES.contains(&word) || IDLE_ADJECTIVES.contains(&word)
}

impl Parser<'_> {
    /// The number of tokens in a label such as `edges:`.
    fn label_length(&self) -> usize {
        2 * usize::from(self.is_name(0) && self.tokens.is(1, &[":"]))
    }

    /// How far ahead the noun of a structure is, if one comes next.
    fn noun(&self) -> Option<usize> {
        let first = self.label_length();
        let graph = (first..).find(|&ahead| !describes_graph(&self.tokens.keyword(ahead)))?;
        if GRAPH_NOUNS.contains(&self.free_keyword(graph).as_str()) && !self.tokens.is(graph + 1, &[":", "[", ","]) {
            return Some(graph);
        }
        let is_word = |&ahead: &usize| {
            let word = self.free_keyword(ahead);
            !word.is_empty() && !KEYWORDS.contains(&word.as_str())
        };
        let last = (first..).take_while(is_word).last()?;
        let noun = self.tokens.keyword(last);
        let is_taken = ADJECTIVES.contains(&noun.as_str()) || Function::named(&noun).is_some();
        (self.tokens.is(last + 1, &["("]) && !is_taken).then_some(last)
    }

    pub(super) fn at_structure(&self) -> bool {
        self.noun().is_some()
    }

    pub(super) fn structure(&mut self) -> Parsed<Structure> {
        let words = self.noun().unwrap_or_default() + 1 - self.label_length();
        let mut structure = Structure::default();
        if self.label_length() > 0 {
            let text = self.name()?.text;
            structure.label = Some(text.clone());
            self.names.push(Name { text, is_single: false, is_in_scope: true });
            self.tokens.skip(1);
        }
        structure.at = self.at();
        for _ in 0..words {
            structure.adjectives.push(self.name()?.text.to_lowercase());
        }
        structure.noun = structure.adjectives.pop().unwrap_or_default();
        self.arguments(&mut structure)?;
        if let Some(text) = structure.label.clone().filter(|_| structure.is_word()) {
            self.names.push(Name { text, is_single: false, is_in_scope: true });
        }
        if self.tokens.eat(":") {
            structure.domain = Some(self.domain()?);
        }
        self.options(&mut structure)?;
        if GRAPH_NOUNS.contains(&structure.noun.as_str()) {
            structure.adjectives.retain(|adjective| !IDLE_ADJECTIVES.contains(&adjective.as_str()));
        }
        Ok(structure)
    }

    /// Reads `(n, m)`, or the `n m` of `graph n m`.
    fn arguments(&mut self, structure: &mut Structure) -> Parsed<()> {
        if self.tokens.eat("(") {
            if !self.tokens.is(0, &[")"]) {
                structure.arguments = self.several(Self::argument)?;
            }
            return self.tokens.expect(")");
        }
        structure.arguments.push(self.expression()?);
        if structure.noun != "tree" {
            self.tokens.eat(",");
            structure.arguments.push(self.expression()?);
        }
        Ok(())
    }

    /// Reads `from 0`, `u < v` and late adjectives, each with or without a comma.
    fn options(&mut self, structure: &mut Structure) -> Parsed<()> {
        loop {
            let before = self.tokens.position;
            self.tokens.eat(",");
            let word = self.tokens.keyword(0);
            let is_new = |ahead| matches!(self.tokens.peek(ahead), Token::Name(name) if self.declared(name).is_none());
            if self.tokens.is(1, &[":", "["]) || (self.at_structure() && word != "from") {
                self.tokens.position = before;
                return Ok(());
            } else if describes_graph(&word) {
                structure.adjectives.push(word);
                self.tokens.skip(1);
            } else if is_new(0)
                && self.tokens.is(1, &["<", "<="])
                && is_new(2)
                && !self.tokens.is(3, &["[", "(", "+", "-", "*", "/", "%", "^", "<", "<="])
            {
                structure.is_ascending = true;
                structure.adjectives.extend(self.tokens.is(1, &["<="]).then(|| "loops".into()));
                self.tokens.skip(3);
            } else if self.tokens.eat_keyword(&["from"]) {
                structure.is_from_zero = self.first_vertex()? == 0;
            } else {
                self.tokens.position = before;
                return Ok(());
            }
        }
    }
}
