//! Translates an expression from a statement's names and indices into the notation's.

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Operator, Term};

use super::positions::Positions;
use super::slots::{Form, Key, ROW, Slot, Slots, length_of, symbol};
use crate::terms;

/// Of one claim, where its names mean several values each.
const MAX_CHOICES: usize = 32;
/// The position of a row, where the statement gives none.
const ANY_ROW: &str = "##";

/// Where in the format a condition stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Line(usize),
    After(Key),
}

pub struct Context<'a> {
    pub slots: &'a Slots<'a>,
    pub positions: Positions,
    /// The values that the sentence itself declares.
    pub declared: &'a [usize],
    pub tags: &'a [String],
    pub spans_cases: bool,
}

/// A value as a statement refers to it, with the indices of its row and of its item or letter.
#[derive(Clone)]
pub struct Reference {
    written: Expr,
    pub slot: usize,
    pub row: Option<Expr>,
    pub item: Option<Expr>,
}

impl Context<'_> {
    fn reference(&self, written: &Expr, slot: usize) -> Option<Reference> {
        let own = &self.slots[slot];
        let (has_rows, has_items) = (own.rows().is_some(), !own.is_single());
        let mut indices = terms::indices(written).to_vec();
        if !own.value.suffix().is_empty() {
            let is_row = |index: &Expr| has_rows && (terms::is_run(index) || self.positions.in_index(index).is_some());
            indices.retain(|index| is_row(index) || index.name() == Some(terms::POSITION));
            // The `j` of `p_{i,j}` chooses among `p_{i,1}` and `p_{i,2}`.
            indices.truncate(1 + usize::from(has_items));
        }
        if let ([both], true) = (&indices[..], has_rows && has_items) {
            indices = terms::split(both)
                .filter(|_| both.constant().is_none() || own.value.length.is_some())
                .unwrap_or(indices);
        }
        // The index of a test case says nothing.
        let dimensions = usize::from(has_rows) + usize::from(has_items);
        let surplus = indices.len().saturating_sub(dimensions);
        let is_general = |index: &Expr| terms::is_run(index) || self.positions.in_index(index).is_some();
        // The `1` of `c_{1,i}` only tells the list from `c_{2,i}`.
        let is_label = terms::indices(&own.value.name).starts_with(&indices[..surplus]);
        ((is_label || indices[..surplus].iter().all(is_general))
            && (surplus == 0 || !own.scopes.is_empty() || terms::indices(&own.value.name).len() == indices.len()))
        .then_some(())?;
        let names_rows = own.value.length.is_none() || terms::indices(&own.value.name).len() == 2;
        let (row, item) = match &indices[surplus..] {
            [row, item] => (Some(row.clone()), Some(item.clone())),
            [row] if has_rows && (!has_items || (names_rows && row.name() != Some(terms::POSITION))) => {
                (Some(row.clone()), None)
            }
            [item] => (None, Some(item.clone())),
            _ => (None, None),
        };
        Some(Reference { written: written.clone(), slot, row, item })
    }

    /// Those of the slots with this name that the sentence speaks of.
    fn meant_by(&self, name: &Expr) -> Vec<usize> {
        let mut slots = self.slots.called(name);
        let prefer = |slots: &mut Vec<usize>, is_meant: &dyn Fn(&Slot) -> bool| {
            if slots.iter().any(|&slot| is_meant(&self.slots[slot])) {
                slots.retain(|&slot| is_meant(&self.slots[slot]));
            }
        };
        prefer(&mut slots, &|slot| self.declared.contains(&slot.id));
        let is_plain_in_kind = |slot: &Slot| slot.kind().is_some() && slot.value.name.name().is_some();
        let has_index = !terms::indices(name).is_empty();
        if !self.tags.is_empty() {
            let tag = |slot: usize| self.slots[slot].kind().and_then(|kind| kind.tag.as_ref());
            slots.retain(|&slot| tag(slot).map_or(self.slots[slot].rows().is_none(), |tag| self.tags.contains(tag)));
            // The plain `w` of a query is not the list `w_i`.
            prefer(&mut slots, &|slot| has_index || is_plain_in_kind(slot));
        } else if has_index && !self.positions.are_unbounded() {
            // Nor is it the `w_i` of "for 1 <= i <= n".
            prefer(&mut slots, &|slot| !is_plain_in_kind(slot));
        }
        slots
    }

    /// Each way to take the names, with values of one kind of line and of one suffix together.
    pub fn choices(&self, names: &[Expr]) -> Option<Vec<Vec<Reference>>> {
        let mut choices = vec![Vec::<Reference>::new()];
        let mut general: Vec<usize> = Vec::new();
        for name in names.iter().filter(|name| !name.name().is_some_and(|it| self.positions.has(it))) {
            let slots = self.meant_by(name);
            let is_general = slots.len() > 1;
            let agree = |a: &Reference, b: &Reference| {
                let (one, other) = (&self.slots[a.slot], &self.slots[b.slot]);
                let share_kind = one.kind().zip(other.kind()).is_none_or(|(a, b)| a == b);
                let are_parallel = !(is_general && general.contains(&a.slot))
                    || (one.value.suffix() == other.value.suffix() && one.scopes == other.scopes);
                share_kind
                    && are_parallel
                    && (terms::base(&a.written) != terms::base(&b.written) || !is_general || a.slot == b.slot)
            };
            let references: Vec<_> = slots.iter().filter_map(|&slot| self.reference(name, slot)).collect();
            let longer = choices.iter().flat_map(|choice| {
                references
                    .iter()
                    .filter(|next| choice.iter().all(|it| agree(it, next)))
                    .map(|next| [&choice[..], std::slice::from_ref(next)].concat())
            });
            choices = longer.take(MAX_CHOICES).collect();
            general.extend(slots.into_iter().filter(|_| is_general));
        }
        (!choices.is_empty()).then_some(choices)
    }

    /// With `nm` as a product, where it is no name.
    pub fn with_products(&self, expr: &Expr) -> Expr {
        terms::replaced(expr, &mut |part| match &*part.term {
            Term::Name(_) if self.slots.called(part).is_empty() => terms::product_of_letters(part),
            _ => terms::base(part).map(|_| part.clone()),
        })
    }

    /// Whether an index stands for every row or item.
    pub fn is_whole(&self, index: Option<&Expr>, first: i128, count: Option<&Expr>) -> bool {
        let (Some(index), Some(count)) = (index, count) else {
            return index.is_none_or(|it| terms::is_run(it) || matches!(self.positions.in_index(it), Some((_, 0))));
        };
        match (terms::run_length(index), self.positions.in_index(index)) {
            (Some(length), _) => terms::are_equal(&length, count) || terms::bases(count).contains(&"i".into()),
            // Some statements count from 0 in one place and from 1 in another.
            (_, Some((name, 0))) => [first, 0]
                .iter()
                .any(|&first| self.positions.covers(name, &first.into(), &terms::plus(count, first - 1))),
            _ => false,
        }
    }

    pub fn is_all_of(&self, reference: &Reference) -> bool {
        let slot = &self.slots[reference.slot];
        let is_diagonal =
            reference.row.as_ref().is_some_and(|row| !terms::is_run(row)) && reference.row == reference.item;
        !is_diagonal
            && self.is_whole(
                reference.row.as_ref(),
                slot.value.first_row,
                slot.rows().and_then(|rows| rows.count.as_ref()),
            )
            && self.is_whole(reference.item.as_ref(), slot.first_index(), slot.length())
    }

    /// The condition for each choice of values, and where it stands.
    pub fn translate(&self, condition: &Expr) -> Option<Vec<(Expr, Anchor)>> {
        let condition = self.with_products(condition);
        let choices = self.choices(&terms::references(&condition))?;
        choices.iter().map(|references| Translation::new(self, references).of(&condition)).collect()
    }
}

