#include<iostream>
#include<algorithm>
#include<cstring>
using namespace std;
int n,m,ans=-1e9;
int a[205][205],b[205][205],f[15][15];
int fx[5]={0,0,1,0,-1},fy[5]={0,1,0,-1,0};
int calc(int x,int y){
    int s=0;
    for(int i=1;i<=4;i++){
        int xx=x+fx[i],yy=y+fy[i];
        if(b[xx][yy])s+=abs(a[x][y]-a[xx][yy])*(b[x][y]+b[xx][yy]);
    }
    return s;
}
int main(){
    cin>>n>>m;
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
        char c;cin>>c;
        a[i][j]=c-'0';
    }
    if(n==1&&m==1){
        cout<<0;
        return 0;
    }
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++)
        b[i][j]=12/((i>1)+(i<n)+(j>1)+(j<m));
    for(int i=0;i<10;i++)for(int j=0;j<10;j++)f[i][j]=-1e8;
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
        int t=a[i][j],pre=calc(i,j);
        for(int k=0;k<10;k++){
            a[i][j]=k;
            f[t][k]=max(f[t][k],calc(i,j)-pre);
        }
        a[i][j]=t;
        for(int k=1;k<=2;k++){
            int x=i+fx[k],y=j+fy[k];
            if(!b[x][y])continue;
            int old=pre+calc(x,y);
            swap(a[i][j],a[x][y]);
            ans=max(ans,calc(i,j)+calc(x,y)-old);
            swap(a[i][j],a[x][y]);
        }
    }
    for(int i=0;i<10;i++)for(int j=i+1;j<10;j++)ans=max(ans,f[i][j]+f[j][i]);
    int g=__gcd(abs(ans),12);
    if(ans%12==0)cout<<ans/12;
    else cout<<ans/g<<"/"<<12/g;
    return 0;
}
