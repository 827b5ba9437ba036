//! Turns a syntax tree into the steps that read its inputs.

use super::step::{Loop, Role, Step, Times, Type, Value};
use crate::syntax::{
    Comparison, Count, Domain, Expr, Field, Function, Head, Item, LineKind, Order, Span, Statement, Structure, Term,
    Tree, Values,
};

/// What C++, Python or the templates have a use for.
const RESERVED: &str = "_ abs alignas alignof all and as asm assert async auto await bool break case catch char check cin class \
    const continue cout def default del delete deque do double elif else endl enum errno except export extern false False \
    finally float for friend from global goto if import in inline input int interact is lambda len lines linux list long main map \
    max min namespace new None nonlocal not number operator or out pass print private protected public raise range register \
    require results return set short signed sizeof solution solve sorted static std string struct sum switch sys template this \
    throw totals true True try typedef union unix unsigned using validate vector virtual void while with words xor yield";

/// `has_cases` says that the first repeat of the format is one of test cases, if none says so itself.
pub fn plan(tree: &Tree, has_cases: bool) -> Vec<Step> {
    let repeats = || {
        tree.statements.iter().enumerate().filter_map(|(index, statement)| match statement {
            Statement::Repeat(repeat) => Some((index, repeat)),
            _ => None,
        })
    };
    let cases = repeats().find(|(_, repeat)| repeat.is_cases).or(repeats().next().filter(|_| has_cases));
    let mut planner = Planner::default();
    for said in structures(&tree.statements) {
        let mut names = said.arguments.iter().filter_map(Expr::name).map(String::from);
        match (said.noun.as_str(), said.arguments.len()) {
            ("rooted", _) if said.adjectives.is_empty() => planner.rooted.extend(names.next()),
            ("named", 1) => planner.named.extend(["u", "v"].map(String::from)),
            ("named", _) => planner.named.extend(names.skip(1)),
            _ => {}
        }
    }
    planner.block(&tree.statements, cases.map(|(index, _)| index))
}

#[derive(Default)]
struct Planner {
    values: Vec<Value>,
    /// Those of the other kinds of the same line, whose variables can serve again.
    spare: Vec<Value>,
    /// The names in `rooted(p)`.
    rooted: Vec<String>,
    /// The numbers that the input writes as words, after `named`.
    named: Vec<String>,
    /// What the numbers so far may be.
    spans: Vec<(String, Span)>,
    depth: usize,
}

