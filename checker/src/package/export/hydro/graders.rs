//! Graders. Hydro puts `user_extra_files` beside a submission, and builds it with the `compile.sh` among them.
//! That must leave the file that the language's usual command runs: `foo`, or `Main.jar` for Java.

use anyhow::Result;

use crate::package::contents::parent;
use crate::package::export::names::flat_name;
use crate::package::export::packer::Packer;
use crate::package::export::yaml;
use crate::program::{Grader, GraderLanguage};
use crate::text::shell_line;

const SCRIPT: &str = "compile.sh";

/// Returns their part of the config.
pub fn pack(packer: &mut Packer) -> Result<String> {
    let (mut extra_files, mut languages, mut cases) = (vec![SCRIPT.to_owned()], Vec::<&str>::new(), String::new());
    for grader in packer.graders()? {
        let (own_languages, build) = recipe(&grader)?;
        cases += &format!("{})\n", own_languages.join(" | "));
        for (name, file) in packer.files_for_judge(&grader)?.0 {
            // Hydro has no folders, and would replace a grader's Main.java with the submission.
            let (stored, place) = (format!("grader-{}-{}", own_languages[0], flat_name(&name)), format!("./{name}"));
            let copy = ["cp", &format!("../{stored}"), &place];
            cases += &format!("    {} && {}\n", shell_line(["mkdir", "-p", parent(&place)]), shell_line(copy));
            packer.contents.0.insert(format!("testdata/{stored}"), file);
            extra_files.push(stored);
        }
        cases.extend(build.lines().map(|line| format!("    {line}\n")).chain(["    ;;\n".to_owned()]));
        languages.extend(own_languages);
    }
    if languages.is_empty() {
        return Ok(String::new());
    }
    let script = format!("set -e\nmkdir build && cd build\ncase $HYDRO_LANG in\n{cases}*) exit 1 ;;\nesac\n");
    packer.contents.add(format!("testdata/{SCRIPT}"), script);
    packer.remarks.note(format!("Hydro will offer only the graders' languages: {}", languages.join(", ")));
    Ok(format!("langs: {}\nuser_extra_files: {}\n", yaml::list(languages), yaml::list(extra_files)))
}

/// Hydro's names for the grader's language, and the lines that build a submission in the folder `build`.
fn recipe(grader: &Grader) -> Result<(&'static [&'static str], String)> {
    let sources = shell_line(grader.sources.iter().map(|file| format!("./{}", file.name)));
    let compiled = |compiler: &str, code: &str| {
        format!("{compiler} -O2 -DONLINE_JUDGE -I. -I/include -o ../foo {sources} ../{code} -lm")
    };
    Ok(match grader.language {
        GraderLanguage::C => (&["c"], compiled("gcc -std=gnu17", "foo.c")),
        GraderLanguage::Cpp => (&["cc.cc20o2"], compiled("g++ -std=gnu++20", "foo.cc")),
        GraderLanguage::Java => (&["java"], JAVA.to_owned()),
        GraderLanguage::Python => {
            let entry = shell_line([&grader.sources[0].name]);
            let place = match grader.solution_module()? {
                Some(module) => format!("mv {entry} entry && mv entry __main__.py && cp ../foo.py {module}.py"),
                None => "cp ../foo.py __main__.py".to_owned(),
            };
            (
                &["py.py3", "py.pypy3"],
                format!("python3 -m py_compile ../foo.py\n{place}\npython3 -m zipapp . -o ../foo"),
            )
        }
    })
}

/// A submission arrives as Main.java, and its file must be named after its public class.
const JAVA: &str = r#"class=$(sed -nE 's/^[[:space:]]*public +(final +)?class +([A-Za-z0-9_]+).*/\2/p' ../Main.java | head -n 1)
mkdir submission && cp ../Main.java "submission/${class:-Solution}.java"
javac -encoding UTF-8 -d classes ./*.java submission/*.java
jar cf ../Main.jar -C classes ."#;
