"""Why a rectangles solution is wrong."""

from gridlens.grids.diagnosis import Observations, Rule, unequal_mirror
from gridlens.grids.grid import Grid
from gridlens.grids.rectangles.diagnosis.explaining import explanation as explanation
from gridlens.grids.rectangles.diagnosis.explaining import explanation_lines as explanation_lines
from gridlens.grids.rectangles.diagnosis.mistakes import detect_mistake
from gridlens.grids.rectangles.diagnosis.pairs import MEASURING_BOARDS, detect_miscount
from gridlens.grids.rectangles.diagnosis.scales import (
    RECOLOURED_BOARDS,
    UNIFORM_BOARDS,
    detect_divisor,
    detect_weights,
    treats_values_alike,
)
from gridlens.grids.rectangles.solver import count_picks
from gridlens.judge.hints import Hint

_FEWEST_RUNS = 4


def common_denominator(grid: Grid) -> int:
    return count_picks(grid.rows)


def _detect_faulty_part(evidence: Observations) -> Hint | None:
    seen = evidence.seen
    wrong = [run for run in seen if run.is_wrong]
    if len(wrong) < _FEWEST_RUNS or not evidence.reads_its_input:
        return None
    side = min(run.grid.rows for run in wrong)
    facts = [f"It is wrong from N = {side} on." if side > 1 else "It is wrong even for N = 1."]
    uniform = [run for run in seen if len(set(run.grid.cells)) == 1 and run.grid.rows >= side]
    if len(uniform) >= _FEWEST_RUNS and not any(run.is_wrong for run in uniform):
        facts.append("It is right on boards of one value.")

    is_alike = treats_values_alike(seen)
    if is_alike is False:
        return Hint(
            "values-mixed",
            "It does not treat the values apart and alike: when one pattern is drawn with other values, its output "
            f"does not scale with them. {' '.join(facts)} Check the loop over the values, and look for a sum or "
            "table that is not cleared between values, is overwritten, or is indexed by the wrong one.",
        )
    if mirror := unequal_mirror(evidence):
        advice = f"{mirror.caption} Check its indices, loop bounds and running sums."
        return Hint("wrong-total", " ".join(["It treats the board's sides unequally.", *facts, advice]), mirror)
    # A wrong count spoils most boards, where a fault in printing may spoil few.
    if is_alike and any(run.is_wrong for run in uniform) and 2 * len(wrong) > len(seen):
        cause = "The fault is in how it counts the rectangles or their cells, since it treats the values alike."
        return Hint("wrong-total", " ".join([cause, *facts]))
    return None


PROBES = (*UNIFORM_BOARDS, *RECOLOURED_BOARDS.values(), *MEASURING_BOARDS)
MISTAKE_RULES = (
    Rule("wrong-pick-count", "probes", detect_divisor, "The total is divided by the wrong number", "all-picks"),
    Rule("value-left-out", "probes", detect_weights, "A value is skipped", "pick"),
    Rule("value-weights", "probes", detect_weights, "The values are wrongly weighted", "pick"),
    Rule("wrong-score", "probes", detect_mistake, "The score's formula is wrong", "pick"),
    Rule("values-mixed", "probes", detect_mistake, "The values are not counted apart and alike", "pick"),
    Rule("square-of-mean", "probes", detect_mistake, "It squares the mean count", "all-picks"),
    Rule("misses-rectangles", "probes", detect_mistake, "Some rectangles are left out", "all-picks"),
    Rule("prefix-sums", "probes", detect_mistake, "A query mishandles its corner", "corners"),
    Rule("pairs-counted-once", "probes", detect_miscount, "Pairs of cells count once, not twice", "pairs"),
    Rule("pair-counting", "probes", detect_miscount, "It miscounts the rectangles around a pair", "pairs"),
    Rule("rectangle-counting", "probes", detect_miscount, "It miscounts the rectangles around a cell", "pairs"),
)
GENERAL_RULES = (
    Rule("values-mixed", "probes", _detect_faulty_part),
    Rule("wrong-total", "probes", _detect_faulty_part, "Any other fault of the total"),
)
STEPS_OF_SHARED_IDS = {
    "too-slow": "one-row",
    **dict.fromkeys(("overflow", "overflow-32", "overflow-64", "overflow-in-gcd"), "overflow"),
    **dict.fromkeys(("overflow-in-denominator", "lost-digits", "floating-point"), "overflow"),
}
