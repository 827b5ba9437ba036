//! Wrong: prints the limbs of its big integer without their leading zeros.

const BASE: u64 = 1_000_000_000_000_000_000;

fn double(limbs: &mut Vec<u64>, mut carry: u64) {
    for limb in limbs.iter_mut() {
        let value = 2 * *limb + carry;
        carry = u64::from(value >= BASE);
        *limb = value - carry * BASE;
    }
    if carry > 0 {
        limbs.push(carry);
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pegs: Vec<u8> = text.split_whitespace().skip(1).map(|peg| peg.parse().unwrap()).collect();
    let (mut from, mut spare, mut to) = (1, 2, 3);
    let mut limbs = vec![0];
    for &peg in pegs.iter().rev() {
        if peg == from {
            double(&mut limbs, 0);
            (spare, to) = (to, spare);
        } else if peg == to {
            double(&mut limbs, 1);
            (from, spare) = (spare, from);
        } else {
            println!("-1");
            return;
        }
    }
    println!("{}", limbs.iter().rev().map(u64::to_string).collect::<String>());
}
