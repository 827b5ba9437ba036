//! Decides whether the words that no family took may still say something about the input.

use super::text::Text;
use crate::claim::Claim;
use crate::sentence::Place;

/// Words that restrict nothing, even in a list of constraints.
const FILLER: &str = "a all also an and any are as be both case cases character characters consist consisting consists contain \
    containing contains each either element elements english every following for form given graph guarantee guaranteed has have \
    here holds in input inputs integer integers is it its kind latin length letter letters number numbers of only or pair pairs triples tuples query \
    queries satisfies satisfy satisfying sequence sequences string strings such test that the then there these this type undirected value \
    values where which whole with alphabet digits first second third fourth st nd rd th coordinates edges provided respectively numerical composed one can by using some traversing roads traveling vertices possible to overall constraints";

/// About another thing than the whole input, such as a subtask or how to read it.
pub fn is_aside(text: &str) -> bool {
    let only_counts_lines = re!(
        r"(?i)^(each|every|the description of (each|a)) (\w+ ){0,2}(case|testcase|test|set) (consists of|contains|takes|is (described|given) \w+) (exactly )?(two|three|four|\d) lines\W*$"
    );
    let is_about_subtask = re!(r"(?i)子任务|subtask|测试点|捆绑|来源|样例|部分分|特殊性质|另外|\d ?分|\d ?pts|^upd|来自|翻译|^(NOI|USACO|Translated)").is_match(text) && !text.contains("guaranteed overall");
    // What follows from the constraints adds nothing to them.
    let is_a_consequence = re!(r"(?i)^(here, )?(it (can be|is possible to) (proved?|proven|shown?)|we can (prove|show)|the constraints( of th\w+ problem)? guarantee) that").is_match(text);
    only_counts_lines.is_match(text) || is_a_consequence || is_about_subtask || is_advice(text)
}

fn is_advice(text: &str) -> bool {
    re!(r"(?i)%lld|%I64d|specifier|\bcin\b|scanf|\b\d\d?(\.\d+)? ?%|\b(in|for|to|your) hacks?\b|\bhacks? (is|are|format)\b|\bpoints will be|worth \d+ points|fast (input|i/o)|32-bit|64-bit|irreducible|coprime integers|expressed as|slow (input|output)|pretests|(empty|blank) line[^.]* before each test|before each test.*(empty|blank) line|not guaranteed|it is (acceptable|allowed)|^you (can|may) assume that [^<=]*(numbered|indexed)[^<=]*$|^(please )?note that (\w+ ){1,4}(may|can|might) (\w+ ?)+$|^(\w+ ){1,3}(may|can) (intersect|appear|coincide|overlap|be equal)|^(\w+ ){1,5}(numbered|indexed|enumerated)[^<=]*$").is_match(text)
        && !re!(r"\d ?% ?\d").is_match(text)
}

pub fn is_guarantee(text: &str) -> bool {
    re!(r"(?i)guaranteed|guarantees? that|\b(input|tests) (is|are) (generated|made|such)\b|you (may|can) assume|it is assured").is_match(text)
}

/// For a sentence of the legend.
pub fn may_constrain(text: &str) -> bool {
    let introduces = re!(
        r"(?i)^(you are|you're|we are) (also )?given|^given |^(there is|there are|we have|you have|\w+ has|consider) "
    );
    let restricts = re!(r"(?i)tree|graph|permutation|distinct|string|letters|sorted|increasing|decreasing|edges|roads");
    is_guarantee(text) || (introduces.is_match(text) && restricts.is_match(text)) || is_about_graph(text)
}

fn is_about_graph(text: &str) -> bool {
    let pattern = re!(
        r"(?i)\b(no|without) (self|multi|loops)|from (any|every|each) \w+ (\w+ ){0,5}(any|every|each) other|(from|to) (any|every) other|at most one (\w+ )?(road|edge)|no (two )?(roads?|edges?) (\w+ )?connects?|more than one (road|edge)|^no two (\w+ ){1,2}(have a common|intersect|coincide|touch)"
    );
    pattern.is_match(text)
        && !re!(r"(?i)\b(if|wants?|such that|so that|must|should|whether|called|needs?)\b").is_match(text)
}

