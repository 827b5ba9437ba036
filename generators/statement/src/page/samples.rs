//! Tells the headings of samples from those of sections, and pairs each input with its output.

use std::collections::VecDeque;

use super::heading::{self, Heading};
use super::piece::{Block, Piece, has_chinese};
use super::table::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

/// Afterwards each sample is a `SampleInput` or `SampleOutput` heading, directly followed by its lines.
pub fn resolve(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut pieces: VecDeque<_> = pieces.into_iter().flat_map(out_of_table).collect();
    let mut resolved = Vec::new();
    // Kattis puts both headings of a sample before both of its texts.
    let mut due = VecDeque::new();
    let (mut has_input, mut has_output, mut is_among_samples, mut lacks_output) = (false, false, false, false);
    // On a page that says "Sample Input", a plain "Input" opens a section, such as the next problem's.
    let mut says_sample = false;
    while let Some(piece) = pieces.pop_front() {
        let Piece::Heading(heading) = piece else {
            let role = if piece.is_lines() { due.pop_front() } else { None };
            lacks_output = role.map_or(lacks_output, |role| role == Heading::SampleInput);
            resolved.extend(role.map(Piece::Heading).into_iter().chain([piece]));
            continue;
        };
        let is_above_data = is_above_data(&pieces);
        says_sample |= heading == Heading::SampleInput;
        let role = match heading {
            Heading::Input if says_sample => Heading::Input,
            Heading::Input if is_above_data && (is_among_samples || has_input && has_output) => Heading::SampleInput,
            Heading::Output if is_above_data && (lacks_output || !due.is_empty()) => Heading::SampleOutput,
            other => other,
        };
        if matches!(role, Heading::SampleInput | Heading::SampleOutput) {
            due.retain(|&earlier| earlier != role);
            due.push_back(role);
            gather_paragraphs(&mut pieces);
            resolved.push(Piece::Heading(Heading::Samples));
        } else {
            due.clear();
            resolved.push(piece);
        }
        has_input = has_input || role == Heading::Input;
        has_output = role != Heading::Input && (has_output || role == Heading::Output);
        is_among_samples = match role {
            Heading::Samples => has_input || resolved.len() > 1 && !has_later_input_section(&pieces),
            Heading::SampleInput | Heading::SampleOutput => true,
            Heading::Input | Heading::Output | Heading::Legend => false,
            _ => is_among_samples,
        };
    }
    resolved
}

/// A story may have an example of its own, before the section on the input.
fn has_later_input_section(pieces: &VecDeque<Piece>) -> bool {
    pieces.front() != Some(&Piece::Heading(Heading::Input))
}

fn is_above_data(next: &VecDeque<Piece>) -> bool {
    let is_data = |piece: &Piece| piece.is_lines() || piece.prose().is_some_and(looks_like_data);
    next.iter().take(2).find(|piece| !matches!(piece, Piece::Heading(_))).is_some_and(is_data)
}

fn looks_like_data(text: &str) -> bool {
    let is_sentence = text.split(' ').count() > 3 && text.contains(char::is_alphabetic) && text.ends_with(['.', ':']);
    !has_chinese(text) && !text.contains(['$', '`']) && !is_sentence
}

/// Some pages set each line of a sample as a paragraph.
fn gather_paragraphs(pieces: &mut VecDeque<Piece>) {
    let is_line = |piece: &&Piece| matches!(piece, Piece::Block(Block::Text(text)) if looks_like_data(text));
    let count = pieces.iter().take_while(is_line).count();
    if count > 0 && !pieces.get(count).is_some_and(Piece::is_lines) {
        let lines: Vec<_> = pieces.drain(..count).filter_map(|piece| piece.prose().map(str::to_owned)).collect();
        pieces.push_front(Piece::lines(lines.join("\n")));
    }
}

/// A table with the columns "Input" and "Output" holds a sample in each row.
fn out_of_table(piece: Piece) -> Vec<Piece> {
    let Piece::Table(Table { rows }) = &piece else { return vec![piece] };
    let heads: Vec<_> = rows.first().into_iter().flatten().map(|head| heading::of(head)).collect();
    if !matches!(
        heads[..],
        [Some(Heading::Input | Heading::SampleInput), Some(Heading::Output | Heading::SampleOutput)]
    ) {
        return vec![piece];
    }
    let cells = rows[1..].iter().flat_map(|row| [Heading::SampleInput, Heading::SampleOutput].into_iter().zip(row));
    cells.flat_map(|(role, text)| [Piece::Heading(role), Piece::lines(text.replace('`', ""))]).collect()
}

/// The samples among pieces that were resolved.
pub fn of(pieces: &[Piece]) -> Vec<Sample> {
    let texts = pieces.windows(2).filter_map(|pair| match pair {
        [Piece::Heading(role @ (Heading::SampleInput | Heading::SampleOutput)), Piece::Block(block)] => {
            Some((*role, tidy(block.text())))
        }
        _ => None,
    });
    let texts: Vec<_> = texts.collect();
    let (mut samples, mut unanswered) = (Vec::new(), 0);
    // Some pages give all the inputs first, and then all the outputs.
    for run in texts.chunk_by(|a, b| a.0 == b.0) {
        if run[0].0 == Heading::SampleInput {
            samples.extend(run.iter().map(|(_, input)| Sample { input: input.clone(), output: None }));
            unanswered = run.len();
        } else {
            let first = samples.len() - unanswered.min(run.len());
            samples[first..].iter_mut().zip(run).for_each(|(sample, (_, output))| sample.output = Some(output.clone()));
        }
    }
    let points_to_a_file =
        |text: &str| text.len() < 200 && re!(r"见.*(附件|附加|下发|目录|文件|\.in|\.ans|\.out)").is_match(text);
    samples
        .retain(|sample| !points_to_a_file(&sample.input) && !sample.output.as_deref().is_some_and(points_to_a_file));
    samples
}

fn tidy(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    lines.join("\n").trim_matches('\n').replace('\u{a0}', " ") + "\n"
}
