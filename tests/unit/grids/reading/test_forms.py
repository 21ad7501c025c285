"""Ordinary forms of input, each with the grid that a person would see in it."""

import re
from math import isqrt

import pytest

from gridlens.grids.grid import Grid
from gridlens.grids.reading import read

CLASS = "3 4\n6021\n1937\n3138\n"
ROWS = CLASS.split()[2:]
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
    "short explanation": CLASS + "Output\n34/3\nSwap 2 8 and gain 34/3.",
    "explanation of a whole number": CLASS + "Output\n18\nSwap 1 3, 3 4.\n(1, 3) <-> (3, 4)",
    "bare, with an explanation": "6 0 2 1\n1 9 3 7\n3 1 3 8\n34/3\nSwap 1 3 3 4",
    **{f"size as {size}": CLASS.replace("3 4", size) for size in ("3x4", "3 × 4", "3X4", "# 3 4", "#3,4")},
    "savetxt with the size": "# 3 4\n6.0 0.0 2.0 1.0\n1.0 9.0 3.0 7.0\n3.0 1.0 3.0 8.0",
    "list of arrays": "[array([6, 0, 2, 1]), array([1, 9, 3, 7]),\n array([3, 1, 3, 8], dtype=int8)]",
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
    "labelled rows": "Row 1: 6021\nRow 2: 1937\nRow 3: 3138\n",
    "labelled rows and output": "3 4\nRow 1: 6021\nRow 2: 1937\nRow 3: 3138\nOutput: 18",
    "named rows": "Ann,6,0,2,1\nBob,1,9,3,7\nCy,3,1,3,8",
    "numbered list": "1. 6 0 2 1\n2. 1 9 3 7\n3. 3 1 3 8\n",
    "numbered by cat": "     1\t6 0 2 1\n     2\t1 9 3 7\n     3\t3 1 3 8\n",
    "comment": "[6,0,2,1]\n[1,9,3,7]\n[3,1,3,8]  # the last row of the class\n",
    "savetxt with a header": "# my class grid\n6,0,2,1\n1,9,3,7\n3,1,3,8",
    "titles": "Exported 2024-01-05\nMemory limit: 1024 MB\n6021\n1937\n3138",
    "one pair of brackets": "[6 0 2 1\n1 9 3 7\n3 1 3 8]\n",
    "matlab": "A = [6 0 2 1; 1 9 3 7; 3 1 3 8];",
    "numpy scalars throughout": "[" + ", ".join(f"[{', '.join(f'np.int64({d})' for d in row)}]" for row in ROWS) + "]",
    "html comment": "<!-- <b>old</b>\n9 9 9 9\n--><pre>6 0 2 1\n1 9 3 7\n3 1 3 8</pre>",
    "html page": "<!DOCTYPE html><style>\n9 9 9 9\n</style><![if x]><div>6021</div>\n<div>1937</div><div>3138",
    "html row labels": "".join(f"<tr><th>{n}<td>{'<td>'.join(row)}" for n, row in enumerate(ROWS, 1)),
    "markdown with numbers above": "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n|6|0|2|1|\n|1|9|3|7|\n|3|1|3|8|",
    "markdown with a row above": "| 6 | 0 | 2 | 1 |\n|---|---|---|---|\n|1|9|3|7|\n|3|1|3|8|",
    "pandas to_csv": ",0,1,2,3\n0,6,0,2,1\n1,1,9,3,7\n2,3,1,3,8\n",
    "pandas to_csv, named": ",a,b,c,d\n0,6,0,2,1\n1,1,9,3,7\n2,3,1,3,8\n",
    "pandas to_csv, twice": "Unnamed: 0,0,1,2,3\n0,6,0,2,1\n1,1,9,3,7\n2,3,1,3,8\n",
    **{
        f"read back, {header}": header + "".join(f"\n{label.format(n)},{','.join(row)}" for n, row in enumerate(ROWS))
        for header, label in [
            (",Unnamed: 0,0,1,2,3", "{0},{0}"),
            (",Unnamed: 0,a,b,c,d", "{0},{0}"),
            (",Unnamed: 0.1,Unnamed: 0,0,1,2,3", "{0},{0},{0}"),
            ("Unnamed: 0.1,Unnamed: 0,0,1,2,3", "{0},{0}"),
            (",level_0,index,a,b,c,d", "{0},{0},7"),
            ("Unnamed: 0,Unnamed: 1,a,b,c,d", "0,{0}"),
            (",Unnamed: 0,Unnamed: 1,Unnamed: 2,Unnamed: 3", "{0}"),
            (",,a,b,c,d", "0,{0}"),
        ]
    },
    "named rows with a number": "name,id,a,b,c,d\nAnn,1,6,0,2,1\nBob,2,1,9,3,7\nCy,3,3,1,3,8",
    "pandas print, read back": "   Unnamed: 0  0  1  2  3\n"
    + "".join(f"{n}           {n}  {'  '.join(row)}\n" for n, row in enumerate(ROWS)),
    "pandas print, read back twice": "   Unnamed: 0.1  Unnamed: 0  a  b  c  d\n"
    + "".join(f"{n}             {n}           {n}  {'  '.join(row)}\n" for n, row in enumerate(ROWS)),
    "pandas print": "   0  1  2  3\n0  6  0  2  1\n1  1  9  3  7\n2  3  1  3  8",
    "pandas print, filtered": "    a  b  c  d\nid\n4   6  0  2  1\n7   1  9  3  7\n12  3  1  3  8",
    "pandas to_markdown": "|    |   0 |   1 |   2 |   3 |\n|---:|----:|----:|----:|----:|\n"
    + "".join(f"|  {n} |   {' |   '.join(row)} |\n" for n, row in enumerate(ROWS)),
    "pandas to_html": "<table>\n<thead>\n<tr>\n<th></th>\n<th>0</th><th>1</th><th>2</th><th>3</th></tr></thead>\n"
    + "".join(f"<tr>\n<th>{n}</th>\n<td>{'</td><td>'.join(row)}</td>\n</tr>\n" for n, row in enumerate(ROWS)),
    "r print": "     [,1] [,2] [,3] [,4]\n"
    + "".join(f"[{n},]    {'    '.join(row)}\n" for n, row in enumerate(ROWS, 1)),
    "r print of a data frame": "  V1 V2 V3 V4\n1  6  0  2  1\n2  1  9  3  7\n3  3  1  3  8",
    "r write.csv": '"","V1","V2","V3","V4"\n"1",6,0,2,1\n"2",1,9,3,7\n"3",3,1,3,8\n',
    "r write.table": '"V1" "V2" "V3" "V4"\n"1" 6 0 2 1\n"2" 1 9 3 7\n"3" 3 1 3 8\n',
    "r write.table, unquoted": "V1 V2 V3 V4\n1 6 0 2 1\n2 1 9 3 7\n3 3 1 3 8\n",
    "spreadsheet with its headings": "\tA\tB\tC\tD\n1\t6\t0\t2\t1\n2\t1\t9\t3\t7\n3\t3\t1\t3\t8",
    "a size line and an index": "3,4,,,\nid,a,b,c,d\n7,6,0,2,1\n5,1,9,3,7\n9,3,1,3,8",
    "pretty json": "[\n  [\n 6,\n 0,\n 2,\n 1\n ],\n [1,9,3,7],\n [3,1,3,8]\n]",
}

