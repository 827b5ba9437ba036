//! Words and sentences that add nothing.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("rest", "(!(; | but | , and) <any>)*"),
    ("meet", "coincide | repeat | overlap | intersect | touch | differ"),
    // What a permission may speak of without widening any bound or alphabet.
    (
        "unbounded",
        "!(empty | zero~ | leading | space~ | negative | character~ | letter~ | digit~ | contain~ | assume \
         | be <article> | and | but | or) (be | with | <plain> | same | different)",
    ),
    ("following", "the following [condition~ | inequality] (holds | <be> (true | satisfied | met)) [':']"),
    ("any_order", "(any | [an | the] arbitrary | no particular) order"),
    (
        "topic",
        "(!(no | not | none | neither | only | each | every | <relation> | <promise> | <stop> | <modal>) <any> \
         | and <noun>)*",
    ),
    ("modal", "may | might | can | could"),
    // What can be done is a guarantee.
    (
        "feat",
        "always | <reach> | win | make | obtain | find | solve | assume | show | prove | finish | complete | buy \
         | be (won | done | made | built | split | found | cut | drawn | seen | paid | put \
         | !(repeated | located | placed | listed | rotated) <participle>)",
    ),
    (
        "permitted",
        "leading:(leading (zero~ | zeroes)) | zero:(zero~ | zeroes) | negative:negative | more than (once | one) \
         | a single <word> | , &(<quality> | zero) | !(no | not | never | . | leading | only | but | either | empty \
         | space~ | character~ | letter~ | digit~ | symbol~ | once | at (most | least) | up to | than | exceed \
         | between <term> | from <term> | following | , | ; | '(' | <relation> | <quote> | <number> | <promise> \
         | and (<determiner> | no | there | it | they | <name>)) <any>",
    ),
    (
        "processed",
        "processed | performed | executed | answered | applied | printed | treated | carried out | considered",
    ),
    (
        "as_given",
        "in [the] [same] order [,] [in which | that | as] they (<be> (given | listed) | appear | follow) [in <input>] \
         | in (the given | this | input) order",
    ),
    ("noun_words", "<loose> | , !and | same | if"),
];

