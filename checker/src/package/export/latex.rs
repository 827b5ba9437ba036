//! Markdown as LaTeX, in the subset that Kattis's judges must render.

use std::path::Path;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};

use crate::files;
use crate::package::contents::Contents;

/// Signs that statements often have as characters, and that LaTeX knows only by name.
const SIGNS: [(char, &str); 14] = [
    ('≤', "\\le"),
    ('≦', "\\le"),
    ('≥', "\\ge"),
    ('≧', "\\ge"),
    ('≠', "\\ne"),
    ('≈', "\\approx"),
    ('−', "-"),
    ('×', "\\times"),
    ('⋅', "\\cdot"),
    ('∈', "\\in"),
    ('∞', "\\infty"),
    ('→', "\\to"),
    ('⊕', "\\oplus"),
    ('π', "\\pi"),
];

pub struct Converted {
    pub text: String,
    /// What the typeset statement will lack, and why.
    pub losses: Vec<String>,
}

/// The judges' templates set up fonts for Latin letters and their punctuation.
pub fn character_without_font(text: &str) -> Option<char> {
    let has_font = |c: char| c <= '\u{17f}' || "–—‘’“”„…•€".contains(c) || SIGNS.iter().any(|&(sign, _)| sign == c);
    text.chars().find(|&c| !has_font(c))
}

fn spell_sign(c: char) -> String {
    let named = SIGNS.iter().find(|&&(sign, _)| sign == c);
    named.map_or(c.to_string(), |(_, command)| format!("\\ensuremath{{{command}}}"))
}

/// `\lt` and `\gt` exist only in the renderers of web pages.
fn formula(math: &str) -> String {
    let mut latex = String::new();
    for (index, part) in math.split('\\').enumerate() {
        let length = part.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(part.len());
        latex += &match part.split_at(length) {
            _ if index == 0 => part.to_owned(),
            ("lt", rest) => format!("<{rest}"),
            ("gt", rest) => format!(">{rest}"),
            _ => format!("\\{part}"),
        };
    }
    latex.chars().map(spell_sign).collect()
}

fn displayed(math: &str) -> String {
    let starts_with = |name: &&str| math.trim_start().starts_with(&format!("\\begin{{{name}}}"));
    let is_display_itself = ["align", "align*", "equation", "equation*", "gather", "gather*"].iter().any(starts_with);
    if is_display_itself { formula(math) } else { format!("$${}$$", formula(math)) }
}

/// Text that LaTeX prints as it is.
pub fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        '|' => "\\textbar{}".to_owned(),
        _ => spell_sign(c),
    };
    text.chars().map(escape).collect()
}

/// The same with straight quotation marks, which not every judge's template has.
pub fn escape_with_quotes(text: &str) -> String {
    escape(text).replace('"', "\\textquotedbl{}")
}

/// `pictures` are the files that will lie beside the LaTeX. `escape` is one of the two above.
pub fn from_markdown(markdown: &str, pictures: &Contents, escape: fn(&str) -> String) -> Converted {
    const END_OF_CODE: &str = "\\end{verbatim}\n\n";
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut latex = String::new();
    // What ends each element that is open.
    let mut endings: Vec<&str> = Vec::new();
    let mut column = 0;
    let mut losses = Vec::new();
    for event in Parser::new_ext(markdown, options) {
        latex += &match event {
            Event::Start(Tag::TableCell) => {
                endings.push("");
                column += 1;
                if column > 1 { " & " } else { "" }.to_owned()
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let (start, ending) = picture(&dest_url, endings == ["\n\n"], pictures, &mut losses);
                endings.push(ending);
                start
            }
            Event::Start(tag) => {
                column = if matches!(tag, Tag::TableHead | Tag::TableRow) { 0 } else { column };
                let (start, ending) = element(&tag);
                endings.push(ending);
                start
            }
            Event::End(_) => endings.pop().unwrap_or_default().to_owned(),
            Event::Text(text) if endings.last() == Some(&END_OF_CODE) => {
                text.replace("\\end{verbatim", "\\end {verbatim")
            }
            Event::Text(text) => escape(&text),
            Event::Html(html) | Event::InlineHtml(html) => match html.trim() {
                "<br>" | "<br/>" | "<br />" => "\\leavevmode\\newline{}".to_owned(),
                "<center>" | "</center>" => String::new(),
                tag => match source_of_picture(tag) {
                    Some(path) => {
                        let (start, ending) = picture(path, endings == ["\n\n"], pictures, &mut losses);
                        start + ending
                    }
                    None => {
                        losses.push("the HTML, which is printed as it is written".to_owned());
                        escape(&html)
                    }
                },
            },
            Event::Code(code) => format!("\\texttt{{{}}}", escape(&code)),
            Event::InlineMath(math) => format!("${}$", formula(&math)),
            Event::DisplayMath(math) => displayed(&math),
            Event::SoftBreak => "\n".to_owned(),
            // The braces keep a `[` on the next line from being an argument.
            Event::HardBreak => "\\\\{}\n".to_owned(),
            Event::Rule | Event::FootnoteReference(_) | Event::TaskListMarker(_) => String::new(),
        };
    }
    Converted { text: format!("{}\n", latex.trim_end()), losses }
}

