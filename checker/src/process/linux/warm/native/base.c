// What the other files of the stub share. All are compiled as one, in the order of server_sources.rs.
//
// The stub calls no library function by a public name, because contestants give their own functions
// and globals names such as `read` and `fork`.
#define _GNU_SOURCE
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

enum { SOCKET = 198, MAX_REQUEST_BYTES = 4096 };

#if defined(__x86_64__)
// All of the stub's system calls come from one address, by which a seccomp filter knows them.
__attribute__((visibility("hidden"))) long duipai_call(long number, long a, long b, long c, long d, long e, long f);
__asm__(".pushsection .text\n"
        "duipai_call:\n"
        "    mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi; mov %rcx, %rdx\n"
        "    mov %r8, %r10; mov %r9, %r8; mov 8(%rsp), %r9\n"
        "    syscall\n"
        "duipai_after_call:\n"
        "    ret\n"
        ".popsection");
#elif defined(__aarch64__)
static inline long duipai_call(long number, long a, long b, long c, long d, long e, long f) {
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b;
    register long x2 __asm__("x2") = c, x3 __asm__("x3") = d, x4 __asm__("x4") = e, x5 __asm__("x5") = f;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
    return x0;
}
#else
#error "no warm server for this processor"
#endif

static inline long call(long number, long a, long b, long c, long d) { return duipai_call(number, a, b, c, d, 0, 0); }

static void quit(void) { call(SYS_exit_group, 0, 0, 0, 0); }

static struct __attribute__((packed)) {
    char is_resident;
    unsigned cpu_seconds;
    char arguments[MAX_REQUEST_BYTES - 5];
} request;

static void await_request(void) {
    if (call(SYS_read, SOCKET, (long)&request, sizeof request, 0) <= 0) quit();
}

static long microseconds(struct timeval time) { return time.tv_sec * 1000000 + time.tv_usec; }

static long cpu_microseconds(const struct rusage *usage) {
    return microseconds(usage->ru_utime) + microseconds(usage->ru_stime);
}

static void reply(long status, const struct rusage *usage, long left_processes) {
    long words[] = {status, cpu_microseconds(usage), usage->ru_maxrss, left_processes};
    call(SYS_write, SOCKET, (long)words, sizeof words, 0);
}
