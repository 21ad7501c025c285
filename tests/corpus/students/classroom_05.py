# Classroom attention
from collections import defaultdict
from fractions import Fraction

height, width = map(int, input().split())
student = {}
for y in range(height):
    for x, digit in enumerate(input().strip()):
        student[y, x] = int(digit)

beside = {}
part = {}
for (y, x) in student:
    beside[y, x] = [p for p in [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)] if p in student]
    part[y, x] = 12 // len(beside[y, x])

distance = [[abs(i - j) for j in range(10)] for i in range(10)]
gains = {}
groups = defaultdict(list)
for p, own in student.items():
    line = [0] * 10
    for q in beside[p]:
        factor = part[p] + part[q]
        dist = distance[student[q]]
        line = [g + factor * (d - dist[own]) for g, d in zip(line, dist)]
    gains[p] = line
    groups[own].append(line)

options = [0]
# students far from each other
top = {own: [max(column) for column in zip(*lines)] for own, lines in groups.items()}
for i in top:
    for j in top:
        options.append(top[i][j] + top[j][i])
# students next to each other
for p, i in student.items():
    for q in beside[p]:
        j = student[q]
        options.append(gains[p][j] + gains[q][i] + (part[p] + part[q]) * distance[i][j])

print(Fraction(max(options), 12))
