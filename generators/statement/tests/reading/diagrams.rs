//! Statements that draw their input and list its constraints.

use super::*;

#[test]
fn diagrams() {
    let cases = [
        (
            r"1 \le K \le N \le 2 \times 10^5;; |A_i| \le 10^9",
            "N K\nA_1 \\ldots A_N",
            "2 1\n-1 5",
            "N: 1..2e5, K: 1..N; A[N]: -1e9..1e9",
        ),
        (
            r"2 \le N \le 99;; 1 \le u_i, v_i \le N;; The given graph is a tree.",
            "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}",
            "2\n1 2",
            "N: 2..99; tree(N)",
        ),
        (
            r"1 \le H, W \le 9;; S_i is a string of length W consisting of <code>#</code> and <code>.</code>.",
            "H W\nS_1\n\\vdots\nS_H",
            "1 2\n.#",
            "H: 1..9, W: 1..9; repeat H { S[W]: \"#.\" }",
        ),
        (
            r"N is an even number between 2 and 50.;; 0 &lt; x_1 &lt; \dots &lt; x_N \le 99",
            "N\nx_1 ... x_N",
            "2\n3 4",
            "N: 2..50, N%2 = 0; x[N]: increasing 1..99",
        ),
        (
            r"1 \le N \le 9;; 0 \le x_i, y_i \le 5;; (x_i, y_i) \ne (x_j, y_j) if i \ne j",
            "N\nx_1 y_1\n:\nx_N y_N",
            "1\n0 0",
            "N: 1..9; repeat N distinct { x: 0..5, y: 0..5 }",
        ),
        (r"2 \le N \le 9;; 1 \le p_i &lt; i", "N\np_2 ... p_N", "3\n1 2", "N: 2..9; p[N-1]: parents"),
        (r"1 \le N, M;; N + M \le 90", "N M", "1 2", "N: 1..90, M: 1..90, N+M <= 90"),
        ("P and Q are different integers between 1 and 8.", "P Q", "1 2", "P: 1..8, Q: 1..8, P != Q"),
        (
            "Each of S and T is a string of length 2 consisting of lowercase English letters.",
            "S\nT",
            "ab\ncd",
            "S[2]: \"a-z\"; T[2]: \"a-z\"",
        ),
        (
            "S is a string of length 3 consisting of digits.;; All characters in S are distinct.",
            "S",
            "071",
            "S[3]: distinct \"0-9\"",
        ),
        (
            r"2 \le N \le 9;; 0 \le B_k \le 5;; B_k \ne B_{k+1} (1 \le k \le N-1);; There is an i such that B_i \ge 3.",
            "N\nB_1 ... B_N",
            "2\n4 0",
            "N: 2..9; B[N]: 0..5, B[i] != B[i+1], count(B[i] >= 3) >= 1",
        ),
        (r"1 \le N \le 9;; 1 \le D_i \le 6", "N\nD_1D_2 ... D_N", "2\n61", "N: 1..9; D[N]: \"1-6\""),
        (r"2 \le N \le 9;; 0 \le M \le \dfrac{N (N-1)}2", "N M", "2 1", "N: 2..9, M: 0..N*(N-1)/2"),
        (r"1 \le N \le 9;; B_i \in {0, 1}", "N\nB_1 ... B_N", "2\n1 0", "N: 1..9; B[N]: 0..1"),
        ("S is a permutation of <code>tower</code>.", "S", "wrote", "S[5]: distinct \"tower\""),
        (
            r"1 \le N \le 9;; P is a permutation of size N.",
            "N\nP_1 ... P_N",
            "2\n2 1",
            "N: 1..9; P[N]: permutation 1..N",
        ),
        (
            r"1 \le N \le 9;; 1 \le w_i \le 5;; W = w_1 + \dots + w_N",
            "N W\nw_1 ... w_N",
            "2 3\n2 1",
            "N: 1..9, W: 1..45; w[N]: 1..5, sum w = W",
        ),
        (
            r"1 \le H, W \le 9;; 1 \le S_i \le H;; 1 \le S_j \le W",
            "H W\nS_i S_j",
            "2 3\n1 3",
            "H: 1..9, W: 1..9; Si: 1..H, Sj: 1..W",
        ),
        (r"0 \le X &lt; 50;; X has two decimal digits.", "X", "49.50", "X: decimal(2) 0..49.99"),
        (
            r"2 \le N \le 9;; 1 \le D_{i,j} \le 5",
            "N\nD_{1,2} ... D_{1,N}\n:\nD_{N-1,N}",
            "3\n1 2\n3",
            "N: 2..9; repeat N-1 { D[N-i]: 1..5 }",
        ),
        (
            r"2 \le N \le 9;; 1 \le M \le 5;; 1 \le x_i, y_i \le N;; The directed graph has no loops.;; (x_i, y_i) \ne (x_j, y_j) and (x_i, y_i) \ne (y_j, x_j) if i \ne j.",
            "N M\nx_1 y_1\n:\nx_M y_M",
            "2 1\n2 1",
            "N: 2..9, M: 1..5; graph(N, M)",
        ),
        (
            r"1 \le N \le 9;; 2 \le B_i \le 50;; B_i\ (1 \le i \le N) is even.",
            "N\nB_1 ... B_N",
            "2\n4 2",
            "N: 1..9; B[N]: 2..50, B[i]%2 = 0",
        ),
        (
            r"1 \le N \le 9;; C_i = 1, 2, 3\ (1 \le i \le N);; It can be proved that a winner exists.",
            "N\nC_1 ... C_N",
            "2\n3 1",
            "N: 1..9; C[N]: 1..3",
        ),
        (
            r"1 \le N \le 9;; 0 \le k_i &lt; i;; 1 \le p_{i,j} &lt; i",
            "N\nk_1 p_{11} ... p_{1k_1}\n:\nk_N p_{N1} ... p_{Nk_N}",
            "2\n0\n1 1",
            "N: 1..9; repeat N { k: 0..i-1, p[k]: 1..i-1 }",
        ),
        (
            r"2 \le H, W \le 9;; R_i is a string of length W consisting of <code>.</code>, <code>A</code> and <code>B</code>.;; <code>A</code> and <code>B</code> each appear exactly once in the grid.",
            "H W\nR_1\n:\nR_H",
            "2 2\n.A\nB.",
            "H: 2..9, W: 2..9; R[H][W]: \".\" once \"AB\"",
        ),
        (r"1 \le N \le 9;; |A| = N;; 0 \le A_i \le 99", "N\nA_1 ... A_N", "2\n1 0", "N: 1..9; A[N]: 0..99"),
        ("S is a string of length 2 to 9 consisting of digits and dots.", "S", "1.2", "S[2..9]: \"0-9.\""),
    ];
    all_whole(cases.map(|(constraints, lines, sample, format)| (diagram(constraints, lines, sample), format)));
}

