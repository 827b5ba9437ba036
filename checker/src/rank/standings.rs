//! The contestants in the order of their totals, and what the organiser should look at.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Serialize;

use super::hand_in::HandIn;
use super::marks::Marks;
use super::source::Source;
use crate::problem::Problem;
use crate::text;
use crate::warning::{Doubted, Warning, WarningKind};

#[derive(Serialize)]
pub struct Standings {
    pub contestants: Vec<Contestant>,
    pub identical: Vec<Identical>,
}

#[derive(Serialize)]
pub struct Contestant {
    pub name: String,
    /// One more than the number of contestants with a higher score.
    pub rank: usize,
    pub score: f64,
    pub problems: Vec<Entry>,
}

/// One contestant on one problem.
#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    /// Only a single one is judged.
    pub sources: Vec<String>,
    #[serde(flatten)]
    pub marks: Arc<Marks>,
}

#[derive(Serialize)]
pub struct Identical {
    pub problem: String,
    pub contestants: Vec<String>,
}

impl Standings {
    /// `marks` has each problem's, by the key of the source.
    pub fn new(
        hand_ins: &[HandIn],
        problems: &[Problem],
        marks: &[HashMap<String, Arc<Marks>>],
        warnings: &mut Vec<Warning>,
    ) -> Self {
        let mut contestants: Vec<_> =
            hand_ins.iter().map(|hand_in| Contestant::new(hand_in, problems, marks)).collect();
        for (contestant, hand_in) in contestants.iter().zip(hand_ins) {
            warnings.extend(contestant.warnings(hand_in));
        }
        contestants.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut first_place = 1;
        for tied in contestants.chunk_by_mut(|a, b| a.score == b.score) {
            tied.iter_mut().for_each(|contestant| contestant.rank = first_place);
            first_place += tied.len();
        }
        let identical = identical(hand_ins, problems);
        for Identical { problem, contestants } in &identical {
            let names = text::listed(contestants.iter().cloned());
            warnings.push(WarningKind::SameSource.saying(format!("identical sources for {problem}: {names}")));
        }
        Self { contestants, identical }
    }
}

impl Contestant {
    fn new(hand_in: &HandIn, problems: &[Problem], marks: &[HashMap<String, Arc<Marks>>]) -> Self {
        let entry = |(index, sources): (usize, &Vec<Source>)| Entry {
            name: problems[index].name.clone(),
            sources: sources.iter().map(|source| source.shown.clone()).collect(),
            marks: match &sources[..] {
                [] if hand_in.errors.is_empty() => Arc::default(),
                [] => Marks::unjudged("some files could not be read".to_owned()).into(),
                [source] => marks[index][&source.key].clone(),
                _ => Marks::unjudged("there are several sources".to_owned()).into(),
            },
        };
        let problems: Vec<_> = hand_in.candidates.iter().enumerate().map(entry).collect();
        // Sums in another order may differ in their last bits, and must still tie.
        let score = (problems.iter().map(|entry| entry.marks.score).sum::<f64>() * 1e6).round() / 1e6;
        Self { name: hand_in.name.clone(), rank: 0, score, problems }
    }

    fn warnings(&self, hand_in: &HandIn) -> Vec<Warning> {
        let doubt = |kind: WarningKind, message: String| kind.doubting(Doubted::Pass, message);
        let mut warnings: Vec<_> = hand_in.errors.iter().map(|it| doubt(WarningKind::Unjudged, it.clone())).collect();
        for Entry { name: problem, sources, marks } in &self.problems {
            warnings.extend(match (&sources[..], &marks.error, marks.file_call) {
                ([], ..) | ([_], None, None) => None,
                ([source], Some(error), _) => {
                    Some(doubt(WarningKind::Unjudged, format!("{source} scores 0 for now: {error}")))
                }
                ([source], _, Some(call)) => Some(WarningKind::OpensFiles.saying(format!(
                    "{source} fails every test, and uses {call} on a file that is not {problem}.in or {problem}.out"
                ))),
                _ => {
                    let (name, sources) = (&self.name, text::listed(sources.iter().cloned()));
                    let message = format!("{name} scores 0 on {problem} until only one of these is left: {sources}");
                    Some(doubt(WarningKind::SeveralSources, message))
                }
            });
        }
        if !hand_in.passed_over.is_empty() {
            let files = text::listed(hand_in.passed_over.iter().cloned());
            warnings
                .push(WarningKind::LeftOut.saying(format!("not judged, because of its name or its place: {files}")));
        }
        warnings
    }
}

fn identical(hand_ins: &[HandIn], problems: &[Problem]) -> Vec<Identical> {
    let mut found = Vec::new();
    for (index, problem) in problems.iter().enumerate() {
        let mut owners = BTreeMap::<_, Vec<usize>>::new();
        for (owner, hand_in) in hand_ins.iter().enumerate() {
            for likeness in hand_in.candidates[index].iter().filter_map(Source::likeness) {
                owners.entry(likeness).or_default().push(owner);
            }
        }
        let mut sets: Vec<_> = owners.into_values().collect();
        sets.iter_mut().for_each(Vec::dedup);
        sets.sort();
        found.extend(sets.into_iter().filter(|set| set.len() > 1).map(|set| Identical {
            problem: problem.name.clone(),
            contestants: set.into_iter().map(|owner| hand_ins[owner].name.clone()).collect(),
        }));
    }
    found
}
