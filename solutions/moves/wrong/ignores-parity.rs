//! Wrong: uses the formula for odd n throughout, so an even tower ends on peg 2.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = text.trim().parse().unwrap();
    let names = [1, 2, 3];
    let mut out = String::new();
    for m in 1..1usize << n {
        let (from, to) = ((m & (m - 1)) % 3, ((m | (m - 1)) + 1) % 3);
        let disk = m.trailing_zeros() + 1;
        out += &format!("Move {disk} from {} to {}\n", names[from], names[to]);
    }
    print!("{out}");
}
