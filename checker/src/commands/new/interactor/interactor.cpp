// Run as `interactor INPUT RESULT ANSWER`, as testlib's interactors are. It reads what the solution prints, and the
// solution reads what it prints. It exits with 0 to accept and with 1 to reject.
#include <fstream>
#include <iostream>

int main(int, char** argv) {
    const int MAX_GUESSES = 30;
    long long n, hidden, guess;
    std::ifstream(argv[1]) >> n >> hidden;
    std::cout << n << std::endl;
    for (int guesses = 0; guesses < MAX_GUESSES; guesses++) {
        if (!(std::cin >> guess) || guess < 1 || guess > n) {
            std::cerr << "expected a guess from 1 to " << n << '\n';
            return 1;
        }
        std::cout << (hidden > guess ? "higher" : hidden < guess ? "lower" : "right") << std::endl;
        if (guess == hidden) return 0;
    }
    std::cerr << MAX_GUESSES << " guesses did not find " << hidden << '\n';
    return 1;
}
