//! `duipai stress` against `stressed`, a shell loop and plain `g++`, each run in turn with it.
//!
//! The programs come from `workload/`, or from the folder in `WORKLOAD`. `BASELINE` may name another build of duipai
//! to compare with, and `LIBRARY_HEADER` a large header in the folder `LIBRARY`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

const DUIPAI: &str = env!("CARGO_BIN_EXE_duipai");
const ROUNDS: usize = 5;
const FORMAT: &str = "n: 1..100; a[n]: 1..3";
const SHELL_LOOP: &str =
    "for i in $(seq $0); do ./gen $i > in; ./first < in > a; ./second < in > b; diff a b || exit; done";

/// A folder with the workload, built for the peers as their users would build it.
struct Bench(TempDir);

impl Bench {
    fn new() -> Self {
        let own = Path::new(env!("CARGO_MANIFEST_DIR"));
        let workload = std::env::var_os("WORKLOAD").map_or(own.join("benches/workload"), PathBuf::from);
        let bench = Self(TempDir::new().unwrap());
        let python = bench.run(&["python3", "-c", "import sys; print(sys.executable)"], 0).1;
        for name in ["gen", "first", "second"] {
            let (cpp, script) = (format!("{name}.cpp"), format!("{name}.py"));
            fs::copy(workload.join(&cpp), bench.path(&cpp)).unwrap();
            bench.run(&["g++", "-O2", &cpp, "-o", name], 0);
            let source = fs::read_to_string(workload.join(&script)).unwrap();
            fs::write(bench.path(&script), format!("#!{python}{source}")).unwrap();
            fs::set_permissions(bench.path(&script), fs::Permissions::from_mode(0o755)).unwrap();
        }
        fs::copy(own.join("../solutions/distance/loop.java"), bench.path("first.java")).unwrap();
        bench
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Its seconds from start to exit, and its output.
    fn run(&self, argv: &[&str], status: i32) -> (f64, String) {
        let mut command = Command::new(argv[0]);
        // Cargo's library path would slow the loader of every program that a peer starts.
        command.args(&argv[1..]).current_dir(&self.0).env_remove("LD_LIBRARY_PATH");
        let start = Instant::now();
        let output = command.env("DUIPAI_CACHE", self.path("cache")).output();
        let output = output.unwrap_or_else(|error| panic!("cannot start {}: {error}", argv[0]));
        assert_eq!(output.status.code(), Some(status), "{argv:?}: {output:?}");
        (start.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Cases a second, for a command whose last argument is to be their number.
    fn rate(&self, argv: &[&str], cases: u32) -> f64 {
        f64::from(cases) / self.run(&[argv, &[&cases.to_string()]].concat(), 0).0
    }

    fn stress(&self, arguments: &[&str], cases: u32) -> f64 {
        self.rate(&[&[DUIPAI, "stress"], arguments, &["--cases"]].concat(), cases)
    }

    fn stressed(&self, extension: &str, cases: u32) -> f64 {
        let [generator, first, second] = ["gen", "first", "second"].map(|name| format!("./{name}{extension}"));
        self.rate(&["stressed", "--no-progress", "-s", &generator, "-c", &second, &first, "-n"], cases)
    }
}

/// The median of each figure, after a round that fills the caches.
fn medians<const N: usize>(mut round: impl FnMut(usize) -> [f64; N]) -> [f64; N] {
    let rounds: Vec<_> = (0..=ROUNDS).map(&mut round).collect();
    std::array::from_fn(|index| {
        let mut figures: Vec<_> = rounds[1..].iter().map(|round| round[index]).collect();
        *figures.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1
    })
}

fn outcome(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Prints a rate, and its ratio to a peer's.
fn row(name: &str, rate: f64, peer: f64, target: Option<f64>) {
    let verdict = target.map(|least| format!("  target {least}, {}", outcome(rate / peer >= least)));
    println!("  {name:36} {rate:6.0} {:5.1}{}", rate / peer, verdict.unwrap_or_default());
}

const GENERATED: &[&str] = &["first.cpp", "second.cpp", "--gen", "gen.cpp"];
const DRAWN: &[&str] = &["first.cpp", "second.cpp", "--input", FORMAT];
const COLD: &[&str] = &["first.cpp", "second.cpp", "--gen", "gen.cpp", "--no-fork-server"];
const PYTHON: &[&str] = &["first.py", "second.py", "--gen", "gen.py"];

fn throughput(bench: &Bench) {
    let [peer, shell, generated, drawn, cold, python_peer, python] = medians(|_| {
        [
            bench.stressed("", 1000),
            bench.rate(&["bash", "-c", SHELL_LOOP], 300),
            bench.stress(GENERATED, 12_000),
            bench.stress(DRAWN, 20_000),
            bench.stress(COLD, 1000),
            bench.stressed(".py", 100),
            bench.stress(PYTHON, 1000),
        ]
    });
    println!("Cases a second, and as a multiple of stressed; medians of {ROUNDS}");
    row("C++, stressed", peer, peer, None);
    row("C++, shell loop", shell, peer, None);
    row("C++, duipai --gen", generated, peer, Some(12.0));
    row("C++, duipai --input", drawn, peer, Some(15.0));
    row("C++, duipai --gen --no-fork-server", cold, peer, None);
    row("Python, stressed", python_peer, python_peer, None);
    row("Python, duipai --gen", python, python_peer, Some(5.0));
}

fn against_baseline(bench: &Bench, baseline: &str) {
    println!("Cases a second, and as a multiple of {baseline}");
    for (name, arguments, cases) in [
        ("C++, --gen", GENERATED, 15_000),
        ("C++, --input", DRAWN, 15_000),
        ("C++, --gen --no-fork-server", COLD, 2000),
        ("Python, --gen", PYTHON, 1000),
    ] {
        let theirs = [&[baseline, "stress"], arguments, &["--cases"]].concat();
        let [ours, theirs] = medians(|_| [bench.stress(arguments, cases), bench.rate(&theirs, cases)]);
        row(name, ours, theirs, Some(0.9));
    }
}

fn warm_against_cold(bench: &Bench) {
    println!("Cases a second against a C++ reference, and as a multiple of --no-fork-server");
    let source = fs::read_to_string(bench.path("first.py")).unwrap();
    fs::write(bench.path("with_numpy.py"), format!("import numpy\n{source}")).unwrap();
    for (name, solution, cases, target) in [
        ("Java", &["first.java"][..], 5000, 30.0),
        ("Python that imports numpy", &["with_numpy.py"], 2000, 20.0),
        ("PyPy", &["first.py", "--language", "pypy"], 1500, 10.0),
    ] {
        let warm = [solution, &["second.cpp", "--input", FORMAT]].concat();
        let cold = [&warm[..], &["--no-fork-server"]].concat();
        let [warm, cold] = medians(|_| [bench.stress(&warm, cases), bench.stress(&cold, 40)]);
        row(name, warm, cold, Some(target));
    }
}

fn edit_loop(bench: &Bench, name: &str, head: &str) {
    let source = head.to_owned() + &fs::read_to_string(bench.path("first.cpp")).unwrap();
    let library = std::env::var("LIBRARY").unwrap_or(".".to_owned());
    let [ours, compiler] = medians(|round| {
        // Another wrong modulus each time, in a file of a new name, so that no saved case helps.
        let file = format!("edited{}-{round}.cpp", head.len());
        fs::write(bench.path(&file), source.replace("1000000007", &(1_000_000_009 + round).to_string())).unwrap();
        let stress = [DUIPAI, "stress", &file, "second.cpp", "-I", &library, "--input", "n: 1..200000; a[n]: 1..3"];
        let (seconds, output) = bench.run(&stress, 1);
        assert!(output.contains("\n    30\n"), "{output}");
        [seconds, bench.run(&["g++", "-O2", "-I", &library, &file, "-o", "edited"], 0).0]
    });
    let share = ours / compiler;
    println!("  {name:36} {ours:4.2} s {compiler:4.2} s {share:5.2}  target 0.5, {}", outcome(share <= 0.5));
}

fn main() {
    let bench = Bench::new();
    throughput(&bench);
    if let Ok(baseline) = std::env::var("BASELINE") {
        against_baseline(&bench, &baseline);
    }
    warm_against_cold(&bench);
    println!("From an edit to a shrunk counterexample, g++ -O2 alone, and their ratio");
    edit_loop(&bench, "plain", "");
    edit_loop(&bench, "with pragmas", "#pragma GCC optimize(\"O3,unroll-loops\")\n");
    if let Ok(header) = std::env::var("LIBRARY_HEADER") {
        edit_loop(&bench, &header, &format!("#include <{header}>\n"));
    }
}
