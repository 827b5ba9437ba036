//! Lists a sentence if the words that no rule read in it seem to state a rule.
//!
//! A story, a note and an explanation are mostly passed over. Each clause of theirs that asserts something is held against
//! the `wordings`. They are too loose to make a claim of, but what they find costs only a line in the list.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::wordings::{Topic, WORDINGS, Wording};
use crate::claim::{Claim, Force, Property, Reading, Shape};
use crate::grammar::{Place, Reader, is_chinese};
use crate::layout::Sort;
use crate::terms;
use crate::text::{Kind, Token};

const PAUSES: [&str; 6] = [",", ";", ":", ".", "(", ")"];
/// From one of these on, a sentence supposes, asks, defines or argues.
const UNASSERTED: &str = "如果 假如 若 一旦 只要 是否 能否 使得 求 问 选出 选择 选取 任选 定义 称为 我们称 希望 想 请 需要 你要 \
    必须 构造 找出 操作 每次 例如 比如 证明 显然 不难 发现 可能 不保证 不一定 未必 否则 多少 判断 计算 统计 输出 众所周知 \
    目标 任务 为了 含义 意思 ?";
/// Each holds one of those, and is none.
const LOOKALIKES: [&str; 2] = ["若干", "不可能"];
/// What follows one of these is asserted, whatever came before.
const GIVENS: [&str; 2] = ["已知", "可以认为"];
const OPENERS: &str =
    "因此 所以 并且 而且 且 但是 但 其中 已知 注意 另外 此外 同时 当然 你 您 我们 可以认为 假设 假定 本题";

/// In the signs of the wordings.
struct Clause {
    text: String,
    /// For each byte.
    is_passed: Vec<bool>,
}

impl Clause {
    fn of<'a>(signs: impl Iterator<Item = (&'a str, bool)>) -> Clause {
        let (mut text, mut is_passed) = (String::new(), Vec::new());
        for (sign, was_passed) in signs {
            text.push_str(sign);
            is_passed.resize(text.len(), was_passed);
        }
        let mut rest = text.as_str();
        while let Some(shorter) = OPENERS.split_whitespace().find_map(|opener| rest.strip_prefix(opener)) {
            rest = shorter;
        }
        let is_passed = [&[false], &is_passed[text.len() - rest.len()..], &[false]].concat();
        Clause { text: format!("^{rest}$"), is_passed }
    }

    /// Whether it has the wording, and some of that was passed over.
    fn says(&self, wording: &Wording) -> bool {
        let (mut end, mut is_passed) = (0, false);
        for part in wording.parts {
            let found = |word: &str| self.text[end..].find(word).map(|at| end + at..end + at + word.len());
            let Some(word) = part.split_whitespace().filter_map(found).min_by_key(|it| it.end) else { return false };
            end = word.end;
            is_passed |= self.is_passed[word].contains(&true);
        }
        is_passed
    }

    fn is_unasserted(&self) -> bool {
        let text = LOOKALIKES.iter().fold(self.text.clone(), |text, word| text.replace(word, ""));
        UNASSERTED.split_whitespace().any(|word| text.contains(word))
    }
}

impl Reader {
    pub(in crate::grammar) fn list_passed_rules(&mut self, sentences: &[(Place, &[Token])]) {
        let (said, open): (Vec<&Wording>, Vec<&Wording>) =
            WORDINGS.iter().filter(|it| self.has_room_for(it.topic)).partition(|it| self.has_claim_on(it.topic));
        let is_rule = |clause: &Clause| open.iter().any(|it| clause.says(it)) && !said.iter().any(|it| clause.says(it));
        for (at, (_, tokens)) in sentences.iter().enumerate() {
            let Reading { leftover, passed, .. } = &self.readings[at];
            let may_state = leftover.is_none() && !passed.is_empty() && is_chinese(tokens) && !defines(tokens);
            if may_state && self.assertions(tokens, passed).iter().any(is_rule) {
                self.readings[at].leftover = Some(0..0);
            }
        }
    }

    fn assertions(&self, tokens: &[Token], passed: &[usize]) -> Vec<Clause> {
        let (mut clauses, mut start, mut is_asserted) = (Vec::new(), 0, true);
        for own in tokens.split(|token| PAUSES.contains(&token.word.as_str())) {
            let signs = || own.iter().zip(start..).map(|(it, at)| (self.sign(it), passed.binary_search(&at).is_ok()));
            let opening: String = signs().take(6).map(|it| it.0).collect();
            let clause = Clause::of(signs());
            is_asserted = (is_asserted || GIVENS.iter().any(|it| opening.contains(it))) && !clause.is_unasserted();
            clauses.extend((is_asserted && clause.is_passed.contains(&true)).then_some(clause));
            start += own.len() + 1;
        }
        clauses
    }

