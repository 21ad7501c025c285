"""Is each output the gain of a real swap? Then the scoring is right, and the search misses the best one."""

from collections.abc import Callable, Sequence
from itertools import combinations

from gridlens.grids.classroom.diagnosis.swaps import Searched, Swap
from gridlens.grids.classroom.diagnosis.traits import KINDS_OF_NEIGHBOURS, MEASURES, NEIGHBOURS, TRAITS, Trait
from gridlens.grids.diagnosis import Figure, Observation, Observations, unequal_mirror
from gridlens.grids.grid import Grid, size_of
from gridlens.judge.hints import Hint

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
    return _detect_blind_spot(outputs) or _detect_short_reach(outputs) or _describe_misses(outputs)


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

    def misses(self) -> str:
        failure, text = self.wrong[0], "Its search misses the best swap"
        if not any(run.found for run in self.wrong):
            return f"{text}: whenever it is wrong, it finds no swap that helps."
        text += ", since its wrong outputs are gains of real swaps."
        if failure.seen.grid == self.failing and failure.found and failure.missed:
            return f"{text} Here it printed the gain of {failure.found[0]}, and missed {failure.missed[0]}."
        return text

    def right_sizes(self) -> str:
        smallest = min(len(grid.cells) for grid in self.wrong_grids)
        return f"It was right on every class of fewer than {smallest} seats." if smallest > _SMALL_SEATS else ""


def _detect_blind_spot(outputs: _Outputs) -> Hint | None:
    """A kind of swap that it missed every time, and never found, though it found others."""
    if min(outputs.failures, len(outputs.right)) < _FEWEST_FAILURES:
        return None
    shared = list(filter(outputs.all_missed, TRAITS))
    pairs = combinations(shared, 2) if outputs.failures >= _MANY_FAILURES else ()
    for traits in (*zip(shared), *pairs):
        if not outputs.ever_found(traits):
            kind = " and ".join(trait.text for trait in traits)
            main = next((trait for trait in traits if trait.id != "misses-swaps"), traits[-1])
            facts = outputs.misses(), "Every swap that it missed is of that kind."
            return Hint(main.id, _sentences(f"It never found a swap that {kind}.", *facts, main.advice))
    return None


def _detect_short_reach(outputs: _Outputs) -> Hint | None:
    """A search that stops at some row, seat number or distance."""
    for text, measure in MEASURES.items() if outputs.failures >= 2 else ():
        start = min(max(map(measure, run.missed), default=0) for run in outputs.wrong)
        # It must have passed classes that have such swaps, or their size could be the cause.
        large = [run for run in outputs.right if _furthest(run.seen.grid, measure) >= start]
        if start > 2 and len(large) >= 2 and not any(run.must_have_reached(measure, start) for run in large):
            reach = f"It never found a swap that {text.format(start)}, and each failure has such a best swap."
            advice = "Look for a loop or array that stops short, or an index in too narrow a type."
            return Hint("misses-far-swaps", _sentences(reach, outputs.misses(), advice))
    return None


def _describe_misses(outputs: _Outputs) -> Hint:
    trait, mirror = next(filter(outputs.all_missed, KINDS_OF_NEIGHBOURS), None), outputs.mirror
    if trait and outputs.failures >= _FEWEST_FAILURES:
        return Hint(trait.id, f"{outputs.misses()} Every swap that it missed {trait.text}. {trait.advice}")
    facts = trait and f"The swap that it missed {trait.text}.", mirror and mirror.caption, outputs.right_sizes()
    advice = "Look at which pairs it tries. If it keeps only some seats as candidates, the best may not be among them."
    return Hint("misses-swaps", _sentences(outputs.misses(), *facts, advice), mirror)


def _detect_wrong_scoring(outputs: _Outputs) -> Hint:
    example, mirror = next(run.seen for run in outputs.wrong if not run.is_real), outputs.mirror
    where, figure = "this class", mirror
    if example.grid != outputs.failing:
        where = f"one class of {size_of(example.grid)}"
        figure = Figure(example.grid, [], "No swap of this class gains what it printed.")
    # That shows that the search is not the only fault. Reading, scoring and printing could each cause it.
    text = f"In {where}, no swap gains what it printed."
    is_low = all(run.seen.printed.value < run.seen.answer.value for run in outputs.wrong)
    if outputs.failures >= _MANY_FAILURES and is_low and outputs.all_missed(NEIGHBOURS):
        return Hint(
            "neighbour-scoring",
            f"It probably scores a swap of neighbours wrongly. {text} Each wrong output is too low, and the best swap "
            "is then between neighbours. When two neighbours swap, the difference between them stays: check how it "
            "scores that.",
            figure,
        )
    if outputs.failures >= _FEWEST_FAILURES and all(min(grid[:2]) == 1 for grid in outputs.wrong_grids):
        where = "It fails only on a single row or column, where a student has 1 or 2 neighbours."
        return Hint("wrong-degree", f"{text} {where}", figure)
    advice = (
        "The fault may be in reading, scoring or printing. To tell which, print the class as it was read, and the "
        "total attention before and after the best swap."
    )
    if size := outputs.right_sizes():
        advice = "Look for an array that is too short, a narrow type, or a separate path for large classes."
    elif mirror:
        advice = (
            "So it depends on direction or order: check how the sizes and rows are read, the bounds, the list of "
            "directions, and that each swap is undone."
        )
    return Hint("wrong-scoring", _sentences(text, size, mirror and mirror.caption, advice), figure)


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


def _sentences(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
