/* Changes to what a scene is made of. Each is made to a draft, and checked when that is read. */
#pragma once

#include "scene/draft/draft.h"

/* One change in the making. */
struct CaromEdit {
    const CaromScene *scene; /* as it was */
    json_t *draft;
    CaromDisplay display; /* kept pointing at the same things */
    CaromThing thing;     /* what is changed; after adding, the new thing */
    gboolean renumbers;   /* so `display` may have changed */
    gboolean is_strict;   /* a new warning refuses the change */
    char *refusal;
};

CaromEdit carom_edit_begin(const CaromScene *scene, const CaromDisplay *display, CaromThing thing);
void carom_edit_clear(CaromEdit *edit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromEdit, carom_edit_clear)

/* The changed scene, or NULL with a sentence that says why not. */
CaromScene *carom_edit_finish(const CaromEdit *edit, GError **error);

gboolean carom_edit_changes_nothing(const CaromEdit *edit);

/* The first refusal stands. */
void edit_refuse(CaromEdit *edit, const char *sentence);

static inline json_t *edit_object(const CaromEdit *edit)
{
    return carom_draft_own(edit->draft, edit->thing);
}

/* Its item in the scene's model, as it was. */
static inline gconstpointer edit_item(const CaromEdit *edit)
{
    return carom_model_item(edit->scene->model, edit->thing);
}

/*
 * Writes a number that is in range into a draft of the stage, with none of the editor's tidying round it.
 * Only one that is worked out needs `scene`, which is what the draft reads as.
 */
gboolean carom_setting_write(CaromSetting setting, double value, const CaromScene *scene, json_t *draft,
                             GError **error);
