//! What is said of numbers, lengths and lists.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "sign",
        "at_most:((does | do | will | should | must | can | shall) (not | never) \
         (exceed | be (greater | more | larger | longer | bigger) (than | then)) | (not | never) [to] exceed~ \
         | at most | atmost | up to | '<=' | does no exceed | bounded by \
         | (no | not) (more | greater | larger | bigger | longer | higher) (than | that) \
         | (less | smaller | lower) [than | that] (or | of) equal [to] | not over | (a | the) maximum of) \
         | at_least:(at least | atleast | (no | not) (less | smaller | fewer | shorter | lower) (than | that) \
         | (greater | larger | more) [than] or equal [to]) \
         | less:([strictly] (less | smaller | fewer | shorter | lower) than | below) \
         | greater:([strictly] (greater | larger | more | bigger | longer) than | exceeds) \
         | unequal:((not | does not | (can | must | will | should) not be) equal [to] | (different | distinct) from \
         | differs from) | equal:(equal~ [to] [exactly] | exactly)",
    ),
    (
        "unit",
        "length:([<letter_case>] [latin:(english | latin)] (character~ | letter~ | symbol~ | digit~) \
         [long | in length] | in length | long) \
         | absolute:((in | by) [their | its | it is | the] (absolute value~ | [absolute] magnitude | modulus))",
    ),
    (
        "interval",
        "(between | from) lo:<term> (and | to | through | up to) hi:<term> | lo:<term> (to | through) hi:<term> \
         | (in | within | from | into | inside | belong~ to) [the] (range | interval | segment) [of | from \
         | between] (<range> | lo:<term> (to | and | --) hi:<term>) | (in | from | within | ∈) <range>",
    ),
    ("key", "[the | their] (key_name:<name> [coordinate~] | attribute:<nouns>)"),
];

