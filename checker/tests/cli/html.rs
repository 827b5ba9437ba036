//! `--html`: the page as a browser sees it, and the files that it may replace.

use std::os::unix::fs::symlink;

use crate::support::{Desk, Run, lacks};
use crate::timing::spinner;

const NAME: &str = "\"'><img src=x onerror=alert(1)>{{7}}";
const OUTPUT: &str = "</pre></svg><script>document.title='owned'</script><!--\u{1b}[2J\u{202e}";

/// A problem in which every name is hostile, and so is what its wrong solution prints.
fn desk() -> Desk {
    let manifest = format!(
        "input = 'n: 1..1000'\n[[solutions]]\npath = '''right{NAME}.rs'''\n\
         [[solutions]]\npath = '''wrong{NAME}.rs'''\n"
    );
    let wrong = format!("fn main() {{ print!(\"{{}}\", {OUTPUT:?}); eprint!(\"{{}}\", {OUTPUT:?}) }}");
    let desk = Desk::with(&[
        ("p/problem.toml", &manifest),
        (&format!("p/right{NAME}.rs"), &spinner("0", "n")),
        (&format!("p/wrong{NAME}.rs"), &wrong),
        (&format!("p/tests/{NAME}.in"), "1\n"),
        (&format!("p/tests/{NAME}.ans"), "1\n"),
        ("p/tests/large.in", "1000\n"),
        ("p/tests/large.ans", "1000\n"),
    ]);
    // A problem is called after the folder that the link leads to.
    std::fs::rename(desk.path("p"), desk.path(NAME)).unwrap();
    symlink(NAME, desk.path("p")).unwrap();
    desk
}

/// The page's elements once Chromium has loaded it with no network; without Chromium, as they were written.
fn loaded(desk: &Desk, name: &str) -> String {
    if lacks(&["chromium"]) {
        return desk.read(name);
    }
    let mut chromium = desk.program("chromium");
    chromium.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    chromium.arg("--host-resolver-rules=MAP * ~NOTFOUND");
    chromium.arg(format!("--user-data-dir={}", desk.path("profile").display()));
    Run::of(chromium.arg(format!("file://{}", desk.path(name).display()))).exits(0).stdout
}

/// Checks that hostile text made no element or attribute, and returns the text that the page shows.
fn inert_text(page: &str) -> String {
    let mut text = String::new();
    let mut rest = page;
    while let Some((before, opened)) = rest.split_once('<') {
        text += before;
        // The tag without its quoted values, in which a browser may leave angle brackets as they are.
        let (mut tag, mut is_quoted) = (String::new(), false);
        let end = opened.find(|letter| {
            is_quoted ^= letter == '"';
            tag.extend(Some(letter).filter(|_| !is_quoted));
            letter == '>' && !is_quoted
        });
        let is_active = ["script", "img", "link", "iframe"].iter().any(|name| tag.starts_with(name));
        assert!(!is_active && !tag.contains(" on") && !tag.contains(" src"), "<{tag}");
        rest = &opened[end.unwrap() + 1..];
    }
    assert!(page.contains("</footer>") && !page.contains(['\u{1b}', '\u{202e}']) && !page.contains("url("));
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/")];
    entities.iter().fold(text, |text, (entity, character)| text.replace(entity, character))
}

#[test]
fn hostile_names_and_output_stay_text() {
    let desk = desk();
    let both = [format!("p/right{NAME}.rs"), format!("p/wrong{NAME}.rs")];
    for (command, solutions) in [("test", &[][..]), ("judge", &both[..]), ("time --seconds 3", &[][..])] {
        Run::of(desk.command(&format!("{command} p --html out/page.html --json")).args(solutions)).exits(1).json();
        let page = loaded(&desk, "out/page.html");
        let text = inert_text(&page);
        let shown_output = OUTPUT.replace('\u{1b}', "\\u{1b}").replace('\u{202e}', "\\u{202e}");
        for wanted in [&format!("WA on test {NAME}"), &shown_output, "first difference at line 1", "time limit, 1 s"] {
            assert!(text.contains(wanted), "{command}: {wanted} is not in:\n{text}");
        }
        assert!(page.contains("<polyline") && page.contains("<mark>"), "{command}");
    }
}

#[test]
fn shows_the_mutants_that_survive() {
    let source = r#"fn main() {
    let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", if n < 5 { "<script>" } else { "<img>" });
}"#;
    let desk = Desk::with(&[("a.rs", source), ("t/1.in", "1\n"), ("t/1.ans", "<script>\n")]);
    desk.run("audit t a.rs --input 'n: 1..9' --html page.html").exits(1);
    let text = inert_text(&loaded(&desk, "page.html"));
    assert!(text.contains("Missed") && text.contains(r#"if n <= 5 { "<script>" }"#), "{text}");
}

#[test]
fn replaces_only_an_earlier_report() {
    let desk = Desk::with(&[("a.rs", &spinner("0", "n")), ("t/1.in", "1\n"), ("t/1.ans", "1\n"), ("empty", "")]);
    let judge = |file: &str| desk.run(&format!("judge t a.rs --html {file}"));
    desk.write("mine.html", "<!doctype html>\n<p>duipai report");
    symlink("mine.html", desk.path("link.html")).unwrap();
    for file in ["mine.html", "link.html", "a.rs", "t/1.in"] {
        let before = desk.read(file);
        assert_eq!(judge(file).exits(2).says("is not a duipai report").stdout, "");
        assert_eq!(desk.read(file), before);
    }
    judge("t").exits(2).says("not a plain file");

    judge("empty").exits(0);
    assert!(desk.read("empty").contains(">passed</p>"));
    desk.write("t/1.ans", "2\n");
    judge("empty").exits(1);
    assert!(desk.read("empty").contains(">failed</p>"));
}

#[test]
fn only_new_processes_are_timed_and_each_note_stands_alone() {
    if !cfg!(target_os = "linux") || lacks(&["python3"]) {
        return;
    }
    let manifest = "input = 'n: 1..1000'\nexhaustive = 2\ntests = [{ name = 'n', sizes = [1, 2, 4, 8, 16, 32, 64, 128, 256, 1000] }]
        solutions = [{ path = 'a.rs' }, { path = 'a.py' }, { path = 'brute.rs', max_size = 10 }]";
    let (native, brute) = (spinner("0", "n"), spinner("1", "n"));
    let desk =
        Desk::with(&[("problem.toml", manifest), ("a.rs", &native), ("brute.rs", &brute), ("a.py", "print(input())")]);
    let report = desk.run("test --html page.html --json").exits(0).json();
    let cases = report["problems"][0]["solutions"][1]["cases"].as_array().unwrap();
    let timed: Vec<_> = cases.iter().filter(|case| !case["cpu_ms"].is_null()).collect();
    assert!(timed.len() < cases.len() && timed.last().unwrap()["size"] == 1000, "{cases:?}");
    assert!(cases.iter().all(|case| case["cpu_ms"].is_null() == case["memory_kib"].is_null()));
    let page = desk.read("page.html");
    assert_eq!(page.matches("<title>a.py: ").count(), timed.len());
    assert!(page.contains("<li>not compared"), "{page}");
}
