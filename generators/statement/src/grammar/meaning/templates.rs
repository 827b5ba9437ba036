//! Phrases that show how a line is written: its kind, its template, or a time of day.

use duipai_generators::syntax::{Comparison, Expr, Term};

use crate::claim::{Claim, Property, Step};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Sort;
use crate::terms;
use crate::text::{self, Kind, Token};

impl Reader {
    fn last_before_kinds(&self) -> Option<Expr> {
        let before = self.readings.iter().take_while(|it| !it.steps.iter().any(|step| matches!(step, Step::Kind(_))));
        before.flat_map(|reading| &reading.values).last().map(|&id| self.values[id].name.clone())
    }

    /// The value that chooses among the kinds of line, and the one number of its range that has no kind yet.
    fn remaining_kind(&self) -> Option<(Expr, Expr)> {
        let name = self.last_before_kinds().filter(|_| self.has_kinds)?;
        let is_own = |side: &Expr| terms::base(side) == terms::base(&name);
        let bounds = || self.comparisons().filter(|it| it.1 == Comparison::AtMost);
        let lo = bounds().find_map(|(lo, _, own)| lo.constant().filter(|_| is_own(own)))?;
        let hi = bounds().find_map(|(own, _, hi)| hi.constant().filter(|_| is_own(own)))?;
        let steps = || self.readings.iter().flat_map(|reading| &reading.steps);
        let mut open = (lo..=hi).filter(|tag| steps().all(|step| *step != Step::Kind(tag.to_string())));
        open.next().filter(|_| open.next().is_none()).map(|tag| (name.clone(), tag.into()))
    }
}

/// What stands between the spaces of a quote, each as a formula.
pub(super) fn template_tokens(quote: &str) -> Vec<Token> {
    text::tokens(&quote.replace('$', " ").split_whitespace().map(|it| format!("${it}$ ")).collect::<String>())
}

fn names_in(quote: &str) -> Option<Vec<Expr>> {
    template_tokens(quote).iter().map(|token| token.term().filter(|it| terms::base(it).is_some()).cloned()).collect()
}

/// A kind of line, such as `1 l r`: a `tag` and `names`, or all of it in one `quote`.
pub fn kind(reader: &mut Reader, found: &Match) -> Option<()> {
    ((reader.now.place == Place::Input || found.has("told")) && (reader.is_repeating || reader.has_kinds))
        .then_some(())?;
    let (tag, names) = match found.literals("template").first() {
        Some(template) => {
            let plain = template.replace('$', " ");
            let (tag, rest) = plain.trim().split_once(' ').unwrap_or((plain.trim(), ""));
            (tag.trim_end_matches('\\').to_owned(), names_in(rest)?)
        }
        None => (found.literals("tag").first()?.clone(), found.terms("names")),
    };
    // The `x` of "x y" is a value if the sentence bounds it.
    let names_tag = |comparison: &Expr| terms::references(comparison).contains(&tag.as_str().into());
    let is_bounded = |token: &Token| matches!(&token.kind, Kind::Relation(all) if all.iter().any(names_tag));
    let is_tag = !tag.is_empty() && !tag.contains([' ', '_', '\\']) && !found.tokens.iter().any(is_bounded);
    let is_first_kind = found.has("bare") && reader.awaits_values() && tag.parse::<u8>().is_ok();
    (is_tag && (!names.is_empty() || reader.has_kinds || found.has("alone") || is_first_kind)).then_some(())?;
    let steps: Vec<&Step> = reader.readings.iter().flat_map(|it| &it.steps).collect();
    let is_own = |step: &Step| *step == Step::Kind(tag.clone());
    let has_values = steps.windows(2).any(|pair| is_own(pair[0]) && matches!(pair[1], Step::Cells(_)));
    let is_known = has_values || (names.is_empty() && steps.into_iter().any(is_own));
    reader.now.clause = None;
    (reader.has_kinds, reader.now.is_declaring, reader.now.is_conditional) = (true, true, false);
    if is_known || reader.has_diagram {
        reader.now.is_declaring = false;
    } else {
        reader.step(Step::Kind(tag));
        if !names.is_empty() {
            reader.declare(names, None, 1, Sort::Unknown)?;
        }
    }
    reader.now.explanation = (!found.has("open")).then_some(reader.now.depth);
    Some(())
}

