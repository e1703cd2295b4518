/* A marked class, and the answer that the teacher is looking at. The marking window's parts watch this. */
#pragma once

#include "lab/marking/summary.h"

#include <gtk/gtk.h>

/* Signals: "moved" to another answer; "marked" when that answer's mark has changed; and "failed", with a
 * sentence, when it could not be kept. */
#define CAROM_TYPE_MARKER (carom_marker_get_type())
G_DECLARE_FINAL_TYPE(CaromMarker, carom_marker, CAROM, MARKER, GObject)

/* Takes both. It starts at the first answer that waits. */
CaromMarker *carom_marker_new(CaromScene *lesson, CaromMarking *marking);

const CaromMarking *carom_marker_marking(const CaromMarker *self);
CaromPlace carom_marker_place(const CaromMarker *self);

/* These stay where they are if there is no such place. */
void carom_marker_go_to(CaromMarker *self, CaromPlace place);
void carom_marker_go_to_waiting(CaromMarker *self);

/* With `goes_on`, an answer that was waiting gives way to the next. A mark that the question cannot have is
 * ignored. */
void carom_marker_give(CaromMarker *self, int mark, gboolean goes_on);

/* Writes an answer's mark in a label of the style "mark", and gives it the styles that say how it stands. */
void carom_marker_show_mark(const CaromMarker *self, CaromPlace place, GtkWidget *label);

/* "3. What is g?" */
char *carom_marker_question(const CaromMarker *self, guint question);

/* Plain text that breaks anywhere if it must, and so never widens the window. Appends it to a GtkBox. */
GtkWidget *carom_add_paragraph(GtkWidget *box, const char *text, const char *style);

void carom_box_empty(GtkWidget *box);
void carom_widget_set_style(GtkWidget *widget, const char *style, gboolean has_it);
