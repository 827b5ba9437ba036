//! Turns a source file, a folder of sources or an executable into something to run.

mod attempts;
mod build;
mod built;
mod cache;
mod compile;
mod confinement;
mod counts;
mod depfile;
mod dotnet;
mod failure;
mod first_error;
mod head;
mod imports;
mod installation;
pub mod java;
mod language;
pub mod lexer;
mod needs;
mod options;
mod place;
mod placeholders;
mod precompiled;
mod refusal;
mod room;
mod servers;
mod sources;
mod toolchain;

pub use build::Recipe;
pub use built::{Built, Program, Unbuilt};
pub use cache::Cache;
pub use confinement::Role;
pub use counts::Counts;
pub use language::Config;
pub use options::CompilerOptions;
pub use sources::{Sources, locate, on_path};
pub use toolchain::Toolchain;
