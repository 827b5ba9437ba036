//! What a statement says beside its input: the limits, and how outputs are judged.

use crate::Statement;
use crate::math;
use crate::page::Block;
use crate::sections::Sections;

pub fn read(sections: &Sections) -> Statement {
    let plain = |blocks: &[Block]| {
        blocks.iter().map(|block| math::plain(block.text()).to_lowercase()).collect::<Vec<_>>().join(" ")
    };
    let (legend, output) = (plain(&sections.legend), plain(&sections.output));
    let all = format!("{output} {legend} {}", plain(&sections.constraints));
    let (abs_tolerance, rel_tolerance) = tolerances(&all);
    let is_interactive =
        re!(r"is an interactive|an interactive (problem|task)|(problem|task) is interactive|交互题|flush");
    let any_case = re!(
        r"[^.] in any (letter )?case|any register|case[- ]insensitive|not case[- ]sensitive|either (upper|lower)|upper(case)? or lower|不区分大小写"
    );
    let ignores_case = any_case.is_match(&output);
    let names_case = re!(r"in (all )?(upper|lower)[- ]?case|in capital|case[- ]sensitive|区分大小写|注意大小写");
    Statement {
        time_limit_seconds: time_limit(&all),
        memory_limit_mib: memory_limit(&all),
        abs_tolerance,
        rel_tolerance,
        ignores_case,
        case_matters: !ignores_case && names_case.is_match(&output),
        is_interactive: sections.has_interaction || is_interactive.is_match(&all),
        has_several_answers: has_several_answers(&output, &legend),
        ..Statement::default()
    }
}

fn time_limit(text: &str) -> Option<f64> {
    let found =
        re!(r"(?:time limit(?: per test)?|时间限制)[ :]*(\d+(?:\.\d+)?) ?(ms|millis|毫秒|s|秒)").captures(text)?;
    let amount: f64 = found[1].parse().ok()?;
    Some(if matches!(&found[2], "s" | "秒") { amount } else { amount / 1000.0 }).filter(|&seconds| seconds > 0.0)
}

fn memory_limit(text: &str) -> Option<u64> {
    let found = re!(r"(?:memory limit(?: per test)?|内存限制|空间限制)[ :]*(\d+(?:\.\d+)?) ?([kmg])").captures(text)?;
    let unit = match &found[2] {
        "k" => 1.0 / 1024.0,
        "g" => 1024.0,
        _ => 1.0,
    };
    Some((found[1].parse::<f64>().ok()? * unit).ceil() as u64).filter(|&mib| mib > 0)
}

fn tolerances(text: &str) -> (Option<f64>, Option<f64>) {
    let stated = || {
        let sentence = text.split(". ").find(|it| {
            re!(r"error|precision|accura|误差|differ").is_match(it) && re!(r"10\^\(?-|\de-\d|0\.0+1").is_match(it)
        })?;
        let found = re!(r"10\^\(?-(\d+)|\de-(\d+)|0\.(0+)1").captures(sentence)?;
        let digits =
            found.get(1).or(found.get(2)).map_or_else(|| Some(found[3].len() + 1), |it| it.as_str().parse().ok())?;
        Some((
            format!("1e-{digits}").parse().ok()?,
            re!("absolute|绝对").is_match(sentence),
            re!("relative|相对").is_match(sentence),
        ))
    };
    let by_digits = || {
        let found = re!(r"at least (\d+) (?:correct )?(?:digits after|decimal)").captures(text)?;
        Some((format!("1e-{}", &found[1]).parse().ok()?, true, false))
    };
    match stated().or_else(by_digits) {
        Some((tolerance, is_absolute, is_relative)) => {
            ((is_absolute || !is_relative).then_some(tolerance), is_relative.then_some(tolerance))
        }
        None => (None, None),
    }
}

fn has_several_answers(output: &str, legend: &str) -> bool {
    let says_any = re!(
        r"(print|output|find|return|accept|choose) any\b|any (one )?of (them|these|those|the (possible|valid|optimal))|any (valid|correct|such|one|of which|solution|answer)|(any|arbitrary) order|(any|all|either)[^.]{0,40} (will|would) be (accepted|considered correct|judged)|(print|output) (one of them|one such|such an? \w\b)|任意一|任一|任意顺序|special judge"
    );
    let without_case = rewrite!(output, r"[^.]*(any case|any register|upper|lower)[^.]*" => "");
    says_any.is_match(&without_case) || re!(r"(print|output) any (one )?of|(multiple|several) (possible |valid )?(solutions|answers)[^.]*any|(find|construct) (one|any) such").is_match(legend)
}