#[test]
fn claims_on_cells_and_letters() {
    let cases = [
        (
            r"2 \le N \le 9;; 1 \le C_{i,j} \le 99;; All C_{i,j} are distinct.",
            "N\nC_{1,1} ... C_{1,N}\n:\nC_{N,1} ... C_{N,N}",
            "2\n1 2\n3 4",
            "N: 2..9; C[N][N]: distinct 1..99",
        ),
        (
            "W is a string of length 3.;; The first letter of W is an uppercase English letter.;; \
             The other letters of W are lowercase English letters.",
            "W",
            "Cat",
            "W[3]: \"A-Za-z\", W[1] in \"A-Z\", W[i+1] in \"a-z\"",
        ),
        (
            "W is a string of length 3 consisting of <code>x</code> and <code>y</code>.;; W[0] = <code>x</code>",
            "W",
            "xyy",
            "W[3]: \"xy\", W[1] = \"x\"",
        ),
        (
            r"1 \le N \le 9;; 0 \le X_i, Y_i \le 5;; (X_1, Y_1), \ldots, (X_N, Y_N) are distinct.",
            "N\nX_1 Y_1\n:\nX_N Y_N",
            "1\n0 0",
            "N: 1..9; repeat N distinct { X: 0..5, Y: 0..5 }",
        ),
    ];
    all_whole(cases.map(|(constraints, lines, sample, format)| (diagram(constraints, lines, sample), format)));
}

#[test]
fn letters_that_a_sentence_singles_out_are_not_just_an_alphabet() {
    let string = "1 \\le N \\le 9;; S is a string of length N consisting of <code>x</code> and <code>y</code>.";
    let ending = format!("{string};; The N-th character of S is <code>y</code>.");
    whole(&diagram(&ending, "N\nS", "2\nxy"), "N: 1..9; S[N]: \"xy\", S[N] = \"y\"");
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains a string $s$, consisting of $n$ uppercase English letters `P` and `Q`.";
    whole(&prose(input, "2\nPQ"), "n: 1..9; s[n]: \"PQ\"");
}
