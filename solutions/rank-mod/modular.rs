//! How many moves into the optimal run a state is, modulo 1e9+7, or -1 if it is off the run.
//!
//! Of the three pegs on which all disks could be gathered, exactly one leaves a given disk in
//! place. The state is on the run if that is never the middle peg: its distances to the outer
//! pegs are then complementary, and the disks in place for the last peg are the answer's bits.
//!
//! With pegs 0, 1, 2 taken mod 3, the targets above and below a disk add up to minus its peg.
//! That holds in both directions, so the input is solved as it arrives, for all three targets,
//! by an alternating prefix sum that AVX2 computes for 32 disks at once. O(n) time, O(1) memory.

use std::error::Error;
use std::io::{self, Read, Write};

const P: u64 = 1_000_000_007;
const MAX_DISKS: usize = 2_000_000;
/// Small and reused: touching a fresh page costs more than solving what it holds.
const BUFFER_BYTES: usize = 32 << 10;

/// The disks read so far, smallest first.
pub struct Tally {
    disks: usize,
    /// 2^disks mod P, which is never 0.
    weight: u64,
    /// For each target of these disks, the weights of those that it leaves in place.
    /// The sums are not reduced, so that 0 means no disk and not a multiple of P.
    in_place: [u128; 3],
}

impl Default for Tally {
    fn default() -> Self {
        Tally { disks: 0, weight: 1, in_place: [0; 3] }
    }
}

impl Tally {
    fn push(&mut self, peg: u8) {
        let peg = usize::from(peg);
        self.in_place[peg] += u128::from(self.weight);
        // Bound for either other peg, this disk sends the smaller ones to the third.
        self.in_place.swap((peg + 1) % 3, (peg + 2) % 3);
        self.weight = 2 * self.weight % P;
        self.disks += 1;
    }
}

/// Takes pegs from the front of a text for as long as each is one digit and one space,
/// and returns how many bytes it took. It may stop early, but only in front of a peg.
pub type Kernel = fn(&mut Tally, &[u8]) -> usize;

pub fn portable(tally: &mut Tally, text: &[u8]) -> usize {
    let mut rest = text;
    while let [digit @ b'1'..=b'3', b' ', later @ ..] = rest {
        tally.push(digit - b'1');
        rest = later;
    }
    text.len() - rest.len()
}

/// The vector kernel, if this processor can run it.
pub fn vector() -> Option<Kernel> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return Some(|tally, text| unsafe { avx2::kernel(tally, text) });
    }
    None
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Tally, P};
    use std::arch::x86_64::*;

    /// Reads 32 pegs, or nothing if the text is anything else. Returns, for each disk, the
    /// one target at the block's start that leaves it in place, and what the whole block adds
    /// to a target, mod 3.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn homes(block: &[u8; 64]) -> Option<(__m256i, usize)> {
        let first_peg = _mm256_set1_epi16(i16::from_le_bytes(*b"1 "));
        // SAFETY: the two loads cover exactly the block's 64 bytes.
        let front = _mm256_sub_epi16(_mm256_loadu_si256(block.as_ptr().cast()), first_peg);
        let back = _mm256_sub_epi16(_mm256_loadu_si256(block[32..].as_ptr().cast()), first_peg);
        let excess = _mm256_subs_epu16(_mm256_max_epu16(front, back), _mm256_set1_epi16(2));
        if _mm256_testz_si256(excess, excess) == 0 {
            return None;
        }
        let pegs = _mm256_permute4x64_epi64(_mm256_packus_epi16(front, back), 0b11_01_10_00);

        // Doubling negates, mod 3, so these are the pegs with alternating signs.
        let terms = _mm256_add_epi8(pegs, _mm256_and_si256(pegs, _mm256_set1_epi16(0x0300)));
        let mut sums = _mm256_add_epi8(terms, _mm256_slli_si256(terms, 1));
        sums = _mm256_add_epi8(sums, _mm256_slli_si256(sums, 2));
        sums = _mm256_add_epi8(sums, _mm256_slli_si256(sums, 4));
        sums = _mm256_add_epi8(sums, _mm256_slli_si256(sums, 8));
        // Those shifts stay within each half, so the upper half still lacks the lower one's total.
        let totals = _mm256_shuffle_epi8(sums, _mm256_set1_epi8(15));
        sums = _mm256_add_epi8(sums, _mm256_permute2x128_si256(totals, totals, 0x08));

        // A disk is in place when target + sum + term is 0 mod 3. The last two make at most
        // 100, and 16 is 1 mod 3, so their hex digits can be looked up and added.
        let keys = _mm256_add_epi8(sums, terms);
        let remainder = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0));
        let negation = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0));
        let high = _mm256_and_si256(_mm256_srli_epi16(keys, 4), _mm256_set1_epi8(15));
        let folded = _mm256_add_epi8(high, _mm256_shuffle_epi8(remainder, keys));
        Some((_mm256_shuffle_epi8(negation, folded), _mm256_extract_epi8(sums, 31) as usize))
    }

    #[target_feature(enable = "avx2")]
    pub unsafe fn kernel(tally: &mut Tally, text: &[u8]) -> usize {
        // What the blocks so far have added to each target.
        let mut offset = 0;
        let Tally { mut weight, mut in_place, .. } = *tally;
        let mut taken = 0;
        while let Some(block) = text[taken..].first_chunk() {
            let Some((homes, shift)) = homes(block) else {
                break;
            };
            for (sum, target) in in_place.iter_mut().zip(&[0, 1, 2, 0, 1][offset..]) {
                let bits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(homes, _mm256_set1_epi8(*target)));
                *sum += u128::from(u64::from(bits as u32) * weight);
            }
            weight = (weight << 32) % P;
            offset = (offset + shift) % 3;
            taken += block.len();
        }
        in_place.rotate_right(offset);
        *tally = Tally { disks: tally.disks + taken / 2, weight, in_place };
        taken
    }
}

