//! Graphs, trees, points and permutations.

use super::*;

#[test]
fn an_edge_may_come_back_if_the_graph_is_directed() {
    let input = r"The first line contains $n$ and $m$ ($2 \le n \le 9$, $1 \le m \le 9$). Each of the next $m$ lines contains $u$ and $v$ ($1 \le u, v \le n$), a directed edge. There are no loops or multiple edges.";
    page(input, "2 2\n1 2\n2 1").is_whole("n: 2..9, m: 1..9; directed graph(n, m)");
}

#[test]
fn later_values_may_name_a_cell() {
    let cell = r"A `.` means free. The last line contains $x$ and $y$ ($1 \le x, y \le n$). Cell $(x, y)$ is free.";
    page(&format!("{GRID} {cell}"), "2\n.#\n##\n1 1")
        .is_whole(r#"n: 1..9; s[n][n]: ".#"; x: 1..n, y: 1..n, s[x][y] = ".""#);
}

#[test]
fn an_explanation_may_name_a_permutation() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $p_1, \ldots, p_n$ ($1 \le p_i \le n$), the elements of the permutation $p$."
    );
    page(&input, "2\n2 1").is_whole("n: 1..9; p[n]: permutation 1..n");
}

#[test]
fn structures_of_the_notation_are_used() {
    let edges = r"The first line contains $n$ and $m$ ($2 \le n, m \le 9$). Each of the next $m$ lines contains $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$), a one-way road.";
    let path = format!("{edges} There is a path from town $1$ to town $n$.");
    page(&path, "2 2\n1 2\n1 2").is_whole("n: 2..9, m: 2..9; directed multi graph(n, m); reaches(1, n)");
    let round = format!("{edges} One can get from any town to any other.");
    page(&round, "2 2\n1 2\n2 1").is_whole("n: 2..9, m: 2..9; strongly connected multi graph(n, m)");
    let points = format!(
        "{COUNT} Each of the next $n$ lines contains $x$ and $y$ ($0 \\le x, y \\le 99$). No three points are collinear."
    );
    page(&points, "1\n1 2").is_whole("n: 1..9; repeat n { x: 0..99, y: 0..99 }; noncollinear(x, y)");
    page(r"The only line contains an integer $x$ ($1 \le x \le 10^{100}$).", "7").is_whole("x: big(1, 10^100)");
}

#[test]
fn a_path_follows_the_direction_of_ascending_edges() {
    let input = r"The first line contains $n$ and $m$ ($2 \le n, m \le 9$). Each of the next $m$ lines contains $u$ and $v$ ($1 \le u < v \le n$), a one-way road. There is a path from town $1$ to town $n$.";
    let (format, unread) = page(input, "3 2\n1 2\n2 3").outcome();
    let detour = duipai_generators::Format::accepting(&format, [&b"4 3\n1 3\n2 3\n2 4\n"[..]].into_iter());
    assert!(detour.is_none() || !unread.is_empty(), "{format}");
}

#[test]
fn a_permutation_that_only_the_samples_show_is_listed() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $d_i$ ($1 \le d_i \le n$), the door that each key opens."
    );
    let (format, unread) = page(&input, "6\n2 6 1 3 5 4").outcome();
    assert_eq!((&format[..], unread.len()), ("n: 1..9; d[n]: permutation 1..n", 1));
    page(&input, "6\n2 6 1 3 5 5").is_whole("n: 1..9; d[n]: 1..n");
}

#[test]
fn parents_are_numbered_from_two() {
    let input = format!(r"{COUNT} The next line contains $n-1$ integers $p_i$ ($1 \le p_i < i$).");
    page(&input, "3\n1 2").is_whole("n: 1..9; p[n-1]: parents");
}

#[test]
fn enough_edges_for_a_connected_graph_are_listed() {
    let input = EDGES.replace(r"$1 \le m", r"$n-1 \le m");
    let (format, unread) = page(&input, "3 3\n1 2\n2 3\n1 3").outcome();
    assert!(format.contains("connected") && unread.len() == 1, "{format} {unread:?}");
}

#[test]
fn points_in_a_list_are_not_the_pairs_on_later_lines() {
    let input = format!(
        r"{COUNT} The next line contains $n$ integers $x_i$ ($1 \le x_i \le 9$), the points. Each of the next $n$ lines contains integers $l$ and $r$ ($1 \le l \le r \le 9$). All the points are distinct."
    );
    assert!(!page(&input, "1\n4\n2 3").outcome().0.contains("repeat n distinct"));
}

