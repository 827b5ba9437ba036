//! Kinds of line: those that the story shows, those that no phrase has read, and the values that choose among them.

use duipai_generators::syntax::{Comparison, Expr};

use super::positions::{Positions, within};
use crate::claim::{Claim, Force, Property, Reading, Step};
use crate::grammar::{Place, Reader};
use crate::layout::values_in_cells;
use crate::terms;
use crate::text::{Kind, Token};

/// Names of a value that chooses among cases. Of any other single value, the cases may be the special ones.
const CHOICES: [&str; 6] = ["type", "typ", "ty", "tp", "op", "opt"];

fn is_kind(reading: &Reading) -> bool {
    matches!(reading.steps.first(), Some(Step::Kind(_)))
}

/// How many kinds of operation the statement says there are, if it is of one mind.
fn told_count(sentences: &[(Place, &[Token])]) -> Option<i128> {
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

    fn tags(&self) -> Vec<String> {
        let steps = self.readings.iter().flat_map(|reading| &reading.steps);
        steps.filter_map(|it| if let Step::Kind(tag) = it { Some(tag.clone()) } else { None }).collect()
    }

    /// `op ∈ {1, 2}` says no more than the kinds do, if the input has no other op.
    pub(super) fn drop_choice_of_kinds(&mut self) {
        let tags = self.tags();
        let is_type =
            |name: &Expr| terms::base(name).is_some_and(|it| CHOICES.contains(&it)) && self.value(name).is_none();
        let is_said = |claim: &&(Claim, Force)| matches!(&claim.0, Claim::Is(name, Property::OneOf(words)) if *words == tags && is_type(name));
        let said = self.claims().find(is_said).cloned();
        self.readings.iter_mut().for_each(|reading| reading.claims.retain(|claim| Some(claim) != said.as_ref()));
    }

    /// Lists the sentence that speaks of a kind which the format would lack, since the samples need not show it.
    pub(super) fn list_missing_kinds(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let tags = self.tags();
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

impl Positions<'_> {
    /// "If t = 1 ..., and if t = 2 ...", with no "otherwise".
    pub(super) fn by_cases(&self, id: usize) -> Option<Expr> {
        let value = self.value(id);
        let case = |tokens: &[Token]| match (&tokens[0].kind, tokens[1].word.as_str()) {
            (Kind::Relation(all), _) => match terms::sides(all.first()?)? {
                (name, Comparison::Equal, number) if all.len() == 1 && value.is_called(name) => number.constant(),
                _ => None,
            },
            (Kind::Term(name), "为" | "是") if value.is_called(name) => tokens[2].term()?.constant(),
            _ => None,
        };
        let sentences = self.glosses.sentences.iter().filter(|it| it.0 == Place::Input).map(|it| it.1);
        let mut cases: Vec<i128> = sentences.flat_map(|tokens| tokens.windows(3)).filter_map(case).collect();
        cases.sort_unstable();
        cases.dedup();
        let has_other =
            self.glosses.sentences.iter().any(|it| it.0 == Place::Input && it.1.iter().any(|it| it.word == "否"));
        if cases == [1] && has_other && value.is_repeated && CHOICES.contains(&value.base()) {
            return Some(within(&value.name, 1.into(), 2.into()));
        }
        let [lo @ (0 | 1), .., hi] = cases[..] else { return None };
        let is_choice =
            value.is_repeated || (lo, hi) == (0, 1) || CHOICES.contains(&value.base().to_lowercase().as_str());
        (hi - lo + 1 == cases.len() as i128 && !has_other && is_choice)
            .then(|| within(&value.name, lo.into(), hi.into()))
    }

    /// The type of a query, where the statement says how many there are.
    pub(super) fn by_kinds(&self, id: usize) -> Option<Expr> {
        let value = self.value(id);
        (value.is_repeated && CHOICES.contains(&value.base().to_lowercase().as_str())).then_some(())?;
        Some(within(&value.name, 1.into(), told_count(self.glosses.sentences)?.into()))
    }
}
