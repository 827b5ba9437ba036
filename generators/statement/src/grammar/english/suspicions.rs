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
        "A line has $n$ integers $h_i$ — the piles, tallest first. => line; 1 more; unread",
        "ordered !(pair~ | triple~) &(list | sequence | array | by) | monotone | monotonic | palindromic | progression \
         | (min | max | binary) heap | without (duplicates | repetitions | repeats) | <ordinal> <superlative> \
         | <superlative> (first | last) &<stop> | (starting | ending) with the <superlative> \
         | (summing | adding) [up] to | whose sum | multiples of | up to <number> | alternate | divisors of",
        alarm_of_lists,
    )
    .in_explanations(),
    rule(
        "$a_1$ is the smallest height. => unread",
        "[where] <name> <be> the <extreme> (<thing> | of | the | all)* &<stop>",
        extreme_item,
    )
    .everywhere(),
    rule(
        "The gcd of any two numbers is $1$. => unread",
        "[the] (sum | product | gcd | greatest common divisor | maximum | minimum) of (any | every | each) two \
         (!<stop> <any>)+",
        alarm,
    ),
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
