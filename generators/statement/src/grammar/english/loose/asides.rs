//! Sentences of the input section that tell what it means, and have no word with which a rule could be stated.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    // The words of a rule, beyond those that are an alarm even in an explanation.
    (
        "grave",
        "<strong_alarm> | <promise> | <relation> | <sign> | <letters> | <superlative> | exactly | once | always | even \
         | odd | valid | correct | lucky | beautiful | composite | strictly | consist~ | chronological | maximum \
         | minimum | maximal | minimal | than | exist~ | possible | impossible | able | enough | form~ | fit~ \
         | satisfy~ | divide~ | belong~ | lie~ | contain~ | reach~ | reachable | connected !(by (a | an | the) !(path \
         | route) <edge>) | match~ | differ~ | different | equal~ | empty | free | ancestor~ | leaf | leaves | sum \
         | total | obtained | generated | such | so | order | ordered | arranged | consistent | repeat~ | duplicate~ \
         | without | inside | outside | within | border | boundary | occur~ | follow~ | line | lines | permutation \
         | cycle~ | answer | solution | (start~ | begin~ | end~) with | positive | negative | zero | non | adjacent \
         | same | no | none | neither | nor | there | win~ | winning | strategy | cover~ | precede~ | before | earlier \
         | later | algorithm | rule~ | process | procedure | constructed | according | along | polygon | triangle \
         | make~ | evenly | path | modulo | (grow~ | increase~ | decrease~) with | <criterion> \
         | <be> !(the | [not] <passive>)",
    ),
    ("passive", "<participle> | used | known | written | made | built | taken | paid | put | sent | friends"),
    ("likeness", "same | equal | identical | different | distinct"),
    ("contrast", "<likeness> <noun> ([<be>] <explain> [by | with] | to | --) [the] <likeness>"),
    ("believe", "assume | expect | trust | believe | know | note | notice | remember | understand | keep in mind"),
    (
        "convention",
        "[<be> [not]] (numbered | numerated | enumerated | indexed | considered | regarded | treated | called \
         | ignored | counted | used only | used to | case (sensitive | insensitive) | important | irrelevant \
         | arbitrary) !<criterion> | (ends | endpoints | bounds) <be> included | scanf | cin | printf | newline \
         | subproblem~ | overflow~ | (memory | time) limit | the only difference | [there <be>] no (extra | trailing \
         | additional) (spaces | whitespace~) | (do | does) not contain [any] (unnecessary | extra) spaces | ends with \
         a (newline | line (feed | break)) | consists of <number> subproblems | different constraints \
         | <be> considered (empty | free) | <be> (considered | assumed) to be (empty | free) | (let us | we) (number \
         | enumerate | index) | numeration | numbering | indexing | indexation | axis | axes | <be> not given \
         | not (matter | include | count) | (samples | examples | notes | picture | figure) for | (must | should \
         | (has | have | need~) to) [not] be (used | <processed>) | the order of [the] <nouns> [(in | of) [the] \
         <nouns> [<name>]] is (arbitrary | not important | irrelevant)",
    ),
    (
        "legend_word",
        "literal:(<quote> | <number> (&otherwise | !<noun>)) [cue:<be>] | cue:(if:(if | iff | when) | otherwise \
         | for | -- | <explain>) \
         | <relation> | !(<strong_alarm> | <promise> | <sign> | <letters> | once | only | always | even | odd | border \
         | boundary | corner~ | first | last | consist~ | one of | follow~ | <values> <name>) <any>",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "The fees are given for pupils in order from $1$ to $n$. => nothing",
        "<start> <loose>+ <be> (given | listed | written | described | located) (!order <loose>)* \
         (from (left to right | top to bottom | bottom to top) \
         | in [the] [same] order [,] (from | of (their | the) <participle> | in which | as)) (<loose> | , | '(' \
         | ')')* &<end>",
        tells_order,
    )
    .loosely(),
    rule(
        "A line has two integers $u$ and $v$. Players $u$ and $v$ trust each other. => line; 2 more",
        "<start> {<bounds> | <as_given> | amount:((for | of | at | in | by) <number>) | each other \
         | there <be> (a | an) | must &(<noun> <sign>) | (says | say) that | such a line \
         | (<be> [equal to] | equals [to] | there <be> | exactly | at (least | most)) complement:<name> \
         | is complement:(!(<name> | <number>) <term>) &<end> | !(<grave> | <alarm> | <interval> | <quote> | <number> \
         | <modal> | each | every | all | any | some | if | when | ;) <any>}+ &(<end> | ;)",
        tells_meaning,
    )
    .loosely(),
    rule(
        "All the fees must be used. => nothing",
        "<start> {<convention> | <bounds> | (with | by) (distinct | unique | different) (integers | numbers) from \
         | !(<grave> | <be> <quote> | ;) <any>}+ &(<end> | ;)",
        tells_convention,
    )
    .loosely(),
    rule(
        "The possible states are $0$ for a lamp that is not lit and $1$ for one that is. => nothing",
        "<start> {<legend_word>}+ &<end>",
        tells_legend,
    )
    .loosely(),
    rule(
        "In fact, $n$ is odd as well. => n%2 = 1",
        "please (note | notice) [that] | evenly &divide~ | as well \
         | (too | either) &<end> | for (simplicity | convenience) | indeed | actually | always | initially | overall \
         | just | simply | in fact | obviously | naturally | on the other hand \
         | it (so happened | turned out | turns out) that | again | correspondingly | accordingly \
         | written &(without | in) | without spaces | (both | each) &<verb> \
         | (can | may) (vary | range | be) &<interval> | vary~ | (can | may) &(only (consist | contain))",
        nothing,
    )
    .loosely(),
    rule(
        "$s$ has at least one `a` in it, hence a move is never missing. => count(a) >= 1",
        ", (so !that | thus | therefore | hence) !<relation> | [,] even (if | though | when)",
        concludes,
    )
    .loosely(),
    rule(
        "It is guaranteed that a plan always exists within the given constraints. => nothing",
        "<promise> &((!<relation> <any>)* <under_constraints>) (!(<relation> | ; | and) <any>)+ &<end>",
        nothing,
    )
    .loosely(),
    rule(
        "For each pair you need to count the primes between its numbers. => nothing",
        "<start> (!(<alarm> | <promise> | <relation> | you) <any>)* you (should | must \
         | (need | have | are [asked]) to | (can | may) &(use (!<quote> <any>)* <quote> '(' in)) !<believe> \
         (!(<promise> | <relation> | ; | '[') <any>)+ &(<end> | ;) | <start> if <loose>+ , then <loose>* \
         (also <loose>* | too | as well) &<end>",
        explain_all,
    )
    .loosely(),
    rule(
        "A line has $n$ integers $c_i$, the shades (the same numbers mean the same shades). => line; 1 more",
        "<contrast> | [a] (positive | negative) [number~ | value~ | one~ \
         | <name>] (for | if | <explain> | that) | not (counting | including) | at (least | most) &(<end> | ')') \
         | (that | which) (needs to | has to | must | should) be !<alarm> <word> \
         (!(<stop> | <relation> | <promise>) <any>)+",
        passes_over,
    )
    .everywhere()
    .loosely(),
    rule(
        "A line has $k$ — the length of the wanted palindrome. => line; 1 more",
        "increasing | decreasing | palindrome | overlap~ | intersect~ | exceed~ | prime~ | distinct | unique | sorted \
         | convex [polygon] | divisible | coprime | twice | never | random",
        of_other_thing,
    )
    .in_explanations()
    .loosely(),
    rule(
        "A line has $k$ and $p$ — the size and the prime modulus. => line; 2 more; prime(p)",
        "[the | a] [given] prime (modulo | modulus | module) <name> &<end> \
         | (the | a) [given] prime (modulo | modulus | module | number) &(<end> | , | '(' | for | used) \
         | , which is [a] prime [number] &<end>",
        prime_parameter,
    )
    .in_explanations()
    .loosely(),
    rule(
        "At first $z = 0$, so it is not given in the input. => nothing",
        "<start> (since <relation> , | (!(<promise> | ;) <any>)+ , so) (it | they | (this | these) <noun>) <be> not \
         given [in <input>] &<end>",
        remark,
    )
    .loosely(),
];
