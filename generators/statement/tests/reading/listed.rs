//! What is guessed or not understood is listed.

use super::*;

#[test]
fn nothing_is_guessed_silently() {
    let first = r"The first line contains an integer $n$ ($1 \le n \le 9$).";
    for unread in [
        "The second line contains $n$ integers.",
        "It is guaranteed that a solution exists.",
        "Additional constraint on the input: the gate is open.",
    ] {
        let sample = if unread.contains("second") { "1\n4" } else { "1" };
        assert_eq!(unread_in(&prose(&format!("{first} {unread}"), sample)), [unread]);
    }
    let pairs = r"Each of the next $n$ lines contains integers $a$ and $b$ ($1 \le a, b \le 9$).";
    for unread in ["The boats are given in decreasing order of speed.", "The lines are given in increasing order."] {
        assert_eq!(unread_in(&prose(&format!("{first} {pairs} {unread}"), "1\n2 3")), [unread]);
    }
    let binary = r"The line contains a number $x$ ($0 < x < 2^{900}$).";
    assert_eq!(unread_in(&prose(binary, "101")), [binary]);
    assert_eq!(read(&prose(first, "10")).unwrap().format, None);
    assert!(read("int main() {}").is_err());
}

#[test]
fn a_bound_near_a_value_is_a_better_guess_than_the_samples() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers. No wall is built of more than $500$ bricks.";
    let statement = read(&prose(input, "2\n3 4")).unwrap();
    assert_eq!(
        (statement.format.unwrap().as_str(), statement.guessed),
        ("n: 1..9\na[n]: 1..500", vec!["a".to_owned()])
    );
}

#[test]
fn a_sentence_that_may_say_more_than_the_format_is_listed() {
    let count = r"The first line contains $n$ ($1 \le n \le 9$).";
    let list = |name| format!(r"The next line contains $n$ integers ${name}_i$ ($1 \le {name}_i \le 99$).");
    let (a, b) = (list("a"), list("b"));
    let grid = r"Each of the next $n$ lines contains $n$ integers $c_{i,j}$ ($1 \le c_{i,j} \le 99$).";
    let rows = "Each of the next $n$ lines contains a string $s_i$ of $n$ characters `a` and `b`.";
    for (layout, sentence, sample) in [
        (format!("{a} {b}"), "All the numbers are different.", "1\n2\n3"),
        (grid.to_owned(), "All $c_{i,j}$ with $i < j$ are distinct.", "2\n1 2\n3 4"),
        (a.clone(), "This array is a staircase.", "1\n2"),
        (a.clone(), "Each of them consists only of digits `4` and `7`.", "1\n47"),
        (a.clone(), "The values are chosen in such a way that a winner exists.", "1\n2"),
        (a.clone(), "The number of coins in the last jar is guaranteed to be small.", "1\n2"),
        (rows.to_owned(), "The strings have lengths of equal parity.", "2\nab\nba"),
    ] {
        assert_eq!(unread_in(&prose(&format!("{count} {layout}"), sample)), [""; 0], "{layout}");
        assert_eq!(unread_in(&prose(&format!("{count} {layout} {sentence}"), sample)), [sentence]);
    }
}

#[test]
fn letters_that_only_the_samples_show_are_a_guess() {
    let input =
        r"The only line contains a string $s$ ($1 \le |s| \le 9$) of characters `x`. A gap is drawn as a tilde.";
    let statement = read(&prose(input, "x~x")).unwrap();
    assert_eq!((statement.format.unwrap().as_str(), statement.guessed), ("s[1..9]: \"x~\"", vec!["s".to_owned()]));
    assert!(!statement.unread.is_empty());
}

#[test]
fn a_formula_in_a_picture_is_listed() {
    let input = r#"<p>The only line contains an integer $n$ ($1 \le n \le 9$). Also <img class="tex-formula" src="f.png">.</p>"#;
    assert_eq!(unread_in(&prose(input, "2")), ["Also [picture]."]);
}

#[test]
fn cases_without_a_count_try_each_number_before_them() {
    let input = r"The line contains $a$ and $b$ ($1 \le a, b \le 9$). The following lines describe the games. Each test case contains $k$ ($1 \le k \le 9$).";
    assert!(read(&prose(input, "2 5\n3\n4")).is_ok());
}
