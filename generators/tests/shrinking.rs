//! Ordinary bugs shrink to their exact minimum, from many starts and in few probes.

use std::collections::HashSet;
use std::ops::ControlFlow;

use duipai_generators::{Format, Input};

const P: i64 = 1_000_000_007;

/// Each line of an input as numbers. A word stands for its bytes.
type Lines = [Vec<i64>];

fn lines(input: &Input) -> Vec<Vec<i64>> {
    let numbers =
        |word: &str| word.parse().map_or_else(|_| word.bytes().map(i64::from).collect(), |number| vec![number]);
    let text = std::str::from_utf8(input.text()).unwrap();
    text.lines().map(|line| line.split_whitespace().flat_map(numbers).collect()).collect()
}

struct Bug {
    format: &'static str,
    /// The sizes at which to look for a failure, in turn.
    sizes: &'static [u64],
    starts: usize,
    most_probes: usize,
}

fn bug(format: &'static str) -> Bug {
    Bug { format, sizes: &[4, 9, 30, 100, 1000], starts: 40, most_probes: 1000 }
}

impl Bug {
    /// The text that each start shrinks to, with `/` for a line break.
    fn results(&self, fails: impl Fn(&Lines) -> bool) -> Vec<String> {
        let format = Format::parse(self.format).unwrap();
        let draws = (0..20_000).zip(self.sizes.iter().cycle()).map(|(seed, &size)| format.draw(seed, size));
        let starts: Vec<Input> = draws.filter(|input| fails(&lines(input))).take(self.starts).collect();
        assert_eq!(starts.len(), self.starts, "too few draws fail");
        let shrunk = |start| {
            let mut offered = HashSet::new();
            let smallest = format.shrink(start, |input| {
                assert_eq!(&format.validate(input.text()).unwrap(), input);
                assert!(offered.insert(input.text().to_vec()), "an input was offered twice");
                ControlFlow::Continue(fails(&lines(input)))
            });
            assert!(offered.len() <= self.most_probes, "{} probes", offered.len());
            String::from_utf8(smallest.into_text()).unwrap().trim_end().replace('\n', "/")
        };
        starts.into_iter().map(shrunk).collect()
    }

    #[track_caller]
    fn shrinks_to(&self, minimum: &str, fails: impl Fn(&Lines) -> bool) {
        let mut others = self.results(fails);
        others.retain(|result| result != minimum);
        others.iter_mut().for_each(|other| other.truncate(200));
        assert!(others.is_empty(), "{} starts ended elsewhere: {others:?}", others.len());
    }
}

fn repeated(value: &str, count: usize) -> String {
    vec![value; count].join(" ")
}

/// The fewest edges from vertex 1 to each vertex that it reaches.
fn depths(edges: &Lines, directed: bool) -> std::collections::HashMap<i64, i64> {
    let mut depths = std::collections::HashMap::from([(1, 0)]);
    for depth in 0.. {
        let arcs = edges.iter().flat_map(|e| [(e[0], e[1]), (e[1], e[0])].into_iter().take(2 - usize::from(directed)));
        let new = |(u, v): &(i64, i64)| depths.get(u) == Some(&depth) && !depths.contains_key(v);
        let next: Vec<_> = arcs.filter(new).map(|(_, v)| (v, depth + 1)).collect();
        if next.is_empty() {
            break;
        }
        depths.extend(next);
    }
    depths
}

/// The moves that gather the disks, largest first, on peg 3. It saturates.
fn distance(pegs: &[i64]) -> i64 {
    let step = |(moves, target): (i64, i64), &peg: &i64| match peg == target {
        true => (moves.saturating_mul(2), target),
        false => (moves.saturating_mul(2).saturating_add(1), 6 - peg - target),
    };
    pegs.iter().fold((0, 3), step).0
}

#[test]
fn a_missing_modulus_needs_30_disks() {
    let bug = Bug { sizes: &[31, 33, 40, 64, 100, 1000, 20_000], starts: 200, ..bug("n: 1..200000; a[n]: 1..3") };
    bug.shrinks_to(&format!("30/{}", repeated("1", 30)), |l| distance(&l[1]) >= P);
}

