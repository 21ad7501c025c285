"""Both problems as a contestant who knows NumPy would write them."""

import sys
from fractions import Fraction

import numpy as np


def rectangles(n, digits):
    board, lines, total = digits.reshape(n, n), n + 1, 0
    for value in range(1, 6):
        prefix = (board == value).cumsum(axis=1, dtype=np.int64)
        np.cumsum(prefix, axis=0, out=prefix)
        # A row's squares fit in 64 bits. Their sum may not, so Python integers take over there.
        squares = sum(np.einsum("ij,ij->i", prefix, prefix).tolist())
        rows, columns = prefix.sum(axis=1).tolist(), prefix.sum(axis=0).tolist()
        total += value * (lines**2 * squares - lines * sum(s * s for s in rows + columns) + sum(rows) ** 2)
    answer = Fraction(total, (n * lines // 2) ** 2)
    return f"{answer.numerator}/{answer.denominator}"


def classroom(m, n, digits):
    seats = digits.reshape(m, n).astype(np.int16)
    sides = [(np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1, :], np.s_[1:, :])]
    degree = np.zeros_like(seats)
    for p, q in sides:
        degree[p] += 1
        degree[q] += 1
    share = 12 // np.maximum(degree, 1)

    def at(table, digit):
        return np.take_along_axis(table, digit[None], axis=0)[0]

    gain, each_digit = np.zeros((10, m, n), np.int16), np.arange(10, dtype=np.int16)[:, None, None]
    for p, q in sides + [(q, p) for p, q in sides]:
        gain[:, *p] += (share[p] + share[q]) * abs(each_digit - seats[q])
    gain -= at(gain, seats)
    table = np.array([gain[:, seats == held].max(axis=1, initial=-9999) for held in range(10)])
    best = (table + table.T).max(initial=0)
    for p, q in sides:
        edge = (share[p] + share[q]) * abs(seats[p] - seats[q])
        best = (at(gain[:, *p], seats[q]) + at(gain[:, *q], seats[p]) + 2 * edge).max(initial=best)
    return str(Fraction(int(best), 12))


def solve(text):
    size_line, _, body = text.partition("\n")
    characters = np.frombuffer(body.encode(), np.uint8)
    sizes = list(map(int, size_line.split()))
    return (rectangles if len(sizes) == 1 else classroom)(*sizes, characters[characters >= ord("0")] - ord("0"))


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
