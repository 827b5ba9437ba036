//! Finds the claims in a sentence. Each family of phrases takes the words that it understands out of the text.

mod chinese;
mod comparisons;
mod decimals;
mod distinct;
mod graphs;
mod numbers;
mod once;
mod order;
mod remainder;
mod sets;
mod strings;
mod sums;
mod text;

use crate::claim::{Claim, Property, Reading};
use crate::math;
use crate::page::PICTURE;
use crate::sentence::{Place, Sentence};
use crate::term::Term;
use text::Text;

const FAMILIES: [fn(&mut Text); 9] = [
    once::read,
    graphs::read,
    order::read,
    distinct::read,
    sums::read,
    decimals::read,
    sets::read,
    strings::read,
    comparisons::read,
];

pub fn read(sentence: &Sentence) -> Reading {
    let plain =
        chinese::in_english(math::plain(&sentence.original.replace(PICTURE, "")).trim_end_matches(['.', ' ', ';']));
    let plain = in_usual_words(&plain);
    let (place, kind) = (sentence.place, kind_of_query(&plain));
    let is_relevant = !remainder::is_aside(&plain) && (place != Place::Legend || remainder::may_constrain(&plain));
    if !is_relevant {
        return Reading { place, rest: String::new(), text: plain, claims: Vec::new(), kind, has_remainder: false };
    }
    let mut text = Text { rest: numbers::as_formulas(&plain), claims: Vec::new() };
    FAMILIES.iter().for_each(|read| read(&mut text));
    // The sentence that it restates is listed if need be.
    let restates = re!(r"^\(?(In other words|That is),").is_match(&plain);
    let hides_formula =
        sentence.original.contains(PICTURE) && (place != Place::Legend || remainder::is_guarantee(&plain));
    let has_remainder = hides_formula || (!restates && remainder::says_more(&text, place));
    if place == Place::Legend {
        // The legend's formulas are mostly about the answer.
        text.claims.retain(|claim| match claim {
            _ if remainder::is_guarantee(&plain) => true,
            Claim::Chain(chain) => {
                chain.relations == ["="] && matches!(chain.groups[0][0], Term::Call(..)) && plain.contains("length")
            }
            Claim::Condition(_) | Claim::Sum { .. } | Claim::Has(_, Property::Words(_)) => false,
            _ => true,
        });
    }
    Reading { place, text: plain, rest: text.rest, claims: text.claims, kind, has_remainder }
}

