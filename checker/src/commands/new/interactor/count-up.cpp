// Wrong: it needs as many guesses as the hidden number.
#include <iostream>
#include <string>

int main() {
    int n;
    std::cin >> n;
    std::string reply;
    for (int guess = 1; reply != "right" && std::cin; guess++) {
        std::cout << guess << std::endl;
        std::cin >> reply;
    }
}
