//! What version 0.1.0 gave its users, who have committed the hashes of drawn tests.
//!
//! These tests and the files in `released/` pass on that version. Add to them, but change nothing that they hold.

use std::process::Command;

use duipai_generators::{Format, FormatError};

/// Sizes, each with the number of seeds to draw at it. The seed picks the style, so small sizes get many.
const MANY_DRAWS: &[(u64, u64)] = &[(0, 4), (1, 8), (2, 8), (3, 16), (8, 48), (33, 16), (300, 2), (2000, 1)];
const LARGEST_DRAWS: &[(u64, u64)] = &[(u64::MAX, 2)];
const FEW_DRAWS: &[(u64, u64)] = &[(2, 4), (7, 12), (u64::MAX, 2)];

/// 64-bit FNV-1a.
fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// `text` is a format, or `FORMAT @ BOUNDS` for a narrowed one.
fn parse(text: &str) -> Result<Format, FormatError> {
    match text.split_once(" @ ") {
        Some((format, bounds)) => Format::parse(format)?.narrowed(bounds),
        None => Format::parse(text),
    }
}

/// One hash of the format's range of sizes, and of the bytes and the size of each draw.
fn hash_of_draws(text: &str, draws: &[(u64, u64)]) -> String {
    let format = match parse(text) {
        Ok(format) => format,
        Err(error) => return format!("refused ({error})"),
    };
    let mut numbers = vec![*format.sizes().start(), *format.sizes().end()];
    for &(size, seeds) in draws {
        for index in 0..seeds {
            // A manifest's seeds are spread over 31 bits.
            let input = format.draw(index * 44_444_443 + size % 7, size);
            numbers.extend([hash(input.text()), input.size()]);
        }
    }
    let bytes: Vec<u8> = numbers.into_iter().flat_map(u64::to_le_bytes).collect();
    format!("{:016x}", hash(&bytes))
}

/// Each line of `table` is a hash and a text. A line that starts with `=` has the hash of the line above.
#[track_caller]
fn assert_hashes(table: &str, hash_of: impl Fn(&str) -> String) {
    let (mut expected, mut changes) = ("", Vec::new());
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (recorded, text) = line.split_once(' ').unwrap();
        if recorded != "=" {
            expected = recorded;
        }
        let found = hash_of(text.trim_start());
        if found != expected {
            changes.push(format!("{found}, not {expected}: {}", text.trim_start()));
        }
    }
    assert!(!expected.is_empty(), "the table is empty");
    assert!(changes.is_empty(), "these have changed:\n{}", changes.join("\n"));
}

#[test]
fn each_construct_draws_the_same_bytes() {
    assert_hashes(include_str!("released/draws.txt"), |text| hash_of_draws(text, MANY_DRAWS));
}

#[test]
fn the_largest_draws_keep_their_bytes() {
    assert_hashes(include_str!("released/largest.txt"), |text| hash_of_draws(text, LARGEST_DRAWS));
}

#[test]
fn each_synonym_keeps_its_meaning() {
    assert_hashes(include_str!("released/synonyms.txt"), |text| {
        let escapes = [("<LF>", "\n"), ("<CR>", "\r"), ("<TAB>", "\t"), ("<NBSP>", "\u{a0}"), ("<BOM>", "\u{feff}")];
        let text = escapes.iter().fold(text.to_owned(), |text, (name, character)| text.replace(name, character));
        hash_of_draws(&text, FEW_DRAWS)
    });
}

#[test]
fn hanoi_gen_prints_the_same_bytes() {
    assert_hashes(include_str!("released/hanoi-gen.txt"), |arguments| {
        let run = Command::new(env!("CARGO_BIN_EXE_hanoi-gen")).args(arguments.split(' ')).output().unwrap();
        assert!(run.status.success(), "{arguments}: {}", String::from_utf8_lossy(&run.stderr));
        format!("{:016x}", hash(&run.stdout))
    });
}
