//! Integers past 64 bits: `x: big(1, 10^100)`. To the rest of the library they are strings of digits.

use std::borrow::Cow;

use num_bigint::{BigInt, Sign};

use super::{Speller, Spelling, declare};
use crate::cpp::{expression, literal};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model, Symbols};
use crate::structure::{Cpp, Instance, Setting, Structure};
use crate::syntax::{self, Count, Operator, Term, Word};

const ALPHABET: &str = "0123456789-";
const MINUS: usize = 10;
/// A little over 20,000 digits.
const MAX_BITS: u64 = 66_500;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let (Some(name), [lo, hi], None) = (&said.label, &said.arguments[..], &said.domain) else {
        return Err(Diagnostic::new(said.at.0, "write this as in `x: big(1, 10^100)`"));
    };
    let fault = format!("is not a plainly written integer in {lo}..{hi}");
    let ((lo, lo_reach), (hi, hi_reach)) = (Bound::new(lowering, lo)?, Bound::new(lowering, hi)?);
    let (fixed, extremes) = match (&lo, &hi) {
        (Bound::Fixed(lo), Bound::Fixed(hi)) => (true, Limits::new(lo, hi)),
        (Bound::Fixed(lo), _) => (false, Limits::new(lo, &hi_reach)),
        (_, Bound::Fixed(hi)) => (false, Limits::new(&-lo_reach, hi)),
        _ => (false, Limits::new(&-lo_reach, &hi_reach)),
    };
    let empty = || Diagnostic::new(said.at.0, "this range is empty; the lower bound comes first");
    let lengths = extremes.lengths().ok_or_else(empty)?;
    let big = Big { lo, hi, fixed: fixed.then_some(extremes), fault };
    declare(lowering, &Word { text: name.clone(), at: said.at }, vec![lengths], ALPHABET, big).map(drop)
}

#[derive(Debug)]
struct Big {
    lo: Bound,
    hi: Bound,
    /// The limits, if they are the same in every input.
    fixed: Option<Limits>,
    fault: String,
}

#[derive(Debug)]
enum Bound {
    Fixed(BigInt),
    Small(Expr),
    /// An earlier big integer.
    Earlier(Id),
    Binary(Operator, Box<(Bound, Bound)>),
}

impl Bound {
    /// The bound, and the most that its absolute value can be.
    fn new(lowering: &mut Lowering, said: &syntax::Expr) -> Lowered<(Bound, BigInt)> {
        let too_large = || Diagnostic::new(said.at.0, "this may pass 20,000 digits; write `x[1..1e6]: number`");
        let (operator, left, right) = match &*said.term {
            Term::Number(value) => return Ok(Bound::fixed((*value).into())),
            Term::Negative(value) => (Operator::Sub, Bound::fixed(0.into()), Bound::new(lowering, value)?),
            Term::Binary(operator @ (Operator::Add | Operator::Sub | Operator::Mul), left, right) => {
                (*operator, Bound::new(lowering, left)?, Bound::new(lowering, right)?)
            }
            Term::Binary(Operator::Pow, base, exponent) => {
                (Operator::Pow, Bound::new(lowering, base)?, Bound::small(lowering, exponent)?)
            }
            _ => return Bound::earlier(lowering, said).map_or_else(|| Bound::small(lowering, said), Ok),
        };
        // This errs low by less than half, and spares working out a power that has no end.
        let least_bits = &right.1 * left.1.bits().saturating_sub(1);
        if operator == Operator::Pow && least_bits.max(right.1.clone()) > MAX_BITS.into() {
            return Err(too_large());
        }
        let (bound, reach) = match (left, right) {
            ((Bound::Fixed(left), _), (Bound::Fixed(right), _)) => Bound::fixed(apply(operator, left, right)),
            ((left, left_reach), (right, right_reach)) => {
                let widest = if operator == Operator::Sub { Operator::Add } else { operator };
                (Bound::Binary(operator, Box::new((left, right))), apply(widest, left_reach, right_reach).max(1.into()))
            }
        };
        if reach.bits() > MAX_BITS { Err(too_large()) } else { Ok((bound, reach)) }
    }

    fn fixed(value: BigInt) -> (Bound, BigInt) {
        let reach = value.magnitude().clone().into();
        (Bound::Fixed(value), reach)
    }

    fn small(lowering: &mut Lowering, said: &syntax::Expr) -> Lowered<(Bound, BigInt)> {
        let expr = lowering.number(said)?;
        let span = expr.eval(&lowering.model.declared_spans());
        Ok(match expr {
            Expr::Const(value) => Bound::fixed(value.into()),
            _ => (Bound::Small(expr), span.lo.unsigned_abs().max(span.hi.unsigned_abs()).into()),
        })
    }

