//! Too slow: plays the run until it meets the state, which takes O(2^n) time.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let n = pegs.len();
    let mut state = vec![1; n];
    let mut moves = 0u64;
    while state != pegs {
        moves += 1;
        let disk = moves.trailing_zeros() as usize;
        if disk == n {
            println!("-1");
            return;
        }
        // The largest disk goes round 1, 3, 2, and each smaller one the other way.
        state[disk] = (state[disk] + ((n - disk) % 2) as u8) % 3 + 1;
    }
    println!("{moves}");
}
