//! Walks a layout over the samples, to learn what its values look like and where its lines really end.

use std::collections::HashMap;

use duipai_generators::syntax::{Expr, Span};

use super::{Block, Cell, Layout, Length, Part, Sort, Value, values_in};
use crate::terms;

/// Only so much of the samples is walked. The format is still checked against all of them.
const MAX_STEPS: usize = 200_000;
/// A count that the rest of the sample cannot fill is refused without a walk.
const MAX_EMPTY_ROWS: usize = 100;

/// The single values that were read so far, each with its number.
pub type Earlier = Vec<(usize, i128)>;

/// What the samples show of one value.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    /// Each value, or each item.
    pub words: Vec<String>,
    /// For each time that it appears: how many items or letters it has, and the single numbers before it.
    pub sizes: Vec<(usize, Earlier)>,
    /// Whether a line ends after it, each time.
    ends_line: Vec<bool>,
    /// Whether its items stand on lines of their own.
    is_upright: bool,
    is_joined: bool,
    is_spaced: bool,
}

impl Seen {
    pub fn numbers(&self) -> Option<Vec<i128>> {
        self.words.iter().map(|word| word.parse().ok().filter(|it: &i128| it.to_string() == *word)).collect()
    }

    /// An earlier value that always gives its size, with what must be added.
    pub fn size_from(&self) -> Option<(usize, i128)> {
        let (_, earlier) = self.sizes.first()?;
        let gives = |id: usize, more: i128| {
            self.sizes.iter().all(|(size, earlier)| earlier.contains(&(id, *size as i128 - more)))
        };
        [0, -1, 1]
            .into_iter()
            .find_map(|more| earlier.iter().rev().find(|(id, _)| gives(*id, more)).map(|(id, _)| (*id, more)))
    }
}

#[derive(Clone, Debug)]
pub struct Fitted {
    pub layout: Layout,
    /// For each of the layout's values.
    pub seen: Vec<Seen>,
    /// Its lines end elsewhere than the statement seemed to say.
    pub is_reflowed: bool,
}

/// How a walk takes what could be one word or several.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Plain,
    /// `0110` may be four numbers.
    JoinedDigits,
    /// A string at the end of a line may have spaces.
    SpacesInText,
}

struct Word<'a> {
    text: &'a str,
    ends_line: bool,
}

struct Walk<'a> {
    values: &'a [Value],
    spacing: Spacing,
    words: &'a [Word<'a>],
    seen: Vec<Seen>,
    /// The latest numbers of each value, oldest first.
    numbers: Vec<(usize, Vec<i128>)>,
    /// Of the innermost repeat, from 1.
    row: i128,
    steps: usize,
    /// For each repeat, by its first value: whether its repetitions share a line.
    is_flat: HashMap<usize, bool>,
}

fn words(sample: &str) -> Vec<Word<'_>> {
    let lines = sample.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let marked =
        lines.flat_map(|line| (0..line.len()).map(move |at| Word { text: line[at], ends_line: at + 1 == line.len() }));
    marked.collect()
}

/// `None` unless the layout takes every word of every sample.
pub fn fit(layout: &Layout, samples: &[&str], spacing: Spacing) -> Option<Fitted> {
    let samples: Vec<_> = samples.iter().map(|sample| words(sample)).collect();
    let seen = vec![Seen::default(); layout.values.len()];
    let mut walk = Walk {
        values: &layout.values,
        spacing,
        words: &[],
        seen,
        numbers: Vec::new(),
        row: 1,
        steps: 0,
        is_flat: HashMap::new(),
    };
    for sample in &samples {
        (walk.words, walk.numbers) = (sample, Vec::new());
        walk.parts(&layout.parts).filter(|()| walk.words.is_empty())?;
    }
    let mut fitted = Fitted { layout: layout.clone(), seen: walk.seen, is_reflowed: false };
    for (value, seen) in fitted.layout.values.iter_mut().zip(&fitted.seen) {
        value.is_joined = !seen.is_spaced
            && (seen.is_joined || value.is_joined || (value.sort == Sort::Letter && value.length.is_some()));
    }
    fitted.layout.parts = fitted.reflowed(&layout.parts, &walk.is_flat);
    fitted.is_reflowed = fitted.layout.parts != layout.parts;
    Some(fitted)
}

