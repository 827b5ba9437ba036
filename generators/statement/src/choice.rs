//! Chooses the reading of a statement that its samples agree with.

use std::collections::BTreeSet;

use duipai_generators::Format;

use crate::claim::Reading;
use crate::facts::{Extra, Facts};
use crate::layout::Line;
use crate::notation::{self, Guesses, Written};
use crate::page::{Sample, Sections};
use crate::sentence::{Place, Sentence, sentences};
use crate::{Unread, layouts, phrases};

/// No statement has more, and each may take a trial of the format.
const MAX_EXTRAS: usize = 60;

/// A format, and the numbers of the sentences that it leaves out.
struct Candidate {
    text: String,
    unread: BTreeSet<usize>,
    /// The fields whose bounds or letters were guessed, with the sentence that declares each.
    guessed: Vec<(String, Option<usize>)>,
    has_supposed_sums: bool,
}

pub struct Choice {
    pub format: Option<String>,
    pub draft: Option<String>,
    pub unread: Vec<Unread>,
    pub guessed: Vec<String>,
}

pub fn best_format(sections: &Sections) -> Choice {
    let sentences = sentences(sections);
    let readings: Vec<_> = sentences.iter().map(phrases::read).collect();
    let mut best: Option<Candidate> = None;
    let layouts = layouts::propose(sections, &readings);
    for layout in &layouts {
        let Some(candidate) = complete(layout, &readings, &sections.samples, false) else { continue };
        if best.as_ref().is_none_or(|best| candidate.guessed.len() < best.guessed.len()) {
            best = Some(candidate);
        }
        if best.as_ref().is_some_and(|best| best.guessed.is_empty()) {
            break;
        }
    }
    // As a last resort, the statement may name letters in a way that was not read.
    let best = best.or_else(|| complete(layouts.first()?, &readings, &sections.samples, true));
    let Some(best) = best else {
        let unread = sentences.into_iter().filter(|it| it.place != Place::Legend).map(|it| it.original).collect();
        return Choice { format: None, draft: None, unread: unplaced(unread), guessed: Vec::new() };
    };
    let unread = unread(&best, &sentences, &readings);
    Choice {
        format: Some(best.text),
        draft: None,
        unread: unplaced(unread),
        guessed: best.guessed.into_iter().map(|(name, _)| name).collect(),
    }
}

fn unplaced(sentences: Vec<String>) -> Vec<Unread> {
    sentences.into_iter().map(|sentence| Unread { sentence, line: None }).collect()
}

fn unread(best: &Candidate, sentences: &[Sentence], readings: &[Reading]) -> Vec<String> {
    let is_unread = |at: &usize| {
        best.unread.contains(at) || readings[*at].has_remainder || best.guessed.iter().any(|it| it.1 == Some(*at))
    };
    let mut unread: Vec<_> =
        (0..sentences.len()).filter(is_unread).map(|at| sentences[at].original.replace('\u{2063}', "")).collect();
    let undeclared = best.guessed.iter().filter(|(_, sentence)| sentence.is_none());
    unread.extend(undeclared.map(|(name, _)| format!("(No sentence was found that says exactly what {name} may be.)")));
    if best.has_supposed_sums {
        unread.push("(No sentence was found that bounds the total size of the test cases.)".to_owned());
    }
    unread.dedup();
    unread
}

/// The layout with as many of the statement's facts as the samples allow. `None` if they refuse the layout itself.
/// With `adds_letters`, its strings also get the letters of the samples.
fn complete(layout: &[Line], readings: &[Reading], samples: &[Sample], adds_letters: bool) -> Option<Candidate> {
    let facts = Facts::new(layout, readings);
    let mut guesses = Guesses::from(samples);
    guesses.adds_letters = adds_letters;
    let attempt = |extras: &[&Extra], guesses: &Guesses| {
        notation::write(layout, &facts, extras, guesses).filter(|it| accepts(it, samples))
    };
    let all: Vec<_> = facts.extras.iter().map(|(_, extra)| extra).collect();
    // Without its sums, a format of test cases would be too large.
    let sums: Vec<_> =
        all.iter().copied().filter(|extra| matches!(extra, Extra::Sum { relation: "<=" | "<", .. })).collect();
    let graph: Vec<_> =
        all.iter().copied().filter(|extra| sums.contains(extra) || matches!(extra, Extra::Graph(_))).collect();
    let supposed = facts.supposed_sums();
    let mut starts = vec![all, graph, sums, Vec::new(), supposed.iter().collect()];
    starts.dedup();
    let mut found: Vec<_> = [(false, false), (false, true), (true, false), (true, true)]
        .into_iter()
        .filter_map(|style| {
            (guesses.unknown_is_text, guesses.letters_are_spaced) = style;
            let is_plain = notation::write(layout, &facts, &[], &guesses)
                .is_some_and(|it| !it.text.contains('"') && it.guessed.is_empty());
            let may_differ = style == (false, false)
                || !is_plain
                || (style == (true, false) && guesses.has_long_words())
                || facts.domains.iter().any(|it| !it.words.is_empty());
            starts
                .iter()
                .filter(|_| may_differ)
                .find_map(|extras| Some((attempt(extras, &guesses)?, extras.clone(), style)))
        })
        .collect();
    found.sort_by_key(|(written, ..)| written.guessed.len());
    let (mut written, mut kept, style) = found.into_iter().next()?;
    (guesses.unknown_is_text, guesses.letters_are_spaced) = style;

    let mut unread: BTreeSet<_> = facts.unread.iter().copied().collect();
    for (place, (sentence, extra)) in facts.extras.iter().enumerate() {
        if kept.contains(&extra) {
            continue;
        }
        kept.push(extra);
        match (place < MAX_EXTRAS).then(|| attempt(&kept, &guesses)).flatten() {
            Some(fuller) => written = fuller,
            None => {
                kept.pop();
                unread.insert(*sentence);
            }
        }
    }
    let has_supposed_sums =
        supposed.iter().any(|sum| kept.contains(&sum) && facts.extras.iter().all(|it| it.1 != *sum));
    let guessed =
        written.guessed.iter().map(|&id| (facts.names.written[id].clone(), facts.names.fields[id].field.sentence));
    Some(Candidate { text: written.text, unread, guessed: guessed.collect(), has_supposed_sums })
}

fn accepts(written: &Written, samples: &[Sample]) -> bool {
    Format::accepting(&written.text, samples.iter().map(|sample| sample.input.as_bytes())).is_some()
}
