//! Finds the head of a C++ source: the pragmas, macros and includes that stay the same from one edit to the next.

use super::lexer::{Syntax, code_only};

/// So many headers take long enough to be worth precompiling, even if each is a small one.
const MANY_HEADERS: usize = 4;
/// A precompiled header keeps only part of what a pragma does. These can be said again after it, and others end the head.
const REPEATABLE_PRAGMAS: [&str; 5] = ["GCC optimize", "GCC target", "GCC diagnostic ignored", "comment", "warning"];

#[derive(Default)]
pub struct Head {
    /// It ends with an include, and has no comments.
    pub text: String,
    /// The names that it includes, each with its opening `<` or `"`.
    includes: Vec<String>,
    /// How many lines of the source it stands for.
    line_count: usize,
    /// Its pragmas, each under a macro that the head defines if it got there.
    pragmas: String,
}

impl Head {
    /// After the `large_header` only a library makes it longer, so that most sources share one head. With
    /// `takes_own_headers` false, it ends before the first header in quotes.
    pub fn of(source: &str, large_header: &str, takes_own_headers: bool) -> Self {
        let code = code_only(source, Syntax::C);
        let (mut text, mut pragmas, mut includes) = (String::new(), String::new(), Vec::new());
        let (mut head, mut depth) = (Self::default(), 0);
        let mut wanted_includes = 0;
        let lines = code.lines().zip(source.lines()).enumerate();
        for (index, (code, line)) in lines.filter(|(_, (code, _))| !code.trim().is_empty()) {
            let directive = code.trim().strip_prefix('#').map(str::trim_start);
            let word = directive.and_then(|directive| directive.split(|c: char| !c.is_alphabetic()).next());
            let is_using = code.trim().starts_with("using namespace") && code.matches(';').count() == 1;
            let is_whole_line = !line.contains("/*") && !line.contains("*/") && !line.trim_end().ends_with('\\');
            match word {
                _ if !is_whole_line => break,
                Some("include") => match included_name(line) {
                    Some(name) if takes_own_headers || name.starts_with('<') => {
                        if !text.contains(large_header) || is_library(&name) || name.starts_with("<ext/") {
                            wanted_includes = includes.len() + 1;
                        }
                        includes.push(name);
                    }
                    _ => break,
                },
                Some("if" | "ifdef" | "ifndef") => depth += 1,
                Some("endif") => depth -= 1,
                Some("pragma") if REPEATABLE_PRAGMAS.iter().any(|pragma| code.contains(pragma)) => {
                    let mark = format!("DUIPAI_PRAGMA_{}", pragmas.len());
                    text += &format!("#define {mark}\n");
                    pragmas += &format!("#ifdef {mark}\n{}\n#endif\n", without_comment(line));
                }
                Some("define" | "undef" | "else" | "elif") => {}
                None if is_using && code.trim().ends_with(';') => {}
                _ => break,
            }
            text += &format!("{}\n", without_comment(line).replacen("include<", "include <", 1));
            if depth == 0 && wanted_includes > head.includes.len() {
                head = Self {
                    text: text.clone(),
                    includes: includes.clone(),
                    line_count: index + 1,
                    pragmas: pragmas.clone(),
                };
            }
        }
        head
    }

    /// What is left to compile of the source called `name`, with its lines numbered as before. To read the head
    /// again could change the program, as when `NDEBUG` is defined after `<cassert>`.
    pub fn rest_of(&self, source: &[u8], name: &str) -> Vec<u8> {
        let name = name.replace('\\', "\\\\").replace('"', "\\\"");
        let start = format!("{}#line {} \"{name}\"\n", self.pragmas, self.line_count + 1);
        let rest = source.splitn(self.line_count + 1, |&byte| byte == b'\n').nth(self.line_count);
        [start.as_bytes(), rest.unwrap_or_default()].concat()
    }

    pub fn is_slow_to_compile(&self, large_header: &str) -> bool {
        self.includes.len() >= MANY_HEADERS || self.text.contains(large_header) || self.has_library()
    }

    pub fn has_own_header(&self) -> bool {
        self.includes.iter().any(|name| name.starts_with('"'))
    }

    /// Whether it includes a library that did not come with the compiler, such as `atcoder/all`.
    pub fn has_library(&self) -> bool {
        self.includes.iter().any(|name| is_library(name))
    }
}

fn is_library(name: &str) -> bool {
    let is_foreign = |folder: &str| !["bits", "ext", "sys", "tr1", "tr2", ".", ".."].contains(&folder);
    name[1..].split_once('/').is_some_and(|(folder, _)| is_foreign(folder))
}

/// Whether a header has a pragma whose effect would be lost if the header were precompiled.
pub fn has_lasting_pragma(header: &str) -> bool {
    let mut pragmas = header.lines().filter(|line| line.contains("pragma") || line.contains("_Pragma"));
    pragmas.any(|line| ["pack", "optimize", "target"].iter().any(|word| line.contains(word)))
}

fn without_comment(line: &str) -> &str {
    line.split("//").next().filter(|_| !line.contains('"')).unwrap_or(line).trim()
}

fn included_name(line: &str) -> Option<String> {
    let start = line.find(['<', '"'])?;
    let length = line[start + 1..].find(['>', '"'])?;
    Some(line[start..=start + length].to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_at_the_last_include_outside_any_condition() {
        let source = "// mine\n#pragma GCC optimize(\"O3\")\n#include <map> // all\nusing namespace std;\n\
                      #ifdef LOCAL\n#include \"debug.h\"\n#endif\n#define int long long\nint x;\n#include <set>\n";
        let short = "#define DUIPAI_PRAGMA_0\n#pragma GCC optimize(\"O3\")\n#include <map>\n";
        assert_eq!(Head::of(source, "bits/stdc++.h", false).text, short);
        let long = format!("{short}using namespace std;\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\n");
        assert_eq!(Head::of(source, "bits/stdc++.h", true).text, long);
    }

    #[test]
    fn after_the_large_header_only_a_library_makes_it_longer() {
        let head = |rest: &str| Head::of(&format!("#include<large>\n{rest}"), "large", true).text;
        assert_eq!(head("#define N 5\n#include <map>\n#include \"debug.h\"\n"), "#include <large>\n");
        assert_eq!(head("#include <atcoder/all>\n#include <map>\n"), "#include <large>\n#include <atcoder/all>\n");
    }
}
