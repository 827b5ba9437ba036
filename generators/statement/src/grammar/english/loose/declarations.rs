//! Lines and values, after whatever words lead up to them.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "lead",
        "consist~ | one &(is | contains) | (one | a single | a separate) line &and \
         | !(<alarm> | <promise> | <relation> | <term> | <quote> | if | when | where | '(' | ')' | ; \
         | <ordinal> (type | kind) | type <number> | <line> | <lines> | <cases> | <quality>* <sort> [<mark>] <name> \
         | <quality>+ <sort>) <any>",
    ),
    ("lead_of_kind", "!(<alarm> | <promise> | <relation> | <name> | <quote> | if | '(' | ; | <which> line) <any>"),
    (
        "tail",
        "(which | that | who) <be> !(<article> | <quality>) | !(<binding> | <alarm> | <promise> | <relation> | <term> \
         | <be> | <values> | <line> | <lines> | <follow> | <sign> | '(' | ')' | -- | , | ; | and | but | if) <any>",
    ),
    (
        "of_layout",
        "the | th | its | of | in | on | is | are | be | being | will | there | line | lines | row | file | data \
         | output | input | printed | written | located | placed | listed | provided | presented | given | specified \
         | described | entered | recorded | consist~ | contain~ | go~ | come~ | follow~ | also | separate | single \
         | next | below | whom | got | you | read | standard | description~ | information",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "Then $n$ lines follow. A trip is told by two integers $u$ and $v$. => n lines; 2 more",
        "later:([<start> <then> [,]] [the] (following | next) <values> \
         | [<start> <lead>+] <values> &((!<be> !<lines> <any>)* <follow>)) | [<start> <lead>+] <values>",
        stray_values,
    )
    .everywhere()
    .loosely(),
    rule(
        "Then $n$ lines follow. They list the towns $u$, $v$ that a road joins, with $u < v$. => n lines; 2 more; u < v",
        "[<start> <lead>+] (<names> | template:<quote>)",
        stray_names,
    )
    .everywhere()
    .loosely(),
    rule(
        "Somewhat later come $n$ lines with an integer $k$. => n lines; 1 more",
        "[<start> <lead>+] count:<term> (<lines> | (pairs | triples | groups | blocks) of lines) [<follow>] [<holds>] \
         | [each of] the <next> (lines count:<term> | count:<term> &(contain~ | <explain>)) [<holds>]",
        stray_lines,
    )
    .loosely(),
    rule(
        "At the end, the last line has an integer $k$. => last; line; 1 more",
        "<start> (!the <lead>) <lead>* the <which> line [<owner>] [,] [<holds>] \
         | (in | on) the nth:<ordinal> (string | one) [,] | <start> <lead>+ (a | the) line [<holds>] \
         &(<values> | <name>)",
        stray_line,
    )
    .loosely(),
    rule(
        "Then come $n$ lines of length $n$. => n lines; 1 more; len(?3) = n",
        "[of] length bound:<term> | [consist~ [only] of] [only] [[<sign>] count:<term> | [between | from] least:<term> \
         (and | to) most:<term>] &<letters> <alphabet> | consist~ [only] of [only] <alphabet> \
         | called:(-- [<article>] (sequence | string | word) of) [only] <alphabet>",
        spelled_line,
    )
    .everywhere()
    .loosely(),
    rule(
        "Then $n$ lines follow. A change is written as a line $1$ $p$ $x$. => n lines; kind 1; 2 more",
        "[<start> <lead_of_kind>+] (template:<quote> | <tag> <names>)",
        stray_kind,
    )
    .everywhere()
    .loosely(),
    rule(
        "$n$ lines follow, each with an integer $t$. If $t = 1$, a wall is built. Two integers $x$ and $y$ follow. => n lines; each line; 1 more; kind 1; 2 more",
        "<start> (if (<relation> | (<name> | it | the [<ordinal>] ([<query>] type | <query> | <sort> | operator)) \
         (is [of] | equals | has) [equal to | to] [the] [type | character] tag:(<number> | <quote>)) !or [,] [then] \
         [(!(<alarm> | <term> | <relation> | <values> | '(') <any>)+ &<end>] \
         | <lead>* (tag:<ordinal> (type | kind) | type tag:<number>) &(<lead>* <values> ['(' | <follow>]) \
         | <lead>* <amount> <sort> <relation> , <names>)",
        opens_kind,
    )
    .loosely(),
    rule(
        "The next line has an integer $k$ about a riddle. => line; 1 more",
        "[is] &<word> &<free_tail> <tail>+",
        explains_rest,
    )
    .loosely(),
    rule(
        "There are two kinds of requests: => nothing",
        "<start> there (is | are | will be | can be) <number> (types | kinds) of <nouns> &(<end> | ':') \
         | [<be> (written | given)] [the] <term> <cases> &(<end> | ':') | [one] <noun> (per | in a | on a) line \
         | (those | these) &<plural_sort> | [the] following [<number>] <plural_sort> &(':' <end>) \
         | <start> [<then> [,]] the <nouns> <be> (listed | given | described) [below | one by one] &(<end> | ':')",
        nothing,
    )
    .loosely(),
    rule(
        "$s$ is a non-empty line of digits. => len(s) >= 1; s is \"0-9\"",
        "[<article> | just a] <quality>* (line | sequence)",
        calls_string,
    )
    .loosely(),
    rule(
        "Next follows an $n \\times n$ matrix of integers from $0$ to $9$. => n lines; 1 more; 0 <= ?3; ?3 <= 9",
        "[<start> <lead>+] (size:<term> (matrix | table | grid | board) [<name>] \
         | (matrix | table | grid | board) [<name>] of size size:<term>) [,] (of | consisting of | with) <quality>* \
         <sort>",
        matrix,
    )
    .loosely(),
    rule(
        "Then $n$ games follow. Each game takes two lines. => n lines; each block",
        "<start> (each | every | a | one) <nouns> (takes [up] | occupies | spans \
         | <be> (described | given | specified | written) (in | on | by | with)) <number> lines [':']",
        block_of_lines,
    )
    .loosely(),
    rule(
        "`1 p x` — put $x$ in place $p$. => kind 1; 2 more",
        "told:(<start> (template:<quote> | <tag> <names>)) &(-- | ':' | '(' | , | <explain>)",
        told_kind,
    )
    .in_the_story()
    .loosely(),
    rule(
        "The next line contains the year, between $1$ and $9$. => line; 1 more; 1 <= ?3; ?3 <= 9",
        "(, | '(') [[an] (integer~ | number~)] <interval> &(<end> | ')' | ,)",
        ranged_line,
    )
    .in_explanations()
    .loosely(),
    rule(
        "The next line has the board, drawn in three lines. => line; 3 lines",
        "(in | on) count:<number> lines &(, | ':' | <end>)",
        described_lines,
    )
    .in_explanations()
    .loosely(),
    rule(
        "The first output line contains an integer $k$. => line; 1 more",
        "<of_layout> | [the] <which> (output | test | data | text) line [<holds>]",
        tells_lines,
    ).loosely(),
];
