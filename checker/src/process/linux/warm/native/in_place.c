// Runs the program again and again in this one process, and puts its memory back after each run.
//
// A seccomp filter lets through only the system calls that leave nothing behind. Every other one
// raises SIGSYS. Its handler carries out those that can be undone, and turns the program's exit into
// the start of the next run. On any other it ends the process, and the harness repeats the run by forking.
#if defined(__x86_64__)
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <time.h>
#include <ucontext.h>

enum {
    PAGE = 4096,
    MAX_SPANS = 256,
    MAX_MAPPINGS = 256,
    // Past this, copying the memory back costs about as much as a fork.
    MAX_SAVED_BYTES = 2 << 20,
    // A longer stretch of zeros is mostly untouched, so it is cheaper to drop its pages than to clear them.
    MAX_CLEARED_BYTES = 192 << 10,
    // But where run after run faults in the same number of pages, and at least so many, they are kept for some runs.
    MANY_FAULTS = 500,
    KEEPING_RUNS = 64,
    RESTORER_FLAG = 0x04000000,
};
// Far from the program's own memory, so that it does not write here when it overruns an array.
static const long SNAPSHOT_ADDRESS = 0x200000000000;

struct span {
    char *start;
    long length;
    // Null for a span of zeros.
    char *saved;
};

// It lives in a shared mapping, which is no part of what is put back.
static struct snapshot {
    int is_taken;
    greg_t registers[NGREG];
    long heap_end;
    long span_count, saved_length;
    struct span spans[MAX_SPANS];

    long faults_so_far, last_faults, runs_to_keep;

    // Of the current run.
    long cpu_at_start, last_file;
    unsigned long signals_set;
    long mapping_count;
    struct span mappings[MAX_MAPPINGS];

    char maps[16 << 10];
    unsigned char residency[PAGE];
    char handler_stack[64 << 10];
    char saved[MAX_SAVED_BYTES];
} *snapshot;

static void copy(void *to, const void *from, long length) {
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(length) : : "memory");
}

static void clear(void *to, long length) { __asm__ volatile("rep stosb" : "+D"(to), "+c"(length) : "a"(0) : "memory"); }

static void add_span(char *start, long length, int is_zero) {
    char *saved = is_zero ? 0 : snapshot->saved + snapshot->saved_length;
    if (saved) {
        snapshot->saved_length += length;
        if (snapshot->saved_length > MAX_SAVED_BYTES) quit();
        copy(saved, start, length);
    }
    struct span *next = snapshot->spans + snapshot->span_count, *last = next - 1;
    if (snapshot->span_count > 0 && last->start + last->length == start && !last->saved == !saved) {
        last->length += length;
        return;
    }
    if (snapshot->span_count++ == MAX_SPANS) quit();
    *next = (struct span){start, length, saved};
}

static int is_all_zero(const char *page) {
    for (int i = 0; i < PAGE; i++)
        if (page[i]) return 0;
    return 1;
}

// Untouched pages are not read, since a program may declare a gigabyte of them.
static void add_anonymous_memory(char *start, char *end) {
    for (long index = 0; start < end; start += PAGE, index = (index + 1) % PAGE) {
        long length = end - start < PAGE * PAGE ? end - start : PAGE * PAGE;
        if (index == 0 && call(SYS_mincore, (long)start, length, (long)snapshot->residency, 0) < 0) quit();
        add_span(start, PAGE, !(snapshot->residency[index] & 1) || is_all_zero(start));
    }
}

