// It is built together with a solution, as in `g++ grader.cpp solution.cpp`.
#include <cstdio>

#include "stretch.h"

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    std::vector<int> a(n);
    for (int& item : a) {
        if (std::scanf("%d", &item) != 1) return 1;
    }
    std::printf("%lld\n", best_stretch(a));
}
