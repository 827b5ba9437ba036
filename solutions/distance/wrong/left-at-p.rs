//! Wrong: subtracts P only from what is greater, so a multiple of P is printed as P.

const P: u64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut target = 3;
    let mut moves = 0;
    for &peg in &pegs {
        moves = 2 * moves + u64::from(peg != target);
        while moves > P {
            moves -= P;
        }
        if peg != target {
            target = 6 - target - peg;
        }
    }
    println!("{moves}");
}
