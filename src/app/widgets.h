/* Small things that several widgets need. */
#pragma once

#include "draw/paint/theme.h"

#include <adwaita.h>

#define CAROM_USUAL_TYPE_SIZE (11 * 96 / 72.0) /* pixels; the drawings are lettered to go with it */

/* Gives a control its accessible name and its tooltip. */
void carom_widget_describe(GtkWidget *widget, const char *name, const char *tooltip);

/* Plain text, aligned to the start, with an optional style class. */
GtkWidget *carom_label_new(const char *text, const char *style);

/* The drawing theme that goes with the window's, and a way to redraw a widget when that changes. */
const CaromTheme *carom_screen_theme(void);
void carom_widget_follow_theme(GtkWidget *widget);

/* How much larger than usual a widget's type is, for large text or for presenting. At least 1. */
double carom_widget_type_scale(GtkWidget *widget);

/* For a widget and all in it: time and numbers run from left to right in any language. */
void carom_widget_keep_left_to_right(GtkWidget *widget);

gboolean carom_animations_are_on(void);

/* Each of these appends a widget to a GtkBox, and returns it. */
GtkWidget *carom_add(GtkWidget *box, GtkWidget *child);
GtkWidget *carom_add_row(GtkWidget *box);
GtkWidget *carom_add_title(GtkWidget *box, const char *text,
                           const char *style); /* one line; takes the slack */
GtkWidget *carom_add_button(GtkWidget *box, const char *label, const char *tooltip);
GtkWidget *carom_add_icon_button(GtkWidget *box, const char *icon, const char *name, const char *tooltip);
GtkDropDown *carom_add_choice(GtkWidget *box, const char *name, const char *tooltip);

/* Makes a button stand for an action such as "win.step" or "win.results::graphs", and returns it. A click
 * leaves the focus where it is. */
GtkWidget *carom_wire(GtkWidget *button, const char *action);

/* A toggle with an icon, or with NULL none. */
GtkWidget *carom_add_toggle(GtkWidget *box, const char *icon, const char *name, const char *tooltip);

/* It is as large as `child` if there is room, and otherwise scrolls up and down to follow the focus. */
GtkWidget *carom_scroller_new(GtkWidget *child);

/* The same for a row, which scrolls sideways. */
GtkWidget *carom_strip_new(GtkWidget *child);

/* The callback gets `data`, and then the button. */
void carom_on_click(GtkWidget *button, GCallback callback, gpointer data);

/* Leaves the list alone if it has these names already, since it may be open. */
void carom_choice_show(GtkDropDown *choice, const GPtrArray *names, guint selected);

/* A field takes what was typed when it loses the focus. This has that happen now, and leaves the focus. */
void carom_take_typing(GtkWindow *window);

/* The owner frees `data` when it goes. It can own one such thing. */
void carom_own(gpointer owner, gpointer data, GDestroyNotify free_data);

/* Like g_signal_connect_swapped(), for as long as `owner` lasts. */
void carom_connect_while(gpointer owner, gpointer instance, const char *signal, GCallback callback,
                         gpointer data);

/* A command without a parameter. Its function gets the data that the table is added with. */
typedef struct {
    const char *name;
    GCallback activate;
} CaromCommand;

/* `commands` ends with a NULL name. */
void carom_add_commands(GtkWindow *window, const CaromCommand *commands, gpointer data);
void carom_enable_command(GtkWindow *window, const char *name, gboolean enabled);
