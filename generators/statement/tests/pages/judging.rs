//! The rules of judging.

use duipai_statement::{Statement, read};

fn with_output(text: &str) -> Statement {
    read(&format!("## Input\n\nA word.\n\n## Output\n\n{text}\n")).unwrap()
}

#[test]
fn limits() {
    for (text, seconds, mib) in [
        ("时间限制 500ms ~ 3.00s 内存限制 125.00MB ~ 512.00MB", Some(3.0), Some(512)),
        (r"**时间限制**：$3\texttt{s}$，空间限制：$1\texttt{GB}$", Some(3.0), Some(1024)),
        ("时间限制：~~1s~~ 4s", Some(4.0), None),
        (r"时间限制：$\require{cancel}\cancel{1\texttt{s}}2\texttt{s}$", Some(2.0), None),
        ("时空限制：1500 毫秒 / 256 MB", Some(1.5), Some(256)),
        ("Time limit: 2,5 seconds", Some(2.5), None),
        ("Time limit: 2,000 ms. Memory limit: 262,144 KB", Some(2.0), Some(256)),
        ("Note that the time limit for this problem is four seconds.", Some(4.0), None),
        ("子任务一的时限为 1 秒。子任务二的时限为 3 秒。", Some(3.0), None),
        ("The race has a time limit of 5 minutes.", None, None),
    ] {
        let statement = read(&format!("## Input\n\nA word.\n\n## Note\n\n{text}\n")).unwrap();
        assert_eq!((statement.time_limit_seconds, statement.memory_limit_mib), (seconds, mib), "{text}");
    }
}

#[test]
fn tolerances() {
    for (text, absolute, relative) in [
        (r"An error of at most $5 \cdot 10^{-3}$ is allowed.", Some(0.005), None),
        ("An error of at most 0.005 is allowed.", Some(0.005), None),
        ("Print it accurate to five decimal places.", Some(1e-5), None),
        ("Its absolute or relative error must not exceed 10<sup> - 6</sup>.", Some(1e-6), Some(1e-6)),
        ("Its absolute or relative error must not exceed 10−9.", Some(1e-9), Some(1e-9)),
        ("Print at least 5 digits after the decimal point.", Some(1e-5), Some(1e-5)),
        ("It needs a relative error of 1e-9 or an absolute error of 1e-4.", Some(1e-4), Some(1e-9)),
        ("The relative error may be 1%.", None, Some(0.01)),
        (r"当 $\frac{|a-b|}{\max(1,|b|)} \le 10^{-4}$ 时答案正确。", Some(1e-4), Some(1e-4)),
        ("你需要保证输出与答案相差不超过 $0.01$。", Some(0.01), None),
        ("Print exactly two digits after the decimal point.", None, None),
        ("保留两位小数。", None, None),
        ("It is guaranteed that the answer stays if a point has an error of $10^{-6}$.", None, None),
    ] {
        let statement = with_output(text);
        assert_eq!((statement.abs_tolerance, statement.rel_tolerance), (absolute, relative), "{text}");
    }
}

#[test]
fn letter_case() {
    for (text, ignores_case, case_matters) in [
        ("In any case, print the word in upper case.", false, true),
        ("Print it. In any case, print the word in upper case.", false, true),
        ("The checker is case-sensitive.", false, true),
        ("Print it.\n\n## Note\n\nUppercase and lowercase letters are distinguished.", false, true),
        ("输出区分大小写。", false, true),
        ("You can print each letter in any case (upper or lower).", true, false),
        ("The judge is not case-sensitive.", true, false),
        ("输出不区分大小写。", true, false),
        ("Print the names in case-insensitive order.", false, false),
        ("Print the word.", false, false),
    ] {
        let statement = with_output(text);
        assert_eq!((statement.ignores_case, statement.case_matters), (ignores_case, case_matters), "{text}");
    }
}

