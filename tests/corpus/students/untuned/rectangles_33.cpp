#include <iostream>
#include <string>
using namespace std;

const int MAXN = 1000;
long long above[6][MAXN];
int line[MAXN];
long long suffix[MAXN];

string toText(unsigned __int128 number) {
    if (number < 10) return string(1, '0' + (int)number);
    return toText(number / 10) + char('0' + (int)(number % 10));
}

int main()
{
    ios_base::sync_with_stdio(false);
    int size;
    cin >> size;
    unsigned __int128 sum = 0;
    for (int y = 1; y <= size; y++)
    {
        for (int x = 1; x <= size; x++) cin >> line[x];
        for (int k = 1; k <= 5; k++)
        {
            suffix[size + 1] = 0;
            for (int x = size; x >= 1; x--)
                suffix[x] = suffix[x + 1] + above[k][x] * (size + 1 - x);
            long long prefix = 0;
            for (int x = 1; x <= size; x++)
            {
                prefix += above[k][x] * x;
                if (line[x] == k)
                {
                    long long both = (2 * prefix + x * y) * (size + 1 - x) + 2 * suffix[x + 1] * x;
                    sum += (unsigned __int128)both * (size + 1 - y) * k;
                    prefix += x * y;
                    above[k][x] += y;
                }
            }
        }
    }
    unsigned __int128 count = size * (size + 1) / 2;
    count = count * count;
    unsigned __int128 a = sum, b = count;
    while (b != 0)
    {
        unsigned __int128 rest = a % b;
        a = b;
        b = rest;
    }
    cout << toText(sum / a) << "/" << toText(count / a) << endl;
    return 0;
}
