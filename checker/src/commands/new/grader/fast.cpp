// The best stretch that ends here either extends the one before or starts afresh. O(n).
#include <algorithm>

#include "stretch.h"

long long best_stretch(const std::vector<int>& a) {
    long long best = a[0], ending_here = 0;
    for (long long item : a) {
        ending_here = std::max(ending_here + item, item);
        best = std::max(best, ending_here);
    }
    return best;
}
