/*
 * The inside of a soft crowd. All its bodies take the same leapfrog step, from one node to the next:
 *
 *     w = v₀ + h·a₀/2,    x₁ = x₀ + h·w,    v₁ = w + h·a₁/2.
 *
 * Springs give their forces from the positions at a node. Whatever depends on speed (drag, dampers, friction,
 * hard contacts) is an impulse there, which is stable however stiff it is, and whose heat is known exactly.
 *
 * The leapfrog keeps an energy that is out by h²·F²/8m. A shift of h²·a/8 takes just that off the potential
 * energy, so a body is shown there, and x is only the point at which its forces are found.
 */
#pragma once

#include "physics/bulk/bulk.h"
#include "physics/maths/scratch.h"

/* A velocity, an acceleration or a force, with its angular part. */
typedef struct {
    CaromVec linear;
    double angular;
} SoftRate;

static inline SoftRate rate_step(SoftRate a, SoftRate b, double factor)
{
    return (SoftRate){vec_step(a.linear, b.linear, factor), a.angular + b.angular * factor};
}

static inline SoftRate rate_of_body(const SolverBody *body)
{
    return (SoftRate){body->velocity, body->spin};
}

static inline void body_take_rate(SolverBody *body, SoftRate rate)
{
    body->velocity = rate.linear;
    body->spin = rate.angular;
}

/* At the end of the step. */
typedef struct {
    CaromVec position;
    double radius;
    double angle;
} SoftPlace;

G_STATIC_ASSERT(sizeof(SoftPlace) == 4 * sizeof(double)); /* it is read as one vector */

typedef struct {
    SoftRate velocity, acceleration; /* at the start of the step */
    CaromVec listed_at;
    double mass, moment;
    float drain[3];             /* the part of the last acceleration that impulses gave */
    float drag, quadratic_drag; /* over its mass */
    gint32 laps[CAROM_AXES];
    int last_hard; /* see SoftHard */
    guint is_smooth : 1, is_rough_block : 1, is_jointed : 1, is_railed : 1;
} SoftBall;

/* Two things that may touch before the list is made again. Of two balls, `ball` is the first. */
typedef struct {
    guint ball;
    Side side;
    guint8 is_touching, is_weighed;
    float normal, shear, friction; /* as in Dampers */
    float share;                   /* of the distance between them, that is the ball's arm */
} SoftPair;

/* A pair that is squashed at the node in hand. */
typedef struct {
    CaromVec normal;
    double push; /* of the spring */
    float distance;
    float weight; /* of the damper: the steps' worth of time that this node stands for */
    const SoftPair *pair;
} SoftContact;

/* A pair that touched or parted in this step, and the energy that the step has made by cutting that corner.
 */
typedef struct {
    guint a, b;
    CaromVec normal;
    double surplus;

} SoftCrossing;

/* A contact that begins in this step, for the watch. */
typedef struct {
    guint ball;
    Side side;
    CaromVec normal;
} SoftTouch;

/* A hard contact that is near to closing, or a part of a joint. Each has a row. */
typedef struct {
    guint ball;
    Side side;
    int part;         /* of a tie, or −1 */
    int previous;     /* the one before it of the same ball, or −1 */
    gboolean is_held; /* by a force; otherwise it can only be struck */
    double gap, drive;
    double opening;             /* of the gap, in m/s², by its turning alone */
    double elasticity, sliding; /* the second is the coefficient of sliding friction */
    double slow;                /* a slower approach than this is no impact */
    double lag;                 /* what its forces add to its approach, from the node to the drift */
    CaromVec force;             /* along the normal in x, and across it in y */
    CaromVec speeds;            /* in the drift before the node */
    CaromVec damped;            /* what the dampers did to those */
} SoftHard;

/* A load as it was at the node. */
typedef struct {
    CaromVec force, viscous;
    CaromVec offsets[2];
} SoftLoad;

/* What a node's forces put into each book, in joules a step. */
typedef struct {
    double rates[BOOKS];
    double tie_heat, tie_work; /* of the loads, besides */
    double lead;               /* by how much the heat at the node is ahead of the trapezium rule */
} SoftBooks;

enum { SOFT_RATIO_MEMORY = 8 };

