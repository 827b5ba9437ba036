//! Properties that all of a statement's samples have. An input that keeps them is likelier to obey the sentences
//! that were not read.

use std::collections::HashSet;

use duipai_generators::{Field, Format, Input};

use super::case::Case;

/// A longer common start or end of the strings says no more.
const MAX_AFFIX: usize = 8;

type Habit = Box<dyn Fn(&[Field]) -> bool + Sync>;
type RunTest = fn(&[i64]) -> bool;
type RunsTest = Box<dyn Fn(&[i64], &[i64]) -> bool + Sync>;
type TableTest = fn(&[Vec<i64>]) -> bool;
type PairTest = fn(i64, i64) -> bool;

const OF_VALUES: [RunTest; 4] = [
    |run| run.iter().all(|value| value % 2 == 0),
    |run| run.iter().all(|value| value % 2 != 0),
    |run| run.iter().all(|&value| value != 0),
    |run| run.iter().all(|&value| value >= 0),
];
const OF_LISTS: [RunTest; 5] = [
    |run| run.is_sorted(),
    |run| run.iter().rev().is_sorted(),
    |run| HashSet::<&i64>::from_iter(run).len() == run.len(),
    |run| run.windows(2).all(|pair| pair[0] != pair[1]),
    |run| run.iter().all(|&value| value.unsigned_abs() <= run.len() as u64),
];
const OF_TABLES: [TableTest; 3] = [
    has_border,
    |rows| (0..rows.len()).all(|i| rows[i].len() == rows.len() && (0..i).all(|j| rows[i][j] == rows[j][i])),
    |rows| (0..rows.len()).all(|i| rows[i].len() == rows.len() && rows[i][i] == rows[0][0]),
];
const OF_PAIRS: [PairTest; 5] = [
    |a, b| a <= b,
    |a, b| a >= b,
    |a, b| a != b,
    |a, b| a.checked_rem(b) == Some(0),
    |a, b| b.checked_rem(a) == Some(0),
];

pub struct Habits<'a> {
    format: &'a Format,
    habits: Vec<Habit>,
    /// The words of the samples, if they repeat so often that there may be no others.
    vocabulary: Option<HashSet<Vec<u8>>>,
    /// The [`shape`] of all those words, if they have the same.
    shape: Option<Vec<u8>>,
}

impl<'a> Habits<'a> {
    pub fn of(format: &'a Format, samples: &[Case]) -> Self {
        let inputs = || samples.iter().filter_map(|case| case.parsed.as_ref());
        let all_words: Vec<Vec<u8>> = inputs().flat_map(words).map(Vec::from).collect();
        let vocabulary = HashSet::from_iter(all_words.iter().cloned());
        let vocabulary = Some(vocabulary).filter(|it| !it.is_empty() && 2 * it.len() <= all_words.len());
        let shape_of_all = all_words.first().map(|word| shape(word));
        let shape = shape_of_all.filter(|first| all_words.iter().all(|word| shape(word) == *first));
        let samples: Vec<_> = inputs().map(|input| format.fields(input)).collect();
        let mut habits = candidates(&samples);
        habits.retain(|habit| samples.iter().all(|fields| habit(fields)));
        Self { format, habits, vocabulary, shape }
    }

    /// How many of them the case lacks.
    pub fn broken_by(&self, case: &Case) -> usize {
        let Some(input) = &case.parsed else { return 0 };
        let fields = self.format.fields(input);
        let new_words = self.vocabulary.iter().flat_map(|known| words(input).filter(|word| !known.contains(*word)));
        let misshapen = self.shape.iter().filter(|&known| words(input).any(|word| shape(word) != *known));
        self.habits.iter().filter(|habit| !habit(&fields)).count() + new_words.count() + misshapen.count()
    }
}

fn words(input: &Input) -> impl Iterator<Item = &[u8]> {
    input.text().split(u8::is_ascii_whitespace).filter(|word| word.first().is_some_and(u8::is_ascii_alphabetic))
}

/// Where it has capitals, small letters, digits and each other sign: `ABC350` has `AAA000`. A word of one class may
/// have any length.
fn shape(word: &[u8]) -> Vec<u8> {
    let class = |&letter: &u8| match letter {
        b'A'..=b'Z' => b'A',
        b'a'..=b'z' => b'a',
        b'0'..=b'9' => b'0',
        sign => sign,
    };
    let mut classes: Vec<_> = word.iter().map(class).collect();
    if classes.iter().all(|&it| it == classes[0]) {
        classes.truncate(1);
    }
    classes
}

/// Only those for which the samples are some evidence: one number is sorted, and one pair is ordered, by chance.
fn candidates(samples: &[Vec<Field>]) -> Vec<Habit> {
    let mut habits = Vec::new();
    let mut previous = None;
    for (id, field) in samples.first().into_iter().flatten().enumerate() {
        let runs: Vec<&[i64]> = samples.iter().flat_map(|fields| &fields[id].runs).map(Vec::as_slice).collect();
        let values = runs.iter().map(|run| run.len()).sum::<usize>();
        if values >= runs.len() + 2 {
            habits.extend(OF_LISTS.map(|test| in_every_run(id, test)));
        }
        if samples.iter().any(|fields| fields[id].runs.len() > 2) {
            habits.extend(OF_TABLES.map(|test| -> Habit { Box::new(move |fields| test(&fields[id].runs)) }));
        }
        if field.is_text {
            habits.extend(of_strings(id, &runs));
            habits.extend(of_grid(id, field));
        } else if values >= 2 {
            habits.extend(OF_VALUES.map(|test| in_every_run(id, test)));
            habits.extend(previous.replace(id).into_iter().flat_map(|earlier| of_neighbours(earlier, id)));
        }
    }
    habits
}

