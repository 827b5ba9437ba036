//! `duipai time`. The solutions differ so widely in CPU time that no load can blur them.

use serde_json::Value;

use crate::support::Desk;

/// Reads n, spins `steps` times and prints `answer`.
pub fn spinner(steps: &str, answer: &str) -> String {
    format!(
        "fn main() {{
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u64 = text.split_whitespace().next().unwrap().parse().unwrap();
    let mut x = 1u64;
    for _ in 0..{steps} {{
        x = std::hint::black_box(x * 48271 % 2147483647);
    }}
    println!(\"{{}}\", {answer});
}}
"
    )
}

fn desk(manifest: &str) -> Desk {
    Desk::with(&[
        ("p/problem.toml", manifest),
        ("p/instant.rs", &spinner("0", "n")),
        ("p/linear.rs", &spinner("n * 5000", "n")),
        ("p/square.rs", &spinner("n * n * 30", "n")),
        ("p/endless.rs", &spinner("n.pow(6)", "n")),
        ("p/wrong-at-500.rs", &spinner("0", "n + u64::from(n == 500)")),
    ])
}

fn solution(path: &str, expect: &str) -> String {
    format!("[[solutions]]\npath = '{path}'\nexpect = '{expect}'\n")
}

const FORMAT: &str = "input = 'n: 1..1000'\n";
const FAMILY: &str = "[[tests]]\nname = 'any'\nsizes = [1, 1000]\n";

#[track_caller]
fn assert_grows(timing: &Value, power: f64) {
    assert!(timing["exponent"].as_f64().is_some_and(|found| (found - power).abs() < 0.45), "{timing:#}");
}

