//! How many items, letters or queries are of some kind.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("in_list", "(in | among) ([the (<list> | string) | integers] within:<name> | (the | this) [<given>] <list>)"),
    ("times", "once | twice:twice | count:<term> time~"),
    ("marked", "[<thing> (represented | marked) (as | by | with)] <symbol> [character | letter | symbol]"),
    ("query", "query | operation | event | command | request"),
    (
        "query_type",
        "[the] tag:<ordinal> (or [the] tag:<ordinal>)* (type | kind | format) \
         | [the] type tag:(<number> | <quote>) (or [type] tag:(<number> | <quote>))*",
    ),
    ("appears", "appear~ | occur~ | <be> (contained | present | mentioned | listed | given | included)"),
    ("quoted", "symbol:<quote> (<or> symbol:<quote>)*"),
];

pub const RULES: &[Rule] = &[
    rule(
        "There is at least one query of the second type. => asked(2)",
        "(there (is | will be | exists) | <input> (contains | has)) (at least one | <article>) <query> (of | in) \
         <query_type> [in <input>] | at least one <query> of <query_type> (exists | <be> (given | present)) \
         | (at least | atleast) one type tag:<number> <query> (exists | <be> (given | present)) \
         | at least one <query> (in | of) the (format | form) tag:<quote> [<be> given] \
         | there (is | will be) at least one [type] tag:(<number> | <quote>) (query | operation)",
        asked,
    ),
    rule(
        "$1 \\le a_i \\le 5$. For each $1 \\le k \\le 5$, there are at most $2$ indices $j$ with $a_j = k$. => 1 <= a[i]; a[i] <= 5; count(each a[j]) <= 2",
        "there (is | are | exist~) <sign> count:<term> [distinct] (index | indices | integer~) <name> \
         (such that | with | for which) condition:<relation> \
         | [it holds [that]] condition:<relation> for <sign> count:<term> [distinct] (index | indices) <name>",
        so_many_positions,
    ),
    rule(
        "There exists $j$ ($1 \\le j \\le n$) such that $a_j = 3$. => count(a[j] = 3) >= 1; 1 <= j; j <= n",
        "there at_least:(is | exists) [an | some] [index | integer] <name> ['(' positions:<relation> ')'] \
         (such that | with | for which) condition:<relation> &<end>",
        so_many_positions,
    ),
    rule(
        "Any value occurs in $a$ at most twice. => count(each a) <= 2",
        "(each | every | any | all) [integer] (integer~ | number~ | value~) [<interval>] <appears> [<in_list>] \
         (<sign> <times> [<in_list>] | at_least:&<end>) | (each | every | any) strings:(letter | character) <appears> \
         [in the string] <sign> <times> [in_each:(in (each | every) (string | word) [<name>])]",
        frequency,
    ),
    rule(
        "$s$ contains at least one `a`. => count(a) >= 1",
        "own:(contain~ | has | have | and | , | with | include~) ([<sign>] count:<term> | some:(one or more)) \
         [character~ | letter~ | symbol~ | digit~ | occurrence~ of] <symbol> [character~ | letter~ | symbol~] \
         | own:contain~ exactly one [character | letter] <symbol> (and [exactly] one [character | letter] <symbol>)+ \
         | own:(contain~ some:both) <symbol> and <symbol> | own:contain~ [each of] [the] [character~ | letter~] \
         <symbol> (<and> <symbol>)* <sign> <times> | (there <be> | the <noun> [will] (has | contain~)) <sign> \
         count:<term> [character~ | letter~ | occurrence~ of | <cell> (with | marked [with | as | by] | containing)] \
         <symbol> (and <symbol>)* [(in | among) ([the string] within:<name> | the <thing>)] \
         | (there <be> | the <thing> [will] contain~) exactly one <marked> (and [exactly] one <marked>)+ \
         [in the <thing> | among <name>] | some:(at least one) of within:<name> is symbol:<quote> \
         | the number of [occurrences of | characters | signs] <symbol> [in within:<name>] [is] [<sign>] count:<term> \
         &<stop> | [each of] [the] [character~ | letter~] <symbol> (<and> <symbol>)* [each] [will] \
         (<appears> | exist~) [in (within:<name> | the <noun>) | on the <noun> [of <noun>] &(<sign> <times> in total)] \
         <sign> <times> [each] [in (within:<name> | the [whole] <thing>) | among <name>]",
        occurs,
    ),
    rule(
        "$1 \\le a_i \\le n$. $k$ occurs in $a$ exactly twice for each $k = 1, \\ldots, n$. => 1 <= a[i]; a[i] <= n; count(each a[#]) = 2",
        "value:<term> (appear~ | occur~) (<in_list> <sign> <times> | <sign> <times> <in_list>)",
        appears,
    ),
    rule(
        "At least one of the $a_i$ is not $0$. => count(a[i] != 0) >= 1",
        "<quantifier> (of | (values | elements) of) (them | [the] <names>) <be> (even:even [number] \
         | odd:odd [number] | positive:positive | (differs:(not [equal to]) | [equal to] \
         | exceeds:(greater than)) bound:<number>) \
         &(<end> | , | ')' | ; | and)",
        some_of,
    )
    .everywhere(),
    rule(
        "At least one digit is not zero. => count(s[#] != \"0\") >= 1",
        "<quantifier> [of the] (digit~ | character~ | letter~) [(of | in) (within:<name> | the string)] <be> \
         [differs:not] [equal to] symbol:(<quote> | <number>) &<stop>",
        some_letters,
    ),
    rule(
        "The letters `x` and `y` do not appear in $s$. => count(x) = 0; count(y) = 0",
        "[the] [character~ | letter~ | symbol~] <quoted> none:((do | does | will) not | never) (appear~ | occur~) in \
         ([the] [string] within:<name> | the (string | grid | input)) \
         | own:(none:((do | does | will) not contain | contains no)) [the | any] [character~ | letter~ | symbol~] \
         <quoted> &<stop>",
        occurs,
    ),
    rule(
        "$s$ has an odd number of `x`. => count(s[#] = \"x\")%2 = 1",
        "(contain~ | has) an (even | odd:odd) number of [character~ | letter~ | occurrences of] symbol:<quote> &<stop>",
        occurs_evenly,
    ),
    rule(
        "$s$ has length $5$, and contains each of `0`, `1`, ..., `4` exactly once. => len(s) = 5; s is \"0-4\"; count(each s[#]) = 1",
        "contain~ each of &<quote> <symbols> exactly once",
        each_once,
    ),
    rule(
        "There are $0$ and $n$ among them. => count(a[#] = 0) >= 1; count(a[#] = n) >= 1",
        "there <be> value:<term> (and value:<term>)* among (them | these numbers) &<stop>",
        are_among,
    ),
    rule(
        "A line has $n$ integers $c_i$, the colours of the hats. There is at least one hat of each colour. => line; 1 more; count(each c[i]) >= 1",
        "there (<be> | exists) <quantifier> member:<noun> [<noun> | of <noun>] (of | from | with) (each | every) \
         kind:<noun> [present] [<on_grid>] &<stop> | <start> (each | every) kind:<noun> (contains | has \
         | <be> <participle> by) <quantifier> member:<noun> &<stop> | <start> for (each | every) kind:<noun> [,] \
         (the number of member:<noun> (of | with) (that | this) <noun> <be> <quantifier> \
         | there (<be> | exists) <quantifier> member:<noun> (of | with) (that | this) <noun>) &<stop> \
         | <start> for (each | every) kind:<noun> [<interval>] [,] <quantifier> member:<nouns> (have | has | are of) \
         (that | this) <noun> &<stop>",
        of_each_kind,
    ),
];
