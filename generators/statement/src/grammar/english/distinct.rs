//! The many ways to say that things differ.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("unlike", "[pairwise | mutually] (distinct | different | unique)"),
    ("alike", "[exactly] the [exact | exactly] same | equal | identical"),
    ("place", "coordinate~ | position~ | point~ | place~ | location~ | cell~ | square~"),
    (
        "located",
        "[will | can] (have | has | share~ | occupy~ | with | of \
         | (<be> | be) [located | situated | placed | centered] (at | in | on) | (stand~ | lie~) (at | in | on))",
    ),
    ("no_two", "[there <be>] no (two | pair of) [of the [<term>]] [different | distinct | given]"),
    ("all_the", "(all [of] [the] | the | these) [<given>] [<term>]"),
    (
        "neighbours",
        "(adjacent | consecutive | neighboring | neighbouring) (strings:(characters | letters) \
         | items:(elements | numbers)) [(of | in) (names:<name> | the <noun>)]",
    ),
    (
        "on_a_line",
        "<be> (collinear | colinear) | (lie | <be> [located]) on (the same | a | one) [single | common] [straight] line",
    ),
    ("in_a_row", "adjacent | consecutive | contiguous | successive"),
    (
        "never_has",
        "there <be> no | the [<given>] (<list> | string | row) [of <noun>] ((will | does) (never | not) | never) contain~",
    ),
    ("in_the_list", "(in | among) (the [<given>] <list> | [the <list> | the integers | integers] names:<name>)"),
];