    fn earlier(lowering: &mut Lowering, said: &syntax::Expr) -> Option<(Bound, BigInt)> {
        let id = *lowering.named(said.name()?).first()?;
        let digits = lowering.model.nodes[id].count()?.eval(&lowering.model.declared_spans()).hi;
        let field = lowering.model.nodes[id].field_mut().filter(|field| !field.structures.is_empty())?;
        matches!(&field.values.symbols, Some(Symbols::Letters(letters)) if letters == ALPHABET.as_bytes())
            .then_some(())?;
        field.keeps_items = true;
        Some((Bound::Earlier(id), BigInt::from(10).pow(digits.min(MAX_BITS.into()) as u32) - 1))
    }

    fn expressions(&self) -> Vec<&Expr> {
        match self {
            Bound::Small(expr) => vec![expr],
            Bound::Binary(_, pair) => [pair.0.expressions(), pair.1.expressions()].concat(),
            Bound::Fixed(_) | Bound::Earlier(_) => Vec::new(),
        }
    }

    fn value(&self, setting: Setting) -> BigInt {
        match self {
            Bound::Fixed(value) => value.clone(),
            Bound::Small(expr) => setting.value(expr).into(),
            Bound::Earlier(id) => {
                let codes = setting.tables[*id].iter().flat_map(|table| &table.codes);
                BigInt::parse_bytes(&codes.map(|&code| code as u8).collect::<Vec<_>>(), 10).unwrap_or_default()
            }
            Bound::Binary(operator, pair) => apply(*operator, pair.0.value(setting), pair.1.value(setting)),
        }
    }

    fn cpp(&self) -> String {
        match self {
            Bound::Fixed(value) => format!("Big::of(std::string(\"{value}\"))"),
            Bound::Small(expr) => format!("Big{{{{Int({})}}}}.carried()", expression(expr)),
            Bound::Earlier(id) => format!("Big::of(table{id}.codes)"),
            Bound::Binary(operator, pair) => {
                let method = match operator {
                    Operator::Add => "plus",
                    Operator::Sub => "minus",
                    Operator::Mul => "times",
                    _ => "raised",
                };
                format!("{}.{method}({})", pair.0.cpp(), pair.1.cpp())
            }
        }
    }
}

/// A negative exponent counts as 0.
fn apply(operator: Operator, left: BigInt, right: BigInt) -> BigInt {
    match operator {
        Operator::Add => left + right,
        Operator::Sub => left - right,
        Operator::Mul => left * right,
        _ => left.pow(u32::try_from(right).unwrap_or(0)),
    }
}

/// The digits of the least and the greatest absolute value, without a minus sign and with one.
#[derive(Clone, Debug)]
struct Limits([Option<(Vec<u8>, Vec<u8>)>; 2]);

impl Limits {
    fn new(lo: &BigInt, hi: &BigInt) -> Limits {
        let side = |least: BigInt, most: BigInt| {
            let digits = |value: BigInt| value.to_radix_be(10).1;
            (least <= most).then(|| (digits(least), digits(most)))
        };
        let least_positive = if lo.sign() == Sign::Minus { BigInt::ZERO } else { lo.clone() };
        Limits([side(least_positive, hi.clone()), side((-hi).max(1.into()), -lo)])
    }

    fn lengths(&self) -> Option<Count> {
        let sides = self.0.iter().zip(0..).filter_map(|(side, sign)| Some((side.as_ref()?, sign)));
        let lengths = sides.flat_map(|((least, most), sign)| [least.len() as i128 + sign, most.len() as i128 + sign]);
        Some(Count::Between(lengths.clone().min()?.into(), lengths.max()?.into()))
    }

    /// The state before so many digits, if any value of that sign has them.
    fn before(&self, is_negative: bool, digits: usize) -> Option<Digits> {
        let (least, most) = self.0[usize::from(is_negative)].as_ref()?;
        let (is_at_least, is_at_most) = (digits == least.len(), digits == most.len());
        let state = Digits { is_negative, is_first: true, is_at_least, is_at_most };
        (least.len()..=most.len()).contains(&digits).then_some(state)
    }
}

/// How the digits so far stand to those of the limits.
#[derive(Clone, Copy)]
struct Digits {
    is_negative: bool,
    is_first: bool,
    is_at_least: bool,
    is_at_most: bool,
}

