// Finds out whether a program's constructors are worth running only once. Global arrays of vectors or of structs can
// take longer to construct than a thousand small cases take to solve.
//
// They run in a probe first: a child in which any look at the input or the clock is fatal.

enum { SLOW_MICROSECONDS = 5000, REACHED_THE_END = 42 };

static void end_probe(void) { call(SYS_exit_group, REACHED_THE_END, 0, 0, 0); }

#if defined(__x86_64__)
static void forbid_all_but_allocating(void) {
    static struct sock_filter rules[] = {
        LOAD(nr),
        IF_EQUAL(SYS_exit_group, ALLOW), IF_EQUAL(SYS_brk, ALLOW), IF_EQUAL(SYS_munmap, ALLOW),
        IF_EQUAL(SYS_mremap, ALLOW), IF_EQUAL(SYS_futex, ALLOW),
        UNLESS_EQUAL(SYS_mmap, HOLD), LOAD(args[3]), IF_EQUAL(MAP_PRIVATE | MAP_ANONYMOUS, ALLOW),
        HOLD,
    };
    // As the kernel lays it out: handler, flags, restorer and mask.
    long action[] = {(long)quit, RESTORER_FLAG, (long)quit, 0};
    call(SYS_rt_sigaction, SIGSYS, (long)action, 0, sizeof(long));
    call(SYS_rt_sigaction, SIGSEGV, (long)action, 0, sizeof(long));
    // The fine clocks are read without a system call, through the time-stamp counter.
    if (call(SYS_prctl, PR_SET_TSC, PR_TSC_SIGSEGV, 0, 0) < 0) quit();
    install_filter((struct sock_fprog){sizeof rules / sizeof *rules, rules});
}

// Returns 0 in the probe, which must call `end_probe` after the constructors.
static long start_probe(void) {
    long probe = call(SYS_clone, SIGCHLD, 0, 0, 0);
    if (probe == 0) forbid_all_but_allocating();
    return probe;
}
#else
static long start_probe(void) { return -1; }
#endif

static int are_slow_and_pure(long probe) {
    int status;
    struct rusage usage;
    if (probe < 0 || call(SYS_wait4, probe, (long)&status, 0, (long)&usage) != probe) return 0;
    return WIFEXITED(status) && WEXITSTATUS(status) == REACHED_THE_END && cpu_microseconds(&usage) >= SLOW_MICROSECONDS;
}
