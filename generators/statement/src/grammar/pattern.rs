//! The patterns in which rules are written. They match whole tokens.
//!
//! | Pattern | Matches |
//! |---|---|
//! | `line`, `每行`, `'('` | These words, characters or signs |
//! | `contain~` | The word with any ending: -s, -es, -ed or -ing |
//! | `a b \| c`, `( ... )` | Either sequence |
//! | `[ ... ]`, `...*`, `...+` | It is optional, or repeats |
//! | `{ ... }` | Only the longest of its matches |
//! | `!...`, `&...` | Nothing, if this does not or does come next |
//! | `<class>` | A class of the language or a [`Kind`] of token, which is captured under its name |
//! | `label:...` | The same, captured under the label |

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use duipai_generators::syntax::{Expr, Term};

use crate::terms;
use crate::text::{Kind, Token};

/// Of one `*` or `+`, which keeps matching linear.
const MAX_REPEATS: usize = 40;
/// A clause starts after one of these.
const CLAUSE_MARKS: &str = ", . ; : ( ) -- and that where then also here or 且 中 证 足";

pub type Classes = [(&'static str, &'static str)];
type Test = fn(&Token) -> bool;

const KINDS: [(&str, Test); 13] = [
    ("any", |_| true),
    ("word", |token| token.word.starts_with(char::is_alphabetic)),
    ("participle", |token| token.word.len() > 4 && (token.word.ends_with("ed") || token.word.ends_with("ing"))),
    ("ends_in_s", |token| token.word.len() > 3 && token.word.ends_with('s') && !token.word.ends_with("ss")),
    ("capital", |token| token.word.len() > 1 && token.written.starts_with(char::is_uppercase)),
    ("superlative", |token| {
        token.word.len() > 5 && token.word.ends_with("est") && !OTHERS_IN_EST.contains(&&*token.word)
    }),
    ("term", |token| token.term().is_some()),
    ("number", |token| token.term().is_some_and(|term| matches!(*term.term, Term::Number(_)))),
    ("name", |token| token.term().is_some_and(is_name)),
    ("range", |token| token.term().is_some_and(|term| matches!(*term.term, Term::Pair(..)))),
    ("ordinal", |token| matches!(token.kind, Kind::Ordinal(_))),
    ("quote", |token| matches!(token.kind, Kind::Quote(_))),
    ("relation", |token| matches!(token.kind, Kind::Relation(_))),
];

const OTHERS_IN_EST: [&str; 9] =
    ["contest", "request", "forest", "interest", "pretest", "harvest", "suggest", "honest", "modest"];

fn is_name(term: &Expr) -> bool {
    match &*term.term {
        Term::Tuple(parts) => parts.iter().all(is_name),
        _ => terms::base(term).is_some(),
    }
}

