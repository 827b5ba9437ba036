// Checks that standard input matches the problem's input format exactly.
// Exits with 42 if it does. Otherwise prints the cause and exits with 43.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

// Bounds are worked out in 128 bits, and saturate.
__extension__ typedef __int128 Int;
constexpr Int TOP = (Int(1) << 126) - 1 + (Int(1) << 126), BOTTOM = -TOP - 1;

inline Int add(Int a, Int b) { Int c; return __builtin_add_overflow(a, b, &c) ? (b < 0 ? BOTTOM : TOP) : c; }
inline Int sub(Int a, Int b) { Int c; return __builtin_sub_overflow(a, b, &c) ? (b < 0 ? TOP : BOTTOM) : c; }
inline Int mul(Int a, Int b) { Int c; return __builtin_mul_overflow(a, b, &c) ? ((a < 0) != (b < 0) ? BOTTOM : TOP) : c; }
inline Int quotient(Int a, Int b) { return b < 1 ? a : a / b - (a % b < 0); }
inline Int modulo(Int a, Int b) { return b < 1 ? 0 : a % b + (a % b < 0 ? b : 0); }
inline Int least(Int a, Int b) { return a < b ? a : b; }
inline Int greatest(Int a, Int b) { return a < b ? b : a; }
inline Int gap(Int a, Int b) { return sub(greatest(a, b), least(a, b)); }
inline Int power(Int a, Int b) {
    Int result = 1;
    for (b = least(b, 128 + b % 2); b > 0; b--) result = mul(result, a);
    return result;
}

inline Int common_divisor(Int a, Int b) { return b == 0 ? gap(a, 0) : common_divisor(b, a % b); }

inline Int square(Int n) {
    Int root = 0;
    for (Int bit = Int(1) << 63; bit > 0; bit /= 2)
        if (root + bit <= n / (root + bit)) root += bit;
    return root * root == n;
}

// Miller and Rabin's test, with bases that make it exact for 64 bits.
inline Int prime(Int n) {
    __extension__ typedef unsigned __int128 Wide;
    if (n < 2 || n > Int(UINT64_MAX)) return 0;
    for (Wide base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % Int(base) == 0) return n == Int(base);
        Wide modulus = n, odd = modulus - 1, x = 1;
        while (odd % 2 == 0) odd /= 2;
        for (Wide bits = odd; bits > 0; bits /= 2, base = base * base % modulus)
            if (bits % 2) x = x * base % modulus;
        bool passes = x == 1;
        for (; odd < modulus - 1; odd *= 2, x = x * x % modulus) passes |= x == modulus - 1;
        if (!passes) return 0;
    }
    return 1;
}

std::string text;
std::size_t at = 0, line = 1;
bool mid_line = false;

inline void require(bool holds, const char* name, const char* cause = "") {
    if (holds) return;
    std::fprintf(stderr, "line %zu: %s%s\n", line, name, cause);
    std::exit(43);
}

inline bool eat(char c) { return at < text.size() && text[at] == c && ++at; }

inline std::size_t word_length(std::size_t from, bool spaces) {
    return std::min(text.find_first_of(spaces ? "\n" : " \n", from), text.size()) - from;
}

// The length of the word to come, which is 0 at the end of a line.
inline Int next_length(bool spaces) { return word_length(at + (mid_line && text[at] == ' '), spaces); }

inline Int words_left() {
    Int count = 0;
    for (std::size_t from = at; from < text.size() && text[from] != '\n'; from++)
        count += text[from] != ' ' && (from == at || text[from - 1] == ' ');
    return count;
}

// Whether what ends a repeat comes next. The end of the input ends any.
inline bool is_at(const std::string& ending) {
    std::size_t from = at + (mid_line && text[at] == ' ');
    return from == text.size() || (!ending.empty() && text.compare(from, ending.size(), ending) == 0);
}

inline std::string word(const char* name, bool spaces = false) {
    require(!mid_line || eat(' '), name, " is missing");
    mid_line = true;
    std::string found = text.substr(at, word_length(at, spaces));
    require(!found.empty(), name, " is missing, or has an extra space before it");
    at += found.size();
    return found;
}

inline Int number(const char* name) {
    std::string found = word(name);
    long long value = std::strtoll(found.c_str(), nullptr, 10);
    require(std::to_string(value) == found, name, " is not a plainly written 64-bit integer");
    return value;
}

