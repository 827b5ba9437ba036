//! Names that a statement uses carelessly: one for two values, or two for one.

use duipai_generators::syntax::{Expr, Term};

use super::glosses::Glosses;
use super::{has_any, is_text};
use crate::claim::{Claim, Force, Step};
use crate::grammar::{Place, Reader};
use crate::layout::Length;
use crate::terms;
use crate::text::Token;

fn is_named_in(sentences: &[(Place, &[Token])], place: Place, name: &str) -> bool {
    let mut tokens = sentences.iter().filter(|it| it.0 == place).flat_map(|it| it.1);
    tokens.any(|token| token.names().iter().any(|it| it == name))
}

impl Reader {
    fn rewrite_claims(&mut self, rewritten: &dyn Fn(&Expr) -> Expr) {
        for (claim, _) in self.readings.iter_mut().flat_map(|reading| &mut reading.claims) {
            match claim {
                Claim::Holds(about) | Claim::Is(about, _) | Claim::Noncollinear(about) => *about = rewritten(about),
                Claim::Distinct(all) | Claim::Graph(_, all) => all.iter_mut().for_each(|it| *it = rewritten(it)),
                _ => {}
            }
        }
    }

    fn counts(&self) -> impl Iterator<Item = &Expr> {
        let steps = self.readings.iter().flat_map(|reading| &reading.steps);
        let lines = steps.filter_map(|step| if let Step::Lines(count) = step { count.as_ref() } else { None });
        lines.chain(
            self.values.iter().filter_map(|it| if let Some(Length::Of(own)) = &it.length { Some(own) } else { None }),
        )
    }

    /// Beside a single `v`, the items `v_i` get a name of their own, so that neither takes the other's bounds.
    pub(super) fn part_namesakes(&mut self) {
        for id in 0..self.values.len() {
            let base = self.values[id].base().to_owned();
            let is_item = |part: &Expr| matches!(&*part.term, Term::Item(own, _) if *own == base);
            let is_count = self.counts().flat_map(Expr::parts).any(is_item);
            if is_item(&self.values[id].name) && self.has_namesake(id) && !is_count {
                let own = |part: &Expr| Term::Item(format!("{base}s"), terms::indices(part).into()).into();
                self.values[id].name = own(&self.values[id].name);
                self.rewrite_claims(&|about| terms::replaced(about, &mut |part| is_item(part).then(|| own(part))));
            }
        }
    }

    /// Whether one single number has the name of this list.
    fn has_namesake(&self, id: usize) -> bool {
        let list = &self.values[id];
        let others = self.values.iter().enumerate().filter(|(other, it)| *other != id && it.base() == list.base());
        let [(_, single)] = others.collect::<Vec<_>>()[..] else { return false };
        // In "n lines describe the matrix a", the name only announces the items.
        let announces = single.is_repeated && list.is_repeated;
        let is_single = single.name.name().is_some() && single.length.is_none() && !announces;
        is_single
            && list.is_list()
            && list.suffix().is_empty()
            && !is_text(list)
            && !is_text(single)
            && !self.has_diagram
    }

    /// The parents `f_{i+1}` of vertices `i+1` are the `f_i` of vertices from 2 on.
    pub(super) fn shift_parents(&mut self) -> Option<()> {
        let next = Expr::from("i") + 1;
        let list =
            self.values.iter_mut().find(|it| terms::indices(&it.name) == [next.clone()] && it.length.is_some())?;
        let (old, new) = (list.name.clone(), Expr::item(list.base(), "i"));
        list.start_at(2);
        // The range of i is that of the old index.
        let is_range = |it: &Expr| terms::sides(it).is_some_and(|it| [it.0, it.2].contains(&&"i".into()));
        let names_old = |it: &(Claim, Force)| matches!(&it.0, Claim::Holds(it) if terms::references(it).contains(&old));
        for reading in self.readings.iter_mut().filter(|reading| reading.claims.iter().any(names_old)) {
            reading.claims.retain(|it| names_old(it) || !matches!(&it.0, Claim::Holds(it) if is_range(it)));
        }
        self.rewrite_claims(&|about| match terms::references(about).contains(&old) {
            true => terms::replaced(about, &mut |part| {
                (*part == old).then(|| new.clone()).or((*part == next).then(|| "i".into()))
            }),
            false => about.clone(),
        });
        Some(())
    }

    /// A bound on items that the output section names is on the answer, and not on a nameless list.
    pub(super) fn list_borrowed_names(&mut self, sentences: &[(Place, &[Token])]) {
        let outputs = sentences.iter().filter(|it| it.0 == Place::Output && it.1.iter().any(|it| it.word == "个"));
        let printed: Vec<String> = outputs.flat_map(|it| it.1).flat_map(Token::names).take(16).collect();
        let is_printed = |name: &Expr| {
            !terms::indices(name).is_empty() && printed.iter().any(|it| Some(it.as_str()) == terms::base(name))
        };
        let is_borrowed = self.unknown_bounded().iter().any(|it| is_printed(it.0));
        let nameless = self.values.iter().find(|it| it.is_unnamed() && it.is_list() && is_borrowed);
        if let Some(at) = nameless.and_then(|it| it.sentence) {
            self.readings[at].leftover.get_or_insert(0..0);
        }
    }

    /// If in the end one value has no bound and one bound has no value, the statement has two names for it.
    pub(super) fn adopt_stray_name(&mut self, glosses: &Glosses) -> Option<()> {
        let [id] = self.never_bounded()[..] else { return None };
        let [(stray, force)] = self.unknown_bounded()[..] else { return None };
        let (value, name) = (&self.values[id], terms::base(stray)?);
        let is_in = |place, name: &str| is_named_in(glosses.sentences, place, name);
        let is_defined = |pair: &[Token]| {
            pair[0].names() == [name] && pair[0].term().is_some() && ["为", "表", "是"].contains(&pair[1].word.as_str())
        };
        let in_bounds = glosses.sentences.iter().filter(|it| matches!(it.0, Place::Constraints | Place::Notes));
        let is_other = (is_in(Place::Story, name) && is_in(Place::Story, value.base()))
            || is_in(Place::Output, name)
            || terms::product_of_letters(stray).is_some()
            || in_bounds.flat_map(|it| it.1.windows(2)).any(is_defined);
        let is_alike = value.is_list() || terms::indices(stray).is_empty();
        let is_special = value.counts_cases || has_any(&glosses.values[id].shared, &["编号", "类型"]);
        let is_sure = if force == Force::Hint { value.is_unnamed() } else { !value.is_unnamed() || value.is_list() };
        (is_alike && is_sure && !is_other && !is_special && !self.values.iter().any(is_text)).then_some(())?;
        let name = Expr::from(name);
        let value = &mut self.values[id];
        let alias = if value.is_unnamed() { std::mem::replace(&mut value.name, name) } else { name };
        value.aliases.push(alias);
        Some(())
    }
}
