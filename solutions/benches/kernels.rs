//! The `modular` kernels against the scalar loops, at full size and at ten times that.
//!
//! The kernels start from text and validate it; the loops are given their pegs parsed.

use criterion::{criterion_group, criterion_main, BenchmarkId, Criterion, Throughput};
use std::hint::black_box;
use std::time::Duration;

#[allow(dead_code)]
#[path = "../tests/solutions/sources.rs"]
mod sources;
#[allow(dead_code)]
#[path = "../tests/solutions/states.rs"]
mod states;

use sources::{distance, rank_mod};

type Kernel<Tally> = fn(&mut Tally, &[u8]) -> usize;

fn compare<Tally: Default, Answer>(
    criterion: &mut Criterion,
    problem: &str,
    state: fn(usize) -> Vec<u8>,
    scalar: fn(&[u8]) -> Answer,
    kernels: [(&str, Option<Kernel<Tally>>); 2],
) {
    let mut group = criterion.benchmark_group(problem);
    for n in [200_000, 2_000_000] {
        let pegs = state(n);
        let text = states::spaced(&pegs, " ");
        group.throughput(Throughput::Elements(n as u64));
        group.bench_function(BenchmarkId::new("loop", n), |bencher| {
            bencher.iter(|| scalar(black_box(&pegs)));
        });
        for (name, kernel) in kernels {
            let Some(kernel) = kernel else { continue };
            group.bench_function(BenchmarkId::new(name, n), |bencher| {
                bencher.iter(|| {
                    let mut tally = Tally::default();
                    assert_eq!(kernel(&mut tally, black_box(text.as_bytes())), text.len());
                    tally
                });
            });
        }
    }
    group.finish();
}

fn kernels(criterion: &mut Criterion) {
    compare(
        criterion,
        "distance",
        states::random,
        distance::looping::solve,
        [("portable", Some(distance::modular::portable)), ("vector", distance::modular::vector())],
    );
    compare(
        criterion,
        "rank-mod",
        states::on_run,
        rank_mod::looping::solve,
        [("portable", Some(rank_mod::modular::portable)), ("vector", rank_mod::modular::vector())],
    );
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500));
    targets = kernels
}
criterion_main!(benches);