/// "If t = 1, the line also has", where t is all that the repeated lines were said to have: a kind with that `tag`.
pub fn kind_by_value(reader: &mut Reader, found: &Match) -> Option<()> {
    let (name, tag) = match &found.each("choice_of_kind").flatten().next()?.kind {
        _ if found.has("otherwise") => reader.remaining_kind()?,
        Kind::Relation(all) if all.len() == 1 => {
            let (name, Comparison::Equal, tag) = terms::sides(&all[0])? else { return None };
            (name.clone(), tag.clone())
        }
        _ => (found.term("name").or_else(|| reader.last_before_kinds())?, found.term("tag")?),
    };
    let chooser = reader.value(&name).filter(|it| it.is_repeated && it.length.is_none())?;
    let is_alone = reader.values.iter().filter(|it| it.sentence == chooser.sentence).count() == 1;
    (is_alone && reader.now.place == Place::Input && !reader.has_diagram).then_some(())?;
    reader.step(Step::Kind(tag.constant()?.to_string()));
    (reader.has_kinds, reader.now.is_declaring, reader.now.is_conditional) = (true, true, false);
    (reader.now.clause, reader.now.explanation) = (None, None);
    Some(())
}

/// The `template` of a line without a first word, as in "the format `u v`". The sentence must bound its first
/// name, unless all are items.
pub fn template(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = names_in(found.literals("template").first()?)?;
    let relations: Vec<Token> =
        found.tokens.iter().filter(|it| matches!(it.kind, Kind::Relation(_))).cloned().collect();
    let bounded = reader.new_names(&relations);
    let is_bounded = |name: &Expr| bounded.iter().any(|it| terms::base(it) == terms::base(name));
    let is_sure = names.iter().all(is_bounded)
        || (names.iter().all(|it| reader.value(it).is_none()) && is_bounded(names.first()?))
        || names.iter().all(|it| reader.value(it).is_none() && terms::indices(it) == ["i".into()]);
    (names.len() > 1 && is_sure && !reader.has_kinds).then_some(())?;
    let is_alone = found.tokens.iter().filter(|it| matches!(it.kind, Kind::Quote(_))).count() == 1;
    let are_unnamed = reader.now.reading.values.iter().all(|&id| reader.values[id].is_unnamed());
    (is_alone && are_unnamed && reader.now.is_declaring).then(|| reader.retract())?;
    reader.declare(names, None, 1, Sort::Unknown)?;
    reader.now.explanation = None;
    Some(())
}

/// A time of day, as `hh:mm` or `hh:mm:ss`.
pub fn time(reader: &mut Reader, found: &Match) -> Option<()> {
    const HOURS: &str = "([01][0-9]|2[0-3])";
    let pattern = match found.literals("clock").concat().to_lowercase().as_str() {
        "hh:mm" => format!("{HOURS}:[0-5][0-9]"),
        "hh:mm:ss" => format!("{HOURS}:[0-5][0-9]:[0-5][0-9]"),
        _ => return None,
    };
    let bounds =
        found.each("relation").flatten().flat_map(|it| if let Kind::Relation(all) = &it.kind { &all[..] } else { &[] });
    let is_usual =
        |part: &Expr| !matches!(*part.term, Term::Number(number) if ![0, 2, 23, 24, 59, 60].contains(&number));
    let spoken = found.terms("usual");
    bounds.chain(&spoken).flat_map(Expr::parts).all(is_usual).then_some(())?;
    if reader.now.reading.values.is_empty() {
        reader.declare(vec!["time".into()], None, 1, Sort::Text)?;
    }
    reader.claim(Claim::Is(reader.subject.first()?.clone(), Property::Pattern(pattern)));
    Some(())
}
