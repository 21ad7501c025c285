"""Wrong solutions of rectangles: the old text, the new, the hints, and words that the hint must have."""

from tests.corpus.solution import CRASH, DECIMAL, FRACTION, RIGHT

prefix, pairs, chances, large, loops, cpp = (
    RIGHT[f"rectangles-{name}"].edited for name in ("prefix", "pairs", "chances", "large", "loops", "c++")
)

PICKS = "(n * (n + 1) // 2) ** 2"
LINE = 'f"{total // common}/{picks // common}"'


def then(change, *expectations, **changes):
    return large("if DECIMAL", f"{change}\nif DECIMAL", *expectations, **changes)


def given_rectangles(solution, verdict):
    return solution._replace(problem="rectangles", verdict=verdict, causes=("other-problem",), modes=FRACTION)


WRONG = {
    "unreduced": loops("gcd(total, picks)", "1", "unreduced"),
    "no-denominator": loops(LINE, f'{LINE}.removesuffix("/1")', "whole-number-format"),
    "decimal": loops(LINE, "str(total / picks)", "wrong-mode"),
    "forgets-fives": loops("range(1, 6)", "range(1, 5)", "value-left-out", "the 5s"),
    "forgets-the-weight": loops("total += value * (", "total += (", "value-weights"),
    "miscounts-picks": loops(PICKS, "n**4", "wrong-pick-count", "N⁴"),
    "debug-print": loops("    total = 0\n", "    total = 0\n    print(board[0])\n", "extra-output", "debug"),
    "float-division": loops("{total // common}", "{int(total / common)}", "floating-point"),
    "total-in-64-bits": cpp("typedef __int128", "typedef long long", "overflow-64 overflow", "__int128"),
    "total-in-32-bits": cpp("typedef __int128", "typedef int", "overflow-32 overflow", "long long has 64 bits"),
    "squares-the-value-too": prefix("v * count**2", "(v * count) ** 2", "value-weights", "1, 4, 9"),
    "no-square": prefix("count**2", "count", "wrong-score", "does not square"),
    "exclusive-or": prefix("count**2", "(count ^ 2)", "wrong-score", "exclusive or"),
    "at-most-the-value": prefix("== v", "<= v", "values-mixed"),
    "picks-not-squared": prefix(PICKS, "n * (n + 1) // 2", "wrong-pick-count", "N(N+1)/2."),
    "picks-ordered": prefix(PICKS, "(n * (n + 1)) ** 2", "wrong-pick-count", "1/4"),
    "picks-halved-too-soon": prefix(PICKS, "((n + 1) // 2 * n) ** 2", "wrong-pick-count"),
    "last-line-missed": prefix("range(top + 1, n + 1)", "range(top + 1, n)", "misses-rectangles", "last row"),
    "corner-subtracted": prefix("+ s[top][left]", "- s[top][left]", "prefix-sums"),
    "prefix-without-corner": prefix(" - s[r][c]", "", "rectangle-counting prefix-sums"),
    "query-off-by-one": prefix("- s[top][right]", "- s[top][right - 1]", "rectangle-counting"),
    "pairs-once": pairs("2 * v *", "v *", "pairs-counted-once"),
    "self-pair-twice": pairs("total += v * r", "total += 2 * v * r", "pair-counting", "itself twice"),
    "no-self-pair": pairs("total += v * r", "total += 0 * r", "pair-counting", "leaves out a cell"),
    "only-up-and-left": pairs("to_left + to_right", "to_left", "pair-counting", "to the left"),
    "column-twice": pairs("range(c + 1, n + 1)", "range(c, n + 1)", "pair-counting", "one column"),
    "weight-off-by-one": pairs("n + 1 - r", "n - r", "misses-rectangles rectangle-counting"),
    "wrong-far-weight": pairs("(n + 1 - k)", "(n + 1 - c)", "pair-counting"),
    "column-sums-kept": pairs(
        "for v in range(1, 6):\n    above = [0] * (n + 2)",
        "above = [0] * (n + 2)\nfor v in range(1, 6):",
        "values-mixed",
    ),
    "stops-at-a-missing-value": pairs(
        "    above = [0]", "    if v not in tokens[1:]:\n        break\n    above = [0]", "certain-value values-mixed"
    ),
    "sums-in-a-byte": pairs("above[c] += r", "above[c] = (above[c] + r) % 256", "overflow"),
    "assigned-not-added": pairs("above[c] += r", "above[c] = r", "wrong-total pair-counting"),
    "short-array-of-a-board": pairs("[0] * (n + 2)", "[0] * 21", "size-limit", verdict=CRASH),
    "test-count": prefix("n = int(input())", "input()\nn = int(input())", "input-format", "test cases", verdict=CRASH),
    "float-parts": prefix("{total // g}/{picks // g}", "{total / g}/{picks / g}", "floating-point", modes=FRACTION),
    "gcd-after-dividing": prefix(
        "{picks // g}", "{picks // gcd(total // g, picks)}", "bad-reduction wrong-pick-count", modes=FRACTION
    ),
    "integer-result-of-a-board": prefix("total / picks", "total // picks", "rounded-to-whole", modes=DECIMAL),
    "picks-in-32-bits": then("picks = i32((n * (n + 1)) ** 2) // 4", "overflow-in-denominator"),
    "modulus": then("total %= 10**9 + 7", "modulus"),
    "one-term-in-a-double": then("total += int(float(total * 1025)) - total * 1025", "floating-point", modes=FRACTION),
    "total-in-a-float": then(
        "part, total = f32(total / n**2), 0\nfor _ in range(n**2): total = f32(total + part)",
        "floating-point",
        modes=DECIMAL,
    ),
    "board-cut-at-100": then("total = total if n <= 100 else total * 99 // 100", "size-limit"),
    "gcd-in-64-bits": large("gcd(total, picks)", "gcd(i64(total), picks)", "overflow-in-gcd", modes=FRACTION),
    "lost-zeros": large("{p}/", "{p // 10**9 or ''}{p % 10**9}/", "lost-digits", modes=FRACTION),
    "negative-prints-nothing": large("{p}/", "{p if total < 2**63 else ''}/", "overflow", modes=FRACTION),
    "left-from-one": prefix("for left in range(n)", "for left in range(1, n)", "misses-rectangles rectangle-counting"),
    "right-from-top": prefix(
        "range(left + 1, n + 1)", "range(top + 1, n + 1)", "rectangle-counting wrong-total misses-rectangles"
    ),
    "choose-two": prefix("count**2", "count * (count - 1) // 2", "pairs-counted-once wrong-score pair-counting"),
    "value-plus-one": prefix("v * count", "(v + 1) * count", "value-weights"),
    "not-equal": prefix("== v", "!= v", "values-mixed wrong-score"),
    "empty-picks-counted": prefix("(n * (n + 1) // 2) ** 2", "((n + 1) * (n + 2) // 2) ** 2", "wrong-pick-count"),
    "total-reset": prefix("    s = [[0]", "    total = 0\n    s = [[0]", "value-left-out"),
    "size-read-as-a-cell": pairs("(r - 1) * n + c]", "(r - 1) * n + c - 1]", "ignores-cells wrong-total input-format"),
    "rows-counted-as-one": pairs("above[c] += r", "above[c] += 1", "pair-counting"),
    "earlier-rows-grow": pairs(
        "        row = [",
        "        above = [2 * k for k in above]\n        row = [",
        "pair-counting",
        "different rows",
    ),
    "added-too-soon": pairs(
        "            to_left = ",
        "            above[c] += r\n            to_left = ",
        "pair-counting wrong-total rectangle-counting",
    ),
    "value-only-on-pairs": pairs("total += v * r", "total += r", "values-mixed wrong-total value-weights"),
    "one-cell-special": pairs("answer = Fraction(total,", "answer = Fraction(total if n > 1 else 1,", "single-cell"),
    "distance-for-span": chances(
        "(min(a, b) + 1) * (size - max(a, b))", "size - abs(a - b)", "rectangle-counting wrong-total pair-counting"
    ),
    "self-pair-skipped": chances("weight += value", "weight += ((y1, x1) != (y2, x2)) * value", "pair-counting"),
    "all-in-one-list": chances(
        "places[int(word)]", "places[int(word) > 0]", "ignores-cells values-mixed value-weights"
    ),
    "upside-down": chances("mean.as_integer_ratio()", "mean.as_integer_ratio()[::-1]", "output-format", modes=FRACTION),
    "min-and-max-exchanged": chances(
        "(min(a, b) + 1) * (size - max(a, b))", "(max(a, b) + 1) * (size - min(a, b))", "pair-counting wrong-total"
    ),
    "no-min": chances("min(a, b) + 1", "a + 1", "pair-counting wrong-total"),
    "one-line-too-many": chances("size - max", "size + 1 - max", "rectangle-counting wrong-total"),
    "spans-added": chances(
        "spans(y1, y2) * spans(x1, x2)", "(spans(y1, y2) + spans(x1, x2))", "rectangle-counting wrong-total"
    ),
    "x-for-y": chances("spans(x1, x2)", "spans(x1, y2)", "rectangle-counting wrong-total pair-counting"),
    "later-cells-only": chances(
        "for y2, x2 in cells:", "for y2, x2 in cells[cells.index((y1, x1)) :]:", "pairs-counted-once"
    ),
    "lines-of-n": chances("comb(size + 1, 2) ** 2", "(size + 1) ** 2", "wrong-pick-count"),
    "overwritten-places": chances(
        "places[int(word)].append((y, x))", "places[int(word)] = [(y, x)]", "wrong-total pair-counting"
    ),
    "characters-not-words": chances(
        "readline().split()):\n",
        "readline().strip()):\n        if word == ' ':\n            continue\n",
        "input-format",
    ),
    "through-a-float": chances(
        "Fraction(weight, comb(size + 1, 2) ** 2)",
        "Fraction(weight / comb(size + 1, 2) ** 2)",
        "floating-point",
        modes=FRACTION,
    ),
    "one-place": chances("%.8f", "%.1f", "few-places", modes=DECIMAL),
    "numerator-reversed": large("{p}/", "{str(p)[::-1]}/", "output-format", "reverse", modes=FRACTION),
    "numerator-reversed-as-a-number": large(
        "{p}/", "{int(str(p)[::-1])}/", "bad-reduction output-format", "printed", modes=FRACTION
    ),
    "drops-the-one-of-ten": prefix(
        'f"{total // g}/{picks // g}"',
        '"/".join(str(x)[str(x).startswith("10") :] for x in (total // g, picks // g))',
        "lost-digits",
        modes=FRACTION,
    ),
    "mean-count-squared": pairs(
        "answer = Fraction(total,",
        "mean = [0] * 6\nfor at, v in enumerate(tokens[1:]):\n"
        "    mean[v] += (at // n + 1) * (n - at // n) * (at % n + 1) * (n - at % n)\n"
        "answer = Fraction(Fraction(sum(v * c * c for v, c in enumerate(mean)), (n * (n + 1) // 2) ** 2),",
        "square-of-mean",
    ),
    "even-sides-crash": prefix("total = 0", "total = 0 // (n % 2)", "odd-or-even-size", verdict=CRASH),
    "slow-from-five-on": prefix(
        "total = 0", "total = sum(0 for _ in range(10**9 * (n > 4)))", "too-slow", verdict="time-limit", time_limit=0.3
    ),
    "solves-classroom": given_rectangles(RIGHT["classroom-loops"], CRASH),
    "solves-classroom-from-any-digits": given_rectangles(
        RIGHT["classroom-table"].edited("map(int, input().split())", "([*map(int, input().split())] * 2)[:2]", ""),
        "wrong-answer",
    ),
    "solves-classroom-and-waits-for-more": given_rectangles(
        RIGHT["classroom-table"].edited(
            "m, n = map(int, input().split())",
            "sizes = input().split()\nwhile len(sizes) < 2:\n    pass\nm, n = map(int, sizes)",
            "",
            time_limit=0.3,
        ),
        "time-limit",
    ),
}
