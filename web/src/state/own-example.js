// The problem that the two editors start with: the largest sum of a run of neighbouring numbers.
import { OWN_GENERATOR, OWN_RIGHT } from "./own-names.js";

/** @type {Record<string, string>} */
export const EXAMPLE = {
  [OWN_RIGHT]: `# An example: the largest sum of a run of numbers.
n = int(input())
a = list(map(int, input().split()))

sums = []
for first in range(n):
    for last in range(first, n):
        sums.append(sum(a[first : last + 1]))
print(max(sums))
`,
  [OWN_GENERATOR]: `from random import randint

n = randint(1, 30)
a = [randint(-100, 100) for _ in range(n)]

print(n)
print(*a)
`,
};

export const WRONG_SOLUTION = `n = int(input())
a = list(map(int, input().split()))

best = here = a[0]
for x in a[2:]:
    here = max(here + x, x)
    best = max(best, here)
print(best)
`;
