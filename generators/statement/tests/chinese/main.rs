//! What a Chinese statement only implies, or says in words of its own. All the statements were written for these tests.

mod listed;
mod subtasks;
mod values;

use duipai_statement::read;

/// The format on one line, and how many things are unread or guessed.
fn outcome([story, input, notes, sample]: [&str; 4]) -> (String, usize) {
    let page = format!(
        "## 题目描述\n\n{story}\n\n## 输入格式\n\n{input}\n\n## 输出格式\n\n一个整数。\n\n\
         ```input1\n{sample}\n```\n\n```output1\n1\n```\n\n## 数据范围\n\n{notes}\n"
    );
    let statement = read(&page).unwrap();
    let format = statement.format.unwrap_or_default().lines().map(str::trim).collect::<Vec<_>>().join("; ");
    (format, statement.unread.len() + statement.guessed.len())
}

#[track_caller]
fn assert_whole(page: [&str; 4], format: &str) {
    assert_eq!(outcome(page), (format.to_owned(), 0));
}

#[track_caller]
fn assert_listed(page: [&str; 4]) {
    let (format, doubts) = outcome(page);
    assert!(doubts > 0, "{page:?} was read whole as {format}");
}

const TOWERS: &str = "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行两个正整数，分别表示一座塔的高度和造价。";

const PAIR: &str = "第一行一个正整数 $n$。\n\n第二行 $n$ 个正整数 $a_i$。";

const LIST_BOUNDS: &str = "$1 \\le n, a_i \\le 50$。";
const ROADS: &str = "第一行两个整数 $n, m$。\n\n接下来 $m$ 行，每行两个整数 $u, v$，表示一条道路。";

fn with_roads(story: &str) -> [&str; 4] {
    [story, ROADS, "$1 \\le n, m \\le 50$，$1 \\le u, v \\le n$。", "4 4\n1 2\n2 3\n3 4\n1 3"]
}
