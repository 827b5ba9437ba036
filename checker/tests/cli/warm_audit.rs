//! Warm runs give the verdicts of new processes.

use serde_json::Value;

use crate::sum::{self, FORMAT, PRINT};
use crate::support::{Desk, lacks};

/// With one job, one server takes every case.
const USUAL: &str = "--json --time-limit 5 --jobs 1 --shrink-seconds 0";

/// The verdict and the counterexample must be the same warm and cold. Returns whether it stayed warm.
#[track_caller]
fn agrees(name: &str, source: &str, options: &str, verdict: &str) -> bool {
    let outcome = |more: &str| {
        let desk = sum::desk(&[(name, source)]);
        desk.run(&format!("stress {name} right.c --input 'a: 0..9, b: 0..3' {USUAL} {options} {more}")).json()
    };
    let cold_cases = if verdict == "AC" { 4 } else { 40 };
    let (warm, cold) = (outcome("--cases 40"), outcome(&format!("--cases {cold_cases} --no-fork-server")));
    let failure = |report: &Value| {
        (
            report["failure"]["verdict"].as_str().unwrap_or("AC").to_owned(),
            report["failure"]["evidence"]["input"].clone(),
        )
    };
    assert_eq!((failure(&warm), failure(&warm).0.as_str()), (failure(&cold), verdict), "{source}\n{warm}");
    assert!(warm["warnings"].as_array().unwrap().is_empty(), "{source}\n{warm}");
    warm["programs"][0]["fork_server"] == true
}

#[test]
fn awkward_native_programs() {
    let headers = "#include <fenv.h>\n#include <pthread.h>\n#include <sys/mman.h>\nchar big[64 << 20]; void *idle(void *none) { return none; }";
    for (body, verdict) in [
        ("assert(!big[a << 20]++ && !big[5]++);", "AC"),
        ("char *p = calloc(1 << 22, 1); assert(!p[a]++); p = realloc(p, 1 << 24); assert(p[a] == 1);", "AC"),
        ("char *p = mmap(0, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); assert(!p[0]++);", "AC"),
        ("pthread_t other; pthread_create(&other, 0, idle, 0); pthread_join(other, 0);", "AC"),
        ("assert(fegetround() == FE_TONEAREST); fesetround(FE_UPWARD);", "AC"),
        ("assert(signal(SIGUSR1, SIG_IGN) == SIG_DFL && !getenv(\"MARK\")); putenv(\"MARK=1\"); fclose(stdin);", "AC"),
        ("assert(clock() < CLOCKS_PER_SEC / 20); while (clock() < CLOCKS_PER_SEC / 200) {}", "AC"),
        ("if (a == 1) { printf(\"%ld\\n\", a + b); _exit(0); }", "WA"),
        ("if (a == 1) return 3;", "RE"),
        ("if (a == 1) *(volatile int *)0 = 0;", "RE"),
    ] {
        assert!(agrees("s.c", &sum::c(headers, &format!("{body} {PRINT}")), "", verdict), "{body}");
    }
    let rust = "fn main() { std::thread::Builder::new().stack_size(1 << 26).spawn(|| { \
        let sum: i32 = std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum(); \
        assert!(sum != 2); println!(\"{sum}\"); }).unwrap().join().unwrap() }";
    assert!(agrees("s.rs", rust, "", "RE"));
    if !lacks(&["g++"]) {
        let cpp = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); static int runs; int a, b; std::cin >> a >> b; \
            try { throw a; } catch (int thrown) { std::cout << thrown + b + runs++ << std::hex << std::showpos; } }";
        assert!(agrees("s.cpp", cpp, "", "AC"));
    }
}

#[test]
#[ignore = "slow"]
fn awkward_python_programs() {
    if lacks(&["python3", "pypy3"]) {
        return;
    }
    let read = "import os, sys\na, b = map(int, input().split())\n";
    for language in ["--language python", "--language pypy"] {
        for (body, verdict) in [
            (
                "import decimal\nassert decimal.getcontext().prec == 28\ndecimal.getcontext().prec = 5\nprint(a + b)",
                "AC",
            ),
            (
                "import io, atexit\nsys.stdout = io.StringIO()\natexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))\nprint(a + b)",
                "AC",
            ),
            ("out = open(1, 'w')\nout.write(str(a + b))", "AC"),
            ("print(a + b)\nif a == 1:\n    os._exit(0)", "WA"),
            ("print(a + b)\nsys.exit('no' if a == 1 else None)", "RE"),
        ] {
            assert!(agrees("s.py", &format!("{read}{body}"), language, verdict), "{body}");
        }
    }
}

