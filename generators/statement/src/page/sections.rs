//! Sorts a problem's pieces by the heading above them.

use std::collections::HashSet;

use super::heading::{self, Heading};
use super::piece::{Block, Piece, Problem, has_chinese, on_one_line};
use super::samples::{self, Sample};
use super::table::Table;
use super::{dollars, header, input, latex, subtasks};
use crate::error::{Error, require_within};

/// Far more than any statement has in one section.
const MAX_SECTION_KIB: usize = 64;
/// Of a paragraph that is put together from its lines.
const MAX_WRAPPED_BYTES: usize = 2000;
const MAX_SAMPLES: usize = 1000;

#[derive(Debug, Default)]
pub struct Sections {
    /// The lines that give limits, file names and tags.
    pub header: Vec<String>,
    /// All before the first heading, too.
    pub legend: Vec<Block>,
    pub constraints: Vec<Block>,
    pub input: Vec<Block>,
    pub output: Vec<Block>,
    /// Notes, hints and footnotes. Luogu has its bounds among them.
    pub notes: Vec<Block>,
    /// Of the samples.
    pub explanations: Vec<Block>,
    /// For each row of a table of subtasks, the sentences that hold for it.
    pub subtasks: Vec<Vec<String>>,
    pub samples: Vec<Sample>,
    pub has_interaction: bool,
}

impl Sections {
    pub(super) fn of(problem: Problem) -> Result<Self, Error> {
        let Problem { title, header, mut pieces } = problem;
        let header = [header, header::take(&mut pieces)].concat();
        let sections = Sections { header, samples: samples::of(&pieces), ..Sections::default() };
        require_within(sections.samples.len(), MAX_SAMPLES, "the number of samples", "in a statement")?;
        let mut sorter = Sorter { sections, current: Heading::Legend, subtask: None, is_translation: false };
        for piece in pieces {
            if !matches!(&piece, Piece::Title { text, .. } if *text == title) {
                sorter.take(piece);
            }
        }
        let mut sections = sorter.sections;
        if sections.input.is_empty()
            && sections.constraints.is_empty()
            && sections.samples.is_empty()
            && !sections.has_interaction
        {
            return Err(Error::NoStatement);
        }
        sections.drop_repeated_text();
        input::keep_one_language(&mut sections.input, &mut sections.legend);
        input::join_diagram(&mut sections.input);
        sections.require_usual_size()?;
        Ok(sections)
    }

    /// Some copies of a page repeat the other sections in the legend.
    fn drop_repeated_text(&mut self) {
        let elsewhere: HashSet<_> = self.input.iter().chain(&self.output).map(Block::text).collect();
        self.legend.retain(|block| !elsewhere.contains(block.text()));
    }

    fn require_usual_size(&self) -> Result<(), Error> {
        let bytes = |blocks: &Vec<Block>| blocks.iter().map(|block| block.text().len()).sum::<usize>();
        let prose = [&self.legend, &self.constraints, &self.input, &self.output, &self.notes].map(bytes);
        let rest = [
            self.subtasks.iter().flatten().map(|it| it.len() + 1).sum(),
            self.subtasks.len(),
            self.header.concat().len(),
        ];
        let largest = prose.into_iter().chain(rest).max().unwrap_or(0);
        require_within(largest.div_ceil(1 << 10), MAX_SECTION_KIB, "the text of one section", "KiB")
    }
}

struct Sorter {
    sections: Sections,
    current: Heading,
    /// The title of the subtask that the next paragraphs are about.
    subtask: Option<String>,
    /// The pieces repeat what was said in another language.
    is_translation: bool,
}

