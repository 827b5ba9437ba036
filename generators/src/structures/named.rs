//! Numbers that the input writes as earlier names: `named(name)` for a graph's vertices, or `named(name, a, b)`.

use rustc_hash::FxHashMap;

use super::graph::Subject;
use crate::cpp::literal;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Kind, Model, Symbols};
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax;

#[derive(Debug)]
struct Named {
    /// The node of the names' letters.
    letters: Id,
    alphabet: Vec<u8>,
    /// The number of the first name.
    base: i64,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let refuse = |message: &str| Diagnostic::new(said.at.0, message);
    let (name, values) = said.arguments.split_first().ok_or_else(|| refuse("write this as in `named(name)`"))?;
    let (repeat, mut members, alphabet) = names(lowering, name).ok_or_else(|| {
        refuse("the names must be words of their own, as in `repeat n distinct { name[1..9]: \"a-z\" }`")
    })?;
    let (letters, count) = (members[members.len() - 1], lowering.model.nodes[repeat].count().cloned());
    let (count, cause) = (count.unwrap_or(0.into()), format!("there are too few of {name}"));
    let mut base = 1;
    if values.is_empty() {
        let subject = Subject::of(lowering, said)?;
        lowering.require(subject.repeat, subject.graph.vertices, count.clone(), cause.clone());
        members.extend([subject.repeat + 1, subject.repeat + 2]);
        base = subject.graph.rules.base;
    }
    for value in values {
        let Expr::Var(id) = lowering.number(value)? else { return Err(refuse("only a single value can be a name")) };
        lowering.require(id, 1.into(), Expr::Var(id), cause.clone());
        lowering.require(id, Expr::Var(id), count.op(Op::Max, 0), cause.clone());
        members.push(id);
    }
    let is_spelt =
        |id: Id| lowering.model.structures.iter().any(|it| it.members.contains(&id) && it.structure.spells(id));
    let is_free = |&id: &Id| id >= lowering.model.nodes[repeat].end && !is_spelt(id);
    if !members.iter().skip_while(|&&id| id != letters).skip(1).all(is_free) {
        return Err(refuse("what is named must come after the names, and be named once"));
    }
    members.sort_unstable();
    lowering.place(Named { letters, alphabet, base }, members, Life::of(repeat), said.at.0).map(drop)
}

/// The repeat in which the string differs on every line, the string's nodes, and its alphabet.
fn names(lowering: &Lowering, name: &syntax::Expr) -> Option<(Id, Vec<Id>, Vec<u8>)> {
    let model = &lowering.model;
    let id = model.nodes.iter().rposition(|node| Some(node.name.as_str()) == name.name() && node.values().is_some())?;
    let Some(Symbols::Letters(alphabet)) = &model.nodes[id].values()?.symbols else { return None };
    let (repeat, lines) = model.repeats_around(id).last()?;
    let nodes: Vec<Id> = (id - usize::from(matches!(model.nodes[id - 1].kind, Kind::Length(_)))..=id).collect();
    let (length, spans) = (model.nodes[id].count()?, model.declared_spans());
    let has_own_length = nodes.len() == 2 || length.variables().iter().all(|&it| it < repeat);
    let is_word = !alphabet.contains(&b' ') && length.eval(&spans).lo > 0 && has_own_length;
    (is_word && lines.key == nodes && lowering.is_in_scope(repeat)).then(|| (repeat, nodes, alphabet.clone()))
}

impl Structure for Named {
    fn is_planned(&self) -> bool {
        false
    }

    fn always_has_room(&self) -> bool {
        true
    }

    fn spells(&self, member: Id) -> bool {
        member > self.letters
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let length = setting.model.nodes[self.letters].count().map_or(0, |length| setting.value(length)) as usize;
        Box::new(Names { of: self, length, partial: Vec::new(), names: Vec::new(), numbers: FxHashMap::default() })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let push = |&id: &Id| if id == self.letters { format!("{name}.add(v{id});") } else { String::new() };
        Cpp {
            helpers: vec![CPP],
            state: ("Names".into(), format!("{{{}, {}}}", literal(&self.alphabet), self.base)),
            pushes: members.iter().map(push).collect(),
            finish: String::new(),
        }
    }
}

struct Names<'a> {
    of: &'a Named,
    /// That of the name which is being pushed.
    length: usize,
    partial: Vec<u8>,
    names: Vec<Vec<u8>>,
    numbers: FxHashMap<Vec<u8>, i64>,
}

impl Instance for Names<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        if member < self.of.letters {
            self.length = value as usize;
        } else if member == self.of.letters {
            self.partial.push(self.of.alphabet[value as usize]);
        }
        if member == self.of.letters && self.partial.len() == self.length {
            // A name that is known already is refused or drawn again.
            let (name, number) = (std::mem::take(&mut self.partial), self.of.base + self.names.len() as i64);
            if *self.numbers.entry(name.clone()).or_insert(number) == number {
                self.names.push(name);
            }
        }
        Ok(())
    }

    fn allows(&self, _: Id, _: i64) -> bool {
        true
    }

    fn word(&self, value: i64) -> &[u8] {
        &self.names[(value - self.of.base) as usize]
    }

    fn value_of(&self, word: &[u8]) -> Option<i64> {
        self.numbers.get(word).copied()
    }
}

const CPP: &str = r#"struct Names {
    std::string alphabet;
    Int base;
    std::map<std::string, Int> numbers = {};

    void add(const std::vector<Int>& letters) {
        std::string name;
        for (Int letter : letters) name += alphabet[letter];
        numbers.insert({name, base + Int(numbers.size())});
    }

    Int read(const char* name) const {
        auto found = numbers.find(word(name));
        require(found != numbers.end(), name, " is none of the names");
        return found->second;
    }
};
"#;
