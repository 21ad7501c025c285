"""The inputs of an own problem: given as files, generated, or shrunk. Each keeps its answer for the whole class."""

import zlib
from collections.abc import Sequence
from contextlib import suppress

from gridlens.custom.comparing import Comparer
from gridlens.custom.files import Folder
from gridlens.custom.jury import Draw, Generated, Jury, NotBuilt, fault
from gridlens.custom.layout import GivenTest
from gridlens.custom.settings import GroupSettings
from gridlens.errors import counted
from gridlens.judge.case import Case, Comparison, Explanation
from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.hints import Hint
from gridlens.judge.orders import Judging, Outcome
from gridlens.judge.problem import ProblemFault

_BYTES_A_VALUE = 2
_MOST_TESTS_OF_THE_RIGHT_SOLUTION = 30
_MOST_LINES_OF_OBJECTION, _LONGEST_OBJECTION = 6, 600


class Shared:
    """What the cases of one problem have in common."""

    def __init__(self, jury: Jury, flags: Sequence[str]) -> None:
        self.jury, self.flags = jury, flags
        self.given: list[GivenCase] = []
        self.generated: set[int] = set()
        """The hashes of the inputs so far."""
        self._is_right_solution_tested = False

    def test_right_solution(self, dispatcher: Dispatcher) -> Judging[None]:
        """Tests the right solution on the smallest given tests, before its answers are trusted."""
        if not self._is_right_solution_tested:
            small = [case for case in self.given if case.is_small and case.test.answer_path]
            for case in small[:_MOST_TESTS_OF_THE_RIGHT_SOLUTION]:
                if not (yield from case.test_right_solution(dispatcher)):
                    break
            self._is_right_solution_tested = True