impl Sorter {
    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Heading(heading) => self.open(heading),
            Piece::Block(Block::Text(text)) if self.is_translation => self.add_translated(&text),
            _ if self.is_translation => {}
            Piece::Table(table) => self.add_table(&table),
            Piece::Block(Block::ListEnd) if self.current == Heading::Legend => self.add(Block::ListEnd),
            Piece::Block(Block::ListEnd) => {}
            Piece::Block(Block::Lines(_)) if matches!(self.current, Heading::SampleInput | Heading::SampleOutput) => {
                self.current = Heading::Explanation
            }
            Piece::Block(Block::Lines(text)) if text.trim().is_empty() => {}
            Piece::Block(Block::Lines(text)) => self.add(Block::Lines(dollars::single(&text))),
            Piece::Block(Block::Text(text)) => self.add_paragraph(dollars::single(&text)),
            Piece::Title { text, .. } => {
                let leaves_bounds = self.current == Heading::Constraints && is_other_topic(&text);
                if leaves_bounds || matches!(self.current, Heading::Samples | Heading::Explanation | Heading::Credits) {
                    self.current = Heading::Notes;
                }
                self.subtask = None;
                self.add_paragraph(dollars::single(&text));
            }
        }
    }

    /// A translation repeats the original, but its author may have added what the tests guarantee, or a remark on the
    /// input. Its lines and their bounds are left out, since they would be declared twice.
    fn add_translated(&mut self, paragraph: &str) {
        let is_about_input = matches!(self.current, Heading::Input | Heading::Constraints);
        for sentence in paragraph.split_inclusive('。') {
            let block = Block::Text(dollars::single(sentence));
            if re!("保证|已知|可以(假设|假定|认为)|数据满足").is_match(sentence) {
                self.sections.legend.push(block);
            } else if is_about_input
                && has_chinese(sentence)
                && !re!(r"行|个.{0,6}(数|串)|\\[lg]e|[≤<:：]|如下").is_match(sentence)
            {
                self.sections.input.push(block);
            }
        }
    }

    fn open(&mut self, heading: Heading) {
        let sections = &mut self.sections;
        sections.has_interaction |= heading == Heading::Interaction;
        self.is_translation |= heading == Heading::Translation && is_readable(&sections.input);
        // Of two accounts of the input, such as an original and its translation, the later one stands.
        if heading == Heading::Input && !sections.output.is_empty() && !self.is_translation {
            sections.legend.append(&mut sections.input);
            sections.legend.append(&mut sections.output);
        }
        (self.current, self.subtask) = (heading, None);
    }

    fn add_table(&mut self, table: &Table) {
        match subtasks::rows(table).filter(|_| !self.is_translation) {
            Some(rows) => self.sections.subtasks.extend(rows),
            None => {
                table.rows.iter().for_each(|row| self.add(Block::Text(on_one_line(&dollars::single(&row.join("; "))))))
            }
        }
    }

    fn add_paragraph(&mut self, mut text: String) {
        if let Some(rows) = latex::table_in_formula(&text).as_ref().and_then(subtasks::rows) {
            return self.sections.subtasks.extend(rows);
        }
        let is_described = matches!(self.current, Heading::Legend | Heading::Input | Heading::Output);
        if let Some((heading, rest)) = heading::run_in(&text)
            && !matches!(heading, Heading::SampleInput | Heading::SampleOutput)
            && (text.starts_with('【')
                || !is_described && matches!(heading, Heading::Constraints | Heading::Explanation))
        {
            text = rest.to_owned();
            self.open(heading);
        }
        if self.current == Heading::Constraints
            && re!("^[【「][^】」。]*[】」]$").is_match(&text)
            && is_other_topic(&text)
        {
            self.current = Heading::Notes;
        }
        if is_subtask_title(&text) {
            self.subtask = Some(text.trim_end_matches([':', '：']).to_owned());
            self.current = if is_described { self.current } else { Heading::Constraints };
            return;
        }
        if matches!(self.current, Heading::Samples | Heading::Explanation | Heading::Credits)
            && self.is_about_all_tests(&text)
        {
            self.current = Heading::Notes;
        }
        if !is_described && is_credit(&text) {
            return;
        }
        if is_footnote(&text) {
            return self.sections.notes.push(Block::Text(text));
        }
        self.subtask.take_if(|_| {
            re!(r"(?i)100\s*\\?%|所有|全部|\ball (the )?(tests|subtasks)").is_match(&text) && !text.contains("所有的")
        });
        match &self.subtask {
            Some(title) => self.add(Block::Text(format!("{title}: {text}"))),
            None => self.add(Block::Text(text)),
        }
    }

    /// The bounds often follow the explanation of a sample, without a heading between.
    fn is_about_all_tests(&self, text: &str) -> bool {
        let names_tests = re!(
            r"(?i)(%|％|所有|全部|全体).{0,6}(数据|测试|用例)|数据(保证|范围|规模|满足)|^(输入|题目)?保证|子任务|测试点|捆绑|subtask|is guaranteed|test ?(cases|data) worth"
        );
        let is_bare_bound = || {
            !has_chinese(text)
                && re!(r"\\leq?(slant)?\b|\\leq?\d|≤|<=").is_match(text)
                && !re!(r"(^| )[A-Za-z]{3,} ").is_match(text)
        };
        text.len() < 2000 && (names_tests.is_match(text) || self.sections.constraints.is_empty() && is_bare_bound())
    }

    fn add(&mut self, block: Block) {
        let sections = &mut self.sections;
        let section = match self.current {
            Heading::Legend | Heading::Translation => &mut sections.legend,
            Heading::Constraints => &mut sections.constraints,
            Heading::Input => &mut sections.input,
            Heading::Output | Heading::Interaction => &mut sections.output,
            Heading::Notes => &mut sections.notes,
            Heading::Samples | Heading::SampleInput | Heading::SampleOutput | Heading::Explanation => {
                &mut sections.explanations
            }
            Heading::Credits => return,
        };
        match (section.last_mut(), block) {
            (Some(Block::Text(last)), Block::Text(text)) if goes_on(last, &text) => *last = format!("{last} {text}"),
            (_, block) => section.push(block),
        }
    }
}

