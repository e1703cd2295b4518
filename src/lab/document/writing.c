/* The text of a document's file. */
#include "lab/document/document-private.h"

#include "scene/draft/draft.h"
#include "scene/draft/versions.h"
#include "scene/read/parse.h"
#include "scene/saving/tidy.h"

#include <glib/gi18n.h>

struct CaromSnapshot {
    GBytes *source;
    CaromReadOptions options;
    CaromSliders sliders;
    CaromDisplay display;
    Version *version;
};

static char *write_settled(const CaromScene *scene, const char **notice)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    /* Going to a step is no change to undo, so the scene's own text does not follow it. */
    if (scene->work.exists && scene->step + scene->work.step > 0)
        carom_draft_set(draft, "work.step", json_real(MAX(scene->step, 1)));
    carom_draft_lower_version(draft);
    if (notice)
        *notice = carom_draft_count_aside(draft) > 0
                      ? _("A key that was being ignored is kept, with “(ignored)” after its name.")
                      : NULL;
    return carom_draft_write(draft);
}

char *carom_document_write(const CaromDocument *self, const char **notice, GError **error)
{
    g_autoptr(CaromScene) scene = document_settle(self, error);
    return scene ? write_settled(scene, notice) : NULL;
}

CaromSnapshot *carom_document_snapshot(const CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    CaromSnapshot snapshot = {g_bytes_ref(scene->source), carom_scene_options(scene), document_sliders(self),
                              *carom_run_arrangement(self->run), version_of(self)};
    return g_memdup2(&snapshot, sizeof snapshot);
}

void carom_snapshot_free(CaromSnapshot *snapshot)
{
    g_bytes_unref(snapshot->source);
    version_free(snapshot->version);
    g_free(snapshot);
}

char *carom_snapshot_write_whole(const CaromSnapshot *snapshot, const char **notice, GError **error)
{
    g_autoptr(CaromScene) scene = carom_scene_read_again(snapshot->source, snapshot->options);
    g_autoptr(CaromScene) settled = scene_settle(scene, &snapshot->sliders, &snapshot->display, error);
    return settled ? write_settled(settled, notice) : NULL;
}

CaromScene *carom_snapshot_scene(const CaromSnapshot *snapshot)
{
    g_autoptr(CaromScene) scene = carom_scene_read_again(snapshot->source, snapshot->options);
    CaromScene *settled = scene_settle(scene, &snapshot->sliders, &snapshot->display, NULL);
    return settled ? settled : g_steal_pointer(&scene);
}

char *carom_snapshot_write(const CaromSnapshot *snapshot)
{
    g_autoptr(CaromScene) scene = carom_snapshot_scene(snapshot);
    return write_settled(scene, NULL);
}

void carom_document_set_saved_as_of(CaromDocument *self, const CaromSnapshot *snapshot)
{
    g_clear_pointer(&self->saved, version_free);
    self->has_dropped_work = FALSE;
    self->saved = version_copy(snapshot->version);
}
