//! Chooses the reading of a statement that its samples agree with, and lists what it leaves out.

use std::collections::BTreeMap;

use crate::Unread;
use crate::attempt::{Attempt, Candidate};
use crate::claim::Step;
use crate::grammar::Reader;
use crate::layout::fit::{Fitted, Spacing, fit};
use crate::layout::{Layout, diagram, infer, prose};
use crate::page::{Block, Sections};
use crate::reading::{self, Sentence};

/// It follows an exponent that copied text had lost.
const RESTORED: char = '\u{2063}';
/// Of the layouts that fit the samples, only so many are tried with the statement's claims.
const MAX_ATTEMPTS: usize = 6;

#[derive(Default)]
pub struct Choice {
    pub format: Option<String>,
    pub draft: Option<String>,
    pub unread: Vec<Unread>,
    pub guessed: Vec<String>,
}

impl Choice {
    fn doubts(&self) -> (bool, usize) {
        (self.format.is_none(), self.unread.len() + self.guessed.len())
    }
}

/// The sentences as read for a diagram or for prose, and the layouts that this gives.
struct Proposal {
    reader: Reader,
    layouts: Vec<Layout>,
}

pub fn best_format(sections: &Sections) -> Choice {
    let sentences = reading::sentences(sections);
    let strict = best_reading(sections, &sentences, false).unwrap_or_else(|| nothing_read(&sentences));
    let may_gain = strict.doubts() > (false, 0) && reading::may_be_read_loosely(&sentences);
    let loose = may_gain.then(|| best_reading(sections, &sentences, true)).flatten();
    loose.filter(|it| it.format.is_some() && it.doubts() < strict.doubts()).unwrap_or(strict)
}

fn best_reading(sections: &Sections, sentences: &[Sentence], is_loose: bool) -> Option<Choice> {
    let samples: Vec<&str> = sections.samples.iter().map(|sample| sample.input.as_str()).collect();
    let attempt = |reader: &Reader, fitted: &Fitted, samples: &[&str]| Attempt::new(reader, fitted, samples).best();
    let mut proposals = Vec::new();
    for propose in [from_diagram, from_prose] {
        let Some(proposal) = propose(sections, sentences, is_loose) else { continue };
        let best_of = |layouts: &[Layout]| {
            let fittings = layouts.iter().flat_map(|layout| infer::fittings(layout, &samples)).take(MAX_ATTEMPTS);
            least_doubtful(fittings.filter_map(|fitted| attempt(&proposal.reader, &fitted, &samples)))
        };
        let each = proposal.layouts.chunks(1).take(MAX_ATTEMPTS).map(best_of);
        if let Some(best) = if samples.is_empty() { likeliest(each) } else { best_of(&proposal.layouts) } {
            return Some(choice(best, sentences, true));
        }
        proposals.push(proposal);
    }
    let first_layouts = || proposals.iter().filter_map(|proposal| Some((&proposal.reader, proposal.layouts.first()?)));
    let completed = first_layouts().find_map(|(reader, layout)| {
        infer::completions(layout, &samples).find_map(|it| attempt(reader, &it, &samples))
    });
    if let Some(best) = completed {
        return Some(choice(best, sentences, true));
    }
    let draft = first_layouts()
        .find_map(|(reader, layout)| Attempt::new(reader, &fit(layout, &[], Spacing::Plain)?, &[]).draft());
    draft.map(|draft| choice(draft, sentences, false))
}

fn from_diagram(sections: &Sections, sentences: &[Sentence], is_loose: bool) -> Option<Proposal> {
    let diagrams = sections.input.iter().filter(|block| matches!(block, Block::Lines(_))).map(Block::text);
    let (mut diagrams, quoted): (Vec<_>, _) = (diagrams.collect(), reading::quoted_kinds(sentences));
    if let ([_], Some(kinds)) = (&diagrams[..], &quoted) {
        diagrams.push(kinds);
    }
    let mut layout = diagram::layout(&diagrams)?;
    let reader = reading::read(sentences, layout.values.clone(), is_loose)?;
    layout.values = reader.values.clone();
    Some(Proposal { reader, layouts: vec![layout] })
}

fn from_prose(_: &Sections, sentences: &[Sentence], is_loose: bool) -> Option<Proposal> {
    let reader = reading::read(sentences, Vec::new(), is_loose)?;
    let steps: Vec<&Step> = reader.readings.iter().flat_map(|reading| &reading.steps).collect();
    let layouts = prose::layouts(&reader.values, &steps);
    (!steps.is_empty()).then_some(Proposal { reader, layouts })
}

/// Without samples nothing speaks for a later layout, but one that reads as well makes the first a guess.
fn likeliest(mut candidates: impl Iterator<Item = Option<Candidate>>) -> Option<Candidate> {
    let mut first = candidates.next()??;
    let rival = candidates.flatten().find(|it| {
        it.text != first.text && it.unread.is_subset(&first.unread) && it.guessed.len() <= first.guessed.len()
    });
    if let Some(rival) = rival {
        let line = first.text.lines().zip(rival.text.lines()).take_while(|(own, other)| own == other).count();
        first.guess_layout(line);
    }
    Some(first)
}

/// The first of those with the fewest doubts. One without any ends the search.
fn least_doubtful(candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    let mut best: Option<Candidate> = None;
    for candidate in candidates {
        if best.as_ref().is_none_or(|best| candidate.doubts() < best.doubts()) {
            best = Some(candidate);
        }
        if best.as_ref().is_some_and(|best| best.doubts() == 0) {
            break;
        }
    }
    best
}

fn choice(candidate: Candidate, sentences: &[Sentence], fits: bool) -> Choice {
    let Candidate { text, mut unread, notes, guessed, lines, .. } = candidate;
    // A power that was restored in copied text is a guess.
    unread.extend((0..sentences.len()).filter(|&at| sentences[at].text.contains(RESTORED) && lines.contains_key(&at)));
    let mut listed = BTreeMap::new();
    for at in unread {
        // A sentence that names no value goes on about the line before it.
        let before = lines.range(..=at).next_back().filter(|(own, _)| sentences[**own].place == sentences[at].place);
        listed.entry(sentences[at].text).or_insert((at, before.map(|(_, line)| *line)));
    }
    let mut listed: Vec<_> = listed.into_iter().collect();
    listed.sort_by_key(|(_, (at, _))| *at);
    let listed = listed.into_iter().map(|(text, (_, line))| Unread { sentence: text.replace(RESTORED, ""), line });
    let (format, draft) = if fits { (Some(text), None) } else { (None, Some(text)) };
    Choice { format, draft, unread: listed.chain(notes).collect(), guessed }
}

fn nothing_read(sentences: &[Sentence]) -> Choice {
    let about_input = sentences.iter().filter(|sentence| sentence.place.is_about_input());
    let unread =
        about_input.map(|sentence| Unread { sentence: sentence.text.replace(RESTORED, ""), line: None }).collect();
    Choice { unread, ..Choice::default() }
}
