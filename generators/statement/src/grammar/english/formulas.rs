//! Relations, and the words that join or quantify them.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("bounds", "'(' [for] <relation> ((<and> | ;) <relation>)* ')'"),
    ("congruence", "value:<term> [not:not] ≡ congruent:<term> ['(' mod modulus:<term> ')']"),
];

pub const RULES: &[Rule] = &[
    rule("$(a_1, \\ldots, a_n) \\ne (1, \\ldots, n)$ => count(a[i] != i) >= 1", "<relation>", is_no_identity),
    rule("$1 \\le n \\le 9$ => 1 <= n; n <= 9", "<relation>", relation).everywhere(),
    rule(
        "$n = 1$ or $2$ => n in {1, 2}",
        "[either] <relation> ([,] or <relation>)+ | at least one of <relation> (<and> <relation>)+ holds \
         | <relation> [,] or values:(<number> | <quote>)",
        either,
    ),
    rule(
        "A line has $k$, the side ($k = 0$ or $k = 1$). => line; 1 more; k in {0, 1}",
        "<relation> (or <relation>)+ &')'",
        either,
    )
    .in_explanations(),
    rule(
        "If $n = 1$, then $a_i \\le 5$. => if n = 1 then a[i] <= 5",
        "(if | when | whenever) premise:(<relation> (<and> <relation>)*) [,] [then | than] [either] \
         conclusion:(<relation> (<and> <relation> | or:or <relation>)*) &(<end> | ')' | holds \
         | '(' <relation> ')' <end>) \
         | conclusion:(<relation> ((and | or:or) <relation>)*) [,] ['('] (if | when | whenever \
         | for (each | all | every) <name> such that) ['('] premise:(<relation> (and <relation>)*) [')'] \
         | premise:<relation> '=>' conclusion:<relation>",
        implication,
    ),
    rule(
        "There is an $i$ such that $a_i = 0$. => count(a[i] = 0) >= 1",
        "there (is | exists) (at least one | one or more | unique:(exactly one) | few:(at most one) | none:no | a | an \
         | some) [integer | index | pair] <name> ['(' positions:<relation> ')'] (such that | with | for which \
         | satisfying) condition:<relation> | there (is | exists) [<article>] [integer | index] \
         (<name> | positions:<relation>) such that condition:<relation> &<end> \
         | at least one [value of | index] <name> satisfies condition:<relation> \
         | condition:<relation> [holds] for (some | at least one) [index | integer] \
         (<name> [(with | such that) positions:<relation> | '(' positions:<relation> ')'] | positions:<relation>)",
        exists,
    ),
    rule(
        "$a_i \\ge 0$ for each $i$ from $1$ to $n$. => a[i] >= 0; 1 <= i; i <= n",
        "(for | ∀) [all | each | any | every] [valid | possible] [integer~ | index | indices \
         | pair~ [of [distinct] (indices | integers)] | two | distinct] (<names> [<interval>] \
         | &<relation>) [such that | with | where | satisfying] \
         | for (each | any | every) ([pair of] <noun> | element <name> [of the <list> [<name>]]) [,] &<relation>",
        for_each,
    ),
    rule("$n \\equiv 1 \\pmod 4$ => (n-1)%4 = 0", "<congruence>", congruence),
    rule(
        "$4 \\mid n$ => n%4 = 0",
        "divisor:<number> ('|' value:<name> | (divides | is a (divisor | factor) of) value:<term>)",
        divides,
    ),
    rule("$\\gcd(a_1, \\ldots, a_n) = 1$ => gcd(a[{1, n}]) = 1", "<any> <relation>", combined_list),
];
