//! Repeats a failure in new processes, to tell a sure one from one that comes and goes.

use anyhow::Result;

use crate::blob::Blob;
use crate::judging::Attempt;
use crate::verdict::Verdict;

#[derive(Default)]
pub struct Confirmation {
    /// The first repeat that failed.
    pub failure: Option<Attempt>,
    pub ever_passed: bool,
    /// Whether the verdict, or a wrong output, differed between runs.
    pub varies: bool,
}

/// `first` is the failure's verdict and, where it is known, its output. A wrong answer or a crash is
/// repeated `runs` times, and a passed limit once, since each such run waits for the limit.
pub fn confirm(
    first: (Verdict, Option<&Blob>),
    runs: usize,
    mut run_again: impl FnMut() -> Result<Attempt>,
) -> Result<Confirmation> {
    let (verdict, output) = first;
    let runs = if verdict.is_wrong_or_crash() { runs } else { 1 };
    let output_hash = output.filter(|_| verdict.is_wrong_or_crash()).map(Blob::sha256).transpose()?;
    let mut confirmation = Confirmation::default();
    for _ in 0..runs {
        let attempt = run_again()?;
        confirmation.varies |= attempt.verdict != verdict;
        if let Some(hash) = &output_hash {
            confirmation.varies |= attempt.outcome.output.sha256()? != *hash;
        }
        if attempt.passed() {
            confirmation.ever_passed = true;
        } else {
            confirmation.failure.get_or_insert(attempt);
        }
    }
    Ok(confirmation)
}
