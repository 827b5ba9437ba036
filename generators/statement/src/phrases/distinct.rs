//! Values and tuples that do not repeat.

use super::text::{Text, subjects};
use crate::claim::{Claim, Property};
use crate::formula;

const DISTINCT: Property = Property::Arranged("distinct");

pub fn read(text: &mut Text) {
    if !re!(r"(?i)!=|distinct|differ|unique|same|coincide").is_match(&text.rest) {
        return;
    }
    let before = text.claims.len();
    text.take(re!(r"\(((?:\w+\[i\],? ?){2,})\) ?!= ?\(((?:\w+\[j\],? ?){2,})\)"), |found| {
        let [left, right] = [1, 2].map(|side| formula::symbols(&found[side]));
        let is_reversed = left[0].name != right[0].name;
        let one_edge_a_pair = vec![Claim::Graph("no multi"), Claim::Graph("no opposite")];
        Some(if is_reversed { one_edge_a_pair } else { vec![Claim::DistinctTuples(left)] })
    });
    text.take(re!(r"(\w+\[i\]) ?!= ?\w+\[j\] or (\w+\[i\]) ?!= ?\w+\[j\]"), |found| {
        Some(vec![Claim::DistinctTuples(formula::symbols(&format!("{} {}", &found[1], &found[2])))])
    });
    text.take(re!(r"(?<keep>(\w+)\[(?:\w,)?\w\]) ?!= ?(\w+)\[(?:\w,)?[jkl]\]"), |found| {
        let is_same_row = !found[0].contains(',') || found[0].matches("[i,").count() == 2;
        (found[2] == found[3] && is_same_row).then(|| vec![Claim::Has(subjects(found), DISTINCT)])
    });
    if text.claims.len() > before {
        text.rest = rewrite!(&text.rest, r"(?i)\b(?:if |for |when )?\(?\b[ij] ?(?:!=|<) ?[jkl]\)?(?:,? then)?" => |found: &regex_lite::Captures| {
            if found[0].contains('<') && found[0].starts_with(['i', 'j']) && !found[0].starts_with("if") { found[0].to_owned() } else { String::new() }
        });
    }
    text.rest = rewrite!(&text.rest,
        r"\b(?:pairwise |mutually )?(?:distinct|different|unique)(?: from (?:each other|one another))?" => "distinct",
        r"(?i)\bno two (?:of the )?(\w+(?:\[i\])?) (?:are (?:the same|equal)|coincide)" => "all $1 are distinct",
    );
    text.take(
        re!(r"(?<keep>\((?:\w+\[\w+\], ?)+\w+\[\w+\]\))(?:,? ?(?:\.\.\.|\([^()]*\)))* are (?:all )?distinct"),
        |found| (!found["keep"].contains("[2]")).then(|| vec![Claim::DistinctTuples(subjects(found))]),
    );
    text.take(
        re!(r"\b(?:pairs|points|triples) (?<keep>\((?:\w+\[1\], ?)+\w+\[1\]\)).*\.\.\..* are (?:all )?distinct"),
        |found| Some(vec![Claim::DistinctTuples(subjects(found))]),
    );
    text.take(re!(r"(?i)\b(?:points|pairs|cells|coordinates|segments|positions) are (?:all )?distinct"), |_| {
        Some(vec![Claim::DistinctTuples(Vec::new())])
    });
    text.take_property(
        re!(r"(?i)\b(?:all|the) (?:the )?(?:characters|letters) (?:of|in) (?<keep>@S) are (?:all )?distinct"),
        Property::Arranged("distinct letters"),
    );
    text.take_property(re!(r"(?<keep>@L)(?:'s)? (?:are|is) (?:all )?distinct"), DISTINCT);
    text.take_property(re!(r"(?i)\b(?:all|the) (?:the |given |these |of )*(?:@V|them|strings|words|names)(?: (?:of|in) (?:the )?(?:array|sequence|input|set|list)? ?(?<keep>@S)?)? ?are (?:all )?distinct"), DISTINCT);
    text.take(re!(r"(?i)\ball (?:[a-z]+ ){1,3}are distinct|\bno two (?:[a-z]+ ){1,2}coincide"), |_| {
        Some(vec![Claim::DistinctTuples(Vec::new())])
    });
    text.take(re!(r"\bdistinct (?<keep>(?:positive |space-separated |non-negative )*(?:integers|numbers|strings|digits)(?: (?<list>@L))?)"), |found| {
        let named = found.name("list").map(|list| formula::symbols(list.as_str()));
        Some(vec![Claim::Has(named.unwrap_or_else(|| formula::symbols(crate::term::SUBJECT)), DISTINCT)])
    });
}