impl Planner {
    /// `cases` is the index of the statement that repeats test cases.
    fn block(&mut self, statements: &[Statement], cases: Option<usize>) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            match statement {
                Statement::Line(items) => steps.extend(self.lines(items)),
                Statement::Blank(_) => steps.push(Step::Line(Vec::new())),
                Statement::Kinds(kinds) => steps.push(Step::Line(self.kinds(kinds))),
                Statement::Repeat(repeat) => {
                    let open =
                        statements.get(index + 1).and_then(fixed_words).map_or(Times::ToEndOfInput, Times::Until);
                    let times = times(&repeat.count, open);
                    let role = if cases == Some(index) { Role::TestCases } else { self.role_of_lines(&repeat.body) };
                    steps.push(self.repeat(times, role, |planner| planner.block(&repeat.body, None)));
                    steps.extend(
                        repeat.distinct.as_ref().map(|_| Step::Remark("the repeated lines are distinct".into())),
                    );
                }
            }
        }
        steps
    }

    fn repeat(&mut self, times: Times, role: Role, body: impl FnOnce(&mut Self) -> Vec<Step>) -> Step {
        let deeper = usize::from(!matches!(role, Role::TestCases));
        self.depth += deeper;
        let body = body(self);
        self.depth -= deeper;
        Step::Loop(Loop { times, body, role })
    }

    /// One statement makes no line, one, or those of a grid or a structure.
    fn lines(&mut self, items: &[Item]) -> Vec<Step> {
        match items {
            [Item::Field(Field { heads, values }), rest @ ..] if heads[0].lengths.len() == 2 => {
                let Head { name, lengths } = &heads[0];
                let row = |planner: &mut Self| vec![Step::Line(planner.head(&name.text, Some(&lengths[1]), values))];
                let grid = self.repeat(times(&lengths[0], Times::ToEndOfInput), Role::Grid, row);
                [vec![grid], self.items(rest)].concat()
            }
            [Item::Structure(structure), rest @ ..] => {
                let Some((count, role)) = lines_of(structure) else { return self.line(items) };
                let ends = ends_of(structure, &role);
                let line = |planner: &mut Self| vec![Step::Line(planner.items(&[&[ends], rest].concat()))];
                vec![self.repeat(Times::Exactly(count), role, line), Step::Remark(structure.to_string())]
            }
            _ => self.line(items),
        }
    }

    fn line(&mut self, items: &[Item]) -> Vec<Step> {
        let steps = self.items(items);
        if steps.iter().all(Step::reads_nothing) { steps } else { vec![Step::Line(steps)] }
    }

    fn items(&mut self, items: &[Item]) -> Vec<Step> {
        let next_word = |index: usize| match items.get(index + 1) {
            Some(Item::Fixed(word)) => Times::UntilWord(word.text.clone()),
            _ => Times::ToEndOfLine,
        };
        items.iter().enumerate().flat_map(|(index, item)| self.item(item, next_word(index))).collect()
    }

    /// `end` is where it ends if the input does not state its count.
    fn item(&mut self, item: &Item, end: Times) -> Vec<Step> {
        match item {
            Item::Field(field) => self.field(field),
            Item::Fixed(word) => {
                let fixed = |word: &str| self.head("fixed", None, &Domain::Words(vec![word.into()]).into());
                word.text.split_whitespace().flat_map(fixed).collect()
            }
            Item::Inline(inline) => {
                let items = self.repeat(times(&inline.count, end), Role::Repeat, |it| it.items(&inline.items));
                [items].into_iter().chain(inline.distinct.then(|| Step::Remark(item.to_string()))).collect()
            }
            Item::Kinds(kinds) => self.kinds(kinds),
            Item::Condition(condition) => vec![Step::Rule(condition.clone())],
            Item::Structure(said @ Structure { label: Some(name), .. }) if said.is_word() => {
                vec![Step::Value(self.value(name, Type::Word)), Step::Remark(item.to_string())]
            }
            Item::Change(_) | Item::Structure(_) => vec![Step::Remark(item.to_string())],
        }
    }

    fn field(&mut self, field: &Field) -> Vec<Step> {
        let Field { heads, values } = field;
        let mut steps: Vec<_> =
            heads.iter().flat_map(|it| self.head(&it.name.text, it.lengths.first(), values)).collect();
        let scalars: Vec<_> =
            heads.iter().filter(|head| head.lengths.is_empty()).map(|it| Expr::from(&*it.name.text)).collect();
        let (comparison, is_tuple) = (between_neighbours(values), scalars.len() > 1);
        for (index, later) in scalars.iter().enumerate() {
            let rule = |earlier: &Expr| Some(Step::Rule(earlier.clone().compare(comparison?, later.clone())));
            steps.extend(scalars[..index].iter().filter_map(rule));
        }
        let is_column = !is_tuple && !scalars.is_empty() && comparison.is_some();
        steps.extend(is_column.then(|| Step::Remark(field.to_string())));
        steps
    }

    /// A single value, a string or an array.
    fn head(&mut self, name: &str, length: Option<&Count>, values: &Values) -> Vec<Step> {
        let is_named = self.named.iter().any(|named| named == name);
        if is_named && length.is_none() {
            return vec![Step::Value(self.value(name, Type::Word))];
        }
        if let Domain::Range(lo, hi) = &values.domain {
            let span = self.span(lo).zip(self.span(hi)).map(|(lo, hi)| Span::new(lo.lo, hi.hi));
            self.spans.extend(span.map(|span| (name.to_owned(), span)));
        }
        let may_be_empty =
            |(Count::Exactly(least) | Count::Between(least, _)): &Count| self.span(least).is_some_and(|it| it.lo <= 0);
        let kind = match type_of(&values.domain, length.is_some()) {
            Type::Word if is_string(&values.domain) && length.is_some_and(may_be_empty) => Type::Text,
            kind => kind,
        };
        let own = Expr::from(name);
        let remark = || Step::Remark(format!("{name}: {values}"));
        let Some(length) = length else {
            let rule = domain_rule(own, &values.domain, None).map_or_else(remark, Step::Rule);
            return vec![Step::Value(self.value(name, kind)), rule];
        };
        if is_string(&values.domain) {
            let (Count::Exactly(lo) | Count::Between(lo, _), Count::Exactly(hi) | Count::Between(_, hi)) =
                (length, length);
            let mut steps = vec![Step::Value(self.value(name, kind))];
            steps.push(Step::Rule(within(lo, Expr::call(Function::Len, [name]), hi)));
            let is_plain = values.once.is_empty() && between_neighbours(values).is_none();
            steps.push(domain_rule(own, &values.domain, None).filter(|_| is_plain).map_or_else(remark, Step::Rule));
            return steps;
        }
        let role = self.role_of_parents(name, &values.domain).unwrap_or(Role::Items);
        // In a grid, a permutation runs over all the rows.
        let count = if let (Count::Exactly(count), 0) = (length, self.depth) { Some(count) } else { None };
        let rule = domain_rule(own, &values.domain, count).map_or_else(remark, Step::Rule);
        let items = |planner: &mut Self| vec![Step::Value(planner.value(name, kind)), rule];
        let mut steps = vec![self.repeat(times(length, Times::ToEndOfLine), role, items)];
        if values.distinct || matches!(values.domain, Domain::Permutation(_)) {
            steps.push(Step::Rule(Expr::call(Function::Distinct, [name])));
        }
        if let Some(comparison) = between_neighbours(values).filter(|_| values.order != Order::Any) {
            let next = Expr::item(name, Expr::from("i") + 1);
            steps.push(Step::Rule(Expr::item(name, "i").compare(comparison, next)));
        }
        steps
    }

    fn span(&self, expr: &Expr) -> Option<Span> {
        expr.span(&|part| match &*part.term {
            Term::Name(name) | Term::Item(name, _) => {
                self.spans.iter().rfind(|(known, _)| known == name).map(|it| it.1)
            }
            _ => None,
        })
    }

    fn role_of_parents(&self, name: &str, domain: &Domain) -> Option<Role> {
        match domain {
            &Domain::Parents { root } => Some(Role::Parents { root }),
            Domain::Range(lo, _) if self.rooted.iter().any(|rooted| rooted == name) => {
                Some(Role::Parents { root: lo.constant()?.try_into().ok()? })
            }
            _ => None,
        }
    }

    fn role_of_lines(&self, body: &[Statement]) -> Role {
        let [Statement::Line(items)] = body else { return Role::Repeat };
        let Some(Item::Field(Field { heads, values })) = items.first() else { return Role::Repeat };
        match &heads[0].lengths[..] {
            [] => self.role_of_parents(&heads[0].name.text, &values.domain).unwrap_or(Role::Repeat),
            [Count::Exactly(width)]
                if heads.len() == 1 && items.len() == 1 && width.name().is_some_and(|it| it != "i") =>
            {
                Role::Grid
            }
            _ => Role::Repeat,
        }
    }

    fn kinds(&mut self, kinds: &[LineKind]) -> Vec<Step> {
        let tags = Domain::Words(kinds.iter().map(|kind| kind.tag.text.clone()).collect());
        let tag = self.value("kind", type_of(&tags, false));
        let (first, outer_spare) = (self.values.len(), std::mem::take(&mut self.spare));
        let mut branches = Vec::new();
        for LineKind { tag, items, below } in kinds {
            self.spare = self.values[first..].to_vec();
            branches.push((tag.text.clone(), [self.items(items), self.block(below, None)].concat()));
        }
        self.spare = outer_spare;
        let rule = domain_rule("kind".into(), &tags, None).map(Step::Rule);
        [Step::Value(tag.clone())].into_iter().chain(rule).chain([Step::Kinds(tag, branches)]).collect()
    }

    fn value(&mut self, name: &str, kind: Type) -> Value {
        let depth = self.depth;
        if let Some(same) = self.spare.iter().position(|it| (&*it.name, it.kind, it.depth) == (name, kind, depth)) {
            return self.spare.remove(same);
        }
        let mut plain: String = name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        if RESERVED.split_whitespace().any(|word| word == plain) {
            plain.push('_');
        }
        let mut candidates = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}{number}")));
        let variable = candidates.find(|it| self.values.iter().all(|known| known.variable != *it)).unwrap_or_default();
        let value = Value { name: name.into(), variable, kind, depth };
        self.values.push(value.clone());
        value
    }
}

