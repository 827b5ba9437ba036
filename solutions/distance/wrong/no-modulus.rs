//! Wrong: forgets the modulus, which shows from 30 disks on.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut target = 3;
    let mut moves = 0u64;
    for &peg in &pegs {
        moves = moves.wrapping_mul(2) + u64::from(peg != target);
        if peg != target {
            target = 6 - target - peg;
        }
    }
    println!("{moves}");
}
