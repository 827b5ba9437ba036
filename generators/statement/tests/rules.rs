//! No rule of a statement is lost: each is expressed, or listed. All the statements were written for these tests.

use std::collections::BTreeSet;

use duipai_statement::{Statement, read};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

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
fn an_explanation_may_name_a_permutation() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $p_1, \ldots, p_n$ ($1 \le p_i \le n$), the elements of the permutation $p$."
    );
    page(&input, "2\n2 1").is_whole("n: 1..9; p[n]: permutation 1..n");
}

#[test]
fn a_chain_may_run_backwards() {
    let input = r"The first line contains $N$ and $L$ ($1 \le N \le 9$, $2 \le L \le 99$). The next line contains $N$ integers $f_1, \ldots, f_N$ ($1 \le f_N < f_{N-1} < \ldots < f_1 < L$).";
    page(input, "1 5\n3").is_whole("N: 1..9, L: 2..99; f[N]: decreasing 1..L-1");
}

#[test]
fn a_conditional_explanation_adds_nothing() {
    let input = format!(
        "{COUNT} The next line contains a string $s$ of $n$ digits. If the letter $s_i$ is 1 or 2, the pupil is present."
    );
    page(&input, "2\n10").is_whole("n: 1..9; s[n]: \"0-9\"");
}

#[test]
fn a_count_may_change_its_case() {
    let input = r"The first line contains an integer $N$ ($1 \le N \le 9$). The next $n$ lines each contain an integer $w$ ($1 \le w \le 5$).";
    page(input, "1\n4").is_whole("N: 1..9; repeat N { w: 1..5 }");
}

#[test]
fn a_line_without_bounds_is_read_and_listed() {
    let ages = "Then follows a line with $n$ integers, the ages of the cats.";
    let statement = page(&format!("{COUNT} {ages}"), "2\n3 4").read();
    assert_eq!(statement.format.as_deref(), Some("n: 1..9\na[n]: 1..10"));
    assert_eq!(statement.unread.iter().map(|it| (&it.sentence[..], it.line)).collect::<Vec<_>>(), [(ages, Some(1))]);
    assert_eq!(statement.guessed, ["a"]);
}

#[test]
fn a_negation_turns_a_comparison_round() {
    let input = "The only line contains a string $s$ of lowercase English letters. It has no less than 3 letters and no more than 8 letters.";
    page(input, "abcd").is_whole("s[3..8]: \"a-z\"");
}

#[test]
fn what_is_not_guaranteed_is_no_condition() {
    let input = r"一行两个整数 $a, b$（$1 \le a, b \le 9$）。不保证 $a \ne b$。";
    page(input, "1 2").is_whole("a: 1..9, b: 1..9");
}

#[test]
fn chinese_is_read_as_chinese() {
    page(&format!("{EDGES}保证图连通，且没有重边和自环。"), "2 1\n1 2")
        .is_whole("n: 2..9, m: 1..20; connected graph(n, m)");
    page("一个整数 n（１≤n≤１００），表示进行的轮数。", "7").is_whole("n: 1..100");
}

#[test]
fn a_dash_may_be_a_letter() {
    let (format, unread) =
        page(r"The only line contains a string $s$ ($1 \le |s| \le 9$) of characters `—` and `+`.", "+—").outcome();
    assert!(format.contains('—') || !unread.is_empty(), "{format}");
}

#[test]
fn thanks_and_scores_are_not_listed() {
    let constraints = "本题采用捆绑测试。\n\n对于 $30\\%$ 的数据，保证图是一条链。\n\n感谢某位同学提供的翻译。";
    let format = "n: 2..9, m: 1..20; repeat m { u: 1..n, v: 1..n }";
    Page { constraints, ..page(EDGES, "2 1\n1 2") }.is_whole(format);
}

#[test]
fn the_widest_row_of_a_table_gives_the_bounds() {
    let constraints = "| 子任务 | $n \\le$ | $k \\le$ |\n|---|---|---|\n| 1 | $10$ | $500$ |\n| 2 | $1000$ | $5$ |";
    Page { constraints, ..page("一行两个正整数 $n, k$。", "3 4") }.is_whole("n: 1..1000, k: 1..500");
}

#[test]
fn a_statement_that_its_samples_contradict_leaves_a_draft() {
    let statement =
        page(r"The only line contains three integers $a$, $b$ and $c$ ($1 \le a, b, c \le 9$). They are lucky.", "x")
            .read();
    assert_eq!((statement.format, statement.draft.as_deref()), (None, Some("a: 1..9, b: 1..9, c: 1..9")));
    assert_eq!((&statement.unread[0].sentence[..], statement.unread[0].line), ("They are lucky.", Some(0)));
}

