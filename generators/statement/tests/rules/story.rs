//! Which sentences of the story, the output section and the notes are rules.

use super::*;

#[test]
fn a_guarantee_is_listed_wherever_it_stands() {
    let plain = page(SEGMENTS, "2\n1 2\n4 6");
    let fits = "It is guaranteed that the answer fits in a 64-bit integer.";
    let (disjoint, apart) = ("The segments are disjoint.", "No two rooms overlap.");
    for (page, sentence) in [
        (Page { output: fits, ..plain }, fits),
        (Page { notes: fits, ..plain }, fits),
        (Page { constraints: disjoint, ..plain }, disjoint),
        (Page { story: disjoint, ..plain }, disjoint),
        (Page { story: apart, ..plain }, apart),
    ] {
        assert_eq!(page.outcome().1, [sentence]);
    }
}

#[test]
fn what_the_story_asks_for_is_no_guarantee() {
    let story =
        "Choose some segments so that no two of them overlap. A choice is good if all the lengths are distinct.";
    Page { story, ..page(SEGMENTS, "1\n1 2") }.is_whole("n: 1..9; repeat n { l: 1..99, r: l..99 }");
}

#[test]
fn a_passing_formula_never_narrows_a_stated_bound() {
    let (plain, case) = (page(COUNT, "7"), "For $n > 3$ the boxes need a second shelf.");
    assert_eq!(Page { story: case, ..plain }.outcome(), ("n: 1..9".into(), vec![case.into()]));
    assert_eq!(Page { notes: case, ..plain }.outcome(), ("n: 1..9".into(), vec![case.into()]));
}

#[test]
fn a_symmetry_in_the_story_and_parents_in_a_cycle_are_listed() {
    let grid =
        format!(r"{COUNT} Each of the next $n$ lines contains $n$ integers $d_{{i,j}}$ ($0 \le d_{{i,j}} \le 9$).");
    let story = "The trip takes $d_{i,j}$ hours ($d_{i,j} = d_{j,i}$).";
    assert_eq!(Page { story, ..page(&grid, "2\n0 3\n3 0") }.outcome().1, [story]);
    let parents = r"第二行 $n-1$ 个整数 $f_i$（$1 \le f_i \le n$），表示各点的父亲。";
    let input = format!(r"第一行一个整数 $n$（$2 \le n \le 9$），表示树的点数。{parents}");
    page(&input, "3\n3 1").is_whole("n: 2..9; f[n-1]: 1..n; rooted(f)");
    assert_eq!(page(&input, "3\n3 2").outcome().1, [parents]);
}

#[test]
fn a_bound_beside_its_name_holds_in_a_question() {
    let story = r"Find the best way to pack $n$ ($1 \le n \le 50$) boxes.";
    Page { story, ..page("The only line contains an integer $n$.", "4") }.is_whole("n: 1..50");
}

#[test]
fn the_story_gives_only_letters_that_repeat() {
    let input = format!("{COUNT} The next line contains a string $s$ of length $n$.");
    let story = "A lamp is `o` or `x`.";
    Page { story, ..page(&input, "4\noxxo") }.is_whole(r#"n: 1..9; s[n]: "ox""#);
    assert_eq!(Page { story, ..page(&input, "4\noxoo") }.read().guessed, ["s"]);
}

#[test]
fn a_paragraph_about_a_sample_has_no_rules() {
    let list = page(LIST, "2\n1 2");
    Page { notes: "In the first sample, she wins. No two moves touch.", ..list }.is_whole("n: 1..9; a[n]: 1..5");
    let later = Page { notes: "In the first sample, she wins.\n\nNo two moves touch.", ..list };
    assert_eq!(later.outcome().1, ["No two moves touch."]);
}

#[test]
fn the_conditions_of_a_task_are_no_guarantees() {
    let story = "Count the sets that meet the following condition.\n\n- No two chosen boxes touch.";
    Page { story, ..page(LIST, "2\n1 2") }.is_whole("n: 1..9; a[n]: 1..5");
}

#[test]
fn a_noun_of_the_story_names_a_list() {
    let list = page(LIST, "2\n1 2");
    Page { story: "Runner $i$ has a speed of $a_i$. No two runners have the same speed.", ..list }
        .is_whole("n: 1..9; a[n]: distinct 1..5");
    let other = Page { story: "Runner $i$ has a speed of $a_i$. No two runners have the same age.", ..list };
    assert_eq!(other.outcome().1, ["No two runners have the same age."]);
}

#[test]
fn a_word_stands_for_a_letter_only_if_the_statement_is_plain_about_it() {
    let grid = Page { constraints: "There is at least one free cell.", ..page(GRID, "2\n.#\n#.") };
    Page { story: "A cell is free if it shows `.`, and blocked if it shows `#`.", ..grid }
        .is_whole(r#"n: 1..9; s[n][n]: ".#"; count(s[i][j] = ".") >= 1"#);
    for story in ["A cell is not free if it shows `#`.", "A cell is blocked if it shows `#`, and free otherwise.", ""] {
        assert_eq!(Page { story, ..grid }.outcome().1, [grid.constraints]);
    }
}

#[test]
fn a_noun_in_the_output_section_is_no_part_of_the_input() {
    let input = r"The only line contains a string $s$ of lowercase letters ($1 \le |s| \le 9$).";
    let promise = "It is guaranteed that this string is not empty.";
    let output = format!("Print what is left of the word. {promise}");
    assert_eq!(Page { output: &output, ..page(input, "abc") }.outcome().1, [promise]);
}

#[test]
fn things_that_each_have_a_place_of_their_own_differ() {
    let input = format!(r"{COUNT} Each of the next $n$ lines contains integers $x$ and $y$ ($0 \le x, y \le 9$).");
    for story in ["There are $n$ goats, each one occupying a distinct point.", "Each is at a different position."] {
        Page { story, ..page(&input, "1\n0 3") }.is_whole("n: 1..9; repeat n distinct { x: 0..9, y: 0..9 }");
    }
}

#[test]
fn a_whole_range_in_passing_bounds_a_value_that_has_no_other_bound() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$) and $k$.";
    let told = |story| Page { story, ..page(input, "5 2") };
    told(r"Find the best way to take $k$ ($1 \le k \le n$) boxes.").is_whole("n: 1..9, k: 1..n");
    assert_eq!(told(r"Print zero if $1 \le k \le n$.").read().guessed, ["k"]);
}

#[test]
fn a_definition_does_not_bound_a_value_by_the_length_of_another() {
    let story = r"A substring runs from $l$ to $r$ ($r \le |s|$).";
    let input = r"The first line contains a string $s$ of lowercase letters. The second line contains an integer $r$ ($1 \le r \le 7$).";
    let (format, _) = Page { story, ..page(input, "abc\n2") }.outcome();
    assert!(format.ends_with("r: 1..7"), "{format}");
}
