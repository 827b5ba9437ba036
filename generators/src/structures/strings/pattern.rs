//! Strings that match a regular expression: `time: /[0-9]{2}:[0-9]{2}/`.

use std::sync::Arc;

use regex_automata::dfa::{Automaton as _, StartKind, dense};
use regex_automata::util::{start, syntax as regex};
use regex_automata::{Anchored, MatchKind};
use rustc_hash::FxHashMap;

use super::{Speller, Spelling, declare};
use crate::cpp::literal;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model};
use crate::structure::{Cpp, Instance, Setting, Structure};
use crate::syntax::{self, Count, Domain, Head};

const MAX_STATES: usize = 2000;
/// In bytes, for each stage of compiling.
const MAX_MEMORY: usize = 2 << 20;
const TOO_LARGE: &str = "this pattern is too large; give a long string its length apart, as in `s[1..1e5]: /[a-z]+/`";

/// Lowers a field whose domain is the pattern.
pub fn lower(lowering: &mut Lowering, field: &syntax::Field, pattern: &str) -> Lowered<()> {
    let refuse = |message: String| Diagnostic::new(field.values.at.0, message);
    if field.values != Domain::Pattern(pattern.into()).into() {
        return Err(refuse("a pattern takes no other words; for different strings write `repeat n distinct`".into()));
    }
    let automaton = Arc::new(Automaton::new(pattern).map_err(refuse)?);
    for Head { name, lengths } in &field.heads {
        let mut lengths = lengths.clone();
        if lengths.is_empty() {
            let advice = format!("this pattern has no longest match; give a length, as in `{}[1..100]`", name.text);
            lengths.push(automaton.lengths().ok_or_else(|| refuse(advice))?);
        }
        let fault = format!("does not match /{pattern}/");
        let cause = format!("{} {fault}, for its length", name.text);
        let id =
            declare(lowering, name, lengths, &automaton.alphabet, Pattern { automaton: automaton.clone(), fault })?;
        if let Some(fits) = lowering.model.nodes[id].count().and_then(|len| automaton.has_length(len)) {
            lowering.require(id, 1.into(), fits, cause);
        }
    }
    Ok(())
}

#[derive(Debug)]
struct Pattern {
    automaton: Arc<Automaton>,
    fault: String,
}

/// A deterministic automaton that starts in state 0.
#[derive(Debug)]
struct Automaton {
    /// The simplest letters come first.
    alphabet: String,
    /// By state and then by letter.
    next: Vec<Vec<Option<u16>>>,
    /// For each number of letters, the states that so many lead from to a match.
    finishing: Vec<Vec<bool>>,
    /// Past the end of `finishing`, its last so many entries repeat.
    period: usize,
}

impl Automaton {
    fn new(pattern: &str) -> Result<Automaton, String> {
        let dfa = compile(pattern)?;
        // `.` and `[^,]` would otherwise make every string take the rest of its line.
        let has_space = pattern.contains(' ') || pattern.contains("\\s");
        let signs = (b'!'..=b'~').filter(u8::is_ascii_punctuation).chain(has_space.then_some(b' '));
        let letters: Vec<u8> = (b'0'..=b'9').chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(signs).collect();

        let first = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).map_err(|it| it.to_string())?;
        let (mut states, mut numbers) = (vec![first], FxHashMap::from_iter([(first, 0)]));
        let mut next: Vec<Vec<Option<u16>>> = Vec::new();
        while let Some(&state) = states.get(next.len()) {
            let mut number = |target| {
                *numbers.entry(target).or_insert_with(|| {
                    states.push(target);
                    states.len() as u16 - 1
                })
            };
            let targets = letters.iter().map(|&letter| dfa.next_state(state, letter));
            next.push(targets.map(|target| (!dfa.is_dead_state(target)).then(|| number(target))).collect());
            if states.len() > MAX_STATES {
                return Err(TOO_LARGE.into());
            }
        }
        let matching = states.iter().map(|&state| dfa.is_match_state(dfa.next_eoi_state(state))).collect();
        let (finishing, period) = finishing(&next, matching).ok_or(TOO_LARGE)?;

