//! What is particular to patterns, points and kinds of graph. `properties.rs` holds them to what all formats share.

use std::collections::HashSet;
use std::ops::ControlFlow;

use duipai_generators::{Format, Input};

fn format(text: &str) -> Format {
    Format::parse(text).unwrap_or_else(|mistake| panic!("{mistake}"))
}

fn text(input: &Input) -> &str {
    std::str::from_utf8(input.text()).unwrap()
}

/// The numbers of each line but the first.
fn rows(input: &Input) -> Vec<Vec<i64>> {
    text(input).lines().skip(1).map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
}

fn draws(said: &str, size: u64) -> Vec<Vec<Vec<i64>>> {
    let format = format(said);
    (0..150).map(|seed| rows(&format.draw(seed, size))).collect()
}

fn turns(polygon: &[Vec<i64>]) -> Vec<i64> {
    let turn = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|step| &polygon[(index + step) % polygon.len()]);
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
    };
    (0..polygon.len()).map(turn).collect()
}

fn degrees(edges: &[Vec<i64>], vertices: i64) -> Vec<usize> {
    (1..=vertices)
        .map(|vertex| edges.iter().flat_map(|edge| &edge[..2]).filter(|&&end| end == vertex).count())
        .collect()
}

#[test]
fn enumeration_finds_as_many_inputs_as_there_are() {
    for (said, count) in [
        ("t: /([01][0-9]|2[0-3]):[0-5][0-9]/", 1440),
        ("s: /a{0,2}|b|a/", 4),
        ("s[0..7]: /(ab)*/", 4),
        ("g[2][2]: /a*b*/", 9),
        ("s: expression(1, 5, \"x\", \"+\")", 1 + 2 + 5),
        ("x: big(-120, 15)", 136),
        ("x: big(0, 11), y: big(x, 11)", 78),
        ("x: big(10^30-5, 10^30+5)", 11),
        // Figures on a grid of nine points, times the vertices to start from.
        ("convex polygon(3): 0..2", 76 * 3),
        ("unoriented convex polygon(4): 0..2", 70 * 8),
        ("weakly convex polygon(4): 0..2", (70 + 48) * 4),
        ("simple polygon(4): 0..2", (94 + 48) * 4),
        ("simple polygon(9): 0..2", 8 * 9),
        ("repeat 3 { x, y: 0..2 }; noncollinear(x, y)", 76 * 6),
        ("repeat 2 { l, r: sorted 1..4 }; disjoint(l, r)", 30),
        ("l[2]: 1..4; r[2]: 1..4; open disjoint(l, r)", 10),
        ("repeat 2 { t: increasing 1..3, { 1, x: 1..t | 2 } }", 2 * 3 + 2 * 4 + 3 * 4),
        ("x[3]: 1..7; apart(x, 2)", 60),
        ("a[6]: 1..3; occurs(a, 2)", 90),
        ("a[2]: 1..4; bounded lcm(a, 4)", 9 + 3),
        ("repeat 2 distinct { name[1..2]: \"a\" }; tree(2); named(name)", 2 * 2),
        ("repeat 1 { u, v: 1..2 }; s, t: 1..2, reaches(s, t, u, v)", 2 + 2 + 3 + 3),
        ("x: 1..100, each factor(x <= 3)", 20),
        ("a[2]: 1..20, each factor(a % 3 = 1)", 4 * 4),
        ("g[4][4]: 0..1; each row(sum(g) = 2); each column(sum(g) = 2)", 90),
        ("g[2][3]: \".#\"; each column(count(g = \"#\") >= 1)", 27),
        ("a[3]: 1..4, gcd(a[i], a[j]) = 1", 1 + 3 * 3 + 2 * 6),
        ("a[3]: 1..4, if i < j then a[i] < a[j]", 4),
        ("a[2]: 1..3; b[2]: 1..3, a[i] != b[j]", 3 * 4 + 6),
        ("a[3]: 1..3; b[3]: distinct 1..a[i]", 6 * 6),
        ("repeat 3 { x: 1..3, x = 1 or x not in s, add x to s }", 1 + 6 + 6),
        ("repeat 2 { x: 1..2, add x to s }; replace 1 with 2 in s; y: 1..2, y in s", 4),
        ("repeat 2 { k: 0..1, restore s to k, x: 1..3, x not in s, add x to s, save s }", 3 * (3 + 2)),
        ("x: decimal(1) -1..1, x^2 < 0.5, x % 0.2 = 0", 7),
        ("d: 1..4; repeat 2 { c: 1..1, d*i != 2 }", 2),
        ("directed graph(3, 1), u != 1, w: 1..v", 1 + 3 + 1 + 2),
        ("tree(4), u <= 2, v > 2", 4 * 6),
        ("r[2]: 0..2; repeat 2 { a[2]: 0..1; sum a = r[i] }", 4 * 4),
        ("r[1]: 1..2; a[2]: 0..1; sum a = r[1]", 3),
        ("p[4]: 1..5; rooted(p)", 125),
        ("p[4]: 0..4; singly rooted(p)", 64),
        ("p[2]: parents; s, t: 1..3, reaches(s, t)", 5 + 6),
        // Labelled graphs, times the orders of their edges.
        ("forest(4, 3), u < v", 16 * 6),
        ("bipartite graph(4, 4), u < v", 3 * 24),
        ("cactus(4, 4), u < v", 15 * 24),
        ("odd cactus(4, 4), u < v", 12 * 24),
        ("functional graph(3)", 8 * 6),
        ("strongly connected graph(3, 4)", 9 * 24),
        ("graph(4, 4), u < v; degrees(2, 2)", 3 * 24),
        ("directed graph(3, 2); reaches(1, 3)", 6 * 2),
        ("directed graph(3, 2); reaches(1)", 3 * 2),
        ("graph(4, 2), u < v; component size(2)", 3 * 2),
    ] {
        let mut inputs = format(said).enumerate(u64::MAX);
        assert_eq!((inputs.by_ref().count(), inputs.is_complete()), (count, true), "{said}");
    }
}

