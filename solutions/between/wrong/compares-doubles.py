"""Wrong: picks the route in floating point, so only the 53 highest bits count."""

import sys

P = 1_000_000_007


def gather(pegs: list[str], target: int) -> tuple[int, float]:
    """The fewest moves mod P, and as a fraction of 2^len(pegs)."""
    moves, fraction, weight = 0, 0.0, 1.0
    for peg in map(int, pegs):
        moves = (2 * moves + (peg != target)) % P
        weight /= 2
        if peg != target:
            fraction += weight
            target = 6 - target - peg
    return moves, fraction


def solve(start: list[str], goal: list[str]) -> int:
    largest = next((i for i, peg in enumerate(start) if peg != goal[i]), None)
    if largest is None:
        return 0
    source, target = int(start[largest]), int(goal[largest])
    spare = 6 - source - target
    start, goal = start[largest + 1 :], goal[largest + 1 :]
    before, after = gather(start, spare), gather(goal, spare)
    out, back = gather(start, target), gather(goal, source)
    if before[1] + after[1] <= out[1] + 1 + back[1]:
        return (before[0] + 1 + after[0]) % P
    return (out[0] + 1 + pow(2, len(start), P) + back[0]) % P


count, *values = sys.stdin.read().split()
print(solve(values[: int(count)], values[int(count) :]))
