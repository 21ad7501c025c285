import pytest

from gridlens.errors import InputError
from gridlens.grids.reading import read
from gridlens.grids.reading.asides import asides


# A star marks each line that is no part of the grid.
@pytest.mark.parametrize(
    "marked",
    [
        "3 4\n6021\n1937\n3138\n*The answer is 34/3.",
        "*Its answer is 12.\n3 4\n6021\n1937\n3138",
        "*Input\n3 4\n6021\n1937\n3138\n\n*Output\n*0\n*Swap 2 8 and gain 0.",
        "3 4\n6021 # the front row\n*1937 # gains 12\n3138\n*11.3333333333",
        "<pre>3 4\n6021\n1937\n3138</pre>\n*<p>Output</p><pre>12</pre>\n*<!-- 34/3 -->",
        "*'3 4\\n6021\\n1937\\n3138\\nOutput\\n12'",
        "\ufeff1.000e+00 2.0 5.\n4 4 1\n3 2 2\n*４３／４",
        "3 4\n6021\n19x7\n3138\n*34/3",
        "3 4\n6021\n193\n3138\n*0",
        "3 4\n6021\n1937\n\n*12",
        "3\n1 2 5\n4 4 9\n3 2 2\n*Output\n*11\n*Lines 1 2 and 2 3",
        "1 3\n009\n*0\n1 3\n900\n*27/2",
    ],
)
def test_all_but_the_grid_is_an_aside(marked):
    text = marked.replace("*", "").encode()
    try:
        is_read = bool(read(text, preferred="classroom"))
    except InputError:
        is_read = False
    assert asides(text, is_read) == [number for number, line in enumerate(marked.split("\n"), 1) if "*" in line]


@pytest.mark.parametrize("text", [b"The answer is 12.", b"1 3\n009\n\x0127/2"])
def test_without_a_grid_nothing_is_safe(text):
    assert asides(text, is_read=False) is None
