//! Rules that a statement takes for granted, or tells in passing where no phrase reads them.

use std::collections::BTreeSet;

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::glosses::Glosses;
use super::{has_any, words};
use crate::claim::{Claim, Force, Property, Reading, Shape, Step};
use crate::grammar::{Place, Reader, is_chinese};
use crate::terms;
use crate::text::{Kind, Token};

/// Looking at no more keeps reading linear.
const MAX_SUMS: usize = 16;
const LINKS: [&str; 9] = ["条边", "向边", "的边", "道路", "条路", "航线", "通路", "公路", "相连"];
/// These have no answer unless the edges connect something.
const ROUTES: [&str; 8] = ["最短路", "最短距离", "最短时间", "生成树", "最少花费", "最小花费", "距离和", "路程和"];
/// With one of these, the statement provides for a graph in which there is no way.
const FAILURES: [&str; 13] = [
    "无解",
    "不存在",
    "无法",
    "不能到",
    "不可达",
    "不连通",
    "不联通",
    "否则",
    "没有路",
    "能否",
    "是否",
    "添加",
    "impossible",
];
/// No cell is two of these.
const MARKED_CELLS: [&str; 5] = ["特殊格", "障碍格", "个障碍", "黑格", "坏格"];
const REPEATS: [&str; 6] = ["重复", "重合", "同一", "相同", "多个", "重叠"];
const PREMISES: [&str; 7] = ["如果", "若", "当", "是否", "假如", "判断", "对于"];
/// What a line or a test case may be said to be, without any rule on its values.
const PLAIN_QUALITIES: &str = "empty blank below given next first last independent similar specified described listed";

fn starts_with(tokens: &[Token], phrases: &[&str]) -> bool {
    let text = words(&tokens[..tokens.len().min(8)]);
    phrases.iter().any(|phrase| text.starts_with(phrase))
}

impl Reader {
    pub(super) fn add_silences(&mut self, glosses: &Glosses) {
        let sentences = glosses.sentences;
        self.add_bases(sentences);
        self.add_summed_ranges(sentences);
        self.add_positive_numerals(sentences);
        let silent = [
            self.unknown_quality(sentences),
            self.merged_names(),
            self.mixed_directions(sentences),
            self.product_of_primes(sentences),
            Self::encoded_values(sentences),
            self.unprovided_route(sentences),
            self.repeatable_cells(glosses),
            self.unread_order(sentences),
            self.lone_point(),
            self.noted_form(sentences),
            self.nonempty_set(sentences),
            self.apart_in_original(sentences),
            Self::rival_bounds(sentences),
            Self::made_tests(sentences),
        ];
        for at in silent.into_iter().flatten() {
            self.readings[at].leftover.get_or_insert(0..0);
        }
    }

    /// The one single value that has just this name.
    fn single(&self, name: &Expr) -> Option<usize> {
        let mut ids = (0..self.values.len()).filter(|&id| self.values[id].name == *name);
        ids.next().filter(|&id| self.values[id].length.is_none() && ids.next().is_none())
    }

    /// "Modulo p (p is a prime)", or "he picks a prime p" and then asks for something modulo p.
    pub(super) fn add_primes(&mut self, sentences: &[(Place, &[Token])]) {
        let is_prime = re!("^(是|为)(一个)?(给定的)?大?(质|素)数");
        for (at, (_, tokens)) in
            sentences.iter().enumerate().filter(|it| matches!(it.1.0, Place::Story | Place::Output))
        {
            let text = words(tokens);
            let is_modulus = has_any(&text, &["模", "余数"]) && !has_any(&text, &PREMISES);
            for (place, token) in tokens.iter().enumerate() {
                let Some(name) = token.term().filter(|name| self.single(name).is_some()) else { continue };
                let (before, after) = (words(&tokens[place.saturating_sub(2)..place]), &tokens[place + 1..]);
                let is_said = is_prime.is_match(&words(&after[..after.len().min(9)]));
                let claim = Claim::Holds(Expr::call(Function::Prime, [name.clone()]));
                let is_stated = (is_said && before.ends_with('('))
                    || (is_modulus && (is_said || has_any(&before, &["质数", "素数"])));
                if is_stated && self.readings[at].claims.iter().all(|it| it.0 != claim) {
                    self.readings[at].claims.push((claim, Force::Firm));
                }
            }
        }
    }

