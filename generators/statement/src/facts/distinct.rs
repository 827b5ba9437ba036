//! Tells when "they are all distinct" may be about more values than the one list or line that it was tied to.

use super::Facts;
use super::names::Context;
use crate::claim::{Claim, Property, Reading};
use crate::term::SUBJECT;

impl Facts<'_> {
    pub(super) fn may_mean_more_values(&self, claim: &Claim, sentence: usize, reading: &Reading) -> bool {
        let (Claim::Has(subjects, Property::Arranged("distinct")) | Claim::DistinctTuples(subjects)) = claim else {
            return false;
        };
        let context = Context { sentence, place: reading.place, kind: reading.kind };
        let ids = self.names.all(subjects, context, &self.domains).unwrap_or_default();
        let declares_them = self.names.fields.iter().any(|it| it.field.sentence == Some(sentence));
        let is_unnamed = subjects.iter().all(|symbol| symbol.name == SUBJECT);
        let speaks_of_one_row = declares_them || re!(r"(?i)\b(each|every|row|line)\b|!=").is_match(&reading.text);

        // As in `a_1, ..., a_n, b_1, ..., b_n`.
        let joins_lists = matches!(claim, Claim::Has(..)) && ids.len() > 1 && !is_unnamed && subjects.len() > ids.len();
        let may_mean_any_list = is_unnamed && !declares_them && self.sentences_with_lists_before(sentence) > 1;
        let may_mean_a_grid = !speaks_of_one_row && ids.iter().any(|&id| self.is_row_of_grid(id));
        let may_mean_all_rows = !speaks_of_one_row && re!(r"(?i)\ball \w+\[i,j\] are").is_match(&reading.text);
        joins_lists || may_mean_any_list || may_mean_a_grid || may_mean_all_rows
    }

    fn has_many_values(&self, id: usize) -> bool {
        let field = self.names.fields[id].field;
        field.length.is_some() || field.indices.contains(&None)
    }

    fn is_row_of_grid(&self, id: usize) -> bool {
        let placed = &self.names.fields[id];
        placed.field.length.is_some() && placed.repeats.last().is_some_and(|(first, _)| *first == id)
    }

    fn sentences_with_lists_before(&self, sentence: usize) -> usize {
        let lists = (0..self.domains.len()).filter(|&id| self.has_many_values(id));
        let mut sentences: Vec<_> =
            lists.filter_map(|id| self.names.fields[id].field.sentence).filter(|&own| own < sentence).collect();
        sentences.dedup();
        sentences.len()
    }
}
