//! Writes one layout with as many of the statement's claims as the samples and the notation allow.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use duipai_generators::Format;
use duipai_generators::syntax::Comparison;

use crate::Unread;
use crate::binding::{self, Fact, Finding, Literals, Slots, Written};
use crate::claim::{Force, Property, Shape};
use crate::grammar::Reader;
use crate::layout::fit::Fitted;
use crate::{terms, unchecked};

/// Each is a trial of a format on the samples. A statement needs a few, or a few dozen if some claims fail.
const MAX_TRIALS: usize = 120;
/// Of claims that differ. Any more are unread.
const MAX_FINDINGS: usize = 200;
/// Fewer values in the samples are often a permutation by chance.
const MIN_PERMUTED: usize = 6;

/// A format, and all that it leaves out.
pub struct Candidate {
    pub text: String,
    /// The numbers of sentences.
    pub unread: BTreeSet<usize>,
    /// What was supposed without any sentence.
    pub notes: Vec<Unread>,
    pub guessed: Vec<String>,
    /// The line of the format that a sentence concerns.
    pub lines: BTreeMap<usize, usize>,
    /// Each name, and the line that declares it.
    names: Vec<(String, Option<usize>)>,
    is_reflowed: bool,
}

impl Candidate {
    /// Lists the first value from this line on, or else the last of all, as one whose place is a guess.
    pub fn guess_layout(&mut self, from_line: usize) {
        let first = self.names.iter().find(|(_, line)| *line >= Some(from_line)).or(self.names.last());
        if let Some((name, line)) = first.filter(|(name, _)| !self.guessed.contains(name)) {
            let sentence = format!("(No sample shows how {name} and the values around it lie on lines.)");
            self.notes.push(Unread { sentence, line: *line });
            self.guessed.push(name.clone());
        }
    }

    pub fn doubts(&self) -> usize {
        2 * (self.unread.len() + self.notes.len() + self.guessed.len()) + usize::from(self.is_reflowed)
    }
}

pub struct Attempt<'a> {
    reader: &'a Reader,
    slots: Slots<'a>,
    samples: &'a [&'a str],
    findings: Vec<Finding>,
    literals: Literals,
    trials: Cell<usize>,
}

/// Some findings, and the format that they give.
struct Kept<'a> {
    findings: Vec<&'a Finding>,
    written: Written,
}

fn facts<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<&'a Fact> {
    findings.into_iter().flat_map(|finding| finding.facts.iter().flatten()).collect()
}