#[test]
fn tight_formats_are_drawn_at_their_full_size() {
    for (said, size) in [
        ("convex polygon(6): 0..2", 6),
        ("convex polygon(3000): 0..26000", 3000),
        ("weakly convex polygon(400): 0..100", 400),
        ("simple polygon(900): 1..30", 900),
        ("repeat 101 { x, y: 0..100 }; noncollinear(x, y)", 101),
        ("repeat 500 { l, r: increasing 1..1000 }; disjoint(l, r)", 500),
        ("repeat 500 { l: sorted 1..1e9, r: l..l+9 }; disjoint(l, r)", 500),
        ("bipartite graph(41, 420)", 420),
        ("connected graph(500, 500); degrees(2, 2)", 500),
        ("graph(101, 303); degrees(6, 6)", 303),
        ("graph(30, 435); degrees(0, 29)", 435),
        ("connected bipartite graph(200, 250); degrees(1, 3)", 250),
        ("cactus(401, 600)", 600),
        ("strongly connected graph(500, 500)", 500),
        ("directed graph(500, 499), u < v; reaches(1)", 500),
        ("dag(500, 600); reaches(500, 1); outdegrees(0, 2)", 600),
        ("directed graph(100, 300); indegrees(3, 3); outdegrees(3, 3)", 300),
        ("repeat 50000 { x: 1..50000, x not in s, add x to s }", 50000),
        ("forest(500, 400); component size(5)", 500),
        ("c[500]: 1..2; tree(500), c[u] != c[v]", 500),
        ("dag(500, 900), abs(u-v) > 9", 900),
        ("a[5000]: 1..5000; b[5000]: distinct 1..a[i]", 5000),
        ("g[40][40]: 0..9; each row(sum(g) = 99); each column(sum(g) = 99)", 40),
        ("a[60]: 2..1e4, gcd(a[i], a[j]) = 1", 60),
    ] {
        let format = format(said);
        let inputs: HashSet<Vec<u8>> = (0..8).map(|seed| format.draw(seed, size).into_text()).collect();
        assert!(inputs.len() > 3, "{said} hardly varies");
        for input in inputs {
            assert_eq!(format.validate(&input).map(|it| it.size()).map_err(|it| it.to_string()), Ok(size), "{said}");
        }
    }
}

