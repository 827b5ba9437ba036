//! Small models of the judges that cannot run here. Each rule names the file of the judge's source that it follows.

mod domjudge;
mod hydro;
mod luogu;
mod qduoj;

use std::fs::File;

use super::{GROUPS, RIGHT, problem, score, wrong_at};
use crate::support::{Desk, Run};

/// Whether a solution is accepted, and its points.
type Outcome = (bool, u64);

/// Runs `entry.sh` on one exported test.
fn passes(desk: &Desk, input: &str, answer: &str) -> bool {
    let run = Run::of(desk.program("sh").arg("entry.sh").stdin(File::open(desk.path(input)).unwrap()));
    run.stdout.split_whitespace().eq(desk.read(answer).split_whitespace())
}

/// Under several ways of scoring, the judge must fail each wrong solution and give it the points that duipai gives.
fn scores_as_duipai_does(format: &str, judge: fn(&Desk) -> Outcome) {
    let unscored = GROUPS.replace("points = 40", "points = 0").replace("points = 60", "points = 0");
    let partly_scored = GROUPS.replace("points = 40", "points = 100").replace("points = 60", "points = 0");
    let partial = format!("{GROUPS}partial = true\n");
    let under_100 = GROUPS.replace("points = 60", "points = 10");
    for (keys, has_points) in
        [("", false), (&unscored, false), (&under_100, true), (&partly_scored, true), (&partial, true)]
    {
        let desk = problem(keys, &[]);
        desk.run(&format!("export p -f {format} -o out")).exits(0);
        for script in [RIGHT.to_owned(), wrong_at(1), wrong_at(20), wrong_at(300)] {
            desk.write("entry.sh", &script);
            let is_right = script == RIGHT;
            let points = if has_points { score(&desk, "p", &script) as u64 } else { 100 * u64::from(is_right) };
            assert_eq!(judge(&desk), (is_right, points), "{keys}\n{script}");
        }
    }
}