BOARD_FORMS = {
    "no-break spaces": BOARD.replace(" ", "\u00a0"),
    "unspaced": "3\n125\n441\n322\n",
    "one line": "3 1 2 5 4 4 1 3 2 2",
    "padded csv": "3,,\n1,2,5\n4,4,1\n3,2,2\n",
    "tenth sample": BOARD + "Sample Output 10\n43/4",
    "a whole decimal as the output": "Sample Input 1\n" + BOARD + "Sample Output 1\n3.0\n",
    "savetxt with the size": "# " + BOARD,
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
        *((encoding, "예제 입력 1") for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp949")),
        ("utf-16-le", "Input 예제"),
        ("utf-16-be", "Input 예제"),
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


def test_legacy_no_break_spaces_part_cells():
    assert read(BOARD.replace(" ", "\u00a0").encode("cp1252")).grid == Grid.sketch("125/441/322")


@pytest.mark.parametrize(
    ("text", "sketch"),
    [
        ("1 2 3\n4 5 6\n7 8 9", "123/456/789"),
        ("0,1,2\n3,4,5\n6,7,8", "012/345/678"),
        ("Sample Input 1\n1 2 5 4\n2 4 1 1\n3 2 2 9", "1254/2411/3229"),
        ("a,b,c\n1,6,0\n2,1,9", "160/219"),
        ("id,a,\n0,7,5\n1,3,9", "75/39"),
        ("a,b\n1,2\n3,9", "12/39"),
        ("rows,columns\n2,2\n0,0\n9,9", "00/99"),
        ("2 3\nleft,mid,right\n1,6,0\n2,1,9", "160/219"),
        ("+-+-+-+\n|1|2|3|\n+-+-+-+\n|4|9|1|\n+-+-+-+", "123/491"),
        ("[" + "7 " * 36 + "7\n 7 7 7]", "7" * 40),
    ],
)
def test_cells_that_only_look_like_labels_or_rows(text, sketch):
    assert read(text).grid == Grid.sketch(sketch)


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("1,2,3\n9,1,5", ["row"]),
        ("1 6 0\n2 1 9\n3 0 0", ["column"]),
        ("a,b,c\n1,6,0\n2,1,9", ["column"]),
        (",X,a,b\n1,1,6,0\n2,2,1,9", ["column"]),
        ("1 2 3\n2 0 0", ["row", "column"]),
        ("2 3\n1 2 3\n2 0 0", []),
    ],
)
def test_a_notice_says_when_counting_numbers_are_taken_as_cells(text, edges):
    (notice,) = read(text).notices
    assert re.findall(r"first (\w+) counts up from 1, and was taken as cells", notice) == edges


def test_a_shape_suits_either_problem():
    assert read("3x3\n125\n441\n322", preferred="rectangles").problem.name == "rectangles"
    assert read("3x3\n019\n005\n870", preferred="rectangles").problem.name == "classroom"


@pytest.mark.parametrize(
    "cell", ["{}.000000000000000000e+00 ", "np.float64({}.0), ", '<td class="' + "wide " * 200 + '">{}'], ids=len
)
def test_a_large_grid_is_not_taken_for_the_wrong_file(cell):
    opener, closer = {"n": "[]", "<": ("<tr>", "")}.get(cell[0], ("", ""))
    side = isqrt(2**20 // len(cell.format(7))) + 1
    assert read(f"{opener}{cell.format(7) * side}{closer}\n" * side).grid == Grid.uniform(side, side, 7)


def test_a_notice_names_a_header_and_labels():
    assert read(",a,b\n0,6,0\n1,1,9 # back").notices == (
        'Read as classroom, 2 x 2, with no size line. Skipped ",a,b" (line 1), "# back" (line 3), '
        'the label of each row, from "0" on.',
    )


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
    monkeypatch.delattr("gridlens.grids.reading.tolerant.tolerant_readings")
    assert read(BOARD).notices == read(CLASS.rstrip()).notices == ()


def test_past_the_contests_limits_there_is_a_notice():
    result = read("1 201\n" + "0" * 201 + "\n").solve()
    assert str(result) == "0"
    assert "past the contest's limit of 200" in result.notices[0]
