// Wrong: prints the disk as one character, which fails from disk 10 on.
#include <cstdio>

void carry(int disks, int from, int to) {
    if (disks == 0) return;
    int spare = 6 - from - to;
    carry(disks - 1, from, spare);
    std::printf("Move %c from %c to %c\n", '0' + disks, '0' + from, '0' + to);
    carry(disks - 1, spare, to);
}

int main() {
    int n;
    if (std::scanf("%d", &n) == 1) carry(n, 1, 3);
}