    /// Numbers are written in no base below 2.
    fn add_bases(&mut self, sentences: &[(Place, &[Token])]) {
        let told = sentences.iter().filter(|it| matches!(it.0, Place::Story | Place::Input));
        let named = told.flat_map(|it| it.1.windows(3)).filter(|it| starts_with(&it[1..], &["进制"]));
        let bases: BTreeSet<usize> = named.filter_map(|it| self.single(it[0].term()?)).collect();
        for value in bases.into_iter().map(|id| &self.values[id]) {
            if let Some(at) = value.sentence.filter(|_| self.stated_least(&value.name).next().is_none()) {
                let from_two = Claim::Holds(Expr::from(2).compare(Comparison::AtMost, value.name.clone()));
                self.readings[at].claims.push((from_two, Force::Firm));
            }
        }
    }

    /// A number that is bounded by its digits is not 0 if the story calls it positive.
    fn add_positive_numerals(&mut self, sentences: &[(Place, &[Token])]) {
        let told = sentences.iter().filter(|it| it.0 == Place::Story).flat_map(|it| it.1.windows(4));
        let is_positive = re!("(正整数|positive(integer|number))$");
        let named = told.filter(|it| it[3].term().is_some() && is_positive.is_match(&words(&it[..3])));
        for id in named.filter_map(|it| self.single(it[3].term()?)).collect::<BTreeSet<_>>() {
            let value = &self.values[id];
            if !super::is_text(value) && self.has_length(value) && self.stated_least(&value.name).next().is_none() {
                self.suggest(id, Claim::Holds(value.name.clone().compare(Comparison::AtLeast, 1)));
            }
        }
    }

    /// "The set of tiles is balanced" starts like the description of a test case or a line, and describes no value.
    fn unknown_quality(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let says = |(reading, (_, tokens)): (&Reading, &(Place, &[Token]))| {
            let mut last = tokens.iter().rev().map(|it| it.word.as_str()).skip_while(|it| *it == ".");
            let is_quality = |word: &str| word.len() > 2 && PLAIN_QUALITIES.split(' ').all(|it| it != word);
            !reading.steps.is_empty()
                && !reading.steps.iter().any(|step| matches!(step, Step::Kind(_)))
                && reading.values.is_empty()
                && reading.claims.is_empty()
                && last.next().is_some_and(is_quality)
                && matches!(last.next(), Some("is" | "are"))
        };
        self.readings.iter().zip(sentences).position(says)
    }

    /// The numbers that formulas about all tests put above a value or its length, with their sentences.
    pub(super) fn stated_limits(&self) -> impl Iterator<Item = (usize, &Expr, i128)> {
        let claims = self.readings.iter().enumerate().flat_map(|(at, it)| it.claims.iter().map(move |it| (at, it)));
        claims.filter_map(|(at, claim)| {
            let (Claim::Holds(condition), Force::Firm) = claim else { return None };
            let (bounded, Comparison::AtMost | Comparison::Less, limit) = terms::sides(condition)? else { return None };
            let name = match &*bounded.term {
                Term::Call(Function::Len | Function::Abs, inner) => inner.first()?,
                _ => bounded,
            };
            terms::base(name).and(Some((at, name, limit.constant()?)))
        })
    }

    /// `S` and `s` have bounds that differ, so they are two values, and only one was found.
    fn merged_names(&self) -> Option<usize> {
        let limits: Vec<_> = self.stated_limits().filter_map(|it| Some((it.0, terms::base(it.1)?, it.2))).collect();
        let is_merged = |&&(_, name, limit): &&(usize, &str, i128)| {
            limits.iter().any(|it| it.1 != name && it.1.eq_ignore_ascii_case(name) && it.2 > limit)
                && self.values.iter().filter(|it| it.base().eq_ignore_ascii_case(name)).count() == 1
                && self.values.iter().all(|it| !it.is_unnamed())
                && !self.lengths.iter().filter_map(|it| it.0.name()).any(|it| it.eq_ignore_ascii_case(name))
        };
        limits.iter().find(is_merged).map(|it| it.0)
    }

    /// Where only some edges are one-way, "no edge twice" is that of neither a directed nor an undirected graph.
    fn mixed_directions(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let forbids = |it: &Reading| it.claims.iter().any(|it| it.0 == Claim::Shape(Shape::NoRepeatedEdges));
        let at = self.readings.iter().position(forbids)?;
        let input: String = sentences.iter().filter(|it| it.0 == Place::Input).map(|it| words(it.1)).collect();
        (has_any(&input, &["单向", "有向", "oneway", "unidirectional"])
            && has_any(&input, &["双向", "无向", "twoway", "bidirectional"]))
        .then_some(at)
    }

