//! Writes a repeat of strings as a grid, where some letters appear exactly once in it.

use super::Writer;
use crate::facts::Extra;

impl Writer<'_> {
    /// `row` is the repeat's one line. `None`, with nothing changed, unless it is a string that may have those letters.
    pub(super) fn grid(&mut self, rows: &str, row: &str) -> Option<String> {
        let found = re!(r#"^(\w+)(\[\w+\]): "([^"]+)"$"#).captures(row)?;
        let once = self.take(|_, extra| match extra {
            Extra::Once(letter) if found[3].contains(*letter) => Some(*letter),
            _ => None,
        });
        let (others, once) = (found[3].replace(&once[..], ""), String::from_iter(once));
        (!once.is_empty()).then(|| format!(r#"{}[{rows}]{}: "{others}" once "{once}""#, &found[1], &found[2]))
    }
}
