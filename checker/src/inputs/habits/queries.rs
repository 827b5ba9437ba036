//! What queries of several kinds may owe to those before them, such as that nothing is taken from an empty stack.

use std::collections::{BTreeSet, HashMap, HashSet};

/// The samples' last lines are queries if they start with no more different words than this.
const MAX_KINDS: usize = 4;
/// With fewer lines, the samples keep most rules by chance.
const MIN_QUERIES: usize = 5;

type Query<'a> = Vec<&'a [u8]>;

/// Those that all the samples have.
pub struct QueryHabits(Vec<(Roles, Need)>);

impl QueryHabits {
    /// The kind of the first query is taken for the one that adds.
    pub fn of(samples: &[&[u8]]) -> Self {
        let shown: Vec<_> = samples.iter().map(|text| queries(text)).collect();
        let kinds = BTreeSet::from_iter(shown.iter().flatten().map(|query| query[0].to_vec()));
        let is_telling = kinds.len() <= MAX_KINDS && shown.iter().flatten().count() >= MIN_QUERIES;
        let Some(first) = shown.iter().flatten().next().filter(|_| is_telling) else { return Self(Vec::new()) };
        let mut habits = Vec::new();
        for removes in kinds.iter().cloned().map(Some).chain([None]) {
            for asks in kinds.iter().filter(|&kind| kind != first[0]) {
                let roles = Roles { adds: first[0].to_vec(), removes: removes.clone(), asks: asks.clone() };
                let needs = NEEDS.into_iter().filter(|&need| shown.iter().all(|queries| roles.meet(need, queries)));
                habits.extend(needs.map(|need| (roles.clone(), need)));
            }
        }
        Self(habits)
    }

    pub fn broken_by(&self, text: &[u8]) -> usize {
        let queries = if self.0.is_empty() { Vec::new() } else { queries(text) };
        self.0.iter().filter(|(roles, need)| !roles.meet(*need, &queries)).count()
    }
}

/// The last lines, if a number before them counts them.
fn queries(text: &[u8]) -> Vec<Query<'_>> {
    let mut lines: Vec<Query> = text.trim_ascii_end().split(|&it| it == b'\n').map(words).collect();
    let mut kinds = BTreeSet::new();
    let has_few_kinds = |kind: &_| {
        kinds.insert(*kind);
        kinds.len() <= MAX_KINDS
    };
    let most = lines.iter().rev().map(|line| line[0]).take_while(has_few_kinds).count();
    let mut numbers = HashSet::new();
    let is_start = |&start: &usize| {
        numbers.extend(lines[start - 1].iter().filter_map(|word| number(word)));
        lines.len() - start <= most && numbers.contains(&(lines.len() - start))
    };
    let start = (1..lines.len()).find(is_start).unwrap_or(lines.len());
    lines.split_off(start)
}

fn words(line: &[u8]) -> Query<'_> {
    line.split(|&it| it == b' ').collect()
}

fn number(word: &[u8]) -> Option<usize> {
    str::from_utf8(word).ok()?.parse().ok()
}

/// The parts that kinds of query play for one collection. Where the same kind adds and removes, it toggles.
#[derive(Clone)]
struct Roles {
    adds: Vec<u8>,
    removes: Option<Vec<u8>>,
    asks: Vec<u8>,
}

#[derive(Default)]
struct Collection<'a> {
    copies: HashMap<&'a [u8], usize>,
    size: usize,
}

type Need = fn(&Collection, &Query) -> bool;

const NEEDS: [Need; 4] = [
    |collection, _| collection.size >= 1,
    |collection, _| collection.size >= 2,
    |collection, query| query.get(1).and_then(|rank| number(rank)).is_some_and(|rank| rank <= collection.size),
    |collection, query| query.get(1).is_some_and(|value| collection.copies.get(value) > Some(&0)),
];

impl Roles {
    fn meet(&self, need: Need, queries: &[Query]) -> bool {
        let mut collection = Collection::default();
        queries.iter().all(|query| {
            let is_met = query[0] != self.asks || need(&collection, query);
            let copies = collection.copies.entry(query.get(1).copied().unwrap_or_default()).or_default();
            let (adds, removes) = (query[0] == self.adds, Some(query[0]) == self.removes.as_deref());
            if removes && (!adds || *copies > 0) {
                (*copies, collection.size) = (copies.saturating_sub(1), collection.size.saturating_sub(1));
            } else if adds {
                (*copies, collection.size) = (*copies + 1, collection.size + 1);
            }
            is_met
        })
    }
}
