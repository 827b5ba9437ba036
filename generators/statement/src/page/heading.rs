//! The headings of a statement, as each judge words them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Legend,
    Constraints,
    Input,
    Output,
    Interaction,
    Samples,
    SampleInput,
    SampleOutput,
    /// Where Luogu has both its explanations and its bounds.
    Hints,
    Other,
}

pub fn heading(text: &str) -> Option<Heading> {
    const MAX_BYTES: usize = 60;
    let bare = rewrite!(&Some(text).filter(|text| text.len() <= MAX_BYTES)?.to_lowercase(), r"copy|复制|[\s\d#*:：【】\[\].$()]" => "");
    if re!(r"^(数据(范围|规模|约定|限制|说明)|限制|约束)(条件|[与及和]?(约定|提示|范围|限制|说明))?$").is_match(&bare)
    {
        return Some(Heading::Constraints);
    }
    let table = [
        (
            Heading::Legend,
            "problemstatement statement description problem task story legend 题目描述 题目背景 问题描述 描述",
        ),
        (Heading::Constraints, "constraints constraint constrains limits"),
        (Heading::Input, "input inputs inputformat inputspecification theinput 输入 输入格式 输入描述 输入说明"),
        (Heading::Output, "output outputs outputformat outputspecification theoutput 输出 输出格式 输出描述 输出说明"),
        (
            Heading::Interaction,
            "interaction interactionprotocol inputandoutput inputsandoutputs sampleinteraction 交互 交互格式 交互方式",
        ),
        (Heading::Samples, "example examples sample samples 样例 输入输出样例"),
        (Heading::SampleInput, "sampleinput exampleinput inputexample 样例输入 输入样例"),
        (Heading::SampleOutput, "sampleoutput exampleoutput outputexample outputforsampleinput 样例输出 输出样例"),
        (Heading::Hints, "说明/提示 提示 说明 提示说明"),
        (
            Heading::Other,
            "note notes scoring subtasks partialscore partialscores explanation hint hints 样例解释 样例说明 子任务 题目来源 来源",
        ),
    ];
    table.into_iter().find(|(_, names)| names.split(' ').any(|name| name == bare)).map(|(heading, _)| heading)
}
