//! Finds the values that a Chinese noun phrase means, as in "the length of each road is at most 9".
//!
//! The grammar claims things of a placeholder, since the words that explain a value may come later. A placeholder that
//! means no value for sure leaves its sentence unread.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::glosses::{Gloss, Glosses, normal};
use super::{is_text, means};
use crate::claim::{Claim, Force, Property};
use crate::grammar::Reader;
use crate::layout::Sort;
use crate::terms;

/// They only say that the noun means all of its kind.
const DETERMINERS: &str = "所有 全部 任意两个 任意 任何 每一个 每个 各个 这些 其他 其它 其余 输入 读入 给出 给定 出现 涉及 题目 以上 文件 的 中 里 所 到 内";
const NUMBERS: [&str; 7] = ["数", "数值", "数据", "值", "自然数", "数据数", "数据值"];
const LISTS: [&str; 4] = ["序列", "数列", "数组", "矩阵"];
const STRINGS: [&str; 9] = ["串", "单词", "名字", "姓名", "字符", "字母", "名称", "文本", "句子"];
/// Too many things have one for the word alone to tell.
const AMOUNTS: [&str; 5] = ["个数", "数量", "数目", "次数", "总数"];

pub fn placeholder(words: &str) -> Expr {
    format!("?{words}").as_str().into()
}

fn phrase(name: &Expr) -> Option<&str> {
    terms::base(name)?.strip_prefix('?').filter(|words| !words.is_ascii())
}

fn subject(claim: &Claim) -> Option<Expr> {
    let about = match claim {
        Claim::Holds(about) | Claim::Is(about, _) => about,
        Claim::Distinct(values) => values.first()?,
        _ => return None,
    };
    terms::references(about).into_iter().find(|name| phrase(name).is_some())
}

/// The last two characters of the noun that the claim is about, if it is about one.
pub fn head_of(claim: &Claim) -> Option<String> {
    let words = phrase(&subject(claim)?)?.trim_end_matches("的值").trim_end_matches("的绝对值").to_owned();
    Some(ending(&words, 2).into())
}

fn said_of(claim: &Claim, old: &Expr, new: &Expr) -> Option<Claim> {
    let swapped = |about: &Expr| terms::replaced(about, &mut |part| (part == old).then(|| new.clone()));
    match claim {
        Claim::Holds(condition) => Some(Claim::Holds(swapped(condition))),
        _ if matches!(*new.term, Term::Call(..)) => {
            matches!(claim, Claim::Is(_, Property::Sort(_))).then(|| claim.clone())
        }
        Claim::Is(about, property) => Some(Claim::Is(swapped(about), property.clone())),
        _ => Some(Claim::Distinct(vec![new.clone()])),
    }
}

/// Whether it sets how far values go, which would only loosen the guess at a small one such as a count.
fn is_outer_bound(claim: &Claim) -> bool {
    let Claim::Holds(condition) = claim else { return false };
    terms::sides(condition)
        .is_some_and(|(lower, sign, _)| sign != Comparison::Unequal && lower.constant().is_none_or(|it| it < 0))
}

fn has_negative(claim: &Claim) -> bool {
    matches!(claim, Claim::Holds(it) if it.parts().iter().any(|part| part.constant().is_some_and(|number| number < 0)))
}

fn may_be_position(gloss: &Gloss) -> bool {
    let is_of_things = ["编号", "询问", "查询", "操作", "区间", "连接", "相连", "之间", "父"]
        .iter()
        .any(|it| gloss.shared.contains(it));
    let is_ordinal = gloss.mentions.iter().any(|it| it.before.ends_with('第') || it.after.starts_with('号'));
    is_ordinal || (is_of_things && !gloss.own.iter().any(|own| own.ends_with(['权', '值', '度', '用', '价'])))
}

fn without_determiners(words: &str) -> String {
    DETERMINERS.split(' ').fold(words.to_owned(), |words, word| words.replace(word, ""))
}

/// Any number, with no word that tells which.
fn is_general(words: &str) -> bool {
    let noun = without_determiners(words);
    NUMBERS.contains(&noun.as_str()) || (noun.is_empty() && words.contains('入'))
}

/// What follows the last modifier.
fn noun_of(words: &str) -> &str {
    words.rsplit('的').next().unwrap_or(words)
}

