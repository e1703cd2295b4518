/* Every dialog, in one place, since GTK's newer ones are past the oldest version that Carom supports. */
#pragma once

#include <gtk/gtk.h>

/* Starts the title of a window with unsaved changes. A suggested file name loses it. */
#define CAROM_UNSAVED_MARK "• "

/* Both texts are plain. */
void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body);
void carom_dialog_show_help(GtkWindow *parent);

/* Whether to keep some work or discard it. The texts are plain, and the last two are the labels of buttons.
 */
typedef struct {
    const char *heading, *body, *cancel, *keep;
} CaromQuestion;

typedef enum { CAROM_ANSWER_CANCEL, CAROM_ANSWER_DISCARD, CAROM_ANSWER_KEEP } CaromAnswer;
typedef void (*CaromAnswerFunc)(GtkWindow *parent, CaromAnswer answer);

void carom_dialog_ask(GtkWindow *parent, CaromQuestion question, CaromAnswerFunc answered);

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

/* Starts at the scene's `present` file, unless that is NULL. */
void carom_dialog_save_scene(GtkWindow *parent, const char *suggested_name, GFile *present,
                             CaromSaveFunc chosen);

/* The last part of a file's name, to show to the user. */
char *carom_dialog_file_name(GFile *file);
