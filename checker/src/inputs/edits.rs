//! Samples with a few words changed. They need no format, and are the likeliest of all new inputs to be valid.

use std::collections::HashSet;
use std::io;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{RngExt, SeedableRng};

use super::case::Case;

/// Longer samples are hard to check by eye.
const MAX_SAMPLE_BYTES: u64 = 1 << 10;
/// How many changes an input has, and how many such inputs are tried before those with more.
const ROUNDS: [(usize, usize); 6] = [(1, 600), (2, 600), (3, 600), (5, 1200), (8, 2500), (16, 5000)];
/// The words of a longer line are taken for one list.
const MAX_COLUMNS: usize = 4;

type Word = Vec<u8>;
type Lines = Vec<Vec<Word>>;

pub struct Edits {
    /// Each with its place among all samples.
    samples: Vec<(usize, Lines)>,
}

pub struct Edited {
    pub sample: usize,
    pub text: Vec<u8>,
}

impl Edits {
    pub fn of(samples: &[Case]) -> io::Result<Self> {
        let short = samples.iter().enumerate().filter(|(_, case)| case.input.len() <= MAX_SAMPLE_BYTES);
        let samples = short.map(|(number, case)| Ok((number, split(&case.input.bytes()?))));
        Ok(Self { samples: samples.collect::<io::Result<_>>()? })
    }

    /// Those with the fewest changes come first. None comes twice, and none is a sample.
    pub fn all(&self, seed: u64) -> impl Iterator<Item = Edited> + Send {
        let mut rng = Random::seed_from_u64(seed);
        let mut seen: HashSet<_> = self.samples.iter().map(|(_, lines)| joined(lines)).collect();
        let changes = ROUNDS.into_iter().flat_map(|(changes, inputs)| std::iter::repeat_n(changes, inputs));
        changes.filter_map(move |changes| {
            let (sample, original) = self.samples.choose(&mut rng)?;
            let mut lines = original.clone();
            (0..changes).for_each(|_| _ = self.change(&mut lines, original, &mut rng));
            let text = joined(&lines);
            seen.insert(text.clone()).then_some(Edited { sample: *sample, text })
        })
    }

    fn change(&self, lines: &mut Lines, original: &Lines, rng: &mut Random) -> Option<()> {
        let (row, column) = *Vec::from_iter(free_places(original)).choose(rng)?;
        let is_peer = |lines: &Lines, place| are_peers((original, (row, column)), (lines, place));
        if rng.random_ratio(1, 4) {
            let own_peers = Vec::from_iter(free_places(original).filter(|&place| is_peer(original, place)));
            exchange(lines, (row, column), *own_peers.choose(rng)?, rng);
            return Some(());
        }
        let of_samples = self.samples.iter().flat_map(|(_, lines)| {
            places(lines).filter(|&place| is_peer(lines, place)).map(|(row, column)| &lines[row][column])
        });
        let word = &mut lines[row][column];
        *word = changed(word, &Vec::from_iter(of_samples), rng)?;
        Some(())
    }
}

fn split(text: &[u8]) -> Lines {
    let words = |line: &[u8]| line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).map(Vec::from).collect();
    text.split_inclusive(|&byte| byte == b'\n').map(words).collect()
}

fn joined(lines: &Lines) -> Vec<u8> {
    lines.iter().flat_map(|words| [words.join(&b' '), vec![b'\n']]).flatten().collect()
}

/// One that is written as usual. `007` is a word.
fn number(word: &[u8]) -> Option<i64> {
    let number: i64 = str::from_utf8(word).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == word).then_some(number)
}

type Place = (usize, usize);

fn places(lines: &Lines) -> impl Iterator<Item = Place> {
    lines.iter().enumerate().flat_map(|(row, words)| (0..words.len()).map(move |column| (row, column)))
}

fn free_places(lines: &Lines) -> impl Iterator<Item = Place> {
    places(lines).filter(|&place| !may_be_count(lines, place))
}

/// Whether the word may say how many words, letters or lines follow.
fn may_be_count(lines: &Lines, (row, column): Place) -> bool {
    let (words, below) = (&lines[row], &lines[row + 1..]);
    let Some(count) = number(&words[column]).and_then(|it| usize::try_from(it).ok()) else { return false };
    let opens_block = row == 0 || lines[row - 1].len() != words.len();
    let counts_next = |next: &Vec<Word>| next.len() == count || next.first().is_some_and(|word| word.len() == count);
    let counts_lines = (row == 0 || words.len() == 1) && count <= below.len() + 1 && !below.is_empty();
    let counts_rest = column == 0 && count + 1 == words.len() && below.iter().any(|it| it.len() != words.len());
    counts_rest || (opens_block && (counts_lines || below.first().is_some_and(counts_next)))
}

