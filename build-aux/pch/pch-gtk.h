#include <adwaita.h>
#include <jansson.h>
#include <math.h>
