#include <iostream>
#include <sstream>
using namespace std;

int first = (cin >> first, first);

int main() {
  int a, b, c;
  short small;
  double real;
  char letter;
  char line[20];
  scanf("%d", &a);
  cin.ignore().getline(line, 20) >> letter;
  cin.unget();
  cout << first << a << line << letter << char(cin.peek()) << char(getchar()) << '\n';
  cin >> hex >> a >> dec >> real >> b >> small >> c;
  cout << a << ' ' << real << ' ' << b << ' ' << small << ' ' << c << ' ' << cin.fail() << '\n';
  cin.clear();
  cin >> c;
  cout << c << cin.fail() << '\n';
  istringstream("-2147483648") >> a;
  cin.clear();
  cin >> letter >> letter >> b;
  cout << a << ' ' << b << cin.eof() << cin.fail() << '\n';
}

/* Input:
3 4
two words
 x ff 1.5e-1-2 +010 2147483648 y
Output:
34two wordsxxx
255 0.15 -2 10 2147483647 1
01
-2147483648 -211
*/
