//! Wrong: its array is sized for the 200,000 disks of the other problems.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut disks = [0; 200_005];
    disks[..pegs.len()].copy_from_slice(&pegs);
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut moves = 0;
    for &peg in disks[..pegs.len()].iter().rev() {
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
