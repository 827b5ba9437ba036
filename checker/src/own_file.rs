//! Where a report or the like goes. It replaces an earlier one of its kind, and nothing else.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustix::fs::{Access, access};

use crate::blob::Blob;
use crate::files;

pub struct OwnFile {
    path: PathBuf,
    /// Such as "report".
    kind: &'static str,
    is_of_kind: fn(&Blob) -> bool,
}

impl OwnFile {
    /// Refuses now what could not be written after a long run.
    pub fn claim(path: &Path, kind: &'static str, is_of_kind: fn(&Blob) -> bool) -> Result<Self> {
        let file = Self { path: path.to_owned(), kind, is_of_kind };
        file.writable().map(|_| file)
    }

    pub fn write(&self, content: &Blob) -> Result<()> {
        files::write(&self.writable()?, content)
    }

    /// The path to replace, which for a link is its target.
    fn writable(&self) -> Result<PathBuf> {
        let Self { path, kind, is_of_kind } = self;
        let check = || {
            ensure!(!path.as_os_str().as_encoded_bytes().ends_with(b"/"), "it names a folder");
            let path = match path.symlink_metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => std::path::absolute(path)?,
                _ => {
                    ensure!(path.metadata()?.is_file(), "it is not a plain file");
                    let content = Blob::of_file(path)?;
                    let is_ours = content.len() == 0 || is_of_kind(&content);
                    ensure!(is_ours, "it exists and is not a duipai {kind}; choose another name, or remove it");
                    path.canonicalize()?
                }
            };
            let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("/"));
            access(folder, Access::WRITE_OK).map_err(std::io::Error::from)?;
            Ok(path)
        };
        check().with_context(|| format!("cannot write the {kind} {}", path.display()))
    }
}
