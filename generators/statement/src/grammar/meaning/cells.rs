//! Phrases about the cells of a grid, in the words that the statement has for its letters.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::counts::amount;
use super::predicates::sign;
use crate::claim::{Claim, Property};
use crate::grammar::Reader;
use crate::grammar::glossary::singular;
use crate::grammar::pattern::Match;
use crate::layout::{Sort, Value};
use crate::terms;

/// Nouns for any letter of a grid.
const CELLS: [&str; 9] = ["cell", "square", "painted", "tile", "pixel", "character", "symbol", "position", "segment"];
const SIGNS: [(&str, char); 4] = [("asterisk", '*'), ("dot", '.'), ("period", '.'), ("hash", '#')];

impl Reader {
    /// The letter that the `gloss_words` stand for, such as "empty cell".
    fn glossed_letter(&self, found: &Match) -> Option<char> {
        let words = found.each("gloss_words").flatten().map(|token| singular(&token.word));
        let is_telling = |word: &&str| !CELLS.contains(word) && !self.glossary.is_noun_for_any_letter(word);
        let [word] = words.filter(is_telling).collect::<Vec<_>>()[..] else { return None };
        SIGNS.iter().find(|(name, _)| *name == word).map(|(_, sign)| *sign).or(self.glossary.letter(word))
    }

    /// The only value that is a string on each of several lines.
    fn grid(&self) -> Option<&Value> {
        let is_grid = |it: &&Value| it.is_repeated && (it.sort == Sort::Text || it.length.is_some());
        let mut grids = self.values.iter().filter(is_grid);
        grids.next().filter(|_| grids.next().is_none())
    }

    pub(super) fn cell(&self, row: Expr, column: Expr) -> Option<Expr> {
        Some(Term::Item(self.grid()?.base().into(), vec![row, column]).into())
    }
}

/// So many letters are what the `gloss_words` stand for.
pub fn so_many_cells(reader: &mut Reader, found: &Match) -> Option<()> {
    let letter = reader.glossed_letter(found)?;
    reader.claim(Claim::Occurs { letter, within: None, sign: sign(found), count: amount(found) });
    Some(())
}

/// Some cell is not what the `gloss_words` stand for.
pub fn some_other_cell(reader: &mut Reader, found: &Match) -> Option<()> {
    let letter = Term::Text(reader.glossed_letter(found)?.into());
    let differs = reader.cell("i".into(), "j".into())?.compare(Comparison::Unequal, letter);
    reader.claim(Claim::Holds(Expr::call(Function::Count, [differs]).compare(Comparison::AtLeast, 1)));
    Some(())
}

/// The cells at each `place` or corner are, or are `unequal` to, what the `gloss_words` stand for.
pub fn cells_are(reader: &mut Reader, found: &Match) -> Option<()> {
    let letter = Term::Text(reader.glossed_letter(found)?.into());
    let mut places = Vec::new();
    for place in found.terms("place") {
        let Term::Tuple(parts) = &*place.term else { return None };
        places.push(<[Expr; 2]>::try_from(parts.clone()).ok()?);
    }
    places.extend(found.has("top_left").then(|| [1.into(), 1.into()]));
    if found.has("bottom_right") {
        let grid = reader.grid()?;
        places.push([reader.size_of(grid)?.clone(), reader.width_of(grid)?]);
    }
    // Without a letter for the columns, "cell (x, y)" may have its row second.
    let is_row_first = |[row, _]: &[Expr; 2]| terms::base(row).is_none_or(|name| !name.eq_ignore_ascii_case("y"));
    for [row, column] in places.iter().all(is_row_first).then_some(places)? {
        reader.claim(Claim::Holds(reader.cell(row, column)?.compare(sign(found), letter.clone())));
    }
    Some(())
}

/// The same of the `first` or the `last` cell, where the cells are the letters of one string.
pub fn ends_are(reader: &mut Reader, found: &Match) -> Option<()> {
    let (letter, string) =
        (Term::Text(reader.glossed_letter(found)?.into()), reader.lone_string(None)?.base().to_owned());
    for end in found.chosen(&[("first", 1.into()), ("last", terms::length(&string.as_str().into()))]) {
        reader.claim(Claim::Holds(Expr::item(&string, end).compare(sign(found), letter.clone())));
    }
    Some(())
}

/// The number of cells of the grids of all test cases.
pub fn total_area(reader: &mut Reader, _: &Match) -> Option<()> {
    let grid = reader.grid()?;
    let area = reader.size_of(grid)?.clone() * reader.width_of(grid)?;
    reader.speak_of(vec![Expr::call(Function::Sum, [area])]);
    (reader.now.needs_predicate, reader.now.reading.spans_cases) = (true, true);
    Some(())
}

/// The first and the last row and column are what the `gloss_words` stand for.
pub fn border_is(reader: &mut Reader, found: &Match) -> Option<()> {
    let (letter, grid) = (Term::Text(reader.glossed_letter(found)?.into()), reader.grid()?);
    let rows = [1.into(), reader.size_of(grid)?.clone()].map(|row| [row, "j".into()]);
    let columns = [1.into(), reader.width_of(grid)?].map(|column| ["i".into(), column]);
    for [row, column] in rows.into_iter().chain(columns) {
        reader.claim(Claim::Holds(reader.cell(row, column)?.compare(Comparison::Equal, letter.clone())));
    }
    Some(())
}

/// The grid is symmetric, has only zeros and ones, and has zeros on its diagonal.
pub fn simple_adjacency(reader: &mut Reader, _: &Match) -> Option<()> {
    let cell = |row: &str, column: &str| reader.cell(row.into(), column.into());
    let (own, mirrored, diagonal) = (cell("i", "j")?, cell("j", "i")?, cell("i", "i")?);
    reader.claim(Claim::Holds(own.clone().compare(Comparison::Equal, mirrored)));
    reader.claim(Claim::Holds(diagonal.compare(Comparison::Equal, 0)));
    reader.claim(Claim::Is(own, Property::OneOf(vec!["0".into(), "1".into()])));
    Some(())
}

/// The same of the cell that the latest two values name, if they are said to be its row and its column.
pub fn named_cell_is(reader: &mut Reader, found: &Match) -> Option<()> {
    let letter = Term::Text(reader.glossed_letter(found)?.into());
    let [row, column] = reader.latest[..] else { return None };
    let mut axes = reader.values[row].description.iter().filter(|word| ["row", "column"].contains(&word.as_str()));
    (axes.next()? == "row").then_some(())?;
    let [row, column] = [row, column].map(|id| reader.values[id].name.clone());
    reader.claim(Claim::Holds(reader.cell(row, column)?.compare(Comparison::Equal, letter)));
    Some(())
}
