//! Explanations, guarantees, subtasks, and words that add nothing.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "explain",
        "[each | which | that | respectively] (denote~ | mean~ | represent~ | indicate~ | describe~ | specify~ \
         | correspond~ to | stand~ for | show~ | define~ | signify~ | determine~ | encode~ | tell~ | giving | gives \
         | designate~ | refer~ to | marks)",
    ),
    (
        "alarm",
        "'[' picture ']' | guarantee~ | distinct | unique | sorted | increasing | decreasing | ascending \
         | descending | nondecreasing | pairwise | disjoint | coprime | prime~ | divisible | convex | palindrome \
         | collinear | overlap~ | intersect~ | coincide~ | never | chronological \
         | (clockwise | counterclockwise | anticlockwise) order | strictly | exceed~ | random !order | randomly \
         | power of (two | <number>) | perfect square | multiple of | consist~ | no two | twice \
         | halves | (left | right | top | bottom | upper | lower) half \
         | mild:(no | not | none | neither | nor | only | always | must | different | same | exactly \
         | at (most | least) | (less | greater | more | smaller | larger) than | even | odd | positive | negative \
         | once | valid | correct)",
    ),
    (
        "promise",
        "[also] it (is | was) [also | again | additionally | further | however] (guaranteed | guarantied | garanteed \
         | guarenteed | ensured | assured | promised) [,] [that] | it is given that | you are guaranteed that \
         | <start> [also] guaranteed [,] that | in all subtasks \
         | it guaranteed that | (we | the jury) [also] guarantee~ [that] \
         | you (may | can) [also | safely] assume [that] | it (may | can) be assumed that \
         | (additional | extra) (constraint~ | restriction~) (on <input> [':'] | ':') \
         | (<input> | [the] tests | [the] <cases>) (<be> [generated | given | chosen | constructed] (such | so \
         | in such a way) | guarantee~ | ensure~) that",
    ),
    (
        "quality_rule",
        "[all] [pairwise | mutually] (distinct | different | unique | disjoint | sorted | non overlapping | convex)",
    ),
    ("loose", "!<alarm> !<promise> !<relation> !(, | ; | '(' | ')' | if | when | where | contain~) <any>"),
    ("clause", "(!<relation> !(, | ; | '(' | ')' | but | only | and) <any>)+"),
    ("rest", "(!(; | but | , and) <any>)*"),
    ("meet", "coincide | repeat | overlap | intersect | touch | differ"),
    ("participle", "described | defined | specified | determined | represented | denoted | indicated | encoded"),
    ("that_is", "i . e [.] | <start> that is | in other words | formally"),
    (
        "subtask",
        "[in | for] numbered:(subtask | [test] group | test set) ['#'] <number> \
         | <start> (input~ | test~ | <cases>) <term> [(-- | to) <number>] &(':' | satisfy | satisfies) \
         | (in | for) [at least] [<cases> worth] (share:<number> '%' \
         | <number> points) [of [the | all] (<cases> | points | data)] | <start> share:<number> '%' &':' \
         | <start> <number> (points | pts | marks) | (worth | for getting | awarded for) <number> points \
         | <number> points will be awarded",
    ),
    // What a permission may speak of without widening any bound or alphabet.
    (
        "unbounded",
        "!(empty | zero~ | leading | space~ | negative | character~ | letter~ | digit~ | contain~ | assume \
         | be <article> | and | but | or) (be | with | <plain> | same | different)",
    ),
    (
        "extreme",
        "greatest | largest | biggest | smallest | least | maximum | minimum | longest | shortest | same | only",
    ),
    ("string_clause", "(the | this) (string | word) (consist~ | length) | its length | the length of <name> <be>"),
    (
        "under_constraints",
        "(under | within) (the | these | [the] (given | above) | the problem) (constraints | restrictions \
         | limitations)",
    ),
    ("following", "the following [condition~ | inequality] (holds | <be> (true | satisfied | met)) [':']"),
    ("nth_kinds", "tags:<ordinal> (<and> tags:<ordinal>)* (type~ | kind~ | format~)"),
    ("numbered_kinds", "type~ tags:<number> (<and> tags:<number>)*"),
    ("any_order", "(any | [an | the] arbitrary | no particular) order"),
    ("meta", "problem~ | version~ | constraints | format | answer~ | solution~ | output"),
];