#[test]
fn a_short_array_needs_50000_items() {
    let bug =
        Bug { sizes: &[200_000, 50_001, 77_777], starts: 3, most_probes: 200, ..bug("n: 1..200000; a[n]: -1e9..1e9") };
    bug.shrinks_to(&format!("50000/{}", repeated("0", 50_000)), |l| l[0][0] >= 50_000);
}

#[test]
fn a_short_array_of_queries() {
    let format = "n: 1..1e5, q: 1..1e5; a[n]: 1..1e9; repeat q { l: 1..n, r: l..n }";
    let bug = Bug { sizes: &[20_000], starts: 3, most_probes: 300, ..bug(format) };
    bug.shrinks_to(&format!("1 5000/1{}", "/1 1".repeat(5000)), |l| l[0][1] >= 5000);
}

#[test]
#[ignore = "slow"]
fn a_table_is_cleared_for_every_test_case() {
    let format = "t: 1..1e4; repeat t { n: 1..2e5; a[n]: 1..1e9 }; sum n <= 2e5";
    let bug = Bug { sizes: &[10_000], starts: 3, most_probes: 300, ..bug(format) };
    bug.shrinks_to(&format!("2000{}", "/1/1".repeat(2000)), |l| l[0][0] >= 2000);
}

#[test]
#[ignore = "slow"]
fn a_short_array_of_vertices() {
    let bug = Bug { sizes: &[20_000], starts: 3, most_probes: 300, ..bug("n: 1..2e5; tree(n), w: 1..1e9") };
    let star: String = (2..=5000).map(|leaf| format!("/1 {leaf} 1")).collect();
    bug.shrinks_to(&format!("5000{star}"), |l| l[0][0] >= 5000);
}

#[test]
fn only_large_multiples_fail() {
    let bug = Bug { sizes: &[999_999_994, 7_000_007, 123_456_788 / 7 * 7], starts: 3, ..bug("x: 1..1e9") };
    bug.shrinks_to("1000006", |l| l[0][0] > 1_000_000 && l[0][0] % 7 == 0);
}

#[test]
fn only_one_remainder_of_the_sum_fails() {
    let bug = Bug { most_probes: 10_000, ..bug("n: 1..100; a[n]: -1e9..1e9") };
    bug.shrinks_to("1/50", |l| l[1].iter().sum::<i64>() % 97 == 50);
}

#[test]
fn a_sum_overflows_32_bits() {
    let fails = |l: &Lines| l[1].iter().sum::<i64>() > i32::MAX.into();
    bug("n: 1..2e5; a[n]: 1..1e9").shrinks_to("3/147483648 1000000000 1000000000", fails);
}

#[test]
fn a_product_overflows_32_bits() {
    let bug = Bug { sizes: &[1_000_000_000, 1_000_000, 70_000], ..bug("a: 1..1e9, b: 1..1e9") };
    bug.shrinks_to("46341 46341", |l| l[0][0] * l[0][1] > i32::MAX.into());
}

#[test]
fn a_value_does_not_fit_a_double() {
    let bug = Bug { sizes: &[(1 << 60) + 1, 999_999_999_999_999_999, 12_345_678_987_654_321], ..bug("x: 1..2^63-1") };
    bug.shrinks_to("9007199254740993", |l| l[0][0] as f64 as i64 != l[0][0]);
}

#[test]
fn a_maximum_starts_at_zero() {
    bug("n: 1..2e5; a[n]: -1e9..1e9").shrinks_to("1/-1", |l| l[1].iter().all(|&a| a < 0));
}

#[test]
fn duplicates_are_dropped() {
    let fails = |l: &Lines| l[1].iter().collect::<HashSet<_>>().len() < l[1].len();
    bug("n: 1..2e5; a[n]: 1..1e9").shrinks_to("2/1 1", fails);
}

#[test]
fn equal_large_values_are_compared_by_address() {
    let fails = |l: &Lines| l[1].iter().any(|&a| a > 127 && l[2].contains(&a));
    bug("n: 1..2e5; a[n]: 1..1e9; b[n]: 1..1e9").shrinks_to("1/128/128", fails);
}

