//! Words and sentences that add nothing.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("rest", "(!(; | but | , and) <any>)*"),
    ("meet", "coincide | repeat | overlap | intersect | touch | differ"),
    // What a permission may speak of without widening any bound or alphabet.
    (
        "unbounded",
        "!(empty | zero~ | leading | space~ | negative | character~ | letter~ | digit~ | contain~ | assume \
         | be <article> | and | but | or) (be | with | <plain> | same | different)",
    ),
    ("following", "the following [condition~ | inequality] (holds | <be> (true | satisfied | met)) [':']"),
    ("any_order", "(any | [an | the] arbitrary | no particular) order"),
];

pub const RULES: &[Rule] = &[
    rule(
        "All values in the input are integers. => nothing",
        "(all | every | each) [of] [the] [<given> [data] | other] [numerical | numeric] (value~ | number~ | input~ \
         | element~ | coordinate~) [<in_input>] <be> [an] integer~ &(<end> | ,) \
         | [the] <given> values <be> integers &<end> \
         | <input> <holds> [only] integers &<end>",
        nothing,
    ),
    rule(
        "The towns are numbered from $1$ to $n$. => nothing",
        "[<determiner> | consider [that] | assume [that]] <loose>+ [<be>] (numbered | indexed | enumerated | labeled \
         | labelled) [<loose>+] (from | starting | with | by | <term>) <loose>* \
         | [<determiner>] <thing>+ <be> (given | listed) in <any_order> | the lines <be> given in <any_order> \
         | <determiner> <thing>+ <be> (given | listed) (in the order from | from) (the !left | top) <loose>+ \
         | <determiner> <thing>+ [<in_input> | (in | on) (the | a | each | one) line~] <be> <separated> \
         | [<clause>] (may | might | can | could) [also | partially] (<meet> (<or> [even] [fully \
         | completely] <meet>)* \
         | be (equal | the same | repeated | identical | located) | <word> [on | in | at] the same \
         | <word> (multiple times | more than once) | not be distinct | contain cycles \
         | (contain | have) (duplicate~ | equal | repeated | the same)) [<clause>] \
         | [<clause>] (may | can) (be duplicates | contain (multiple | several) <unbounded>+ &<end> | be same &<end>) \
         | there (may | might | can) be (several | multiple) <unbounded>+ &<end> \
         | [<clause>] <be> not (guaranteed | necessarily) (<clause> | that <relation>) \
         | it is (allowed | possible) that <clause> | (all [the] | the) (queries | games | <cases>) are independent \
         | there is no (limit | bound) on <loose>+ \
         | [<determiner>] <thing>+ (may | can) be (given | listed | written) in <any_order> \
         | <start> (<unbounded>+ (may | might) [or may not] | (some | several | multiple \
         | (an arbitrary | any) number of | the same | a couple of | equal) <unbounded>+ can) <unbounded>+ \
         [more than (once | one <word>)] &<end> | (vertex | node) <number> is the root \
         | [<clause>] <be> [not] <separated> \
         | <determiner> <sort> <be> (given | written) in [the] decimal [notation] \
         | the <thing> ((does | will) not contain [any] | contains no) (other | extra) characters &<end> \
         | [<promise> the] pretests <rest> \
         | <determiner> <thing>+ <be> (given | listed) in the [same] order !of <loose>+ \
         | <start> there are <name> <thing>+ [and <name> <thing>+] [in the <thing>] &('(' <relation>) \
         | the root is [the] (vertex | node) <number> \
         | [the tree | it] (is rooted | has (a | its) root) (at | in) [vertex | node] <number> | '(' = <number> ')' \
         | (it | (the | this) line) is (empty | blank) (when | if) <relation>",
        nothing,
    ),
    rule(
        "It can be shown that an answer exists. => nothing",
        "[under <loose>+ [,]] ((it | we) can [be] | it is possible to) (show~ | shown | prove~ | proven) \
         | you may need | please | (see | refer to) the | pay attention | use (fast | faster) | to avoid \
         | (do not | it is (recommended | preferred | preffered) to) (use | read) | thanks to | [problem] credit~ \
         | tips | fixed by | usaco | pretests \
         | hack~ | limitations for getting | use [a] <number> bit | (may | might | does | do) not fit | you can use \
         | want~ to know | your task \
         | you (should | have to | need to | must) (compute | find | print | output | determine | answer | check) \
         | for convenience | do not forget",
        off_topic,
    )
    .everywhere(),
    rule(
        "$n$ lines follow with two integers on every line. => n lines; 2 more",
        "(in | on) (each | every) line &<end>",
        after_values,
    ),
    rule("The input is sorted somehow. => line; unread", "<alarm>", alarm).everywhere(),
    rule(
        "Note that, in addition, $n$ is odd. => n%2 = 1",
        ", | . | ; | ':' | '(' | ')' | -- | '*' | '•' | and | also | <then> | here | where | note [that] \
         | in addition | additionally | moreover | furthermore | besides | respectively | inclusive | inclusively \
         | holds | it holds that | constraints | in [the] range &<relation> | (and | ,) that !is \
         | '(' (fixed | added | modified | updated) (!')' <any>)* ')' \
         | (<that_is> | meaning | more (precisely | formally) | similarly | per line | in it \
         | spacing:((each [one | written | <sort>] | one) (on | in) a separate line) \
         | [the] (condition | inequality) &<relation> | <be> (satisfied | met) &<end> \
         | (in | for) (all | each | every) (event~ | query~) | below &':' | in particular | once again | itself \
         | specifically | formally | however) | [<be>] (given | written | provided) &(<end> | , | '(' | -- | ':') \
         | <separated> | in (this | that) order | in <any_order> | spacing:(one [<sort>] per line) \
         | spacing:((on | in) (a separate line | separate lines | its own line)) | each &<end> | in <input> | in total \
         | <following> &<relation> | it is known that | in this version [of the problem] | for (this \
         | the <ordinal>) (<cases> | query) &(<end> | '(') \
         | as [we] (mentioned | described | explained) (above | before | earlier) | it (holds \
         | will hold) [that] &<relation> | that &(the | <relation> | all | <name>)",
        nothing,
    ),
];