pub const RULES: &[Rule] = &[
    rule("It is guaranteed that $n$ is odd. => n%2 = 1", "<promise>", promise).everywhere(),
    rule("It is guaranteed that $n$ is even. => n%2 = 0", "<promise>", promise).in_the_story(),
    rule(
        "It is guaranteed that, under these constraints, a way exists. => nothing",
        "(<promise> [,] <under_constraints> | <under_constraints> (!<promise> <any>)* <promise> \
         | <promise> <loose>+ <under_constraints> &<end> | (whether | if | not) <promise> \
         | it is not guaranteed) <rest> | for (each | every | all | any) <relation>",
        nothing,
    )
    .in_the_story(),
    rule(
        "No two $a_i$ are the same. => distinct(a[i])",
        "<start> (no (two | three | pair) !(of which | <loose>+ (must | should)) \
         | <determiner> (!<meta> <loose>)* (is | are) <quality_rule> (<end> | , | ; | and) \
         | <names> (is | are) <quality_rule> !([only] (if | when)) \
         | (every | each) row and [every | each] column <loose>* permutation | <determiner> <loose>* (do not \
         | never) (overlap | intersect | touch \
         | coincide | cross) | none of <loose>* (overlap | intersect | touch | coincide)) \
         | <start> <loose>+ (is | are) guaranteed \
         | <start> it is known that <loose>* (no | all | any | every | each | distinct)",
        story_rule,
    )
    .in_the_story(),
    rule(
        "Every vertex has exactly one outgoing edge. => unread",
        "<start> (each | every) <vertex> has (exactly | at most) one (outgoing | incoming) <edge>",
        story_rule,
    )
    .in_the_story(),
    rule(
        "He has $n$ different integers $a_i$. => perhaps distinct(a[i])",
        "<term> [pairwise] distinct:(distinct | different) (integers | numbers) names:<name>",
        subject,
    )
    .in_the_story(),
    rule(
        "There are $n$ boxes, with $1 \\le n \\le 9$. => perhaps 1 <= n; perhaps n <= 9",
        "<relation>",
        story_relation,
    )
    .in_the_story(),
    rule(
        "Choose a set so that no two boxes touch. => nothing",
        "if:(if | when | whenever | unless) \
         | example:(walkthrough:((in | for) the <ordinal> (example | sample | test | case | testcase)) \
         | in (this | the) (example | sample) \
         | for (example | instance) | this time) | whether | where | let | <that_is> | (such | so) that | such a way \
         | called | call | must | should | want~ | find | print | output | choose | need~ | task | determine | count \
         | define~ | example | sample | otherwise | considered | condition~ | at least one of &<relation>",
        doubt,
    )
    .in_the_story(),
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
        "The line contains an integer $k$ — the size. => line; 1 more",
        "attached:((-- | ':') &(<word> | <ordinal>) | -- &<term> | , !<string_clause> &(<article> | their | its \
         | !(<sign> | <interval> | <separated> | <then> | composed | comprised | given | whose | inclusive \
         | respectively | all | every | both | it | they | having | followed | satisfying | such) <thing>) \
         | [,] <explain> \
         | &(the | their | its) <word> | [,] (which | that) <be> (the | <term> | amount | number | <thing> <list>) \
         | '(' &<thing> | '(' the | '(' <number> (for | if | --) | for (the | this | <ordinal>) \
         | as [we] (described | defined | explained | mentioned | in) | written (by | on | during) \
         | from the (problem | statement | task | array) | is [the] (length | size) of)",
        explains,
    ),
    rule(
        "$a_i$ is the height of the $i$-th box. => nothing",
        "anywhere:(notation:(<term> is the length of [the] [string] <name> \
         | <term> (<and> <term>)+ are the lengths of <names>)) \
         | naming:([the] <ordinal> (<thing> [(in | of | on) [the] <ordinal> <line>] \
         | of (them | which)) [<name>] <be> [equal to] <name>) | <names> -- the \
         | [anywhere:(where | here [,])] (<names> ['(' <relation> ')'] | [the] <ordinal> <loose>* | they | these \
         | this | it | each [of them]) (<be> | equals) [equal to | to | respectively] (the !(<extreme> <end> \
         | integer [number] <name>) | how | its | their | [<thing>] number of | initial <thing>) \
         | anywhere:where <names> ['(' <relation> ')'] are (numbers | indices | indexes | coordinates | lengths) of \
         | <start> there (is | are) <name> <thing>+ (in | on | at) the <ordinal> \
         | anywhere:(where | here [,]) (<term> | <quote> | <names> &(are <thing> connected)) (<be> \
         | --) !([<article>] <quality>) !<sign> !<interval>",
        explains_bounded,
    ),
    rule(
        "The next $n$ lines contain the queries. => n lines",
        "!(<sign> | <interval> | <separated>) [<article>] &<thing> <word>",
        describes_line,
    ),
    rule(
        "In queries of the first type, $1 \\le x \\le n$. => 1 <= x; x <= n",
        "(in | for) [all | each | every | the | a] (<thing> (of | in) (the <nth_kinds> | <numbered_kinds>) \
         | <numbered_kinds> (query~ | operation~) | <nth_kinds> of (query~ | operation~))",
        in_kinds,
    ),
    rule(
        "A `#` stands for a wall. => nothing",
        "<start> [<article> | each] [<sort>] literal:(<quote> | <number>) (<or> (<quote> | <number>))* [character \
         | symbol] anywhere:<explain> | <start> <names> anywhere:<explain> \
         | <start> !(lines (<range> | <term>)) !([and] (the !<ordinal> | these | all | they \
         | this) <loose>* <explain> (a | an)) (!<be> !(has <amount> <quality>* <sort>) <loose>)* !<participle> \
         <explain> \
         | <start> <loose>+ <be> (denoted | represented | marked | indicated | shown | used to) [by | as | with] \
         | anywhere:(<start> let <term> (be | denote)) | <quote> (-- | for | if | <be> <article>)",
        explains,
    ),
    rule(
        "If $a_i$ is $1$ or $2$, the lamp is lit. => nothing",
        "if:(if | when) (<loose>+ (is | equals | contains) [equal to | a] (<number> \
         | <quote>) (or (<number> | <quote>))* | <relation> &(, | then)) [,] [then] !<relation> \
         | <start> ([<word>] <term> | [the] <ordinal> <loose>* ['(' <relation> ')'] \
         | the (character | number | symbol) <loose>*) (is | equals | will be) [equal to | to] (<number> \
         | <quote>) [,] if:if \
         | if:if <loose>+ [contain~ <loose>+] , [then] <loose>+ (is | equals) (<quote> | <number>) , otherwise \
         | case:<relation> (if:if | <explain> [<loose>+ no]) !<relation> \
         | <start> the <ordinal> <thing> <be> <loose>+ if:if &<relation>",
        explains,
    ),
    rule(
        "The line contains $n$ integers $b_i$, meaning that a ride takes at least $b_i$ coins. => line; 1 more",
        "(at (least | most) | exactly) <name> &<thing>",
        explained_amount,
    )
    .in_explanations(),
    rule(
        "The line contains $k$, a size, and all sizes differ. => line; 1 more; unread",
        "<name> <be> !(equal to the | initial) (<quality> | <sign> | not | <interval>) \
         | (, | ;) (and | but) (all | every | they | there | no | at least | each <thing> !<explain> \
         | (<thing> | the | of | all | <term>)+ (<be> !(the !<extreme> | its | their | how | equal to the | <number> \
         | <quote>) | fit~ | lie~ | form~ | appear~ | occur~ | satisfy~ | (start~ | begin~ | end~) with \
         | (has | have) !(to | '(' | , | <end>) | (represent | describe | define) (a | an))) \
         | , (which | all of which | they) <be> (<quality> | all | <sign> | <interval>)",
        alarm,
    )
    .in_explanations(),
    rule(
        "The line contains $k$, the number of distinct colours. => line; 1 more",
        "(number | amount | count) of (distinct | unique | different) | not necessarily <word> | (if | or) not \
         | if there is no | (in | the) [the] same (format | order | way) | can not \
         | (can | may) exceed | consists of &<end> | (means | meaning) that it is not possible to \
         | in the order in which | if <loose>+ is [equal to] (<number> | <quote>)",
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
         | (, | '(' | where | and) &([all] <names> <be> (<quality> | <sign> | <interval> | either)) \
         | [,] [which | that] &([only] consist~ [only] of [only] [<term>] <alphabet>) | , &<string_clause> \
         | string &(consist~ [only] of [only] ([<term>] <alphabet> | <term> characters))",
        resumes,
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
        "(<that_is> | (it | this | which) means that | , so !that | thus | therefore) [,] !<relation> \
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
    rule("In subtask 1, $n \\le 5$. => partly n <= 5", "<subtask>", subtask),
    rule("20 points: $n \\le 6$. => partly n <= 6", "<subtask>", subtask).in_the_story(),
    rule(
        "All values in the input are integers. => nothing",
        "(all | every | each) [of] [the] [<given> [data] | other] [numerical | numeric] (value~ | number~ | input~ \
         | element~ | coordinate~) [<in_input>] <be> [an] integer~ &(<end> | ,) \
         | [the] <given> values <be> integers &<end> \
         | <input> <holds> [only] integers &<end>",
        nothing,
    ),
    rule(
        "The towns are numbered from $1$ to $n$. => nothing",
        "[<determiner> | consider [that] | assume [that]] <loose>+ [<be>] (numbered | indexed | enumerated | labeled \
         | labelled) [<loose>+] (from | starting | with | by | <term>) <loose>* \
         | [<determiner>] <thing>+ <be> (given | listed) in <any_order> | the lines <be> given in <any_order> \
         | <determiner> <thing>+ <be> (given | listed) (in the order from | from) (the !left | top) <loose>+ \
         | <determiner> <thing>+ [<in_input> | (in | on) (the | a | each | one) line~] <be> <separated> \
         | [<clause>] (may | might | can | could) [also | partially] (<meet> (<or> [even] [fully \
         | completely] <meet>)* \
         | be (equal | the same | repeated | identical | located) | <word> [on | in | at] the same \
         | <word> (multiple times | more than once) | not be distinct | contain cycles \
         | (contain | have) (duplicate~ | equal | repeated | the same)) [<clause>] \
         | [<clause>] (may | can) (be duplicates | contain (multiple | several) <unbounded>+ &<end> | be same &<end>) \
         | there (may | might | can) be (several | multiple) <unbounded>+ &<end> \
         | [<clause>] <be> not (guaranteed | necessarily) (<clause> | that <relation>) \
         | it is (allowed | possible) that <clause> | (all [the] | the) (queries | games | <cases>) are independent \
         | there is no (limit | bound) on <loose>+ \
         | [<determiner>] <thing>+ (may | can) be (given | listed | written) in <any_order> \
         | <start> (<unbounded>+ (may | might) [or may not] | (some | several | multiple \
         | (an arbitrary | any) number of | the same | a couple of | equal) <unbounded>+ can) <unbounded>+ \
         [more than (once | one <word>)] &<end> | (vertex | node) <number> is the root \
         | [<clause>] <be> [not] <separated> \
         | <determiner> <sort> <be> (given | written) in [the] decimal [notation] \
         | the <thing> ((does | will) not contain [any] | contains no) (other | extra) characters &<end> \
         | [<promise> the] pretests <rest> \
         | <determiner> <thing>+ <be> (given | listed) in the [same] order !of <loose>+ \
         | <start> there are <name> <thing>+ [and <name> <thing>+] [in the <thing>] &('(' <relation>) \
         | the root is [the] (vertex | node) <number> \
         | [the tree | it] (is rooted | has (a | its) root) (at | in) [vertex | node] <number> | '(' = <number> ')' \
         | (it | (the | this) line) is (empty | blank) (when | if) <relation>",
        nothing,
    ),
    rule(
        "It can be shown that an answer exists. => nothing",
        "[under <loose>+ [,]] ((it | we) can [be] | it is possible to) (show~ | shown | prove~ | proven) \
         | you may need | please | (see | refer to) the | pay attention | use (fast | faster) | to avoid \
         | (do not | it is (recommended | preferred | preffered) to) (use | read) | thanks to | [problem] credit~ \
         | tips | fixed by | usaco | pretests \
         | hack~ | limitations for getting | use [a] <number> bit | (may | might | does | do) not fit | you can use \
         | want~ to know | your task \
         | you (should | have to | need to | must) (compute | find | print | output | determine | answer | check) \
         | for convenience | do not forget",
        off_topic,
    )
    .everywhere(),
    rule(
        "The line contains a string $t$, a name, which may be empty. => line; 1 more; unread",
        "(may | can | possibly) [be] empty",
        alarm,
    )
    .in_explanations(),
    rule(
        "$n$ lines follow with two integers on every line. => n lines; 2 more",
        "(in | on) (each | every) line &<end>",
        after_values,
    ),
    rule("The input is sorted somehow. => line; unread", "<alarm>", alarm).everywhere(),
    rule(
        "Note that, in addition, $n$ is odd. => n%2 = 1",
        ", | . | ; | ':' | '(' | ')' | -- | '*' | '•' | and | also | <then> | here | where | note [that] \
         | in addition | additionally | moreover | furthermore | besides | respectively | inclusive | inclusively \
         | holds | it holds that | constraints | in [the] range &<relation> | (and | ,) that !is \
         | '(' (fixed | added | modified | updated) (!')' <any>)* ')' \
         | (<that_is> | meaning | more (precisely | formally) | similarly | per line | in it \
         | spacing:((each [one | written | <sort>] | one) (on | in) a separate line) \
         | [the] (condition | inequality) &<relation> | <be> (satisfied | met) &<end> \
         | (in | for) (all | each | every) (event~ | query~) | below &':' | in particular | once again | itself \
         | specifically | formally | however) | [<be>] (given | written | provided) &(<end> | , | '(' | -- | ':') \
         | <separated> | in (this | that) order | in <any_order> | spacing:(one [<sort>] per line) \
         | spacing:((on | in) (a separate line | separate lines | its own line)) | each &<end> | in <input> | in total \
         | <following> &<relation> | it is known that | in this version [of the problem] | for (this \
         | the <ordinal>) (<cases> | query) &(<end> | '(') \
         | as [we] (mentioned | described | explained) (above | before | earlier) | it (holds \
         | will hold) [that] &<relation> | that &(the | <relation> | all | <name>)",
        nothing,
    ),
    rule(
        "The answer will never exceed $9$. => unread",
        "<start> the (answer | result) will (not | never) &exceed",
        output_rule,
    )
    .in_the_story(),
];
