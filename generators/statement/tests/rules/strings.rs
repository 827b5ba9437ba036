//! Letters and lengths.

use super::*;

#[test]
fn a_conditional_explanation_adds_nothing() {
    let input = format!(
        "{COUNT} The next line contains a string $s$ of $n$ digits. If the letter $s_i$ is 1 or 2, the pupil is present."
    );
    page(&input, "2\n10").is_whole("n: 1..9; s[n]: \"0-9\"");
}

#[test]
fn a_negation_turns_a_comparison_round() {
    let input = "The only line contains a string $s$ of lowercase English letters. It has no less than 3 letters and no more than 8 letters.";
    page(input, "abcd").is_whole("s[3..8]: \"a-z\"");
}

#[test]
fn a_dash_may_be_a_letter() {
    let (format, unread) =
        page(r"The only line contains a string $s$ ($1 \le |s| \le 9$) of characters `—` and `+`.", "+—").outcome();
    assert!(format.contains('—') || !unread.is_empty(), "{format}");
}

#[test]
fn a_length_may_have_a_name_that_the_input_lacks() {
    let input = r"The only line contains a string $s$ of length $n$ ($2 \le n \le 9$), consisting of digits.";
    page(input, "123").is_whole("s[2..9]: \"0-9\"");
}

#[test]
fn the_range_of_digits_is_no_length() {
    let input = "The only line contains a sequence consisting of digits from 0 to 9. Its length does not exceed 40.";
    page(input, "123").is_whole("s[1..40]: \"0-9\"");
}

