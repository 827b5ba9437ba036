//! Whether a problem gives part of a test's points. Only the outputs of partly right solutions would show it in a run,
//! so this reads the sources.

use anyhow::{Result, ensure};

use super::bundle::{Bundle, Testlib};
use super::packer::Packer;
use crate::problem::manifest::{Helper, Protocol};

impl<'a> Packer<'a> {
    /// The checker or interactor that gives partial points, if there is one.
    pub(super) fn scorer(&self) -> Result<Option<&'a Helper>> {
        let manifest = &self.problem.manifest;
        for helper in manifest.checker.iter().chain(&manifest.interactor) {
            let Some(bundle) = Bundle::of(self, &helper.path, Testlib::Judge)? else { continue };
            for (_, file) in bundle.contents.0.iter().filter(|(name, _)| !name.ends_with("testlib.h")) {
                if gives_points(&String::from_utf8_lossy(&file.content.bytes()?), helper.protocol) {
                    return Ok(Some(helper));
                }
            }
        }
        Ok(None)
    }

    /// For a judge that gets the partial points of programs in the protocol `carried`, or of none.
    pub(super) fn refuse_lost_points(&mut self, judge: &str, carried: Option<Protocol>) -> Result<()> {
        let Some(scorer) = self.scorer()?.filter(|scorer| Some(scorer.protocol) != carried) else { return Ok(()) };
        let loss =
            format!("{} gives partial points, and on {judge} a test would be all or nothing", scorer.path.display());
        ensure!(
            !self.problem.manifest.has_points(),
            "{loss}. Hydro and Luogu take partial points in testlib's protocol; for another judge, remove the groups' points"
        );
        self.remarks.left_out(format!("{loss}; say so in the statement"));
        Ok(())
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
