//! One thin module for each command. None imports another.

pub mod audit;
pub mod export;
pub mod format;
pub mod r#gen;
pub mod import;
pub mod judge;
pub mod listen;
pub mod new;
pub mod pdf;
pub mod rank;
pub mod run;
pub mod stress;
pub mod template;
pub mod test;
pub mod time;
