// Fewest moves that gather every disk on peg 3, modulo 1e9+7.
//
// The larger half of the disks gives the high bits of the answer, and the target of the
// smaller half. Halving keeps the calls 19 deep, so any stack will do. O(n) time and memory.
#include <iostream>
#include <vector>

const long long P = 1000000007;

// What k disks contribute.
struct Part {
    long long moves;
    long long weight;  // 2^k
    int next_target;   // of any smaller disks
};

Part gather(const std::vector<int>& pegs, int begin, int end, int target) {
    if (end - begin == 1) {
        if (pegs[begin] == target) return {0, 2, target};
        return {1, 2, 6 - target - pegs[begin]};
    }
    int middle = (begin + end) / 2;
    Part high = gather(pegs, begin, middle, target);
    Part low = gather(pegs, middle, end, high.next_target);
    return {(high.moves * low.weight + low.moves) % P, high.weight * low.weight % P, low.next_target};
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> pegs(n);
    for (int& peg : pegs) std::cin >> peg;
    std::cout << gather(pegs, 0, n, 3).moves << '\n';
}
