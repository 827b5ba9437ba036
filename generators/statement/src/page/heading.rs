//! The headings of a statement, as each judge words them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Legend,
    Constraints,
    /// Until `samples::resolve` has run, it may also stand above a sample, and so may `Output`.
    Input,
    Output,
    Interaction,
    Samples,
    SampleInput,
    SampleOutput,
    /// Of a sample.
    Explanation,
    Notes,
    /// The statement once more, in another language.
    Translation,
    /// Sources, thanks and downloads.
    Credits,
}

const MAX_BYTES: usize = 70;

/// In lower case, without spaces, numbers and signs.
const NAMES: [(Heading, &str); 12] = [
    (
        Heading::Legend,
        "problemstatement statement description problemdescription problem task story legend background \
         题目描述 题目背景 问题描述 试题描述 题面描述 任务描述 描述 背景 题意 简要题意 题意简述 形式化题意",
    ),
    (
        Heading::Constraints,
        "constraints constraint constrains limits limitations restrictions inputconstraints subtasks 子任务",
    ),
    (
        Heading::Input,
        "input inputs inputformat inputspecification inputdescription inputdata theinput 输入 输入格式 输入描述 输入说明 输入要求",
    ),
    (
        Heading::Output,
        "output outputs outputformat outputspecification outputdescription outputdata theoutput print \
         输出 输出格式 输出描述 输出说明 输出要求",
    ),
    (Heading::Interaction, "interaction interactionprotocol sampleinteraction 交互 交互格式 交互方式 交互协议"),
    (
        Heading::Samples,
        "example examples sample samples sampletests samplecases 样例 示例 输入输出样例 样例输入输出 样例数据",
    ),
    (Heading::SampleInput, "sampleinput exampleinput inputexample inputsample 样例输入 输入样例"),
    (
        Heading::SampleOutput,
        "sampleoutput exampleoutput outputexample outputsample outputforsampleinput outputforthesampleinput 样例输出 输出样例",
    ),
    (Heading::Explanation, "解释"),
    (
        Heading::Notes,
        "note notes hint hints scoring grading judging judgement partialscore partialscores subscores \
         说明提示 提示 说明 提示说明 提示与说明 备注 注意事项 评分方式 评分标准",
    ),
    (Heading::Translation, "题目翻译"),
    (Heading::Credits, "source author 题目来源 来源 来源与致谢 版权信息 题目使用协议 后记 下载"),
];

pub fn of(text: &str) -> Option<Heading> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let is_ornament =
        |c: char| c.is_whitespace() || c.is_numeric() || "#*_:：【】[]「」.$()（）\\/-一二三四五六七八九十".contains(c);
    let lower = text.to_lowercase();
    let bare = lower.replace(is_ornament, "");
    let bare = bare.trim_end_matches("copy").trim_end_matches("复制");
    let is_numbered = text.contains(|c: char| c.is_ascii_digit())
        && !text.trim_start_matches(['#', ' ']).starts_with(char::is_numeric);
    let named = NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == bare)).map(|(heading, _)| *heading);
    match named {
        // "子任务 2" speaks of one subtask, "Problem 2" is a title, and "输入 #2" stands above a sample.
        Some(Heading::Constraints | Heading::Legend) if is_numbered => None,
        Some(Heading::Input) if is_numbered => Some(Heading::SampleInput),
        Some(Heading::Output) if is_numbered => Some(Heading::SampleOutput),
        Some(heading) => Some(heading),
        None => by_wording(bare),
    }
}

/// For the headings that have too many forms to list.
fn by_wording(bare: &str) -> Option<Heading> {
    let opens_bounds =
        ["数据", "限制", "约束", "约定", "范围", "规模", "评测", "测试"].iter().any(|it| bare.starts_with(it));
    let explains = ["解释", "说明", "explanation"].iter().any(|it| bare.contains(it));
    if opens_bounds && re!("^(评测用例|测试点|测试数据|数据)?(范围|规模|约定|限制|说明|约束|性质|规定)(条件|[与及和]?(约定|提示|范围|规模|限制|说明|约束))?$").is_match(bare) {
        Some(Heading::Constraints)
    } else if explains && re!("^(输入输出)?样例(输入输出)?的?(解释|说明)$|^(sample|example)?explanations?((of|for)(the)?(sample|example)s?(inputs?|outputs?)?)?$").is_match(bare) {
        Some(Heading::Explanation)
    } else {
        None
    }
}

/// A heading that shares its paragraph with the text, as in "【数据范围】n ≤ 100", and that text.
pub fn run_in(text: &str) -> Option<(Heading, &str)> {
    let (at, sign) = text.char_indices().take(30).find(|(_, c)| "】:：".contains(*c))?;
    let (name, rest) = text.split_at(at + sign.len_utf8());
    Some((of(name)?, rest.trim_start_matches([' ', ':', '：']))).filter(|(_, rest)| !rest.is_empty())
}
