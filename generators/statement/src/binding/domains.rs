//! What each value may be, from its facts or, failing those, from the samples.

use std::collections::BTreeSet;

use duipai_generators::syntax::{Comparison, Count, Domain, Expr, Operator, Order, Term, Values};

use super::digits::{bits_of_ones, digits_below, digits_of_least, digits_of_nines};
use super::facts::Fact;
use super::meanings::{self, Literals};
use super::ranges::{Quantity, Ranges};
use super::slots::{Form, Slot, Slots, length_of, symbol};
use crate::claim::Property;
use crate::layout::fit::Earlier;
use crate::layout::{Length, Sort};
use crate::terms;

/// The least that is guessed for an upper bound.
const LEAST_GUESS: i128 = 10;
/// A longer number is written as a string of digits.
const MAX_BIG_DIGITS: i128 = 1000;
const LENGTHS: [&str; 5] = ["length", "lengths", "characters", "letters", "columns"];

/// A field's values, and its lengths as an array and as a string.
pub struct Description {
    pub values: Values,
    pub items: Option<Count>,
    pub letters: Option<Count>,
    /// Its range passes 64 bits.
    pub is_big: bool,
    pub is_guessed: bool,
}

pub struct Describer<'a> {
    pub slots: &'a Slots<'a>,
    pub ranges: &'a Ranges<'a>,
    /// Those of doubtful claims and of subtasks.
    pub nearby: &'a Ranges<'a>,
    pub literals: &'a Literals,
    pub at: usize,
    pub facts: Vec<&'a Fact>,
    pub is_guessed: bool,
}

fn round_up(number: i128) -> i128 {
    std::iter::successors(Some(LEAST_GUESS), |power| power.checked_mul(10))
        .find(|power| *power >= number)
        .unwrap_or(number)
}

fn count(lo: Expr, hi: Expr) -> Count {
    if lo == hi { Count::Exactly(lo) } else { Count::Between(lo, hi) }
}

impl<'a> Describer<'a> {
    fn slot(&self) -> &'a Slot<'a> {
        &self.slots[self.at]
    }

