//! Writes a format's validator in C++, on the helpers in `validator.cpp`.

use crate::decimal::Places;
use crate::expr::{Condition, Expr, Op, Relation};
use crate::formula::Anchor;
use crate::model::{Id, Kind, Model, Origin, Repeat, Symbols, Values};
use crate::sequence::{Arrangement, Order};
use crate::structure::{Cpp, Life};

pub fn validator(model: &Model) -> String {
    let named = model.structures.iter().enumerate();
    let structures: Vec<Cpp> = named.map(|(k, it)| it.structure.cpp(model, &it.members, &format!("s{k}"))).collect();
    let mut code = Code { model, structures: &structures, text: include_str!("validator.cpp").into(), depth: 0 };
    for helpers in structures.iter().flat_map(|it| &it.helpers) {
        if !code.text.contains(helpers) {
            code.text += &format!("{helpers}\n");
        }
    }
    code.line("void read_input() {");
    for index in 0..model.sums.len() {
        code.line(format!("Int sum{index} = 0;"));
    }
    structures.iter().enumerate().for_each(|(index, it)| code.line(format!("{} s{index}{{}};", it.state.0)));
    (0..model.nodes.len())
        .filter(|&id| model.nodes[id].has_table())
        .for_each(|id| code.line(format!("Table table{id};")));
    (0..model.nodes.len())
        .filter(|&id| matches!(model.nodes[id].origin(), Some(Origin::Fold(..))))
        .for_each(|id| code.line(format!("Int fold{id} = 0;")));
    code.block(0, model.nodes.len());
    code.line("}");
    code.text
}

