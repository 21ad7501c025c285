"""Ordinary forms of input, each with the grid that a person would see in it."""

import pytest

from gridlens.grid import Grid
from gridlens.reading import read

CLASS = "3 4\n6021\n1937\n3138\n"
BOARD = "3\n1 2 5\n4 4 1\n3 2 2\n"

CLASS_FORMS = {
    "crlf": CLASS.replace("\n", "\r\n"),
    "cr": CLASS.replace("\n", "\r"),
    "doubled cr": CLASS.replace("\n", "\r\r\n"),
    "unicode line ends": "3 4\u20286021\x851937\u20293138\f",
    "blank lines": "\n\n" + CLASS.replace("\n", "\n \n"),
    "indented": "  3 4\n\t6021\n    1937  \n3138\t\n",
    "zero width": "\ufeff3 4\n6021\n\u200b19\u200d37\n3138\u2060\n",
    "full width": "３　４\n６０２１\n１９３７\n３１３８\n",
    "ctrl-z": CLASS + "\x1a\r\n",
    "heading and button": "Sample Input 1\nCopy\n" + CLASS,
    "korean page": "예제 입력 1 복사\n" + CLASS + "예제 출력 1 복사\n11.3333333333333",
    "japanese page": "入力例 1\nCopy\n" + CLASS + "出力例 1\n34/3",
    "bracketed heading": "[Input (1)]\n" + CLASS + "[Output]\n34/3",
    "limits above": "Time limit: 1 s\nMemory limit: 1024 MB\n" + CLASS,
    "labels on the line": "Input: " + CLASS + "Output: 34/3",
    "output with no heading": CLASS + "34/3\n",
    "explanation below": CLASS + "Output\n34/3\nNote\nSwap the seats at 1 3 and 3 4 to get this.",
    "fences": "**Input**\n```text\n" + CLASS + "```\n**Output**\n```\n34/3\n```",
    "block quote": "> " + CLASS.replace("\n", "\n> "),
    "html": '<pre class="sample" id="input-1">3&nbsp;4<br>6021<br/><b>19</b>37<BR />3&#49;38</pre>',
    "html table": "<table>\n<tr>\n<td>6</td>\n<td>0</td><td>2<td>1</tr>\n"
    "<tr><td>1<td>9<td>3<td>7<tr><td>3<td>1<td>3<td>8</table>",
    "printed string": repr(CLASS),
    "spaced digits": "3 4\n6 0 2 1\n1 9 3 7\n3 1 3 8\n",
    "one line": "3 4 6021 1937 3138",
    "one line, spaced": "3,4,6,0,2,1,1,9,3,7,3,1,3,8",
    "rows on one line": "3 4\n6021 1937 3138",
    "quoted and padded": '"3";"4";"";""\n"6";"0";"2";"1"\n"1";"9";"3";"7"\n"3";"1";"3";"8"\n;;;\n',
    "cells as formulas": '3,4\n="6021",\n="1937",\n="3138",\n',
    "spreadsheet from column B": ",6,0,2,1\n,1,9,3,7\n,3,1,3,8",
    "column names": "V1,V2,V3,V4\n6,0,2,1\n1,9,3,7\n3,1,3,8",
    "decimal commas": "6,0;0,0;2,0;1,0\n1,0;9,0;3,0;7,0\n3,0;1,0;3,0;8,0",
    "bare runs": "6021\n1937\n3138",
    "markdown table": "| a | b | c | d |\n|---|:-:|---|---|\n| 6 | 0 | 2 | 1 |\n|1|9|3|7|\n|3|1|3|8|",
    "numpy repr": "array([[6, 0, 2, 1],\n       [1, 9, 3, 7],\n       [3, 1, 3, 8]],\n      dtype=int8)",
    "numpy floats": "[[6. 0. 2. 1.]\n [1. 9.\n  3. 7.]\n [3. 1. 3. 8.]]",
    "savetxt": "6.00e+00 0.00e+00 2.00e+00 1.00e+00\n1.0 9.0 3.0 7.0\n3. 1. 3. 8.",
    "scientific cells": "6E+00,0,2,1\n1E+00,9,3,7\n3E+00,1,3,8",
    "numpy scalars": "[[np.int64(6), 0, 2, 1], [1, 9, 3, 7], [3, 1, 3, np.int64(8)]]",
    "list of strings": "grid = ['6021', '1937', '3138']",
    "a list a line": "3 4\n[6, 0, 2, 1]\n[1, 9, 3, 7]\n[3, 1, 3, 8]",
    "c array": "int a[3][4] = {{6,0,2,1},{1,9,3,7},{3,1,3,8}};",
    "pretty json": "[\n  [\n 6,\n 0,\n 2,\n 1\n ],\n [1,9,3,7],\n [3,1,3,8]\n]",
}

