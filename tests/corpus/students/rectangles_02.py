import sys
import math
import numpy as np


def read_board():
    tokens = sys.stdin.buffer.read().split()
    n = int(tokens[0])
    cells = np.array(tokens[1:], dtype=np.int64)
    return n, cells.reshape(n, n)


def apply_kernel(x, n):
    idx = np.arange(1, n + 1, dtype=np.int64)[:, None]
    above = np.cumsum(x * idx, axis=0)
    tail = np.cumsum(x * (n + 1 - idx), axis=0)
    below = tail[-1] - tail
    return above * (n + 1 - idx) + below * idx


n, board = read_board()

numerator = 0
for v in range(1, 6):
    mask = (board == v).astype(np.int64)
    down = apply_kernel(mask, n)
    both = apply_kernel(down.T, n).T
    numerator += v * int((both * mask).sum())

denominator = (n * (n + 1) // 2) ** 2
g = math.gcd(numerator, denominator)
print("%d/%d" % (numerator // g, denominator // g))
