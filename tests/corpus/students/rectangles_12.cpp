#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=a;i<=b;++i)
using namespace std;
typedef long long LL;
typedef __int128 LLL;
int n;
struct BIT{
    LL t[1010];
    void add(int p,LL x){for(;p<=n;p+=p&-p)t[p]+=x;}
    LL ask(int p){LL s=0;for(;p;p-=p&-p)s+=t[p];return s;}
}lo[6],hi[6];
int read(){
    int x=0,c=getchar();
    while(!isdigit(c))c=getchar();
    while(isdigit(c))x=x*10+c-48,c=getchar();
    return x;
}
void write(LLL x){
    if(x>=10)write(x/10);
    putchar(x%10+48);
}
int main(){
    n=read();
    LLL ans=0;
    FOR(i,1,n)FOR(j,1,n){
        int v=read();
        LL dn=n-i+1,rt=n-j+1;
        // pairs with the cells that came earlier
        LL w=lo[v].ask(j)*rt+(hi[v].ask(n)-hi[v].ask(j))*j;
        ans+=(LLL)2*v*w*dn;
        lo[v].add(j,1LL*i*j);
        hi[v].add(j,i*rt);
    }
    LLL all=n*(n+1)/2;
    all*=all;
    LLL g=__gcd(ans,all);
    write(ans/g);putchar('/');write(all/g);
    puts("");
    return 0;
}