struct Translation<'a> {
    context: &'a Context<'a>,
    references: &'a [Reference],
    /// It compares one row with another, or names a certain row.
    crosses_rows: bool,
    /// The statement's positions that `i` and `j` stand for, with the first index of what they run over.
    variables: Vec<(String, i128)>,
    anchor: Option<Key>,
}

impl<'a> Translation<'a> {
    fn new(context: &'a Context<'a>, references: &'a [Reference]) -> Self {
        let rows: Vec<&Expr> =
            references.iter().filter_map(|it| it.row.as_ref()).filter(|row| !terms::is_run(row)).collect();
        let is_plain = |row: &Expr| matches!(context.positions.in_index(row), Some((_, 0)));
        let blocks: Vec<_> = references.iter().filter_map(|it| context.slots[it.slot].rows()).collect();
        let crosses_rows = rows.iter().any(|row| !is_plain(row) || (*row != rows[0] && blocks.len() > 1))
            || blocks.iter().any(|block| *block != blocks[0]);
        Translation { context, references, crosses_rows, variables: Vec::new(), anchor: None }
    }

    fn of(mut self, condition: &Expr) -> Option<(Expr, Anchor)> {
        self.is_everywhere().then_some(())?;
        let mut translated = self.expr(condition)?;
        if let [(first, _), (second, _)] = &self.variables[..]
            && let Some(sign) = self.context.positions.comparison(first, second)
            && !self
                .references
                .iter()
                .any(|it| self.slot(it).value.length.is_some() && it.row.is_some() && !self.slot(it).may_be_grid())
        {
            translated = Term::If(Expr::from("i").compare(sign, "j"), translated).into();
        }
        let last = self.references.iter().map(|it| it.slot).max()?;
        let slots = self.context.slots;
        // The cell `g[x][y]` can stand only after an x and a y that follow the grid.
        if let Some(index) =
            slots.within(&translated).into_iter().max().filter(|&it| it > last && self.variables.is_empty())
        {
            return Some((translated, Anchor::Line(index)));
        }
        let block = slots[last].rows().filter(|_| self.crosses_rows || slots[last].may_be_grid()).map(|rows| rows.key);
        let is_on_line = self.anchor.is_some_and(|(first, _)| {
            slots.of(first).is_some_and(|first| {
                !slots[last].scopes.iter().any(|it| slots[first].scopes.contains(it) && Some(it.key) == self.anchor)
            })
        });
        Some((translated, self.anchor.filter(|_| !is_on_line).or(block).map_or(Anchor::Line(last), Anchor::After)))
    }

