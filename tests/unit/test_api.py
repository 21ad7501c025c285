import doctest
from fractions import Fraction

import pytest

import gridlens
from gridlens.grids.result import decimal


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1\n3\n", "3/1"),
        ("2\n1 1\n1 2\n", "10/3"),
        ("2\n1 1\n1 1\n", "4/1"),
        ("3 4\n6021\n1937\n3138\n", "34/3"),
        ("1 3\n009\n", "27/2"),
        ("2 2\n00\n99\n", "18"),
        ("2 2\n09\n90\n", "0"),
        ("1 1\n7\n", "0"),
    ],
)
def test_known_values(text, answer):
    for source in (text, text.encode()):
        result = gridlens.solve(source)
        assert (str(result), result.value, result.notices) == (answer, Fraction(answer), ())
        assert isinstance(result.value, Fraction)


def test_classroom_result_carries_total_and_swap():
    result = gridlens.solve("3 4\n6021\n1937\n3138\n")
    assert (result.problem, result.rows, result.columns) == ("classroom", 3, 4)
    assert (result.total, result.swap) == (Fraction(93, 2), ((1, 3), (3, 4)))


def test_unknown_problem_is_an_input_error():
    with pytest.raises(gridlens.InputError, match="rectangles or classroom"):
        gridlens.solve("1\n3\n", "squares")


def test_public_surface_and_its_example():
    assert gridlens.__all__ == ["InputError", "Result", "solve"]
    assert doctest.testmod(gridlens) == (0, 2)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Fraction(10, 3), "3.3333333333"),
        (Fraction(2, 3), "0.6666666667"),
        (Fraction(18), "18.0000000000"),
        (Fraction(-1, 8), "-0.1250000000"),
        (1 - Fraction(1, 10**12), "1.0000000000"),
        (10**12 + Fraction(1, 7), "1000000000000.1428571429"),
    ],
)
def test_decimals_are_correctly_rounded(value, text):
    assert decimal(value) == text
