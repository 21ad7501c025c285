#include <stdio.h>
#include <string.h>

typedef unsigned __int128 u128;
typedef unsigned long long u64;

char map[1002][1002];
u64 ul[1002], ur[1002];

void print_num(u128 x){
    if(x > 10) print_num(x / 10);
    printf("%d", (int)(x % 10));
}

u128 euclid(u128 a, u128 b){
    if(a % b == 0) return b;
    return euclid(b, a % b);
}

int main(){
    int n, i, j, k, tmp;
    u128 son = 0, mom, g;
    scanf("%d", &n);
    for(i = 1; i <= n; i++)
        for(j = 1; j <= n; j++){
            scanf("%d", &tmp);
            map[i][j] = tmp;
        }
    for(k = 1; k <= 5; k++){
        memset(ul, 0, sizeof(ul));
        memset(ur, 0, sizeof(ur));
        for(i = 1; i <= n; i++){
            u64 line = 0;
            for(j = 1; j <= n; j++){
                if(map[i][j] == k){
                    u64 t = (2 * (ul[j] + line) + i * j) * (n - j + 1) + 2 * ur[j + 1] * j;
                    son += (u128)t * (n - i + 1) * k;
                    line += i * j;
                }
                ul[j] += line;
            }
            line = 0;
            for(j = n; j > 0; j--){
                if(map[i][j] == k) line += i * (n - j + 1);
                ur[j] += line;
            }
        }
    }
    mom = (u128)(n * (n + 1) / 2) * (n * (n + 1) / 2);
    g = euclid(son, mom);
    print_num(son / g);
    printf("/");
    print_num(mom / g);
    printf("\n");
    return 0;
}
