//! Wrong: compares the two routes exactly, but in 64 bits.

const P: u64 = 1_000_000_007;

fn gather(pegs: &[u8], mut target: u8) -> u64 {
    let mut moves = 0;
    for &peg in pegs {
        moves = moves << 1 | u64::from(peg != target);
        if peg != target {
            target = 6 - target - peg;
        }
    }
    moves
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let (start, goal) = pegs.split_at(pegs.len() / 2);
    let Some(largest) = start.iter().zip(goal).position(|(a, b)| a != b) else {
        println!("0");
        return;
    };
    let (from, to) = (start[largest], goal[largest]);
    let spare = 6 - from - to;
    let (start, goal) = (&start[largest + 1..], &goal[largest + 1..]);
    let tower = start.iter().fold(0u64, |moves, _| moves << 1 | 1);
    let sum = |parts: &[u64]| parts.iter().fold(0u64, |sum, &part| sum.wrapping_add(part));
    let once = sum(&[gather(start, spare), 1, gather(goal, spare)]);
    let twice = sum(&[gather(start, to), 1, tower, 1, gather(goal, from)]);
    println!("{}", once.min(twice) % P);
}
