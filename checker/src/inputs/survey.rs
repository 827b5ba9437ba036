//! Tells whether a set of inputs and answers could have shown anything, in constant memory.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hasher};
use std::io;

use duipai_generators::{Coverage, Format, Input};
use serde::Serialize;

use super::case::Case;
use crate::blob::Blob;
use crate::text;
use crate::warning::{Warning, WarningKind};

/// Distinct values are counted exactly up to here, and estimated to about 1% beyond.
const MAX_KEPT: usize = 1 << 15;
const MAX_CANDIDATES: usize = 1 << 10;

/// What a survey needs of one case. Hashing is the slow part, so workers do it.
pub struct CaseDigest {
    input: u64,
    answer: Option<(u64, Blob)>,
    size: u64,
    parsed: Option<Input>,
}

impl CaseDigest {
    /// `answer` is `None` where answers mean nothing, as in an interactive problem.
    pub fn of(case: &Case, answer: Option<&Blob>) -> io::Result<Self> {
        let answer = match answer {
            Some(answer) => Some((hash(answer)?, answer.clone())),
            None => None,
        };
        Ok(Self { input: hash(&case.input)?, answer, size: case.size, parsed: case.parsed.clone() })
    }
}

fn hash(blob: &Blob) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    blob.for_chunks(|chunk| {
        hasher.write(chunk);
        Ok(())
    })?;
    Ok(hasher.finish())
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    pub distinct_inputs: u64,
    pub distinct_answers: u64,
    /// Whether those two counts are estimates.
    pub estimated: bool,
    /// The least and the greatest.
    pub sizes: Option<(u64, u64)>,
    /// The format's bounds that no input reached.
    pub unreached: Vec<String>,
}

#[derive(Default)]
pub struct Survey {
    cases: u64,
    /// The distinct inputs that have an answer.
    answered: u64,
    inputs: Distinct,
    answers: Distinct,
    /// Misra and Gries's counters: any frequent answer is here, with a count that is barely low.
    frequent: HashMap<u64, (u64, String)>,
    sizes: Option<(u64, u64)>,
    coverage: Option<Coverage>,
}

impl Survey {
    pub fn new(format: Option<&Format>) -> Self {
        Self { coverage: format.map(Coverage::new), ..Self::default() }
    }

    pub fn record(&mut self, digest: CaseDigest) {
        let CaseDigest { input, answer, size, parsed } = digest;
        self.cases += 1;
        let is_new = self.inputs.insert(input);
        self.sizes = Some(self.sizes.map_or((size, size), |(least, most)| (least.min(size), most.max(size))));
        if let (Some(coverage), Some(parsed)) = (&mut self.coverage, &parsed) {
            coverage.record(parsed);
        }
        let Some((hash, answer)) = answer else { return };
        self.answers.insert(hash);
        if !is_new {
            return;
        }
        self.answered += 1;
        self.frequent.entry(hash).or_insert_with(|| (0, quote_briefly(&answer))).0 += 1;
        if self.frequent.len() > MAX_CANDIDATES {
            self.frequent.retain(|_, (count, _)| {
                *count -= 1;
                *count > 0
            });
        }
    }

    pub fn cases(&self) -> u64 {
        self.cases
    }

    pub fn summary(&self) -> Summary {
        Summary {
            distinct_inputs: self.inputs.count().min(self.cases),
            distinct_answers: self.answers.count().min(self.cases),
            estimated: self.inputs.is_full() || self.answers.is_full(),
            sizes: self.sizes,
            unreached: self.coverage.as_ref().map(Coverage::unreached).unwrap_or_default(),
        }
    }

    /// How many distinct inputs have another answer than the commonest.
    pub fn other_answers(&self) -> u64 {
        self.answered - self.frequent.values().map(|(count, _)| *count).max().unwrap_or(0)
    }

    pub fn one_answer(&self) -> Option<Warning> {
        let (count, answer) = self.frequent.values().max()?;
        let percent = count * 100 / self.answered;
        let message =
            format!("{percent}% of the answers are {answer}, so a wrong solution could pass; vary the inputs");
        (self.answered > 1 && percent >= 90).then_some(WarningKind::OneAnswer.saying(message))
    }

    pub fn repeated_input(&self) -> Option<Warning> {
        let (distinct, cases) = (self.inputs.count(), self.cases);
        let message =
            format!("only {distinct} of the {cases} inputs differ; if a generator makes them, does it use its seed?");
        (distinct * 2 < cases).then_some(WarningKind::RepeatedInput.saying(message))
    }
}

pub fn quote_briefly(answer: &Blob) -> String {
    const MAX_BYTES: u64 = 30;
    let mark = if answer.len() > MAX_BYTES { "…" } else { "" };
    text::quoted(answer.head(MAX_BYTES).unwrap_or_default().trim_ascii()) + mark
}

/// Keeps the least hashes. How close together they lie tells how many there were.
#[derive(Default)]
struct Distinct(BTreeSet<u64>);

impl Distinct {
    /// Says whether it is new. Once hashes are dropped, a repeated one can seem so.
    fn insert(&mut self, hash: u64) -> bool {
        let is_new = self.0.insert(hash);
        if self.0.len() > MAX_KEPT {
            self.0.pop_last();
        }
        is_new
    }

    fn is_full(&self) -> bool {
        self.0.len() == MAX_KEPT
    }

    fn count(&self) -> u64 {
        match self.0.last() {
            Some(&greatest) if self.is_full() => ((MAX_KEPT - 1) as f64 * u64::MAX as f64 / greatest as f64) as u64,
            _ => self.0.len() as u64,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_a_long_run_closely_and_finds_its_dominant_answer() {
        let mut survey = Survey::new(None);
        for number in 0..200_000 {
            let answer = if number % 11 == 0 { number } else { -1 };
            let (input, answer) = (number.to_string().into(), answer.to_string().into());
            survey.record(CaseDigest::of(&Case::unparsed(input).unwrap(), Some(&answer)).unwrap());
        }
        let summary = survey.summary();
        assert!(summary.estimated && summary.distinct_inputs > 196_000, "{summary:?}");
        assert_eq!(summary.distinct_answers, 18_183);
        assert!(survey.one_answer().unwrap().message.starts_with("90% of the answers are \"-1\""));
        assert!(survey.repeated_input().is_none());
    }
}
