"""Is each output the gain of a real swap? Then the scoring is right, and the search misses the best one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations, islice

from gridlens.grid import Grid
from gridlens.problems.classroom.diagnosis.swaps import Swap, Swaps, in_twelfths
from gridlens.problems.classroom.diagnosis.traits import KINDS_OF_NEIGHBOURS, MEASURES, NEIGHBOURS, TRAITS, Trait
from gridlens.problems.classroom.solver import UNIT
from gridlens.problems.diagnosis import Hint, Observation, Observations, unequal_mirror

_MOST_SWAPS = 12
_MOST_RUNS = 40
_MOST_SEATS_IN_ALL = 130_000
_FEWEST_FAILURES = 3
_FEWEST_FAILURES_FOR_TWO_TRAITS = 5
_SMALL_SEATS = 64


class _Run:
    def __init__(self, seen: Observation) -> None:
        self.seen, self._gain = seen, in_twelfths(seen.printed)

    @cached_property
    def _swaps(self) -> Swaps:
        return Swaps(self.seen.grid)

    @cached_property
    def found(self) -> list[Swap]:
        """Some of the swaps that gain what was printed."""
        return list(islice(self._swaps.gaining(self._gain), _MOST_SWAPS)) if self._gain else []

    @cached_property
    def missed(self) -> list[Swap]:
        """Some of the best swaps."""
        return list(islice(self._swaps.gaining(int(self.seen.answer.value * UNIT)), _MOST_SWAPS))

    @property
    def is_real(self) -> bool:
        """Printing 0 is choosing no swap."""
        return self._gain == 0 or (self.seen.printed.value < self.seen.answer.value and bool(self.found))

    def must_have_found(self, holds: Callable[[Swap], bool]) -> bool:
        return 0 < len(self.found) < _MOST_SWAPS and all(map(holds, self.found))

    def must_have_reached(self, measure: Callable[[Swap], int], start: int) -> bool:
        return self.must_have_found(lambda swap: measure(swap) >= start)


def detect_faulty_part(evidence: Observations) -> Hint | None:
    return _Outputs(evidence).faulty_part() if evidence.reads_the_format else None


class _Outputs:
    def __init__(self, evidence: Observations) -> None:
        seen, failing = self._seen, self._failing = evidence.seen, evidence.failing
        self._mirror = unequal_mirror(evidence)
        wrong = sorted(
            (run for run in seen if run.is_wrong), key=lambda run: (run.grid != failing, not run.is_independent)
        )
        self._wrong = _affordable(wrong, _MOST_RUNS)
        right = [run for run in reversed(seen) if not run.is_wrong and run.answer.value]
        self._right = _affordable(right, 8 * _MOST_RUNS)
        self._failures = sum(run.seen.is_independent for run in self._wrong)
        self._is_real = len(self._wrong) >= 2 and all(run.is_real for run in self._wrong)

    def _detect_blind_spot(self) -> Hint | None:
        """A kind of swap that it missed every time, and never found."""
        shared = [trait for trait in TRAITS if self._failures >= _FEWEST_FAILURES and self._all_missed(trait.holds)]
        pairs = combinations(shared, 2) if self._failures >= _FEWEST_FAILURES_FOR_TWO_TRAITS else ()
        for traits in (*zip(shared), *pairs):
            if not self._ever_found(traits):
                kind = " and ".join(trait.text for trait in traits)
                return Hint(
                    next((trait.id for trait in traits if trait.id != "misses-swaps"), "misses-swaps"),
                    f"{self._misses()} It never found a swap that {kind}, and every swap that it missed is one. "
                    f"{traits[-1].advice}",
                )
        return self._detect_reach()

    def faulty_part(self) -> Hint | None:
        if not self._is_real:
            return self._detect_scoring()
        if not any(run.found for run in (*self._wrong, *self._right)):
            return None  # It may not search at all.
        if found := self._detect_blind_spot():
            return found
        mirrors = self._mirror.caption if self._mirror else ""
        for trait in KINDS_OF_NEIGHBOURS:
            if self._all_missed(trait.holds):
                if self._failures >= _FEWEST_FAILURES:
                    text = f"It finds some such, but every swap that it missed {trait.text}. {trait.advice}"
                    return Hint(trait.id, f"{self._misses()} {text}")
                mirrors = f"The swap that it missed {trait.text}. {mirrors}"
                break
        advice = (
            "Look at which pairs it tries. If it keeps only some seats as candidates, the best may not be among them."
        )
        return Hint("misses-swaps", _sentences(self._misses(), mirrors, self._right_sizes(), advice))

    def _misses(self) -> str:
        failure = self._wrong[0]
        if not any(run.found for run in self._wrong):
            return "Its search misses the best swap: whenever it is wrong, it finds no swap that helps."
        text = "Its wrong outputs are gains of real swaps, so its search misses the best one."
        if failure.seen.grid == self._failing and failure.found and failure.missed:
            return f"{text} Here it printed the gain of {failure.found[0]}, and missed {failure.missed[0]}."
        return text

    def _all_missed(self, holds: Callable[[Swap], bool]) -> bool:
        return all(run.missed and all(map(holds, run.missed)) for run in self._wrong)

    def _ever_found(self, traits: Sequence[Trait]) -> bool:
        return any(run.must_have_found(lambda swap: all(trait.holds(swap) for trait in traits)) for run in self._right)

    def _detect_reach(self) -> Hint | None:
        """A search that stops at some row, seat number or distance."""
        if self._failures < 2:
            return None
        for text, measure in MEASURES.items():
            start = min(max(map(measure, run.missed), default=0) for run in self._wrong)
            # It must have passed classes that have such swaps, or their size could be the cause.
            large = [run for run in self._right if _furthest(run.seen.grid, measure) >= start]
            if start > 2 and len(large) >= 2 and not any(run.must_have_reached(measure, start) for run in large):
                reach = f"It never found a swap that {text.format(start)}, and each failure has such a best swap."
                advice = "Look for a loop or array that stops short, or an index in too narrow a type."
                return Hint("misses-far-swaps", _sentences(self._misses(), reach, advice))
        return None

    def _detect_scoring(self) -> Hint | None:
        unreal = [run for run in self._wrong if not run.is_real]
        if not unreal:
            return None
        example = unreal[0].seen
        where = (
            "this class"
            if example.grid == self._failing
            else f"one class of {example.grid.rows} x {example.grid.columns}"
        )
        text = f"Its scoring is wrong, unless it misreads the input: in {where}, no swap gains what it printed."
        low = [run for run in self._wrong if run.seen.printed.value < run.seen.answer.value]
        if sum(run.seen.is_independent for run in low) >= _FEWEST_FAILURES_FOR_TWO_TRAITS and all(
            all(map(NEIGHBOURS.holds, run.missed)) for run in low
        ):
            return Hint(
                "neighbour-scoring",
                f"{text} Whenever it is too low, the best swap is between neighbours. When two neighbours swap, the "
                "difference between them stays: check how it scores that.",
            )
        if self._failures >= _FEWEST_FAILURES and all(
            min(run.grid.rows, run.grid.columns) == 1 for run in self._seen if run.is_wrong
        ):
            return Hint(
                "wrong-degree",
                f"{text} It fails only on a single row or column, where a student has 1 or 2 neighbours.",
            )
        if size := self._right_sizes():
            return Hint(
                "wrong-scoring",
                _sentences(
                    text,
                    size,
                    self._mirror.caption if self._mirror else "",
                    "Look for an array that is too short, a narrow type, or a separate path for large classes.",
                ),
            )
        advice = "Print the total attention before and after the best swap, and compare them with the true ones."
        if mirrors := self._mirror.caption if self._mirror else "":
            advice = (
                f"{mirrors} So it depends on direction or order: check the bounds, the list of directions, the "
                "reading of rows, and that "
                "each swap is undone."
            )
        return Hint("wrong-scoring", f"{text} {advice}")

    def _right_sizes(self) -> str:
        smallest = min(len(run.grid.cells) for run in self._seen if run.is_wrong)
        return f"It was right on every class of fewer than {smallest} seats." if smallest > _SMALL_SEATS else ""


def _furthest(grid: Grid, measure: Callable[[Swap], int]) -> int:
    last = (grid.rows - 1, grid.columns - 1)
    return max(measure(Swap(grid, first, last)) for first in ((0, 0), last))


def _affordable(seen: Sequence[Observation], most: int) -> list[_Run]:
    chosen: list[_Run] = []
    seats = 0
    for run in seen:
        if len(chosen) < most and seats + len(run.grid.cells) <= _MOST_SEATS_IN_ALL:
            chosen.append(_Run(run))
            seats += len(run.grid.cells)
    return chosen


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, map(str.strip, sentences)))