pub const RULES: &[Rule] = &[
    rule(
        "No two $a_i$ are equal. => distinct(a[i])",
        "distinct:(no two) [of] <referent> (<be> (equal | the same | identical) | coincide) \
         | there <be> distinct:(no (duplicates | repetitions)) (among | in) <referent> &<stop> \
         | (<determiner> noun:<thing> of <determiner> [<term>] <thing> \
         | <determiner> <thing> noun:<thing>) <be> distinct:([pairwise] (distinct | different)) &<end>",
        subject,
    ),
    rule(
        "No two adjacent letters of $s$ are equal. => s[#] != s[#+1]",
        "no two <neighbours> <be> (equal | the same) | [(any | every) two | all] <neighbours> <be> \
         (different | distinct)",
        neighbours_differ,
    ),
    rule(
        "No three adjacent elements of $a$ are equal. => a[#] != a[#+1] or a[#+1] != a[#+2]",
        "<never_has> count:<number> [or more] <in_a_row> !<cell> <noun> (of | with | that have) the same attribute:<noun> \
         &<stop> | <never_has> count:<number> [or more] (equal | identical) (<in_a_row> <noun> | <noun> in a row) &<stop> \
         | no count:<number> <in_a_row> (<item> | characters | letters) [(of | in) names:<name>] <be> <alike> &<stop>",
        no_long_run,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. There are no two equal pairs. => n lines; each line; 2 more; distinct((x, y))",
        "distinct:(no two) (rows:(points:<thing>) coincide | rows:(points:points) <be> (equal | the same)) \
         | all [the] rows:lines [(with | of) <nouns>] <be> distinct:<unlike> \
         | there are distinct:(no two) (equal | identical) rows:pairs [<in_input>] \
         | distinct:(no) rows:(pair ['(' ordered ')'] [of coordinates] | points:(point | cell)) <appears> \
         (twice | more than once) \
         | distinct:each rows:(points:(cell | point)) (appear~ | occur~) [in (<input> | (the | this) list)] (at most \
         | no more than) once",
        subject,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. No three points are collinear. => n lines; each line; 2 more; noncollinear(x, y)",
        "no three [of] [the] [given | distinct | <name>] rows:(points:(<thing> [<thing>] | them)) [<name>] <on_a_line> \
         | any three [of] [distinct] rows:(points:(<noun> | them)) (are not | do not lie) on (the same | a | one) \
         [straight] line | there (are | will be) no three [or more] collinear rows:(points:<thing>)",
        noncollinear,
    ),
    rule(
        "Each integer from $1$ to $n$ appears exactly once. => a[i] is a permutation of {1, n}",
        "items:(each | every) ((integer | number) permutation:<interval> | of permutation:<range>) <appears> \
         [<in_the_list>] [exactly] (once | one time) [<in_the_list>] \
         | names:<name> contains (each | every) (integer | number) permutation:<interval> exactly once \
         | names:<name> contains [each of] permutation:<range> exactly once [each]",
        subject,
    ),
    rule(
        "There are no two indices $i$ and $j$ such that $a_i = a_j$. => distinct(a[i])",
        "there (is | are) no [such] [two | pair~ [of]] [distinct | different] [indices | indexes] <names> \
         ['(' positions:<relation> ')'] [,] ([such] that | with) equations:(<relation> (and <relation>)*)",
        no_equal_rows,
    ),
    rule(
        "A line has $n$ integers $p_i$, the prices of the hats. All hats have different prices. => line; 1 more; distinct(p[i])",
        "<no_two> owner:<nouns> [that | which | who] <located> (<alike> | one | a [common]) (attribute:<nouns> \
         | axis:<name> [coordinate~ | value~]) \
         | (<all_the> | different) owner:<nouns> <located> <unlike> (attribute:<nouns> | axis:<name> [coordinate~])",
        things_differ,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. All rooks stand on different squares. => n lines; each line; 2 more; distinct((x, y))",
        "distinct:<no_two> rows:(points:<nouns>) [that | which | who] <located> (<alike> | one) <place> \
         | (<all_the> | different) rows:(points:<nouns>) <located> distinct:<unlike> <place> \
         | [<all_the>] [<given>] rows:(points:(position~ | location~)) of [<all_the>] <nouns> <be> distinct:<unlike>",
        subject,
    ),
    rule(
        "A line has $n$ integers $k_i$, the keys. No key is listed twice. => line; 1 more; distinct(k[i])",
        "<no_two> owner:<nouns> [<in_input>] (coincide | match | <be> <alike>) \
         | there <be> no [two | pair of] (equal | identical | duplicate | repeated) owner:<noun> &(<stop> | <in_input>) \
         | (each | every) owner:<noun> <appears> [<in_input>] (at most | no more than | not more than | only) once \
         | no owner:<noun> (<appears> [<in_input>] (twice | more than once) | [will] repeat~ | is repeated) \
         | [the] owner:<noun> [<in_input>] do not repeat",
        things_differ,
    ),
    rule(
        "The array has no duplicates. => distinct(a[i])",
        "distinct:((does not | do not) (contain | have) [any] | (contains | has) no) (duplicates | (equal | duplicate \
         | repeated) <item>) | distinct:(without [any]) (duplicates | repetitions | repeats | (equal | duplicate \
         | repeated | repeating) <item>) [among them]",
        list_quality,
    ),
    rule(
        "There are at least two different characters in $s$. => count(s[#] != s[#+1]) >= 1",
        "(there <be> | contain~ | has) at least two (distinct | different) (<item> | characters | letters) [<in_list>] \
         &<stop> | not all (equal | the same) &<stop> | not all [of] [the] (within:<name> | <item>) <be> \
         (equal | the same) &<stop>",
        varies,
    ),
    rule(
        "All elements of $a$ other than $-1$ are distinct. => a is distinct but for -1",
        "<start> [all] [the] (<item> [(of | in) [the <list>] within:<name>] | within:<name>) [,] \
         ([that | which] [<be>] (not equal to | different from) | (that | which) are not | other than | except [for]) \
         exempt:<number> [,] <be> <unlike> | <start> [all] [the] non zero <item> \
         [(of | in) [the <list>] within:<name>] <be> <unlike>",
        differ_but_for,
    ),
    rule(
        "There is a pair of indices $(i, j)$ such that $a_i \\ne a_j$. => count(a[#] != a[#+1]) >= 1",
        "there (is | exist~) (at least one | a | two) [such] [pair of] (indices | pair) <names> [such] that <relation> \
         &<end>",
        some_pair_differs,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. All $2n$ numbers are distinct. => n lines; each line; 2 more; distinct(x[{1, n}], y[{1, n}])",
        "(all [of] [the] | the | these) [<given>] count:<term> (<item> | coordinates | indices | endpoints) \
         [<name> (, (<name> | ...))*] <be> <unlike> &<stop>",
        all_columns_differ,
    ),
];
