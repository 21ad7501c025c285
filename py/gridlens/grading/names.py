"""What the name of a file or a folder tells: its owner, its problem, or nothing."""

import re
from collections.abc import Sequence
from typing import NamedTuple

ENDING = r"(?:\.(?:c|cpp|ipynb|java|py|rs))?\.\w+"

_WORD = re.compile(r"[^\W\d_]+")
_NOBODY = re.compile(
    r"main|src|code|prog(?:ram)?|project|sol(?:ve|n|ution)?|answer|submission|untitled|test|"
    r"hw|homework|assignment|lab|task|prob(?:lem)?|question|ex(?:ercise)?|part|[pqv]|"
    r"ver(?:sion)?|try|attempt|draft|final|fixed|old|new|copy|my"
)
_NUMBERED_PROBLEM = re.compile(r"(?:p|q|prob(?:lem)?|question|task|ex(?:ercise)?|part)?[ _-]?([1-9a-z])")
_SHORTEST_ABBREVIATION = 4


def stem(name: str) -> str:
    return re.sub(f"(?<=.){ENDING}$", "", name)


class Vocabulary(NamedTuple):
    problems: Sequence[str]

    def is_generic(self, name: str) -> bool:
        """Whether anyone might have chosen it, as with main, v2 or rect_final. A number alone may be a student's."""
        words = _WORD.findall(name.lower())
        return bool(words) and all(_NOBODY.fullmatch(word) or self._problem_called(word) for word in words)

    def is_problem(self, name: str) -> bool:
        return name.lower() in map(str.lower, self.problems)

    def problem_in(self, names: Sequence[str]) -> str | None:
        """The problem that a path's names give, in a word or by its place, as in p2 or b."""
        for name in map(str.lower, reversed(names)):
            if problem := next(filter(None, map(self._problem_called, _WORD.findall(name))), None):
                return problem
            if numbered := _NUMBERED_PROBLEM.fullmatch(name):
                place = int(numbered[1]) - 1 if numbered[1].isdigit() else ord(numbered[1]) - ord("a")
                if place < len(self.problems):
                    return self.problems[place]
        return None

    def _problem_called(self, word: str) -> str | None:
        for problem in self.problems:
            for own in _WORD.findall(problem.lower()):
                if word == own or (len(word) >= _SHORTEST_ABBREVIATION and own.startswith(word)):
                    return problem
        return None
