//! Wrong: reduces every power of two, but lets their sum overflow 32 bits.

const P: i32 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let mut powers = vec![1; pegs.len()];
    for disk in 1..pegs.len() {
        powers[disk] = 2 * powers[disk - 1] % P;
    }
    let mut target = 3;
    let mut moves = 0i32;
    for (&peg, &power) in pegs.iter().zip(powers.iter().rev()) {
        if peg != target {
            moves = moves.wrapping_add(power);
            target = 6 - target - peg;
        }
    }
    println!("{}", moves % P);
}
