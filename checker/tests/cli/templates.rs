//! `duipai template`: its programs work once the logic of one case is written, and not before.

use crate::support::{Desk, lacks};

const PAGE: &str = "## Input\nThe first line contains an integer $t$ ($1 \\le t \\le 3$), the number of test cases.\n\
    The only line of each test case contains an integer $n$ ($1 \\le n \\le 6$).\n\n\
    ## Output\nFor each test case, print YES and two positive integers with sum $n$. If there are none, print NO. \
    If there are several answers, print any of them.\n\n\
    ## Sample Input 1\n```\n2\n1\n3\n```\n\n## Sample Output 1\n```\nNO\nYES\n1 2\n```\n";

fn solution(answer: &str) -> String {
    format!("read t; while ((t--)); do read n; ((n == 1)) && echo NO || echo {answer}; done")
}

/// Puts `logic` where the comment that starts with `mark` is.
fn filled(template: &str, mark: &str, logic: &str) -> String {
    let lines = template.lines().filter(|line| !line.contains("Delete this line"));
    lines.map(|line| if line.contains(mark) { format!("    {logic}\n") } else { format!("{line}\n") }).collect()
}

fn checker_works(language: &str, name: &str, logic: &str) {
    let desk = Desk::with(&[("problem.md", PAGE), ("right.sh", &solution("YES $((n - 1)) 1"))]);
    let template = desk.run(&format!("template checker problem.md --language {language}")).exits(0).stdout;
    let judge = |source: &str| desk.run(&format!("judge {source} --checker {name}"));
    if language == "python" {
        desk.write(name, &template);
        judge("right.sh").exits(2).says("has not been filled in");
        desk.run(&format!("stress right.sh --checker {name} --cases 5")).exits(2).says("has not been filled in");
    }
    desk.write(name, filled(&template, "Read with", logic));
    judge("right.sh").exits(0);
    for (answer, cause) in [("YES 1 1", "bad sum"), ("YES 0 3", "0 is outside 1..3"), ("NO", "there is an answer")] {
        desk.write("wrong.sh", solution(answer));
        judge("wrong.sh").exits(1).says(&format!("test case 2: {cause}")).says("test case 2 of 2:\n    3\n");
    }
}

#[test]
fn a_checker_in_python() {
    if !lacks(&["python3"]) {
        checker_works("python", "check.py", "require(sum(out.numbers(2, 1, n)) == n, 'bad sum')");
    }
}

#[test]
fn a_checker_in_cpp() {
    if !lacks(&["g++"]) {
        checker_works("cpp", "check.cpp", r#"auto a = out.numbers(2, 1, n); require(a[0] + a[1] == n, "bad sum");"#);
    }
}

#[test]
fn an_interactor_and_a_validator() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::with(&[("a.sh", "read t; while ((t--)); do read n; echo $((n == 3 ? 0 : n)); done")]);
    let format = "'t: 1..2; repeat t { n: 1..3 }'";
    let template = desk.run(&format!("template interactor {format} -l python")).exits(0).stdout;
    let stress = || desk.run(&format!("stress a.sh --input {format} --interactor talk.py --cases 12"));
    desk.write("talk.py", &template);
    stress().exits(2).says("has not been filled in");
    desk.write(
        "talk.py",
        filled(&template, "Print with", "print(n, flush=True); require(solution.number() == n, 'no echo')"),
    );
    stress().exits(1).says("test case 1: no echo");

    // One that left a sentence out would vouch for inputs that break it.
    desk.write("lucky.md", PAGE.replace("$n$ (", "$n$. It is guaranteed that $n$ is lucky ("));
    desk.write("valid.py", desk.run("template validator lucky.md -l python").exits(0).says("is lucky").stdout);
    desk.run("judge lucky.md a.sh --validator valid.py").exits(2).says("has been filled in");
}
