//! Wrong: keeps the answer in 64 bits.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut moves = 0u64;
    for &peg in pegs.iter().rev() {
        if peg == from {
            moves = moves.wrapping_mul(2);
            (spare, to) = (to, spare);
        } else if peg == to {
            moves = moves.wrapping_mul(2) + 1;
            (from, spare) = (spare, from);
        } else {
            println!("-1");
            return;
        }
    }
    println!("{moves}");
}
