import subprocess
import sys

import pytest

from tests.corpus.own_problems import TASKS

LONG_INPUTS = {
    "best-subarray": "40\n" + " ".join(str(-7 - at) for at in range(40)),
    "knapsack": "9 60\n7 9 8 31 33 45 50 52 58\n9 8 7 6 5 4 3 2 1",
    "islands": "4 7\n.......\n..#.#..\n..###..\n#......",
    "distinct-in-cases": "4\n3\n5 6 7\n2\n5 6\n4\n8 9 10 11\n1\n3",
    "occurrences": "abcbcaaaabcabcbcbbca\naa",
}


def is_valid(task, text):
    return not subprocess.run([sys.executable, "-S", "-c", task.validate()], input=text, capture_output=True).returncode


@pytest.mark.parametrize(
    ("name", "tokens"), [("best-subarray", 2), ("knapsack", 4), ("tree-diameter", 5), ("distinct-in-cases", 5)]
)
def test_draws_shrink_to_the_fewest_tokens_that_can_fail(own, name, tokens):
    text = own(TASKS[name].files()).check(TASKS[name].wrong).failure.input
    assert len(text.split()) == tokens
    assert is_valid(TASKS[name], text)


@pytest.mark.parametrize(
    ("name", "length"),
    [("best-subarray", 5), ("knapsack", 8), ("islands", 12), ("distinct-in-cases", 10), ("occurrences", 7)],
)
def test_text_shrinks_to_the_fewest_bytes_that_can_fail(own, name, length):
    task = TASKS[name]
    files = {"right.py": task.files()["right.py"], "validate.py": task.validate(), "1.in": LONG_INPUTS[name]}
    text = own(files).check(task.wrong).failure.input
    assert len(text) == length
    assert is_valid(task, text)


def test_with_no_generator_and_no_validator_the_smallest_failing_test_is_reported_as_it_is(own):
    files = {"right.py": "print(input())", "a.in": "9 8 7 6\n", "b.in": "5 4 3\n", "c.in": "1\n"}
    assert own(files).check("print(input()[0])").failure.input == b"5 4 3\n"


def test_a_generator_with_no_draws_gives_its_shortest_failing_input(own):
    files = {"right.py": "print(len(input()))", "generate.py": "import sys; print('x' * (9 - int(sys.argv[1]) % 7))"}
    assert own(files).check("print(min(4, len(input())))").failure.input == b"xxxxx\n"


def test_a_generator_may_seed_itself_and_wait_for_distinct_values(own):
    generator = """
import random
source, seen = random.Random(42), set()
while len(seen) < 5:
    seen.add(source.randint(-9, 1000))
print(*sorted(seen))
"""
    report = own({"right.py": "print(input())", "generate.py": generator}).check("print(0)")
    assert len(set(report.failure.input.split())) == 5