#[test]
fn the_direction_of_a_tree_is_listed() {
    let input = r"第一行一个整数 $n$（$2 \le n \le 9$）。接下来 $n-1$ 行，每行两个整数 $u, v$（$1 \le u, v \le n$）。";
    let story = "给定一棵外向树。";
    assert_eq!(Page { story, ..page(input, "3\n1 2\n1 3") }.outcome().1, [story]);
}

#[test]
fn a_tree_whose_edges_lead_away_from_the_root_is_listed() {
    let input = r"The first line contains $n$ ($2 \le n \le 9$). Each of the next $n-1$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). The edges form a tree.";
    let tree = page(input, "3\n1 2\n2 3");
    tree.is_whole("n: 2..9; tree(n)");
    let story = "Every pipe is directed away from the root.";
    assert_eq!(Page { story, ..tree }.outcome().1, [story]);
}

#[test]
fn a_convex_polygon_needs_its_direction_and_its_strictness() {
    let points = r"The first line contains $n$ ($3 \le n \le 9$). Each of the next $n$ lines contains two integers $x_i$ and $y_i$ ($0 \le x_i, y_i \le 99$).";
    let outcome = |rules: &str| page(&format!("{points} {rules}"), "3\n0 0\n5 0\n0 5").outcome();
    let (format, unread) = outcome("The polygon is strictly convex. The vertices are given in counterclockwise order.");
    assert!(format.contains("convex") && unread.is_empty(), "{format} {unread:?}");
    assert!(!outcome("The polygon is convex.").1.is_empty());
    let (format, unread) = outcome("The polygon is convex. The vertices are given in counterclockwise order.");
    assert!(format.contains("convex") && !unread.is_empty(), "{format} {unread:?}");
}

#[test]
fn a_second_set_of_distinct_columns_is_listed_unless_it_is_implied() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains three integers $a_i$, $b_i$, $c_i$ ($1 \le a_i, b_i, c_i \le 99$).";
    let outcome = |rules: &str| page(&format!("{input} {rules}"), "2\n1 2 3\n4 5 6").outcome();
    assert_eq!(outcome("All pairs $(a_i, b_i)$ are distinct. All pairs $(b_i, c_i)$ are distinct.").1.len(), 1);
    let (format, unread) = outcome("All triples $(a_i, b_i, c_i)$ are distinct. All pairs $(a_i, b_i)$ are distinct.");
    assert!(format.contains("distinct(a, b)") && unread.is_empty(), "{format} {unread:?}");
}

#[test]
fn one_coordinate_may_differ_alone() {
    let input = r"第一行一个整数 $n$（$1 \le n \le 9$）。接下来 $n$ 行，每行两个整数 $x, y$（$0 \le x, y \le 9$），表示一座塔的坐标。保证任意两座塔的横坐标不相等。";
    page(input, "2\n1 2\n3 4").is_whole("n: 1..9; repeat n { x: distinct 0..9, y: 0..9 }");
}

#[test]
fn parents_with_zero_at_the_roots_make_a_tree_or_a_forest() {
    let input = |rule| {
        format!(
            r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers $p_i$ ($0 \le p_i \le n$), the parents of the vertices. {rule}"
        )
    };
    page(&input("The graph is a tree."), "3\n2 0 2").is_whole("n: 1..9; p[n]: 0..n; singly rooted(p)");
    page(&input("There are no cycles."), "3\n2 0 0").is_whole("n: 1..9; p[n]: 0..n; rooted(p)");
}

#[test]
fn points_that_differ_may_have_to_differ_from_a_lone_one_too() {
    let listed = |lone: &str| {
        let input = format!(
            r"The first line contains $n$, ${lone}$ ($1 \le n, {lone} \le 9$). Each of the next $n$ lines contains $x_i$ and $y_i$ ($1 \le x_i, y_i \le 9$). No two pieces occupy the same position."
        );
        page(&input, "2 3 3\n1 2\n2 1").outcome().1.len()
    };
    assert_eq!(["x_0, y_0", "h, w"].map(listed), [1, 0]);
}

#[test]
fn each_line_may_name_a_cell_of_the_grid() {
    let input = r"The first line contains an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains $n$ integers $g_{i,j}$ ($0 \le g_{i,j} \le 1$). Each of the next $n$ lines contains two integers $x_i$ and $y_i$ ($1 \le x_i, y_i \le n$). It is guaranteed that $g_{x_i, y_i} = 0$.";
    page(input, "2\n0 1\n0 0\n1 1\n2 2").is_whole("n: 1..9; g[n][n]: 0..1; repeat n { x: 1..n, y: 1..n, g[x][y] = 0 }");
}
