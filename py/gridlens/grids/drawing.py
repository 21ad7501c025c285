"""A grid as HTML, for a page of feedback."""

import zlib
from base64 import b64encode

from gridlens.grids.grid import Grid
from gridlens.grids.problem import GridProblem
from gridlens.judge.case import MOST_VALUES_TO_READ

_LIGHTEST, _DARKEST = (247, 252, 200), (66, 160, 205)


def as_html(problem: GridProblem, grid: Grid) -> str:
    if len(grid.cells) <= MOST_VALUES_TO_READ:
        return _table(problem, grid)
    return f'<img alt="The failing grid" src="data:image/png;base64,{b64encode(_png(problem, grid)).decode()}">'


def _table(problem: GridProblem, grid: Grid) -> str:
    rows = (
        "".join(f'<td style="background: #{_colour(problem, value).hex()}">{value}</td>' for value in row)
        for row in grid.all_rows()
    )
    return f'<div class="grid"><table><tr>{"<tr>".join(rows)}</table></div>'


def _png(problem: GridProblem, grid: Grid) -> bytes:
    """One pixel a cell, with the cell's value as the index of its colour."""
    chunks = [
        b"IHDR" + grid.columns.to_bytes(4) + grid.rows.to_bytes(4) + bytes([8, 3, 0, 0, 0]),
        b"PLTE" + b"".join(_colour(problem, value) for value in range(problem.values.stop)),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in grid.all_rows())),
        b"IEND",
    ]
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _colour(problem: GridProblem, value: int) -> bytes:
    depth = max(0, value - problem.values[0]) / (len(problem.values) - 1)
    return bytes(round(light + (dark - light) * depth) for light, dark in zip(_LIGHTEST, _DARKEST, strict=True))
