//! What the input may be, which rules out nothing.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("meet", "coincide | repeat | overlap | intersect | touch | differ"),
    // What a permission may speak of without widening any bound or alphabet.
    (
        "unbounded",
        "!(empty | zero~ | leading | space~ | negative | character~ | letter~ | digit~ | contain~ | assume \
         | be <article> | and | but | or) (be | with | <plain> | same | different)",
    ),
    (
        "topic",
        "(!(no | not | none | neither | only | each | every | any <number> of | <line> [<owner>] contain~ | <relation> \
         | <promise> | <stop> | <modal> | (that | which) <modal>) <any> | and <noun>)*",
    ),
    ("modal", "may | might | can | could"),
    // What can be done is a guarantee.
    (
        "feat",
        "always | <reach> | win | make | obtain | find | solve | assume | show | prove | finish | complete | buy \
         | afford | arise | result | <word> the <superlative> \
         | !be <word> (every | all) | (lift | carry | hold | visit | beat | defeat | open) any \
         | be (won | done | made | built | split | found | cut | drawn | seen | paid | put | written \
         | !(repeated | located | placed | listed | rotated) <participle>)",
    ),
    (
        "permitted",
        "leading:(leading (zero~ | zeroes)) | zero:(zero~ | zeroes) | negative:negative | more than (once | one) \
         | a single <word> | , &(<quality> | zero) | !(no | not | never | . | leading | only | but | either | empty \
         | space~ | character~ | letter~ | digit~ | symbol~ | once | at (most | least) | up to | than | exceed \
         | between <term> | from <term> | following | , | ; | '(' | <relation> | <quote> | <number> | <promise> \
         | and (<determiner> | no | there | it | they | <name>)) <any>",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "The segments may overlap or touch. => nothing",
        "!(<clause> <line> [<owner>] contain~) [<clause>] <modal> [also | partially] \
         (<meet> (<or> [even] [fully | completely] <meet>)* | be (equal | the same | repeated | identical | located) \
         | <word> [on | in | at] the same | <word> (multiple times | more than once) | not be distinct \
         | contain cycles | (contain | have) (duplicate~ | equal | repeated | the same)) [!(by | <sign>) <clause> \
         [<bounds> or <clause>]] &<stop> | [<clause>] (may | can) (be duplicates | contain (multiple | several) \
         <unbounded>+ &<end> | be same &<end>)",
        nothing,
    ),
    rule(
        "Several guests can sit at one table. => nothing",
        "there (may | might | can) be (several | multiple) <unbounded>+ &<end> \
         | <start> (<unbounded>+ (may | might) [or may not] \
         | (some | several | multiple | (an arbitrary | any) number of | the same | a couple of | equal) <unbounded>+ \
         can) <unbounded>+ [more than (once | one <word>)] &<end>",
        nothing,
    ),
    rule(
        "The boxes are not necessarily full. => nothing",
        "[<clause>] <be> not (guaranteed | necessarily) (<clause> | that <relation>) [, or that <clause>] \
         | it is (allowed | possible) that <clause> | , not necessarily <clause> &<end>",
        nothing,
    ),
    rule(
        "It is possible that $n = m$. => nothing",
        "(it is (allowed | possible) that <relation> \
         | <name> <modal> [also | even] be ((greater | larger | less | smaller) than | equal to) <name>) &<end>",
        remark,
    ),
    rule(
        "A road can cross a town several times, and may be very long. => nothing",
        "<start> <topic> <modal> [also | even | or may not] !<feat> <permitted>+ &<stop> \
         | (and | but) <modal> !(<feat> | have (one of | the following)) <permitted>+ &<stop> \
         | <start> <topic> <be> allowed to <permitted>+ &<stop> \
         | <start> it is (allowed | possible | acceptable) (that | for) (<permitted> | two or more)+ &<stop> \
         | <start> <permitted>+ <be> (allowed | permitted) &<stop> | [but] possibly with <permitted>+ &<stop> \
         | <start> <topic> (<be> not (required | guaranteed) to | (do | does) not (have | need) to | need not \
         | not necessarily &<be>) <permitted>+ &<stop>",
        permits,
    ),
];
