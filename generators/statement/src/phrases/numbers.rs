//! Bounds and properties of numbers that are written in words. They become formulas.

use regex_lite::Captures;

use crate::formula;

pub fn as_formulas(text: &str) -> String {
    let for_each = |list: &str, write: &dyn Fn(&str) -> String| {
        let symbols = re!("@S").find_iter(list).map(|symbol| write(symbol.as_str()));
        symbols.collect::<Vec<_>>().join("; ")
    };
    let text = rewrite!(text,
        r"n't\b" => " not",
        r"(?i)\bstring (contain\w* (?:\S+ ){1,3}(?:integer|number))" => "line $1",
        r"\bdigits from (\d) to (\d)" => "characters `$1` to `$2`",
        r"\b(exceeds?|at most|at least) `(\d\d+)`" => "$1 $2",
        r"\b(?:are|is) not empty" => "(|its| >= 1)",
        r"(?i)\b(integers?|prime) such that" => "$1 satisfying",
        r"\b(is|are) guaranteed to (be|contain)" => |found: &Captures| if &found[2] == "be" { found[1].to_owned() } else { "contains".to_owned() },
        r"(@S) = (`.`|-?\d+)((?:,? or @S = (?:`.`|-?\d+))+)" => |found: &Captures| {
            let members = found[3].replace(&format!("{} = ", &found[1]), "");
            if members.contains('=') { found[0].to_owned() } else { format!("{} is {}{members}", &found[1], &found[2]) }
        },
        r"\b(@S) (?:is|equals|equals to|is equal to) (@N),? if [^;<=]*?,? (?:and|or) (?:is |equals )?(@N),? (?:if [^;<=\d]*|otherwise)$" => "$1 is $2 or $3",
        r"(@S) is (?:an integer )?between (@E) and (@E)(?: \(inclusive\))?,? or (@N)" => "$2 <= $1 <= $3 or $1 = $4",
        r"(?:of|with) length (\w) \((@N <= )(\w) " => |found: &Captures| if found[1] == found[3] { format!("({}|its| ", &found[2]) } else { found[0].to_owned() },
        r"(@S) and (@S) have (?:equal|the same) lengths?|lengths of (@S) and (@S) are (?:equal|the same)" => "|$1$3| = |$2$4|",
        r"\b(?:strictly )?(?:less|smaller) than (@N)" => "at most $1-1",
        r",? ?\(?\b(?:both |all )?inclusive(?:ly)?\)?" => "",
        r"(?i)\b(?:is |are )?(?:(?:does|do|will|must|should|can) ?not exceeds?|not exceeding|never exceeds?|(?:no|not) (?:more|greater|larger|longer|bigger) than|less than or equal to|at most|up to)\b" => "at most",
        r"(?i)\b(?:is |are )?(?:(?:no|not) (?:less|smaller|fewer|shorter) than|greater than or equal to|at least)\b" => "at least",
        r"(?i)\b(?:in|within|from) (?:the )?(?:range|interval) (?:of )?\[(@E), ?(@E)\]|\bin ?\[(@E), ?(@E)\]" => "between $1$3 and $2$4",
        r"\bfits? in(?:to)? (?:the )?range\b" => "in the range",
        r"(?i)\b(?:(?:lies? |ranging |ranges? )?(?:(?:with)?in (?:the )?range )?from|in (?:the )?range) (@E) (?:to|through) (@E)" => "between $1 and $2",
        r"\bat least (@E),? and at most (@E)" => "between $1 and $2",
        r"(?i)\b(?:the )?lengths? of (?:the |each )?(?:strings? )?(@L)" => |found: &Captures| match found[1].as_ref() {
            "a" => found[0].to_owned(),
            list => for_each(list, &|name| format!("|{name}|")).replace(';', ","),
        },
    );
    // What a number means may speak of the length of a road or a cycle.
    let meaning = re!(r"(?:--| - |\b(?:denoting|describing|representing|meaning)\b).*").find(&text);
    let text =
        match meaning.filter(|it| !re!(r"(?i)string|word|line|letter|character|symbol|digit").is_match(it.as_str())) {
            Some(meaning) => lengths(&text[..meaning.start()]) + meaning.as_str(),
            None => lengths(&text),
        };
    rewrite!(&text,
        r"(@E(?: [a-z-]+)? (?:integers|numbers)),? (?:each |all )?between (@E) and (@E)" => |found: &Captures| {
            let is_predicate = re!(r" (are|be) ").is_match(&found[1]);
            if is_predicate { found[0].to_owned() } else { format!("{} ({} <= it <= {})", &found[1], &found[2], &found[3]) }
        },
        r"(@L|@E) (?:is |are |will be )?(?:all |both |each )?(?:an? )?(?:(even|odd|prime|positive|different|distinct) )?(?:@V )?between (@E) and (@E)" => |found: &Captures| {
            let (list, adjective) = (found[1].replace(", and ", ", ").replace(" and ", ", "), found.get(2).map(|it| it.as_str()));
            let more = adjective.map(|adjective| format!("; {list} is {adjective}")).unwrap_or_default();
            format!("{list} ({} <= {list} <= {}){more}", &found[3], &found[4])
        },
        r"(@L) (?:is|are) (?:an? )?@V (at most|at least)" => "$1 $2",
        r"(\|\w+(?:\[\w\])?\|) (?:is|are) (?:both |all |exactly |equal to )?(@E)" => |found: &Captures| {
            if found[2].starts_with('|') && !found[0].contains("equal") { String::new() } else { format!("{} = {}", &found[1], &found[2]) }
        },
        r"\| equals " => "| = ",
        r"(?i)^(?:Each|All|All the|The) coordinates? (?:(?:is an integer|are integers),? (?:and |that )?)?at most (@N) (?:in|by) (?:their |its |the )?absolute values?$" => "|x[i]|, |y[i]| <= $1",
        r"(?i)^The absolute values? of (?:each|all|all the|the) coordinates? at most (@N)" => "|x[i]|, |y[i]| <= $1",
        r"(?i)\babsolute values?(?: that| which)? at most (@N)" => "(|it| <= $1)",
        r"(@L|@E) at most (@E)" => |found: &Captures| format!("{} <= {}", found[1].replace(" and ", ", "), &found[2]),
        r"(@L|@E) at least (@E)" => |found: &Captures| format!("{} >= {}", found[1].replace(" and ", ", "), &found[2]),
        r"(@L) (?:is|are) (?:always |all |both )?(?:an? )?(even|odd)(?: @V)?" => |found: &Captures| {
            for_each(&found[1], &|name| format!("{name}%2 = {}", u8::from(&found[2] == "odd")))
        },
        r"(@L) (?:is|are) (?:all |both )?(?:a )?primes?(?: @V)?" => |found: &Captures| for_each(&found[1], &|name| format!("prime({name}) = 1")),
        r"(@L|@E) (?:is|are) (?:all |both )?(?:(?:a )?multiples? of|divisible by) (@E)" => |found: &Captures| match formula::term(&found[1]) {
            Some(_) if found[1].contains(['+', '-', '*']) => format!("({})%({}) = 0", &found[1], &found[2]),
            _ => for_each(&found[1], &|name| format!("{name}%({}) = 0", &found[2])),
        },
        r"(@S) and (@S) are (?:coprime|relatively prime)" => "gcd($1,$2) = 1",
        r"(@S) (?:is not equal to|is not|differs from) (@N)" => "$1 != $2",
        r"\b(even|odd) (@V) (@S)" => |found: &Captures| format!("{} {2} ({2}%2 = {})", &found[2], u8::from(&found[1] == "odd"), &found[3]),
        r"(?i)(@V|each|all|of them|of which|they)(,? (?:is |are |each |all |which )*)between (@N) and (@E)" => "$1$2($3 <= it <= $4)",
        r"\b(?:is|are) integers? and at most" => "each at most",
        r"^(@L) (?:is|are) positive and at most (@N)" => "1 <= $1 <= $2",
        r"(@V) are positive and at most (@N)" => "$1 (1 <= it <= $2)",
        r"(?i)(@V|each|of them|of which|they)(,? (?:each |all |which )*)at most (@N) (?:in|by) (?:their |its )?absolute value" => "$1$2(|it| <= $3)",
        r"(?i)(@V|each|of them|of which|they)(,? (?:each |all |which )*)at most (@N)" => "$1$2(it <= $3)",
    )
}