pub const RULES: &[Rule] = &[
    rule(
        "$n$ does not exceed $9$. => n <= 9",
        "<sign> bound:(<term> | <quote> &<end>) [<unit>] | '(' greater:'>' bound:<number> ')' | <sign> the length of \
         [the] of_string:string bound:<name> | bound:<term> (at_most:(or (less | fewer | smaller)) \
         | at_least:(or (more | greater))) | <sign> bound:<number> (burles | rubles | dollars | coins | yen | meters \
         | seconds | minutes) &<end> | <be> bound:<term> &(<end> | <unit> | <bounds>) [<unit>] | <be> bound:<number> \
         &(, the)",
        compare,
    ),
    rule(
        "$s$ is a string of length at most $9$. => s is Text; len(s) <= 9",
        "[of | with | has | have | having] [<article>] (length:(length~ | size) | absolute:(absolute value~)) \
         [of | is | that] ([<sign>] bound:<term> | bound:<term> (at_least:(or (more | greater)) | at_most:(or less))) \
         [character~ | letter~ | symbol~] | contain~ <sign> bound:<term> (<unit> | length:&(and <sign> <term> <unit>))",
        compare,
    ),
    rule(
        "$n$ is between $1$ and $9$. => 1 <= n; n <= 9",
        "[[of | with | has | have | having] [<article>] length:length~ [of | is] \
         | contain~] <interval> [[,] ['('] (inclusive | inclusively) [')']] [<unit>] \
         | [of | with] length:length (<range> | lo:<term> and hi:<term>)",
        between,
    ),
    rule(
        "The lengths of $s$ and $t$ are equal. => len(s) = len(t)",
        "[<be> | all] (equal | the same) &(<end> | , | and) | have the same parity:parity \
         | [have | <be> of | of] ([the] same | equal) length:length~",
        alike,
    ),
    rule(
        "$n$ is an odd prime number. => n%2 = 1; prime(n)",
        "!([a] unique !(<quality> | <sort> | <in_input>) <thing>) [<article>] (<quality> [<and>])* \
         (<quality> | <sort>) | (a | an) <quality>* (sequence | array) \
         (of <quality>* integers | &(<stop> | of length)) | prime:primes | distinct:differ &<stop> \
         | [<article>] power_of_two:(power~ of [number] base:<number>) \
         | non_empty:(can not be [represented as] [an] empty [string]) | [a] square:(perfect square~) \
         | coprime:(coprime | co prime | relatively prime)",
        qualities,
    ),
    rule(
        "$a$ is a permutation of $1, \\ldots, n$. => a is a permutation of {1, n}",
        "([<article>] [valid | correct] permutation:(permutation~ | rearrangement) \
         | permutation:(obtained by) &(permuting | rearranging) <word>) \
         [[of] [the] [integers | numbers] (<range> | <interval>) | of (length | size) <term> \
         | of <term> (elements | integers | numbers)]",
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
        "$s$ is a string of odd length. => s is Text; len(s)%2 = 1",
        "[of | has] [an] (odd:odd | even) length:length",
        parity,
    ),
    rule(
        "$n$ is a multiple of $3$. => n%3 = 0",
        "[not:(not | neither | nor)] (divisible by | [a] multiple~ of | divides:(divides | a (divisor | factor) of \
         | divisors of)) (bound:<term> | both bound:<term> and bound:<term>)",
        divisible,
    ),
    rule(
        "$n$ has at most two digits after the decimal point. => n is Places(0, 2)",
        "[given | representable] [exactly] [with | using | to | has | have] \
         [<sign> | at_most:(precision [of] (till | up to))] count:<term> (decimal (place~ | digit~) | decimals \
         | [decimal] (digit~ | place~ | character~) after [the] [decimal] (point | comma | separator))",
        places,
    ),
    rule(
        "$n$ does not end in $50$. => n%100 != 50",
        "[unequal:((does | do) not)] end~ (in | with) ending:<number> &<end>",
        ends_in,
    ),
    rule(
        "$n$ can be written as $2^k$ for some integer $k$ ($1 \\le k \\le 3$). => n in {2, 4, 8}",
        "(can be (represented | written | expressed) as | is of the form | equals | is [equal to]) power:<term> \
         for some [positive:positive | non negative] [integer] exponent:<name> ['(' <relation> ')']",
        power_of_two,
    ),
    rule("$n$ is odd, and so is $a_i$. => n%2 = 1; a[i]%2 = 1", "[,] and so (is | are) <name> &<end>", likewise),
    rule(
        "$n$ is given in binary notation. => n is Binary",
        "[given | written] in [its | a | the] base_two:binary (notation | representation | form | [numeral] system) \
         [<no_leading_zeros>]",
        qualities,
    ),
    rule(
        "The sum of $a_i$ is written in decimal notation. => nothing",
        "[given | written] in [its | a | the] [standard] decimal (notation | representation | presentation | form \
         | [numeral] system)",
        nothing,
    ),
    rule(
        "The length of $s$ is at most that of $t$. => len(s) <= len(t)",
        "<sign> (that | of_total:(the sum)) of [all] other:<name>",
        compare_alike,
    ),
    rule(
        "The boxes are listed in order of decreasing $a_i$. => a[i] is Ordered(Descending, true)",
        "[<start> [the | all [the]] (<nouns> | lines) [<in_input>]] [<be>] [given | listed | follow | sorted | ordered \
         | written] (in [<article>] <order> order (of | by) <key> | in [the] order of [strict] <order> [of] <key> \
         | by <key> in <order> order) &<stop>",
        ordered_by,
    )
    .everywhere(),
    rule(
        "The sums of $n$ and $a_i$ are at most $5$ and $9$ respectively. => sum(n) <= 5; sum(a[i]) <= 9",
        "<sign> bound:<term> (<and> bound:<term>)+ [,] (respectively | correspondingly)",
        compare_each,
    ),
    rule(
        "All $a_i$ are zeros or ones. => a[i] in {0, 1}",
        "<be> [either] ((zeros | zeroes) or ones | ones or (zeros | zeroes)) &<stop>",
        bits,
    ),
    rule(
        "$s$ is a palindrome. => s is Palindrome",
        "<be> palindrome:(a palindrome | palindromes | palindromic) &<stop>",
        qualities,
    ),
    rule(
        "A line has $n$ integers $b_i$. $b$ is a rearrangement of $a$. => line; 1 more; b is a rearrangement of a",
        "[<article>] (permutation | rearrangement) of [the] [<list>] other:<name> &<stop>",
        rearranges,
    ),
    rule(
        "It is guaranteed that $a$ is not sorted. => count(a[#] > a[#+1]) >= 1",
        "<be> unsorted:(not sorted | unsorted) [in (ascending | increasing | non decreasing) order] &<end>",
        varies,
    ),
    rule(
        "$n$ has $3$ digits, none of which is $0$. => len(n) = 3; n is Integer; n is \"1-9\"",
        "has bound:<term> length:digits [in [its] decimal (representation | notation)] , none of which is \
         digit:<number>",
        has_digits,
    ),
    rule(
        "$s$ is a number whose leading digit is not $0$. => s is NoLeadingZero; s is \"0-9\"; s[1] != \"0\"",
        "whose (first | leading | topmost | highest | most significant) digit~ <be> \
         no_leading_zero:(not digit:<number>)",
        starts_without_zero,
    ),
];
