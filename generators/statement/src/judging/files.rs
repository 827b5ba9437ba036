//! The files that a solution reads and writes in place of the standard streams.

use regex_lite::Regex;

pub fn input(header: &[String]) -> Option<String> {
    named(header, re!(r"(?i)(?:input file(?: ?name)?|输入文件名?) ?[:：][ `]*(\w[\w-]*\.\w+)`?\s*(.?.?.?)"))
}

pub fn output(header: &[String]) -> Option<String> {
    named(header, re!(r"(?i)(?:output file(?: ?name)?|输出文件名?) ?[:：][ `]*(\w[\w-]*\.\w+)`?\s*(.?.?.?)"))
}

/// "input.txt or standard input" leaves the choice, and so names no file.
fn named(header: &[String], pattern: &Regex) -> Option<String> {
    let found = header.iter().find_map(|line| pattern.captures(line))?;
    (found[2].trim() != "or" && !found[2].starts_with(['或', '/'])).then(|| found[1].to_owned())
}
