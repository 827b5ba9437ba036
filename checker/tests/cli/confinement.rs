//! Every program gets the files and variables that its job needs, and no more.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use crate::sum::{self, PRINT, verdicts};
use crate::support::{BACKENDS, Desk, Run, lacks, report_skip};

fn cannot_confine() -> bool {
    let run = sum::desk(&[]).run("judge tests right.c");
    let cannot = run.stderr.contains("this kernel lacks") || run.stderr.contains("no confinement");
    if cannot {
        report_skip(run.stderr.trim_end());
    }
    cannot
}

fn place(desk: &Desk, name: &str) -> String {
    desk.path(name).display().to_string()
}

fn write_script(desk: &Desk, name: &str, text: &str) {
    desk.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// A program that prints 3, plus one for each of these C expressions that is true.
fn counting(attempts: &[String]) -> String {
    let sum: String = attempts.iter().map(|attempt| format!(" + !!({attempt})")).collect();
    let headers = "#include <arpa/inet.h>\n#include <dirent.h>\n#include <sys/un.h>";
    sum::c(headers, &format!(r#"assert(fopen("own", "w")); printf("%d\n", 3{sum});"#))
}

/// Requires that none of the program's attempts works, cold or warm, and that `count` of them do under `options`.
#[track_caller]
fn needs_leave(desk: &Desk, options: &str, count: usize) {
    desk.run("judge tests s.c").exits(0);
    desk.run("stress s.c right.c --replay tests/1.in").exits(0);
    desk.run(&format!("judge tests s.c {options}")).exits(1).says(&format!("\"{}\\n\"", 3 + count));
}

#[test]
fn a_solution_reads_neither_answers_nor_the_users_files() {
    if cannot_confine() {
        return;
    }
    let desk = sum::desk(&[("home/.netrc", "secret")]);
    let opens =
        ["tests/1.ans", "right.c", "home/.netrc"].map(|name| format!(r#"fopen("{}", "r")"#, place(&desk, name)));
    let lists = format!(r#"opendir("{}")"#, place(&desk, "tests"));
    desk.write("s.c", counting(&[&opens[..], &[lists]].concat()));
    needs_leave(&desk, "--no-sandbox", 4);
    needs_leave(&desk, "--allow-read home", 1);
    desk.write("config/duipai/config.toml", "allow_read = ['../../tests']");
    desk.run("judge tests s.c").exits(1).says("\"5\\n\"");
}

#[test]
fn a_solution_writes_only_in_its_scratch_folder() {
    if cannot_confine() {
        return;
    }
    let desk = sum::desk(&[("mine/precious", "intact")]);
    let file = place(&desk, "mine/precious");
    let attempts = [r#"fopen("@", "a")"#, r#"fopen("@.new", "w")"#, r#"!truncate("@", 0)"#];
    desk.write("s.c", counting(&attempts.map(|attempt| attempt.replace('@', &file))));
    desk.run("judge tests s.c --allow-read mine").exits(0);
    assert_eq!(desk.read("mine/precious"), "intact");
    needs_leave(&desk, "--allow-write mine", 3);
}

#[test]
fn a_solution_opens_no_socket_of_any_kind() {
    if cannot_confine() {
        return;
    }
    let desk = sum::desk(&[]);
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(desk.path("socket")).unwrap();
    let connects = |kind: &str, address: String, of: &str| {
        format!("!connect(socket({kind}, 0), (void *)&(struct {of}){{{address}}}, sizeof(struct {of}))")
    };
    let loopback = |port: u16| format!("AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}");
    let attempts = [
        connects("AF_INET, SOCK_STREAM", loopback(tcp.local_addr().unwrap().port()), "sockaddr_in"),
        connects("AF_INET, SOCK_DGRAM", loopback(udp.local_addr().unwrap().port()), "sockaddr_in"),
        connects("AF_UNIX, SOCK_STREAM", format!("AF_UNIX, \"{}\"", place(&desk, "socket")), "sockaddr_un"),
    ];
    desk.write("s.c", counting(&attempts));
    needs_leave(&desk, "--allow-network", 3);
}

#[test]
fn variables_off_the_list_have_no_effect() {
    let desk = sum::desk(&[("s.c", &counting(&[r#"getenv("SECRET_TOKEN")"#.to_owned()])), ("s.js", "console.log(3)")]);
    let run = |backend: &str, arguments: &str| {
        let variables = [("SECRET_TOKEN", "x"), ("FORCE_COLOR", "1"), ("DUIPAI_BACKEND", backend)];
        Run::of(desk.command(arguments).envs(variables))
    };
    for backend in BACKENDS {
        run(backend, "judge tests s.c").exits(0);
        run(backend, "stress s.c right.c --replay tests/1.in").exits(0);
        run(backend, "judge tests s.c --allow-env SECRET_TOKEN").exits(1);
    }
    desk.write("needs.c", sum::c("", &format!(r#"assert(getenv("SECRET_TOKEN")); {PRINT}"#)));
    run("", "judge tests needs.c").exits(1).says("--allow-env SECRET_TOKEN");
    if !lacks(&["node"]) {
        run("", "judge tests s.js --time-limit 5").exits(0);
    }
}

#[test]
fn a_refusal_names_the_path_and_the_option_that_allows_it() {
    if cannot_confine() || lacks(&["python3"]) {
        return;
    }
    let desk = sum::desk(&[("table.txt", "3")]);
    let table = place(&desk, "table.txt");
    desk.write("s.py", "import os\nprint(open(os.path.dirname(__file__) + '/table.txt').read())");
    desk.write("silent.c", sum::c("", &format!(r#"fscanf(fopen("{table}", "r"), "%ld", &a); printf("%ld", a);"#)));
    desk.write("includes.c", sum::c("int table =\n#include \"table.txt\"\n;", r#"printf("%d", table);"#));
    for source in ["s.py", "silent.c", "includes.c"] {
        desk.run(&format!("judge tests {source}")).exits(1).says("--allow-read table.txt");
        desk.run(&format!("judge tests {source} --allow-read table.txt")).exits(0);
    }
}

#[test]
fn a_compiler_reads_neither_an_answer_nor_the_reference() {
    if cannot_confine() {
        return;
    }
    let desk = sum::desk(&[
        ("answer.c", &sum::c("int answer =\n#include \"tests/1.ans\"\n;", r#"printf("%d", answer);"#)),
        ("copy.c", "#include \"right.c\"\n"),
    ]);
    assert_eq!(verdicts(&desk.run("judge tests answer.c copy.c --json")), ["CE", "AC"]);
    desk.run("stress copy.c right.c --replay tests/1.in").exits(1).says("--allow-read right.c");
}

#[test]
fn helpers_and_build_scripts_are_confined_too() {
    if cannot_confine() {
        return;
    }
    let desk =
        Desk::with(&[("p/samples/1.in", "1 2\n"), ("p/samples/1.ans", "3\n"), ("p/table", "own"), ("secret", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let (outside, port) = (place(&desk, ""), listener.local_addr().unwrap().port());
    let strays = format!(
        "(touch {outside}/stray {outside}/p/stray; bash -c ': > /dev/tcp/127.0.0.1/{port}') 2> /dev/null
         cat {outside}/secret 2> /dev/null && exit 3
         test -z \"$SECRET_TOKEN\" && grep -q own {outside}/p/table || exit 3"
    );
    write_script(&desk, "p/validator/build", &strays);
    write_script(&desk, "p/validator/run", &format!("{strays}\ngrep -q '^[0-9]* [0-9]*$'"));
    write_script(&desk, "p/check.sh", &format!("{strays}\ntest -s \"$1\" && cmp -s \"$2\" \"$3\""));
    write_script(&desk, "p/gen.sh", &format!("{strays}\necho $1 1"));
    desk.write("s.c", sum::c("// Another.", PRINT));
    desk.write("p/right.c", sum::c("", PRINT));
    let manifest = "version = 1\nvalidator = 'validator'\nchecker = 'check.sh'\n[[solutions]]\npath = 'right.c'\n";
    desk.write("p/problem.toml", manifest);
    for arguments in ["judge p p/right.c", "stress s.c --problem p --gen p/gen.sh --cases 3"] {
        Run::of(desk.command(arguments).env("SECRET_TOKEN", "x")).exits(0);
    }
    assert!(!desk.path("stray").exists() && !desk.path("p/stray").exists() && listener.accept().is_err());
}

#[test]
fn local_modules_are_found_in_every_language() {
    let desk = sum::desk(&[
        ("a/s.cpp", "#include \"../lib/sum.h\"\nint main() { printf(\"%d\", three); }"),
        ("lib/sum.h", "#include <cstdio>\n#include \"deep/three.inc\""),
        ("lib/deep/three.inc", "int three = 3;"),
        (
            "a/s.py",
            "import sys, os\nsys.path.append(os.path.dirname(__file__) + '/..')\nfrom lib.sum import three\nprint(three)",
        ),
        ("lib/sum.py", "from . import deep\nthree = deep.three"),
        ("lib/deep/__init__.py", "three = 3"),
        ("a/s.rs", "mod sum;\nfn main() { print!(\"{}\", sum::three::THREE); }"),
        ("a/sum.rs", "#[path = \"../lib/three.rs\"]\npub mod three;"),
        ("lib/three.rs", "pub const THREE: u8 = 3;"),
        ("a/s.js", "console.log(require('../lib/sum').three)"),
        ("lib/sum.js", "exports.three = 3"),
        ("a/s.sh", ". \"$(dirname \"$0\")/sum.sh\"\necho $three"),
        ("a/sum.sh", "three=3"),
    ]);
    for (extension, tool) in [("cpp", "g++"), ("py", "python3"), ("rs", "rustc"), ("js", "node"), ("sh", "bash")] {
        if !lacks(&[tool]) {
            desk.run(&format!("stress a/s.{extension} right.c --replay tests/1.in --time-limit 5")).exits(0);
        }
    }
}

#[test]
fn a_virtual_environment_in_the_working_folder_opens_its_packages_alone() {
    if cannot_confine() || lacks(&["python3"]) {
        return;
    }
    let desk = sum::desk(&[]);
    Run::of(desk.program("python3").args(["-m", "venv", "--without-pip", "."])).exits(0);
    let ask = "import sysconfig; print(sysconfig.get_path('purelib'))";
    let packages = Run::of(desk.program(desk.path("bin/python3")).args(["-c", ask])).stdout;
    desk.write(&format!("{}/installed.py", packages.trim()), "three = 3");
    desk.write("s.py", "import installed\nprint(installed.three)");
    desk.write("peeks.py", format!("print(open('{}').read())", place(&desk, "tests/1.ans")));
    let path = format!("{}:{}", place(&desk, "bin"), std::env::var("PATH").unwrap());
    assert_eq!(verdicts(&Run::of(desk.command("judge tests s.py peeks.py --json").env("PATH", path))), ["AC", "RE"]);
}
