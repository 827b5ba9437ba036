//! The files that TeX reads: one main file, and a folder for each statement with its pictures.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::samples::{Sample, literal};
use super::sheet::{self, Sheet};
use super::words::{self, Words};
use crate::package::contents::Contents;
use crate::package::export::attachments;
use crate::package::export::latex::{self, escape_with_quotes as escape};
use crate::package::export::statement::{self, Body, Statement};
use crate::package::remarks::Remarks;
use crate::problem::Problem;
use crate::problem::contest::{self, Contest};
use crate::text;
use crate::warning::WarningKind;

pub const MAIN: &str = "main.tex";
const PREAMBLE: &str = include_str!("preamble.tex");
const CHINESE_PREAMBLE: &str = "\\usepackage[fontset=fandol,scheme=plain,zihao=false,autoindent=false,linespread=1.08]{ctex}\n\\xeCJKsetup{CJKmath}\n";

#[derive(Default)]
pub struct Booklet {
    /// The LaTeX of the first page, for a contest.
    cover: String,
    entries: Vec<Entry>,
    /// Those past Latin letters, which may need other fonts.
    rare_characters: BTreeSet<char>,
    files: Contents,
}

/// One statement in one language.
struct Entry {
    /// Such as "the statement of sum in en".
    description: String,
    problem: String,
    language: String,
    title: String,
    words: &'static Words,
    /// The LaTeX that puts it in.
    command: String,
}

impl Booklet {
    /// Adds a problem's statement in `language`, or else in each of its languages.
    pub fn add(
        &mut self,
        problem: &Problem,
        label: Option<&str>,
        samples: &[Sample],
        language: Option<&str>,
        remarks: &mut Remarks,
    ) -> Result<()> {
        // The input of an interactive test is the interactor's secret.
        let is_interactive = problem.manifest.interactor.is_some();
        let samples = if is_interactive { &[] } else { samples };
        for Statement { language, body } in chosen(problem, language, remarks)? {
            let folder = folder_of(self.entries.len());
            let description = format!("the statement of {} in {language}", problem.name);
            let (text, mut files) = match &body {
                Body::Markdown(text) => converted(problem, text, &description, remarks)?,
                Body::Latex(text) => (document_body(text).to_owned(), attachments::of(problem, &body)?),
                Body::Pdf(_) => Default::default(),
            };
            let sheet = Sheet { problem, title: problem.title(&language), label, words: Words::of(&language) };
            let command = if let Body::Pdf(content) = body {
                files.add("whole.pdf", content);
                format!("\\includepdf[pages=-]{{{folder}/whole.pdf}}\n")
            } else {
                let mut latex = sheet.latex(&text, samples, remarks)?;
                latex.retain(|character| !character.is_control() || "\n\t".contains(character));
                self.rare_characters.extend(rare_characters(&latex));
                files.add("sheet.tex", latex);
                format!("\\Statement{{{folder}}}\n")
            };
            self.files.add_folder(&folder, files);
            let Sheet { title, words, .. } = sheet;
            self.entries.push(Entry { description, problem: problem.name.clone(), language, title, words, command });
        }
        Ok(())
    }

    /// Puts a page with the title and a table of the problems first. The problems have been added.
    pub fn add_cover(&mut self, contest: &Contest) {
        let words = self.entries[0].words;
        let row = |(index, problem): (usize, &Problem)| {
            let own = self.entries.iter().filter(|entry| entry.problem == problem.name);
            let title = lines(own.map(|entry| entry.title.clone()).collect(), "\\newline ");
            let [time, memory] = sheet::limits(problem, words);
            let (label, name, points) = (contest::label(index), literal(&problem.name), text::points(problem.points()));
            format!(
                "{label} & {title} & \\texttt{{{name}}} & {time} & {memory} & {points}\\\\ \\noalign{{\\medskip}}\n"
            )
        };
        let titles: Vec<_> = self.entries.iter().map(|entry| contest.title(&entry.language)).collect();
        let header = [words.problems, words.source, words.time_limit, words.memory_limit, words.points].join(" & ");
        self.cover = format!(
            "\\Cover{{{}}}{{{}}}{{{header}}}{{\n{}}}\n",
            escape(&titles[0]),
            lines(titles.clone(), "\\par "),
            contest.problems.iter().enumerate().map(row).collect::<String>()
        );
        self.rare_characters.extend(rare_characters(&self.cover));
    }

