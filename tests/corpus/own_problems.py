"""Small problems as a contestant would bring them: a generator of up to 1,000 tokens, a right solution, and a slip."""

from typing import NamedTuple

INTS = "def ints(): return list(map(int, input().split()))\n"


class OwnTask(NamedTuple):
    generator: str
    right: str
    slip: tuple[str, str]
    """What to replace in the right solution, and by what."""
    validator: str
    """Statements that raise for an invalid input."""

    @property
    def wrong(self):
        assert self.right.count(self.slip[0]) == 1
        return INTS + self.right.replace(*self.slip)

    def files(self):
        return {"generate.py": f"from random import *\n{self.generator}", "right.py": INTS + self.right}

    def validate(self):
        return f"import sys\n{INTS}{self.validator}\nassert sys.stdin.read() == ''\n"


def array_task(low, high, right, slip):
    generator = f"n = randint(1, 990)\nprint(n)\nprint(*(randint({low}, {high}) for _ in range(n)))"
    validator = f"n, = ints(); a = ints()\nassert 1 <= n == len(a) and {low} <= min(a) <= max(a) <= {high}"
    return OwnTask(generator, f"n, = ints(); a = ints()\n{right}", slip, validator)


GRID_GENERATOR = """
rows, columns = randint(1, 30), randint(1, 30)
print(rows, columns)
for _ in range(rows):
    print({row})
"""
EDGES = "edges = [ints() for _ in range(m)]\nassert all(1 <= u <= n and 1 <= v <= n and u != v for u, v, *_ in edges)"

TASKS = {
    "best-subarray": array_task(
        -(10**9),
        10**9,
        "best, here = a[0], 0\nfor x in a:\n    here = max(here + x, x); best = max(best, here)\nprint(best)",
        ("= a[0], 0", "= 0, 0"),
    ),
    "sum-overflows": array_task(0, 10**9, "print(sum(a))", ("sum(a)", "(sum(a) + 2**31) % 2**32 - 2**31")),
    "rising-subsequence": array_task(
        1,
        1000,
        "import bisect\nends = []\nfor x in a:\n    at = bisect.bisect_left(ends, x); ends[at:at + 1] = [x]\n"
        "print(len(ends))",
        ("bisect_left", "bisect_right"),
    ),
    "knapsack": OwnTask(
        "n = randint(1, 300)\nprint(n, randint(1, 500))\n"
        "for _ in range(2):\n    print(*(randint(1, 100) for _ in range(n)))",
        "n, room = ints(); best = [0] * (room + 1)\nfor weight, value in zip(ints(), ints()):\n"
        "    for left in reversed(range(weight, room + 1)):\n"
        "        best[left] = max(best[left], best[left - weight] + value)\nprint(best[room])",
        ("reversed(", "("),
        "n, room = ints(); a, b = ints(), ints()\nassert len(a) == len(b) == n and min(n, room, *a, *b) >= 1",
    ),
    "islands": OwnTask(
        GRID_GENERATOR.format(row="''.join(choices('.#', k=columns))"),
        "rows, _ = ints()\nland = {(r, c) for r in range(rows) for c, x in enumerate(input()) if x == '#'}\ncount = 0\n"
        "while land:\n    count += 1; stack = [min(land)]; land -= {*stack}\n    for r, c in stack:\n"
        "        near = {(r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)} & land; land -= near; stack += near\n"
        "print(count)",
        (", (r - 1, c)", ""),
        "rows, columns = ints()\nassert rows and columns\n"
        "for _ in range(rows):\n    row = input(); assert len(row) == columns and not row.strip('.#')",
    ),
    "richest-path": OwnTask(
        GRID_GENERATOR.format(row="*(randint(-99, 99) for _ in range(columns))"),
        "rows, columns = ints(); best = [0] + [-10**9] * (columns - 1)\nfor _ in range(rows):\n"
        "    for c, x in enumerate(ints()):\n        best[c] = x + max(best[max(c - 1, 0):c + 1])\nprint(best[-1])",
        ("-10**9", "0"),
        "rows, columns = ints()\nassert rows and columns\n"
        "for _ in range(rows):\n    row = ints(); assert len(row) == columns and max(map(abs, row)) <= 99",
    ),
    "shortest-path": OwnTask(
        "n, m = randint(2, 100), randint(1, 330)\nprint(n, m)\n"
        "for _ in range(m):\n    print(*sample(range(1, n + 1), 2), randint(1, 1000))",
        "n, m = ints(); edges = [ints() for _ in range(m)]; far = [0, 0] + [10**9] * (n - 1)\nfor _ in range(n):\n"
        "    for u, v, w in edges:\n        far[v] = min(far[v], far[u] + w); far[u] = min(far[u], far[v] + w)\n"
        "print(far[n] if far[n] < 10**9 else -1)",
        ("for _ in range(n):", "for _ in range(1):"),
        f"n, m = ints()\n{EDGES}\nassert m and all(w >= 1 for _, _, w in edges)",
    ),
    "tree-diameter": OwnTask(
        "n = randint(2, 490)\nnames = list(range(1, n + 1)); shuffle(names)\nprint(n)\n"
        "for v in range(1, n):\n    print(names[randrange(v)], names[v])",
        "n, = ints(); near = [[] for _ in range(n + 1)]\nfor _ in range(n - 1):\n"
        "    u, v = ints(); near[u].append(v); near[v].append(u)\ndef farthest(start):\n    queue = [(0, start, 0)]\n"
        "    for far, v, up in queue:\n        queue += [(far + 1, w, v) for w in near[v] if w != up]\n"
        "    return queue[-1]\nprint(farthest(farthest(1)[1])[0])",
        ("farthest(1)[1]", "1"),
        f"n, = ints(); m = n - 1\n{EDGES}\nseen = {{1}}\n"
        "for _ in edges:\n    seen |= {v for edge in edges if seen & {*edge} for v in edge}\nassert len(seen) == n > 1",
    ),
    "occurrences": OwnTask(
        "for most in (900, 5):\n    print(''.join(choice('abc') for _ in range(randint(1, most))))",
        "text, word = input(), input()\nprint(sum(text.startswith(word, at) for at in range(len(text))))",
        ("sum(text.startswith(word, at) for at in range(len(text)))", "text.count(word)"),
        "for _ in range(2):\n    word = input(); assert word and not word.strip('abc')",
    ),
    "distinct-in-cases": OwnTask(
        "t = randint(1, 20)\nprint(t)\nfor _ in range(t):\n    n = randint(1, 48)\n    print(n)\n"
        "    print(*(randint(1, 10**6) for _ in range(n)))",
        "seen = set()\nfor _ in range(int(input())):\n    input(); seen.clear(); seen.update(ints())\n"
        "    print(len(seen))",
        ("seen.clear(); ", ""),
        "t, = ints(); assert t\nfor _ in range(t):\n    n, = ints(); a = ints(); assert len(a) == n and min(a) >= 1",
    ),
}