#[test]
#[ignore = "slow"]
fn tells_linear_from_quadratic_on_a_family() {
    let family = "[[tests]]\nname = 'any'\ngenerator = 'gen.rs'\nargs = ['{n}']\nsizes = [1, 1000]\n";
    let desk =
        desk(&["time_limit = 10\n", &solution("linear.rs", "AC"), &solution("square.rs", "AC"), family].concat());
    desk.write("p/gen.rs", r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#);
    let report = desk.run("time p --json").exits(0).json();
    let [linear, square] = [0, 1].map(|index| &report["solutions"][index]);
    assert_grows(linear, 1.0);
    assert_grows(square, 2.0);
    assert_eq!((&square["slowest_test"], &square["growth_inputs"]), (&"any-1000".into(), &"the family any".into()));
    let figure = |name: &str| square[name].as_f64().unwrap();
    assert!(figure("min_ms") <= figure("cpu_ms") && figure("cpu_ms") <= figure("max_ms") && figure("runs") >= 3.0);
    assert!(linear["ratio"] == 1.0 && figure("ratio") > 2.0 && figure("memory_kib") > 0.0);
    assert_eq!(report["limit"]["slowest_right"]["name"], "p/square.rs");
}

#[test]
fn draws_large_inputs_where_there_is_only_a_format() {
    let desk = desk(&[FORMAT, &solution("instant.rs", "AC")].concat());
    let report = desk.run("time p p/linear.rs --json").exits(0).json();
    assert_eq!(report["solutions"][0]["size"], 1000);
    assert_grows(&report["solutions"][0], 1.0);
}

#[test]
#[ignore = "slow"]
fn fits_a_plain_folder_or_says_why_it_cannot() {
    let desk = desk("");
    let add = |size: usize| {
        desk.write(&format!("t/{size}.in"), format!("{size}\r\n{}\r\n", "7 ".repeat(size)));
        desk.write(&format!("t/{size}.ans"), size.to_string());
    };
    add(1000);
    desk.run("time t p/linear.rs").exits(0).says("no exponent, because it finishes inputs of fewer than 3");
    [1, 125, 250, 500].into_iter().for_each(add);
    assert_grows(&desk.run("time t p/square.rs -t 10 --json").exits(0).json()["solutions"][0], 2.0);
    desk.run("time t").exits(2).says("nothing to time");
}

#[test]
fn never_times_a_wrong_answer_even_between_the_tests() {
    let desk = desk(&[FORMAT, &solution("instant.rs", "AC"), FAMILY].concat());
    desk.write("broken.rs", "fn main( {");
    let report = desk.run("time p p/wrong-at-500.rs broken.rs --json").exits(1).json();
    for (timing, verdict) in report["solutions"].as_array().unwrap().iter().zip(["WA", "CE"]) {
        assert_eq!(timing["verdict"], verdict);
        assert!(timing["cpu_ms"].is_null() && timing["exponent"].is_null(), "{timing:#}");
    }
    assert!(report["limit"].is_null());
    let (_, repeat) = report["solutions"][0]["failure"]["repeat"].as_str().unwrap().split_once(" stress ").unwrap();
    desk.run(&format!("stress {repeat}")).exits(1).says("501");
}

#[test]
fn suggests_a_limit_between_the_right_and_the_too_slow() {
    let solutions = [solution("instant.rs", "AC"), solution("endless.rs", "TLE"), solution("wrong-at-500.rs", "WA")];
    let desk = desk(&[FORMAT, "time_limit = 0.2\n", &solutions.concat(), FAMILY].concat());
    let report = desk.run("time p --seconds 0.1 --json").exits(0).json();
    let [_, endless] = &report["solutions"].as_array().unwrap()[..] else { panic!("{report:#}") };
    assert!(endless["verdict"] == "TLE" && endless["stopped"] == true, "{endless:#}");
    let limit_ms = report["limit"]["suggested_seconds"].as_f64().unwrap() * 1000.0;
    assert!(limit_ms >= 2.0 * report["solutions"][0]["cpu_ms"].as_f64().unwrap());
    assert!(limit_ms * 1.5 <= endless["cpu_ms"].as_f64().unwrap());
}

#[test]
fn says_when_no_limit_separates_them() {
    let desk = desk(&[FORMAT, &solution("linear.rs", "AC"), &solution("instant.rs", "TLE"), FAMILY].concat());
    desk.run("time p --seconds 3")
        .exits(1)
        .says("no limit separates")
        .says("survived every test, but TLE was expected");
}

#[test]
fn times_the_size_that_is_asked_for() {
    let brute = "[[solutions]]\npath = 'square.rs'\nmax_size = 10\n";
    let generated = "[[tests]]\nname = 'any'\ngenerator = 'gen.sh'\nargs = ['{n}']\nsizes = [1, 1000]\n";
    let solutions = [&solution("instant.rs", "AC"), &solution("linear.rs", "TLE"), brute].concat();
    for (format, family) in [(FORMAT, FAMILY), ("", generated)] {
        let desk = desk(&[format, &solutions, family].concat());
        desk.write("p/gen.sh", "echo $1");
        // The one that is too slow on the tests need not be so at this size.
        let timed = desk.run("time p --size 3e2 --json").exits(0).says("square.rs is not timed").json();
        assert_eq!(Vec::from_iter(timed["solutions"].as_array().unwrap().iter().map(|it| &it["size"])), [300, 300]);
        assert!(timed["limit"].is_null() && timed["solutions"][1]["cpu_ms"].is_f64());
        desk.run("time p p/wrong-at-500.rs --size 500").exits(1).says("WA");
        match format {
            "" => desk.run("time p p/instant.rs --size 5000").exits(0).says("1 test of size 5000"),
            _ => desk.run("time p --size 5000").exits(2).says("have sizes from 1 to 1000"),
        };
    }
    let desk = desk("");
    [("t/1.in", "700\n"), ("t/1.ans", "700\n")].iter().for_each(|(name, text)| desk.write(name, text));
    desk.run("time t p/instant.rs --size 700").exits(0);
    desk.run("time t p/instant.rs --size 300").exits(2).says("the nearest is of size 700");
}
