//! Subjects, and what is said of them.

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
        "[<determiner>] [<given>] ((element~ | number~ | value~ | integer~) (of \
         | in) [the] [<list>] names:(<name> (<and> <name>)*) | [<term> <sort>] names:(<name> (<and> <name>)+) \
         | [<sort> | <thing> | <list> | line] names:(!<number> <term> (<and> [each] !<number> <term>)*) \
         | [counted:<term>] strings:(string | word | name | text | grid | line \
         | plural:(strings | words | names | lines)) | numbers:(number~ | integer~ | value~) \
         | items:(element~ | array | sequence | list) | [<thing>] rows:(pair~ \
         | points:(point~ | cell~ | position~ | location~) | triple~ | tuple~ | query~ | segment~ | interval~) \
         | noun:(coordinates:coordinate~ | <thing>)) [<in_input>] \
         | [every:(all | each | both) [one] of] (it | they | them | which)",
    ),
    (
        "over_cases",
        "['(' [the sum]] [over all <thing>] (over | overall | for | in | across | among | of | on | from | through \
         | amongst) (all [of] [the] [<term>] | the [<term>] | &<cases>) (<cases> | sets | inputs | queries \
         | input data) [(in | of) (a | one | each | the | a single) (test | input) [file | data]] [')'] \
         | (in | within | for | per) (a | one | each | the) [single] (input [file] | test !case~ [file] | file)",
    ),
    (
        "verb",
        "<be> | end~ (in | with) | equals | belong~ | does | do | will | can | may | has | have | contain~ \
         | consist~ | satisfy~ | lie~ \
         | fit~ | form~ | range~ | (never | not) exceed~ | divides | equals | appear~ | <explain> | only | divisible \
         | follow &in | either | '<='",
    ),
    (
        "sign",
        "at_most:((does | do | will | should | must | can | shall) (not | never) (exceed \
         | be (greater | more | larger | longer) than) | (not | never) exceed~ | at most | up to | '<=' \
         | does no exceed | (no | not) (more | greater | larger | bigger | longer | higher) (than | that) \
         | (less | smaller) [than | that] or equal [to] | not over | (a | the) maximum of) \
         | at_least:(at least | (no | not) (less | smaller | fewer | shorter | lower) (than | that) \
         | (greater | larger | more) [than] or equal [to]) \
         | less:([strictly] (less | smaller | fewer | shorter | lower) than | below) \
         | greater:([strictly] (greater | larger | more | bigger | longer) than | exceeds) \
         | unequal:((not | does not) equal [to] | (different | distinct) from | differs from) \
         | equal:(equal~ [to] [exactly] | exactly)",
    ),
    (
        "unit",
        "length:([<quality>] (character~ | letter~ | symbol~ | digit~) [long | in length] | in length | long) \
         | absolute:((in | by) [their | its | the] (absolute value~ | magnitude | modulus))",
    ),
    (
        "interval",
        "(between | from) lo:<term> (and | to | through | up to) hi:<term> | lo:<term> (to | through) hi:<term> \
         | (in | within | from | into | inside | belong~ to) [the] (range | interval | segment) [of | from \
         | between] (<range> | lo:<term> (to | and | --) hi:<term>) | (in | from | within | ∈) <range>",
    ),
    ("in_list", "(in | among) ([the <list> | integers] within:<name> | (the | this) [<given>] <list>)"),
    ("times", "once | twice:twice | count:<term> time~"),
    ("quantifier", "(at_least:(at least) | at_most:(at most | no more than) | exactly) count:<term>"),
    ("congruence", "value:<term> [not:not] ≡ congruent:<term> ['(' mod modulus:<term> ')']"),
    ("symbol", "<quote> | <number> | '#' | '?' | '*' | '+'"),
    ("marked", "[<thing> (represented | marked) (as | by | with)] <symbol> [character | letter | symbol]"),
    ("symbols", "<one_symbol> (<or> [<article>] [character~ | letter~ | symbol~] <one_symbol>)*"),
    (
        "one_symbol",
        "(span:<quote> (-- | to | ... | [, <quote>] [, <quote>] , ... [,] [or | and] | through) span:<quote> \
         | <symbol>) [<gloss>]",
    ),
    (
        "remark",
        "(if | <word> | <quote> | <number> | <ordinal> | ,) ((!<alarm> | &no | &not) (<word> | <quote> | <term> \
         | <ordinal> | ,))*",
    ),
    (
        "letter_case",
        "lower:(lowercase | lower [case] | small) | upper:(uppercase | upper [case] | capital | large | big)",
    ),
    (
        "letters",
        "(<letter_case> [<or> <letter_case>] [english | latin] [alphabet | alphabetic] (letter~ | character~ \
         | alphabets | symbol~) | latin:(english | latin) [alphabet] [<letter_case> [<or> <letter_case>]] (letter~ \
         | character~ | alphabets) | latin:(letter~ &(of | from))) [(of | from) [the] (english | latin) alphabet] \
         | latin:(digits:(alphanumeric character~)) | digits:([decimal | arabic] digit~) \
         | binary:((zeros | zeroes) (and | or) ones) | space:spaces \
         | dot:(dots | periods | (dot | full stop) [character]) | question:(question mark~) | underscore:(underscore~ \
         | underline symbol~) | parentheses:(parentheses | round brackets)",
    ),
    (
        "alphabet_part",
        "digit~ (from | between) span:(<number> | <quote>) (to | and | through) span:(<number> | <quote>) \
         | (character~ | letter~) symbol:<name> (<or> symbol:<name>)+ \
         | [the] character~ (in | from) the set '{' <symbols> '}' \
         | [the] (narrowed:(<letters> ['(' | ':' | --] [from] <symbols> [')']) | <letters>) \
         | [one of] [the | these] [following] [<number>] [character~ | letter~ | symbol~ \
         | sign~] [':'] <symbols> [character~ \
         | letter~ | symbol~]",
    ),
    ("alphabet", "<alphabet_part> (<or> [of | is] [<article>] <alphabet_part>)*"),
    ("gloss", "'(' <remark> ')' | [,] <explain> [<article>] <thing>+ &(<or> [<article>] <symbol> | <end>)"),
    ("choice", "values:(<quote> | <number>) [<gloss>]"),
    (
        "no_leading_zeros",
        "([given | written] without [any] | (has | have | with | contain~ | be) no \
         | (does | do | will) not (have | contain) [any]) [extra] leading (zero~ | zeroes)",
    ),
];

