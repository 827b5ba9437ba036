//! One statement as LaTeX: its title and limits, its text, and its samples and subtasks in their places.

use anyhow::Result;

use super::samples::{Sample, literal, wrapped};
use super::subtasks;
use super::words::{NOTE_HEADINGS, SAMPLE_HEADINGS, SCORING_HEADINGS, Words};
use crate::package::export::latex::escape_with_quotes as escape;
use crate::package::remarks::Remarks;
use crate::problem::Problem;
use crate::problem::manifest::{STDIN, STDOUT};
use crate::process::FileNames;
use crate::text;

pub struct Sheet<'a> {
    pub problem: &'a Problem,
    pub title: String,
    /// Its letter, in a contest.
    pub label: Option<&'a str>,
    pub words: &'static Words,
}

impl Sheet<'_> {
    pub fn latex(&self, body: &str, samples: &[Sample], remarks: &mut Remarks) -> Result<String> {
        let mut parts = parts(body);
        let has_heading = |headings: &[&str]| parts.iter().position(|part| part.is_headed(headings));
        let (first_note, scoring) = (has_heading(&NOTE_HEADINGS), has_heading(&SCORING_HEADINGS));
        let own_samples: String = parts.iter().filter(|it| it.is_headed(&SAMPLE_HEADINGS)).map(|it| &*it.0).collect();

        if self.problem.manifest.has_points() && !self.are_points_stated(&parts) {
            let table = subtasks::table(&self.problem.manifest.groups, self.words);
            match scoring {
                Some(place) => parts[place].0 += &format!("\n{table}\n"),
                None => parts.push(Part(format!("\n\\section*{{{}}}\n{table}", self.words.subtasks))),
            }
        }
        let are_shown = own_samples.contains("\\begin{") && samples.iter().all(|it| it.is_shown_in(&own_samples));
        if !samples.is_empty() && !are_shown {
            let has_own_table = self.problem.manifest.has_points() && scoring.is_none();
            let place = first_note.into_iter().chain(scoring).min().unwrap_or(parts.len() - usize::from(has_own_table));
            parts.insert(place, Part(self.samples(samples, remarks)?));
        }
        Ok(self.heading() + &parts.into_iter().map(|part| part.0).collect::<String>())
    }

    fn heading(&self) -> String {
        let (manifest, words) = (&self.problem.manifest, self.words);
        let label = self.label.map(|label| words.problem.replace("{}", label)).unwrap_or_default();
        let files = manifest.file_io.as_deref().map(FileNames::parse);
        let stream = |name: Option<&String>, standard: &str| match name {
            _ if manifest.interactor.is_some() || manifest.interactive => words.interactive.to_owned(),
            _ if self.problem.has_grader() => words.through_grader.to_owned(),
            Some(name) if name != STDIN && name != STDOUT => format!("\\texttt{{{}}}", literal(name)),
            _ => standard.to_owned(),
        };
        let [time, memory] = limits(self.problem, words);
        let input = stream(files.as_ref().map(|names| &names.input), words.standard_input);
        let output = stream(files.as_ref().map(|names| &names.output), words.standard_output);
        format!(
            "\\Problem{{{label}}}{{{}}}{{{}}}{{\n{} & {time} & {} & {input}\\\\\n{} & {memory} & {} & {output}}}\n\n",
            escape(&self.title),
            literal(&self.problem.name),
            words.time_limit,
            words.input,
            words.memory_limit,
            words.output,
        )
    }

    fn samples(&self, samples: &[Sample], remarks: &mut Remarks) -> Result<String> {
        let mut latex = format!("\n\\section*{{{}}}\n", self.words.samples);
        for (number, sample) in (1..).zip(samples) {
            let (table, is_cut) = sample.latex(number, self.words)?;
            latex += &table;
            if is_cut {
                let name = &self.problem.name;
                remarks
                    .left_out(format!("sample {number} of {name} is too long to print whole; hand it out as a file"));
            }
        }
        Ok(latex + "\n")
    }

    /// Whether the statement has a part on scoring that gives each group's points, so that a table would repeat it.
    fn are_points_stated(&self, parts: &[Part]) -> bool {
        let scoring = parts.iter().filter(|part| part.is_headed(&SCORING_HEADINGS));
        let words = scoring.flat_map(|part| part.0.split(|c: char| !c.is_ascii_digit() && c != '.'));
        let mut numbers: Vec<_> = words.map(|word| word.trim_matches('.')).collect();
        self.problem.manifest.groups.iter().filter(|group| group.points > 0.0).all(|group| {
            let place = numbers.iter().position(|number| *number == text::points(group.points));
            place.map(|place| numbers.swap_remove(place)).is_some()
        })
    }
}

/// Of time and of memory.
pub fn limits(problem: &Problem, words: &Words) -> [String; 2] {
    [format!("{} {}", problem.manifest.time_limit, words.seconds), format!("{} MiB", problem.manifest.memory_limit)]
}

/// From one heading to the next.
struct Part(String);

impl Part {
    fn is_headed(&self, headings: &[&str]) -> bool {
        let first_line = self.0.lines().next().unwrap_or_default().to_lowercase();
        // 输入说明 is about the input, and no note.
        let is_about_format = ["input", "output", "输入", "输出"].iter().any(|word| first_line.contains(word));
        is_heading(&first_line)
            && headings.iter().any(|heading| first_line.contains(heading))
            && (headings == SAMPLE_HEADINGS || !is_about_format)
    }
}

fn is_heading(line: &str) -> bool {
    line.starts_with("\\section") || line.starts_with("\\subsection")
}

fn parts(body: &str) -> Vec<Part> {
    let (mut parts, mut current, mut is_code) = (Vec::new(), String::new(), false);
    for line in body.lines() {
        is_code = (is_code || line.contains("\\begin{verbatim}")) && !line.contains("\\end{verbatim}");
        if is_heading(line) && !is_code {
            parts.push(Part(std::mem::take(&mut current)));
        }
        current += &if is_code { wrapped(line).join("\n") } else { line.to_owned() };
        current.push('\n');
    }
    parts.push(Part(current));
    parts
}
