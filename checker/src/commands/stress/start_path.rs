//! Whether each program was forked or started afresh.

use serde::Serialize;

use crate::judging::Judge;
use crate::program::Program;
use crate::search::Maker;
use crate::trial::Trial;

/// How a program was started for each case.
#[derive(Serialize)]
pub struct StartPath {
    pub name: String,
    pub fork_server: bool,
    pub cold_because: Option<String>,
}

pub fn start_paths(trial: &Trial, maker: Option<&Maker>) -> Vec<StartPath> {
    let judged = [trial.solution].into_iter().chain(trial.reference.map(|reference| &reference.program));
    let mut paths: Vec<_> = judged.map(|program| StartPath::of(trial.judge, program, true)).collect();
    for generator in maker.into_iter().flat_map(Maker::generators) {
        if paths.iter().all(|known| known.name != generator.name) {
            paths.push(StartPath::of(trial.judge, generator, false));
        }
    }
    paths
}

impl StartPath {
    fn of(judge: &Judge, program: &Program, is_judged: bool) -> Self {
        let launch = program.launch(judge.limits.memory_mib);
        let cold_because = match &program.cold_because {
            _ if !judge.harness.fork_server => Some("of --no-fork-server".to_owned()),
            _ if is_judged && judge.interactor.is_some() => Some("the problem is interactive".to_owned()),
            None => {
                let given_up = || judge.harness.with_runner(|runner| runner.cold_because(&launch));
                judge.audit.distrusted_because(program).or_else(given_up)
            }
            reason => reason.clone(),
        };
        Self { name: program.name.clone(), fork_server: cold_because.is_none(), cold_because }
    }
}
