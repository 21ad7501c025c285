"""Classroom in O(10 M N): a table for seats apart, then every pair of neighbours."""

from fractions import Fraction

DIGITS = range(10)
NEVER = -(10**9)


def weighted_edges(rows: int, columns: int) -> list[tuple[int, int, int]]:
    """Each pair of neighbours p, q, with what their difference weighs, in twelfths."""
    seats = range(rows * columns)
    pairs = [(p, p + 1) for p in seats if (p + 1) % columns != 0]
    pairs += [(p, p + columns) for p in seats if p + columns in seats]
    degree = [0 for _ in seats]
    for p, q in pairs:
        degree[p] += 1
        degree[q] += 1
    return [(p, q, 12 // degree[p] + 12 // degree[q]) for p, q in pairs]


def best_gain(digit: list[int], edges: list[tuple[int, int, int]]) -> int:
    # gain[p][d]: the change if seat p alone took digit d.
    gain = [[0] * 10 for _ in digit]
    for p, q, weight in edges:
        a, b = digit[p], digit[q]
        now = abs(a - b)
        for d in DIGITS:
            gain[p][d] += weight * (abs(d - b) - now)
            gain[q][d] += weight * (abs(d - a) - now)

    # Seats apart. table[a][b]: the best gain from digit b among seats that hold a.
    table = [[NEVER] * 10 for _ in DIGITS]
    for p, a in enumerate(digit):
        table[a] = list(map(max, table[a], gain[p]))
    best = 0
    for a in DIGITS:
        for b in DIGITS:
            best = max(best, table[a][b] + table[b][a])

    # Neighbours. Both gains wrote off the edge between them, but a swap keeps it.
    for p, q, weight in edges:
        a, b = digit[p], digit[q]
        best = max(best, gain[p][b] + gain[q][a] + 2 * weight * abs(a - b))
    return best


def print_answer(p: int, q: int) -> None:
    print(Fraction(p, q))


def main() -> None:
    rows, columns = map(int, input().split())
    digit = [int(char) for _ in range(rows) for char in input().strip()]
    print_answer(best_gain(digit, weighted_edges(rows, columns)), 12)


if __name__ == "__main__":
    main()
