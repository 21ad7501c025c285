"""All of a problem package but its data, in the legacy ICPC format, which both DOMjudge and Kattis read.

A problem's folder supplies statement.md, package.toml, and solutions that print through `print_answer(p, q)`.
"""

import json
import re
import sys
import tomllib
from pathlib import Path

from gridlens.grids.packs.statements import as_latex, as_text, in_decimal_form, title_of
from gridlens.grids.problem import GridProblem
from gridlens.judge.limits import Limits

_CONFIGURATION = """\
name: {title}
uuid: {uuid}
source: {source}
license: permission
rights_owner: The Gridlens authors
limits:
  memory: {limits.memory_mib:g}
  output: 1
  # This format has no field for the time limit: Kattis multiplies the slowest accepted run by this and rounds up.
  # DOMjudge reads {limits.seconds:g} s from domjudge-problem.ini.
  time_multiplier: 2
"""

_INPUT_VALIDATOR = '''\
#!/usr/bin/env python3
"""Exits with 42 for an input in the exact contest format, and with 43 for any other."""

import re
import sys


def is_valid(text):
    size = re.match(r"{size_line}\\n", text)
    if not size:
        return False
    rows, columns = int(size[1]), int(size[size.lastindex])
    if max(rows, columns) > {side}:
        return False
    row = re.compile(r"{cell}(?:{separator}{cell}){{%d}}" % (columns - 1))
    *lines, rest = text[size.end() :].split("\\n")
    return len(lines) == rows and rest == "" and all(map(row.fullmatch, lines))


sys.exit(42 if is_valid(sys.stdin.buffer.read().decode("latin-1")) else 43)
'''

_COMMENTS = {"cpp": "//", "py": "#"}
# The body of print_answer, and the body that prints a decimal.
_DECIMAL_PRINTING = {
    "cpp": (r"(void print_answer\(.*\n)(?:  .*\n)+", '  printf("%.10f\\n", double(p) / double(q));\n'),
    "py": (r"(def print_answer\(.*\n)(?:    .*\n)+", '    print(f"{p / q:.10f}")\n'),
}


def package_files(
    problem: GridProblem, decimal: bool, samples: list[tuple[str, str]], validator_flags: str
) -> dict[str, str]:
    folder = Path(sys.modules[type(problem).__module__].__file__ or "").parent
    facts = tomllib.loads((folder / "package.toml").read_text("utf-8"))
    statement = (folder / "statement.md").read_text("utf-8")
    if decimal:
        statement = in_decimal_form(statement, problem.relative_tolerance)
    # A JSON string is a YAML string.
    title, source = json.dumps(title_of(statement)), json.dumps(facts["source"])
    uuid = facts["uuid"]["decimal" if decimal else "fraction"]
    # A package has one pair of limits for all languages, and its own Python solution must meet them.
    limits = Limits(problem.contest_seconds, problem.contest_memory_mib).allowed_to("python")
    configuration = _CONFIGURATION.format(title=title, uuid=uuid, source=source, limits=limits)
    in_words = f"Time limit: {limits.seconds:g} s. Memory limit: {limits.memory_mib:g} MiB."
    files = {
        "problem.yaml": configuration + (f"validator_flags: {validator_flags}\n" if validator_flags else ""),
        "domjudge-problem.ini": f"timelimit = {limits.seconds:g}\n",
        "problem_statement/problem.en.tex": as_latex(statement),
        # DOMjudge typesets nothing, and shows this.
        "problem.txt": as_text(statement, in_words, samples),
        "input_validators/validate.py": _input_validator(problem),
    }

    accepted = {kind: _solution(folder, kind, decimal) for kind in _COMMENTS}
    for kind, code in accepted.items():
        files[f"submissions/accepted/accepted.{kind}"] = code
    for name, wrong in facts["wrong"].items():
        kind = name.rpartition(".")[2]
        code = accepted[kind].replace(*wrong["edit"])
        files[f"submissions/wrong_answer/{name}"] = f"{_COMMENTS[kind]} Wrong on purpose. {wrong['mistake']}\n{code}"
    return files


def _solution(folder: Path, kind: str, decimal: bool) -> str:
    code = (folder / f"solutions/accepted.{kind}").read_text("utf-8")
    function, body = _DECIMAL_PRINTING[kind]
    return re.sub(function, lambda found: found[1] + body, code) if decimal else code


def _input_validator(problem: GridProblem) -> str:
    side = "([1-9][0-9]{0,8})"
    return _INPUT_VALIDATOR.format(
        size_line=side if problem.square else f"{side} {side}",
        side=problem.contest_side,
        cell=f"[{problem.values[0]}-{problem.values[-1]}]",
        separator=problem.separator.decode(),
    )
