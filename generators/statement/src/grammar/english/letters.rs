//! The letters of strings.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("symbol", "<quote> | <number> | '#' | '?' | '*' | '+'"),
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
         | alphabets | symbol~) | latin:(english | latin) [alphabet] [<letter_case> [<or> <letter_case>]] \
         (letter~ | character~ | alphabets) | latin:(letter~ &((of | from) [the] (english | latin)))) \
         [(of | from) [the] (english | latin) alphabet] [of (both cases | either case)] \
         | latin:(digits:(alphanumeric character~)) | digits:([decimal | arabic] digit~) \
         | binary:((zeros | zeroes) (and | or) ones | ones (and | or) (zeros | zeroes)) | space:spaces \
         | dot:(dots | periods | (dot | period | full stop) [character~ | sign~]) | asterisk:asterisk~ | comma:commas \
         | plus:(pluses | plus sign~) | minus:(minuses | hyphens | minus sign~) | question:(question mark~) \
         | underscore:(underscore~ | underline symbol~) | parentheses:(parentheses | round brackets)",
    ),
    (
        "alphabet_part",
        "digit~ (from | between) span:(<number> | <quote>) (to | and | through) span:(<number> | <quote>) \
         | (character~ | letter~) symbol:<name> (<or> symbol:<name>)+ | [the] character~ (in | from) the set '{' \
         <symbols> '}' | (letter~ | character~) (from | between) span:<quote> (to | and | through) span:<quote> \
         | <letter_case> '(' <symbols> ')' <or> [<article>] <letter_case> '(' <symbols> ')' [english | latin] letter~ \
         | [the] (narrowed:(<letters> ['(' | ':' | --] [from] <symbols> [')']) | <letters>) \
         | [one of] [the | these] [following] [!(one [character | letter | symbol] <quote>) <number> [kinds of]] \
         [character~ | letter~ | symbol~ | sign~] [':'] <symbols> [character~ | letter~ | symbol~]",
    ),
    ("alphabet", "<alphabet_part> (<or> [of | is] [<article>] <alphabet_part>)*"),
    (
        "gloss",
        "'(' [stated:&<finite>] <remark> (')' | '}') \
         | [,] <explain> [<article>] <thing>+ &(<or> [<article>] <symbol> | <end>)",
    ),
    (
        "no_leading_zeros",
        "([given | written] without [any] | (has | have | with | contain~ | be) no | (does | do | will) not (have \
         | contain) [any]) [extra | unnecessary | redundant | superfluous] leading (zero~ | zeroes)",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "$s$ is a regular bracket sequence. => s is Brackets",
        "[<article>] brackets:((regular | correct | balanced | valid) (bracket | parenthesis \
         | parentheses) (sequence | string) | rbs)",
        qualities,
    ),
    rule(
        "$s$ has no leading zeros. => s is NoLeadingZero",
        "no_leading_zero:(<no_leading_zeros> | (does | do) not (start | begin) with [a] zero)",
        qualities,
    ),
    rule(
        "The numbers have no leading zeros. => n is NoLeadingZero; a[i] is NoLeadingZero; s is NoLeadingZero",
        "(<determiner> [<given>] (number~ | integer~) [<be>] | <start> numbers <explain> <noun> | there (will | <be>)) \
         (<no_leading_zeros> | no leading (zero~ | zeroes))",
        plain_numbers,
    ),
    rule(
        "$s$ does not start with `x`. => s[1] != \"x\"",
        "[unequal:((does | do) not)] (first:(start~ | begin~) | last:end~) with [<article>] [character | letter \
         | digit] symbol:<quote> &<stop> !(, <quote>) \
         | unequal:(<be> not | does not equal [to]) [the] ([character | letter | word | string] symbol:<quote> \
         | character symbol:<number>) &<end>",
        spelled,
    ),
    rule(
        "$s$ consists of at most $9$ lowercase English letters and `?`. => len(s) <= 9; s is \"a-z?\"",
        "[only] (consist~ [only | solely | entirely] (of | from) | contain~ | (composed | made [up] | comprised \
         | formed) [only | entirely] of | of | with | over | (has | have) &only | written (in | with | using) \
         | (can | may) [only] contain | consist~ only) [only] [[<sign>] count:<term> ['(' <relation> ')'] &(<letters> \
         | character~ | letter~ | symbol~) | [between | from | at least] least:<term> (and | to) [at most \
         | no more than | not more than] most:<term>] (<alphabet> [only] [each] | character~ | symbol~ \
         | letters &<stop>) | <be> binary:binary &<stop> | whose (characters | letters | symbols) <be> <alphabet> \
         | <be> [either] [<article>] <alphabet_part> <or> [<article>] &(<letters> | digit~) <alphabet> | <be> [either] \
         [<article>] &(<letters> | letter (from | between) <quote> | <letter_case> '(' | <quote> [, <quote>] \
         [, <quote>] , ...) <alphabet> | ((does | do) not contain [any] | contain~ no) ([other] (characters | symbols) \
         (than | other than | except [for] | besides | apart from)) <alphabet> | (has | have | [of | can contain any] \
         [character~] with [the]) ascii code~ (between | from) code:<number> ['(' <remark> ')'] (and | to) \
         code:<number> ['(' <remark> ')'] | symbol:<name> (or symbol:<name>)+ | (from the set | over the alphabet) '{' \
         symbol:(<name> | <quote>) (, symbol:(<name> | <quote>))* '}' | [':' | --] <symbols> &(<end> | , | -- | ':' \
         | ')' | and | each | <explain>) !(, <quote>) | anagram:(a permutation of) symbol:<quote> !(<and> <quote>)",
        consists,
    ),
    rule(
        "$s$ consists of the characters `xyz`. => s is \"xyz\"",
        "together:([only] consist~ [only] of [only] [the] [string] characters [(of | from) the string]) symbol:<quote> \
         &<end>",
        consists,
    ),
    rule(
        "Each character of $s$ is one of `xyz`. => s[#] is \"xyz\"",
        "together:(<be> one of) symbol:<quote> &<end>",
        letter_is_among,
    ),
    rule(
        "The first digit of $s$ is not zero. => s is NoLeadingZero; s[1] != \"0\"",
        "the (first | leading) [<gloss>] digit of <referent> <be> no_leading_zero:((not | different from) [a] zero)",
        subject_starts_without_zero,
    ),
    rule(
        "Only `x` and `y` are allowed. => s is \"xy\"",
        "<start> strings:only <alphabet> (<be> (allowed | used) | appear~ | occur~) [in the (string | word)] &<end> \
         | no (character~ | letter~) (except | other than) <alphabet> (occur~ | appear~) in names:<name>",
        subject_consists,
    ),
    rule(
        "$s$ consists of $n$ `x`s and $2$ `y`s. => s is \"xy\"; count(x) = n; count(y) = 2",
        "(consist~ | formed | composed) of amount:<term> symbol:<quote> and amount:<term> symbol:<quote> &<end>",
        consists_of_amounts,
    ),
    rule(
        "You are given a string $s$ consisting of `x` and `y`. => perhaps s is \"xy\"",
        "(given | has | have | is) (a | an | <number>) (binary:binary string~ <names> \
         | string~ <names> [of length <term>] [,] [which | that] (consist~ \
         | composed) [only] of [only] [<term> &<letters>] <alphabet> &(<end> | , | '('))",
        named_consists,
    )
    .in_the_story(),
    rule(
        "The first and last letters of $s$ are `x` and `y`. => s[1] in {x}; s[len(s)] in {y}",
        "the first and [the] last strings:(characters | letters) [of <name>] are [both] symbol:<quote> \
         [and symbol:<quote>] | <name> (starts | begins) and ends with symbol:<quote>",
        both_ends,
    ),
    rule(
        "The first two characters of $s$ are `xy`, and the 3rd and 4th characters are digits. => s[1] in {x}; s[2] in {y}; s[3] is \"0-9\"; s[4] is \"0-9\"",
        "the ((first | last:last) count:<number> | (nth:<ordinal> | last:last) (<and> [the] (nth:<ordinal> | last:last))*) \
         (character~ | letter~ | symbol~) [of names:<name>] <be> (spelling:<quote> !(<or> <quote>) | [a | an] <alphabet> \
         ['(' inclusive ')']) &<stop>",
        letters_at,
    ),
    rule(
        "The ASCII code of each character of $s$ is between $48$ and $50$. => s is \"012\"",
        "[the] ascii code~ of (each | every | all [the]) character~ (of | in) <referent> <be> (between | from) \
         code:<number> ['(' <remark> ')'] (and | to) code:<number> ['(' <remark> ')']",
        subject_consists,
    ),
    rule(
        "The string contains no spaces. => nothing",
        "((does | do) not contain [any] | contain~ no) (spaces | whitespace~)",
        link,
    ),
    rule(
        "Ann has a word that consists of the letters `x` and `y`. => perhaps s is \"xy\"",
        "((consist~ | composed | made [up]) [only] of | contain~ only) [only] [<name> &<letters>] <alphabet> &<stop> \
         | binary:(binary (string~ | matrix | table | grid)) | parentheses:(bracket sequence~) \
         | binary:(either [a] zero or [a] one) | (each | every) (cell | character | element) [of <article> <noun>] \
         (is | contains) [either] <symbols> &<stop>",
        told_letters,
    )
    .in_the_story(),
    rule(
        "No digit of $n$ is $0$. => n is Integer; n is \"1-9\"",
        "(no digit | none of the digits) (of | in) <referent> <be> digit:(<number> | <quote>) \
         | ((do | does) not (contain | have) [any | the] | contain~ no | has no) (digit digit:(<number> | <quote>) \
         | (zeros | zeroes) (in its decimal (representation | notation) | bare:&<end>)) \
         | whose digits are not digit:(<number> | <quote>)",
        no_zeros,
    ),
    rule(
        "A line has a word $w$, a motto in lowercase letters. => line; 1 more; perhaps w is \"a-z\"",
        "(in | of | with | using) [only] &<letter_case> <alphabet> &<stop>",
        explained_letters,
    )
    .in_explanations(),
    rule(
        "$s$ consists of digits (in particular, it has no spaces). => s is \"0-9\"",
        "'(' [(specifically | in particular | so | thus) [,]] (it | they) (((does | do) not (contain | have) [any]) \
         | (contain~ | has | have) no) (spaces | whitespace~) ')'",
        after_claim,
    ),
    rule(
        "A line has $x$ and $y$. $x$, $y$ are a permutation of `A`, `B`. => line; 2 more; x in {A, B}; y in {A, B}; distinct(x, y)",
        "a permutation of values:<quote> (<and> values:<quote>)+ &<end>",
        permutes_words,
    ),
];
