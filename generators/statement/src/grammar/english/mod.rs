//! The grammar of English statements.

mod asides;
mod facts;
mod graphs;
mod lines;
mod values;

use super::Rule;
use super::pattern::Classes;

pub const CLASSES: &[&Classes] =
    &[WORDS, lines::CLASSES, values::CLASSES, facts::CLASSES, graphs::CLASSES, asides::CLASSES];
/// Of two phrases of the same length, the earlier rule's is taken.
pub const RULES: &[&[Rule]] = &[graphs::RULES, lines::RULES, values::RULES, facts::RULES, asides::RULES];

const WORDS: &Classes = &[
    ("article", "a | an | the"),
    (
        "be",
        "is | are | (will | must | should | shall) [always | all] be \
         | (is | are) (guaranteed to be | always | all | each | both)",
    ),
    ("and", ", [and] | and | respectively &<name>"),
    ("or", ", [or | and] | or | and | and / or | /"),
    ("mark", "':' | , | --"),
    ("names", "<name> ([<and>] <name>)*"),
    // A word that cannot change what is claimed, such as a noun of the story.
    (
        "plain",
        "!<alarm> !<be> !(if | and | or | but | that | which | where | with | contain~ | follow~ | line | lines \
         | then | when) <word>",
    ),
    (
        "thing",
        "!(<article> | of | in | to | from | by | on | for | between | each | any | it | they | them | this | these \
         | those) <plain>",
    ),
];