#[test]
fn several_answers() {
    for (text, are_several) in [
        ("If there are several answers, print any of them.", true),
        ("Print the edges in any order.", true),
        ("Any such tiling will be accepted.", true),
        ("You don't have to minimize the number of moves.", true),
        ("若有多解，输出任意一个即可。", true),
        ("本题使用 Special Judge。", true),
        ("本题使用 Special Judge，误差不超过 $10^{-4}$ 即可。", false),
        ("If there are several answers, print the lexicographically smallest.", false),
        ("Print how many cells do not touch any wall.", false),
        ("You may print each letter in any case, and any of `yes` and `YES` will be accepted.", false),
        ("Do not print any spaces.", false),
        ("Print `YES` if any rook is attacked.", false),
        ("输出任意两点间的最大距离。", false),
    ] {
        assert_eq!(with_output(text).has_several_answers, are_several, "{text}");
    }
}

#[test]
fn an_object_that_only_has_to_meet_conditions_is_one_of_several_answers() {
    let with_sample =
        |text: &str, answer: &str| with_output(&format!("{text}\n\n```input1\nab\n```\n\n```output1\n{answer}\n```"));
    for (text, answer, are_several) in [
        ("Print the number of edges in your graph, and then the edges.", "1\n1 2", true),
        ("Print the number of swaps. Each of the next lines describes one swap.", "1\n1 2", true),
        ("If there is no such seating, print NO. Otherwise print YES, and then $n$ integers.", "YES\n2 1", true),
        ("Print $n$ integers that satisfy the conditions.", "2 1", true),
        ("Print the least cost. On the second line print the towns on the way.", "5\n1 2", true),
        ("第一行输出操作次数，接下来每行输出一次交换。", "1\n1 2", true),
        ("Print the lexicographically least $n$ integers that satisfy the conditions.", "2 1", false),
        ("Print the $k$ smallest integers satisfying the conditions.", "1 2", false),
        ("For each $k$, print the number of pairs that satisfy the conditions.", "2 1", false),
        ("Print the least cost. It is guaranteed that the answer exists.", "7", false),
        ("Print the height of each tower.", "2 1", false),
        ("Print both angles. The error in the answer should not exceed $10^{-9}$.", "0.5 6", false),
    ] {
        assert_eq!(with_sample(text, answer).has_several_answers, are_several, "{text}");
    }
}

#[test]
fn interaction() {
    for (text, is_interactive) in [
        ("This is an interactive problem.", true),
        ("After each query, flush the output.", true),
        ("这是一道交互题。", true),
        ("Five cards of one suit are a flush.", false),
        ("This is not an interactive problem.", false),
        ("本题不是交互题。", false),
    ] {
        assert_eq!(with_output(text).is_interactive, is_interactive, "{text}");
    }
}

#[test]
fn what_is_printed_for_no_answer() {
    for (text, words) in [
        ("Print $-1$ if it is impossible.", &["-1"][..]),
        ("Print YES if there is no cycle, and NO otherwise.", &["NO"]),
        ("If there is none, print \"Impossible\".", &["Impossible"]),
        ("无解输出 -1。", &["-1"]),
        ("If it rains, print $n-1$ numbers, and no more.", &[]),
    ] {
        assert_eq!(with_output(text).no_answer, words, "{text}");
    }
}

#[test]
fn letter_case_counts_on_atcoder_unless_the_statement_allows_either() {
    for (output, case_matters) in [("Print `Yes`.", true), ("Print `Yes`. The judge is case-insensitive.", false)] {
        let input = "The input is given from Standard Input in the following format:\n\n> $N$";
        let statement = read(&format!("## Input\n\n{input}\n\n## Output\n\n{output}\n")).unwrap();
        assert_eq!(statement.case_matters, case_matters, "{output}");
    }
}

#[test]
fn rows_of_digits_may_be_one_of_several_answers() {
    let page = "## Input\n\nOne integer $k$.\n\n## Output\n\nPrint the size and the rows of the found matrix.\n\n\
        ```input1\n1\n```\n\n```output1\n2\n01\n10\n```\n";
    assert!(read(page).unwrap().has_several_answers);
}
