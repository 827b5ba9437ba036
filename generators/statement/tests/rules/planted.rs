//! A rule that is planted in a whole statement changes its format or is listed.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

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
    "the records are consistent",
    "the list can be sorted with one swap",
    "no number is greater than the sum of the others",
    "some box is heavier than its neighbours",
    "the first number is the greatest one",
    "the segments are numbered from left to right",
    "the houses are indexed from the shortest to the tallest",
    "the towns are numbered by their distance from the capital",
    "the points are given from left to right",
    "the points are numbered in clockwise order",
    "the brackets are balanced",
    "the heights alternate",
    "$n$ is a Fibonacci number",
    "the process terminates",
    "the budget covers all the costs",
    "the maze has an exit",
    "such a pair exists",
    "one of the numbers is zero",
    "everyone has a friend",
    "nobody is his own friend",
    "the values have to grow",
    "the numbers are measured in whole dozens",
    "the set is non-empty at that moment",
    "each row contains a star",
    "the input corresponds to a real tree",
    "he can afford the cheapest item",
    "zero means the end and occurs last",
    "to avoid ambiguity, ties are excluded",
    "if two boxes have the same colour, they have the same weight",
    "when the list has one element, it is $1$",
    "the data correspond to some actual tournament",
    "the indices refer to earlier rows",
    "the input describes a position that can arise in a game",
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
    "输入对应一个真实的局面",
    "分数已经约分",
    "两队之间只比赛过一场",
    "最高的塔在正中间",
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
    plant_rules(150);
}

#[test]
#[ignore = "slow"]
fn no_rule_of_a_thousand_planted_ones_is_lost() {
    plant_rules(1000);
}

fn plant_rules(count: usize) {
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
    for _ in 0..count {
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
            Some(open) if is_chinese => {
                format!("{open}{}{rule}。", ["，", "，且", "，其中"].choose(&mut random).unwrap())
            }
            Some(open) => format!("{open}{} {rule}.", [", and", ";", ", where"].choose(&mut random).unwrap()),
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
fn a_plain_sentence_of_the_story_is_a_rule_if_its_subject_is_the_input() {
    let english = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$), the prices.";
    let chinese = format!("{APPLES}。{APPLE_BOUNDS}");
    let outcome =
        |story: &str| Page { story, ..page(if story.is_ascii() { english } else { &chinese }, "2\n3 4") }.outcome();
    for rule in [
        "The array is a mountain.",
        "Luckily, most of the values are tiny.",
        "The prices only rise.",
        "$n$ is a triangular number.",
        "The tests have only fair games.",
        "序列是单峰的。",
        "$a_n$ 是最大值。",
    ] {
        assert_eq!(outcome(rule).1, [rule]);
    }
    for other in [
        "The array is called fair if it is a mountain.",
        "The elements are numbered from the left.",
        "The winds only rise.",
        "$x$ is a triangular number.",
        "Say whether all the following three conditions hold.\n\n- The array is a mountain.",
        "如果序列是单峰的，就输出它。",
    ] {
        assert!(outcome(other).1.is_empty(), "{other}");
    }
    Page { story: "$n$ is an even number.", ..page(english, "2\n3 4") }.is_whole("n: 1..9, n%2 = 0; a[n]: 1..99");
}

#[test]
fn a_sentence_of_the_story_is_a_rule_if_it_counts_or_compares_the_listed_things() {
    let english = r"The first line contains $n$ ($1 \le n \le 9$) — the number of towers. The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$), their heights.";
    let chinese = format!("{APPLES}。{APPLE_BOUNDS}");
    let listed = |story: &str| {
        let (setting, input) = if story.is_ascii() { ("", english) } else { ("有 $n$ 个苹果。", &*chinese) };
        Page { story: &format!("{setting}{story}"), ..page(input, "2\n3 4") }.outcome().1.len()
    };
    for rule in [
        "Exactly one tower is broken.",
        "Neighbouring towers differ by at most one.",
        "There is always a tower of even height.",
        "Ann knows that the towers alternate between high and low.",
        "Ann has these tools:\n\n- A hammer.\n- A saw.\n\nThe last tower is the tallest.",
        "相邻的苹果相差不超过一。",
        "苹果的重量越来越大。",
        "她有这些工具：\n\n- 篮子。\n- 梯子。\n\n一半的苹果是红色的。",
    ] {
        assert_eq!(listed(rule), 1, "{rule}");
    }
    for other in [
        "Each tower has a flag.",
        "Each tower can be painted only once.",
        "Exactly one bridge is broken.",
        "A town is fair if these hold:\n\n- Exactly one tower is broken.",
        "每个苹果都有一个价格。",
        "每个苹果只能吃一次。",
        "相邻的梨相差不超过一。",
    ] {
        assert_eq!(listed(other), 0, "{other}");
    }
}

#[test]
fn things_at_distinct_places_differ_even_if_another_list_is_distinct_too() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$) — the number of guards. The second line contains $n$ integers $x_i$ ($1 \le x_i \le 99$) — the locations. The third line contains $n$ distinct integers $h_i$ ($1 \le h_i \le 99$) — the heights.";
    let outcome = |story| Page { story, ..page(input, "2\n3 4\n5 6") }.outcome();
    assert_ne!(outcome("The guards are positioned at distinct locations."), outcome(""));
}

