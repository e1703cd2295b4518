/* A document's versions: undoing, and whether it is saved. */
#include "lab/document/document-private.h"

#include "lab/history/history.h"
#include "scene/draft/layers.h"
#include "scene/edit/sliders.h"
#include "scene/read/parse.h"

/* Past this much memory, the oldest changes can no longer be undone. */
#define MOST_UNDO_BYTES ((gsize)128 << 20)

CaromDocument *carom_document_new(CaromScene *scene)
{
    CaromDocument *self = g_new0(CaromDocument, 1);
    self->run = carom_run_new(scene);
    self->noted = scene->display;
    self->saved = version_of(self);
    return self;
}

void carom_document_free(CaromDocument *self)
{
    g_queue_clear_full(&self->past, version_free);
    g_queue_clear_full(&self->future, version_free);
    g_clear_pointer(&self->unedited, version_free);
    g_clear_pointer(&self->saved, version_free);
    carom_scene_source_unref(self->unplayed);
    carom_run_free(self->run);
    g_free(self);
}

CaromRun *carom_document_run(const CaromDocument *self)
{
    return self->run;
}

const CaromScene *carom_document_scene(const CaromDocument *self)
{
    return carom_run_scene(self->run);
}

gboolean carom_document_is_large(const CaromDocument *self)
{
    return MAX(carom_document_scene(self)->model->balls->len, carom_run_sliders(self->run).ball_count) >
           CAROM_MANY_BALLS;
}

CaromSliders document_sliders(const CaromDocument *self)
{
    return self->is_editing ? carom_document_scene(self)->sliders : carom_run_sliders(self->run);
}

gboolean document_is_settled(const CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    CaromSliders sliders = document_sliders(self);
    return carom_sliders_equal(&sliders, &scene->sliders) &&
           carom_display_difference(&self->noted, &scene->display) >= CAROM_PART_ATTENTION;
}

CaromScene *scene_settle(const CaromScene *scene, const CaromSliders *sliders, const CaromDisplay *display,
                         GError **error)
{
    if (carom_sliders_equal(sliders, &scene->sliders) && !scene->was_separated &&
        carom_display_difference(display, &scene->display) == CAROM_PART_NONE)
        return carom_scene_at_step(scene, scene->step);
    return carom_scene_settle(scene, sliders, display, error);
}

CaromScene *document_settle(const CaromDocument *self, GError **error)
{
    CaromSliders sliders = document_sliders(self);
    return scene_settle(carom_document_scene(self), &sliders, carom_run_arrangement(self->run), error);
}

Version *version_of(const CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    Version version = {scene->source,          self->unplayed,   carom_scene_options(scene),
                       document_sliders(self), self->noted,      document_is_settled(self),
                       self->last_edit,        self->last_change};
    if (self->unedited) {
        version.source = self->unedited->source;
        version.sliders = self->unedited->sliders;
        version.is_settled &= self->unedited->is_settled;
    }
    return version_copy(&version);
}

Version *version_copy(const Version *version)
{
    carom_scene_source_ref(version->source);
    carom_scene_source_ref(version->unplayed);
    return g_memdup2(version, sizeof *version);
}

void version_free(gpointer version)
{
    carom_scene_source_unref(((Version *)version)->source);
    carom_scene_source_unref(((Version *)version)->unplayed);
    g_free(version);
}

static void forget_oldest(CaromDocument *self)
{
    gsize size = 0;
    guint kept = 0;
    const CaromSceneSource *counted = NULL;
    for (const GList *link = self->past.head; link && size < MOST_UNDO_BYTES; link = link->next, kept++) {
        CaromSceneSource *source = ((const Version *)link->data)->source;
        size += sizeof(Version) + (source == counted ? 0 : carom_scene_source_size(source));
        counted = source;
    }
    while (self->past.length > kept)
        version_free(g_queue_pop_tail(&self->past));
}

void document_has_changed(CaromDocument *self, Version *before, Topic topic, ChangeFlags flags)
{
    gboolean repeats =
        topic.kind != CHANGE_ALONE && topic.kind == self->topic.kind && topic.id == self->topic.id;
    if (self->past.length > 0 && (repeats || topic.kind == CHANGE_GOES_ON)) {
        version_free(before);
    } else {
        g_queue_push_head(&self->past, before);
        forget_oldest(self);
    }
    ((Version *)g_queue_peek_head(&self->past))->restarts |= (flags & RESTARTS) != 0;
    g_queue_clear_full(&self->future, version_free);
    self->topic = topic;
    self->last_change = ++self->revision;
    if (flags & IS_EDIT || carom_document_scene(self)->for_author)
        self->last_edit = self->revision;
}

