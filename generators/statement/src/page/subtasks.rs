//! Reads a table of subtasks or test points: each row becomes the sentences that hold for it.

use super::dollars;
use super::piece::{has_chinese, on_one_line};
use super::table::Table;

const RELATIONS: [&str; 13] = ["\\le", "\\ge", "\\lt", "\\gt", "\\in", "\\ne", "≤", "≥", "⩽", "∈", "<", ">", "="];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Number,
    /// Scores, limits of time, and the subtasks that this one needs.
    Aside,
    Rule,
}

/// `None` if it is some other table.
pub fn rows(table: &Table) -> Option<Vec<Vec<String>>> {
    let turned = turned(table);
    let table = turned.as_ref().unwrap_or(table);
    let first = table.rows.first()?;
    // A cell that spans the rows of the head shows how many they are.
    let head_rows = table.rows.iter().take_while(|row| row.first() == first.first()).count().min(2);
    let head_rows = if head_rows == table.rows.len() { 1 } else { head_rows };
    let heads: Vec<_> = table.rows[head_rows - 1].iter().map(|head| tidy(head)).collect();
    let columns: Vec<_> = heads.iter().map(|head| column(head)).collect();
    let names_subtasks = first
        .iter()
        .any(|head| re!("测试|子任务|数据|分值|分数|编号|task|group|points|score|test").is_match(&head.to_lowercase()));
    let has_bound = table.rows.iter().flatten().any(|cell| has_relation(cell));
    let is_all_bounds =
        heads.iter().zip(&columns).all(|(head, column)| *column != Column::Rule || ends_in_relation(head));
    // The points that an output earns are no subtasks.
    let is_scoring = !columns.contains(&Column::Number) && heads.iter().any(|head| head == "得分");
    if is_scoring || !(names_subtasks && columns.iter().any(|it| *it != Column::Rule) || has_bound && is_all_bounds) {
        return None;
    }
    // A long table may be set in two halves, side by side.
    let width = (1..heads.len()).find(|&at| heads[at..] == heads[..at]).unwrap_or(heads.len());
    let rows = table.rows[head_rows..].iter().flat_map(|row| row.chunks(width));
    let rows =
        rows.filter(|row| row.iter().any(|cell| !cell.is_empty()) && !row.iter().any(|cell| is_the_samples(cell)));
    let sentences = |row: &[String]| {
        let rules = row.iter().zip(&heads).zip(&columns).filter(|(_, column)| **column == Column::Rule);
        rules.filter_map(|((cell, head), _)| sentence(head, &tidy(cell))).collect()
    };
    Some(rows.map(sentences).collect())
}

/// The table with its rows as columns, if it has a column for each subtask.
fn turned(table: &Table) -> Option<Table> {
    let (corner, numbers) = table.rows.first()?.split_first()?;
    let is_number = |cell: &String| re!(r"^([\d$,~ #-]|\\sim)+$").is_match(cell);
    let column_at = |at| table.rows.iter().map(|row: &Vec<String>| row.get(at).cloned().unwrap_or_default()).collect();
    (numbers.len() > 1 && numbers.iter().all(is_number) && column(&tidy(corner)) == Column::Number)
        .then(|| Table { rows: (0..=numbers.len()).map(column_at).collect() })
}

fn tidy(cell: &str) -> String {
    let cell = on_one_line(&dollars::single(cell));
    if !cell.contains('\\') {
        return cell;
    }
    // A word that is set as a formula.
    rewrite!(&cell, r"^\$\{?\\(?:text\w*|mathrm|operatorname|rm|bf) ?\{?([^{}$\\]{2,}|[A-Z无有是否])\}?\}?\$$" => "$1")
}

fn column(head: &str) -> Column {
    let words = head.to_lowercase();
    if has_relation(head) {
        Column::Rule
    } else if re!(
        r"分值|分数|得分|总分|分$|占比|比例|时限|时间|空间|内存|依赖|points?\b|score|pts|time|memory|depend|required"
    )
    .is_match(&words)
        && !words.contains("test point")
    {
        Column::Aside
    } else if re!(
        r"^$|^#$|编号|序号|^(测试点|子任务|数据点|测试数据|数据|测试包) ?#?$|^((sub ?)?task|case|group|test|id\b|no\b)"
    )
    .is_match(&words)
    {
        Column::Number
    } else {
        Column::Rule
    }
}

fn is_the_samples(cell: &str) -> bool {
    re!(r"(?i)^(是|为|同|仅)?样例。?$|^(the )?(sample|example)s?( tests?| cases?)?\.?$").is_match(cell)
}

fn has_relation(text: &str) -> bool {
    let text = text.replace("\\left", "");
    RELATIONS.iter().any(|relation| text.contains(relation))
}

fn ends_in_relation(head: &str) -> bool {
    re!(r"(\\(le|ge|leq|geq|leqslant|geqslant|lt|gt|in)|[≤≥⩽∈<>=])[ $]*$").is_match(head)
}

