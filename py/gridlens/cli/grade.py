"""gridlens grade"""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from gridlens.cli import tell
from gridlens.cli.checker import Checker
from gridlens.cli.gradebook import Row, print_csv, print_json, print_table
from gridlens.cli.languages import language_of
from gridlens.cli.terminal import one_line, progress_bar, treat_termination_as_interrupt
from gridlens.errors import InputError, counted


def run(options: Namespace) -> int:
    treat_termination_as_interrupt()
    files = [file for name in options.files for file in _submissions(name)]
    checker = Checker.of(options)
    graded: list[Row] = []

    def rows() -> Iterator[Row]:
        for index in range(len(files)):
            graded.append(_grade(checker, files, index))
            yield graded[-1]

    if options.json:
        print_json(rows())
    elif options.csv:
        print_csv(rows())
    else:
        print_table(rows(), files)

    verdicts = [row.verdict for row in graded]
    unjudged = verdicts.count("not-judged")
    tally = f"{verdicts.count('accepted')} of {counted(len(files), 'file')} accepted"
    tell(f"{tally}; {unjudged} could not be judged" if unjudged else tally)
    return 2 if unjudged else 0


def _submissions(name: str) -> list[str]:
    """A folder stands for the source files anywhere in it, but for hidden ones such as a Mac's ._main.py."""
    if not os.path.isdir(name):
        return [name]
    visible = (
        path for path in Path(name).rglob("*") if not any(part[0] == "." for part in path.relative_to(name).parts)
    )
    found = sorted(str(path) for path in visible if language_of(path) and path.is_file())
    return found or [name]


def _grade(checker: Checker, files: list[str], index: int) -> Row:
    file = files[index]
    if os.path.isdir(file):
        return Row(file, "not-judged", hint="this folder has no source files.")
    with progress_bar() as progress:

        def advance(portion: float, label: str) -> None:
            progress((index + portion) / len(files), f"{index + 1}/{len(files)} {one_line(Path(file).name)}: {label}")

        try:
            return Row.of(file, checker.check_source(file, advance)[0])
        except (InputError, OSError) as error:
            return Row(file, "not-judged", hint=str(error))
