//! A right solution to mutate, and the building of its mutants.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

use super::mutation::{self, Dialect, Mutation};
use crate::blob::Blob;
use crate::files;
use crate::harness::{Harness, needed};
use crate::judge::{Evidence, Judge};
use crate::problem::Problem;
use crate::process::Runner;
use crate::program::{Built, Program, Recipe, Sources};
use crate::suite::Test;

const MOST_SOURCE_BYTES: usize = 256 << 10;
/// A mutant is too slow only past both of these: times the limit, and times the solution's slowest run.
const PAST_THE_LIMIT: f64 = 1.2;
const PAST_THE_SOLUTION: u32 = 3;

/// A solution's text, and the mistakes to make in it.
pub struct Draft {
    pub path: PathBuf,
    pub text: String,
    pub mutations: Vec<Mutation>,
    sources: Sources,
}

impl Draft {
    /// `None` for a language that has no mutations.
    pub fn read(harness: &Harness, path: &Path) -> Result<Option<Self>> {
        let Some(sources) = Sources::find(path, &harness.toolchain.config)? else { return Ok(None) };
        let dialect = match sources.language.extensions.first().map(|extension| extension.trim_start_matches('.')) {
            Some("c" | "cpp" | "cc" | "cxx") => Dialect::C,
            Some("java") => Dialect::Java,
            Some("rs") => Dialect::Rust,
            Some("py") => Dialect::Python,
            _ => return Ok(None),
        };
        let text = files::read_text(&sources.folder.join(&sources.files[0]))?;
        let most = MOST_SOURCE_BYTES >> 10;
        ensure!(text.len() <= MOST_SOURCE_BYTES, "{} is over the limit of {most} KiB for mutating", path.display());
        Ok(Some(Self { path: path.to_owned(), mutations: mutation::mutations(&text, dialect), text, sources }))
    }

    /// What a copy of the source may import, relative to its folder.
    fn neighbours(&self) -> Result<Vec<PathBuf>> {
        let Sources { folder, files, .. } = &self.sources;
        let mut found = if self.path.is_dir() { files::list(folder)? } else { Vec::new() };
        for entry in fs::read_dir(folder)?.filter(|_| !self.path.is_dir()) {
            let name = PathBuf::from(entry?.file_name());
            let is_named = name.file_stem().is_some_and(|stem| self.text.contains(&*stem.to_string_lossy()));
            if is_named && folder.join(&name).is_dir() || name.extension() == files[0].extension() {
                found.push(name);
            }
        }
        found.retain(|name| *name != files[0]);
        Ok(found)
    }
}

/// A program built from a changed copy, which lasts as long as this does.
pub struct Variant {
    pub program: Program,
    _folder: TempDir,
}

impl Variant {
    /// A hash of the executable, if there is one.
    pub fn machine_code(&self) -> Option<String> {
        let executable = self.program.is_native().then(|| self.program.launch(1).argv.remove(0))?;
        Blob::of_file(Path::new(&executable)).ok()?.sha256().ok()
    }
}

struct Builder {
    neighbours: Vec<PathBuf>,
    recipe: Recipe,
}

impl Builder {
    fn build(&self, harness: &Harness, runner: &mut Runner, draft: &Draft, text: String) -> Result<(Built, TempDir)> {
        let folder = TempDir::with_prefix("duipai-")?;
        let (copy, out) = (folder.path().join("source"), folder.path().join("out"));
        let file = copy.join(&draft.sources.files[0]);
        fs::create_dir(&out)?;
        files::write(&file, &text.into())?;
        for name in &self.neighbours {
            fs::create_dir_all(files::folder_of(&copy.join(name)))?;
            std::os::unix::fs::symlink(draft.sources.folder.join(name), copy.join(name))?;
        }
        let recipe = Recipe { throwaway: Some(out), ..self.recipe.clone() };
        let mut built = harness.toolchain.build(runner, if draft.path.is_dir() { &copy } else { &file }, &recipe)?;
        if let Ok(program) = &mut built {
            program.name = files::shown(&draft.path);
        }
        Ok((built, folder))
    }
}

pub struct Subject<'a> {
    pub draft: Draft,
    /// Built as its mutants are, but unchanged.
    pub original: Variant,
    /// The original's CPU time on each test.
    pub times: Vec<Duration>,
    /// With a time limit that noise alone cannot make a mutant pass.
    pub judge: Judge<'a>,
    builder: Builder,
}

impl<'a> Subject<'a> {
    /// An unchanged copy has to pass every test, or a mutant's failure would show nothing.
    pub fn new(judge: &Judge<'a>, problem: &Problem, draft: Draft, tests: &[Test]) -> Result<Self> {
        let harness = judge.harness;
        let mut recipe = Recipe { sanitize: harness.sanitize, precompile: true, ..problem.recipe() };
        if !harness.build_needed("solution", &draft.path, &recipe)?.dependencies.is_empty() {
            recipe.include.insert(0, draft.sources.folder.clone());
        }
        let builder = Builder { neighbours: draft.neighbours()?, recipe };
        let (built, folder) =
            harness.with_runner(|runner| builder.build(harness, runner, &draft, draft.text.clone()))?;
        let original = Variant { program: needed("copy of the solution", &draft.path, built)?, _folder: folder };
        let times = harness.map("running the solution", tests, |runner, test| {
            let attempt = test.attempt(judge, runner, &original.program, harness.fastest_start())?;
            if !attempt.passed() {
                let evidence = Evidence::of(&attempt, &test.input, Some(&test.answer));
                let (name, verdict) = (&original.program.name, attempt.verdict);
                bail!(
                    "only a right solution can be mutated, and {name} gets {verdict} on test {}: {evidence}",
                    test.name
                );
            }
            Ok(attempt.outcome.cpu)
        })?;
        let mut judge = judge.clone();
        let slowest = times.iter().max().copied().unwrap_or_default();
        judge.limits.cpu = judge.limits.cpu.mul_f64(PAST_THE_LIMIT).max(slowest * PAST_THE_SOLUTION);
        Ok(Self { draft, original, times, judge, builder })
    }

    /// `None` if it does not compile.
    pub fn mutate(&self, runner: &mut Runner, mutation: &Mutation) -> Result<Option<Variant>> {
        let (built, folder) =
            self.builder.build(self.judge.harness, runner, &self.draft, mutation.apply(&self.draft.text))?;
        Ok(built.ok().map(|program| Variant { program, _folder: folder }))
    }
}