/// Takes values with any spacing, one at a time. The first of the input is `n`.
fn read_values(text: &[u8], n: &mut Option<usize>, tally: &mut Tally) -> Result<(), String> {
    let text = String::from_utf8_lossy(text);
    let marks: &[char] = if n.is_none() { &['\u{feff}'] } else { &[] };
    for value in text.trim_start_matches(marks).split_whitespace() {
        match (*n, value.as_bytes()) {
            (None, _) => match value.parse() {
                Ok(disks @ 1..=MAX_DISKS) => *n = Some(disks),
                _ => return Err(no_count()),
            },
            (_, [digit @ b'1'..=b'3']) => tally.push(digit - b'1'),
            _ => return Err(format!("value {} after n is not 1, 2 or 3", tally.disks + 1)),
        }
    }
    Ok(())
}

fn no_count() -> String {
    format!("expected n, from 1 to {MAX_DISKS}")
}

/// Hands `take` the input in pieces that split no value.
fn for_each_piece(
    mut input: impl Read,
    mut take: impl FnMut(&[u8]) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut kept = 0;
    loop {
        let end = kept + input.read(&mut buffer[kept..])?;
        if end == kept {
            return Ok(take(&buffer[..end])?);
        }
        let last_blank = buffer[kept..end].iter().rposition(u8::is_ascii_whitespace);
        let cut = last_blank.map_or(0, |blank| kept + blank + 1);
        take(&buffer[..cut])?;
        buffer.copy_within(cut..end, 0);
        kept = end - cut;
        if kept == buffer.len() {
            buffer.resize(2 * kept, 0);
        }
    }
}

pub fn solve(input: impl Read, kernel: Kernel) -> Result<Option<u64>, Box<dyn Error>> {
    let mut n = None;
    let mut tally = Tally::default();
    for_each_piece(input, |mut text| {
        while n.is_none() && !text.is_empty() {
            let blank = text.iter().position(u8::is_ascii_whitespace);
            let (word, rest) = text.split_at(blank.map_or(text.len(), |blank| blank + 1));
            read_values(word, &mut n, &mut tally)?;
            text = rest;
        }
        text = text.trim_ascii_start();
        let taken = kernel(&mut tally, text);
        read_values(&text[taken..], &mut n, &mut tally)
    })?;
    let n = n.ok_or_else(no_count)?;
    if tally.disks != n {
        return Err(format!("expected {n} pegs, found {}", tally.disks).into());
    }
    let [_, middle, last] = tally.in_place;
    Ok((middle == 0).then_some((last % u128::from(P)) as u64))
}

fn run() -> Result<(), Box<dyn Error>> {
    match solve(io::stdin().lock(), vector().unwrap_or(portable))? {
        Some(moves) => writeln!(io::stdout(), "{moves}")?,
        None => writeln!(io::stdout(), "-1")?,
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}
