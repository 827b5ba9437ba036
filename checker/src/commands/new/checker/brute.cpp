// Tries every stretch, and keeps the last of the best. O(n^2).
#include <iostream>
#include <vector>

int main() {
    int n, best_first = 0, best_last = 0;
    std::cin >> n;
    std::vector<long long> a(n);
    for (long long& item : a) std::cin >> item;
    long long best = a[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++) {
            if ((sum += a[last]) >= best) best = sum, best_first = first, best_last = last;
        }
    }
    std::cout << best_first + 1 << ' ' << best_last + 1 << '\n';
}
