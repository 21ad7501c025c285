from fractions import Fraction
from itertools import accumulate

# read the board
N = int(input())
table = []
for i in range(N):
    table.append(input().split())

number_of_lines = N + 1
ways_one_direction = number_of_lines * N // 2
expected = Fraction(0)

for colour in "12345":
    # prefix counts of this colour
    prefix_rows = []
    previous = [0] * N
    for line in table:
        running = accumulate([1 if cell == colour else 0 for cell in line])
        previous = [a + b for a, b in zip(previous, running)]
        prefix_rows.append(previous)

    first = 0
    second = 0
    everything = 0
    for line in prefix_rows:
        first += sum([p * p for p in line])
        line_total = sum(line)
        second += line_total ** 2
        everything += line_total

    third = 0
    for column in zip(*prefix_rows):
        third += sum(column) ** 2

    pairs = first * number_of_lines ** 2
    pairs -= (second + third) * number_of_lines
    pairs += everything ** 2
    expected += Fraction(int(colour) * pairs, ways_one_direction ** 2)

print(expected)