#[test]
fn a_window_skips_the_last_item() {
    let fails = |l: &Lines| {
        let best = |items: &[i64]| items.windows(l[0][1] as usize).map(|w| w.iter().sum::<i64>()).max();
        l[0][1] < l[0][0] && best(&l[1]) != best(&l[1][..l[1].len() - 1])
    };
    bug("n: 1..100, k: 1..n; a[n]: 0..1e9").shrinks_to("2 1/0 1", fails);
}

#[test]
fn a_greedy_knapsack() {
    let fails = |l: &Lines| {
        let (mut items, capacity) = (l[1..].to_vec(), l[0][1] as usize);
        let mut best = vec![0; capacity + 1];
        for item in &items {
            for room in (item[0] as usize..=capacity).rev() {
                best[room] = best[room].max(best[room - item[0] as usize] + item[1]);
            }
        }
        items.sort_by(|a, b| (b[1] * a[0]).cmp(&(a[1] * b[0])));
        let take =
            |(room, sum), item: &Vec<i64>| if item[0] <= room { (room - item[0], sum + item[1]) } else { (room, sum) };
        items.iter().fold((l[0][1], 0), take).1 != best[capacity]
    };
    bug("n: 1..100, c: 1..100; repeat n { w: 1..c, v: 1..1e9 }").shrinks_to("2 2/1 1/2 2", fails);
}

#[test]
fn a_binary_search_finds_any_equal_item() {
    let fails = |l: &Lines| l[1].iter().filter(|&&a| a == l[0][1]).count() > 2;
    bug("n: 1..2e5, x: -1e9..1e9; a[n]: sorted -1e9..1e9").shrinks_to("3 0/0 0 0", fails);
}

#[test]
fn neighbours_among_distinct_values() {
    let fails = |l: &Lines| l[1].windows(2).any(|pair| pair[0] == pair[1] + 1);
    bug("n: 1..2e5; a[n]: distinct 1..1e9").shrinks_to("2/2 1", fails);
}

#[test]
fn a_permutation_has_a_long_cycle() {
    let fails = |l: &Lines| {
        let next = |i: i64| l[1][i as usize - 1];
        l[1].iter().any(|&start| !(0..3).scan(start, |i, _| Some((*i = next(*i), *i).1)).any(|i| i == start))
    };
    bug("n: 1..2e5; p[n]: permutation").shrinks_to("4/2 3 4 1", fails);
}

#[test]
fn one_interval_lies_inside_another() {
    let fails = |l: &Lines| l[1..].iter().any(|a| l[1..].iter().any(|b| a[0] < b[0] && b[1] < a[1]));
    bug("n: 1..300; repeat n { l, r: increasing 0..1e9 }").shrinks_to("2/0 3/1 2", fails);
}

#[test]
fn state_leaks_between_test_cases() {
    let fails = |l: &Lines| {
        let greatest: Vec<_> = l[1..].chunks(2).map(|case| case[1].iter().max()).collect();
        !greatest.is_sorted()
    };
    bug("t: 1..1e4; repeat t { n: 1..2e5; a[n]: 1..1e9 }; sum n <= 2e5").shrinks_to("2/1/2/1/1", fails);
}

#[test]
fn a_pattern_overlaps_itself() {
    let fails = |l: &Lines| l[0].windows(3).any(|w| w[0] == w[2] && w[0] != w[1]);
    bug("s[1..1e5]: \"a-z\"").shrinks_to("aba", fails);
}

#[test]
fn brackets_are_only_counted() {
    let fails = |l: &Lines| {
        let depths: Vec<i64> = l[1].iter().scan(0, |depth, c| Some((*depth += 81 - 2 * c, *depth).1)).collect();
        depths.ends_with(&[0]) && depths.contains(&-1)
    };
    bug("n: 1..1e5; s[n]: \"()\"").shrinks_to("2/)(", fails);
}

#[test]
fn a_flood_fill_crosses_a_diagonal() {
    let fails = |l: &Lines| {
        let crossed = |rows: &Lines, x: usize| rows[0][x - 1..=x] == [35, 46] && rows[1][x - 1..=x] == [46, 35];
        l[1..].windows(2).any(|rows| (1..rows[0].len()).any(|x| crossed(rows, x)))
    };
    bug("h: 1..100, w: 1..100; g[h][w]: \".#\"").shrinks_to("2 2/#./.#", fails);
}