impl<'a> Attempt<'a> {
    pub fn new(reader: &'a Reader, fitted: &'a Fitted, samples: &'a [&'a str]) -> Self {
        let slots = Slots::new(fitted, &reader.readings);
        let mut findings = binding::findings(&slots, &reader.readings);
        binding::doubt_tighter_bounds(&mut findings);
        for subtasks in [&reader.subtasks, &reader.table_rows] {
            findings.extend(binding::widest(&findings, subtasks));
        }
        let literals = Literals::of(&reader.readings);
        Attempt { reader, slots, samples, findings, literals, trials: Cell::new(0) }
    }

    fn usable(&self, force: Force) -> Vec<&Finding> {
        let mut usable: Vec<&Finding> = Vec::new();
        for finding in
            self.findings.iter().filter(|it| it.force == force && it.facts.as_ref().is_some_and(|it| !it.is_empty()))
        {
            if usable.len() < MAX_FINDINGS && usable.iter().all(|other| other.facts != finding.facts) {
                usable.push(finding);
            }
        }
        // Without the bounds on totals and products, a format may be too large.
        usable.sort_by_key(|finding| !finding.facts.iter().flatten().any(Fact::limits_size));
        usable
    }

    fn write(&self, findings: &[&Finding]) -> Option<Written> {
        let nearby = self.findings.iter().filter(|it| it.force.is_doubtful()).take(MAX_FINDINGS);
        let last_subtask = self.findings.iter().rev().map(|it| it.force).find(|it| matches!(it, Force::Subtask(_)));
        let nearby = nearby.chain(self.findings.iter().filter(|it| Some(it.force) == last_subtask).take(MAX_FINDINGS));
        binding::write(&self.slots, &facts(findings.iter().copied()), &facts(nearby), &self.literals)
    }

    fn trial<'b>(&self, findings: Vec<&'b Finding>) -> Option<Kept<'b>> {
        (self.trials.replace(self.trials.get() + 1) < MAX_TRIALS).then_some(())?;
        let written = self.write(&findings)?;
        Format::accepting(&written.tree.to_string(), self.samples.iter().map(|sample| sample.as_bytes()))?;
        Some(Kept { findings, written })
    }

    /// Adds all of `more` that can be added, halving it to find those that cannot.
    fn extend<'b>(&self, kept: Kept<'b>, more: &[&'b Finding]) -> Kept<'b> {
        if more.is_empty() {
            return kept;
        }
        match self.trial([&kept.findings[..], more].concat()) {
            Some(fuller) => fuller,
            None if more.len() == 1 => kept,
            None => {
                let (first, second) = more.split_at(more.len() / 2);
                self.extend(self.extend(kept, first), second)
            }
        }
    }

    /// `None` if the samples refuse the layout itself, or a plain bound on one of its sizes.
    pub fn best(&self) -> Option<Candidate> {
        let (firm, totals) = (self.usable(Force::Firm), binding::supposed_totals(&self.slots));
        let is_understood =
            |finding: &&Finding| finding.sentence.is_some_and(|at| self.reader.readings[at].leftover.is_none());
        (!facts(firm.iter().copied().filter(is_understood)).iter().any(|fact| fact.is_refuted(&self.slots)))
            .then_some(())?;
        let with_totals = || self.trial(firm.iter().copied().chain(&totals).collect()).filter(|_| !totals.is_empty());
        let piecemeal = || {
            let kept = self.extend(self.trial(Vec::new())?, &firm);
            // One claim may need another that came later.
            let dropped: Vec<_> = firm.iter().copied().filter(|it| !kept.has(it)).collect();
            Some(self.extend(kept, &dropped))
        };
        // An edge in each direction is no repeated edge if the graph is directed.
        let directed = self.usable(Force::Hint).into_iter().find(|it| facts([*it]) == [&Fact::Shape(Shape::Directed)]);
        let with_direction = || self.trial([&firm[..], &[directed?]].concat());
        let kept = self.trial(firm.clone()).or_else(with_totals).or_else(with_direction).or_else(piecemeal)?;
        // An alphabet comes first, since it may close the gap that a formula on the letters would seem to fill.
        let is_alphabet = |it: &&Finding| matches!(facts([*it])[..], [Fact::Has(_, Property::Letters(_)), ..]);
        let (alphabets, hints): (Vec<_>, Vec<_>) = self.usable(Force::Hint).into_iter().partition(is_alphabet);
        let kept = alphabets.into_iter().fold(kept, |kept, hint| match self.fills_gap(hint, &kept) {
            true => self.extend(kept, &[hint]),
            false => kept,
        });
        let (needed, stray): (Vec<_>, Vec<_>) = hints.into_iter().partition(|it| self.fills_gap(it, &kept));
        let kept = self.extend(kept, &needed);
        // A bound from the story may have made the supposed totals needless.
        let stated: Vec<_> = kept.findings.iter().copied().filter(|it| it.sentence.is_some()).collect();
        let kept = (stated.len() < kept.findings.len()).then(|| self.trial(stated)).flatten().unwrap_or(kept);
        let shapes = self.likely_shapes(&kept);
        let with = |shape| {
            self.trial([&kept.findings[..], &[shape]].concat()).filter(|it| it.written.tree != kept.written.tree)
        };
        let kept = shapes.iter().find_map(with).unwrap_or(kept);
        let mut candidate = self.candidate(&kept);
        // A formula of the story that the samples obey may be a rule, or only one case. It is listed if it matters.
        let narrows = |finding: &&Finding| {
            self.trial([&kept.findings[..], &[finding]].concat()).is_some_and(|it| it.written.tree != kept.written.tree)
        };
        let stated = facts(kept.findings.iter().copied());
        let is_formula = |finding: &&Finding| facts([*finding]).iter().any(|fact| matches!(fact, Fact::Condition(..)));
        candidate.unread.extend(
            stray
                .into_iter()
                .chain(self.usable(Force::Noted))
                .filter(is_formula)
                .filter(|finding| {
                    !facts([*finding]).iter().all(|fact| stated.iter().any(|it| it.says_the_same_as(fact)))
                })
                .filter(narrows)
                .filter_map(|finding| finding.sentence),
        );
        if self.samples.is_empty() {
            self.list_unchecked(&kept, &mut candidate);
        }
        Some(candidate)
    }

    /// Lists what samples would have borne out or refuted: the places of some values, and the story's hints.
    fn list_unchecked(&self, kept: &Kept, candidate: &mut Candidate) {
        if let Some(&slot) = unchecked::loosely_placed(&self.slots, self.reader).iter().min() {
            candidate.guess_layout(kept.written.line_of(&self.slots, slot).unwrap_or(0));
        }
        let matters = |hint: &&&Finding| {
            let others: Vec<_> = kept.findings.iter().copied().filter(|it| it.facts != hint.facts).collect();
            self.write(&others).is_none_or(|written| written.tree != kept.written.tree)
        };
        let hints = kept
            .findings
            .iter()
            .filter(|it| it.force == Force::Hint && facts([**it]).into_iter().any(unchecked::may_be_of_the_output));
        candidate.unread.extend(hints.filter(matters).filter_map(|hint| hint.sentence));
    }

    /// What a story may only imply: a tree, a connected graph where there are edges enough for one, or a permutation.
    fn likely_shapes(&self, kept: &Kept) -> Vec<Finding> {
        let stated = facts(kept.findings.iter().copied());
        let is_plain = |slot: usize| {
            stated.iter().all(|it| !matches!(it, Fact::Has(own, _) | Fact::Distinct(own) if *own == slot))
        };
        let is_long =
            |slot: usize| self.slots[slot].value.is_list() && self.slots[slot].seen.words.len() >= MIN_PERMUTED;
        let lists = (0..self.slots.all.len())
            .filter(|&slot| is_long(slot) && is_plain(slot) && !kept.written.guessed.contains(&slot));
        let tree = (kept.written.has_edges && kept.written.shapes.is_empty()).then_some(Fact::Shape(Shape::Tree));
        let may_be_connected = kept.written.has_edges
            && stated.iter().any(|fact| fact.asks_for_a_spanning_tree())
            && !stated.iter().any(|it| matches!(it, Fact::Shape(Shape::Connected | Shape::Disconnected | Shape::Tree)));
        let connected = may_be_connected.then_some(Fact::Shape(Shape::Connected));
        let shapes =
            tree.into_iter().chain(connected).chain(lists.map(|slot| Fact::Has(slot, Property::Permutation(None))));
        shapes
            .map(|shape| Finding { sentence: None, force: Force::Hint, facts: Some(vec![shape]), slot: None })
            .collect()
    }

    /// Whether a hint gives what the firm claims leave open: a shape, an order, or a missing bound.
    fn fills_gap(&self, hint: &Finding, kept: &Kept) -> bool {
        let is_supposed = kept.findings.iter().any(|finding| finding.sentence.is_none());
        let firm = facts(kept.findings.iter().copied());
        let is_open = |bounded, is_upper| firm.iter().filter_map(|fact| fact.bound(is_upper)).all(|it| it.0 != bounded);
        facts([hint]).into_iter().any(|fact| {
            let condition = match fact {
                Fact::Condition(condition, _) => condition,
                Fact::Has(slot, Property::Letters(_)) => return kept.written.guessed.contains(slot),
                _ => return true,
            };
            // A length or a size gains nothing from being the limit of something else.
            let lower = terms::sides(condition).filter(|(lower, sign, upper)| {
                *sign != Comparison::Equal && lower.constant().is_none() && terms::base(upper).is_none()
            });
            is_supposed
                || self
                    .slots
                    .within(lower.map_or(condition, |it| it.0))
                    .iter()
                    .any(|it| kept.written.guessed.contains(it))
                || fact.bound(false).is_some_and(|(bounded, least)| least <= 2 && is_open(bounded, false))
                || (fact.limits_size() && fact.bound(true).is_some_and(|(total, _)| is_open(total, true)))
        })
    }

    /// With every claim that can be written, whatever the samples say.
    pub fn draft(&self) -> Option<Candidate> {
        let mut candidate = self.best().or_else(|| {
            let findings = self.usable(Force::Firm);
            Some(self.candidate(&Kept { written: self.write(&findings)?, findings }))
        })?;
        candidate.notes.push(Unread {
            sentence: "(No reading of the statement was found that accepts its samples.)".into(),
            line: None,
        });
        Some(candidate)
    }

    fn is_expressed(&self, finding: &Finding, kept: &Kept) -> bool {
        let is_lacking = |fact: &Fact| matches!(fact, Fact::Shape(shape) if shape.restricts() && !kept.written.shapes.contains(shape));
        let Some(facts) = &finding.facts else { return finding.force != Force::Firm };
        match finding.force {
            Force::Firm => facts.is_empty() || (kept.has(finding) && !facts.iter().any(is_lacking)),
            // "A tree" may be any tree of the story, but what it says of connections is about the edges.
            Force::Hint if facts.contains(&Fact::Shape(Shape::Rooted)) => {
                !self.speaks_of_tree() || !facts.iter().any(is_lacking)
            }
            Force::Hint => {
                !(kept.written.has_edges
                    && kept.has(finding)
                    && facts.iter().any(|it| is_lacking(it) && *it != Fact::Shape(Shape::Tree)))
            }
            Force::Doubtful | Force::Noted | Force::Subtask(_) => true,
        }
    }

    fn speaks_of_tree(&self) -> bool {
        facts(&self.findings).contains(&&Fact::Shape(Shape::Tree))
    }

    fn candidate(&self, kept: &Kept) -> Candidate {
        let (slots, text) = (&self.slots, format!("{:#}", kept.written.tree));
        let line_of = |slot: usize| kept.written.line_of(slots, slot);
        let slot_lines: Vec<_> = (0..slots.all.len()).map(line_of).collect();
        let readings = self.reader.readings.iter().enumerate();
        let is_lost = |id: &usize| slots.of(*id).is_none() && !slots.stands_in_for(*id);
        let mut unread: BTreeSet<usize> = readings
            .filter(|(_, it)| it.leftover.is_some() || it.values.iter().any(is_lost))
            .map(|(at, _)| at)
            .collect();
        unread.extend(
            self.findings
                .iter()
                .filter(|finding| !self.is_expressed(finding, kept))
                .filter_map(|finding| finding.sentence),
        );

        let note = |sentence: String, line: Option<usize>| Unread { sentence: format!("({sentence}.)"), line };
        let mut notes = Vec::new();
        for &slot in &kept.written.guessed {
            match slots[slot].value.sentence {
                Some(sentence) => drop(unread.insert(sentence)),
                None => notes.push(note(
                    format!("No sentence was found that says exactly what {} may be", slots[slot].name),
                    slot_lines[slot],
                )),
            }
        }
        let supposed = |force: Force| kept.findings.iter().find(|it| it.sentence.is_none() && it.force == force);
        notes.extend(supposed(Force::Firm).map(|_| {
            note(
                "No sentence was found that bounds the total size of the input".into(),
                text.lines().count().checked_sub(1),
            )
        }));
        notes.extend(facts(supposed(Force::Hint).copied()).into_iter().map(|shape| match shape {
            Fact::Has(slot, _) => note(
                format!(
                    "In the samples {} is a permutation, but no sentence was found that says so",
                    slots[*slot].name
                ),
                slot_lines[*slot],
            ),
            Fact::Shape(Shape::Connected) => {
                note("The samples' graphs are connected, but no sentence was found that says so".into(), None)
            }
            _ => note("The samples' edges form a tree, but no sentence was found that says so".into(), None),
        }));
        if slots.fitted.layout.is_inferred && unread.is_empty() && notes.is_empty() {
            notes.push(note("Only the samples show how some of the values lie on lines".into(), None));
        }

        let declared = slots.all.iter().zip(&slot_lines).filter_map(|(slot, line)| slot.value.sentence.zip(*line));
        let spoken_of = self.findings.iter().filter_map(|finding| finding.sentence.zip(slot_lines[finding.slot?]));
        let guessed = kept.written.guessed.iter().map(|&slot| slots[slot].name.clone()).collect();
        Candidate {
            text,
            unread,
            notes,
            guessed,
            names: slots.all.iter().map(|slot| slot.name.clone()).zip(slot_lines.iter().copied()).collect(),
            lines: spoken_of.chain(declared).collect(),
            is_reflowed: slots.fitted.is_reflowed,
        }
    }
}

impl Kept<'_> {
    fn has(&self, finding: &Finding) -> bool {
        self.findings.iter().any(|own| own.facts == finding.facts)
    }
}
