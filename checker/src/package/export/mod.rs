//! Writes a problem as a judge's package.

mod adapter;
mod attachments;
mod bundle;
mod format;
mod hydro;
mod kattis;
mod latex;
mod luogu;
mod names;
mod packer;
mod partial_points;
mod plain;
mod qduoj;
mod statement;
mod subtasks;
mod writer;
mod yaml;

pub use format::{Format, pack};
