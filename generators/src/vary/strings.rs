//! Edits of an input's strings. A letter is its index in the string's alphabet.

use super::tape::Tape;
use crate::hints::Hints;
use crate::random::Random;

/// An edit changes no more strings than this.
const MAX_STRINGS: usize = 64;

/// Rewrites one string, or each of the first few, from the hints or from another string.
pub fn edit(tape: &mut Tape, hints: &Hints, rng: &mut Random) {
    let strings = tape.strings();
    let other = strings[rng.below(strings.len())].clone();
    let other_alphabet = tape.alphabet(tape.entries[other.start].id).unwrap_or_default();
    let letter_at = |place: usize| other_alphabet.get(tape.entries[place].value as usize).copied();
    let other: Vec<u8> = other.filter_map(letter_at).collect();

    let first = if rng.one_in(3) { 0 } else { rng.below(strings.len()) };
    let count = if first == 0 && rng.one_in(2) { MAX_STRINGS } else { 1 };
    let kind = rng.below(8);
    // Last first, so that a change of length moves no string that is still to come.
    for string in strings.into_iter().skip(first).take(count).rev() {
        let alphabet = tape.alphabet(tape.entries[string.start].id).unwrap_or_default();
        let current: Vec<_> = tape.entries[string.clone()].iter().map(|entry| entry.value).collect();
        let words: Vec<_> = hints.words.iter().filter_map(|word| spell(word.as_bytes(), alphabet)).collect();
        let number = kind.is_multiple_of(2).then(|| hinted_number(hints, alphabet, rng)).flatten();
        if let Some(digits) = number {
            tape.write_string(string, &digits);
            continue;
        }
        let mut letters = match (kind, spell(&other, alphabet)) {
            (0 | 1, _) if !words.is_empty() => join_pieces(&words, current.len(), rng),
            (2, _) if !words.is_empty() => insert_word(current, &words[rng.below(words.len())], rng),
            (3, _) if !words.is_empty() => from_few_letters(&words.concat(), current.len(), rng),
            (4 | 5, Some(other)) => rearrange(other, rng),
            (6, _) => from_few_letters(&class_ends(alphabet), current.len(), rng),
            _ => with_typo(current, alphabet.len(), rng),
        };
        if rng.one_in(3) {
            letters = with_typo(letters, alphabet.len(), rng);
        }
        tape.write_string(string, &letters);
    }
}

/// `None` if the word is empty or has other letters.
fn spell(word: &[u8], alphabet: &[u8]) -> Option<Vec<i64>> {
    let index = |letter: &u8| alphabet.iter().position(|known| known == letter).map(|index| index as i64);
    word.iter().map(index).collect::<Option<Vec<_>>>().filter(|letters| !letters.is_empty())
}

/// For a string that may be a long number: a multiple of a constant, or of the one below it, since exponents wrap there.
fn hinted_number(hints: &Hints, alphabet: &[u8], rng: &mut Random) -> Option<Vec<i64>> {
    let is_numeric = alphabet.len() >= 10 && alphabet.iter().all(|letter| b"0123456789-".contains(letter));
    if !is_numeric || hints.numbers.is_empty() {
        return None;
    }
    // Of two constants, the greater is likelier to be a modulus.
    let constant = rng.pick(&hints.numbers).max(rng.pick(&hints.numbers));
    let step = i128::from(constant) - rng.pick(&[0, 1]);
    let any_factor = 1 + rng.scaled(u32::MAX.into());
    let number = step * i128::from(rng.pick(&[1, any_factor])) + rng.pick(&[0, 0, 1, -1]);
    spell(number.to_string().as_bytes(), alphabet)
}

/// Whole words, and the starts and ends of words, one after another.
fn join_pieces(words: &[Vec<i64>], length: usize, rng: &mut Random) -> Vec<i64> {
    let (wanted, keeps_words_whole) = (rng.pick(&[1, length, length]), rng.one_in(2));
    let mut letters = Vec::new();
    while letters.len() < wanted {
        let word = &words[rng.below(words.len())];
        let cut = rng.below(word.len());
        letters.extend(if keeps_words_whole { word } else { rng.pick(&[&word[..], &word[..=cut], &word[cut..]]) });
    }
    letters
}

fn insert_word(mut letters: Vec<i64>, word: &[i64], rng: &mut Random) -> Vec<i64> {
    let last_start = letters.len().saturating_sub(word.len());
    let anywhere = rng.below(last_start + 1);
    let start = rng.pick(&[0, last_start, anywhere]);
    letters.splice(start..letters.len().min(start + word.len()), word.iter().copied());
    letters
}

fn from_few_letters(pool: &[i64], length: usize, rng: &mut Random) -> Vec<i64> {
    let few: Vec<_> = (0..2 + rng.below(5)).map(|_| rng.pick(pool)).collect();
    (0..length).map(|_| rng.pick(&few)).collect()
}

/// The first and last letters of each run such as a-z or 0-9, and every letter outside such runs.
fn class_ends(alphabet: &[u8]) -> Vec<i64> {
    let has = |letter: u8| alphabet.contains(&letter);
    let is_inner = |letter: u8| letter.is_ascii_alphanumeric() && has(letter - 1) && has(letter + 1);
    (0..alphabet.len()).filter(|&index| !is_inner(alphabet[index])).map(|index| index as i64).collect()
}

fn rearrange(mut letters: Vec<i64>, rng: &mut Random) -> Vec<i64> {
    let cut = rng.below(letters.len());
    match rng.below(9) {
        0 => letters.reverse(),
        1 => letters.rotate_left(cut),
        2 => letters.truncate(cut + 1),
        3 => _ = letters.drain(..cut),
        4 => letters.extend_from_within(..=cut),
        5 => letters.extend(letters.clone().into_iter().rev().skip(rng.below(2))),
        6 => rng.shuffle(&mut letters),
        _ => {}
    }
    letters
}

/// With one letter changed, added, dropped, doubled or swapped with the next.
fn with_typo(mut letters: Vec<i64>, alphabet_size: usize, rng: &mut Random) -> Vec<i64> {
    let (last, anywhere) = (letters.len() - 1, rng.below(letters.len()));
    let (place, letter) = (rng.pick(&[0, last, anywhere, anywhere]), rng.below(alphabet_size) as i64);
    match rng.below(6) {
        0 => letters.insert(place + rng.below(2), letter),
        1 if last > 0 => _ = letters.remove(place),
        2 => letters.insert(place, letters[place]),
        3 => letters.swap(place, last.min(place + 1)),
        _ => letters[place] = letter,
    }
    letters
}
