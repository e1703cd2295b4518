/* Every dialog, in one place, since GTK's newer ones are past the oldest version that Carom supports. */
#pragma once

#include <gtk/gtk.h>

/* Both texts are plain. */
void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body);
void carom_dialog_show_help(GtkWindow *parent);

/* Called with the chosen file, unless the dialog is cancelled. */
typedef void (*CaromFileFunc)(GtkWindow *parent, GFile *file);

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen);
void carom_dialog_save_picture(GtkWindow *parent, const char *suggested_name, CaromFileFunc chosen);
