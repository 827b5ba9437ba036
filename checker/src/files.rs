//! Reading people's files, and writing files without ever leaving half of one.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::blob::Blob;

pub const BOM: &[u8] = b"\xef\xbb\xbf";
/// For manifests, formats, sources and the like.
const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Reads a small text file, without its BOM and with LF line ends. What is not UTF-8, such as a source's
/// comments in GBK, becomes U+FFFD.
pub fn read_text(path: &Path) -> Result<String> {
    read_with(path, text_of)
}

/// The same for a file whose text is passed on, and must not be damaged.
pub fn read_utf8(path: &Path) -> Result<String> {
    read_with(path, |file| {
        let text = String::from_utf8(bytes_of(file)?).map_err(|error| {
            let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("line {line} is in another encoding, such as GBK; save it as UTF-8")
        })?;
        Ok(text.replace("\r\n", "\n"))
    })
}

/// Reads a small file that need not be text.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_with(path, bytes_of)
}

fn read_with<T>(path: &Path, decode: impl FnOnce(File) -> Result<T>) -> Result<T> {
    let read = || {
        ensure!(path.metadata()?.is_file(), "it is not a file");
        decode(File::open(path)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn text_of(source: impl Read) -> Result<String> {
    Ok(String::from_utf8_lossy(&bytes_of(source)?).replace("\r\n", "\n"))
}

/// The bytes of a small file, as they are.
pub fn limited_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_TEXT_BYTES, "it is over the limit of {} MiB", MAX_TEXT_BYTES >> 20);
    Ok(bytes)
}

fn bytes_of(source: impl Read) -> Result<Vec<u8>> {
    let bytes = limited_bytes(source)?;
    refuse_utf16(&bytes)?;
    Ok(bytes.strip_prefix(BOM).unwrap_or(&bytes).to_vec())
}

/// Windows PowerShell saves UTF-16, which would otherwise read as text full of NULs.
pub fn refuse_utf16(head: &[u8]) -> Result<()> {
    let is_utf16 = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff");
    ensure!(!is_utf16, "it is saved as UTF-16; save it as UTF-8");
    Ok(())
}

/// Replaces `path` in one step, creating its folder if need be.
pub fn write(path: &Path, content: &Blob) -> Result<()> {
    write_with(path, |file| Ok(content.write_to(file)?))
}

pub fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let write = || -> Result<()> {
        let folder = folder_of(path);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
        fill(file.as_file_mut())?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Has `fill` write into a folder that holds nothing but hidden files, and leaves it as it was if that fails.
pub fn fill_new_folder<T>(folder: &Path, fill: impl FnOnce() -> Result<T>) -> Result<T> {
    let visible = || -> Result<Vec<PathBuf>> {
        let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        Ok(paths
            .into_iter()
            .filter(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'))
            .collect())
    };
    let existed = folder.exists();
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    ensure!(visible()?.is_empty(), "{} is not empty; name a new folder", folder.display());
    fill().inspect_err(|_| {
        for path in visible().unwrap_or_default() {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
        if !existed {
            let _ = fs::remove_dir(folder);
        }
    })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a file or folder is hidden, or only a by-product of an archiver or of Python.
pub fn is_ignored(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

/// The files below `folder` that are not ignored, relative to it and sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    const MAX_FILES: usize = 200_000;
    let wanted = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy());
    let mut found = Vec::new();
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(wanted) {
        let entry = entry.with_context(|| format!("cannot list {}", folder.display()))?;
        if entry.file_type().is_file() {
            found.push(entry.path().strip_prefix(folder)?.to_owned());
        }
        ensure!(found.len() <= MAX_FILES, "{} holds over {MAX_FILES} files", folder.display());
    }
    Ok(found)
}

/// In lower case; empty when there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The shortest of the usual ways to name `path` from the working folder.
pub fn shown(path: &Path) -> String {
    let real_path = || {
        let (real, here) = (path.canonicalize().ok()?, std::env::current_dir().ok()?);
        Some(real.strip_prefix(here).unwrap_or(&real).to_owned())
    };
    let is_shorter =
        |other: &PathBuf| !other.as_os_str().is_empty() && other.as_os_str().len() < path.as_os_str().len();
    as_argument(real_path().filter(is_shorter).as_deref().unwrap_or(path))
}

/// The path as it is, unless a command would take that for an option.
pub fn as_argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') { format!("./{text}") } else { text }
}
