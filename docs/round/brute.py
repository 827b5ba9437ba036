for _ in range(int(input())):
    n = int(input())
    splits = (
        (a, b, n - a - b) for a in range(1, n) for b in range(a + 1, n) if b < n - a - b
    )
    print(*next(splits, [-1]))
