//! Clauses that are read as sentences of their own, so that the explanation before them does not cover them.

use duipai_generators::syntax::Expr;

use super::remarks::is_after_shape;
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::text::{Kind, Token};

/// What a sentence was doing when a clause in parentheses broke in.
#[derive(Clone)]
pub struct Interrupted {
    depth: usize,
    is_declaring: bool,
    subject: Option<Vec<Expr>>,
}

/// A mark and a clause with a verb. One that names a value or quotes a letter goes on explaining those.
pub fn own_clause(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_aside = found.all()[0].word == "(";
    let goes_on = |token: &Token| {
        matches!(token.kind, Kind::Quote(_) | Kind::Relation(_)) || !reader.values_in(std::slice::from_ref(token)).is_empty()
    };
    let is_restating = reader.now.is_restating || (is_aside && is_after_shape(reader, found));
    let is_of_case = reader.now.is_conditional && found.all()[1].word == "but";
    (!is_restating && !is_of_case && !found.all().iter().any(goes_on)).then_some(())?;
    let (subject, now) = (reader.said_of(), &mut reader.now);
    let explanation = now.explanation.take();
    if let Some(depth) = (now.depth + usize::from(is_aside)).checked_sub(1) {
        now.suspended = explanation.filter(|&own| own <= depth).or(now.suspended);
        now.interrupted.get_or_insert(Interrupted { depth, is_declaring: now.is_declaring, subject });
    }
    (now.is_declaring, now.has_subject, now.restart) = (false, false, Some(found.span.start + 1));
    Some(())
}

impl Reader {
    /// Goes on as before, once the parenthesis has closed.
    pub(in crate::grammar) fn end_interruption(&mut self) {
        if let Some(before) = self.now.interrupted.take_if(|it| it.depth >= self.now.depth) {
            self.now.is_declaring = before.is_declaring;
            before.subject.into_iter().for_each(|subject| self.speak_of(subject));
        }
    }
}