/// Other patterns then need to know only one way to say each of these.
fn in_usual_words(text: &str) -> String {
    let has_index_k = re!(r"\[k[-+]1\]").is_match(text) && re!(r"<=? k <").is_match(text) && !text.contains("[i");
    let text = if has_index_k { rewrite!(text, r"\bk\b" => "i") } else { text.to_owned() };
    rewrite!(&text,
        r"\bwon't\b" => "will not",
        r"^(The number of [^,;]*) (is|are) guaranteed to be\b" => "It is guaranteed that $1 $2",
        r"(?i)\bthe (first|last|\w+-(?:th|st|nd|rd)) (?:character|letter) of (\w)(\[i\])? is (not )?(`.`)$" => |found: &regex_lite::Captures| {
            let (name, row) = (&found[2], if found.get(3).is_some() { "i," } else { "" });
            let position = match &found[1] {
                "first" => "1".to_owned(),
                "last" => format!("|{name}|"),
                numbered => rewrite!(numbered, "-..$" => ""),
            };
            format!("{name}[{row}{position}] {} {}", if found.get(4).is_some() { "!=" } else { "=" }, &found[5])
        },
        r"^Each of (@S) and (@S) (contains .*`.`)$" => "$1 $3; $2 $3",
        r"(?i)\b(?:total|summary|overall|combined|sum of(?: the| all)?(?: string)?) lengths?(?: of(?: all)?(?: of)?(?: the)?(?: given| input)?(?: strings?)?)? (?<name>[a-z](?:\[i\])?)(?<after> over| in| across| for| does| is| will| among)" => "sum of |$name|$after",
        r"(?i)\b(?:total|summary|overall|combined|sum of(?: the)?) lengths? of(?: all)?(?: of)?(?: the| these)?(?: given| input)? (?:strings|words|names|patterns)(?<after> over| in| across| for| does| is| will| among)" => "sum of |its|$after",
        r"\b(second|third|next|last) line -- (an? )?(string|integer)\b" => "$1 line contains $2$3",
        r"(@S) will be (?:either )?`" => "$1 is `",
        r"(?i)(?:(?:in|with) the format|formatted as) `hh:mm`[^`]*(?:`hh`|hh)\D*0+\D*(?:23|< 24)\D*0+\D*(?:59|< 60)[`)]*" => "as a clock string",
        r"(?i)(?:(?:in|with) the format|formatted as) `hh:mm` \(0+ <= `?hh`? (?:<= 23|< 24), 0+ <= `?mm`? (?:<= 59|< 60)\)" => "as a clock string",
        r"(?i)\(?\b(?:not necessarily|need not be|may not be|(?:do not|don't) have to be) (?:pairwise |all )?(?:distinct|different|unique)\b\)?" => "",
        r"\b(integers|numbers),? separated (?:by|with) (?:a )?(?:single )?spaces?,?(?: and)? (not|each)\b" => "$1, $2",
        r"^(.*<.*) for (?:each|every|all) i such that (@S = @N),?$" => "if $2, then $1",
        r"\b(?:can|may) (?:range|vary)\b" => "ranges",
        r"(\w\[[ijk,]+\]) \((?:@E <=? [ijk] <=? @E,? ?)+\) (is|are)\b" => "$1 $2",
        r"^(@S) = (-?\d+(?:, ?-?\d+)+) \(@E <= i <= @E\)$" => "$1 is $2",
        r"\b(?:is|are) representable (?:using|with)\b" => "has",
        r"\b(number of) (?:distinct|different) " => "$1 ",
        r"^The @V (@S) -- (is|are)\b" => "$1 $2",
        r"\bare each (sorted|given)\b" => "are $1",
        r"^(All .*) except (?:for )?@L (are integers)$" => "$1 $2",
        r"^There (?:is|are) no pairs? .*such that (\([^()]*\)) = (\([^()]*\[j\]\))$" => "$1 != $2",
        r"(?i)^(?:it is guaranteed that )?(?:each|every) @V (?:from|between) 1 (?:to|and) [nN] (?:occurs|appears) exactly once (?:among|in) (@S)$" => "$1 is a permutation",
        r"\b0'?s and 1'?s\b" => "`0` and `1`",
        r"\b(English|Latin) alphabets\b" => "$1 letters",
        r"^(@S) is (.*), and so is (@S)$" => "$1 and $3 are $2",
        r"^(@L) (are [a-z ]+),? and none of them is (@N)$" => |found: &regex_lite::Captures| {
            format!("{} {}; {} != {}", &found[1], &found[2], rewrite!(&found[1], r",? and " => ", "), &found[3])
        },
        r"\b(\w+)\[i,1\], (?:\w+\[i,2\], )?\.\.\.,? ?\w+\[i,\w+(?:\[i\])?\] (are (?:all |pairwise )?(?:distinct|different))(?: for each i.*)?" => "$1[i,j] $2",
        r"(?i)^(?:(?:there is|there's) )?(?:an |one )?(?:additional|extra|further) (?:constraints?|restrictions?)(?: (?:on|for|in) the \w+(?: data)?)?(?: is| are)?(?: that|:)" => "It is guaranteed that",
        r"\binteger (numbers?)\b" => |found: &regex_lite::Captures| found[1].replace("number", "integer"),
        r"\bwill be ((?:all |pairwise )?(?:distinct|different|positive))" => "are $1",
        r"\(?\bi ?\+ ?\d\)?-(?:th|st|nd) line" => "i-th line",
        r" \((?:i\. ?e\.|that is),? [a-z]+ [a-z]+(?:[^()<=]|\([^()]*\))*\)" => "",
        r"\b(lengths?) (@N) (?:to|and) (@N)" => "$1 between $2 and $3",
        r"\b(lines?(?: of (?:the |each )?(?:input|test ?case))?|[Ii]nput) (?:holds?|has|have|gives?|lists?|includes?|provides?|specif(?:y|ies))\b" => "$1 contains",
    )
}

fn kind_of_query(text: &str) -> Option<usize> {
    let found = re!(r"(?i)\b(first|second|third|fourth|\d)(?:st|nd|rd|th)?[- ](?:kind|type|form)|\btype[- ](\d)\b")
        .captures(text)?;
    let word = found.get(1).or(found.get(2))?.as_str().to_lowercase();
    let ordinal = ["first", "second", "third", "fourth"].iter().position(|known| *known == word);
    ordinal.or_else(|| word.parse::<usize>().ok()?.checked_sub(1))
}