enum Node {
    Word(&'static str),
    Stem(&'static str),
    /// With the initials of the tokens that may pass.
    Token(Test, Initials),
    ClauseStart,
    End,
    Class(Arc<Node>),
    Longest(Box<Node>),
    Sequence(Vec<Node>),
    Either(Vec<(Initials, Node)>),
    Repeat {
        node: Box<Node>,
        least: usize,
        most: usize,
    },
    Ahead {
        node: Box<Node>,
        is_wanted: bool,
    },
    Capture(&'static str, Box<Node>),
}

/// A set of the ways in which a token may begin, hashed to bits. It spares trying most options at most tokens.
type Initials = u128;
const FORMULAS: Initials = 1;

fn initial(word: &str) -> Initials {
    2 << (word.bytes().take(3).fold(0, |hash, byte| hash * 37 + u32::from(byte)) % 127)
}

impl Node {
    /// Those of the first token that it takes, and whether it may take none.
    fn initials(&self) -> (Initials, bool) {
        match self {
            Node::Word(word) | Node::Stem(word) => (initial(word), false),
            Node::Token(_, initials) => (*initials, false),
            Node::ClauseStart | Node::End | Node::Ahead { .. } => (0, true),
            Node::Class(node) => node.initials(),
            Node::Capture(_, node) | Node::Longest(node) => node.initials(),
            Node::Repeat { node, least, .. } => {
                let (initials, may_be_empty) = node.initials();
                (initials, may_be_empty || *least == 0)
            }
            Node::Either(options) => (
                options.iter().fold(0, |all, (own, _)| all | own),
                options.iter().any(|it| it.0 == Initials::MAX && it.1.initials().1),
            ),
            Node::Sequence(nodes) => {
                nodes.iter().map(Node::initials).fold((0, true), |(all, is_open), (own, may_be_empty)| {
                    if is_open { (all | own, may_be_empty) } else { (all, false) }
                })
            }
        }
    }
}

pub struct Pattern(Arc<Node>);

/// The classes of one language, each compiled when it is first used.
pub struct Vocabulary {
    sources: Vec<(&'static str, &'static str)>,
    classes: HashMap<&'static str, Arc<Node>>,
}

impl Vocabulary {
    pub fn new(tables: &[&Classes]) -> Vocabulary {
        Vocabulary { sources: tables.concat(), classes: HashMap::new() }
    }

    /// Patterns are constants, so a mistake in one is a bug, which the test of its example shows.
    pub fn compile(&mut self, source: &'static str) -> Pattern {
        let mut compiler = Compiler { rest: source, vocabulary: self };
        let node = compiler.either();
        assert!(compiler.rest.is_empty(), "unbalanced pattern: {source}");
        Pattern(node.into())
    }

    fn class(&mut self, name: &'static str) -> Arc<Node> {
        if !self.classes.contains_key(name) {
            let named: Vec<_> = self.sources.iter().filter(|(own, _)| *own == name).collect();
            let [&(_, source)] = named[..] else { panic!("{} classes are called {name}", named.len()) };
            let Pattern(node) = self.compile(source);
            self.classes.insert(name, node);
        }
        Arc::clone(&self.classes[name])
    }
}

impl Pattern {
    /// Every way in which it matches from `start`, one for each length.
    pub fn matches<'a>(&self, tokens: &'a [Token], start: usize) -> Vec<Match<'a>> {
        let mut matcher = Matcher { tokens, captures: Vec::new() };
        let mut states = Vec::new();
        matcher.walk(&self.0, State { at: start, capture: None }, &mut states);
        let found = |state: State| {
            let chain = std::iter::successors(state.capture, |&at| matcher.captures[at].earlier);
            let mut captures: Vec<_> =
                chain.map(|at| &matcher.captures[at]).map(|it| (it.label, it.span.clone())).collect();
            captures.reverse();
            Match { tokens, span: start..state.at, captures }
        };
        states.into_iter().filter(|state| state.at > start).map(found).collect()
    }
}

struct Compiler<'a> {
    rest: &'static str,
    vocabulary: &'a mut Vocabulary,
}