#[test]
fn numpy_is_imported_once_and_seeded_afresh() {
    if lacks(&["python3"])
        || !Desk::with(&[]).program("python3").args(["-c", "import numpy"]).output().unwrap().status.success()
    {
        assert!(std::env::var_os("CI").is_none(), "numpy is not installed");
        return crate::support::report_skip("numpy is not installed");
    }
    let source = "import numpy as np\nassert np.geterr()['over'] == 'warn'\nnp.seterr(over='raise')\nprint(np.array(input().split(), int).sum())";
    assert!(agrees("s.py", source, "", "AC"));
    let desk =
        sum::desk(&[("gen.py", "import numpy as np\nprint(np.random.randint(10**9), 0)"), ("s.py", sum::PYTHON)]);
    assert_eq!(desk.run("stress s.py right.c --gen gen.py --cases 50 --json").json()["distinct_inputs"], 50);
}

#[test]
#[ignore = "slow"]
fn awkward_java_programs() {
    if lacks(&["javac"]) {
        return;
    }
    for (body, verdict, stays_warm) in [
        (
            "PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out)); out.println(a + b + runs++); out.close(); System.in.close();",
            "AC",
            true,
        ),
        (
            "new Thread(null, () -> System.out.println(dive(300000) - 300000 + a + b), \"\", 1 << 28).start();",
            "AC",
            true,
        ),
        (
            "if (Thread.getDefaultUncaughtExceptionHandler() != null) return; Thread.setDefaultUncaughtExceptionHandler((t, e) -> {}); \
             try { System.out.println(a + b); System.exit(a == 1 ? 3 : 0); } finally { System.out.println(\"late\"); }",
            "RE",
            true,
        ),
        ("PrintWriter out = new PrintWriter(System.out); out.println(a + b); if (a != 1) out.flush();", "WA", true),
        (
            "System.out.println(a + b + Integer.getInteger(\"mark\", 0)); System.setProperty(\"mark\", \"1\");",
            "AC",
            false,
        ),
    ] {
        let source = format!(
            "import java.io.*;\npublic class Main {{ static int runs; static int dive(int n) {{ return n == 0 ? 0 : dive(n - 1) + 1; }}\n\
             public static void main(String[] args) throws Exception {{ java.util.Scanner in = new java.util.Scanner(System.in); \
             int a = in.nextInt(), b = in.nextInt(); {body} }} }}"
        );
        assert_eq!(agrees("Main.java", &source, "", verdict), stays_warm, "{body}");
    }
}

#[test]
fn programs_that_seed_themselves_vary_as_on_a_judge() {
    for address in ["malloc(1)", "&a"] {
        let seeded = sum::c("", &format!("srand((unsigned long){address} / 64); a += rand() % 2; {PRINT}"));
        for seed in 1..=3 {
            sum::desk(&[("s.c", &seeded)])
                .run(&format!("stress s.c right.c {FORMAT} --cases 60 --seed {seed} --shrink-seconds 0"))
                .exits(1);
        }
    }
    if !lacks(&["python3"]) {
        let desk = sum::desk(&[("s.py", "print(sum(map(int, input().split())) + (next(iter({'x', 'y'})) == 'x'))")]);
        desk.run(&format!("stress s.py right.c {FORMAT} --cases 3000 --shrink-seconds 0")).exits(1);
    }
}

#[test]
fn the_audit_catches_a_program_that_is_right_only_when_warm() {
    // Only a forked run has a parent that is the program itself.
    let is_warm = "char own[99] = {0}, parent[99] = {0}, path[99]; sprintf(path, \"/proc/%d/exe\", getppid()); \
        readlink(\"/proc/self/exe\", own, 98); readlink(path, parent, 98); int is_warm = !strcmp(own, parent);";
    let desk = sum::desk(&[("s.c", &sum::c("", &format!("{is_warm} a += !is_warm && a + b > 0; {PRINT}")))]);
    desk.run(&format!("stress s.c right.c {FORMAT} --cases 50 --no-sandbox"))
        .exits(1)
        .says("s.c runs cold from now on");
}

#[test]
fn python_in_another_encoding_gets_one_verdict() {
    if !lacks(&["python3"]) {
        let desk = sum::desk(&[]);
        desk.write("s.py", [b"# \xb6\xd4\xc5\xc4\n", sum::PYTHON.as_bytes()].concat());
        let judged = sum::verdicts(&desk.run("judge tests s.py --json"));
        let stressed = desk.run(&format!("stress s.py right.c {FORMAT} --cases 30 --json")).json();
        assert_eq!(stressed["failure"]["verdict"].as_str().unwrap_or("AC"), judged[0]);
    }
}
