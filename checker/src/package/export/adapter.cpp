// This first part was added by duipai. The program below it speaks one protocol, and the judge
// another: it starts the program's main with the arguments that it expects, and translates its exit.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

extern "C" int duipai_program(int, char**) __asm__("main");

namespace duipai {

enum Role { Validator, Checker, Interactor };
enum Protocol { Testlib, Kattis, Qduoj, Hydro };
enum Result { Accepted, Rejected, Broken, Partial };

const Role ROLE = @ROLE@;
const Protocol PROGRAM = @PROGRAM@, JUDGE = @JUDGE@;
const char* const OWN_ARGUMENTS[] = {@ARGUMENTS@nullptr};
// Whether the judge's flags are meant for the program. testlib would take one for the name of a report.
const bool TAKES_FLAGS = @TAKES_FLAGS@;
// When this is negative, the points are a share or a percentage.
const double FULL_POINTS = @FULL_POINTS@;

// Plain data, since `finish` runs after every destructor.
int count, captured = -1, real_stderr = 2;
char** given;
double share;
char said[1 << 16], message_file[32], copied_output[32];

// The first line of the program's message that starts like this.
const char* line_with(const char* start) {
    const char* found = std::strstr(said, start);
    while (found && found != said && found[-1] != '\n') found = std::strstr(found + 1, start);
    return found;
}

double number_after(const char* start) {
    return line_with(start) ? std::atof(line_with(start) + std::strlen(start)) : 0;
}

// Only the judges that call a program as testlib does give part of a test's points.
Result less_than_full(double points, double full) {
    // Hydro would accept a share that is printed as 1.
    share = full > 0 && points < full * 0.999999 ? points / full : 0.999999;
    return points > 0 && (JUDGE == Testlib || JUDGE == Hydro) ? Partial : Rejected;
}

// For an output that a Kattis program has accepted. Its feedback folder is the working one.
Result result_of_score() {
    if (JUDGE != Testlib && JUDGE != Hydro) return Accepted;
    double points, full = 1;
    std::FILE* file = std::fopen("score_multiplier.txt", "r");
    if (!file && FULL_POINTS >= 0) file = std::fopen("score.txt", "r"), full = FULL_POINTS;
    if (!file) return Accepted;
    int numbers = std::fscanf(file, "%lf", &points);
    unlink("score_multiplier.txt"), unlink("score.txt");
    return numbers != 1 ? Broken : points >= full - 1e-6 ? Accepted : less_than_full(points, full);
}

Result result_of(int status) {
    if (PROGRAM == Kattis) return status == 42 ? result_of_score() : status == 43 ? Rejected : Broken;
    if (line_with("partially correct")) {
        return less_than_full(number_after("partially correct ("), FULL_POINTS < 0 ? 100 : FULL_POINTS);
    }
    if (status == 0) return Accepted;
    if (ROLE == Validator) return Rejected;
    if (status == 7 && line_with("points ")) {
        double points = number_after("points "), full = FULL_POINTS >= 0 ? FULL_POINTS : points <= 1 + 1e-6 ? 1 : 100;
        if (FULL_POINTS < 0 && points > full + 1e-6) return Broken;
        return points >= full - 1e-6 ? Accepted : less_than_full(points, full);
    }
    return status == 1 || status == 2 || status == 4 || status == 8 ? Rejected : Broken;
}

// Hydro obeys `status(N)` and `score(N)` in a message, which may quote the contestant.
void disarm_commands() {
    for (const char* command : {"status(", "score("}) {
        while (char* found = std::strstr(said, command)) found[std::strlen(command) - 1] = '[';
    }
}

void report(Result result) {
    // Some judges read testlib's verdict from the first words of its message.
    const char* const words[] = {"ok ", "wrong answer ", "FAIL ", ""};
    const char* first = JUDGE == Kattis || line_with(words[result]) == said ? "" : words[result];
    if (JUDGE == Hydro) disarm_commands();
    // Hydro takes `FAIL` for a wrong answer, and only silence for a broken checker.
    if (JUDGE == Qduoj || (JUDGE == Hydro && result == Broken)) return;
    int to = *message_file ? open(message_file, O_WRONLY | O_CREAT | O_APPEND, 0666) : real_stderr;
    if (result == Partial) dprintf(to, "points %.6f ", share);
    dprintf(to, "%s%s", first, said);
}

void finish(int status, void*) {
    std::fflush(nullptr);
    if (captured >= 0 && read(captured, said, sizeof said - 1) < 0) said[0] = 0;
    if (*copied_output) unlink(copied_output);
    Result result = result_of(status);
    report(result);
    const int statuses[][4] = {{0, 1, 3, 7}, {42, 43, 1}, {0, 1, 255}, {0, 1, 3, 7}};
    _exit(statuses[JUDGE][result]);
}

[[noreturn]] void fail(const char* cause) {
    dprintf(real_stderr, "FAIL %s\n", cause);
    _exit(3);
}

// Registered before any other exit handler, so that it runs last.
__attribute__((constructor(101))) void prepare(int argc, char** argv) {
    count = argc, given = argv;
    on_exit(finish, nullptr);
}

void capture_stderr() {
    // QDUOJ's sandbox ends a checker that makes a pipe.
    if (JUDGE == Qduoj) {
        stderr = fmemopen(said, sizeof said - 1, "w");
        return;
    }
    int ends[2];
    if (pipe2(ends, O_NONBLOCK) != 0) return;
    captured = ends[0], real_stderr = dup(2);
    dup2(ends[1], 2);
}

void copy_standard_input(const char* path) {
    std::FILE* copy = std::fopen(path, "wb");
    if (!copy) fail("cannot keep the output");
    char buffer[1 << 16];
    while (std::size_t length = std::fread(buffer, 1, sizeof buffer, stdin)) std::fwrite(buffer, 1, length, copy);
    if (std::ferror(copy) || std::fclose(copy) != 0) fail("cannot keep the output");
}

std::string absolute(const std::string& path) {
    char folder[4096];
    return path[0] != '/' && getcwd(folder, sizeof folder) ? folder + ("/" + path) : path;
}

std::vector<std::string> files_for_program() {
    if (ROLE == Validator) return {};
    if (count < (JUDGE == Qduoj ? 3 : 4)) fail("too few arguments");
    if (JUDGE == Kattis) {
        std::string input = absolute(given[1]), answer = absolute(given[2]);
        // The program may write in its working folder, as testlib does when it gets a fourth argument.
        if (chdir(given[3]) != 0) fail("cannot enter the feedback folder");
        std::strcpy(message_file, "judgemessage.txt");
        if (ROLE == Interactor) return {input, "/dev/null", answer};
        copy_standard_input(std::strcpy(copied_output, "contestant_output"));
        return {input, copied_output, answer};
    }
    const char* answer = JUDGE == Qduoj ? "/dev/null" : given[3];
    if (PROGRAM == Testlib) return {given[1], given[2], answer};
    if (ROLE == Checker && !std::freopen(given[2], "rb", stdin)) fail("cannot open the output");
    return {given[1], answer, "./"};
}

int start() {
    capture_stderr();
    if (ROLE == Interactor) std::signal(SIGPIPE, SIG_IGN);
    std::vector<std::string> words = files_for_program();
    for (auto word = OWN_ARGUMENTS; *word; word++) words.push_back(*word);
    for (int index = ROLE == Validator ? 1 : 4; TAKES_FLAGS && index < count; index++) {
        // These two only describe the program to BAPCtools, and testlib would take them for its own.
        std::string word = given[index];
        if (word != "case_sensitive" && word != "space_change_sensitive") words.push_back(word);
    }
    std::vector<char*> arguments = {given[0]};
    for (std::string& word : words) arguments.push_back(&word[0]);
    arguments.push_back(nullptr);
    std::exit(duipai_program(int(words.size()) + 1, arguments.data()));
}

}  // namespace duipai

