//! Permutations and sorted arrays.

use std::collections::BTreeSet;

use super::text::{Text, group, subjects};
use crate::claim::{Claim, Property};

pub fn read(text: &mut Text) {
    text.rest = rewrite!(&text.rest,
        r"contains (?:each of )?(1, ?(?:2, ?)?\.\.\.,? ?@E) exactly once(?: each)?" => "is a permutation of $1",
        r"^(@L are permutations|@S is a permutation) of (?:size|length) \w$" => "$1",
        r"^(@L) are a permutation of (`.*`)$" => "$1 are distinct; $1 are $2",
        r"^(@S) is (?:a string that is )?a permutation of `(\w+)`$" => |found: &regex_lite::Captures| letters_in_any_order(&found[1], &found[2]).unwrap_or(found[0].to_owned()),
    );
    if text.rest.contains("ermutation") {
        let starts_at_zero = re!(r"ermutations? of \D*0").is_match(&text.rest);
        text.rest = rewrite!(&text.rest,
            r"(?i)\b(length|size|elements) of (?:[\w']+ ){0,3}permutations?" => "$1",
            r"(ermutations?) of (?:the )?(?:first @E (?:positive |natural )?@V|(?:@V )?(?:between [01] and @E|\(?\{?0, ?1, ?(?:2, ?)?\.\.\.,? ?@E\}?\)?|\(?\{?1, ?(?:2, ?)?(?:3, ?)?\.\.\.,? ?@E\}?\)?|\(?1 <= it <= @E\)?))" => "$1",
            r"\b\w ?= ?(\(\w+\[1\])" => "$1",
        );
        let permutation = Property::Arranged(if starts_at_zero { "permutation from 0" } else { "permutation" });
        if starts_at_zero {
            text.take_property(re!(r"(?<keep>@L) (?:is|are) (?:a )?permutation"), permutation.clone());
        }
        text.take_property(
            re!(r"(?<keep>@L) (?:is|are|forms?) (?:each |both |all )?(?:a )?permutations?(?:$|[,.;])"),
            permutation.clone(),
        );
        text.take_property(re!(r"(?i)(?:contains|given|--|of|is|form|forms|denoting|representing) (?:a |the |two )?(?:[\w']+ )?permutations?(?: (?<keep>@L))?(?:$|[,.;]| \(| --| of length| ;)"), permutation);
    }
    text.take(
        re!(r"(?:(?<keep>@L) (?:is|are) )?(?:(?:sorted|given|listed) )?(?:in (?:the )?)?(?<strictly>strictly )?(?<way>non-?decreasing|non-?increasing|increasing|decreasing|ascending|descending)(?<order> sequence| array| order(?<key> (?:of|by)(?: the| their)?(?: (?<named>@S))?)?)?"),
        |found| {
            found.name("keep").or(found.name("order"))?;
            let key = crate::formula::symbols(group(found, "named"));
            if found.name("key").is_some() && key.is_empty() {
                return None;
            }
            let word = match (found["way"].replace('-', "").as_str(), found.name("strictly").is_some()) {
                ("nondecreasing", _) | ("ascending", false) => "sorted",
                ("nonincreasing", _) | ("descending", false) => "descending",
                ("increasing" | "ascending", _) => "increasing",
                _ => "decreasing",
            };
            Some(vec![Claim::Has(if key.is_empty() { subjects(found) } else { key }, Property::Arranged(word))])
        },
    );
}

/// Says in other words that the string `name` has the letters of `word`. `None` if one of those repeats.
fn letters_in_any_order(name: &str, word: &str) -> Option<String> {
    let letters: BTreeSet<_> = word.chars().map(|letter| format!("`{letter}`")).collect();
    let listed = Vec::from_iter(letters.iter().cloned()).join(" ");
    let length = Some(word.len()).filter(|&length| length == letters.len())?;
    Some(format!("{name} consists of {listed}; |{name}| = {length}; all characters of {name} are distinct"))
}
