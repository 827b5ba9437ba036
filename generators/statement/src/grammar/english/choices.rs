//! Values that are one of a few.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes =
    &[("choice", "values:(<quote> | <number>) [<gloss>]"), ("member", "values:(<name> | <symbol> | '<' | '>' | .)")];

pub const RULES: &[Rule] = &[
    rule(
        "$n$ is either $1$, $2$ or $5$. => n in {1, 2, 5}",
        "(<be> [given as] | can [either] be | equal~ [to] | <be> equal to | ∈ | either [equal~ [to]] | ':') \
         [either [to] | equal to | one of [the | these] [following] [<number>] [<word>] [':'] | in | from the set] [a] \
         ['{'] <choice> (<or> [a | to | equal~ [to]] <choice>)+ ['}'] | (<be> | equals [to]) values:<quote> &<end> \
         | ∈ '{' <member> (, <member>)+ '}'",
        one_of,
    ),
    rule("$a_i = \\pm 1$ => a[i] in {-1, 1}", "names:<name> '=' ± bound:<number>", either_sign).everywhere(),
    rule("$n \\in \\{1, 3\\}$ => n in {1, 3}", "names:(<term> (, <term>)*) &∈", subject).everywhere(),
    rule(
        "A line has $k$, the type ($k \\in \\{1, 3\\}$). => line; 1 more; k in {1, 3}",
        "∈ '{' <choice> (, <choice>)* '}'",
        one_of,
    )
    .in_explanations(),
    rule(
        "$a_i$ is between $1$ and $n$, or $-1$. => (1 <= a[i] and a[i] <= n) or a[i] = -1",
        "<interval> ['(' inclusive ')' | , inclusive] [,] or [is | equal~ [to]] exception:<number> &<end>",
        between_or,
    ),
    rule(
        "A line has a word `on` or `off`. => line; 1 more; ?3 in {on, off}",
        "[either] <choice> (, <choice>)* [,] or <choice> &<stop>",
        declared_choice,
    ),
];
