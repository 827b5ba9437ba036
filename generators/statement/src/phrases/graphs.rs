//! Trees and graphs.

use super::text::Text;
use crate::claim::Claim;

pub fn read(text: &mut Text) {
    read_single_mentions(text);
    if !re!(r"(?i)graph|tree|edge|road|loop|connected|reach|any other|any two").is_match(&text.rest) {
        return;
    }
    text.rest = rewrite!(&text.rest,
        r"(?i)\b(?:self[- ]?)?loops?\b|(?:edges?|roads?) (?:from|connecting|(?:that )?connects?) (?:a|the) (?:vertex|node|city) (?:to|with) itself" => "LOOPS",
        r"(?i)\b(?:multiple|multi|parallel|duplicated?|double|repeated)[- ]?(?:edges?|roads?|arcs?)" => "MULTI",
        r"(?i)\b(?:not necessarily|may not be|might not be|possibly not) (?:connected|simple)" => "",
        r"(?i)\b(?:may|can|might) (?:be|contain|have|exist)(?: (?:LOOPS|MULTI),?(?: and| or)?)+|(?:(?:LOOPS|MULTI) (?:and |or )?)+(?:are|is) (?:allowed|possible)" => "",
    );
    text.rest = rewrite!(&text.rest, r"(?i)there (?:is|exists) (?:exactly one|a unique|only one) (?:simple )?(?:path|way|route) between" => "is a tree, path between");
    let words = |words: &[&'static str]| Some(words.iter().map(|word| Claim::Graph(word)).collect());
    text.take(re!(r"(?i)\b(?:no|not (?:contain|have)(?: any)?|without|neither) ((?:(?:LOOPS|MULTI),?(?: and| or| nor| no)* ?)+)"), |found| {
        let denied = [("LOOPS", "no loops"), ("MULTI", "no multi")].into_iter().filter(|(mark, _)| found[1].contains(mark));
        words(&denied.map(|(_, word)| word).collect::<Vec<_>>())
    });
    text.take(re!(r"(?i)\b(?:there is )?at most one (?:edge|road) (?:between|connecting)[^,;]*|(?:each|every|any) pair of \w+ is connected (?:by|with) at most one \w+"), |found| {
        let is_for_one_way = re!(r"(each|one|same|given) direction").is_match(&found[0]);
        words(&["no multi", if is_for_one_way { "directed" } else { "no opposite" }])
    });
    text.take(re!(r"(?i)\b(?:is|forms?|represents?|describes?|given|constitutes?|make|have|has) (?:a|an) (?:valid |correct |undirected |rooted |weighted |connected |unrooted |unweighted )*tree\b|\b(?:edges?|vertices|nodes) (?:of|in) (?:the|a) tree|\btree(?:'s)? (?:edges?|with|consisting)"), |_| words(&["tree"]));
    text.take(re!(r"(?i)\bsimple\b(?<keep>(?: \w+){0,3} graph|$|,| and)"), |_| words(&["no loops", "no multi"]));
    text.take(re!(r"(?i)\b(?:graph(?: @S| in the input)? is|form a|is a|is an|given an?|and|,) (?:undirected |weighted )*connected(?<keep>$|[,.;]| and| graph| undirected| weighted)|\b(?:reach|get to|travel to) (?:any|every|each|all) (?:other )?\w+ from (?:any|every|each) (?:other )?\w*|from (?:any|every|each) \w+ (?:you can \w+ |one can \w+ |it is possible to \w+ )?(?:to )?(?:any|every|each) other(?: \w+)?|(?:travel|path|way|move|go) between (?:any|every|each) (?:two|pair of) \w+|reachable from (?:any|every|each) other(?: \w+)?"), |_| words(&["connected"]));
    text.take(
        re!(r"(?i)\bdirected acyclic\b|\bDAG\b|(?:not contain|has no|contains no) (?:any )?directed cycles?"),
        |_| words(&["directed", "acyclic"]),
    );
    text.take(re!(r"(?i)\b(?:directed|one-way|unidirectional) (?<keep>graph|edges?|roads?)"), |_| words(&["directed"]));
}

/// "Each pair of friends is listed at most once", whatever the story calls its edges.
fn read_single_mentions(text: &mut Text) {
    let each_once = re!(
        r"(?i)\b(?:each|every|any|the same) (?<edge>(?:un)?ordered pair|pair of|edge|road|friendship)[^,;.]{0,40}? (?:is|will be|will|occurs|appears)(?: (?:appear|occur|listed|given|described|mentioned))?(?: in the \w+(?: data)?)? (?:at most|exactly|only|no more than|not more than) once(?: in the \w+)?"
    );
    let none_twice = re!(
        r"(?i)\bno (?<edge>\(?(?:un)?ordered\)? pair|pair of|edge|road|friendship)[^,;.]{0,30}? (?:is|will be|occurs|appears)(?: (?:listed|given|described|mentioned))?(?: in the \w+)? (?:twice|more than once)(?: in th\w+ \w+)?"
    );
    for pattern in [each_once, none_twice] {
        text.take(pattern, |found| {
            let direction = match &found["edge"] {
                edge if edge.starts_with("ordered") => Some("directed"),
                edge => edge.contains("pair").then_some("no opposite"),
            };
            Some(["no multi"].into_iter().chain(direction).map(Claim::Graph).collect())
        });
    }
}
