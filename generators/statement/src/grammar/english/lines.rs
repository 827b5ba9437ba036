//! Lines, blocks and test cases.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("input", "[the] [standard] input [data | file~ | stream] | [the] (file | test) !case~ | stdin | standard input"),
    (
        "cases",
        "[input | independent | different | separate] (test case~ | testcase~ | case~ | tests \
         | test (set~ | scenario~) | data set~ | dataset~ | scenario~ | set~ of (input | test) [data] \
         | input [data] set~ | sets of input~) [of input [data]]",
    ),
    (
        "case",
        "(each | every | the | a | one | each of the [following] [<term>] | [the] <ordinal>) (<cases> | test | set)",
    ),
    ("block", "(each | every | the <ordinal> | a) [such] <thing> [<thing> | <name> &<holds>] | <thing> <name>"),
    (
        "owner",
        "(of | in | for | on) \
         ([the description of] (<case> | <block> | block:(the (query | block | group | description) \
         | <noun> &description)) [description] | <input> | the description)",
    ),
    (
        "line",
        "[given | input] [file] (line | row \
         | string &([<owner>] (contain~ | ,) (<amount> <quality>* (integer~ | number~ | string) | the string)))",
    ),
    (
        "lines",
        "[input | more | further | other | additional | subsequent | following | next | separate | non empty] (lines \
         | rows | line '(' <name> ')')",
    ),
    (
        "next",
        "next | following | follow | subsequent | remaining | last | first | final | other | succeeding \
         | next following",
    ),
    (
        "which",
        "only:(only [one] | single | sole | one and only | first ['('] and [the] (only | single) [')'] \
         | (only | single) and first) | last:(last | final) | next | following \
         | [very] nth:<ordinal> [['('] and [the] (last | final) [')']]",
    ),
    (
        "holds",
        "[each | also | will | should | then | are | first &contain~] (contain~ | feature~ | be | consist~ of | has \
         | have | holds | hold | give~ | include~ | list~ | comprise~ | specify~ | provide~ | is | are \
         | (start~ | begin~) (with | from) | with | of | there (is | are) [given | written] | you (are | will be) \
         given | you have [got] | follow~ | come~ | [is | are] (given | written | described | represented | specified \
         | defined | denoted) (by | as | with | in | on)) [with | each &<term>] | described:(!(give~ | specify~) \
         <explain>)",
    ),
    ("follow", "[will] (follow~ | come~)"),
    (
        "then",
        "then | next | after (that | this | it | them) | following (that | this) | afterwards | finally | further \
         | after which",
    ),
    ("blank", "(a | an | one) (empty | blank) line"),
    ("spelling", "[only] (<sign> <term> !lines | between | from <term> | <letters> | <quote> <stop>)"),
];