/// Some statements were wrapped by hand, with an empty line after each line.
fn goes_on(last: &str, next: &str) -> bool {
    last.len() < MAX_WRAPPED_BYTES
        && re!(r"[a-z]{2} [a-z-]{2,},?$").is_match(last)
        && re!(r"^([a-z]{2,}[ :.,-]|[\d.,]+$)").is_match(next)
        && !has_chinese(last)
}

/// Whether it is in English or Chinese.
fn is_readable(blocks: &[Block]) -> bool {
    let is_japanese = |text: &str| text.contains(['の', 'は', 'に']);
    let is_english = |text: &str| re!(r"(?i)\b(lines?|integers?|input)\b").is_match(text);
    blocks.iter().map(Block::text).any(|text| is_english(text) || has_chinese(text) && !is_japanese(text))
}

/// Whether a Chinese title, below that of the bounds, starts something else.
fn is_other_topic(title: &str) -> bool {
    has_chinese(title) && !re!("性质|限制|约定|约束|数据|保证|范围|规模|测试|任务|输入|[$]").is_match(title)
}

/// Such as "Subtask 2 (30 points)", with its bounds in the paragraphs below.
fn is_subtask_title(text: &str) -> bool {
    let title = re!(
        r"(?i)^【?(sub ?task|子任务|测试点|test ?(point|set|group))[ #$\d~,、-]*\d[ $]*([(（\[][ $\d]*(分|pts|points?)[)）\]])?】?[:：]?$"
    );
    text.len() < 60 && title.is_match(text)
}

fn is_credit(text: &str) -> bool {
    re!(r"(?i)^(idea|solution|std|data|tested|prepared|translated)( ?[:：]| by )|^by[ :：]").is_match(text)
        && !re!(r"\\le|≤|<|保证|guarantee").is_match(text)
        && !re!(r"(?i)^by [a-z]+ [a-z]+ ").is_match(text)
}

fn is_footnote(text: &str) -> bool {
    text.starts_with(['†', '‡', '∗', '§', '¶']) || text.starts_with("$^") || text.starts_with("${}^")
}
