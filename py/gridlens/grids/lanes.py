"""Vectors of natural numbers, packed so that one integer operation works on every entry.

A vector is stored as bit planes: bit i of `planes[k]` is bit k of lane i. Arithmetic is the
schoolbook kind, one plane at a time, and a result simply grows another plane when it needs one,
so nothing overflows. A *mask* is a plain integer with bit i set for each chosen lane i.
"""

import struct
from collections.abc import Iterable
from itertools import zip_longest

_SHORT = 4000


def first_lanes(count: int) -> int:
    """The mask of lanes 0 to count - 1."""
    return (1 << count) - 1


def stripes(width: int, period: int, count: int) -> int:
    """The mask of the first `width` lanes in every `period`, out of `count` lanes."""
    mask = first_lanes(width)
    while period < count:
        mask |= mask << period
        period *= 2
    return mask & first_lanes(count)


def lowest_lane(mask: int) -> int:
    return (mask ^ (mask - 1)).bit_length() - 1


class Lanes:
    """Each operation costs a few passes over each plane; products and squares, over each pair of planes."""

    __slots__ = ("planes",)

    def __init__(self, planes: list[int]) -> None:
        while planes and not planes[-1]:
            planes.pop()
        self.planes = planes

    @classmethod
    def from_bytes(cls, values: bytes, bits: int) -> "Lanes":
        """One lane for each byte, all of which are below 2**bits. At most four bits."""
        # Every eighth value lands in the same bit of successive bytes of a plane. Two of those fit in a byte.
        eighths = [int.from_bytes(values[offset::8], "little") for offset in range(8)]
        quarters = [low | high << 4 for low, high in zip(eighths[:4], eighths[4:], strict=True)]
        low_bits = stripes(1, 4, len(values) + 8)
        planes = [0] * bits
        for offset, quarter in enumerate(quarters):
            for bit in range(bits):
                planes[bit] |= (quarter >> bit & low_bits) << offset
        return cls(planes)

    @classmethod
    def filled(cls, value: int, mask: int) -> "Lanes":
        """`value` in the mask's lanes, and 0 elsewhere."""
        return cls([mask if value >> bit & 1 else 0 for bit in range(value.bit_length())])

    @classmethod
    def merged(cls, parts: Iterable["Lanes"]) -> "Lanes":
        """The sum of vectors of which no two use the same lane."""
        planes: list[int] = []
        for part in parts:
            planes = [a | b for a, b in zip_longest(planes, part.planes, fillvalue=0)]
        return cls(planes)

    @classmethod
    def joined(cls, parts: Iterable["Lanes"], count: int) -> "Lanes":
        """The vectors end to end, each taking `count` lanes."""
        planes = []
        for pieces in zip_longest(*(part.planes for part in parts), fillvalue=0):
            plane = 0
            for piece in reversed(pieces):
                plane = plane << count | piece
            planes.append(plane)
        return cls(planes)

    def to_list(self, count: int) -> list[int]:
        """The first `count` lanes, which must be all that are used, and below 2**16."""
        low_bits, words = stripes(1, 16, 16 * count), 0
        for bit, plane in enumerate(self.planes):
            # In UTF-16, each binary digit is a 16-bit word whose lowest bit is that digit.
            words |= (int.from_bytes(f"{plane:b}".encode("utf-16-be"), "big") & low_bits) << bit
        return list(struct.unpack(f"<{count}H", words.to_bytes(2 * count, "little")))

    def __add__(self, other: "Lanes") -> "Lanes":
        planes, carry = [], 0
        for a, b in zip_longest(self.planes, other.planes, fillvalue=0):
            if a and b and carry:
                differ = a ^ b
                planes.append(differ ^ carry)
                carry = a & b | differ & carry
            else:  # even adding 0 would cost a pass
                a, b = (a, b) if a and b else (a or b, carry)
                planes.append(a ^ b if b else a)
                carry = a & b
        planes.append(carry)
        return Lanes(planes)

    def __sub__(self, other: "Lanes") -> "Lanes":
        """No lane of `other` may exceed the same lane of this vector."""
        planes, borrow = [], 0
        for a, b in zip_longest(self.planes, other.planes, fillvalue=0):
            differ = a ^ b
            planes.append(differ ^ borrow)
            borrow ^= differ & (b ^ borrow)
        return Lanes(planes)

    def __mul__(self, other: "Lanes") -> "Lanes":
        product = Lanes([])
        for plane in reversed(other.planes):
            product = product.doubled() + self.within(plane)
        return product

    def count_used(self) -> int:
        """The number of lanes up to the last that is not 0."""
        return max(map(int.bit_length, self.planes), default=0)

    def doubled(self) -> "Lanes":
        return Lanes([0, *self.planes])

    def within(self, mask: int) -> "Lanes":
        """The same values in the mask's lanes, and 0 elsewhere."""
        return Lanes([plane & mask for plane in self.planes])

    def ahead(self, step: int) -> "Lanes":
        """Lane i of the result is lane i + step. The step may be negative."""
        return Lanes([plane >> step if step >= 0 else plane << -step for plane in self.planes])

    def equal_to(self, value: int, mask: int) -> int:
        """Those of the mask's lanes that hold `value`."""
        if value >> len(self.planes):
            return 0
        for bit, plane in enumerate(self.planes):
            mask = mask & plane if value >> bit & 1 else mask ^ mask & plane
        return mask

    def maximum(self, mask: int) -> tuple[int, int]:
        """The largest value in the mask's lanes, and the first lane that holds it."""
        value = 0
        for plane in reversed(self.planes):
            value *= 2
            if leaders := mask & plane:
                mask = leaders
                value += 1
        return value, lowest_lane(mask)

    def total(self) -> int:
        return sum(plane.bit_count() << bit for bit, plane in enumerate(self.planes))

    def total_in(self, mask: int) -> int:
        total = 0
        for plane in reversed(self.planes):
            total += total + (plane & mask).bit_count()
        return total

    def sum_of_squares(self) -> int:
        """A lane's square is the sum of 2**(j + k) over all ordered pairs j, k of its set bits."""
        total = 0
        for bit, plane in enumerate(self.planes):
            with_higher = 0
            for higher in self.planes[:bit:-1]:
                with_higher += with_higher + (plane & higher).bit_count()
            total += (4 * with_higher + plane.bit_count()) << 2 * bit
        return total


def weighted_squares(parts: Iterable[tuple[int, Lanes]]) -> int:
    """Σ weight·lane² over all lanes of all parts.

    On a short vector the interpreter is the whole cost, so short ones of one weight are squared together.
    """
    total, short = 0, dict[int, Lanes]()
    for weight, lanes in parts:
        if (count := lanes.count_used()) > _SHORT:
            total += weight * lanes.sum_of_squares()
        else:
            short[weight] = Lanes.joined([lanes, short[weight]], count) if weight in short else lanes
    return total + sum(weight * lanes.sum_of_squares() for weight, lanes in short.items())