    fn slot(&self, reference: &Reference) -> &'a Slot<'a> {
        &self.context.slots[reference.slot]
    }

    /// Whether the sentence lets each position run as far as the indices allow.
    fn is_everywhere(&self) -> bool {
        let dimensions = self.references.iter().flat_map(|it| {
            let slot = self.slot(it);
            [
                (&it.row, slot.value.first_row, slot.rows().and_then(|rows| rows.count.as_ref())),
                (&it.item, slot.first_index(), slot.length()),
            ]
        });
        let dimensions: Vec<_> =
            dimensions.filter_map(|(index, first, count)| Some((index.as_ref()?, first, count))).collect();
        let positions = &self.context.positions;
        dimensions.iter().all(|&(index, first, count)| match (positions.in_index(index), count) {
            (Some((name, _)), Some(count)) => {
                let offsets = || {
                    dimensions.iter().filter_map(|it| positions.in_index(it.0)).filter(|it| it.0 == name).map(|it| it.1)
                };
                let (least, most) = (offsets().min().unwrap_or(0), offsets().max().unwrap_or(0));
                let is_paired = dimensions
                    .iter()
                    .filter_map(|it| positions.in_index(it.0))
                    .any(|it| positions.comparison(name, it.0).is_some());
                is_paired
                    || [first, 0].iter().any(|first| {
                        positions.covers(name, &(first - least).into(), &terms::plus(count, first - 1 - most))
                    })
            }
            _ => !terms::is_run(index) || self.context.is_whole(Some(index), first, count),
        })
    }

    fn variable(&mut self, name: &str, first: i128) -> Option<Expr> {
        let known = self.variables.iter().position(|(own, _)| own == name);
        let at = known.unwrap_or(self.variables.len());
        self.variables.extend(known.is_none().then(|| (name.into(), first)));
        Some(terms::plus(&(*["i", "j"].get(at)?).into(), self.variables[at].1 - first))
    }

    /// Counting from 1. `every` names the position of a run or of a missing index.
    fn index(&mut self, index: Option<&Expr>, first: i128, every: &str) -> Option<Expr> {
        let Some(index) = index.filter(|it| !terms::is_run(it)) else { return self.variable(every, first) };
        if let Some((name, offset)) = self.context.positions.in_index(index) {
            return Some(terms::plus(&self.variable(name, first)?, offset));
        }
        let [references] = &self.context.choices(&terms::references(index))?[..] else { return None };
        // In `g[x_i][y_i]`, x and y are those of one line, after which the condition stands.
        let is_of_later_line =
            |it: &Reference| self.references.iter().all(|grid| grid.slot < it.slot && self.slot(grid).may_be_grid());
        let crosses_rows = self.crosses_rows && references.iter().any(|it| it.row.is_some() && !is_of_later_line(it));
        let mut inner = Translation { references, variables: self.variables.clone(), crosses_rows, ..*self };
        let translated = inner.expr(index)?;
        self.variables = inner.variables;
        Some(terms::plus(&translated, 1 - first))
    }

