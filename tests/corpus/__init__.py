"""Right solutions, and wrong ones made from them by one realistic edit each."""

from pathlib import Path
from typing import NamedTuple

import gridlens

HERE = Path(__file__).parent / "programs"
PROBLEMS = Path(gridlens.__file__).parent / "problems"


class Solution(NamedTuple):
    problem: str
    path: Path
    edit: tuple[str, str] | None = None
    verdict: str = "wrong-answer"

    @property
    def source(self):
        text = self.path.read_text("utf-8")
        if self.edit is None:
            return text
        assert text.count(self.edit[0]) == 1, self.edit[0]
        return text.replace(*self.edit)


RIGHT = {
    "rectangles-loops": Solution("rectangles", PROBLEMS / "rectangles/plain.py"),
    "rectangles-by-rows": Solution("rectangles", HERE / "rectangles_by_rows.py"),
    "rectangles-c++": Solution("rectangles", HERE / "rectangles.cpp"),
    "classroom-loops": Solution("classroom", PROBLEMS / "classroom/plain.py"),
    "classroom-in-a-thread": Solution("classroom", HERE / "classroom_in_a_thread.py"),
    "classroom-k-best": Solution("classroom", HERE / "classroom_k_best.py"),
    "classroom-c++": Solution("classroom", HERE / "classroom.cpp"),
}


def edited(name, old, new, **expectations):
    return RIGHT[name]._replace(edit=(old, new), **expectations)


FRACTION = 'f"{total // common}/{picks // common}"'

WRONG = {
    "unreduced": edited("rectangles-loops", "gcd(total, picks)", "1"),
    "no-denominator": edited("rectangles-loops", FRACTION, f'{FRACTION}.removesuffix("/1")'),
    "decimal": edited("rectangles-loops", FRACTION, "str(total / picks)"),
    "forgets-fives": edited("rectangles-loops", "range(1, 6)", "range(1, 5)"),
    "forgets-the-weight": edited("rectangles-loops", "total += value * (", "total += ("),
    "miscounts-picks": edited("rectangles-loops", "(n * (n + 1) // 2) ** 2", "n**4"),
    "debug-print": edited("rectangles-loops", "    total = 0\n", "    total = 0\n    print(board[0])\n"),
    "float-division": edited("rectangles-loops", "{total // common}", "{int(total / common)}"),
    "total-in-64-bits": edited("rectangles-c++", "typedef __int128", "typedef long long"),
    "total-in-32-bits": edited("rectangles-c++", "typedef __int128", "typedef int"),
    "numerator-in-64-bits": edited("rectangles-c++", "print(total / common)", "print((long long)(total / common))"),
    "neighbours-as-apart": edited("classroom-loops", " + 2 * edge", ""),
    "edge-restored-thrice": edited("classroom-loops", "2 * edge", "3 * edge"),
    "always-four-neighbours": edited("classroom-loops", "12 // len(seats) if seats else 0", "3"),
    "only-own-attention": edited("classroom-loops", "= share[p] + share[q], digit[q]", "= share[p], digit[q]"),
    "lone-student-crashes": edited("classroom-loops", " if seats else 0", "", verdict="runtime-error"),
    "must-swap": edited("classroom-loops", "max(0, *(table", "max(-999, *(table"),
    "rows-read-as-numbers": edited(
        "classroom-loops", "for char in row]", "for char in str(int(row))]", verdict="runtime-error"
    ),
    "forgets-nine": edited("classroom-loops", "for a in range(10) for b", "for a in range(9) for b"),
    "extra-denominator": edited("classroom-c++", "if (common == 12)", "if (false)"),
    "no-vertical-pairs": edited("classroom-c++", "side < 2", "side < 1"),
    "sizes-exchanged": edited("classroom-c++", "c >= 0 && c < n;", "c >= 0 && c < std::min(m, n);"),
    "six-best-and-side-by-side": edited("classroom-k-best", "in ((r, c + 1), (r + 1, c))", "in [(r, c + 1)]"),
    "six-best-and-inner-neighbours": edited(
        "classroom-k-best", "if q in grid]\nprint", "if (r + 1, c + 1) in grid]\nprint"
    ),
    "six-best-alone": edited("classroom-k-best", "in ((r, c + 1), (r + 1, c))", "in ()"),
    "one-seat-of-each-look": edited(
        "classroom-k-best",
        "in grid:\n    holders",
        "in {(grid[p], *sorted(map(grid.get, around[p]))): p for p in grid}.values() if m * n > 400 else grid:"
        "\n    holders",
    ),
    "unpadded-halves": edited(
        "rectangles-c++",
        "  print(total / common);",
        "  Total split = 1e18, whole = total / common;\n"
        "  if (whole >= split) print(whole / split);\n  print(whole % split);",
    ),
}
