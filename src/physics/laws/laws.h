/* The table of laws, and what follows from any of them. */
#pragma once

#include "physics/laws/law.h"
#include "physics/solver/row.h"

const Law *law_of(CaromTieKind kind);

#define NO_BALL (-1)

/* To the solver, a model's pulleys follow its bodies. An anchor, or a pulley without mass, gives NO_BALL.
 */
static inline int end_body(const CaromModel *model, CaromEnd end)
{
    if (end.is_pulley)
        return carom_model_pulley(model, end.index)->mass > 0
                   ? (int)(carom_model_body_count(model) + end.index)
                   : NO_BALL;
    return carom_end_is_body(end) ? (int)carom_end_body(model, end) : NO_BALL;
}

static inline guint model_solver_count(const CaromModel *model)
{
    return carom_model_body_count(model) + model->pulleys->len;
}

/* With its velocity along its rail. */
SolverBody model_solver_body(const CaromModel *model, guint body);

/* A load, or one part of a joint. */
typedef struct {
    const Law *law;
    void *item;      /* in the model */
    guint end_count; /* with its bends */
    CaromTieKind kind;
    guint index, part;
    guint first_piece; /* where its row's further pieces go, in a list for all the ties */
} TiePart;

/* All of a model's, in order of kind, index and part. `piece_count` is the length of that other list. */
GArray *laws_list_parts(const CaromModel *model, guint *piece_count);

static inline gboolean part_is_gone(const TiePart *part, double time)
{
    return part->law->is_gone && part->law->is_gone(part->item, time);
}

/* What a row's speed and its rate of change must make up for, besides the bodies' own motion. */
typedef struct {
    double gap;
    double drive;    /* the part of gap′ that a driven anchor gives */
    double opening;  /* J̇·v: the part of gap″ that the bodies' velocities give */
    double length;   /* of a joint */
    double slipping; /* as `opening`, for a contact's slip */
    double rounding; /* in a joint's gap */
} RowShape;

/* A joint's points, and the place of each one's body among the solver's. */
typedef struct {
    Point points[CAROM_MOST_ENDS];
    guint slots[CAROM_MOST_ENDS];
} JointEnds;

/* Sets up a joint's row, and leaves its impulse alone. `pieces` is the list for all the ties. */
RowShape law_place_joint(const CaromModel *model, const TiePart *part, const JointEnds *ends, Row *row,
                         Row *pieces, const SolverBody *bodies);

/* For each of the solver's bodies, the first of those that it is welded to, or itself. */
guint *laws_find_assemblies(const CaromModel *model, const GArray *parts, double time);
