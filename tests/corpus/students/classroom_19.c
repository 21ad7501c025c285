#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

int cls[203][203], coef[203][203];
int maxgain[10][10];
const int off[5] = {0, 1, 0, -1, 0};

/* what changes if the student at (r, c) is replaced by kind k */
int replace(int r, int c, int k)
{
  int total = 0, z;
  for (z = 0; z < 4; z++) {
    int rr = r + off[z], cc = c + off[z + 1];
    if (coef[rr][cc] == 0) continue;
    total -= (coef[r][c] + coef[rr][cc]) * abs(cls[r][c] - cls[rr][cc]);
    total += (coef[r][c] + coef[rr][cc]) * abs(k - cls[rr][cc]);
  }
  return total;
}

int main(void)
{
  static const int twelfth[5] = {0, 12, 6, 4, 3};
  int nr, nc, r, c, k, z, v, p = 0, q = 12;

  scanf("%d %d", &nr, &nc);
  for (r = 1; r <= nr; r++)
    for (c = 1; c <= nc; c++) {
      scanf("%1d", &cls[r][c]);
      coef[r][c] = twelfth[(r > 1) + (r < nr) + (c > 1) + (c < nc)];
    }
  for (k = 0; k < 10; k++)
    for (z = 0; z < 10; z++) maxgain[k][z] = INT_MIN;

  for (r = 1; r <= nr; r++)
    for (c = 1; c <= nc; c++) {
      for (k = 0; k < 10; k++) {
        v = replace(r, c, k);
        if (maxgain[cls[r][c]][k] < v) maxgain[cls[r][c]][k] = v;
      }
      for (z = 0; z < 2; z++) {
        int rr = r + off[z], cc = c + off[z + 1];
        if (coef[rr][cc] == 0) continue;
        v = replace(r, c, cls[rr][cc]) + replace(rr, cc, cls[r][c]);
        v += 2 * (coef[r][c] + coef[rr][cc]) * abs(cls[r][c] - cls[rr][cc]);
        if (p < v) p = v;
      }
    }
  for (k = 0; k < 10; k++)
    for (z = k + 1; z < 10; z++) {
      v = maxgain[k][z] + maxgain[z][k];
      if (p < v) p = v;
    }
  for (k = 2; k <= 3; k++)
    while (p % k == 0 && q % k == 0) { p /= k; q /= k; }
  if (q > 1) printf("%d/%d\n", p, q);
  else printf("%d\n", p);
  return 0;
}
