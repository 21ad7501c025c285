"""gridlens pack"""

from argparse import Namespace
from pathlib import Path

from gridlens.checking.packs import pack_files, packed_tests
from gridlens.cli import report
from gridlens.errors import InputError
from gridlens.problems import PROBLEMS


def run(options: Namespace) -> int:
    tests = list(packed_tests(PROBLEMS[options.problem], options.decimal))
    files = {Path(options.out, name): data for name, data in pack_files(tests, options.layout).items()}
    missing = {path: data for path, data in files.items() if not (path.is_file() and path.read_bytes() == data)}
    # Look at every path before writing any, so that a refusal leaves no half of a pack.
    for path in missing:
        blocked = [folder for folder in path.parents if folder.exists() and not folder.is_dir()]
        if blocked or path.exists() or path.is_symlink():
            obstacle = blocked[0] if blocked else path
            raise InputError(f"{obstacle} already exists, so nothing was written. Move it, or choose another OUT.")
    for path, data in missing.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    report(f"{len(tests)} tests are in {options.out}")
    return 0
