"""python -m tests.corpus.hint_table writes the table that ends docs/hints.md, from the rules."""

from pathlib import Path

from gridlens.grids.adapter import GridAdapter
from gridlens.grids.hints.table import rules_for
from gridlens.grids.registry import PROBLEMS

PAGE = Path(__file__).parents[2] / "docs/hints.md"
_MARK = "<!-- python -m tests.corpus.hint_table writes the rest. -->\n"


def current_page():
    meanings = {
        problem.title: {rule.id: GridAdapter(problem).cause_titles()[rule.id] for rule in rules_for(problem)}
        for problem in PROBLEMS.values()
    }
    first, *others = meanings.values()
    shared = {id: meaning for id, meaning in first.items() if all(id in each for each in others)}
    own = {title: {id: each[id] for id in each if id not in shared} for title, each in meanings.items()}
    tables = (
        f"\n| {title} | Meaning |\n|---|---|\n" + "".join(f"|`{id}`|{meaning}|\n" for id, meaning in rows.items())
        for title, rows in {"Either problem": shared, **own}.items()
    )
    return PAGE.read_text("utf-8").partition(_MARK)[0] + _MARK + "".join(tables)


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
