//! Decides which variables and files each compiler and program gets.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::installation::Installations;
use crate::process::environment::{self, BUILD_SEARCH_PATHS, RUN_SEARCH_PATHS, Variables};
use crate::process::{Access, Launch};

/// What the user has opened to every program.
#[derive(Clone, Debug, Default)]
pub struct Allowed {
    /// Every file and socket.
    pub everything: bool,
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    pub env: Vec<String>,
    pub network: bool,
}

/// Whose program it is.
#[derive(Clone, Debug, Default)]
pub enum Role {
    #[default]
    Solution,
    /// A solution that must not get these programs even by importing them, unless it is one of them itself.
    /// A folder stands for all that is in it, apart from the solution's own folder.
    Against(Vec<PathBuf>),
    /// A stranger's, which imports only from its own folder and the folders of libraries, and none of these even there.
    Contestant(Vec<PathBuf>),
    /// It also reads the folder of its problem.toml, if there is one, and the files beside it that it names.
    Helper { package: Option<PathBuf> },
}

pub struct Confinement {
    allowed: Allowed,
    pub installations: Installations,
    commands: OnceLock<Vec<PathBuf>>,
}

impl Confinement {
    pub fn new(allowed: Allowed, cache: &Path) -> Self {
        Self { allowed, installations: Installations::new(cache), commands: OnceLock::new() }
    }

    pub fn is_on(&self) -> bool {
        !self.allowed.everything
    }

    /// What it takes to start the commands on PATH.
    pub fn commands(&self) -> &[PathBuf] {
        self.commands.get_or_init(|| self.installations.on_path())
    }

    /// What a build's cache key must hold of the environment, and of what the compiler was allowed.
    pub fn build_settings(&self) -> String {
        let Allowed { everything, read, write, .. } = &self.allowed;
        format!("{:?}", (environment::for_builds(), self.allowed_variables(), everything, read, write))
    }

    /// What a contestant's build got while more was allowed must not count later, so its key holds this too.
    pub fn allowances_of(&self, role: &Role) -> String {
        if let Role::Contestant(_) = role { format!("{:?}", self.allowed) } else { String::new() }
    }

    /// A launch without a command yet. `shared` are the folders of its tools, of which none may hold `own_folder`.
    pub fn for_run(&self, mut access: Access, shared: &[PathBuf], own_folder: &Path) -> Launch {
        let shared = shared.iter().cloned().chain(self.open_folders(RUN_SEARCH_PATHS));
        let real = shared.filter_map(|path| path.canonicalize().ok());
        access.read.extend(real.filter(|path| !Access::is_system(path) && !own_folder.starts_with(path)));
        access.read.extend_from_slice(&self.allowed.read);
        access.read.sort();
        access.read.dedup();
        access.write.extend_from_slice(&self.allowed.write);
        access.sockets = self.allowed.network;
        let env = [environment::for_runs(), self.allowed_variables()].concat();
        Launch { env, access: self.is_on().then_some(access), ..Launch::default() }
    }

    /// The same for a compiler or a build script, which starts in `folder`.
    pub fn for_build(&self, access: Access, shared: &[PathBuf], folder: &Path) -> Launch {
        let shared = [shared, self.commands(), &self.open_folders(BUILD_SEARCH_PATHS)].concat();
        let mut launch = self.for_run(access, &shared, folder);
        launch.env.extend(environment::for_builds());
        Launch { starts_in: Some(folder.to_owned()), ..launch }
    }

    /// For asking a tool where it is. A version manager decides that from settings in any of the user's folders.
    pub fn for_question(&self, folder: &Path) -> Launch {
        let mut launch = self.for_run(Access { read: vec!["/".into()], ..Access::default() }, &[], folder);
        launch.env.extend([environment::for_builds(), environment::for_version_managers()].concat());
        Launch { starts_in: Some(folder.to_owned()), ..launch }
    }

    fn open_folders(&self, search_paths: &str) -> Vec<PathBuf> {
        let mut folders = environment::folders_in(search_paths);
        folders.retain(|folder| self.installations.is_impersonal(folder));
        folders
    }

    fn allowed_variables(&self) -> Variables {
        environment::named(self.allowed.env.iter().map(String::as_str)).collect()
    }
}
