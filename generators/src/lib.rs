//! Input formats for contest problems.