// Reads a hexadecimal number, and skips the character after it.
static long read_number(char **text) {
    long number = 0;
    for (char c; c = *(*text)++, (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');)
        number = number * 16 + (c <= '9' ? c - '0' : c - 'a' + 10);
    return number;
}

static char *read_maps(void) {
    long file = call(SYS_open, (long)"/proc/self/maps", O_RDONLY, 0, 0), length = 0, got;
    long room = sizeof snapshot->maps - 1;
    while ((got = call(SYS_read, file, (long)snapshot->maps + length, room - length, 0)) > 0) length += got;
    if (got < 0 || length == room) quit();
    call(SYS_close, file, 0, 0, 0);
    return snapshot->maps;
}

// Records every private mapping that can be written. A line is "start-end rw-p offset major:minor inode".
static void take_snapshot(greg_t *registers) {
    struct rlimit stack;
    call(SYS_getrlimit, RLIMIT_STACK, (long)&stack, 0, 0);
    char *stack_pointer = (char *)registers[REG_RSP], *previous_end = 0;
    for (char *line = read_maps(); *line;) {
        char *start = (char *)read_number(&line), *end = (char *)read_number(&line);
        int is_writable = line[1] == 'w' && line[3] == 'p';
        line += sizeof "rw-p";
        for (int field = 0; field < 3; field++) read_number(&line);
        int is_file = read_number(&line) != 0;
        for (line--; *line++ != '\n';) {}

        if (start <= stack_pointer && stack_pointer < end) {
            // The room that the stack can grow into.
            char *lowest = stack.rlim_cur < (rlim_t)(end - previous_end) ? end - stack.rlim_cur : 0;
            if (!lowest || start - lowest <= MAX_CLEARED_BYTES) quit();
            add_span(lowest, start - lowest, 1);
            // An empty span keeps the next one apart, so that the busy part of the stack keeps its pages.
            add_span(start, 0, 0);
        }
        if (is_writable && is_file) add_span(start, end - start, 0);
        if (is_writable && !is_file) add_anonymous_memory(start, end);
        previous_end = end;
    }
    copy(snapshot->registers, registers, sizeof snapshot->registers);
    snapshot->heap_end = call(SYS_brk, 0, 0, 0, 0);
    snapshot->is_taken = 1;
}

static void drop(void *start, long length) { call(SYS_madvise, (long)start, length, MADV_DONTNEED, 0); }

// A page that is not resident is dropped all the same, since it may be in swap.
static void clear_resident_pages(char *start, long length) {
    unsigned char *residency = snapshot->residency;
    for (long pages; length > 0; start += pages * PAGE, length -= pages * PAGE) {
        pages = length < PAGE * PAGE ? length / PAGE : PAGE;
        if (call(SYS_mincore, (long)start, pages * PAGE, (long)residency, 0) < 0) return drop(start, length);
        for (long from = 0, to = 0; from < pages; from = to) {
            while (to < pages && (residency[to] & 1) == (residency[from] & 1)) to++;
            (residency[from] & 1 ? clear : drop)(start + from * PAGE, (to - from) * PAGE);
        }
    }
}

static void decide_on_keeping(long faults) {
    long difference = faults - snapshot->last_faults;
    if (snapshot->runs_to_keep > 0) {
        // The first of these runs still finds no pages. Later, many faults mean a large input, whose pages must go.
        int was_large = faults >= MANY_FAULTS && snapshot->runs_to_keep < KEEPING_RUNS;
        snapshot->runs_to_keep = was_large ? 0 : snapshot->runs_to_keep - 1;
    } else if (faults >= MANY_FAULTS && -faults < 8 * difference && 8 * difference < faults) {
        snapshot->runs_to_keep = KEEPING_RUNS;
    }
    snapshot->last_faults = faults;
}

static void undo_run(void) {
    for (; snapshot->last_file > 2; snapshot->last_file--) call(SYS_close, snapshot->last_file, 0, 0, 0);
    while (snapshot->mapping_count > 0) {
        struct span *mapping = &snapshot->mappings[--snapshot->mapping_count];
        call(SYS_munmap, (long)mapping->start, mapping->length, 0, 0);
    }
    snapshot->signals_set = 0;
    if (call(SYS_brk, snapshot->heap_end, 0, 0, 0) != snapshot->heap_end) quit();
    for (struct span *span = snapshot->spans; span < snapshot->spans + snapshot->span_count; span++) {
        if (span->saved) {
            copy(span->start, span->saved, span->length);
        } else if (span->length <= MAX_CLEARED_BYTES) {
            clear(span->start, span->length);
        } else if (snapshot->runs_to_keep > 0) {
            clear_resident_pages(span->start, span->length);
        } else {
            drop(span->start, span->length);
        }
    }
}

static void finish_run(int exit_code) {
    undo_run();
    struct rusage usage;
    call(SYS_getrusage, RUSAGE_SELF, (long)&usage, 0, 0);
    snapshot->cpu_at_start = cpu_microseconds(&usage);
    decide_on_keeping(usage.ru_minflt - snapshot->faults_so_far);
    snapshot->faults_so_far = usage.ru_minflt;
    reply((exit_code & 0xff) << 8, &usage, 0);
    await_request();
}

static long note_mapping(long start, long length) {
    if (start < 0) return start;
    if (snapshot->mapping_count == MAX_MAPPINGS) quit();
    snapshot->mappings[snapshot->mapping_count++] = (struct span){(char *)start, length, 0};
    return start;
}

static int was_mapped_in_this_run(long start, long length) {
    for (struct span *mapping = snapshot->mappings; mapping < snapshot->mappings + snapshot->mapping_count; mapping++)
        if ((long)mapping->start <= start && start + length <= (long)mapping->start + mapping->length) return 1;
    return 0;
}

// The clocks of CPU time start again with each run.
static long read_clock(long clock, struct timespec *time) {
    long result = call(SYS_clock_gettime, clock, (long)time, 0, 0);
    if (result == 0 && (clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID)) {
        long nanoseconds = time->tv_sec * 1000000000 + time->tv_nsec - snapshot->cpu_at_start * 1000;
        *time = (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
    }
    return result;
}

// Rust's runtime sets handlers at every start. They are never installed: a signal that does arrive
// ends this process, and the run is repeated by forking.
static long pretend_sigaction(long signal, long action, void *old_action) {
    enum { KERNEL_SIGACTION_BYTES = 32 };
    if (signal != SIGPIPE && signal != SIGSEGV && signal != SIGBUS) quit();
    if (old_action && snapshot->signals_set >> signal & 1) quit();
    if (old_action) clear(old_action, KERNEL_SIGACTION_BYTES);
    if (action) snapshot->signals_set |= 1UL << signal;
    return 0;
}

// The result of a system call that the filter held back. It does not return for one that cannot be undone.
static long carry_out(long number, long a, long b, long c, long d, long e, long f) {
    switch (number) {
    case SYS_mmap:
        if (d & MAP_FIXED) break;
        return note_mapping(duipai_call(number, a, b, c, d, e, f), b);
    case SYS_mremap:
        if (d & ~MREMAP_MAYMOVE || !was_mapped_in_this_run(a, b)) break;
        return note_mapping(call(number, a, b, c, d), c);
    case SYS_munmap:
    case SYS_mprotect:
        if (!was_mapped_in_this_run(a, b)) break;
        return call(number, a, b, c, 0);
    case SYS_openat: {
        if (c & (O_ACCMODE | O_CREAT | O_TRUNC)) break;
        long file = call(number, a, b, c, d);
        if (file >= SOCKET) break;
        if (file > snapshot->last_file) snapshot->last_file = file;
        return file;
    }
    case SYS_close:
        if (a <= 2 || a == SOCKET) break;
        return call(number, a, 0, 0, 0);
    case SYS_prlimit64:
        if (c) break;
        return call(number, a, b, c, d);
    case SYS_clock_gettime:
        return read_clock(a, (struct timespec *)b);
    case SYS_rt_sigaction:
        return pretend_sigaction(a, b, (void *)c);
    case SYS_sigaltstack:
        if (b) *(stack_t *)b = (stack_t){.ss_flags = SS_DISABLE};
        return 0;
    }
    quit();
    return 0;
}

static void on_held_call(int signal, siginfo_t *info, void *data) {
    (void)signal;
    mcontext_t *context = &((ucontext_t *)data)->uc_mcontext;
    greg_t *r = context->gregs;
    if (!snapshot->is_taken) {
        take_snapshot(r);
    } else if (info->si_syscall == SYS_exit_group) {
        finish_run(r[REG_RDI]);
        copy(r, snapshot->registers, sizeof snapshot->registers);
        // Without a saved state, the kernel gives the floating-point unit that of a new process.
        context->fpregs = 0;
    } else {
        r[REG_RAX] = carry_out(info->si_syscall, r[REG_RDI], r[REG_RSI], r[REG_RDX], r[REG_R10], r[REG_R8], r[REG_R9]);
    }
}

__attribute__((visibility("hidden"))) extern char duipai_after_call[], duipai_return_from_signal[];
__asm__(".pushsection .text\n"
        "duipai_return_from_signal: mov $15, %eax; syscall\n"
        ".popsection");
_Static_assert(SYS_rt_sigreturn == 15, "the number in duipai_return_from_signal");

static void catch_held_calls(void) {
    stack_t stack = {.ss_sp = snapshot->handler_stack, .ss_size = sizeof snapshot->handler_stack};
    // As the kernel lays it out: handler, flags, restorer and mask.
    long action[] = {(long)on_held_call, SA_SIGINFO | SA_ONSTACK | RESTORER_FLAG, (long)duipai_return_from_signal, 0};
    if (call(SYS_sigaltstack, (long)&stack, 0, 0, 0) < 0) quit();
    if (call(SYS_rt_sigaction, SIGSYS, (long)action, 0, sizeof(long)) < 0) quit();
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define HOLD BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP)
#define IF_EQUAL(value, action) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1), action
#define UNLESS_EQUAL(value, action) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 1, 0), action

static void install_filter(struct sock_fprog filter) {
    call(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0);
    // Without the flag, older kernels turn off speculation for a filtered process, which slows it.
    if (call(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, (long)&filter, 0) < 0) quit();
}

static void hold_lasting_calls(void) {
    static struct sock_filter rules[] = {
        // The address is filled in below. A static program lies in the lowest 4 GiB.
        LOAD(instruction_pointer), IF_EQUAL(0, ALLOW),
        LOAD(arch), UNLESS_EQUAL(AUDIT_ARCH_X86_64, HOLD),
        LOAD(nr),
        IF_EQUAL(SYS_rt_sigreturn, ALLOW), IF_EQUAL(SYS_brk, ALLOW), IF_EQUAL(SYS_futex, ALLOW),
        IF_EQUAL(SYS_getrandom, ALLOW), IF_EQUAL(SYS_gettimeofday, ALLOW), IF_EQUAL(SYS_time, ALLOW),
        IF_EQUAL(SYS_poll, ALLOW), IF_EQUAL(SYS_sched_getaffinity, ALLOW), IF_EQUAL(SYS_sysinfo, ALLOW),
        // The rest take a descriptor, which must not be the server's.
        LOAD(args[0]), IF_EQUAL(SOCKET, HOLD),
        LOAD(nr),
        IF_EQUAL(SYS_read, ALLOW), IF_EQUAL(SYS_write, ALLOW), IF_EQUAL(SYS_readv, ALLOW), IF_EQUAL(SYS_writev, ALLOW),
        IF_EQUAL(SYS_lseek, ALLOW), IF_EQUAL(SYS_fstat, ALLOW), IF_EQUAL(SYS_newfstatat, ALLOW),
        IF_EQUAL(SYS_statx, ALLOW),
        HOLD,
    };
    rules[1].k = (unsigned long)duipai_after_call;
    install_filter((struct sock_fprog){sizeof rules / sizeof *rules, rules});
}

// Returns at the start of every run.
static void serve_in_place(void) {
    long flags = MAP_SHARED | MAP_ANONYMOUS;
    long address = duipai_call(SYS_mmap, SNAPSHOT_ADDRESS, sizeof *snapshot, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (address < 0) quit();
    snapshot = (struct snapshot *)address;
    catch_held_calls();
    hold_lasting_calls();
    // The first call that is held takes the snapshot, and each run resumes after it. The registers
    // that a call may change, the floating-point ones among them, hold nothing here.
    long number = SYS_getpid;
    __asm__ volatile("syscall" : "+a"(number) : : "rcx", "r11", "memory");
}
#else
static void serve_in_place(void) { quit(); }
#endif
