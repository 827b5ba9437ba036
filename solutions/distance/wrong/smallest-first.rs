//! Wrong: takes the first peg for the smallest disk, as in `rank`.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut target = 3;
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
        moves = (2 * moves + u64::from(peg != target)) % P;
        if peg != target {
            target = 6 - target - peg;
        }
    }
    println!("{moves}");
}
