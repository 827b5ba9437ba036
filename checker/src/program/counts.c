// Counts how often each basic block of a program runs, and writes the counts to a file when the program ends.
#include <stdint.h>
#include <stdio.h>

enum { BITS = 12, SLOTS = 1 << BITS };

static uint32_t counts[SLOTS];

void __sanitizer_cov_trace_pc(void) {
    // The distance between two places in a program is the same in every run.
    uint32_t place = (uintptr_t)__builtin_return_address(0) - (uintptr_t)__sanitizer_cov_trace_pc;
    counts[place * 2654435761u >> (32 - BITS)]++;
}

__attribute__((destructor)) static void write_counts(void) {
    FILE *file = fopen(".duipai-counts", "wb");
    if (!file) return;
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        uint32_t pair[] = {slot, counts[slot]};
        if (counts[slot]) fwrite(pair, sizeof pair, 1, file);
    }
    fclose(file);
}
