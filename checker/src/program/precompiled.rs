//! Precompiles the head of a C++ source, or finds it in the cache.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::cache::Lookup;
use super::depfile;
use super::head::Head;
use super::toolchain::{Tool, Toolchain, run_tool};
use crate::blob::{Blob, digest};
use crate::process::{Launch, Runner};

const NAME: &str = "head.h";

pub struct Precompiled {
    /// The arguments that make the compiler start from it.
    pub arguments: Vec<OsString>,
    /// The headers in it, other than the system's.
    pub dependencies: Vec<PathBuf>,
    /// What the compiler reads in the cache.
    pub files: [PathBuf; 2],
    pub head: Head,
}

/// What a head is compiled with.
pub struct HeadBuild<'a> {
    pub toolchain: &'a Toolchain,
    pub tool: &'a Tool,
    /// The flags and the include folders.
    pub arguments: Vec<OsString>,
    /// The source's.
    pub folder: &'a Path,
    /// The user's headers that the source names and that are there. A new one can change what a name means.
    pub headers: Vec<&'a PathBuf>,
    /// How the compiler is confined.
    pub launch: &'a Launch,
    /// Making one takes longer than a build.
    pub is_worth_making: bool,
    pub is_worth_making_if_wanted_again: bool,
}

impl HeadBuild<'_> {
    pub fn get(&self, runner: &mut Runner, source: &str, large_header: &str) -> Result<Option<Precompiled>> {
        let mut head = Head::of(source, large_header, true);
        // Headers of the user's own that have changed once are likely to change again.
        if head.has_own_header() && matches!(self.find(&head), Lookup::Outdated) {
            head = Head::of(source, large_header, false);
        }
        if !head.is_slow_to_compile(large_header) {
            return Ok(None);
        }
        if !matches!(self.find(&head), Lookup::Found(..)) && (self.is_worth_making || self.is_wanted_again(&head)?) {
            self.toolchain.once(&self.key(&head), || self.make(runner, &head))?;
        }
        let Lookup::Found(folder, dependencies) = self.find(&head) else { return Ok(None) };
        let mut arguments = vec!["-include".into(), folder.join(NAME).into()];
        // A library's unused functions are most of what is left to compile. The flag would also hide the source's
        // functions from the C++ runtime and from assembly.
        let replaces_runtime = ["operator new", "operator delete", "malloc", "asm", "extern"];
        if head.has_library() && !self.tool.is_clang && !replaces_runtime.iter().any(|word| source.contains(word)) {
            arguments.push("-fwhole-program".into());
        }
        let files = [folder, self.toolchain.shared_text(NAME, &head.text)?];
        Ok(Some(Precompiled { arguments, dependencies, files, head }))
    }

    fn is_wanted_again(&self, head: &Head) -> Result<bool> {
        if !self.is_worth_making_if_wanted_again {
            return Ok(false);
        }
        let fact = format!("the head {} was wanted", self.key(head));
        let was_wanted = self.toolchain.recalls(&fact);
        self.toolchain.remember(&fact).map(|()| was_wanted)
    }

    fn key(&self, head: &Head) -> String {
        let is_named = |header: &Path| header.file_name().is_some_and(|it| head.text.contains(&*it.to_string_lossy()));
        let reaches_all = head.has_own_header() || head.has_library();
        let headers = self.headers.iter().filter(|header| reaches_all || is_named(header));
        let headers: Vec<_> = headers.filter_map(|header| header.canonicalize().ok()).collect();
        let settings = format!("{:?} {headers:?}", self.arguments);
        digest([&self.tool.version, &head.text, &settings, &self.toolchain.confinement.build_settings()])
    }

    fn find(&self, head: &Head) -> Lookup {
        self.toolchain.heads.find(&self.key(head), self.folder)
    }

    /// A head that does not compile is left to the build, which has the better message.
    fn make(&self, runner: &mut Runner, head: &Head) -> Result<()> {
        let cache = &self.toolchain.heads;
        // Clang looks for the text again whenever it uses the result, so the text must not move.
        let text = self.toolchain.shared_text(NAME, &head.text)?;
        let draft = cache.draft()?;
        let (compiled, listed) = (draft.path().join(format!("{NAME}.gch")), draft.path().join("depfile"));
        // The compiler reads this file instead wherever it cannot use the compiled one.
        fs::write(draft.path().join(NAME), &head.text)?;
        let mut argv = [&[self.tool.path.clone().into()], &self.arguments[..]].concat();
        argv.extend(["-iquote", "."].into_iter().filter(|_| head.has_own_header()).map(OsString::from));
        argv.extend(["-x", "c++-header", "-MD", "-MF"].map(OsString::from));
        argv.extend([listed.clone().into(), text.clone().into(), "-o".into(), compiled.into()]);
        let launch = Launch { argv, ..self.launch.clone() }.reading([text]).writing([draft.path().to_owned()]);
        if run_tool(runner, launch, Blob::default())?.succeeded() {
            let dependencies = depfile::read(&listed, self.tool, &self.toolchain.home);
            cache.store(&draft, &self.key(head), self.folder, &dependencies)?;
        }
        Ok(())
    }
}
