//! Plain sentences of the story on the things that the input lists, such as "the towers never repeat".
//!
//! Most such sentences tell what the things are or do. One that counts, compares or denies is a guarantee.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "lead_in",
        "<aside_opener> | <word> [<word>] (happen~ | know~ | known | notice~ | made sure) that \
         | by <word> [<word>] [<word>] ,",
    ),
    (
        "quantifying",
        "the | these | those | such | all | both | each | every | any | some | no | not | none | neither | most \
         | few | half | only | exactly | just | at (least | most) | (more | fewer | less) than | but | and | among \
         | <number> | first | second | last | <superlative> | adjacent | consecutive | neighboring | neighbouring \
         | different | distinct | equal | identical | <given>",
    ),
    (
        "some_things",
        "(<quantifying> | there (is | are) [always | never] [a | an])+ ([<word>] [<word>] (of | between | among \
         | over) <quantifying>*)* [<thing>] things:<thing>",
    ),
    (
        "restricting",
        "<strong_alarm> | <sign> | no | (<start> | <be> | can) not | not (have | contain | share) | none | always \
         | only | half | <start> most | !other <word> than | same | identical | alike | different | differ~ \
         | each other | one another | in common | even | odd | <be> (zero | negative) | (next | previous \
         | preceding) one | <be> [the] (<superlative> | first | last) | (first | last) <end> | repeat | repeats \
         | <be> repeated | alternate~ | grow~ | increase~ | decrease~ | divide~ !into | cover | fit | form | make up \
         | (add | sum) up | satisfy | nested | symmetric | reachable | valid | <be> connected <end> \
         | in general position | the (average | mean) of",
    ),
    // With one of these, it defines something, gives a rule of the game, or goes on to tell a tale.
    (
        "narrating",
        "<quote> | !(may be <quality> | can not) <unasserted> | can !not | can not be <participle> | <explain> \
         | either | ':' | '(' | -- | , | and (<be> | can) | he | she | you | your | we | who | while | until \
         | but !one | matter | independent | independently | simultaneously | probability | like | (same \
         | unit [of]) time | <number> (kinds | types) | of (a | an) | <meta> <word> <end> \
         | <start> (all | some) <word>+ (have | are of) the same | (<be> | equals) [equal] [to] the (sum | total | number \
         | length | minimum | maximum | absolute)",
    ),
];

pub const RULES: &[Rule] = &[rule(
    "There are $n$ towers. The towers alternate. => unread",
    "<start> &((!<restricting> <any>)* <restricting>) [<lead_in>] !((!<narrating> <any>)* <narrating>) <some_things>",
    generalises,
)
.in_the_story()];
