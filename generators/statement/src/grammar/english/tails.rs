//! A clause that hangs on to another, and is read as if it were a sentence of its own.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "preposition",
        "of | in | on | at | for | from | with | by | between | among | per | into | over | after | before | during",
    ),
    ("auxiliary", "is | are | was | were | has | have | do | does | did | must | should | will | <modal>"),
    // Few of these are nouns too.
    (
        "stating",
        "!<participle> (exist~ | occur~ | appear~ | contain~ | consist~ | equals | equal !(to | <noun>) | differ~ \
         | fit~ | lie~ \
         | belong~ | satisfy~ | suffice~ | coincide~ | overlap~ | intersect~ | touch~ | precede~ | follow~ | come~ \
         | go~ | get~ | stay~ | remain~ | grow~ | increase~ | decrease~ | alternate~ | terminate~ | divide~ | exceed~ \
         | match~ | repeat~ | wins | holds | owns | never | neither | always | (start~ | begin~ | end~) (with | in \
         | from | before) \
         | (add~ | sum~) [up] to | <explain>) | came | went | wrote | took | chose | made !(of | by | up)",
    ),
    // A further article, a pronoun or a person starts a relative clause, as in "the number of hats Ann has".
    (
        "subject_word",
        "!(<article> | <preposition> | <auxiliary> | <capital> | that | which | who | whose | when | where | how \
         | what \
         | if | whether | to | as | he | she | you | we | it | they | each | and | or) (<word> | <ordinal> | <number>)",
    ),
    (
        "subject_words",
        "[only | at (least | most)] [<determiner> | a | an | such a] [<capital>] <subject_word>* \
         ((<preposition> | and) [<determiner> | a | an] <subject_word>+)*",
    ),
    // A subject and a verb. Without a list of all verbs, an unknown one is told by the ending or the word after it.
    (
        "finite",
        "there | he | she | you | we | it | they | nobody | somebody | everybody | everyone \
         | no <word> | note | for (simplicity | convenience | each | every | any) | among any | to avoid \
         | &(<word> | <number>) !(<preposition> !(least | most) | <auxiliary> | <stating> \
         | [the] <contrast>) <subject_words> \
         (<auxiliary> !<stop> | <stating>) \
         | (the | these | all [the]) <ends_in_s> !(<passive> | <preposition> | <capital> | <article> | <stop> | to \
         | that \
         | which | who | respectively | themselves) <word> \
         | (<determiner> | a | an) [<subject_word>] <subject_word> !<explain> <ends_in_s> (<determiner> | a | an \
         | to | from | through | no | <number>) \
         | <ends_in_s> <word> no",
    ),
    ("said_of_name", "about:<name> &(has | <be> [not] !(<article> | <sign> | <quality> | how | its | either) <word>)"),
    (
        "before_clause",
        "(, (where | while) | ; [and | but]) &<word> | , &((all [the] | no two) <thing> (are | have)) \
         | , (and | but) &(<finite> | (if | when) <word>+ ,) \
         | '(' [of_shape:&<shape_words>] (&<finite> | <said_of_name>)",
    ),
    ("more_of_line", "<any> [and] (it | they | each [one] [of them]) (contain~ | consist~ | is (even | odd))"),
];

pub const RULES: &[Rule] = &[rule(
    "A line has $k$ — the size of the maze, and an exit exists. => line; 1 more; unread",
    "!<more_of_line> own_clause:(sure:<before_clause> | , (and | but) &(<determiner> | some | <capital>)) \
     {(!(, | ; | '(' | ')') <any>)+} !(, (respectively | correspondingly))",
    own_clause,
)
.everywhere()];
