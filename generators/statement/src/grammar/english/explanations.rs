//! Clauses that say what a value means, and the words in them that may still state a rule.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "explain",
        "[each | which | that | respectively] (denote~ | mean~ | represent~ | indicate~ | describe~ | specify~ \
         | correspond~ to | stand~ for | show~ | define~ | signify~ | determine~ | encode~ | tell~ | giving | gives \
         | designate~ | refer~ to | marks | identifying | saying | says)",
    ),
    (
        "strong_alarm",
        "'[' picture ']' | guarantee~ | distinct | unique | sorted | increasing | decreasing | ascending | descending \
         | nondecreasing | pairwise | disjoint | coprime | prime~ | divisible | convex | degenerate | palindrome \
         | collinear | overlap~ | intersect~ | coincide~ | never | (clockwise | counterclockwise | anticlockwise) \
         order | exceed~ | random !(order | number generator | variable~) | randomly | power of (two | <number>) \
         | perfect square | multiple of | in [the | its] binary (notation | representation | form | [numeral] system) | no two | twice | from [the] <superlative> [<word>] to [the] <superlative> \
         | halves | (left | right | top | bottom | upper | lower) half | <rim> \
         | (obtained | generated | produced) (from | by) some",
    ),
    (
        "alarm",
        "<strong_alarm> | mild:((sum | product | xor) of [all] [the] (previous | preceding | other | two | first) | no \
         | not | none | neither | nor | only | always | must | different | same | exactly | at (most | least) \
         | (less | greater | more | smaller | larger) than | even | odd | positive | negative | once \
         | judged:(valid | correct | lucky | beautiful | composite) | strictly (inside | within | between) \
         | consist~ of <number> <word> &<stop>) | consist~ | chronological",
    ),
    ("loose", "!<alarm> !<promise> !<relation> !(, | ; | '(' | ')' | if | when | where | contain~) <any>"),
    ("clause", "(!<relation> !(, | ; | '(' | ')' | but | only | and) <any>)+"),
    ("explained", "described | defined | specified | determined | represented | denoted | indicated | encoded"),
    ("that_is", "i . e [.] | <start> that is | in other words | formally"),
    ("extreme", "<superlative> | least | maximum | minimum | same | only"),
    (
        "string_clause",
        "(the | this) (string | word) (consist~ | length) | (its | their) length~ | the length of <name> <be> \
         | the [total] sum of <term> [<over_cases>] <verb>",
    ),
    ("nth_kinds", "tags:<ordinal> (<or> tags:<ordinal>)* (type~ | kind~ | format~)"),
    ("numbered_kinds", "type~ tags:<number> (<or> tags:<number>)*"),
    // Such words may say how a value was made or how it is written, which an explanation does not.
    (
        "binding",
        "form~ | make~ | satisfy~ | fit~ | (start~ | begin~ | end~) with | in which !<name> | whose | arranged \
         | ordered | drawn | sum | add~ | obtained | generated | constructed | chosen | such | so | according | code \
         | system | notation | representation | format | base | binary | program | expression | order | property \
         | condition~ | limit~ | range | between | up | <number> | <quote> | <letters> | <be> (a | an | <quality>) \
         | <explain> (a | an)",
    ),
    ("free_tail", "(!<binding> !('(' | -- | , | ;) <any>)+ ('(' | -- | , | ; | <end>)"),
    ("special_number", "(a | an) !<quality> <thing> number <stop>"),
    (
        "shape_words",
        "(!')' <any>)* (<edge> | vertex | vertices | node~ | path | pair~ | point~ | loop~ | itself | other | <name> \
         <and> <name>)",
    ),
    ("rim", "(is | lies) (on | at) the (edge | border | boundary | perimeter) (of | <stop>)"),
];