#[test]
fn sentences_past_the_limit_are_listed() {
    let line = |at: usize| format!(r"The next line contains an integer $x_{{{at}}}$ ($1 \le x_{{{at}}} \le 9$). ");
    let input: String = (1..=640).map(line).collect();
    let (_, unread) = page(&input, &"1\n".repeat(640)).outcome();
    assert!(unread.iter().any(|sentence| sentence.contains("x_{640}")));
}

const ENGLISH_RULES: &[&str] = &[
    "no two of the numbers are equal",
    "all the numbers are distinct",
    "the numbers are pairwise coprime",
    "the segments are disjoint",
    "the answer fits in a 32-bit integer",
    "$n$ is a power of two",
    "$n$ is even",
    "$n \\ne 7$",
    "the sum of all the numbers is even",
    "the last number is the greatest",
    "the numbers represent a valid schedule",
    "the points describe a polygon",
    "at least one of the numbers is odd",
    "there is a way to win",
    "each number appears at most twice",
    "if $n > 5$, the numbers are sorted",
    "the input is a palindrome",
    "no three points lie on a line",
    "the first element is the smallest",
    "the list starts with an odd number",
    "the graph is planar",
];
const CHINESE_RULES: &[&str] = &[
    "所有数互不相同",
    "答案不超过 $10^9$",
    "$n$ 是偶数",
    "$n \\ne 7$",
    "线段互不相交",
    "一定有解",
    "每个数至多出现两次",
    "不存在三点共线",
    "给出的序列表示一个合法的方案",
    "每个盒子里都有球",
];

/// As a sentence of its own, bare or with one of the words that promise.
fn sentence(rule: &str, promise: Option<&str>) -> String {
    match (promise, rule.is_ascii()) {
        (Some(promise), true) if promise.is_ascii() => format!("{promise} {rule}."),
        (Some(promise), _) => format!("{promise}{rule}。"),
        (None, true) => format!("{}{}.", rule[..1].to_uppercase(), &rule[1..]),
        (None, false) => format!("{rule}。"),
    }
}

