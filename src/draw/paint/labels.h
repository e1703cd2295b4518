/* Lettering on the stage. It is gathered first and drawn last, each piece where it covers no other. */
#pragma once

#include "draw/paint/paint.h"

typedef struct {
    char *text;
    CaromVec point;
    CaromVec away; /* the way from the point to where the text would best lie */
    guint32 colour;
    gboolean essential; /* placed first, and over a body if there is no other room */
    double clearance;   /* the radius of what it stands beside */
    gboolean continues; /* it is the next line of the label before it */
    gboolean is_light;  /* not bold, as for a component */

    double fixed_size; /* unless this is 0, it is written at this size on the point itself */
    guint32 plate;     /* behind it then, if an arrow crosses it */

    char *key, *meaning; /* of the value that it gives, or NULL; see stage/quiz.h */
    gboolean is_asked;

    CaromRect rect; /* where it was drawn; empty if there was no room */
} Label;

/* What labels keep off, from the first to be given up to what never is. */
typedef enum { OBSTACLE_LINE, OBSTACLE_BODY, OBSTACLE_WORDS } ObstacleKind;

typedef struct {
    ObstacleKind kind;
    CaromRect rect;
    double margin; /* a disc is a point with a margin */
} Obstacle;

typedef struct {
    GArray *wanted;    /* Label */
    GArray *obstacles; /* Obstacle */
    double size;       /* of the type */
} Labels;

#define LABEL_SIZE_ON_SCREEN 16.0
#define LABEL_SIZE_ON_PAPER 14.0

Labels labels_new(void);
void labels_clear(Labels *labels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Labels, labels_clear)

/* Takes its strings. */
void labels_add(Labels *labels, Label label);
void labels_keep_off(Labels *labels, CaromRect rect);
void labels_keep_off_arrow(Labels *labels, CaromVec from, CaromVec to);
void labels_keep_off_ball(Labels *labels, CaromVec centre, double radius);
void labels_draw(Labels *labels, cairo_t *cr, CaromRect bounds, guint32 ground);
