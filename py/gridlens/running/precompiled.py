"""`bits/stdc++.h`, compiled once for each compiler and set of flags, and kept in the user's cache folder."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from platformdirs import user_cache_path

from gridlens.judge.orders import Outcome
from gridlens.running.languages import Precompiling

# Each takes 100 MB or more, and a compiler has up to three.
_MOST_KEPT = 6


class PrecompiledHeaders:
    def __init__(self) -> None:
        self._cache = user_cache_path("gridlens", appauthor=False) / "headers"
        self._lock = Lock()
        self._begun: set[Path] = set()

    def find(self, how: Precompiling, execute: Callable[[list[str], Path], Outcome]) -> Path | None:
        """A header to include, beside which the compiler finds its compiled form.

        None if that cannot be made, or another build is just making it. `execute` runs a command in a folder.
        """
        folder = self._cache / sha256(repr(how).encode()).hexdigest()[:16]
        header, compiled = folder / "all.h", folder / "all.h.gch"
        with suppress(OSError):
            if not compiled.exists() and self._may_begin(folder):
                folder.mkdir(parents=True, exist_ok=True)
                # Clang refuses the compiled form once this file's time has changed.
                if not header.exists():
                    header.write_text("#include <bits/stdc++.h>\n")
                with TemporaryDirectory(dir=folder) as draft:
                    if execute([*how.command, str(header), "-o", f"{draft}/compiled"], folder).ending == "finished":
                        Path(draft, "compiled").replace(compiled)
                self._drop_the_oldest()
            if compiled.exists():
                folder.touch()
                return header
        return None

    def _may_begin(self, folder: Path) -> bool:
        with self._lock:
            is_first = folder not in self._begun
            self._begun.add(folder)
        return is_first

    def _drop_the_oldest(self) -> None:
        for folder in sorted(self._cache.iterdir(), key=lambda each: each.stat().st_mtime)[:-_MOST_KEPT]:
            shutil.rmtree(folder, ignore_errors=True)
