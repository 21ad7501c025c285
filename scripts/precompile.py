"""Runs inside Pyodide at build time. Compiling the standard library and micropip is most of a stock start-up."""

import importlib
import pkgutil
import py_compile
import site
import sys
from collections.abc import Callable
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import gridlens

# What solutions often import, and what the reader and tracebacks load on first use.
ALSO_USED = [
    "bisect",
    "copy",
    "dataclasses",
    "decimal",
    "heapq",
    "string",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "_colorize",
]


def precompile_library(stock_path: str, compiled_path: str) -> None:
    """Copy the standard library, with byte code in place of the source of every module in use."""
    ours = [module.name for module in pkgutil.walk_packages(gridlens.__path__, "gridlens.")]
    for name in ours + ALSO_USED:
        if not name.startswith(("gridlens.cli", "gridlens.__main__")):
            importlib.import_module(name)
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    _copy(stock_path, compiled_path, library, lambda name, source, code: {f"{name}c": code})


def precompile_wheel(stock_path: str, compiled_path: str) -> None:
    """Copy an installed package's wheel, with byte code beside the source of every module in use."""
    folder = site.getsitepackages()[0]
    _copy(stock_path, compiled_path, folder, lambda name, source, code: {name: source, cache_from_source(name): code})


def _copy(stock_path: str, path: str, folder: str, entries: Callable[[str, bytes, bytes], dict[str, bytes]]) -> None:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    used = {spec.origin for spec in specs if spec}
    with ZipFile(stock_path) as stock, ZipFile(path, "w") as compiled:
        for name in stock.namelist():
            source, origin = stock.read(name), f"{folder}/{name}"
            files = entries(name, source, _byte_code(source, origin)) if origin in used else {name: source}
            for entry, contents in files.items():
                # A ZipInfo has a fixed date, so the same sources give the same archive.
                compiled.writestr(ZipInfo(entry), contents, ZIP_DEFLATED)


def _byte_code(source: bytes, origin: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", origin, doraise=True, invalidation_mode=mode)
    return Path("/tmp/module.pyc").read_bytes()
