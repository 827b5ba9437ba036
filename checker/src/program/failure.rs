//! What a compiler's failure means: a fault of the source, or of the machine.

use std::path::Path;

use anyhow::{Result, bail};

use super::refusal;
use crate::process::{Ending, Launch, Outcome};
use crate::{disk, text};

const FULL_DISK_MARKS: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
const STARVED_MARKS: [&str; 5] = [
    "Cannot allocate memory",
    "File size limit exceeded",
    "Killed signal terminated program",
    "Resource temporarily unavailable",
    "Too many open files",
];

const MAX_LINES: usize = 200;
const LINK_MARKS: [&str; 3] = ["ld returned", "linker command failed", "error: linking with"];
const MISSING_HEADER_MARKS: [&str; 2] = [": No such file or directory", "' file not found"];

/// Fails if the machine is to blame. `sources` may hold a mark themselves, as in an `#error`.
pub fn rule_out_machine(outcome: &Outcome, sources: &[String], out: &Path) -> Result<()> {
    let is_marked = |mark: &&str| outcome.said(mark) && !sources.iter().any(|source| source.contains(mark));
    if FULL_DISK_MARKS.iter().any(is_marked) {
        let folders = [out, &outcome.scratch];
        return Err(disk::full_disk(folders.into_iter().min_by_key(|folder| disk::free_bytes(folder)).unwrap_or(out)));
    }
    disk::require_room(out)?;
    if STARVED_MARKS.iter().any(is_marked) || outcome.ending == Ending::Signalled(libc::SIGKILL) {
        bail!("the machine stopped the compiler{}", text::block("stderr", &text::last_lines(&outcome.stderr, 6)));
    }
    Ok(())
}

/// What a compiler printed when it failed.
pub struct Failure {
    printed: String,
    /// How to mend a cause that lies outside the source.
    pub hint: Option<String>,
}

impl Failure {
    pub fn new(launch: &Launch, outcome: &Outcome) -> Result<Self> {
        let printed = [outcome.output.head(1 << 16)?, outcome.stderr.clone()].concat();
        let printed = match printed.is_empty() {
            true => format!("the compiler {}", outcome.describe()),
            false => String::from_utf8_lossy(&printed).into_owned(),
        };
        let hint = refusal::reported(launch, outcome).or_else(|| missing_library(&printed).map(str::to_owned));
        Ok(Self { printed, hint })
    }

    /// `shorten` may give something to show in place of all that was printed.
    pub fn message(&self, shorten: impl FnOnce(&str) -> Option<String>) -> String {
        let shown = shorten(&self.printed).unwrap_or_else(|| text::first_lines(self.printed.as_bytes(), MAX_LINES));
        let lines = [shown].into_iter().chain(self.hint.clone());
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn errors(&self) -> usize {
        self.printed.lines().filter(|line| line.contains("error: ") || line.starts_with("error[")).count()
    }

    /// Whether the compiler itself found fault with a line, so that no other way to link would help.
    pub fn is_in_source(&self) -> bool {
        let points_at_a_line = |line: &str| {
            let place = line.split_once(": error: ").or(line.split_once(": fatal error: ")).map(|(place, _)| place);
            let number = place.and_then(|place| place.rsplit_once(':')).map(|(_, number)| number.parse::<u32>());
            matches!(number, Some(Ok(_))) || line.starts_with("error[")
        };
        self.printed.lines().any(points_at_a_line)
    }

    pub fn may_depend_on_standard(&self) -> bool {
        !says_any(&self.printed, &LINK_MARKS) && !says_any(&self.printed, &MISSING_HEADER_MARKS)
    }

    /// Whether the compiler stopped at an option with this value, before it read any source.
    pub fn refuses_option(&self, value: &str) -> bool {
        !self.is_in_source()
            && self.printed.lines().next().is_some_and(|line| line.contains(value) && !self.printed.contains("-->"))
    }
}

pub fn lacks_sanitizers(message: &str) -> bool {
    says_any(message, &["-lasan", "-lubsan", "'asan'", "libasan", "libsanitizer", "libclang_rt"])
}

fn says_any(printed: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| printed.contains(mark))
}

fn missing_library(printed: &str) -> Option<&'static str> {
    if says_any(printed, &["testlib.h: No such file", "'testlib.h' file not found"]) {
        Some(
            "duipai does not ship testlib.h. Put your copy beside the source, or name its folder with \
             --include, or under `include` in problem.toml or the config file.",
        )
    } else if says_any(printed, &MISSING_HEADER_MARKS) && !says_any(printed, &LINK_MARKS) {
        Some("If the header belongs to a library, name the library's folder with --include.")
    } else if says_any(printed, &["error[E0432]", "error[E0433]", "error[E0463]"]) && printed.contains("crate") {
        Some(
            "duipai builds Rust with rustc alone. If this needs a crate such as proconio, run `cargo build --release` \
             and give duipai the executable, or add `--extern` to the language's `flags` in the config file.",
        )
    } else {
        None
    }
}
