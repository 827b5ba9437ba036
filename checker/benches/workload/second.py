"""`distance`, from the smallest disk up, with the cost of gathering on each peg."""

import sys

cost = [0] * 4
for disk, word in enumerate(reversed(sys.stdin.readlines()[1].split())):
    left, right = {1, 2, 3} - {int(word)}
    cost[left], cost[right] = cost[right] + 2**disk, cost[left] + 2**disk
print(cost[3] % (10**9 + 7))
