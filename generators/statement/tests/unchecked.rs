//! Without samples, what they would have settled is a guess. All the statements were written for these tests.

use duipai_statement::{Statement, read};

const COUNT: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$).";

fn statement(story: &str, input: &str, sample: Option<&str>) -> Statement {
    let sample = sample.map_or(String::new(), |sample| format!("```input1\n{sample}\n```\n"));
    read(&format!("## Description\n\n{story}\n\n## Input\n\n{input}\n\n## Output\n\nPrint it.\n\n{sample}")).unwrap()
}

#[test]
fn a_layout_that_the_words_leave_open_is_a_guess() {
    for input in [
        r"The input has integers $a$ and $b$ ($1 \le a, b \le 9$), one per line.".into(),
        r"The input consists of two integers $a$ and $b$ ($1 \le a, b \le 9$).".into(),
        format!(r"{COUNT} The next two lines contain integers $a$, $b$, $c$ and $d$ ($1 \le a, b, c, d \le 9$)."),
        format!(r"{COUNT} The next line contains an integer $w$ ($1 \le w \le 9$), the weight, then the colour."),
        format!(
            "The input contains several test cases. {}",
            COUNT.replace("an integer $n$", "integers $m$, $n$").replace(r"\le n", r"\le m, n")
        ),
        "<pre>A_1A_2</pre>\n\n$1 \\le A_1, A_2 \\le 9$".into(),
    ] {
        let read = statement("", &input, None);
        assert!(read.format.is_some() && !read.guessed.is_empty(), "{input}\n{read:?}");
    }
}

#[test]
fn a_rival_layout_makes_a_guess_until_a_sample_decides() {
    let input = format!(r"{COUNT} The next $n$ lines contain $n$ integers $a_i$ ($1 \le a_i \le 9$).");
    assert_eq!(statement("", &input, None).guessed, ["a"]);
    for sample in ["2\n1\n2", "2\n1 2\n3 4"] {
        assert_eq!(statement("", &input, Some(sample)).unread, []);
    }
}

#[test]
fn a_plain_layout_needs_no_sample() {
    let input = format!(r"{COUNT} The second line contains $n$ integers $a_i$ ($1 \le a_i \le 9$), the weights.");
    let read = statement("", &input, None);
    assert_eq!((read.unread, read.guessed), (vec![], vec![]));
}

#[test]
fn a_hint_that_no_sample_bears_out_is_listed() {
    let story = "She has $n$ different integers $a_i$.";
    let input = format!(r"{COUNT} The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$).");
    assert_eq!(statement(story, &input, None).unread[0].sentence, story);
    assert_eq!(statement(story, &input, Some("2\n4 7")).unread, []);
}

#[test]
fn a_line_that_is_not_described_is_never_dropped() {
    let read = statement("", &format!("{COUNT} The second line describes the route."), None);
    assert!(read.format.is_none() || !read.unread.is_empty(), "{read:?}");
}
