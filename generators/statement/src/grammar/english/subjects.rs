//! What a sentence is about.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "determiner",
        "every:(all | each | every | both | any) [of] [the | these:(these | those)] [<number>] | the \
         | these:(these | those) | this",
    ),
    ("given", "given | input | initial | original"),
    (
        "in_input",
        "(in | of | from) (<input> | (the | this) (list | array | sequence | set | line | problem)) \
         | given [in <input>]",
    ),
    (
        "referent",
        "[<determiner> | <capital> &((integer | number | string | word | <list>) <verb>)] [<given>] ((element~ | number~ | value~ | integer~ | strings) (of | in) [the] [<list>] \
         names:(<name> (<and> <name>)*) | [<term> <sort> | <term> <noun>] names:(<name> (<and> [all] <name>)+) \
         | <term> pairs names:<name> | [decimal] (representation~ | notation~) of [the] [number | integer] \
         names:<name> | names:<name> coordinate~ | [[<ordinal>] <sort> | <thing> | <list> | line] \
         names:(!<number> <term> (<and> [each] !<number> <term>)*) \
         | [counted:<term>] strings:(string | word | name | text | grid | line \
         | plural:(strings | words | names | lines)) | [<number>] numbers:(number~ | integer~ | value~) \
         | items:(element~ | array | sequence | list) | [!(<ordinal> | last | <superlative>) <thing> | <name>] \
         rows:(pair~ | points:(point~ | cell~ | position~ | location~) | triple~ | tuple~ | query~ | segment~ \
         | interval~) | noun:(coordinates:coordinate~ | <thing>)) [<in_input>] | [every:(all | each | both) [one] of] \
         (it | they | them | which)",
    ),
    (
        "over_cases",
        "['(' [the sum]] [over all <thing> | taken] (over | overall | for | in | across | among | of | on | from \
         | through | amongst) (all [of] [the] [<term>] | the [<term>] | &<cases>) [given | blocks of all] (<cases> | sets | inputs \
         | queries [of ([the] <nth_kinds> | <numbered_kinds>)] \
         | input data) [(in | of) (a | one | each | the | a single) (test | input) [file | data]] [')'] \
         [in (<input> | one file)] | throughout <input> | (in | within | for | per) (a | one | each | the) [single] \
         (input [file] | test !case~ [file] | file)",
    ),
    (
        "verb",
        "<be> | end~ (in | with) | equals | belong~ | does | do | will | can | may | should | must | has | have \
         | contain~ | consist~ | satisfy~ | lie~ | include~ | (start~ | begin~) (with | and) | exceeds | occur~ \
         | made of | fit~ | form~ | range~ | (never | not) exceed~ | [evenly] divides | differ &<stop> | equals \
         | appear~ | <explain> | only | vary~ | divisible | follow &in | either | '<='",
    ),
    (
        "owners",
        "(of [<determiner> | a | an | one] | (in | on | for | from | among) (the | this | these | all [the])) [<term>] \
         !<cases> owner:<nouns>",
    ),
    (
        "noun_phrase",
        "[<determiner> | a | an] [<term>] ((number~ | amount~ | count) of amount_of:<nouns> \
         | !(answer~ | result~ | sum~ | total | length~ | number of) attribute:(<nouns> | [<noun>] lines)) <owners>*",
    ),
    (
        "measure",
        "[the] [total:(total | overall | summary | [total] sum of [all] [the])] [length:((length~ | size~) of) \
         | absolute:(absolute value~ of)]",
    ),
    ("sum_of", "[the] [total] sum of [[all] [the] values [of]]"),
    ("length_gloss", "'(' [where <term> is] [the] length of [the] [string] <term> ')'"),
];