class OwnCase(Case):
    """A case whose text is known to be a valid input."""

    origin = "earlier failing input"

    def __init__(self, shared: Shared, settings: GroupSettings, text: bytes = b"", name: str = "") -> None:
        self.shared, self.settings, self.name, self.group = shared, settings, name, ""
        self.output_limit = shared.jury.output_limit
        self._flags = [*shared.flags, *settings.output_flags]
        # An output validator has flags of its own.
        self.comparer = Comparer() if shared.jury.programs.output_validators else Comparer.of(self._flags)
        self._is_prepared, self._answer = False, zlib.compress(b"")
        self._has_answer = False
        self._objection: tuple[int, str | None] = 0, None
        """The validator's objection to the latest rejected output, by that output's hash."""
        self._keep(text)

    @property
    def input(self) -> bytes:
        return zlib.decompress(self._text)

    @property
    def answer(self) -> bytes:
        return zlib.decompress(self._answer)

    @property
    def dimensions(self) -> str:
        return f"{self.length:,} bytes" if self.length > 1 else counted(self.length, "byte")

    def prepare(self, dispatcher: Dispatcher) -> Judging[bool]:
        if not self._is_prepared:
            yield from self.shared.test_right_solution(dispatcher)
            text = yield from self.make(dispatcher)
            answer = yield from self.shared.jury.solve(dispatcher, text, self.name or "this input")
            self._answer, self._has_answer = zlib.compress(answer or b"", 1), answer is not None
            self._is_prepared = True
        return self._has_answer

    def compare(self, outcome: Outcome, dispatcher: Dispatcher) -> Judging[Comparison]:
        output, answer, jury = outcome.stdout.encode(), self.answer, self.shared.jury
        is_right = is_same = self.comparer.first_difference(output, answer) is None
        if jury.programs.output_validators and outcome.ending == "finished":
            name = self.name or "this input"
            objection = yield from jury.objection(dispatcher, self.input, answer, output, self._flags, name)
            if not (is_right := objection is None):
                self._objection = hash(outcome.stdout), objection
        return Comparison(is_right, answer.decode(errors="replace").rstrip(), hash(output.strip()), is_same)

    def explain(self, outcome: Outcome, hint: Hint | None) -> Explanation:
        if outcome.ending != "finished":
            return Explanation([])
        if self.shared.jury.programs.output_validators:
            rejected, objection = self._objection
            said = objection if objection and rejected == hash(outcome.stdout) else ""
            opening = f"Other answers may be right too, but the output validator {'says:' if said else 'rejects it.'}"
            return Explanation([opening, *said[:_LONGEST_OBJECTION].splitlines()[:_MOST_LINES_OF_OBJECTION]])
        output = outcome.stdout.encode()
        difference = self.comparer.first_difference(output, self.answer)
        return Explanation([self.comparer.describe(difference, output)] if difference else [])

    def refusal(self, dispatcher: Dispatcher, text: bytes) -> Judging[ProblemFault | None]:
        return self.shared.jury.refusal(dispatcher, text, self.settings.input_flags, self.name or "this input")

    def make(self, dispatcher: Dispatcher) -> Judging[bytes]:
        yield from ()
        return self.input

    def _keep(self, text: bytes) -> None:
        self._text = zlib.compress(text, 1)
        self._measure(len(text))

    def _measure(self, length: int) -> None:
        self.length, self.size = length, -(-length // _BYTES_A_VALUE)


class TypedCase(OwnCase):
    """A case whose text the user gave, which has not been validated yet."""

    def make(self, dispatcher: Dispatcher) -> Judging[bytes]:
        if refusal := (yield from self.refusal(dispatcher, self.input)):
            raise refusal
        return self.input


class GeneratedCase(OwnCase):
    origin = "generated input"

    def __init__(self, shared: Shared, settings: GroupSettings, seed: int, cap: int | None, name: str) -> None:
        """With a `cap`, a Python generator's draws stay below it, which makes the input small."""
        super().__init__(shared, settings, name=name)
        self.seed, self._cap = seed, cap if shared.jury.records_draws else None

    def make(self, dispatcher: Dispatcher) -> Judging[bytes]:
        if not self.length:
            made = yield from self._generate(dispatcher)
            if hash(made.text) in self.shared.generated:
                self.origin = "repeated input"
            self.shared.generated.add(hash(made.text))
            self._keep(made.text)
        return self.input

    def _generate(self, dispatcher: Dispatcher) -> Judging[Generated]:
        jury = self.shared.jury
        # A generator may rely on chance, for example on large random numbers being distinct.
        with suppress(ProblemFault):
            if self._cap:
                small = yield from jury.generate(dispatcher, self.seed, self._cap)
                if hash(small.text) not in self.shared.generated and not (
                    yield from self.refusal(dispatcher, small.text)
                ):
                    return small
        self._cap = None
        made = yield from jury.generate(dispatcher, self.seed)
        if refusal := (yield from self.refusal(dispatcher, made.text)):
            raise refusal
        return made

    def find_draws(self, dispatcher: Dispatcher) -> Judging[list[Draw]]:
        """The draws take far more memory than the input, so they are made again when needed."""
        jury = self.shared.jury
        return (yield from jury.generate(dispatcher, self.seed, self._cap)).draws if jury.records_draws else []


class GivenCase(OwnCase):
    origin = "given test"

    def __init__(self, shared: Shared, folder: Folder, test: GivenTest) -> None:
        super().__init__(shared, test.settings, name=test.path)
        self._folder, self.test = folder, test
        self.group, *self.other_groups = dict.fromkeys(test.groups)
        self._measure(folder.size(test.path))
        if test.answer_path:
            self._is_prepared = self._has_answer = True
            self.output_limit = max(self.output_limit, 2 * folder.size(test.answer_path))
        self._was_solved: bool | None = None
        self._is_vouched_for = False

    @property
    def input(self) -> bytes:
        return self._folder.read_text(self.test.path)

    @property
    def answer(self) -> bytes:
        return self._folder.read_text(self.test.answer_path) if self.test.answer_path else super().answer

    def prepare(self, dispatcher: Dispatcher) -> Judging[bool]:
        if self.shared.jury.programs.right:
            yield from self.shared.test_right_solution(dispatcher)
        return (yield from super().prepare(dispatcher))

    def compare(self, outcome: Outcome, dispatcher: Dispatcher) -> Judging[Comparison]:
        """Before a solution is blamed, the test must be valid, and the right solution must agree with its answer."""
        comparison = yield from super().compare(outcome, dispatcher)
        if outcome.ending in ("finished", "crashed") and not (comparison.is_right or self._is_vouched_for):
            # The given answers hold even where this computer cannot build a package's other programs.
            with suppress(NotBuilt):
                if refusal := (yield from self.refusal(dispatcher, self.input)):
                    raise refusal
                if self.test.answer_path and self.shared.jury.right_solutions:
                    yield from self.test_right_solution(dispatcher)
            self._is_vouched_for = True
        return comparison

    def test_right_solution(self, dispatcher: Dispatcher) -> Judging[bool]:
        """False if it is too slow to tell."""
        if self._was_solved is None:
            output = yield from self.shared.jury.solve(dispatcher, self.input, self.name)
            outcome = Outcome("finished", (output or b"").decode())
            if output is not None and not (yield from super().compare(outcome, dispatcher)).is_right:
                right = yield from self.shared.jury.right_solution(dispatcher)
                what = f"{right.name} contradicts {self.test.answer_path}. Correct whichever is wrong."
                raise fault(what, self.input, "\n".join(self.explain(outcome, None).lines))
            self._was_solved = output is not None
        return self._was_solved


def own(case: Case) -> OwnCase:
    """The judge passes a problem only the cases that it made."""
    assert isinstance(case, OwnCase)
    return case
