//! The modules of Rust, JavaScript, Java and the languages that users add.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Importer, Imports, dotted_names, has_extension, quoted};
use crate::program::lexer::{Syntax, code_only};

pub fn rust(importer: &Importer) -> Imports {
    let code = code_only(importer.text, Syntax::Rust);
    let words: Vec<_> = dotted_names(&code).collect();
    let mut folders = vec![importer.folder.to_owned(), importer.path.with_extension("")];
    let mut sources = Vec::new();
    for name in words.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1]) {
        let places: Vec<_> = folders.iter().map(|folder| folder.join(name)).collect();
        sources.extend(places.iter().flat_map(|place| [place.with_extension("rs"), place.join("mod.rs")]));
        // It may be written in place, around other modules.
        folders.extend(places.into_iter().filter(|place| place.is_dir()));
    }
    let by_path = importer.text.lines().filter(|line| line.contains("#[path") || line.contains("include!"));
    let by_path = by_path.flat_map(quoted).map(|name| importer.folder.join(name));
    Imports::from_sources(sources.into_iter().chain(by_path.filter(|path| has_extension(path, "rs"))))
}

pub fn javascript(importer: &Importer) -> Imports {
    const ENDINGS: [&str; 5] = ["", ".js", ".json", "/index.js", "/package.json"];
    let imports = |line: &&str| ["require(", "import", "from"].iter().any(|word| line.contains(word));
    let names = importer.text.lines().filter(imports).flat_map(quoted).filter(|name| name.starts_with(['.', '/']));
    let paths = names.flat_map(|name| ENDINGS.map(|ending| importer.folder.join(format!("{name}{ending}"))));
    let above = |name: &'static str| importer.folder.ancestors().map(move |folder| folder.join(name));
    // It says whether a `.js` file is a module.
    let package = above("package.json").find(|path| path.is_file());
    Imports {
        packages: above("node_modules").filter(|path| path.is_dir()).collect(),
        ..Imports::from_sources(paths.filter(|path| has_extension(path, "cjs js json mjs")).chain(package))
    }
}

/// Where the name `a.B` means the file `a/B` with the source's own extension, as in Java and Haskell.
pub fn by_name(importer: &Importer) -> Imports {
    let extension = importer.path.extension().unwrap_or_default();
    let code = if extension == "java" { &code_only(importer.text, Syntax::C) } else { importer.text };
    let names: BTreeSet<_> = dotted_names(code).filter(|name| name.starts_with(char::is_alphabetic)).collect();
    let mut folders = BTreeSet::from([importer.root, importer.folder].map(Path::to_owned));
    // `import lib.*` opens a package.
    let packages =
        names.iter().filter(|name| name.ends_with('.')).map(|name| importer.root.join(name.replace('.', "/")));
    folders.extend(packages.filter(|folder| folder.is_dir()));
    let mut sources: Vec<PathBuf> = Vec::new();
    for (folder, name) in folders.iter().flat_map(|folder| names.iter().map(move |name| (folder, name))) {
        let mut path = folder.clone();
        for part in name.split_terminator('.') {
            path.push(part);
            sources.extend(Some(path.with_extension(extension)).filter(|file| file.is_file()));
        }
    }
    sources.retain(|source| source != importer.path);
    let listed = if sources.is_empty() { Vec::new() } else { vec![importer.root.to_owned()] };
    Imports { listed, ..Imports::from_sources(sources) }
}
