//! A format with only a few values in each field, so that listing all its inputs gets past the least size.

use crate::format::Format;
use crate::model::{Node, Symbols};
use crate::range::Range;

impl Format {
    /// Each wide field keeps `count` values, those nearest to 0. `None` if that changes nothing, or leaves no input.
    pub fn with_few_values(&self, count: u64) -> Option<Format> {
        self.model.nodes.iter().find_map(Node::count)?;
        let nodes = self.model.nodes.iter().zip(self.model.declared_spans());
        let bounds = nodes.filter_map(|(node, span)| bound(node, Range::clipped(span.lo, span.hi), count));
        let bounds: Vec<_> = bounds.collect();
        self.narrowed(&bounds.join("; ")).ok().filter(|_| !bounds.is_empty())
    }
}

fn bound(node: &Node, range: Range, count: u64) -> Option<String> {
    let (values, arrangement) = (node.values()?, node.arrangement());
    let is_plain = arrangement.order.is_plain() && arrangement.once == 0 && !arrangement.distinct;
    let is_free =
        is_plain && node.structures().is_empty() && values.places.is_none() && values.hi.variables().is_empty();
    if !is_free || node.is_count() || range.width() < count {
        return None;
    }
    let lo = range.lo.max(range.simplest() - (count as i64 - 1) / 2).min(range.hi - (count as i64 - 1));
    match &values.symbols {
        None => Some(format!("{}: {lo}..{}", node.name, lo + count as i64 - 1)),
        Some(Symbols::Letters(letters)) => {
            let few = str::from_utf8(&letters[..count as usize]).ok()?;
            few.bytes().all(|letter| letter.is_ascii_alphanumeric()).then(|| format!("{}: \"{few}\"", node.name))
        }
        Some(Symbols::Words(_)) => None,
    }
}
