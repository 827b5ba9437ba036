"""Wrong: makes one call for each disk, and Python allows about a thousand."""

import sys

P = 1_000_000_007


def gather(pegs: list[int], index: int, target: int) -> int:
    if index == len(pegs):
        return 0
    if pegs[index] == target:
        return gather(pegs, index + 1, target)
    smaller = gather(pegs, index + 1, 6 - target - pegs[index])
    return (smaller + pow(2, len(pegs) - index - 1, P)) % P


print(gather(list(map(int, sys.stdin.read().split()[1:])), 0, 3))
