//! Phrases about graphs, points and kinds of query.

use duipai_generators::syntax::{Comparison, Expr, Term};

use super::nouns::{has, is_axis};
use crate::claim::{Claim, Shape};
use crate::grammar::glossary::singular;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Value;
use crate::terms;

const SHAPES: [(&str, Shape); 18] = [
    ("tree", Shape::Tree),
    ("forest", Shape::Forest),
    ("connectivity", Shape::Reachable),
    ("unclear", Shape::Unclear),
    ("rooted", Shape::Rooted),
    ("connected", Shape::Connected),
    ("disconnected", Shape::Disconnected),
    ("acyclic", Shape::Acyclic),
    ("bipartite", Shape::Bipartite),
    ("directed", Shape::Directed),
    ("undirected", Shape::Undirected),
    ("simple", Shape::NoLoops),
    ("simple", Shape::NoRepeatedEdges),
    ("no_loops", Shape::NoLoops),
    ("listed_once", Shape::NoRepeatedEdges),
    ("dag", Shape::Directed),
    ("dag", Shape::Acyclic),
    ("some_permutation", Shape::Permutation),
];

fn shapes(found: &Match) -> Vec<Shape> {
    let (loops, repeats) = match found.has("allowed") {
        true => (Shape::Loops, Shape::RepeatedEdges),
        false => (Shape::NoLoops, Shape::NoRepeatedEdges),
    };
    [found.chosen(&SHAPES), found.chosen(&[("loops", loops), ("repeats", repeats)])].concat()
}

const CIRCLES: [&str; 7] = ["circle", "circular", "ring", "round", "around", "cycle", "wheel"];

/// What the graph is. `loops` and `repeats` are ruled out, unless they are `allowed`.
pub fn graph(reader: &mut Reader, found: &Match) -> Option<()> {
    // "The input is valid" says nothing of a graph, and may say much.
    let is_vague = shapes(found).is_empty() && found.has("vague");
    // "At most one path" rules out cycles, unless the story calls its edges paths.
    let is_path = |word: &str| ["path", "径"].contains(&singular(word));
    let is_of_paths = found.has("listed_once")
        && found.all().iter().any(|it| is_path(&it.word))
        && !reader.values.iter().flat_map(|it| &it.description).any(|word| is_path(word));
    (!reader.now.is_conditional && !is_vague && !is_of_paths).then_some(())?;
    if found.has("tree") && found.has("directed") {
        reader.claim(Claim::Shape(Shape::Rooted));
    }
    shapes(found).into_iter().for_each(|shape| reader.claim(Claim::Shape(shape)));
    Some(())
}

/// The same of a `name`. Any other than G may be a part of the graph, or a second one.
pub fn named_graph(reader: &mut Reader, found: &Match) -> Option<()> {
    (found.term("name")?.name() == Some("G")).then(|| graph(reader, found))?
}

/// The same in passing, as in "the number of vertices of the tree".
pub fn passing_graph(reader: &mut Reader, found: &Match) -> Option<()> {
    // A picture in the notes may well draw arrows for an undirected graph.
    let is_about_input = |shape: &Shape| *shape != Shape::Directed || reader.now.place != Place::Notes;
    let shapes: Vec<Shape> = shapes(found).into_iter().filter(is_about_input).collect();
    shapes.into_iter().for_each(|shape| reader.hint(Claim::Shape(shape)));
    Some(())
}

/// Some query has a `tag`, which is a number or an ordinal.
pub fn asked(reader: &mut Reader, found: &Match) -> Option<()> {
    let numbers: Vec<String> = found.terms("tag").iter().map(terms::literal).collect();
    let tags = if numbers.is_empty() { found.literals("tag") } else { numbers };
    let first_words = tags.iter().map(|tag| tag.split_whitespace().next().map(String::from));
    let mut first_words: Vec<String> = first_words.collect::<Option<_>>()?;
    first_words.dedup();
    (!first_words.is_empty()).then(|| reader.claim(Claim::Asked(first_words)))
}

/// There is a path `from` one vertex `to` another, or else to all.
pub fn reaches(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.claim(Claim::Graph("reaches", [found.terms("from"), found.terms("to")].concat()));
    Some(())
}

/// No vertex has more edges than the `bound`.
pub fn degrees(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.claim(Claim::Graph("degrees", vec![0.into(), found.term("bound")?]));
    Some(())
}

