from fractions import Fraction

rows, cols = [int(s) for s in input().split()]
marks = []
for r in range(rows):
    for ch in input().strip():
        marks.append(int(ch))
size = rows * cols

# seats are numbered row by row
friends = [[] for _ in range(size)]
for seat in range(size):
    if seat % cols != cols - 1:
        friends[seat].append(seat + 1)
        friends[seat + 1].append(seat)
    if seat + cols < size:
        friends[seat].append(seat + cols)
        friends[seat + cols].append(seat)


def weight(s, t):
    return 12 // len(friends[s]) + 12 // len(friends[t])


best_change = [[-100000] * 10] * 10
change = []
for seat in range(size):
    around = [(marks[f], weight(seat, f)) for f in friends[seat]]
    values = [sum(w * abs(d - x) for x, w in around) for d in range(10)]
    mine = marks[seat]
    change.append([v - values[mine] for v in values])
    for d in range(10):
        if change[seat][d] > best_change[mine][d]:
            best_change[mine][d] = change[seat][d]

answer = 0
for first in range(10):
    for second in range(first):
        answer = max(answer, best_change[first][second] + best_change[second][first])
for seat in range(size):
    for f in friends[seat]:
        bonus = 2 * weight(seat, f) * abs(marks[seat] - marks[f])
        answer = max(answer, change[seat][marks[f]] + change[f][marks[seat]] + bonus)
print(Fraction(answer, 12))
