//! What a problem's tests are made from: bounds with rules and shapes, and extreme inputs.

use duipai_generators::{Extreme, Format};

const TREE: &str = "n: 1..300; tree(n), w: 1..1e9";
const ARRAY: &str = "n: 1..300; a[n]: 1..1e9";

/// `text` is a format, or `FORMAT @ BOUNDS` for a narrowed one.
fn parse(text: &str) -> Format {
    let (format, bounds) = text.split_once(" @ ").unwrap_or((text, ""));
    Format::parse(format).unwrap().narrowed(bounds).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn bounds_take_rules_and_shapes() {
    for (whole, bounds, fits, misfits) in [
        (ARRAY, "a: sorted", "3\n1 1 2\n", "3\n1 3 2\n"),
        (ARRAY, "a: decreasing 1..500, n: 3..300", "3\n5 3 2\n", "3\n5 5 2\n"),
        (ARRAY, "a: 1..500, distinct", "3\n1 3 2\n", "3\n1 3 1\n"),
        (ARRAY, "a: permutation", "3\n1 3 2\n", "3\n1 4 2\n"),
        (ARRAY, "a[i] = a[i+1]", "2\n7 7\n", "2\n7 8\n"),
        (ARRAY, "sum a <= 999, count(a[i] = 1) >= 1", "2\n1 7\n", "2\n7 8\n"),
        ("t: 1..9; repeat t { n: 1..300; a[n]: 1..9 }", "a[i] != a[i+1]", "2\n1\n7\n1\n7\n", "1\n2\n7 7\n"),
        ("n: 1..300; repeat n { l, r: 1..999 }", "l, r: increasing", "1\n1 2\n", "1\n2 2\n"),
        ("n: 1..300; repeat n { l, r: 1..999 }", "l: sorted", "2\n1 9\n2 2\n", "2\n2 1\n1 2\n"),
        (TREE, "path", "4\n1 3 1\n2 4 1\n3 2 1\n", "4\n1 2 1\n1 3 1\n1 4 1\n"),
        (TREE, "w: 1..1, chain", "3\n1 2 1\n3 2 1\n", "3\n1 3 1\n3 2 1\n"),
        (TREE, "Star; w: distinct", "4\n2 1 1\n2 3 2\n4 2 3\n", "4\n1 2 1\n2 3 2\n3 4 3\n"),
        (TREE, "binary", "4\n1 2 1\n2 3 1\n2 4 1\n", "4\n1 2 1\n1 3 1\n1 4 1\n"),
        ("n: 2..300; p[n-1]: parents", "path", "4\n1 2 3\n", "4\n1 1 3\n"),
        ("n: 2..300; p[n-1]: parents", "binary", "4\n1 1 3\n", "4\n1 1 1\n"),
        ("n: 1..300, m: 0..999; graph(n, m), u < v", "path", "3 2\n1 3\n2 3\n", "4 3\n1 2\n2 3\n1 3\n"),
        ("t: 1..9; repeat t { n: 1..300; tree(n) from 0 }", "star", "1\n2\n0 1\n", "1\n4\n0 1\n1 2\n2 3\n"),
    ] {
        let (narrowed, whole) = (parse(&format!("{whole} @ {bounds}")), parse(whole));
        assert!(narrowed.validate(fits.as_bytes()).is_ok(), "{bounds}");
        assert!(
            whole.validate(misfits.as_bytes()).is_ok() && narrowed.validate(misfits.as_bytes()).is_err(),
            "{bounds}"
        );
        for (seed, size) in (0..).zip([3, 4, 9, 40, 299, 299]) {
            let input = narrowed.draw(seed, size);
            assert!(narrowed.validate(input.text()).is_ok() && whole.validate(input.text()).is_ok(), "{bounds}");
            assert_eq!(input.size(), size, "{bounds}");
        }
    }
}

#[test]
fn bounds_that_do_not_suit_the_format_say_why() {
    for (whole, bounds, cause) in [
        (ARRAY, "path", "no tree"),
        (TREE, "stars", "path, chain, star and binary"),
        (ARRAY, "n: sorted", "n cannot be arranged"),
        ("n: 1..9; a[n]: sorted 1..9", "a: descending", "a cannot be arranged"),
    ] {
        let error = Format::parse(whole).unwrap().narrowed(bounds).unwrap_err().to_string();
        assert!(error.contains(cause), "{bounds}: {error}");
    }
}

#[test]
fn each_extreme_is_what_its_name_says() {
    let cases = "t: 1..3; repeat t { n: 1..4; a[n]: 1..1 }; sum n <= 4";
    for (format, extreme, text) in [
        ("n: 1..4; a[n]: 2..9", Extreme::Smallest, "1\n2\n"),
        ("n: 1..4; a[n]: 2..9", Extreme::AllMin, "4\n2 2 2 2\n"),
        ("n: 1..4; a[n]: distinct 2..9", Extreme::AllMax, "4\n6 7 8 9\n"),
        ("n: 1..4; a[n]: 2..9", Extreme::Alternating, "4\n2 9 2 9\n"),
        ("n: 1..4; p[n]: permutation", Extreme::Reversed, "4\n4 3 2 1\n"),
        ("n: 1..1e9", Extreme::Prime, "999999937\n"),
        ("n: 1..2; repeat n { l, r: sorted 1..9 }", Extreme::Wide, "2\n1 9\n1 9\n"),
        ("s[1..8]: \"a-z\"", Extreme::ThueMorse, "abbabaab\n"),
        ("n: 1..4; tree(n)", Extreme::Path, "4\n1 2\n2 3\n3 4\n"),
        ("n: 2..4; p[n-1]: parents", Extreme::Star, "4\n1 1 1\n"),
        (cases, Extreme::AllMax, "1\n4\n1 1 1 1\n"),
        (cases, Extreme::ManyCases, "3\n2\n1 1\n1\n1\n1\n1\n"),
    ] {
        let format = parse(format);
        assert!(format.has_room_for(extreme), "{extreme:?}");
        assert_eq!(String::from_utf8_lossy(format.extreme(extreme, 1, u64::MAX).text()), text, "{extreme:?}");
    }
    let keys = parse("n: 1..1000; a[n]: 1..1e9").extreme(Extreme::AntiHash, 1, 1000);
    let keys = String::from_utf8_lossy(keys.text());
    assert!(keys.split_whitespace().filter(|key| key.parse::<u64>().unwrap() % 1109 == 0).count() > 900);
}

/// 64-bit FNV-1a.
fn hash(start: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(start, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Users commit the hashes of these inputs. Add lines to the table, but change none.
#[test]
fn extremes_and_shaped_draws_are_valid_and_keep_their_bytes() {
    let mut changes = String::new();
    for line in include_str!("released/extremes.txt").lines().filter(|line| !line.starts_with('#')) {
        let (recorded, text) = line.split_once(' ').unwrap();
        let (format, mut found) = (parse(text), 0xcbf2_9ce4_8422_2325);
        for (seed, size) in [(1, 2), (44_444_443, 17), (7, u64::MAX)] {
            for (name, extreme) in Extreme::V1.into_iter().filter(|&(_, extreme)| format.has_room_for(extreme)) {
                let input = format.extreme(extreme, seed, size);
                assert!(format.validate(input.text()).is_ok(), "{name} of {text}");
                found = hash(hash(found, name.as_bytes()), input.text());
            }
            found = hash(found, format.draw(seed, size).text());
        }
        if format!("{found:016x}") != recorded {
            changes += &format!("{found:016x} {text}\n");
        }
    }
    assert!(changes.is_empty(), "these have changed:\n{changes}");
}
