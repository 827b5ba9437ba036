//! Plain text, such as what a browser copies. Only the headings show where a sample begins and ends.

use super::header;
use super::heading::{self, Heading};
use super::piece::Piece;
use super::scripts::Scripts;
use super::table::{Cell, Table};

pub fn pieces(text: &str) -> Vec<Piece> {
    let text = rewrite!(text,
        // The header of Codeforces names its files under titles that look like those of sections.
        r"(?m)(bytes)\s*\n\s*input:?\s*(\S.*)\n\s*output:?\s*(\S.*)$" => "$1\n\nInput file: $2\n\nOutput file: $3\n",
        r"(?mi)^[ \t]*(copy|复制)[ \t]*\n" => "",
    );
    let lines: Vec<_> = text.lines().collect();
    let (mut pieces, scripts) = (Vec::new(), Scripts::of(&text));
    let (mut has_output, mut is_among_samples) = (false, false);
    for part in lines.chunk_by(|_, next| heading::of(next).is_none() && !heads_both_samples(next)) {
        let found = heading::of(part[0]);
        let body = &part[usize::from(found.is_some() || heads_both_samples(part[0]))..];
        is_among_samples = match found {
            Some(Heading::SampleInput | Heading::SampleOutput) => true,
            Some(Heading::Samples) => has_output,
            Some(Heading::Input) => {
                has_output && !body.iter().find(|line| !is_blank(line)).is_some_and(|it| is_prose(it))
            }
            _ => is_among_samples,
        };
        has_output =
            found == Some(Heading::Output) || has_output && (is_among_samples || found != Some(Heading::Input));
        let rest = match found {
            None if heads_both_samples(part[0]) => {
                let rest = take_sample(&mut pieces, Heading::SampleInput, body, true);
                take_sample(&mut pieces, Heading::SampleOutput, rest, true)
            }
            Some(Heading::Input | Heading::SampleInput) if is_among_samples => {
                take_sample(&mut pieces, Heading::SampleInput, body, false)
            }
            Some(Heading::Output | Heading::SampleOutput) if is_among_samples => {
                take_sample(&mut pieces, Heading::SampleOutput, body, true)
            }
            _ => {
                pieces.extend(found.map(Piece::Heading));
                body
            }
        };
        pieces.extend(prose(&scripts.restored(&(rest.join("\n") + "\n")), found));
    }
    pieces
}

/// As Kattis does, above two texts with an empty line between.
fn heads_both_samples(line: &str) -> bool {
    let (left, right) = line.split_once('\t').or(line.split_once("  ")).unwrap_or_default();
    heading::of(left) == Some(Heading::SampleInput) && heading::of(right) == Some(Heading::SampleOutput)
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn is_prose(line: &str) -> bool {
    re!(r"(?i)\b(lines?|input|given|contains?)\b.* |[行，。]").is_match(line)
}

/// Returns the lines that follow the sample. After an output, what follows an empty line explains it.
fn take_sample<'a>(pieces: &mut Vec<Piece>, role: Heading, lines: &'a [&'a str], ends_at_gap: bool) -> &'a [&'a str] {
    let lines = &lines[lines.iter().take_while(|line| is_blank(line)).count()..];
    let is_explanation = |line: &str| {
        re!(r"^\S+ \S+ \S+ .*[a-z]{2}.*[.:]$|[，。]|^Codeforces \(c\)|^[A-Z]\d?(\.| -) [A-Z]\w").is_match(line)
    };
    let ends = |at: usize| {
        ends_at_gap && (is_blank(lines[at]) || at > 0 && is_explanation(lines[at]) && !is_explanation(lines[0]))
    };
    let length = (0..lines.len()).find(|&at| ends(at)).unwrap_or(lines.len());
    pieces.extend([Piece::Heading(role), Piece::lines(lines[..length].join("\n"))]);
    &lines[length..]
}

fn prose(text: &str, section: Option<Heading>) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let mut run = |goes_on: &dyn Fn(&str) -> bool| {
            [line].into_iter().chain(std::iter::from_fn(|| lines.next_if(|next| goes_on(next)))).collect::<Vec<_>>()
        };
        let is_diagram = |line: &str| section == Some(Heading::Input) && is_diagram(line);
        if is_diagram(line) {
            pieces.push(Piece::lines(run(&is_diagram).join("\n")));
        } else if is_row(line) {
            let cells =
                |row: &str| row.split('\t').map(|text| Cell { text: text.to_owned(), rows: 1, columns: 1 }).collect();
            match &run(&is_row)[..] {
                [only] => pieces.extend(Piece::paragraph(only)),
                rows => pieces.push(Piece::Table(Table::of(rows.iter().copied().map(cells).collect()))),
            }
        } else {
            let (mut paragraph, mut last) = (line.to_owned(), line);
            while let Some(next) = lines.next_if(|next| continues(last.trim_end(), next, section)) {
                paragraph.extend([" ", next]);
                last = next;
            }
            pieces.extend(Piece::paragraph(&paragraph));
        }
    }
    pieces
}

/// A browser copies a table with tabs between its cells.
fn is_row(line: &str) -> bool {
    line.trim().contains('\t')
}

/// Whether it is a line of symbols alone, such as `A_1 ... A_N`.
fn is_diagram(line: &str) -> bool {
    let words = rewrite!(line, r"(?i)query|case|test|\\\w+" => "");
    !is_blank(line) && !re!(r"[a-z]{3}|[≤<\x{4e00}-\x{9fff}]").is_match(&words)
}

/// A browser breaks the line after each formula, and an editor wherever it is full.
fn continues(line: &str, next: &str, section: Option<Heading>) -> bool {
    let is_open = re!(r"(?:[a-z]{2}|[,(])$").is_match(line) && re!(r"^[a-z]{2}|^\S+ [a-z]{2}").is_match(next);
    let is_joined = is_open && section != Some(Heading::Constraints) || re!(r"^(?:[),.—，。）]| \S)").is_match(next);
    is_joined && !line.is_empty() && !header::opens_with_label(line) && !header::opens_with_label(next.trim_start())
}
