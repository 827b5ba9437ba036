// An answer validator, as BAPCtools runs them: `answers INPUT < ANSWER`.
// It rejects an exported test's answer if that has changed since. Other tests it lets through.
#include <cstdint>
#include <cstdio>

// FNV-1a hashes of each input and its answer.
const std::uint64_t EXPORTED[][2] = {
@HASHES@};

std::uint64_t hash(std::FILE* file) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (int byte; (byte = std::getc(file)) != EOF;) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

int main(int argc, char** argv) {
    std::FILE* file = argc > 1 ? std::fopen(argv[1], "rb") : nullptr;
    if (!file) return 1;
    std::uint64_t input = hash(file), answer = hash(stdin);
    bool is_known = false;
    for (const auto& test : EXPORTED) {
        if (test[0] == input && test[1] == answer) return 42;
        is_known |= test[0] == input;
    }
    if (is_known) std::fputs("this is not the answer that was exported for this input\n", stderr);
    return is_known ? 43 : 42;
}
