"""Prints 1 to 100 random pegs, from the seed in its argument."""

import random
import sys

random.seed(int(sys.argv[1]))
pegs = [random.randint(1, 3) for _ in range(random.randint(1, 100))]
print(len(pegs))
print(*pegs)
