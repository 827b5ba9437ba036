//! The values on a line.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "sort",
        "integer:(integer [number | value] | plural:(integers | integer (numbers | values | coordinates) | ints) | int \
         | (whole | natural) [positive:positive] (number | plural:numbers)) \
         | decimal:((real | decimal | floating point | float | fractional) [valued] (number | value | plural:(numbers \
         | values)) | real | plural:(reals | floats)) | number | value | plural:(numbers | values | elements | indices \
         | tokens) | text:(parentheses:(bracket (sequence | string)) | binary:bitstring | string | word | name \
         | line &(<name> '(') | plural:(strings | words | names)) | letter:(character | letter | symbol | char \
         | digits:digit | plural:(characters | letters | symbols | chars | digits:digits))",
    ),
    (
        "quality",
        "positive:([strictly] positive | &natural | natural &<stop>) \
         | non_negative:(non negative | nonnegative | not negative) | negative:negative \
         | non_zero:(non zero | nonzero | not zero) | even:even | odd:odd | prime:prime | composite:composite \
         | non_empty:(non empty | nonempty | not empty) | not necessarily (distinct | different | unique) \
         | distinct:([pairwise | mutually | all] (distinct | different | unique) [from (each other | one another)]) \
         | [single] (space | whitespace | blank) (separated | delimited) | length [--] stated_length:<term> &string~ \
         | stated_length:<term> (digit &(<sort> | positive | binary) | (character | letter) &(string | word)) \
         | base_two:(binary &(number | integer)) | corresponding | single | only | more | spaced | <given> \
         | binary:((binary | bit) &string~) | lower:(lowercase | lower case | small) \
         | upper:(uppercase | upper case | capital &(<sort> | english | latin | alphabet)) | latin:(english | latin) \
         | <order>",
    ),
    (
        "order",
        "ascending:(non decreasing | nondecreasing) | descending:(non increasing | nonincreasing | non ascending) \
         | ascending:(non descending) | increasing:(strictly (increasing | ascending) | [monotonically] increasing) \
         | decreasing:(strictly (decreasing | descending) | decreasing) | ascending:ascending \
         | descending:descending",
    ),
    (
        "separated",
        "['('] [,] [each] (separated | delimited | divided | split) [from each other] (by | with) [a | one \
         | exactly one] [single] (space~ | whitespace~ | blank~) [character~] [')'] \
         | spacing:((without [any] | with no) (spaces | whitespaces | separators | delimiters)) [between them] \
         | space separated",
    ),
    ("list", "sequence | array | list | set | permutation:permutation"),
    (
        "amount",
        "[exactly | only | just] count:<term> | [only | just] <article> | the [exactly] count:<term> \
         | [a | the] pairs:(pair of) | [a] triples:((triple | triplet) of) | several",
    ),
    ("option_case", "text:[characters | the (string | word)] option:<quote> [[,] if <loose>+]"),
    ("tag", "<number> | <quote>"),
    (
        "values",
        "[<amount>] [<separated> &<sort>] (<quality> [,])* [pairs:(pair~ of) | triples:(triple~ of)] <quality>* <sort> \
         !of [<separated>] [each ,] [[<mark>] <names> !(<be> !(given | written) | or)] | [<amount>] <quality>* <sort> \
         &(of (length | size | <term> | <quality> | <letters> | at | no | up | the same | character~ | <quote>)) \
         | count:<term> pairs:pairs [<names>] | [exactly] count:<term> letter:<letters>",
    ),
    ("clock", "<quote> | <any> ':' <any> [':' <any>]"),
    (
        "clock_words",
        "usual:(<quote> | <number>) | is | are | from | to | and | between | the | hours | minutes | seconds | , \
         | inclusive | hh | mm | ss",
    ),
    (
        "goes_on",
        "(it | this | <name>) is followed by | [next | on the line] <follow> | there (are | is | will be | <follow>) \
         | [the rest of] (the | this) [<ordinal> | same] line [also] (contains | has) [also] \
         | &(<values> ['(' (!')' <any>)* ')'] <follow>)",
    ),
    ("in_its_line", "(<be> (given | written) | <follow>) (in | on) the <which> <line> [<owner>]"),
    ("plural_sort", "integers | numbers | elements | characters | letters | digits | symbols"),
];

