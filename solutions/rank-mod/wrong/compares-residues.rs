//! Wrong: a state is on the run when its distances to pegs 1 and 3 add up to 2^n - 1,
//! but this compares them mod P.

const P: u64 = 1_000_000_007;

fn gather(pegs: &[u8], mut target: u8) -> u64 {
    let mut moves = 0;
    for &peg in pegs.iter().rev() {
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
    let (done, left) = (gather(&pegs, 1), gather(&pegs, 3));
    let whole_run = pegs.iter().fold(0, |moves, _| (2 * moves + 1) % P);
    if (done + left) % P == whole_run {
        println!("{done}");
    } else {
        println!("-1");
    }
}
