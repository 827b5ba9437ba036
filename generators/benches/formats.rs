//! Drawing and validating, which `stress` and `gen` do for every input.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use duipai_generators::Format;

/// Each with the number of values that a unit of its size stands for.
const FORMATS: [(&str, &str, u64); 33] = [
    ("pegs", "n: 1..2e6; a[n]: 1..3", 1),
    ("numbers", "n: 1..2e6; a[n]: -1e9..1e9", 1),
    ("intervals", "n: 1..2e6; repeat n { l: 1..1e9, r: l..1e9 }", 2),
    ("tree", "n: 1..2e6; tree(n)", 2),
    ("graph", "n: 1..2e6; connected graph(n, n), w: 1..1e9", 3),
    ("pattern", "s[4..2e6]: /[a-z]+(,[0-9]{1,3})*ing/", 1),
    ("times", "n: 1..2e6; repeat n { t: /([01][0-9]|2[0-3]):[0-5][0-9]/ }", 5),
    ("big", "n: 1..1e6; repeat n { x: big(10^19, 2^64-1) }", 20),
    ("convex", "n: 3..2e6; convex polygon(n): -1e12..1e12", 2),
    ("simple", "n: 3..2e6; simple polygon(n): -1e9..1e9", 2),
    ("disjoint", "n: 1..2e6; repeat n { l, r: sorted 1..1e9 }; disjoint(l, r)", 2),
    ("rooted", "n: 1..2e6; p[n-1]: 1..n; rooted(p)", 1),
    ("forest", "n: 9..2e6; forest(n, n-9)", 2),
    ("bipartite", "n: 4..2e6; connected bipartite graph(n, n)", 2),
    ("cactus", "n: 3..2e6; cactus(n, n+n/9)", 2),
    ("functional", "n: 2..2e6; functional graph(n)", 2),
    ("degrees", "n: 1..2e6; tree(n); degrees(0, 3)", 2),
    ("reaches", "n: 2..2e6; directed graph(n, n); reaches(1, n)", 2),
    ("terminator", "repeat 1..2e6 { a, b: 0..9 }; 0, 0", 2),
    ("counted", "n: 1..2e6; k[n]: 1..5; repeat n { a[k[i]]: 1..9 }", 4),
    ("looked-up", "n: 1..2e6; a[n]: 1..1e9; repeat n { p: 1..n, x: 0..a[p] }", 3),
    ("neighbours", "n: 1..2e6; a[n]: 1..1e9, a[i] != a[i+1]", 1),
    ("chain", "n: 1..2e6; repeat n { l, r: sorted 1..1e9 }; r[i] < l[i+1]", 2),
    ("distinct", "n: 1..2e6; a[n]: 1..1e7; b[n]: 1..1e7; distinct(a, b)", 2),
    ("runs", "n: 2..2e6; a[n]: 1..3; count(a[i] != a[i+1]) <= 2", 1),
    ("total", "n: 1..2e6; repeat n { x: 2..9, y: 1..x-1 }; sum x-y <= 2*n", 2),
    ("letters", r#"n: 1..2e6; s[n]: "a-z"; count(each s) <= n/20+1"#, 1),
    ("counts", r#"n: 2..2e6; s[n]: ".#SG"; count(s[i] = "S") = 1; count(s[i] = "G") = 1"#, 1),
    ("ranks", "q: 1..2e6; repeat q { 1, x: 1..9, add x to s | 2, k: 1..len(s) }", 2),
    ("balance", "q: 1..2e6; start s with 0; repeat q { x: -9..9, last(s)+x >= 0, add last(s)+x to s }", 1),
    ("multiset", "q: 1..2e6; repeat q { 1, x: 1..1e9, add x to s | 2, x: 1..1e9, remove x from s }", 2),
    (
        "edges",
        "q: 1..2e6; repeat q { 1, u, v: 1..1e5, {u, v} not in e, add {u, v} to e | 2, u, v: 1..1e5, remove {u, v} from e }",
        3,
    ),
    ("strong", "n: 2..2e6; strongly connected graph(n, n+n/9)", 2),
];
/// The seed picks an input's style, and styles differ in cost, so a round takes several.
const SEEDS: u64 = 8;

fn formats(criterion: &mut Criterion) {
    for (name, text, each) in FORMATS {
        let format = Format::parse(text).expect("the format is valid");
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10);
        for size in [100, 200_000, 2_000_000] {
            let draws = || (0..SEEDS).map(|seed| format.draw(seed, size / each));
            group.throughput(Throughput::Elements(SEEDS * size));
            group.bench_function(BenchmarkId::new("draw", size), |b| b.iter(|| draws().map(black_box).count()));
            let mut inputs = None;
            group.bench_function(BenchmarkId::new("validate", size), |b| {
                let inputs: &Vec<_> = inputs.get_or_insert_with(|| draws().collect());
                b.iter(|| inputs.iter().all(|input| format.validate(input.text()).is_ok()));
            });
        }
    }
}

criterion_group!(benches, formats);
criterion_main!(benches);
