//! Strings and their alphabets.

use super::text::Text;
use crate::claim::{Claim, Property};
use crate::formula::{self, Chain};
use crate::term::{STRING, Symbol, Term};

pub fn read(text: &mut Text) {
    let is_about_text = re!(r"(?i)string|character|letter|symbol|parenthes|\bwords?\b|consist|digits|\|its\||bracket")
        .is_match(&text.rest);
    if !is_about_text {
        return;
    }
    let subjects = subjects(&text.rest);
    let (head, _) = text.rest.split_once("--").unwrap_or_default();
    let declares_numbers =
        re!(r"integers? @S").is_match(head) && !re!(r"(?i)string|character|letter|symbol|word|digit").is_match(head);
    if declares_numbers && subjects[0].name == STRING {
        // The letters are only what the numbers stand for.
        return;
    }
    text.rest = rewrite!(&text.rest,
        r"\b(and|or) (?:an? )?(?:dot|period)s?\b" => "$1 `.`",
        r"\b(and|or) (?:an? )?underscores?\b" => "$1 `_`",
        r"\b(and|or) (?:an? )?question marks?\b" => "$1 `?`",
        r" ?\(ASCII(?: codes?)? \d+\)" => "",
        r"\bor (?:an? )?digit\b" => "or digits",
        r", digits\b" => " and digits",
    );
    // The sentence may name the string whose length it gives.
    if let [only] = &subjects[..]
        && only.name != STRING
    {
        text.rest = text.rest.replace("|its|", &format!("|{}|", only.name));
    } else if subjects.len() > 1 && text.rest.contains("|its|") {
        let own: Vec<_> =
            subjects.iter().map(|symbol| Term::Call("abs".into(), vec![Term::Symbol(symbol.clone())])).collect();
        for (chain, place) in formula::chains(&text.rest).into_iter().rev() {
            let is_length =
                |group: &Vec<Term>| group.iter().flat_map(Term::symbols).any(|symbol| symbol.name == STRING);
            if chain.groups.iter().any(is_length) {
                let groups = chain.groups.into_iter().map(|group| if is_length(&group) { own.clone() } else { group });
                text.claims.push(Claim::Chain(Chain { groups: groups.collect(), ..chain }));
                text.rest.replace_range(place, "");
            }
        }
    }
    let has = |property| Some(vec![Claim::Has(subjects.clone(), property)]);
    let letters = |letters: &str| has(Property::Letters(letters.to_owned()));
    if re!(r"(?i)\bstrings? (@S|of|consisting|contain|[(;])|\b(a|one|single|two) string|(is|are) (a )?strings?")
        .is_match(&text.rest)
    {
        text.claims.extend(has(Property::Text).into_iter().flatten());
    }
    text.take(
        re!(r"(?i)\b(?:correct|regular|balanced|valid) (?:bracket|parenthes[ie]s) (?<keep>sequence|string)"),
        |_| has(Property::Shape("brackets")),
    );
    if text.rest.contains("|its|")
        && text.rest.contains("digits")
        && re!(r"(?i)\b(integer|number)\b").is_match(&text.rest)
    {
        text.take(re!(r"\b(?:without|does not (?:contain|have)|no)(?: any)? leading zero(?:e?s)?"), |_| {
            has(Property::Shape("number"))
        });
    }
    text.take(re!(r"\bclock (?<keep>string)"), |_| has(Property::Shape("time")));
    text.take(re!(r"(?i)\bbinary (?<keep>string)|zero(?:e?s)? and ones?|\b(?:characters|digits|symbols|of|only) 0 (?:and|or) 1\b"), |_| letters("01"));
    text.take(re!(r"(?i)\(?(?:from |between )?`(\w)` ?(?:to|through|-|--|\.\.\.|, \.\.\.,) ?`(\w)`\)?|between `(\w)` and `(\w)`"), |found| {
        let ends: Vec<_> = found.iter().skip(1).flatten().map(|end| end.as_str()).collect();
        has(Property::Letters(format!("={}-{}", ends[0], ends[1])))
    });
    let is_ranged = text
        .claims
        .iter()
        .any(|claim| matches!(claim, Claim::Has(_, Property::Letters(letters)) if letters.starts_with('=')));
    let is_listed = re!(r"letters?:? (?:\([^()]*=[^()]*\) )?\(?(?:either )?`[A-Za-z]`").is_match(&text.rest);
    let class = |class| if is_ranged || is_listed { Some(Vec::new()) } else { letters(class) };
    let has_case = re!(r"(?i)(lower|upper)[- ]?case|small|capital|large|big").is_match(&text.rest);
    if re!(r"(?i)letter|alphabet|character|string").is_match(&text.rest)
        && !re!(r"first (@E|\w+) (\w+ ){0,2}letters").is_match(&text.rest)
    {
        text.take(re!(r"(?i)\b(?:lower[- ]?case|small)\b|\blower\b"), |_| class("a-z"));
        text.take(re!(r"(?i)\b(?:upper[- ]?case|capital|big|large)\b|\bupper\b"), |_| class("A-Z"));
        text.take(re!(r"(?i)\b(?:English|Latin) (?<keep>letters)"), |_| {
            if has_case { Some(Vec::new()) } else { class("a-zA-Z") }
        });
    }
    text.take(re!(r"(?i)\b(?:of|and|or|only|contains|,) (?:decimal )?(?<keep>digits)\b(?: `)?"), |found| {
        (!found[0].ends_with('`')).then(|| class("0-9"))?
    });
    text.take(re!(r"\b(?<keep>contains [a-z] digits)(?: without spaces)?(?:$| --)"), |_| class("0-9"));
    let claims_before = text.claims.len();
    text.take(re!(r"`([!#-_a-~])`"), |found| letters(&found[1]));
    text.rest = rewrite!(&text.rest, r"\beither\b" => |found: &regex_lite::Captures| if text.claims.len() > claims_before { String::new() } else { found[0].to_owned() });
    text.take(
        re!(r"\b(?:characters?|letters|symbols|of) ((?:[A-Z]|\d)(?:(?:, |,? and |,? or )(?:[A-Z]|\d))+)\b"),
        |found| {
            let listed = rewrite!(&found[1], r"and|or|[, ]" => "");
            // "Each of S and T" names strings, not letters.
            let are_names = listed.chars().all(|letter| subjects.iter().any(|it| it.name == letter.to_string()));
            if are_names { None } else { letters(&listed) }
        },
    );
}

/// The strings that the sentence names.
fn subjects(text: &str) -> Vec<Symbol> {
    let named = re!(
        r"^(?:Each (?:of )?|The strings? |Both |All )?(@L),? (?:is|are|consists?|contains?|has|have|each|only|;)|(?i:strings?|words?|(?:character|letter) (?:in|of)) (@L)"
    );
    let list = named.captures(text).and_then(|found| found.get(1).or(found.get(2)));
    let mut symbols = list.map(|list| formula::symbols(list.as_str())).unwrap_or_default();
    symbols.retain(|symbol| {
        symbol.name != "a" || !symbol.indices.is_empty() || re!(r"\ba( and| \(|,|$| --)").is_match(text)
    });
    symbols.dedup_by(|a, b| a.name == b.name && text.contains("..."));
    if symbols.is_empty() { vec![Symbol::named(STRING)] } else { symbols }
}
