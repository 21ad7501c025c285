"""Takes its total from Gridlens, so that mistakes of large boards are quick. The helpers imitate C++'s types."""

import sys
from ctypes import c_float, c_int32, c_int64
from math import gcd

import gridlens

DECIMAL = False


def i32(number):
    return c_int32(number).value


def i64(number):
    return c_int64(number).value


def f32(number):
    return c_float(number).value


text = sys.stdin.read()
n = int(text.split(maxsplit=1)[0])
picks = (n * (n + 1) // 2) ** 2
total = int(gridlens.solve(text, "rectangles").value * picks)
if DECIMAL:
    print(f"{total / picks:.6f}")
else:
    g = gcd(total, picks)
    p, q = total // g, picks // g
    print(f"{p}/{q}")
