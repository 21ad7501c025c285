#include <stdio.h>
#include <stdlib.h>
int R,C,A[222][222],K[222][222],B[10][10],seen[10];
int X[4]={0,0,1,-1},Y[4]={1,-1,0,0};
int f(int i,int j){
	int s=0;
	for(int d=0;d<4;d++){
		int x=i+X[d],y=j+Y[d];
		if(K[x][y])s+=(12/K[i][j]+12/K[x][y])*abs(A[i][j]-A[x][y]);
	}
	return s;
}
void sw(int*a,int*b){int t=*a;*a=*b;*b=t;}
int main(){
	char buf[256];
	int z=0,q=12;
	scanf("%d%d",&C,&R);
	for(int i=1;i<=R;i++){
		scanf("%s",buf);
		for(int j=1;j<=C;j++)A[i][j]=buf[j-1]-48,K[i][j]=(i>1)+(j>1)+(i<R)+(j<C);
	}
	for(int i=1;i<=R;i++)for(int j=1;j<=C;j++){
		int a=A[i][j],o=f(i,j);
		for(int b=0;b<10;b++){
			A[i][j]=b;
			int v=f(i,j)-o;
			if(!seen[a]||v>B[a][b])B[a][b]=v;
		}
		A[i][j]=a;
		seen[a]=1;
		for(int d=0;d<4;d++){
			int x=i+X[d],y=j+Y[d];
			if(!K[x][y])continue;
			int v=-o-f(x,y);
			sw(&A[i][j],&A[x][y]);
			v+=f(i,j)+f(x,y);
			sw(&A[i][j],&A[x][y]);
			if(v>z)z=v;
		}
	}
	for(int a=0;a<10;a++)for(int b=0;b<a;b++)
		if(seen[a]&&seen[b]&&B[a][b]+B[b][a]>z)z=B[a][b]+B[b][a];
	if(z%2==0)z/=2,q/=2;
	if(z%3==0)z/=3,q/=3;
	if(q==1)printf("%d\n",z);
	else printf("%d/%d\n",z,q);
	return 0;
}
