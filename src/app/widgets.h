/* Small things that several widgets need. */
#pragma once

#include "draw/theme.h"

#include <adwaita.h>

/* Gives a control its accessible name and its tooltip. */
void carom_widget_describe(GtkWidget *widget, const char *name, const char *tooltip);

/* Plain text, aligned to the start, with an optional style class. */
GtkWidget *carom_label_new(const char *text, const char *style);

/* The drawing theme that goes with the window's, and a way to redraw a widget when that changes. */
const CaromTheme *carom_screen_theme(void);
void carom_widget_follow_theme(GtkWidget *widget);
