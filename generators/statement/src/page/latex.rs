//! A statement in LaTeX, as Kattis, Polygon and olymp.sty have them.

use regex_lite::Captures;

use super::heading::Heading;
use super::piece::Piece;
use super::table::{Cell, Table};

/// A text that has one of these is LaTeX.
pub const MARKS: [&str; 6] =
    ["\\section", "\\subsection", "\\InputFile", "\\begin{problem}", "\\begin{Input}", "\\problemname"];

/// The commands that print nothing, with the number of their arguments.
const SILENT: &str = "illustration:3 includegraphics:1 label:1 vspace:1 hspace:1 noalign:1 caption:1 documentclass:1 \
    usepackage:1 exmpfile:2 epigraph:2 sout:1 cline:1 href:1 noindent:0 smallskip:0 medskip:0 bigskip:0 centering:0 \
    hline:0 toprule:0 midrule:0 bottomrule:0 newpage:0 clearpage:0 small:0 it:0 bf:0 em:0 \
    emph:0 textbf:0 textit:0 textrm:0 textsc:0 textsf:0 underline:0 mbox:0 text:0";
/// Groups that lie deeper are left as they are.
const MAX_DEPTH: usize = 16;

pub fn pieces(source: &str) -> Vec<Piece> {
    let whole = re!(
        r"(?s)\\exmp\s*\{%?\n?([^{}]*)\}%?\s*\{%?\n?([^{}]*)\}|\\begin\{(?:verbatim|lstlisting)\}(.*?)(?:\\end\{(?:verbatim|lstlisting)\}|$)|\\begin\{tabular\}(.*?)(?:\\end\{tabular\}|$)"
    );
    let source = rewrite!(source, r"(?m)^[ \t]*%.*\n" => "");
    let (mut pieces, mut start) = (Vec::new(), 0);
    for found in whole.captures_iter(&source) {
        let span = found.get(0).map_or(0..0, |it| it.range());
        pieces.extend(paragraphs(&source[start..span.start]));
        pieces.extend(set_apart(&found));
        start = span.end;
    }
    pieces.extend(paragraphs(&source[start..]));
    pieces
}

/// A sample, verbatim lines or a table.
fn set_apart(found: &Captures) -> Vec<Piece> {
    let sample = |role, text: &str| [Piece::Heading(role), Piece::lines(text.trim_end_matches('%'))];
    match (found.get(3), found.get(4)) {
        (Some(lines), _) => vec![Piece::lines(lines.as_str())],
        (_, Some(body)) => vec![Piece::Table(table(argument(body.as_str()).1))],
        _ => [sample(Heading::SampleInput, &found[1]), sample(Heading::SampleOutput, &found[2])].concat(),
    }
}

/// A paragraph that is one `array`, as Luogu's authors set many of their tables.
pub fn table_in_formula(paragraph: &str) -> Option<Table> {
    let (before, rest) = paragraph.strip_prefix('$')?.split_once("\\begin{array}")?;
    let (body, after) = argument(rest).1.split_once("\\end{array}")?;
    (!before.contains('$') && after.trim().trim_end_matches(['。', '.']) == "$").then_some(())?;
    let body = rewrite!(body, r"\\cr\b" => r"\\", r"\\hline|\\q?quad|~~+" => "", r"(^|[&{\s])~|~([&}\s])" => "$1$2", r"\\(?:bm|boldsymbol|mathbf)\{((?:[^{}]|\{[^{}]*\})*)\}" => "$1");
    let cell = |source: &str| {
        let text = if source.trim().is_empty() { String::new() } else { format!("${}$", source.trim()) };
        Cell { text, rows: 1, columns: 1 }
    };
    Some(Table::of(body.split("\\\\").map(|row| row.split('&').map(cell).collect()).collect()))
}

fn table(body: &str) -> Table {
    let cell = |source: &str| {
        let spanning = re!(r"(?s)^\s*\\multi(row|column)\{(\d+)\}\{[^{}]*\}(.*)").captures(source);
        let span = |kind| spanning.as_ref().filter(|it| &it[1] == kind).and_then(|it| it[2].parse().ok()).unwrap_or(1);
        Cell {
            text: plain(spanning.as_ref().map_or(source, |it| &it[3]), 0),
            rows: span("row"),
            columns: span("column"),
        }
    };
    let body = rewrite!(body, r"\\hline|\\cline\{[^{}]*\}|([^\\])%.*" => "$1");
    // Unlike HTML, LaTeX keeps an empty cell in each place that one above it covers.
    let mut covered: Vec<usize> = Vec::new();
    let row = |source: &str| {
        let mut cells: Vec<_> = source.split('&').map(cell).collect();
        covered.resize(covered.len().max(cells.len()), 0);
        for (cell, left) in cells.iter_mut().zip(&mut covered) {
            if *left > 0 {
                "^".clone_into(&mut cell.text);
            }
            *left = left.saturating_sub(1).max(std::mem::replace(&mut cell.rows, 1).saturating_sub(1));
        }
        cells
    };
    Table::of(body.split("\\\\").map(row).collect())
}

fn paragraphs(source: &str) -> Vec<Piece> {
    let text = plain(&rewrite!(source, r"(?m)(^|[^\\])%.*" => "$1"), 0);
    let piece = |text: &str| match text.trim_start().strip_prefix('\u{1}') {
        Some(title) => Piece::title(1, title),
        None => Piece::paragraph(text),
    };
    re!(r"\n\s*\n").split(&text).filter_map(piece).collect()
}

