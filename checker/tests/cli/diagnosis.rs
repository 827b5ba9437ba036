//! Crashes and compile errors name their line, in a form that editors can follow.

use crate::sum;
use crate::support::lacks;

#[test]
fn a_crash_names_its_line_in_every_command() {
    let source = "#include <stdio.h>\nint *volatile none;\nint main() {\n    return *none;\n}\n";
    let desk = sum::desk(&[("my dir/s.c", source)]);
    for arguments in ["run @ tests/1.in", "judge tests @", "stress @ right.c --replay tests/1.in"] {
        let run = desk.run(&arguments.replace('@', "'my dir/s.c'")).exits(1);
        run.says("SIGSEGV").says("my dir/s.c:4:12: load of null pointer").says("return *none;");
    }
}

#[test]
fn a_crash_in_a_header_names_the_line_that_called_it() {
    if lacks(&["g++"]) {
        return;
    }
    let source = "#include <cstdio>\n#include <vector>\n#include \"last.h\"\nint main() {\n  std::vector<int> v;\n  \
                  int kind = getchar();\n  if (kind == 'a') return v.at(3);\n  if (kind == 'b') return v[0];\n  return last(v);\n}\n";
    let header = "int last(std::vector<int> &v) {\n  return v.back();\n}\n";
    let desk = sum::desk(&[("s.cpp", source), ("last.h", header), ("a", "a"), ("b", "b"), ("c", "c")]);
    desk.run("run s.cpp a").exits(1).says("s.cpp:7:").says("uncaught 'std::out_of_range': vector::_M_range_check");
    desk.run("run s.cpp b").exits(1).says("s.cpp:8:").says("Assertion '__n < this->size()' failed");
    desk.run("run s.cpp c").exits(1).says("s.cpp:9:").says("(at last.h:2:");
}

#[test]
fn a_compile_error_starts_with_its_place_in_every_language() {
    let sources = [
        ("cc", "e.c", "int main() {\n  return one;\n}\nint f() { return two; }\n", "2:10"),
        ("g++", "e.cpp", "#include <algorithm>\nstruct A {} a[2];\nint main() {\n  std::sort(a, a + 2);\n}\n", "4:"),
        ("rustc", "e.rs", "fn main() {\n    one;\n    two;\n}\n", "2:5"),
        ("javac", "e.java", "public class Main {\n  int a = one;\n  int b = two;\n}\n", "2:11"),
        ("python3", "e.py", "if 1:\n    a = )\n", "2:9"),
        ("node", "e.js", "let a;\nlet b = );\n", "2:9"),
        ("bash", "e.sh", "echo\n  fi\n", "2:3"),
    ];
    for (_, name, source, place) in sources.into_iter().filter(|(tool, ..)| !lacks(&[tool])) {
        let desk = sum::desk(&[(&format!("src/{name}"), source)]);
        let run = desk.run(&format!("run src/{name}")).exits(1);
        let error = run.stderr.lines().nth(1).unwrap();
        assert!(error.starts_with(&format!("src/{name}:{place}")) && error.contains(": error"), "{}", run.stderr);
        assert!(!run.stderr.contains("two"), "{}", run.stderr);
        if name == "e.c" {
            desk.run("run src/e.c --verbose").says("two");
        }
    }
}

#[test]
fn an_idle_interactive_solution_is_told_to_flush() {
    let source = "#include <stdio.h>\nint main() { puts(\"?\"); return getchar() < 0; }";
    let desk = sum::desk(&[("s.c", source), ("talk.sh", "read question && echo yes")]);
    desk.run("judge tests s.c --interactor talk.sh --time-limit 0.1").exits(1).says("TLE").says("fflush(stdout)");
}
