from functools import partial

from tests.mistakes import DECIMAL, FRACTION, Mistake

prefix, pairs, large = (partial(Mistake, f"rectangles_{name}") for name in ("prefix", "pairs", "large"))

PICKS = "(n * (n + 1) // 2) ** 2"
CHOICE = 'if "--decimal"'


def then(change, *expectations, **modes):
    return large(CHOICE, f"{change}\n{CHOICE}", *expectations, **modes)


MISTAKES = {
    "forgets-fives": prefix("range(1, 6)", "range(1, 5)", "value-left-out", "the 5s"),
    "forgets-the-value": prefix("v * count**2", "count**2", "value-weights"),
    "squares-the-value-too": prefix("v * count**2", "(v * count) ** 2", "value-weights", "1, 4, 9"),
    "no-square": prefix("count**2", "count", "wrong-score", "not squaring"),
    "exclusive-or": prefix("count**2", "(count ^ 2)", "wrong-score", "exclusive or"),
    "at-most-the-value": prefix("== v", "<= v", "values-mixed"),
    "picks-n4": prefix(PICKS, "n**4", "wrong-pick-count", "N^4"),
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
    "weight-off-by-one": pairs("n + 1 - r", "n - r", "rectangle-counting misses-rectangles"),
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
    "assigned-not-added": pairs("above[c] += r", "above[c] = r", "pair-counting wrong-total"),
    "short-array": pairs("[0] * (n + 2)", "[0] * 21", "size-limit"),
    "test-count": prefix("n = int(input())", "input()\nn = int(input())", "input-format", "test cases"),
    "float-parts": prefix("{total // g}/{picks // g}", "{total / g}/{picks / g}", "floating-point", modes=FRACTION),
    "bare-fraction": pairs(
        'f"{answer.numerator}/{answer.denominator}"', "answer", "whole-number-format", modes=FRACTION
    ),
    "debug": prefix("picks = ", "print(total)\npicks = ", "extra-output", "debug"),
    "gcd-after-dividing": prefix(
        "{picks // g}", "{picks // gcd(total // g, picks)}", "bad-reduction wrong-pick-count", modes=FRACTION
    ),
    "integer-result": prefix("total / picks", "total // picks", "rounded-to-whole", modes=DECIMAL),
    "total-in-32-bits": then("total = i32(total)", "overflow-32"),
    "total-in-64-bits": then("total = i64(total)", "overflow-64"),
    "picks-in-32-bits": then("picks = i32((n * (n + 1)) ** 2) // 4", "overflow-in-denominator"),
    "modulus": then("total %= 10**9 + 7", "modulus"),
    "total-in-a-double": then("total = int(float(total))", "floating-point", modes=FRACTION),
    "one-term-in-a-double": then("total += int(float(total * 1025)) - total * 1025", "floating-point", modes=FRACTION),
    "total-in-a-float": then(
        "part, total = f32(total / n**2), 0\nfor _ in range(n**2): total = f32(total + part)",
        "floating-point",
        modes=DECIMAL,
    ),
    "board-cut-at-100": then("total = total if n <= 100 else total * 99 // 100", "size-limit"),
    "gcd-in-64-bits": large("gcd(total, picks)", "gcd(i64(total), picks)", "overflow-in-gcd", modes=FRACTION),
    "numerator-in-64-bits": large("{p}/", "{i64(p)}/", "overflow-64", "reduced numerator", modes=FRACTION),
    "lost-zeros": large("{p}/", "{p // 10**9 or ''}{p % 10**9}/", "lost-digits", modes=FRACTION),
    "negative-prints-nothing": large("{p}/", "{p if total < 2**63 else ''}/", "overflow", modes=FRACTION),
}
