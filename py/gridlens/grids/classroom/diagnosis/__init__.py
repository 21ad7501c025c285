"""Why a classroom solution is wrong."""

from gridlens.grids.classroom.diagnosis.explaining import explanation as explanation
from gridlens.grids.classroom.diagnosis.explaining import explanation_lines as explanation_lines
from gridlens.grids.classroom.diagnosis.fitting import NEIGHBOUR_GRIDS, detect_mistake
from gridlens.grids.classroom.diagnosis.search import detect_faulty_part
from gridlens.grids.classroom.solver import UNIT
from gridlens.grids.diagnosis import Observations, Rule
from gridlens.grids.grid import Grid
from gridlens.judge.hints import Hint

_NO_GAIN_IS_NEAR = 10**7
_FEWEST_WRONG = 3
# Every swap of unequal digits loses here.
_BEST_ALREADY = tuple(map(Grid.sketch, ("09/90", "090", "27/72", "181/818", "4/6/4")))


def common_denominator(grid: Grid) -> int:
    return UNIT


def _detect_forced_swap(evidence: Observations) -> Hint | None:
    wrong = [run for run in evidence.seen if run.is_wrong]
    if len(wrong) < _FEWEST_WRONG or any(run.answer.value or run.printed.value > 0 for run in wrong):
        return None
    return Hint(
        "must-swap",
        "Your program makes a swap even when every swap lowers the attention. Nobody has to swap, so start the best "
        "gain at 0.",
        evidence="It is wrong only when no swap helps, and then it prints a negative number.",
    )


def _detect_infinity(evidence: Observations) -> Hint | None:
    wrong = [run for run in evidence.seen if run.is_wrong]
    if len(wrong) < _FEWEST_WRONG or any(abs(run.printed.value) <= _NO_GAIN_IS_NEAR for run in wrong):
        return None
    return Hint(
        "starting-value",
        "Your program prints an enormous number, probably a starting value that stands for infinity or was never "
        "set. Adding two such values can overflow, so skip a pair of digits unless both are in the grid.",
        evidence=f"All {len(wrong)} of its wrong outputs are far outside the range of possible gains.",
    )


PROBES = (*NEIGHBOUR_GRIDS, *_BEST_ALREADY)
MISTAKE_RULES = (
    Rule("must-swap", "probes", _detect_forced_swap, "Swaps even when no swap helps", "statement"),
    Rule("starting-value", "probes", _detect_infinity, "Wrong starting value"),
    Rule("neighbours-as-apart", "probes", detect_mistake, "Scores neighbours as if they sat apart", "neighbours"),
    Rule("neighbour-scoring", "probes", detect_mistake, "Scores a swap of neighbours wrongly", "neighbours"),
    Rule("misses-neighbours", "probes", detect_mistake, "Misses swaps of neighbours", "neighbours"),
    Rule("total-not-gain", "probes", detect_mistake, "Prints the total, not the gain", "statement"),
    Rule("wrong-sign", "probes", detect_mistake, "Counts a loss as a gain", "statement"),
    Rule("starting-value", "probes", detect_mistake),
    Rule("broken-swap", "probes", detect_mistake, "A swap is half done, or not undone", "one-seat"),
    Rule("reads-line-ends", "probes", detect_mistake, "Reads line breaks as digits"),
    Rule("own-attention-only", "probes", detect_mistake, "Counts only the two who swap", "edges"),
    Rule("counted-twice", "probes", detect_mistake, "Counts a seat twice", "edges"),
    Rule("edge-weight", "probes", detect_mistake, "Weights the differences wrongly", "edges"),
    Rule("truncated-mean", "probes", detect_mistake, "Rounds each seat's attention", "attention"),
    Rule("wrong-difference", "probes", detect_mistake, "Does not use the absolute difference", "attention"),
    Rule("wrong-degree", "probes", detect_mistake, "Miscounts a seat's neighbours", "attention"),
    Rule("wraps-around", "probes", detect_mistake, "Treats opposite borders as touching", "attention"),
    Rule("diagonal-neighbours", "probes", detect_mistake, "Counts diagonal seats as neighbours", "attention"),
    Rule("wrong-neighbours", "probes", detect_mistake, "Uses the wrong neighbours", "attention"),
    Rule("misses-swaps", "probes", detect_mistake, "Misses the best swap", "apart"),
)
GENERAL_RULES = (
    Rule("misses-neighbours", "probes", detect_faulty_part),
    Rule("misses-places", "probes", detect_faulty_part, "Never tries some seats", "apart"),
    Rule("misses-digits", "probes", detect_faulty_part, "Never tries some digits", "apart"),
    Rule("misses-far-swaps", "probes", detect_faulty_part, "Misses swaps of distant seats", "apart"),
    Rule("misses-swaps", "probes", detect_faulty_part),
    Rule("neighbour-scoring", "probes", detect_faulty_part),
    Rule("wrong-degree", "probes", detect_faulty_part),
    Rule("wrong-scoring", "probes", detect_faulty_part, "Prints a gain that no swap gives"),
)
STEPS_OF_SHARED_IDS = {"too-slow": "cost", "floating-point": "edges"}
