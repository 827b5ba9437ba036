//! Cuts a page that holds a whole contest into its problems, and chooses one.

use super::header;
use super::heading::Heading;
use super::piece::{Piece, Problem};
use super::samples;
use crate::error::Error;

/// A problem ends where, after its samples, come another section on the input and more samples.
pub fn split(pieces: Vec<Piece>) -> Vec<Problem> {
    let mut pieces = samples::resolve(pieces);
    let mut starts = Vec::new();
    let (mut samples_end, mut next_start) = (None, None);
    for (at, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Heading(Heading::Input) if next_start.is_none() => {
                next_start = samples_end.map(|end: usize| end + start_of_story(&pieces[end..at]));
            }
            Piece::Heading(Heading::SampleInput | Heading::SampleOutput) => {
                starts.extend(next_start.take());
                samples_end = Some(at + 2);
            }
            _ => {}
        }
    }
    let mut parts: Vec<_> = starts.into_iter().rev().map(|start| pieces.split_off(start)).collect();
    parts.push(pieces);
    parts.into_iter().rev().map(|pieces| Problem { title: title(&pieces), header: Vec::new(), pieces }).collect()
}

/// Among the pieces between one problem's samples and the next one's input.
fn start_of_story(pieces: &[Piece]) -> usize {
    let story = || pieces.iter().position(|piece| *piece == Piece::Heading(Heading::Legend));
    title_at(pieces).or_else(story).unwrap_or(0)
}

fn title(pieces: &[Piece]) -> String {
    let story = pieces.iter().take_while(|piece| **piece != Piece::Heading(Heading::Input)).count();
    let titled = title_at(&pieces[..story]).and_then(|at| pieces[at].prose());
    titled.or_else(|| pieces.iter().find_map(Piece::prose)).unwrap_or_default().chars().take(60).collect()
}

fn title_at(pieces: &[Piece]) -> Option<usize> {
    let is_label =
        |text: &str| text.len() < 100 && re!(r"^(Problem [A-Z]\d?\b|[A-Z]\d?(\.| -) \S|T\d[ .:：])").is_match(text);
    let labelled = || pieces.iter().rposition(|piece| piece.prose().is_some_and(is_label));
    let levels = pieces.iter().enumerate().filter_map(|(at, piece)| match piece {
        Piece::Title { level, .. } => Some((*level, at)),
        _ => None,
    });
    let highest = || levels.rev().min_by_key(|(level, _)| *level).map(|(_, at)| at);
    let above_limits =
        || pieces.iter().position(|piece| piece.prose().is_some_and(header::opens_with_label))?.checked_sub(1);
    labelled().or_else(highest).or_else(above_limits)
}

/// `chosen` is a problem's letter, its whole title, or its place on the page.
pub fn choose(mut problems: Vec<Problem>, chosen: Option<&str>) -> Result<Problem, Error> {
    // A page may give one problem in two languages.
    problems.dedup_by(|later, first| {
        let samples = samples::of(&later.pieces);
        !samples.is_empty() && samples == samples::of(&first.pieces) && label(&later.title).len() > 2
    });
    if problems.len() <= 1 {
        return problems.pop().ok_or(Error::NoStatement);
    }
    let place = chosen.and_then(|name| {
        let is_named =
            |it: &Problem| label(&it.title).eq_ignore_ascii_case(name) || it.title.eq_ignore_ascii_case(name);
        problems.iter().position(is_named).or_else(|| name.parse::<usize>().ok()?.checked_sub(1))
    });
    match place.filter(|&place| place < problems.len()) {
        Some(place) => Ok(problems.swap_remove(place)),
        None => Err(Error::SeveralProblems(problems.into_iter().map(|problem| problem.title).collect())),
    }
}

/// The `B` of "B. Twice" and of "Problem B".
fn label(title: &str) -> &str {
    title.trim_start_matches("Problem ").split([' ', '.', ':', '：']).next().unwrap_or_default()
}
