//! Undoes what editors and Windows do to test files.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::blob::Blob;
use crate::files::{self, BOM};

pub const MAX_TEST_BYTES: u64 = 1 << 30;

/// The file without its BOM and with LF line ends. A file that is clean already is not copied.
pub fn read_test_file(path: &Path) -> Result<Blob> {
    let read = || test_of(Blob::of_file(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The same for bytes from elsewhere.
pub fn test_of(blob: Blob) -> Result<Blob> {
    ensure!(blob.len() <= MAX_TEST_BYTES, "it is over the limit of {} MiB", MAX_TEST_BYTES >> 20);
    let head = blob.head(BOM.len() as u64)?;
    files::refuse_utf16(&head)?;
    let mut has_return = false;
    blob.for_chunks(|chunk| {
        has_return |= chunk.contains(&b'\r');
        Ok(())
    })?;
    if head == BOM || has_return { Ok(to_unix(&blob, head == BOM)?) } else { Ok(blob) }
}

fn to_unix(blob: &Blob, has_bom: bool) -> io::Result<Blob> {
    let mut copy = BufWriter::new(tempfile::NamedTempFile::with_prefix("duipai-")?);
    let mut source = blob.open()?;
    source.seek(SeekFrom::Start(if has_bom { BOM.len() as u64 } else { 0 }))?;
    let mut after_return = false;
    for byte in io::BufReader::new(source).bytes() {
        let byte = byte?;
        if byte != b'\n' || !after_return {
            copy.write_all(&[if byte == b'\r' { b'\n' } else { byte }])?;
        }
        after_return = byte == b'\r';
    }
    Blob::of_temporary(copy.into_inner()?)
}

/// The text ending in exactly one line break, or `None` if it does already.
pub fn trim_end(blob: &Blob) -> io::Result<Option<Blob>> {
    const WINDOW: u64 = 4096;
    let start = blob.len().saturating_sub(WINDOW);
    let mut source = blob.open()?;
    source.seek(SeekFrom::Start(start))?;
    let mut tail = Vec::new();
    source.read_to_end(&mut tail)?;
    let last_text = tail.trim_ascii_end().len();
    let line_end = tail[last_text..].iter().position(|&byte| byte == b'\n');
    let kept = line_end.map_or(tail.len(), |offset| last_text + offset);
    if tail.is_empty() || kept + 1 == tail.len() {
        return Ok(None);
    }
    source.rewind()?;
    Blob::copy_of(source.take(start + kept as u64).chain(&b"\n"[..])).map(Some)
}

/// The text with single blanks between words, and no empty lines.
pub fn respace(text: &[u8]) -> Vec<u8> {
    let mut respaced = Vec::with_capacity(text.len() + 1);
    for line in text.split(|&byte| byte == b'\n') {
        let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        for word in words {
            respaced.extend_from_slice(word);
            respaced.push(b' ');
        }
        if let Some(last @ b' ') = respaced.last_mut() {
            *last = b'\n';
        }
    }
    respaced
}
