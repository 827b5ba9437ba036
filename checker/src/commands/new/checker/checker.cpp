// Run as `checker INPUT OUTPUT ANSWER`, as testlib's checkers are. It exits with 0 to accept, 1 to reject, and 3 if
// the answer itself is wrong. To give part of a test's points, write "points 0.4" to stderr and exit with 7.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

const int WRONG = 1, BROKEN = 3;

[[noreturn]] void quit(int status, const std::string& reason) {
    std::cerr << reason << '\n';
    std::exit(status);
}

// The sum of the stretch that a file names. Anything else in the file ends the checker with `status`.
long long read_sum(const char* path, const std::vector<long long>& prefix_sums, int status) {
    std::ifstream file(path);
    long long first, last, n = prefix_sums.size() - 1;
    std::string surplus;
    if (!(file >> first >> last) || file >> surplus) quit(status, "expected exactly two integers");
    if (first < 1 || first > last || last > n) quit(status, "expected 1 <= first <= last <= n");
    return prefix_sums[last] - prefix_sums[first - 1];
}

int main(int, char** argv) {
    std::ifstream input(argv[1]);
    int n;
    input >> n;
    std::vector<long long> prefix_sums = {0};
    for (long long a; n-- > 0 && input >> a;) prefix_sums.push_back(prefix_sums.back() + a);
    long long found = read_sum(argv[2], prefix_sums, WRONG), best = read_sum(argv[3], prefix_sums, BROKEN);
    if (found < best) quit(WRONG, "the sum is " + std::to_string(found) + ", not " + std::to_string(best));
    if (found > best) quit(BROKEN, "the output is better than the answer");
    return 0;
}
