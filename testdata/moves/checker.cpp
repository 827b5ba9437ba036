// Checker for `moves`: plays the output and names the first illegal or wasted move.
//
// It speaks testlib's protocol without needing testlib.h: `checker INPUT OUTPUT ANSWER`.
// The rules alone decide, so ANSWER is not read. Pegs may be named 1 2 3, A B C or 左 中 右,
// with or without a blank before the name.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

const int MAX_DISKS = 18;
const char* const PEG_NAMES[3][3] = {{"1", "2", "3"}, {"A", "B", "C"}, {"左", "中", "右"}};

enum Verdict { OK, WRONG_ANSWER, WRONG_FORMAT, FAIL };

[[noreturn]] void quit(Verdict verdict, const char* format, ...) {
    const char* const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    std::fprintf(stderr, "%s ", prefixes[verdict]);
    va_list arguments;
    va_start(arguments, format);
    std::vfprintf(stderr, format, arguments);
    va_end(arguments);
    std::fputc('\n', stderr);
    std::exit(verdict);
}

// Reads a file a byte at a time, through a buffer.
class Reader {
public:
    explicit Reader(std::FILE* file) : file_(file) { take("\xEF\xBB\xBF"); }

    bool at_end() { return peek() == EOF; }

    void skip_blanks() {
        while (is_blank(peek())) next_++;
    }

    // Skips the blanks after a word; false if the word goes on instead.
    bool end_word() {
        if (!at_end() && !is_blank(peek())) return false;
        skip_blanks();
        return true;
    }

    // Takes `text` if it comes next.
    bool take(const char* text) {
        size_t length = std::strlen(text);
        if (end_ - next_ < length) refill();
        if (end_ - next_ < length || std::memcmp(buffer_ + next_, text, length) != 0) return false;
        next_ += length;
        return true;
    }

    // Takes a word of up to nine digits with no leading zero, or returns -1.
    int number() {
        if (take("0")) return end_word() ? 0 : -1;
        int value = 0, digits = 0;
        for (; digits < 9 && peek() >= '0' && peek() <= '9'; digits++) {
            value = 10 * value + (buffer_[next_++] - '0');
        }
        return digits > 0 && end_word() ? value : -1;
    }

    // Takes a peg's name and returns 1, 2 or 3, or else 0.
    int peg() {
        skip_blanks();
        for (const auto& names : PEG_NAMES) {
            for (int peg = 1; peg <= 3; peg++) {
                if (take(names[peg - 1])) return end_word() ? peg : 0;
            }
        }
        return 0;
    }

private:
    static bool is_blank(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

    int peek() {
        if (next_ == end_) refill();
        return next_ == end_ ? EOF : buffer_[next_];
    }

    void refill() {
        size_t kept = end_ - next_;
        std::memmove(buffer_, buffer_ + next_, kept);
        end_ = kept + std::fread(buffer_ + kept, 1, sizeof buffer_ - kept, file_);
        next_ = 0;
        if (std::ferror(file_)) quit(FAIL, "cannot read a file");
    }

    std::FILE* file_;
    unsigned char buffer_[1 << 16];
    size_t next_ = 0, end_ = 0;
};

struct Move {
    int disk, from, to;
};

Move read_move(Reader& output, int count) {
    Move move = {};
    bool is_move = output.take("Move") && output.end_word() && (move.disk = output.number()) >= 0 &&
                   output.take("from") && (move.from = output.peg()) != 0 &&
                   output.take("to") && (move.to = output.peg()) != 0;
    if (!is_move) quit(WRONG_FORMAT, "move %d is not `Move D from A to B` with pegs 1, 2 or 3", count);
    return move;
}

class Towers {
public:
    explicit Towers(int n) : n_(n) {
        for (int disk = 1; disk <= n; disk++) pegs_[disk] = 1;
    }

    // The one move that brings the goal nearer; its disk is 0 at the goal.
    Move best_move() const {
        Move best = {};
        for (int disk = n_, target = 3; disk >= 1; disk--) {
            if (pegs_[disk] == target) continue;
            best = {disk, pegs_[disk], target};
            target = 6 - target - pegs_[disk];
        }
        return best;
    }

    void play(Move move, int count) {
        check_legal(move, count);
        Move best = best_move();
        if (best.disk == 0) quit(WRONG_ANSWER, "move %d is wasted: every disk is already on peg 3", count);
        if (move.disk != best.disk || move.to != best.to) {
            quit(WRONG_ANSWER, "move %d is wasted: it takes disk %d to peg %d, but the optimal run takes disk %d to peg %d",
                 count, move.disk, move.to, best.disk, best.to);
        }
        pegs_[move.disk] = move.to;
    }

private:
    void check_legal(Move move, int count) const {
        int disk = move.disk;
        if (disk < 1 || disk > n_) quit(WRONG_ANSWER, "move %d is illegal: there is no disk %d", count, disk);
        if (pegs_[disk] != move.from) {
            quit(WRONG_ANSWER, "move %d is illegal: disk %d is on peg %d, not %d", count, disk, pegs_[disk], move.from);
        }
        if (move.from == move.to) quit(WRONG_ANSWER, "move %d is illegal: disk %d stays on peg %d", count, disk, move.to);
        for (int smaller = 1; smaller < disk; smaller++) {
            if (pegs_[smaller] == move.from) {
                quit(WRONG_ANSWER, "move %d is illegal: disk %d lies under disk %d", count, disk, smaller);
            }
            if (pegs_[smaller] == move.to) {
                quit(WRONG_ANSWER, "move %d is illegal: it puts disk %d on disk %d", count, disk, smaller);
            }
        }
    }

    int n_;
    int pegs_[MAX_DISKS + 1] = {};
};

std::FILE* open_file(const char* path) {
    std::FILE* file = std::fopen(path, "rb");
    if (!file) quit(FAIL, "cannot open %s", path);
    return file;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) quit(FAIL, "usage: checker INPUT OUTPUT ANSWER");
    Reader input(open_file(argv[1]));
    input.skip_blanks();
    int n = input.number();
    if (n < 1 || n > MAX_DISKS) quit(FAIL, "the input is not a number from 1 to %d", MAX_DISKS);

    Reader output(open_file(argv[2]));
    output.skip_blanks();
    Towers towers(n);
    int count = 0;
    while (!output.at_end()) {
        count++;
        towers.play(read_move(output, count), count);
    }
    int needed = (1 << n) - 1;
    if (towers.best_move().disk != 0) quit(WRONG_ANSWER, "the output ends after %d of %d moves", count, needed);
    quit(OK, "%d of %d moves", count, needed);
}
