//! Wrong: counts the moves in 16 bits, and stops early from 17 disks on.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u32 = text.trim().parse().unwrap();
    let moves = ((1 << n) - 1) as u16;
    let names = if n % 2 == 1 { [1, 2, 3] } else { [1, 3, 2] };
    let mut out = String::new();
    for m in 1..=usize::from(moves) {
        let (from, to) = ((m & (m - 1)) % 3, ((m | (m - 1)) + 1) % 3);
        let disk = m.trailing_zeros() + 1;
        out += &format!("Move {disk} from {} to {}\n", names[from], names[to]);
    }
    print!("{out}");
}