    fn sign<'a>(&self, token: &'a Token) -> &'a str {
        let is_value = |name: &String| self.values.iter().any(|it| it.base().eq_ignore_ascii_case(name));
        match &token.kind {
            Kind::Quote(_) => "◇",
            _ if !token.word.is_ascii() => &token.word,
            Kind::Term(term) if term.constant().is_some() => "●",
            Kind::Term(term) if terms::bases(term).iter().any(is_value) => "■",
            Kind::Term(_) | Kind::Relation(_) => "□",
            _ => &token.word,
        }
    }

    /// An input of a few single numbers has no things that could repeat, and no roads.
    fn has_room_for(&self, topic: Topic) -> bool {
        let has_list = self.values.iter().any(|it| it.is_list() || it.sort == Sort::Text);
        let has_rows = self.values.iter().filter(|it| it.is_repeated && it.length.is_none()).count() > 1;

        match topic {
            Topic::Primes | Topic::Parity | Topic::Other => true,
            Topic::Distinctness | Topic::Order | Topic::Items => has_list,
            Topic::Rows => has_rows,
            // The n - 1 edges of a tree are listed by other means, if nothing calls them one.
            Topic::Connection | Topic::Loops | Topic::RepeatedEdges | Topic::Cycles => {
                has_rows && !self.has_lines_of_tree()
            }
        }
    }

    fn has_claim_on(&self, topic: Topic) -> bool {
        let claims = self.readings.iter().flat_map(|reading| &reading.claims);
        let mut general = claims.filter(|(_, force)| matches!(force, Force::Firm | Force::Hint));
        general.any(|(claim, _)| is_on(topic, claim))
    }
}

/// Whether the sentence leads up to a list or to an "if and only if", so that its first clauses assert nothing.
fn defines(tokens: &[Token]) -> bool {
    tokens.last().is_some_and(|it| it.word == ":")
        || tokens.windows(2).any(|it| it[0].word == "仅" && it[1].word == "当")
}

fn is_on(topic: Topic, claim: &Claim) -> bool {
    match (topic, claim) {
        (_, Claim::Holds(condition)) => condition.parts().into_iter().any(|part| is_formula_on(topic, part)),
        (Topic::Distinctness, Claim::Frequency { .. } | Claim::Noncollinear(_))
        | (Topic::Distinctness, Claim::Is(_, Property::Permutation(_) | Property::Ordered(_, true)))
        | (Topic::Distinctness, Claim::Shape(Shape::Permutation))
        | (Topic::Distinctness | Topic::RepeatedEdges, Claim::Distinct(_))
        | (Topic::Order, Claim::Is(_, Property::Ordered(..)))
        | (Topic::Connection, Claim::Shape(Shape::Connected | Shape::Disconnected) | Claim::Graph("reaches", _))
        | (Topic::Loops, Claim::Shape(Shape::NoLoops | Shape::Loops | Shape::Acyclic))
        | (Topic::RepeatedEdges, Claim::Shape(Shape::NoRepeatedEdges | Shape::RepeatedEdges))
        | (Topic::Cycles, Claim::Shape(Shape::Acyclic | Shape::Forest)) => true,
        _ => false,
    }
}

fn is_formula_on(topic: Topic, formula: &Expr) -> bool {
    let compares_items = |(left, _, right): (&Expr, _, &Expr)| {
        terms::base(left).is_some() && (terms::base(left) == terms::base(right) || right.name() == Some("i"))
    };
    let sides = terms::sides(formula);
    match topic {
        Topic::Primes => matches!(*formula.term, Term::Call(Function::Prime, _)),
        Topic::Parity => matches!(*formula.term, Term::Binary(Operator::Rem, ..)),
        Topic::Loops => sides.is_some_and(|it| it.1 == Comparison::Unequal),
        Topic::Distinctness => sides.is_some_and(|it| compares_items(it) && it.1 != Comparison::AtMost),
        Topic::Order => sides.is_some_and(compares_items),
        _ => false,
    }
}

#[test]
fn every_wording_finds_its_example() {
    let mut reader = Reader::default();
    reader.read(&crate::text::tokens("第一行一个整数 $n$，第二行 $n$ 个整数 $a_i$。"), Place::Input, false);
    for wording in WORDINGS {
        let tokens = crate::text::tokens(wording.example);
        let clauses = reader.assertions(&tokens, &Vec::from_iter(0..tokens.len()));
        assert!(clauses.iter().any(|clause| clause.says(wording)), "{}", wording.example);
    }
}
