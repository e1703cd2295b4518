/* A row for each student and a column for each question, to move about in and mark by keyboard. */
#pragma once

#include "app/marking/marker.h"

/* The class has at least one student. The keys work wherever the focus is within `page`. */
GtkWidget *carom_marks_table_new(CaromMarker *marker, GtkWidget *page);
