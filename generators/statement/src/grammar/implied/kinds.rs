//! The kinds of line that the story shows, and those that no phrase has read.

use duipai_generators::syntax::Comparison;

use super::positions::CHOICES;
use crate::claim::{Reading, Step};
use crate::grammar::{Place, Reader};
use crate::layout::values_in_cells;
use crate::terms;
use crate::text::{Kind, Token};

fn is_kind(reading: &Reading) -> bool {
    matches!(reading.steps.first(), Some(Step::Kind(_)))
}

/// How many kinds of operation the statement says there are, if it is of one mind.
pub fn told_count(sentences: &[(Place, &[Token])]) -> Option<i128> {
    let count = |phrase: &[Token]| {
        let is_of_kinds = phrase[1].word == "种" && ["操", "询", "事", "指", "命"].contains(&phrase[2].word.as_str());
        phrase[0].term()?.constant().filter(|count| is_of_kinds && (2..10).contains(count))
    };
    let is_total = |phrase: &&[Token]| !["第", "前", "后"].contains(&phrase[0].word.as_str());
    let mut counts = sentences.iter().flat_map(|it| it.1.windows(4)).filter(is_total).filter_map(|it| count(&it[1..]));
    counts.next().filter(|first| counts.all(|other| other == *first))
}

impl Reader {
    /// The last sentence that ends on repeated lines and leaves open what they hold, or what follows their type.
    pub(in crate::grammar) fn open_repeat(&self) -> Option<usize> {
        let is_vague = |id: &usize| self.values[*id].is_unnamed() && self.values[*id].is_repeated;
        let is_type = |id: &usize| {
            let value = &self.values[*id];
            let is_called_so =
                CHOICES.contains(&value.base()) || (value.is_unnamed() && value.description.concat().contains("操作"));
            value.is_repeated && value.length.is_none() && is_called_so
        };
        let with_steps = self.readings.iter().enumerate().filter(|(_, it)| !it.steps.is_empty() && !is_kind(it));
        let mut next: Option<&Step> = None;
        with_steps.rev().find_map(|(at, reading)| {
            let is_ended =
                matches!(next.replace(&reading.steps[0]), None | Some(Step::Lines(_) | Step::Line { is_first: false }));
            let is_open = match reading.steps.last()? {
                Step::Cells(cells) => {
                    let ids = values_in_cells(cells);
                    let is_last = self.readings[at + 1..].iter().all(|it| it.steps.is_empty() || is_kind(it));
                    (ids.len() > 1 && is_last && ids.iter().all(is_vague))
                        || (reading.values.len() <= 1 && ids.iter().all(is_type))
                }
                step => matches!(step, Step::Lines(_) | Step::EachLine | Step::EachBlock { is_case: false }),
            };
            (is_open && is_ended).then_some(at)
        })
    }

    /// Moves the story's kinds to the lines that were left open for them, if others follow those.
    pub(super) fn place_kinds(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let open = self.open_repeat()?;
        let has_later = self.readings[open + 1..].iter().any(|it| !it.steps.is_empty() && !is_kind(it));
        let told = self
            .readings
            .iter_mut()
            .zip(sentences)
            .filter(|(reading, it)| has_later && it.0 == Place::Story && is_kind(reading));
        let steps: Vec<Step> = told.flat_map(|(reading, _)| std::mem::take(&mut reading.steps)).collect();
        self.readings[open].steps.extend(steps);
        Some(())
    }

    /// Lists the sentence that speaks of a kind which the format would lack, since the samples need not show it.
    pub(super) fn list_missing_kinds(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let steps = self.readings.iter().flat_map(|reading| &reading.steps);
        let tags: Vec<String> =
            steps.filter_map(|it| if let Step::Kind(tag) = it { Some(tag.clone()) } else { None }).collect();
        let first = self.readings.iter().position(|it| it.steps.iter().any(|step| matches!(step, Step::Kind(_))))?;
        let is_missing = |token: &Token| match &token.kind {
            Kind::Relation(all) => all.first().and_then(terms::sides).is_some_and(|(name, sign, tag)| {
                let is_type = terms::base(name).is_some_and(|it| CHOICES.contains(&it));
                is_type && sign == Comparison::Equal && tag.constant().is_some_and(|it| !tags.contains(&it.to_string()))
            }),
            _ => false,
        };
        let at = sentences.iter().position(|it| it.0 == Place::Input && it.1.iter().any(is_missing));
        let at = at.or(told_count(sentences).filter(|&count| count > tags.len() as i128).map(|_| first))?;
        self.readings[at].leftover.get_or_insert(0..0);
        Some(())
    }
}
