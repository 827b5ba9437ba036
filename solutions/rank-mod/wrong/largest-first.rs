//! Wrong: takes the first peg for the largest disk, as in `distance`.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut moves = 0;
    for &peg in &pegs {
        if peg == from {
            moves = 2 * moves % P;
            (spare, to) = (to, spare);
        } else if peg == to {
            moves = (2 * moves + 1) % P;
            (from, spare) = (spare, from);
        } else {
            println!("-1");
            return;
        }
    }
    println!("{moves}");
}
