//! The speed targets of `distance/modular`, each as a ratio to a peer that runs in turn with it.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, mem};

#[allow(dead_code)]
#[path = "../tests/solutions/sources.rs"]
mod sources;
#[allow(dead_code)]
#[path = "../tests/solutions/states.rs"]
mod states;

use sources::distance::{looping, modular};

const DISKS: usize = 200_000;
const ROUNDS: usize = 201;

fn report(what: &str, target: f64, ours: impl Fn() -> Duration, peer: impl Fn() -> Duration) {
    let times: (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (ours(), peer())).unzip();
    let [ours, peer] = [times.0, times.1].map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    let ratio = peer.div_duration_f64(ours);
    let outcome = if ratio >= target { "met" } else { "MISSED" };
    println!("{what}: {ours:.2?} and {peer:.2?}, {ratio:.1} times as fast; target {target}, {outcome}");
}

fn wall_time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn children_cpu_time() -> Duration {
    // SAFETY: `rusage` is plain integers, and `getrusage` writes only to it.
    let usage = unsafe {
        let mut usage = mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), 0);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

fn cpu_time(program: &Path, input: &Path) -> Duration {
    let before = children_cpu_time();
    // Cargo's library path would send the loader of both programs through extra folders.
    let status = Command::new(program).env_clear().stdin(File::open(input).unwrap()).stdout(Stdio::null()).status();
    assert!(status.unwrap().success(), "{program:?}");
    children_cpu_time() - before
}

fn kernel(pegs: &[u8]) {
    let Some(kernel) = modular::vector() else {
        return println!("kernel: skipped, as this processor has no AVX2");
    };
    let text = states::spaced(pegs, " ");
    report(
        "kernel, AVX2 and the scalar loop",
        10.0,
        || wall_time(|| kernel(black_box(&mut Default::default()), black_box(text.as_bytes()))),
        || wall_time(|| looping::solve(black_box(pegs))),
    );
}

fn process(pegs: &[u8]) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let [peer, input] = ["loop", "input"].map(|name| folder.path().join(name));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/distance/loop.cpp");
    let Ok(status) = Command::new("g++").args(["-O2", source, "-o"]).arg(&peer).status() else {
        println!("process: skipped, as g++ is missing");
        return Ok(());
    };
    assert!(status.success());
    fs::write(&input, states::input(pegs))?;
    let ours = Path::new(env!("CARGO_BIN_EXE_distance-modular"));
    report("process CPU time, modular.rs and loop.cpp", 5.0, || cpu_time(ours, &input), || cpu_time(&peer, &input));
    Ok(())
}

fn main() -> io::Result<()> {
    println!("distance on {DISKS} random disks, medians of {ROUNDS} runs");
    let pegs = states::random(DISKS);
    kernel(&pegs);
    process(&pegs)
}
