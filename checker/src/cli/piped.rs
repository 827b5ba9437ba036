//! Text that comes from stdin or a pipe can be read only once, so it is kept for the commands that duipai prints.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::blob::Blob;
use crate::harness::Harness;
use crate::{files, tidy};

/// The path of a file that holds the same bytes and lasts. That is `path` itself for an ordinary file.
pub fn lasting(harness: &Harness, path: &Path) -> Result<PathBuf> {
    if !is_stream(path) {
        return Ok(path.to_owned());
    }
    let text = read_whole(path)?;
    let kept = harness.toolchain.home.join("piped").join(&text.sha256()?[..12]).join("stdin");
    files::write(&kept, &text)?;
    Ok(kept)
}

pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = ["/dev/stdin", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start));
    let is_pipe = path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    path.as_os_str() == "-" || is_descriptor || is_pipe
}

pub fn read_whole(path: &Path) -> Result<Blob> {
    let read = || -> Result<Blob> {
        let is_stdin = path.as_os_str() == "-";
        let source: Box<dyn Read> = if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let text = Blob::copy_of(source.take(tidy::MAX_TEST_BYTES + 1))?;
        ensure!(text.len() <= tidy::MAX_TEST_BYTES, "it is over the limit of {} MiB", tidy::MAX_TEST_BYTES >> 20);
        Ok(text)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