#[test]
fn an_update_is_lost() {
    let fails = |l: &Lines| {
        let stale = |update: &[i64], query: &[i64]| {
            (update[0], query[0]) == (1, 2)
                && (query[1]..=query[2]).contains(&update[1])
                && update[2] != l[1][update[1] as usize - 1]
        };
        (2..l.len()).any(|i| l[i..].iter().any(|query| stale(&l[i], query)))
    };
    let format = "n: 1..300, q: 1..300; a[n]: 1..1e9; repeat q { 1, i: 1..n, x: 1..1e9 | 2, l: 1..n, r: l..n }";
    bug(format).shrinks_to("1 2/1/1 1 2/2 1 1", fails);
}

#[test]
fn a_tree_is_too_deep() {
    let fails = |l: &Lines| depths(&l[1..], false).values().any(|&depth| depth >= 4);
    bug("n: 1..200; tree(n)").shrinks_to("5/1 2/2 3/3 4/4 5", fails);
}

#[test]
fn edges_are_taken_to_lead_down() {
    let fails = |l: &Lines| depths(&l[1..], true).len() as i64 != l[0][0];
    bug("n: 1..200; tree(n), w: 1..1e9").shrinks_to("2/2 1 1", fails);
}

#[test]
fn a_vertex_has_three_children() {
    let fails = |l: &Lines| l[1].iter().any(|&p| p > 1 && l[1].iter().filter(|&&other| other == p).count() > 2);
    bug("n: 2..300; p[n-1]: parents").shrinks_to("5/1 2 2 2", fails);
}

#[test]
fn a_graph_has_a_triangle() {
    let fails = |l: &Lines| {
        let edges: HashSet<_> = l[1..].iter().flat_map(|e| [(e[0], e[1]), (e[1], e[0])]).collect();
        edges.iter().any(|&(u, v)| (1..=l[0][0]).any(|w| edges.contains(&(u, w)) && edges.contains(&(v, w))))
    };
    bug("n: 1..100, m: 0..300; graph(n, m)").shrinks_to("3 3/1 2/1 3/2 3", fails);
}

#[test]
fn a_spanning_tree_overflows_32_bits() {
    let fails = |l: &Lines| {
        let (mut edges, mut labels) = (l[1..].to_vec(), Vec::from_iter(0..=l[0][0]));
        edges.sort_by_key(|edge| edge[2]);
        edges.retain(|edge| {
            let (u, v) = (labels[edge[0] as usize], labels[edge[1] as usize]);
            labels.iter_mut().filter(|label| **label == u).for_each(|label| *label = v);
            u != v
        });
        edges.iter().map(|edge| edge[2]).sum::<i64>() > i32::MAX.into()
    };
    let format = "n: 2..100, m: n-1..300; connected graph(n, m), w: 1..1e9";
    bug(format).shrinks_to("4 3/1 2 147483648/1 3 1000000000/1 4 1000000000", fails);
}

#[test]
fn a_recursion_is_too_deep() {
    let fails = |l: &Lines| {
        let mut depths = vec![0, 0];
        l[1].iter().for_each(|&parent| depths.push(depths[parent as usize] + 1));
        depths.contains(&500)
    };
    let path: Vec<String> = (1..=500).map(|parent| parent.to_string()).collect();
    let bug = Bug { sizes: &[5000], starts: 6, ..bug("n: 1..2e5; p[n-1]: parents") };
    bug.shrinks_to(&format!("501/{}", path.join(" ")), fails);
}

#[test]
fn a_greedy_partition() {
    let fails = |l: &Lines| {
        let mut items = l[1].clone();
        let differences =
            items.iter().fold(vec![0], |all, item| all.iter().flat_map(|d| [d + item, d - item]).collect());
        items.sort();
        !differences.iter().all(|d| d.abs() >= items.iter().rfold(0, |gap: i64, item| (gap - item).abs()))
    };
    Bug { sizes: &[5, 7, 9], ..bug("n: 1..9; a[n]: 1..1e9") }.shrinks_to("5/2 2 2 3 3", fails);
}

