//! Sums over an array or over the test cases, and counts of items.

use regex_lite::Captures;

use super::text::{Text, group};
use crate::claim::Claim;
use crate::formula;
use crate::term::{SUBJECT, Symbol, Term};

pub fn read(text: &mut Text) {
    let spans_tests = re!(r"(?i)\b(all|over|across|among|in the) (?:\w+ ){0,3}(test ?cases|tests|cases|sets|queries)|single input|each input|in the (input|test)\b|input file|all inputs|single file").is_match(&text.rest);
    if re!(r"(?i)\b(sum|total)\b|\+ ?\.\.\.").is_match(&text.rest) {
        text.rest = rewrite!(&text.rest,
            r"(?i),? ?\(?\b(?:over|across|among|for|in|on|of|from) (?:all|the)(?: of)?(?: the| given| input| @S)* (?:test ?cases|tests|cases|sets(?: of input data)?|queries)(?: (?:in|of|within|contained in) (?:a|one|the|each)(?: single)? (?:input|test)(?: file)?)?\)?,?" => "",
            r"(?i)\b(?:in|for|within) (?:a single|each|one|the) (?:input|test)(?: file)?\b(?: case)?,?" => "",
            r"(?i)\bsum of the length of" => "total length of",
            r"(?i)\btotal (?:sum|value) of" => "sum of",
            r"(?i)\btotal (\|\w+(?:\[\w\])?\|)" => "sum of $1",
            r"(?i)\b(?:total length|sum of(?: the)? lengths) of(?: all)?(?: the)?(?: given| @S)? (?:strings|words|lines)" => "sum of |its|",
            r"(?i)\bsum of (?:all |the |values? |of )*" => "sum ",
            r"(\w+)\[1\] ?\+(?:\w+\[\d\] ?\+)* ?\.\.\. ?\+ ?\w+\[\w+\]" => "sum $1[i]",
            r"\|(\w+)\[1\]\| ?\+(?:\|\w+\[\d\]\| ?\+)* ?\.\.\. ?\+ ?\|\w+\[\w+\]\|" => "sum |$1[i]|",
            r"^(@S) = (sum \w+\[i\])$" => "$2 = $1",
            r"(sum \w+\[i\] (?:<=|=) (@S)) (<= @N)" => "$1; $2 $3",
            r"\s+" => " ",
        );
    }
    let relation = re!(
        r"(?i)(?:(?<least>@N) ?<= ?)?\bsum (?<terms>@E(?:(?:,| and|, and)(?: the)?(?: sum)? @E)*)(?: values)?(?: \([^()<=]*\))?(?: (?:over|across|in|for|among|of|combined)\b[a-zA-Z ]{0,40}?)? ?(?:each |both )?(?<sign><=|>=|=|<|>|at most|at least|is equal to|equals|is exactly|is less than|is) ?(?<bound>@E)"
    );
    text.take(relation, |found| sums(found, spans_tests));

    text.rest = rewrite!(&text.rest, r"^(@S) contains (one `.`(?:,? (?:and )?one `.`)+)$" => |found: &Captures| {
        let letters = re!("`.`").find_iter(&found[2]);
        letters.map(|letter| format!("{} contains exactly one {}; ", &found[1], letter.as_str())).collect::<String>()
    });
    let is_about_each_string =
        re!(r"(?i)\[i\] (contains|has)|\b(each|every) (string|row|line|column)").is_match(&text.rest);
    text.take(
        re!(r"(?i)\b(?<keep>@S )?(?:contains?|has|there (?:is|are|exists?)) (?<sign>at least|exactly|at most) (?<count>one|two|@E) (?:occurrences? of |characters? |letters? )?`(?<letter>.)`"),
        |found| {
            // A count would run over all the strings together.
            if is_about_each_string {
                return None;
            }
            let name = formula::symbols(group(found, "keep")).pop().map_or(SUBJECT.to_owned(), |symbol| symbol.name);
            let item = Term::Symbol(Symbol { name, indices: vec![Term::named("*")] });
            let count = Term::Call("count".into(), vec![item.op("=", Term::Literal(format!("\"{}\"", &found["letter"])))]);
            let bound = formula::term(&found["count"].replace("one", "1").replace("two", "2"))?;
            Some(vec![Claim::Condition(count.op(sign(&found["sign"]), bound))])
        },
    );
    text.take(
        re!(r"(?i)^there (?:is|exists) (?:an|at least one) (?:index |integer )?i (?:\(1 <= i <= \w\) )?(?:such that|satisfying|with) (?<name>\w+)\[i\] (?<sign><=|>=|=|<|>) (?<bound>@N)$"),
        |found| {
            let item = Term::Symbol(Symbol { name: found["name"].to_owned(), indices: vec![Term::named("*")] });
            let count = Term::Call("count".into(), vec![item.op(sign(&found["sign"]), formula::term(&found["bound"])?)]);
            Some(vec![Claim::Condition(count.op(">=", Term::Number(1)))])
        },
    );
}

fn sums(found: &Captures, spans_tests: bool) -> Option<Vec<Claim>> {
    let (relation, bound) = (sign(&found["sign"]), formula::term(&found["bound"])?);
    let mut claims = Vec::new();
    for text in re!(r"(?:,| and)+(?: the)?(?: sum)? ").split(&found["terms"]) {
        let term = formula::term(text)?;
        let least = formula::term(group(found, "least")).filter(|least| least.constant() > Some(1));
        claims.extend(least.map(|bound| Claim::Sum { term: term.clone(), relation: ">=", bound, spans_tests }));
        claims.push(Claim::Sum { term, relation, bound: bound.clone(), spans_tests });
    }
    Some(claims)
}

fn sign(words: &str) -> &'static str {
    match words {
        "<=" | "at most" => "<=",
        ">=" | "at least" => ">=",
        "<" | "is less than" => "<",
        ">" => ">",
        _ => "=",
    }
}
