//! Solutions that are a function, which a grader calls.

use crate::support::{Desk, lacks};

pub const GRADERS: &str = "grader = ['g/grader.cpp', 'g/Caller.java', 'g/call.py']";

/// The problem `p` is to add two numbers. Its graders, with a right solution for each.
pub const FILES: [(&str, &str); 7] = [
    ("p/g/add.h", "long add(long a, long b);\n"),
    (
        "p/g/grader.cpp",
        "#include <cstdio>\n#include \"add.h\"
        int main() { long a, b; return scanf(\"%ld %ld\", &a, &b) != 2 || !printf(\"%ld\\n\", add(a, b)); }\n",
    ),
    (
        "p/g/Caller.java",
        "public class Caller { public static void main(String[] args) {
            var input = new java.util.Scanner(System.in);
            System.out.println(Adder.add(input.nextLong(), input.nextLong())); } }\n",
    ),
    ("p/g/call.py", "import sys\nfrom adder import add\nprint(add(*map(int, sys.stdin.read().split())))\n"),
    ("p/mine.cpp", "#include \"add.h\"\nlong add(long a, long b) { return a + b; }\n"),
    ("p/mine.java", "public class Adder { static long add(long a, long b) { return a + b; } }\n"),
    ("p/mine.py", "def add(a, b):\n    return a + b\n"),
];

fn problem(solutions: &str) -> Desk {
    let listed: String = solutions.split(' ').map(|path| format!("[[solutions]]\npath = '{path}'\n")).collect();
    let tests = "tests = [{ name = 'n', sizes = [1, 9, 999] }]";
    let manifest = format!("input = 'a, b: 0..999'\n{GRADERS}\n{tests}\n{listed}");
    let wrong = ("wrong.py", "def add(a, b):\n    return a % 100 + b % 100\n");
    Desk::with(&[&FILES[..], &[("p/problem.toml", &manifest), wrong]].concat())
}

#[test]
fn each_language_is_built_with_its_own_grader() {
    if lacks(&["g++", "javac", "python3"]) {
        return;
    }
    let desk = problem("mine.cpp mine.java mine.py whole.sh");
    desk.write("p/whole.sh", "read a b; echo $((a + b))");
    desk.run("test p").exits(0).says("4 solutions");
    desk.write("Caller.java", "public class Caller { public static void main(String[] args) {} }");
    desk.run("judge p Caller.java").exits(1).says("the class Caller belongs to the grader");
    desk.write("p/g/grader.cpp", "int main() { return missing; }");
    desk.run("judge p p/mine.cpp").exits(2).says("the grader p/g/grader.cpp does not compile");
}

#[test]
fn every_command_calls_the_function() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem("mine.py");
    // The reference, under the name that the grader imports.
    desk.write("p/g/adder.py", FILES[6].1);
    desk.run("judge p wrong.py").exits(1).says("wrong.py: WA on test n-999");
    let run = desk.run("stress wrong.py p/mine.py --grader p/g/call.py --input 'a, b: 0..999'").exits(1).says("100");
    desk.follow(&run, "repeat:").exits(1);
    desk.run("stress wrong.py --problem p").exits(1);
    desk.run("time p --seconds 2").exits(0).says("mine.py");
    let mutants = desk.run("audit p --cases 20 --seconds 600 --json").json()["mutants"].take();
    assert!(mutants.to_string().contains("killed"), "{mutants}");
}

#[test]
fn helpers_get_no_grader_and_mistakes_are_named() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem("mine.py");
    desk.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    desk.run("judge p p/mine.py --checker check.py").exits(0);
    desk.write("typo.py", "def add(:\n");
    desk.run("judge p typo.py").exits(1).says("CE");
    for (grader, cause) in
        [("import adder, other\n", "any of them could be the solution"), ("def (", "does not compile")]
    {
        desk.write("grader.py", grader);
        desk.run("judge p p/mine.py --grader grader.py").exits(2).says(cause);
    }
    desk.run("judge p p/mine.py --grader grader.rs").exits(2).says("grader.rs is no grader");
}
