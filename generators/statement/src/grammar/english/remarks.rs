//! Words and sentences that add nothing.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    // With these, a numbering or a unit says something of the values.
    (
        "criterion",
        "by [the] !(the | a | integer~ | number~ | natural | consecutive | index~ | indices | <quality> | <term>) \
         | in (multiples | powers | steps) | from [the] <superlative> | so | such | according \
         | in [the] order of !([their | the] (appearance | input | description | <participle>) | <noun> <participle>)",
    ),
    ("uncritical", "!<criterion> <loose>"),
    // With these, what a person does may say how the values lie.
    (
        "telling",
        "<superlative> | win~ | without !<participle> | enough | fit~ | exactly <number> | (so | such) that \
         | nobody | everyone | everybody",
    ),
    ("rest", "(!(; | but | , and) <any>)*"),
    ("following", "the following [condition~ | inequality] (holds | <be> (true | satisfied | met)) [':']"),
    ("any_order", "(any | [an | the] arbitrary | no (particular | specific | special)) order"),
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
    ("one_thing", "the (!<ordinal> <loose>)* position:<ordinal> <noun> | <noun> position:<name>"),
];

pub const RULES: &[Rule] = &[
    rule(
        "All values in the input are integers. => nothing",
        "(all | every | each) [of] [the] [<given> [data] | other] [numerical | numeric] (value~ | number~ | input~ \
         | element~ | coordinate~) [[provided] <in_input>] [[,] (except [for] | other than) <names> [,]] <be> \
         [given as] [an] integer~ &(<end> | ,) \
         | [the] <given> values <be> integers &<end> \
         | <input> (<holds> [only] | consists only of) integers &<end> | all input is (integral | integer~)",
        nothing,
    ),
    rule(
        "The towns are numbered from $1$ to $n$. => nothing",
        "[<determiner> | consider [that] | assume [that]] <loose>+ [<be>] (numbered | indexed | enumerated | labeled \
         | labelled) <uncritical>* !<criterion> (from | starting | with | by | <term>) <uncritical>* \
         | <start> there are <name> <thing>+ [and <name> <thing>+] [in the <thing>] &('(' <relation>)",
        numbers_things,
    ),
    rule(
        "The tree is rooted at vertex $1$. => nothing",
        "(vertex | node) <number> is the root | the root is [the] (vertex | node) <number> \
         | [the tree | it] (is rooted | has (a | its) root) (at | in) [vertex | node] <number>",
        nothing,
    ),
    rule(
        "The boxes are listed in any order. => nothing",
        "([<determiner>] <thing>+ [of the <noun>] (<be> | (may | can) be) | the lines <be>) (given | listed | written) \
         in <any_order> | <determiner> <thing>+ <be> (given | listed) \
         ((in the order from | from) !([the] <superlative>) (the !left | top) <loose>+ &<stop> \
         | in the [same] order !of <loose>+)",
        numbers_things,
    ),
    rule(
        "The numbers are written in decimal notation. => nothing",
        "<determiner> <sort> <be> (given | written) in [the] decimal [notation] | [<clause>] <be> [not] <separated> \
         | <determiner> <thing>+ [<in_input> | (in | on) (the | a | each | one) line~] <be> <separated> | (the <thing> \
         | the line | it) ((does | will) not contain [any] | contains no) (other | extra) characters \
         [, such as <clause> | (apart from | except [for] | besides | other than) <loose>* (newline \
         | line (feed | break)) <loose>*] &<end> | '(' = <number> ')' | (it | (the | this) line) is (empty | blank) \
         (when | if) <relation>",
        nothing,
    ),
    rule("It is guaranteed the pretests are weak. => nothing", "[<promise> the] pretests <rest>", nothing),
    rule(
        "All lengths are measured in metres. => nothing",
        "<start> <loose>+ <be> ([measured | given | counted] in (metres | meters | degrees | seconds | minutes \
         | kilometers | centimeters) | not given [to you | in <input>] | inclusive) &<stop> | <start> the <loose>+ \
         (corner | cell) has [the] coordinates <term> [<and> the <loose>+ (-- | has coordinates) <term>] \
         | <start> <loose>* <term> <loose>* (is | <explain>) <loose>* <ordinal> row [and | , | of] [in] [the] \
         <ordinal> column <loose>* &<end> | <start> (the [<term> | ox | oy] axis | [the] axis <term>) (is directed \
         | points | goes) <loose>+ &<stop>",
        remark,
    ),
    rule(
        "$n$ lines follow, each with integers $u$ and $v$. Friendship is mutual. => n lines; each line; 2 more",
        "<start> (<loose>+ <be> mutual | [the] (friendship~ | relation~) <be> symmetric) &<stop>",
        of_pairs,
    ),
    rule(
        "There are no further constraints. => nothing",
        "<start> (there (is | are) no (additional | other | extra | further) (constraints | restrictions \
         | limitations) | there (is | are) no [additional | extra | upper] (constraint~ | restriction~ | limit~ \
         | limitation~ | bound~) (on | to | for) <clause> | the sum~ of <loose>+ (<be> (not (bounded | limited \
         | constrained | restricted) | unbounded | unlimited) | <modal> exceed <number>) | the order \
         of <loose>+ does not matter | ([the | all [the]] (queries | games | <cases>) are | each (query | <cases>) is) \
         independent [of | from] [each other | the others] | you (have to | should | must) (solve | answer | process) \
         <loose>+ independently) &<end>",
        remark,
    ),
    rule(
        "The capital has the number $1$. => nothing",
        "<start> <loose>+ <be> (<number> (indexed | based) &<stop> \
         | (numbered | indexed) (<as_given> | in [the] order of <input> | [from] <term> to <term> in <turn> order \
         <loose>*)) | <start> [the] (numbering | indexing | numeration) starts (from | at | with) <number> &<stop> \
         | and [the] (columns | rows) [--] from (left to right | top to bottom) \
         | <start> [the] <noun> <number> [is the <nouns> [of the <noun>] and] (has no | does not have [a | an | any]) \
         (parent | boss | superior | supervisor | manager | ancestor~) | <start> the (root | capital) has [the] \
         (number | index) <number> | <start> [the] <noun> [number] <term> is the (root | source | sink | capital) \
         [of the <noun>] &<stop>",
        remark,
    ),
    rule(
        "The moves must be performed in the order in which they are given. => nothing",
        "<start> <loose>+ ((should | must | (has | have | need~) to | will) be | <be>) <processed> <as_given> \
         | <start> <loose>+ <be> (given | listed | written) in [the] order [,] [in which] they (need to | should \
         | must | will) be <processed> | <start> you (should | must | have to) <word> <loose>* [,] <as_given>",
        remark,
    ),
    rule(
        "Then Ann paints the fence. Remember that Ann needs a brush. => nothing",
        "<start> [remember that] (person:<noun> | you | he | she | we &(number | denote | call)) !(<be> | <modal> \
         | has | have | had | did | does | was | will) <noun> (!<telling> <loose>)* &<end> \
         | <start> (print | output | perform | process | have a look | look | check | we recommend | note the \
         | for hacks) <loose>* &(<end> | ':') | <start> in person:<noun> [,] &there \
         | <start> it is (not allowed | forbidden) to <loose>+ &<end>",
        deed,
    ),
    rule(
        "The $i$-th tower has height $a_i$. => nothing",
        "<start> (<one_thing> (!(<verb> | <name>) <loose>)* (is | equals | has | costs | weighs | contains | takes) \
         (!<name> <loose>)* <name> | (there are | it takes) <name> (!(<verb> | <term> | <one_thing>) <loose>)+ \
         <one_thing>) (!(<verb> | <term>) <loose>)* &<end>",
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
         | use (fast | faster) | (do not | it is (recommended | preferred | preffered | advised) to) \
         (use | read) \
         | thanks to | [problem] credit~ | tips | fixed by | usaco | pretests | hack~ \
         | be careful (with | about | of) [<noun>] overflow~ | use [a] <number> bit \
         | (may | might | does | do) not fit | you can use | want~ to know | your task \
         | you (should | have to | need to | must) (compute | calculate | find | print | output | determine \
         | answer | check) \
         | do not forget | your (output | answer) (will be | is) (considered | judged | accepted)",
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
        ", | . | ; | ':' | '(' | ')' | -- | '*' | '•' | and | also | <then> | here | where | [do] (note | notice) [that] \
         | in addition | additionally | moreover | furthermore | besides | respectively | inclusive | inclusively \
         | (and | ,) that !is | <that_is> | meaning | more (precisely | formally) | similarly | in particular \
         | once again | itself | specifically | formally | however | of course | remember that \
         | it is [also] known that | as [we] (mentioned | described | explained) (above | before | earlier) \
         | that &(the | <relation> | all | <name>) | '(' (fixed | added | modified | updated) (!')' <any>)* ')'",
        nothing,
    ),
    rule(
        "The inequality $n > 2$ is satisfied. => n > 2",
        "holds [true] | it holds that | it (holds | will hold) [that] &<relation> | constraints | (in [the] range \
         | within range | <following> | [the] (condition | inequality | constraint | inequation)) &<relation> \
         | <be> (satisfied | met) &<end> | below &':' | (fit~ into | meet~) [the] limits | the following (constraint~ \
         | limit~ | restriction~ | inequalities) (hold~ | apply | <be> (held | met | fulfilled | satisfied | observed \
         | true)) [':']",
        nothing,
    ),
    rule(
        "The line contains integers $p$ and $q$ in this order. => line; 2 more",
        "<separated> | in (this | that) order | in <any_order> | per line | in it | each &<end> | in <input> \
         | [<be>] (given | written | provided) &(<end> | , | '(' | -- | ':') | without [any] extra spaces \
         | <be> printed &(without spaces) \
         | spacing:((each [one | written | <sort>] | one) (on | in) a separate line | one [<sort>] per line \
         | [each] (on | in) (a separate line | separate lines | its own line))",
        nothing,
    ),
    rule(
        "In this version, $n$ is odd. => n%2 = 1",
        "in (the | this) (easy | hard) version [,] | in this version [of the problem] | in total \
         | (in | for) (all | each | every) (event~ | query~) \
         | (in | for | within) (each | every | one | a) <cases> [,] &(there | the | all) \
         | for (this | the <ordinal>) (<cases> | query) &(<end> | '(')",
        nothing,
    ),
    rule(
        "Cold days have $a_i = 0$, and warm days have $a_i = 1$. => nothing",
        "<start> <nouns> (has | have) <relation> (<and> <nouns> (has | have) <relation>)+ &<end>",
        equated_legend,
    ),
    rule(
        "In the $i$-th round, $a = a_i$. => nothing",
        "<start> in the <ordinal> <noun> [,] <relation> (<and> <relation>)* &<end>",
        renames,
    ),
    rule(
        "A line has the time in the format `hh:mm`. `hh` and `mm` have two digits. => line; 1 more; time is Pattern(\"([01][0-9]|2[0-3]):[0-5][0-9]\")",
        "<start> ([both] <quote> (<and> <quote>)+ | [both] [the] hours and [the] minutes) [each | always] \
         (have | consist of | contain | <be> (written | given) (with | as | using)) [exactly] count:<number> digits",
        of_clock,
    ),
    rule(
        "A line has $x$ and $y$, the left and right corners. The sides of the mat are parallel to the axes. => line; 2 more",
        "<start> [the | all] sides of (each | every | the | all [the]) <nouns> [of <noun>] <be> parallel [<gloss>] to \
         [the] [coordinate] axes &<stop>",
        of_rectangles,
    ),
    rule(
        "If Ann skipped the lesson, then $a_i$ equals $0$. => nothing",
        "<start> (if person:<noun> !<be> <loose>+ , [then] <name> (is | equals) [equal to] <number> &<end> \
         | because person:<noun> is <noun> ,)",
        deed,
    ),
    rule(
        "$n$ is odd, and two plans are considered different if some day differs. => n%2 = 1",
        "<start> two <nouns> are (distinguished | considered [to be] (different | distinct)) (if | when) \
         (!<promise> <any>)+ &<end> | <start> the (current | initial | starting) (time | moment) is <number> &<end> \
         | '(' <name> , not <name> ')' | <start> the <ordinal> line should contain the answer (!<promise> <any>)* \
         &<end> | <start> the <ordinal> <query> [<name>] starts with (the | its) [<query>] type <name> \
         ['(' <number> (<or> <number>)+ ')'] [,] followed by the <sort> <name> if <relation> &<end>",
        nothing,
    ),
];
