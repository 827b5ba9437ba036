//! The headers of C and C++.

use std::path::{Path, PathBuf};

use super::{Importer, Imports, has_extension, is_plainly_below};
use crate::files;

const EXTENSIONS: &str = "c c++ cc cpp cxx def h h++ hh hpp hxx inc inl ipp tcc tpp txx";
/// Where a library that `__has_include` asks for may be installed later.
const SYSTEM_HEADERS: [&str; 3] = ["/usr/include", "/usr/local/include", "/opt/homebrew/include"];

pub fn is_source(path: &Path) -> bool {
    has_extension(path, EXTENSIONS)
}

pub fn read(importer: &Importer) -> Imports {
    let mut imports = Imports::default();
    let text = importer.text.replace("\\\n", "");
    // Any directive counts, since a macro can hold the name of a header.
    for directive in text.lines().filter(|line| line.trim_start().starts_with('#')) {
        let in_quotes = directive.split('"').skip(1).step_by(2).map(|name| (name, Some(importer.folder)));
        let in_brackets = directive.split('<').skip(1).filter_map(|rest| Some((rest.split_once('>')?.0, None)));
        for (name, beside) in in_quotes.chain(in_brackets) {
            let folders = beside.into_iter().chain(importer.search.iter().map(PathBuf::as_path));
            for path in folders.map(|folder| folder.join(name)).filter(|path| path.is_file()) {
                let is_header = is_source(&path) || files::extension(&path).is_empty() && is_plainly_below(name);
                if is_header { imports.sources.push(path) } else { imports.others.push(path) }
            }
            if directive.contains("__has_include") {
                let installed = SYSTEM_HEADERS.map(|folder| Path::new(folder).join(name));
                imports.others.extend(installed.into_iter().filter(|path| path.is_file()));
            }
        }
    }
    imports
}
