/* The text of a document's file. */
#include "lab/document/document-private.h"

#include "scene/draft/draft.h"
#include "scene/draft/versions.h"
#include "scene/edit/sliders.h"
#include "scene/read/parse.h"
#include "scene/saving/tidy.h"

#include <glib/gi18n.h>

struct CaromSnapshot {
    CaromSceneSource *source;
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
    CaromSnapshot snapshot = {carom_scene_source_ref(scene->source), carom_scene_options(scene),
                              document_sliders(self), *carom_run_arrangement(self->run), version_of(self)};
    return g_memdup2(&snapshot, sizeof snapshot);
}

void carom_snapshot_free(CaromSnapshot *snapshot)
{
    carom_scene_source_unref(snapshot->source);
    version_free(snapshot->version);
    g_free(snapshot);
}

gboolean carom_document_stands_as(const CaromDocument *self, const CaromSnapshot *snapshot)
{
    const CaromScene *scene = carom_document_scene(self);
    CaromSliders sliders = document_sliders(self);
    return scene->source == snapshot->source && scene->step == snapshot->options.step &&
           scene->for_author == snapshot->options.for_author &&
           carom_sliders_equal(&sliders, &snapshot->sliders) &&
           carom_display_difference(carom_run_arrangement(self->run), &snapshot->display) == CAROM_PART_NONE;
}

static CaromScene *settle(const CaromSnapshot *snapshot, GError **error)
{
    g_autoptr(CaromScene) scene = carom_scene_read_again(snapshot->source, snapshot->options);
    return scene_settle(scene, &snapshot->sliders, &snapshot->display, error);
}

CaromScene *carom_snapshot_scene_to_edit(const CaromSnapshot *snapshot, GError **error)
{
    carom_scene_source_keep_parsed(snapshot->source);
    return settle(snapshot, error);
}

char *carom_snapshot_write_whole(const CaromSnapshot *snapshot, const char **notice, GError **error)
{
    g_autoptr(CaromScene) settled = settle(snapshot, error);
    return settled ? write_settled(settled, notice) : NULL;
}

CaromScene *carom_snapshot_scene(const CaromSnapshot *snapshot)
{
    CaromScene *settled = settle(snapshot, NULL);
    return settled ? settled : carom_scene_read_again(snapshot->source, snapshot->options);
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
