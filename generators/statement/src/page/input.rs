//! Tidies an input section that was put together from an original and its translation.

use super::piece::{Block, has_chinese};

/// Fewer lines of names may well be prose that lacks its words.
const MIN_DIAGRAM_LINES: usize = 3;

/// If the section describes its first line in English and again in Chinese, the English becomes part of the story.
pub fn keep_one_language(input: &mut Vec<Block>, legend: &mut Vec<Block>) {
    let is_english =
        |block: &Block| matches!(block, Block::Text(text) if !has_chinese(text) && re!("[a-z]{3} ").is_match(text));
    let in_english = input.iter().any(|it| is_english(it) && re!("(?i)first line|line 1").is_match(it.text()));
    if in_english && input.iter().any(|it| re!(r"第[ $]*[一1][ $]*行").is_match(it.text())) {
        legend.extend(input.extract_if(.., |block| is_english(block)));
    }
}

/// Paragraphs of names alone, with a line of dots among them, are a diagram.
pub fn join_diagram(input: &mut Vec<Block>) {
    let is_row = |block: &Block| matches!(block, Block::Text(text) if re!(r"^(\$[^$<=≤]+\$|[ .…⋮\\])+$").is_match(text) && !text.contains("\\le"));
    let Some(start) = input.iter().position(is_row) else { return };
    let rows: Vec<&str> = input[start..].iter().take_while(|it| is_row(it)).map(Block::text).collect();
    let has_dots = rows.iter().any(|row| re!(r"^\$?(\\[vcl]?dots|[.…⋮]+)\$?[ \\]*$").is_match(row));
    let is_all = input[..start].iter().all(|it| !it.text().contains('行'));
    if rows.len() >= MIN_DIAGRAM_LINES && has_dots && is_all {
        let (end, diagram) = (start + rows.len(), Block::Lines(rows.join("\n")));
        input.splice(start..end, [diagram]);
    }
}
