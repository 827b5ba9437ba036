"""Fewest moves that gather every disk on peg 3, modulo 1e9+7.

A disk off its target sends all smaller disks to the third peg first, so each
disk decides one bit of the answer. O(n) time and memory.
"""

import sys

P = 1_000_000_007


def solve(pegs: list[int]) -> int:
    target = 3
    moves = 0
    for peg in pegs:
        moves *= 2
        if peg != target:
            moves += 1
            target = 6 - target - peg
        moves %= P
    return moves


print(solve(list(map(int, sys.stdin.read().split()[1:]))))