impl Compiler<'_> {
    fn eat(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, closing: char) -> &'static str {
        let (inside, rest) = self.rest.split_once(closing).unwrap_or_else(|| panic!("no {closing} in {}", self.rest));
        self.rest = rest;
        inside
    }

    fn either(&mut self) -> Node {
        let mut options = vec![self.sequence()];
        while self.eat('|') {
            options.push(self.sequence());
        }
        let guarded = |option: Node| match option.initials() {
            (_, true) => (Initials::MAX, option),
            (initials, false) => (initials, option),
        };
        Node::Either(options.into_iter().map(guarded).collect())
    }

    fn sequence(&mut self) -> Node {
        let mut nodes = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(['|', ')', ']', '}']) {
                return if nodes.len() == 1 { nodes.remove(0) } else { Node::Sequence(nodes) };
            }
            nodes.push(self.repeated());
        }
    }

    fn repeated(&mut self) -> Node {
        let node = self.single();
        match (self.eat('*'), self.eat('+')) {
            (false, false) => node,
            (_, is_needed) => Node::Repeat { node: node.into(), least: is_needed.into(), most: MAX_REPEATS },
        }
    }

    fn group(&mut self, closing: char) -> Node {
        let node = self.either();
        assert!(self.eat(closing), "no {closing} before {}", self.rest);
        node
    }

    fn single(&mut self) -> Node {
        if self.eat('(') {
            return self.group(')');
        } else if self.eat('[') {
            return Node::Repeat { node: self.group(']').into(), least: 0, most: 1 };
        } else if self.eat('{') {
            return Node::Longest(self.group('}').into());
        } else if self.eat('\'') {
            return Node::Word(self.until('\''));
        } else if self.eat('<') {
            return self.class();
        } else if self.rest.starts_with(['!', '&']) {
            let is_wanted = !self.eat('!') && self.eat('&');
            return Node::Ahead { node: self.single().into(), is_wanted };
        }
        let length =
            self.rest.find(|c: char| c.is_whitespace() || "()[]{}|<:~*+".contains(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(length);
        assert!(!word.is_empty(), "a stray sign at {}", self.rest);
        if self.eat(':') {
            Node::Capture(word, self.repeated().into())
        } else if self.eat('~') {
            Node::Stem(word)
        } else if word.is_ascii() {
            Node::Word(word)
        } else {
            Node::Sequence(word.char_indices().map(|(at, it)| Node::Word(&word[at..at + it.len_utf8()])).collect())
        }
    }

    fn class(&mut self) -> Node {
        let name = self.until('>');
        let kind = KINDS.iter().find(|(own, _)| *own == name).map(|(_, test)| *test);
        let is_of_words = ["any", "word", "participle", "ends_in_s", "capital", "superlative"].contains(&name);
        let initials = if is_of_words { Initials::MAX } else { FORMULAS };
        let kind = kind.map(|test| Node::Token(test, initials));
        match name {
            "start" => Node::ClauseStart,
            "end" => Node::End,
            _ => Node::Capture(name, kind.unwrap_or_else(|| Node::Class(self.vocabulary.class(name))).into()),
        }
    }
}

#[derive(Clone, Copy)]
struct State {
    at: usize,
    /// The latest one.
    capture: Option<usize>,
}

struct Capture {
    label: &'static str,
    span: Range<usize>,
    earlier: Option<usize>,
}

struct Matcher<'a> {
    tokens: &'a [Token],
    captures: Vec<Capture>,
}

fn has_stem(word: &str, stem: &str) -> bool {
    let is_regular =
        word.strip_prefix(stem).is_some_and(|ending| matches!(ending, "" | "s" | "es" | "d" | "ed" | "ing"));
    let ends = |own: char, endings: &[&str]| {
        stem.strip_suffix(own).and_then(|root| word.strip_prefix(root)).is_some_and(|ending| endings.contains(&ending))
    };
    is_regular || ends('e', &["ing"]) || ends('y', &["ies", "ied"])
}

/// Of two ways to the same place, the earlier is kept. This makes matching polynomial.
fn add(states: &mut Vec<State>, state: State) {
    if states.iter().all(|other| other.at != state.at) {
        states.push(state);
    }
}