    pub fn languages(&self) -> Vec<String> {
        let mut languages: Vec<_> = self.entries.iter().map(|entry| entry.language.clone()).collect();
        languages.sort();
        languages.dedup();
        languages
    }

    pub(super) fn has_chinese(&self) -> bool {
        self.rare_characters.iter().copied().any(words::needs_chinese_font)
    }

    pub(super) fn contents(&self) -> Contents {
        let body: String = self.entries.iter().map(|entry| entry.command.as_str()).collect();
        let chinese = if self.has_chinese() { CHINESE_PREAMBLE } else { "" };
        let pages = if body.contains("\\includepdf") { "\\usepackage{pdfpages}\n" } else { "" };
        let mut contents = self.files.clone();
        let others = self.rare_characters.iter().filter(|&&character| !words::needs_chinese_font(character));
        let borrowed: String = others.map(|&character| format!("\\Borrow{{{}}}\n", u32::from(character))).collect();
        let cover = &self.cover;
        contents.add(
            MAIN,
            format!("{PREAMBLE}{chinese}{pages}\\begin{{document}}\n{borrowed}{cover}{body}\\end{{document}}\n"),
        );
        contents
    }

    /// The statement that TeX began last, by its log.
    pub(super) fn last_begun(&self, log: &str) -> Option<&str> {
        let is_begun = |index: &usize| log.contains(&format!("{}/", folder_of(*index)));
        (0..self.entries.len()).rfind(is_begun).map(|index| self.entries[index].description.as_str())
    }
}

/// The usual fonts have quotation marks and dashes too.
fn rare_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !matches!(character, '\0'..='\u{17f}' | '\u{2010}'..='\u{2026}'))
}

/// The different ones, as LaTeX.
fn lines(titles: Vec<String>, separator: &str) -> String {
    let mut seen = BTreeSet::new();
    let titles = titles.iter().filter(|title| seen.insert(*title));
    titles.map(|title| format!("{{}}{}", escape(title))).collect::<Vec<_>>().join(separator)
}

fn folder_of(index: usize) -> String {
    format!("statement-{}", index + 1)
}

/// One for each language, with English first. A source goes before a PDF, which has no place for limits and samples.
fn chosen(problem: &Problem, language: Option<&str>, remarks: &mut Remarks) -> Result<Vec<Statement>> {
    let mut all = statement::all(problem)?;
    ensure!(!all.is_empty(), "{} has no statement; write one as statement.en.md or statement.zh.md", problem.given);
    all.dedup_by(|later, earlier| later.language == earlier.language);
    // A statement that does not name its language counts as English, whatever it is written in.
    if let [Statement { language, body: Body::Markdown(text) | Body::Latex(text) }] = &mut all[..]
        && language == "en"
        && words::is_chinese(text)
    {
        *language = "zh".to_owned();
    }
    all.sort_by_key(|it| it.language != "en");
    let Some(wanted) = language else { return Ok(all) };
    let place = all.iter().position(|it| words::is_language(&it.language, wanted));
    if place.is_none() {
        let message =
            format!("{} has no statement in {wanted}, so the one in {} is used", problem.name, all[0].language);
        remarks.warn(WarningKind::Missing, message);
    }
    Ok(vec![all.swap_remove(place.unwrap_or(0))])
}

fn converted(
    problem: &Problem,
    markdown: &str,
    description: &str,
    remarks: &mut Remarks,
) -> Result<(String, Contents)> {
    let (markdown, pictures) = attachments::flattened(problem, remarks, markdown, "")?;
    let converted = latex::from_markdown(&markdown, &pictures, escape);
    for loss in converted.losses {
        remarks.left_out(format!("in {description}, {loss}"));
    }
    Ok((converted.text, pictures))
}

