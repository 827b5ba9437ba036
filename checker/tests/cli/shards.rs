//! `--shard`, driven by GNU parallel.

use crate::sum::{self, FORMAT};
use crate::support::{DUIPAI, Run, lacks};

#[test]
fn shards_are_disjoint_and_together_equal_the_whole_run() {
    if lacks(&["parallel"]) {
        return;
    }
    let desk = sum::desk(&[]);
    // A script runs once on each case: it has no warm runs to audit, and no sanitizers.
    desk.write("s.sh", r#"read a b; echo $a $b >> "$LOG"; echo $((a + b))"#);
    for number in 2..=10 {
        desk.write(&format!("tests/{number}.in"), format!("{number} 0\n"));
        desk.write(&format!("tests/{number}.ans"), format!("{number}\n"));
    }
    for (arguments, count) in [("judge tests s.sh", 10), (&format!("stress s.sh right.c {FORMAT} --cases 100"), 100)] {
        let inputs_seen = |shards: &[&str]| {
            desk.write("log", "");
            let mut parallel = desk.program("parallel");
            parallel.args(["--quote", DUIPAI]).args(shlex::split(arguments).unwrap());
            Run::of(
                parallel
                    .args(["--no-sandbox", "--allow-env=LOG", "--shard", "{}", ":::"])
                    .args(shards)
                    .env("LOG", desk.path("log")),
            )
            .exits(0);
            let mut inputs: Vec<_> = desk.read("log").lines().map(str::to_owned).collect();
            inputs.sort();
            inputs
        };
        let whole = inputs_seen(&["1/1"]);
        assert_eq!(whole.len(), count);
        assert_eq!(inputs_seen(&["1/3", "2/3", "3/3"]), whole);
    }
    desk.run("judge tests s.sh --shard 4/3").exits(2);
}