pub const RULES: &[Rule] = &[
    rule(
        "All values in the input are integers. => nothing",
        "(all | every | each) [of] [the] [<given> [data] | other] [numerical | numeric] (value~ | number~ | input~ \
         | element~ | coordinate~) [[provided] <in_input>] <be> [given as] [an] integer~ &(<end> | ,) \
         | [the] <given> values <be> integers &<end> \
         | <input> (<holds> [only] | consists only of) integers &<end> | all input is (integral | integer~)",
        nothing,
    ),
    rule(
        "The towns are numbered from $1$ to $n$. => nothing",
        "[<determiner> | consider [that] | assume [that]] <loose>+ [<be>] (numbered | indexed | enumerated | labeled \
         | labelled) [<loose>+] (from | starting | with | by | <term>) <loose>* \
         | [<determiner>] <thing>+ <be> (given | listed) in <any_order> | the lines <be> given in <any_order> \
         | <determiner> <thing>+ <be> (given | listed) (in the order from | from) !([the] <superlative>) \
         (the !left | top) <loose>+ &<stop> \
         | <determiner> <thing>+ [<in_input> | (in | on) (the | a | each | one) line~] <be> <separated> \
         | [<clause>] (may | might | can | could) [also | partially] \
         (<meet> (<or> [even] [fully | completely] <meet>)* | be (equal | the same | repeated | identical | located) \
         | <word> [on | in | at] the same | <word> (multiple times | more than once) | not be distinct \
         | contain cycles | (contain | have) (duplicate~ | equal | repeated | the same)) [!(by | <sign>) <clause>] \
         &<stop> | [<clause>] (may | can) (be duplicates | contain (multiple | several) <unbounded>+ &<end> \
         | be same &<end>) | there (may | might | can) be (several | multiple) <unbounded>+ &<end> \
         | [<clause>] <be> not (guaranteed | necessarily) (<clause> | that <relation>) \
         | it is (allowed | possible) that <clause> | (all [the] | the) (queries | games | <cases>) are independent \
         | there is no (limit | bound) on <loose>+ | [<determiner>] <thing>+ (may | can) be (given | listed | written) \
         in <any_order> | <start> (<unbounded>+ (may | might) [or may not] \
         | (some | several | multiple | (an arbitrary | any) number of | the same | a couple of | equal) <unbounded>+ \
         can) <unbounded>+ [more than (once | one <word>)] &<end> | (vertex | node) <number> is the root \
         | [<clause>] <be> [not] <separated> | <determiner> <sort> <be> (given | written) in [the] decimal [notation] \
         | the <thing> ((does | will) not contain [any] | contains no) (other | extra) characters [, such as <clause>] \
         &<end> | [<promise> the] pretests <rest> | <determiner> <thing>+ <be> (given | listed) in the [same] order \
         !of <loose>+ | <start> there are <name> <thing>+ [and <name> <thing>+] [in the <thing>] &('(' <relation>) \
         | the root is [the] (vertex | node) <number> | [the tree | it] (is rooted | has (a | its) root) (at | in) \
         [vertex | node] <number> | '(' = <number> ')' | (it | (the | this) line) is (empty | blank) (when | if) \
         <relation>",
        nothing,
    ),
    rule(
        "A road can cross a town several times, and may be very long. => nothing",
        "<start> <topic> <modal> [also | even | or may not] !<feat> <permitted>+ &<stop> \
         | (and | but) <modal> !(<feat> | have (one of | the following)) <permitted>+ &<stop> \
         | <start> <topic> <be> allowed to <permitted>+ &<stop> \
         | <start> it is (allowed | possible | acceptable) (that | for) (<permitted> | two or more)+ &<stop> \
         | <start> <permitted>+ <be> (allowed | permitted) &<stop> | [but] possibly with <permitted>+ &<stop> \
         | <start> <topic> (<be> not (required | guaranteed) to | (do | does) not (have | need) to | need not \
         | not necessarily &<be>) <permitted>+ &<stop>",
        permits,
    ),
    rule(
        "The moves must be performed in the order in which they are given. => nothing",
        "<start> <loose>+ ((should | must | (has | have | need~) to | will) be | <be>) <processed> <as_given> \
         | <start> <loose>+ <be> (given | listed | written) in [the] order [,] [in which] they (need to | should \
         | must | will) be <processed> | <start> you (should | must | have to) <word> <loose>* [,] <as_given>",
        remark,
    ),
    rule(
        "All lengths are measured in metres, and the array is not given in the input. => nothing",
        "<start> <loose>+ <be> ([measured | given] in (metres | meters | degrees | seconds | minutes | kilometers \
         | centimeters) | not given [to you | in <input>] | <number> (indexed | based) | inclusive) &<stop> \
         | <start> the <loose>+ (corner | cell) has [the] coordinates <term> \
         [<and> the <loose>+ (-- | has coordinates) <term>] | <start> there (is | are) no (additional | other | extra \
         | further) (constraints | restrictions | limitations) &<end> \
         | <start> (there (is | are) no (constraint~ | restriction~ | limit~ | bound~) on <loose>+ \
         | the sum of <loose>+ is not (bounded | limited)) &<end> \
         | <start> ([the | all] <cases> are independent [of | from] [each other] \
         | you (have to | should | must) (solve | answer | process) <loose>+ independently) &<end> \
         | <start> <loose>+ <be> (numbered | indexed) (<as_given> | in [the] order of <input> \
         | [from] <term> to <term> in <turn> order <loose>*) \
         | and [the] (columns | rows) [--] from (left to right | top to bottom) \
         | <start> the (root | capital) has [the] (number | index) <number> | <start> [the] <noun> [number] <term> is \
         the (root | source | sink | capital) [of the <noun>] &<stop>",
        remark,
    ),
    rule(
        "Then Ann paints the fence. Remember that Ann needs a brush. => nothing",
        "<start> [remember that] (person:<noun> | you | he | she | we &(number | denote | call)) !(<be> | <modal> \
         | has | have | had | did | does | was | will) <noun> <loose>* &<end> \
         | <start> (print | output | perform | process | have a look | look | check | we recommend | note the \
         | for hacks) <loose>* &(<end> | ':') | <start> in person:<noun> [,] &there \
         | <start> it is (not allowed | forbidden) to <loose>+ &<end>",
        deed,
    ),
    rule(
        "The $i$-th tower has height $a_i$. => nothing",
        "<start> the (!<ordinal> <loose>)* <ordinal> <noun> (!(<verb> | <name>) <loose>)* (is | equals | has | costs \
         | weighs) (!<name> <loose>)* <name> (!(<verb> | <term>) <loose>)* &<end>",
        describes_item,
    ),
    rule(
        "The visits are listed in chronological order. => nothing",
        "[<start> <loose>+ <be> (given | listed | written | located)] (in [the] chronological:chronological order \
         | in [the] [same] order [,] (in which | that | as | they) <noun_words>+ &(<end> | '(' | ')' | --))",
        chronological,
    )
    .everywhere(),
    rule(
        "All $a_i$ are distinct within each test case. => distinct(a[i])",
        "((in | on | of | among | within) (the | this | these) [<given>] !(row | column) (<noun> | line) | initially \
         | (in | within) (each | a | one) <cases>) &<stop>",
        after_claim,
    ),
    rule(
        "We can prove that an answer exists. => nothing",
        "[under <loose>+ [,]] ((it | we) can [be] | it is possible to) (show~ | shown | prove~ | proven) \
         | you may need | please | (see | refer to) (the | samples | examples | notes) | pay attention \
         | use (fast | faster) | to avoid | (do not | it is (recommended | preferred | preffered) to) (use | read) \
         | thanks to | [problem] credit~ | tips | fixed by | usaco | pretests | hack~ | limitations for getting \
         | input limits for scoring | use [a] <number> bit | (may | might | does | do) not fit | you can use \
         | want~ to know | your task | you (should | have to | need to | must) (compute | find | print | output \
         | determine | answer | check) | for convenience | do not forget",
        off_topic,
    )
    .everywhere(),
    rule(
        "$n$ lines follow with two integers on every line. => n lines; 2 more",
        "(in | on) (each | every) line &<end>",
        after_values,
    ),
    rule("The input is sorted somehow. => line; unread", "<alarm>", alarm).everywhere(),
    rule(
        "Note that, in addition, $n$ is odd. => n%2 = 1",
        ", | . | ; | ':' | '(' | ')' | -- | '*' | '•' | and | also | <then> | here | where | note [that] | in addition \
         | additionally | moreover | furthermore | besides | respectively | inclusive | inclusively | holds \
         | it holds that | constraints | in [the] range &<relation> | (and | ,) that !is \
         | '(' (fixed | added | modified | updated) (!')' <any>)* ')' \
         | (<that_is> | meaning | more (precisely | formally) | similarly | per line | in it \
         | spacing:((each [one | written | <sort>] | one) (on | in) a separate line) \
         | [the] (condition | inequality) &<relation> | <be> (satisfied | met) &<end> \
         | (in | for) (all | each | every) (event~ | query~) | below &':' | in particular | once again | itself \
         | specifically | formally | however) | [<be>] (given | written | provided) &(<end> | , | '(' | -- | ':') \
         | <separated> | in (this | that) order | in <any_order> | spacing:(one [<sort>] per line) \
         | spacing:((on | in) (a separate line | separate lines | its own line)) | each &<end> | in <input> | in total \
         | <following> &<relation> | it is known that | in (the | this) (easy | hard) version [,] | of course \
         | (in | for | within) (each | every | one | a) <cases> [,] &(there | the | all) | remember that \
         | the following (constraint~ | limit~) (hold~ | <be> (held | met)) [':'] | holds true \
         | [the] (constraint | inequation) &<relation> | (fit~ into | meet~) [the] limits | within range &<relation> \
         | in this version [of the problem] | for (this | the <ordinal>) (<cases> | query) &(<end> | '(') \
         | as [we] (mentioned | described | explained) (above | before | earlier) \
         | it (holds | will hold) [that] &<relation> | that &(the | <relation> | all | <name>)",
        nothing,
    ),
];