/// Of a whole document. Most statements are fragments already.
fn document_body(latex: &str) -> &str {
    let body = latex.split_once("\\begin{document}").map_or(latex, |(_, body)| body);
    body.split_once("\\end{document}").map_or(body, |(body, _)| body)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const GROUPS: &str = "title = { en = 'A & B', zh = '求和' }\ntime_limit = 2.5\nfile_io = 'sum'\ninput = 'n: 1..1e9'\n\
        [[groups]]\nname = 'easy_1'\npoints = 30\nbounds = 'n: 1..1e3'\n[[groups]]\nname = 'all'\npoints = 70\n";

    /// The main file and the first statement.
    fn latex_of(statements: &[(&str, &str)], language: Option<&str>) -> (String, String) {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("problem.toml", GROUPS), ("my figure.png", "")].iter().chain(statements) {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let samples = [Sample { input: "41\n".to_owned().into(), answer: "42\n".to_owned().into() }];
        let (mut booklet, problem) = (Booklet::default(), Problem::load(folder.path()).unwrap());
        booklet.add(&problem, Some("C"), &samples, language, &mut Remarks::default()).unwrap();
        let contents = booklet.contents();
        (contents.text(MAIN).unwrap().unwrap(), contents.text("statement-1/sheet.tex").unwrap().unwrap())
    }

    #[track_caller]
    fn assert_in_order(mut text: &str, parts: &[&str]) {
        for part in parts {
            text = text.split_once(part).unwrap_or_else(|| panic!("{part} is not in:\n{text}")).1;
        }
    }

    #[test]
    fn has_limits_pictures_samples_and_subtasks_in_their_places() {
        let markdown = "# T\n\nAdd \\input{x}.\n\n![](my%20figure.png)\n\n## Output\n\nIt.\n\n## Notes\n\nEasy.\n";
        let (main, sheet) = latex_of(&[("statement.en.md", markdown)], None);
        assert!(!main.contains("ctex"));
        let heading = ["{Problem C}{A \\& B}", "2.5 s", "\\texttt{sum.in}", "256 MiB", "\\texttt{sum.out}"];
        let text = ["\\textbackslash{}input\\{x\\}", "my_figure.png}", "It.", "\\mbox{41}", "\\mbox{42}", "Easy."];
        let table = ["{Subtasks}", "easy\\_1 & 30 & $1 \\le n \\le 10^{3}$", "all & 70 & No further constraints"];
        assert_in_order(&sheet, &[&heading[..], &text, &table].concat());
    }

    #[test]
    fn does_not_repeat_what_the_statement_has() {
        let markdown = "Add.\n\n## Example\n\n```\n41\n```\n\n```\n42\n```\n\n## Scoring\n\n30 points, and 70.\n";
        let (_, sheet) = latex_of(&[("statement.en.md", markdown)], None);
        assert!(!sheet.contains("\\SamplePair") && !sheet.contains("\\Subtasks"), "{sheet}");
        let (_, sheet) = latex_of(&[("statement.en.md", &markdown.replace("42", "43").replace("70", "60"))], None);
        assert_in_order(&sheet, &["\\SamplePair", "{Scoring}", "\\Subtasks"]);
    }

    #[test]
    fn takes_every_language_or_the_one_that_is_asked_for() {
        let statements = [("statement.en.md", "Add.\n"), ("statement.zh-CN.md", "求和。\n")];
        let (main, _) = latex_of(&statements, None);
        assert_in_order(&main, &["{ctex}", "\\Statement{statement-1}", "\\Statement{statement-2}"]);
        let (main, sheet) = latex_of(&statements, Some("zh"));
        assert!(!main.contains("statement-2"));
        assert_in_order(&sheet, &["{C 题}{求和}", "时间限制 & 2.5 秒", "样例输入 1", "子任务"]);
    }
}
