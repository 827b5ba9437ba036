//! The grammar of English statements.

mod assertions;
mod cells;
mod choices;
mod counts;
mod distinct;
mod explanations;
mod formulas;
mod generalities;
mod geometry;
mod graphs;
mod letters;
mod lines;
mod loose;
mod permissions;
mod predicates;
mod promises;
mod quantifiers;
mod remarks;
mod subjects;
mod suspicions;
mod tails;
mod values;

use super::Rule;
use super::pattern::Classes;

pub const CLASSES: &[&Classes] = &[
    WORDS,
    graphs::CLASSES,
    geometry::CLASSES,
    lines::CLASSES,
    values::CLASSES,
    formulas::CLASSES,
    subjects::CLASSES,
    distinct::CLASSES,
    predicates::CLASSES,
    letters::CLASSES,
    choices::CLASSES,
    counts::CLASSES,
    cells::CLASSES,
    quantifiers::CLASSES,
    promises::CLASSES,
    assertions::CLASSES,
    generalities::CLASSES,
    explanations::CLASSES,
    permissions::CLASSES,
    remarks::CLASSES,
    tails::CLASSES,
    loose::declarations::CLASSES,
    loose::nouns::CLASSES,
    loose::clauses::CLASSES,
    loose::asides::CLASSES,
];
/// Of two phrases of the same length, the earlier rule's is taken.
pub const RULES: &[&[Rule]] = &[
    suspicions::RULES,
    tails::RULES,
    graphs::RULES,
    geometry::RULES,
    lines::RULES,
    values::RULES,
    formulas::RULES,
    subjects::RULES,
    distinct::RULES,
    predicates::RULES,
    letters::RULES,
    choices::RULES,
    counts::RULES,
    cells::RULES,
    quantifiers::RULES,
    promises::RULES,
    assertions::RULES,
    generalities::RULES,
    explanations::RULES,
    permissions::RULES,
    remarks::RULES,
    loose::declarations::RULES,
    loose::nouns::RULES,
    loose::clauses::RULES,
    loose::asides::RULES,
];

const WORDS: &Classes = &[
    ("article", "a | an | the"),
    (
        "be",
        "is | are | (will | must | should | shall) [always | all | only] be \
         | (is | are) (guaranteed to be | always | all | each | both)",
    ),
    ("and", ", [and] | and | (ans | и) &<name> | respectively &<name>"),
    ("or", ", [or | and] | or | and | and / or | /"),
    ("mark", "':' | , | --"),
    ("names", "<name> ([<and>] <name>)*"),
    (
        "noun",
        "!<verb> !(<term> | <quality> | all | both | every | at | among | over | across | there | its | their) <thing> \
         | <given>",
    ),
    ("nouns", "<noun> [<noun>] [<noun>]"),
    ("stop", "<end> | , | ; | and | '(' | ')'"),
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
