//! Operands of one letter, joined by operators, in brackets of any depth: `s: expression(1, 99, "0-9", "+*")`.

use super::{Speller, Spelling, declare};
use crate::cpp::{expression, literal};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model};
use crate::structure::{Cpp, Instance, Setting, Structure};
use crate::syntax::{self, Count, Domain, Term, Word};

const FAULT: &str = "is not a well-formed expression";

/// Its alphabet has the operands, then the operators, and then `)` and `(`.
#[derive(Debug)]
struct Expression {
    operands: usize,
    operators: usize,
    /// How many of the operands an input may use.
    usable: Expr,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let misspelt = || Diagnostic::new(said.at.0, "write this as in `s: expression(1, 99, \"0-9\", \"+*\")`");
    let (Some(name), [lo, hi, operands, operators, usable @ ..]) = (&said.label, &said.arguments[..]) else {
        return Err(misspelt());
    };
    let (operands, operators) = letters(operands).zip(letters(operators)).ok_or_else(misspelt)?;
    let usable = match usable {
        [] => Expr::Const(operands.len() as i128),
        [usable] => lowering.number(usable)?.op(Op::Min, operands.len() as i128),
        _ => return Err(misspelt()),
    };
    let (name, lengths) = (Word { text: name.clone(), at: said.at }, vec![Count::Between(lo.clone(), hi.clone())]);
    let structure = Expression { operands: operands.len(), operators: operators.len(), usable };
    let id = declare(lowering, &name, lengths, &format!("{operands}{operators})("), structure)?;
    let parity = Expr::Var(id - 1).op(Op::Rem, 2);
    lowering.require(id, 1.into(), parity, format!("{} {FAULT}, since its length is even", name.text));
    Ok(())
}

fn letters(said: &syntax::Expr) -> Option<String> {
    let Term::Text(spans) = &*said.term else { return None };
    let Domain::Letters(letters) = Domain::alphabet(spans) else { return None };
    (!letters.is_empty()).then_some(letters)
}

struct Grammar<'a> {
    of: &'a Expression,
    usable: usize,
}

impl Speller for Grammar<'_> {
    /// The brackets that are open, and whether an operand is due.
    type State = (usize, bool);

    fn start(&self, len: usize) -> Option<Self::State> {
        (len % 2 == 1).then_some((0, true))
    }

    fn next(&self, (depth, is_due): Self::State, letter: usize, left: usize) -> Option<Self::State> {
        let closing = self.of.operands + self.of.operators;
        let (depth, is_due) = match is_due {
            true if letter < self.usable => (depth, false),
            true if letter > closing => (depth + 1, true),
            false if letter == closing => (depth.checked_sub(1)?, false),
            false if (self.of.operands..closing).contains(&letter) => (depth, true),
            _ => return None,
        };
        (depth + usize::from(is_due) <= left).then_some((depth, is_due))
    }
}

impl Structure for Expression {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.usable]
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let usable = setting.value(&self.usable).max(0) as usize;
        Box::new(Spelling::new(Grammar { of: self, usable }, FAULT, setting))
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let (letters, closing) = (members[members.len() - 1], self.operands + self.operators);
        let cause = literal(format!("{} {FAULT}", model.nodes[letters].name));
        Cpp {
            helpers: vec![CPP],
            state: ("Grammar".into(), format!("{{{}, {}, {closing}}}", expression(&self.usable), self.operands)),
            pushes: Vec::new(),
            finish: format!("require({name}.allows(v{letters}), {cause});"),
        }
    }
}

const CPP: &str = r"struct Grammar {
    Int usable, operands, closing;

    bool allows(const std::vector<Int>& letters) const {
        Int depth = 0;
        bool is_due = true;
        for (Int letter : letters) {
            bool fits = is_due ? letter < usable || letter > closing : operands <= letter && letter <= closing;
            depth += (letter > closing) - (letter == closing);
            if (!fits || depth < 0) return false;
            is_due = letter >= operands && letter != closing;
        }
        return depth == 0 && !is_due;
    }
};
";
