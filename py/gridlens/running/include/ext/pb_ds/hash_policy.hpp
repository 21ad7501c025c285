#include <gnu-containers.h>
