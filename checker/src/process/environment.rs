//! The variables that programs get: a short list of the user's, which say where their tools are.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Lists of folders. Programs run elsewhere, so a relative one is resolved from where duipai was started.
pub const RUN_SEARCH_PATHS: &str = "LD_LIBRARY_PATH MONO_PATH NODE_PATH PYTHONPATH";
pub const BUILD_SEARCH_PATHS: &str = "CLASSPATH COMPILER_PATH CPATH CPLUS_INCLUDE_PATH C_INCLUDE_PATH GOPATH \
    LD_RUN_PATH LIBRARY_PATH MONO_PATH";

const RUN_VARIABLES: &str = "DOTNET_ROOT JAVA_HOME PYENV_ROOT PYENV_VERSION PYTHONHOME RUSTUP_TOOLCHAIN";
/// The other variables that can change what a compiler makes.
const BUILD_VARIABLES: &str = "CCC_OVERRIDE_OPTIONS CGO_ENABLED CONDA_BUILD_SYSROOT DEVELOPER_DIR GCC_EXEC_PREFIX \
    GO111MODULE GOAMD64 GOARCH GOEXPERIMENT GOFLAGS GOOS GOROOT JAVA_HOME JDK_JAVAC_OPTIONS MACOSX_DEPLOYMENT_TARGET \
    NIX_CFLAGS_COMPILE NIX_LDFLAGS RUSTC_BOOTSTRAP SDKROOT SOURCE_DATE_EPOCH";
/// The starts of the names by which a version manager chooses a tool.
const MANAGER_VARIABLES: &str = "ASDF_ CONDA_ GOENV_ HOME JENV_ MISE_ NODENV_ PYENV_ VOLTA_ XDG_";
/// Tools look for these in the home folder, and a program's `HOME` is its scratch folder.
const IN_HOME: [(&str, &str); 2] = [("PYTHONUSERBASE", ".local"), ("RUSTUP_HOME", ".rustup")];

pub type Variables = Vec<(OsString, OsString)>;

pub fn for_runs() -> Variables {
    let mut variables = vec![("LANG".into(), LOCALE.into())];
    variables.extend(search_paths("PATH").chain(search_paths(RUN_SEARCH_PATHS)));
    variables.extend(named(RUN_VARIABLES.split_whitespace()));
    variables.extend(IN_HOME.iter().filter_map(|&(name, _)| Some((name.into(), moved_from_home(name)?.into()))));
    variables
}

/// What builds get besides. A build's cache key must hold them.
pub fn for_builds() -> Variables {
    search_paths(BUILD_SEARCH_PATHS).chain(named(BUILD_VARIABLES.split_whitespace())).collect()
}

/// What a tool gets besides when it is asked where it is installed.
pub fn for_version_managers() -> Variables {
    let is_wanted =
        |name: &OsString| MANAGER_VARIABLES.split_whitespace().any(|start| name.to_string_lossy().starts_with(start));
    env::vars_os().filter(|(name, _)| is_wanted(name)).collect()
}

/// Those of these that the user has set.
pub fn named<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (OsString, OsString)> {
    names.filter_map(|name| Some((name.into(), env::var_os(name)?)))
}

/// The folder that one of [`IN_HOME`] stands for, if it is there.
pub fn moved_from_home(name: &str) -> Option<PathBuf> {
    let usual = || Some(env::home_dir()?.join(IN_HOME.iter().find(|(known, _)| *known == name)?.1));
    env::var_os(name).map(PathBuf::from).or_else(usual).filter(|folder| folder.is_dir())
}

/// The entries of these search paths, made absolute.
pub fn folders_in(names: &str) -> Vec<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let lists = named(names.split_whitespace()).map(|(_, list)| list).filter(|list| !list.is_empty());
    lists.flat_map(|list| env::split_paths(&list).map(|folder| here.join(folder)).collect::<Vec<_>>()).collect()
}

fn search_paths(names: &str) -> impl Iterator<Item = (OsString, OsString)> {
    let joined = |name| env::join_paths(folders_in(name)).ok().filter(|list| !list.is_empty());
    names.split_whitespace().filter_map(move |name| Some((name.into(), joined(name)?)))
}
