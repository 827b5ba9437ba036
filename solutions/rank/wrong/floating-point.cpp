// Wrong: adds up pow(2, k) in a double, which holds only 53 bits.
#include <cmath>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    std::vector<int> pegs(n);
    for (int& peg : pegs) {
        if (std::scanf("%d", &peg) != 1) return 1;
    }
    int from = 1, spare = 2, to = 3;
    double moves = 0;
    for (int disk = n - 1; disk >= 0; disk--) {
        if (pegs[disk] == from) {
            std::swap(spare, to);
        } else if (pegs[disk] == to) {
            moves += std::pow(2, disk);
            std::swap(from, spare);
        } else {
            std::puts("-1");
            return 0;
        }
    }
    std::printf("%.0f\n", moves);
}
