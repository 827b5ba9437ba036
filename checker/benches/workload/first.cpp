// `distance`, from the largest disk down.
#include <bits/stdc++.h>
using namespace std;

const int P = 1000000007;

int main() {
    int n, target = 3, moves = 0;
    cin >> n;
    while (n--) {
        int peg;
        cin >> peg;
        moves = moves * 2 % P;
        if (peg == target) continue;
        moves = (moves + 1) % P;
        target ^= peg;
    }
    cout << moves << endl;
}
