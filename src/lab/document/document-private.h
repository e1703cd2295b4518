#pragma once

#include "lab/document/document.h"

/* What a change is to. Several in a row to the same thing are undone together. */
typedef struct {
    enum {
        CHANGE_ALONE,
        CHANGE_GOES_ON,
        CHANGE_SETTING,
        CHANGE_DISPLAY,
        CHANGE_INSTRUMENTS,
        CHANGE_WORK
    } kind;
    guint id;
} Topic;

typedef enum {
    RESTARTS = 1 << 0, /* it changes the first state */
    IS_EDIT = 1 << 1,  /* it is work, and not just play */
} ChangeFlags;

/* The whole document at one time. */
typedef struct {
    CaromSceneSource *source;
    CaromSceneSource *unplayed; /* or NULL */
    CaromReadOptions options;
    CaromSliders sliders;
    CaromDisplay display;
    gboolean is_settled; /* the sliders and the display are the source's own */
    guint64 last_edit, last_change;
    gboolean restarts; /* the change between this and the present does */
} Version;

struct CaromDocument {
    CaromRun *run;
    CaromDisplay noted;         /* the run's arrangement, when it was last looked at */
    CaromSceneSource *unplayed; /* the source before a thing's own slider was moved, for Reset; or NULL */
    gboolean is_editing;
    Version *unedited; /* from before editing began, until something is edited */

    GQueue past, future; /* Version, with the nearest at the head */
    Topic topic;         /* of the last change */
    guint64 revision;
    guint64 last_edit, last_change; /* revisions */
    Version *saved;                 /* or NULL */
    gboolean has_dropped_work;      /* since then */
};

Version *version_of(const CaromDocument *self);
Version *version_copy(const Version *version);
void version_free(gpointer version);

/* Call this just before making a change. */
void document_will_change(CaromDocument *self, Topic topic, ChangeFlags flags);

/* The same, for a change that has been made since `before`. Takes the version. */
void document_has_changed(CaromDocument *self, Version *before, Topic topic, ChangeFlags flags);

/* The run's, except while it shows the editor every ball. */
CaromSliders document_sliders(const CaromDocument *self);

gboolean document_is_settled(const CaromDocument *self);

/* A new scene, with the sliders and the display written in. */
CaromScene *scene_settle(const CaromScene *scene, const CaromSliders *sliders, const CaromDisplay *display,
                         GError **error);
CaromScene *document_settle(const CaromDocument *self, GError **error);

/* Takes the scene, and starts it with its own sliders. */
void document_start(CaromDocument *self, CaromScene *scene, const CaromDisplay *display);

/* For a run that has just been started. */
void document_resume_editing(CaromDocument *self);

/* Ends editing, and makes this version the present one. */
void document_restore(CaromDocument *self, const Version *version, gboolean restarts);