fn ending(words: &str, length: usize) -> &str {
    &words[words.char_indices().rev().nth(length - 1).map_or(0, |(at, _)| at)..]
}

struct Resolver<'a> {
    reader: &'a Reader,
    glosses: &'a Glosses<'a>,
    unbounded: &'a [usize],
    claim: &'a Claim,
    /// The sentence is in the story, where "the numbers" may be any.
    is_passing: bool,
    /// All other bounds are known.
    is_last: bool,
}

impl Resolver<'_> {
    fn all(&self, belongs: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.reader.values.len()).filter(|&id| belongs(id)).collect()
    }

    fn is_bound(&self) -> bool {
        matches!(self.claim, Claim::Holds(_) | Claim::Is(_, Property::Sort(_)))
    }

    fn names(&self, ids: Vec<usize>) -> Option<Vec<Expr>> {
        (!ids.is_empty()).then(|| ids.into_iter().map(|id| self.reader.values[id].name.clone()).collect())
    }

    fn measured(&self, words: &str) -> Option<Vec<Expr>> {
        let within = |function, inner: Option<Vec<Expr>>| {
            Some(inner?.into_iter().map(|it| Expr::call(function, [it])).collect())
        };
        let before =
            |ends: &[&str]| ends.iter().find_map(|end| words.strip_suffix(end)).map(|it| it.trim_end_matches('的'));
        let is_spelled = match self.claim {
            Claim::Holds(it) => it.parts().iter().any(|part| matches!(*part.term, Term::Call(Function::Len, _))),
            claim => matches!(claim, Claim::Is(_, Property::Letters(_) | Property::Sort(Sort::Text | Sort::Letter))),
        };
        if is_spelled {
            self.strings(before(&["长度", "长"]).unwrap_or(words))
        } else if let Some(rest) = before(&["绝对值"]) {
            within(Function::Abs, self.measured(rest))
        } else if let Some(rest) = before(&["总长度", "总长", "长度之和", "长度和", "字符总数"]) {
            within(Function::Sum, within(Function::Len, self.strings(rest).filter(|all| all.len() == 1)))
        } else if let Some(strings) = before(&["长度", "长", "字符数"]).and_then(|rest| self.strings(rest)) {
            within(Function::Len, Some(strings))
        } else if let Some(rest) = before(&["大小", "范围", "取值", "数值"]).and_then(|rest| self.measured(rest))
        {
            Some(rest)
        } else if is_general(words) && self.is_bound() {
            self.names(self.numbers(words))
        } else if words.ends_with('和') {
            None
        } else {
            let parts = words.split(['和', '与', '及', ',']).map(|part| self.glossed(part.trim_end_matches('以')));
            let glossed = parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat());
            let strings = || self.strings(words).filter(|_| matches!(self.claim, Claim::Distinct(_)));
            glossed.or_else(strings).or_else(|| self.remaining(words).filter(|_| self.is_last))
        }
    }

    fn numbers(&self, words: &str) -> Vec<usize> {
        let is_of_all = ["所有", "全部", "输入", "读入"].iter().any(|it| words.contains(it)) && !words.contains('其');
        let all = || self.all(|id| !is_text(&self.reader.values[id]));
        // A vertex or a rank has a far smaller range than "all numbers" do, which the statement leaves unsaid.
        let has_positions =
            self.reader.has_kinds || self.unbounded.iter().any(|&id| may_be_position(&self.glosses.values[id]));
        match self.unbounded {
            _ if self.is_passing && !words.contains('入') => Vec::new(),
            _ if is_of_all && !is_outer_bound(self.claim) => all(),
            [] if is_of_all && !has_negative(self.claim) => all(),
            _ if has_positions => Vec::new(),
            // What a subtask bounds is not left to "all numbers".
            open => {
                let never = self.reader.never_bounded();
                open.iter().copied().filter(|id| never.contains(id) || self.reader.values[*id].is_list()).collect()
            }
        }
    }

    /// The only list, if another sentence says that its items differ. This one then says it again.
    fn known_distinct(&self) -> Option<Vec<Expr>> {
        let [id] = self.all(|id| self.reader.values[id].is_list())[..] else { return None };
        let says_so = |(claim, force): &(Claim, Force)| match claim {
            Claim::Distinct(names) => {
                *force == Force::Firm && names.iter().all(|it| means(it, &self.reader.values[id]))
            }
            _ => false,
        };
        self.reader.claims().any(says_so).then(|| self.names(vec![id]))?
    }

    /// The one value without a bound, if it is a list and the words are no measure of the input's structure.
    fn remaining(&self, words: &str) -> Option<Vec<Expr>> {
        if matches!(self.claim, Claim::Distinct(_)) {
            return self.known_distinct();
        }
        let [id] = *self.unbounded else { return None };
        let is_structural =
            words.ends_with(['数', '量', '目', '和']) || ["深度", "大小", "直径"].iter().any(|it| words.contains(it));
        let may_be = self.reader.values[id].is_list() && !may_be_position(&self.glosses.values[id]);
        (self.is_bound() && !self.is_passing && may_be && !is_structural).then(|| self.names(vec![id]))?
    }

    /// Those that the words explain, or else all, if the words are general or there is no other line of strings.
    fn strings(&self, words: &str) -> Option<Vec<Expr>> {
        let (values, noun) = (&self.reader.values, without_determiners(words));
        let mut strings = self.all(|id| is_text(&values[id]));
        if strings.is_empty() && matches!(self.claim, Claim::Is(_, Property::Letters(_))) {
            strings = self.all(|id| values[id].sort == Sort::Unknown && values[id].length.is_some());
        }
        let is_explained =
            |id: &usize| noun.chars().count() > 1 && self.glosses.values[*id].shared.contains(ending(&noun, 2));
        let explained: Vec<usize> = strings.iter().copied().filter(is_explained).collect();
        let is_one_line = |ids: &[usize]| ids.iter().all(|&id| values[id].sentence == values[ids[0]].sentence);
        if ["", "字符串", "串", "字符", "字符串字符", "字母", "该字符串"].contains(&noun.as_str()) {
            self.names(strings).filter(|all| !noun.is_empty() || all.len() == 1)
        } else if !explained.is_empty() {
            is_one_line(&explained).then(|| self.names(explained))?
        } else {
            let is_spelled = STRINGS.iter().chain(&LISTS).any(|it| noun.ends_with(it)) && !noun.contains('子');
            (is_spelled && is_one_line(&strings)).then(|| self.names(strings))?
        }
    }

    /// The values whose explanation has the same head noun.
    fn glossed(&self, words: &str) -> Option<Vec<Expr>> {
        let (values, glosses) = (&self.reader.values, &self.glosses.values);
        let is_bound = self.is_bound();
        // The r of "x, y, r, the coordinates of a tree" is its radius.
        let is_radius = |id: usize| {
            let follows_y = id > 0 && values[id - 1].base().eq_ignore_ascii_case("y");
            words.ends_with("坐标") && follows_y && values[id].base().eq_ignore_ascii_case("r")
        };
        let may_be =
            |id: usize| !is_radius(id) && if is_bound { self.unbounded.contains(&id) } else { values[id].is_list() };
        let noun = without_determiners(words);
        let head = ending(noun_of(words), if AMOUNTS.contains(&ending(words, 2)) { 4 } else { 2 });
        let is_of_list =
            |list: &&str| noun.split_once(list).is_some_and(|(_, rest)| ["", "数", "值", "数值"].contains(&rest));
        let is_within =
            words.rsplit_once(['中', '内', '里']).is_some_and(|(_, rest)| without_determiners(rest) == "数");
        let is_item = LISTS.iter().any(is_of_list) || (is_within && !self.is_passing);
        if is_item || NUMBERS.contains(&noun.as_str()) {
            let lists = self.all(|id| may_be(id) && values[id].length.is_some());
            let lists = if lists.is_empty() { self.all(|id| may_be(id) && values[id].is_list()) } else { lists };
            return self.names(lists).filter(|all| all.len() == 1 && (is_item || !self.is_passing));
        }
        let is_of_points = noun.ends_with('点') && !noun.ends_with("端点") && !is_bound;
        let head = if is_of_points { "坐标" } else { head };
        // The story numbers its things, whether or not the input has their numbers.
        ((head.chars().count() > 1 || ["长", "宽", "高"].contains(&head)) && !(self.is_passing && head == "编号"))
            .then_some(())?;
        let is_place = head == "坐标" || (head == "位置" && !is_bound);
        let is_own = |id: usize| glosses[id].own.iter().any(|own| own.replace('的', "").ends_with(head));
        // "The number of boxes" is no box.
        let is_count = |id: usize| !values[id].is_list() && glosses[id].shared.contains(['数', '个']);
        let is_shared = |id: usize| glosses[id].shared.contains(head) && head.chars().count() > 1 && !is_count(id);
        let is_alone = |id: usize| glosses[id].group.iter().filter(|&&it| may_be(it)).count() == 1;
        let is_weight = |id: usize| {
            let is_of_edges = noun.contains(['边', '路']) && ["边权", "权值", "长度"].contains(&head);
            is_of_edges
                && glosses[id].shared.contains(['边', '路'])
                && glosses[id].group.iter().position(|&it| it == id) == Some(2)
        };
        let is_axis = |id: usize| {
            let has = |axis: &str| glosses[id].group.iter().any(|&it| values[it].base().eq_ignore_ascii_case(axis));
            let is_own = ["x", "y"].iter().any(|axis| values[id].base().eq_ignore_ascii_case(axis));
            is_place
                && is_own
                && has("x")
                && has("y")
                && !has("z")
                && (is_of_points || self.glosses.has(&["坐标"]))
                && !glosses[id].shared.contains('边')
        };
        let is_surely = |id: usize| is_own(id) || is_axis(id);
        let is_likely = |id: usize| (is_shared(id) || is_weight(id)) && is_alone(id);
        let tiers: [&dyn Fn(usize) -> bool; 3] = [
            &|id| may_be(id) && is_surely(id),
            &|id| may_be(id) && is_likely(id),
            // The sentence may only repeat a bound.
            &|id| is_bound && !self.is_passing && !has_negative(self.claim) && values[id].is_list() && is_own(id),
        ];
        let mut found = tiers.iter().map(|tier| self.all(tier)).find(|ids| !ids.is_empty())?;
        // The words may mean just one of a point's coordinates.
        if found.len() > 1 && words.contains('横') != words.contains('纵') {
            found.retain(|&id| values[id].base().eq_ignore_ascii_case(if words.contains('横') { "x" } else { "y" }));
            found.first()?;
        }
        let is_one_line = found.iter().all(|&id| values[id].sentence == values[found[0]].sentence);
        if is_bound {
            return (is_one_line || is_place || words.contains("所有") || noun == head).then(|| self.names(found))?;
        }
        let is_point = is_place && is_one_line && matches!(self.claim, Claim::Distinct(_));
        self.names(found).and_then(|names| match names.len() {
            1 => Some(names),
            _ => is_point.then(|| vec![Term::Tuple(names).into()]),
        })
    }
}

