//! Plain sentences of the story whose subject is the input. They are guarantees, though no word calls them so.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "aside_opener",
        "(note | notice | keep in mind | remember | you can be sure | it turns out) [,] that | (luckily | fortunately \
         | interestingly | surprisingly | moreover | furthermore | besides | also | additionally | in addition \
         | by construction | of course) [,]",
    ),
    ("the_list", "(the | this) [given | input | initial | original] (array | sequence | list) [names:<name>]"),
    ("the_items", "(the | these | its) [given | input] (numbers | values | elements | integers) [<of_the_list>]"),
    ("of_the_list", "(of | in) (<the_list> | names:<name>)"),
    (
        "some_items",
        "[(all | each | none | some | most | few | half | any <number> | [exactly | only | just] <number>) of | all] \
         <the_items> | (all | any <number> | adjacent | consecutive | neighboring | neighbouring | equal) (numbers \
         | values | elements) | (each | every | some | no | (exactly | only | just) <number>) (number~ | value~ \
         | element~) [<of_the_list>] | the (<ordinal> | last | <superlative>) (number | value | element) \
         [<of_the_list>] | duplicates | repetitions | [all] the !(tests | <item>) attribute:<ends_in_s> \
         | (they | any <number> of them) &(<be> [pairwise] (<quality> | coprime) <stop> | differ <stop> \
         | never <stating>)",
    ),
    (
        "some_total",
        "the (sum | total | xor | product | average | mean | median | gcd | maximum | minimum) of [all] (<the_items> \
         | <the_list>) | its (sum | length) | the (sum | total | product | average) &(is | fits) | the prefix sums \
         | the (gaps | difference~) between (<the_items> | the <superlative> and the <superlative> <item>) \
         | the (maximum | minimum) &(is attained | occurs | appears)",
    ),
    (
        "some_promise",
        "(a | an | such (a | an)) [valid] (solution | answer | arrangement) &([always] exists | is always) \
         | the (task | problem) &(is solvable) | (nobody | everyone) &(has (the same | a different))",
    ),
    ("choice_word", "either | one of | <quote>"),
    (
        "the_tests",
        "the (tests | test data | input [data] | data | jury) | in (all [the] | every | each) (tests | test | <cases>) \
         [,]",
    ),
    (
        "of_the_input",
        "items:(<the_list> | <some_items> | <some_total>) &<word> | <the_tests> | <some_promise> | [each | every \
         | all] names:<name> (<and> names:<name>)* &(<verb> | grow~)",
    ),
    // With one of these, the sentence supposes, asks, defines, numbers, or tells of a change.
    (
        "unasserted",
        "if | when | whenever | unless | otherwise | iff | called | call | defined | denote~ | considered | let \
         | example | sample | find | print | output | task | determine | must | should | need~ | want~ | has to \
         | have to | will | would | may | might | could | necessarily | allowed | can !<feat> | now | then | after \
         | become~ | became | change~ | replaced | swapped | removed | added | deleted | increase~ by | decrease~ by \
         | numbered | numerated | enumerated | indexed | e . g | '?' | ':' <end> | '['",
    ),
    (
        "explaining",
        "<be> [also] (the !(<extreme> | same) | (given | written) !(<superlative> | exactly) | shown | represented \
         | described | as follows | <names> <stop> | initially | [not | completely] (persistent | independent)) | <explain> !(a | an) | (consist~ of | has | contain~) \
         <name> <plural_sort> <stop> | consist~ of integers <stop> | can be (described | represented) | <be> (a | an) \
         [<quality>] (integer given | string | sequence | array | function) | lie~ within",
    ),
];

pub const RULES: &[Rule] = &[rule(
    "Luckily, the numbers come in pairs. => unread",
    "<start> [<aside_opener>] <of_the_input> !(<explaining> | <preposition> | that | which) \
     (choice:&(<be> <choice_word>) | !(<be> <choice_word>)) !((!<unasserted> <any>)* <unasserted>)",
    asserts,
)
.in_the_story()];