pub const RULES: &[Rule] = &[
    rule("$1 \\le n \\le 9$ => 1 <= n; n <= 9", "<relation>", relation).everywhere(),
    rule(
        "$n = 1$ or $2$ => n in {1, 2}",
        "[either] <relation> ([,] or <relation>)+ | <relation> [,] or values:(<number> | <quote>)",
        either,
    ),
    rule(
        "If $n = 1$, then $a_i \\le 5$. => if n = 1 then a[i] <= 5",
        "(if | when | whenever) premise:(<relation> (<and> <relation>)*) [,] [then] [either] \
         conclusion:(<relation> (<and> <relation> | or:or <relation>)*) &(<end> | ')' | holds \
         | '(' <relation> ')' <end>) \
         | conclusion:(<relation> ((and | or:or) <relation>)*) [,] ['('] (if | when | whenever \
         | for (each | all | every) <name> such that) ['('] premise:(<relation> (and <relation>)*) [')'] \
         | premise:<relation> '=>' conclusion:<relation>",
        implication,
    ),
    rule(
        "There is an $i$ such that $a_i = 0$. => count(a[i] = 0) >= 1",
        "there (is | exists) (at least one | one or more | unique:(exactly one) | a | an | some) [integer | index \
         | pair] <name> ['(' positions:<relation> ')'] (such that | with | for which \
         | satisfying) condition:<relation> \
         | there (is | exists) [<article>] [integer | index] (<name> | positions:<relation>) such that \
         condition:<relation> &<end> | condition:<relation> [holds] for (some | at least one) <name>",
        exists,
    ),
    rule(
        "$a_i \\ge 0$ for each $i$ from $1$ to $n$. => a[i] >= 0; 1 <= i; i <= n",
        "(for | ∀) [all | each | any | every] [valid | possible] [integer~ | index | indices \
         | pair~ [of [distinct] (indices | integers)] | two | distinct] (<names> [<interval>] \
         | &<relation>) [such that | with | where | satisfying]",
        for_each,
    ),
    rule(
        "The total length of all strings is at most $9$. => sum(len(s)) <= 9",
        "[the] [total:([total] sum~ of [all] [the] [values [of]] | total [sum] [of] | summary | combined)] \
         [length:([string] length~ of | number of (characters | letters | digits) (in | of)) \
         | absolute:(absolute value~ of)] <referent> [values | combined] [,] ['(' <relation> ')'] [<over_cases>] [, \
         | -- | ')' &'<='] &<verb> | (its | their | whose | the) [total:total] (length:length~ \
         | absolute:(absolute value~)) [<over_cases>] &<verb> \
         | the [total:(sum of [the])] (strings:(line | string | word | sequence | plural:strings)) length:length~ \
         [<over_cases>] &<verb> | the total:total noun:((number \
         | amount) of <thing>) [in all the <thing>] [<over_cases>] &<verb> \
         | the noun:<thing> of (each | every) <thing> &(<be> (either | <sign> | <interval>)) \
         | the total <loose>+ , names:(!<name> <term>) , &<verb> \
         | [the] (total:sum | length:length) of <referent> [<over_cases>] &<sign>",
        bounded_subject,
    ),
    rule(
        "The total length of all pet names is at most $9$. => sum(len(s)) <= 9",
        "the total:(total | sum of [the]) length:length~ of [all] [the] noun:(<thing> !<verb> <thing>) [<over_cases>] \
         &<verb>",
        subject,
    ),
    rule(
        "The sum of $n$ and the sum of $m$ over all test cases do not exceed $9$. => sum(n) <= 9; sum(m) <= 9",
        "[both] [the] total:sum of names:<term> [<over_cases>] (<and> [the] sum of names:<term> [<over_cases>])+",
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
        "The last character of $s$ is `x`. => s[len(s)] in {x}",
        "(characters:((each | every | all [the] | the) (character~ | letter~ | symbol~)) \
         | later:(the (second and subsequent | other | remaining) (characters | letters)) \
         | the (nth:<ordinal> | last:last) (character | letter | symbol | element | digit)) (of | in) <referent> \
         &<verb> | strings:(the nth:<ordinal> (character | letter | digit)) &<be> \
         | strings:(characters:((each [of (the | these)] | every | all [the]) (character~ | letter~ | symbol~))) \
         &<verb>",
        subject,
    ),
    rule(
        "No two $a_i$ are equal. => distinct(a[i])",
        "distinct:(no two) [of] <referent> (<be> (equal | the same | identical) | coincide) \
         | distinct:(no two) <thing> [will] have the same noun:<thing> &<end> \
         | (<determiner> noun:<thing> of <determiner> [<term>] <thing>+ \
         | <determiner> <thing> noun:<thing>) <be> distinct:([pairwise] (distinct | different)) &<end>",
        subject,
    ),
    rule(
        "No two adjacent letters of $s$ are equal. => s[#] != s[#+1]",
        "no two (adjacent | consecutive | neighboring) (character~ | letter~) ((of | in) names:<name> \
         | strings:&<be>) <be> (equal | the same)",
        neighbours_differ,
    ),
    rule("Over all test cases, the sum of $n$ is at most $9$. => sum(n) <= 9", "<over_cases>", over_cases),
    rule(
        "$n$ is an integer, which is odd. => n is Integer; n%2 = 1",
        "<be> | being | which | that | (each | every one) [of which | of them] | all | both | it | they | satisfy~ \
         | guaranteed to | will &(<verb>) | such that | has | have | with | lie~ | fit~ | range~ | can (be | &range) \
         | form~",
        link,
    ),
    rule(
        "$n$ does not exceed $9$. => n <= 9",
        "<sign> bound:(<term> | <quote> &<end>) [<unit>] | '(' greater:'>' bound:<number> ')' \
         | <sign> the length of [the] string bound:<name> \
         | bound:<term> (at_most:(or (less | fewer | smaller)) | at_least:(or (more | greater))) \
         | <sign> bound:<number> (burles | rubles | dollars | coins | yen | meters | seconds | minutes) &<end> \
         | <be> bound:<term> &(<end> | <unit>) [<unit>]",
        compare,
    ),
    rule(
        "$s$ is a string of length at most $9$. => s is Text; len(s) <= 9",
        "[of | with | has | have | having] [<article>] (length:(length~ | size) | absolute:(absolute value~)) [of \
         | is | that] [<sign>] bound:<term> [character~ | letter~ | symbol~] | contain~ <sign> bound:<term> <unit>",
        compare,
    ),
    rule(
        "$n$ is between $1$ and $9$. => 1 <= n; n <= 9",
        "[[of | with | has | have | having] [a] length:length~ [of | is] \
         | contain~] <interval> [[,] ['('] (inclusive | inclusively) [')']] [<unit>] \
         | [of | with] length:length (<range> | lo:<term> and hi:<term>)",
        between,
    ),
    rule(
        "The lengths of $s$ and $t$ are equal. => len(s) = len(t)",
        "<be> (equal | the same) &(<end> | , | and) | (have | are of) ([the] same | equal) length:length~",
        alike,
    ),
    rule(
        "No two points are at the same position. => distinct(a[i])",
        "distinct:(no two) rows:(points:([different | distinct] <thing> [<thing>])) \
         ((<be> [located | situated] (at | in) | [will] have | stand (at | on | in) | share | occupy | lie at \
         | <be> centered at) the same (coordinates | position | point | place | location | cell | square)) \
         | all [the] rows:(points:(<thing> [<thing>])) (lie at | are at | have) distinct:(distinct \
         | different) (coordinates | positions | points | locations) \
         | distinct:(no two) (rows:(points:<thing>) coincide | rows:(points:points) <be> (equal | the same)) \
         | there are distinct:(no two) (equal | identical) rows:pairs [<in_input>] \
         | distinct:(no) rows:(pair ['(' ordered ')'] [of coordinates]) (appear~ | occur~) (twice | more than once) \
         | distinct:each rows:(points:(cell | point)) (appear~ | occur~) [in (<input> | (the | this) list)] (at most \
         | no more than) once",
        subject,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. No three points are collinear. => n lines; each line; 2 more; noncollinear(x, y)",
        "no three [of] [the] [given | distinct] rows:(points:(<thing> [<thing>] | them)) (<be> collinear \
         | (lie | <be> [located]) on (the same | a | one) [single | common] [straight] line) \
         | there (are | will be) no three [or more] collinear rows:(points:<thing>)",
        noncollinear,
    ),
    rule(
        "Each integer from $1$ to $n$ appears exactly once. => a[i] is a permutation of {1, n}",
        "items:(each | every) (integer | number) permutation:(<interval>) (appears \
         | occurs) [in the <list>] exactly once [in the [<given>] <list>]",
        subject,
    ),
    rule(
        "There is at least one query of the second type. => asked(2)",
        "(there (is | will be | exists) | <input> contains) at least one (query | operation | event | command \
         | request) (of | in) ([the] tag:<ordinal> (type | kind | format) | type tag:<number>) [in <input>] \
         | there (is | will be) at least one [type] tag:(<number> | <quote>) (query | operation)",
        asked,
    ),
    rule(
        "$n$ is an odd prime number. => n%2 = 1; prime(n)",
        "[<article>] (<quality> [<and>])* (<quality> | <sort>) | prime:primes | coprime:(coprime | co prime \
         | relatively prime)",
        qualities,
    ),
    rule(
        "$a$ is a permutation of $1, \\ldots, n$. => a is a permutation of {1, n}",
        "[<article>] permutation:permutation~ [of [the] [integers | numbers] (<range> | <interval>) \
         | of (length | size) <term> | of <term> (elements | integers | numbers)]",
        qualities,
    ),
    rule(
        "The line contains $n$ integers $b_i$, the elements of the permutation. => line; 1 more; b[i] is a permutation",
        "[the] [elements of] [<article>] [<given>] permutation:permutation",
        list_quality,
    )
    .in_explanations(),
    rule(
        "The $a_i$ are given in non-decreasing order. => a[i] is Ordered(Ascending, false)",
        "[given | listed | follow | sorted | written | arranged | provided] in [<article>] <order> order \
         | [given] ascending:sorted &<end>",
        list_quality,
    )
    .everywhere(),
    rule(
        "$s$ is a regular bracket sequence. => s is Brackets",
        "[<article>] brackets:((regular | correct | balanced | valid) (bracket | parenthesis \
         | parentheses) (sequence | string))",
        qualities,
    ),
    rule(
        "$s$ has no leading zeros. => s is NoLeadingZero",
        "no_leading_zero:(<no_leading_zeros> | (does | do) not (start | begin) with [a] zero)",
        qualities,
    ),
    rule(
        "The numbers have no leading zeros. => n is NoLeadingZero; a[i] is NoLeadingZero; s is NoLeadingZero",
        "(<determiner> [<given>] (number~ | integer~) [<be>] | there (will | <be>)) (<no_leading_zeros> \
         | no leading (zero~ | zeroes))",
        plain_numbers,
    ),
    rule(
        "$s$ does not start with `x`. => s[1] != \"x\"",
        "[unequal:((does | do) not)] (first:(start~ | begin~) | last:end~) with [a] [character | letter \
         | digit] symbol:<quote> &<end> \
         | unequal:(<be> not | does not equal [to]) [the] [character | letter | word | string] symbol:<quote> &<end>",
        spelled,
    ),
    rule(
        "$s$ is a string of odd length. => s is Text; len(s)%2 = 1",
        "[of | has] [an] (odd:odd | even) length:length",
        parity,
    ),
    rule(
        "$s$ consists of at most $9$ lowercase English letters and `?`. => len(s) <= 9; s is \"a-z?\"",
        "[only] (consist~ [only | solely | entirely] (of | from) | contain~ \
         | (composed | made [up] | comprised | formed) [only | entirely] of | of | with | over \
         | (can | may) [only] contain | consist~ only) [only] [[<sign>] count:<term> ['(' <relation> ')'] \
         &(<letters> | character~ \
         | letter~ | symbol~) | [between | from | at least] least:<term> (and \
         | to) [at most | no more than] most:<term>] (<alphabet> [only] [each] \
         | character~ | symbol~) \
         | <be> [either] [<article>] <alphabet_part> <or> [<article>] &(<letters> | digit~) <alphabet> \
         | <be> [either] [<article>] &(<letters> | <quote> [, <quote>] [, <quote>] , ...) <alphabet> \
         | (does | do) not contain [any] (other characters than | characters (other than | except)) <alphabet> \
         | (has | have | [of | can contain any] [character~] with [the]) ascii code~ (between \
         | from) code:<number> ['(' <remark> ')'] (and | to) code:<number> ['(' <remark> ')'] \
         | symbol:<name> (or symbol:<name>)+ \
         | from the set '{' symbol:(<name> | <quote>) (, symbol:(<name> | <quote>))* '}' \
         | [':' | --] <symbols> &(<end> | , | -- | and | each) !(, <quote>) \
         | anagram:(a permutation of) symbol:<quote>",
        consists,
    ),
    rule(
        "$s$ consists of the characters `xyz`. => s is \"xyz\"",
        "together:(consist~ [only] of [only] [the] characters) symbol:<quote> &<end>",
        consists,
    ),
    rule(
        "The string may have leading zeros. => nothing",
        "(the (string | number) | they | it) (can | may) (contain | have) leading (zero~ | zeroes)",
        leading_zeros,
    ),
    rule(
        "The first digit of $s$ is not zero. => s is NoLeadingZero",
        "the (first | leading) [<gloss>] digit of <referent> <be> no_leading_zero:((not | different from) [a] zero)",
        subject,
    ),
    rule(
        "There are no two indices $i$ and $j$ such that $a_i = a_j$. => distinct(a[i])",
        "there (is | are) no [such] (two | pair~ of) [distinct | different] (indices | indexes) <names> \
         ['(' positions:<relation> ')'] [,] ([such] that | with) equations:(<relation> (and <relation>)*)",
        no_equal_rows,
    ),
    rule(
        "$1 \\le a_i \\le 5$. For each $1 \\le k \\le 5$, there are at most $2$ indices $j$ with $a_j = k$. => 1 <= a[i]; a[i] <= 5; count(each a[j]) <= 2",
        "there (is | are | exist~) <sign> count:<term> [distinct] (index | indices | integer~) <name> \
         (such that | with | for which) condition:<relation> \
         | [it holds [that]] condition:<relation> for <sign> count:<term> [distinct] (index | indices) <name>",
        so_many_positions,
    ),
    rule(
        "Only `x` and `y` are allowed. => s is \"xy\"",
        "<start> strings:only <alphabet> <be> allowed &<end> \
         | no (character~ | letter~) (except | other than) <alphabet> (occur~ | appear~) in names:<name>",
        subject_consists,
    ),
    rule(
        "$s$ consists of $n$ `x`s and $2$ `y`s. => s is \"xy\"; count(x) = n; count(y) = 2",
        "(consist~ | formed | composed) of amount:<term> symbol:<quote> and amount:<term> symbol:<quote> &<end>",
        consists_of_amounts,
    ),
    rule(
        "Any value occurs in $a$ at most twice. => count(each a) <= 2",
        "(each | every | any | all) [integer] (integer~ | number~ | value~) [<interval>] (appear~ \
         | occur~ | is contained) [<in_list>] <sign> <times> [<in_list>]",
        frequency,
    ),
    rule("$n \\equiv 1 \\pmod 4$ => (n-1)%4 = 0", "<congruence>", congruence),
    rule("$4 \\mid n$ => n%4 = 0", "divisor:<number> '|' value:<name>", divides),
    rule(
        "You are given a string $s$ consisting of `x` and `y`. => perhaps s is \"xy\"",
        "(given | has | have | is) (a | an | <number>) (binary:binary string~ <names> \
         | string~ <names> [of length <term>] [,] [which | that] (consist~ \
         | composed) [only] of [only] [<term> &<letters>] <alphabet> &(<end> | , | '('))",
        named_consists,
    )
    .in_the_story(),
    rule(
        "$n$ is either $1$, $2$ or $5$. => n in {1, 2, 5}",
        "(<be> [given as] | can be | equal~ [to] | <be> equal to | ∈ | either [equal~ [to]] | ':') [either [to] \
         | equal to | one of [the] [following] [<word>] [':'] | in] [a] ['{'] <choice> (<or> [a | to \
         | equal~ [to]] <choice>)+ ['}'] \
         | (<be> | equals [to]) values:<quote> &<end> | ∈ '{' values:<name> (, values:<name>)+ '}'",
        one_of,
    ),
    rule("$n \\in \\{1, 3\\}$ => n in {1, 3}", "names:(<term> (, <term>)*) &∈", subject).everywhere(),
    rule(
        "A line has $k$, the type ($k \\in \\{1, 3\\}$). => line; 1 more; k in {1, 3}",
        "∈ '{' <choice> (, <choice>)* '}'",
        one_of,
    )
    .in_explanations(),
    rule(
        "$n$ is a multiple of $3$. => n%3 = 0",
        "[not:(not | neither | nor)] (divisible by | [a] multiple~ of | divides:(divides | a divisor of)) bound:<term>",
        divisible,
    ),
    rule(
        "$n$ has at most two digits after the decimal point. => n is Places(0, 2)",
        "[given | representable] [exactly] [with | using | to | has | have] [<sign>] count:<term> \
         (decimal (place~ | digit~) | decimals | (digit~ | place~) after [the] [decimal] (point | comma \
         | separator))",
        places,
    ),
    rule(
        "$s$ contains at least one `a`. => count(a) >= 1",
        "own:(contain~ | has | have | and) [<sign>] count:<term> [character~ | letter~ | occurrence~ of] <symbol> \
         | there (is | are) <sign> count:<term> [character~ | letter~ \
         | occurrence~ of] <symbol> (and <symbol>)* [(in | among) ([the string] within:<name> | the <thing>)] \
         | (there <be> | the <thing> [will] contain~) exactly one <marked> (and [exactly] one <marked>)+ \
         [in the <thing>] | some:(at least one) of within:<name> is symbol:<quote> \
         | the number of [occurrences of] <symbol> in within:<name> is [<sign>] count:<term> \
         | [each of] [the] [character~ | letter~] <symbol> (<and> <symbol>)* [each] [will] (appear~ | occur~ \
         | exist~) <sign> once [each] [in (within:<name> | the [whole] <thing>) | among <name>]",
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
        "A `#` stands for a wall. There are at most $9$ walls. => count(#) <= 9",
        "(there <be> | the [given] (grid | field | board | map | maze) (has \
         | contains)) <quantifier> gloss_words:(<thing>+) \
         [(in | on) the (grid | field | board | map | maze)] &<end>",
        so_many_cells,
    ),
    rule(
        "The $i$-th tree has height $a_i$. No two trees have the same height. => unread; distinct(a[i])",
        "no two <thing> [will] (have | share) (the same | a) head:<thing> (or the same head:<thing>)* &<end> \
         | (all [the] | the) [<term>] [<given>] head:<thing> [of (all [the] | the | these) [<term>] <thing>] <be> \
         [pairwise] (distinct | different | unique) &<end>",
        glossed_differ,
    ),
    rule(
        "The first and last letters of $s$ are `x` and `y`. => s[1] in {x}; s[len(s)] in {y}",
        "the first and [the] last (characters | letters) of <name> are symbol:<quote> and symbol:<quote>",
        both_ends,
    ),
    rule(
        "$n$ does not end in $50$. => n%100 != 50",
        "[unequal:((does | do) not)] end~ (in | with) ending:<number> &<end>",
        ends_in,
    ),
    rule(
        "$a_i$ is between $1$ and $n$, or $-1$. => (1 <= a[i] and a[i] <= n) or a[i] = -1",
        "<interval> ['(' inclusive ')' | , inclusive] [,] or [is | equal~ [to]] exception:<number> &<end>",
        between_or,
    ),
    rule("$n$ is odd, and so is $a_i$. => n%2 = 1; a[i]%2 = 1", "[,] and so (is | are) <name> &<end>", likewise),
];
