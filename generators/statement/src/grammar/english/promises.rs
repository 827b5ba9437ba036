//! Guarantees and subtasks, and the sentences of a story that are about the input.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "promise",
        "[also] it (is | was) [also | again | additionally | further | however] (guaranteed | guarantied | garanteed \
         | guarenteed | ensured | assured | promised) [,] [that] | it is given that | you are guaranteed that \
         | <start> [also] guaranteed [,] that | in all subtasks | it guaranteed that | (we | the jury) [also] \
         (guarantee~ | promise~) [that] | you (can | may) (be sure | rely on | count on) [the fact] [that] \
         | you (may | can) [also | safely] assume [that] | it (may | can) be assumed that | (additional | extra) \
         (constraint~ | restriction~) (on <input> [':'] | ':' !you) | (<input> | [the] tests | [the] <cases>) \
         (<be> [generated | given | chosen | constructed] (such | so | in such a way) | guarantee~ | ensure~) that",
    ),
    (
        "quality_rule",
        "[all] [pairwise | mutually] (distinct | different | unique | disjoint | sorted | non overlapping | convex \
         | consistent)",
    ),
    // Points that a sentence goes on about lie in the plane.
    ("score", "<number> (points (!<word> | &(for | if)) | pts | marks)"),
    (
        "subtask",
        "[in | for] numbered:(subtask | [test] group | test set) ['#'] <number> \
         | <start> (input~ | test~ | <cases>) <term> [(-- | to) <number>] &(':' | satisfy | satisfies) \
         | <start> in (inputs | tests | <cases>) <number> [(-- | to) <number>] &, \
         | (in | for) [at least] [<cases> worth] (share:<number> '%' \
         | <score>) [of [the | all] (<cases> | points | data)] | <start> share:<number> '%' &':' \
         | <start> <score> | (worth | for getting | awarded for) <number> points \
         | <number> points will be awarded \
         | numbered:([the] [input] (limitations | limits) for (getting | scoring) <number> points [are])",
    ),
    (
        "under_constraints",
        "(under | within | with | for | given) ((the | these | such | [the] (given | above) | the problem) \
         (constraints | restrictions | limitations) | [the] given conditions) \
         | for (all | any | every) (valid | possible) input~",
    ),
    ("meta", "problem~ | version~ | constraints | format | answer~ | solution~ | output"),
    (
        "assume",
        "(you | we) (may | can | should) [also | safely] assume | it (may | can) be assumed \
         | <start> (assume | suppose)",
    ),
    // Such an assumption is about the world of the story, and not about its input.
    (
        "idealised",
        "unlimited | infinite | infinitely | instantly | instantaneous | instantaneously | immediately | negligible \
         | negligibly | neglect~ | instant | optimally | optimal &(strategy | way) | simultaneously | no time \
         | no matter | arbitrarily | any [possible] order | (long | large | big | fast | quickly) enough",
    ),
];