impl<'a> Walk<'a> {
    fn count(&self, count: &Expr) -> Option<usize> {
        let known = |name: &Expr| {
            let latest =
                |matches: &dyn Fn(&Value) -> bool| self.numbers.iter().rev().find(|(id, _)| matches(&self.values[*id]));
            let own = latest(&|value| value.is_called(name))
                .or_else(|| latest(&|value| terms::base(name).is_some_and(|it| it.eq_ignore_ascii_case(value.base()))));
            match own {
                Some((id, items)) if self.values[*id].length.is_some() => items.get(self.row as usize - 1).copied(),
                Some((_, only)) => only.first().copied(),
                None => (name.name() == Some("i")).then_some(self.row),
            }
        };
        let count =
            terms::replaced(count, &mut |part| terms::product_of_letters(part).filter(|_| known(part).is_none()));
        usize::try_from(count.span(&|part| known(part).map(Span::point))?.lo).ok()
    }

    fn take(&mut self, count: usize) -> Option<&'a [Word<'a>]> {
        let taken;
        (taken, self.words) = self.words.split_at_checked(count)?;
        Some(taken)
    }

    fn rest_of_line(&self) -> usize {
        self.words.iter().position(|word| word.ends_line).map_or(0, |last| last + 1)
    }

    fn parts(&mut self, parts: &[Part]) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            Part::Line(cells) => self.cells(cells),
            Part::Repeat(block) => {
                self.repeat(block.count.as_ref(), values_in(&block.body), &|walk| walk.parts(&block.body))
            }
            Part::Kinds(kinds) => {
                let tag = self.take(1)?[0].text;
                self.cells(&kinds.iter().find(|(own, _)| own == tag)?.1)
            }
        })
    }

    fn repeat(
        &mut self,
        count: Option<&Expr>,
        inner: Vec<usize>,
        body: &dyn Fn(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let (count, outer_row, known) = (self.count(count?)?, self.row, self.numbers.len());
        (count <= self.words.len() + MAX_EMPTY_ROWS).then_some(())?;
        for row in 1..=count {
            self.steps += 1;
            (self.steps < MAX_STEPS).then_some(())?;
            self.row = row as i128;
            self.numbers.truncate(known);
            let before = self.words;
            body(self)?;
            if let (true, Some(first), Some(last)) =
                (row < count, inner.first(), before[..before.len() - self.words.len()].last())
            {
                self.is_flat.insert(*first, !last.ends_line);
            }
        }
        self.numbers.truncate(known);
        self.row = outer_row;
        Some(())
    }

    fn cells(&mut self, cells: &[Cell]) -> Option<()> {
        cells.iter().enumerate().try_for_each(|(at, cell)| match cell {
            Cell::Value(id) => self.value(*id, at + 1 == cells.len()),
            Cell::Fixed(word) if word.is_empty() => Some(()),
            Cell::Fixed(word) => (self.take(1)?[0].text == word).then_some(()),
            Cell::Inline(count, group) => {
                self.repeat(Some(count), super::values_in_cells(group), &|walk| walk.cells(group))
            }
        })
    }

    fn value(&mut self, id: usize, is_last: bool) -> Option<()> {
        let value = &self.values[id];
        let stated = match &value.length {
            Some(Length::Of(length)) => Some(self.count(length)?),
            _ => None,
        };
        let next = self.words.first();
        let is_number = next.is_some_and(|word| word.text.parse::<f64>().is_ok());
        let may_join =
            value.is_joined || value.sort == Sort::Letter || !is_number || self.spacing == Spacing::JoinedDigits;
        let is_joined = may_join
            && next.is_some_and(|word| {
                stated.is_some_and(|it| it > 1 && word.text.chars().count() == it)
                    && (word.ends_line || value.sort == Sort::Letter)
            });
        let has_spaces = self.spacing == Spacing::SpacesInText
            && is_last
            && value.length.is_none()
            && (value.sort == Sort::Text || !is_number);
        let count = match value.length {
            _ if is_joined => 1,
            Some(Length::Unstated) => self.rest_of_line(),
            _ if has_spaces => self.rest_of_line(),
            _ => stated.unwrap_or(1),
        };
        let taken = self.take(count)?;
        let mut items: Vec<String> = taken.iter().map(|word| word.text.into()).collect();
        if is_joined {
            items = items[0].chars().map(String::from).collect();
        } else if has_spaces {
            items = vec![items.join(" ")];
        }
        let is_integer = |item: &String| item.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        (value.sort != Sort::Integer || items.iter().all(is_integer)).then_some(())?;
        let singles = self.numbers.iter().filter(|(id, _)| self.values[*id].length.is_none());
        let earlier = singles.filter_map(|(id, only)| Some((*id, *only.first()?))).collect();
        let seen = &mut self.seen[id];
        seen.sizes.push((if value.length.is_some() { items.len() } else { items.first()?.chars().count() }, earlier));
        seen.ends_line.extend(taken.last().map(|word| word.ends_line));
        seen.is_upright |= taken.len() > 1 && taken.iter().all(|word| word.ends_line);
        seen.is_joined |= is_joined;
        seen.is_spaced |= taken.len() > 1 && !has_spaces;
        self.numbers.push((id, items.iter().map_while(|item| item.parse().ok()).collect()));
        seen.words.extend(items);
        Some(())
    }
}

