// Makes a static program a warm server; server.rs gives the protocol.
//
// It is called twice: from .preinit_array, before every constructor of the program, and from .init_array, after
// them. It mostly serves from the first place, and does nothing unless the socket is there.

enum { HUGE_PAGE = 2 << 20, MAX_SHIFT = 32 << 10, MIN_STACK_SHIFT = 4 << 10 };

// A fork does not inherit the mappings of file pages, so each run would fault its code in again, a
// quarter of its cost. A copy in one huge page is inherited whole. The link must have left room for it.
static void move_code_to_a_huge_page(void) {
    extern const Elf64_Ehdr __ehdr_start;
    long start = (long)&__ehdr_start;
    const Elf64_Phdr *code = (const void *)(start + __ehdr_start.e_phoff), *data = code + 1;
    if (code->p_type != PT_LOAD || code->p_flags != (PF_R | PF_X) || code->p_memsz > HUGE_PAGE) return;
    if (start % HUGE_PAGE || data->p_type != PT_LOAD || data->p_vaddr < code->p_vaddr + HUGE_PAGE) return;
    long room = duipai_call(SYS_mmap, 0, 2 * HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room < 0) return;
    long copy = (room + HUGE_PAGE - 1) & -HUGE_PAGE;
    call(SYS_madvise, copy, HUGE_PAGE, MADV_HUGEPAGE, 0);
    for (unsigned long i = 0; i < code->p_memsz; i += sizeof(long)) *(volatile long *)(copy + i) = *(long *)(start + i);
    if (call(SYS_mprotect, copy, HUGE_PAGE, PROT_READ | PROT_EXEC, 0) == 0)
        duipai_call(SYS_mremap, copy, HUGE_PAGE, HUGE_PAGE, MREMAP_MAYMOVE | MREMAP_FIXED, start, 0);
    call(SYS_munmap, room, 2 * HUGE_PAGE, 0, 0);
}

// `std::locale::classic`, if it is linked in. Its first call is most of the cost of starting <iostream>,
// and fills only constant tables of the library's own.
__attribute__((weak)) void *_ZNSt6locale7classicEv(void);

// The C library's own name for `malloc`. It is missing if the program brings another allocator.
__attribute__((weak)) void *__libc_malloc(size_t);

// Returns only in a child, at the start of its run.
static void serve_by_forking(void) {
    move_code_to_a_huge_page();
    for (;; await_request()) {
        long child = call(SYS_clone, SIGCHLD, 0, 0, 0);
        if (child == 0) {
            call(SYS_close, SOCKET, 0, 0, 0);
            long cpu_limit[] = {request.cpu_seconds, request.cpu_seconds};
            call(SYS_prlimit64, 0, RLIMIT_CPU, (long)cpu_limit, 0);
            return;
        }
        int status;
        struct rusage usage;
        if (child < 0 || call(SYS_wait4, child, (long)&status, 0, (long)&usage) != child) quit();
        reply(status, &usage, call(SYS_wait4, -1, 0, WNOHANG, 0) != -ECHILD);
    }
}

static void take_arguments(int argc, char **argv) {
    char *next = request.arguments;
    for (int i = 1; i < argc; i++) {
        argv[i] = next;
        while (*next++) {}
    }
}

static void greet(int has_constructed) {
    static struct {
        long words[4];
        char name[sizeof "native forking" - 1];
    } __attribute__((packed)) greeting = {{0}, "native forking"};
    struct rusage usage;
    call(SYS_getrusage, RUSAGE_SELF, (long)&usage, 0, 0);
    greeting.words[0] = call(SYS_getpid, 0, 0, 0, 0);
    greeting.words[1] = cpu_microseconds(&usage);
    long length = has_constructed ? sizeof greeting : sizeof greeting.words + sizeof "native" - 1;
    if (call(SYS_write, SOCKET, (long)&greeting, length, 0) < 0) quit();
}

// Returns at the start of every run.
static void serve(int has_constructed) {
    greet(has_constructed);
    await_request();
    if (!request.is_resident) return serve_by_forking();
    if (has_constructed) quit();
    serve_in_place();
}

// What is left to do after the constructors.
static enum { UNDECIDED, NOTHING, END_PROBE, SERVE } afterwards;

static int serves_before_constructors(void) {
    afterwards = NOTHING;
    if (call(SYS_fcntl, SOCKET, F_GETFD, 0, 0) < 0) return 0;
    if (_ZNSt6locale7classicEv) _ZNSt6locale7classicEv();
    long probe = start_probe();
    if (probe == 0) afterwards = END_PROBE;
    else if (are_slow_and_pure(probe)) afterwards = SERVE;
    return afterwards == NOTHING;
}

// Returns at the start of every run, with how far to move its stack.
//
// New processes get random addresses, and programs seed themselves from them. So each run's heap and
// stack start at a random distance from the server's.
__attribute__((used)) static long duipai_serve(int argc, char **argv) {
    if (afterwards == END_PROBE) end_probe();
    int serves_here = afterwards == UNDECIDED ? serves_before_constructors() : afterwards == SERVE;
    if (!serves_here) return 0;
    serve(afterwards == SERVE);
    take_arguments(argc, argv);

    unsigned short random[2] = {0};
    call(SYS_getrandom, (long)random, sizeof random, 0, 0);
    if (__libc_malloc) __libc_malloc(random[0] % MAX_SHIFT);
    return MIN_STACK_SHIFT + (random[1] % MAX_SHIFT & -64);
}

#if defined(__x86_64__)
// The C library's frames, which reach up to `argv` and never return, are copied down the stack. The
// 4 KiB below them go along, so that a variable without a value holds much what it does in a new process.
__attribute__((visibility("hidden"))) long duipai_entry(int argc, char **argv);
__asm__(".pushsection .text\n"
        "duipai_entry:\n"
        "    push %rsi; call duipai_serve; pop %rcx\n"
        "    test %rax, %rax; jz 1f\n"
        "    lea -4096(%rsp), %rsi; sub %rsi, %rcx\n"
        "    mov %rsi, %rdi; sub %rax, %rdi; sub %rax, %rsp\n"
        "    rep movsb\n"
        "1:  ret\n"
        ".popsection");
#else
#define duipai_entry duipai_serve
#endif

__attribute__((used, section(".preinit_array"))) static long (*const before)(int, char **) = duipai_entry;
__attribute__((used, section(".init_array"))) static long (*const after)(int, char **) = duipai_entry;
