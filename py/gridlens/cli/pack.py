"""gridlens pack"""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from gridlens.cli import tell
from gridlens.cli.terminal import treat_termination_as_interrupt
from gridlens.errors import InputError
from gridlens.grids.packs import how_to_use, pack_files, packed_tests
from gridlens.grids.registry import PROBLEMS


def run(options: Namespace) -> int:
    treat_termination_as_interrupt()
    problem = PROBLEMS[options.problem]
    tests = list(packed_tests(problem, options.decimal))
    contents = pack_files(problem, tests, options.layout, options.decimal)
    files = {Path(options.out, name): data for name, data in contents.items()}
    missing = {path: data for path, data in files.items() if not (path.is_file() and path.read_bytes() == data)}
    for path in missing:
        blocked = [folder for folder in path.parents if folder.exists() and not folder.is_dir()]
        if blocked or path.exists() or path.is_symlink():
            obstacle = blocked[0] if blocked else path
            raise InputError(f"{obstacle} already exists, so nothing was written. Move it, or choose another OUT.")
    try:
        _write_all_or_nothing(missing)
    except OSError as error:
        raise InputError(
            f"cannot write {error.filename or options.out}: {error.strerror}. Nothing was kept."
        ) from error
    tell(f"{len(tests)} tests are in {options.out}")
    tell(how_to_use(problem, options.layout, options.decimal))
    return 0


def _write_all_or_nothing(files: dict[Path, bytes]) -> None:
    with ExitStack() as undo:
        for path, data in files.items():
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.callback(_try, folder.rmdir)
            with path.open("xb") as file:
                undo.callback(_try, path.unlink)
                file.write(data)
        undo.pop_all()


def _try(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()
