// Each guess halves what is left. O(log n).
#include <iostream>
#include <string>

int main() {
    int low = 1, high;
    std::cin >> high;
    for (std::string reply; reply != "right";) {
        int guess = low + (high - low) / 2;
        std::cout << guess << std::endl;
        if (!(std::cin >> reply)) break;
        if (reply == "higher") low = guess + 1;
        if (reply == "lower") high = guess - 1;
    }
}
