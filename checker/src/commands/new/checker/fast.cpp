// The best stretch that ends here either extends the one before or starts afresh. O(n).
#include <climits>
#include <iostream>

int main() {
    int n, start = 1, first = 1, last = 1;
    std::cin >> n;
    long long best = LLONG_MIN, ending_here = 0, a;
    for (int at = 1; at <= n && std::cin >> a; at++) {
        if (ending_here < 0) ending_here = 0, start = at;
        ending_here += a;
        if (ending_here > best) best = ending_here, first = start, last = at;
    }
    std::cout << first << ' ' << last << '\n';
}