impl Matcher<'_> {
    fn walk(&mut self, node: &Node, from: State, ends: &mut Vec<State>) {
        let next = self.tokens.get(from.at);
        let mut advance = |is_met: bool, by: usize| {
            if is_met {
                add(ends, State { at: from.at + by, ..from });
            }
        };
        match node {
            Node::Word(word) => advance(next.is_some_and(|token| token.word == *word), 1),
            Node::Stem(stem) => advance(next.is_some_and(|token| has_stem(&token.word, stem)), 1),
            Node::Token(test, _) => advance(next.is_some_and(test), 1),
            Node::End => advance(self.tokens[from.at..].iter().all(|token| token.word == "."), 0),
            Node::ClauseStart => {
                let last = self.tokens[..from.at].last();
                advance(last.is_none_or(|last| CLAUSE_MARKS.split(' ').any(|mark| mark == last.word)), 0);
            }
            Node::Class(class) => self.walk(class, from, ends),
            Node::Either(options) => {
                let own =
                    next.map_or(FORMULAS, |token| initial(&token.word) | Initials::from(token.kind != Kind::Word));
                options
                    .iter()
                    .filter(|(initials, _)| initials & own != 0)
                    .for_each(|(_, option)| self.walk(option, from, ends));
            }
            Node::Longest(node) => {
                self.step(node, &[from]).into_iter().max_by_key(|it| it.at).into_iter().for_each(|it| add(ends, it));
            }
            Node::Sequence(nodes) => self.sequence(nodes, from, ends),
            Node::Repeat { node, least, most } => {
                let mut rounds = vec![vec![from]];
                while rounds.len() <= *most && !rounds[rounds.len() - 1].is_empty() {
                    let further = self.step(node, &rounds[rounds.len() - 1]);
                    rounds.push(further);
                }
                rounds.into_iter().skip(*least).rev().flatten().for_each(|state| add(ends, state));
            }
            Node::Ahead { node, is_wanted } => advance(self.step(node, &[from]).is_empty() != *is_wanted, 0),
            Node::Capture(label, node) => {
                for state in self.step(node, &[from]) {
                    self.captures.push(Capture { label, span: from.at..state.at, earlier: state.capture });
                    add(ends, State { capture: Some(self.captures.len() - 1), ..state });
                }
            }
        }
    }

    fn sequence(&mut self, nodes: &[Node], from: State, ends: &mut Vec<State>) {
        let Some((first, rest)) = nodes.split_first() else { return add(ends, from) };
        let mut states = self.step(first, &[from]);
        for node in rest {
            if states.is_empty() {
                return;
            }
            states = self.step(node, &states);
        }
        states.into_iter().for_each(|state| add(ends, state));
    }

    fn step(&mut self, node: &Node, states: &[State]) -> Vec<State> {
        let mut further = Vec::new();
        states.iter().for_each(|&state| self.walk(node, state, &mut further));
        further
    }
}

pub struct Match<'a> {
    /// Of the whole sentence.
    pub tokens: &'a [Token],
    pub span: Range<usize>,
    /// In the order in which they end.
    captures: Vec<(&'static str, Range<usize>)>,
}

impl<'a> Match<'a> {
    pub fn has(&self, label: &str) -> bool {
        self.each(label).next().is_some()
    }

    /// Whether some capture with this label lies in none with the `outer` one.
    pub fn has_outside(&self, label: &str, outer: &str) -> bool {
        let spans = |wanted| self.captures.iter().filter(move |(own, _)| *own == wanted).map(|(_, span)| span);
        spans(label).any(|span| spans(outer).all(|around| span.start < around.start || around.end < span.end))
    }

    /// The tokens of each capture with this label.
    pub fn each(&self, label: &str) -> impl Iterator<Item = &'a [Token]> {
        self.captures.iter().filter(move |(own, _)| *own == label).map(|(_, span)| &self.tokens[span.clone()])
    }

    pub fn all(&self) -> &'a [Token] {
        &self.tokens[self.span.clone()]
    }

    pub fn terms(&self, label: &str) -> Vec<Expr> {
        let term = |token: &Token| match &token.kind {
            Kind::Term(term) | Kind::Ordinal(term) => Some(term.clone()),
            Kind::Quote(text) => text.parse::<i64>().ok().map(|number| i128::from(number).into()),
            _ => None,
        };
        self.each(label).flatten().filter_map(term).collect()
    }

    pub fn term(&self, label: &str) -> Option<Expr> {
        self.terms(label).into_iter().next()
    }

    /// The run from `lo` to `hi`, or else the `range`.
    pub fn run(&self) -> Option<Expr> {
        self.term("lo").zip(self.term("hi")).map(|(lo, hi)| terms::run(lo, hi)).or(self.term("range"))
    }

    /// The quotes, numbers and bare words under the label, as they would stand in an input.
    pub fn literals(&self, label: &str) -> Vec<String> {
        let literal = |token: &Token| match &token.kind {
            Kind::Quote(text) => text.clone(),
            Kind::Term(term) => terms::literal(term),
            _ => token.word.replace("--", "-"),
        };
        self.each(label).flatten().map(literal).collect()
    }

    /// Those of the choices whose label was captured.
    pub fn chosen<T: Clone>(&self, choices: &[(&str, T)]) -> Vec<T> {
        choices.iter().filter(|(label, _)| self.has(label)).map(|(_, choice)| choice.clone()).collect()
    }
}
