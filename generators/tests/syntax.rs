//! The syntax tree: printing and parsing agree, and no text makes the parser panic.

use duipai_generators::syntax::Tree;
use duipai_generators::{Format, TestCases};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn samples() -> impl Iterator<Item = &'static str> {
    let synonyms = include_str!("released/synonyms.txt").lines().filter(|line| !line.starts_with('#'));
    let synonyms = synonyms.filter_map(|line| Some(line.split_once(' ')?.1.trim_start()));
    let is_plain =
        |text: &&str| ["<LF>", "<CR>", "<TAB>", "<NBSP>", "<BOM>", " @ "].iter().all(|it| !text.contains(it));
    include_str!("common/formats.txt").lines().chain(synonyms.filter(is_plain))
}

#[track_caller]
fn assert_round_trip(text: &str, tree: &Tree) {
    for printed in [format!("{tree}"), format!("{tree:#}")] {
        let again = Tree::parse(&printed).unwrap_or_else(|mistake| panic!("{text}\n{mistake}"));
        assert!(&again == tree, "{text}\nprints as\n{printed}\nwhich reads as\n{again}");
    }
}

#[test]
fn a_printed_tree_parses_to_itself() {
    samples().for_each(|text| assert_round_trip(text, &Tree::parse(text).unwrap()));
}

/// The text with a few of its pieces dropped, or replaced by pieces of other formats.
fn spliced(texts: &[Vec<&str>], random: &mut Xoshiro256PlusPlus) -> String {
    let mut pieces = texts[random.random_range(0..texts.len())].clone();
    for _ in 0..random.random_range(1..4) {
        let other = &texts[random.random_range(0..texts.len())];
        let mut stretch = |len: usize| {
            let start = random.random_range(0..=len);
            start..len.min(start + random.random_range(0..5))
        };
        pieces.splice(stretch(pieces.len()), other[stretch(other.len())].iter().copied());
    }
    pieces.concat()
}

#[test]
fn any_text_is_refused_or_is_a_format_that_prints_back() {
    let texts: Vec<Vec<&str>> =
        samples().map(|text| text.split_inclusive(|c: char| !c.is_alphanumeric()).collect()).collect();
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    let (mut random, mut accepted) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..rounds {
        let text = spliced(&texts, &mut random);
        let Ok(tree) = Tree::parse(&text) else { continue };
        let Ok(format) = Format::parse(&text) else { continue };
        assert_round_trip(&text, &tree);
        if *format.sizes().start() < 100 {
            assert!(format.validate(format.draw(accepted, 4).text()).is_ok(), "{text}");
        }
        accepted += 1;
    }
    assert!(accepted * 50 > rounds, "only {accepted} were formats");
}

#[test]
fn test_cases_are_those_that_the_format_calls_so() {
    for (text, has_cases) in [
        ("k: 1..9; cases k { x: 1..9 }", true),
        ("k: 1..9; repeat k { x: 1..9 }", false),
        ("t: 1..9; repeat t { x: 1..9 }", true),
        ("t: 1..9; repeat t { x: increasing 1..99 }", false),
        ("q: 1..9; repeat q { 1, x: 1..9, add x to s | 2, y: 1..9, remove y from s }", false),
    ] {
        assert_eq!(TestCases::of(&Format::parse(text).unwrap()).is_some(), has_cases, "{text}");
    }
}
