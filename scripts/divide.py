"""Divides the wheel by what the page's requests import: the solver's part comes at once, and the rest on demand.

Given the wheel and a folder, it writes the solver's wheel there, and `modules.json` for scripts/runtime.js.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from sysconfig import get_path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# As in web/src/runtime/client.js.
CHECKER_GROUPS = ("checking", "packing", "grading", "fixing", "own")


def main(wheel: Path, folder: Path) -> None:
    sys.path.insert(0, str(wheel))
    at_start = set(sys.modules)
    _use_solver()
    solver = _sources(set(sys.modules) - at_start, wheel)
    at_start = set(sys.modules)
    _use_checker()
    checker, libraries = (_sources(set(sys.modules) - at_start, home) for home in (wheel, Path(get_path("purelib"))))
    _write_wheel(solver, wheel.name.split("-")[1], folder)
    (folder / "modules.json").write_text(json.dumps({"solver": solver, "checker": checker, "libraries": libraries}))


def _use_solver() -> None:
    """What this misses still works: the page then fetches the checker's files, and asks again."""
    from gridlens import bridge, solve
    from gridlens.grids.registry import PROBLEMS

    for group in set(bridge.groups()) - set(CHECKER_GROUPS):
        bridge.requests_in(group)
    for problem in PROBLEMS.values():
        solve(b"Input:\n" + problem.write(problem.generate(2, 2)), problem.name)
    import_module("gridlens.grids.reading.asides")


def _use_checker() -> None:
    from gridlens import bridge
    from gridlens.grids.registry import PROBLEMS

    for group in CHECKER_GROUPS:
        bridge.requests_in(group)
    for problem in PROBLEMS.values():
        _ = problem.diagnosis
    # An own problem imports its two libraries only when it has a file for them.
    for name in ("gridlens.sandbox", "yaml", "checktestdata.parser"):
        import_module(name)


def _sources(names: set[str], home: Path) -> dict[str, str]:
    """Of those modules that are in this folder or archive, by their paths in it."""
    sources = {}
    for name in sorted(names):
        spec = getattr(sys.modules[name], "__spec__", None)
        # PyYAML does without its compiled part.
        if spec and spec.origin and spec.origin.endswith(".py") and Path(spec.origin).is_relative_to(home):
            sources[Path(spec.origin).relative_to(home).as_posix()] = spec.loader.get_source(name)
    return sources


def _write_wheel(sources: dict[str, str], version: str, folder: Path) -> None:
    name = f"gridlens_solver-{version}"
    files = sources | {
        f"{name}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: gridlens-solver\nVersion: {version}\n",
        f"{name}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = f"{name}.dist-info/RECORD"
    files[record] = "".join(f"{path},,\n" for path in [*files, record])
    with ZipFile(folder / f"{name}-py3-none-any.whl", "w") as archive:
        for path, text in files.items():
            # A ZipInfo has a fixed date, so the same sources give the same wheel.
            archive.writestr(ZipInfo(path), text, ZIP_DEFLATED)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