#[test]
fn draws_reach_the_extremes() {
    let times = format("t: /([01][0-9]|2[0-3]):[0-5][0-9]/");
    let times: HashSet<Vec<u8>> = (0..300).map(|seed| times.draw(seed, 5).into_text()).collect();
    assert!(times.len() > 150 && times.contains(&b"00:00\n"[..]) && times.contains(&b"23:59\n"[..]));
    let big = format("x: big(0, 2^64-1)");
    assert!((0..100).any(|seed| big.draw(seed, 20).text() == b"18446744073709551615\n"));

    let convex = draws("n: 3..1000; convex polygon(n): -1e6..1e6", 30);
    let extent = |polygon: &Vec<Vec<i64>>| polygon.iter().flatten().map(|it| it.abs()).max().unwrap();
    assert!(convex.iter().all(|polygon| turns(polygon) == [1; 30]));
    assert!(convex.iter().any(|it| extent(it) == 1_000_000) && convex.iter().any(|it| extent(it) < 30));
    let simple = draws("n: 3..1000; simple polygon(n): -1e6..1e6", 30);
    let count = |polygon: &Vec<Vec<i64>>, way: i64| turns(polygon).into_iter().filter(|&turn| turn == way).count();
    assert!([(1, 30), (0, 5), (-1, 14)].iter().all(|&(way, least)| simple.iter().any(|it| count(it, way) >= least)));

    let greatest_degrees = |said: &str| -> HashSet<usize> {
        draws(said, 40).iter().filter_map(|edges| degrees(edges, 40).into_iter().max()).collect()
    };
    assert!(greatest_degrees("n: 3..99; unicyclic graph(n)").is_superset(&[2, 39].into()));
    assert!(greatest_degrees("n: 3..99; functional graph(n)").is_superset(&[2, 40].into()));
    assert_eq!(greatest_degrees("n: 3..99; tree(n); degrees(0, 4)"), [2, 3, 4].into());
    assert!(greatest_degrees("n: 21..99; forest(n, 20)").is_superset(&[2, 20].into()));
    let paths = draws("n: 2..99; directed graph(n, n-1); reaches(1, n)", 40);
    assert!(paths.iter().any(|edges| edges.contains(&vec![1, 40])));
    assert!(paths.iter().any(|edges| degrees(edges, 40).into_iter().all(|degree| degree <= 2)));
}

#[test]
fn failures_shrink_to_what_a_person_can_trace() {
    type Fails = fn(&Input) -> bool;
    let cases: [(&str, Fails, usize); 10] = [
        ("q: 1..99; repeat q { t: sorted 0..1e9, { 1, x: 1..9 | 2, y: 1..9 } }", |it| text(it).contains(" 2 9"), 8),
        ("n: 1..99; repeat n { t: /([01][0-9]|2[0-3]):[0-5][0-9]/ }", |it| text(it).contains(":59"), 8),
        ("x: big(0, 10^100)", |it| it.size() > 19, 21),
        ("n: 3..1000; convex polygon(n): -1e6..1e6", |it| it.size() > 4, 32),
        ("n: 3..1000; simple polygon(n): -1e6..1e6", |it| turns(&rows(it)).contains(&-1), 26),
        ("n: 1..1000; repeat n { x, y: 0..1e9 }; noncollinear(x, y)", |it| it.size() > 3, 18),
        ("n: 1..1000; repeat n { l, r: sorted 1..1e9 }; disjoint(l, r)", |it| !rows(it).is_sorted(), 10),
        ("n: 2..1000; p[n-1]: 1..n; rooted(p)", |it| (2..).zip(&rows(it)[0]).any(|(own, &parent)| parent > own), 6),
        ("n: 2..100, m: 1..200; bipartite graph(n, m)", |it| rows(it).len() > 3, 20),
        ("n: 2..100, m: 1..200; directed graph(n, m), w: 1..9; reaches(1, n)", |it| rows(it).len() > 2, 22),
    ];
    for (said, fails, most_bytes) in cases {
        let format = format(said);
        let failing: Vec<Input> = (0..40).map(|seed| format.draw(seed, 60)).filter(fails).take(4).collect();
        assert_eq!(failing.len(), 4, "{said}");
        for input in failing {
            let smallest = format.shrink(input, |input| ControlFlow::Continue(fails(input)));
            assert!(smallest.text().len() <= most_bytes, "{said} ends at {:?}", text(&smallest));
        }
    }
}

#[test]
fn a_fault_in_an_input_is_named() {
    for (said, input, cause) in [
        ("t: /[0-2][0-9]:[0-5][0-9]/", "12:60\n", "t does not match /[0-2][0-9]:[0-5][0-9]/"),
        ("x: big(0, 2^64-1)", "18446744073709551616\n", "x is not a plainly written integer in 0..2^64-1"),
        ("x: big(-9, 99)", "-0\n", "not a plainly written"),
        ("convex polygon(3): 0..9", "0 0\n0 1\n1 0\n", "runs clockwise"),
        ("convex polygon(4): 0..9", "0 0\n1 0\n2 0\n0 1\n", "goes straight on at vertex 2"),
        ("convex polygon(5): 0..9", "0 4\n6 0\n4 8\n2 0\n8 4\n", "winds round again"),
        ("simple polygon(5): 0..9", "0 0\n4 0\n4 4\n2 0\n0 4\n", "meets itself"),
        ("repeat 3 { x, y: 0..9 }; noncollinear(x, y)", "0 0\n2 2\n1 1\n", "are on a line"),
        ("repeat 2 { l, r: sorted 0..9 }; disjoint(l, r)", "4 5\n1 4\n", "the intervals 1 4 and 4 5"),
        ("repeat 2 distinct { s[1]: \"a-z\" }; tree(2); named(s)", "a\nb\na c\n", "one of the names for a vertex"),
        ("start s with 9e18; repeat 1 { x: 0..1e18, add last(s)+x to s }", "1000000000000000000\n", "beyond 64 bits"),
        ("repeat 1 { k: 0..9, restore s to k }", "1\n", "s has no version 1"),
        ("a[3]: 1..9, gcd(a[i], a[j]) = 1", "2 3 4\n", "does not hold for i = 3, j = 1"),
        ("x: 1..1e18, each factor(x < 1e9)", "999999943999999559\n", "for a prime factor of x"),
        ("g[2][2]: 0..9; each column(sum(g) < 5)", "1 3\n1 3\n", "does not hold for a column"),
        ("p[3]: 1..4; rooted(p)", "1 4 3\n", "lead from 3 back to it"),
        ("bipartite graph(4, 3)", "1 2\n2 3\n3 1\n", "the edge 3 1 closes a cycle of odd length"),
        ("cactus(5, 6)", "1 2\n2 3\n3 1\n1 4\n4 3\n4 5\n", "is on two cycles"),
        ("directed graph(3, 2); reaches(1, 3)", "1 2\n3 2\n", "no path from 1 to 3"),
        ("directed graph(3, 1); s, t: 1..3, reaches(s, t)", "1 2\n2 1\n", "no path from 2 to 1"),
    ] {
        let fault = format(said).validate(input.as_bytes()).expect_err(said).to_string();
        assert!(fault.contains(cause), "{said}: {fault}");
    }
}

