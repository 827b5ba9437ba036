//! "At least one", "none" and "not", before any subject or predicate.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("quantifier", "(at_least:(at least) | at_most:(at most | no more than) | exactly | only) count:<term>"),
    ("item", "number~ | integer~ | element~ | value~"),
];

pub const RULES: &[Rule] = &[
    rule(
        "No element of $a$ exceeds $5$. => a <= 5",
        "<start> (<quantifier> [of] | none:(no !(two | three | pair | more) | none of | neither of) \
         | not_all:(not (all [of] | every | both))) \
         &(<referent> | <noun_phrase>)",
        quantifies,
    ),
    rule(
        "A line has $k$. $n$ and $k$ are not both even. => line; 1 more; n%2 != 0 or k%2 != 0",
        "of_subject:(not_all:(not (both | all)) | none:(not | (do | does | will) not &(<verb> | start | begin)) \
         !(necessarily | guaranteed) | [,] none:(none of (which | them)))",
        quantifies,
    ),
    rule("$n$ is not $7$. => n != 7", "bound:<number> &<stop>", quantified_value),
    rule(
        "There is at least one positive number. => count(a[#] >= 1) >= 1",
        "(there (<be> | exist~) | own:(contain~ | has | have)) (<quantifier> | none:no) \
         (!(distinct | different | unique) <quality>)+ <item> [<in_list>] &<stop>",
        some_items,
    ),
    rule(
        "A line has $k$. Either $n$ or $k$ is even. => line; 1 more; n%2 = 0 or k%2 = 0",
        "<start> (at_least:([either] names:<name> or) | none:neither names:<name> nor) names:<name> &<verb>",
        some_named,
    ),
];
