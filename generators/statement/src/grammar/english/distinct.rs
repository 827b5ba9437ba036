//! The many ways to say that things differ.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[];

pub const RULES: &[Rule] = &[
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
        "There are no two indices $i$ and $j$ such that $a_i = a_j$. => distinct(a[i])",
        "there (is | are) no [such] (two | pair~ of) [distinct | different] (indices | indexes) <names> \
         ['(' positions:<relation> ')'] [,] ([such] that | with) equations:(<relation> (and <relation>)*)",
        no_equal_rows,
    ),
    rule(
        "The $i$-th tree has height $a_i$. No two trees have the same height. => unread; distinct(a[i])",
        "no two <thing> [will] (have | share) (the same | a) head:<thing> (or the same head:<thing>)* &<end> \
         | (all [the] | the) [<term>] [<given>] head:<thing> [of (all [the] | the | these) [<term>] <thing>] <be> \
         [pairwise] (distinct | different | unique) &<end>",
        glossed_differ,
    ),
];