/// What `cell` says under `head`. `None` if it sets no limit.
fn sentence(head: &str, cell: &str) -> Option<String> {
    let says_nothing = re!(
        r"(?i)^\$?(|[-—–/\\×✗✘❌]+|\\times|否|无|没有|不限|不保证|(无|没有)(任何|特殊|额外|附加|其他|其它|的)*(限制|约束|约定|性质|条件)+|no|none|n/a|no (additional|further|special) \w+)\$?[。.]?$"
    );
    if says_nothing.is_match(cell) {
        return None;
    }
    if re!(r"(?i)^\$?(是|有|保证|yes|[√✓✔]|\\surd|\\checkmark)\$?$").is_match(cell) {
        return Some(head.to_owned());
    }
    let (name, value) = (rewrite!(head, r"\$|的?(规模|范围|大小|取值范围|取值|值)$" => ""), cell.replace('$', ""));
    let (name, value) = (name.trim(), value.trim());
    let opens_with_relation = RELATIONS.iter().any(|it| value.starts_with(it)) && !value.starts_with("\\left");
    let is_symbol = !has_chinese(name) && (head.contains('$') || !re!("[A-Za-z]{4}").is_match(name));
    if has_relation(value) && !opens_with_relation {
        return Some(cell.to_owned());
    }
    // A noun is compared as a name is.
    if has_chinese(name) && !has_chinese(value) && ends_in_relation(name) != opens_with_relation {
        let sign = name.find(['\\', '≤', '≥', '<', '>', '=']).filter(|_| !opens_with_relation).unwrap_or(name.len());
        return Some(format!("{} ${} {value}$", &name[..sign], &name[sign..]));
    }
    if !is_symbol || has_chinese(value) {
        return Some(format!("{head}：{cell}"));
    }
    Some(match (ends_in_relation(name), opens_with_relation) {
        (true, true) => format!("${} {value}$", rewrite!(name, r" *(\\[a-z]+|.)$" => "")),
        (true, false) | (false, true) => format!("${name} {value}$"),
        (false, false) => match re!(r"^(.+?) *(?:\\sim|~|～) *(.+)$").captures(value) {
            Some(range) => format!(r"${} \le {name} \le {}$", &range[1], &range[2]),
            None if value.starts_with('[') => format!(r"${name} \in {value}$"),
            None => format!("${name} = {value}$"),
        },
    })
}

#[cfg(test)]
mod tests {
    fn subtasks(table: &str) -> Vec<Vec<String>> {
        crate::page::read(&format!("## Constraints\n\nSee below.\n\n{table}"), None).unwrap().subtasks
    }

    #[test]
    fn each_cell_joins_the_head_of_its_column() {
        let table = "|子任务|分值|$n \\le$|$m$ 的规模|特殊性质|\n|-|-|-|-|-|\n|0|0|样例|||\n|1|40|$10$|$\\le 5$|A|\n|2|30|^|$3$|无|\n|3|30|$=7$|1~9|$a_i \\le 2$|";
        let rows = [
            &[r"$n \le 10$", r"$m \le 5$", "特殊性质：A"][..],
            &[r"$n \le 10$", "$m = 3$"],
            &["$n =7$", r"$1 \le m \le 9$", r"$a_i \le 2$"],
        ];
        assert_eq!(subtasks(table), rows);
    }

    #[test]
    fn merged_cells_and_other_layouts() {
        let rows = [[r"$n \le 5$", r"$m \le 9$"], [r"$n \le 7$", r"$m \le 9$"]];
        for table in [
            r"<table><tr><th>测试点<th>$n$<th>$m$<tr><td>1<td>$\le 5$<td rowspan=2>$\le 9$<tr><td>2<td>$\le 7$</table>",
            "|测试点|1|2|\n|-|-|-|\n|$n \\le$|5|7|\n|$m \\le$|9|<|",
            "|#|$n \\le$|$m \\le$|#|$n \\le$|$m \\le$|\n|-|-|-|-|-|-|\n|1|5|9|2|7|9|",
        ] {
            assert_eq!(subtasks(table), rows, "{table}");
        }
        let latex = r"\section{Input} \begin{tabular}{|c|c|c|} \hline Group & $n \le$ & $m \le$ \\ \hline 1 & 5 & \multirow{2}{*}{9} \\ 2 & 7 & \\ \end{tabular} Words.";
        assert_eq!(crate::page::read(latex, None).unwrap().subtasks, rows);
        let array = r"$$\begin{array}{c|c|c}\hline \textbf{Subtask} & \bm{n \le} & m \le \cr 1 & 5 & 9 \\ 2 & 7 & 9 \\ \hline \end{array}$$";
        assert_eq!(subtasks(array), rows);
        assert_eq!(subtasks("|Pepper|Heat|\n|-|-|\n|Mild|$1500$|"), [[""; 0]; 0]);
    }
}
