//! What an attack may do at one site.

use std::sync::Arc;

use super::collisions::Hashes;
use super::motif::Motif;
use super::patterns::Pattern;
use super::shapes::Shape;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Pattern(Pattern),
    Count(Share),
    Shape(Shape),
    /// The values of a short input, grown.
    Motif(Arc<Motif>),
    /// Of repeated lists, one has only the least value and the next only the greatest.
    ExtremeLists,
    /// Strings that differ and have the same hashes.
    Colliding(Arc<Hashes>),
}

/// How much of the greatest possible count is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Share {
    Greatest,
    Least,
    Two,
    Root,
    Percent(u8),
    /// Of a graph's edges: as many as a tree has.
    Tree,
}

impl Share {
    pub const HALF: Share = Share::Percent(50);

    /// Also says what that is in words. `vertices` are those of the graph whose edges are counted.
    pub fn of(self, most: i64, vertices: Option<i64>) -> (i64, String) {
        let (count, words) = match self {
            Share::Greatest => (most, "as great as it can be"),
            Share::Least => (1, "as small as it can be"),
            Share::Two => (2, "2"),
            Share::Root => (most.max(0).isqrt(), "the square root of its bound"),
            Share::Percent(percent) => {
                return ((i128::from(most) * i128::from(percent) / 100) as i64, format!("{percent}% of its bound"));
            }
            Share::Tree => (vertices.map_or(most, |vertices| vertices - 1), "as many as a tree has"),
        };
        (count, words.to_owned())
    }
}
