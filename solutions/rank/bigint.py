"""How many moves into the optimal run a state is, exactly, or -1 if it is off the run.

Each disk, from the largest down, decides one bit of the answer. The bits become an
integer in one step, since doubling it for each disk would copy it n times.
"""

import sys


def solve(pegs: list[str]) -> int:
    source, spare, target = "1", "2", "3"
    bits = ["0"]
    for peg in reversed(pegs):
        if peg == source:
            bits.append("0")
            spare, target = target, spare
        elif peg == target:
            bits.append("1")
            source, spare = spare, source
        else:
            return -1
    return int("".join(bits), 2)


# Interpreters that have this setting print at most 4,300 digits until it is lifted.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
print(solve(sys.stdin.read().split()[1:]))
