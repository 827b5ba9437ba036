//! The values of a layout that have a place in it: what the format calls them, and which a statement's name means.

use duipai_generators::syntax::{Expr, Function, Term};

use super::parents;
use crate::claim::{Claim, Force, Property, Reading};
use crate::layout::fit::{Fitted, Seen};
use crate::layout::{Cell, Length, Part, Sort, Value, values_in, values_in_cells};
use crate::terms;

const RESERVED: &str = "i j sum len min max abs gcd prime count tree graph dag repeat cases inline in or and if then not add \
    remove first last each lines line distinct sorted number clear from to once int";

/// A repeat, or one kind of line.
#[derive(Clone, Debug, PartialEq)]
pub struct Scope {
    pub key: Key,
    pub count: Option<Expr>,
    pub is_cases: bool,
    /// The first word of a kind of line.
    pub tag: Option<String>,
}

/// A block's first value and its depth.
pub type Key = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Integer,
    Decimal,
    Text,
}

pub struct Slot<'a> {
    pub id: usize,
    pub name: String,
    pub value: Value,
    pub seen: &'a Seen,
    pub form: Form,
    /// Outermost first.
    pub scopes: Vec<Scope>,
    /// Nothing else is in its repeat.
    is_alone: bool,
    /// It is a string, and a claim speaks of its letter 0.
    has_letter_zero: bool,
}

impl Slot<'_> {
    /// The repeat whose rows it is on, other than that of the test cases.
    pub fn rows(&self) -> Option<&Scope> {
        self.scopes.iter().rev().find(|scope| scope.count.is_some()).filter(|scope| !scope.is_cases)
    }

    pub fn kind(&self) -> Option<&Scope> {
        self.scopes.iter().find(|scope| scope.count.is_none())
    }

    pub fn is_array(&self) -> bool {
        self.value.length.is_some() && !self.value.is_joined
    }

    /// Whether it is one line of integers.
    pub fn is_plain_array(&self) -> bool {
        self.is_array() && self.rows().is_none() && self.form == Form::Integer
    }

    pub fn is_string(&self) -> bool {
        self.form == Form::Text && !self.is_array()
    }

    pub fn is_single(&self) -> bool {
        self.value.length.is_none() && self.form != Form::Text
    }

    pub fn length(&self) -> Option<&Expr> {
        if let Some(Length::Of(length)) = &self.value.length { Some(length) } else { None }
    }

    /// Whether its rows can be written as one grid.
    pub fn may_be_grid(&self) -> bool {
        let is_even = match self.length() {
            Some(length) => !terms::bases(length).contains(&"i".into()),
            None => self.is_string() && self.seen.size_from().is_some(),
        };
        self.is_alone && self.rows().is_some() && is_even
    }

    /// The statement's index of its first item.
    pub fn first_index(&self) -> i128 {
        let run = terms::indices(&self.value.name).last().and_then(terms::ends);
        let stated = run.and_then(|(lo, _)| lo.constant()).filter(|_| self.value.length.is_some());
        stated.unwrap_or((!self.has_letter_zero).into())
    }
}

pub struct Slots<'a> {
    /// In the order of the input. Everywhere else in `binding`, a slot is its place here.
    pub all: Vec<Slot<'a>>,
    pub fitted: &'a Fitted,
}

impl<'a> std::ops::Index<usize> for Slots<'a> {
    type Output = Slot<'a>;

    fn index(&self, slot: usize) -> &Slot<'a> {
        &self.all[slot]
    }
}