pub const RULES: &[Rule] = &[
    rule(
        "If $a_i$ is $1$, the lamp is lit. Otherwise it is dark. => nothing",
        "[;] if:otherwise [,] !<relation>",
        explains_other_case,
    )
    .everywhere(),
    rule(
        "Unless $n = 1$, nothing is odd. => doubtfully n = 1; unread",
        "if:(if | when | whenever | unless) | not | no | or | except | either | otherwise | but \
         | for (<word> | <term>) | there",
        doubt,
    ),
    rule(
        "A line has $n$ integers $p_i$ — the distinct primes. => line; 1 more; distinct(p[i]); prime(p[i])",
        "(-- | '(' | , | ':') [the] &(!(single | only | more | <given>) <quality>+ (<sort> | primes) \
         !(of !(length | size))) | text:(-- a) &(string (consisting | of <term>))",
        apposition,
    )
    .everywhere(),
    rule(
        "The graph has no loops (edges that end where they start). => NoLoops",
        "'(' &<shape_words> !(<relation> | and | but | also | all | moreover | (each | every) <noun> has)",
        spells_out,
    ),
    rule(
        "The line contains an integer $k$ — the size. => line; 1 more",
        "attached:((-- | ':') &(<word> | <ordinal>) | -- &(<term> | '[' picture) | , !(<string_clause> | <sort> <name> \
         <be> <sort>) &(<article> | their | its | !(<sign> | <interval> | <separated> | <then> | without | composed \
         | comprised | made (of | up) | given | whose | inclusive | respectively | all | every | both | it | they \
         | having | followed | satisfying | such | written (in | without)) <thing>) | [,] <explain> | &(the | their | its) <word> \
         | [,] (which | that) <be> (the | <term> | amount | number | <thing> <list>) | [,] which (equals [to] \
         | is equal to) the | [,] (<name> | [the] <ordinal> [one]) being the | '(' !(length <sign>) &<thing> | '(' the | '(' <number> \
         (for | if | --) | for (the | this | <ordinal>) | as [we] (described | defined | explained | mentioned | in) \
         | written (by | on | during) | from the (problem | statement | task | array) | is [equal to] [the] (length \
         | size) of)",
        explains,
    ),
    rule(
        "$a_i$ is the height of the $i$-th box. => nothing",
        "anywhere:(notation:(<term> is the length of [the] [string] <name> | <term> (<and> <term>)+ are the lengths of \
         <names>)) | naming:([the] <ordinal> (<thing> [(in | of | on) [the] <ordinal> <line>] | of (them | which)) \
         [<name>] <be> [equal to] <name>) | <names> -- the | naming:([the] <ordinal> (<sort> | of them) [,] <name>) \
         ['(' <relation> ')'] [,] (<be> the | <explain>) | anywhere:(where <term> <explain> the length of <name>) \
         | [anywhere:(where | here [,])] (<names> [<bounds>] | [the] <ordinal> <loose>* | they | these | this | it \
         | the (former | latter) | each [of them]) (<be> | equals) [equal to | to | respectively] \
         (the !(<extreme> [one] [of (all | them | [all] the <noun>)] <end> | integer [number] <name>) | how | its \
         | their | [<thing>] number of | initial <thing>) | anywhere:where <names> [<bounds>] <be> !(<quality> \
         | <sort> <stop> | <sign> | <interval> | <participle>) <noun> | <start> there (is | are) <name> <thing>+ (in \
         | on | at) the <ordinal> | anywhere:(where | here [,]) (<term> | <quote> | <names> &(are <thing> connected)) \
         (<be> | --) !([<article>] <quality> | <special_number>) !<sign> !<interval>",
        explains_bounded,
    ),
    rule(
        "The next $n$ lines contain the queries. => n lines",
        "!(<sign> | <interval> | <separated> | (a | an) <thing> <sort> <name> | <article> <alarm> <sort>) [<article>] \
         &<thing> <word> | either <noun> or <noun> &<end>",
        describes_line,
    ),
    rule(
        "In queries of the first type, $1 \\le x \\le n$. => 1 <= x; x <= n",
        "(in | for) [all | each | every | the | a] (<thing> (of | in) (the <nth_kinds> | <numbered_kinds>) \
         | <numbered_kinds> (query~ | operation~) | <nth_kinds> of (query~ | operation~)) \
         | when a <query> (of the <nth_kinds> | of <numbered_kinds> | tags:<number>) is given , \
         | if the [<ordinal> [<bounds>]] <query> is (of | in) (the <nth_kinds> | <numbered_kinds>) [,] [then]",
        in_kinds,
    ),
    rule(
        "A `#` stands for a wall. => nothing",
        "<start> [<article> | each] [<sort>] literal:(<quote> | <number>) (<or> (<quote> | <number>))* [character \
         | symbol] anywhere:<explain> | <start> <names> anywhere:<explain> | <start> !(lines (<range> | <term>) \
         | [<then> [,]] <follow> <term> <lines>) !([and] (the !<ordinal> | these | all | they | this) <loose>* \
         <explain> (a | an | existing)) (!<be> !(has <amount> <quality>* <sort>) <loose>)* !<explained> <explain> \
         | <start> <loose>+ <be> (denoted | represented | marked | indicated | shown | used to) [by | as | with] \
         | <start> <loose>+ <be> (given | described) by literal:<quote> | <start> the <sort> <name> <explain> \
         | <start> [<article>] [<sort>] literal:<quote> (<gloss> <explain> | ':' (a | an)) | <start> <article> <noun> \
         '(' literal:<quote> ')' <explain> | <start> this (denotes | encodes | represents | means) \
         | <start> unsure:(it will) !(always | be | contain | have | consist | not | never) <word> | where <loose>+ \
         <be> (replaced | denoted | marked | represented) (by | with | as) &<number> | anywhere:(<start> let <term> \
         (be | denote) !(the (sum | total))) | <quote> (-- | for | if | <be> <article>)",
        explains,
    ),
    rule(
        "If $a_i$ is $1$ or $2$, the lamp is lit. => nothing",
        "if:(if | when) (<loose>+ (is | equals | contains) [equal to | to | a] (<number> \
         | <quote>) (or (<number> | <quote>))* | <relation> &(, | then)) [,] [then] !<relation> \
         | <start> ([<word>] <term> | [the] <ordinal> <loose>* ['(' <relation> ')'] \
         | the (character | number | symbol) <loose>*) [<gloss>] (is | equals | will be) [equal to | to] \
         (<number> | <quote>) [,] if:(if | iff) \
         | if:if <loose>+ [contain~ <loose>+] , [then] <loose>+ (is | equals) (<quote> | <number>) , otherwise \
         | <start> if:if <loose>+ , [then] <term> (is | equals) [equal] [to] &(<quote> <end>) \
         | case:<relation> (if:if | <explain> [<loose>+ no]) !<relation> \
         | <start> the <ordinal> <thing> <be> <loose>+ if:if &<relation>",
        explains,
    ),
    rule(
        "The line contains $n$ integers $b_i$, meaning that a ride takes at least $b_i$ coins. => line; 1 more",
        "(at (least | most) | exactly | [,] and contain~) <name> &<thing>",
        explained_amount,
    )
    .in_explanations(),
    rule(
        "The line contains $k$, a size, and $k$ is small. => line; 1 more; unread",
        "subject:<name> <be> !(equal to the | initial) (<quality> | <sign> | not | <interval>) \
         | (, | ;) (and | but) !(<name> <be> <article> <sort> <explain> | <quote>) (all | every | they | there | no \
         | at least | each <thing> !<explain> | (<thing> | the | of | all | <term>)+ \
         (<be> !(the !<extreme> | its | their | how | equal to the | <number> | <quote>) | fit~ | lie~ | form~ \
         | appear~ | occur~ | satisfy~ | (start~ | begin~ | end~) with | (has | have) !(to | '(' | , | <end>) \
         | (represent | describe | define) (a | an))) | [then] the (next | previous) <nouns> <be> (positive | negative \
         | even | odd) <stop> | and (occurs | appears) | (, [and | where] | ; | '(') <name> \
         (<be> <special_number> | can be <passive> as) | , which (should | must) | , (which | all of which \
         | they) <be> (<quality> | all \
         | <sign> | <interval>)",
        alarm,
    )
    .in_explanations(),
    rule(
        "The line contains $k$, the number of distinct colours. => line; 1 more",
        "(number | amount | count) of (distinct | unique | different) | not necessarily <word> | (if | or) not \
         | only the <noun> who | if <loose>+ twice , [then] it is <participle> twice | if there is no | (in | the) \
         [the] same (format | order | way) | can not | (can | may) exceed | consists of &<end> | (means | meaning) \
         that it is not possible to | in the order in which | if <loose>+ is [equal to] (<number> | <quote>) \
         | (exceed | divisible by | consist of) &(<end> | , | ')') | for (distinct | different) queries | (time | cost \
         | price | weight | score) of [each of] the <name> (correct | valid) !(<sort> | <list>) <ends_in_s> \
         | order of (increasing | ascending) (index | indices) | not necessarily in <word> order \
         | (different | distinct) <noun> (stand for | <be> (represented | denoted) by) (different | distinct) \
         | with (distinct | unique) integers from | (if | whether) (!(<rim> | <stop> | <relation> | <promise> | then \
         | '[') <any>)+ &<stop> | [but] not vice versa | (should | must &(be <participle>) | (he | she | you \
         | <capital>) must | (has | have | need~ | want~) to) !(not | never | differ | contain | have | form | satisfy \
         | be (<quality> | <sign> | <interval> | divisible | sorted)) (<loose> | exceed | not)+",
        nothing,
    )
    .in_explanations(),
    rule(
        "A line has $k$, which is the size if $n > 1$. => line; 1 more",
        "(if | when) (<relation> ((and | or) <relation>)*)",
        doubt,
    )
    .in_explanations(),
    rule(
        "A line has $k$ — the size; $k$ is odd. => line; 1 more; k%2 = 1",
        "; !<name> | ; &(<name> <verb>) \
         | <and> &([<article> | <term>] <quality>* (integer~ | string~) (<name> | <relation>)) \
         !(the <sort> <name> (<end> | ,)) \
         | (, | '(' | where | and) &([all] <names> <be> (<quality> | <sign> | <interval> | either | one of \
         | divisible | a multiple)) \
         | [,] [which | that] &([only] consist~ [only] of [only] [<term>] <alphabet>) | , &<string_clause> \
         | , &((from | between) <number> (to | and) <number> <unit>) \
         | , &((each [one] | all | both) [of them] [<be>] ((between | from) <number> | <sign> <number>)) \
         | string &(consist~ [only] of [only] ([<term>] <alphabet> | <term> characters))",
        resumes,
    )
    .in_explanations(),
    rule(
        "A line has $n$ integers $b_i$, which are the rows and are in the range $[1, n]$. => line; 1 more; 1 <= b[i]; b[i] <= n",
        "and &(<be> <interval> | [only] consist~ [only] of [only] <alphabet>)",
        resumes_subject,
    )
    .in_explanations(),
    rule(
        "$n$ lines follow, each with integers $l_i$ and $r_i$ ($r_i < l_{i+1}$), the gaps in increasing order. => n lines; each line; 2 more; r[i] < l[i+1]",
        "[sorted | given | listed] in [<article>] [strictly] (increasing | ascending) order !(of | by) | prime:prime~",
        repeats_claim,
    )
    .in_explanations(),
    rule(
        "The list is sorted (i.e. $a_i \\le a_{i+1}$). => a[i] <= a[i+1]",
        "<start> <clause> (, | '(') <that_is> [,] &([for (all | each | every) <name> <interval> [,] [<following>]] \
         <relation>)",
        nothing,
    ),
    rule(
        "$n$ is even, that is, half of it is whole. => n%2 = 0",
        "(<that_is> | e . g . | (it | this | which) means that | , so !that | thus | therefore) [,] !<relation> \
         !(for !(each pair <name> [,] there (is | are) no other))",
        restates,
    )
    .everywhere(),
    rule(
        "No box has more than $9$ balls. => doubtfully s <= 9; unread",
        "!<sign> no <loose>+ (more | greater | larger | longer) than bound:<term> \
         | (at most | no more than | not exceed~) bound:<term>",
        stray_bound,
    ),
    rule(
        "The line contains a string $t$, a name, which may be empty. => line; 1 more; unread",
        "(may | can | possibly) [be] empty",
        alarm,
    )
    .in_explanations(),
    rule(
        "A line has $n$ integers $w_i$ painted on the doors. => line; 1 more",
        "&<free_tail> (!(<separated> | consisting | composed | containing | having | followed) <participle> | that \
         | which | for | on | in | from | to | at)",
        explains_declared,
    ),
    rule(
        "The boxes are fair, that is, all $a_i$ are even. => a[i]%2 = 0",
        "<that_is> [,] | formula:'(' &(<relation> ')' <end>)",
        rephrases,
    ),
    rule(
        "A line has $n$ integers $c_i$ — the marks (from $1$ to $5$). => line; 1 more; perhaps 1 <= c[i]; perhaps c[i] <= 5",
        "('(' | , | each) [each] [[an] (integer~ | number~)] <interval> [[,] (inclusive | inclusively)] &(<end> | ')' \
         | , | --)",
        explained_range,
    )
    .in_explanations(),
    rule(
        "$a_i$ equals $2$ if the shop is open, but the bank is closed. => nothing",
        ", (but | and) the <nouns> <be> [not] (<passive> | open | carried out) &(<end> | ;)",
        goes_on_with_case,
    )
    .in_explanations(),
    rule(
        "$n \\le 9$ (the sign $x$ means the largest integer not above it). => n <= 9",
        "'(' (!(')' | <relation>) <any>)* (<explain> | is) the (smallest | least | largest | greatest) integer \
         (not | that | less | greater) (!(')' | <relation>) <any>)* ')'",
        nothing,
    ),
];
