//! Views of the commands' results. Nothing below this module prints.

mod audit;
mod drawing;
mod forest;
mod format;
mod generated;
mod grid;
mod html;
mod package;
mod page;
mod rank;
mod run;
mod spreadsheet;
mod stress;
mod template;
mod terminal;
mod test;
mod timing;
mod view;

pub use html::{Html, HtmlFile};
pub use spreadsheet::CsvFile;
pub use terminal::{Terminal, print, print_aside, print_error, print_rule};
pub use view::{Report, Status, json, text};
