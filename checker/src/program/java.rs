//! Finds the class names that Java wants on the command line.

use super::lexer::{Syntax, code_only};

#[derive(Default)]
pub struct Classes {
    /// The file must be named after it.
    pub public: Option<String>,
    /// The one with `main`, with its package.
    pub main: Option<String>,
}

pub fn classes(source: &str) -> Classes {
    let mut code = code_only(source, Syntax::C);
    for mark in ["{", "}", "(", ")", ";", "<"] {
        code = code.replace(mark, &format!(" {mark} "));
    }
    let words: Vec<_> = code.split_whitespace().collect();
    let mut found = Classes::default();
    let (mut package, mut is_public) = (String::new(), false);
    // The class that each open brace belongs to, if it is a class's own.
    let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
    for pair in words.windows(2) {
        match (pair[0], pair[1]) {
            ("package", name) => package = format!("{name}."),
            ("public", _) if open.is_empty() => is_public = true,
            ("class" | "interface" | "enum" | "record", name) => {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    found.public = Some(name.to_owned());
                }
            }
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            (";", _) => declared = None,
            ("void", "main") => {
                let name = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                if found.main.is_none() || name == "Main" || Some(&name) == found.public.as_ref() {
                    found.main = Some(format!("{package}{name}"));
                }
            }
            _ => {}
        }
    }
    found
}
