#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("popcnt")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <immintrin.h>
#include <sys/resource.h>
using namespace std;
using namespace __gnu_pbds;
#define int long long
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
mt19937 generator(chrono::steady_clock::now().time_since_epoch().count());
constexpr int BLOCK = sqrt(1e6), LEVELS = log2(1024) + pow(10, 2);
constexpr double PI = acos(-1);
char rows[BLOCK][LEVELS];
signed global[2'000'000];

struct Seat {
  int digit;
  bool operator<(Seat& other) { return digit < other.digit; }
};
void find_least(vector<Seat>& seats) { (void)min_element(seats.begin(), seats.end()); }

main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  ios::sync_with_stdio(false);
  rlimit stack{RLIM_INFINITY, RLIM_INFINITY};
  setrlimit(RLIMIT_STACK, &stack);
  int n, m;
  cin >> n >> m;
  int counts[n][m] = {0}, local[5'000'000];
  for (int i = 0; i < n; i++) cin >> local[i * 1'000'000];
  try {
    if (n < 0) throw n;
  } catch (...) {
  }
  pair<signed, uint> narrowed{n, m};
  long wide = 1L << 10 * m;
  __int128 huge = -(__int128)wide * wide * 6;
  printf("%ld %.3Lf %lld\n", wide, 1.0L / n, (int)(__gcd(abs(huge), (__int128)9) + __lg(m) + __builtin_popcountl(wide)));
  printf("%lld\n", counts[n - 1][m - 1] + global[wide % 1'999'999] + local[(m - 2) * 1'000'000] + narrowed.first);
  int ways[n + 1] = {1};
  cin >> &rows[0][1];
  printf("%d %d %s %d %.15f\n", ways[0], ways[n], rows[0] + 1, BLOCK + LEVELS, PI);
}

/* Input:
3 4
7 8 9 word
Output:
1099511627776 0.333 6
12
1 0 word 1110 3.141592653589793
*/
