#include "app/document.h"

/* Past this much text, the oldest edits can no longer be undone. */
#define MOST_UNDO_BYTES ((gsize)128 << 20)

enum { PROP_CAN_UNDO = 1, PROP_CAN_REDO, PROP_MODIFIED, PROPERTIES };

static GParamSpec *properties[PROPERTIES];
static guint opened_signal, edited_signal;

/* The scene as it was on the other side of an edit. */
typedef struct {
    GBytes *source;
    guint step;
    CaromDisplay display;
    CaromEditFlags flags;
    guint64 number;
} Version;

struct _CaromDocument {
    GObject parent_instance;
    CaromSession *session;
    GQueue past, future; /* Version, with the nearest at the head */
    guint64 number, saved_number, last_number;
};

G_DEFINE_FINAL_TYPE(CaromDocument, carom_document, G_TYPE_OBJECT)

static void version_free(gpointer data)
{
    g_bytes_unref(((Version *)data)->source);
    g_free(data);
}

static Version *present_version(const CaromDocument *self, CaromEditFlags flags)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromScene *scene = carom_run_scene(run);
    Version version = {g_bytes_ref(scene->source), scene->step, *carom_run_display(run), flags, self->number};
    return g_memdup2(&version, sizeof version);
}

static void notify_all(CaromDocument *self)
{
    for (int property = PROP_CAN_UNDO; property < PROPERTIES; property++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

CaromDocument *carom_document_of(CaromSession *session)
{
    CaromDocument *self = g_object_get_data(G_OBJECT(session), "document");
    if (!self) {
        self = g_object_new(CAROM_TYPE_DOCUMENT, NULL);
        self->session = session;
        g_object_set_data_full(G_OBJECT(session), "document", self, g_object_unref);
    }
    return self;
}

void carom_document_open(CaromDocument *self, CaromScene *scene)
{
    g_queue_clear_full(&self->past, version_free);
    g_queue_clear_full(&self->future, version_free);
    self->number = self->saved_number = ++self->last_number;
    carom_session_open(self->session, scene);
    notify_all(self);
    g_signal_emit(self, opened_signal, 0);
}

static void show(CaromDocument *self, CaromScene *scene, CaromEditFlags flags, const CaromDisplay *display)
{
    CaromRun *run = carom_session_run(self->session);
    carom_run_set_scene(run, scene, (flags & CAROM_EDIT_RESTARTS) != 0);
    CaromDisplay shown = flags & CAROM_EDIT_SETS_DISPLAY ? *display : *carom_run_display(run);
    carom_session_set_display(self->session, &shown);
    notify_all(self);
    g_signal_emit(self, edited_signal, 0);
}

static void forget_oldest(CaromDocument *self)
{
    gsize size = 0;
    guint kept = 0;
    for (const GList *link = self->past.head; link && size < MOST_UNDO_BYTES; link = link->next, kept++)
        size += sizeof(Version) + g_bytes_get_size(((const Version *)link->data)->source);
    while (self->past.length > kept)
        version_free(g_queue_pop_tail(&self->past));
}

void carom_document_edit(CaromDocument *self, CaromScene *scene, CaromEditFlags flags)
{
    Version *last = g_queue_peek_head(&self->past);
    if (last && flags & CAROM_EDIT_CONTINUES)
        last->flags |= flags;
    else
        g_queue_push_head(&self->past, present_version(self, flags));
    g_queue_clear_full(&self->future, version_free);
    forget_oldest(self);
    self->number = ++self->last_number;
    show(self, scene, flags, &scene->display);
}

static void travel(CaromDocument *self, GQueue *from, GQueue *to)
{
    Version *version = g_queue_pop_head(from);
    if (!version)
        return;
    gsize length = 0;
    const char *text = g_bytes_get_data(version->source, &length);
    /* It was read once, so it can be again. */
    CaromScene *scene =
        carom_scene_parse(text, length, NULL, (CaromReadOptions){NULL, TRUE, version->step}, NULL);
    if (scene->step != carom_run_scene(carom_session_run(self->session))->step)
        version->flags |= CAROM_EDIT_RESTARTS | CAROM_EDIT_SETS_DISPLAY;
    g_queue_push_head(to, present_version(self, version->flags));
    self->number = version->number;
    show(self, scene, version->flags, &version->display);
    version_free(version);
}

void carom_document_undo(CaromDocument *self)
{
    travel(self, &self->past, &self->future);
}

void carom_document_redo(CaromDocument *self)
{
    travel(self, &self->future, &self->past);
}

gboolean carom_document_is_modified(CaromDocument *self)
{
    return self->number != self->saved_number;
}

void carom_document_set_saved(CaromDocument *self, gboolean saved)
{
    self->saved_number = saved ? self->number : G_MAXUINT64;
    notify_all(self);
}

static void carom_document_get_property(GObject *object, guint property, GValue *value, GParamSpec *spec)
{
    CaromDocument *self = CAROM_DOCUMENT(object);
    const GQueue *versions = property == PROP_CAN_UNDO ? &self->past : &self->future;
    g_value_set_boolean(value,
                        property == PROP_MODIFIED ? carom_document_is_modified(self) : versions->length > 0);
}

static void carom_document_finalize(GObject *object)
{
    g_queue_clear_full(&CAROM_DOCUMENT(object)->past, version_free);
    g_queue_clear_full(&CAROM_DOCUMENT(object)->future, version_free);
    G_OBJECT_CLASS(carom_document_parent_class)->finalize(object);
}

static void carom_document_class_init(CaromDocumentClass *class)
{
    static const char *const names[PROPERTIES] = {NULL, "can-undo", "can-redo", "modified"};
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = carom_document_get_property;
    object_class->finalize = carom_document_finalize;
    for (int property = PROP_CAN_UNDO; property < PROPERTIES; property++)
        properties[property] = g_param_spec_boolean(names[property], NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, PROPERTIES, properties);
    opened_signal =
        g_signal_new("opened", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    edited_signal =
        g_signal_new("edited", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_document_init(CaromDocument *self)
{
}