#[test]
fn an_item_is_paired_with_itself() {
    let fails = |l: &Lines| l[0][1] > 1000 && l[1].iter().any(|&a| 2 * a == l[0][1]);
    Bug { starts: 5, ..bug("n: 1..2e5, x: 1..1e9; a[n]: 1..1e9") }.shrinks_to("1 1002/501", fails);
}

#[test]
fn a_count_of_paths_lacks_its_modulus() {
    let fails = |l: &Lines| {
        let mut paths = vec![0; l[1].len() + 1];
        paths[1] = 1;
        for (x, &cell) in l[1..].iter().flat_map(|row| row.iter().enumerate()) {
            paths[x + 1] = if cell == 35 { 0 } else { P.min(paths[x + 1] + paths[x]) };
        }
        paths.ends_with(&[P])
    };
    let bug = Bug { sizes: &[20, 40, 100], starts: 10, ..bug("h, w: 1..1000; g[h][w]: \".#\"") };
    // One has the fewest cells, and the other the least size.
    assert!(bug.results(fails).iter().all(|result| result.starts_with("16 19/") || result.starts_with("17 18/")));
}

#[test]
fn a_root_or_a_logarithm_is_taken_in_floating_point() {
    let bug = Bug { sizes: &[999_999_999_999_999_999, (1 << 54) - 1], starts: 2, ..bug("n: 1..1e18") };
    bug.shrinks_to("4503599761588224", |l| (l[0][0] as f64).sqrt() as i64 != l[0][0].isqrt());
    let bug = Bug { sizes: &[1_000_000_000, 1_000_000], ..bug };
    bug.shrinks_to("1000", |l| l[0][0].ilog10() % 3 == 0 && l[0][0] > 1 && l[0][0] == 10i64.pow(l[0][0].ilog10()));
}

#[test]
fn a_failed_match_starts_afresh() {
    let fails = |l: &Lines| {
        let (text, pattern) = (&l[0], &l[1]);
        let step = |matched: usize, letter: &i64| match pattern.get(matched) {
            None => matched,
            Some(next) if next == letter => matched + 1,
            _ => usize::from(*letter == pattern[0]),
        };
        text.iter().fold(0, step) < pattern.len() && text.windows(pattern.len()).any(|window| window == pattern)
    };
    Bug { starts: 10, ..bug("s[1..1e5]: \"a-z\"; t[1..len(s)]: \"a-z\"") }.shrinks_to("aaab/aab", fails);
}

#[test]
fn break_ends_the_search_with_the_best_so_far() {
    let format = Format::parse("n: 1..1000; a[n]: 1..1e9").unwrap();
    let mut failed = Vec::new();
    let best = format.shrink(format.draw(1, 1000), |input| {
        assert!(failed.len() < 2, "a probe followed the break");
        if input.size() < 10 {
            return ControlFlow::Continue(false);
        }
        failed.push(input.clone());
        if failed.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(true) }
    });
    assert_eq!(best, failed[0]);
}

#[test]
fn lines_up_to_a_terminator_and_counted_by_items() {
    let few = |format| Bug { sizes: &[9, 30], starts: 8, ..bug(format) };
    few("repeat 1..100 { a, b: 0..9 }; 0, 0").shrinks_to("0 1/0 1/0 1/0 0", |l| l.len() > 3);
    few("n: 1..50; k[n]: 1..5; repeat n { a[k[i]]: 1..9 }")
        .shrinks_to("1/2/1 9", |l| l[2..].iter().any(|row| row[1..].contains(&9)));
}

#[test]
fn related_items_and_queries_on_a_state() {
    let few = |format| Bug { sizes: &[9, 30], starts: 8, ..bug(format) };
    few("n: 1..50; repeat n { l, r: sorted 1..1e9 }; r[i] < l[i+1]")
        .shrinks_to("2/1 1/2 2", |l| l[1..].windows(2).any(|pair| pair[0][1] + 1 == pair[1][0]));
    few("n, m: 1..50; a[n]: 1..200; b[m]: 1..200; distinct(a, b)").shrinks_to("1 2/1/2 3", |l| l[2].len() > 1);
    few("q: 1..99; repeat q { 1, x: 1..9, add x to s | 2, k: 1..len(s) }")
        .shrinks_to("3/1 1/1 1/2 2", |l| l[1..].iter().any(|query| query[0] == 2 && query[1] > 1));
}