/// A string literal. Octal escapes keep users' text from being anything but text.
pub fn literal(text: impl AsRef<[u8]>) -> String {
    let escaped = text.as_ref().iter().map(|&byte| match byte {
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

pub fn expression(expr: &Expr) -> String {
    let (op, (a, b)) = match expr {
        Expr::Const(value) if value.unsigned_abs() < 1 << 63 => return value.to_string(),
        Expr::Const(value) => {
            let (high, low) = ((value >> 64) as i64, *value as u64);
            return format!("(Int(int64_t({}ULL)) * (Int(1) << 64) + {low}ULL)", high as u64);
        }
        Expr::Var(id) => return format!("v{id}"),
        Expr::Position(axis) => return ["i", "j"][*axis].into(),
        Expr::Item(id, indices) => {
            return format!("table{id}.item({})", indices.iter().map(expression).collect::<Vec<_>>().join(", "));
        }
        Expr::Fold(op, each) => return fold(*op, each),
        Expr::Binary(op, pair) => (op, &**pair),
    };
    operation(*op, &expression(a), &expression(b))
}

fn fold(op: Op, each: &Expr) -> String {
    let first = if op == Op::Gcd { "gap(value, 0)" } else { "value" };
    let step = format!("all = seen++ ? {} : {first}", operation(op, "all", "value"));
    let visit = Anchor::all(each).pop().map(|anchor| anchor.cpp(each, &step)).unwrap_or_default();
    format!("[&] {{ Int all = 0, seen = 0; bool outer = missing; {visit} missing = outer; return all; }}()")
}

fn operation(op: Op, a: &str, b: &str) -> String {
    let function = match op {
        Op::Compare(relation) => return format!("Int(Int({a}) {} Int({b}))", relation.sign()),
        Op::Prime => return format!("prime({a})"),
        Op::Square => return format!("square({a})"),
        Op::Gcd => "common_divisor",
        Op::Add => "add",
        Op::Sub => "sub",
        Op::Mul => "mul",
        Op::Div => "quotient",
        Op::Rem => "modulo",
        Op::Pow => "power",
        Op::Min | Op::And => "least",
        Op::Max | Op::Or => "greatest",
        Op::AbsDiff => "gap",
    };
    format!("{function}({a}, {b})")
}

fn one_of(symbols: &Symbols, name: &str) -> String {
    let words: Vec<String> = symbols.words().iter().map(literal).collect();
    format!("one_of({{{}}}, {name})", words.join(", "))
}

fn within(value: &str, values: &Values, name: &str) -> String {
    format!("within({value}, {}, {}, {name})", expression(&values.lo), expression(&values.hi))
}

fn value(values: &Values, name: &str) -> String {
    match (&values.symbols, values.places) {
        (Some(symbols), _) => one_of(symbols, name),
        (_, Some(Places { least, most })) => within(&format!("decimal({least}, {most}, {name})"), values, name),
        _ => within(&format!("number({name})"), values, name),
    }
}

struct Code<'a> {
    model: &'a Model,
    structures: &'a [Cpp],
    text: String,
    depth: usize,
}

impl Code<'_> {
    fn line(&mut self, line: impl AsRef<str>) {
        let line = line.as_ref();
        if line.is_empty() {
            return;
        }
        self.depth -= usize::from(line == "}");
        self.text += &format!("{}{line}\n", "    ".repeat(self.depth));
        self.depth += usize::from(line.ends_with('{'));
    }

    fn block(&mut self, from: Id, end: Id) {
        let model = self.model;
        for id in model.siblings(from, end) {
            let (node, name) = (&model.nodes[id], literal(&model.nodes[id].name));
            match &node.kind {
                Kind::Scalar(field) | Kind::Vertex(field) => {
                    self.open(id);
                    let spelt =
                        model.speller(id).map(|it| within(&format!("s{it}.read({name})"), &field.values, &name));
                    self.scalar(id, &spelt.unwrap_or_else(|| value(&field.values, &name)))
                }
                Kind::Length(field) => {
                    let length = match model.nodes[id + 1].values() {
                        Some(values) if values.is_letters() => format!("next_length({})", values.has_space()),
                        Some(_) => format!("greatest(words_left() - {}, 0)", model.values_after(id + 1)),
                        // A repeat finds it.
                        None => {
                            self.line(format!("Int v{id} = 0;"));
                            continue;
                        }
                    };
                    self.open(id);
                    self.scalar(id, &within(&length, &field.values, &name))
                }
                Kind::Derived(field, derivation) => self.derived(id, &derivation.origin, &field.values),
                Kind::List { count, field } => self.list(id, count, &field.values, &name),
                Kind::Repeat(repeat) => self.repeat(id, repeat),
                Kind::Choice(tags) => {
                    self.line(format!("Int v{id} = {};", one_of(tags, "\"the line's kind\"")));
                    for (index, branch) in model.children(id).enumerate() {
                        self.line(format!("if (v{id} == {index}) {{"));
                        self.block(branch + 1, model.nodes[branch].end);
                        self.line("}");
                    }
                }
                Kind::EndLine => self.line("end_line();"),
                Kind::Branch => unreachable!("a choice enters its branches itself"),
            }
        }
    }

    fn derived(&mut self, id: Id, origin: &Origin, values: &Values) {
        let otherwise = expression(&values.lo);
        let value = match (origin, self.model.nodes[id].structures()) {
            (Origin::Fold(..), _) => format!("fold{id}"),
            (Origin::Formula(expr), _) => format!("found_or([&] {{ return {}; }}, {otherwise})", expression(expr)),
            (Origin::Member(parts), own) => {
                let parts: Vec<_> = parts.iter().map(|part| format!("v{part}")).collect();
                format!("s{}.has({{{}}})", own[0], parts.join(", "))
            }
            (Origin::Structure, own) => {
                self.model.structures[own[0]].structure.cpp_observation(id, &format!("s{}", own[0]), otherwise)
            }
        };
        self.scalar(id, &format!("within({value}, INT64_MIN, INT64_MAX, {})", literal(&self.model.nodes[id].name)));
    }

    fn repeat(&mut self, id: Id, repeat: &Repeat) {
        if repeat.ending.is_none() {
            self.conditions(id);
        }
        self.open(id);
        let model = self.model;
        let is_column =
            |&inner: &Id| [model.nodes[inner].across(), model.nodes[inner].tabled_after()].contains(&Some(id));
        let columns = || model.children(id).filter(is_column);
        columns().for_each(|inner| self.line(format!("std::vector<Int> all{inner};")));
        if !repeat.key.is_empty() {
            self.line(format!("std::set<std::vector<Int>> lines{id};"));
        }
        let unstated = repeat.ending.as_ref().map(|ending| (id - 1, literal(ending), model.nodes[id - 1].values()));
        if let Some((length, ending, Some(values))) = &unstated {
            let most = expression(&values.hi);
            self.line(format!("for (Int v{id} = 1; v{id} <= {most} && !is_at({ending}); v{length} = v{id}++) {{"));
        } else {
            self.line(format!("for (Int v{id} = 1; v{id} <= {}; v{id}++) {{", expression(&repeat.count)));
        }
        for (index, _) in model.sums.iter().enumerate().filter(|(_, sum)| sum.within == Some(id)) {
            self.line(format!("sum{index} = 0;"));
        }
        if !repeat.key.is_empty() {
            let line_end = model.end_of_values(id);
            self.block(id + 1, line_end);
            let key = repeat.key.iter().map(|inner| format!("{{v{inner}}}"));
            self.line(format!("new_line(lines{id}, {{{}}});", key.collect::<Vec<_>>().join(", ")));
            self.block(line_end, model.nodes[id].end);
        } else {
            self.block(id + 1, model.nodes[id].end);
        }
        columns().for_each(|inner| self.line(format!("append(all{inner}, {{v{inner}}});")));
        self.line("}");
        if let Some((length, _, Some(values))) = unstated {
            self.line(format!("{};", within(&format!("v{length}"), values, &literal(&model.nodes[length].name))));
            self.conditions(length);
            self.conditions(id);
        }
        for inner in columns() {
            self.table(inner, &format!("all{inner}"), id);
            if model.nodes[inner].across().is_some() {
                self.arrangement(inner, &format!("all{inner}"));
            }
        }
        self.close(id);
    }

    fn start_structures(&mut self, life_begins: impl Fn(Life) -> bool) {
        for (index, (placed, cpp)) in self.model.structures.iter().zip(self.structures).enumerate() {
            if life_begins(placed.life) {
                self.line(format!("s{index} = {}{};", cpp.state.0, cpp.state.1));
            }
        }
    }

    fn open(&mut self, id: Id) {
        self.start_structures(|life| matches!(life, Life::Spans(first, _) if first == id));
    }

    fn close(&mut self, id: Id) {
        for (derived, node) in self.model.nodes.iter().enumerate() {
            if let Some(Origin::Fold(fold, _)) =
                node.origin().filter(|it| matches!(it, Origin::Fold(_, after) if *after == id))
            {
                self.line(format!("fold{derived} = {};", expression(fold)));
            }
        }
        for (placed, cpp) in self.model.structures.iter().zip(self.structures) {
            if matches!(placed.life, Life::Spans(_, last) if last == id) {
                self.line(&cpp.finish);
            }
        }
        self.start_structures(|life| life == Life::After(id));
    }

    fn push_to_structures(&mut self, id: Id) {
        for (placed, cpp) in self.model.structures.iter().zip(self.structures) {
            placed
                .members
                .iter()
                .zip(&cpp.pushes)
                .filter(|(member, _)| **member == id)
                .for_each(|(_, it)| self.line(it));
        }
    }

    fn conditions(&mut self, id: Id) {
        // A compiler warns of `n <= n`.
        let is_idle = |it: &Condition| it.left == it.right && it.relation == Relation::AtMost;
        for condition in self.model.nodes[id].conditions.iter().filter(|it| !is_idle(it)) {
            let (left, right) = (expression(&condition.left), expression(&condition.right));
            let (sign, cause) = (condition.relation.sign(), literal(&condition.cause));
            self.line(format!("require({left} {sign} {right}, {cause});"));
        }
    }

    fn scalar(&mut self, id: Id, value: &str) {
        self.line(format!("[[maybe_unused]] Int v{id} = {value};"));
        self.conditions(id);
        self.sums(id);
        self.push_to_structures(id);
    }

    /// Makes the table of the node `id`, if that is due after the list or the repeat `holder`.
    fn table(&mut self, id: Id, items: &str, holder: Id) {
        let node = &self.model.nodes[id];
        let kept_after = node.keeps_items().then(|| node.across().unwrap_or(id));
        if ![kept_after, node.tabled_after()].contains(&Some(holder)) {
            return;
        }
        let codes = node.values().and_then(Values::codes).unwrap_or_default();
        let codes: Vec<_> = codes.into_iter().map(|code| expression(&Expr::Const(code.into()))).collect();
        let width = node.count().filter(|_| holder != id).map_or("1".to_owned(), expression);
        self.line(format!("table{id} = Table({items}, {width}, {{{}}});", codes.join(", ")));
    }

    fn sums(&mut self, id: Id) {
        let model = self.model;
        for (index, sum) in model.sums.iter().enumerate().filter(|(_, sum)| sum.node == id) {
            let cause = literal(format!("the sum of {} is over its bound", sum.name));
            self.line(match model.nodes[id].kind {
                Kind::List { .. } => format!("for (Int item : v{id}) sum{index} += item;"),
                _ => format!("sum{index} = add(sum{index}, {});", expression(&sum.term)),
            });
            self.line(format!("require(sum{index} <= {}, {cause});", expression(&sum.limit)));
        }
    }

    fn list(&mut self, id: Id, count: &Expr, values: &Values, name: &str) {
        self.conditions(id);
        self.open(id);
        let count = expression(count);
        if let Some(Symbols::Letters(letters)) = &values.symbols {
            self.line(format!("std::vector<Int> v{id} = letters({}, {count}, {name});", literal(letters)));
        } else {
            self.line(format!("std::vector<Int> v{id}(std::size_t({count}), 0);"));
            self.line(format!("for (Int& item : v{id}) item = {};", value(values, name)));
        }
        self.table(id, &format!("v{id}"), id);
        if self.model.nodes[id].across().is_none() {
            self.arrangement(id, &format!("v{id}"));
        }
        self.sums(id);
        self.push_to_structures(id);
        self.close(id);
    }

    fn arrangement(&mut self, id: Id, items: &str) {
        let node = &self.model.nodes[id];
        let (Arrangement { order, distinct, once }, name) = (node.arrangement(), literal(&node.name));
        let Some(values) = node.field().map(|field| &field.values) else { return };
        match order {
            Order::Any => {}
            Order::Ascending => self.line(format!("sorted({items}.begin(), {items}.end(), {name});")),
            Order::Descending => self.line(format!("sorted({items}.rbegin(), {items}.rend(), {name});")),
            Order::Parents => self.line(format!("parents({items}, {}, {name});", expression(&values.lo))),
            Order::Balanced => self.line(format!("balanced({items}, {name});")),
            Order::Numeral { positive } => self.line(format!("numeral({items}, {positive}, {name});")),
        }
        node.rules().iter().for_each(|stated| self.line(stated.rule.cpp(&literal(&stated.cause))));
        if distinct {
            self.line(format!("distinct({items}, {name});"));
        }
        if once > 0 {
            self.line(format!("once({items}, {}, {once}, {name});", expression(&values.hi)));
        }
    }
}
