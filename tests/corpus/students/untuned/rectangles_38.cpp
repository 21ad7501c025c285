#include<bits/stdc++.h>
using namespace std;
const int M=1010;
int n,mp[M][M],f[M][M];
long long hang[M],lie[M];
__int128 fz,fm;
void print(__int128 x){
	if(x>9)print(x/10);
	putchar(x%10+48);
}
int main(){
	scanf("%d",&n);
	for(int i=1;i<=n;i++){
		for(int j=1;j<=n;j++){
			scanf("%d",&mp[i][j]);
		}
	}
	for(int k=1;k<=5;k++){
		__int128 s1=0,s2=0,s3=0;
		for(int i=1;i<=n;i++)hang[i]=lie[i]=0;
		for(int i=1;i<=n;i++){
			for(int j=1;j<=n;j++){
				f[i][j]=f[i-1][j]+f[i][j-1]-f[i-1][j-1];
				if(mp[i][j]==k)f[i][j]++;
				s1+=f[i][j]*f[i][j];
				hang[i]+=f[i][j];
				lie[j]+=f[i][j];
				s3+=f[i][j];
			}
		}
		for(int i=1;i<=n;i++){
			s2+=hang[i]*hang[i];
			s2+=lie[i]*lie[i];
		}
		fz+=(s1*(n+1)*(n+1)-s2*(n+1)+s3*s3)*k;
	}
	fm=n*(n+1)/2;
	fm=fm*fm;
	fz/=__gcd(fz,fm);
	fm/=__gcd(fz,fm);
	print(fz);
	putchar('/');
	print(fm);
	return 0;
}