#[test]
fn a_planted_rule_changes_the_format_or_is_listed() {
    let list = r"The first line contains an integer $n$ ($1 \le n \le 9$) — the number of boxes. The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 99$), where $a_i$ is the weight of box $i$.";
    let cases = format!(
        r"The first line contains $t$ ($1 \le t \le 5$), the number of test cases. {}",
        list.replace("first line", "first line of each test case")
    );
    let diagram = Page {
        constraints: "- $1 \\le n \\le 9$\n- $1 \\le a_i \\le 99$",
        ..page("> $n$\n>\n> $a_1$ $\\ldots$ $a_n$", "2\n3 4")
    };
    let chinese = Page {
        constraints: r"对于 $100\%$ 的数据，$1 \le n \le 9$，$1 \le a_i \le 99$。",
        ..page("第一行一个整数 $n$，表示个数。\n\n第二行 $n$ 个整数 $a_i$，表示重量。", "2\n3 4")
    };
    let pages = [page(list, "2\n3 4"), page(&cases, "1\n2\n3 4"), page(SEGMENTS, "2\n1 2\n4 6"), diagram, chinese];
    let before = pages.map(|page| page.outcome());
    assert!(before.iter().all(|(format, unread)| !format.is_empty() && unread.is_empty()), "{before:?}");

    let mut random = Xoshiro256PlusPlus::seed_from_u64(23);
    let mut lost = BTreeSet::new();
    for _ in 0..400 {
        let at = random.random_range(0..pages.len());
        let (mut page, is_chinese) = (pages[at], !pages[at].input.starts_with(['T', '>']));
        let rule = *if is_chinese { CHINESE_RULES } else { ENGLISH_RULES }.choose(&mut random).unwrap();
        let promises: &[&str] =
            if is_chinese { &["保证", "数据保证"] } else { &["It is guaranteed that", "You may assume that"] };
        let promise = promises.choose(&mut random).copied();
        let place = random.random_range(0..6);
        // Outside the input and the constraints, only the words around a rule show that it is one.
        let planted = sentence(rule, promise.filter(|_| place > 2 || random.random_bool(0.5)));
        let section = [&mut page.input, &mut page.constraints, &mut page.story, &mut page.output, &mut page.notes];
        let section = section.into_iter().nth(place.max(1) - 1).unwrap();
        let longer = match section.strip_suffix(['.', '。']).filter(|_| place == 0) {
            Some(open) if is_chinese => format!("{open}，且{rule}。"),
            Some(open) => format!("{open}, and {rule}."),
            None => format!("{section}\n\n{planted}"),
        };
        *section = &longer;
        if page.outcome() == before[at] {
            lost.insert(longer);
        }
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn the_bound_of_a_subtask_is_not_that_of_the_input() {
    let plain = page(COUNT, "2");
    Page { notes: "- 20 points: $n \\le 3$.\n- 80 points: no further bound.", ..plain }.is_whole("n: 1..9");
    Page { story: "Half of the marks need only $n \\le 3$.", ..plain }.is_whole("n: 1..9");
    assert_eq!(Page { constraints: "$n \\le 3$.", ..plain }.outcome().1, ["$n \\le 3$."]);
}

#[test]
fn structures_of_the_notation_are_used() {
    let edges = r"The first line contains $n$ and $m$ ($2 \le n, m \le 9$). Each of the next $m$ lines contains $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$), a one-way road.";
    let path = format!("{edges} There is a path from town $1$ to town $n$.");
    page(&path, "2 2\n1 2\n1 2").is_whole("n: 2..9, m: 2..9; directed multi graph(n, m); reaches(1, n)");
    let round = format!("{edges} One can get from any town to any other.");
    page(&round, "2 2\n1 2\n2 1").is_whole("n: 2..9, m: 2..9; strongly connected multi graph(n, m)");
    let points = format!(
        "{COUNT} Each of the next $n$ lines contains $x$ and $y$ ($0 \\le x, y \\le 99$). No three points are collinear."
    );
    page(&points, "1\n1 2").is_whole("n: 1..9; repeat n { x: 0..99, y: 0..99 }; noncollinear(x, y)");
    page(r"The only line contains an integer $x$ ($1 \le x \le 10^{100}$).", "7").is_whole("x: big(1, 10^100)");
}

#[test]
fn a_length_may_have_a_name_that_the_input_lacks() {
    let input = r"The only line contains a string $s$ of length $n$ ($2 \le n \le 9$), consisting of digits.";
    page(input, "123").is_whole("s[2..9]: \"0-9\"");
}

#[test]
fn a_positive_total_rules_out_all_zeros() {
    let input = r"The only line contains integers $a$ and $b$ ($0 \le a, b \le 9$, $a + b > 0$).";
    page(input, "0 1").is_whole("a: 0..9, b: 0..9, a+b > 0");
}

#[test]
fn two_pairs_are_no_chain() {
    let input =
        r"The only line contains integers $a$, $b$, $c$ and $d$ ($1 \le a, b, c, d \le 9$, $a \le b, c \le d$).";
    page(input, "1 2 3 4").is_whole("a: 1..9, b: a..9, c: 1..9, d: c..9");
}

#[test]
fn a_passing_formula_never_narrows_a_stated_bound() {
    let (plain, case) = (page(COUNT, "7"), "For $n > 3$ the boxes need a second shelf.");
    assert_eq!(Page { story: case, ..plain }.outcome(), ("n: 1..9".into(), vec![case.into()]));
    assert_eq!(Page { notes: case, ..plain }.outcome(), ("n: 1..9".into(), vec![case.into()]));
}

#[test]
fn a_total_in_the_input_spans_its_test_cases() {
    let input = r"The first line contains $t$ ($1 \le t \le 5$), the number of test cases. Each test case contains three integers $c_1, \ldots, c_3$ ($0 \le c_i \le 9$). The sum of all $c_i$ in the input is at most $20$.";
    page(input, "1\n1 2 3").is_whole("t: 1..5; cases t { c[3]: 0..9 }; sum c <= 20");
}

#[test]
fn a_chain_may_fix_its_last_item() {
    let input = format!(r"{COUNT} The next line contains $n$ integers $a_i$ ($0 < a_1 < \ldots < a_n = 50$).");
    page(&input, "2\n3 50").is_whole("n: 1..9; a[n]: increasing 1..50, a[n] = 50");
}

#[test]
fn a_choice_gives_the_range() {
    let input = r"The only line contains an integer $x$ ($x = -1$ or $5 \le x \le 9$).";
    page(input, "7").is_whole("x: -1..9, x = -1 or (x >= 5 and x <= 9)");
}

#[test]
fn a_path_follows_the_direction_of_ascending_edges() {
    let input = r"The first line contains $n$ and $m$ ($2 \le n, m \le 9$). Each of the next $m$ lines contains $u$ and $v$ ($1 \le u < v \le n$), a one-way road. There is a path from town $1$ to town $n$.";
    let (format, unread) = page(input, "3 2\n1 2\n2 3").outcome();
    let detour = duipai_generators::Format::accepting(&format, [&b"4 3\n1 3\n2 3\n2 4\n"[..]].into_iter());
    assert!(detour.is_none() || !unread.is_empty(), "{format}");
}

#[test]
fn all_of_two_columns_is_more_than_each_line() {
    let rule = "All $l_i$ and $r_i$ are distinct.";
    assert_eq!(page(&format!("{SEGMENTS} {rule}"), "1\n1 2").outcome().1, [rule]);
}

#[test]
fn an_explanation_without_a_comma_keeps_its_line() {
    let input = r"第一行一个整数 $n$（$1 \le n \le 9$）。第二行 $n$ 个整数表示重量 $w_i$（$0 \le w_i \le 5$）。";
    page(input, "2\n3 4").is_whole("n: 1..9; w[n]: 0..5");
}

#[test]
fn an_order_that_only_the_samples_give_l_and_r_is_a_guess() {
    let input = r"The only line contains integers $l$ and $r$ ($1 \le l, r \le 9$).";
    assert_eq!(page(input, "2 5").outcome(), ("l: 1..9, r: l..9".into(), vec![input.into()]));
    page(input, "5 2").is_whole("l: 1..9, r: 1..9");
}

#[test]
fn a_permutation_that_only_the_samples_show_is_listed() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $d_i$ ($1 \le d_i \le n$), the door that each key opens."
    );
    let (format, unread) = page(&input, "6\n2 6 1 3 5 4").outcome();
    assert_eq!((&format[..], unread.len()), ("n: 1..9; d[n]: permutation 1..n", 1));
    page(&input, "6\n2 6 1 3 5 5").is_whole("n: 1..9; d[n]: 1..n");
}

