//! What holds for every format.

mod common;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use common::{damaged, formats};
use duipai_generators::{Attacks, Coverage, Format, Hints, Input};

#[track_caller]
fn assert_valid(name: &str, format: &Format, input: &Input) {
    let text = || input.text()[..input.text().len().min(300)].escape_ascii();
    let read = format.validate(input.text()).unwrap_or_else(|fault| panic!("{name}: {fault}: {}", text()));
    assert!(&read == input, "{name}: {} is measured differently when read", text());
}

#[test]
fn whatever_is_drawn_validates_and_keeps_to_its_size() {
    for (name, format) in formats() {
        for (seed, size) in (0..240).zip([0, 1, 2, 3, 4, 5, 6, 9, 17, 60].into_iter().cycle()) {
            let input = format.draw(seed, size);
            assert_valid(name, &format, &input);
            assert!(format.sizes().contains(&input.size()), "{name}");
            assert!(input.size() <= size.max(*format.sizes().start()), "{name}");
            assert_eq!(input, format.draw(seed, size), "{name}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn draws_reach_the_greatest_size_and_every_bound() {
    for (name, format) in formats() {
        let (mut coverage, greatest) = (Coverage::new(&format), *format.sizes().end());
        let largest = format.draw(0, u64::MAX);
        assert_valid(name, &format, &largest);
        assert_eq!(largest.size(), greatest, "{name}");
        let sizes = [0, 1, 2, 3, 5, 8, 13, 40, 100]
            .repeat(20)
            .into_iter()
            .chain([greatest, greatest - 1, greatest / 2].repeat(30));
        let is_covered = (0..).zip(sizes).any(|(seed, size)| {
            coverage.record(&format.draw(seed, size));
            coverage.unreached().is_empty()
        });
        assert!(is_covered, "{name}: {:?}", coverage.unreached());
    }
}

#[test]
fn enumeration_is_valid_in_order_of_size_and_misses_nothing() {
    const MOST: usize = 1500;
    for (name, format) in formats() {
        let inputs: Vec<Input> = format.enumerate(u64::MAX).take(MOST).collect();
        inputs.iter().for_each(|input| assert_valid(name, &format, input));
        assert_eq!(inputs[0].size(), *format.sizes().start(), "{name}");
        assert!(inputs.is_sorted_by_key(Input::size), "{name}");
        let texts: HashSet<&[u8]> = inputs.iter().map(Input::text).collect();
        assert_eq!(texts.len(), inputs.len(), "{name} repeats an input");

        let unfinished = inputs.get(MOST - 1).map_or(u64::MAX, Input::size);
        let others = (0..).zip(&inputs).filter_map(|(seed, input)| format.validate(&damaged(input.text(), seed)).ok());
        for other in others.chain((0..50).map(|seed| format.draw(seed, seed % 4))) {
            let is_listed = other.size() >= unfinished || texts.contains(other.text());
            assert!(is_listed, "{name} misses {}", other.text().escape_ascii());
        }
    }
}

#[test]
fn enumeration_finds_as_many_inputs_as_there_are() {
    for (text, count) in [
        ("n: 0..5; a[n]: 1..3", 364),
        ("n: 5; p[n]: permutation", 120),
        ("a[3]: sorted 1..5", 35),
        ("a[3]: decreasing -2..3", 20),
        ("a[3]: distinct -2..2", 60),
        ("n: 1..4; l, r: sorted 1..n", 1 + 3 + 6 + 10),
        ("s[0..3]: \"ab\"", 15),
        ("h, w: 1..2; g[h][w]: \".#\"", 2 + 4 + 4 + 16),
        ("t: 1..9; repeat t { n: 1..9 }; sum n <= 6", 63),
        ("repeat 2 { 1, x: 1..3 | 2 }", 16),
        ("repeat 2 { a[2]: 0..9; sum a <= 2 }", 6 * 6),
        ("repeat 2 { a[2]: 0..9 }; sum a <= 2", 15),
        ("repeat 3 { x: increasing 1..4, y: distinct 1..3 }", 4 * 6),
        ("repeat 3 distinct { x, y: 0..1 }", 24),
        ("g[2][2]: \".#\" once \"SG\"", 12 * 4),
        ("s[0..8]: brackets", 1 + 1 + 2 + 5 + 14),
        ("n: 2..3, x: 1..2; repeat 3 distinct { u, v: increasing 1..n }", 2 * 6),
        ("x[1..2]: number", 100),
        ("x[1..2]: positive number", 99),
        ("p[4]: parents", 24),
        ("p[4]: permutation, p[i] != i", 9),
        ("a[3]: 1..3, a[i] != a[i+1]", 12),
        ("a[3]: 0..1e9; sum a = 4", 15),
        ("s[5]: \"ab\"; count(s[i] = \"a\") = 2", 10),
        ("x: 1..100, prime(x)", 25),
        ("g[2][2]: 0..2; g[i][j] = g[j][i]", 27),
        ("repeat 3 { p: 1..i }", 6),
        ("repeat 2 distinct(x) { x, y: 0..1 }", 8),
        ("s[2]: \"ab\", t[2]: \"ab\", s != t", 12),
        ("x: decimal(0..2) -0.5..1", 151),
        ("a[2]: 1..3; x: 1..1e9, x in a", 3 + 6 * 2),
        ("repeat 2 { 1, x: 1..2, add x to s | 2, y: 1..2, remove y from s }", 4 + 2),
        ("repeat 0..2 { a, b: 0..1 }; 0, 0", 1 + 3 + 9),
        (r#"repeat 1..2 { s[1..2]: "ab" }; "ab""#, 5 + 25),
        ("k[2]: 1..2; repeat 2 { a[k[i]]: 0..1 }", 6 * 6),
        ("a[2]: 0..2; p: 1..2, a[p] > 0", 2 * 2 * 3),
        ("repeat 2 { l, r: sorted 1..4 }; r[i] < l[i+1]", 15),
        ("a[2]: 1..4; b[2]: 1..4; distinct(a, b)", 24),
        ("a[5]: 1..3; count(a[i] != a[i+1]) <= 1", 3 + 4 * 3 * 2),
        ("repeat 2 { x: 2..3, y: 1..x-1 }; sum x-y <= 3", 8),
        ("p[4]: permutation, p[p[i]] = i", 10),
        (r#"s[4]: "abc"; count(each s) in {0, 2}"#, 3 * 6),
        ("repeat 4 { 1, add i to s | 2, remove last from s }", 6),
        ("repeat 2 { 1, x: 1..2, add x to s | 2, k: 1..len(s) }", 2 * 3),
        ("start s with 0; inline 4 { f: 1..max(s)+1, add f to s }", 15),
        ("start s with 0; repeat 4 { x: {-1, 1}, last(s)+x >= 0, add last(s)+x to s }", 6),
        (
            "repeat 2 { k: 1..2; start s with k; repeat 2 { inline 1 { x: last(s)..2, add x to s } } }",
            (3 + 1) * (3 + 1),
        ),
        ("x: -9..1e6, square(x)", 1001),
        ("e: tree(3), u < v; u, v: distinct 1..3, {u, v} not in e", 6 * 2),
        // Labelled trees or graphs, times the orders and directions of their edges.
        ("tree(4)", 16 * 6 * 8),
        ("tree(4), u < v", 16 * 6),
        ("connected graph(4, 4), u < v", 15 * 24),
        ("dag(3, 3)", 6 * 6),
        ("directed loops multi graph(2, 2)", 16),
    ] {
        assert_eq!(Format::parse(text).unwrap().enumerate(u64::MAX).count(), count, "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn whatever_is_offered_while_shrinking_validates() {
    for (name, format) in formats() {
        for (seed, size) in (0..).zip([3, 7, 12, 30]) {
            let start = format.draw(seed, size);
            let (mut last_failing, mut probes) = (start.clone(), 0);
            let smallest = format.shrink(start.clone(), |input| {
                assert_valid(name, &format, input);
                probes += 1;
                if probes > 400 {
                    return ControlFlow::Break(());
                }
                // Failures without a pattern keep every pass at work.
                let mut hasher = DefaultHasher::new();
                input.text().hash(&mut hasher);
                let fails = hasher.finish().is_multiple_of(8) && input.text().len() * 2 > start.text().len();
                if fails {
                    last_failing = input.clone();
                }
                ControlFlow::Continue(fails)
            });
            assert_eq!(smallest, last_failing, "{name}");
            assert!(smallest.size() <= start.size(), "{name}");
        }
    }
}

#[test]
fn when_everything_fails_shrinking_ends_at_the_least_size() {
    for (name, format) in formats() {
        let ends = [5, 20, 100].map(|size| format.shrink(format.draw(size, size), |_| ControlFlow::Continue(true)));
        assert!(ends.iter().all(|end| end.size() == *format.sizes().start()), "{name}");
    }
}

#[test]
fn draws_are_adversarial() {
    let draws = |text| {
        let format = Format::parse(text).unwrap();
        let numbers = move |seed| {
            let text = String::from_utf8(format.draw(seed, 50).into_text()).unwrap();
            text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
        };
        (0..300).map(numbers).collect::<Vec<Vec<i64>>>()
    };
    let kinds = |a: &[i64]| a.iter().collect::<HashSet<_>>().len();
    let arrays = draws("n: 1..1e5; a[n]: -1e9..1e9");
    assert!(arrays.iter().any(|a| kinds(a) == 50 && a.is_sorted()));
    assert!(arrays.iter().any(|a| kinds(a) == 50 && a.iter().rev().is_sorted()));
    assert!(arrays.iter().any(|a| a == &[1_000_000_000; 50]));
    assert!(arrays.iter().any(|a| kinds(a) == 3 && a.iter().all(|item| item.abs() <= 1)));

    let pairs = draws("n: 1..1e5; a[n]: 1..1e9; b[n]: 1..1e9");
    assert!(pairs.iter().any(|both| kinds(both) == 50 && kinds(&both[..50]) == 50 && both[..50] != both[50..]));

    let trees = draws("n: 1..1e5; tree(n)");
    let greatest_degree = |ends: &Vec<i64>| (1..=50).map(|v| ends.iter().filter(|&&end| end == v).count()).max();
    let degrees: HashSet<usize> = trees.iter().filter_map(greatest_degree).collect();
    assert!(degrees.contains(&2) && degrees.contains(&49), "no path or no star: {degrees:?}");
}

#[test]
fn related_items_are_varied_and_reach_their_bounds() {
    let draws = |text: &str, size: u64| -> Vec<Vec<i64>> {
        let format = Format::parse(text).unwrap();
        let numbers = |input: Input| {
            assert_eq!(input.size(), size, "{text}");
            str::from_utf8(input.text()).unwrap().split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect()
        };
        (0..100).map(|seed| numbers(format.draw(seed, size))).collect()
    };
    let chains = draws("n: 1..50; repeat n { l, r: sorted 1..1e9 }; r[i] < l[i+1]", 50);
    assert!(chains.iter().any(|ends| ends.windows(2).all(|pair| pair[1] - pair[0] > 100)), "none is spread out");
    assert!(chains.iter().any(|ends| ends[99] - ends[0] == 49), "none is packed");

    let changes = |a: &Vec<i64>| (1..a.len()).filter(|&i| a[i] != a[i - 1]).collect::<Vec<_>>();
    let runs: HashSet<_> = draws("n: 2..50; a[n]: 1..3; count(a[i] != a[i+1]) <= 2", 50).iter().map(changes).collect();
    assert!(runs.len() > 20 && runs.contains(&vec![]) && runs.iter().any(|places| places.len() == 2), "{runs:?}");

    let total = |values: &Vec<i64>| values.chunks(2).map(|line| line[0] - line[1]).sum::<i64>();
    let totals: HashSet<_> =
        draws("n: 1..9; repeat n { x: 2..9, y: 1..x-1 }; sum x-y <= 20", 9).iter().map(total).collect();
    assert!(totals.contains(&9) && totals.contains(&20) && totals.len() > 6, "{totals:?}");

    let depths = |kinds: &Vec<i64>| {
        let depths = kinds.iter().scan(0, |depth, kind| Some(*depth + 3 - 2 * kind).inspect(|new| *depth = *new));
        depths.fold((0, 0), |(greatest, _), depth| (depth.max(greatest), depth))
    };
    let stacks = draws("q: 1..99; repeat q { 1, add i to s | 2, remove last from s }", 99);
    assert!(stacks.iter().map(depths).any(|(greatest, _)| greatest > 60), "none grows deep");
    assert!(stacks.iter().map(depths).any(|(greatest, last)| greatest > 20 && last < 5), "none is emptied again");
}

#[test]
fn a_grid_with_nine_counts_has_only_the_sizes_that_fit() {
    let counts: String = (1..=9).map(|digit| format!("; count(g[i][j] = {digit}) <= 4")).collect();
    let format = Format::parse(&format!(r#"n: 1..1000; g[n][n]: "1-9"{counts}"#)).unwrap();
    assert_eq!(format.sizes(), 1..=6);
    assert!((0..20).all(|seed| format.draw(seed, 1000).size() == 6));
}

#[test]
fn a_draw_can_be_stopped_within_a_long_list() {
    let format = Format::parse("n: 1..1e5; a[n]: 1..1e9, prime(a[i])").unwrap();
    assert!(format.draw_unless(1, 100_000, &|| true).is_none());
}

#[test]
fn a_format_with_a_slip_in_it_is_refused_or_still_works() {
    for (index, (original, _)) in (0..).zip(formats()) {
        for seed in (0..12).map(|round| index * 10_000 + round) {
            let text = (0..=seed % 2).fold(original.into(), |text: Vec<u8>, again| damaged(&text, seed + 5000 * again));
            let name = String::from_utf8(text).unwrap();
            let Ok(format) = Format::parse(&name) else { continue };
            if *format.sizes().start() > 1000 && format.draw(0, 0).text().len() > 1000 {
                continue;
            }
            let inputs = format.enumerate(u64::MAX).take(20).chain((0..10).map(|size| format.draw(seed, size)));
            inputs.for_each(|input| assert_valid(&name, &format, &input));
            format.shrink(format.draw(seed, 5), |input| {
                assert_valid(&name, &format, input);
                ControlFlow::Continue(true)
            });
        }
    }
}

#[test]
fn whatever_an_attack_builds_validates() {
    let hints = Hints { numbers: vec![31, 1009], ..Hints::default() };
    for (name, format) in formats() {
        let attacks = Attacks::new(&format, &hints);
        let classics = attacks.around(&attacks.random(1));
        let mixed =
            (0..).zip(classics.iter().zip(classics.iter().rev())).map(|(seed, (a, b))| attacks.mixed(a, b, seed));
        let hacks = attacks.hacks(1).into_iter().map(|hack| hack.attack);
        let others = hacks.chain(attacks.like(&format.draw(1, 6))).chain([attacks.random(1), attacks.any(1)]);
        let all: Vec<_> = classics.iter().cloned().chain(mixed.step_by(4)).chain(others).collect();
        let built: Vec<_> = all
            .iter()
            .zip([1, 2, 5, 40].into_iter().cycle())
            .filter_map(|(attack, size)| attacks.build(attack, size, &[vec![13, 29, 59]], &|| false))
            .collect();
        built.iter().for_each(|(input, _)| assert_valid(name, &format, input));
        assert!(built.len() * 4 >= all.len(), "{name}: only {} of {}", built.len(), all.len());
    }
}

#[test]
fn mutations_tiny_draws_and_few_values_stay_within_the_format() {
    let hints = Hints { numbers: vec![0, 7, i64::MAX], words: vec!["ab".to_owned()], tables: None };
    for (name, format) in formats() {
        let mut input = format.draw(1, 4);
        for seed in 0..40 {
            input = format.vary(&input, &hints, seed, 8).unwrap_or(input);
            assert_valid(name, &format, &input);
        }
        let tiny =
            (0..4).filter_map(|seed| format.draw_tiny(seed, 5, seed.checked_sub(2).map(|it| it as usize), &|| false));
        let extreme = (0..4).filter_map(|seed| format.draw_extreme(seed, 5, &|| false));
        tiny.chain(extreme).for_each(|input| assert_valid(name, &format, &input));
        // These have reached the bounds of the narrower format, and so are not measured alike.
        for input in format.with_few_values(2).into_iter().flat_map(|few| few.enumerate(4).take(4)) {
            assert_eq!(format.validate(input.text()).ok().map(|read| read.size()), Some(input.size()), "{name}");
        }
    }
}

#[test]
fn an_extreme_input_may_have_the_greatest_values_in_one_field_and_the_least_in_another() {
    let format = Format::parse("repeat 9 { price: 1..1e9, amount: 0..99 }").unwrap();
    let is_dear_and_scarce = |line: &str| ["1000000000 0", "1000000000 1"].contains(&line);
    let inputs = (0..40).map(|seed| format.draw_extreme(seed, 9, &|| false).unwrap());
    assert!(inputs.filter(|input| str::from_utf8(input.text()).unwrap().lines().all(is_dear_and_scarce)).count() >= 3);
}

#[test]
fn an_enumeration_that_skips_inputs_says_so() {
    for (text, count) in [("x, y: 1..1000000, x*y = 999983", 2), ("a[1]: 1..1e12, 999983999983 % a[i] = 0", 8)] {
        let mut inputs = Format::parse(text).unwrap().enumerate(u64::MAX);
        assert!(inputs.by_ref().count() >= count || !inputs.is_complete(), "{text}");
    }
    let mut inputs = Format::parse("a[2]: 1..3").unwrap().enumerate(u64::MAX);
    assert!(inputs.by_ref().count() == 9 && inputs.is_complete());
}

#[test]
fn a_value_that_only_bounds_a_count_is_small_in_a_tiny_input_and_in_a_lowered_one() {
    let format = Format::parse("n: 2..1000, m: 1..min(n*n, 5000); repeat m { u, v: 1..n }").unwrap();
    let first =
        |input: Input| -> u64 { str::from_utf8(input.text()).unwrap().split(' ').next().unwrap().parse().unwrap() };
    for seed in 0..50 {
        assert!(first(format.draw_tiny(seed, 3, None, &|| false).unwrap()) <= 6);
        let uniform = format.draw_uniform(seed, 3, &|| false).unwrap();
        assert!(first(format.with_values_up_to(&uniform, 8).unwrap()) <= 8);
    }
}