    /// The story makes a value as `n = p * q`, of primes that the input lacks.
    fn product_of_primes(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_free = |name: &Expr| name.name().is_some() && self.value(name).is_none();
        let is_product = |equation: &Expr| {
            matches!(terms::sides(equation), Some((name, Comparison::Equal, form)) if self.single(name).is_some()
                && matches!(&*form.term, Term::Binary(Operator::Mul, p, q) if is_free(p) && is_free(q)))
        };
        let makes = |token: &Token| matches!(&token.kind, Kind::Relation(all) if all.iter().any(is_product));
        let story = || sentences.iter().enumerate().filter(|it| it.1.0 == Place::Story).map(|(at, it)| (at, it.1));
        let (at, _) = story().find(|it| it.1.iter().any(makes) && !has_any(&words(it.1), &PREMISES))?;
        story().any(|it| has_any(&words(it.1), &["质数", "素数", "prime"])).then_some(at)
    }

    /// The values are encoded with earlier answers, so their bounds are not those of what is read.
    fn encoded_values(sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_encoded = re!(
            "(异或|xor|解密|解码).*(真正|真实|实际)的(输入|值|操作|询问|□)|(输入|读入|都|均|需).*(异或|xor)上?.{0,3}上一?(次|个).{0,6}(答案|结果)"
        );
        sentences.iter().position(|it| is_encoded.is_match(&words(it.1)))
    }

    /// The ends of `f(a) + f(a + 1) + ... + f(b)` are in order.
    fn add_summed_ranges(&mut self, sentences: &[(Place, &[Token])]) {
        let told = sentences.iter().filter(|it| it.0 != Place::Notes).map(|it| it.1);
        // The function is unknown, so the dots stand between pieces of its terms, or are folded into a sum of those.
        let is_gap = |token: &Token| {
            token.word == "..." || token.term().is_some_and(|it| matches!(*it.term, Term::Call(Function::Sum, _)))
        };
        let gaps = told.filter_map(|it| Some(it.split_at(it.iter().position(is_gap)? + 1)));
        let gaps: Vec<_> = gaps.take(MAX_SUMS).collect();
        for id in 1..self.values.len() {
            let [first, last] = [id - 1, id].map(|id| &self.values[id]);
            let (next, are_single) = (terms::plus(&first.name, 1), first.name.name().and(last.name.name()).is_some());
            let starts =
                |term: &Expr| term.parts().contains(&&next) || terms::ends(term).is_some_and(|it| *it.0 == first.name);
            let runs = |(before, after): &(&[Token], &[Token])| {
                before.iter().rev().take(8).filter_map(Token::term).any(starts)
                    && after.iter().take(6).flat_map(Token::names).any(|name| name == last.base())
            };
            if are_single && first.sentence == last.sentence && gaps.iter().any(runs) {
                self.suggest(id, Claim::Holds(first.name.clone().compare(Comparison::AtMost, last.name.clone())));
            }
        }
    }

    /// The sentence that asks for a way through a graph, if none says that there is one or what to print without.
    fn unprovided_route(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_edge = |(reading, (_, tokens)): (&Reading, &(Place, &[Token]))| {
            let counts_freely = |step: &Step| matches!(step, Step::Lines(Some(count)) if count.name().is_some());
            reading.steps.iter().any(counts_freely) && has_any(&words(tokens), &LINKS)
        };
        let is_settled = self.claims().any(|claim| match claim {
            (
                Claim::Shape(Shape::Connected | Shape::Disconnected | Shape::Reachable) | Claim::Graph("reaches", _),
                _,
            ) => true,
            (claim, force) => (claim, force) == (&Claim::Shape(Shape::Tree), &Force::Firm),
        });
        let asking = || sentences.iter().enumerate().filter(|it| matches!(it.1.0, Place::Story | Place::Output));
        let provides = |(place, tokens): &(Place, &[Token])| {
            let is_code = |token: &Token| {
                matches!(token.kind, Kind::Quote(_)) || token.term().and_then(Expr::constant) == Some(-1)
            };
            has_any(&words(tokens), &FAILURES) || (*place == Place::Output && tokens.iter().any(is_code))
        };
        (self.readings.iter().zip(sentences).any(is_edge) && !is_settled && !asking().any(|it| provides(it.1)))
            .then(|| asking().find(|it| has_any(&words(it.1.1), &ROUTES)).map(|it| it.0))?
    }