/// What goes before its caption, and what after.
fn picture(path: &str, stands_alone: bool, pictures: &Contents, losses: &mut Vec<String>) -> (String, &'static str) {
    let is_known = ["png", "jpg", "jpeg", "pdf"].contains(&files::extension(Path::new(path)).as_str());
    if !is_known || !pictures.has(path) {
        losses.push(format!("the picture {path}: it must be a PNG, JPEG or PDF in the problem's folder"));
        (String::new(), "")
    } else if stands_alone {
        (format!("\\begin{{center}}\n\\includegraphics[width=0.6\\textwidth]{{{path}}}\n\n"), "\n\\end{center}")
    } else {
        (format!("\\includegraphics[width=0.25\\textwidth]{{{path}}} "), "")
    }
}

/// For HTML that is one `<img>` and nothing else.
fn source_of_picture(html: &str) -> Option<&str> {
    let attributes = html.strip_prefix("<img ")?.strip_suffix('>').filter(|inside| !inside.contains('<'))?;
    attributes.split_once("src=")?.1.split(['"', '\'']).nth(1)
}

fn element(tag: &Tag) -> (String, &'static str) {
    let (start, ending) = match tag {
        Tag::Paragraph | Tag::HtmlBlock => ("", "\n\n"),
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => ("\\section*{", "}\n\n"),
        Tag::Heading { .. } => ("\\subsection*{", "}\n\n"),
        Tag::BlockQuote(_) => ("\\begin{quote}\n", "\\end{quote}\n\n"),
        Tag::CodeBlock(_) => ("\\begin{verbatim}\n", "\\end{verbatim}\n\n"),
        Tag::List(None) => ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
        Tag::List(Some(_)) => ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
        Tag::Item => ("\\item{} ", "\n"),
        Tag::Emphasis => ("\\emph{", "}"),
        Tag::Strong => ("\\textbf{", "}"),
        Tag::Strikethrough => ("\\sout{", "}"),
        Tag::TableHead | Tag::TableRow => ("", " \\\\ \\hline\n"),
        Tag::Table(columns) => {
            return (format!("\\begin{{tabular}}{{|{}}}\n\\hline\n", "l|".repeat(columns.len())), "\\end{tabular}\n\n");
        }
        _ => ("", ""),
    };
    (start.to_owned(), ending)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_math_and_escapes_the_rest() {
        let latex = from_markdown(
            "## In_put\n\n100% of $a_i$ is `x\\y`, **now**.\n\n|a|b|\n|-|-|\n|*1*|2|\n\n```\na_b\n```\n",
            &Contents::default(),
            escape,
        )
        .text;
        let expected = "\\section*{In\\_put}\n\n100\\% of $a_i$ is \\texttt{x\\textbackslash{}y}, \\textbf{now}.\n\n\
            \\begin{tabular}{|l|l|}\n\\hline\na & b \\\\ \\hline\n\\emph{1} & 2 \\\\ \\hline\n\\end{tabular}\n\n\
            \\begin{verbatim}\na_b\n\\end{verbatim}\n";
        assert_eq!(latex, expected);
    }
}