void document_will_change(CaromDocument *self, Topic topic, ChangeFlags flags)
{
    carom_document_note_display(self);
    document_has_changed(self, version_of(self), topic, flags);
}

/* Zooming and choosing a ball are ways of looking, which Undo passes over. */
void carom_document_note_display(CaromDocument *self)
{
    guint part = carom_display_difference(&self->noted, carom_run_arrangement(self->run));
    if (part < CAROM_PART_ATTENTION)
        document_has_changed(self, version_of(self), (Topic){CHANGE_DISPLAY, part}, 0);
    else if (part == CAROM_PART_ATTENTION)
        self->revision++;
    self->noted = *carom_run_arrangement(self->run);
}

void document_start(CaromDocument *self, CaromScene *scene, const CaromDisplay *display)
{
    CaromSliders sliders = scene->sliders;
    if (self->is_editing) {
        sliders.ball_count = scene->model->balls->len;
        sliders.on_rails = TRUE;
    }
    self->noted = *display;
    carom_run_start(self->run, scene, &sliders, &self->noted);
}

void document_restore(CaromDocument *self, const Version *version, gboolean restarts)
{
    const CaromScene *scene = carom_document_scene(self);
    gboolean is_same_step = version->options.step == scene->step;
    CaromDisplay display = version->display;
    if (is_same_step)
        display.view = self->noted.view;
    self->noted = display;
    carom_scene_source_unref(self->unplayed);
    self->unplayed = carom_scene_source_ref(version->unplayed);
    self->is_editing = FALSE;
    carom_run_fix_frame(self->run, FALSE);
    self->last_edit = version->last_edit;
    self->last_change = version->last_change;
    if (!restarts && is_same_step && carom_run_set_sliders(self->run, &version->sliders, NULL)) {
        if (version->source != scene->source || version->options.for_author != scene->for_author)
            carom_run_set_scene(self->run, carom_scene_read_again(version->source, version->options), FALSE);
        carom_run_arrange(self->run, &display);
        CaromSliders reached = carom_run_sliders(self->run);
        if (carom_sliders_equal(&reached, &version->sliders))
            return;
    }
    carom_run_start(self->run, carom_scene_read_again(version->source, version->options), &version->sliders,
                    &display);
}

static void travel(CaromDocument *self, GQueue *from, GQueue *to)
{
    carom_document_note_display(self);
    Version *version = g_queue_pop_head(from);
    if (!version)
        return;
    Version *present = version_of(self);
    gboolean was_editing = self->is_editing;
    present->restarts = version->restarts;
    g_queue_push_head(to, present);
    g_clear_pointer(&self->unedited, version_free);
    document_restore(self, version, version->restarts || was_editing);
    version_free(version);
    self->topic = (Topic){CHANGE_ALONE};
    self->revision++;
    if (was_editing)
        document_resume_editing(self);
}

gboolean carom_document_can_undo(const CaromDocument *self)
{
    return self->past.length > 0;
}

gboolean carom_document_can_redo(const CaromDocument *self)
{
    return self->future.length > 0;
}

void carom_document_undo(CaromDocument *self)
{
    travel(self, &self->past, &self->future);
}

void carom_document_redo(CaromDocument *self)
{
    travel(self, &self->future, &self->past);
}

/* A slider that is moved and put back leaves nothing to save. */
static gboolean is_as_saved(const CaromDocument *self)
{
    const Version *saved = self->saved;
    Version *now = version_of(self);
    gboolean same =
        now->source == saved->source &&
        ((now->is_settled && saved->is_settled) ||
         (now->options.step == saved->options.step && carom_sliders_equal(&now->sliders, &saved->sliders) &&
          carom_display_difference(&now->display, &saved->display) >= CAROM_PART_ATTENTION));
    version_free(now);
    return same;
}

CaromSavedState carom_document_saved_state(const CaromDocument *self)
{
    if (!self->saved)
        return CAROM_EDITED;
    if (self->last_change == self->saved->last_change || is_as_saved(self))
        return CAROM_SAVED;
    return self->last_edit == self->saved->last_edit ? CAROM_PLAYED_WITH : CAROM_EDITED;
}

void carom_document_set_saved(CaromDocument *self, gboolean saved)
{
    carom_document_note_display(self);
    g_clear_pointer(&self->saved, version_free);
    self->has_dropped_work = FALSE;
    self->saved = saved ? version_of(self) : NULL;
}

guint64 carom_document_revision(const CaromDocument *self)
{
    return self->revision;
}