    /// The sentence that gives the marked cells of a board, if none says whether one may come twice.
    fn repeatable_cells(&self, glosses: &Glosses) -> Option<usize> {
        let may_repeat = glosses.sentences.iter().any(|it| it.0 != Place::Story && has_any(&words(it.1), &REPEATS));
        let is_settled = may_repeat || self.claims().any(|it| matches!(it.0, Claim::Distinct(_)));
        let gives_cells = |&at: &usize| {
            let columns = self.readings[at].values.iter().map(|&id| &self.values[id]);
            columns.filter(|it| it.is_repeated && it.length.is_none()).count() >= 2
                && has_any(&words(glosses.sentences[at].1), &MARKED_CELLS)
        };
        (0..self.readings.len()).find(gives_cells).filter(|_| !is_settled)
    }

    /// No two points of a list are equal, and one more has the same names, as `x_0, y_0` do. It may have to differ too.
    fn lone_point(&self) -> Option<usize> {
        let is_single =
            |name: &Expr| self.values.iter().any(|it| !it.is_list() && terms::base(name) == Some(it.base()));
        let are_points = |(claim, force): &(Claim, Force)| match (claim, force) {
            (Claim::Distinct(rows), Force::Firm) => {
                matches!(&*rows[0].term, Term::Tuple(axes) if axes.iter().all(is_single))
            }
            _ => false,
        };
        let is_tied = self.claims().any(|it| matches!(&it.0, Claim::Holds(rule) if terms::sides(rule).is_some_and(|it| matches!(*it.0.term, Term::Tuple(_)))));
        self.readings.iter().position(|it| !is_tied && it.claims.iter().any(are_points))
    }

    /// Words that are given in the order of a dictionary.
    fn unread_order(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_ordered = re!("按照?字典序的?(顺序)?(依次)?(输入|给出|排列|排好)");
        let is_read = self.claims().any(|it| matches!(it.0, Claim::Is(_, Property::Ordered(..))));
        sentences.iter().position(|it| !is_read && it.0 == Place::Input && is_ordered.is_match(&words(it.1)))
    }

    /// "Where this set is not empty", of a set that the input determines.
    fn nonempty_set(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_nonempty = |pair: &[Token]| pair[0].word == "!=" && pair[1].word == "∅";
        let says = |tokens: &[Token]| tokens.windows(2).any(is_nonempty) && words(tokens).contains("其中");
        sentences.iter().position(|it| it.0 == Place::Story && says(it.1))
    }

    /// What an English story says in passing of things that keep apart. Its translation may have dropped it.
    fn apart_in_original(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_translated = sentences.iter().any(|it| it.0 == Place::Input && is_chinese(it.1));
        let is_read = self.claims().any(|it| matches!(it.0, Claim::Distinct(_) | Claim::Noncollinear(_)));
        let says = |tokens: &[Token]| {
            let text = tokens.iter().map(|it| it.written.as_str()).collect::<Vec<_>>().join(" ");
            (is_translated && re!(" a distinct (point|location|position) ").is_match(&text))
                || re!(r"\( in different \w+ \)|none of their \w+ (touch|intersect|overlap)").is_match(&text)
        };
        let may_say = |token: &Token| ["distinct", "different", "none"].contains(&token.word.as_str());
        sentences.iter().position(|it| !is_read && it.0 == Place::Story && it.1.iter().any(may_say) && says(it.1))
    }

    /// What the story says of the tests that its author made, even as the end of an argument.
    fn made_tests(sentences: &[(Place, &[Token])]) -> Option<usize> {
        sentences.iter().position(|it| it.0 == Place::Story && words(it.1).contains("造的数据中"))
    }

    /// A note that two values are never both at their bounds.
    fn rival_bounds(sentences: &[(Place, &[Token])]) -> Option<usize> {
        let says = |tokens: &[Token]| has_any(&words(tokens), &["不会同时取", "不会同时达到"]);
        sentences.iter().position(|it| it.0 == Place::Notes && says(it.1))
    }

    /// A note such as `n = 2^k - 1` that gives the form of a value, in terms of a number that the input lacks.
    fn noted_form(&self, sentences: &[(Place, &[Token])]) -> Option<usize> {
        let is_form = |tokens: &[Token]| {
            let Kind::Relation(all) = &tokens.first()?.kind else { return None };
            let (name, Comparison::Equal, form) = terms::sides(all.first()?)? else { return None };
            let is_free = |name: &Expr| name.name().is_some() && self.value(name).is_none();
            let is_bare = tokens
                .iter()
                .all(|it| it.word.is_ascii() || !it.word.starts_with(char::is_alphabetic) || it.word == "ℕ");
            self.single(name)
                .filter(|_| is_bare && form.name().is_none() && terms::references(form).iter().any(is_free))
        };
        sentences.iter().position(|it| it.0 == Place::Notes && is_form(it.1).is_some())
    }
}