pub fn says_more(text: &Text, place: Place) -> bool {
    let is_about_text = re!(r"(?i)string|digit").is_match(&text.rest);
    let rest = rewrite!(&text.rest,
        r"(?i)(without|(do|does) not (contain|have)|no)( any| extra)? leading zero(e?s)?" => if is_about_text { "$0" } else { "" },
        r"(?i)\btype[- ]\d|\bin order between @N and @E|\bexactly one space|\bin (the )?(chronological|same) order" => "",
        r"(?i)\btwo (different|distinct) " => if is_about_text { "$0" } else { "" },
        r"(?i)\bnot necessarily sorted|\bwithout (the )?(quotes|spaces)|\(?\b(with )?no spaces\)?|\b(can|may) (be (equal|the same|repeated)|coincide|repeat)" => "",
        r"(?i)\b(exactly )?(one|two|three|four|five|six|@E) (lines?|spaces?|integers?|numbers?|characters)\b|\bthe (same|only|single) (line|format|order)|\bonly (line|one)" => "",
        r"\b[ijk] ?= ?\d, ?(\d, ?)?\.\.\.,? ?@E" => "",
    );
    // A sentence whose exponents were lost in copying has been guessed at.
    let has_formula = re!(r"[<>=]|\x{2063}").is_match(&rest);
    // The words before a claim about a graph only name its vertices and edges.
    let is_of_graph = text.claims.iter().any(|claim| matches!(claim, Claim::Graph(_)));
    let goes_on = || {
        re!(r"(,| and)( that)? (each|every|all|it|its|the|there|has|any)\b(.*)")
            .captures(&rest)
            .is_some_and(|found| has_other_words(&found[4]))
    };
    match place {
        Place::Input | Place::Legend if is_of_graph => {
            (has_formula && place == Place::Input) || (is_guarantee(&rest) && (restricts(&rest) || goes_on()))
        }
        Place::Legend => (is_guarantee(&rest) && has_other_words(&rest)) || is_about_graph(&rest),
        Place::Constraints => has_formula || rest.contains('`') || has_other_words(&rest),
        Place::Input if is_guarantee(&rest) => {
            has_formula
                || has_other_words(rest.split("uarant").last().map_or("", |after| after.trim_start_matches(['e', 'd'])))
        }
        Place::Input => has_formula || restricts(&rest),
    }
}

fn has_other_words(text: &str) -> bool {
    let text = rewrite!(text, r"\w*\[[^\]]*\]|\b[ijk] ?, ?\d|, ?\d|\.\.\.,? ?@E" => "");
    let mut words = re!(r"[A-Za-z]{2,}|\d+|[^\x00-\x7f]").find_iter(&text).map(|word| word.as_str());
    words.any(|word| {
        !FILLER.split_whitespace().any(|filler| filler.eq_ignore_ascii_case(word)) && !re!(r"^[A-Z]{2}$").is_match(word)
    })
}

fn restricts(text: &str) -> bool {
    let words = re!(
        r"(?i)\b(distinct|different|unique|at (least|most)|exactly|exceeds?|no|not|never|neither|none|cannot|always|must|sorted|ordered|increasing|decreasing|ascending|descending|clockwise|permutations?|prime|composite|getting \d+ points|even|odd|divisible|multiple of|power of|connected|acyclic|convex|leading|real|decimal|fractional|valid|correct|between @N|(less|greater|more|higher|lower) than|assume|either|same|twice|once|sum|total length|LOOPS|MULTI|blank|empty line|spaces and|or spaces|random\w*|non-?zero|non-?empty|palindrome|equal lengths?|such a way|following constraints?)\b|\bin ?\{|不|至少|至多|恰好|没有|唯一|递增|递减|质数|素数|偶数|奇数|范围"
    );
    // What follows a dash says what a value means.
    let (head, meaning) = re!(r"--|\b(meaning|showing|denoting|representing)\b")
        .find(text)
        .map_or((text, ""), |mark| text.split_at(mark.start()));
    let hints = re!(
        r"(?i)\b(distinct|permutation|sorted|increasing|decreasing|leading|prime|convex|clockwise|exceeds?|at most @N|between @N|no two|exactly once|correct|valid|(is|are) (even|odd)|equal number of)\b|不同|递增|质数"
    );
    words.is_match(head) || hints.is_match(meaning) || names_a_special_kind(head)
}

/// As "This string is an RBS" does, with a term that the legend has defined.
fn names_a_special_kind(text: &str) -> bool {
    let predicate = re!(
        r"(?i)^(?:this|the|these|each)(?: given)? (?:string|array|sequence|matrix|grid|number)s?(?: @S)? (?:is|are|forms?) (?:an? )?([a-z-]+)"
    );
    let is_plain = |word: &str| {
        re!(r"(?i)^(given|separated|described|written|listed|printed|indexed|numbered|represented|followed|integers?|strings?|of|in|on|one)$").is_match(word)
    };
    predicate.captures(text).is_some_and(|found| !is_plain(&found[1]))
}