BOARD_FORMS = {
    "no-break spaces": BOARD.replace(" ", "\u00a0"),
    "unspaced": "3\n125\n441\n322\n",
    "one line": "3 1 2 5 4 4 1 3 2 2",
    "padded csv": "3,,\n1,2,5\n4,4,1\n3,2,2\n",
    "tenth sample": BOARD + "Sample Output 10\n43/4",
    "named size": "N = " + BOARD,
}


@pytest.mark.parametrize(
    ("text", "problem", "sketch"),
    [pytest.param(text, "classroom", "6021/1937/3138", id=name) for name, text in CLASS_FORMS.items()]
    + [pytest.param(text, "rectangles", "125/441/322", id=f"board, {name}") for name, text in BOARD_FORMS.items()],
)
def test_a_form_reads_as_the_clean_input(text, problem, sketch):
    grid = Grid.sketch(sketch)
    for source in (text, text.encode()):
        reading = read(source)
        assert (reading.problem.name, reading.grid) == (problem, grid)
        assert f"Read as {problem}, {grid.rows} x {grid.columns}" in reading.notices[0]


@pytest.mark.parametrize(
    ("encoding", "heading"),
    [
        *(
            (encoding, "예제 입력 1")
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")
        ),
        ("shift_jis", "入力例 1"),
        ("gbk", "输入 #1"),
        ("big5", "範例輸入 1"),
        ("cp1251", "Входные данные"),
        ("cp866", "Пример 1"),
        ("cp1252", "Entrée\u00a01"),
    ],
)
def test_encodings(encoding, heading):
    assert read(f"{heading}\r\n{CLASS}".encode(encoding)).grid == Grid.sketch("6021/1937/3138")


def test_the_notice_names_what_was_skipped():
    assert read("Input\n2 2\n00\n99\nOutput\n18").notices == (
        'Read as classroom, 2 x 2. Skipped "Input" (line 1), "Output" (line 5), the sample output "18" (line 6).',
    )


@pytest.mark.parametrize("problem", ["rectangles", "classroom"])
def test_a_grid_that_fits_both_follows_the_choice(problem):
    for text in ("1 2 5\n4 4 1\n3 2 2", "[[1, 2], [3, 4]]"):
        assert read(text, problem).problem.name == read(text, preferred=problem).problem.name == problem


def test_a_contest_reading_beats_a_bare_one_and_the_preference():
    reading = read("2 2\n1 2\n3 4", preferred="rectangles")
    assert (reading.problem.name, reading.grid) == ("classroom", Grid.sketch("12/34"))


def test_clean_input_skips_the_tolerant_stages(monkeypatch):
    monkeypatch.delattr("gridlens.reading.tolerant.read_tolerantly")
    assert read(BOARD).notices == read(CLASS.rstrip()).notices == ()


def test_past_the_contests_limits_there_is_a_notice():
    result = read("1 201\n" + "0" * 201 + "\n").solve()
    assert str(result) == "0"
    assert "past the contest's limit of 200" in result.notices[0]