        let is_live: Vec<bool> = (0..next.len()).map(|state| finishing.iter().any(|states| states[state])).collect();
        let is_used = |&letter: &usize| next.iter().any(|row| row[letter].is_some_and(|to| is_live[usize::from(to)]));
        let used: Vec<usize> = (0..letters.len()).filter(is_used).collect();
        if used.is_empty() {
            return Err("no string of visible ASCII characters matches this pattern".into());
        }
        let alphabet = used.iter().map(|&letter| char::from(letters[letter])).collect();
        let next = next.iter().map(|row| used.iter().map(|&letter| row[letter]).collect()).collect();
        Ok(Automaton { alphabet, next, finishing, period })
    }

    /// The least length from which on the lengths repeat.
    fn settled(&self) -> usize {
        self.finishing.len() - self.period
    }

    #[inline]
    fn finishes(&self, state: usize, letters: usize) -> bool {
        let states = self.finishing.get(letters);
        states.unwrap_or_else(|| &self.finishing[self.settled() + (letters - self.settled()) % self.period])[state]
    }

    fn matched_lengths(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.finishing.len()).filter(|&len| self.finishes(0, len))
    }

    /// From the shortest match to the longest, if there is one.
    fn lengths(&self) -> Option<Count> {
        let longest = self.matched_lengths().next_back().filter(|&len| len < self.settled())?;
        let [shortest, longest] = [self.matched_lengths().next()?, longest].map(|len| syntax::Expr::from(len as i128));
        Some(if shortest == longest { Count::Exactly(longest) } else { Count::Between(shortest, longest) })
    }

    /// Whether any match has the length, for the solver, unless that takes long to say.
    fn has_length(&self, len: &Expr) -> Option<Expr> {
        const MAX_RUNS: usize = 16;
        let (settled, lengths) = (self.settled(), self.matched_lengths().collect::<Vec<_>>());
        let between = |value: &Expr, lo: usize, hi: usize| {
            let at_least = Expr::Const(lo as i128).compare(Relation::AtMost, value);
            at_least.op(Op::And, value.compare(Relation::AtMost, hi as i128))
        };
        let runs = lengths.chunk_by(|&a, &b| a + 1 == b && b != settled).map(|run| (run[0], run[run.len() - 1]));
        let tests = runs.map(|(lo, hi)| match lo.checked_sub(settled) {
            None => between(len, lo, hi),
            Some(phase) => {
                let own_phase = len.op(Op::Sub, settled as i128).op(Op::Rem, self.period as i128);
                between(len, settled, usize::MAX).op(Op::And, between(&own_phase, phase, hi - settled))
            }
        });
        let tests: Vec<Expr> = tests.collect();
        (tests.len() <= MAX_RUNS).then(|| tests.into_iter().reduce(|any, test| any.op(Op::Or, test)))?
    }
}

fn compile(pattern: &str) -> Result<dense::DFA<Vec<u32>>, String> {
    if !pattern.is_ascii() {
        return Err("a pattern may have only ASCII characters".into());
    }
    let tree = regex::parse_with(pattern, &regex::Config::new().unicode(false).utf8(false)).map_err(|mistake| {
        let report = mistake.to_string();
        format!("this pattern has a mistake: {}", report.rsplit("error: ").next().unwrap_or_default())
    })?;
    use regex_automata::nfa::thompson::{Compiler, Config, WhichCaptures};
    let config = Config::new().utf8(false).which_captures(WhichCaptures::None).nfa_size_limit(Some(MAX_MEMORY));
    let nfa = Compiler::new().configure(config).build_from_hir(&tree).map_err(|_| TOO_LARGE)?;
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored).accelerate(false);
    let config = config.dfa_size_limit(Some(MAX_MEMORY)).determinize_size_limit(Some(MAX_MEMORY));
    dense::Builder::new().configure(config).build_from_nfa(&nfa).map_err(|_| TOO_LARGE.into())
}

/// Steps back from the matching states until a set of states comes again. Gives the sets and their period.
fn finishing(next: &[Vec<Option<u16>>], matching: Vec<bool>) -> Option<(Vec<Vec<bool>>, usize)> {
    let distinct = |row: &Vec<Option<u16>>| {
        let mut targets: Vec<usize> = row.iter().flatten().map(|&target| target.into()).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    };
    let targets: Vec<Vec<usize>> = next.iter().map(distinct).collect();
    let (mut sets, mut seen, mut latest) = (Vec::new(), FxHashMap::default(), matching);
    while sets.len() < 2 * MAX_STATES {
        if let Some(earlier) = seen.insert(latest.clone(), sets.len()) {
            let period = sets.len() - earlier;
            return Some((sets, period));
        }
        let before = targets.iter().map(|targets| targets.iter().any(|&target| latest[target])).collect();
        sets.push(std::mem::replace(&mut latest, before));
    }
    None
}

impl Speller for &Automaton {
    type State = usize;

    fn start(&self, len: usize) -> Option<usize> {
        self.finishes(0, len).then_some(0)
    }

    #[inline]
    fn next(&self, state: usize, letter: usize, left: usize) -> Option<usize> {
        self.next[state][letter].map(usize::from).filter(|&next| self.finishes(next, left))
    }
}

impl Structure for Pattern {
    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        Box::new(Spelling::new(&*self.automaton, &self.fault, setting))
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let (automaton, letters) = (&self.automaton, members[members.len() - 1]);
        let row = |(state, row): (usize, &Vec<Option<u16>>)| {
            let targets = row.iter().map(|target| format!(",{}", target.map_or(-1, i32::from)));
            format!("{{{}{}}}", u8::from(automaton.finishes(state, 0)), targets.collect::<String>())
        };
        let table = automaton.next.iter().enumerate().map(row).collect::<Vec<_>>().join(", ");
        let table = format!("static const short states[][{}] = {{{table}}};", automaton.alphabet.len() + 1);
        let cause = literal(format!("{} {}", model.nodes[letters].name, self.fault));
        Cpp {
            helpers: vec![CPP],
            state: ("Pattern".into(), "{}".into()),
            pushes: Vec::new(),
            finish: format!("{{ {table} require({name}.matches(states, v{letters}), {cause}); }}"),
        }
    }
}

const CPP: &str = r"struct Pattern {
    // Each state has whether it is a match, and then where each letter leads.
    template <class States> bool matches(const States& states, const std::vector<Int>& letters) const {
        int state = 0;
        for (Int letter : letters) state = state < 0 ? state : states[state][int(letter) + 1];
        return state >= 0 && states[state][0];
    }
};
";
