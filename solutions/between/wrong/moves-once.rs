//! Wrong: the largest disk that differs always goes straight to its goal.

const P: u64 = 1_000_000_007;

fn gather(pegs: &[u8], mut target: u8) -> u64 {
    let mut moves = 0;
    for &peg in pegs {
        moves = (2 * moves + u64::from(peg != target)) % P;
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
    println!("{}", (gather(start, spare) + 1 + gather(goal, spare)) % P);
}
