//! What the sources of the programs under test give away.

/// A number or a word that is listed twice is used twice as often.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub numbers: Vec<i64>,
    pub words: Vec<String>,
    /// `None` if a source could not be read, so that it may use any.
    pub tables: Option<Vec<Table>>,
}

/// A hash table whose hash of an integer is the integer itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Table {
    /// GCC's `std::unordered_map` and its kin.
    Standard,
    /// The same in `std::tr1`, which has other bucket counts.
    Tr1,
    /// `gp_hash_table` and `cc_hash_table`, which keep the lowest bits.
    PolicyBased,
    /// The `dict` and `set` of CPython and PyPy.
    Python,
}

impl Hints {
    pub(crate) fn may_use(&self, table: Table) -> bool {
        self.tables.as_ref().is_none_or(|tables| tables.contains(&table))
    }
}
