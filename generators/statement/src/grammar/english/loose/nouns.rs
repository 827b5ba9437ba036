//! Noun phrases that are known by their words, wherever the statement uses those of a value.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "head",
        "!(<meta> | result~ | substring~ | subsequence~ | prefix~ | suffix~ | sum | total | <superlative> | <ordinal> \
         | last | other | some | adjacent | consecutive | neighboring | neighbouring | such | written | listed \
         | described | mentioned | was | were | stand~ | live~ | come~ | sit~ | occupy~ | share~ | get~ | got \
         | length~ | size~ | (number | amount | count) of) (<noun> | line | lines)",
    ),
    (
        "setting",
        "setting_of_all:((in | on) the owner:<head>) &(<verb> | <deed_words>) \
         | !<over_all> (of | in | on | among | from | for | at) [all] [of] [the | this | these | a | an] [<given>] \
         [<term> &<head>] (owner:(<head> [<head>]) [<name>] | <name>) | <in_input> \
         | (in | on) the (second | last) line \
         | [<be>] (given | written | listed | described | mentioned) &(in | on | <verb>)",
    ),
    ("group", "(in | on | of | for | within) (each | every | one | a single | a | the same) <head>"),
    (
        "free_noun",
        "[every:(each | every | any | both | all) [one] [of]] [the | these:(these | those) | this | a | an | their \
         | its] [<given>] [counted:<term> &<head>] [<given>] [binary] \
         (heads:(<head> [<head>] [!<participle> <head>]) [apposed:<name>] | apposed:<name> heads:<head>) <setting>* \
         [<group>]",
    ),
    (
        "over_all",
        "<over_cases> | over_cases:((over | in | for | across | among | of | on) (all | every) [of] [the] [<given>] \
         [<term>] (tests | <cases>) [(in | of) <article> <noun>])",
    ),
    ("differing", "(distinct | different | unique)"),
    (
        "deed_words",
        "<be> | have | has | will | was | were | can | share~ | at | in | on | with | to | of | <participle> \
         | !<head> !<alarm> !(<term> | <stop> | <article> | if | or) <word> | stand~ | lie~ | occupy~ | live~ | come~ \
         | sit~",
    ),
    (
        "of_points",
        "the | and | a | of | one | two | both | these | are | is | will | be | located | situated | placed | in | at \
         | on | <place> | field~ | start~ | initial | final | end~ | finish~ | target | destination | source",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "A line has $n$ integers $c_i$, the fees of the clubs. Each of the fees listed in the table is below $9$. => line; 1 more; c[i] < 9",
        "[the] [length:((length~ | size~) of) | absolute:(absolute value~ of)] \
         (<free_noun> | pronoun:(it | they | both | each [of them | one]) \
         | two_strings:(both [the] <head>+ and [the] <head>+)) [length:length~] [,] &<verb>",
        free_subject,
    )
    .loosely(),
    rule(
        "$s$ is not empty, and the length of each is at most $9$. => len(s) >= 1; len(s) <= 9",
        "(the | its | their) length:length~ [of (each | both | it | them) [one | of them]] &<verb>",
        subject,
    )
    .loosely(),
    rule(
        "A line has $k$, the number of hats. The cumulative number of hats for all the given tests is at most $9$. => line; 1 more; sum(k) <= 9",
        "[also:and] [the] [total:((total | overall | summary | combined | cumulative) [sum of] | sum of)] [all] [the] \
         [length:((length~ | size~) of) | amount_of:((number~ | amount~ | count~) of)] <free_noun> \
         [length:(length~ | size~)] [<over_all>] [,] &(<verb> | and the)",
        free_total,
    )
    .loosely(),
    rule(
        "The weight of the load $n \\cdot a_1$ is at most $9$. => n*a[1] <= 9",
        "<start> (the | of | total:(total | sum) | <noun>)* <noun> [,] formula:<term> [,] &<verb>",
        apposed_formula,
    )
    .loosely(),
    rule(
        "Let $N$ be the sum of $n$ over all test cases. => nothing",
        "[let] defined:<name> (be | denote~ | is) the sum of summed:<term> <over_all>",
        defines_total,
    )
    .loosely(),
    rule(
        "A line has $n$ integers $t_i$, the times of the calls. No two calls were made at the same time. => line; 1 more; distinct(t[i])",
        "<no_two> heads:(<head> [!<participle> <head>]) <setting>* [<group>] [that | which | who] ([will] (coincide \
         | match | repeat | be <alike>) | <be> <alike> | <deed_words>* [made] <deed_words>* (<alike> | one) \
         attribute:(<head> [<head>]) [of time | written on (them | it)]) &<stop> | <free_noun> <deed_words>+ [a] \
         [pairwise] <differing> attribute:(<head> [<head>]) [of time] &<stop> | <free_noun> (<appears> [<in_input>] \
         (at most | no more than | not more than | only) once [<in_input>] | (do | does | will) not (repeat \
         | coincide)) &<stop> | there <be> no [two] (equal | identical | same | coinciding | duplicate | repeated) \
         heads:(<head> [!<participle> <head>]) <setting>* &<stop> | <no_two> heads:<head> [will] (share | have) (a \
         | an | any) [common] attribute:<head> &<stop> | [the] attribute:<head> of (any | every) two heads:<head> \
         (differ | <be> <differing>) &<stop> | there <be> no heads:<head> [of some <head>] (that | which) coincide \
         &<stop> | there <be> (at most | no more than) one heads:(<head> [<head>]) (at | in | on) (each | every | any) \
         attribute:<head> &<stop> | (each | every) attribute:<head> (contains | has) (at most | no more than) one \
         heads:<head> &<stop> | among <free_noun> [,] no two [of them] (<be> <alike> | coincide) &<stop>",
        free_difference,
    )
    .loosely(),
    rule(
        "The next line has $x_1$, $y_1$, $x_2$ and $y_2$. The start and the finish are in different cells. => line; 4 more; (x[1], y[1]) != (x[2], y[2])",
        "<start> (<of_points>+ (<differing> | (does | do | will) not coincide [with] | <be> not the same) <of_points>* \
         | the <noun> <be> [located | placed] (in | at | on) <differing> <place>) &<stop>",
        two_points_differ,
    )
    .loosely(),
    rule(
        "Both the total sum of $n$ and of $a_i$ are at most $9$. => sum(n) <= 9; sum(a[i]) <= 9",
        "[both] [the] [total] total:sum~ of [all] [the] [values [of]] names:<term> [values] [<over_all>] \
         (<and> [[the] [total] [sum] of] [all] names:<term> [<over_all>])* [both | each | ,] &<verb>",
        subject,
    )
    .loosely(),
    rule(
        "A line has $k$ and $c$ ($k > 0$, $c$ — a lowercase letter). => line; 2 more; k > 0; c is \"a-z\"",
        "names:<name> -- &((a | an) <letters>)",
        subject,
    )
    .loosely(),
    rule(
        "$n$ lines follow, each with $n$ integers $g_{i,j}$. Every row is sorted. => n lines; each line; 1 more; g[{1, n}] is Ordered(Ascending, false)",
        "<start> ((each | every) (row | line) | [all] [the] <item> (in | of | on) (each | every) (row | line)) \
         &(<be> [a] (permutation | <order> | sorted | <unlike>) | form~)",
        each_row,
    )
    .loosely(),
    rule(
        "A line has $n$ integers $x_i$, the places. Each next place is less than the previous one. => line; 1 more; x[#+1] < x[#]",
        "<start> (each | every) [next | following | subsequent] heads:<head> <be> <sign> the previous [one] &<stop>",
        follows_previous,
    )
    .loosely(),
    rule(
        "A line has $k$, the number of hats. There are at most $9$ hats over all test cases. => line; 1 more; sum(k) <= 9",
        "<start> (there <be> | over_cases:(all [the] <cases>) (contain | have)) <sign> bound:<term> \
         amount_of:(heads:(<head> [<head>])) (total:(in total) [<over_all>] | <over_all> [in total]) &<stop>",
        bounded_total,
    )
    .loosely(),
];
