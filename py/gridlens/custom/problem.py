"""A folder's files as the judge's `Problem`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from gridlens.custom import hints, shrinking
from gridlens.custom.cases import GeneratedCase, GivenCase, OwnCase, Shared, TypedCase, own
from gridlens.custom.files import File, Folder, as_contest_text
from gridlens.custom.jury import Jury
from gridlens.custom.layout import read_layout
from gridlens.custom.programs import FASTEST_FIRST, find_programs
from gridlens.custom.settings import read_group_settings, read_settings
from gridlens.custom.timing import Timing
from gridlens.errors import InputError, counted
from gridlens.judge.case import Case
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.investigation import Investigation
from gridlens.judge.limits import Limits
from gridlens.judge.orders import Judging, Language
from gridlens.judge.problem import Group, Problem, Shrinking

GENERATED_TESTS = 100
_USUAL_SECONDS, _LEAST_SECONDS = 2, 1
# Each fifth of the generated tests has one of these caps on its draws, so that the first failure is a small one.
_CAPS = (3, 6, 12, None, None)
_SEEDS_A_SERIES = 10**6
_GENERATED_GROUP = "generated inputs"


class Contents(NamedTuple):
    """What was found, in words."""

    title: str
    programs: list[tuple[str, str]]
    """The role and the path of each."""
    tests: str
    scoring: str
    limits: str
    notes: list[str]


class OwnProblem(Problem):
    def __init__(
        self, name: str, files: Mapping[str, File], languages: Collection[Language] = FASTEST_FIRST, seed: int = 0
    ) -> None:
        """Raises InputError if the files are not a problem that can be judged. Only `languages` can be run."""
        folder = Folder(files)
        settings = self._settings = read_settings(folder)
        programs = self.programs = find_programs(folder, languages, settings.validation)
        self._jury = Jury(programs, int(settings.output_mib * 2**20))
        self.has_right_solution = bool(self._jury.right_solutions)
        layout = read_layout(folder, settings, self.has_right_solution)
        self._check_parts(bool(layout.tests), layout.notes)

        self.name, self.title, self.has_points = name, settings.title or name, settings.has_points
        # Every seed fits in an int, for a generator in C++.
        self._first_seed = Random(seed).randrange(10**9) if seed else 1
        self.answer_source = programs.right.name if programs.right else self.answer_source
        self._notes = programs.notes + layout.notes
        if not (programs.generator or (programs.input_validators and self.has_right_solution)):
            self._notes.append(
                "Only given tests are run. To get smaller failing inputs, add a right solution, and a generator or "
                "validator."
            )
        is_derived = not settings.seconds and programs.accepted and layout.tests
        self.limits = Limits(
            settings.seconds or (_LEAST_SECONDS if is_derived else _USUAL_SECONDS), settings.memory_mib
        )
        self._timing = Timing(self._jury, self.limits, settings.time_multiplier) if is_derived else None

        self._shared = Shared(self._jury, settings.validator_flags)
        self._given = self._shared.given = [GivenCase(self._shared, folder, test) for test in layout.tests]
        # The last group usually has the loosest limits on its input.
        last = max(layout.tests, key=lambda test: test.path).path.rpartition("/")[0] if layout.tests else ""
        self._loosest = read_group_settings(folder, last)
        self._generated = [
            self._generated_test(number) for number in range(GENERATED_TESTS if programs.generator else 0)
        ]
        self._shrunk: OwnCase | None = None
        points = layout.points | {case.group: 0 if settings.has_points else 1 for case in self._generated}
        self.groups = {group: Group(worth) for group, worth in points.items()}
        for earlier, later in pairwise([] if self._given else self._generated):
            # Otherwise one endless loop would cost a hundred time limits.
            self.groups = {**self.groups, later.group: Group(1, smaller=earlier.group)}

    @property
    def tests(self) -> Sequence[OwnCase]:
        return [*self._given, *self._generated]

    @property
    def summary(self) -> Contents:
        programs, settings = self.programs, self._settings
        roles = {
            "Right solution": self._jury.right_solutions[:1],
            "Generator": [programs.generator] if programs.generator else [],
            "Input validator": programs.input_validators,
            "Output validator": programs.output_validators,
        }
        counts = {"given test": len(self._given), "generated input": len(self._generated)}
        scoring = "Every test is worth the same."
        if settings.has_points:
            worths = [group.points for group in self.groups.values() if group.points]
            scoring = f"{counted(len(worths), 'group')} with {sum(worths):g} points in all."
        elif self._given and self._generated:
            scoring = "Every given test is worth the same, and so are all generated inputs together."
        time = (
            f"{settings.time_multiplier:g} times the slowest accepted run"
            if self._timing
            else f"{self.limits.seconds:g} s"
        )
        return Contents(
            self.title,
            [(role, source.name) for role, sources in roles.items() for source in sources],
            " and ".join(counted(number, noun) for noun, number in counts.items() if number),
            scoring,
            f"{time} and {self.limits.memory_mib:g} MiB",
            self._notes,
        )

    def prepare(self, dispatcher: Dispatcher) -> Judging[None]:
        answered = set()
        for case in self.tests:
            if (yield from case.prepare(dispatcher)):
                answered |= {case.group, *case.other_groups}
        if any(self.groups[name].points for name in answered):
            self.groups = {name: group for name, group in self.groups.items() if name in answered}

    def limits_for(self, language: Language) -> Limits:
        return self._timing.limits(language) if self._timing else super().limits_for(language)

    def settle_limits(self, language: Language, dispatcher: Dispatcher) -> Judging[bool]:
        if self._timing:
            yield from self._timing.measure(language, self._given, dispatcher)
        return bool(self._timing)

    def notes(self, language: Language) -> list[str]:
        return self._notes + (self._timing.notes(language) if self._timing else [])

    def case_of(self, text: bytes) -> OwnCase | None:
        text = as_contest_text(text)
        # A file may have other line ends, and a byte order mark.
        alike = (
            case for case in [self._shrunk, *self.tests] if case and len(text) - 1 <= case.length <= 2 * len(text) + 3
        )
        known = next((case for case in alike if case.input == text), None)
        return known or (TypedCase(self._shared, self._loosest, text) if self.has_right_solution else None)

    def fresh_cases(self, series: int = 0, are_tiny: bool = False) -> Iterator[GeneratedCase]:
        first = self._first_seed + (2 * series + are_tiny) * _SEEDS_A_SERIES + GENERATED_TESTS
        caps = _CAPS[:2] if are_tiny else _CAPS
        for seed in count(first) if self.programs.generator else ():
            yield GeneratedCase(self._shared, self._loosest, seed, caps[seed % len(caps)], "a fresh generated input")

    def shrink(self, investigation: Investigation, untried: Sequence[Case]) -> Judging[Shrinking]:
        result = yield from shrinking.shrink(investigation, self.fresh_cases(1))
        self._shrunk = own(investigation.failure.case)
        return result

    def find_cause(self, investigation: Investigation, untried: Sequence[Case]) -> Judging[Hint | None]:
        return hints.find_cause(investigation)

    def _generated_test(self, number: int) -> GeneratedCase:
        cap, name = _CAPS[number * len(_CAPS) // GENERATED_TESTS], f"generated input {number + 1}"
        case = GeneratedCase(self._shared, self._loosest, self._first_seed + number, cap, name)
        # Adding a generator must not leave the given tests with a tiny part of the mark.
        case.group = _GENERATED_GROUP if self._given else name
        return case

    def _check_parts(self, has_tests: bool, notes: list[str]) -> None:
        if (generator := self.programs.generator) and not self.has_right_solution:
            raise InputError(
                f"{generator.name} makes inputs, but nothing gives their answers. Add right.py or right.cpp."
            )
        if not (has_tests or generator):
            lack = "Add generate.py, which prints a random input, or tests named NAME.in."
            if not self.has_right_solution:
                lack = "A problem needs tests (NAME.in with NAME.out), or right.py with generate.py."
            raise InputError(" ".join(["no tests were found.", *notes, lack]))
