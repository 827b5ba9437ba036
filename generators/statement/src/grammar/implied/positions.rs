//! The range of a value that picks one of the things that another value counts.
//!
//! Chinese statements take for granted that "town x" is one of the "n towns". These ranges are hints, so they count only
//! where no bound is stated and the samples obey them.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::glosses::{Gloss, Glosses, Mention};
use super::{has_any, means, words};
use crate::claim::{Claim, Step};
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort, Value, values_in_cells};
use crate::terms;
use crate::text::Token;

const CLASSIFIERS: &str = "个座头名位种张件台棵颗条块间只根家道本层堆份项门盏辆所片支枚";
/// Nouns of one character. Of any other, the first two tell it.
const SHORT_NOUNS: &str = "点数人牛边行列天树书";
const LINKS: [&str; 14] =
    ["边", "道路", "条路", "小路", "小道", "线路", "隧道", "管道", "公路", "航线", "通道", "连接", "相连", "路径"];
const ENDS: [&str; 8] = ["端点", "起点", "两端", "从到", "两个点", "连接", "相连", "之间有"];
const ROUTES: [&str; 7] = ["之间", "路径", "简单路径", "最短", "距离", "两点", "这条路径"];
const GRAPHS: [&str; 11] = ["无向", "有向", "单向", "双向", "条路", "棵", "条边", "道路", "通道", "连通", "联通"];
/// With these, what is read is not yet the value that is meant.
const ENCODINGS: [&str; 5] = ["强制在线", "加密", "解密", "lastans", "上次"];
/// With these, the positions are tied to each other in ways that no range says.
const TIES: [&str; 4] = ["源点", "汇点", "多边形", "剖分"];
const BOARDS: [&str; 6] = ["网格", "矩阵", "棋盘", "方格", "方阵", "表格"];
const GEOMETRY: [&str; 3] = ["坐标", "平面", "数轴"];
/// What a sequence has, one at each place.
const PLACES: [&str; 7] = ["个位置", "个数", "个字符", "个字母", "项", "位", "号位置"];

fn noun_at_start(words: &str) -> Option<&str> {
    let length = if words.starts_with(|it| SHORT_NOUNS.contains(it)) { 1 } else { 2 };
    words.char_indices().nth(length - 1).map(|(at, last)| &words[..at + last.len_utf8()])
}

/// What follows a number and its classifier.
fn counted(after: &str) -> Option<&str> {
    after.strip_prefix(|it| CLASSIFIERS.contains(it)).or(after.starts_with(['行', '列', '天']).then_some(after))
}

/// The "towns" of "n towns" and of "n is the number of towns".
fn counted_nouns(gloss: &Gloss) -> Vec<&str> {
    let is_of_things =
        |it: &&Mention| !it.before.ends_with('第') && (it.place == Place::Story || !it.after.starts_with('行'));
    let beside = gloss.mentions.iter().filter(is_of_things).filter_map(|it| noun_at_start(counted(&it.after)?));
    let explained = gloss.own.iter().filter_map(|own| {
        let things =
            ["个数", "数量", "数目", "总数", "数"].iter().find_map(|it| own.strip_suffix(it))?.trim_end_matches('的');
        let length = if things.ends_with(|it| SHORT_NOUNS.contains(it)) { 1 } else { 2 };
        things.char_indices().rev().nth(length - 1).map(|(at, _)| &things[at..]).filter(|it| !it.contains('个'))
    });
    beside.chain(explained).collect()
}

/// Whether the value is called the number of such a thing: "the x-th town", "town x" or "the number of a town".
fn picks(gloss: &Gloss, noun: &str, has_coordinates: bool) -> bool {
    let in_mention = |it: &Mention| {
        let numbered =
            it.before.strip_suffix("编号为").and(it.after.strip_prefix('的')).or(it.after.strip_prefix('号'));
        let nth = it.before.strip_suffix('第').and_then(|_| counted(&it.after));
        let is_appended =
            it.before.ends_with(noun) && it.company <= 2 && !has_coordinates && !"数行列边天".contains(noun);
        !it.is_in_tuple && (is_appended || numbered.or(nth).is_some_and(|rest| rest.starts_with(noun)))
    };
    let is_its_number = |own: &String| {
        let owner =
            own.strip_suffix("编号").or(own.strip_suffix('号')).or(Some(own.as_str()).filter(|it| it.contains("所在")));
        owner.is_some_and(|owner| owner.trim_end_matches('的').ends_with(noun))
    };
    let numbers = gloss.shared.replace('的', "").matches(&format!("{noun}编号")).count();
    (numbers > 1 && numbers == gloss.group.len())
        || gloss.mentions.iter().any(in_mention)
        || gloss.own.iter().any(is_its_number)
}

