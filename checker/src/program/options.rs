//! `-D` and `--std`, which add to the flags of C and C++.

use anyhow::{Result, ensure};

use super::language::Language;

#[derive(Default)]
pub struct CompilerOptions {
    /// `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// As `-std` takes them. Each is for C or for C++.
    standards: Vec<String>,
}

impl CompilerOptions {
    pub fn new(defines: Vec<String>, standards: &[String]) -> Result<Self> {
        for define in &defines {
            let name = define.split(['=', '(']).next().unwrap_or_default();
            let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
                && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            ensure!(is_name, "-D takes NAME or NAME=VALUE, not {define:?}");
        }
        Ok(Self { defines, standards: standards.iter().map(|name| standard(name)).collect::<Result<_>>()? })
    }

    pub fn flags_for(&self, language: &Language) -> Vec<String> {
        let defines = self.defines.iter().filter(|_| language.is_c_family()).map(|define| format!("-D{define}"));
        let standards = self.standards.iter().filter(|standard| is_for(standard, language));
        defines.chain(standards.map(|standard| format!("-std={standard}"))).collect()
    }

    pub fn chooses_standard_of(&self, language: &Language) -> bool {
        self.standards.iter().any(|standard| is_for(standard, language))
    }

    /// An option that none of these languages takes, with what it is for.
    pub fn idle_among(&self, languages: &[Language]) -> Option<(String, &'static str)> {
        if !self.defines.is_empty() && !languages.iter().any(Language::is_c_family) {
            return Some(("-D".to_owned(), "C or C++"));
        }
        let idle = self.standards.iter().find(|standard| !languages.iter().any(|it| is_for(standard, it)))?;
        Some((format!("--std {idle}"), if idle.contains("++") { "C++" } else { "C" }))
    }
}

fn is_for(standard: &str, language: &Language) -> bool {
    language.has_extension(if standard.contains("++") { "cpp" } else { "c" })
}

/// A bare year, such as 17, is one of C++.
fn standard(name: &str) -> Result<String> {
    let name = name.trim().to_lowercase();
    let (family, year) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let family = match family {
        "" | "cpp" => "c++",
        other => other,
    };
    let years = match family {
        "c++" | "gnu++" => "98 03 0x 11 1y 14 1z 17 2a 20 2b 23 2c 26",
        "c" | "gnu" => "89 90 99 11 17 18 2x 23",
        _ => "",
    };
    let is_known = years.split_whitespace().any(|known| known == year);
    ensure!(is_known, "--std takes a standard such as c++17, gnu++20 or c11, not {name:?}");
    Ok(format!("{family}{year}"))
}