#[test]
fn a_word_of_permission_does_not_hide_a_line() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains exactly $n$ lowercase Latin letters — the word that Ann can shorten.";
    page(input, "2\nab").is_whole(r#"n: 1..9; s[n]: "a-z""#);
}

#[test]
fn a_clause_is_no_part_of_the_explanation_before_it() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$) — the number of boxes. The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$) — the weights";
    for rule in ["the answer exists", "there are no ties", "the prices rise every day", "half of the numbers are odd"] {
        for tail in [format!(", and {rule}"), format!("; {rule}"), format!(", where {rule}"), format!(" ({rule})")] {
            assert_eq!(page(&format!("{input}{tail}."), "2\n3 4").outcome().1.len(), 1, "{tail}");
        }
    }
    for tail in [" (the box weights)", " (the number of coins Ann has)", ", where the $i$-th number means box $i$"] {
        page(&format!("{input}{tail}."), "2\n3 4").is_whole("n: 1..9; a[n]: 1..99");
    }
    page(&format!("{input}, and the weights are distinct."), "2\n3 4").is_whole("n: 1..9; a[n]: distinct 1..99");
}

#[test]
fn an_explanation_of_no_value_may_only_repeat_the_story() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers $a_i$ ($1 \le a_i \le 99$).

The numbers refer to earlier harvests.";
    assert_eq!(page(input, "2\n3 4").outcome().1.len(), 1);
    Page { story: "Ann compares her earlier harvests.", ..page(input, "2\n3 4") }.is_whole("n: 1..9; a[n]: 1..99");
}

#[test]
fn a_chinese_explanation_goes_on_past_a_comma_only_for_a_further_value() {
    let listed = |tail| {
        let input = format!(r"一行两个整数 $n, m$（$1 \le n, m \le 9$），表示行数，{tail}。");
        page(&input, "2 3").outcome().1.len()
    };
    assert_eq!(["列数", "可以使用的列数", "棋盘是正方形", "其中棋盘对称"].map(listed), [0, 0, 1, 1]);
}

