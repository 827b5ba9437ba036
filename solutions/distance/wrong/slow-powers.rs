//! Too slow: works out each power of two from scratch, which takes O(n^2) time.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut target = 3;
    let mut moves = 0;
    for (index, &peg) in pegs.iter().enumerate() {
        if peg != target {
            let power = (index + 1..pegs.len()).fold(1, |power, _| 2 * power % P);
            moves = (moves + power) % P;
            target = 6 - target - peg;
        }
    }
    println!("{moves}");
}