impl Fitted {
    /// The parts, with their lines ending where those of the samples do.
    fn reflowed(&mut self, parts: &[Part], is_flat: &HashMap<usize, bool>) -> Vec<Part> {
        let (mut flowed, mut line) = (Vec::new(), Vec::new());
        let flatness = |inner: Vec<usize>| inner.first().and_then(|first| is_flat.get(first)).copied();
        let end = |flowed: &mut Vec<Part>, line: &mut Vec<Cell>| {
            flowed.extend((!line.is_empty()).then(|| Part::Line(std::mem::take(line))))
        };
        for part in parts {
            let only_line = if let Part::Repeat(block) = part {
                block.body.first().filter(|_| block.body.len() == 1)
            } else {
                None
            };
            let cells = match (part, only_line) {
                (Part::Line(cells), _) => cells.clone(),
                (Part::Repeat(Block { count: Some(count), body, .. }), Some(Part::Line(cells)))
                    if flatness(values_in(body)) == Some(true) =>
                {
                    vec![Cell::Inline(count.clone(), cells.clone())]
                }
                (other, _) => {
                    end(&mut flowed, &mut line);
                    flowed.push(match other {
                        Part::Repeat(block) => {
                            Part::Repeat(Block { body: self.reflowed(&block.body, is_flat), ..block.clone() })
                        }
                        _ => other.clone(),
                    });
                    continue;
                }
            };
            for (at, cell) in cells.iter().enumerate() {
                if let Some((count, row)) =
                    self.upright(cell, flatness(super::values_in_cells(std::slice::from_ref(cell))))
                {
                    end(&mut flowed, &mut line);
                    flowed.push(Part::Repeat(Block {
                        count: Some(count),
                        is_cases: false,
                        body: vec![Part::Line(row)],
                    }));
                    continue;
                }
                line.push(cell.clone());
                let shown = if let Cell::Value(id) = cell { self.seen[*id].ends_line.iter().min() } else { None };
                if shown.copied().unwrap_or(at + 1 == cells.len()) {
                    end(&mut flowed, &mut line);
                }
            }
        }
        end(&mut flowed, &mut line);
        flowed
    }

    /// The count and the line, if the cell's items stand on lines of their own.
    fn upright(&mut self, cell: &Cell, is_flat: Option<bool>) -> Option<(Expr, Vec<Cell>)> {
        match cell {
            Cell::Inline(count, group) if is_flat == Some(false) => Some((count.clone(), group.clone())),
            Cell::Value(id) if self.seen[*id].is_upright => {
                let value = &mut self.layout.values[*id];
                let Length::Of(count) = value.length.take()? else { return None };
                value.is_repeated = true;
                Some((count, vec![cell.clone()]))
            }
            _ => None,
        }
    }
}
