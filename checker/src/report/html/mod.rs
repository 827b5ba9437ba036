//! One self-contained page for a report: no script, and nothing to fetch.

mod audit;
mod chart;
mod file;
mod grid;
mod picture;
mod rank;
mod render;
mod stress;
mod timing;

pub use file::HtmlFile;
pub use render::Html;
