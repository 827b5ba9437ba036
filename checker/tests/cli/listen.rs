//! `duipai listen`, spoken to as the browser extension speaks.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use serde_json::json;

use crate::sum::{self, PRINT};
use crate::support::Desk;

const JSON: &str = "Content-Type: application/json\r\n";

struct Server {
    child: Child,
    address: String,
    /// Kept open, so that it can go on writing.
    _notes: Lines<BufReader<ChildStderr>>,
}

impl Server {
    /// It writes to `out`, and ends after one batch.
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command("listen --out out --port 0 --once");
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
        let announced = notes.next().unwrap().unwrap();
        let address = announced.split([' ', ';']).find(|word| word.starts_with("127.0.0.1:")).unwrap();
        Self { child, address: address.to_owned(), _notes: notes }
    }

    /// Returns the status.
    fn post(&self, headers: &str, length: usize, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let request = format!("POST / HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    }
}

#[test]
fn a_contest_becomes_folders_and_web_pages_are_refused() {
    let desk = sum::desk(&[("out/A-Sum/mine.c", "precious")]);
    let mut server = Server::start(&desk);
    let problem = |name: &str| {
        json!({"name": name, "timeLimit": 2500, "memoryLimit": 64, "tests": [{"input": "1 2\n", "output": "3\n"}], "batch": {"size": 2}}).to_string()
    };
    let (first, second) = (problem("A. Sum"), problem("../../B\"\n"));
    assert_eq!(server.post(&format!("{JSON}Origin: https://example.com\r\n"), first.len(), &first), "403");
    assert_eq!(server.post(&format!("{JSON}Host: example.com\r\n"), first.len(), &first), "403");
    assert_eq!(server.post("Content-Type: text/plain\r\n", first.len(), &first), "415");
    assert_eq!(server.post(JSON, 1 << 62, ""), "413");
    assert_eq!(server.post(JSON, 2, "[]"), "400");
    assert_eq!(server.post(&format!("{JSON}Origin: moz-extension://id\r\n"), first.len(), &first), "200");
    assert_eq!(server.post(JSON, second.len(), &second), "200");
    assert!(server.child.wait().unwrap().success());

    assert_eq!((desk.read("out/A-Sum/mine.c"), desk.read("out/B/samples/1.in")), ("precious".into(), "1 2\n".into()));
    desk.write("out/A-Sum-2/mine.c", sum::c("", PRINT));
    assert_eq!(desk.run("judge out/A-Sum-2/mine.c --json").exits(0).json()["time_limit"], 2.5);
}

/// The folder `out/A` holds a problem with these further fields, and `mine.sh`.
fn received(fields: &str, solution: &str) -> Desk {
    let desk = Desk::with(&[]);
    let mut server = Server::start(&desk);
    let body = format!(r#"{{"name": "A", "tests": [{{"input": "1\n", "output": "1\n"}}], {fields}}}"#);
    assert_eq!(server.post(JSON, body.len(), &body), "200");
    assert!(server.child.wait().unwrap().success());
    desk.write("out/A/mine.sh", solution);
    desk
}

#[test]
fn a_file_for_only_one_of_the_streams_is_kept() {
    let input = r#""input": {"type": "file", "fileName": "input.txt"}, "output": {"type": "stdout"}"#;
    received(input, "cat input.txt").run("judge out/A/mine.sh").exits(0);
    let output = r#""input": {"type": "stdin"}, "output": {"type": "file", "fileName": "output.txt"}"#;
    received(output, "cat > output.txt").run("judge out/A/mine.sh").exits(0);
    received(output, "cat").run("judge out/A/mine.sh").exits(1).says("wrote no file output.txt");
}

#[test]
fn an_interactive_problem_is_not_judged_without_an_interactor() {
    let desk = received(r#""interactive": true"#, "echo '? 1'; read reply");
    desk.run("judge out/A/mine.sh").exits(2).says("is an interactive problem");
    desk.write("talk.sh", "read question; echo yes");
    desk.run("judge out/A/mine.sh --interactor talk.sh").exits(0);
}
