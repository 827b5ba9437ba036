//! What the harness itself costs: comparing outputs, and judging a program that does nothing.

use std::fs::{self, File};
use std::io::Cursor;
use std::process::{Command, Stdio};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

#[allow(dead_code)]
#[path = "../src/compare/mod.rs"]
mod compare;

fn comparison(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("compare");
    for lines in [200_000, 2_000_000] {
        let answer: String = (0..lines).map(|line| format!("Move {} from 1 to 3\n", line % 18)).collect();
        group.throughput(Throughput::BytesDecimal(answer.len() as u64));
        for (name, output) in [("equal", answer.clone()), ("crlf", answer.replace('\n', "\r\n"))] {
            let compare =
                || compare::Comparison::default().first_difference(Cursor::new(&answer), Cursor::new(&output));
            group.bench_function(BenchmarkId::new(name, lines), |bencher| {
                bencher.iter(|| assert!(compare().unwrap().is_none()))
            });
        }
    }
}

/// The difference between the two, divided by the tests, is the cost of judging one.
fn overhead(criterion: &mut Criterion) {
    const TESTS: u64 = 500;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in (0..TESTS).flat_map(|test| [format!("{test}.in"), format!("{test}.ans")]) {
        fs::write(path(&name), "3\n").unwrap();
    }
    fs::write(path("trivial.rs"), r#"fn main() { println!("3") }"#).unwrap();
    let run = |command: &mut Command| {
        command.current_dir(&folder).env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
        assert!(command.status().unwrap().success())
    };
    run(Command::new("rustc").args(["-O", "trivial.rs"]));

    let mut group = criterion.benchmark_group("500 trivial tests");
    group.throughput(Throughput::Elements(TESTS)).sample_size(10);
    let bare = |test| run(Command::new(path("trivial")).stdin(File::open(path(&format!("{test}.in"))).unwrap()));
    group.bench_function("bare runs", |bencher| bencher.iter(|| (0..TESTS).for_each(bare)));
    let judge = || run(Command::new(env!("CARGO_BIN_EXE_duipai")).args(["judge", ".", "trivial", "--jobs", "1"]));
    group.bench_function("duipai judge", |bencher| bencher.iter(judge));
}

criterion_group!(benches, comparison, overhead);
criterion_main!(benches);