#[test]
fn a_clause_beside_one_option_is_no_gloss() {
    let input = |options| format!("The only line contains a letter $c$. $c$ is {options}.");
    page(&input("`B` (the cell is black) or `W` (the cell is white)"), "B").is_whole(r#"c: "BW""#);
    assert_eq!(page(&input("`B` or `W` (the king is not in check)"), "B").outcome().1.len(), 1);
}

#[test]
fn a_parenthesis_on_a_name_or_after_a_graph_may_be_a_rule() {
    let count = r"The first line contains $n$ ($2 \le n \le 9$) — the number of towns";
    assert_eq!(page(&format!("{count} ($n$ is square-free)."), "2").outcome().1.len(), 1);
    let roads = r"Each of the next $n$ lines contains $u$ and $v$ ($1 \le u, v \le n$). There are no loops";
    let listed = |aside| page(&format!("{count}. {roads} ({aside})."), "2\n1 2\n2 1").outcome().1.len();
    assert_eq!((listed("no edge returns to its start"), listed("the answer is odd")), (0, 1));
}

const APPLES: &str = "第一行一个整数 $n$，表示个数。\n\n第二行 $n$ 个整数 $a_i$，表示苹果的重量";
const APPLE_BOUNDS: &str = r"对于 $100\%$ 的数据，$1 \le n \le 9$，$1 \le a_i \le 99$。";

#[test]
fn a_chinese_tail_is_tied_only_by_a_value_of_the_input_that_it_does_not_compare() {
    let listed = |tail: &str| {
        let input = format!("{APPLES}{tail}。");
        Page { constraints: APPLE_BOUNDS, ..page(&input, "2\n3 4") }.outcome().1.len()
    };
    for tail in [
        "，$a_i$ 比 $a_{i-1}$ 大",
        "，$w$ 号篮子装得下",
        "，从轻到重给出",
        "（已排序）",
        "。文件名以点结尾",
        "。这些数中有一个一",
    ] {
        assert_eq!(listed(tail), 1, "{tail}");
    }
    assert_eq!(["，$a_i$ 属于第 $i$ 个苹果", "，每种果子的个数"].map(listed), [0, 0]);
}

#[test]
fn a_chinese_clause_may_say_what_is_given_for_each_thing() {
    let listed = |clause: &str| {
        let input = format!("第一行一个整数 $n$。\n\n第二行 $n$ 个整数 $a_i$，{clause}给出每个苹果的价钱。");
        Page { constraints: APPLE_BOUNDS, ..page(&input, "2\n3 4") }.outcome().1.len()
    };
    assert_eq!(["依次", "从左到右", "按编号顺序依次", "从轻到重", "按产地"].map(listed), [0, 0, 0, 1, 1]);
}

#[test]
fn an_equation_on_one_item_is_a_rule_even_after_an_explanation() {
    let input = format!("{APPLES}，其中 $a_1 = 3$。");
    Page { constraints: APPLE_BOUNDS, ..page(&input, "2\n3 4") }.is_whole("n: 1..9; a[n]: 1..99, a[1] = 3");
}

#[test]
fn a_remark_that_only_the_translation_makes_on_the_input_is_read() {
    let format = |remark| {
        let text = format!(
            "{}\n## 题目翻译\n\n### 输入格式\n\n第一行一个整数 $n$。\n\n{remark}\n",
            page(LIST, "2\n3 4").text()
        );
        let statement = read(&text).unwrap();
        (statement.format.unwrap().contains("distinct"), statement.unread.len())
    };
    assert_eq!(["", "$a_i$ 互不相同。", "价格逐日下降。"].map(format), [(false, 0), (true, 0), (false, 1)]);
}

#[test]
fn a_rule_below_a_list_of_subtasks_is_in_none_of_them() {
    let items = "Subtasks:\n\n- Subtask 1: $n \\le 3$.\n- Subtask 2: $n \\le 9$.";
    let bounds = "For 30 points:\n\n- $n \\le 3$\n\nFor 70 points:\n\n- $n \\le 9$";
    for list in [items, bounds] {
        let constraints = format!("{list}\n\nThe best route is unique.");
        assert_eq!(Page { constraints: &constraints, ..page(LIST, "2\n3 4") }.outcome().1.len(), 1, "{list}");
    }
}

#[test]
fn a_rule_that_has_nothing_to_bind_to_is_listed() {
    let listed = |story, input, sample, rule| {
        let input = format!("{input} {rule}.");
        Page { story, ..page(&input, sample) }.outcome().1.len()
    };
    let (turn, mutual) = ("The posts are given in clockwise order", "Friendship is mutual");
    assert_eq!(["", "The posts stand in a circle."].map(|story| listed(story, LIST, "2\n3 4", turn)), [1, 0]);
    assert_eq!((listed("", GRID, "2\n.#\n#.", mutual), listed("", SEGMENTS, "1\n1 2", mutual)), (1, 0));
}

#[test]
fn a_later_and_tighter_bound_on_items_may_be_on_only_some() {
    let constraints = format!(r"{APPLE_BOUNDS}红苹果的重量不超过 $50$。");
    assert_eq!(Page { constraints: &constraints, ..page(APPLES, "2\n3 4") }.outcome().1.len(), 1);
}