fn in_every_run(id: usize, test: impl Fn(&[i64]) -> bool + Sync + 'static) -> Habit {
    Box::new(move |fields| fields[id].runs.iter().all(|run| test(run)))
}

/// How they start and end, the letters that they hold, and balanced brackets.
fn of_strings(id: usize, runs: &[&[i64]]) -> Vec<Habit> {
    let Some(first) = runs.first().filter(|first| first.len() > 1) else { return Vec::new() };
    let mut habits = vec![in_every_run(id, is_balanced)];
    for length in 1..=first.len().min(MAX_AFFIX) {
        let (start, end) = (first[..length].to_vec(), first[first.len() - length..].to_vec());
        habits.push(in_every_run(id, move |run| run.starts_with(&start)));
        habits.push(in_every_run(id, move |run| run.ends_with(&end)));
    }
    let letters = HashSet::<i64>::from_iter(first.iter().copied()).into_iter().filter(|_| runs.len() > 1);
    habits.extend(letters.map(|letter| in_every_run(id, move |run| run.contains(&letter))));
    let variety = |run: &[i64]| HashSet::<&i64>::from_iter(run).len();
    let first_variety = variety(first);
    habits.extend((runs.len() > 2).then(|| in_every_run(id, move |run| variety(run) == first_variety)));
    habits
}

/// The letters that a grid has, and those that it has just once, such as the start in a maze.
fn of_grid(id: usize, grid: &Field) -> Vec<Habit> {
    let count = move |fields: &[Field], letter| fields[id].runs.iter().flatten().filter(|&&it| it == letter).count();
    let of_letter = |letter: i64| -> [Habit; 2] {
        [Box::new(move |fields| count(fields, letter) > 0), Box::new(move |fields| count(fields, letter) == 1)]
    };
    let letters = HashSet::<i64>::from_iter(grid.runs.iter().flatten().copied());
    letters.into_iter().filter(|_| grid.runs.len() > 1).flat_map(of_letter).collect()
}

fn has_border(rows: &[Vec<i64>]) -> bool {
    let sides = rows.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let border = rows.first().into_iter().chain(rows.last()).flatten().chain(sides);
    HashSet::<&i64>::from_iter(border).len() == 1
}

fn is_balanced(run: &[i64]) -> bool {
    let step = |depth: usize, letter: &i64| if *letter == run[0] { Some(depth + 1) } else { depth.checked_sub(1) };
    run.iter().try_fold(0, step) == Some(0)
}

/// For two fields that follow each other, such as the ends of a range.
fn of_neighbours(first: usize, second: usize) -> Vec<Habit> {
    let in_every_pair_of_runs = |test: RunsTest| -> Habit {
        Box::new(move |fields| {
            let mut pairs = fields[first].runs.iter().zip(&fields[second].runs);
            pairs.all(|(a, b)| a.len() != b.len() || test(a, b))
        })
    };
    let itemwise = OF_PAIRS.map(|test| {
        in_every_pair_of_runs(Box::new(move |a: &[i64], b: &[i64]| a.iter().zip(b).all(|(&a, &b)| test(a, b))))
    });
    let are_distinct = |a: &[i64], b: &[i64]| HashSet::<_>::from_iter(a.iter().zip(b)).len() == a.len();
    let are_all_distinct = |a: &[i64], b: &[i64]| HashSet::<_>::from_iter(a.iter().chain(b)).len() == 2 * a.len();
    let whole: [RunsTest; 2] = [Box::new(are_distinct), Box::new(are_all_distinct)];
    itemwise.into_iter().chain(whole.map(in_every_pair_of_runs)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_shapes_borders_symmetry_and_distinctness_are_learnt_from_the_samples() {
        for (format, sample, like, unlike) in [
            ("repeat 4 { s[1..9]: \"a-z\" }", "up\ndown\nup\ndown\n", "down\nup\nup\nup\n", "dawn\nup\nup\nup\n"),
            ("g[3][3]: \"ab\"", "aba\nbab\naba\n", "abb\nbaa\nbaa\n", "abb\nbaa\naba\n"),
            ("s[6]: \"0-9A-Z\"", "ABC350\n", "ABC120\n", "ABCD20\n"),
            ("g[3][4]: \"#.\"", "####\n#..#\n####\n", "####\n#.##\n####\n", "####\n#..#\n#.##\n"),
            ("g[2][3]: \"S.#\"", "S.#\n..#\n", "..#\nS.#\n", "S.#\nS.#\n"),
            ("repeat 2 { a, b: 1..9 }", "7 4\n5 6\n", "8 3\n5 9\n", "8 5\n5 9\n"),
        ] {
            let format = Format::parse(format).unwrap();
            let case = |text: &str| Case::from(format.validate(text.as_bytes()).unwrap());
            let habits = Habits::of(&format, &[case(sample)]);
            assert!(habits.broken_by(&case(like)) < habits.broken_by(&case(unlike)), "{like}");
        }
    }
}