    fn found(&self, written: &Expr) -> Option<&'a Reference> {
        self.references.iter().find(|it| it.written == *written)
    }

    fn value(&mut self, written: &Expr) -> Option<Expr> {
        let Some(reference) = self.found(written) else { return self.position(written.name()?) };
        let slot = self.slot(reference);
        let has_item = slot.value.length.is_some() || reference.item.is_some();
        let mut indices = Vec::new();
        if slot.rows().is_some() && (self.crosses_rows || (has_item && slot.may_be_grid())) {
            (!has_item || slot.may_be_grid()).then_some(())?;
            indices.push(self.index(reference.row.as_ref(), slot.value.first_row, ANY_ROW)?);
        }
        if has_item {
            indices.push(self.index(reference.item.as_ref(), slot.first_index(), terms::POSITION)?);
        }
        let name = symbol(reference.slot);
        Some(if indices.is_empty() { Term::Name(name) } else { Term::Item(name, indices) }.into())
    }

    /// A position that stands alone, as in `p_i < i`.
    fn position(&mut self, name: &str) -> Option<Expr> {
        let is_own = |index: &Option<Expr>| {
            index.as_ref().and_then(|it| self.context.positions.in_index(it)).is_some_and(|it| it.0 == name)
        };
        let of_item = self.references.iter().find(|it| is_own(&it.item)).map(|it| self.slot(it).first_index());
        let rows = self.references.iter().filter(|it| self.slot(it).rows().is_some());
        let of_row =
            rows.into_iter().find(|it| is_own(&it.row) || it.row.is_none()).map(|it| self.slot(it).value.first_row);
        match (of_item, of_row) {
            (None, Some(first)) if !self.crosses_rows => Some(terms::plus(&ROW.into(), first - 1)),
            _ => {
                let first = of_item.or(of_row)?;
                Some(terms::plus(&self.variable(name, first)?, first - 1))
            }
        }
    }

    /// The slot, if this names a whole string.
    fn string(&self, written: &Expr) -> Option<usize> {
        let is_whole =
            |it: &&Reference| it.item.is_none() || (self.slot(it).is_array() && self.slot(it).form == Form::Text);
        self.found(written).filter(is_whole).filter(|it| self.slot(it).form == Form::Text).map(|it| it.slot)
    }

    /// Whether this names a string whose letters the layout counts, and none of them.
    fn is_all_letters(&self, written: &Expr) -> bool {
        self.is_text(written)
            && self.found(written).is_some_and(|it| {
                it.item.is_none() && (self.slot(it).value.is_joined || self.slot(it).value.length.is_none())
            })
    }

    fn is_text(&self, written: &Expr) -> bool {
        matches!(*written.term, Term::Text(_)) || self.found(written).is_some_and(|it| self.slot(it).form == Form::Text)
    }

    /// One side of a comparison with `other`. A string that is compared with a number stands for its length.
    fn side(&mut self, side: &Expr, sign: Comparison, other: &Expr) -> Option<Expr> {
        let is_equation = matches!(sign, Comparison::Equal | Comparison::Unequal);
        let is_length = matches!(*other.term, Term::Call(Function::Len, _));
        match (&*side.term, self.string(side)) {
            (Term::Number(digit), _) if is_equation && self.is_text(other) && self.string(other).is_none() => {
                Some(Term::Text(digit.to_string()).into())
            }
            // Two strings differ if any of their letters do.
            (_, Some(slot)) if !self.crosses_rows && self.is_all_letters(side) && self.is_all_letters(other) => {
                Some(symbol(slot).as_str().into())
            }
            (Term::Text(digits), _) if !self.is_text(other) => digits.parse::<i128>().ok().map(Expr::from),
            (_, Some(slot)) if is_length || (!self.is_text(other) && !self.context.slots[slot].value.is_joined) => {
                Some(length_of(slot))
            }
            _ => self.expr(side),
        }
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Option<Expr> {
        let only = if let [only] = arguments { self.found(only) } else { None };
        let whole =
            only.filter(|it| it.item.is_none() || self.string(&it.written).is_some() || function == Function::Len);
        match (function, whole.map(|it| (it.slot, self.slot(it)))) {
            (Function::Len | Function::Abs, Some((at, slot))) if slot.form == Form::Text => Some(length_of(at)),
            (Function::Len, Some((at, _))) => Some(length_of(at)),
            (Function::Abs, Some((at, slot)))
                if slot.is_array() && slot.rows().is_none() && terms::is_run(&slot.value.name) =>
            {
                Some(length_of(at))
            }
            (Function::Gcd | Function::Min | Function::Max, _) if only.is_some_and(|it| self.slot(it).is_array()) => {
                Some(Expr::call(function, [symbol(only?.slot).as_str()]))
            }
            (Function::Sum, _) => self.total(arguments.first()?),
            (Function::Count, _) => {
                let rows =
                    self.references.iter().find_map(|it| self.slot(it).rows().filter(|_| self.slot(it).is_single()));
                self.anchor = rows.map(|rows| rows.key);
                Some(Expr::call(function, [self.expr(arguments.first()?)?]))
            }
            _ => Some(Expr::call(function, arguments.iter().map(|it| self.expr(it)).collect::<Option<Vec<_>>>()?)),
        }
    }

    fn total(&mut self, summed: &Expr) -> Option<Expr> {
        let last = terms::references(summed).iter().filter_map(|it| self.found(it)).max_by_key(|it| it.slot)?;
        let slot = self.slot(last);
        let cases = slot.scopes.iter().find(|scope| scope.is_cases);
        let is_of_length =
            summed.parts().iter().any(|part| matches!(*part.term, Term::Call(Function::Len | Function::Abs, _)))
                && slot.is_string();
        let is_of_items = slot.value.length.is_some() && !is_of_length;
        let is_of_one_row = is_of_items && (slot.rows().is_none() || last.item.as_ref().is_some_and(terms::is_run));
        if is_of_length && slot.scopes.is_empty() {
            return self.expr(summed);
        }
        let block = match (cases, slot.rows()) {
            (Some(cases), _) if self.context.spans_cases => Some(cases),
            _ if is_of_one_row => None,
            (cases, rows) => Some(rows.or(cases)?),
        };
        self.anchor = block.map(|scope| scope.key);
        let (crosses_rows, variables) = (std::mem::take(&mut self.crosses_rows), self.variables.clone());
        let translated = self.expr(summed)?;
        (self.crosses_rows, self.variables) = (crosses_rows, variables);
        let translated = if let Term::Item(name, _) = &*translated.term { name.as_str().into() } else { translated };
        Some(Expr::call(Function::Sum, [translated]))
    }

    fn expr(&mut self, expr: &Expr) -> Option<Expr> {
        Some(match &*expr.term {
            Term::Name(_) | Term::Item(..) => self.value(expr)?,
            // As the bound of an integer, 100.000 has a point between its thousands.
            Term::Decimal(digits @ 1000.., 3)
                if self.references.iter().all(|it| self.slot(it).form != Form::Decimal) =>
            {
                (*digits).into()
            }
            Term::Number(_) | Term::Decimal(..) | Term::Text(_) => expr.clone(),
            Term::Negative(value) => -self.expr(value)?,
            // A position may have been shifted, and `i+1-1` is `i`.
            Term::Binary(Operator::Sub, position, step)
                if position.name() == Some("i") && step.constant().is_some() =>
            {
                terms::plus(&self.expr(position)?, step.constant()?.checked_neg()?)
            }
            Term::Binary(operator, a, b) => self.expr(a)?.binary(*operator, self.expr(b)?),
            Term::If(a, b) => Term::If(self.expr(a)?, self.expr(b)?).into(),
            Term::Call(function, arguments) => self.call(*function, arguments)?,
            Term::Tuple(parts) => Term::Tuple(parts.iter().map(|it| self.expr(it)).collect::<Option<_>>()?).into(),
            Term::Within { value, is_negated, domain } => {
                let domain = match domain {
                    Domain::Words(words) if self.is_text(value) && self.string(value).is_none() => {
                        Domain::Letters(words.concat())
                    }
                    other => other.clone(),
                };
                Term::Within { value: self.expr(value)?, is_negated: *is_negated, domain }.into()
            }
            Term::Compare(..) => {
                let (left, sign, right) = terms::sides(expr)?;
                let (left, right) = (self.side(left, sign, right)?, self.side(right, sign, left)?);
                // The notation's division rounds down, which is right only for an upper bound.
                match (&*left.term, &*right.term) {
                    (Term::Binary(Operator::Div, a, b), _) => a.clone().compare(sign, right * b.clone()),
                    (_, Term::Binary(Operator::Div, a, b)) if sign != Comparison::AtMost => {
                        (left * b.clone()).compare(sign, a.clone())
                    }
                    (Term::Number(_), _) | (_, Term::Call(Function::Sum | Function::Count, _)) => {
                        right.compare(sign.mirrored(), left)
                    }
                    _ => left.compare(sign, right),
                }
            }
            _ => return None,
        })
    }
}
