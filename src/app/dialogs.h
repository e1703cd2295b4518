/* Every dialog, in one place, since GTK's newer ones are past the oldest version that Carom supports. */
#pragma once

#include <gtk/gtk.h>

/* Both texts are plain. */
void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body);
void carom_dialog_show_help(GtkWindow *parent);

/* Called with the chosen file, unless the dialog is cancelled. */
typedef void (*CaromFileFunc)(GtkWindow *parent, GFile *file);

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen);

typedef struct {
    const char *name;   /* translated, as "PNG pictures" */
    const char *suffix; /* in lower case, without its dot; a static string */
} CaromFileType;

typedef void (*CaromSaveFunc)(GtkWindow *parent, GFile *file, gpointer data);

/*
 * `suggested_name` may be any text, and has no suffix. Unless the dialog is cancelled, `chosen` gets a file
 * whose name ends in the type's suffix. `data` must last as long as `parent`.
 */
void carom_dialog_save_file(GtkWindow *parent, const char *title, const char *suggested_name,
                            CaromFileType type, CaromSaveFunc chosen, gpointer data);

/* The last part of a file's name, to show to the user. */
char *carom_dialog_file_name(GFile *file);
