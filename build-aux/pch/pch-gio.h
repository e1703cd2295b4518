#include <gio/gio.h>
#include <jansson.h>
#include <math.h>
