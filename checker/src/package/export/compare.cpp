// Compares an output with the answer as duipai does. Usage: checker INPUT OUTPUT ANSWER
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

enum Mode { Tokens, Lines, Exact };
const Mode MODE = @MODE@;
const bool IGNORE_CASE = @IGNORE_CASE@;
// A negative tolerance is none.
const double ABSOLUTE = @ABSOLUTE@, RELATIVE = @RELATIVE@;

[[noreturn]] void conclude(int status, const char* message, long long tokens) {
    std::fprintf(stderr, message, tokens);
    std::exit(status);
}

// The blanks, or the token, that come next.
std::string take(std::FILE* file, bool blanks) {
    std::string text;
    for (int c; (c = getc_unlocked(file)) != EOF; text += char(c)) {
        if ((c == ' ' || (c >= '\t' && c <= '\r')) == blanks) continue;
        std::ungetc(c, file);
        break;
    }
    return text;
}

std::string without_line_end_blanks(const std::string& blanks) {
    std::string kept;
    std::size_t last_break = blanks.rfind('\n');
    for (std::size_t i = 0; i < blanks.size(); i++) {
        if (blanks[i] == '\n' || last_break == std::string::npos || i > last_break) kept += blanks[i];
    }
    return kept;
}

std::string folded(std::string token) {
    for (char& c : token) c += IGNORE_CASE && c >= 'A' && c <= 'Z' ? 'a' - 'A' : 0;
    return token;
}

bool read_number(const std::string& token, double& value) {
    char* end;
    value = std::strtod(token.c_str(), &end);
    return !token.empty() && token.find_first_not_of("0123456789+-.eE") == std::string::npos && !*end && std::isfinite(value);
}

bool is_near(const std::string& expected, const std::string& found) {
    double a, b;
    if (!read_number(expected, a) || !read_number(found, b)) return false;
    return std::fabs(a - b) <= ABSOLUTE || (RELATIVE >= 0 && std::fabs(a - b) <= RELATIVE * std::fabs(a));
}

int main(int argc, char** argv) {
    std::FILE* output = argc < 4 ? nullptr : std::fopen(argv[2], "rb");
    std::FILE* answer = argc < 4 ? nullptr : std::fopen(argv[3], "rb");
    if (!output || !answer) conclude(3, "FAIL cannot open the files\n", 0);
    for (long long count = 0;; count++) {
        std::string expected_gap = take(answer, true), found_gap = take(output, true);
        std::string expected = take(answer, false), found = take(output, false);
        if (folded(expected) != folded(found) && !is_near(expected, found)) {
            conclude(1, "wrong answer token %lld differs\n", count + 1);
        }
        bool same_lines = expected.empty() || without_line_end_blanks(expected_gap) == without_line_end_blanks(found_gap);
        if ((MODE == Lines && !same_lines) || (MODE == Exact && expected_gap != found_gap)) {
            conclude(1, "wrong answer the whitespace after %lld tokens differs\n", count);
        }
        if (expected.empty()) conclude(0, "ok %lld tokens\n", count);
    }
}
