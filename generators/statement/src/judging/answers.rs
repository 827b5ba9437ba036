//! Which outputs count as right, and whether the solution talks with the judge.

use super::sentences::{Sentences, mentions};

pub fn is_interactive(sentences: &Sentences) -> bool {
    let says_so = re!(
        r"(?:is|'s) (?:an )?interactive (?:problem|task)",
        r"(?:problem|task) is (?:an )?interactive",
        r"^interactive (?:problem|task)",
        r"(?:是|为)(?:一道|一个|道)? ?(?:io ?|函数式?)?交互(?:式试?)?题",
        r"^tags:.*(?:交互|interactive)",
    );
    let flushes = re!(
        r"\bf?flush\w* (?:the |your )?(?:standard )?(?:output|stdout|buffer)",
        r"fflush",
        r"cout\.flush",
        r"交互库",
        r"(?:刷新|清空)(?:输出)?缓[冲存]",
    );
    let is_denied =
        |it: &str| re!(r"not (?:an )?interactive|non-?interactive|[不非]是?(?:一道)?交互|原题").is_match(it);
    let mut candidates = sentences.all().filter(|it| mentions(it, &["interactive", "flush", "交互", "缓"]));
    candidates.any(|it| (says_so.is_match(it) || flushes.is_match(it)) && !is_denied(it))
}

pub fn ignores_case(sentences: &Sentences) -> bool {
    let any_case = re!(
        r"(?:print|output|letter|answer|word|`|\x22)[^,]* in (?:any|either|arbitrary) (?:letter )?(?:case|register)",
        r"case[- ]insensitive",
        r"not case[- ]sensitive",
        r"(?:either|both) (?:in )?(?:upper|lower)[- ]?(?:case)? (?:or|and)",
        r"(?:can|may) .*(?:upper[- ]?(?:case)? or lower|lower[- ]?(?:case)? or upper)",
        r"case (?:of (?:the |each )?letters? )?(?:does not|doesn't) matter",
        r"不区分大小写",
        r"大小写(?:不敏感|均可|不限|任意|都可)",
        r"任意大小写",
        r"忽略大小写",
    );
    // Outside the section on the output, it may be a rule of the problem itself.
    let elsewhere = sentences
        .notes
        .iter()
        .chain(&sentences.explanations)
        .filter(|it| mentions(it, &["judge", "checker", "you can", "you may", "输出"]));
    let mut candidates =
        sentences.output.iter().chain(elsewhere).filter(|it| mentions(it, &["case", "register", "upper", "大小写"]));
    candidates.any(|it| any_case.is_match(it) && !mentions(it, &["order", "compar", "sort", "排序", "比较"]))
}

pub fn case_matters(sentences: &Sentences) -> bool {
    let names_case = re!(
        r"in (?:all )?(?:upper|lower)[- ]?case",
        r"in capital",
        r"case[- ]sensitive",
        r"case matters",
        r"区分大小写",
        r"注意大小写",
        r"大小写敏感",
        r"[全均][为部]?[大小]写",
    );
    let tells_case_apart = re!(r"(?:upper|lower)[- ]?case letters are distinguished", r"judge is \W*case[- ]sensitive");
    sentences.output.iter().any(|it| names_case.is_match(it)) || sentences.all().any(|it| tells_case_apart.is_match(it))
}

/// With a tolerance, a checker is no sign of several answers.
pub fn are_several(sentences: &Sentences, has_tolerance: bool) -> bool {
    let names_checker = |it: &str| {
        mentions(it, &["special judge", "spj", "自定义校验器"])
            && !mentions(it, &["没有", "无 ", "无s", "不设", "不使用", "no special"])
    };
    let is_about_outputs =
        |it: &&String| mentions(it, &["print", "output", "accepted", "answer", "solution", "输出", "答案", "方案"]);
    let elsewhere = sentences.legend.iter().chain(&sentences.notes).filter(is_about_outputs);
    sentences.output.iter().any(|it| leaves_a_choice(it) || asks_for_any(it))
        || elsewhere.into_iter().any(|it| leaves_a_choice(it))
        || sentences.legend.iter().any(|it| asks_for_a_construction(it))
        || !has_tolerance && sentences.notes.iter().chain(&sentences.explanations).any(|it| accepts_another_output(it))
        || !has_tolerance && sentences.all().any(names_checker)
}

