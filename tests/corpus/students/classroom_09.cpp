#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
int n,m,D[205][205],T[10][10];
string s[205];
int dx[]={1,0,-1,0},dy[]={0,1,0,-1};
bool in(int x,int y){return x>=0&&y>=0&&x<n&&y<m;}
int G(int x,int y,char c){
    int r=0;
    rep(k,4){
        int p=x+dx[k],q=y+dy[k];
        if(in(p,q)) r+=(12/D[x][y]+12/D[p][q])*(abs(c-s[p][q])-abs(s[x][y]-s[p][q]));
    }
    return r;
}
int main(){
    cin>>n>>m;
    rep(i,n) cin>>s[i];
    rep(i,n)rep(j,m)rep(k,4) D[i][j]+=in(i+dx[k],j+dy[k]);
    rep(a,10)rep(b,10) T[a][b]=-1e8;
    int ans=0;
    rep(i,n)rep(j,m){
        int a=s[i][j]-'0';
        rep(b,10) T[a][b]=max(T[a][b],G(i,j,'0'+b));
        rep(k,2){
            int p=i+dx[k],q=j+dy[k];
            if(!in(p,q)) continue;
            int e=(12/D[i][j]+12/D[i][j])*abs(s[i][j]-s[p][q]);
            ans=max(ans,G(i,j,s[p][q])+G(p,q,s[i][j])+2*e);
        }
    }
    rep(a,10)rep(b,a) ans=max(ans,T[a][b]+T[b][a]);
    int g=__gcd(ans,12);
    cout<<ans/g;
    if(g!=12) cout<<"/"<<12/g;
    cout<<"\n";
}
