//! A contestant's source, whatever editor saved it.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs::{GB18030, UTF_8};

use crate::blob::digest;
use crate::process::FileNames;
use crate::{files, tidy};

const MAX_BYTES: u64 = 4 << 20;

pub struct Source {
    pub shown: String,
    /// The same for all that need to be judged only once.
    pub key: String,
    extension: String,
    text: String,
    is_gbk: bool,
}

impl Source {
    pub fn read(path: &Path, shown: String) -> Result<Self> {
        ensure!(path.metadata()?.len() <= MAX_BYTES, "it is over the limit of {} MiB", MAX_BYTES >> 20);
        let bytes = fs::read(path)?;
        // A BOM overrules either.
        let (text, encoding, _) = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { GB18030 }.decode(&bytes);
        let (text, is_gbk) = (text.replace("\r\n", "\n"), encoding == GB18030);
        let extension = if path.extension().is_some_and(|it| it == "C") { "C".into() } else { files::extension(path) };
        Ok(Self { shown, key: digest([&extension, &text, encoding.name()]), extension, text, is_gbk })
    }

    /// The names to build it under, until one compiles. A capital .C is C++ by convention, and C by accident.
    pub fn file_names(&self) -> Vec<String> {
        let extensions = if self.extension == "C" { vec!["cpp", "c"] } else { vec![self.extension.as_str()] };
        extensions.into_iter().map(|extension| format!("solution.{extension}")).collect()
    }

    /// UTF-8, unless the source is in GBK and either says so or has to print GBK.
    pub fn bytes(&self, are_answers_gbk: bool) -> Vec<u8> {
        let is_declaration = |line: &str| line.starts_with('#') && line.contains("coding");
        let declares_gbk =
            self.text.lines().take(2).any(|line| is_declaration(line) && !line.to_lowercase().contains("utf"));
        let prints_its_bytes = ["c", "C", "cc", "cpp", "cxx"].contains(&self.extension.as_str());
        match self.is_gbk && (declares_gbk || (are_answers_gbk && prints_its_bytes)) {
            true => GB18030.encode(&self.text).0.into_owned(),
            false => self.text.clone().into_bytes(),
        }
    }

    /// The same for sources that differ only in their encoding and their spacing. An empty one has none.
    pub fn likeness(&self) -> Option<String> {
        Some(tidy::respace(self.text.as_bytes())).filter(|text| !text.is_empty()).map(|text| digest([text]))
    }

    /// NAME.in and NAME.out in its own spelling, if it mentions one of a problem's `names` and may open such files.
    pub fn own_files(&self, names: &[String]) -> Option<FileNames> {
        let lower = self.text.to_ascii_lowercase();
        // `A.insert` names no file, and a comment counts for less than a string.
        let spelled = |file: String| {
            let ends =
                lower.match_indices(&file.to_ascii_lowercase()).map(|(at, _)| at + file.len()).collect::<Vec<_>>();
            let whole = ends.into_iter().filter(|&end| !lower[end..].starts_with(char::is_alphanumeric));
            let end =
                whole.max_by_key(|&end| (lower[end..].starts_with(['"', '\'']), self.text[..end].ends_with(&file)))?;
            Some(self.text[end - file.len()..end].to_owned())
        };
        let named = |extension: &str| names.iter().find_map(|name| spelled(format!("{name}.{extension}")));
        // The name may be put together by a macro.
        let is_pieced = [".in\"", ".in'", ".out\"", ".out'"].iter().any(|ending| lower.contains(ending));
        let (input, output) = (named("in"), named("out"));
        (is_pieced || input.is_some() || output.is_some()).then(|| FileNames {
            input: input.unwrap_or(format!("{}.in", names[0])),
            output: output.unwrap_or(format!("{}.out", names[0])),
        })
    }

    /// Whether it has the whole name of this input file.
    pub fn mentions(&self, files: Option<&FileNames>) -> bool {
        files.is_some_and(|files| self.text.contains(&files.input))
    }
}
