"""Tells a wrong search from wrong scoring: if each output is the gain of a real swap, the search is at fault."""

from collections.abc import Callable, Sequence
from itertools import combinations

from gridlens.grids.classroom.diagnosis.swaps import Searched, Swap
from gridlens.grids.classroom.diagnosis.traits import KINDS_OF_NEIGHBOURS, MEASURES, NEIGHBOURS, TRAITS, Trait
from gridlens.grids.diagnosis import Figure, Observation, Observations, unequal_mirror
from gridlens.grids.grid import Grid, size_of
from gridlens.judge.hints import Hint, sentences

_MOST_RUNS = 40
_MOST_SEATS_IN_ALL = 130_000
_FEWEST_FAILURES = 3
_MANY_FAILURES = 5
_SMALL_SEATS = 64


def detect_faulty_part(evidence: Observations) -> Hint | None:
    outputs = _Outputs(evidence)
    if not evidence.reads_its_input or not outputs.wrong:
        return None
    if not all(run.is_real for run in outputs.wrong):
        return _detect_wrong_scoring(outputs)
    # A solution that has never found a swap may not be searching at all.
    if len(outputs.wrong) < 2 or not any(run.found for run in outputs.all):
        return None
    return _detect_missed_kind(outputs) or _detect_short_reach(outputs) or _describe_misses(outputs)


class _Outputs:
    def __init__(self, evidence: Observations) -> None:
        seen, self.failing, self.mirror = evidence.seen, evidence.failing, unequal_mirror(evidence)
        self.wrong_grids = [run.grid for run in seen if run.is_wrong]
        wrong = sorted(
            (run for run in seen if run.is_wrong), key=lambda run: (run.grid != self.failing, not run.is_independent)
        )
        self.wrong = _affordable(wrong, _MOST_RUNS)
        self.right = _affordable([run for run in seen[::-1] if not run.is_wrong and run.answer.value], 8 * _MOST_RUNS)
        self.all = self.right + self.wrong
        self.failures = sum(run.seen.is_independent for run in self.wrong)

    def all_missed(self, trait: Trait) -> bool:
        return all(run.missed and all(map(trait.holds, run.missed)) for run in self.wrong)

    def ever_found(self, traits: Sequence[Trait]) -> bool:
        return any(run.must_have_found(lambda swap: all(trait.holds(swap) for trait in traits)) for run in self.all)

    @property
    def only_errs_with_zero(self) -> bool:
        return not any(run.found for run in self.wrong)

    def misses(self) -> str:
        """The evidence that the search is at fault."""
        if self.only_errs_with_zero:
            return "Whenever it is wrong, it prints 0, as if no swap helped."
        failure, text = self.wrong[0], "Each wrong output is 0 or the true gain of a worse swap."
        if failure.seen.grid == self.failing and failure.found and failure.missed:
            return f"{text} Here it printed the gain of swapping {failure.found[0]}, and missed {failure.missed[0]}."
        return text

    def right_sizes(self) -> str:
        smallest = min(len(grid.cells) for grid in self.wrong_grids)
        return f"It was right on every grid tried with fewer than {smallest} seats." if smallest > _SMALL_SEATS else ""


def _detect_missed_kind(outputs: _Outputs) -> Hint | None:
    """A kind of swap that the solution missed every time, and never found, though it found others."""
    if min(outputs.failures, len(outputs.right)) < _FEWEST_FAILURES:
        return None
    shared = list(filter(outputs.all_missed, TRAITS))
    pairs = combinations(shared, 2) if outputs.failures >= _MANY_FAILURES else ()
    for traits in (*zip(shared), *pairs):
        if not outputs.ever_found(traits):
            kind = " and ".join(trait.text for trait in traits)
            main = next((trait for trait in traits if trait.id != "misses-swaps"), traits[-1])
            return Hint(
                main.id,
                f"Your program probably misses every swap that {kind}. {main.advice}",
                evidence=(
                    f"{outputs.misses()} Every best swap that it missed is of this kind, and it was never seen to "
                    "find one."
                ),
            )
    return None


