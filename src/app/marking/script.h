/* One student's work: the answer to mark, and under it all their answers, their graph and their table. */
#pragma once

#include "app/marking/marker.h"

/* The class has at least one student. */
GtkWidget *carom_script_new(CaromMarker *marker);
