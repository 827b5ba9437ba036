//! Formats as contests have them, and damage to do to their inputs.

use duipai_generators::Format;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Between them they use every construct.
pub fn formats() -> impl Iterator<Item = (&'static str, Format)> {
    let parse = |text| (text, Format::parse(text).unwrap_or_else(|mistake| panic!("{mistake}")));
    include_str!("formats.txt").lines().map(parse)
}

/// `text` with one slip in it. It is often still valid.
pub fn damaged(text: &[u8], seed: u64) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut text = text.to_vec();
    let (at, other) = (random.random_range(0..text.len()), random.random_range(0..text.len()));
    let is_visible = |at: &usize| text[*at].is_ascii_graphic();
    let visible = |from| (from..text.len()).chain(0..from).find(is_visible).unwrap_or(from);
    let (here, there) = (visible(at), visible(other));
    match random.random_range(0..8) {
        0 => _ = text.remove(at),
        1 => text.insert(at + 1, b" \n\r\t\0-+09a"[random.random_range(0..10)]),
        2 | 3 => text[here] += 1,
        4 => text[here] -= 1,
        5 => text.swap(here, there),
        _ => text[here] = text[there],
    }
    text
}
