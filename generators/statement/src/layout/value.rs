//! A value that a statement declares, and the names that it answers to.

use duipai_generators::syntax::{Expr, Term};

use crate::terms;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sort {
    #[default]
    Unknown,
    Integer,
    Decimal,
    Letter,
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Length {
    Of(Expr),
    /// The rest of the line.
    Unstated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// As it was declared: `n`, `x_1`, `a_i` or the run `a_1, ..., a_n`.
    pub name: Expr,
    /// What it was called before it had a name.
    pub aliases: Vec<Expr>,
    /// Of an array.
    pub length: Option<Length>,
    pub sort: Sort,
    /// The sentence that declares it.
    pub sentence: Option<usize>,
    pub is_repeated: bool,
    /// The number of its first line, where it is repeated.
    pub first_row: i128,
    pub counts_cases: bool,
    /// Its items have no spaces between them.
    pub is_joined: bool,
    /// A diagram shows no space before it.
    pub is_glued: bool,
    /// The words that explain it.
    pub description: Vec<String>,
}

impl Value {
    pub fn new(name: Expr, length: Option<Length>, sort: Sort) -> Value {
        let (aliases, description) = (Vec::new(), Vec::new());
        let (is_repeated, counts_cases, is_joined) = (false, false, false);
        Value {
            name,
            aliases,
            length,
            sort,
            sentence: None,
            is_repeated,
            first_row: 1,
            counts_cases,
            is_joined,
            is_glued: false,
            description,
        }
    }

    /// A name that no statement uses.
    pub fn unnamed(id: usize) -> Expr {
        format!("?{id}").as_str().into()
    }

    pub fn is_unnamed(&self) -> bool {
        self.base().starts_with('?')
    }

    pub fn base(&self) -> &str {
        terms::base(&self.name).unwrap_or_default()
    }

    pub fn is_list(&self) -> bool {
        self.length.is_some() || self.is_repeated
    }

    /// Counts its items, or else its lines, from this number.
    pub fn start_at(&mut self, first: i128) {
        match &self.length {
            Some(Length::Of(length)) => {
                self.name = Expr::item(self.base(), terms::run(first.into(), terms::plus(length, first - 1)));
            }
            _ => self.first_row = first,
        }
    }

    pub fn answers_to(&self, base: &str) -> bool {
        self.base() == base || self.aliases.iter().any(|alias| terms::base(alias) == Some(base))
    }

    /// What tells it from others of its name: the `1` of `x_1` or of `a_{i,1}`.
    pub fn suffix(&self) -> String {
        if self.length.is_some() { String::new() } else { suffix(&self.name, self.is_repeated) }
    }

    /// Whether the name means this value, or some of its items.
    pub fn is_called(&self, name: &Expr) -> bool {
        let has_base = terms::base(name).is_some_and(|base| self.answers_to(base));
        has_base && (self.suffix().is_empty() || self.suffix() == suffix(name, self.is_repeated))
    }
}

/// The indices that are no positions. On a repeated line, `i`, `j` and `k` are positions.
fn suffix(name: &Expr, is_repeated: bool) -> String {
    let label = |index: &Expr| match &*index.term {
        Term::Number(_) | Term::Name(_) | Term::Item(..) => index.to_string(),
        _ => String::new(),
    };
    let labels: String = terms::indices(name).iter().map(label).collect();
    labels
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() && !(is_repeated && "ijk".contains(*letter)))
        .collect()
}
