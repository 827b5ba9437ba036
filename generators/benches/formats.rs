//! Drawing and validating, which `stress` and `gen` do for every input.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use duipai_generators::Format;

const FORMATS: [(&str, &str); 5] = [
    ("pegs", "n: 1..2e6; a[n]: 1..3"),
    ("numbers", "n: 1..2e6; a[n]: -1e9..1e9"),
    ("intervals", "n: 1..2e6; repeat n { l: 1..1e9, r: l..1e9 }"),
    ("tree", "n: 1..2e6; tree(n)"),
    ("graph", "n: 1..2e6; connected graph(n, n), w: 1..1e9"),
];
/// The seed picks an input's style, and styles differ in cost, so a round takes several.
const SEEDS: u64 = 8;

fn formats(criterion: &mut Criterion) {
    for (name, text) in FORMATS {
        let format = Format::parse(text).expect("the format is valid");
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10);
        for size in [100, 200_000, 2_000_000] {
            let draws = || (0..SEEDS).map(|seed| format.draw(seed, size));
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
