"""Mistakes in programs of other designs. They need g++ and large grids, so only the measuring command runs them."""

from functools import partial

from tests.mistakes import DECIMAL, FRACTION, Mistake

buckets, kinds = partial(Mistake, "classroom_buckets"), partial(Mistake, "classroom_kinds")
moments, chances = partial(Mistake, "rectangles_moments"), partial(Mistake, "rectangles_chances")

SCORING = "wrong-scoring "
SEARCH = "misses-swaps "
TOTAL = "wrong-total "

MISTAKES = {
    "else-if-degree": buckets(
        "  if (x == rows) d--;", "  else if (x == rows) d--;", SCORING + "wrong-degree single-line"
    ),
    "degree-by-rows": buckets(
        "if (y == cols) d--;", "if (y == rows && d > 1) d--;", SCORING + "wrong-degree not-square"
    ),
    "degree-from-zero": buckets("if (x == 1) d--;", "if (x == 0) d--;", SCORING + "wrong-degree"),
    "bound-from-zero": buckets("y >= 1 &&", "y >= 0 &&", SCORING + "wrong-neighbours"),
    "bound-too-tight": buckets("x <= rows && y >= 1", "x < rows && y >= 1", SCORING + "wrong-neighbours"),
    "three-directions": buckets("k < 4", "k < 3", SCORING + "wrong-neighbours"),
    "dx-for-dy": buckets("y + dy[k]", "y + dx[k]", SCORING + "wrong-neighbours diagonal-neighbours"),
    "break-for-continue": buckets("v)) continue;", "v)) break;", SCORING + "wrong-neighbours"),
    "weights-multiplied": buckets(
        "12 / degree(x, y) + 12 / degree(u, v)",
        "48 / (degree(x, y) + degree(u, v))",
        SCORING + "edge-weight wrong-degree",
    ),
    "own-weight": buckets(" + 12 / degree(u, v)", "", SCORING + "own-attention-only"),
    "sixths": buckets(
        "12 / degree(x, y) + 12 / degree(u, v)",
        "2 * (6 / degree(x, y) + 6 / degree(u, v))",
        SCORING + "truncated-mean wrong-degree",
    ),
    "digit-not-restored": buckets("      g[x][y] = own;\n", "", SCORING + "broken-swap"),
    "swap-not-undone": buckets("  std::swap(g[u][v], g[x][y]);\n", "", SCORING + "broken-swap"),
    "one-side-rescored": buckets(
        "int now = edges(x, y) + edges(u, v);", "int now = 2 * edges(x, y);", SCORING + "broken-swap"
    ),
    "sorted-the-wrong-way": buckets("score > list", "score < list", SEARCH),
    "ranked-without-base": buckets("edges(x, y) - base", "edges(x, y)", SEARCH),
    "digits-from-one": buckets("int a = 0; a <= 9", "int a = 1; a <= 9", SEARCH + "misses-digits"),
    "digits-below-nine": buckets("d <= 9", "d < 9", SEARCH + "misses-digits"),
    "same-bucket-twice": buckets("q = bucket[b][a][j]", "q = bucket[a][b][j % filled[a][b]]", SEARCH),
    "else-between-directions": buckets(
        "      if (y < cols) best", "      else if (y < cols) best", SEARCH + "misses-neighbours"
    ),
    "neighbours-stop-early": buckets(
        "if (y < cols) best", "if (y < cols - 1) best", SEARCH + "misses-neighbours misses-places"
    ),
    "neighbour-past-the-end": buckets("if (x < rows) best", "best", SCORING + "wrong-neighbours"),
    "assigned-not-maximised": buckets(
        "best = std::max(best, attempt(p.x, p.y, q.x, q.y));",
        "best = std::max(0, attempt(p.x, p.y, q.x, q.y));",
        SEARCH,
    ),
    "score-in-a-char": buckets("int score, x, y;", "signed char score; int x, y;", SEARCH),
    "seat-in-a-char": buckets("int score, x, y;", "int score, x : 8, y : 8;", "size-limit misses-far-swaps"),
    "side-of-100": buckets("SIDE = 205", "SIDE = 102", "size-limit misses-far-swaps"),
    "whole-numbers-read": buckets('"%1d"', '"%d"', "input-format"),
    "characters-read": buckets(
        'scanf("%1d", &g[x][y]);', "g[x][y] = (getchar() - '0' + 40) % 10;", "input-format reads-line-ends"
    ),
    "freopen": buckets(
        '  scanf("%d %d"', '  freopen("klass.sis", "r", stdin);\n  scanf("%d %d"', "ignores-input input-file"
    ),
    "starts-at-minus-one": buckets("int best = 0;", "int best = -1;", "must-swap zero-answer single-cell"),
    "starts-at-one": buckets("int best = 0;", "int best = 1;", "zero-answer"),
    "bottom-not-divided": buckets("bottom / common", "bottom", "bad-reduction", modes=FRACTION),
    "halved-only": buckets("common = gcd(top, bottom)", "common = top % 2 ? 1 : 2", "unreduced", modes=FRACTION),
    "integer-twelfths": buckets("best / 12.0", "(double)(best / 12)", "rounded-to-whole", modes=DECIMAL),
    "three-digits": buckets("%.7f", "%.3g", "few-places", modes=DECIMAL),
    "kinds-without-weights": kinds("(cells[j], w) for", "cells[j] for", SEARCH + "misses-places"),
    "kinds-as-sets": kinds(
        "tuple(sorted((cells[j], w) for j, w in edges[i]))", "frozenset((cells[j], w) for j, w in edges[i])", SEARCH
    ),
    "rows-run-together": kinds(
        "if i % width < width - 1:", "if i + 1 < len(cells):", SCORING + "wraps-around wrong-neighbours"
    ),
    "strict-first-row": kinds("if i >= width:", "if i > width:", SCORING + "wrong-neighbours wrong-degree"),
    "height-for-width": kinds("i % width > 0", "i % height > 0", SCORING + "not-square"),
    "shared-edge-kept": kinds(" if j != skip", "", "neighbours-as-apart"),
    "shared-edge-skipped-once": kinds("delta(j, cells[i], i)", "delta(j, cells[i])", "neighbour-scoring"),
    "moves-from-zero": kinds("-999", "0", SCORING + "starting-value"),
    "same-move-twice": kinds("gain + moves[b, a]", "gain + moves[a, b]", SCORING + "broken-swap"),
    "mean-of-weights": kinds(
        "1 / len(links[i]) + 1 / len(links[j])", "(1 / len(links[i]) + 1 / len(links[j])) / 2", "wrong-factor"
    ),
    "truncated": kinds("round(result * 12)", "int(result * 12)", "floating-point", modes=FRACTION),
    "limited-to-ten": kinds(
        "Fraction(round(result * 12), 12)", "Fraction(result).limit_denominator(10)", "floating-point", modes=FRACTION
    ),
    "in-hundredths": kinds(
        "Fraction(round(result * 12), 12)", "Fraction(round(result * 100), 100)", "floating-point", modes=FRACTION
    ),
    "all-long-long": moments("typedef __int128", "typedef long long", "overflow-64 overflow"),
    "all-unsigned": moments("typedef __int128", "typedef unsigned long long", "overflow-64 overflow"),
    "square-in-int": moments("1LL * pre", "pre", "overflow-32 overflow"),
    "across-in-int": moments("long long across = 0", "int across = 0", "overflow-32 overflow"),
    "all-squared-in-64": moments("all * all", "(long long)all * (long long)all", "overflow-64 overflow"),
    "prefix-in-short": moments("int pre[", "short pre[", "overflow-32 overflow"),
    "half-in-int": moments("long long half", "int half", "overflow-in-denominator"),
    "pow": moments("all * all", "(big)pow((double)all, 2)", "floating-point", modes=FRACTION),
    "gcd-of-long-long": moments(
        "big gcd(big a, big b)", "big gcd(long long a, long long b)", "overflow-in-gcd", modes=FRACTION
    ),
    "gcd-in-int": moments("big d =", "int d =", "overflow-in-gcd", modes=FRACTION),
    "printed-as-long-long": moments(
        "put(sum / d);", 'printf("%lld", (long long)(sum / d));', "overflow-64", modes=FRACTION
    ),
    "printed-in-halves": moments(
        "put(sum / d);",
        "big e = 1e18; if (sum / d >= e) put(sum / d / e); put(sum / d % e);",
        "lost-digits",
        modes=FRACTION,
    ),
    "digits-appended": moments("s.insert(s.begin(),", "s.insert(s.end(),", "output-format", modes=FRACTION),
    "size-of-1000": moments("SIZE = 1002", "SIZE = 1000", "size-limit"),
    "size-of-505": moments("SIZE = 1002", "SIZE = 505", "size-limit"),
    "columns-not-cleared": moments("    memset(down, 0, sizeof down);\n", "", "values-mixed"),
    "memset-by-count": moments("sizeof down", "n + 1", "values-mixed"),
    "values-from-zero": moments("int v = 1; v <= 5", "int v = 0; v < 5", "value-left-out"),
    "n-for-lines": moments("lines * (n + 1)", "lines * n", TOTAL + "rectangle-counting pair-counting"),
    "last-column-missed": moments(
        "j <= n; j++) lines", "j < n; j++) lines", TOTAL + "rectangle-counting pair-counting"
    ),
    "assigned-sum": moments("sum += v", "sum = v", "value-left-out"),
    "value-in-prefix": moments("(cell[i][j] == v)", "(cell[i][j] == v) * v", "value-weights"),
    "half-of-n-minus-one": moments("n * (n + 1) / 2", "n > 1 ? n * (n - 1) / 2 : 1", "wrong-pick-count"),
    "squares-in-float": moments("big squares = 0, lines", "float squares = 0; big lines", "floating-point"),
    "integer-quotient": moments(
        "(long double)sum / ways", "(long double)(sum / ways)", "rounded-to-whole", modes=DECIMAL
    ),
    "min-and-max-exchanged": chances(
        "(min(a, b) + 1) * (size - max(a, b))", "(max(a, b) + 1) * (size - min(a, b))", TOTAL + "pair-counting"
    ),
    "no-min": chances("min(a, b) + 1", "a + 1", TOTAL + "pair-counting"),
    "one-line-too-many": chances("size - max", "size + 1 - max", TOTAL + "rectangle-counting"),
    "spans-added": chances(
        "spans(y1, y2) * spans(x1, x2)", "(spans(y1, y2) + spans(x1, x2))", TOTAL + "rectangle-counting"
    ),
    "x-for-y": chances("spans(x1, x2)", "spans(x1, y2)", TOTAL + "rectangle-counting pair-counting"),
    "later-cells-only": chances(
        "for y2, x2 in cells:", "for y2, x2 in cells[cells.index((y1, x1)) :]:", "pairs-counted-once"
    ),
    "lines-of-n": chances("comb(size + 1, 2) ** 2", "(size + 1) ** 2", "wrong-pick-count"),
    "overwritten-places": chances(
        "places[int(word)].append((y, x))", "places[int(word)] = [(y, x)]", TOTAL + "pair-counting"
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
}