#[test]
fn a_relative_clause_is_no_restatement() {
    let constraints = "- $1 \\le n \\le 9$\n- $n$ is an integer that is odd.";
    Page { constraints, ..page("> $n$", "3") }.is_whole("n: 1..9, n%2 = 1");
}

#[test]
fn the_range_of_digits_is_no_length() {
    let input = "The only line contains a sequence consisting of digits from 0 to 9. Its length does not exceed 40.";
    page(input, "123").is_whole("s[1..40]: \"0-9\"");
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
fn parents_are_numbered_from_two() {
    let input = format!(r"{COUNT} The next line contains $n-1$ integers $p_i$ ($1 \le p_i < i$).");
    page(&input, "3\n1 2").is_whole("n: 1..9; p[n-1]: parents");
}

#[test]
fn a_total_bounds_the_number_of_test_cases() {
    let input = r"The first line contains $t$, the number of test cases. Each test case consists of an integer $n$ ($1 \le n \le 9$). The sum of $n$ over all test cases does not exceed $20$.";
    page(input, "2\n3\n4").is_whole("t: 1..20; cases t { n: 1..9 }; sum n <= 20");
}

#[test]
fn numbered_subtasks_cover_all_tests() {
    let plain = page("一行两个正整数 $n, m$。", "2 3");
    let all = r"对于 $100\%$ 的数据，$m \le 7$。";
    let numbered = format!("- Subtask 1（40 pts）：$n \\le 5$。\n- Subtask 2（60 pts）：$n \\le 50$。\n\n{all}");
    Page { constraints: &numbered, ..plain }.is_whole("n: 1..50, m: 1..7");
    let shares = format!("对于 $20\\%$ 的数据，$n \\le 5$。\n\n对于 $40\\%$ 的数据，$n \\le 50$。\n\n{all}");
    assert_eq!(Page { constraints: &shares, ..plain }.read().guessed, ["n"]);
}

#[test]
fn a_range_before_an_explanation_is_kept() {
    page(r"第一行一个整数 $n$，$3 \le n \le 50$，表示个数。", "4").is_whole("n: 3..50");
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
fn a_frequency_is_of_the_whole_range() {
    let list = format!(r"{COUNT} The next line contains $n$ integers $a_i$ ($1 \le a_i \le 3$).");
    let rule = |last| format!("Each number from $1$ to ${last}$ appears at least once.");
    page(&format!("{list} {}", rule(3)), "3\n1 2 3").is_whole("n: 1..9; a[n]: 1..3, count(each a) >= 1");
    assert_eq!(page(&format!("{list} {}", rule(2)), "3\n1 2 3").outcome().1, [rule(2)]);
}

#[test]
fn enough_edges_for_a_connected_graph_are_listed() {
    let input = EDGES.replace(r"$1 \le m", r"$n-1 \le m");
    let (format, unread) = page(&input, "3 3\n1 2\n2 3\n1 3").outcome();
    assert!(format.contains("connected") && unread.len() == 1, "{format} {unread:?}");
}

#[test]
fn a_long_number_is_no_less_than_its_stated_bound() {
    let input = r"The line contains two integers $a$ and $b$ ($1 \le a \le 9$, $a \le b < 10^{5000}$).";
    assert_eq!(page(input, "3 4").read().guessed, ["b"]);
}

#[test]
fn a_class_of_letters_is_narrowed_only_by_its_own_list() {
    let input =
        "The line contains a string $s$ of length at most $9$, consisting of digits and lowercase letters `x` and `y`.";
    page(input, "1x").is_whole(r#"s[1..9]: "0-9xy""#);
}

#[test]
fn one_line_of_many_is_each_of_them() {
    let input = r"第一行一个整数 $n$，$n$ 表示个数（$1 \le n \le 9$）。接下来 $n$ 行，一行两个整数 $x, y$（$1 \le x, y \le 5$）。";
    page(input, "2\n1 2\n3 4").is_whole("n: 1..9; repeat n { x: 1..5, y: 1..5 }");
}

const LIST: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$). The second line contains $n$ integers $a_i$ ($1 \le a_i \le 5$).";
const GRID: &str = r"The first line contains an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains a string of $n$ characters `.` and `#`.";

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
fn a_noun_of_the_story_names_a_list() {
    let list = page(LIST, "2\n1 2");
    Page { story: "Runner $i$ has a speed of $a_i$. No two runners have the same speed.", ..list }
        .is_whole("n: 1..9; a[n]: distinct 1..5");
    let other = Page { story: "Runner $i$ has a speed of $a_i$. No two runners have the same age.", ..list };
    assert_eq!(other.outcome().1, ["No two runners have the same age."]);
}

#[test]
fn a_count_for_each_position_is_no_count_of_all() {
    let constraints = "For each $i$, there is a $j$ such that $a_j \\ge a_i$.";
    assert_eq!(Page { constraints, ..page(LIST, "2\n1 2") }.outcome().1, [constraints]);
}

#[test]
fn one_of_two_values_is_not_both() {
    let input =
        r"The line contains integers $a$ and $b$ ($0 \le a, b \le 9$, at least one of $a$ and $b$ is not zero).";
    page(input, "1 2").is_whole("a: 0..9, b: 0..9, a != 0 or b != 0");
}

#[test]
fn a_kind_of_query_that_was_not_read_is_listed() {
    let queries = format!(
        r"{COUNT} Each of the next $n$ lines starts with an integer $t$ ($1 \le t \le 2$). If $t = 1$, it is followed by an integer $x$ ($1 \le x \le 5$). If $t = 2$, it is followed by an integer $y$ ($0 \le y \le 7$)."
    );
    page(&queries, "2\n1 3\n2 0").is_whole("n: 1..9; repeat n { 1, x: 1..5 | 2, y: 0..7 }");
    assert_eq!(page(&queries.replace(r"t \le 2", r"t \le 3"), "2\n1 3\n2 0").outcome().1.len(), 1);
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
fn points_in_a_list_are_not_the_pairs_on_later_lines() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $x_i$ ($1 \le x_i \le 9$), the points. Each of the next $n$ lines contains integers $l$ and $r$ ($1 \le l \le r \le 9$). All the points are distinct."
    );
    assert!(!page(&input, "1\n4\n2 3").outcome().0.contains("repeat n distinct"));
}

#[test]
fn the_direction_of_a_tree_is_listed() {
    let input = r"第一行一个整数 $n$（$2 \le n \le 9$）。接下来 $n-1$ 行，每行两个整数 $u, v$（$1 \le u, v \le n$）。";
    let story = "给定一棵外向树。";
    assert_eq!(Page { story, ..page(input, "3\n1 2\n1 3") }.outcome().1, [story]);
}
