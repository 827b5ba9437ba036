//! Phrases that would pass for an explanation or for a simpler rule.

use crate::grammar::meaning::*;
use crate::grammar::{Rule, rule};

pub const RULES: &[Rule] = &[
    rule(
        "If $n = 2$, the weight is $5$. => unread",
        "(<be> | equals) [equal to] <number> &<end>",
        fixed_in_case,
    )
    .in_explanations(),
    rule(
        "$n$ lines follow, each with integers $u$ and $v$, where $u$ is the boss of $v$. => n lines; each line; 2 more; unread",
        "(parent | father | boss | child | son) of [the] [<noun>] <name> \
         | left (bank | shore | part) <name> &(<loose>* right <word> <name>)",
        unlike_ends,
    )
    .in_explanations(),
    rule(
        "In this version, $a_i$ will be equal to the number of hats. => unread",
        "<start> in (this | the (easy | hard)) version [of the problem] [,] <name> <be> [equal to] the",
        doubt,
    ),
    rule(
        "Every word has at most $3$ letters. => doubtfully s <= 3; unread",
        "<start> (each | every | all [the]) part:(word~ | block~ | token~) <verb>",
        parts_of_string,
    ),
];
