"""Wrong solutions of classroom: the old text, the new, the hints, and words that the hint must have."""

from tests.corpus.solution import CRASH, DECIMAL, FRACTION, RIGHT

brute, candidates, table, kinds, loops, k_best, cpp = (
    RIGHT[f"classroom-{name}"].edited for name in ("brute", "candidates", "table", "kinds", "loops", "k-best", "c++")
)

BOUNDS = "0 <= r + dr < m and 0 <= c + dc < n"
MEAN = "840 * sum(gaps) // len(gaps)"
SKIP = "if (r2, c2) <= (r1, c1):"
SHARE = "12 // max(1, len(around(r, c)))"
WEIGHT = "(share[r][c] + share[y][x], a[y][x])"
NEXT_TO = "((r, c + 1), (r + 1, c))"
UNEQUAL = "if a[p] != a[q]]"
START = "best = 0\n"

WRONG = {
    "neighbours-as-apart": loops(" + 2 * edge", "", "neighbours-as-apart"),
    "edge-restored-thrice": loops("2 * edge", "3 * edge", "neighbour-scoring", "3 times"),
    "always-four-neighbours": loops("12 // len(seats) if seats else 0", "3", "wrong-degree", "by 4"),
    "only-own-attention": loops("= share[p] + share[q], digit[q]", "= share[p], digit[q]", "own-attention-only"),
    "lone-student-crashes": loops(" if seats else 0", "", "single-cell", verdict=CRASH, max_size=6),
    "must-swap": loops("max(0, *(table", "max(-999, *(table", "must-swap zero-answer", max_size=6),
    "rows-read-as-numbers": loops("for char in row]", "for char in str(int(row))]", "leading-zero", verdict=CRASH),
    "forgets-nine": loops("for a in range(10) for b", "for a in range(9) for b", "misses-digits", "a 9"),
    "extra-denominator": cpp("if (common == 12)", "if (false)", "whole-number-format"),
    "no-vertical-pairs": cpp("side < 2", "side < 1", "neighbour-scoring misses-neighbours"),
    "six-best-and-side-by-side": k_best(f"in {NEXT_TO}", "in [(r, c + 1)]", "misses-neighbours", "same column"),
    "six-best-and-inner-neighbours": k_best(
        "if q in grid]\nprint", "if (r + 1, c + 1) in grid]\nprint", "misses-neighbours"
    ),
    "wraps": brute(BOUNDS, "r + dr < m and c + dc < n", "wraps-around"),
    "diagonals": brute("(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]", "diagonal-neighbours"),
    "direction-twice": brute("(0, -1), (0, 1)", "(0, 1), (0, 1)", "wrong-neighbours", "on the left"),
    "strict-bound": brute(BOUNDS, "0 < r + dr < m and 0 < c + dc < n", "wrong-neighbours", "first row and column"),
    "no-mean": brute(MEAN, "840 * sum(gaps)", "wrong-degree", "without dividing"),
    "corners-as-borders": table(SHARE, "(3 if len(around(r, c)) == 4 else 4)", "wrong-degree", "3 in a corner"),
    "thin-degrees": table(SHARE, "12 // (4 - (r in (0, m - 1)) - (c in (0, n - 1)))", "wrong-degree", "single row"),
    "integer-mean": brute(MEAN, "840 * (sum(gaps) // len(gaps))", "truncated-mean"),
    "no-abs": brute("abs(a[r][c] - a[r + dr][c + dc])", "a[r][c] - a[r + dr][c + dc]", "wrong-difference"),
    "own-only": candidates("{p, q, *near[p], *near[q]}", "{p, q}", "own-attention-only"),
    "own-weight-doubled": table(WEIGHT, "(2 * share[r][c], a[y][x])", "edge-weight"),
    "seats-in-a-list": candidates("{p, q, *near[p], *near[q]}", "[p, q, *near[p], *near[q]]", "counted-twice"),
    "edge-once": table("2 * edge", "edge", "neighbour-scoring", "once"),
    "edge-without-weight": table("edge = (share[r][c] + share[y][x])", "edge = 6", "neighbour-scoring"),
    "total-after": brute("Fraction(best, 840)", "Fraction(before + best, 840)", "total-not-gain"),
    "backwards": brute("total() - before", "before - total()", "wrong-sign"),
    "absolute-change": brute("total() - before", "abs(total() - before)", "wrong-sign"),
    "no-start": table("best = 0", "best = -(10**9)", "must-swap zero-answer"),
    "never-undone": brute("a[r2][c2], a[r1][c1] = a[r1][c1], a[r2][c2]", "pass", "broken-swap"),
    "skips-neighbours": brute(SKIP, "if (r2, c2) <= (r1, c1) or r2 - r1 + abs(c2 - c1) == 1:", "misses-neighbours"),
    "only-neighbours": brute(
        SKIP, "if (r2, c2) <= (r1, c1) or r2 - r1 + abs(c2 - c1) > 1:", "misses-swaps", "not between neighbours"
    ),
    "inner-loop-from-c1": brute(
        "for c2 in range(n)", "for c2 in range(c1, n)", "misses-swaps", "to the left", max_size=6
    ),
    "inner-loop-from-next-row": brute("range(r1, m)", "range(r1 + 1, m)", "misses-swaps", "within one row"),
    "window": brute(SKIP, "if (r2, c2) <= (r1, c1) or max(r2 - r1, abs(c2 - c1)) > 2:", "misses-far-swaps", "apart"),
    "stops-before-last-row": brute("range(r1, m)", "range(r1, m - 1)", "misses-places", "last row"),
    "forgets-nine-in-a-table": table(
        "for d in range(10):\n    for e", "for d in range(9):\n    for e", "misses-digits", "a 9"
    ),
    "skips-close-digits": table("for e in range(d):", "for e in range(d - 1):", "misses-digits", "differ by 1"),
    "short-array": table("gains = {}", "gains, seen = {}, [0] * 30\nseen[m - 1] = 1", "size-limit", verdict=CRASH),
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
        verdict=CRASH,
        max_size=6,
    ),
    "column-degrees": table(
        SHARE, "12 // max(1 + (n == 1), len(around(r, c)))", "wrong-degree single-line", max_size=6
    ),
    "last-row-unread": table("for _ in range(m)]", "for _ in range(m - 1)] + [[0] * n]", "ignores-cells", "last row"),
    "sizes-exchanged": table("m, n = map", "n, m = map", "input-format", "rows and columns", verdict=CRASH),
    "expects-spaces": table("input().strip()", "input().split()", "input-format", "spaces", verdict=CRASH),
    "bound-by-m": table("0 <= c < n", "0 <= c < min(m, n)", "not-square"),
    "reads-a-file": table("m, n = ", "open('no such input.txt')\nm, n = ", "input-file", "sys.stdin", verdict=CRASH),
    "prints-zero": table("best = 0\n", "best = 0\ngains, table = {}, [[0] * 10] * 10\n", "ignores-input"),
    "prompt": table("input().split()", "input('M N: ').split()", "extra-output", "write input()"),
    "truncated-float": table(
        "    g = gcd", "    best = int(sum([best / 120] * 10) * 12)\n    g = gcd", "floating-point", modes=FRACTION
    ),
    "float-as-fraction": brute("Fraction(best, 840)", "Fraction(best / 840)", "floating-point", modes=FRACTION),
    "halved": candidates("return after - before", "return 2 * (after - before)", "wrong-factor", "2 times"),
    "two-places": table(":.6f", ":.2f", "few-places", modes=DECIMAL),
    "integer-result": table("best / 12", "best // 12", "rounded-to-whole", modes=DECIMAL),
    "largest-gap": brute("840 * sum(gaps) // len(gaps)", "840 * max(gaps)", "wrong-scoring wrong-difference"),
    "or-for-and": brute("if (r2, c2) <= (r1, c1):", "if r1 == r2 or c1 == c2:", "misses-swaps"),
    "border-seats-only": candidates(
        "if a[p] == held)", "if a[p] == held and len(near[p]) < 4)", "misses-places misses-swaps"
    ),
    "edge-without-abs": table("abs(a[r][c] - a[y][x])", "(a[r][c] - a[y][x])", "neighbour-scoring wrong-scoring"),
    "table-overwritten": table(
        "list(map(max, table[a[r][c]], gains[r, c]))", "gains[r, c]", "misses-swaps wrong-scoring"
    ),
    "zero-over-one": table("if g == 12", "if g == 12 and best", "whole-number-format", modes=FRACTION),
    "kinds-by-digit-and-sum": kinds(
        "tuple(sorted((cells[j], w) for j, w in edges[i]))", "sum(cells[j] for j in links[i])", "misses-swaps"
    ),
    "rounded-to-three": kinds("round(result, 8)", "round(result, 3)", "few-places", modes=DECIMAL),
    "rows-run-together": kinds(
        "if i % width < width - 1:", "if i + 1 < len(cells):", "wraps-around wrong-scoring wrong-neighbours"
    ),
    "shared-edge-kept": kinds(" if j != skip", "", "neighbours-as-apart"),
    "limited-to-ten": kinds(
        "Fraction(round(result * 12), 12)", "Fraction(result).limit_denominator(10)", "floating-point", modes=FRACTION
    ),
    "sizes-exchanged-in-a-stream": kinds(
        "height, width =", "width, height =", "input-format not-square", "rows and columns"
    ),
    "sizes-exchanged-and-unreduced": kinds(
        "height, width =",
        "Fraction = '{}/{}'.format\nwidth, height =",
        "input-format",
        "rows and columns",
        modes=FRACTION,
    ),
    "line-ends-as-digits": kinds(
        "int(ch) for line in lines for ch in line]",
        "ord(ch) - 48 for ch in '\\n'.join(lines)[: height * width]]",
        "input-format reads-line-ends",
    ),
    "every-line-end-as-a-digit": kinds(
        "int(ch) for line in lines for ch in line]",
        "ord(ch) - 48 for ch in '\\n'.join(['', *lines])[: height * width]]",
        "reads-line-ends",
    ),
    "starts-at-one": table(START, "best = 1\n", "zero-answer", max_size=6),
    "one-too-many": table("if DECIMAL", "best += 12\nif DECIMAL", "wrong-offset", "plus 1"),
    "one-row-apart": table(START, "best = 999 * (m == 1)\n", "single-line"),
    "exit-status": table('{12 // g}")', '{12 // g}")\ninput()', "exit-status", verdict=CRASH),
    "random-start": table(START, "import uuid\nbest = uuid.uuid4().int\n", "unrepeatable"),
    "prints-nothing": brute("print(", "(", "no-output"),
    "returns-nothing": brute("answer = Fraction(best, 840)", "answer = None", "not-a-number", modes=FRACTION),
    "no-base-case": brute("return 840", "return attention(r, c) + 840", "deep-recursion", verdict=CRASH),
    "endless-loop": table(
        START, f"{START}while best < m:\n    pass\n", "endless-loop", verdict="time-limit", time_limit=0.3
    ),
    "floods-stdout": table(
        START, "while True:\n    print(a * 999)\n", "endless-output", "far too much", needs_process=True
    ),
    "floods-stderr": table(
        START,
        "import sys\nwhile True:\n    sys.stderr.write('.' * 99999)\n",
        "endless-output",
        "stderr",
        needs_process=True,
    ),
    "reads-before-the-row": cpp(
        "Gains here(r, c);",
        "Gains here(r, c);\n      volatile char left = seat[r][c - 1];",
        "undefined-behaviour",
        "line 37",
        verdict=CRASH,
        max_size=3,
    ),
    "asserts-before-reading": cpp(
        "int main() {",
        "#include <cassert>\nint main() {\n  assert(m > 0);",
        "failed-assertion",
        verdict=CRASH,
        max_size=2,
    ),
    "at-in-an-empty-vector": cpp(
        "int main() {",
        "#include <vector>\nint main() {\n  std::vector<int>().at(0);",
        "uncaught-exception",
        verdict=CRASH,
        max_size=2,
    ),
    "solves-rectangles": RIGHT["rectangles-loops"]._replace(
        problem="classroom", verdict=CRASH, causes=("other-problem",)
    ),
}
