//! Shell completions and the man page, made from the command line's own description.

use anyhow::Result;
use clap::{Args, Command};

use crate::report::{self, Status};

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  duipai completions bash > ~/.local/share/bash-completion/completions/duipai")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "duipai", &mut script);
        print(&script)
    }
}

/// Print the man page
#[derive(Args)]
#[command(after_help = "Example:\n  duipai man | man -l -")]
pub struct Man {}

impl Man {
    pub fn run(self, command: Command) -> Result<Status> {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let mut page = Vec::new();
        let whole = clap_mangen::Man::new(command.clone());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        // One page holds it all, so each command's help follows as it is printed.
        for part in [command.clone()].into_iter().chain(command.get_subcommands().cloned()) {
            let mut section = clap_mangen::roff::Roff::new();
            section.control("SH", [part.get_name().to_uppercase().as_str()]).control("nf", []);
            for line in part.term_width(72).render_help().to_string().lines() {
                section.text([clap_mangen::roff::roman(line)]);
            }
            section.control("fi", []).to_writer(&mut page)?;
        }
        print(&page)
    }
}

fn print(text: &[u8]) -> Result<Status> {
    report::print(&String::from_utf8_lossy(text))?;
    Ok(Status::AsExpected)
}
