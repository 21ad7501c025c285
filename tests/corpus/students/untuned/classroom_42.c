#include <stdio.h>
#include <stdlib.h>

int num[40000], adj[40000][4], cnt[40000];
int who[10][10], val[10][10];

void join(int u, int v) {
  adj[u][cnt[u]++] = v;
  adj[v][cnt[v]++] = u;
}

int energy(int u, int d) {
  int e = 0;
  for (int i = 0; i < cnt[u]; i++) {
    int v = adj[u][i];
    e += abs(d - num[v]) * (12 / cnt[u] + 12 / cnt[v]);
  }
  return e;
}

int trade(int u, int v) {
  int a = num[u], b = num[v];
  int e = energy(u, a) + energy(v, b);
  num[u] = b, num[v] = a;
  e = energy(u, b) + energy(v, a) - e;
  num[u] = a, num[v] = b;
  return e;
}

int main(void) {
  int m, n, out = 0;
  char c;
  scanf("%d %d", &m, &n);
  for (int u = 0; u < m * n; u++) {
    scanf(" %c", &c);
    num[u] = c - '0';
    if (u % n > 0) join(u, u - 1);
    if (u > n) join(u, u - n);
  }
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < 10; j++) who[i][j] = -1;
  for (int u = 0; u < m * n; u++) {
    int a = num[u];
    for (int d = 0; d < 10; d++) {
      int e = energy(u, d) - energy(u, a);
      if (who[a][d] < 0 || e > val[a][d]) who[a][d] = u, val[a][d] = e;
    }
    for (int i = 0; i < cnt[u]; i++)
      if (trade(u, adj[u][i]) > out) out = trade(u, adj[u][i]);
  }
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < i; j++)
      if (who[i][j] >= 0 && who[j][i] >= 0 && trade(who[i][j], who[j][i]) > out)
        out = trade(who[i][j], who[j][i]);
  int p = out, q = 12;
  while (q) { int r = p % q; p = q; q = r; }
  printf("%d", out / p);
  if (p != 12) printf("/%d", 12 / p);
  printf("\n");
}
