//! `build` and `run` scripts, by which a program in any language speaks Kattis's protocol.

use anyhow::{Context, Result};

use crate::package::contents::{Contents, parent};
use crate::package::export::adapter::{Call, Role};
use crate::package::export::bundle::Bundle;
use crate::package::export::names::flat_name;
use crate::problem::manifest::Protocol;
use crate::program::java;
use crate::text::shell_line;

/// A validator, checker or interactor, with all that a script needs to run it.
pub struct BundledHelper {
    pub bundle: Bundle,
    pub call: Call,
}

/// Where an output validator leaves a test's partial points.
#[derive(Clone, Copy)]
pub enum ScoreFile {
    /// A share in score_multiplier.txt, as version 2025-09 takes it.
    Multiplier,
    /// Points in score.txt, which a legacy judge wants for every output that is accepted.
    Points,
}

impl ScoreFile {
    /// Those that the script takes for itself.
    pub fn flags(self, full_points: Option<f64>, worth: f64) -> Vec<String> {
        let worth = matches!(self, Self::Points).then(|| format!("duipai_worth={worth}"));
        full_points.map(|points| format!("duipai_full={points}")).into_iter().chain(worth).collect()
    }

    fn last_lines(self) -> &'static str {
        match self {
            Self::Multiplier => "[ \"$share\" = 1 ] || echo \"$share\" > score_multiplier.txt\n",
            Self::Points => "awk \"BEGIN { printf \\\"%.6f\\\\n\\\", $share * $worth }\" > score.txt\n",
        }
    }
}

const OUTPUT_VALIDATOR_PRELUDE: &str = include_str!("prelude.sh");

const DROP_FLAGS: &str = r#"# These two only describe the program to BAPCtools, and testlib would take them for its own.
for word; do
    shift
    case $word in case_sensitive | space_change_sensitive) ;; *) set -- "$@" "$word" ;; esac
done
"#;

pub fn can_run(bundle: &Bundle) -> bool {
    commands(bundle, ".", "").is_ok_and(|commands| commands.is_some())
}

/// The shell's lines to build it from within `folder`, and to start it from anywhere.
fn commands(bundle: &Bundle, folder: &str, binary: &str) -> Result<Option<(String, String)>> {
    let sources = shell_line(bundle.sources.iter().map(|file| format!("./{file}")));
    let entry = shell_line([format!("./{}", bundle.sources[0])]);
    let here = |file: &str| format!("\"$here\"/{}", shell_line([format!("{folder}/{file}")]));
    let compiled = |build: String| (build, here(binary));
    let interpreted = |tool: &str| (":".to_owned(), format!("{tool} {}", here(&bundle.sources[0])));
    Ok(Some(match bundle.language.as_str() {
        "c" => compiled(format!("gcc -O2 -std=gnu17 -o {binary} {sources} -lm")),
        "cpp" => compiled(format!("g++ -O2 -std=gnu++20 -o {binary} {sources}")),
        "rust" => compiled(format!("rustc -O --edition 2021 --crate-name program -o {binary} {entry}")),
        "go" => compiled(format!("GOCACHE=\"$PWD/cache\" go build -o {binary} {sources}")),
        "java" => {
            let source = bundle.contents.text(&bundle.sources[0])?.unwrap_or_default();
            let class = shell_line([java::classes(&source).main.unwrap_or("Main".to_owned())]);
            (format!("javac -encoding UTF-8 -d . {sources}"), format!("java -Xss64m -cp {} {class}", here(".")))
        }
        "python" => interpreted("python3 -B"),
        "python2" => interpreted("python2 -B"),
        "javascript" => interpreted("node"),
        "shell" => interpreted("bash"),
        "checktestdata" => interpreted("pyctd"),
        "scripts" => (if bundle.contents.has("build") { "./build" } else { ":" }.to_owned(), here("run")),
        _ => return Ok(None),
    }))
}

/// With `is_flat`, all the files lie in one folder until the build.
pub fn wrap(helpers: Vec<BundledHelper>, is_flat: bool, score_file: Option<ScoreFile>) -> Result<Contents> {
    let mut contents = Contents::default();
    let (mut build, mut run) = (String::new(), "#!/bin/sh\nhere=$(dirname \"$0\")\n".to_owned());
    let first = &helpers[0].call;
    let is_validator = first.role == Role::Validator;
    if !is_validator {
        let full_points = first.full_points.map(|points| points.to_string()).unwrap_or_default();
        run += &format!("full={full_points} is_scoring={}\n{OUTPUT_VALIDATOR_PRELUDE}", score_file.is_some());
        run += if first.protocol == Protocol::Kattis || first.args.is_some() { "" } else { DROP_FLAGS };
    }
    for (index, BundledHelper { bundle, call }) in helpers.into_iter().enumerate() {
        let (role, name) = (call.role, call.role.name());
        // BAPCtools takes no folders within a program, so they are the last resort.
        let clashes = bundle.contents.0.keys().any(|file| contents.has(file) || file == "build" || file == "run");
        let folder = if clashes { &name } else { "." };
        let (compile, start) =
            commands(&bundle, folder, &format!("{name}_program"))?.context("no script can run this language")?;
        build += &format!("(cd {folder} && {compile})\n");
        match clashes {
            true => contents.add_folder(folder, bundle.contents),
            false => contents.0.extend(bundle.contents.0),
        }
        let args = call.args.as_ref().map_or("\"$@\"".to_owned(), shell_line);
        if role == Role::Checker && index == 0 {
            run += "cat > \"$output\"\n";
        } else if role == Role::Checker {
            // The solution must see the interactor's end, however long the checker takes.
            run += "exec < /dev/null > /dev/null\n: >> \"$output\"\n";
        }
        let stdin = if role == Role::Checker { " < \"$output\"" } else { "" };
        run += &match (is_validator, call.protocol) {
            (true, Protocol::Kattis) => format!("{start} {args}\n[ $? = 42 ] || exit 43\n"),
            (true, _) => format!("{start} {args} || exit 43\n"),
            (false, Protocol::Kattis) => {
                format!("{start} \"$input\" \"$answer\" \"$feedback\" {args}{stdin}\nkattis $?\n")
            }
            (false, _) => {
                format!("{start} \"$input\" \"$output\" \"$answer\" {args} 2> \"$message\"\ntestlib $?\n")
            }
        };
    }
    let unfolding = if is_flat { flatten(&mut contents) } else { String::new() };
    contents.add_script("build", format!("#!/bin/sh\nset -e\n{unfolding}{build}"));
    contents.add_script("run", run + score_file.map_or("", ScoreFile::last_lines) + "exit 42\n");
    Ok(contents)
}

/// Moves the files out of their subfolders, and returns the shell's lines that put them back with their modes.
fn flatten(contents: &mut Contents) -> String {
    let mut lines = String::new();
    for (path, file) in std::mem::take(&mut contents.0) {
        let (mut name, place) = (path.clone(), format!("./{path}"));
        if path.contains('/') {
            name = flat_name(&path);
            lines +=
                &format!("{}\n{}\n", shell_line(["mkdir", "-p", parent(&place)]), shell_line(["cp", &name, &place]));
        }
        if file.is_executable {
            lines += &format!("{}\n", shell_line(["chmod", "+x", &place]));
        }
        contents.0.insert(name, file);
    }
    lines
}
