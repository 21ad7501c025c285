"""Finds a known mistake that gives the same outputs as the solution on many grids."""

from collections.abc import Sequence
from fractions import Fraction

from gridlens.grids.classroom.diagnosis.mistakes import Mistake, mistakes
from gridlens.grids.classroom.diagnosis.scoring import Room
from gridlens.grids.classroom.diagnosis.swaps import Searched
from gridlens.grids.diagnosis import Observation, Observations
from gridlens.grids.grid import Grid
from gridlens.judge.hints import Hint

# In each, a swap of neighbours is the best even when it is scored as if they sat apart. Only on such a grid
# does that mistake differ from never trying neighbours.
NEIGHBOUR_GRIDS = tuple(map(Grid.sketch, ("835/337/406", "3406/2642/1905", "192/981/473/057", "6530/1988")))

_MOST_SEATS = 20
_MOST_WIDE, _MOST_THIN = 9, 5
_FEWEST_WRONG = 4
_FEWEST_WRONG_IF_INEXACT = 7
_FLOAT_ERROR = Fraction(1, 10**7)


def detect_mistake(evidence: Observations) -> Hint | None:
    witnesses = _witnesses(evidence.seen)
    if len({run.printed.value for run in witnesses if run.is_wrong}) < 2:
        return None
    best: tuple[int, Mistake] | None = None
    for mistake in mistakes():
        matched = _matches(mistake, witnesses)
        if matched > (best[0] if best else 0):
            best = matched, mistake
        if matched == len(witnesses):
            break
    if not best:
        return None
    matched, mistake = best
    # Skipping some swaps gives nearly the same outputs as scoring them too low, so a partial match proves nothing.
    if matched < len(witnesses) and all(Searched(run).is_real for run in witnesses if run.is_wrong):
        return None
    is_exact = matched == len(witnesses)
    count = f"all {matched}" if is_exact else f"{matched} of the {len(witnesses)}"
    compared = (
        f"Gridlens made this mistake on purpose, and got the same output as your program on {count} grids compared."
    )
    if mistake.id == "neighbours-as-apart" and not any(run.grid in NEIGHBOUR_GRIDS for run in witnesses):
        return Hint(
            "misses-neighbours",
            "Your program misses swaps of neighbours. Check that it tries them, and that it does not score them as "
            "if they sat apart.",
            evidence=compared,
        )
    return Hint(
        mistake.id, f"Your program {'' if is_exact else 'probably '}{mistake.text}", tip=mistake.tip, evidence=compared
    )


def _witnesses(seen: Sequence[Observation]) -> list[Observation]:
    """Small wrong ones come first, since they rule a mistake out soonest."""
    small = [run for run in seen if 1 < len(run.grid.cells) <= _MOST_SEATS]
    # Many different digits make an agreement by chance unlikely.
    small.sort(key=lambda run: (run.grid not in NEIGHBOUR_GRIDS, not run.is_independent, len(set(run.grid.cells)) < 4))
    chosen = []
    for is_thin, most in ((False, _MOST_WIDE), (True, _MOST_THIN)):
        for is_wrong in (True, False):
            alike = [run for run in small if (_is_thin(run), run.is_wrong) == (is_thin, is_wrong)]
            chosen += sorted(alike[:most], key=lambda run: len(run.grid.cells))
    return chosen


def _is_thin(run: Observation) -> bool:
    return min(run.grid.rows, run.grid.columns) == 1


def _matches(mistake: Mistake, witnesses: Sequence[Observation]) -> int:
    """How many outputs the mistake gives, or 0 if it does not account for them."""
    matched: list[Observation] = []
    for index, run in enumerate(witnesses):
        room = Room(run.grid, mistake.scoring)
        printed, error = run.printed.value, run.printed.error + _FLOAT_ERROR
        if abs(printed - Fraction(room.answer())) <= error:
            matched.append(run)
        elif _is_thin(run):
            continue  # Solutions differ in how a mistake plays out in a single row.
        elif not mistake.is_loose or index - len(matched) >= 3 or printed + error < max([0, *room.gains(True)]):
            return 0
    wrong = [run for run in matched if run.is_wrong]
    if len(matched) == len(witnesses):
        return len(matched) if len(wrong) >= _FEWEST_WRONG else 0
    return len(matched) if sum(not _is_thin(run) for run in wrong) >= _FEWEST_WRONG_IF_INEXACT else 0
