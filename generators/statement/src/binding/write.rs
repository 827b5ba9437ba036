//! Builds the syntax tree from a layout and some of its facts.

use duipai_generators::syntax::{
    Action, Comparison, Count, Domain, Expr, Field, Function, Head, Inline, Item, LineKind, Repeat, Statement,
    Structure, Term, Tree,
};

use super::conditions::Anchor;
use super::domains::{Describer, Description};
use super::facts::Fact;
use super::graphs::{self, Edges};
use super::meanings::Literals;
use super::ranges::Ranges;
use super::slots::{Key, ROW, Slot, Slots, key, slot_of};
use super::{collections, parents, polygons};
use crate::claim::Shape;
use crate::layout::{Block, Cell, Part, values_in, values_in_cells};
use crate::terms;

pub struct Written {
    pub tree: Tree,
    /// The slots whose bounds, lengths or letters are guesses.
    pub guessed: Vec<usize>,
    /// The shapes that the format has.
    pub shapes: Vec<Shape>,
    /// Some lines look like edges.
    pub has_edges: bool,
}

impl Written {
    /// The line of the printed format that declares a slot, or its graph.
    pub fn line_of(&self, slots: &Slots, slot: usize) -> Option<usize> {
        let text = format!("{:#}", self.tree);
        let heads = [":", "["].map(|mark| format!("{}{mark}", slots[slot].name));
        let declares = |line: &str| line.split(' ').any(|word| heads.iter().any(|head| word.starts_with(head)));
        let has_graph = |line: &str| ["tree(", "graph(", "dag(", "forest("].iter().any(|noun| line.contains(noun));
        text.lines().position(declares).or_else(|| text.lines().position(has_graph))
    }
}

struct Writer<'a> {
    slots: &'a Slots<'a>,
    facts: &'a [&'a Fact],
    descriptions: Vec<Description>,
    conditions: Vec<(Expr, Anchor)>,
    graphs: Vec<(Edges, Structure)>,
    rules: Vec<Structure>,
    polygon: Option<(Key, Structure)>,
    /// The list of parents that only a rule makes a tree or a forest, and the words of that rule.
    rooted: Option<(usize, &'static str)>,
}

fn conditions<'a>(facts: &'a [&'a Fact]) -> impl Iterator<Item = (&'a Expr, Anchor)> {
    facts.iter().filter_map(|fact| {
        if let Fact::Condition(condition, anchor) = fact { Some((condition, *anchor)) } else { None }
    })
}

/// `None` if the notation cannot say these facts together. The `nearby` ones only improve guesses.
pub fn write(slots: &Slots, facts: &[&Fact], nearby: &[&Fact], literals: &Literals) -> Option<Written> {
    let (ranges, nearby) = (Ranges::new(slots, conditions(facts)), Ranges::new(slots, conditions(nearby)));
    let describe = |at: usize| {
        let is_own = |fact: &&Fact| match fact {
            Fact::Has(slot, _) | Fact::Distinct(slot) | Fact::DistinctCells(slot) | Fact::Once(slot, _) => *slot == at,
            _ => false,
        };
        let facts = facts.iter().copied().filter(is_own).collect();
        Describer { slots, ranges: &ranges, nearby: &nearby, literals, at, facts, is_guessed: false }.describe()
    };
    let descriptions = (0..slots.all.len()).map(describe).collect::<Option<_>>()?;
    let rules = facts.iter().filter_map(|fact| match fact {
        Fact::Rule(noun, arguments) => Some(Structure::new(noun, arguments.iter().map(|it| slots.spelled(it)))),
        _ => None,
    });
    let mut writer = Writer {
        slots,
        facts,
        descriptions,
        conditions: ranges.conditions.clone(),
        graphs: Vec::new(),
        rules: rules.collect(),
        polygon: None,
        rooted: None,
    };
    let blocks = graphs::edge_blocks(slots, &ranges);
    let has_edges = !blocks.is_empty();
    let shapes = writer.find_structures(blocks, &ranges)?;
    let statements = writer.statements(&slots.fitted.layout.parts, 0)?;
    let guessed = (0..slots.all.len()).filter(|&slot| writer.descriptions[slot].is_guessed).collect();
    (writer.conditions.is_empty() && writer.rules.is_empty()).then_some(Written {
        tree: Tree { statements },
        guessed,
        shapes,
        has_edges,
    })
}

/// The collection that counts the lines of one kind.
fn asked(tags: &[String]) -> String {
    format!("asked{}", tags.concat().replace(|letter: char| !letter.is_ascii_alphanumeric(), ""))
}

