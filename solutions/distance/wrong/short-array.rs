//! Wrong: numbers the disks from 1 in an array of 200,000, and crashes on the last one.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut disks = [0; 200_000];
    for (index, &peg) in pegs.iter().enumerate() {
        disks[index + 1] = peg;
    }
    let mut target = 3;
    let mut moves = 0;
    for &peg in &disks[1..=pegs.len()] {
        moves = (2 * moves + u64::from(peg != target)) % P;
        if peg != target {
            target = 6 - target - peg;
        }
    }
    println!("{moves}");
}
