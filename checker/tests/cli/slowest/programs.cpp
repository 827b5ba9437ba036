// Solutions that some valid input makes slow, each with a sound twin. The file that CHOICE names has a
// program's name, 1 for its twin or else 0, and the steps past which it never ends, so that no clock decides.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <numeric>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using std::vector;

int sound;
long max_steps;
volatile long steps;

bool step(long count = 1) {
    steps = steps + count;
    while (steps > max_steps) {}
    return true;
}

long number() {
    long value = 0;
    for (int c; (c = getchar_unlocked()) >= '0';) value = value * 10 + c - '0';
    return value;
}

vector<long> numbers(long count) {
    vector<long> items(count);
    for (long& item : items) item = number();
    return items;
}

std::string word() {
    std::string text;
    for (int c; (c = getchar_unlocked()) > ' ';) text += char(c);
    return text;
}

struct Equal {
    bool operator()(long a, long b) const { return step() && a == b; }
};

void counting() {
    std::unordered_map<long, int, std::hash<long>, Equal> hashed;
    std::map<long, int> ordered;
    for (long item : numbers(number())) sound ? ordered[item]++ : hashed[item]++;
}

// Hoare's partition, around the item that `pivot` picks.
template <class Pivot> void quicksort(vector<long>& a, long l, long r, Pivot pivot) {
    if (l >= r) return;
    long value = a[sound ? l + rand() % (r - l + 1) : pivot(l, r)], i = l, j = r;
    step(r - l);
    while (i <= j) {
        while (a[i] < value) i++;
        while (a[j] > value) j--;
        if (i <= j) std::swap(a[i++], a[j--]);
    }
    quicksort(a, l, j, pivot), quicksort(a, i, r, pivot);
}

void first_pivot() {
    auto a = numbers(number());
    quicksort(a, 0, a.size() - 1, [](long l, long) { return l; });
}

void middle_pivot() {
    auto a = numbers(number());
    quicksort(a, 0, a.size() - 1, [](long l, long r) { return (l + r) / 2; });
}

void median_pivot() {
    auto a = numbers(number());
    quicksort(a, 0, a.size() - 1, [&](long l, long r) {
        long three[] = {l, (l + r + 1) / 2, r};
        std::sort(three, three + 3, [&](long x, long y) { return a[x] < a[y]; });
        return three[1];
    });
}

void previous_greater() {
    auto a = numbers(number());
    vector<long> previous(a.size());
    for (long i = 0; i < long(a.size()); i++) {
        long j = i - 1;
        while (j >= 0 && step() && a[j] <= a[i]) j = sound ? previous[j] : j - 1;
        previous[i] = j;
    }
}

void least_divisor() {
    long n = number();
    for (long divisor = 2; (sound ? divisor * divisor : divisor * 2) <= n && n % divisor && step();) divisor++;
}

void subtracting_gcd() {
    long a = number(), b = number();
    while (a && b && step()) a > b ? (a = sound ? a % b : a - b) : (b = sound ? b % a : b - a);
}

void matching() {
    auto text = word(), pattern = word();
    auto both = sound ? pattern + '#' + text : "";
    vector<std::size_t> z(both.size());
    for (std::size_t i = 1, l = 0, r = 0; i < both.size(); i++) {
        if (i < r) z[i] = std::min(r - i, z[i - l]);
        while (step() && both[z[i]] == both[i + z[i]]) z[i]++;
        if (i + z[i] > r) l = i, r = i + z[i];
    }
    for (std::size_t i = 0; !sound && i + pattern.size() <= text.size(); i++)
        for (std::size_t j = 0; j < pattern.size() && step() && text[i + j] == pattern[j];) j++;
}

void union_find() {
    long n = number();
    vector<long> leader(n + 1);
    std::iota(leader.begin(), leader.end(), 0);
    auto find = [&](long v) {
        while (leader[v] != v && step()) v = sound ? leader[v] = leader[leader[v]] : leader[v];
        return v;
    };
    for (long edge = 1; edge < n; edge++) {
        long u = find(number()), v = find(number());
        leader[u] = v;
    }
}

void depths() {
    auto parents = numbers(number() - 1);
    for (long v = 2; v < long(parents.size()) + 2; v++)
        for (long u = v; u > 1 && step() && !sound;) u = parents[u - 2];
}

void neighbours_of_neighbours() {
    long n = number();
    vector<vector<long>> next(n + 1);
    for (long edge = 1; edge < n; edge++) {
        long u = number(), v = number();
        next[u].push_back(v), next[v].push_back(u);
    }
    for (auto& around : next)
        for (long v : around)
            for (std::size_t i = 0; i < (sound ? 1 : next[v].size()); i++) step();
}

void shortest_paths(bool is_spfa) {
    long n = number(), m = number();
    vector<vector<std::pair<long, long>>> next(n + 1);
    while (m--) {
        long u = number(), v = number(), weight = number();
        next[u].push_back({v, weight}), next[v].push_back({u, weight});
    }
    vector<long> distance(n + 1, 1L << 60), is_queued(n + 1);
    std::priority_queue<std::pair<long, long>> heap;
    std::deque<long> queue{1};
    heap.push({distance[1] = 0, 1});
    while (is_spfa ? !queue.empty() : !heap.empty()) {
        auto [stored, u] = is_spfa ? std::pair{0L, queue.front()} : heap.top();
        is_spfa ? queue.pop_front() : heap.pop();
        is_queued[u] = false;
        if (sound && -stored != distance[u]) continue;
        for (auto [v, weight] : next[u]) {
            if (step() && distance[u] + weight >= distance[v]) continue;
            distance[v] = distance[u] + weight;
            if (!is_spfa) heap.push({-distance[v], v});
            if (is_spfa && !is_queued[v]++) queue.push_back(v);
        }
    }
}

// It stops at the first small item, which random data soon has.
void range_scan() {
    auto a = numbers(number());
    for (long queries = number(); queries--;)
        for (long l = number(), r = number(); l <= r && step() && !sound && a[l - 1] > 500000000;) l++;
}

void clearing() {
    static char seen[1 << 20];
    for (long tests = number(); tests--;) {
        long n = number(), cleared = sound ? n : sizeof seen;
        memset(seen, step(cleared / 64), cleared);
        for (long item : numbers(n)) steps = steps + seen[item % n];
    }
}

int main() {
    std::map<std::string, void (*)()> programs = {
        {"counting", counting},
        {"first_pivot", first_pivot},
        {"middle_pivot", middle_pivot},
        {"median_pivot", median_pivot},
        {"previous_greater", previous_greater},
        {"least_divisor", least_divisor},
        {"subtracting_gcd", subtracting_gcd},
        {"matching", matching},
        {"union_find", union_find},
        {"depths", depths},
        {"neighbours_of_neighbours", neighbours_of_neighbours},
        {"spfa", [] { shortest_paths(!sound); }},
        {"stale_dijkstra", [] { shortest_paths(false); }},
        {"range_scan", range_scan},
        {"clearing", clearing},
    };
    char name[99];
    FILE *choice = fopen(getenv("CHOICE"), "r");
    if (fscanf(choice, "%98s %d %ld", name, &sound, &max_steps) != 3) return 1;
    fclose(choice);
    programs.at(name)();
}
