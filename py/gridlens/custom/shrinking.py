"""Making a failing input small, while it stays valid: the generator printed it, or the validators accept it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridlens.custom import shrinking_draws, shrinking_text
from gridlens.custom.cases import GeneratedCase, OwnCase, own
from gridlens.custom.jury import Draw, NotBuilt
from gridlens.judge.investigation import Investigation
from gridlens.judge.orders import Judging
from gridlens.judge.problem import ProblemFault, Shrinking

_MORE_SEEDS, _MORE_SEEDS_WITH_DRAWS = 300, 30


class _OutOfTime(Exception):
    pass


def shrink(investigation: Investigation, fresh: Iterator[GeneratedCase]) -> Judging[Shrinking]:
    shrinker = _Shrinker(investigation)
    jury = shrinker.case.shared.jury
    can_edit = bool(jury.programs.input_validators and jury.right_solutions)
    try:
        if jury.programs.generator:
            yield from shrinker.by_generator(fresh)
        if can_edit:
            yield from shrinking_text.shrink(shrinker.case.input, shrinker.try_text)
    except _OutOfTime:
        return "out-of-time"
    return "finished" if can_edit or jury.programs.generator else "not-tried"


def _order(text: bytes) -> tuple[int, int]:
    return len(text.split()), len(text)


class _Shrinker:
    def __init__(self, investigation: Investigation) -> None:
        case = own(investigation.failure.case)
        self._investigation, self._dispatcher = investigation, investigation.submission.dispatcher
        self.case, self._jury = case, case.shared.jury
        self._tried = {hash(case.input)}

    def by_generator(self, fresh: Iterator[GeneratedCase]) -> Judging[None]:
        """Where a failure has no draws to shrink, this tries other seeds for a shorter one."""
        if not (draws := (yield from self._draws())):
            for case in islice(fresh, _MORE_SEEDS_WITH_DRAWS if self._jury.records_draws else _MORE_SEEDS):
                self._check_time()
                yield from case.make(self._dispatcher)
                is_shorter = _order(case.input) < _order(self.case.input)
                if is_shorter and (yield from self._fails(case)) and (draws := (yield from self._draws())):
                    break
        if draws:
            assert isinstance(self.case, GeneratedCase)
            yield from shrinking_draws.Shrinker(draws, self._replayer(self.case.seed)).shrink()

    def try_text(self, text: bytes) -> Judging[bool]:
        """Whether it is valid and fails, and so is now the counterexample."""
        self._check_time()
        if hash(text) in self._tried:
            return False
        self._tried.add(hash(text))
        case = OwnCase(self.case.shared, self.case.settings, text)
        return not (yield from case.refusal(self._dispatcher, text)) and (yield from self._fails(case))

    def _draws(self) -> Judging[list[Draw]]:
        return (yield from self.case.find_draws(self._dispatcher)) if isinstance(self.case, GeneratedCase) else []

    def _replayer(self, seed: int) -> shrinking_draws.Replay:
        def replay(draws: Sequence[Draw], best: Sequence[Draw]) -> Judging[tuple[list[Draw], bool]]:
            self._check_time()
            try:
                text, _, made = yield from self._jury.generate(self._dispatcher, seed, 1, draws)
            except ProblemFault:
                return list(best), False
            current = self.case.input
            if _rank(text, made) >= _rank(current, best):
                return made, False
            return made, text == current or (yield from self.try_text(text))

        return replay

    def _fails(self, case: OwnCase) -> Judging[bool]:
        # The present failure stands, even if one of the problem's programs fails on a smaller input.
        yield from case.shared.test_right_solution(self._dispatcher)
        try:
            run = (yield from case.prepare(self._dispatcher)) and (yield from self._investigation.try_smaller(case))
        except NotBuilt:
            raise
        except ProblemFault:
            return False
        if run:
            self._investigation.keep(run)
            self.case = case
        return bool(run)

    def _check_time(self) -> None:
        if not self._investigation.has_time:
            raise _OutOfTime


def _rank(text: bytes, draws: Sequence[Draw]) -> tuple[int, ...]:
    return *_order(text), len(draws), sum(value for _, value in draws)
