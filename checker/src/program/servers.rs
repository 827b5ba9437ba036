//! Builds the parts that all programs of a language share: the warm servers, the counter of branches, and javac's
//! archive of classes.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::language::Language;
use super::placeholders::Placeholders;
use super::toolchain::{Tool, Toolchain, run_tool};
use super::{counts, java, sources};
use crate::blob::{Blob, digest};
use crate::process::{self, Access, Launch, Runner, server_sources};

/// Makes `javac` load what most solutions need of it.
const USUAL_JAVA: &str = r#"import java.util.*;
class Usual<T> {
    void use(List<Long> all) throws Exception {
        for (long one : all) all.sort((a, b) -> ("" + a + one).length() > 1 ? new int[] {1}[0] : -1);
    }
}"#;

impl Toolchain {
    /// The object file to link into a static program. `None` when there can be none here.
    pub(super) fn native_stub(&self, runner: &mut Runner) -> Result<Option<PathBuf>> {
        if !process::backend().has_warm_servers() {
            return Ok(None);
        }
        self.object_file(runner, "stub.c", server_sources::NATIVE)
    }

    /// The object file to link into a program that counts its branches.
    pub(super) fn branch_counter(&self, runner: &mut Runner) -> Result<Option<PathBuf>> {
        self.object_file(runner, "counts.c", counts::SOURCE)
    }

    fn object_file(&self, runner: &mut Runner, name: &str, source: &str) -> Result<Option<PathBuf>> {
        let compiler = ["cc", "gcc", "clang"].iter().find_map(|name| sources::on_path(Path::new(name)));
        let Some(compiler) = compiler else { return Ok(None) };
        let flags = ["-O2", "-fPIC", "-fno-builtin", "-fno-stack-protector", "-c"];
        let folder = self.compile_shared(runner, &compiler, "", &flags, &[(name, source)])?;
        Ok(folder.map(|folder| folder.join(name).with_extension("o")))
    }

    /// Sets what the language's `serve` command needs, and returns the path that this command reads. `None` when
    /// the command cannot be used.
    pub(super) fn prepare_server(
        &self,
        runner: &mut Runner,
        language: &Language,
        tool: &Tool,
        placeholders: &mut Placeholders,
    ) -> Result<Option<PathBuf>> {
        if language.serve.is_empty() || !process::backend().has_warm_servers() {
            return Ok(None);
        }
        if !language.serve.iter().any(|word| word.contains("{java_server}")) {
            let script = self.shared_text("duipai_fork_server.py", server_sources::PYTHON)?;
            placeholders.set("python_server", &script);
            return Ok(Some(script));
        }
        // Without the second flag, joining strings would generate classes in every new JVM.
        let flags = ["-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-d", "."];
        let classes = self.compile_shared(runner, &tool.path, &tool.version, &flags, &server_sources::JAVA)?;
        placeholders.set_all("java_server", &classes);
        Ok(classes)
    }

    /// The classes that `javac` loads, ready to be mapped, which nearly halves a build. JDKs before 13 make none.
    pub(super) fn javac_archive(&self, runner: &mut Runner, tool: &Tool) -> Result<Option<PathBuf>> {
        const ARCHIVE: &str = "javac.jsa";
        let dump = format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}");
        let flags = [&java::JAVAC_OPTIONS[..], &[&dump, "-d", "."]].concat();
        let folder = self.compile_shared(runner, &tool.path, &tool.version, &flags, &[("Usual.java", USUAL_JAVA)])?;
        Ok(folder.map(|folder| folder.join(ARCHIVE)).filter(|archive| archive.exists()))
    }

    /// The folder in which `files`, given by name and text, were compiled.
    fn compile_shared(
        &self,
        runner: &mut Runner,
        compiler: &Path,
        version: &str,
        flags: &[&str],
        files: &[(&str, &str)],
    ) -> Result<Option<PathBuf>> {
        let key = digest(files.iter().map(|(_, text)| *text).chain([version]));
        self.shared_folder(&key, |folder| {
            files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            let arguments = flags.iter().chain(files.iter().map(|(name, _)| name)).map(OsString::from);
            let argv = [compiler.into()].into_iter().chain(arguments).collect();
            let access = Access { write: vec![folder.to_owned()], ..Access::default() };
            let launch = self.confinement.for_build(access, &self.confinement.installations.of_tool(compiler), folder);
            Ok(run_tool(runner, Launch { argv, ..launch }, Blob::default())?.succeeded())
        })
    }
}
