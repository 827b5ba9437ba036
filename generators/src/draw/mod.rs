//! Draws a random input of a given size.
//!
//! One count is picked to carry the size, as the solver's goal. Every other value is drawn in
//! the style of its field, and moved only if it would make the rest impossible.

mod dice;
mod drawer;
mod echo;
mod graphs;
mod lists;
mod styles;

use crate::input::Input;
use crate::model::Model;
use crate::range::least_passing;
use crate::solver::{Goal, QUICK, Solver, THOROUGH};
use crate::walk::walk;
use dice::Dice;
use drawer::Drawer;

/// Draws come to a dead end only where the solver gives up or misjudges: sums, columns and
/// distinct lines. After this many, a smaller size is tried.
const ATTEMPTS: usize = 6;

pub fn draw(model: &Model, seed: u64, size: u64) -> Input {
    let size = size.clamp(model.least_size, model.greatest_size());
    let mut dice = Dice::new(seed, size);
    let smaller = |&size: &u64| (size > model.least_size).then(|| size.midpoint(model.least_size));
    let drawn = std::iter::successors(Some(size), smaller).find_map(|size| attempts(model, &mut dice, size));
    drawn.or_else(|| witness(model)).expect("parsing has shown that there is a witness")
}

fn attempts(model: &Model, dice: &mut Dice, size: u64) -> Option<Input> {
    (0..ATTEMPTS).find_map(|_| {
        let mut solver = Solver::new(model, size, QUICK);
        let goal = pick_goal(&mut solver, dice);
        walk(solver, &mut Drawer::new(model, dice, size, goal), None).ok()
    })
}

/// A small input, always the same, which shows that the format has one.
pub fn witness(model: &Model) -> Option<Input> {
    let mut dice = Dice::new(0, 0);
    let mut drawer = Drawer::new(model, &mut dice, model.least_size, None);
    drawer.plain = true;
    let plainest = walk(Solver::new(model, model.least_size, THOROUGH), &mut drawer, None).ok();
    let sizes = [0, 2, 8, 32].map(|more| model.greatest_size().min(model.least_size.saturating_add(more)));
    plainest.or_else(|| sizes.into_iter().find_map(|size| attempts(model, &mut dice, size)))
}

/// A measure that can equal the solver's cap, or else the one that comes nearest.
fn pick_goal<'a>(solver: &mut Solver<'a>, dice: &mut Dice) -> Option<Goal<'a>> {
    let (model, cap) = (solver.model, solver.cap);
    let mut measured = model.measured.clone();
    dice.shuffle(&mut measured);
    let exact = measured.iter().filter(|&&(_, greatest)| greatest >= cap);
    let mut exact = exact.map(|&(id, _)| Goal::size(model, id, cap.into()));
    if let Some(goal) = exact.find(|&goal| solver.exists(Some(goal))) {
        return Some(goal);
    }
    let nearest = measured.iter().filter_map(|&(id, greatest)| {
        let most = i128::from(cap.min(greatest));
        let short_by = |gap| Goal::size(model, id, most - gap);
        least_passing(0, most, |gap| solver.exists(Some(short_by(gap)))).map(short_by)
    });
    nearest.max_by_key(|goal| goal.within.lo)
}
