"""Written and labelled before the rules had seen them, for the figure in docs/checking.md."""

from tests.mistakes import DECIMAL, FRACTION
from tests.mistakes.classroom import brute, candidates, table
from tests.mistakes.others import SCORING, SEARCH, TOTAL, buckets, chances, kinds, moments
from tests.mistakes.rectangles import pairs, prefix

MISTAKES = {
    "total-skips-last-row": brute(
        "for r in range(m) for c in range(n))", "for r in range(m - 1) for c in range(n))", SCORING
    ),
    "largest-gap": brute("840 * sum(gaps) // len(gaps)", "840 * max(gaps)", SCORING + "wrong-difference"),
    "transposed-neighbour": brute(
        "- a[r + dr][c + dc])", "- a[(r + dc) % m][(c + dr) % n])", SCORING + "wrong-neighbours wraps-around"
    ),
    "baseline-moves": brute(
        "                a[r2][c2], a[r1]",
        "                before = min(before, total())\n                a[r2][c2], a[r1]",
        SCORING + "broken-swap",
    ),
    "only-larger-first": brute(
        "if (r2, c2) <= (r1, c1):", "if (r2, c2) <= (r1, c1) or a[r1][c1] <= a[r2][c2]:", SEARCH + "misses-digits"
    ),
    "or-for-and": brute("if (r2, c2) <= (r1, c1):", "if r1 == r2 or c1 == c2:", SEARCH),
    "first-seat-from-one": brute("for c1 in range(n)", "for c1 in range(1, n)", SEARCH + "misses-places"),
    "zero-is-falsy": candidates("if s in a]", "if a.get(s)]", SCORING + "wrong-neighbours"),
    "share-of-the-neighbour": candidates(
        "sum(share[p] * abs", "sum(share[q] * abs", SCORING + "edge-weight wrong-degree"
    ),
    "second-ring-forgotten": candidates("{p, q, *near[p], *near[q]}", "{p, q, *near[q]}", SCORING + "broken-swap"),
    "extreme-digits-only": candidates("if a[p] != a[q]]", "if abs(a[p] - a[q]) >= 5]", SEARCH + "misses-digits"),
    "inside-seats-only": candidates(
        "if a[p] == held)", "if a[p] == held and len(near[p]) == 4)", SEARCH + "misses-places"
    ),
    "border-seats-only": candidates(
        "if a[p] == held)", "if a[p] == held and len(near[p]) < 4)", SEARCH + "misses-places"
    ),
    "edge-subtracted": table("+ 2 * edge", "- 2 * edge", "neighbour-scoring neighbours-as-apart"),
    "edge-without-abs": table("abs(a[r][c] - a[y][x])", "(a[r][c] - a[y][x])", SCORING + "neighbour-scoring"),
    "diagonal-corrected": table(
        "((r, c + 1), (r + 1, c))", "((r, c + 1), (r + 1, c), (r + 1, c + 1))", SCORING + "neighbour-scoring"
    ),
    "table-overwritten": table("list(map(max, table[a[r][c]], gains[r, c]))", "gains[r, c]", SEARCH + SCORING),
    "worth-not-gain": table("each - worth[a[r][c]] for", "each for", SCORING + "total-not-gain"),
    "zero-over-one": table("if g == 12", "if g == 12 and best", "whole-number-format", modes=FRACTION),
    "divided-by-24": table("best / 12", "best / 24", "wrong-factor", modes=DECIMAL),
    "degree-of-own-seat": buckets("12 / degree(u, v)", "12 / degree(x, v)", SCORING + "wrong-degree edge-weight"),
    "corner-degree": buckets("  return d;", "  return d == 2 ? 3 : d;", SCORING + "wrong-degree"),
    "sizes-read-backwards": buckets("&rows, &cols", "&cols, &rows", "input-format"),
    "last-row-unread": buckets(
        "x <= rows; x++)\n    for (int y = 1; y <= cols; y++) scanf",
        "x < rows; x++)\n    for (int y = 1; y <= cols; y++) scanf",
        SCORING + "ignores-cells",
    ),
    "bucket-never-grows": buckets("list[at].score > list[at - 1].score", "false", SEARCH),
    "row-length-64": buckets("g[SIDE][SIDE]", "g[SIDE * 4][64]", "size-limit misses-far-swaps"),
    "debug-line": buckets("  int top = best", '  printf("best = %d\\n", best);\n  int top = best', "extra-output"),
    "kinds-by-digit-and-sum": kinds(
        "tuple(sorted((cells[j], w) for j, w in edges[i]))", "sum(cells[j] for j in links[i])", SEARCH
    ),
    "last-seat-unlinked": kinds(
        "i + width < len(cells):", "i + width < len(cells) - (width > 1):", SCORING + "wrong-neighbours wrong-degree"
    ),
    "weights-of-the-pair": kinds(
        "1 / len(links[i]) + 1 / len(links[j])", "1 / min(len(links[i]), len(links[j])) * 2", SCORING + "edge-weight"
    ),
    "rounded-up": kinds("round(result * 12)", "-int(-result * 12 // 1)", "floating-point", modes=FRACTION),
    "rounded-to-three": kinds("round(result, 8)", "round(result, 3)", "few-places", modes=DECIMAL),
    "rows-aliased": prefix(
        "[[0] * (n + 1) for _ in range(n + 1)]", "[[0] * (n + 1)] * (n + 1)", TOTAL + "rectangle-counting prefix-sums"
    ),
    "left-from-one": prefix("for left in range(n)", "for left in range(1, n)", "misses-rectangles rectangle-counting"),
    "right-from-top": prefix(
        "range(left + 1, n + 1)", "range(top + 1, n + 1)", TOTAL + "misses-rectangles rectangle-counting"
    ),
    "choose-two": prefix("count**2", "count * (count - 1) // 2", "wrong-score pair-counting pairs-counted-once"),
    "value-plus-one": prefix("v * count", "(v + 1) * count", "value-weights"),
    "not-equal": prefix("== v", "!= v", "values-mixed wrong-score"),
    "empty-picks-counted": prefix("(n * (n + 1) // 2) ** 2", "((n + 1) * (n + 2) // 2) ** 2", "wrong-pick-count"),
    "total-reset": prefix("    s = [[0]", "    total = 0\n    s = [[0]", "value-left-out"),
    "size-read-as-a-cell": pairs("(r - 1) * n + c]", "(r - 1) * n + c - 1]", TOTAL + "input-format ignores-cells"),
    "rows-counted-as-one": pairs("above[c] += r", "above[c] += 1", "pair-counting"),
    "added-too-soon": pairs(
        "            to_left = ",
        "            above[c] += r\n            to_left = ",
        TOTAL + "pair-counting rectangle-counting",
    ),
    "value-only-on-pairs": pairs("total += v * r", "total += r", TOTAL + "value-weights values-mixed"),
    "one-cell-special": pairs("answer = Fraction(total,", "answer = Fraction(total if n > 1 else 1,", "single-cell"),
    "distance-for-span": chances(
        "(min(a, b) + 1) * (size - max(a, b))", "size - abs(a - b)", TOTAL + "rectangle-counting pair-counting"
    ),
    "self-pair-skipped": chances("weight += value", "weight += ((y1, x1) != (y2, x2)) * value", "pair-counting"),
    "all-in-one-list": chances(
        "places[int(word)]", "places[int(word) > 0]", "values-mixed value-weights ignores-cells"
    ),
    "upside-down": chances("mean.as_integer_ratio()", "mean.as_integer_ratio()[::-1]", "output-format", modes=FRACTION),
    "column-square-in-int": moments("(big)down[j] * down[j]", "(int)(down[j] * down[j])", "overflow-32 overflow"),
    "squares-in-long-long": moments(
        "big squares = 0, lines", "long long squares = 0; big lines", "overflow-64 overflow"
    ),
    "ways-in-unsigned": moments("big ways", "unsigned ways", "overflow-in-denominator size-limit"),
    "prefix-in-unsigned-short": moments("int pre[", "unsigned short pre[", "overflow overflow-32"),
    "cells-up-to-255": moments("cell[i][j] = ch", "cell[i & 255][j] = ch", "size-limit"),
    "quotient-in-float": moments(
        "(long double)sum / ways", "(long double)((float)(long long)sum / ways)", "overflow-64 overflow", modes=DECIMAL
    ),
}
