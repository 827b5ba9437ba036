// Wrong: the best stretch may have more than one item.
#include <iostream>

int main() {
    int n, best = -2000000000, place = 0;
    std::cin >> n;
    for (int at = 1, a; at <= n && std::cin >> a; at++) {
        if (a > best) best = a, place = at;
    }
    std::cout << place << ' ' << place << '\n';
}
