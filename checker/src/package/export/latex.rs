//! Markdown as LaTeX, in the subset that Kattis's judges must render.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};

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
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

pub fn from_markdown(markdown: &str) -> String {
    const END_OF_CODE: &str = "\\end{verbatim}\n\n";
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut latex = String::new();
    // What ends each element that is open.
    let mut endings: Vec<&str> = Vec::new();
    let mut column = 0;
    for event in Parser::new_ext(markdown, options) {
        latex += &match event {
            Event::Start(Tag::TableCell) => {
                endings.push("");
                column += 1;
                if column > 1 { " & " } else { "" }.to_owned()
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
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => escape(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", escape(&code)),
            Event::InlineMath(math) => format!("${math}$"),
            Event::DisplayMath(math) => format!("$${math}$$"),
            Event::SoftBreak => "\n".to_owned(),
            // The braces keep a `[` on the next line from being an argument.
            Event::HardBreak => "\\\\{}\n".to_owned(),
            Event::Rule | Event::FootnoteReference(_) | Event::TaskListMarker(_) => String::new(),
        };
    }
    format!("{}\n", latex.trim_end())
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
        Tag::Image { dest_url, .. } => {
            let file = dest_url.replace(|c| "\\{}%#".contains(c), "");
            return (
                format!("\\begin{{center}}\n\\includegraphics[width=0.6\\textwidth]{{{file}}}\n\n"),
                "\n\\end{center}",
            );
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
        let latex =
            from_markdown("## In_put\n\n100% of $a_i$ is `x\\y`, **now**.\n\n|a|b|\n|-|-|\n|*1*|2|\n\n```\na_b\n```\n");
        let expected = "\\section*{In\\_put}\n\n100\\% of $a_i$ is \\texttt{x\\textbackslash{}y}, \\textbf{now}.\n\n\
            \\begin{tabular}{|l|l|}\n\\hline\na & b \\\\ \\hline\n\\emph{1} & 2 \\\\ \\hline\n\\end{tabular}\n\n\
            \\begin{verbatim}\na_b\n\\end{verbatim}\n";
        assert_eq!(latex, expected);
    }
}
