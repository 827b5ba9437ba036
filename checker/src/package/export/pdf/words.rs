//! The fixed words of a typeset statement, and the headings that people give its parts.

pub struct Words {
    /// `{}` stands for its letter.
    pub problem: &'static str,
    pub problems: &'static str,
    pub source: &'static str,
    pub time_limit: &'static str,
    pub memory_limit: &'static str,
    pub seconds: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    pub standard_input: &'static str,
    pub standard_output: &'static str,
    pub interactive: &'static str,
    pub through_grader: &'static str,
    pub samples: &'static str,
    /// `{}` stands for its number.
    pub sample_input: &'static str,
    pub sample_output: &'static str,
    /// `{}` stands for the number of lines.
    pub lines_cut: &'static str,
    pub subtasks: &'static str,
    pub subtask: &'static str,
    pub points: &'static str,
    pub constraints: &'static str,
    pub no_constraints: &'static str,
    pub by_test: &'static str,
}

const ENGLISH: Words = Words {
    problem: "Problem {}",
    problems: "Problem",
    source: "Source name",
    time_limit: "Time limit",
    memory_limit: "Memory limit",
    seconds: "s",
    input: "Input",
    output: "Output",
    standard_input: "standard input",
    standard_output: "standard output",
    interactive: "interactive",
    through_grader: "through the grader",
    samples: "Samples",
    sample_input: "Sample input {}",
    sample_output: "Sample output {}",
    lines_cut: "({} lines in all)",
    subtasks: "Subtasks",
    subtask: "Subtask",
    points: "Points",
    constraints: "Constraints",
    no_constraints: "No further constraints",
    by_test: "(scored test by test)",
};

const CHINESE: Words = Words {
    problem: "{} 题",
    problems: "题目",
    source: "源文件名",
    time_limit: "时间限制",
    memory_limit: "内存限制",
    seconds: "秒",
    input: "输入",
    output: "输出",
    standard_input: "标准输入",
    standard_output: "标准输出",
    interactive: "交互",
    through_grader: "通过交互库",
    samples: "样例",
    sample_input: "样例输入 {}",
    sample_output: "样例输出 {}",
    lines_cut: "（共 {} 行）",
    subtasks: "子任务",
    subtask: "子任务",
    points: "分值",
    constraints: "限制",
    no_constraints: "无额外限制",
    by_test: "（按测试点计分）",
};

/// Parts of headings, in lower case.
pub const NOTE_HEADINGS: [&str; 7] = ["note", "explanation", "hint", "解释", "说明", "提示", "备注"];
pub const SAMPLE_HEADINGS: [&str; 4] = ["sample", "example", "样例", "示例"];
pub const SCORING_HEADINGS: [&str; 7] = ["scoring", "subtask", "points", "子任务", "评分", "数据范围", "数据规模"];

impl Words {
    pub fn of(language: &str) -> &'static Self {
        if is_language(language, "zh") || is_language(language, "cn") { &CHINESE } else { &ENGLISH }
    }
}

/// Whether `code`, such as `zh-CN`, is `wanted` or a variant of it.
pub fn is_language(code: &str, wanted: &str) -> bool {
    code.eq_ignore_ascii_case(wanted) || code.split(['-', '_']).next().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
}

/// Even then, its formulas and code have Latin letters.
pub fn is_chinese(text: &str) -> bool {
    let characters = text.chars().filter(|character| ('\u{3400}'..='\u{9fff}').contains(character)).count();
    characters * 3 > text.chars().filter(char::is_ascii_alphabetic).count()
}

/// Characters, kana and their punctuation.
pub fn needs_chinese_font(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