impl<'a> Slots<'a> {
    pub fn new(fitted: &'a Fitted, readings: &[Reading]) -> Slots<'a> {
        let mut slots = Slots { all: Vec::new(), fitted };
        slots.place(&fitted.layout.parts, &[]);
        let claims = || readings.iter().flat_map(|reading| &reading.claims).filter(|(_, force)| !force.is_doubtful());
        slots.adopt_names(
            claims().filter(|(_, force)| *force != Force::Hint).flat_map(|(claim, _)| claim.mentioned()).collect(),
        );
        for slot in 0..slots.all.len() {
            let about: Vec<&Claim> = claims().map(|(claim, _)| claim).collect();
            if parents::start_at_two(&slots, slot, &about) {
                slots.all[slot].value.start_at(2);
            }
            slots.all[slot].form = slots.form(slot, &about);
            let zeroth = Expr::item(slots[slot].value.base(), 0);
            slots.all[slot].has_letter_zero = slots[slot].is_string()
                && slots[slot].value.name.name().is_some()
                && !slots[slot].value.is_list()
                && about.iter().any(|claim| claim.mentioned().contains(&zeroth));
            slots.all[slot].name = slots.fresh_name(slot);
        }
        slots
    }

    fn place(&mut self, parts: &[Part], scopes: &[Scope]) {
        for part in parts {
            match part {
                Part::Line(cells) => self.place_cells(cells, scopes, parts.len() == 1),
                Part::Repeat(block) => {
                    let key = key(&values_in(&block.body), scopes.len());
                    self.place(
                        &block.body,
                        &[scopes, &[Scope { key, count: block.count.clone(), is_cases: block.is_cases, tag: None }]]
                            .concat(),
                    );
                }
                Part::Kinds(kinds) => {
                    for (tag, cells) in kinds {
                        let kind = Scope {
                            key: key(&values_in_cells(cells), scopes.len()),
                            count: None,
                            is_cases: false,
                            tag: Some(tag.clone()),
                        };
                        self.place_cells(cells, &[scopes, &[kind]].concat(), false);
                    }
                }
            }
        }
    }

    fn place_cells(&mut self, cells: &[Cell], scopes: &[Scope], fills_block: bool) {
        for cell in cells {
            match cell {
                Cell::Value(id) => self.all.push(Slot {
                    id: *id,
                    name: String::new(),
                    value: self.fitted.layout.values[*id].clone(),
                    seen: &self.fitted.seen[*id],
                    form: Form::Integer,
                    scopes: scopes.to_vec(),
                    is_alone: fills_block && cells.len() == 1,
                    has_letter_zero: false,
                }),
                Cell::Inline(count, group) => {
                    let inline = Scope {
                        key: key(&values_in_cells(group), scopes.len()),
                        count: Some(count.clone()),
                        is_cases: false,
                        tag: None,
                    };
                    self.place_cells(group, &[scopes, &[inline]].concat(), false);
                }
                Cell::Fixed(_) => {}
            }
        }
    }

    /// If as many values have no name as names have no value, they belong together in their order. Lists alone may too.
    fn adopt_names(&mut self, mentioned: Vec<Expr>) {
        let in_indices: Vec<String> = mentioned.iter().flat_map(terms::indices).flat_map(terms::bases).collect();
        let mut unknown: Vec<&Expr> = Vec::new();
        for name in
            mentioned.iter().filter(|name| self.called(name).is_empty() && terms::product_of_letters(name).is_none())
        {
            let base = terms::base(name).unwrap_or_default();
            let is_position = ["i", "j"].contains(&base) || in_indices.iter().any(|it| it == base);
            if !is_position && !base.starts_with('?') && unknown.iter().all(|it| terms::base(it) != Some(base)) {
                unknown.push(name);
            }
        }
        let mut unnamed: Vec<_> = self.all.iter_mut().filter(|slot| slot.value.is_unnamed()).collect();
        let are_alike =
            unnamed.iter().zip(&unknown).all(|(slot, name)| slot.value.is_list() != terms::indices(name).is_empty());
        if unnamed.len() != unknown.len() || (unnamed.len() > 1 && !are_alike) {
            unnamed.retain(|slot| slot.value.is_list());
            unknown.retain(|name| !terms::indices(name).is_empty());
        }
        let is_matched = unnamed.len() == unknown.len();
        for (slot, name) in unnamed.into_iter().zip(unknown).filter(|_| is_matched) {
            let old = std::mem::replace(&mut slot.value.name, terms::base(name).unwrap_or_default().into());
            slot.value.aliases.push(old);
        }
    }

    fn form(&self, slot: usize, claims: &[&Claim]) -> Form {
        let own = &self[slot];
        let properties = claims.iter().filter_map(|claim| match claim {
            Claim::Is(name, property) if self.called(name).contains(&slot) => Some(property),
            _ => None,
        });
        let properties: Vec<&Property> = properties.collect();
        let is = |sort: Sort| own.value.sort == sort || properties.contains(&&Property::Sort(sort));
        let is_spelled =
            properties.iter().any(|it| matches!(it, Property::Letters(_) | Property::Pattern(_) | Property::Brackets));
        let has_words = properties
            .iter()
            .any(|it| matches!(it, Property::OneOf(words) if words.iter().any(|it| it.parse::<i64>().is_err())));
        let has_places = properties.iter().any(|it| matches!(it, Property::Places(..)));
        let is_digits = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let is_decimal = |word: &String| word.trim_start_matches('-').splitn(2, '.').all(is_digits);
        let are_integers = own.seen.numbers().is_some();
        // Only a string has letters of its own.
        let is_indexed = |name: &Expr| {
            terms::indices(name).len() > terms::indices(&own.value.name).len() + usize::from(own.value.is_list())
        };
        let has_letters = own.value.length.is_none()
            && claims.iter().flat_map(|claim| claim.mentioned()).any(|name| {
                is_indexed(&name) && self.called(&name) == [slot] && terms::base(&name) == Some(own.value.base())
            });
        let is_bounded = |claim: &&Claim| matches!(claim, Claim::Holds(it) if terms::sides(it).is_some_and(|it| *it.0 == own.value.name));
        let is_digit = own.value.sort == Sort::Letter && claims.iter().any(is_bounded);
        let is_spaced_digits =
            (own.is_array() || is_digit) && are_integers && !own.seen.words.is_empty() && !is(Sort::Text);
        let is_text =
            is(Sort::Text) || is(Sort::Letter) || ((is_spelled || has_letters) && !is(Sort::Integer)) || has_words;
        if own.value.is_joined || (is_text && !is_spaced_digits) || !own.seen.words.iter().all(is_decimal) {
            Form::Text
        } else if is(Sort::Decimal) || has_places || own.seen.words.iter().any(|word| word.contains('.')) {
            Form::Decimal
        } else if are_integers || own.seen.words.iter().all(|word| !word.starts_with('0') || word == "0") {
            Form::Integer
        } else {
            Form::Text
        }
    }

    fn fresh_name(&self, slot: usize) -> String {
        let own = &self[slot];
        let are_apart = |other: &Slot| own.kind().zip(other.kind()).is_some_and(|(a, b)| a != b);
        let is_free = |name: &String| {
            RESERVED.split_whitespace().all(|word| word != name)
                && self.all[..slot].iter().all(|other| other.name != *name || are_apart(other))
        };
        let stated = format!("{}{}", own.value.base(), own.value.suffix());
        let letters = match own.form {
            _ if !own.value.is_unnamed() => "",
            Form::Text => "stw",
            _ if own.value.length.is_some() => "abcd",
            _ => "xyzuvw",
        };
        let unclaimed =
            letters.chars().map(String::from).filter(|it| self.all.iter().all(|other| other.value.base() != it));
        let stem = letters.get(..1).map_or(stated.clone(), String::from);
        let mut names =
            unclaimed.chain(letters.is_empty().then_some(stated)).chain((2..).map(|number| format!("{stem}{number}")));
        names.find(is_free).unwrap_or_default()
    }

    /// The slots that a statement's name may mean. `x_i` means both `x_1` and `x_2`.
    pub fn called(&self, name: &Expr) -> Vec<usize> {
        let Some(base) = terms::base(name) else { return Vec::new() };
        let is_general = terms::indices(name).iter().all(|index| index.constant().is_none());
        let tests: [&dyn Fn(&Value) -> bool; 5] = [
            &|value| value.name == *name && !value.suffix().is_empty(),
            &|value| {
                value.is_called(name)
                    || (is_general && value.answers_to(base) && value.suffix() == "1" && self.starts_at_two(base))
            },
            &|value| value.answers_to(base) && is_general,
            // `x1` for `x_1`, and `ab` for `a_b`.
            &|value| !value.suffix().is_empty() && name.name() == Some(&format!("{}{}", value.base(), value.suffix())),
            &|value| {
                value.base().eq_ignore_ascii_case(base)
                    && value.suffix().is_empty()
                    && (value.is_list() || terms::indices(name).is_empty())
            },
        ];
        let found =
            tests.iter().map(|test| (0..self.all.len()).filter(|&slot| test(&self[slot].value)).collect::<Vec<_>>());
        found.into_iter().find(|slots| !slots.is_empty()).unwrap_or_default()
    }

    /// Whether the first item of a list stands apart, as the `a_1` before `a_2, ..., a_n`.
    fn starts_at_two(&self, base: &str) -> bool {
        self.all.iter().any(|slot| slot.value.base() == base && slot.value.first_row == 2)
    }

    /// The slot of one of the layout's values.
    pub fn of(&self, id: usize) -> Option<usize> {
        self.all.iter().position(|slot| slot.id == id)
    }

    /// Whether another value took the place of this one: it was declared again, or is the first word of kinds of line.
    pub fn stands_in_for(&self, id: usize) -> bool {
        let value = &self.fitted.layout.values[id];
        let is_restated = self.all.iter().any(|slot| slot.value.answers_to(value.base()));
        is_restated
            || (value.is_repeated && value.length.is_none() && self.all.iter().any(|slot| slot.kind().is_some()))
    }

    /// Whether a bound or a count at `user` can name `slot`.
    pub fn is_visible(&self, slot: usize, user: usize) -> bool {
        slot < user && self[user].scopes.starts_with(&self[slot].scopes)
    }

    /// A count or a length, in the format's names.
    pub fn count(&self, count: &Expr, user: usize) -> Option<Expr> {
        let mut is_known = true;
        let named = terms::replaced(count, &mut |part| {
            terms::base(part)?;
            Some(match self.called(part).into_iter().rfind(|&slot| self.is_visible(slot, user)) {
                Some(slot) if self[slot].is_array() => Expr::item(&self[slot].name, "i"),
                Some(slot) => self[slot].name.as_str().into(),
                None if part.name() == Some("i") => part.clone(),
                None => terms::product_of_letters(part).and_then(|it| self.count(&it, user)).unwrap_or_else(|| {
                    is_known = false;
                    part.clone()
                }),
            })
        });
        is_known.then_some(named)
    }

    /// The slots in an expression of facts.
    pub fn within(&self, expr: &Expr) -> Vec<usize> {
        expr.parts().into_iter().filter_map(terms::base).filter_map(slot_of).collect()
    }

    /// An expression of facts, in the format's names.
    pub fn spelled(&self, expr: &Expr) -> Expr {
        terms::replaced(expr, &mut |part| match &*part.term {
            Term::Name(name) if name == ROW => Some("i".into()),
            Term::Name(name) => Some(self[slot_of(name)?].name.as_str().into()),
            Term::Each(name) => Some(Term::Each(self[slot_of(name)?].name.clone()).into()),
            Term::Item(name, indices) => Some(
                Term::Item(self[slot_of(name)?].name.clone(), indices.iter().map(|it| self.spelled(it)).collect())
                    .into(),
            ),
            _ => None,
        })
    }
}

/// In facts, the number of the repetition.
pub const ROW: &str = "@";

/// In facts a slot goes by its number, since two kinds of line may share a name.
pub fn symbol(slot: usize) -> String {
    slot.to_string()
}

pub fn slot_of(symbol: &str) -> Option<usize> {
    symbol.parse().ok()
}

pub fn length_of(slot: usize) -> Expr {
    Expr::call(Function::Len, [symbol(slot).as_str()])
}

pub fn key(values: &[usize], depth: usize) -> Key {
    (values.first().copied().unwrap_or(usize::MAX), depth)
}