pub const RULES: &[Rule] = &[
    rule(
        "The total length of all strings is at most $9$. => sum(len(s)) <= 9",
        "[the] [total:([total] sum~ (of [all] [the] [values [of]] | &<term>) | total [sum] [of] | summary | combined)] \
         [length:([string] length~ of | number of (characters | letters | digits) (in | of)) \
         | absolute:(absolute value~ of)] <referent> [values | combined] [,] [<bounds> | <length_gloss>] \
         [for (all | each) <relation> | over all (<name> | [the] !(<cases> | sets | inputs | queries) <thing>)] [<over_cases> \
         | (in | for | within) (each | a | one) (test case | testcase)] [each | , | -- | ')' &'<='] &<verb> \
         | (its | their | whose | the) [total:total] (length:(length~ | number of its (digits | letters | characters)) \
         | absolute:(absolute value~)) [<over_cases>] &<verb> | the [total:(sum of [the])] (strings:(line | string \
         | word | sequence | plural:strings)) length:length~ [<over_cases>] &<verb> | the total:total \
         noun:((number | amount) of <thing>) [in all the <thing>] [<over_cases>] &<verb> | the noun:<thing> of (each \
         | every) <thing> &(<be> (either | <sign> | <interval>)) | the total:(total | sum of [the]) (string | word \
         | line) length:length~ [of] names:<name> [<over_cases>] &<verb> | the total:(total | sum of [the]) \
         length:length~ of [all] [the] strings:(plural:(<noun> (<and> [the] <noun>)+)) [<over_cases>] &<verb> \
         | the total:(sum of [the]) (string | word) lengths names:(!<name> <term>) [<over_cases>] &<verb> \
         | the total <loose>+ , names:(!<name> <term>) , &<verb> | [the] (total:sum | length:length) of <referent> \
         [<over_cases>] &<sign>",
        bounded_subject,
    ),
    rule(
        "A line has a string $t$. The length of string $s$ and the maximum length of $t$ is at most $9$. => line; 1 more; len(s) <= 9; len(t) <= 9",
        "the length:length of [string] names:<name> (and the [maximum] length of [string] names:<name>)+ &<verb>",
        subject,
    ),
    rule(
        "The total length of all pet names is at most $9$. => sum(len(s)) <= 9",
        "the total:(total | sum of [the]) length:length~ of [all] [the] noun:(<thing> !<verb> <thing>) [<over_cases>] \
         &<verb>",
        subject,
    ),
    rule(
        "A line has $n$ integers $c_i$, the number of coins in each jar. The total number of coins in the jars is odd. => line; 1 more; sum(c[i])%2 = 1",
        "<measure> <noun_phrase> [<in_input>] [<over_cases>] [,] &<verb> \
         | the total:(sum of) [all] [the] attribute:<noun> length:(length~ | size~) [<over_cases>] &<verb> \
         | the attribute:<noun> length:length~ &<verb>",
        noun_subject,
    ),
    rule(
        "The sum of $n$ and the sum of $m$ over all test cases do not exceed $9$. => sum(n) <= 9; sum(m) <= 9",
        "[both] total:<sum_of> names:<term> [<over_cases>] ((<and> | [,] as well as) <sum_of> names:<term> \
         [<over_cases>])+ | the total:sums of names:<term> (<and> of names:<term>)+ [<over_cases>] [each] \
         | names:<term> total:summed <over_cases>",
        subject,
    ),
    rule(
        "Neither the sum of $n$ nor the sum of $m$ will exceed $9$. => sum(n) <= 9; sum(m) <= 9",
        "neither the total:sum of names:<term> nor the sum of names:<term> [<over_cases>] at_most:([will] exceed~) \
         bound:<term>",
        compared_subject,
    ),
    rule(
        "All values in the input are positive integers. => n is Integer; a[i] is Integer; n >= 1; a[i] >= 1",
        "all_numbers:(all [the] (<given> (values | numbers) | (values | numbers) <in_input>)) <be> \
         (positive:positive | non_negative:(non negative)) integer:integers &<end>",
        subject,
    ),
    rule(
        "The last element of $a$ is odd. => a[len(a)]%2 = 1",
        "(characters:([each | every | all [the] | the] (character~ | letter~ | symbol~)) \
         | later:(the (second and subsequent | other | remaining) (characters | letters | digits)) \
         | the (nth:<ordinal> | last:last) [<gloss>] (character | letter | symbol | element | digit)) (of | in) \
         <referent> &<verb> | strings:(the (nth:<ordinal> | last:last) (character | letter | digit)) \
         [of the (notation | representation)] &<be> | items:(the (nth:<ordinal> | last:last) element) &<be> \
         | strings:(characters:((each | every | all [the]) (character~ | symbol~))) (of | in) \
         (<input> | (the | these | this) (<noun> | line~)) &<verb> \
         | \
         strings:(characters:((each [of (the | these)] | every | all [the]) (character~ | letter~ | symbol~ \
         | cell &(is either)))) &<verb> | <start> strings:(characters:(the [only] [possible] characters)) \
         [in the <noun>] &(are <quote>)",
        subject,
    ),
    rule("Over all test cases, the sum of $n$ is at most $9$. => sum(n) <= 9", "<over_cases>", over_cases),
    rule(
        "$n$ is an integer, which is odd. => n is Integer; n%2 = 1",
        "<be> | being | which | that | (each [one] | every one) [of which | of them] | and it is &(even | odd) | all \
         | both | it | they | satisfy~ | guaranteed to | <be> guaranteed (to | &not) | (will | should | must) &<verb> \
         | such that | has | have | with | lie~ | fit~ | range~ | can (be | &range) | form~",
        link,
    ),
    rule(
        "The product of $n$ and $a_1$ is even. => n*a[1]%2 = 0",
        "the (product:product | greatest common divisor | gcd | (greatest:maximum | least:minimum) [value]) of \
         <referent> &<verb> | their product:product &<verb>",
        combined_subject,
    ),
    rule(
        "The sum of $n$ is at most $9$, and the same holds for $m$. => sum(n) <= 9; sum(m) <= 9",
        "(the same [limit | bound | constraint | restriction] (holds | is true | goes | applies) (for | to) \
         [the sum of] | so is the sum of) <name> &<end>",
        same_total,
    ),
    rule(
        "The gcd of the numbers from $a_1$ through $a_n$ is $1$. => gcd(a[{1, n}]) = 1",
        "the (greatest common divisor | gcd) of [the] [integers | numbers] [from] first:<name> (through | to) \
         last:<name> &<verb>",
        run_divisor,
    ),
    rule(
        "$n$ lines follow, each with $n$ integers $g_{i,j}$. The total area of the boards is at most $9$. => n lines; each line; 1 more; sum(n*n) <= 9",
        "the (total | sum of [the]) (area~ | number~ of cells) (of | in) [all] [the] (matrices | grids | fields \
         | boards | tables) [<over_all>] &<verb>",
        total_area,
    ),
    rule(
        "$n$ lines follow, each with integers $u$ and $w$. All $w$ numbers are different. => n lines; each line; 2 more; distinct(w)",
        "all [the] names:<name> (numbers | values) &<verb>",
        listed_subject,
    )
    .loosely(),
];