pub const RULES: &[Rule] = &[
    rule("It is guaranteed that $n$ is odd. => n%2 = 1", "<promise>", promise).everywhere(),
    rule("It is guaranteed that $n$ is even. => n%2 = 0", "<promise>", promise).in_the_story(),
    rule(
        "It is guaranteed that, under these constraints, a way exists. => nothing",
        "(<promise> [,] <under_constraints> | <under_constraints> (!<promise> <any>)* <promise> | <promise> (<loose> \
         | always | at least)+ <under_constraints> [exists] &<end> | (whether | if | not | (for | in) which \
         | (such | so) that) <promise> | it is not guaranteed) <rest> | for (each | every | all | any) <relation>",
        nothing,
    )
    .in_the_story(),
    rule(
        "You may assume that the shop has an unlimited supply. => nothing",
        "<assume> (!<promise> !<relation> <any>)* <idealised> (!(<promise> | <relation> | ; | and) <any>)* \
         [and that <topic> <modal> !<feat> <permitted>+] &(<end> | ')')",
        remark,
    )
    .in_the_story(),
    rule(
        "You can assume that all moves take no time. => nothing",
        "(<assume> | (remember | recall) that (he | she | you)) (!<promise> !<relation> <any>)* <idealised> \
         (!(<promise> | <relation> | ; | and) <any>)* &<end>",
        remark,
    ),
    rule(
        "You may assume that on the eve of the trip you slept exactly once. => nothing",
        "<assume> [that] assumed:(<ordinal> can | !(<strong_alarm> | <promise> | <relation> | <modal> | able | enough \
         | possible | always | exist~ | at (least | most) | than | there | answer | all | each | every | no | not \
         | different | same | <telling> | reach~ | get~ | valid | correct | has | have) <any>)+ &(<end> | ')')",
        assumed_of_person,
    )
    .in_the_story(),
    rule(
        "For all $i$ and $j$, the inequality $a_i \\le a_j$ holds. => a[i] <= a[j]",
        "<start> for (all | any | each | every) (<names> | <relation>) [such that <relation>] [,] \
         [the (condition | inequality)] told:<relation> (holds | is (true | satisfied)) &<end>",
        told_relation,
    )
    .in_the_story(),
    rule(
        "The guards are positioned at distinct locations. => perhaps distinct(a[i])",
        "((positioned | located | situated | standing) (at | in | on) | each [one | of them | of which] \
         (occupy~ | occupies | [<be>] (at | in | on))) [a] distinct:(distinct | different | unique) rows:(points:<place>)",
        subject,
    )
    .in_the_story(),
    rule(
        "It is guaranteed that if a way exists, then there is one of at most $9$ steps. => nothing",
        "<promise> if (there (is | exists) | (<loose> | at least)+ exists | (we | you) can | it is possible) \
         (!(, | then) <any>)* (, [then] | then) (there [also] (is | exists) | (we | you) can (always | also) \
         | it (is possible | can be done)) (!; <any>)*",
        remark,
    )
    .in_the_story(),
    rule(
        "No two $a_i$ are the same. => distinct(a[i])",
        "<start> of_many:(no (two | three | pair) !(of which | <loose>+ (must | should)) [<noun>] \
         | <determiner> !way (!<meta> <loose>)* (is | are) <quality_rule> (<end> | , | ; | and) \
         | <names> (is | are) <quality_rule> !([only] (if | when)) \
         | (every | each) row and [every | each] column <loose>* permutation | <determiner> <loose>* (do not \
         | never) (overlap | intersect | touch \
         | coincide | cross) | none of <loose>* (overlap | intersect | touch | coincide)) \
         | <start> (!(you | we) <loose> | '(' <word> ')')+ (is | are) guaranteed \
         | of_many:(<start> it is known that <loose>* (no | all | any | every | each | distinct))",
        story_rule,
    )
    .in_the_story(),
    rule(
        "A solution always exists. => unread",
        "<start> (the | a | an) (solution | answer) [will] always exist~ !(<any>* <under_constraints>) \
         | <start> at least one <loose>+ (is possible | opening:can <word>)",
        stated_rule,
    )
    .in_the_story(),
    rule(
        "The model is realistic, so the equation has a solution. => unread",
        "(has | have | with | there (is | are)) [exactly] <number> (distinct | different) [real] root~ \
         | (the | this | that | his | her | each | every) [<word>] (equation | system | puzzle) [always] has \
         (a | a unique | (exactly | at least | only) one) (solution | root)",
        stated_rule,
    )
    .in_the_story(),
    rule(
        "Every vertex has exactly one outgoing edge. => unread",
        "<start> (each | every) <vertex> has (exactly | at most) one (outgoing | incoming) <edge>",
        story_rule,
    )
    .in_the_story(),
    rule(
        "He has $n$ different integers $a_i$. => perhaps distinct(a[i])",
        "<term> [pairwise] distinct:(distinct | different) (integers | numbers) names:<name>",
        subject,
    )
    .in_the_story(),
    rule(
        "There are $n$ boxes, with $1 \\le n \\le 9$. => perhaps 1 <= n; perhaps n <= 9",
        "<relation>",
        story_relation,
    )
    .in_the_story(),
    rule(
        "Choose a set so that no two boxes touch. => nothing",
        "if:(if | when | whenever | unless) \
         | example:(walkthrough:((in | for) the <ordinal> (example | sample | test | case | testcase)) \
         | in (this | the) (example | sample) | this way | as a result | for (example | instance) | this time) \
         | whether | where | let | <that_is> | (such | so) that | such a way \
         | (prove~ | proven | proof | show~ | shown) that | for which | '(' for &<relation> | called | call | must \
         | should | want~ | find | print | output | choose | need~ | task | determine | count | define~ | example \
         | sample | otherwise | considered | condition~ | at least one of &<relation>",
        doubt,
    )
    .in_the_story(),
    rule("In subtask 1, $n \\le 5$. => partly n <= 5", "<subtask>", subtask),
    rule("20 points: $n \\le 6$. => partly n <= 6", "<subtask>", subtask).in_the_story(),
    rule(
        "The answer will never exceed $9$. => unread",
        "<start> the (answer | result) will (not | never) &exceed",
        output_rule,
    )
    .in_the_story(),
    rule(
        "Ann hung the posters so that none of them touch. => unread",
        "<start> (<noun> | he | she) (placed | hung | laid | drew | built | arranged | positioned) <loose>+ \
         (so | such | in such a way) that '*'* (none of | no two) | '(' (in | at | on) (distinct | different) <noun> \
         ')'",
        passing_rule,
    )
    .in_the_story(),
    rule(
        "Each card has a number on it, such that all the numbers are distinct. => unread",
        "<start> (each | every) <noun> (has | gets | is assigned) (<loose> | '(' | ')')+ [,] (so | such) that \
         (all <loose>* | they) are <quality_rule> &<end>",
        passing_rule,
    )
    .in_the_story(),
    rule(
        "Any two coins share a curious property: one is worth a multiple of the other. => unread",
        "<start> (any | every) two <loose>+ (have | share | satisfy) (a | an | the | this) [<word>] property \
         | <start> (for | of | among) (any | every) two <loose>+ [,] <loose>* one <loose>* \
         (multiple of | divides | divisible by)",
        passing_rule,
    )
    .in_the_story(),
    rule(
        "The cards are shuffled, but we know that $n$ is less than $a_1$. => unread",
        "((we | you) [do | also] know | it is [also] known) that compared:<name> <be> <sign> compared:<name>",
        known_order,
    )
    .in_the_story(),
    rule(
        "The towers are built in such a way that $n$ is odd. => n%2 = 1",
        "<start> the <nouns> <be> (<participle> | built | chosen | given) (so | such | in such a way) that",
        promise,
    )
    .loosely(),
];