/// `open` is for a count that the input does not state.
fn times(count: &Count, open: Times) -> Times {
    match count {
        Count::Exactly(count) => Times::Exactly(count.clone()),
        Count::Between(..) => open,
    }
}

fn fixed_words(statement: &Statement) -> Option<String> {
    let Statement::Line(items) = statement else { return None };
    let word = |item: &Item| if let Item::Fixed(word) = item { Some(word.text.clone()) } else { None };
    Some(items.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}

fn structures(statements: &[Statement]) -> Vec<&Structure> {
    fn in_kinds(kinds: &[LineKind]) -> Vec<&Structure> {
        kinds.iter().flat_map(|it| [among(&it.items), structures(&it.below)].concat()).collect()
    }
    fn among(items: &[Item]) -> Vec<&Structure> {
        let each = items.iter().flat_map(|item| match item {
            Item::Structure(said) => vec![said],
            Item::Kinds(kinds) => in_kinds(kinds),
            _ => Vec::new(),
        });
        each.collect()
    }
    let mut found = Vec::new();
    for statement in statements {
        match statement {
            Statement::Line(items) => found.extend(among(items)),
            Statement::Repeat(repeat) => found.extend(structures(&repeat.body)),
            Statement::Kinds(kinds) => found.extend(in_kinds(kinds)),
            Statement::Blank(_) => {}
        }
    }
    found
}

/// How many lines a structure makes, if it makes any.
fn lines_of(structure: &Structure) -> Option<(Expr, Role)> {
    let (noun, size) = (structure.noun.as_str(), structure.arguments.first()?.clone());
    let count = match (noun, structure.arguments.get(1)) {
        ("polygon", _) => return Some((size, Role::Polygon)),
        ("tree", _) => size.clone() - 1,
        ("graph" | "dag" | "forest" | "cactus", edges) => edges.unwrap_or(&size).clone(),
        _ => return None,
    };
    let is_directed = noun == "dag" || ["directed", "strongly", "functional"].iter().any(|it| structure.is(it));
    Some((count, Role::Edges { vertices: size, first: i64::from(!structure.is_from_zero), is_directed }))
}

/// The two values that each of its lines starts with.
fn ends_of(structure: &Structure, role: &Role) -> Item {
    let (names, values) = match role {
        Role::Edges { vertices, first: 0, .. } => (["u", "v"], Values::range(0, vertices.clone() - 1)),
        Role::Edges { vertices, .. } => (["u", "v"], Values::range(1, vertices.clone())),
        _ => (["x", "y"], structure.domain.clone().map_or(Values::range(0, 0), Values::from)),
    };
    Field { heads: names.map(|name| Head { name: name.into(), lengths: Vec::new() }).into(), values }.into()
}

fn is_string(domain: &Domain) -> bool {
    match domain {
        Domain::Permutation(Some(inner)) => is_string(inner),
        _ => matches!(domain, Domain::Letters(_) | Domain::Pattern(_) | Domain::Brackets | Domain::Number { .. }),
    }
}

fn type_of(domain: &Domain, has_length: bool) -> Type {
    match domain {
        Domain::Permutation(Some(inner)) => type_of(inner, has_length),
        Domain::Range(..) | Domain::Permutation(None) | Domain::Parents { .. } => Type::Integer,
        Domain::Decimal { .. } => Type::Decimal,
        Domain::Words(words) if words.iter().all(|word| word.parse().is_ok_and(|it: i64| it.to_string() == *word)) => {
            Type::Integer
        }
        Domain::Words(_) => Type::Word,
        Domain::Letters(_) if !has_length => Type::Letter,
        Domain::Letters(letters) | Domain::Pattern(letters) if letters.contains(' ') => Type::Text,
        _ => Type::Word,
    }
}

/// `count` is the length of the array, which is the range of a permutation.
fn domain_rule(value: Expr, domain: &Domain, count: Option<&Expr>) -> Option<Expr> {
    match domain {
        Domain::Range(lo, hi) | Domain::Decimal { lo, hi, .. } => Some(within(lo, value, hi)),
        Domain::Letters(_) | Domain::Words(_) => {
            Some(Term::Within { value, is_negated: false, domain: domain.clone() }.into())
        }
        Domain::Permutation(Some(inner)) => domain_rule(value, inner, None),
        Domain::Permutation(None) => Some(within(&1.into(), value, count?)),
        _ => None,
    }
}

fn within(lo: &Expr, value: Expr, hi: &Expr) -> Expr {
    match lo == hi {
        true => value.compare(Comparison::Equal, lo.clone()),
        false => Term::Compare(lo.clone(), vec![(Comparison::AtMost, value), (Comparison::AtMost, hi.clone())]).into(),
    }
}

fn between_neighbours(values: &Values) -> Option<Comparison> {
    match (values.order, values.distinct) {
        (Order::Any, false) => None,
        (Order::Any, true) => Some(Comparison::Unequal),
        (Order::Ascending, false) => Some(Comparison::AtMost),
        (Order::Ascending, true) => Some(Comparison::Less),
        (Order::Descending, false) => Some(Comparison::AtLeast),
        (Order::Descending, true) => Some(Comparison::Greater),
    }
}
