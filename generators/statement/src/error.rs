//! Why a text could not be read as one statement.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("it has no heading such as Input, Constraints or 输入格式, and no samples")]
    NoStatement,
    #[error("it is a PDF; copy the statement's text into a file, or save the problem's web page")]
    Pdf,
    #[error("its text is in an encoding such as GBK; save it as UTF-8")]
    NotUnicode,
    /// The titles of the problems, none of which was chosen.
    #[error("it holds {} problems", .0.len())]
    SeveralProblems(Vec<String>),
    #[error("{what} is over the limit of {limit} {unit}")]
    OverLimit { what: &'static str, limit: usize, unit: &'static str },
}

pub fn require_within(amount: usize, limit: usize, what: &'static str, unit: &'static str) -> Result<(), Error> {
    if amount <= limit { Ok(()) } else { Err(Error::OverLimit { what, limit, unit }) }
}