/// The length of a string that the phrase does not name is `|its|`.
fn lengths(text: &str) -> String {
    rewrite!(text,
        r"(?i)(?:\b(?:the |its |their )?lengths? of (?:the|this|each|every|both|these|a|all|any)(?: given| input)? (?:strings?|lines?|words?|names?)|\b(?:its|their|whose|the (?:string|name|word|line)'s|the strings'|string|with(?: a| the)?|of|has(?: a| the)?|have) lengths?)(?: of| is| are| equal to| equals| exactly| will be| a positive integer)* (between|at most|at least|@E)" => |found: &Captures| match &found[1] {
            "between" | "at most" | "at least" => format!("; |its| {}", &found[1]),
            "a" => found[0].to_owned(),
            length => format!("; |its| = {length};"),
        },
        r"\bsequence of (\w) \((@N <= )(\w)( <= @N\)) ((?:\w+ ){0,3}(?:characters|letters))" => |found: &Captures| match found[1] == found[3] {
            true => format!("string of {} ({}|its|{}", &found[5], &found[2], &found[4]),
            false => found[0].to_owned(),
        },
        r"\bcontains (?:one|a single) (letter|character)( ?$|[ ,][^`])" => "contains a $1 (|its| = 1)$2",
        r"\blength-(@E) " => "(|its| = $1) ",
        r"\b(between @E and @E|at most @N|at least @N) ((?:\w+ ){0,3}(?:characters|letters|symbols|digits))(?: long)?(?: (after|in the fraction))?" => |found: &Captures| match found.get(3) {
            Some(_) => found[0].to_owned(),
            None => format!("{} (|its| {})", &found[2], &found[1]),
        },
        r"\b((?:string|word|line)s? (?:\w+(?:\[\w\])? )?(?:of|with|containing)|consists? of|consisting of) (?:exactly )?(@E) ((?:\w+ ){0,3}(?:characters|letters|symbols|digits))" => |found: &Captures| match &found[2] {
            "a" => found[0].to_owned(),
            length => format!("{} {} (|its| = {length})", &found[1], &found[3]),
        },
        r"(?i)\bnon-? ?empty (string|line|word|sequence of (?:char|lower|upper|letter))" => "(|its| >= 1) $1",
        r"\|its\| (between @E and @E)" => |found: &Captures| rewrite!(&found[1], r"between (\S+) and (\S+)" => "$1 <= |its| <= $2"),
        r"\|its\| at most" => "|its| <=",
        r"\|its\| at least" => "|its| >=",
    )
}
