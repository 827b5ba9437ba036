//! The right solutions against the brute forces, on every small input.

use crate::sources::{between, distance, moves, rank, rank_mod};
use crate::states;

#[test]
fn moves_up_to_9_disks() {
    let solutions = [moves::looping::solve, moves::recursive::solve, moves::modular::solve];
    for n in 1..=9 {
        let mut expected = Vec::new();
        moves::brute::solve(n, &mut expected).unwrap();
        for (index, solve) in solutions.iter().enumerate() {
            let mut output = Vec::new();
            solve(n, &mut output).unwrap();
            assert!(output == expected, "solution {index}, {n} disks");
        }
    }
}

#[test]
fn rank_up_to_9_disks() {
    for pegs in (0..=9).flat_map(states::every) {
        let expected = rank::brute::solve(&pegs).map(|moves| moves.to_string());
        assert_eq!(rank::looping::solve(&pegs), expected, "{pegs:?}");
        assert_eq!(rank::recursive::solve(&pegs), expected, "{pegs:?}");
    }
}

#[test]
fn rank_mod_up_to_9_disks() {
    use rank_mod::{brute, looping, modular, recursive};
    for pegs in (1..=9).flat_map(states::every) {
        let expected = brute::solve(&pegs);
        assert_eq!(looping::solve(&pegs), expected, "{pegs:?}");
        assert_eq!(recursive::solve(&pegs), expected, "{pegs:?}");
        let streamed = modular::solve(states::input(&pegs).as_bytes(), modular::portable);
        assert_eq!(streamed.unwrap(), expected, "{pegs:?}");
    }
}

#[test]
fn distance_up_to_9_disks() {
    use distance::{brute, looping, modular, recursive};
    for n in 1..=9 {
        let distances = brute::distances(&vec![3; n]);
        for pegs in states::every(n) {
            let expected = distances[brute::number(&pegs)].unwrap();
            assert_eq!(looping::solve(&pegs), expected, "{pegs:?}");
            assert_eq!(recursive::solve(&pegs), expected, "{pegs:?}");
            let streamed = modular::solve(states::input(&pegs).as_bytes(), modular::portable);
            assert_eq!(streamed.unwrap(), expected, "{pegs:?}");
        }
    }
}

#[test]
fn between_up_to_5_disks() {
    use between::{brute, looping, recursive};
    for start in (1..=5).flat_map(states::every) {
        let distances = brute::distances(&start);
        for goal in states::every(start.len()) {
            let expected = distances[brute::number(&goal)].unwrap();
            assert_eq!(looping::solve(&start, &goal), expected, "{start:?} to {goal:?}");
            assert_eq!(recursive::solve(&start, &goal), expected, "{start:?} to {goal:?}");
        }
    }
}

#[test]
fn exact_rank_mod_p_is_rank_mod_at_full_size() {
    for pegs in [states::on_run(200_000), vec![3; 200_000]] {
        let exact = rank::looping::solve(&pegs).unwrap();
        assert!(exact.len() > 60_000);
        let reduce = |residue, digit| (10 * residue + u64::from(digit - b'0')) % 1_000_000_007;
        assert_eq!(rank_mod::looping::solve(&pegs), Some(exact.bytes().fold(0, reduce)));
    }
}
