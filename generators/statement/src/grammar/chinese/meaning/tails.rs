//! Whether a clause after a comma is one of its own.

use crate::grammar::meaning::start_anew;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::text::Token;

/// After one of these, the last value of a line has had its meaning.
const LAST_JOINTS: [&str; 3] = ["和", "与", "及"];

/// It is not if it names a value or goes on about one case, unless it `compares` things. Nor is it if it is the
/// `noun_phrase` for a further value of the line, or for one more of the letters that 分别 explains.
pub fn own_clause_after_comma(reader: &mut Reader, found: &Match) -> Option<()> {
    let now = &reader.now;
    let is_of_case =
        now.is_conditional && found.all()[1].word != "其" && (now.place != Place::Input || !reader.has_new_word(found));
    let parts_names =
        found.tokens[found.span.start.saturating_sub(1)].term().is_some() && !found.all()[1].names().is_empty();
    let is_tied =
        now.is_restating || ((is_of_case || parts_names || reader.is_anchored(found.all())) && !found.has("compares"));
    let before = found.tokens[..found.span.start].rsplit(|it| [",", ")"].contains(&it.word.as_str())).next()?;
    let is_open = before.iter().all(|it| !LAST_JOINTS.contains(&it.word.as_str())) || !reader.has_new_word(found);
    let is_respective = |pair: &[Token]| pair[0].word == "分" && pair[1].word == "别";
    let has_several = now.reading.values.len() > 1 || found.tokens[..found.span.start].windows(2).any(is_respective);
    let is_next_meaning = found.has("noun_phrase") && has_several && is_open;
    let has_subject = now.has_subject;
    (!is_tied && !is_next_meaning).then(|| start_anew(reader, found))?;
    // Chinese leaves the subject out, as in "不超过 100".
    reader.now.has_subject = has_subject;
    Some(())
}