pub const RULES: &[Rule] = &[
    rule(
        "There is an integer $k$ in the first line. => line; 1 more",
        "<start> there (is | are) &(<values> ['(' <relation> (<and> <relation>)* ')'] [<separated>] [,] (in | on) the \
         <which> <line>)",
        line,
    ),
    rule(
        "The second and third lines each contain a string $t$. => 2 lines; 1 more",
        "[each of] [the] <ordinal> (<and> [the] <ordinal>)+ (line | lines) [<owner>] [, respectively ,] <holds>",
        listed_lines,
    ),
    rule(
        "Each test case is preceded by an empty line. => blank",
        "<case> (is preceded by | (start~ | begin~) with) <blank> | the first line of <case> is (empty | blank) \
         | [there is] <blank> [is (written | given)] [in <input>] before <case> \
         | before <case> [,] (there is <blank> | <blank> is (written | given)) [in <input>]",
        blank_line,
    ),
    rule(
        "There are two integers $x$ and $y$ on the last line: the corner. => line; 2 more",
        "(in | on) the <which> <line> [<owner>] [':' | ,]",
        line_after_values,
    ),
    rule(
        "The first line of each test case contains an integer $k$. => each case; line; 1 more",
        "[loose:(in | on)] [the] <which> (<line> | lines &contains) [<owner> | of] [<owner>] [, | ':'] [<holds>] \
         | [the] (nth:<ordinal> | next | last:last) [one] [<owner>] (contain~ | consist~ of | has \
         | is &(<name> <name>)) | the nth:(first | second) of them is &(the string <name>) | line nth:<term> (':' | <holds>)",
        line,
    ),
    rule(
        "A line has $k$, the size, and the next line contains $m$. => line; 1 more; line; 1 more",
        "(and | , | ;) [in | on] the <which> <line> [<owner>] (<holds> | --) \
         | (and | ,) the nth:<ordinal> [one] (contain~ | has &(<values> | <name>) | --)",
        line,
    )
    .everywhere(),
    rule(
        "The next line holds the route. It is a string. => line; 1 more",
        "<start> (it | (this | the) line) (is | contains | consists of | has) &(<article> | <term>) \
         | <start> (this | each) <thing> is &(<article> <quality>* <sort>)",
        that_line,
    ),
    rule(
        "Then follows a line with an integer $k$. => line; 1 more",
        "[<follow> | there (is | follows | will be) | [this is | which is | it is] followed by | <input> <holds> \
         | (<case> | <block>) <holds> | (start~ | begin~) (with | from) | <block> (start~ | begin~) from | in | on] (a \
         | one | another | only one | exactly one | the [the]) [single | separate | new | only] [input] (line \
         | string &((contain~ | consist~ of | with) <amount> <quality>* (integer~ | number~))) [<owner>] [<follow>] [, \
         | that | which] [<holds>] | only:(only | single) line <holds> | <start> line contains",
        line,
    ),
    rule(
        "Each of the next $n$ lines contains an integer $k$. => n lines; 1 more",
        "[in | on | for | of] [each [one] of | each | every one of | [the] <ordinal> [line] (of | in | among) [each] \
         | each [next] line [<name>] (of | from)] \
         [the] (<next> [of] count:<term> | count:<term> <next> | (them | these) count:<term>) (<lines> | line \
         | strings &contain~) [<owner>] [<follow>] [, | ':'] [<holds>] \
         | [in | on] each of [the] count:<term> <lines> [<owner>] [that follow] [<holds>] \
         | [in] [the] <next> [few | several] lines [<owner>] [<holds>] | each of the <next> lines <holds> \
         | [the] rest of <input> <holds> count:<term> lines",
        lines,
    ),
    rule(
        "Then $n$ lines follow, each with an integer $k$. => n lines; each line; 1 more",
        "[<follow> | there (are | follow~ | will be) | are | <input> <holds> | <case> <holds> \
         | [this is] followed by | in | on] [exactly | another] count:<term> <lines> [of input] [[that] <follow>] \
         [[which | that] <holds>] | [the] lines [from] (<range> | from:<term> (to | through) to:<term>) [':' \
         | <holds>]",
        lines,
    ),
    rule(
        "A line has $k$, the size, followed by $k$ lines with an integer $x$. => line; 1 more; k lines; 1 more",
        "(followed by | (and | ,) then [<follow>]) count:<term> <lines> [<follow>] [<holds>] \
         | (and | , | ;) [each of] the <next> count:<term> <lines> <holds>",
        lines,
    )
    .in_explanations(),
    rule(
        "Then $n$ queries follow. => n lines",
        "[[the] description~ of] [the] count:<term> (<cases> [description~] | !(<quality>* <sort>) <thing> [<thing> \
         | of input]) (<follow> | are (given | specified)) | ([<then> [,]] <follow> | followed by | [the] following \
         (is | are)) [[<article>] description~ of] [the] count:<term> !<sort> !<quality> (<cases> \
         | <thing> [description~] [of the <noun>]) | [this is] followed by count:<term> <cases> | [<then> [,]] \
         (<follow> | <start>) count:<term> &(<quality>* <sort> [<names>] [<follow> | are given] [,] one (per | in each \
         | on each) line) | the <nouns> <be> (given | described | listed) (in | on) the <next> count:<term> lines \
         | [the] <next> count:<term> (blocks | groups | <cases>) | there are count:<term> <cases> &<end> \
         | count:<term> description~ of <nouns> <follow> \
         | for each <name> from <number> to count:<term> [,] <follow> a <number> line block [of data]",
        lines,
    ),
    rule(
        "$n$ lines follow, and the $i$-th of them contains an integer $k$. => n lines; each line; 1 more",
        "[in | on | where] (each | every | [the | each] <ordinal> ['(' <relation> ')']) \
         ([such | of the | following | next] <line> [<owner>] \
         | [one | <line>] of (them | which | these | those | (these | those | the | this) [<term>] lines)) [,] <holds> \
         !length | [in | on] (each | every) [such] <line> &(<explain> | ,) \
         | each ([one] <holds> !<article> | [one] (contain~ | with | consist~ of)) \
         | <start> for each <noun> [,] [there (is | follows) | follows] a [single | separate] line [<holds>] \
         | the <nouns> <follow> , one (per | in each) line [,] [as] \
         | <start> there (is | are) &(<values> [,] (in | on) (each | every) line) \
         | the first <sort> (in | on | of) each (line | <query>) is [either] <tag> (<or> <tag>)+ &(, <explain> | <end>) \
         | [the] <sort> (in | on) the <ordinal> <line> (are | ':') \
         | the first <sort> (in | on | of) (the <ordinal> | each) <line> is | [the] <ordinal> of (them | these lines) \
         | <start> (the | a | each) line [that | which] <explain> (a | an | each | one) <noun> <holds> \
         | line nth:<name> <holds> | [the] <ordinal> one contain~",
        each_line,
    )
    .everywhere(),
    rule(
        "Each test case consists of an integer $k$. => each case; 1 more",
        "!(the set <be>) (<case> | [the] description of <case>) [description] <holds> | (for \
         | in) <case> [,] [<holds>] \
         | for case:(each query) [,] you (are | will be) given",
        each_block,
    ),
    rule(
        "$n$ lines follow. Each query is given as an integer $k$. => n lines; each block; 1 more",
        "(each description is | the <thing> are (given | described) (as | by) \
         | an <thing> is (given | described | defined) (as | by)) &(<amount> | pairs) \
         | !(each character) (<block> | [the | a] description of <block> | each description \
         | (an | the) <noun> description | each of the <noun>) [description] (contain~ | consist~ of \
         | (start~ | begin~) (with | from) | is (given | described | represented | specified | defined | denoted \
         | determined | characterized | characterised) (by | as | with | in | on)) !<spelling>",
        each_block,
    )
    .everywhere(),
    rule(
        "The input consists of an integer $k$. => line; 1 more",
        "<input> <holds> [':'] | (in <input> [,] | <start>) you ((are | will be) given | have got) | in <input> there \
         (is | are)",
        line,
    ),
    rule(
        "A line has $k$, the size, followed by $k$ integers. => line; 1 more; 1 more",
        "[this [number | integer] is | which is | it is] followed [(on | in) the same line] by \
         | (and | ,) then [<follow>] &(<term> | <article>) \
         | <then> [,] <follow> | [then] [in | on] (the same | this | that) line [also] <holds> | the rest of the line \
         <holds> | <then> [,] there (is | are) | <start> then [,] &(<values> [<interval>] ['(' (!')' <any>)* ')'] \
         <follow>)",
        same_line,
    )
    .everywhere(),
    rule(
        "The next $n$ lines describe the boxes and contain an integer $k$. => n lines; 1 more",
        "(and [each] | , each | it | and it | [,] (the | this) line) (contain~ | consist~ of)",
        holds,
    )
    .in_explanations(),
    rule("The last line, then, contains an integer $k$. => last; line; 1 more", "!<explain> <holds>", holds),
    rule(
        "Each test contains multiple test cases. => nothing",
        "(each (test | input) [file | in this problem] | <input> | there | this problem | the problem) (<holds> \
         | may contain) (several_cases:(multiple | several | many | one or more | a number of) | <term>) <cases> \
         [to solve] | [the | a | their] [following is (a | the)] description~ [of [the | all | each] [<term>] <cases>] \
         <follow> | [the] <cases> <follow> | (<follow> | ([the] following | what follows) (is | are)) [the | a \
         | their] description~ of [the | each] [<term>] <cases> | [the] description~ of the <thing> <follow> &<end> \
         | each (description | query) (contains | consists of) <number> lines &(':' | <end>) | read the following \
         [data | input] from <input> | [the] <cases> are (given | described) [below] &<end> | [<holds>] [the | a] \
         (description~ of [the | each] [<term>] <cases> | <cases> description~) &(<end> | ,) | <cases> description~ \
         <follow> | there is only one <cases> (in | for) each (test | input) file | <input> (contains | consists of \
         | has) [exactly | only] (one | a single) <cases> &<end> | (there <follow> the (description of the <thing> \
         | <thing> description) | the <thing> description <follow>) ':' | <case> is (described | given) (as follows \
         | below | in the following <word>)",
        nothing,
    ),
    rule(
        "The input is given from Standard Input in the following format: => nothing",
        "(<input> | <case> [[,] <name> ['(' <relation> ')'] [,]] | each <thing> | <name> | it | they \
         | (a | each | every) line | [the] <thing>) (<be> [given | described | provided] | has | have) \
         [(from | via | on | through | to) <input>] [in | of] [one of | either of] \
         ([the] [following] [<term>] (format~ | form~ | way~ | types | kinds) | as follows | the format below) \
         [from <input>] | <input> is given (from | via | on) <input> [in the format] \
         | each (in | on | consisting of) <number> lines | [each] in [one of] the (following [<term>] | next) \
         (format~ | form~ | way) | in [the] (format | form) [of] | as follows",
        nothing,
    ),
];
