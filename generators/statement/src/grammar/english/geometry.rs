//! Points, polygons and intervals.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("turn", "anticlockwise:(counterclockwise | anticlockwise | (counter | anti) clockwise) | clockwise:clockwise"),
    ("convex", "convex:([strict:strictly] convex)"),
    ("outline", "polygon | <name> gon"),
    ("intervals", "segment~ | interval~ | range~"),
    ("meets", "intersect~ [or touch~] | touch~ or intersect~ | (have | share) (a | any) [common] point~"),
];

pub const RULES: &[Rule] = &[
    rule(
        "The points form a strictly convex polygon. => Convex; NoStraightAngles",
        "[[the] [given] (points | vertices | they) (form~ | <be> [the] vertices of)] (a | the) <convex> <outline> \
         | the [given] (polygon | set of points) <be> [(nondegenerate | non degenerate) and] <convex> \
         | <name> is a <convex> <outline> | [will] form~ a <convex> <outline>",
        polygon,
    )
    .everywhere(),
    rule(
        "The corners are listed in clockwise order. => Clockwise",
        "[<start> [the | these | all] <nouns> [of the <noun>] <be> (given | listed | ordered | numbered)] \
         [given | listed] in [<article>] [either] <turn> [or <turn>] (order | direction)",
        polygon,
    )
    .everywhere(),
    rule(
        "No three consecutive vertices are collinear. => NoStraightAngles",
        "strict:(no three (consecutive | adjacent | successive)) <noun> [of the polygon] <on_a_line> \
         | strict:(no two (consecutive | adjacent | neighboring)) (sides | edges) <be> (parallel | collinear)",
        polygon,
    ),
    rule(
        "$n$ lines follow, each with integers $x$ and $y$. No point is at the origin. => n lines; each line; 2 more; (x, y) != (0, 0)",
        "(no rows:(points:<noun>) (<be> [located] (at | in) | coincides with | lies at) \
         | there is no rows:(points:<noun>) at | none of (the rows:(points:<noun>) | rows:(points:them)) <be> \
         [[located] (at | in)]) [the] (origin | [point | cell] place:<term>) &<stop> \
         | [the] rows:(points:(<cell> | point~)) place:<term> (and place:<term>)* ((never | (do | does | will) not) \
         appear~ | <be> not (given | present)) (<in_input> | in (the | this) [<query>] (set | list)) &<stop> \
         | [the] rows:(points:(<cell> | point)) place:<term> is not (a <word> (<cell> | point) | in this set) &<stop>",
        avoids_point,
    ),
    rule(
        "$n$ lines follow, each with integers $l$ and $r$. No two segments intersect. => n lines; each line; 2 more; disjoint(l, r)",
        "(no two [of the] [given] rows:<intervals> | [the] [given] rows:<intervals> do not) <meets> [each other] \
         &<stop> | there <be> no (two | pair of) intersecting rows:<intervals> &<stop>",
        disjoint,
    ),
    rule(
        "A line has $x_1$, $y_1$, $x_2$, $y_2$, $x_3$ and $y_3$. The three points are not collinear. => line; 6 more; (x[2]-x[1])*(y[3]-y[1]) != (x[3]-x[1])*(y[2]-y[1])",
        "the [given] triangle <be> (nondegenerate | (non | not) degenerate) \
         | the [given] triangle has [a] (positive | non zero | nonzero) area | (the | these) [given] [three] points \
         [<names>] (are not collinear | (do not lie | are not) on (the same | a | one) [single] [straight] line)",
        spans_triangle,
    ),
];
