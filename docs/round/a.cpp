#include <iostream>

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        int n;
        std::cin >> n;
        if (n <= 6) std::cout << "-1\n";  // The bug: 6 is 1 + 2 + 3.
        else std::cout << n / 3 - 1 << ' ' << n / 3 << ' ' << n - 2 * (n / 3) + 1 << '\n';
    }
}
