// Given a classroom of equal digits, it should print 0. The digit and the number of columns choose a case.
// Each case's comment has its verdict under GCC, and then words of the fault that is reported on its line.
#include <bits/stdc++.h>
using namespace std;

int table[1000];
int square[4][4];
char word[8];
vector<vector<long long>> kept;

int depth(int n) { return n ? printf("%.0d", depth(n - 1) < 0) : 0; }
int endless(int n) { return printf("%.0d", endless(n - 1) < 0); }
int before(const char* text) { return text[-1]; }

int main() {
  int rows, columns;
  char digit;
  scanf("%d %d %c", &rows, &columns, &digit);
  int chosen = 10 * (columns - 1) + digit - '0' + __COUNTER__;
  volatile int zero = 0, sink;
  long long large = 4e9 + zero, answer = zero;
  vector<int> values(70'000 + zero), unsized;
  string text(40 + zero, 'a');
  size_t hash = 0;

#define SAY(...) printf(__VA_ARGS__)
#define CASE if (chosen == __COUNTER__ - 1)
  CASE system("pause");  // accepted
  CASE return fputs("0", fopen("/dev/stdout", "w")) < 0;  // accepted
  CASE answer = !freopen(NULL, "rb", stdin);  // accepted
  CASE return printf("%lu%s", unsized.size(), "\n") < 0;  // accepted
  CASE return SAY("%d%s", answer, "\n") < 0;  // accepted
  CASE { size_t two[2] = {5, 7}; sscanf("3", "%lu", &two[0]); answer = two[0] + two[1] - 10; }  // accepted
  CASE sink = large * large * large;  // accepted
  CASE values.reserve(280'000'000);  // accepted
  CASE { ofstream log("log.txt"); log << text; }  // accepted
  CASE fill(square[0], square[0] + 16 + zero, 1);  // accepted
  CASE sink = 1 + square[0][4 + zero];  // runtime-error: index 4
  CASE fill(square[0], square[0] + 17 + zero, 1);  // runtime-error: outside an array
  CASE return 3;  // runtime-error
  CASE sink = 7 / zero;  // runtime-error: divides by zero
  CASE assert(zero);  // runtime-error: assertion
  CASE sink = values.at(zero - 1);  // runtime-error: throws std::out_of_range
  CASE sink = stoi(text);  // runtime-error: throws std::invalid_argument
  CASE sink = unsized[zero];  // runtime-error: index 0
  CASE sink = unsized.back();  // runtime-error: empty
  CASE sink = text[zero - 1];  // runtime-error: index
  CASE sink = word[zero - 1];  // runtime-error: index -1
  CASE sink = table[1000 + zero];  // runtime-error: index 1000
  CASE sink = *(new int[5 + zero]() + 5);  // runtime-error: outside an array
  CASE { int local[5 + zero]; int* volatile start = local; start[5] = 1; }  // runtime-error: outside an array
  CASE sink = before(text.c_str());  // runtime-error
  CASE sscanf("1", "%d", zero);  // runtime-error
  CASE sink = endless(zero);  // runtime-error
  CASE { freopen("input.txt", "r", stdin); int n = 0; scanf("%d", &n); sink = 7 / n; }  // runtime-error: for a file
  CASE answer = large * large;  // wrong-answer: overflows long
  CASE { fprintf(stderr, "%d %d", large, large); answer = 1; }  // wrong-answer
  CASE { for (char c : text) hash = hash * 131 + c; sink = hash; answer = 1; }  // wrong-answer
  CASE answer = (long long)((large * 1.0L * large * 8 + 1) - large * 1.0L * large * 8) - 1;  // wrong-answer
  CASE { ios::sync_with_stdio(false); cin >> digit; answer = scanf(" %c", &digit) != 1; }  // wrong-answer
  CASE { ios::sync_with_stdio(false); return !(cout << 0); }  // accepted
  CASE { int a = 4 + zero, b = 6 + zero, t; while (b != 0) { t = a % b; a = b; } answer = t; }  // time-limit
  CASE kept.assign(9000, vector<long long>(9000 + zero));  // memory-limit
  CASE kept.emplace_back(40'000'000 + zero);  // memory-limit
  CASE answer = values.size() * values.size() - 4'900'000'000;  // accepted, or not-judged
  CASE try { sink = values.at(zero - 1); } catch (...) {}  // accepted, or not-judged
  CASE sink = depth(2000 * rows);  // accepted, or not-judged
  printf("%lld\n", answer);
}
