/*
 * What a kind of tie does to the bodies at its ends. It is either a load, whose force is known, or a joint,
 * whose force the solver finds. The engine knows ties only through this.
 */
#pragma once

#include "physics/maths/path.h"
#include "physics/model/model.h"
#include "physics/model/readings.h"

/* An end of a tie, at one instant. */
typedef struct {
    CaromVec position, velocity; /* with laps counted */
    CaromVec acceleration;       /* that it has even if its body has none: an anchor's, or −ω²·r */
    CaromVec offset;             /* from its body's centre */
    double angle;                /* of its body */
} Point;

static inline Point point_on_body(CaromEnd end, Motion motion)
{
    if (end.point.x == 0 && end.point.y == 0)
        return (Point){motion.position, motion.velocity, .angle = motion.angle};
    CaromVec offset = vec_turn(end.point, motion.angle);
    return (Point){vec_add(motion.position, offset), vec_step(motion.velocity, vec_perp(offset), motion.spin),
                   vec_scale(offset, -squared(motion.spin)), offset, motion.angle};
}

static inline Point point_of_anchor(const CaromAnchor *anchor, double time)
{
    if (anchor->frequency == 0)
        return (Point){.position = anchor->position};
    CaromVec position = carom_anchor_position(anchor, time);
    return (Point){position, carom_anchor_velocity(anchor, time),
                   vec_scale(vec_sub(anchor->position, position), squared(2 * G_PI * anchor->frequency))};
}

/* A step has no switch within it, so what is on at its start stays on to its very end. */
typedef struct {
    double time, step_start;
} Instant;

typedef struct {
    CaromVec force; /* on the first end; a second gets the opposite */
    double size;    /* as it is read out: a tension, or a push */
    double heating; /* W */
} Load;

/* How finely, and how far, a step that starts now may go. */
typedef struct {
    double stiffness, damping;
    gboolean goes_slack;  /* without warning */
    gboolean is_changing; /* even while nothing moves, so that its bodies must not sleep */
    double next_switch;   /* the time, or infinity */
} Pace;

/* A joint's force between two of its points. */
typedef struct {
    guint ends[2];
    CaromVec normal;     /* on the first, for a multiplier of 1; the second gets the opposite */
    CaromVec offsets[2]; /* where they act, from the bodies' centres */
    double couple;       /* on the first, besides */
} Piece;

/*
 * One row. With v and a the motions of the points, gap′ = Σ normal · (v₀ − v₁) and
 * gap″ = Σ normal · (a₀ − a₁) + opening, and likewise for the turning of a pulley's rim.
 */
typedef struct {
    double gap;
    double opening;
    double length;  /* the scale against which the gap is small, and over which the normals turn */
    double tension; /* for a multiplier of 1 */
    CaromForceKind shown_as;
    guint piece_count;
    Piece pieces[CAROM_MOST_BENDS + 1];
} Joint;

typedef struct {
    /* For a load. The last is optional; a joint may have the second. */
    CaromForceKind shown_as;
    Load (*load)(const void *tie, const CaromSettings *settings, const Point ends[2], Instant instant);
    Pace (*pace)(const void *tie, const CaromSettings *settings, double time);
    double (*energy)(const void *tie, const CaromSettings *settings, const Point ends[2]);

    /* For a joint, which has a row for each part. All but the first are optional. */
    void (*joint)(const CaromModel *model, const void *tie, guint part, const Point *ends, Joint *joint);
    guint (*part_count)(const CaromModel *model, const void *tie);
    gboolean (*is_gone)(const void *tie, double time);
    /* The pulley that a part's force comes from, if it is not the tie's own; or −1. */
    int (*pulley)(const CaromModel *model, const void *tie, guint part);
    /* Notes in the tie what must be followed from step to step, such as whole turns. */
    void (*follow)(const CaromModel *model, void *tie, const Point *ends);
    /* With this it is a limit: its gap may open, and closes with an impact of this elasticity. */
    double (*elasticity)(const void *tie);
    /* Its parts are the components of one force, and its bodies do not hit each other. */
    gboolean is_hinge;
    gboolean (*is_rigid)(const void *tie);
    /* When it will go off, or infinity. */
    double (*fuse)(const void *tie);
} Law;

/* For a model whose motion is current. */
static inline Point point_in_model(const CaromModel *model, CaromEnd end, double time)
{
    if (end.is_anchor)
        return point_of_anchor(carom_model_anchor(model, end.index), time);
    if (end.is_pulley)
        return (Point){carom_model_pulley(model, end.index)->position,
                       .angle = carom_model_pulley(model, end.index)->angle};
    if (end.is_fixed)
        return (Point){end.point};
    const CaromBall *ball = carom_model_body(model, carom_end_body(model, end));
    return point_on_body(end, (Motion){vec_add(ball->position, vec_times(ball->laps, model->settings.size)),
                                       ball->velocity, ball->spin, ball->angle});
}
