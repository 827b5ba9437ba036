//! Writes a problem as a judge's package.

mod adapter;
mod attachments;
mod bundle;
mod contest;
mod format;
mod graders;
mod handout;
mod hydro;
mod kattis;
mod latex;
mod luogu;
mod names;
mod packer;
mod partial_points;
pub mod pdf;
mod plain;
mod qduoj;
mod statement;
mod subtasks;
mod writer;
mod yaml;

pub use contest::{PackedContest, Part};
pub use format::{Format, Packed, pack};