/// "If there are several answers, print any of them."
fn leaves_a_choice(sentence: &str) -> bool {
    let prints_any = re!(
        r"\b(?:print|output|return|report|display|write)(?:ing)? (?:out )?(?:just )?(?:any(?:one)?\b|an arbitrary|either (?:one|of)|whichever|one of (?:them|these|those|such))( \w+)?"
    );
    let is_other_any = |word: &str| {
        [" case", " letter", " extra", " leading", " spaces", " trailing", " more", " other", " blank"].contains(&word)
    };
    let chinese = re!(
        r"(?:输出|给出)(?:其中的?)?(?:任[意何]?的?[一1]|任[意何](?:合法|可行|满足|符合|最优|正确|解|方案|答案|均可|即可))",
        r"任[意一](?:输出|给出)",
        r"任[意何]?一[种个组条][^,]{0,12}(?:即可|均可|都可|皆可)",
        r"(?:任意|任何)的?顺序输出",
        r"顺序(?:任意|不限|随意)",
        r"随[意便]输出",
    );
    mentions(sentence, &["print", "output", "return", "report", "display", "write", "任", "随", "不限"])
        && !mentions(sentence, &["not print", "not output", "n't print", "n't output", "one of them with"])
        && (prints_any.captures_iter(sentence).any(|found| !found.get(1).is_some_and(|it| is_other_any(it.as_str())))
            || chinese.is_match(sentence))
}

/// Wordings that mean a choice only in the section on the output.
fn asks_for_any(sentence: &str) -> bool {
    let several = re!(
        r"(?:multiple|several|many|more than one|various)\b.*\b(?:any|arbitrary|either|whichever)\b",
        r"(?:多[种个组]|不唯一|多解).*(?:任[意一选何]|即可|均可)",
    );
    let any = re!(
        r"\b(?:find|choose|accept|give|provide) any\b",
        r"\bany (?:valid|correct|possible|suitable|optimal|solution|answer)",
        r"\b(?:any|arbitrary) order",
        r"order .*(?:does not|doesn't) matter",
        r"\b(?:any|all|either)\b.{0,60} (?:will|would|is|are) (?:be )?(?:accepted|considered (?:as )?correct|judged)",
        r"\b(?:print|output) (?:one|a|an) (?:such|possible|valid|solution|way)\b",
        r"(?:print|output) such an? ",
        r"(?:not|n't) (?:have|need|required) to (?:be )?m(?:in|ax)imi",
        r"\bany\b.* can be printed",
        r"任意顺序",
        r"你所?构造的",
        r"的任意一[种组]",
        r"一[种组](?:合法|可行|满足|符合|最优)",
    );
    let is_about_spelling = mentions(sentence, &["any case", "upper", "lower", "register", "error", "大小写", "误差"]);
    let is_settled = mentions(sentence, &["lexicographically", "字典序", "smallest", "最小的", "最大的"])
        && !mentions(sentence, &["any", "任"]);
    !is_about_spelling && !is_settled && (several.is_match(&sentence.replace("how many", "")) || any.is_match(sentence))
}

fn asks_for_a_construction(sentence: &str) -> bool {
    let asks = re!(
        r"\b(?:find|construct|show|present|provide) (?:one|any) (?:such|of them|possible|valid|way|solution)",
        r"(?:请|需要|要求)你?构造(?:出|任意)?一",
        r"构造任意",
    );
    mentions(sentence, &[" one ", " any ", "构造"])
        && asks.is_match(sentence)
        && !mentions(sentence, &["lexicographically", "字典序"])
}

/// "The output `2 1` is also accepted."
fn accepts_another_output(sentence: &str) -> bool {
    let also = re!(
        r"also (?:be )?(?:accepted|(?:considered|judged) (?:as )?correct|an? (?:correct|acceptable) (?:answer|output)|a valid output)",
        r"(?:答案|输出)(?:可能|并)?不唯一",
    );
    mentions(sentence, &["also", "不唯一"])
        && also.is_match(sentence)
        && !mentions(sentence, &["case", "`yes`", "`no`"])
}
