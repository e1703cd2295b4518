#pragma once

#include "app/files/files.h"
#include "scene/saving/recovery.h"

typedef enum { GO_NOWHERE, GO_BLANK, GO_BUILT_IN, GO_FILE, GO_RECOVERED, GO_AWAY } Way;

/* What is to take the open scene's place. */
typedef struct {
    Way way;
    char *name; /* of a shipped scene, or of a blank one's outlook */
    GFile *file;
    CaromRecovery *recovery;
} Destination;

struct CaromFiles {
    GtkWindow *window;
    CaromSession *session;
    CaromSweeper *sweeper;
    GFile *file; /* NULL until the scene has one */
    char *etag;  /* of the file when it was last read or written, or NULL */

    char *complaint; /* about what had been typed when a save began */

    Destination next; /* while the user is asked about unsaved changes */
    gboolean is_asking;

    GCancellable *opening, *saving; /* while a thread works on a large scene */
    GFile *saves_next;              /* asked for while a save was under way, or NULL */

    CaromRecovery *recovery;
    CaromRecovery *offered;
    guint64 kept_revision; /* of the document in the copy, if there is one */
    guint rescue_timer, offer_timer;
    GCancellable *rescuing;           /* while a thread writes the copy */
    gint64 rescue_start, rescue_cost; /* µs */
    gboolean rescue_failed;
};

static inline CaromDocument *files_document(const CaromFiles *self)
{
    return carom_session_document(self->session);
}

/* The file that Save would replace. NULL if there is none, or if that is the lesson's or another student's.
 */
static inline GFile *files_own_file(const CaromFiles *self)
{
    return carom_document_changes_hands(files_document(self)) ? NULL : self->file;
}

/* files.c */
char *files_name(const CaromFiles *self);
gboolean files_are_unsaved(const CaromFiles *self);
char *files_etag(GFile *file);
void files_set_file(CaromFiles *self, GFile *file, char *etag); /* takes the tag */
void files_cancel(GCancellable **work);

/* switching.c. The one way to leave a scene; it asks first if anything is unsaved. Takes the destination. */
void files_go(CaromFiles *self, Destination destination);
void files_go_on(CaromFiles *self);
void files_go_on_if_saved(CaromFiles *self); /* or else it asks */
void files_stay(CaromFiles *self);

/* saving.c. After a save, both go on to the destination if there is one. */
void files_save(CaromFiles *self);
void files_save_as(CaromFiles *self);

/* rescue.c */
void rescue_soon(CaromFiles *self);
void rescue_stop(CaromFiles *self);
void rescue_forget(CaromFiles *self);
void rescue_offer_soon(CaromFiles *self);