impl Speller for Cow<'_, Limits> {
    /// `None` until the sign is known.
    type State = Option<Digits>;

    fn start(&self, len: usize) -> Option<Self::State> {
        self.before(false, len).or(self.before(true, len.checked_sub(1)?)).map(|_| None)
    }

    #[inline]
    fn next(&self, state: Self::State, letter: usize, left: usize) -> Option<Self::State> {
        if letter == MINUS {
            return self.before(true, left).filter(|_| state.is_none()).map(Some);
        }
        let state = state.or_else(|| self.before(false, left + 1))?;
        let (least, most) = self.0[usize::from(state.is_negative)].as_ref()?;
        let lowest = if state.is_at_least { least[least.len() - 1 - left] } else { state.is_first.into() };
        let highest = if state.is_at_most { most[most.len() - 1 - left] } else { 9 };
        let digit = letter as u8;
        let (is_at_least, is_at_most) = (state.is_at_least && digit == lowest, state.is_at_most && digit == highest);
        (lowest..=highest).contains(&digit).then_some(Some(Digits {
            is_first: false,
            is_at_least,
            is_at_most,
            ..state
        }))
    }
}

impl Structure for Big {
    fn expressions(&self) -> Vec<&Expr> {
        [self.lo.expressions(), self.hi.expressions()].concat()
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let worked_out = || Cow::Owned(Limits::new(&self.lo.value(setting), &self.hi.value(setting)));
        Box::new(Spelling::new(self.fixed.as_ref().map_or_else(worked_out, Cow::Borrowed), &self.fault, setting))
    }

    fn cpp(&self, model: &Model, members: &[Id], name: &str) -> Cpp {
        let (digits, lo, hi) = (members[members.len() - 1], self.lo.cpp(), self.hi.cpp());
        let cause = literal(format!("{} {}", model.nodes[digits].name, self.fault));
        Cpp {
            helpers: vec![CPP],
            state: ("Big".into(), "{}".into()),
            pushes: Vec::new(),
            finish: format!("require({name}.read(v{digits}) && {name}.is_within({lo}, {hi}), {cause});"),
        }
    }
}

const CPP: &str = r#"struct Big {
    static constexpr Int BASE = 1000000000;
    // The lowest comes first. Only the highest can be negative.
    std::vector<Int> limbs = {0};

    Big carried() {
        for (std::size_t i = 0; i + 1 < limbs.size() || gap(limbs[i], 0) >= BASE; i++) {
            if (i + 1 == limbs.size()) limbs.push_back(0);
            limbs[i + 1] += quotient(limbs[i], BASE);
            limbs[i] = modulo(limbs[i], BASE);
        }
        while (limbs.size() > 1 && limbs.back() == 0) limbs.pop_back();
        return *this;
    }

    template <class Text> static Big of(const Text& text) {
        Big value{std::vector<Int>(text.size() / 9 + 1, 0)};
        for (std::size_t i = text[0] == '-'; i < text.size(); i++) {
            Int& limb = value.limbs[(text.size() - 1 - i) / 9];
            limb = limb * 10 + (text[0] == '-' ? '0' - text[i] : text[i] - '0');
        }
        return value.carried();
    }

    Big plus(Big other) const {
        other.limbs.resize(std::max(limbs.size(), other.limbs.size()));
        for (std::size_t i = 0; i < limbs.size(); i++) other.limbs[i] += limbs[i];
        return other.carried();
    }

    Big times(const Big& other) const {
        Big product{std::vector<Int>(limbs.size() + other.limbs.size(), 0)};
        for (std::size_t i = 0; i < limbs.size(); i++)
            for (std::size_t j = 0; j < other.limbs.size(); j++) product.limbs[i + j] += limbs[i] * other.limbs[j];
        return product.carried();
    }

    Big minus(const Big& other) const { return plus(other.times(Big{{-1}})); }

    Big raised(const Big& exponent) const {
        if (exponent.limbs.back() <= 0) return Big{{1}};
        Big root = raised(Big{{exponent.limbs[0] / 2}});
        return exponent.limbs[0] % 2 ? root.times(root).times(*this) : root.times(root);
    }

    bool read(const std::vector<Int>& letters) {
        std::string found;
        for (Int letter : letters) found += "0123456789-"[letter];
        std::string digits = found.substr(found[0] == '-');
        *this = of(found);
        return found == "0" || (!digits.empty() && digits[0] != '0' && digits.find('-') == std::string::npos);
    }

    bool is_within(const Big& lo, const Big& hi) const {
        return minus(lo).limbs.back() >= 0 && hi.minus(*this).limbs.back() >= 0;
    }
};
"#;
