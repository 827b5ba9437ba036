//! A problem as the extension sends it, and the folder that it becomes.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files;
use crate::problem::manifest::Manifest;
use crate::problem::{MANIFEST, Problem};
use crate::text::counted;

const MAX_NAME_CHARACTERS: usize = 48;
const MAX_SAMPLES: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sent {
    name: String,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    file_name: Option<String>,
}

fn file_name(stream: &Option<Stream>) -> Option<&str> {
    stream.as_ref()?.file_name.as_deref().filter(|name| !name.is_empty())
}

#[derive(Deserialize)]
struct Batch {
    size: usize,
}

impl Sent {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let sent: Self = serde_json::from_slice(body).context("it is no problem from Competitive Companion")?;
        ensure!(sent.tests.len() <= MAX_SAMPLES, "it has over {MAX_SAMPLES} samples");
        sent.manifest().map(|_| sent)
    }

    pub fn batch_size(&self) -> usize {
        self.batch.as_ref().map_or(1, |batch| batch.size)
    }

    pub fn summary(&self, folder: &str) -> String {
        let caveat =
            if self.interactive == Some(true) { "; it is interactive, so judging it needs --interactor" } else { "" };
        format!("{folder}, with {}{caveat}", counted(self.tests.len(), "sample"))
    }

    fn manifest(&self) -> Result<Manifest> {
        let mut problem = Problem::default();
        problem.adjust(|manifest| {
            manifest.title.insert("en".to_owned(), self.name.clone());
            manifest.set_stated_limits(self.time_limit, self.memory_limit);
            manifest.set_file_io(file_name(&self.input), file_name(&self.output));
            manifest.interactive = self.interactive == Some(true);
            Ok(())
        })?;
        Ok(problem.manifest)
    }

    /// Makes a new folder in `out`.
    pub fn write(&self, out: &Path) -> Result<PathBuf> {
        let folder = self.new_folder(out).with_context(|| format!("cannot make a folder in {}", out.display()))?;
        let write = |name: String, text: &str| files::write(&folder.join(name), &text.to_owned().into());
        files::fill_new_folder(&folder, || {
            for (number, sample) in (1..).zip(&self.tests) {
                write(format!("samples/{number}.in"), &sample.input)?;
                write(format!("samples/{number}.ans"), &sample.output)?;
            }
            write(MANIFEST.to_owned(), &toml::to_string(&self.manifest()?)?)
        })?;
        Ok(folder)
    }

    fn new_folder(&self, out: &Path) -> std::io::Result<PathBuf> {
        let words: Vec<_> = self.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name: String = if words.is_empty() {
            "problem".to_owned()
        } else {
            words.join("-").chars().take(MAX_NAME_CHARACTERS).collect()
        };
        std::fs::create_dir_all(out)?;
        let (mut folder, mut number) = (out.join(&name), 1);
        loop {
            match std::fs::create_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                made => return made.map(|()| folder),
            }
            folder = out.join(format!("{name}-{number}"));
        }
    }
}
