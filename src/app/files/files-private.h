#pragma once

#include "app/document.h"
#include "app/files/files.h"
#include "scene/saving/recovery.h"

typedef enum { GO_NOWHERE, GO_BLANK, GO_BUILT_IN, GO_FILE, GO_RECOVERED, GO_AWAY } Way;

/* What is to take the open scene's place. */
typedef struct {
    Way way;
    char *name;
    GFile *file;
    CaromRecovery *recovery;
} Destination;

typedef struct {
    GtkWindow *window;
    GtkWidget *stage;
    CaromSession *session;
    CaromDocument *document;
    GFile *file;             /* NULL until the scene has one */
    char *saved_arrangement; /* see carom_scene_arrangement() */

    Destination next; /* while the user is asked about unsaved changes */
    gboolean is_asking;

    CaromRecovery *recovery;
    CaromRecovery *offered;
    char *kept_arrangement;
    guint rescue_timer, offer_timer;
    gint64 rescue_cost; /* µs */
    gboolean rescue_failed;
} Files;

/* files.c */
Files *files_of(GtkWindow *window);
char *files_name(const Files *self);
char *files_arrangement(const Files *self);
gboolean files_are_unsaved(const Files *self);
void files_mark_saved(Files *self, GFile *file);

/* switching.c. The one way to leave a scene; it asks first if anything is unsaved. Takes the destination. */
void files_go(Files *self, Destination destination);
void files_go_on(Files *self);
void files_stay(Files *self);

/* saving.c. After a save, both go on to the destination if there is one. */
char *files_text(const Files *self, GError **error);
void files_save(Files *self);
void files_save_as(Files *self);

/* rescue.c */
void rescue_soon(Files *self);
void rescue_forget(Files *self);
void rescue_offer_soon(Files *self);

/* recent.c */
GMenuModel *recent_menu_new(void);
void recent_add(GFile *file);
