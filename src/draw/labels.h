/* Lettering on the stage. It is gathered first and drawn last, each piece where it covers no other. */
#pragma once

#include "draw/paint.h"

typedef struct {
    char *text;
    CaromVec point;
    CaromVec away; /* the way from the point to where the text would best lie */
    guint32 colour;
    gboolean essential; /* placed first, and drawn even if there is no room */
} Label;

typedef struct {
    GArray *wanted; /* Label */
    GArray *taken;  /* CaromRect */
} Labels;

Labels labels_new(void);
void labels_clear(Labels *labels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Labels, labels_clear)

/* Takes the text. */
void labels_add(Labels *labels, Label label);
void labels_keep_off(Labels *labels, CaromRect rect);
void labels_keep_off_arrow(Labels *labels, CaromVec from, CaromVec to);
void labels_keep_off_ball(Labels *labels, CaromVec centre, double radius);
void labels_draw(Labels *labels, cairo_t *cr, CaromRect bounds, guint32 ground);
