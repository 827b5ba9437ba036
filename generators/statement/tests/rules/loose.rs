//! The second reading takes wordings that no rule spells out, and still loses no rule.

use super::*;

const TOWERS: &str = r"The first line contains $n$ ($1 \le n \le 9$), the number of towers. The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$), the heights of the towers.";
const ROADS: &str = r"The first line contains $n$ and $m$ ($2 \le n \le 9$, $1 \le m \le 9$), the number of cities and roads. Each of the next $m$ lines contains $u_i$ and $v_i$ ($1 \le u_i, v_i \le n$), the ends of a road.";

#[track_caller]
fn assert_listed(input: &str, sample: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert_eq!(page(&format!("{input} {sentence}"), sample).outcome().1, [*sentence]);
    }
}

#[test]
fn names_with_bounds_fill_the_line_that_lacks_values() {
    for rows in [
        r"Then $n$ lines follow. A crate is told by its weight $w$ and its cost $c$ ($1 \le w, c \le 5$).",
        r#"The next $n$ lines list the crates, written as "w c" ($1 \le w, c \le 5$)."#,
        r"The next $n$ lines contain two integers each. They are called $w$ and $c$ ($1 \le w, c \le 5$).",
    ] {
        page(&format!("{COUNT} {rows}"), "2\n3 4\n5 1").is_whole("n: 1..9; repeat n { w: 1..5, c: 1..5 }");
    }
}

#[test]
fn a_kind_of_line_may_get_its_values_later() {
    let kinds = r"Each of the next $n$ lines starts with $t$ ($t \in \{1, 2\}$). If $t = 1$ a wall is built. Then an integer $x$ ($1 \le x \le 5$) follows. For the second type, two integers $l$ and $r$ ($1 \le l \le r \le 7$) follow.";
    page(&format!("{COUNT} {kinds}"), "2\n1 4\n2 5 6")
        .is_whole("n: 1..9; repeat n { 1, x: 1..5 | 2, l: 1..7, r: l..7 }");
}

#[test]
fn a_sentence_without_the_words_of_a_rule_explains() {
    for aside in
        ["Then Ann paints $a_i$ blocks.", "All the blocks must be used.", "The towers are numbered from left to right."]
    {
        page(&format!("{TOWERS} {aside}"), "2\n3 4").is_whole("n: 1..9; a[n]: 1..99");
    }
    let rules = [
        "The heights grow towards the right.",
        "It is said that Ann can always build a wall.",
        "Tower $i$ is higher than tower $i-1$.",
        "The $i$-th element is the sum of the two previous elements.",
        "Each $a_i$ must be a Fibonacci number.",
        "Remember that all the towers are short.",
        "The towers are listed in order of height.",
        "The list was built by Ann with the algorithm above.",
    ];
    assert_listed(TOWERS, "2\n3 4", &rules);
}

#[test]
fn a_sentence_about_the_input_needs_no_key_word_to_be_listed() {
    let boxes = TOWERS.replace("towers", "boxes");
    let rules = [
        "Boxes come in pairs.",
        "The last box dwarfs the others.",
        "The row mirrors itself.",
        "The tests avoid ties.",
        "He chose heights that go up.",
        "Remember that the heights increase.",
        "For simplicity, the heights alternate.",
        "The heights are measured in multiples of two.",
        "The boxes are indexed by height.",
        "You should expect growing heights.",
        "The crane can lift every box.",
    ];
    assert_listed(&boxes, "2\n3 4", &rules);
}

#[test]
fn a_new_word_keeps_a_noun_from_meaning_the_whole_list() {
    page(&format!("{TOWERS} Every tower has a unique height."), "2\n3 4").is_whole("n: 1..9; a[n]: distinct 1..99");
    let rules = [
        "All red towers have different heights.",
        "All differences are distinct.",
        "The total height of the red towers does not exceed $50$.",
        "The total number of inversions does not exceed $50$.",
    ];
    assert_listed(TOWERS, "2\n3 4", &rules);
}

#[test]
fn key_words_make_a_graph_connected_only_by_all_its_edges() {
    let sample = "3 2\n1 2\n2 3";
    let connected = "From each city one can get to all the others.";
    page(&format!("{ROADS} {connected}"), sample).is_whole("n: 2..9, m: 1..9; connected loops multi graph(n, m)");
    let rules = [
        "One can reach any city from any other using red roads.",
        "It is possible to reach the capital from any city.",
        "There is at most one path between any two cities.",
    ];
    assert_listed(ROADS, sample, &rules);
}

#[test]
fn a_total_over_the_cases_is_expressed_or_listed() {
    let cases = r"The first line contains $t$ ($1 \le t \le 9$), the number of test cases. Each test case contains $k$ ($1 \le k \le 50$), the number of hats.";
    for total in [
        "The sum $k$ over all test cases is at most $60$.",
        "The number of hats in all test cases is at most $60$.",
        "Let $K$ be the sum of $k$ over all test cases. It is guaranteed that $K \\le 60$.",
    ] {
        page(&format!("{cases} {total}"), "1\n2").is_whole("t: 1..9; cases t { k: 1..50 }; sum k <= 60");
    }
}

#[test]
fn all_items_of_uneven_rows_cannot_be_said_to_differ() {
    let rows = r"Each of the next $n$ lines contains $k_i$ ($1 \le k_i \le 5$) and $k_i$ integers $a_{i,j}$ ($1 \le a_{i,j} \le 99$).";
    assert_listed(&format!("{COUNT} {rows}"), "2\n1 4\n2 5 6", &["All $a_{i,j}$ are distinct."]);
}

#[test]
fn the_story_may_give_the_kinds_of_line() {
    let story = "There are two requests:\n\n`1 x` — add $x$.\n\n`2 l r` — print a sum.";
    let input =
        format!(r"{COUNT} The next $n$ lines contain the requests. Here $1 \le x \le 5$ and $1 \le l \le r \le 7$.");
    Page { story, ..page(&input, "2\n1 4\n2 5 6") }.is_whole("n: 1..9; repeat n { 1, x: 1..5 | 2, l: 1..7, r: l..7 }");
}

#[test]
fn a_bound_that_the_story_puts_in_other_terms_is_not_listed() {
    let input = r"The only line contains $a$ and $b$ ($0 \le a, b \le 9$, $1 \le a + b$).";
    let page = Page { story: r"Ann mixes two paints ($0 < b + a$).", ..page(input, "2 3") };
    assert_eq!(page.outcome().1, [""; 0]);
}
