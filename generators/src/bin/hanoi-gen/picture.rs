//! States drawn as three towers of numbered disks.

use crate::state::State;

const MOST_DISKS: usize = 48;
/// On each side of a disk's number, so that three towers fit in 80 columns.
const WIDEST_WING: usize = 10;

pub fn draw(states: &[State]) -> String {
    match states {
        [start, ..] if start.len() > MOST_DISKS => String::new(),
        [start, goal] => format!("start\n{}\ngoal\n{}", towers(start), towers(goal)),
        _ => towers(&states[0]),
    }
}

fn towers(state: &[u8]) -> String {
    let n = state.len();
    let (widest_wing, digits) = (n.min(WIDEST_WING), n.to_string().len());
    let width = 2 * widest_wing + digits;
    let row = |cells: [String; 3]| cells.map(|cell| format!("{cell:^width$}")).join("  ").trim_end().to_owned() + "\n";
    let label = |mark: char| format!("{mark:>digits$}");
    let disk = |size: usize| {
        let wing = "=".repeat((size * widest_wing).div_ceil(n));
        format!("{wing}{size:=>digits$}{wing}")
    };

    let stacks = [1, 2, 3].map(|peg| (1..=n).rev().filter(|size| state[n - size] == peg).collect::<Vec<_>>());
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let level =
        |level: usize| row(stacks.each_ref().map(|stack| stack.get(level).map_or(label('|'), |&size| disk(size))));
    let ground = "-".repeat(3 * width + 4) + "\n";
    (0..=height).rev().map(level).chain([ground, row(['1', '2', '3'].map(label))]).collect()
}