pub fn within(value: &Expr, lo: Expr, hi: Expr) -> Expr {
    lo.compare(Comparison::AtMost, value.clone()).binary(Operator::And, value.clone().compare(Comparison::AtMost, hi))
}

pub(super) struct Positions<'a> {
    reader: &'a Reader,
    pub glosses: &'a Glosses<'a>,
    unbounded: Vec<usize>,
    /// The number of the first of anything.
    first: i128,
}

impl Positions<'_> {
    pub fn value(&self, id: usize) -> &Value {
        &self.reader.values[id]
    }

    fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.glosses.sentences.iter().filter(|it| matches!(it.0, Place::Input | Place::Story)).flat_map(|it| it.1)
    }

    /// The single values before it that may count something.
    fn sizes(&self, id: usize) -> impl Iterator<Item = usize> {
        (0..id).filter(|&size| {
            !self.value(size).is_list() && !self.value(size).counts_cases && !super::is_text(self.value(size))
        })
    }

    /// How many items or lines the value has.
    fn count(&self, id: usize) -> Option<&Expr> {
        if let Some(Length::Of(length)) = &self.value(id).length {
            return Some(length);
        }
        let steps = self.reader.readings.iter().flat_map(|reading| &reading.steps);
        let before =
            steps.take_while(|step| !matches!(step, Step::Cells(cells) if values_in_cells(cells).contains(&id)));
        let count = before.filter_map(|step| if let Step::Lines(count) = step { Some(count) } else { None }).last();
        count?.as_ref().filter(|_| self.value(id).is_repeated)
    }

    fn range(&self, id: usize, size: &Expr) -> Option<Expr> {
        // As many numbers as things are likely all different, one fewer are likely parents, and a line that describes a thing is not its number.
        let is_own = self.count(id).is_some_and(|count| {
            terms::are_equal(count, size)
                || (self.value(id).length.is_some() && terms::are_equal(&terms::plus(count, 1), size))
        });
        (!is_own).then(|| within(&self.value(id).name, self.first.into(), terms::plus(size, self.first - 1)))
    }

    fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
        all.next().filter(|_| all.next().is_none())
    }

    fn by_noun(&self, id: usize) -> Option<Expr> {
        let has_coordinates = self.glosses.has(&GEOMETRY);
        let is_picked = |size: &usize| {
            counted_nouns(&self.glosses.values[*size])
                .iter()
                .any(|noun| picks(&self.glosses.values[id], noun, has_coordinates))
        };
        let is = |noun| picks(&self.glosses.values[id], noun, has_coordinates);
        let size = match Self::only(self.sizes(id).filter(is_picked)) {
            Some(size) => self.value(size).name.clone(),
            None if is("点") && self.glosses.has(&GRAPHS) => self.vertices(id)?.clone(),
            None if is("行") != is("列") => self.board(id)?[usize::from(is("列"))].clone(),
            None => return None,
        };
        self.range(id, &size)
    }

    /// The x of `a_x`.
    fn by_index(&self, id: usize) -> Option<Expr> {
        let name = &self.value(id).name;
        let is_indexed = |list: &usize| {
            let item = Expr::item(self.value(*list).base(), name.clone());
            self.value(*list).length.is_some() && self.tokens().any(|token| token.term() == Some(&item))
        };
        let is_unique = self.reader.values.iter().filter(|it| it.name == *name).count() == 1 || self.reader.has_kinds;
        let is_index = is_unique
            && self.value(id).is_repeated
            && (self.reader.has_kinds || !matches!(name.name(), Some("i" | "j" | "k")));
        self.range(id, self.count(Self::only((0..id).filter(is_indexed)).filter(|_| is_index)?)?)
    }

    /// The x of "the x-th item", in a query.
    fn by_place(&self, id: usize) -> Option<Expr> {
        let is_place = |it: &Mention| {
            (it.before.ends_with('第') && PLACES.iter().any(|place| it.after.starts_with(place)))
                || (["位置", "下标"].iter().any(|place| it.before.trim_end_matches('为').ends_with(place))
                    && it.company == 1)
        };
        let is_growing =
            self.glosses.has(&["插入", "删除", "删去", "加入", "末尾", "二进制", "棵"]) || self.glosses.has(&GEOMETRY);
        let is_item = self.value(id).is_repeated && self.glosses.values[id].mentions.iter().any(is_place);
        self.range(id, &self.sequence(id).filter(|_| is_item && !is_growing)?)
    }

    fn vertices(&self, id: usize) -> Option<&Expr> {
        let counts_vertices =
            |size: &usize| counted_nouns(&self.glosses.values[*size]).iter().any(|it| ["点", "城市"].contains(it));
        let called_n = || self.sizes(id).find(|&size| self.value(size).base().eq_ignore_ascii_case("n"));
        Some(&self.value(Self::only(self.sizes(id).filter(counts_vertices)).or_else(called_n)?).name)
    }

    /// It and the next value, if they are two numbers side by side.
    fn pair(&self, id: usize) -> Option<[&Value; 2]> {
        let pair = [self.value(id), self.reader.values.get(id + 1)?];
        (pair[0].sentence == pair[1].sentence && pair.iter().all(|it| it.length.is_none())).then_some(pair)
    }

    /// The ends of an edge or of a path.
    fn by_link(&self, id: usize) -> Option<Expr> {
        let (pair, gloss) = (self.pair(id)?, &self.glosses.values[id]);
        let says = |words: &[&str]| words.iter().any(|word| gloss.shared.contains(word));
        let names = pair.map(|it| it.base().to_lowercase());
        let is_edge =
            gloss.group[0] == id && pair[0].is_repeated && says(&LINKS) && (says(&ENDS) || gloss.group.len() == 2);
        let is_between = |it: &Mention| {
            it.company == 2 && ROUTES.iter().any(|route| it.after.trim_start_matches('的').starts_with(route))
        };
        let is_route = names == ["s", "t"]
            || [id, id + 1].iter().all(|&end| self.glosses.values[end].mentions.iter().any(is_between));
        let is_named = (names == ["u", "v"] && says(&["之间", "关系"]))
            || ((names == ["u", "v"] || is_route) && self.glosses.has(&GRAPHS));
        ([id, id + 1].iter().all(|it| self.unbounded.contains(it))
            && !says(&GEOMETRY)
            && !says(&["根"])
            && (is_edge || is_named))
            .then_some(())?;
        let last = terms::plus(self.vertices(id)?, self.first - 1);
        let [from, to] = pair.map(|end| within(&end.name, self.first.into(), last.clone()));
        Some(from.binary(Operator::And, to))
    }

    fn by_root(&self, id: usize) -> Option<Expr> {
        let gloss = &self.glosses.values[id];
        let is_root = gloss.mentions.iter().any(|it| it.after.starts_with("为根") && it.company == 1)
            || gloss
                .own
                .iter()
                .any(|own| ["根", "根点", "根编号", "根点编号"].iter().any(|it| own.replace('的', "").ends_with(it)));
        self.range(id, self.vertices(id).filter(|_| is_root && self.value(id).length.is_none())?)
    }

    /// The length of the sequence that intervals are taken from.
    fn sequence(&self, id: usize) -> Option<Expr> {
        let length = |list: usize| match self.value(list) {
            value if value.sort == Sort::Text && !value.is_list() => {
                Some(Expr::call(Function::Len, [value.name.clone()]))
            }
            value if value.sentence != self.value(id).sentence && value.is_list() => self.count(list).cloned(),
            _ => None,
        };
        // The n - 1 lines of a tree's edges are no sequence.
        let is_sequence =
            |it: &Expr| Some(it) != self.count(id) && (terms::offset(it).1 != -1 || !self.glosses.has(&["棵"]));
        let mut lengths: Vec<Expr> = (0..id).filter_map(length).filter(is_sequence).collect();
        lengths.dedup();
        let is_told = |size: &usize| {
            self.glosses.values[*size]
                .mentions
                .iter()
                .any(|it| it.before.trim_end_matches(['为', '度']).ends_with('长'))
        };
        let told = || Self::only(self.sizes(id).filter(is_told)).map(|size| self.value(size).name.clone());
        let vertices = || self.vertices(id).filter(|_| self.glosses.has(&["棵"])).cloned();
        let is_of_sequence = |size: &usize| {
            let after =
                |it: &Mention| has_any(&it.after.chars().take(8).collect::<String>(), &["序列", "数列", "数组"]);
            is_told(size) && self.glosses.values[*size].mentions.iter().any(after)
        };
        let named = Self::only(self.sizes(id).filter(is_of_sequence)).map(|size| self.value(size).name.clone());
        // Without any list, the things in a row are those that the first number counts.
        let is_counter = |size: &usize| {
            self.value(*size).base().eq_ignore_ascii_case("n") && !counted_nouns(&self.glosses.values[*size]).is_empty()
        };
        let first = self
            .sizes(id)
            .next()
            .filter(|it| lengths.is_empty() && is_counter(it))
            .map(|it| self.value(it).name.clone());
        named
            .or(Self::only(lengths.into_iter()))
            .or_else(told)
            .or_else(vertices)
            .or(first.filter(|it| Some(it) != self.count(id)))
    }

    fn by_interval(&self, id: usize) -> Option<Expr> {
        let [left, right] = self.pair(id)?;
        let is_pair =
            |term: &Expr| matches!(&*term.term, Term::Pair(lo, hi) if left.is_called(lo) && right.is_called(hi));
        let is_written = {
            let all = self.glosses.sentences.iter().filter(|it| it.0 != Place::Notes).flat_map(|it| it.1);
            all.filter_map(Token::term).any(|term| term.parts().into_iter().any(is_pair))
        };
        let is_named = [left, right].map(|it| it.base().to_lowercase()) == ["l", "r"];
        let is_asked = is_named && ["询问", "查询"].iter().any(|it| self.glosses.values[id].shared.contains(it));
        let is_interval = (is_named && is_written) || ((is_named || is_written) && self.glosses.has(&["区间"]));
        if !self.unbounded.contains(&id) && !self.unbounded.contains(&(id + 1)) {
            // Those that write `[l, r]` and bound both ends alike mean no interval to be backwards, unless they warn of it.
            let is_ordered = is_named && is_written && !self.glosses.has(&["不保证", "交换", "可能"]);
            let last = self.sequence(id).filter(|_| is_ordered && left.is_repeated && !self.glosses.has(&["值域"]));
            if let Some(last) = last.filter(|last| self.shares_limit(id + 1, last)) {
                let last = terms::plus(&last, self.first - 1);
                let start = left.name.clone().compare(Comparison::AtMost, last.clone());
                return Some(start.binary(Operator::And, within(&right.name, left.name.clone(), last)));
            }
            // Of any other two ends of a range, the order is listed if the samples have it.
            let gloss = &self.glosses.values[id];
            let are_ends = left.is_repeated
                && ((is_written && self.is_free(right))
                    || (gloss.group == [id, id + 1] && has_any(&gloss.shared, &["范围", "区间"])))
                && !is_named;
            return (is_ordered || are_ends).then(|| left.name.clone().compare(Comparison::AtMost, right.name.clone()));
        }
        ((is_interval || is_asked)
            && left.is_repeated
            && self.unbounded.contains(&(id + 1))
            && !self.glosses.has(&GEOMETRY))
        .then_some(())?;
        let last = terms::plus(&self.sequence(id)?, self.first - 1);
        Some(
            within(&left.name, self.first.into(), last.clone())
                .binary(Operator::And, within(&right.name, left.name.clone(), last)),
        )
    }

    /// Whether some formula has both a value of its line and one that the size is made of.
    fn is_tied(&self, id: usize, size: &Expr) -> bool {
        let sizes = terms::bases(size);
        let is_beside = |name: &Expr| self.reader.value(name).is_some_and(|it| it.sentence == self.value(id).sentence);
        let ties = |names: Vec<Expr>| {
            names.iter().any(is_beside)
                && names.iter().filter_map(terms::base).any(|it| sizes.iter().any(|size| size.eq_ignore_ascii_case(it)))
        };
        self.reader.claims().any(|it| matches!(&it.0, Claim::Holds(it) if ties(terms::references(it))))
    }

    /// Whether one number bounds both the value and the size, as in `n, l, r <= 1000`, and nothing ties them.
    fn shares_limit(&self, id: usize, size: &Expr) -> bool {
        let limit = |is_own: &dyn Fn(&Expr) -> bool| self.reader.stated_limits().find(|it| is_own(it.1)).map(|it| it.2);
        let own = limit(&|name| means(name, self.value(id)));
        own.is_some() && own == limit(&|name| name == size) && !self.is_tied(id, size)
    }

    /// "Guest x", where the guests are numbered from 1 to 2n and only a number bounds x.
    fn by_numbering(&self, id: usize) -> Option<Expr> {
        let value = Some(self.value(id)).filter(|it| it.is_repeated && it.length.is_none())?;
        let own = self.glosses.sentences.get(value.sentence?)?.1;
        let named = own.windows(3).filter(|it| it[2].term().is_some_and(|name| value.is_called(name)));
        let nouns: Vec<String> = named.map(|it| words(&it[..2])).collect();
        let numbering = re!("^(..)(从□[编标]号[到至]|的?[编标]号[从为]□[到至])□");
        let last = |tokens: &[Token]| {
            let text = words(&tokens[..tokens.len().min(10)]);
            numbering.captures(&text).filter(|it| nouns.iter().any(|noun| *noun == it[1]))?;
            let mut ends = tokens.iter().filter_map(Token::term);
            let (first, last) = (ends.next()?, ends.next()?);
            let is_size = |name: &Expr| self.sizes(id).any(|size| self.value(size).name == *name);
            (last.constant().is_none() && terms::references(last).iter().all(is_size) && !self.is_tied(id, last))
                .then(|| within(&value.name, first.clone(), last.clone()))
        };
        let mut story = self.glosses.sentences.iter().filter(|it| it.0 == Place::Story);
        story.find_map(|(_, tokens)| {
            let starts = (2..tokens.len()).filter(|&at| ["从", "的", "编", "标"].contains(&tokens[at].word.as_str()));
            starts.map(|at| &tokens[at - 2..]).find_map(last)
        })
    }

    /// The sides of the story's `n * m` board.
    fn board(&self, id: usize) -> Option<[Expr; 2]> {
        let is_size = |name: &Expr| self.sizes(id).any(|size| self.value(size).name == *name);
        let sides = |token: &Token| match &*token.term()?.term {
            Term::Binary(Operator::Mul, rows, columns) if is_size(rows) && is_size(columns) => {
                Some([rows.clone(), columns.clone()])
            }
            _ => None,
        };
        self.tokens().find_map(sides).filter(|_| self.glosses.has(&BOARDS))
    }

    /// Whether no formula ties the value to another.
    fn is_free(&self, value: &Value) -> bool {
        let ties = |(claim, _): &(Claim, _)| {
            let names = if let Claim::Holds(condition) = claim { terms::references(condition) } else { Vec::new() };
            names.len() > 1 && names.iter().any(|name| means(name, value))
        };
        !self.reader.claims().any(ties)
    }

    /// The row and the column of a cell of the story's board.
    fn by_cell(&self, id: usize) -> Option<Expr> {
        let [row, column] = self.pair(id).filter(|pair| pair.iter().all(|it| self.is_free(it)))?;
        let is_named = row.base().eq_ignore_ascii_case("x")
            && column.base().eq_ignore_ascii_case("y")
            && row.suffix() == column.suffix();
        let gloss = &self.glosses.values[id];
        let is_cell = gloss.mentions.iter().any(|it| it.is_in_tuple)
            || ["坐标", "位置"].iter().any(|it| gloss.shared.contains(it));
        // Beside stated bounds the range is only listed, so it need not be the whole truth.
        let has_rules = self.glosses.has(&["横", "坐标系"])
            || (self.unbounded.contains(&id) && self.glosses.has(&["障碍", "墙", "角"]));
        (is_cell && (is_named || gloss.group == [id, id + 1]) && !has_rules).then_some(())?;
        let [rows, columns] = self.board(id)?.map(|size| terms::plus(&size, self.first - 1));
        Some(
            within(&row.name, self.first.into(), rows)
                .binary(Operator::And, within(&column.name, self.first.into(), columns)),
        )
    }

    /// The `x_1` of a rectangle's left corner, which is not beyond its `x_2`.
    fn by_corner(&self, id: usize) -> Option<Expr> {
        let left = self.value(id);
        let is_right = |it: &&Value| it.base() == left.base() && it.sentence == left.sentence && it.length.is_none();
        let named =
            self.reader.values[id + 1..].iter().find(is_right).filter(|_| left.base().eq_ignore_ascii_case("x"));
        // Whatever their names, four numbers that are explained as corners start with the left one.
        let gloss = &self.glosses.values[id];
        let are_corners = gloss.group.len() >= 4 && gloss.group[0] == id && gloss.shared.matches('角').count() == 2;
        let right = named.or_else(|| self.reader.values.get(id + 2).filter(|_| are_corners))?;
        let has_corners = self.glosses.has(&["左上角", "左下角"]) && self.glosses.has(&["右上角", "右下角"]);
        (has_corners && self.is_free(left)).then(|| left.name.clone().compare(Comparison::AtMost, right.name.clone()))
    }
}

