// Fewest moves that gather every disk on peg 3, modulo 1e9+7.
//
// A disk off its target sends all smaller disks to the third peg first, so each
// disk decides one bit of the answer. O(n) time, O(1) memory.
#include <iostream>

const long long P = 1000000007;

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    int target = 3;
    long long moves = 0;
    for (int disk = n; disk >= 1; disk--) {
        int peg;
        std::cin >> peg;
        moves *= 2;
        if (peg != target) {
            moves += 1;
            target = 6 - target - peg;
        }
        moves %= P;
    }
    std::cout << moves << '\n';
}
