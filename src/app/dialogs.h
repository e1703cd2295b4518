/* Every dialog, in one place, since GTK's newer ones are past the oldest version that Carom supports. */
#pragma once

#include <gtk/gtk.h>

/* Starts the title of a window with unsaved changes. A suggested file name loses it. */
#define CAROM_UNSAVED_MARK "• "

/* Both texts are plain. */
void carom_dialog_tell(GtkWindow *parent, const char *heading, const char *body);
void carom_dialog_show_help(GtkWindow *parent);

/* Whether to keep some work or discard it. The texts are plain, and the last three are the labels of buttons.
 */
typedef struct {
    const char *heading, *body, *cancel, *keep;
    const char *discard; /* NULL for the usual one */
} CaromQuestion;

typedef enum { CAROM_ANSWER_CANCEL, CAROM_ANSWER_DISCARD, CAROM_ANSWER_KEEP } CaromAnswer;
typedef void (*CaromAnswerFunc)(gpointer data, CaromAnswer answer);

/* Here and below, `data` must last as long as `parent`. */
void carom_dialog_ask(GtkWindow *parent, CaromQuestion question, CaromAnswerFunc answered, gpointer data);

/* Asks whether a new scene is seen from the side or from above, and activates the parent's "new-scene" with
 * "side" or "above". */
void carom_dialog_ask_for_outlook(GtkWindow *parent);

/* Calls `confirmed` only if the user types `word` and presses the question's `keep`. */
void carom_dialog_ask_for_word(GtkWindow *parent, CaromQuestion question, const char *word,
                               GCallback confirmed, gpointer data);

/* Called with the chosen file, unless the dialog is cancelled. */
typedef void (*CaromFileFunc)(GtkWindow *parent, GFile *file, gpointer data);

void carom_dialog_open_scene(GtkWindow *parent, CaromFileFunc chosen, gpointer data);

/* Starts in `folder`, unless that is NULL. */
void carom_dialog_open_folder(GtkWindow *parent, const char *title, GFile *folder, CaromFileFunc chosen,
                              gpointer data);

typedef struct {
    const char *name;   /* translated, as "PNG pictures" */
    const char *suffix; /* in lower case, without its dot; a static string */
} CaromFileType;

/*
 * `suggested_name` may be any text, and has no suffix. Unless the dialog is cancelled, `chosen` gets a file
 * whose name ends in the type's suffix.
 */
void carom_dialog_save_file(GtkWindow *parent, const char *title, const char *suggested_name,
                            CaromFileType type, CaromFileFunc chosen, gpointer data);

/* The same, starting in `folder` unless that is NULL. */
void carom_dialog_save_file_in(GtkWindow *parent, GFile *folder, const char *title,
                               const char *suggested_name, CaromFileType type, CaromFileFunc chosen,
                               gpointer data);

/* Starts at the scene's `present` file, unless that is NULL. */
void carom_dialog_save_scene(GtkWindow *parent, const char *suggested_name, GFile *present,
                             CaromFileFunc chosen, gpointer data);

/* The last part of a file's name, to show to the user. */
char *carom_dialog_file_name(GFile *file);
