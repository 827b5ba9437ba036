//! `duipai pdf`. The tests in `real_tools` need TeX, and `make test-packages` runs them.

use std::os::unix::fs::PermissionsExt;

use super::contest;
use crate::support::{Desk, Run};

/// Stands in for TeX: its "PDF" holds its arguments and the text that it was given.
const ECHOING_ENGINE: &str = "#!/bin/sh
{ echo \"%PDF $* $openin_any\"; cat main.tex */sheet.tex; printf 'startxref\\n0\\n%%%%EOF\\n'; } > main.pdf\n";

fn with_engine(desk: &Desk, script: &str, arguments: &str) -> Run {
    desk.write("tex/engine", script);
    std::fs::set_permissions(desk.path("tex/engine"), std::fs::Permissions::from_mode(0o755)).unwrap();
    Run::of(desk.command(arguments).env("DUIPAI_TEX", desk.path("tex/engine")))
}

#[test]
fn without_an_engine_it_says_what_to_install() {
    let desk = contest(&[]);
    let run = Run::of(desk.command("pdf c/sum -o sum.pdf").env_remove("DUIPAI_TEX").env("PATH", desk.path("")));
    run.exits(2).says("no TeX engine").says("apt install texlive-xetex texlive-lang-chinese");
    assert!(!desk.path("sum.pdf").exists());
    desk.run("export c/sum -f domjudge -o dj").exits(0).says("the statement is not typeset");
    assert!(desk.read("dj/problem.txt").contains("Add"));
}

#[test]
fn the_engine_gets_the_booklet_and_no_shell() {
    let desk = contest(&[("c/contest.toml", "title = '100% fun'"), ("mine.pdf", "%PDF")]);
    with_engine(&desk, ECHOING_ENGINE, "pdf c -o all.pdf").exits(2).says("c/max has no statement");
    desk.write("c/max/statement.zh.md", "求最大值。\n");
    for _ in 0..2 {
        with_engine(&desk, ECHOING_ENGINE, "pdf c -o all.pdf").exits(0).says("2 problems in en, zh");
    }
    let given = desk.read("all.pdf");
    for part in ["%PDF -no-shell-escape", "main.tex p\n", "\\Cover{100\\% fun}", "{A 题}{max}", "{Problem B}{Sum}"] {
        assert!(given.contains(part), "{part} is not in {given}");
    }
    assert!(given.contains("\\mbox{1~2}") && !given.contains("300~4"));
    with_engine(&desk, ECHOING_ENGINE, "pdf c -o mine.pdf").exits(2).says("is not a duipai statement");
    with_engine(&desk, "#!/bin/sh\necho '! Odd.'; exit 1", "pdf c -o all.pdf").exits(2).says("! Odd.");
    assert_eq!(desk.read("all.pdf"), given);
}

#[test]
fn packages_carry_the_pdf() {
    let desk = contest(&[]);
    with_engine(&desk, ECHOING_ENGINE, "export c/sum -f handout -o out").exits(0);
    assert!(desk.read("out/statement.pdf").contains("Add $a$"));
    // One that duipai typeset is made again, and the setter's own is kept.
    with_engine(&desk, ECHOING_ENGINE, "pdf c/sum -o c/sum/statement.en.pdf").exits(0);
    desk.write("c/sum/statement.en.md", "Sum up.\n");
    with_engine(&desk, ECHOING_ENGINE, "export c/sum -f domjudge -o dj").exits(0);
    assert!(desk.read("dj/problem.pdf").contains("Sum up.") && !desk.path("dj/problem.txt").exists());
    desk.write("c/sum/statement.en.pdf", "%PDF mine");
    with_engine(&desk, ECHOING_ENGINE, "export c/sum -f domjudge -o dj").exits(0);
    assert_eq!(desk.read("dj/problem.pdf"), "%PDF mine");
}

mod real_tools {
    use super::*;
    use crate::support::repository;

    /// One grey pixel.
    const PICTURE: &str = "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55\
        0000000a49444154789c636800000082008177cd72b60000000049454e44ae426082";

    fn typeset(desk: &Desk, engine: &str, arguments: &str) -> Run {
        Run::of(desk.command(arguments).env("DUIPAI_TEX", engine))
    }

    fn read(desk: &Desk, tool: &str, arguments: &[&str]) -> Run {
        Run::of(desk.program(tool).args(arguments)).exits(0)
    }

    #[test]
    #[ignore = "needs xelatex and poppler"]
    fn the_hanoi_booklet_has_both_languages_and_stable_bytes() {
        let desk = Desk::with(&[]);
        for name in ["one.pdf", "two.pdf"] {
            let command = format!("pdf '{}' --deny-warnings -o {name}", repository("testdata").display());
            typeset(&desk, "xelatex", &command).exits(0);
        }
        assert!(std::fs::read(desk.path("one.pdf")).unwrap() == std::fs::read(desk.path("two.pdf")).unwrap());
        let text = read(&desk, "pdftotext", &["one.pdf", "-"]);
        assert_eq!(text.stderr, "");
        text.says("Towers of Hanoi").says("Gather the Disks").says("圆盘归位").says("256 MiB").says("Move 1 from 1 to");
    }

    #[test]
    #[ignore = "needs xelatex, pdflatex and poppler"]
    fn text_stays_text_and_pictures_show() {
        let odd = "\\end{x} %#&_^^5c ~ --- '`\" <<>> ,, !`";
        let desk = contest(&[("p/problem.toml", "title = '\\input{x} & 100%'"), ("p/samples/1.ans", "[1]\n*\n")]);
        desk.write("p/samples/1.in", format!("{odd}\n"));
        desk.write("p/图 1.png", hex::decode(PICTURE).unwrap());
        desk.write("p/statement.md", "Use \\relax and 5% of $a_i ≤ 3$.\n\n![A dot](<图 1.png>)\n");
        for engine in ["xelatex", "pdflatex"] {
            typeset(&desk, engine, "pdf p -o p.pdf --deny-warnings").exits(0);
            read(&desk, "pdftotext", &["p.pdf", "-"]).says("\\input{x} & 100%").says("Use \\relax and 5%").says(odd);
            read(&desk, "pdfimages", &["-list", "p.pdf"]).says("gray");
        }
        typeset(&desk, "xelatex", "export p -f domjudge -o dj").exits(0);
        read(&desk, "pdftotext", &["dj/problem.pdf", "-"]).says(odd);
    }

    #[test]
    #[ignore = "needs xelatex"]
    fn a_formula_reaches_neither_files_nor_a_shell() {
        let desk = contest(&[("secret.tex", "hidden")]);
        let statement = |formula: String| desk.write("c/sum/statement.en.md", format!("Add $x{formula}$.\n"));
        statement(format!("\\input{{{}}}", desk.path("secret.tex").display()));
        typeset(&desk, "xelatex", "pdf c/sum -o p.pdf").exits(2).says("the statement of sum in en");
        statement(format!("\\immediate\\write18{{touch {}}}", desk.path("touched").display()));
        typeset(&desk, "xelatex", "pdf c/sum -o p.pdf --no-sandbox").exits(0);
        assert!(!desk.path("touched").exists());
        statement("\\nosuch".to_owned());
        typeset(&desk, "xelatex", "pdf c/sum -o p.pdf").exits(2).says("Undefined control sequence").says("\\nosuch");
        desk.write("c/sum/statement.en.md", "Add α and 𓀀.\n");
        typeset(&desk, "xelatex", "pdf c/sum -o p.pdf").exits(0).says("the fonts lack these characters: 𓀀");
    }
}