/// Whether anything is numbered from 0.
fn counts_from_zero(sentences: &[(Place, &[Token])]) -> bool {
    let is_zero = |term: &Expr| term.constant() == Some(0);
    let is_from_zero = |pair: &[Token]| {
        let is_run =
            pair[0].term().and_then(terms::ends).is_some_and(|(lo, hi)| is_zero(lo) && hi.constant().is_none());
        is_run || (pair[0].term().is_some_and(is_zero) && ["开", "到", "至", "号"].contains(&pair[1].word.as_str()))
    };
    sentences
        .iter()
        .filter(|it| matches!(it.0, Place::Input | Place::Story))
        .any(|it| it.1.windows(2).any(is_from_zero))
}

impl Reader {
    pub(super) fn add_positions(&mut self, glosses: &Glosses) {
        if glosses.has(&ENCODINGS)
            || glosses.has(&TIES)
            || glosses.text.chars().all(|it| it.is_ascii() || !it.is_alphabetic())
        {
            return;
        }
        let first = (!counts_from_zero(glosses.sentences)).into();
        let positions = Positions { reader: self, glosses, unbounded: self.unbounded(), first };
        let (mut ranges, mut second_of_pair) = (Vec::new(), None);
        for id in (0..self.values.len()).filter(|&id| matches!(self.values[id].sort, Sort::Integer | Sort::Unknown)) {
            if second_of_pair == Some(id) {
                continue;
            }
            let paired = positions.by_interval(id).or_else(|| positions.by_link(id)).or_else(|| positions.by_cell(id));
            second_of_pair = paired.is_some().then_some(id + 1);
            let single = [
                Positions::by_cases,
                Positions::by_kinds,
                Positions::by_noun,
                Positions::by_index,
                Positions::by_root,
                Positions::by_place,
            ];
            let alone =
                || single.iter().filter(|_| positions.unbounded.contains(&id)).find_map(|way| way(&positions, id));
            ranges.extend(positions.by_corner(id).map(|order| (id, order)));
            let numbered = || positions.by_numbering(id).filter(|_| !positions.unbounded.contains(&id));
            ranges.extend(paired.or_else(alone).or_else(numbered).map(|range| (id, range)));
        }
        ranges.into_iter().for_each(|(id, range)| self.suggest(id, Claim::Holds(range)));
    }
}
