"""Opening the folder or zip that `check` or `grade` is given as its PROBLEM."""

import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gridlens.cli import tell
from gridlens.cli.terminal import one_line
from gridlens.custom import MOST_FILES, File, OwnProblem, files_of_zip, is_searched
from gridlens.errors import InputError
from gridlens.grids.registry import PROBLEMS

_GRID_OPTIONS = {
    "decimal": "--decimal is only for the two built-in problems. Give yours a tolerance in problem.yaml, as in: "
    "validator_flags: float_tolerance 1e-6",
    "max_size": "--max-size is only for the two built-in problems, whose inputs are grids.",
}


def open_problem(options: Namespace) -> OwnProblem:
    path, seed = Path(options.problem), getattr(options, "seed", 0)
    if not options.problem or not (path.is_dir() or (path.is_file() and path.suffix.lower() == ".zip")):
        choices = f"{', '.join(PROBLEMS)}, or your problem's folder or zip"
        raise InputError(f"there is no problem called {one_line(options.problem)}. Give {choices}.")
    for option, refusal in _GRID_OPTIONS.items():
        if getattr(options, option, None):
            raise InputError(refusal)
    try:
        if path.is_dir():
            folder = path.resolve()
            files = dict(islice(_files_in(folder, folder), MOST_FILES + 1))
            problem = OwnProblem(Path(os.path.abspath(path)).name, files, seed=seed)
        else:
            problem = OwnProblem(path.stem, files_of_zip(path.open("rb")), seed=seed)
    except InputError as error:
        raise InputError(one_line(f"{path}: {error}")) from error
    for option in ("search", "seed"):
        if getattr(options, option, 0) and not problem.programs.generator:
            raise InputError(f"--{option} is for generated inputs, and {path} has no generator. Add generate.py.")
    summary = problem.summary
    programs = "".join(f" {role}: {name}." for role, name in summary.programs)
    tell(one_line(f"{summary.title} has {summary.tests}.{programs} Limits: {summary.limits}."))
    return problem


def _files_in(folder: Path, root: Path) -> Iterator[tuple[str, File]]:
    """Lists links without following them. The problem decides which may be followed."""
    for path in folder.iterdir():
        name = path.relative_to(root).as_posix()
        if not is_searched(path.name):
            continue
        if path.is_symlink():
            target = Path(os.path.realpath(path))
            link = Path(os.path.relpath(target, folder)).as_posix() if target.is_relative_to(root) else "/"
            yield f"{name}/" if path.is_dir() else name, File(0, bytes, link)
        elif path.is_file():
            yield name, File(path.stat().st_size, path.read_bytes)
        elif path.is_dir() and not (path / "pyvenv.cfg").exists():
            yield from _files_in(path, root)