impl Writer<'_> {
    /// Returns the shapes that they have.
    fn find_structures(&mut self, mut blocks: Vec<Edges>, ranges: &Ranges) -> Option<Vec<Shape>> {
        let mut shapes: Vec<Shape> =
            self.facts.iter().filter_map(|it| if let Fact::Shape(shape) = it { Some(*shape) } else { None }).collect();
        let mut has_parents = self.slots.all.iter().enumerate().any(|(at, slot)| {
            let is_earlier = |hi: Expr| terms::bases(&hi) == [ROW];
            slot.is_single()
                && ranges.upper(super::ranges::Quantity { slot: at, is_length: false }).is_some_and(is_earlier)
        });
        self.conditions.retain(|(condition, _)| {
            let parents = parents::ordered(condition, self.slots, ranges);
            if let Some((slot, root)) = parents {
                (self.descriptions[slot].values.domain, self.descriptions[slot].is_guessed) =
                    (Domain::Parents { root }, false);
                has_parents = true;
            }
            parents.is_none()
        });
        // Later pairs of vertices are queries, unless they make another tree.
        let mut is_first = true;
        blocks.retain(|edges| std::mem::take(&mut is_first) || edges.may_be_tree());
        for edges in blocks {
            if let Some(structure) = graphs::structure(&edges, &shapes, self.facts, &self.conditions) {
                self.conditions.retain(|(condition, _)| !graphs::forbids_loops(condition, &edges));
                let is_plain = |end: &usize| {
                    self.facts.iter().all(|it| !matches!(it, Fact::Has(own, _) | Fact::Distinct(own) if own == end))
                };
                edges.ends.iter().all(is_plain).then_some(())?;
                edges.ends.iter().for_each(|&end| self.descriptions[end].is_guessed = false);
                self.graphs.push((edges, structure));
            }
        }
        let is_rooted_tree = shapes.contains(&Shape::Tree) && shapes.contains(&Shape::Rooted);
        if is_rooted_tree
            && self.graphs.is_empty()
            && !has_parents
            && let Some((slot, vertices)) = parents::unordered(self.slots, ranges)
        {
            (self.descriptions[slot].values.domain, self.descriptions[slot].is_guessed) =
                (Domain::Range(1.into(), vertices), false);
            (self.rooted, has_parents) = (Some((slot, "rooted")), true);
        }
        let is_forest = shapes.contains(&Shape::Forest) || shapes.contains(&Shape::Acyclic);
        if (is_rooted_tree || (is_forest && shapes.contains(&Shape::Rooted)))
            && self.graphs.is_empty()
            && !has_parents
            && let Some(slot) = parents::with_roots(self.slots, ranges)
        {
            (self.rooted, has_parents) = (Some((slot, if is_forest { "rooted" } else { "singly rooted" })), true);
        }
        let has_polygon = self.find_polygon(&shapes);
        shapes.retain(|&shape| match self.graphs.first() {
            _ if polygons::SHAPES.contains(&shape) => has_polygon,
            Some((_, structure)) => graphs::bears_out(structure, shape),
            None => has_parents,
        });
        Some(shapes)
    }

    /// Of a convex polygon, "no three points on a line" only rules out straight angles. Says whether it has a certain one.
    fn find_polygon(&mut self, shapes: &[Shape]) -> bool {
        let is_noncollinear = |rule: &Structure| rule.noun == "noncollinear";
        let implied = self.rules.iter().any(is_noncollinear).then_some(Shape::NoStraightAngles);
        let shapes = [shapes, implied.as_slice()].concat();
        self.polygon = polygons::structure(self.slots, &self.descriptions, &shapes);
        self.rules.retain(|rule| self.polygon.is_none() || !is_noncollinear(rule));
        self.polygon.is_some() && polygons::is_certain(self.slots, &shapes)
    }

    /// Takes the conditions that stand here.
    fn conditions_at(&mut self, is_here: impl Fn(Anchor) -> bool) -> Option<Vec<Item>> {
        let here: Vec<_> = self.conditions.extract_if(.., |(_, anchor)| is_here(*anchor)).collect();
        let item = |(condition, _): (Expr, Anchor)| {
            // In a condition on items, `i` is not the number of the repetition.
            let has_items = condition.parts().iter().any(|part| matches!(*part.term, Term::Item(..)));
            (!has_items || !terms::bases(&condition).contains(&ROW.into()))
                .then(|| self.slots.spelled(&condition).into())
        };
        here.into_iter().map(item).collect()
    }

    fn statements(&mut self, parts: &[Part], depth: usize) -> Option<Vec<Statement>> {
        let mut statements = Vec::new();
        for part in parts {
            match part {
                Part::Line(cells) => {
                    let own = values_in_cells(cells).into_iter().filter_map(|id| self.slots.of(id));
                    let fillings = own.filter_map(|slot| collections::filling(self.slots, self.facts, slot));
                    statements.extend(fillings.map(|filling| Statement::Line(vec![filling])));
                    statements.push(Statement::Line(self.items(cells, depth)?));
                    statements.extend(self.rooted_rule(|it| it.is_array() && cells.contains(&Cell::Value(it.id))));
                }
                Part::Kinds(kinds) => {
                    let kind = |(tag, cells): &(String, Vec<Cell>)| {
                        let mut items = self.items(cells, depth + 1)?;
                        items.extend(self.facts.iter().filter_map(|fact| match fact {
                            Fact::Asked(tags) if tags.contains(tag) => {
                                Some(collections::change(Action::Add("i".into()), &asked(tags)))
                            }
                            _ => None,
                        }));
                        Some(LineKind { tag: tag.as_str().into(), items, below: Vec::new() })
                    };
                    statements.push(Statement::Kinds(kinds.iter().map(kind).collect::<Option<_>>()?));
                }
                Part::Repeat(block) => {
                    let key = key(&values_in(&block.body), depth);
                    statements.push(self.repeat(block, key)?);
                    statements.extend(self.rooted_rule(|it| it.rows().is_some_and(|rows| rows.key == key)));
                    let after = self.conditions_at(|anchor| anchor == Anchor::After(key))?;
                    let asked = self.facts.iter().filter_map(|fact| match (fact, &block.body[..]) {
                        (Fact::Asked(tags), [Part::Kinds(_)]) => {
                            Some(Expr::call(Function::Len, [asked(tags).as_str()]))
                        }
                        _ => None,
                    });
                    let asked = asked.map(|count| Item::Condition(count.compare(Comparison::AtLeast, 1)));
                    statements.extend(after.into_iter().chain(asked).map(|condition| Statement::Line(vec![condition])));
                }
            }
        }
        statements.extend(self.rules_after(parts));
        Some(statements)
    }

    /// The rule on the list of parents, if that list has just ended.
    fn rooted_rule(&self, has_ended: impl Fn(&Slot) -> bool) -> Option<Statement> {
        let (slot, words) = self.rooted.filter(|it| has_ended(&self.slots[it.0]))?;
        Some(Statement::line([Structure::new(words, [Expr::from(self.slots[slot].name.as_str())])]))
    }

    /// Takes the rules. They stand at the end of the first block that has a repeat in it.
    fn rules_after(&mut self, parts: &[Part]) -> Vec<Statement> {
        let is_whole_block = parts.iter().any(|part| matches!(part, Part::Repeat(_)));
        let rules = self.rules.extract_if(.., |_| is_whole_block);
        rules.map(|rule| Statement::Line(vec![rule.into()])).collect()
    }

    /// Each set of slots in which the rows of a block must differ.
    fn distinct_sets(&self, key: Key) -> impl Iterator<Item = &[usize]> {
        self.facts.iter().filter_map(move |it| {
            if let Fact::DistinctRows(own, slots) = it { (*own == key).then_some(&slots[..]) } else { None }
        })
    }

    /// The smallest of them, which implies those that hold it.
    fn distinct_rows(&self, key: Key) -> Option<&[usize]> {
        self.distinct_sets(key).min_by_key(|slots| slots.len())
    }

    fn repeat(&mut self, block: &Block, key: Key) -> Option<Statement> {
        // A repeat can state only one set.
        let stated = self.distinct_rows(key).unwrap_or_default();
        self.distinct_sets(key).all(|slots| stated.iter().all(|it| slots.contains(it))).then_some(())?;
        let first = self.slots.of(key.0)?;
        let count = self.slots.count(block.count.as_ref()?, first)?;
        if let Some((edges, structure)) = self.graphs.iter().find(|(edges, _)| edges.key == key) {
            let [Part::Line(cells)] = &block.body[..] else { return None };
            self.distinct_rows(key).is_none_or(|slots| slots == edges.ends).then_some(())?;
            let structure = Item::Structure(structure.clone());
            return Some(Statement::Line([vec![structure], self.items(cells.get(2..)?, key.1 + 1)?].concat()));
        }
        if let Some((_, polygon)) = self.polygon.as_ref().filter(|(own, _)| *own == key) {
            return Some(Statement::Line(vec![polygon.clone().into()]));
        }
        if self.needs_grid(first) {
            let has_lengths = !collections::same_length(self.slots, self.facts, first).is_empty();
            (self.distinct_rows(key).is_none() && !has_lengths).then_some(())?;
            let Item::Field(mut field) = self.field(first) else { return None };
            field.heads[0].lengths.insert(0, count.into());
            return Some(Statement::line([field]));
        }
        let width = values_in(&block.body).len();
        let names = |slots: &[usize]| {
            slots.iter().filter(|_| slots.len() < width).map(|&slot| self.slots[slot].name.clone()).collect()
        };
        // Points of which no three are on a line differ anyway, and so do rows whose one column differs.
        let columns: Vec<Expr> = stated.iter().map(|&slot| self.slots[slot].name.as_str().into()).collect();
        let differs = |slot: &usize| self.slots[*slot].is_single() && self.descriptions[*slot].values.distinct;
        let is_implied = self.rules.contains(&Structure::new("noncollinear", columns)) || stated.iter().any(differs);
        let distinct = self.distinct_rows(key).filter(|_| !is_implied).map(names);
        let body = self.statements(&block.body, key.1 + 1)?;
        Some(Statement::Repeat(Repeat { is_cases: block.is_cases, distinct, ..Repeat::new(count, body) }))
    }

    fn needs_grid(&self, slot: usize) -> bool {
        let is_cell = |part: &&Expr| matches!(&*part.term, Term::Item(name, indices) if slot_of(name) == Some(slot) && indices.len() == 2);
        !self.descriptions[slot].values.once.is_empty()
            || self.facts.contains(&&Fact::DistinctCells(slot))
            || self.conditions.iter().any(|(it, _)| it.parts().iter().any(is_cell))
    }

    fn field(&self, slot: usize) -> Item {
        let Description { values, items, letters, is_big, .. } = &self.descriptions[slot];
        if let (true, Domain::Range(lo, hi)) = (is_big, &values.domain) {
            return Structure {
                label: Some(self.slots[slot].name.clone()),
                ..Structure::new("big", [lo.clone(), hi.clone()])
            }
            .into();
        }
        let field = |length: &Option<Count>| {
            let head = Head { name: self.slots[slot].name.as_str().into(), lengths: length.iter().cloned().collect() };
            Field { heads: vec![head], values: values.clone() }
        };
        match (items, &values.domain) {
            // An array holds numbers or words, and not letters or strings.
            (Some(count), Domain::Letters(_) | Domain::Number { .. } | Domain::Pattern(_)) => {
                let mut word = field(letters);
                let distinct = std::mem::take(&mut word.values.distinct);
                Item::Inline(Inline {
                    count: count.clone(),
                    distinct,
                    items: vec![word.into()],
                    at: Default::default(),
                })
            }
            (Some(_), _) => field(items).into(),
            (None, _) => field(letters).into(),
        }
    }

    fn items(&mut self, cells: &[Cell], depth: usize) -> Option<Vec<Item>> {
        let mut items = Vec::new();
        for cell in cells {
            match cell {
                Cell::Value(id) => {
                    let slot = self.slots.of(*id)?;
                    items.push(collections::tracked(self.slots, self.facts, slot, self.field(slot))?);
                    items.extend(collections::same_length(self.slots, self.facts, slot));
                }
                Cell::Fixed(word) => items.push(Item::Fixed(word.as_str().into())),
                Cell::Inline(count, group) => {
                    let key = key(&values_in_cells(group), depth);
                    // A structure has a line for each of its edges or vertices.
                    let keys = self.graphs.iter().map(|it| it.0.key).chain(self.polygon.iter().map(|it| it.0));
                    keys.into_iter().all(|own| own != key).then_some(())?;
                    let count = self.slots.count(count, self.slots.of(key.0)?)?.into();
                    self.distinct_rows(key).is_none_or(|slots| slots.len() == group.len()).then_some(())?;
                    let (distinct, inner) = (self.distinct_rows(key).is_some(), self.items(group, depth + 1)?);
                    items.push(Item::Inline(Inline { count, distinct, items: inner, at: Default::default() }));
                    items.extend(self.conditions_at(|anchor| anchor == Anchor::After(key))?);
                }
            }
        }
        let here: Vec<_> =
            values_in_cells(cells).into_iter().filter_map(|id| self.slots.of(id)).map(Anchor::Line).collect();
        items.extend(self.conditions_at(|anchor| here.contains(&anchor))?);
        Some(items)
    }
}
