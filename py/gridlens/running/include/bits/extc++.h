#include <bits/stdc++.h>
#include <gnu-containers.h>
