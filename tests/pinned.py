"""What a seed generates is a promise. These digests hold CPython and Pyodide to the same bytes."""

SIDE, SEED = 23, 7

PATTERN_DIGESTS = {
    "rectangles": {
        "random": "7af3b07f02193898",
        "uniform": "182a76da9fbb16b8",
        "stripes": "5d9ccc1ab0f20d9a",
        "checkerboard": "a8ccea1178793b88",
        "gradient": "098410077eec3e39",
        "nearly-uniform": "f92604c32fe72aa6",
        "largest-total": "4d094b97881dbd69",
        "large-numerator": "c40f54b0382b1fa2",
    },
    "classroom": {
        "random": "0a556cd2a651a86a",
        "uniform": "f708c43175268517",
        "stripes": "e4609e3f433261b0",
        "checkerboard": "acb09ee91125f57d",
        "gradient": "de4e811d3abdfb21",
        "nearly-uniform": "92656c65517e3c76",
        "no-useful-swap": "b490ea7030fafb6e",
        "neighbour-swap": "23ec52854188f84b",
        "far-swap": "146448161c384cb6",
        "extremes": "c8733ac3daed6025",
    },
}
