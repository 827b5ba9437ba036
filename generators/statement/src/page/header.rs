//! Takes the lines that give limits and file names out of a statement's text.

use super::dollars;
use super::heading::Heading;
use super::piece::Piece;

/// A longer paragraph says more than a limit.
const MAX_BYTES: usize = 160;

pub fn opens_with_label(text: &str) -> bool {
    let label = re!(
        r"(?i)^[$【\[]*(\\text\w*\{)?((cpu |run ?)?time limit|memory limit|(input|output) file( ?name)? ?[:：]|score ?:|(运行)?(时间|空间|内存|时空)限制|时限|tags:|(输入|输出)文件名? ?[:：])"
    );
    text.len() <= MAX_BYTES && label.is_match(text)
}

/// Returns those lines, and leaves the rest.
pub fn take(pieces: &mut Vec<Piece>) -> Vec<String> {
    let (mut header, mut kept) = (Vec::new(), Vec::new());
    let mut rest = std::mem::take(pieces).into_iter().peekable();
    while let Some(piece) = rest.next() {
        let Some(line) = piece.prose().filter(|text| opens_with_label(text)) else {
            kept.push(piece);
            continue;
        };
        if header.is_empty() {
            drop_menus(&mut kept);
        }
        let lacks_value = !line.contains(char::is_numeric) && !re!(r"[:：] ?\S").is_match(line);
        let value = rest.next_if(|next| {
            lacks_value
                && next.prose().is_some_and(|text| text.len() <= MAX_BYTES / 2 && re!(r"^[$\d]|^C/").is_match(text))
        });
        header.push(dollars::single(&format!("{line} {}", value.as_ref().and_then(Piece::prose).unwrap_or_default())));
    }
    *pieces = kept;
    header
}

/// Above the limits, what is no sentence belongs to the site.
fn drop_menus(above: &mut Vec<Piece>) {
    if !above.iter().any(|piece| matches!(piece, Piece::Heading(Heading::Input | Heading::Constraints))) {
        above.retain(|piece| piece.prose().is_none_or(|text| text.ends_with(['.', '。']) || text.contains('$')));
    }
}
