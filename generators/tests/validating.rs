//! An invalid input is refused with its line and the cause.

use duipai_generators::Format;

#[track_caller]
fn refuses(format: &str, cases: &[(&str, &str)]) {
    let format = Format::parse(format).unwrap();
    for (text, message) in cases {
        assert_eq!(format.validate(text.as_bytes()).expect_err(text).to_string(), *message);
    }
}

#[test]
fn spacing_and_spelling_are_strict() {
    let cases = [
        ("", "line 1: expected n, found the end of the input"),
        ("\u{feff}1\n1\n", "line 1: expected an integer for n, found a byte order mark"),
        ("1\r\n1\r\n", "line 1: expected a line break, found a carriage return"),
        ("1\n1", "line 2: expected a line break, found the end of the input"),
        ("1\n1 \n", "line 2: expected a line break, found an extra space"),
        ("1\n1\n\n", "line 3: expected the end of the input, found an empty line"),
        ("2\n1  1\n", "line 2: expected a[2], found an extra space"),
        ("2\n1\t1\n", "line 2: expected a[2], found a tab"),
        ("2\n1\n", "line 2: expected a[2], found the end of the line"),
        ("1\n1 2\n", "line 2: expected a line break, found `2`"),
        ("01\n1\n", "line 1: expected n without leading zeros, found `01`"),
        ("1\n-0\n", "line 2: expected a[1] without a sign, found `-0`"),
        ("1\n+1\n", "line 2: expected an integer for a[1], found `+1`"),
        ("18446744073709551617\n1\n", "line 1: expected n within 64 bits, found `18446744073709551617`"),
        ("10\n", "line 1: n is 10, outside 1..9"),
        ("2\n1 4\n", "line 2: a[2] is 4, outside 0..3"),
    ];
    refuses("n: 1..9; a[n]: 0..3", &cases);
}

#[test]
fn values_keep_their_arrangement() {
    refuses("a[3]: sorted 1..9", &[("2 3 1\n", "line 1: a[3] is less than the value before it")]);
    refuses("a[3]: decreasing 1..9", &[("5 5 1\n", "line 1: a[2] repeats the value before it")]);
    refuses("p[3]: permutation", &[("2 1 2\n", "line 1: p[3] repeats an earlier value")]);
    refuses("p[3]: parents", &[("1 3 1\n", "line 1: p[2] is not an earlier vertex")]);
    refuses("l, r: increasing 1..9", &[("4 4\n", "line 1: l < r does not hold")]);
    refuses("repeat 3 { x: distinct 1..9 }", &[("1\n2\n1\n", "line 3: x repeats an earlier value")]);
    refuses("repeat 3 distinct { x, y: 1..9 }", &[("1 2\n1 2\n2 1\n", "line 2: this line repeats an earlier one")]);
    refuses("repeat 3 { n: 1..9 }; sum n <= 9", &[("5\n5\n1\n", "line 2: the sum of n reaches 10, over 9")]);
    refuses("a[2]: 1..9; sum a <= 9", &[("5 5\n", "line 1: the sum of a reaches 10, over 9")]);
}

#[test]
fn words_keep_to_their_letters() {
    let cases = [("ax\n", "line 1: s[2] is `x`, not one of abc"), ("a\n", "line 1: s has length 1, not 2")];
    refuses("s[2]: \"a-c\"", &cases);
    refuses("s[4]: brackets", &[("())(\n", "line 1: s[3] closes nothing")]);
    refuses("x[1..9]: number", &[("07\n", "line 1: x[1] is a leading zero")]);
    let cases = [
        ("S.\n.S\n", "line 2: g[2] repeats an earlier value"),
        ("..\n..\n", "line 2: g[2] leaves no room for a letter that must appear once"),
    ];
    refuses("g[2][2]: \".\" once \"S\"", &cases);
    refuses("repeat 1 { 1, x: 1..9 | 2 }", &[("3\n", "line 1: expected the line's kind (one of 1 2), found `3`")]);
}

#[test]
fn graphs_keep_their_rules() {
    let cases = [
        ("1 2\n2 3\n3 1\n", "line 3: the edge 3 1 closes a cycle"),
        ("1 1\n", "line 1: the edge 1 1 is a loop"),
        ("1 5\n", "line 1: the vertex 5 is outside 1..4"),
    ];
    refuses("tree(4)", &cases);
    refuses("graph(3, 2)", &[("1 2\n2 1\n", "line 2: the edge 2 1 joins the same vertices as an earlier one")]);
    refuses("graph(3, 1), u < v", &[("2 1\n", "line 1: the edge 2 1 starts with its greater vertex")]);
    refuses("dag(3, 3)", &[("1 2\n2 3\n3 1\n", "line 4: the edges before this line have a cycle")]);
    let disconnected = "line 3: the edge 1 2 leaves too few edges for the graph to be connected";
    refuses("connected multi graph(3, 3)", &[("1 2\n1 2\n1 2\n", disconnected)]);
}
