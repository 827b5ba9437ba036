//! The modules of Python.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Importer, Imports, dotted_names, has_extension, quoted};
use crate::program::lexer::{Syntax, code_only};

/// How far above itself a program that changes `sys.path` is taken to look.
const LEVELS_UP: usize = 3;

pub(super) fn read(importer: &Importer) -> Imports {
    let mut imports = Imports::default();
    let names = imported_names(importer.text);
    for root in roots(importer) {
        for name in &names {
            let below = name.trim_start_matches('.');
            let start = match name.len() - below.len() {
                0 => Some(root.as_path()),
                dots => importer.folder.ancestors().nth(dots - 1),
            };
            start.into_iter().for_each(|start| find(start, below, &mut imports));
        }
    }
    imports
}

/// `from a import b` gives `a` and `a.b`, since `b` may be a module.
pub fn imported_names(text: &str) -> BTreeSet<String> {
    let code = code_only(text, Syntax::Python).replace("\\\n", " ");
    let mut names = BTreeSet::new();
    for (at, _) in code.match_indices("import") {
        let before = code[..at].rsplit(['\n', ';', ':']).next().unwrap_or_default();
        let after = code[at + "import".len()..].trim_start_matches([' ', '\t']);
        let taken = dotted_names(
            after.split(if after.starts_with('(') { &[')'][..] } else { &['\n', ';'] }).next().unwrap_or_default(),
        );
        match before.trim().strip_prefix("from").map(str::trim) {
            Some(package) => {
                let dot = if package.ends_with('.') { "" } else { "." };
                names.extend(taken.map(|name| format!("{package}{dot}{name}")).chain([package.to_owned()]));
            }
            None if before.trim().is_empty() => names.extend(taken.map(str::to_owned)),
            None => {}
        }
    }
    let calls = text.lines().filter(|line| line.contains("import_module(") || line.contains("__import__("));
    names.extend(calls.flat_map(quoted).flat_map(dotted_names).map(str::to_owned));
    names
}

fn roots(importer: &Importer) -> BTreeSet<PathBuf> {
    // A module imports from the folder in which its outermost package lies.
    let top = importer.folder.ancestors().find(|folder| !folder.join("__init__.py").exists());
    let mut roots: BTreeSet<_> = [importer.root, importer.folder].into_iter().chain(top).map(Path::to_owned).collect();
    roots.extend(importer.search.iter().cloned());
    if importer.text.contains("sys.path") || importer.text.contains("addsitedir") {
        for above in importer.folder.ancestors().take(1 + LEVELS_UP) {
            let named = quoted(importer.text).flat_map(|name| [above.join(name), above.join(name.trim_matches('/'))]);
            roots.extend(named.chain([above.to_owned()]).filter(|folder| folder.is_dir()));
        }
    }
    roots
}

/// Adds the module, and the packages on the way to it.
fn find(start: &Path, name: &str, imports: &mut Imports) {
    let count_before = imports.sources.len();
    let mut path = start.to_owned();
    for part in name.split('.').filter(|part| !part.is_empty()) {
        imports.sources.extend(compiled_modules(&path, part));
        path.push(part);
        imports
            .sources
            .extend([path.with_extension("py"), path.join("__init__.py")].into_iter().filter(|it| it.is_file()));
    }
    if imports.sources.len() > count_before {
        imports.listed.push(start.to_owned());
    }
}

/// Such as `fast.cpython-312-x86_64-linux-gnu.so`.
fn compiled_modules(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_named = move |entry: &std::fs::DirEntry| entry.file_name().to_string_lossy().split('.').next() == Some(name);
    entries.filter(is_named).map(|entry| entry.path()).filter(|path| has_extension(path, "so"))
}
