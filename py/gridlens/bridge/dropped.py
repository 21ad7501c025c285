"""Files that the page holds, and sends in blocks. Only the blocks that are read come, so a zip may have any size."""

from collections.abc import Sequence
from functools import partial
from io import SEEK_CUR, SEEK_END, SEEK_SET, BytesIO
from typing import NamedTuple

from gridlens.errors import InputError
from gridlens.grading.files import Entry

_BLOCK_BYTES = 2**20


class Span(NamedTuple):
    file: int
    """The file's index among the paths."""
    start: int
    end: int


class Block(NamedTuple):
    span: Span
    contents: bytes | None
    """None if the browser could not read it."""


class DroppedFiles:
    def __init__(self, paths: Sequence[str], sizes: Sequence[int], blocks: Sequence[Block]) -> None:
        self._sizes, self._blocks = sizes, dict(blocks)
        self.missing: set[Span] = set()
        """The blocks that were read but not yet sent. While there are any, the results cannot be trusted."""
        self.entries = [
            Entry(path, size, partial(self.read, file, 0, size), partial(_Stream, self, file, size))
            for file, (path, size) in enumerate(zip(paths, sizes, strict=True))
        ]

    def read(self, file: int, start: int, end: int) -> bytes:
        starts = range(start - start % _BLOCK_BYTES, min(end, self._sizes[file]), _BLOCK_BYTES)
        spans = [Span(file, each, each + _BLOCK_BYTES) for each in starts]
        self.missing.update(span for span in spans if span not in self._blocks)
        pieces = []
        for span in spans:
            if (contents := self._blocks.get(span)) is None:
                raise InputError("the browser could not read it.")
            pieces.append(contents[max(0, start - span.start) : end - span.start])
        return b"".join(pieces)


class _Stream(BytesIO):
    def __init__(self, files: DroppedFiles, file: int, size: int) -> None:
        self._files, self._file, self._size, self._position = files, file, size, 0

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        self._position = max(0, {SEEK_SET: 0, SEEK_CUR: self._position, SEEK_END: self._size}[whence] + offset)
        return self._position

    def read(self, count: int | None = -1, /) -> bytes:
        end = self._size if count is None or count < 0 else self._position + count
        contents = self._files.read(self._file, self._position, end)
        self._position += len(contents)
        return contents
