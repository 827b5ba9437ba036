//! Proposes layouts, from a diagram of the input or from sentences.

mod declarations;
mod diagram;
mod kinds;
mod prose;

use crate::claim::Reading;
use crate::layout::Line;
use crate::page::Block;
use crate::page::Sections;

/// The likeliest come first.
pub fn propose(sections: &Sections, readings: &[Reading]) -> Vec<Vec<Line>> {
    let diagrams: Vec<_> =
        sections.input.iter().filter(|block| matches!(block, Block::Lines(_))).map(Block::text).collect();
    let kinds = kinds::find(sections, readings);
    let mut layouts = diagram::layouts(&diagrams, kinds.as_ref());
    layouts.extend(prose::layouts(readings, kinds.as_ref()));
    layouts
}