/// The text that the source prints. Formulas stay as they are, and U+0001 opens the title of a problem.
fn plain(source: &str, depth: usize) -> String {
    if depth > MAX_DEPTH {
        return source.to_owned();
    }
    let (mut text, mut rest) = (String::new(), source);
    while let Some(character) = rest.chars().next() {
        let (printed, after) = match character {
            '$' => formula(rest, if rest.starts_with("$$") { "$$" } else { "$" }),
            '\\' if rest.starts_with("\\(") => formula(rest, "\\)"),
            '\\' if rest.starts_with("\\[") => formula(rest, "\\]"),
            '\\' => command(&rest[1..], depth),
            '{' => {
                let (inside, after) = argument(rest);
                (inside.strip_prefix("\\tt ").map_or_else(|| plain(inside, depth + 1), literal), after)
            }
            _ => ligature(rest).unwrap_or_else(|| (character.to_string(), &rest[character.len_utf8()..])),
        };
        text += &printed;
        rest = after;
    }
    // The backticks of a literal take the place of the quotation marks around it.
    rewrite!(&text, r"[“‘](`[^`]*`)[”']" => "$1")
}

fn formula<'a>(source: &'a str, closing: &str) -> (String, &'a str) {
    let end = source[closing.len()..].find(closing).map_or(source.len(), |at| at + 2 * closing.len());
    (source[..end].to_owned(), &source[end..])
}

fn ligature(source: &str) -> Option<(String, &str)> {
    let ligatures =
        [("---", "—"), ("--", "—"), ("~", " "), ("``", "“"), ("''", "”"), ("`", "‘"), ("<<", "“"), (">>", "”")];
    ligatures.iter().find_map(|(typed, printed)| Some(((*printed).to_owned(), source.strip_prefix(typed)?)))
}

/// `source` follows a backslash. Returns what the command prints, and what follows it.
fn command(source: &str, depth: usize) -> (String, &str) {
    let length = source.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(source.len());
    let (name, rest) = source.split_at(length);
    let apart = |text: &str| format!("\n\n{text}\n\n");
    let with_argument = |print: &dyn Fn(&str) -> String| {
        let (inside, after) = argument(rest.trim_start_matches('*'));
        (print(inside), after)
    };
    match name {
        "" => escaped(source),
        "problemname" => with_argument(&|title| apart(&format!("\u{1}{}", plain(title, depth + 1)))),
        "section" | "subsection" | "subsubsection" | "paragraph" => {
            with_argument(&|title| apart(&plain(title, depth + 1)))
        }
        "texttt" | "t" => with_argument(&literal),
        "footnote" => with_argument(&|note| format!(" ({})", plain(note, depth + 1))),
        "verb" => {
            let mut parts = rest.splitn(3, rest.chars().next().unwrap_or(' ')).skip(1);
            (format!("`{}`", parts.next().unwrap_or_default()), parts.next().unwrap_or_default())
        }
        "begin" | "end" => match argument(rest) {
            ("problem", after) if name == "begin" => problem_header(after),
            (section @ ("Input" | "Output" | "Interaction"), after) if name == "begin" => (apart(section), after),
            ("minipage", after) if name == "begin" => (apart(""), argument(after).1),
            (_, after) => (apart(""), without_option(after)),
        },
        "InputFile" | "OutputFile" | "Example" | "Examples" | "Note" | "Notes" | "Interaction" | "Scoring"
        | "Constraints" | "Explanation" => (apart(name.trim_end_matches("File")), rest),
        "item" | "par" => (apart(""), rest),
        "ldots" | "dots" => ("...".to_owned(), rest),
        _ => match SILENT.split(' ').find_map(|known| known.strip_prefix(name)?.strip_prefix(':')?.parse().ok()) {
            Some(arguments) => (String::new(), (0..arguments).fold(rest, |rest, _: u8| argument(rest).1)),
            None => (format!("\\{name}"), rest),
        },
    }
}

fn escaped(source: &str) -> (String, &str) {
    let mut rest = source.chars();
    let printed = match rest.next() {
        Some('\\') => "\n".to_owned(),
        Some(',' | ';' | ' ' | '\n') => " ".to_owned(),
        Some('$') => "\\$".to_owned(),
        Some(sign @ ('%' | '#' | '&' | '_' | '{' | '}')) => sign.to_string(),
        _ => String::new(),
    };
    (printed, rest.as_str())
}

fn literal(source: &str) -> String {
    format!("`{}`", rewrite!(source, r"\\([#$%&_{} ])|\{\}" => "$1", "~" => " ").trim())
}

/// The arguments of olymp.sty's `\begin{problem}`.
fn problem_header(mut source: &str) -> (String, &str) {
    let mut header = String::new();
    for label in ["\u{1}", "Input file: ", "Output file: ", "Time limit: ", "Memory limit: "] {
        let (value, after) = argument(source);
        header += &format!("\n\n{label}{}\n\n", plain(value, MAX_DEPTH));
        source = after;
    }
    (header, source)
}

fn without_option(source: &str) -> &str {
    let end = source.strip_prefix('[').and_then(|rest| rest.bytes().take(100).position(|byte| byte == b']'));
    end.map_or(source, |at| &source[at + 2..])
}

/// The inside of the braces that the source opens with, and what follows them.
fn argument(source: &str) -> (&str, &str) {
    let Some(inside) = without_option(source).trim_start().strip_prefix('{') else { return ("", source) };
    let (mut depth, mut is_escaped) = (0, false);
    for (at, character) in inside.char_indices() {
        match character {
            '}' if !is_escaped && depth == 0 => return (&inside[..at], &inside[at + 1..]),
            '}' if !is_escaped => depth -= 1,
            '{' if !is_escaped => depth += 1,
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    (inside, "")
}
