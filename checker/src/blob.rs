//! The bytes of an input, an answer or an output: in memory when small, in a file when large.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempPath};

const MAX_BYTES_IN_MEMORY: u64 = 64 << 10;

pub trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// Immutable, and cheap to clone.
#[derive(Clone, Debug)]
pub struct Blob {
    len: u64,
    store: Arc<Store>,
}

#[derive(Debug)]
enum Store {
    Memory(Vec<u8>),
    File(PathBuf),
    Temporary(TempPath),
}

impl Blob {
    /// Refers to a file without reading it.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        let len = path.metadata()?.len();
        let store = Arc::new(Store::File(std::path::absolute(path)?));
        Ok(Self { len, store })
    }

    /// Copies all that `reader` has left.
    pub fn copy_of(mut reader: impl Read) -> io::Result<Self> {
        let mut head = Vec::new();
        reader.by_ref().take(MAX_BYTES_IN_MEMORY).read_to_end(&mut head)?;
        if (head.len() as u64) < MAX_BYTES_IN_MEMORY {
            return Ok(head.into());
        }
        let mut file = NamedTempFile::with_prefix("duipai-")?;
        file.write_all(&head)?;
        io::copy(&mut reader, file.as_file_mut())?;
        Self::of_temporary(file)
    }

    /// Takes over a file, which is deleted with the last clone.
    pub fn of_temporary(file: NamedTempFile) -> io::Result<Self> {
        let len = file.as_file().metadata()?.len();
        let store = Arc::new(Store::Temporary(file.into_temp_path()));
        Ok(Self { len, store })
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The absolute path of a file with these bytes, if there is one.
    pub fn path(&self) -> Option<&Path> {
        match &*self.store {
            Store::Memory(_) => None,
            Store::File(path) => Some(path),
            Store::Temporary(path) => Some(path),
        }
    }

    pub fn in_memory(&self) -> Option<&[u8]> {
        match &*self.store {
            Store::Memory(bytes) => Some(bytes),
            _ => None,
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn ReadSeek + '_>> {
        Ok(match self.path() {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(Cursor::new(self.in_memory().unwrap_or_default())),
        })
    }

    pub fn head(&self, max_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(max_bytes.min(self.len) as usize);
        self.open()?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn starts_with(&self, opening: &[u8]) -> bool {
        self.head(opening.len() as u64).is_ok_and(|head| head == opening)
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.head(u64::MAX)
    }

    pub fn write_to(&self, writer: &mut impl Write) -> io::Result<()> {
        match self.in_memory() {
            Some(bytes) => writer.write_all(bytes),
            None => self.for_chunks(|chunk| writer.write_all(chunk)),
        }
    }

    pub fn for_chunks(&self, mut visit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        use io::BufRead;
        if let Some(bytes) = self.in_memory() {
            return visit(bytes);
        }
        let mut reader = BufReader::with_capacity(MAX_BYTES_IN_MEMORY as usize, self.open()?);
        while !reader.fill_buf()?.is_empty() {
            visit(reader.buffer())?;
            reader.consume(reader.buffer().len());
        }
        Ok(())
    }

    /// In hexadecimal.
    pub fn sha256(&self) -> io::Result<String> {
        let mut hasher = Sha256::new();
        self.for_chunks(|chunk| {
            hasher.update(chunk);
            Ok(())
        })?;
        Ok(hex::encode(hasher.finalize()))
    }
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Self {
        Self { len: bytes.len() as u64, store: Arc::new(Store::Memory(bytes)) }
    }
}

impl From<String> for Blob {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}

impl Default for Blob {
    fn default() -> Self {
        Vec::new().into()
    }
}

/// SHA-256 of several parts, in hexadecimal. Moving a byte between parts changes it.
pub fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hex::encode(hasher.finalize())
}
