#include<stdio.h>

int arr[1001][1001];
long long now[1001], down[1001];

void printBig(__int128 num){
    if(num / 10 != 0){
        printBig(num / 10);
    }
    printf("%d", (int)(num % 10));
}

int main(){
    int N;
    scanf("%d", &N);
    for(int i = 0; i < N; i++){
        for(int j = 0; j < N; j++){
            scanf("%d", &arr[i][j]);
        }
    }
    __int128 bunja = 0;
    for(int num = 1; num <= 5; num++){
        __int128 part = 0, sum = 0;
        for(int j = 0; j < N; j++){
            now[j] = 0;
            down[j] = 0;
        }
        for(int i = 0; i < N; i++){
            __int128 across = 0;
            int count = 0;
            for(int j = 0; j < N; j++){
                count = count + arr[i][j] == num;
                now[j] = now[j] + count;
                down[j] = down[j] + now[j];
                across = across + now[j];
                part = part + (__int128)now[j] * now[j] * (N + 1) * (N + 1);
            }
            part = part - across * across * (N + 1);
            sum = sum + across;
        }
        for(int j = 0; j < N; j++){
            part = part - (__int128)down[j] * down[j] * (N + 1);
        }
        bunja = bunja + (part + sum * sum) * num;
    }
    long long bunmo = 1LL * N * N * (N + 1) * (N + 1) / 4;
    // every prime factor of the denominator is at most N + 1
    for(int f = 2; f <= N + 1; f++){
        while(bunja % f == 0 && bunmo % f == 0){
            bunja /= f;
            bunmo /= f;
        }
    }
    printBig(bunja);
    printf("/%lld\n", bunmo);
    return 0;
}
