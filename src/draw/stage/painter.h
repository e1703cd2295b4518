/* How a kind of thing is drawn. Each has a file in draw/kinds/. */
#pragma once

#include "draw/stage/stage.h"

/* From the back to the front. */
typedef enum {
    LAYER_FLOOR, /* these three are cut off at the edges of the box */
    LAYER_LINKS,
    LAYER_BODIES,
    LAYER_FIXTURES,
    LAYER_HANDLES,
    LAYER_NOTATION, /* these two may add labels, and are left out of a thumbnail */
    LAYER_EDITING,
    LAYERS
} Layer;

/* Any function may be NULL. */
typedef struct {
    void (*paint[LAYERS])(const Stage *stage); /* each draws all the things of its kind */
    double halo; /* pixels by which the mark of the selected one stands out from its outline */
    guint32 (*handle_colour)(const CaromTheme *theme);
    /* A sentence for the stage's corner if they take or add energy unseen; or NULL. */
    char *(*note)(const CaromModel *model);
} Painter;

/* Defined in draw/kinds/table.c. The whole scene has none. */
extern const Painter *const painters[CAROM_KINDS];

/* For a sketch, whose model has nothing else. */
static inline void stage_paint_bodies(const Stage *stage)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (carom_kind(kind)->is_body)
            painters[kind]->paint[LAYER_BODIES](stage);
}

static inline void stage_paint(const Stage *stage, Layer layer)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (painters[kind]->paint[layer])
            painters[kind]->paint[layer](stage);
}
