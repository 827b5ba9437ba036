//! `hanoi-gen` as a process. Each family is held to its promise by the textbook formulas, in exact integers.

use std::io::{Seek, Write};
use std::process::{Command, Output};

use num_bigint::BigUint;

const P: u32 = 1_000_000_007;
const FULL: usize = 200_000;

fn run(args: &str, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    Command::new(env!("CARGO_BIN_EXE_hanoi-gen")).args(args.split_whitespace()).stdin(file).output().unwrap()
}

fn printed(args: &str, input: &str) -> String {
    let output = run(args, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The families that `--help` lists under `heading`, with the least size of each.
fn families(heading: &str) -> Vec<(String, usize)> {
    let help = printed("--help", "");
    let section = help.split("\n\n").find(|section| section.starts_with(heading)).unwrap();
    let family = |line: &str| {
        let least = line.split_once("(N >= ").map_or(1, |(_, least)| least.trim_end_matches(')').parse().unwrap());
        (line.split_whitespace().next().unwrap().to_owned(), least)
    };
    let families: Vec<_> = section.lines().filter(|line| line.starts_with(' ')).map(family).collect();
    assert!(families.len() >= 8, "{section}");
    families
}

/// The states of a strictly written input, largest disk first.
fn generate(problem: &str, family: &str, n: usize, seed: usize) -> Vec<Vec<u8>> {
    let text = printed(&format!("{problem} {family} {n} --seed {seed}"), "");
    let lines = text.strip_prefix(&format!("{n}\n")).unwrap().strip_suffix('\n').unwrap();
    let state = |line: &str| {
        let mut pegs: Vec<u8> = line.split(' ').map(|peg| peg.parse().unwrap()).collect();
        assert!(pegs.len() == n && pegs.iter().all(|peg| (1..=3).contains(peg)), "{problem} {family} {n}");
        if problem.starts_with("rank") {
            pegs.reverse();
        }
        pegs
    };
    let states: Vec<_> = lines.split('\n').map(state).collect();
    assert_eq!(states.len(), if problem == "between" { 2 } else { 1 });
    states
}

/// Checks each family under `heading` at its least sizes, around word widths and at full size.
fn check(problem: &str, heading: &str, holds: impl Fn(&str, usize, &[Vec<u8>]) -> bool) {
    for (family, least) in families(heading) {
        let sizes = [least; 4].into_iter().chain(least..least + 6).chain([63, 64, 65, 90, 1001, FULL]);
        for (seed, n) in sizes.enumerate() {
            let states = generate(problem, &family, n, seed);
            assert!(holds(&family, n, &states), "hanoi-gen {problem} {family} {n} --seed {seed}");
        }
    }
}

fn two_to(exponent: usize) -> BigUint {
    BigUint::from(1u8) << exponent
}

fn distance(pegs: &[u8], mut target: u8) -> BigUint {
    let mut bits = vec![0];
    for &peg in pegs {
        bits.push(u8::from(peg != target));
        target = if peg == target { target } else { 6 - target - peg };
    }
    BigUint::from_radix_be(&bits, 2).unwrap()
}

/// How much longer than the optimal run the way from peg 1 to peg 3 through this state is.
fn excess(pegs: &[u8]) -> BigUint {
    distance(pegs, 1) + distance(pegs, 3) + 1u8 - two_to(pegs.len())
}

/// How many disks agree, and the costs of moving the next one once and twice.
fn routes(states: &[Vec<u8>]) -> Option<(usize, BigUint, BigUint)> {
    let prefix = states[0].iter().zip(&states[1]).position(|(a, b)| a != b)?;
    let ((&from, start), (&to, goal)) = (states[0][prefix..].split_first()?, states[1][prefix..].split_first()?);
    let once = distance(start, 6 - from - to) + 1u8 + distance(goal, 6 - from - to);
    let twice = distance(start, to) + two_to(start.len()) + 1u8 + distance(goal, from);
    Some((prefix, once, twice))
}

/// The lengths of the runs of equal values.
fn run_lengths(values: &[u8]) -> Vec<usize> {
    values.chunk_by(|a, b| a == b).map(<[u8]>::len).collect()
}

fn has_long_and_short_runs(values: &[u8]) -> bool {
    let lengths = run_lengths(values);
    lengths.iter().any(|&length| length > 1000) && lengths.iter().any(|&length| length < 100)
}

fn is_promised_answer(family: &str, n: usize, answer: &BigUint) -> bool {
    let is_greatest_power_of_ten = |power: &BigUint| {
        power.to_string().trim_end_matches('0') == "1" && *power < two_to(n) && power * 10u8 > two_to(n)
    };
    let is_multiple = |value: &BigUint| *value != BigUint::ZERO && value % P == BigUint::ZERO;
    match family {
        "random-answer" => n < 1000 || answer.count_ones().abs_diff(n as u64 / 2) < n as u64 / 10,
        "zero" => *answer == BigUint::ZERO,
        "one" => *answer == 1u8.into(),
        "before-middle" => answer + 1u8 == two_to(n - 1),
        "middle" => *answer == two_to(n - 1),
        "after-middle" => answer - 1u8 == two_to(n - 1),
        "before-greatest" => answer + 2u8 == two_to(n),
        "greatest" => answer + 1u8 == two_to(n),
        "before-p" => answer + 1u8 == P.into(),
        "p" => *answer == P.into(),
        "after-p" => answer - 1u8 == P.into(),
        "before-multiple" => is_multiple(&(answer + 1u8)),
        "multiple" => is_multiple(answer) && *answer < two_to(n - 1) && *answer > two_to(n - 20),
        "after-multiple" => is_multiple(&(answer - 1u8)),
        "high-multiple" => is_multiple(answer) && *answer > two_to(n - 1),
        "power-of-ten" => is_greatest_power_of_ten(answer),
        "nines" => is_greatest_power_of_ten(&(answer + 1u8)),
        "stripes" => run_lengths(&answer.to_radix_be(2)).len() >= n - 1,
        "bit-runs" => n < FULL || has_long_and_short_runs(&answer.to_radix_be(2)),
        _ => false,
    }
}

#[test]
fn patterns_have_their_shape() {
    let has_shape = |family: &str, pegs: &[u8]| {
        let count = |peg| pegs.iter().filter(|&&other| other == peg).count();
        let repeats_at = |lag| pegs.iter().zip(pegs.iter().skip(lag)).all(|(a, b)| a == b);
        let has_no_run = run_lengths(pegs).len() == pegs.len();
        match family {
            "random" => pegs.len() < 1000 || (1..=3).all(|peg| count(peg) > pegs.len() / 4),
            "tower-1" | "tower-2" | "tower-3" => count(family.as_bytes()[6] - b'0') == pegs.len(),
            "stray" => count(3) == pegs.len() - 1,
            "alternating" => repeats_at(2) && has_no_run,
            "cyclic" => repeats_at(3) && has_no_run,
            "runs" => pegs.len() < FULL || has_long_and_short_runs(pegs),
            _ => false,
        }
    };
    check("between", "Families of pegs", |family, _, states| states.iter().all(|pegs| has_shape(family, pegs)));
}

#[test]
fn rank_has_the_promised_answer() {
    check("rank", "Families by exact answer", |family, n, states| {
        excess(&states[0]) == BigUint::ZERO && is_promised_answer(family, n, &distance(&states[0], 1))
    });
}

#[test]
fn distance_has_the_promised_answer() {
    check("distance", "Families by exact answer", |family, n, states| {
        is_promised_answer(family, n, &distance(&states[0], 3))
    });
}

#[test]
fn between_has_the_promised_answer() {
    check("between", "Families by exact answer", |family, n, states| match routes(states) {
        Some((_, once, twice)) if family == "high-multiple" && once <= twice => false,
        Some((_, once, twice)) => is_promised_answer(family, n, &once.min(twice)),
        None => is_promised_answer(family, n, &BigUint::ZERO),
    });
}

#[test]
fn states_are_off_the_run_in_the_promised_way() {
    check("rank-mod", "Families just off", |family, n, states| {
        let (pegs, over) = (&states[0], excess(&states[0]));
        assert_ne!(over, BigUint::ZERO, "{family} {n}");
        // The highest bit of the excess is the first disk that the run cannot explain.
        let disk = over.bits() as usize;
        let goes_back = |has_moved: bool| {
            (1..=3).any(|peg| {
                let mut mended = pegs.clone();
                mended[n - disk] = peg;
                excess(&mended) == BigUint::ZERO && distance(&mended, 1).bit(disk as u64 - 1) == has_moved
            })
        };
        match family.split('-').collect::<Vec<_>>()[1..] {
            ["one", "bit"] => over.count_ones() == 1,
            ["residues"] => &over % P == BigUint::ZERO && (n < 90 || &over % 998_244_353u32 == BigUint::ZERO),
            ["largest", legal] => disk == n && goes_back(legal == "to"),
            ["inner", legal] => 1 < disk && disk < n && goes_back(legal == "to"),
            ["smallest", legal] => disk == 1 && goes_back(legal == "to"),
            _ => false,
        }
    });
}

#[test]
fn routes_differ_in_the_promised_way() {
    check("between", "Families by route", |family, n, states| {
        let (prefix, once, twice) = routes(states).unwrap();
        let (winner, loser) = if family.contains("twice") { (&twice, &once) } else { (&once, &twice) };
        match family {
            "towers" => prefix == 0 && states.iter().all(|pegs| run_lengths(pegs).len() == 1),
            "once" | "twice" => prefix == 0 && winner < loser,
            "tie" => prefix == 0 && once == twice,
            "once-by-one" | "twice-by-one" => prefix == 0 && winner + 1u8 == *loser,
            "once-narrowly" | "twice-narrowly" => winner < loser && loser - winner <= two_to(n / 2),
            "once-flipped" | "twice-flipped" => winner < loser && winner % P > loser % P,
            "prefix-once" | "prefix-twice" => prefix >= n / 2 && winner < loser,
            "prefix-short-tail" => prefix == n - 3 && twice < once,
            "prefix-all-but-one" => prefix == n - 1,
            _ => false,
        }
    });
}

#[test]
fn the_ends_of_each_range_work() {
    assert_eq!(printed("moves random 18", ""), "18\n");
    assert_eq!(printed("rank random 0", ""), "0\n\n");
    assert_eq!(printed("rank greatest 0", ""), "0\n\n");
    let pegs = &generate("rank-mod", "multiple", 2_000_000, 1)[0];
    assert!(excess(pegs) == BigUint::ZERO && is_promised_answer("multiple", 2_000_000, &distance(pegs, 1)));
}

#[test]
fn the_seed_alone_decides() {
    let [first, again, other] = [1, 1, 2].map(|seed| generate("between", "tie", 100, seed));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn mistakes_are_named() {
    for (args, input, cause) in [
        ("rank random 200001", "", "from 0 to 200000"),
        ("distance random 0", "", "from 1 to 200000"),
        ("moves random 19", "", "from 1 to 18"),
        ("distance p 29", "", "30 or more"),
        ("distance tie 5", "", "no family \"tie\""),
        ("rank nonsense 5", "", "no family \"nonsense\""),
        ("hanoi random 5", "", "possible values"),
        ("rank random", "", "<N>"),
        ("draw rank", "", "expected n"),
        ("draw rank", "2\n1 4\n", "value 2 after n"),
        ("draw between", "2\n1 1\n", "expected 4 pegs, found 2"),
    ] {
        let output = run(args, input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{args}");
        assert!(message.contains(cause), "{args}: {message}");
    }
}

#[test]
fn draws_each_problem_in_its_own_disk_order() {
    let picture = concat!(
        "   |        |        |\n",
        "  =1=       |        |\n",
        " ==2==   ===3===     |\n",
        "-------------------------\n",
        "   1        2        3\n",
    );
    assert_eq!(printed("draw distance", "3\n2 1 1\n"), picture);
    assert_eq!(printed("draw rank", "\u{feff}3\r\n1  1 2\r\n\r\n"), picture);
    let tower = printed("draw moves", "3\n");
    assert_eq!(printed("draw between", "3\n1 1 1\n2 1 1\n"), format!("start\n{tower}\ngoal\n{picture}"));
}

#[test]
fn draws_within_80_columns_or_not_at_all() {
    let draw = |n: usize| printed("draw rank", &printed(&format!("rank random {n}"), ""));
    for n in [0, 9, 10, 11, 48] {
        let picture = draw(n);
        assert!(picture.lines().all(|line| line.len() <= 80), "{picture}");
        assert!((1..=n).all(|disk| picture.matches(&format!("={disk}=")).count() == 1), "{picture}");
    }
    assert_eq!(draw(49), "");
}