#[test]
fn a_class_of_letters_is_narrowed_only_by_its_own_list() {
    let input =
        "The line contains a string $s$ of length at most $9$, consisting of digits and lowercase letters `x` and `y`.";
    page(input, "1x").is_whole(r#"s[1..9]: "0-9xy""#);
}

#[test]
fn a_letter_that_two_strings_must_have_is_in_each() {
    let input = r"The first line contains a string $s$ ($1 \le |s| \le 9$) of letters `a` and `b`. The second line contains a string $t$ ($1 \le |t| \le 9$) of letters `a` and `b`. Each of $s$ and $t$ contains at least one `a`.";
    let (format, unread) = page(input, "ab\nba").outcome();
    assert_eq!((format.matches("count(").count(), unread.len()), (2, 0), "{format}");
}

#[test]
fn the_length_of_a_string_bounds_another() {
    let input = r"The first line contains a string $s$ ($1 \le |s| \le 9$) of lowercase English letters. The second line contains a string $t$ ($1 \le |t| \le 9$) of lowercase English letters. The length of the string $s$ does not exceed the length of the string $t$.";
    let (format, unread) = page(input, "ab\nabc").outcome();
    let format = duipai_generators::Format::parse(&format).unwrap();
    assert!(unread.is_empty() && format.validate(b"a\nb\n").is_ok() && format.validate(b"ab\nc\n").is_err());
}

#[test]
fn words_that_the_story_lists_are_the_guess_for_a_value() {
    let story = "The stall sells caps in Red, Teal, Ochre and Plum.";
    let statement = Page { story, ..page("The only line contains the colour of a cap.", "Teal") }.read();
    assert!(statement.format.unwrap().contains("{Ochre, Plum, Red, Teal}") && statement.guessed.len() == 1);
}

#[test]
fn strings_on_repeated_lines_may_have_one_length() {
    let input = format!(
        "{COUNT} Each of the next $n$ lines contains a string $s_i$ of at most $9$ lowercase letters. All strings have the same length."
    );
    let format = "n: 1..9; repeat n { s[1..9]: \"a-z\", i = 1 or len(s) in lengths, add len(s) to lengths }";
    page(&input, "2\nab\ncd").is_whole(format);
}

#[test]
fn strings_whose_letters_are_counted_are_compared_as_wholes() {
    let input = |rule| {
        format!(
            "{COUNT} The second line contains $n$ lowercase English letters — string $s$. \
             The third line contains $n$ lowercase English letters — string $t$. {rule}."
        )
    };
    let strings = r#"n: 1..9; s[n]: "a-z"; t[n]: "a-z""#;
    page(&input(r"It is guaranteed that $s \ne t$"), "2\nab\ncd").is_whole(&format!("{strings}, s != t"));
    let lengths = "The length of the string $s$ doesn't exceed the length of the string $t$";
    page(&input(lengths), "2\nab\ncd").is_whole(strings);
}

#[test]
fn a_value_that_no_sample_shows_is_left_out() {
    let input = "The only line of the input contains a positive integer five digit number for which a code is sought.";
    let (format, unread) = page(input, "12345").outcome();
    assert!(!format.contains(';') && !unread.is_empty(), "{format}");
}

#[test]
fn no_zeros_are_digits_of_a_number_but_not_of_a_list() {
    let number =
        r"The only line contains an integer $a$ ($1 \le a < 10^{100000}$). Number $a$ doesn't have any zeroes.";
    page(number, "12").is_whole(r#"a[1..1e5]: "1-9""#);
    let list = format!(
        r"{COUNT} The second line contains $n$ integers $a_i$ ($0 \le a_i \le 99$). The array $a$ has no zeros."
    );
    let (format, unread) = page(&list, "2\n3 4").outcome();
    assert!(format.ends_with("a[n]: 0..99") && unread.len() == 1, "{format} {unread:?}");
}

#[test]
fn a_noun_that_is_noun_for_any_letter_is_any_letter() {
    let input = r"The only line contains a string $s$ ($1 \le |s| \le 9$) of digits `0` and `1`. 0 stands for a free seat of a row. 1 stands for a taken seat of a row.";
    page(&format!("{input} At least one seat in the bus is free."), "01")
        .is_whole(r#"s[1..9]: "01", count(s[i] = "0") >= 1"#);
    for other in ["At least one row in the bus is free.", "There is at least one free row."] {
        assert_eq!(page(&format!("{input} {other}"), "01").outcome().1, [other]);
    }
}

#[test]
fn the_ends_of_the_alphabet_stand_for_the_letters_between_them() {
    let input = r"The only line contains a string $s$ ($1 \le |s| \le 9$). Here `a` stands for the first note, `b` stands for the second note, and `z` stands for the last note.";
    let statement = page(input, "ab").read();
    assert_eq!((statement.format.unwrap().trim(), statement.guessed), (r#"s[1..9]: "a-z""#, vec!["s".to_owned()]));
}

#[test]
fn a_unique_thing_in_a_grid_does_not_make_its_rows_differ() {
    let (format, unread) = page(&format!("{GRID} The given grid has a unique shortest tour."), "2\n.#\n##").outcome();
    assert!(!format.contains("distinct") && unread.len() == 1, "{format} {unread:?}");
}

#[test]
fn one_quote_is_an_alphabet_only_of_single_letters() {
    let input = r"The only line contains a string $s$ ($1 \le |s| \le 9$).";
    page(&format!("{input} Each character of $s$ is one of `LRUD`."), "LR").is_whole(r#"s[1..9]: "LRUD""#);
    for other in ["$s$ is one of `L, RR`.", "$s$ is one of `LRUD`.", "Each character of $s$ is one of `L R`."] {
        assert!(page(&format!("{input} {other}"), "L").outcome().1.contains(&other.to_owned()), "{other}");
    }
}

#[test]
fn each_place_of_a_short_string_may_have_letters_of_its_own() {
    let input = "The only line contains a string $s$ of length $3$. The first two characters of $s$ are `AB`. The last character is a digit.";
    page(input, "AB7").is_whole(r#"s[3]: "0-9AB", s[1] = "A", s[2] = "B", s[len(s)] in "0-9""#);
}

#[test]
fn the_diagonal_is_not_the_whole_grid() {
    let input = format!(
        "{COUNT} Each of the next $n$ lines contains a string $s_i$ of $n$ characters `Y` and `N`. The $i$-th character of $s_i$ is `N`."
    );
    page(&input, "2\nNN\nNN").is_whole(r#"n: 1..9; s[n][n]: "YN"; s[i][i] = "N""#);
}

#[test]
fn a_string_that_was_obtained_from_another_is_not_any_string() {
    let input = r"The only line contains a string $s$ of $3$ lowercase letters — the cipher obtained from some word.";
    assert_eq!(page(input, "aba").outcome().1, [input]);
}