    fn properties(&self) -> impl Iterator<Item = &'a Property> {
        self.facts.iter().filter_map(|fact| if let Fact::Has(_, property) = fact { Some(property) } else { None })
    }

    /// `None` if the notation cannot say all of its facts together.
    pub fn describe(mut self) -> Option<Description> {
        let slot = self.slot();
        let items = match &slot.value.length {
            Some(Length::Of(length)) => Some(Count::Exactly(self.slots.count(length, self.at)?)),
            Some(Length::Unstated) if slot.is_array() => Some(self.guessed_size()),
            _ => None,
        };
        let (domain, letters) = match slot.form {
            Form::Integer => self.integer()?,
            Form::Decimal => (self.decimal()?, None),
            Form::Text => self.text(items.is_some() && !slot.is_array())?,
        };
        let mut values = Values::from(domain);
        for fact in &self.facts {
            match fact {
                Fact::Distinct(_) | Fact::DistinctCells(_) => values.distinct = true,
                Fact::Once(_, letter) if !values.once.contains(*letter) => values.once.push(*letter),
                Fact::Has(_, Property::Ordered(order, is_strict)) => {
                    [Order::Any, *order].contains(&values.order).then_some(())?;
                    (values.order, values.distinct) = (*order, values.distinct || *is_strict);
                }
                _ => {}
            }
        }
        match &mut values.domain {
            Domain::Letters(letters) => letters.retain(|letter| !values.once.contains(letter)),
            Domain::Permutation(_) => values.distinct = false,
            _ => {}
        }
        let (items, letters) = if slot.is_array() { (items, letters) } else { (None, items.or(letters)) };
        let is_big = matches!(&values.domain, Domain::Range(_, hi) if digits_below(hi).is_some());
        Some(Description { values, items, letters, is_big, is_guessed: self.is_guessed })
    }

    /// The bounds of a quantity. A missing lower one is taken to be 1, or 0 if the samples have it.
    fn bounds(&mut self, is_length: bool, seen: &[i128]) -> (Expr, Expr) {
        let own = Quantity { slot: self.at, is_length };
        let (least, most) = (seen.iter().min().copied().unwrap_or(1), seen.iter().max().copied().unwrap_or(1));
        let (lower, upper) = (self.ranges.lower(own), self.ranges.upper(own));
        self.is_guessed |= upper.is_none() || (lower.is_none() && least < 0);
        let nearby =
            self.nearby.upper(own).filter(|it| it.constant().is_some_and(|it| it >= most && it <= i64::MAX.into()));
        let upper =
            upper.or(nearby).or_else(|| self.likely_size().filter(|_| !is_length && least >= 1)).unwrap_or_else(|| {
                let floor = lower.as_ref().and_then(Expr::constant).unwrap_or(0);
                round_up(most.max(least.saturating_neg()).max(floor)).min(i64::MAX.into()).into()
            });
        let lower = lower.unwrap_or(if least < 0 { -upper.clone() } else { least.min(1).into() });
        (self.slots.spelled(&lower), self.slots.spelled(&upper))
    }

    /// The first size of the input, if the values are on repeated lines and never exceed it, as positions do not.
    fn likely_size(&self) -> Option<Expr> {
        let slot = self.slot();
        let size = (0..self.at)
            .find(|&size| self.slots[size].is_single() && self.slots[size].scopes.len() + 1 == slot.scopes.len())?;
        let is_within = |(word, (_, earlier)): (&String, &(usize, Earlier))| {
            earlier.iter().any(|(id, limit)| {
                *id == self.slots[size].id && word.parse().is_ok_and(|number: i128| number <= *limit)
            })
        };
        let is_position =
            slot.is_single() && slot.rows().is_some() && slot.seen.words.iter().zip(&slot.seen.sizes).all(is_within);
        is_position.then(|| symbol(size).as_str().into())
    }

    /// The range that a value's meaning gives it, where the statement leaves it unsaid.
    fn implied_range(&self) -> Option<(Expr, Expr)> {
        let seen = self.slot().seen.numbers().filter(|seen| !seen.is_empty())?;
        let as_position = || {
            let size = self.likely_size().filter(|_| seen.iter().all(|&it| it >= 1))?;
            self.slots.spelled(&size).name().filter(|name| name.eq_ignore_ascii_case("n"))?;
            Some((meanings::least_position(self.slots, self.at)?, size))
        };
        meanings::explained_range(&self.literals.explained, &seen).or_else(as_position)
    }

    fn guessed_size(&mut self) -> Count {
        self.is_guessed = true;
        let most = self.slot().seen.sizes.iter().map(|(size, _)| *size as i128).max();
        Count::Between(1.into(), round_up(most.unwrap_or(1)).into())
    }

    fn words(&self) -> Option<Vec<String>> {
        let choices =
            self.properties().filter_map(|it| if let Property::OneOf(words) = it { Some(words.clone()) } else { None });
        choices.reduce(|all, next| all.into_iter().filter(|word| next.contains(word)).collect())
    }

    fn integer(&mut self) -> Option<(Domain, Option<Count>)> {
        let slot = self.slot();
        let length = Quantity { slot: self.at, is_length: true };
        let is_digit = slot.value.sort == Sort::Letter || slot.seen.words.iter().all(|word| word.len() == 1);
        let mut words = self.words();
        for property in self.properties().collect::<Vec<_>>() {
            match property {
                Property::Letters(digits) if slot.is_array() && is_digit && slot.value.sort != Sort::Integer => {
                    words = words.or(Some(digits.chars().map(String::from).collect()));
                }
                Property::Letters(digits) if digits == "123456789" && slot.is_single() => return self.without_zeros(),
                Property::Letters(digits) if digits == "0123456789" => {}
                Property::Letters(_) | Property::Brackets | Property::Pattern(_) | Property::Places(..) => return None,
                _ => {}
            }
        }
        if let Some(range) =
            self.properties().find_map(|it| if let Property::Permutation(range) = it { Some(range) } else { None })
        {
            return Some((self.permutation(range.as_ref())?, None));
        }
        let value = Quantity { slot: self.at, is_length: false };
        let (lower, upper) = (self.ranges.lower(value), self.ranges.upper(value));
        if self.properties().any(|it| *it == Property::Binary) {
            return self.binary(lower, upper);
        }
        if let Some(words) = words {
            let end = |bound: Option<Expr>, otherwise: i128| bound.map_or(Some(otherwise), |it| it.constant());
            let allowed = end(lower, i128::MIN)?..=end(upper, i128::MAX)?;
            let mut numbers = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<i128>>>()?;
            numbers.retain(|number| allowed.contains(number));
            numbers.sort_unstable();
            numbers.dedup();
            let (lo, hi) = (*numbers.first()?, *numbers.last()?);
            let is_range = hi.checked_sub(lo)? == numbers.len() as i128 - 1;
            return Some((
                if is_range {
                    Domain::Range(lo.into(), hi.into())
                } else {
                    Domain::Words(numbers.iter().map(i128::to_string).collect())
                },
                None,
            ));
        }
        let positive = lower.as_ref().and_then(Expr::constant).is_some_and(|lo| lo > 0);
        let is_long = slot.seen.words.iter().any(|word| word.parse::<i64>().is_err());
        let is_exact = |digits: &i128| {
            slot.is_single()
                && *digits <= MAX_BIG_DIGITS
                && self.facts.iter().all(|it| !matches!(it, Fact::Distinct(_)))
        };
        if let Some(digits) = upper.as_ref().and_then(digits_below).filter(|digits| !is_exact(digits)) {
            self.is_guessed |=
                upper.as_ref().and_then(Expr::constant).is_some_and(|hi| digits < 30 && hi > 10i128.pow(digits as u32));
            // `10^k` itself has one digit more.
            self.is_guessed |= upper.as_ref().is_some_and(|hi| terms::offset(hi).1 == 0);
            let fewest = lower.map_or(Some(1), |lo| digits_of_least(lo.constant()?));
            self.is_guessed |= fewest.is_none();
            return Some((
                Domain::Number { positive },
                Some(Count::Between(fewest.unwrap_or(1).into(), digits.into())),
            ));
        } else if upper.is_none() && (is_long || self.ranges.upper(length).is_some()) {
            return Some((Domain::Number { positive }, Some(self.letters_count())));
        }
        self.ranges.upper(length).is_none().then_some(())?;
        if let Some((lo, hi)) =
            self.implied_range().filter(|_| upper.is_none() && lower.is_none_or(|it| it.constant().is_some()))
        {
            return Some((Domain::Range(self.slots.spelled(&lo), self.slots.spelled(&hi)), None));
        }
        let (mut lo, hi) = self.bounds(false, &slot.seen.numbers().unwrap_or_default());
        // Statements often take `l <= r` for granted.
        let is_tied = self.ranges.conditions.iter().any(|(it, _)| self.slots.within(it).contains(&self.at));
        if lo.constant().is_some() && !is_tied && meanings::is_right_end(self.slots, self.at) {
            (lo, self.is_guessed) = (self.slots[self.at - 1].name.as_str().into(), true);
        }
        Some((Domain::Range(lo, hi), None))
    }

    /// A number that has no digit 0, up to a power of ten or to so many digits.
    fn without_zeros(&mut self) -> Option<(Domain, Option<Count>)> {
        let value = Quantity { slot: self.at, is_length: false };
        let fewest = self.ranges.lower(value).map_or(Some(1), |lo| digits_of_least(lo.constant()?))?;
        let digits = match self.ranges.upper(value) {
            Some(upper) => count(fewest.into(), digits_of_nines(&upper)?.into()),
            None if fewest > 1 => return None,
            None => self.letters_count(),
        };
        Some((Domain::Letters("123456789".into()), Some(digits)))
    }

    /// A number in base two, from 0 or 1 up to a power of two or to so many digits.
    fn binary(&mut self, lower: Option<Expr>, upper: Option<Expr>) -> Option<(Domain, Option<Count>)> {
        let pattern = match lower.map_or(Some(0), |it| it.constant())? {
            0 => "0|1[01]*",
            1 => "1[01]*",
            _ => return None,
        };
        let digits = match upper {
            Some(upper) => count(1.into(), bits_of_ones(&upper)?.into()),
            None => self.letters_count(),
        };
        Some((Domain::Pattern(pattern.into()), Some(digits)))
    }

    fn permutation(&self, stated: Option<&Expr>) -> Option<Domain> {
        let slot = self.slot();
        let size = self.slots.count(slot.length().or_else(|| slot.rows()?.count.as_ref())?, self.at);
        let value = Quantity { slot: self.at, is_length: false };
        let (lower, upper) = (self.ranges.lower(value), self.ranges.upper(value));
        let first =
            lower.as_ref().and_then(Expr::constant).unwrap_or(slot.seen.words.iter().all(|word| word != "0").into());
        let (lo, hi) = stated
            .and_then(terms::ends)
            .map(|(lo, hi)| (lo.clone(), hi.clone()))
            .unwrap_or((first.into(), terms::plus(&size?, first - 1)));
        // It does not replace other bounds.
        let is_loose = |upper: &Expr| stated.is_some() && upper.constant().is_some() && hi.constant().is_none();
        upper.is_none_or(|it| is_loose(&it) || terms::are_equal(&self.slots.spelled(&it), &hi)).then_some(())?;
        Some(Domain::Permutation(Some(Domain::Range(lo, hi).into())))
    }

    fn decimal(&mut self) -> Option<Domain> {
        let words = &self.slot().seen.words;
        let stated = self
            .properties()
            .filter_map(|it| if let Property::Places(least, most) = it { Some((*least, *most)) } else { None })
            .reduce(|all, next| (all.0.max(next.0), all.1.min(next.1)));
        self.properties()
            .all(|it| matches!(it, Property::Places(..) | Property::Ordered(..) | Property::NoLeadingZero))
            .then_some(())?;
        let shown = || words.iter().map(|word| word.split_once('.').map_or(0, |(_, places)| places.len() as u32));
        let places = stated.unwrap_or((shown().min().unwrap_or(0), shown().max().unwrap_or(2).max(1)));
        self.is_guessed |= stated.is_none();
        let whole = words
            .iter()
            .filter_map(|word| word.parse::<f64>().ok())
            .flat_map(|it| [it.floor() as i128, it.ceil() as i128]);
        let (lo, hi) = self.bounds(false, &whole.chain([0]).collect::<Vec<_>>());
        Some(Domain::Decimal { places, lo: next_decimal(lo, places.1)?, hi: next_decimal(hi, places.1)? })
    }

    fn letters_count(&mut self) -> Count {
        let seen = self.slot().seen;
        let own = Quantity { slot: self.at, is_length: true };
        let source = seen
            .size_from()
            .filter(|(_, more)| *more == 0 && self.ranges.upper(own).is_none() && !self.slot().is_array());
        if let Some(source) =
            source.and_then(|(id, _)| self.slots.of(id)).filter(|_| seen.words.iter().any(|word| word.len() > 1))
        {
            // It is no guess if several samples show it, or if the earlier number is called a length.
            let mut sizes: Vec<_> = seen.sizes.iter().map(|(size, _)| size).collect();
            sizes.dedup();
            let is_called_so = self.slots[source].value.description.iter().any(|it| LENGTHS.contains(&it.as_str()));
            self.is_guessed |= sizes.len() < 2 && !is_called_so;
            return Count::Exactly(self.slots[source].name.as_str().into());
        }
        let (lo, hi) =
            self.bounds(true, &seen.words.iter().map(|word| word.chars().count() as i128).collect::<Vec<_>>());
        count(lo, hi)
    }

    fn text(&mut self, has_length: bool) -> Option<(Domain, Option<Count>)> {
        let slot = self.slot();
        let has_own_length = self.ranges.upper(Quantity { slot: self.at, is_length: true }).is_some();
        let are_letters = slot.seen.words.iter().all(|word| word.chars().count() == 1);
        let is_letter = !has_length
            && !has_own_length
            && are_letters
            && (slot.value.sort == Sort::Letter || (slot.value.sort != Sort::Text && !slot.seen.words.is_empty()));
        let mut alphabets = Vec::new();
        for property in self.properties().collect::<Vec<_>>() {
            match property {
                Property::Pattern(pattern) => return Some((Domain::Pattern(pattern.clone()), None)),
                Property::Brackets => return Some((Domain::Brackets, (!has_length).then(|| self.letters_count()))),
                Property::Letters(letters) => alphabets.push(letters.clone()),
                // Whether it may start with 0 is clear only if its digits are listed too.
                Property::Binary if self.properties().any(|it| matches!(it, Property::Letters(_))) => {}
                Property::OneOf(words) if words.iter().all(|word| word.chars().count() == 1) => {
                    alphabets.push(words.concat())
                }
                Property::OneOf(_) => return Some((Domain::Words(self.words()?), None)),
                Property::Ordered(..) | Property::NoLeadingZero | Property::SameLength => {}
                _ => return None,
            }
        }
        let digit = Quantity { slot: self.at, is_length: false };
        if let Some(hi) = self.ranges.upper(digit).and_then(|it| it.constant()) {
            let lo = self.ranges.lower(digit).and_then(|it| it.constant()).unwrap_or(0);
            (slot.value.is_joined && lo >= 0 && hi <= 9).then_some(())?;
            alphabets.push((lo..=hi).map(|digit| digit.to_string()).collect());
        }
        let stated = alphabets.into_iter().reduce(|all, next| all.chars().filter(|it| next.contains(*it)).collect());
        if stated.is_none()
            && !has_length
            && !has_own_length
            && !are_letters
            && let Some(words) = self.explained_words().or_else(|| self.enumerated_words())
        {
            return Some((Domain::Words(words), None));
        }
        let letters = stated.or_else(|| self.letters_by_place()).unwrap_or_else(|| self.unstated_letters());
        self.is_guessed |= letters.chars().any(|letter| self.is_lone_figure(letter) && letters.contains('.'));
        let length = (!has_length && !is_letter).then(|| self.letters_count());
        if self.properties().any(|it| *it == Property::NoLeadingZero) {
            return (letters == "0123456789").then_some((Domain::Number { positive: false }, length));
        }
        Some((Domain::Letters(letters), length))
    }

    /// Whether each map of the samples has this capital just once, and no fact says how often it appears.
    fn is_lone_figure(&self, letter: char) -> bool {
        let (slot, text) = (self.slot(), Term::Text(letter.into()));
        let sizes = self.slots.all[..self.at].iter().rfind(|it| it.scopes.len() + 1 == slot.scopes.len());
        let maps = sizes.filter(|_| slot.may_be_grid()).map_or(0, |it| it.seen.sizes.len());
        let is_counted = self.facts.contains(&&Fact::Once(self.at, letter))
            || self.ranges.conditions.iter().any(|(it, _)| it.parts().iter().any(|part| *part.term == text));
        letter.is_ascii_uppercase()
            && maps > 1
            && !is_counted
            && slot.seen.words.concat().matches(letter).count() == maps
    }

    /// All that may stand in the string, if conditions give its first letter and the rest, or each of a few.
    fn letters_by_place(&self) -> Option<String> {
        let at = |index: Expr| {
            let letter = Expr::item(&symbol(self.at), index);
            self.ranges.conditions.iter().find_map(|(condition, _)| match &*condition.term {
                Term::Within { value, is_negated: false, domain: Domain::Letters(own) } if *value == letter => {
                    Some(own.clone())
                }
                _ => terms::sides(condition)
                    .filter(|(value, sign, other)| {
                        **value == letter && *sign == Comparison::Equal && terms::bases(other).is_empty()
                    })
                    .map(|(.., other)| terms::literal(other)),
            })
        };
        let each = || {
            let own = Quantity { slot: self.at, is_length: true };
            let length = self.ranges.upper(own).filter(|it| Some(it) == self.ranges.lower(own).as_ref())?.constant()?;
            let from_end = |place| terms::plus(&length_of(self.at), place - length);
            (1..=length).map(|place| at(place.into()).or_else(|| at(from_end(place)))).collect()
        };
        let first_and_rest = || Some([at(1.into())?, at(Expr::from("i") + 1)?].concat());
        let letters: BTreeSet<char> = first_and_rest().or_else(each)?.chars().collect();
        Some(letters.into_iter().collect())
    }

    /// The quoted words of the input section, if the samples have no others.
    fn explained_words(&mut self) -> Option<Vec<String>> {
        let mut words: Vec<String> =
            self.literals.explained.iter().filter(|it| it.len() > 1 && !it.contains(' ')).cloned().collect();
        words.sort();
        words.dedup();
        let is_covered = self.slot().seen.words.iter().all(|word| words.contains(word));
        self.is_guessed |= is_covered && !words.iter().all(|word| self.slot().seen.words.contains(word));
        is_covered.then_some(words)
    }

    /// A guess, since a story may list only examples.
    fn enumerated_words(&mut self) -> Option<Vec<String>> {
        self.literals.enumeration_with(&self.slot().seen.words).inspect(|_| self.is_guessed = true)
    }

    /// The letters that explanations give a meaning to or, if the samples have others, a guess from those.
    fn unstated_letters(&mut self) -> String {
        let shown: String = self.slot().seen.words.concat();
        let mut letters: Vec<char> =
            self.literals.explained.iter().filter_map(|literal| literal.parse().ok()).collect();
        // The `a` and the `z` of "1 is `a`, 2 is `b`, and so on up to `z`" are the ends of a run.
        for class in ['a'..='z', 'A'..='Z'] {
            if letters.contains(class.start()) && letters.contains(class.end()) {
                self.is_guessed = true;
                letters.extend(class);
            }
        }
        let strings = self.slots.all.iter().filter(|slot| slot.form == Form::Text);
        let is_shared = strings
            .flat_map(|slot| &slot.seen.words)
            .any(|word| word.chars().any(|it| letters.contains(&it) && !shown.contains(it)));
        if let Some(told) = self.literals.told_alphabet(self.slots, self.at).filter(|_| letters.is_empty()) {
            letters = told;
        } else if letters.len() < 2 || !shown.chars().all(|letter| letters.contains(&letter)) || is_shared {
            self.is_guessed = true;
            letters = shown.chars().collect();
            for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
                if class.clone().filter(|letter| letters.contains(letter)).count() > 4 || letters.is_empty() {
                    letters.extend(class);
                }
            }
        }
        letters.sort_unstable();
        letters.dedup();
        letters.into_iter().collect()
    }
}

/// A strict bound, as the nearest number that has so many places.
fn next_decimal(bound: Expr, places: u32) -> Option<Expr> {
    let Term::Binary(Operator::Add, limit, step) = &*bound.term else { return Some(bound) };
    let Term::Decimal(step, _) = *step.term else { return Some(bound) };
    let (digits, own) = match *limit.term {
        Term::Number(number) => (number, 0),
        Term::Decimal(digits, own) => (digits, own),
        _ => return None,
    };
    Some(Term::Decimal(digits.checked_mul(10i128.checked_pow(places.checked_sub(own)?)?)? + step, places).into())
}
