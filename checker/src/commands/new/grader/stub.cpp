#include "stretch.h"

long long best_stretch(const std::vector<int>& a) {
    return 0;
}
