/* Words inside a graph's frame. Each is written only where it covers no other. */
#pragma once

#include "draw/graphs/graph.h"

#define TAG_HEIGHT 18.0

enum { MOST_TAGS = 48 };

typedef struct {
    const Graph *graph;
    guint count;
    CaromRect taken[MOST_TAGS];
} Tags;

double tags_width(const Tags *tags, const char *text);

/* Whether it lies in the frame, and clear of those already written. */
gboolean tags_have_room(const Tags *tags, CaromRect rect);

/* Writes it round `centre`, or as near as the frame allows. Returns whether there was room. */
gboolean tags_write(Tags *tags, CaromVec centre, const char *text, guint32 colour);