impl Reader {
    /// Nouns for "all numbers" mean only those that nothing else bounds, so they wait for the last round.
    pub(super) fn resolve_nouns(&mut self, glosses: &Glosses, is_last: bool) {
        let unbounded = self.unbounded();
        for at in 0..self.readings.len() {
            let mut claims = Vec::new();
            for (claim, force) in std::mem::take(&mut self.readings[at].claims) {
                let Some(old) = subject(&claim) else {
                    claims.push((claim, force));
                    continue;
                };
                let words = normal(phrase(&old).unwrap_or_default());
                let is_passing = force != Force::Firm;
                let resolver =
                    Resolver { reader: self, glosses, unbounded: &unbounded, claim: &claim, is_passing, is_last };
                let is_due = is_last || !is_general(words.trim_end_matches("绝对值"));
                let meant = resolver.measured(&words).filter(|_| is_due);
                match meant.and_then(|all| all.iter().map(|new| said_of(&claim, &old, new)).collect::<Option<Vec<_>>>())
                {
                    Some(said) => claims.extend(said.into_iter().map(|claim| (claim, force))),
                    None if !is_last => claims.push((claim, force)),
                    None if force == Force::Firm => drop(self.readings[at].leftover.get_or_insert(0..0)),
                    None if force == Force::Hint => {
                        self.readings[at].passed = (0..glosses.sentences[at].1.len()).collect()
                    }
                    None => {}
                }
            }
            self.readings[at].claims = claims;
        }
    }
}