pub const RULES: &[Rule] = &[
    rule("The line contains the array $b$ as $n$ integers $b_1, \\ldots, b_n$. => line; 1 more",
        "[joint:(as | ':' | -- | '=')] [a sequence of] (<amount> <quality>* &<plural_sort> <sort> [of the <list>] \
         [[<mark>] <names>] | joint:[of the <list>] names:<name> &(<stop> | --))",
        refines,
    ).everywhere(),
    rule("The next line has $n$ integers $b_i$ ($b_i > 0$). The last line has $c_i$ in the same format. => line; 1 more; b[i] > 0; last; line; 1 more; c[i] > 0",
        "[,] [given] in (the same | a similar) (format | way | manner) &<stop>", same_format).everywhere(),
    rule("The line contains $n$ distinct positive integers $b_1, \\ldots, b_n$. => line; 1 more; b[{1, n}] >= 1; distinct(b[{1, n}])",
        "<values>",
        values,
    ),
    rule("The line contains a word of small letters $w$. => line; 1 more; w is \"a-z\"",
        "[<article>] <quality>* text:(string | word) of (<letters> (<or> <letters>)* | digits:(decimal integers)) \
         names:<name> &('(' | <end>)", values),
    rule("A line has $k$ and the mode, which is `on` or `off`. => line; 1 more; 1 more; ?4 in {on, off}",
        "and the <nouns> [,] (which | that) (<be> [equal to] | equals | can be) [either | one of] option:<quote> \
         (<or> option:<quote>)+ &<end>", chosen_word).everywhere(),
    rule("The next line tells the door. It contains `in` if he enters and `out` if he leaves. => line; 1 more; ?3 in {in, out}",
        "<start> (it | the line) contains option:<quote> [,] if <loose>+ [,] (and | or) option:<quote> [,] \
         (if <loose>+ | otherwise) &<end>", chosen_word),
    rule("The line contains either `on`, if it is lit, or `off`. => line; 1 more; ?3 in {on, off}",
        "either <option_case> [,] or <option_case> &<end>", values),
    rule("There are two integers in the next line, $x$ and $y$. => line; 2 more",
        "there (is | are) <amount> <quality>* <sort> (in | on) the <which> <line> <mark> <names>",
        line_of_values,
    ),
    rule("$n$ lines follow, each describing an edge by two integers $u$ and $v$. => n lines; 2 more",
        "(as | by | with | using | consist~ of | dash:(':' | --) | , \
         | of) [only] <values> | bare:<values>", described_values).in_explanations(),
    rule("The line has $k$ ($k > 0$) — the size, and $m$ ($m > 0$). => line; 1 more; 1 more; k > 0; m > 0",
        "<and> [an integer] <names> '(' <relation>", named_again).in_explanations(),
    rule("$n$ integers $b_i$ are written in the next line. => line; 1 more",
        "<start> <values> &([of length <term>] ['(' (!')' <any>)* ')'] <in_its_line>)",
        line_of_values,
    ),
    rule("Two integers are given in the next line: $x$ and $y$. => line; 2 more",
        "<in_its_line>", after_values),
    rule("Then follow $n$ roads in the form $u$, $v$ ($u < v$). => n lines; 2 more; u < v",
        "(in | of) [the] (form | format) [':'] <names> '(' <relation>", named_in_passing).everywhere(),
    rule("The next line describes a box with weight $w$ ($w > 0$). => line; 1 more; w > 0",
        "<names> '(' <relation>", named_in_passing).in_explanations(),
    rule("The line contains an array $b$ of $n$ integers. => line; 1 more",
        "[<article> | one] [elements of [the]] <quality>* [<thing>] <list> [<names> !(<quality>* <plural_sort>)] [,] \
         [(of | from | consisting of | with | containing) [exactly] [count:<term>] <quality>* \
         !(digits (from | between)) <sort> | of (length | size) count:<term>] [<separated>] \
         [[<mark>] <names> !(<be> | <quality>* <plural_sort>)] | [the] count:<term> elements of [<article>] <list> \
         [<names> | [<name>] [<separated>] [':'] <names>]",
        values,
    ),
    rule("The line contains the number of test cases $t$. => line; 1 more",
        "[the] (number | amount | count) of <cases> [<mark>] (<names> | names:<relation>) \
         | !((a | an) <thing> (number | integer | string | word | sequence | array)) [<article>] [<ordinal>] <thing>+ \
         [(of | in | on) [<article>] <thing>+] [(of | in | on) [<article>] <thing>+] [, | ':'] <names> \
         (!<thing> | &<explain>) | <names> !(<be> | <thing> | or | --) | <names> &(<explain> | --) | names:<relation>",
        named,
    ),
    rule("The line contains the number of boxes. => line; 1 more",
        "[the] (number | amount | count) of (<cases> | <thing>+ &(<end> | '('))", unnamed),
    rule("A line has an integer $t$, the number of test cases. => line; 1 more",
        "(number | amount | count | quantity) of [the] (<cases> | sets)", counts_cases).in_explanations(),
    rule("The line contains the time in the format `hh:mm`. => line; 1 more; time is Pattern(\"([01][0-9]|2[0-3]):[0-5][0-9]\")",
        "[[<article>] <plain>+] [,] ((in | of | with) [the] (format | form) | formatted as) <clock> \
         ['(' <relation> (<and> <relation>)* ')'] [[,] where <clock_words>+ &(<end> | '(' | and an)]", time).everywhere(),
    rule("$n$ lines follow, each in the form \"u v\" ($1 \\le u, v \\le n$). => n lines; 2 more; 1 <= u; 1 <= v; u <= n; v <= n",
        "[<nouns> [of the <nouns>]] ([each] (in | of | has) [the] [following] (format | form | structure) | as \
         | [as] [a] (pair~ | triple~ | groups) of [<number>] <quality>* (integers | numbers)) [':'] template:<quote> \
         ['(' without [the] quotes ')']", template).everywhere(),
    rule("$n$ lines follow, each starting with an integer $t$. If $t = 1$, it is followed by an integer $x$. => n lines; 1 more; kind 1; 1 more",
        "<start> if choice_of_kind:(<relation> | <name> (is | equals) [equal to] tag:<number> \
         | the [<ordinal>] <query> ((is [of] | has) type | type is) tag:<number>) ['(' (<remark> | <relation>) ')'] [,] [then] \
         <goes_on> &<values> | <start> otherwise:(choice_of_kind:otherwise) [,] <goes_on> &<values>", kind_by_value),
    rule("$n$ lines follow: \"1 l r\" or \"2 x\". => n lines; kind 1; 2 more; kind 2; 1 more",
        "<start> (template:<quote> [bare:&(-- | ':')] | <tag> <names>) [<explain>] &(<term> |<mark> | '(' | <end> | or | ; | <explain> \
         | where | <word>) | <start> <tag> alone:&(-- | ':') \
         | [<start> <loose>+ (has | have | <be> [given] (in | of)) the [following]] (form | format | type | as) [':'] \
         (template:<quote> | <tag> <names>) \
         | (either | <start> <loose>+ <be> (given | described | written) (as | by)) (template:<quote> | <tag> <names>)",
        kind,
    ).everywhere(),
];
