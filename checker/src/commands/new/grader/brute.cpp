// Tries every stretch. O(n^2).
#include <algorithm>

#include "stretch.h"

long long best_stretch(const std::vector<int>& a) {
    long long best = a[0];
    for (auto first = a.begin(); first != a.end(); first++) {
        long long sum = 0;
        for (auto last = first; last != a.end(); last++) best = std::max(best, sum += *last);
    }
    return best;
}
