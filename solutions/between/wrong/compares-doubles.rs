//! Wrong: picks the route in floating point, so only the 53 highest bits count.

const P: u64 = 1_000_000_007;

/// The fewest moves mod P, and as a fraction of 2^len.
fn gather(pegs: &[usize], mut target: usize) -> (u64, f64) {
    let (mut moves, mut fraction, mut weight) = (0, 0.0, 1.0);
    for &peg in pegs {
        moves = (2 * moves + u64::from(peg != target)) % P;
        weight /= 2.0;
        if peg != target {
            fraction += weight;
            target = 6 - target - peg;
        }
    }
    (moves, fraction)
}

fn solve(start: &[usize], goal: &[usize]) -> u64 {
    let Some(largest) = (0..start.len()).find(|&disk| start[disk] != goal[disk]) else { return 0 };
    let (source, target) = (start[largest], goal[largest]);
    let spare = 6 - source - target;
    let (start, goal) = (&start[largest + 1..], &goal[largest + 1..]);
    let (before, after) = (gather(start, spare), gather(goal, spare));
    let (out, back) = (gather(start, target), gather(goal, source));
    if before.1 + after.1 <= out.1 + 1.0 + back.1 {
        return (before.0 + 1 + after.0) % P;
    }
    let across = start.iter().fold(1, |power, _| 2 * power % P);
    (out.0 + 1 + across + back.0) % P
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (start, goal) = values[1..].split_at(values[0]);
    println!("{}", solve(start, goal));
}