// In units of its last place.
inline Int decimal(std::size_t fewest, std::size_t most, const char* name) {
    std::string found = word(name);
    std::size_t sign = found[0] == '-', point = std::min(found.find('.'), found.size());
    std::string whole = found.substr(sign, point - sign), fraction = found.substr(std::min(point + 1, found.size()));
    require(fewest <= fraction.size() && fraction.size() <= most, name, " has the wrong number of places");
    std::string digits = whole + fraction + std::string(most - fraction.size(), '0');
    bool plain = digits.find_first_not_of("0123456789") == std::string::npos && digits.size() < 38 && found.back() != '.';
    Int value = 0;
    for (char digit : plain ? digits : "") value = value * 10 + (digit - '0');
    plain = plain && !whole.empty() && (whole == "0" || whole[0] != '0') && !(sign && value == 0);
    require(plain, name, " is not a plainly written decimal");
    return sign ? -value : value;
}

inline Int within(Int value, Int lo, Int hi, const char* name) {
    require(lo <= value && value <= hi, name, " is out of range");
    return value;
}

inline Int one_of(const std::vector<std::string>& words, const char* name) {
    auto found = std::find(words.begin(), words.end(), word(name));
    require(found != words.end(), name, " is not one of the allowed words");
    return found - words.begin();
}

inline std::vector<Int> letters(const std::string& alphabet, Int length, const char* name) {
    std::vector<Int> items;
    for (char letter : length > 0 ? word(name, alphabet.find(' ') != std::string::npos) : std::string()) {
        require(alphabet.find(letter) != std::string::npos, name, " has a letter outside its alphabet");
        items.push_back(alphabet.find(letter));
    }
    require(Int(items.size()) == length, name, " has the wrong length");
    return items;
}

inline void distinct(std::vector<Int> items, const char* name) {
    std::sort(items.begin(), items.end());
    require(std::adjacent_find(items.begin(), items.end()) == items.end(), name, " repeats a value");
}

template <class Iterator>
void sorted(Iterator first, Iterator last, const char* name) {
    require(std::is_sorted(first, last), name, " is out of order");
}

inline void parents(const std::vector<Int>& items, Int root, const char* name) {
    for (std::size_t i = 0; i < items.size(); i++) within(items[i], root, root + i, name);
}

inline void balanced(const std::vector<Int>& items, const char* name) {
    Int depth = 0;
    for (Int item : items) require((depth += item == 0 ? 1 : -1) >= 0, name, " has a bracket that closes nothing");
    require(depth == 0, name, " leaves a bracket open");
}

inline void numeral(const std::vector<Int>& items, bool positive, const char* name) {
    require(items[0] != 0 || (items.size() == 1 && !positive), name, " has a leading zero");
}

// Each of the last `count` letters of an alphabet appears exactly once.
inline void once(const std::vector<Int>& items, Int last, Int count, const char* name) {
    for (Int letter = last; letter > last - count; letter--)
        require(std::count(items.begin(), items.end(), letter) == 1, name, " lacks or repeats a letter that must appear once");
}

inline void append(std::vector<Int>& all, const std::vector<Int>& items) {
    all.insert(all.end(), items.begin(), items.end());
}

inline void new_line(std::set<std::vector<Int>>& earlier, std::initializer_list<std::vector<Int>> parts) {
    std::vector<Int> key;
    for (const auto& part : parts) append(key, part);
    require(earlier.insert(key).second, "this line repeats an earlier one");
}

// Set when a condition mentions an item that does not exist.
bool missing = false;

template <class LookUp> Int found_or(LookUp look_up, Int otherwise) {
    missing = false;
    Int value = look_up();
    return missing ? otherwise : value;
}

// Items as conditions see them: a letter is its ASCII code.
struct Table {
    std::vector<Int> codes;
    Int width = 1;

    Table() = default;
    Table(std::vector<Int> items, Int row_length, const std::vector<Int>& symbols) : codes(items), width(greatest(row_length, 1)) {
        for (Int& code : codes) code = symbols.empty() ? code : symbols[code];
    }

    Int item(Int row, Int column = 1) const {
        bool exists = 1 <= row && row <= Int(codes.size()) / width && 1 <= column && column <= width;
        missing |= !exists;
        return exists ? codes[(row - 1) * width + column - 1] : 1;
    }

    template <class Visit> void each(Visit visit) const {
        for (Int place = 0; place < Int(codes.size()); place++) visit(place / width + 1, place % width + 1);
    }
};

inline void end_line() {
    require(eat('\n'), "expected a line break");
    line++;
    mid_line = false;
}

void read_input();

int main() {
    char buffer[1 << 16];
    while (std::size_t count = std::fread(buffer, 1, sizeof buffer, stdin)) text.append(buffer, count);
    read_input();
    require(at == text.size(), "expected the end of the input");
    return 42;
}