typedef struct {
    Bulk bulk;
    guint count; /* of bodies and pulleys; each array has one more, which is the fixed world */
    guint ball_count;
    SoftPlace *places;
    SoftBall *balls;
    SolverBody *bodies;      /* with the velocities at the end of the step */
    SoftRate *accelerations; /* likewise */
    guint *assemblies;       /* the first body that each is welded to; NULL without joints */

    Scratch pairs;   /* SoftPair: balls */
    Scratch brushes; /* SoftPair: a ball and a soft fixture */
    Scratch firm;    /* SoftPair: those that are always hard */
    double margin;   /* how far a body may go before they are listed again */
    double bar_travel;

    GArray *parts;  /* TiePart, whose items are out of date in a copy; see soft_part() */
    Scratch loads;  /* SoftLoad, by part; the hand's is last */
    Scratch hards;  /* SoftHard */
    Scratch rows;   /* Row, for those */
    Scratch pieces; /* Row */
    gboolean has_joints, has_drag;
    gboolean has_only_springs; /* and impacts, all of them elastic */
    double surplus;            /* of crossings, that their own pairs were too slow to make up */
    guint contact_count;       /* at the last node */
    guint damped_count;        /* of those, in the shared scratch */

    Group group; /* of infinite length between steps */
    double step, node_time;
    double contact_rate; /* of the lightest pair's swing */
    double tie_step;     /* the longest that ties and the hand allow */
    double crowded_step; /* that the ball with the most neighbours allows */
    double next_switch;
    int primings; /* that are due before the next step, since the forces are not known */
    SoftBooks books;
    double owed[BOOKS]; /* heat that was given back, to be set against the next */
    double least_radius, mean_radius, largest_radius;
    double small_radius; /* the largest that fits the cells of the listing */
    double fastest_drag;
    double mass;
    double top_speed, bar_speed;
    double calm_since;
    guint steps;
    CaromVec ratios[SOFT_RATIO_MEMORY]; /* damping ratios in y, for the elasticities in x */
    guint ratio_count;

    /* These have no bearing on the future, and are not copied. */
    struct {
        Scratch shared; /* for the listing, then for SoftContact, and between steps for readings */
        Scratch crossings, touches, near, old_hards, system;
        Scratch cells;
        Scratch firsts, listings; /* the pairs by ball; empty until they are needed */
    } scratch;
} SoftCrowd;

static inline SoftCrowd *crowd_of(const CaromWorld *world)
{
    return (SoftCrowd *)world->bulk;
}

static inline guint soft_other(const SoftCrowd *crowd, Side side)
{
    return side_is_ball(side) ? (guint)side.index : crowd->count;
}

static inline double soft_reach(const CaromWorld *world, guint ball, Side side)
{
    const SoftCrowd *crowd = crowd_of(world);
    return crowd->places[ball].radius + (side_is_pulley(side)
                                             ? side_pulley(world, side)->radius
                                             : crowd->places[soft_other(crowd, side)].radius);
}

/* As touch_at() has it, for less work. */
static inline double soft_box_distance(const CaromWorld *world, CaromVec position, Side side)
{
    CaromVec size = world_settings(world)->size;
    const double distances[BOX_SIDES] = {position.x, size.x - position.x, position.y, size.y - position.y};
    return distances[-1 - side.index];
}

static inline SoftRate soft_drain(const SoftBall *ball)
{
    return (SoftRate){{ball->drain[0], ball->drain[1]}, ball->drain[2]};
}

static inline void soft_set_drain(SoftBall *ball, SoftRate drain)
{
    ball->drain[0] = (float)drain.linear.x;
    ball->drain[1] = (float)drain.linear.y;
    ball->drain[2] = (float)drain.angular;
}

static inline gpointer soft_borrow(SoftCrowd *crowd, guint count, gsize item_size)
{
    scratch_resize(&crowd->scratch.shared, (guint)(count * item_size / sizeof(double)), sizeof(double));
    return crowd->scratch.shared.data;
}

static inline CaromVec soft_laps(const SoftCrowd *crowd, guint body)
{
    return vec(crowd->balls[body].laps[CAROM_X], crowd->balls[body].laps[CAROM_Y]);
}

static inline Motion soft_with_laps(const CaromWorld *world, guint body, Motion motion)
{
    motion.position =
        vec_add(motion.position, vec_times(soft_laps(crowd_of(world), body), world_settings(world)->size));
    return motion;
}

/* Linear in x, and quadratic in y. */
static inline CaromVec soft_drag_of(const CaromWorld *world, const CaromBall *ball)
{
    CaromVec plain = plain_drag(world_settings(world));
    return vec(isnan(ball->drag) ? plain.x : ball->drag,
               isnan(ball->quadratic_drag) ? plain.y : ball->quadratic_drag);
}

/* The speed that a unit impulse along the normal gives two discs. */
static inline double soft_mobility(const SolverBody *a, const SolverBody *b, CaromVec normal)
{
    return vec_dot(vec_add(a->inverse_mass, b->inverse_mass), vec_times(normal, normal));
}

#define SOFT_WIDEST_MARGIN 1.7 /* of the mean radius */
#define SOFT_NEAR 0.02         /* of the least radius */