/// No three of the `points` lie on a line.
pub fn noncollinear(reader: &mut Reader, found: &Match) -> Option<()> {
    super::subject(reader, found)?;
    reader.claim(Claim::Noncollinear(reader.subject.first().filter(|it| terms::references(it).len() == 2)?.clone()));
    Some(())
}

/// What a polygon is, or in which direction its vertices run.
pub fn polygon(reader: &mut Reader, found: &Match) -> Option<()> {
    // Things that stand in a circle and have no coordinates may be listed in either direction.
    let is_coordinate = |it: &Value| is_axis(it) || has(&it.description, "coordinate");
    let is_of_circle = CIRCLES.iter().any(|word| reader.glossary.words.has(word))
        && !reader.values.iter().any(is_coordinate)
        && found.all().iter().all(|it| it.word != "points");
    if is_of_circle && !found.has("convex") && !found.has("strict") {
        return Some(());
    }
    let shapes = found.chosen(&[
        ("convex", Shape::Convex),
        ("strict", Shape::NoStraightAngles),
        ("clockwise", Shape::Clockwise),
        ("anticlockwise", Shape::Anticlockwise),
    ]);
    shapes.into_iter().for_each(|shape| reader.claim(Claim::Shape(shape)));
    Some(())
}

/// The two columns of the `rows`.
fn pair(reader: &Reader, found: &Match) -> Option<Expr> {
    reader.referent(found)?.pop().filter(|it| terms::references(it).len() == 2)
}

/// None of the `points` is at the `place`, or else at the origin.
pub fn avoids_point(reader: &mut Reader, found: &Match) -> Option<()> {
    let origin = (!found.has("place")).then(|| Term::Tuple(vec![0.into(), 0.into()]).into());
    for place in found.terms("place").into_iter().chain(origin) {
        matches!(*place.term, Term::Tuple(_)).then_some(())?;
        reader.claim(Claim::Holds(pair(reader, found)?.compare(Comparison::Unequal, place)));
    }
    Some(())
}

/// No two of the intervals on the `rows` share a point.
pub fn disjoint(reader: &mut Reader, found: &Match) -> Option<()> {
    let counted = reader.things(singular(&found.each("rows").flatten().next()?.word)).filter(|all| all.len() == 2);
    let ends = counted.map(|all| all.iter().map(|it| it.name.clone()).collect());
    reader.claim(Claim::Graph("disjoint", ends.or_else(|| Some(terms::references(&pair(reader, found)?)))?));
    Some(())
}

/// The input's only three points are not on a line.
pub fn spans_triangle(reader: &mut Reader, _: &Match) -> Option<()> {
    let values: Vec<_> = reader.values.iter().filter(|it| ["x", "y", "X", "Y"].contains(&it.base())).collect();
    let is_coordinate = |(it, axis): (&&Value, &str)| !it.is_list() && it.base().eq_ignore_ascii_case(axis);
    values.iter().zip(["x", "y"].into_iter().cycle()).all(is_coordinate).then_some(())?;
    let [x1, y1, x2, y2, x3, y3] = <[&Value; 6]>::try_from(values).ok()?.map(|it| it.name.clone());
    let (one, other) = ((x2 - x1.clone()) * (y3 - y1.clone()), (x3 - x1) * (y2 - y1));
    reader.claim(Claim::Holds(one.compare(Comparison::Unequal, other)));
    Some(())
}

/// Words of the story on getting everywhere. They can only explain why the n - 1 edges of each sample make a tree.
pub fn joins_all(reader: &mut Reader, _: &Match) -> Option<()> {
    let is_due = reader.now.place == Place::Story && reader.has_lines_of_tree();
    let has_hint = reader.now.reading.claims.iter().any(|it| it.0 == Claim::Shape(Shape::Tree));
    (is_due && !has_hint).then(|| reader.hint(Claim::Shape(Shape::Tree)))
}

/// Any vertex reaches any other, where each `name` stands for no value.
pub fn reaches_all(reader: &mut Reader, found: &Match) -> Option<()> {
    found.terms("name").iter().flat_map(terms::references).all(|name| reader.value(&name).is_none()).then_some(())?;
    [Shape::Reachable, Shape::Connected].into_iter().for_each(|shape| reader.claim(Claim::Shape(shape)));
    Some(())
}
