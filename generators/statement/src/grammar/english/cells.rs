//! The cells of a grid, in the words that the statement has for its letters.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("cell", "cell~ | square~ | tile~ | pixel~ | position~ | corner~"),
    ("a_cell", "[<article>] gloss_words:(<thing> [<cell>])"),
    (
        "on_grid",
        "(in | on | of) (the | a) [given] (grid | field | board | map | maze | table | picture | image | screen \
         | monitor | matrix | input)",
    ),
    (
        "some_cell",
        "[the] ([<cell>] place:<term> | top_left:((top | upper) left) [<cell>] \
         | bottom_right:((bottom | lower) right) [<cell>])",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "A `#` stands for a wall. There are at most $9$ walls. => count(#) <= 9",
        "(there (<be> | exist~) | the [given] <noun> [will] (has | contain~)) <quantifier> \
         (gloss_words:(<thing> [<thing>]) | <noun> (with | (that | which) is [already] [painted] | painted) <a_cell>) \
         [<on_grid>] &<stop> | <quantifier> [of the] <cell> [<on_grid>] (<be> | contain~) <a_cell> &<stop> \
         | the number of gloss_words:(<noun> [<cell>]) [<on_grid>] [<be>] <sign> count:<term> &<stop>",
        so_many_cells,
    ),
    rule(
        "$n$ lines follow, each with a string $g$. A `.` means empty. Not all cells are empty. => n lines; each line; 1 more; count(g[i][j] != \".\") >= 1",
        "not (all [the] | every) <cell> <be> <a_cell> &<stop> \
         | there is at least one non gloss_words:(<thing> <cell>) &<stop>",
        some_other_cell,
    ),
    rule(
        "$n$ lines follow, each with a string $g$. A `.` means free. Cell $(1, 2)$ is free. => n lines; each line; 1 more; g[1][2] = \".\"",
        "[both] <some_cell> (<and> <some_cell>)* [<on_grid>] (<be> [unequal:not] | contain~ \
         | unequal:((do | does) not contain)) <a_cell> &<stop>",
        cells_are,
    ),
    rule(
        "A `.` means free. The first cell is free. => s[1] = \".\"",
        "the (first:first [and [the] last:last] | last:last) <cell> <be> [unequal:not] <a_cell> &<stop>",
        ends_are,
    ),
    rule(
        "$n$ lines follow, each with $n$ integers $g_{i,j}$. The matrix is symmetric. => n lines; each line; 1 more; g[i][j] = g[j][i]",
        "the [given] (matrix | table) <be> symmetric:symmetric \
         | (the [given] (matrix | table) | and) has [only] (zeros | zeroes) on (the | its) [main] diagonal \
         | [all] the (numbers | elements) on the [main] diagonal are [equal to] (zero~ | zeroes)",
        matrix_rule,
    ),
    rule(
        "$n$ lines follow, each with $n$ integers $g_{i,j}$. $g$ is the adjacency matrix of a simple undirected graph. \
         => n lines; each line; 1 more; g[i][j] = g[j][i]; g[i][i] = 0; g[i][j] in {0, 1}",
        "(<name> | the [given] matrix) is (the | an) adjacency matrix of (a | an) (simple undirected \
         | undirected simple) graph [<name>] &<end>",
        simple_adjacency,
    ),
    rule(
        "$n$ lines follow, each with $n$ characters $g_{i,j}$. A `#` means wall. All border cells are walls. \
         => n lines; each line; 1 more; g[1][j] = \"#\"; g[n][j] = \"#\"; g[i][1] = \"#\"; g[i][n] = \"#\"",
        "(all [the] (border | boundary) <cell> | (all [the] | every) <cell> (on | of | along) the (border | boundary \
         | perimeter) [<on_grid>] | the (border | boundary) <on_grid>) (<be> | consists [only] of) <a_cell> &<stop>",
        border_is,
    ),
    rule(
        "$n$ lines follow, each with a string $g$. A `.` means free. A line has $x$ and $y$, the row and the column. \
         The starting cell is free. => n lines; each line; 1 more; line; 2 more; g[x][y] = \".\"",
        "[all] [the] (starting | start | initial | given | these) <cell> <be> <a_cell> &<stop>",
        named_cell_is,
    ),
];
