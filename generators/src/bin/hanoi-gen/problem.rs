//! The five problems: their bounds, and how their inputs are written.

use std::ops::RangeInclusive;

use crate::state::State;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Problem {
    Moves,
    Rank,
    RankMod,
    Distance,
    Between,
}

impl Problem {
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Moves => 1..=18,
            Self::Rank => 0..=200_000,
            Self::RankMod => 1..=2_000_000,
            Self::Distance | Self::Between => 1..=200_000,
        }
    }

    /// How many lists of pegs follow n.
    fn lists(self) -> usize {
        match self {
            Self::Moves => 0,
            Self::Rank | Self::RankMod | Self::Distance => 1,
            Self::Between => 2,
        }
    }

    /// Turns a state into the order of this problem's input, or back.
    fn reorder(self, pegs: &[u8]) -> State {
        match self {
            Self::Rank | Self::RankMod => pegs.iter().rev().copied().collect(),
            Self::Moves | Self::Distance | Self::Between => pegs.to_vec(),
        }
    }

    /// The input for a start, and for `between` a goal. `moves` shows only their size.
    pub fn write(self, states: &[State]) -> String {
        let mut text = format!("{}\n", states[0].len());
        for state in &states[..self.lists()] {
            let digits = self.reorder(state).into_iter().map(|peg| char::from(b'0' + peg));
            text.extend(digits.flat_map(|digit| [' ', digit]).skip(1));
            text.push('\n');
        }
        text
    }

    /// The states of an input with any spacing.
    pub fn read(self, text: &str) -> Result<Vec<State>, String> {
        let sizes = self.sizes();
        let mut values = text.trim_start_matches('\u{feff}').split_whitespace();
        let n = values.next().and_then(|value| value.parse().ok()).filter(|n| sizes.contains(n));
        let n = n.ok_or_else(|| format!("expected n, from {} to {}", sizes.start(), sizes.end()))?;
        let peg = |(index, value): (usize, &str)| match value.as_bytes() {
            [digit @ b'1'..=b'3'] => Ok(digit - b'0'),
            _ => Err(format!("value {} after n is not 1, 2 or 3", index + 1)),
        };
        let pegs: Vec<u8> = values.enumerate().map(peg).collect::<Result<_, _>>()?;
        if pegs.len() != self.lists() * n {
            return Err(format!("expected {} pegs, found {}", self.lists() * n, pegs.len()));
        }
        Ok(match self {
            Self::Moves => vec![vec![1; n]],
            _ => (0..self.lists()).map(|list| self.reorder(&pegs[list * n..][..n])).collect(),
        })
    }
}
