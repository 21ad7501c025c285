"""Classroom in plain loops, O(M·N) for each of the ten digits."""

import sys
from fractions import Fraction


def solve(text: str) -> str:
    tokens = text.split()
    m, n = int(tokens[0]), int(tokens[1])
    digit = [int(char) for row in tokens[2 : m + 2] for char in row]

    around = [
        [r2 * n + c2 for r2, c2 in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= r2 < m and 0 <= c2 < n]
        for r in range(m)
        for c in range(n)
    ]
    # Counting in twelfths keeps every mean whole.
    share = [12 // len(seats) if seats else 0 for seats in around]

    # gain[p][d]: the change when seat p alone takes digit d.
    # table[a][d]: the best of those among seats that hold a.
    gain = []
    table = [[-(10**9)] * 10 for _ in range(10)]
    for p, seats in enumerate(around):
        worth = [0] * 10
        for q in seats:
            weight, other = share[p] + share[q], digit[q]
            for d in range(10):
                worth[d] += weight * abs(d - other)
        now, best_for_digit = worth[digit[p]], table[digit[p]]
        for d in range(10):
            worth[d] -= now
            if worth[d] > best_for_digit[d]:
                best_for_digit[d] = worth[d]
        gain.append(worth)

    best = max(0, *(table[a][b] + table[b][a] for a in range(10) for b in range(a)))
    # Neighbours keep the edge between them, which both gains counted as lost.
    for p, seats in enumerate(around):
        for q in seats:
            if p < q:
                edge = (share[p] + share[q]) * abs(digit[p] - digit[q])
                best = max(best, gain[p][digit[q]] + gain[q][digit[p]] + 2 * edge)
    return str(Fraction(best, 12))


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