def _detect_short_reach(outputs: _Outputs) -> Hint | None:
    """A search that stops at some row, seat number or distance."""
    for text, measure in MEASURES.items() if outputs.failures >= 2 else ():
        start = min(max(map(measure, run.missed), default=0) for run in outputs.wrong)
        # It must have passed grids that have such swaps, or their size could be the cause.
        large = [run for run in outputs.right if _furthest(run.seen.grid, measure) >= start]
        if start > 2 and len(large) >= 2 and not any(run.must_have_reached(measure, start) for run in large):
            advice = "Look for a loop that stops too early, or a limit on which seats it keeps."
            return Hint(
                "misses-far-swaps",
                f"Your program probably misses every swap that {text.format(start)}. {advice}",
                evidence=(
                    f"{outputs.misses()} Each grid that it failed has a best swap of this kind, and it was never seen "
                    "to find one."
                ),
            )
    return None


def _describe_misses(outputs: _Outputs) -> Hint:
    trait, mirror = next(filter(outputs.all_missed, KINDS_OF_NEIGHBOURS), None), outputs.mirror
    if trait and outputs.failures >= _FEWEST_FAILURES:
        return Hint(
            trait.id,
            f"Your program sometimes misses the best swap when it {trait.text}. {trait.advice}",
            evidence=f"{outputs.misses()} Every best swap that it missed is of this kind.",
        )
    facts = trait and f"The swap that it missed {trait.text}.", mirror and mirror.caption, outputs.right_sizes()
    text = (
        "Your program scores swaps correctly, but never tries the best one. Check which pairs of seats it leaves out."
    )
    if outputs.only_errs_with_zero:
        text = "Your program sometimes prints 0 although a swap would help. Check which pairs of seats it leaves out."
    return Hint("misses-swaps", text, mirror, evidence=sentences(outputs.misses(), *facts))


def _detect_wrong_scoring(outputs: _Outputs) -> Hint:
    example, mirror = next(run.seen for run in outputs.wrong if not run.is_real), outputs.mirror
    where, figure = "this grid", mirror
    if example.grid != outputs.failing:
        where = f"one grid of {size_of(example.grid)}"
        figure = Figure(example.grid, [], "No swap in this grid gains the number that your program prints for it.")
    # This shows only that the search is not the sole bug. Reading, scoring or printing could each cause it.
    observed = f"In {where}, no swap gains the number that it printed."
    is_low = all(run.seen.printed.value < run.seen.answer.value for run in outputs.wrong)
    if outputs.failures >= _MANY_FAILURES and is_low and outputs.all_missed(NEIGHBOURS):
        return Hint(
            "neighbour-scoring",
            "Your program probably scores a swap of neighbours wrongly. When two neighbours swap, the difference "
            "between them stays the same. Check that it still counts that difference.",
            figure,
            evidence=(
                f"{observed} Each wrong output is too low, and comes from a grid whose best swap is between neighbours."
            ),
        )
    if outputs.failures >= _FEWEST_FAILURES and all(min(grid[:2]) == 1 for grid in outputs.wrong_grids):
        return Hint(
            "wrong-degree",
            "Your program seems to go wrong only when the grid is a single row or column. There a student has only 1 "
            "or 2 neighbours, so check how it counts them.",
            figure,
            evidence=observed,
        )
    text = (
        "Your program prints a gain that no swap really gives. The bug may be in reading, scoring or printing. To "
        "find out which, print the grid after reading it, and the total attention before and after the best swap."
    )
    if size := outputs.right_sizes():
        text = (
            "Your program prints a gain that no swap really gives, but only on larger grids. Look for an array that "
            "is too short, a number that overflows, or code that runs only for large grids."
        )
    elif mirror:
        text = (
            "Your program gives a different result when the grid is flipped or turned, which should change nothing. "
            "Check how it reads the rows, how it finds all four neighbours, and that it undoes each swap."
        )
    return Hint("wrong-scoring", text, figure, evidence=sentences(observed, size, mirror and mirror.caption))


def _furthest(grid: Grid, measure: Callable[[Swap], int]) -> int:
    last = (grid.rows - 1, grid.columns - 1)
    return max(measure(Swap(grid, first, last)) for first in ((0, 0), last))


def _affordable(seen: Sequence[Observation], most: int) -> list[Searched]:
    chosen: list[Searched] = []
    seats = 0
    for run in seen:
        if len(chosen) < most and seats + len(run.grid.cells) <= _MOST_SEATS_IN_ALL:
            chosen.append(Searched(run))
            seats += len(run.grid.cells)
    return chosen