/* A hard contact with a wider gap than this cannot close in the next step. */
static inline double soft_hard_range(const SoftCrowd *crowd)
{
    return 2 * crowd->top_speed * crowd->step + SOFT_NEAR * crowd->least_radius;
}

#define COARSE_PHASE 0.2  /* radians in a step */
#define COARSE_TRAVEL 0.3 /* radii in a step */

static inline gboolean soft_step_is_coarse(const SoftCrowd *crowd)
{
    return crowd->step * crowd->contact_rate > COARSE_PHASE &&
           crowd->step * crowd->top_speed > COARSE_TRAVEL * crowd->least_radius;
}

static inline TiePart soft_part(const CaromWorld *world, guint index)
{
    TiePart part = g_array_index(crowd_of(world)->parts, TiePart, index);
    part.item = carom_model_tie(world->model, part.kind, part.index);
    return part;
}

/* Within the step, the acceleration changes steadily. */
static inline Motion soft_motion(const SoftCrowd *crowd, guint body, double time)
{
    const SoftBall *ball = &crowd->balls[body];
    const SoftPlace *place = &crowd->places[body];
    SoftRate last = crowd->accelerations[body];
    SoftRate end = rate_of_body(&crowd->bodies[body]);
    double step = crowd->step;
    double elapsed = time - crowd->group.start;
    SoftRate shown = rate_step((SoftRate){place->position, place->angle}, last, squared(step) / 8);
    if (crowd->group.length == INFINITY)
        return (Motion){shown.linear, end.linear, end.angular, shown.angular + end.angular * elapsed};
    double share = elapsed / step;
    SoftRate gain = rate_step(last, ball->acceleration, -1);
    SoftRate velocity =
        rate_step(rate_step(ball->velocity, ball->acceleration, elapsed), gain, elapsed * share / 2);
    shown = rate_step(shown, ball->velocity, elapsed - step);
    shown = rate_step(shown, ball->acceleration, (squared(elapsed) - squared(step)) / 2);
    shown = rate_step(shown, gain, squared(step) * (share * (4 * squared(share) - 1) - 3) / 24);
    return (Motion){shown.linear, velocity.linear, velocity.angular, shown.angular};
}

/* soft-pairs.c. The bodies have just drifted for `drift` at their velocities. */
void soft_list_pairs(CaromWorld *world, double drift);
Touch soft_firm_touch(const CaromWorld *world, guint ball, Side side);

/* soft-contacts.c */
CaromSurface soft_surface(const CaromWorld *world, guint ball, Side side);
void soft_push_contacts(CaromWorld *world, double drift);
void soft_damp_contacts(const CaromWorld *world);
Squash soft_pair_squash(const CaromWorld *world, SoftPair pair);

/* soft-ties.c */
void soft_index_ties(const CaromWorld *world);
double soft_pace_ties(CaromWorld *world); /* returns the longest step that they allow */
gboolean soft_ties_are_changing(const CaromWorld *world);
void soft_tie_points(const CaromWorld *world, const TiePart *part, double time, Point *points,
                     Motion (*motion)(const SoftCrowd *crowd, guint body, double time));
Motion soft_node_motion(const SoftCrowd *crowd, guint body, double time);
void soft_push_loads(const CaromWorld *world);
void soft_book_loads(const CaromWorld *world);

/* soft-rows.c, in the order in which a node takes them */
void soft_begin_rows(const CaromWorld *world);
void soft_offer_core(const CaromWorld *world, const SoftPair *pair, CaromVec normal, double distance,
                     double gap);
gboolean soft_push_rows(const CaromWorld *world); /* returns whether any may have to be held */
void soft_note_damping(const SoftCrowd *crowd);
void soft_hold_rows(CaromWorld *world);

RowShape soft_place_part(const CaromWorld *world, guint index, Row *row);

/* soft-impacts.c */
void soft_strike(CaromWorld *world);

/* soft-step.c. The first is the step that the contacts ask for, with this much to do in each. */
double soft_affordable_step(double rate, guint balls, guint contacts, guint rows, gboolean is_lossy);
void soft_prime(CaromWorld *world);
void soft_take_step(CaromWorld *world);
void soft_jolt(SoftCrowd *crowd, guint body, SoftRate impulse);

/* soft-readings.c */
void soft_show_body(const CaromWorld *world, guint index);
void soft_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS]);
double soft_distance_at(const SoftCrowd *crowd, guint ball, double time);
CaromVec soft_add_forces(const CaromWorld *world, guint ball, GArray *forces);
double soft_force_on_box(const CaromWorld *world);
double soft_tie_force(const CaromWorld *world, CaromTieKind kind, guint index);
Squash soft_strongest_squash(const CaromWorld *world, guint ball, CaromSource other);
