//! What is said of a graph, whatever the story calls its vertices and edges.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "graph_quality",
        "simple:simple | connected:connected | undirected:(undirected | bidirectional | non directed | bi directional \
         | <name> directional | bi directed | bidirected | two way~) \
         | directed:(directed | oriented | one way | one directional | unidirectional) | acyclic:acyclic \
         | bipartite:bipartite | weighted | unweighted | rooted | unrooted | spanning | vague:(valid | correct) \
         | labeled",
    ),
    ("graph_noun", "graph | tree:tree | forest:forest | dag:dag"),
    ("sized", "(with | on | of) <term> (vertices | vertexes | nodes) [and <term> edges]"),
    ("root", "(rooted (at | in) | with [the | its | a] root [at | in | of | being]) [the] [<noun>] <number>"),
    ("ends", "'{' <name> , <name> '}'"),
    ("a_graph", "[<article>] (<graph_quality> [<and>])* <graph_noun>"),
    (
        "edge",
        "edge~ | road~ | arc~ | route~ | link~ | connection~ | bridge~ | street~ | flight~ | channel~ | tunnel~ \
         | passage~ | corridor~ | railway~ | highway~ | cable~ | wire~ | track~ | friendship~ \
         | relationship~ | path~ &(between | connect~) | pathway~ | walkway~ | pipe~ | trail~",
    ),
    (
        "the_graph",
        "[the | these | this | all [the] | each] [given | input | resulting | described] <graph_quality>* \
         (graph [<name> | of (friendship~ | <edge>)] | [country | kingdom~ | city | town | state | network | family] <edge> [list | <name>] \
         | lines &describe | [<thing>] network | structure | input [data]) [given | described] [(in | of) [the] input \
         | in each <cases>] [indeed] | they | it | these <thing> | the [given] (set | list) of <edge> | the graph \
         (formed | described | given | defined) by (the | these) (<edge> | input)",
    ),
    (
        "flaw",
        "[a | any] (loops:([self] loop~ | selfloop~ | self edge~) | repeats:((multiple | multi | parallel \
         | duplicate | duplicated | repeated | double) [<thing>] <edge> [(between | connecting) <any_two>] \
         | multiedge~ | (duplicate | duplicated) path~) | acyclic:cycle~)",
    ),
    ("flaws", "<flaw> ([<gloss>] (<or> | [,] nor) [no] <flaw>)*"),
    ("vertex", "<thing> [<thing>] | one"),
    (
        "any_two",
        "(any | every | each | all | the same | a | some | one) [unordered] (two | pair~ of) [different \
         | distinct] <vertex> | them | two <vertex> | [a] pair of vertices \
         | the same vertices",
    ),
    (
        "by_edges",
        "[,] (by | using | via | through | along | moving | following | traversing) <by_means>* [<edge> | <noun>] \
         [<by_means>+ [<edge>] <by_means>*]",
    ),
    // One further noun may name the edges. With two, as in "red roads", only some of them may be meant.
    (
        "by_means",
        "<article> | these | those | this | some | several | other | or | more | only | and | one | zero | of | in \
         | on | by | along | through | using | moving | going | following | traversing | traveling | travelling \
         | walking | passing | <given> | existing | described | available | sequence | series | chain | number \
         | system | network | graph | tree | country | city~ | town~ | vertices | <graph_quality> | directly \
         | indirectly | possibly",
    ),
    ("reach", "reach | get | travel | go | move | walk | drive | pass"),
    (
        "from_any",
        "from ((any | every | each) [one] | (a | one) &(<vertex> to any other)) [<vertex> [<name>]] \
         | from one <vertex> &(to <reach> to any) \
         | to (any | every | each | all) [the] [other | another] [one | <vertex> [<name>]] | between <any_two> \
         | (any | every | each | all) [other] <vertex>",
    ),
    (
        "connectivity",
        "[from (any | every | each) <vertex> [,]] (it is [always | initially] possible to | one is able to \
         | (one | you | we) can \
         | there (is | exists) [always] (a | at least one | tree:(exactly one | a unique | only one)) [simple] \
         (path | way | route) [, which visits each <thing> (no more than | at most) once ,] [to]) \
         [<reach> | <word> &(to | from)] (<from_any> [<by_edges>] <from_any> | to (any | every) other \
         | between <any_two> | [to] (any | every) other [<vertex>]) [in the <thing> [<thing>]] [<by_edges>] \
         | for any two <vertex> <name> and <name> , it is possible to <reach> from [<thing>] <name> to [<thing>] \
         <name> [<by_edges>] | (any | every | each | all) [the] <vertex> (<be> reachable | can be reached) from \
         (any | every | each) [other] [<vertex>] [<by_edges>] | the <edge> connect all [the] <vertex> &<stop> \
         | (<any_two> | all [the] <vertex>) <be> (connected | reachable from each other) \
         (&<end> | [to each other] [directly or indirectly] by (a | some) (path | sequence of <edge>) \
         | (via | through | by) <edge> &<end>)",
    ),
    (
        "way",
        "it <be> [always | initially] possible | <noun> [<noun>] (can | is able) [always] \
         | there (is | exists | will be) [always] (a | at least one | tree:(exactly one | a unique)) \
         [simple | direct or indirect] (path | way | route)",
    ),
    (
        "means",
        "[to] <reach> | <by_edges> | (in | of) (the | this) <noun> | directly or indirectly | , | '(' <remark> ')'",
    ),
    (
        "all_ways",
        "[<by_edges>] <way> <means>* (<from_any> <means>* <from_any> | between <any_two>) <means>* &<stop> \
         | <from_any> [,] <way> <means>* <from_any> <means>* &<stop> | <any_two> [(in | of) the [given] <noun>] <be> \
         connected [(to | with) each other] [directly or indirectly] (by | via | through) \
         (a | some | tree:(exactly one | a unique)) [simple] (path | route | (sequence | chain) of <nouns>)",
    ),
    (
        "no_repeats",
        "[between <any_two> [,]] there ((is | are | can be | exists | will be) (at most | no more than \
         | not more than) | can not be more than) one [<thing>] <edge> [directed:(in each direction)] \
         [[directly] (between | connecting) (<any_two> | the <vertex>)] [directed:(in each direction)] \
         | <any_two> (<be> | were | can be) [directly] (connected | joined | linked) [directly] (by | with) \
         (at most | no more than) one [direct] <edge> [directed:(in each direction)] \
         | [all] the <edge> connect [<term>] (distinct | different) pairs of <vertex> | no (two | pair of) <vertex> <be> [directly] \
         (connected | joined | linked | tied) (by | with) (more than one | two or more) [different] (<edge> | <thing>) \
         | there is no pair of <vertex> [directly] connected by (more than one | two or more) <edge> \
         | for (each | every | any) [unordered] pair of <vertex> [<name>] [,] there (is | exists) at most one <edge> \
         [(between | connecting) (them | (this pair of | these) <vertex>)] \
         | no ['(' unordered ')' | directed:ordered | unordered] pair [<name>] (<be> (listed | given | mentioned) \
         | appear~ | occur~) (twice | more than once) [in (<input> | (the | this) list)] \
         | each pair of <vertex> has at most one <edge> (between | connecting) them \
         | each (tuple | pair) <name> (is present | appears) [in <input>] at most once \
         | the same pair of <vertex> (occur~ | appear~) at most once [in <input>] \
         | no two [two way] <edge> ((connect | join) the same (two | pair of) <vertex> \
         | (share | have) the same endpoints) | (all [the] | the) (<edge> | directed:ordered pairs [<name>]) <be> \
         [pairwise] (distinct | different) | (each | every | any) ([directed:ordered | unordered] pair [of <vertex>] \
         [<names>] | <edge> [<name>]) (<be> (listed | given | mentioned | described) | appear~ | occur~) \
         [in (<input> | (the | this) (list | section))] \
         (at most | (no | not) more than | only | exactly) once [in <input>] \
         | between <any_two> (at most | no more than) one <edge> exists | [[if] <relation> ('=>' | [,] then)] <ends> \
         '!=' <ends> [['('] [if | for] <relation> [')']] | no [unordered] pair <ends> ([will] repeat~ | is repeated \
         | (appear~ | occur~) (twice | more than once)) | the unordered pairs <name> <be> [pairwise] distinct \
         | (each | every) <noun> <appears> in the list (exactly | only | at most) once \
         | <input> does not [simultaneously] contain [both] [the] pair [of <noun>] <name> and [the] [pair [of <noun>]] \
         <name> | for (each | every) pair <name> [,] there (is | are) no other pair~ <name> (and | or) <name> \
         [in <input>] | [there <be>] no [two] [different] (<edge> | <noun>) [that | which] (connect~ | join~ \
         | between) [the] same [two | pair of] <vertex> | (each | every | any) [unordered] pair of <vertex> \
         (can | will) <word> (at most | no more than) (one <noun> | once) | (each | every) [such] <edge> [description] \
         <appears> [in <input>] (exactly | only | at most) once \
         | no (<edge> [<name> '=>' <name>] | [unordered] pair of <vertex>) (<be> (listed | given) | appear~ | occur~) \
         [in (<input> | the list)] (twice | more than once) [in <input>]",
    ),
    (
        "no_self",
        "no (<edge> | <noun>) (connect~ | join~ | lead~ from | go~ from) [a | any] <vertex> (to | with) itself \
         | <vertex> do not connect to themselves | no <vertex> is (connected | friends) (to | with) (itself | himself) \
         [by (a | an) <edge>] | (a | an) <edge> ((can | does | will) not | never) (connect~ | join~) (a | any) \
         <vertex> (to | with) itself | [(each | every) <edge>] (connect~ | join~) two (different | distinct) <vertex> \
         | (each | every) <edge> (connects | joins) (different | distinct) <vertex> \
         | no <edge> (starts | begins) and ends (in | at) the same <vertex> \
         | there ((is | are | will be) no | will (never | not) be (a | an)) <edge> \
         (from | connecting | (that | which) connect~ | leading from) (a | any) <vertex> \
         (to | with) itself",
    ),
    (
        "allowance",
        "<article> <edge> (may | can) (lead from | connect) <article> <vertex> (to | with) loops:itself \
         | <edge> that connect <article> <vertex> (to | with) loops:itself are allowed \
         | [there | <the_graph>] (may | can | might | could) [also] (be | contain | have | exist) \
         (<flaws> | repeats:((more than one | several | multiple) <edge>)) [(between | connecting) <any_two>] \
         [in the graph] [[,] (as well as | and) loops:(<edge> from <article> <vertex> to itself)] \
         [[,] but (not | no) no_loops:([self] loops)] | <the_graph> is allowed to (have | contain) <flaws> \
         | it is possible that <the_graph> (has | contains) <flaws> \
         | <flaws> (<be> (allowed | possible) | (may | can) (exist | appear | occur | be present)) \
         | (<any_two> | a pair [<name>]) (may | can) be connected (by | with) \
         repeats:((more than one | several | multiple) <edge>) \
         | [<the_graph>] ((<be> not (necessarily | guaranteed to be) | does not have to be) disconnected:connected \
         | (may | can | might) (be disconnected:disconnected | not be disconnected:connected))",
    ),
    (
        "flawless",
        "(there (is | are | will be) no | (contain~ | has | have | with) (no | neither) \
         | (does | do | will | can) not (contain | have | form) | there (will not be | (is | are) not) \
         | without) <flaws> [in (the [given] graph | it | <input>)] \
         | <flaws> <be> (not allowed | absent | forbidden) \
         | no <flaws> [will] (occur~ | appear~ | exist~ | <be> (given | listed | present)) [in <input>] &<stop>",
    ),
    (
        "undirected_view",
        "if ((you | we) (make | consider | treat) [all] [the] <edge> [as | to be] | [all] [the] <edge> (were | are)) \
         (undirected | bidirectional | bi directional | two way) [<edge>] \
         | if (you | we) ignore the direction~ of [the] <edge>",
    ),
    // The notation's trees have their edges in either direction.
    (
        "by_root",
        "(directed | oriented | lead~ | point~) (from | away from | to | towards | toward) [the | a | its] \
         (root | parent~ | child | children)",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "The given edges form a tree. => Tree",
        "<the_graph> [indeed | correctly | is guaranteed to] (<be> [represented by] | form~ | specify~ | describe~ \
         | represent~ | define~ | make~ [up] | constitute~) [indeed] ([[the] [<term>] <edge> of] <a_graph> \
         | <graph_quality> (<and> <graph_quality>)*) [structure] [<sized>] [<root>] | <name> is <a_graph> [<sized>] \
         &<end> | [the | these | those | this | both] (<noun> | <term> | and | , | ... | lines | (of | with) [the \
         | these])+ (form~ | describe~ | denote~ | define~ | represent~ | &(<be> [a] <graph_quality>* tree~) <be>) [a] \
         <graph_quality>* tree:tree~ [<sized> | of size <term>] [<root>] &<stop> | [the] [given | resulting] (<thing> \
         | <edge> (system | network)) <be> connected:connected [in <case>] &(<end> | , | and there | '(') \
         | (each | every | all [the]) (<edge> | <noun> <noun>) <be> <graph_quality> &(and | <end>) | <name> is \
         <a_graph> &without | all of them <be> <graph_quality> <edge> | [the] pairs are undirected:unordered \
         | undirected:((each | every | all [the] | the) <edge> can be (traversed | used | passed) | you can <reach> \
         (along | through | on) (each | every | any) <edge>) in (both directions | either direction) | the [given] \
         tree:tree is (valid | correct) | you are given [a] <graph_quality>+ tree:tree &<end> \
         | [the] <nouns> <be> (connected | joined) by <term> <graph_quality>* <edge> [,] \
         ((in such a way | so) as to form | forming | (that | which) form) a tree:tree [<root>] \
         | <undirected_view> [,] [then] (the [resulting] graph | they | it) (<be> | would be | become~ | form~) \
         (a tree:tree | connected:connected)",
        graph,
    ),
    rule(
        "$G$ is simple and connected. => Connected; NoLoops; NoRepeatedEdges",
        "<name> is &(simple | connected | acyclic | undirected) <graph_quality> (<and> <graph_quality>)* &<end>",
        named_graph,
    ),
    rule(
        "The graph has no self-loops or multiple edges. => NoLoops; NoRepeatedEdges",
        "[<the_graph> | but] <flawless>",
        graph,
    )
    .everywhere(),
    rule(
        "One can get from any town to any other. => Reachable; Connected",
        "connected:(<connectivity> | connectivity:<all_ways>)",
        graph,
    )
    .everywhere(),
    rule("There is at most one road between any two towns. => NoRepeatedEdges", "listed_once:<no_repeats>", graph)
        .everywhere(),
    rule("No road connects a town with itself. => NoLoops", "no_loops:<no_self>", graph).everywhere(),
    rule("There may be multiple edges and loops. => Loops; RepeatedEdges", "allowed:<allowance>", graph).everywhere(),
    rule(
        "The graph has no loops and is connected. => NoLoops; Connected",
        "and (<be> <graph_quality> | simple:simple &(<end> | '('))",
        graph,
    ),
    rule(
        "There is a path from vertex $1$ to vertex $n$. => reaches(1, n)",
        "[in the [given] graph [<name>] ,] ((there (is | exists) [always] | <the_graph> has) (a | at least one) \
         (path | route | way) | (it is [always] possible to | (one | you) can) <reach>) \
         (from [the] [<thing>] from:<term> to [the] [<thing>] to:<term> | [to] [<thing>] to:<term> from [<thing>] \
         from:<term>) [<by_edges>] | (one | you) can reach (every | any | all) [other] <vertex> from [<thing>] \
         from:<number> [<by_edges>] | [<thing>] to:<term> (is reachable | can be reached) from [<thing>] from:<term> \
         [<by_edges>] | (every | each | all [the]) [other] <vertex> (<be> reachable | can be reached) from \
         ([<thing>] from:<number> | the from:<ordinal> <vertex>) [<by_edges>]",
        reaches,
    ),
    rule(
        "The degree of every vertex is at most $3$. => degrees(0, 3)",
        "the degree of (each | every | any) (vertex | node) [in <the_graph>] (is at most \
         | does not exceed) bound:<term> \
         | (each | every) (vertex | node) has [a] degree [of] at most bound:<term>",
        degrees,
    ),
    rule(
        "The line contains $k$, the number of vertices in the tree. => line; 1 more; perhaps Tree",
        "(<graph_quality> [,])* (tree:tree | forest:forest) | (<graph_quality> [,])+ graph \
         | directed:(directed | one way | unidirectional) \
         | rooted:(<by_root> | parent~ | father | ancestor | boss | superior | supervisor | left (child | son)) \
         | undirected:(undirected | two way | bidirectional) | some_permutation:permutation",
        passing_graph,
    )
    .in_explanations(),
    rule(
        "There is a rooted tree, with one-way roads. => perhaps Tree; perhaps Directed",
        "tree:tree | rooted:(directed:<by_root>) | directed:(directed | one way | unidirectional | oriented) \
         | undirected:(undirected | two way | bidirectional | both directions) | some_permutation:permutation~",
        passing_graph,
    )
    .in_the_story(),
    rule(
        "You are given a simple connected graph. => perhaps Connected; perhaps NoLoops; perhaps NoRepeatedEdges",
        "(given | have | has | there is | consider | is) (a | an) (<graph_quality> [<and>])+ <graph_noun> | <flawless> \
         | connected:(<connectivity> | connectivity:<all_ways>) | listed_once:<no_repeats> | no_loops:<no_self> \
         | allowed:<allowance> | unclear:(self loop~ | (multiple | parallel | multi) edges | cactus | ring | planar \
         | tournament | (no | at most one | exactly one) [simple] cycle~)",
        graph,
    )
    .in_the_story(),
    rule(
        "Then $n-1$ lines follow. Somehow each village has a way to every other. => n-1 lines; perhaps Tree",
        "(any | every | each | all) &((!(; | .) <any>)* (reach~ | reachable | connected | path | route | way | get \
         | travel~ | <reach> <from_any>)) | (reach~ | path | route | way | get | travel~) &((!(; | .) <any>)* (any \
         | every | each | all)) | connected | (no | without) cycles",
        joins_all,
    )
    .in_the_story(),
    rule(
        "It is possible to travel from town $i$ to town $j$, for every pair of integers $(i, j)$. => Reachable; Connected",
        "(it is possible to | (one | you) can) <reach> from <thing> <name> to <thing> <name> [<by_edges>] [,] for (a \
         | any | every | all) pair~ [of <noun>] <names> [such that <relation>] &<end>",
        reaches_all,
    ),
];
