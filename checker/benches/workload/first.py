"""`distance`, from the largest disk down."""

n = int(input())
target, moves = 3, 0
for disk, peg in enumerate(map(int, input().split()), 1):
    if peg != target:
        moves += 1 << (n - disk)
        target ^= peg
print(moves % (10**9 + 7))
