//! No rule of a statement is lost: each is expressed, or listed. All the statements were written for these tests.

mod implied;
mod lines;
mod loose;
mod numbers;
mod planted;
mod story;
mod strings;
mod structures;
mod subtasks;

use duipai_statement::{Statement, read};

#[derive(Clone, Copy, Default)]
struct Page<'a> {
    story: &'a str,
    input: &'a str,
    output: &'a str,
    constraints: &'a str,
    notes: &'a str,
    sample: &'a str,
}

impl Page<'_> {
    fn text(&self) -> String {
        let Page { story, input, output, constraints, notes, sample } = self;
        format!(
            "## Description\n\n{story}\n\n## Constraints\n\n{constraints}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n\n\
             ```input1\n{sample}\n```\n\n```output1\n1\n```\n\n## Note\n\n{notes}\n"
        )
    }

    fn read(&self) -> Statement {
        read(&self.text()).unwrap()
    }

    /// The format on one line, and the unread sentences.
    fn outcome(&self) -> (String, Vec<String>) {
        let statement = self.read();
        let format = statement.format.unwrap_or_default().lines().map(str::trim).collect::<Vec<_>>().join("; ");
        (format, statement.unread.into_iter().map(|unread| unread.sentence).collect())
    }

    #[track_caller]
    fn is_whole(&self, format: &str) {
        assert_eq!(self.outcome(), (format.to_owned(), Vec::new()), "{}", self.text());
    }
}

fn page<'a>(input: &'a str, sample: &'a str) -> Page<'a> {
    Page { input, sample, ..Page::default() }
}

const COUNT: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$).";
const SEGMENTS: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains two integers $l_i$ and $r_i$ ($1 \le l_i \le r_i \le 99$).";
const EDGES: &str = r"第一行两个整数 $n, m$（$2 \le n \le 9$，$1 \le m \le 20$）。接下来 $m$ 行，每行两个整数 $u, v$（$1 \le u, v \le n$），表示一条边。";

const LIST: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$). The second line contains $n$ integers $a_i$ ($1 \le a_i \le 5$).";
const GRID: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains a string of $n$ characters `.` and `#`.";