/// Whether two words seem to play the same part in the input.
fn are_peers((own, (row, column)): (&Lines, Place), (other, (other_row, other_column)): (&Lines, Place)) -> bool {
    let (line, other_line) = (&own[row], &other[other_row]);
    let is_heading = |lines: &Lines, row: usize| row == 0 && lines.len() > 1 && number(&lines[0][0]).is_some();
    let are_lists = line.len() != other_line.len() || line.len() > MAX_COLUMNS;
    let is_word = |word: &Word| !word.iter().all(|it| it.is_ascii_digit() || *it == b'-');
    is_word(&line[column]) == is_word(&other_line[other_column])
        && is_heading(own, row) == is_heading(other, other_row)
        && if are_lists { row == other_row } else { column == other_column || (row == other_row && row > 0) }
}

/// Swaps two words, or their lines, or copies one line over the other.
fn exchange(lines: &mut Lines, (row, column): Place, (other_row, other_column): Place, rng: &mut Random) {
    match rng.random_range(0..3) {
        0 if lines[row].len() == lines[other_row].len() => lines.swap(row, other_row),
        1 if lines[row].len() == lines[other_row].len() => lines[row] = lines[other_row].clone(),
        _ => {
            let word = lines[row][column].clone();
            lines[row][column] = std::mem::replace(&mut lines[other_row][other_column], word);
        }
    }
}

/// It stays within what its `peers` show: their range, or their letters.
fn changed(word: &Word, peers: &[&Word], rng: &mut Random) -> Option<Word> {
    let peer = *peers.choose(rng)?;
    let numbers: Option<Vec<i64>> = peers.iter().map(|peer| number(peer)).collect();
    if let Some((own, numbers)) = number(word).zip(numbers) {
        let (&least, &greatest) = (numbers.iter().min()?, numbers.iter().max()?);
        let near = own.saturating_add(*[-2, -1, 1, 2].choose(rng)?).max(least.min(1));
        let options = [near, number(peer)?, rng.random_range(least..=greatest)];
        return Some(options.choose(rng)?.to_string().into_bytes());
    }
    let (mut word, at) = (word.clone(), rng.random_range(0..word.len()));
    let is_code = peers.iter().all(|peer| peer.len() == word.len());
    match rng.random_range(0..4) {
        0 => word.clone_from(peer),
        1 if is_code => word[at] = peer[at],
        1 => word.swap(at, at.saturating_sub(1)),
        _ => {
            let class = |letter: &u8| (letter.is_ascii_digit(), letter.is_ascii_alphabetic());
            let letter = *peer.choose(rng)?;
            let mut alike: Vec<_> = word.iter_mut().filter(|own| class(own) == class(&letter)).collect();
            **alike.choose_mut(rng)? = letter;
        }
    }
    Some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edits_of(samples: &[&str]) -> Vec<String> {
        let cases: Vec<_> = samples.iter().map(|it| Case::unparsed(it.as_bytes().to_vec().into()).unwrap()).collect();
        Edits::of(&cases).unwrap().all(1).map(|it| String::from_utf8(it.text).unwrap()).collect()
    }

    #[test]
    fn counts_stay_and_the_rest_varies() {
        let edits = edits_of(&["3 70\n5 1 8\n2\nadd 4\nask 9\n"]);
        let keeps_counts = |text: &String| text.starts_with("3 ") && text.lines().nth(2) == Some("2");
        assert!(edits.len() > 1000 && edits.iter().all(keeps_counts));
        assert!(edits.contains(&"3 70\n5 1 8\n2\nask 4\nask 9\n".to_owned()));
    }

    #[test]
    fn words_come_from_any_sample() {
        let edits = edits_of(&["rock\nrock\n", "paper\nrock\n", "scissors\nrock\n"]);
        assert!(edits.contains(&"paper\nscissors\n".to_owned()) && !edits.contains(&"paper\nrock\n".to_owned()));
    }

    #[test]
    fn a_sample_with_nothing_to_change_gives_nothing() {
        assert!(edits_of(&["", "\n\n"]).is_empty() && edits_of(&[]).is_empty());
    }
}