#[test]
fn what_is_impossible_is_refused_with_its_place_and_reason() {
    for (said, column, reason) in [
        ("n: 1..9; s: /[a-z]+/", 13, "no longest match"),
        ("s: /[a-z/", 4, "unclosed character class"),
        ("s[7]: /(ab)+/", 1, "does not match /(ab)+/, for its length"),
        ("s: /[ab]*a[ab]{30}/", 4, "too large"),
        ("s: /\\t/", 4, "no string of visible"),
        ("x: big(5, 10^30-10^30)", 4, "this range is empty"),
        ("x: big(0, 9^9^9)", 11, "20,000 digits"),
        ("convex polygon(7): 0..2", 1, "no room for 7 vertices of a convex polygon"),
        ("polygon(7): 0..9", 1, "`convex` or `simple`"),
        ("simple polygon(5): 0..2e18", 1, "within -1e18..1e18"),
        ("repeat 7 { x, y: 0..2 }; noncollinear(x, y)", 1, "no room for 7 points"),
        ("repeat 7 { x: 0..99 }; y: 1..9; noncollinear(x, y)", 49, "y is neither"),
        ("repeat 6 { l, r: increasing 1..11 }; disjoint(l, r)", 1, "no room for 6 disjoint intervals"),
        ("n: 1..9; p[n]: 1..n; rooted(p)", 10, "needs a parent for each value but the lowest"),
        ("t: 1..9, { 1 | 2 }, x: 1..9", 12, "kinds must end their line"),
        ("inline 3 { t: 1..9, { 1 | 2 } }", 23, "kinds must end their line"),
        ("tree(5), { 1 | 2 }", 12, "cannot be an edge"),
        ("t: 1..9, { x: 1..9 }", 10, "braces hold its kinds"),
        ("s[0..9]: \"ab\", { 1 | 2 }", 18, "may be empty must end its line"),
        ("a[1..9]: 1..9, { 1 | 2 }", 1, "only single values can follow"),
        ("repeat 9 { x: 1..last(s), save s }", 23, "has no first or last member"),
        ("n: 1..1e5; a[n]: 1..9, a[i] != a[j]", 24, "at most 5000 items"),
        ("x: 0..9, each factor(x < 5)", 10, "takes a positive number"),
        ("x: 2..9, each factor(x > 9)", 10, "found no input"),
        ("a[3]: 0..9; each row(sum(a) = 1)", 13, "of a grid's cells"),
        ("g[2][3]: 0..9; each row(sum(g) = 1); each column(sum(g) = 1)", 1, "cannot hold for every column"),
        ("forest(5, 5)", 1, "always have a cycle"),
        ("forest(9, 7); component size(4)", 1, "make a component too large"),
        ("bipartite graph(5, 7)", 1, "never bipartite"),
        ("cactus(6, 8)", 1, "no room for the cycles"),
        ("tree(9); degrees(0, 1)", 1, "some degree too high"),
        ("dag(5, 6); outdegrees(1, 2)", 12, "found no input"),
        ("n: 2..9; tree(n); reaches(1, n+1)", 10, "have no vertex n+1"),
        ("n: 1..9; reaches(1, n)", 10, "must follow a tree or a graph"),
    ] {
        let mistake = Format::parse(said).expect_err(said).to_string();
        assert!(mistake.contains(&format!("column {column}:")) && mistake.contains(reason), "{said}: {mistake}");
    }
}
