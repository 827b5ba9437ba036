//! How the values of a format lie on its lines, whatever their bounds. It finds the test cases and the figures in an
//! input, and templates are written from it.

mod cases;
mod figure;
mod guess;
mod outline;
mod planner;
pub(crate) mod step;

pub use cases::CaseSplit;
pub use figure::{Edge, Figure};
pub use outline::Outline;

use crate::error::FormatError;
use crate::format::model_of;
use crate::syntax::Tree;
use step::Step;

#[derive(Clone, Debug)]
pub struct Layout {
    pub(crate) steps: Vec<Step>,
}

impl Layout {
    /// `text` is a format.
    pub fn parse(text: &str) -> Result<Layout, FormatError> {
        let tree = Tree::parse(text)?;
        let model = model_of(&tree).map_err(|diagnostic| FormatError::new(text, diagnostic))?;
        let has_cases = model.nodes.iter().any(|node| node.repeat().is_some_and(|repeat| repeat.is_cases));
        Ok(Layout { steps: planner::plan(&tree, has_cases) })
    }

    /// `None` if the input does not lie like this. It may be spaced in any way, and may break the bounds.
    pub fn outline(&self, input: &str) -> Option<Outline> {
        outline::read(&self.steps, input)
    }
}
