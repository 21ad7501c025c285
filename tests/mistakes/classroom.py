from functools import partial

from tests.mistakes import DECIMAL, FRACTION, Mistake

brute, candidates, table = (partial(Mistake, f"classroom_{name}") for name in ("brute", "candidates", "table"))

BOUNDS = "0 <= r + dr < m and 0 <= c + dc < n"
MEAN = "840 * sum(gaps) // len(gaps)"
SKIP = "if (r2, c2) <= (r1, c1):"
SHARE = "12 // max(1, len(around(r, c)))"
WEIGHT = "(share[r][c] + share[y][x], a[y][x])"
NEXT_TO = "((r, c + 1), (r + 1, c))"
UNEQUAL = "if a[p] != a[q]]"

MISTAKES = {
    "wraps": brute(BOUNDS, "r + dr < m and c + dc < n", "wraps-around"),
    "wraps-in-a-table": table("0 <= r < m and 0 <= c < n", "r < m and c < n", "wraps-around"),
    "diagonals": brute("(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]", "diagonal-neighbours"),
    "direction-twice": brute("(0, -1), (0, 1)", "(0, 1), (0, 1)", "wrong-neighbours", "on the left"),
    "direction-twice-in-a-table": table("((r - 1, c), (r + 1, c),", "((r + 1, c), (r + 1, c),", "wrong-neighbours"),
    "strict-bound": brute(BOUNDS, "0 < r + dr < m and 0 < c + dc < n", "wrong-neighbours", "first row and column"),
    "always-four": brute(MEAN, "210 * sum(gaps)", "wrong-degree", "by 4"),
    "no-mean": brute(MEAN, "840 * sum(gaps)", "wrong-degree", "without dividing"),
    "corners-as-borders": table(SHARE, "(3 if len(around(r, c)) == 4 else 4)", "wrong-degree", "3 in a corner"),
    "thin-degrees": table(SHARE, "12 // (4 - (r in (0, m - 1)) - (c in (0, n - 1)))", "wrong-degree", "single row"),
    "integer-mean": brute(MEAN, "840 * (sum(gaps) // len(gaps))", "truncated-mean"),
    "no-abs": brute("abs(a[r][c] - a[r + dr][c + dc])", "a[r][c] - a[r + dr][c + dc]", "wrong-difference"),
    "own-only": candidates("{p, q, *near[p], *near[q]}", "{p, q}", "own-attention-only"),
    "own-only-in-a-table": table(WEIGHT, "(share[r][c], a[y][x])", "own-attention-only"),
    "own-weight-doubled": table(WEIGHT, "(2 * share[r][c], a[y][x])", "edge-weight"),
    "seats-in-a-list": candidates("{p, q, *near[p], *near[q]}", "[p, q, *near[p], *near[q]]", "counted-twice"),
    "as-apart": table(" + 2 * edge", "", "neighbours-as-apart"),
    "edge-once": table("2 * edge", "edge", "neighbour-scoring", "once"),
    "edge-thrice": table("2 * edge", "3 * edge", "neighbour-scoring", "3 times"),
    "edge-without-weight": table("edge = (share[r][c] + share[y][x])", "edge = 6", "neighbour-scoring"),
    "total-after": brute("Fraction(best, 840)", "Fraction(before + best, 840)", "total-not-gain"),
    "backwards": brute("total() - before", "before - total()", "wrong-sign"),
    "absolute-change": brute("total() - before", "abs(total() - before)", "wrong-sign"),
    "must-swap": candidates(
        "max([0] + [gain(p, q) for p, q in pairs if a[p] != a[q]])",
        "max([gain(p, q) for p, q in pairs if a[p] != a[q]] or [0])",
        "must-swap",
    ),
    "no-start": table("best = 0", "best = -(10**9)", "must-swap zero-answer"),
    "never-undone": brute("a[r2][c2], a[r1][c1] = a[r1][c1], a[r2][c2]", "pass", "broken-swap"),
    "skips-neighbours": brute(SKIP, "if (r2, c2) <= (r1, c1) or r2 - r1 + abs(c2 - c1) == 1:", "misses-neighbours"),
    "only-neighbours": brute(
        SKIP, "if (r2, c2) <= (r1, c1) or r2 - r1 + abs(c2 - c1) > 1:", "misses-swaps", "not between neighbours"
    ),
    "inner-loop-from-c1": brute("for c2 in range(n)", "for c2 in range(c1, n)", "misses-swaps", "to the left"),
    "inner-loop-from-next-row": brute("range(r1, m)", "range(r1 + 1, m)", "misses-swaps", "within one row"),
    "stops-before-last-row": brute("range(r1, m)", "range(r1, m - 1)", "misses-places", "last row"),
    "columns-up-to-m": brute("for c2 in range(n)", "for c2 in range(min(m, n))", "misses-places not-square"),
    "no-vertical-pairs": table(NEXT_TO, "((r, c + 1),)", "misses-neighbours neighbour-scoring"),
    "hidden-vertical-pairs": candidates(NEXT_TO, "((r, c + 1),)", "misses-neighbours", "front to back"),
    "hidden-neighbours": candidates(NEXT_TO, "()", "misses-neighbours"),
    "hidden-last-row": candidates(
        "for r in range(m):\n    for c in range(n):",
        "for r in range(m - 1):\n    for c in range(n - 1):",
        "misses-neighbours",
    ),
    "forgets-nine": candidates(UNEQUAL, "if 9 not in (a[p], a[q])]", "misses-digits", "a 9"),
    "forgets-nine-in-a-table": table(
        "for d in range(10):\n    for e", "for d in range(9):\n    for e", "misses-digits", "a 9"
    ),
    "skips-close-digits": table("for e in range(d):", "for e in range(d - 1):", "misses-digits", "differ by 1"),
    "ranks-by-own-attention": candidates(
        "(share[p] + share[q]) * (abs", "share[p] * (abs", "misses-swaps misses-places"
    ),
    "seat-in-a-byte": candidates(UNEQUAL, "if max(p[0] * n + p[1], q[0] * n + q[1]) < 256]", "misses-far-swaps"),
    "window": candidates(UNEQUAL, "if abs(p[0] - q[0]) + abs(p[1] - q[1]) <= 10]", "misses-far-swaps", "apart"),
    "short-array": table("gains = {}", "gains, seen = {}, [0] * 30\nseen[m - 1] = 1", "size-limit"),
    "table-from-zero": table("[-(10**9)] * 10", "[0] * 10", "starting-value", "at 0"),
    "infinity-wraps": table(
        "table[d][e] + table[e][d]",
        "(2 * (table[d][e] + table[e][d]) + 2**31) % 2**32 // 2 - 2**30",
        "starting-value",
        "enormous",
    ),
    "no-pair-at-all": candidates(
        "max([0] + [gain(p, q) for p, q in pairs if a[p] != a[q]])",
        "max(0, max(gain(p, q) for p, q in pairs if a[p] != a[q]))",
        "certain-value",
        "all equal",
    ),
    "column-degrees": table(SHARE, "12 // max(1 + (n == 1), len(around(r, c)))", "single-line wrong-degree"),
    "last-row-unread": table("for _ in range(m)]", "for _ in range(m - 1)] + [[0] * n]", "ignores-cells", "last row"),
    "lone-student": table("max(1, len(around(r, c)))", "len(around(r, c))", "single-cell"),
    "sizes-exchanged": table("m, n = map", "n, m = map", "input-format", "exchanged"),
    "expects-spaces": table("input().strip()", "input().split()", "input-format", "spaces"),
    "rows-as-numbers": table("input().strip()", "str(int(input()))", "leading-zero"),
    "bound-by-m": table("0 <= c < n", "0 <= c < min(m, n)", "not-square"),
    "reads-a-file": table("import sys\n", "import sys\nsys.stdin = open('no such input.txt')\n", "input-file"),
    "prints-zero": table("best = 0\n", "best = 0\ngains, table = {}, [[0] * 10] * 10\n", "ignores-input"),
    "prompt": table("input().split()", "input('M N: ').split()", "extra-output", "prompt"),
    "unreduced": table("gcd(best, 12)", "1", "unreduced", modes=FRACTION),
    "extra-one": table("g == 12", "False", "whole-number-format", modes=FRACTION),
    "truncated-float": table(
        "    g = gcd", "    best = int(sum([best / 120] * 10) * 12)\n    g = gcd", "floating-point", modes=FRACTION
    ),
    "float-as-fraction": brute("Fraction(best, 840)", "Fraction(best / 840)", "floating-point", modes=FRACTION),
    "halved": candidates("return after - before", "return 2 * (after - before)", "wrong-factor", "2 times"),
    "two-places": table(":.6f", ":.2f", "few-places", modes=DECIMAL),
    "integer-result": table("best / 12", "best // 12", "rounded-to-whole", modes=DECIMAL),
}
