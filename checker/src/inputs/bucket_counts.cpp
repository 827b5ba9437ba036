// Prints a line for each kind of hash table: its bucket counts as it grows, and then the one that reserving gives.
#include <cstdio>
#include <cstdlib>
#include <unordered_set>
#if __has_include(<tr1/unordered_set>)
#include <tr1/unordered_set>
#endif

template <class Table> void print_bucket_counts(long size) {
    Table table;
    for (long key = 0; key < size; key++) {
        std::size_t before = table.bucket_count();
        table.insert(key);
        if (table.bucket_count() != before) std::printf("%zu ", table.bucket_count());
    }
    std::printf("%zu\n", Table(size).bucket_count());
}

int main(int, char** arguments) {
    print_bucket_counts<std::unordered_set<long>>(std::atol(arguments[1]));
#if __has_include(<tr1/unordered_set>)
    print_bucket_counts<std::tr1::unordered_set<long>>(std::atol(arguments[1]));
#endif
}
