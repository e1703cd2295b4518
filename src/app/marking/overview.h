/* The class as a whole, with no names, so that it can be shown to them: predictions, and common mistakes. */
#pragma once

#include "app/marking/marker.h"

/* The class has at least one student. */
GtkWidget *carom_overview_new(CaromMarker *marker);
