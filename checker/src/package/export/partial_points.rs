//! Whether a problem gives part of a test's points. Only the outputs of partly right solutions would show it in a run,
//! so this reads the sources.

use anyhow::{Result, bail, ensure};

use super::bundle::{Bundle, Testlib};
use super::packer::Packer;
use crate::problem::manifest::{Helper, Protocol};

impl<'a> Packer<'a> {
    /// The checker or interactor that gives partial points, if there is one.
    pub(super) fn scorer(&self) -> Result<Option<&'a Helper>> {
        let manifest = &self.problem.manifest;
        for helper in manifest.checker.iter().chain(&manifest.interactor) {
            if self.texts_of(helper)?.iter().any(|text| gives_points(text, helper.protocol)) {
                return Ok(Some(helper));
            }
        }
        Ok(None)
    }

    /// For a judge on which a test is all or nothing.
    pub(super) fn refuse_lost_points(&self, judge: &str) -> Result<()> {
        let Some(scorer) = self.scorer()?.filter(|_| self.problem.manifest.has_points()) else { return Ok(()) };
        bail!(
            "{} gives partial points, and on {judge} a test would be all or nothing. Hydro, Luogu, kattis-legacy and \
            kattis with --scoring take them; for another judge, remove the groups' points",
            scorer.path.display()
        )
    }

    /// For a judge that calls a checker as testlib does, and so cannot tell it what a test is worth.
    pub(super) fn require_shares(&self, judge: &str) -> Result<()> {
        let manifest = &self.problem.manifest;
        let scorer = self.scorer()?.filter(|scorer| scorer.protocol == Protocol::Kattis && manifest.has_points());
        let Some(scorer) = scorer.filter(|_| manifest.full_points.is_none()) else { return Ok(()) };
        ensure!(
            self.writes_shares(scorer)?,
            "{} writes points out of a test's worth, which {judge} does not tell it; set `full_points`, or write \
            score_multiplier.txt",
            scorer.path.display()
        );
        Ok(())
    }

    /// Whether it gives points without regard to what a test is worth.
    pub(super) fn writes_shares(&self, scorer: &Helper) -> Result<bool> {
        let texts = self.texts_of(scorer)?;
        Ok(scorer.protocol == Protocol::Kattis && texts.iter().any(|text| text.contains("score_multiplier")))
    }

    fn texts_of(&self, helper: &Helper) -> Result<Vec<String>> {
        let files = Bundle::of(self, &helper.path, Testlib::Judge)?.map(|bundle| bundle.contents.0).unwrap_or_default();
        let own = files.iter().filter(|(name, _)| !name.ends_with("testlib.h"));
        own.map(|(_, file)| Ok(String::from_utf8_lossy(&file.content.bytes()?).into_owned())).collect()
    }
}

fn gives_points(source: &str, protocol: Protocol) -> bool {
    let mentions = |words: &[&str]| words.iter().any(|word| source.contains(word));
    match protocol {
        Protocol::Kattis => mentions(&["score.txt", "score_multiplier", "accept_with_score"]),
        _ => mentions(&["quitp", "_pc(", "(_points", "partially correct"]) || prints_points(source),
    }
}

/// As in `"points %f"`, `f'points {x}'` and `echo points 0.4`, but not in `"points must differ"`.
fn prints_points(source: &str) -> bool {
    source.match_indices("points").any(|(at, word)| {
        let (before, after) = (&source[..at], source[at + word.len()..].trim_start_matches(' '));
        let starts_text = before.ends_with(['"', '\'', '`']) || before.ends_with("echo ") || before.ends_with("&2 ");
        starts_text && after.starts_with(|next: char| next.is_ascii_digit() || "%{$.\"'".contains(next))
    })
}
