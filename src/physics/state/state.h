/* The inside of a world, shared by the whole engine. docs/engine.md explains how its parts fit together. */
#pragma once

#include "physics/laws/laws.h"
#include "physics/maths/grid.h"
#include "physics/maths/queue.h"
#include "physics/solver/solver.h"
#include "physics/state/streak.h"
#include "physics/state/tolerances.h"

typedef struct CaromWorld CaromWorld;

typedef enum { BOOK_IMPACTS, BOOK_FRICTION, BOOK_DRAG, BOOK_WORK, BOOKS } Book;

typedef enum __attribute__((packed)) {
    BOND_NONE,     /* watched for the moment they touch */
    BOND_ENTERING, /* soft contact begins at this instant */
    BOND_SQUASHED, /* soft contact is among the group's forces; watched for the hard core */
    BOND_SETTLING, /* resting contact begins at this instant */
    BOND_RESTING,  /* the group's solver keeps them apart */
} Bond;

/* Something that a ball may meet. */
typedef struct {
    int index;               /* a ball; below zero, see side_of_box() and side_of_fixture() */
    gint8 image[CAROM_AXES]; /* box lengths to add to its position, across wrapping edges */
    gint8 feature;           /* see below */
} Side;

/* Where a bar takes part, a pair is listed once for each point that can touch the other's shape: one's own
 * point if the feature is positive, and the other's if it is negative. A ball and a pulley have just a
 * centre. */
enum { FEATURE_NONE, FEATURE_FIRST_END, FEATURE_SECOND_END, FEATURE_CENTRE };

enum { BOX_SIDES = 4 };

static inline Side side_of_box(CaromAxis axis, gboolean far)
{
    return (Side){-1 - (2 * (int)axis + far), {0, 0}};
}

typedef enum { FIXTURE_WALL, FIXTURE_PULLEY, FIXTURE_TRACK_PIECE, FIXTURE_KINDS } Fixture;

static inline int side_of_fixture(Fixture kind, guint index)
{
    return -1 - BOX_SIDES - (int)(index * FIXTURE_KINDS + kind);
}

static inline guint side_fixture_index(Side side)
{
    return (guint)(-1 - BOX_SIDES - side.index) / FIXTURE_KINDS;
}

static inline gboolean side_is_fixture(Side side, Fixture kind)
{
    return side.index < -BOX_SIDES && (guint)(-1 - BOX_SIDES - side.index) % FIXTURE_KINDS == kind;
}

static inline gboolean side_is_ball(Side side)
{
    return side.index >= 0;
}

static inline gboolean side_is_wall(Side side)
{
    return side_is_fixture(side, FIXTURE_WALL);
}

static inline gboolean side_is_pulley(Side side)
{
    return side_is_fixture(side, FIXTURE_PULLEY);
}

static inline gboolean side_is_track(Side side)
{
    return side_is_fixture(side, FIXTURE_TRACK_PIECE);
}

static inline gboolean side_is_box(Side side)
{
    return side.index < 0 && side.index >= -BOX_SIDES;
}

/* Both balls of a pair list each other; only the owner's entry holds the bond and the forces. */
typedef struct {
    Side side;
    guint8 owner;
    Bond bond;
    double normal_force; /* in the last step of resting contact */
    double friction_force;
} Neighbour;

/* One block that grows a little at a time: a GArray for each ball would double what its list takes. */
typedef struct {
    guint len, capacity;
    Neighbour items[];
} Neighbours;

static inline gsize neighbours_size(guint capacity)
{
    return sizeof(Neighbours) + capacity * sizeof(Neighbour);
}

typedef enum { EVENT_TOUCH, EVENT_SNAP, EVENT_LEAVE_SHELL, EVENT_END_STEP } EventKind;

typedef struct {
    EventKind kind;
    Side side;     /* for a snap, its index is the tie's */
    guint version; /* of the other ball's path when this was predicted */
} Event;

/* All that lies within `half` of a line, along each axis. */
typedef struct {
    CaromVec from, to;
    double half; /* negative for no zone */
} Zone;

/* When a flight became a body. */
typedef struct {
    double time;
    guint64 impacts;
} Admission;

/* A ball or a bar; or the wheel of a pulley, which only strings act on, since to balls a pulley is a fixture.
 */
typedef struct {
    Path path;
    double radius;
    double horizon; /* the path holds, and stays in its shell, until then */
    guint version;
    int leader;              /* the first ball of its group, or NO_BALL in free flight */
    gboolean pending;        /* waits for a new path at this instant */
    gboolean in_heap;        /* part of a heap, which is stepped coarsely */
    gboolean may_be_in_heap; /* may be part of one, which its next plan will find out */
    guint cluster_size;      /* the balls in the last cluster that it was found in */
    Neighbours *neighbours;
    Event event;
    CaromVec inverse_mass; /* zero across a rail */
    double inverse_inertia;
    double mass;
    double extent;     /* its radius, with a bar's longer arm */
    double reaches[2]; /* of a bar's ends */
    CaromSurface surface;
    CaromVec drag;    /* linear in x, quadratic in y */
    CaromVec footing; /* the normal of the flat fixture that a block stands on, or zero */
    guint assembly;   /* the first of the bodies that it is welded to, or itself */
    int holder;       /* the track that holds it, or −1 */
    Streak streak;
    Square shell; /* nothing but a neighbour can be met inside it */
    double skin;
    double shell_angle; /* a bar's, when it got its shell */
    CaromVec shell_axis;
    Zone zone; /* where flights watch for it */
    Admission admission;

    guint group; /* its place in the list, if this ball leads it */
    int next_member;
    int slot; /* in the island, while its group is planned */
    guint first_tie, tie_count;
    guint is_jointed : 1, is_tied_off_centre : 1, has_limits : 1;
    guint is_bar : 1, is_block : 1, is_smooth : 1, is_sticky : 1;
    CaromVec coupling;          /* the stiffness and the damping of all its ties */
    double sunk;                /* its deepest overlap at a resting contact */
    double step;                /* suggested by the last one */
    CaromVec last_acceleration; /* in the last step of resting contact */
    double last_spin_rate;
    int strain;       /* see runge-kutta.c */
    double calm_time; /* how long it has been all but still in a heap */
} Body;

#define LEDGER_DEGREE 4

/* One step of balls that act on each other, filed under its leader. */
typedef struct {
    double start, end;
    double length;                           /* as planned; it may end sooner */
    double ledger[BOOKS][LEDGER_DEGREE + 1]; /* energy booked so far, in the share of the step done */
    double debt[3];                          /* likewise: heat booked beyond what a heap's contacts took */
    Book debtor;                             /* takes what turns out to have been booked too little */
    gboolean is_by_impulses;
} Group;

static inline void group_last_for(Group *group, double length)
{
    group->length = length;
    group->end = group->start + length;
}

typedef struct {
    int ball;
    CaromVec point;  /* by which it is held, as a tie's */
    CaromVec target; /* with laps counted */
    CaromVec laps;   /* of the ball, when it was picked up */
    double rival;    /* the stiffness of the ball's ties, where it has no body to tell that */
} Hand;

typedef struct {
    TiePart part;
    double force; /* a joint's multiplier, in the last step */

    /* For a limit; see state/limits.h. */
    Bond bond;
    double closes_at; /* within the present step, or infinity; an explosion's time too */
    CaromVec normal;  /* of the contact at which sticking has just made it, while its bond is entering */
    Streak streak;
} Tie;

typedef enum { FORM_BODIES, FORM_GAS, FORM_HEAP, FORM_SOFT } Form;

/* The stretch of a run by whose cost a gas is judged. */
typedef struct {
    double time;            /* of its start */
    guint64 last_effort;    /* at which it ends */
    guint64 effort_on_ties; /* within it, which no other form would save */
} Review;

typedef struct Island Island;
typedef struct Wave Wave;
typedef struct Bulk Bulk;
typedef struct Gas Gas;

struct CaromWorld {
    CaromModel *model; /* its balls' motion is only current once carom_world_state() has run */
    gboolean model_is_current;
    CaromTotals totals; /* a frame asks for them several times */
    gboolean totals_are_current;
    double time; /* on display */
    double now;  /* of the event in hand */

    guint count;      /* of balls and bars */
    guint body_count; /* with the pulleys */
    Form form;
    gboolean wants_flat_heap; /* a large heap has formed */
    Bulk *bulk;               /* while there is one, there are no bodies, laps, groups or grid */
    double next_review;       /* the time before which that is not looked into again */
    Gas *gas;                 /* in a crowd of hard balls: those in free flight, which have no bodies */
    guint unplanned;          /* the balls from the first that the gas has yet to plan, once it is built */
    Review review;
    double widest_skin; /* of a shell among them */
    Body **bodies;
    CaromVec *laps;        /* by which each path has been moved back into the box */
    GArray *groups;        /* Group; the place of one that has ended is used again */
    GArray *vacant_groups; /* guint */
    Tie *ties;             /* kind by kind */
    guint *ties_by_ball;
    Row *pieces;                                /* scratch for the ties' rows */
    guint tie_count, tie_listings, piece_count; /* the lengths of those three */
    double *odometers; /* how far each of the first balls had gone when its path began */
    Grid *grid;
    Queue queue;
    GArray *pending;      /* guint */
    GArray *stirred;      /* guint: bodies whose new paths the gas has yet to hear of */
    GArray *near_flights; /* Side; scratch */
    GArray *found;        /* guint; scratch */
    GArray *sides;        /* Side; scratch */
    Island *island;       /* these three are scratch too */
    Wave *wave;
    Solver *solver;
    Hand hand;

    gboolean wraps;
    gboolean is_inelastic; /* some impacts are */
    gboolean dissipative;
    gboolean is_driven;
    gboolean has_own_surfaces; /* so that the settings do not tell every contact's */
    gboolean is_sticky, has_friction;
    double damping_ratio, wall_damping_ratio; /* of soft contact */

    double books[BOOKS];
    double heat_owed; /* energy that heap steps have made, to be set against their next heat */
    double first_total;
    guint64 impacts;
    guint64 steps;
    guint64 effort;
    guint64 next_clock_reading; /* effort */
    double wall_impulse;        /* on the box, with each impact fading over WALL_MEMORY */
    double wall_impulse_time;
    double wall_impulse_since; /* when the box got its present walls and balls */

    CaromWatch watch;
    gboolean in_watched_instant;
    CaromWorld *preview; /* for these, see readouts/loads.c */
    gboolean preview_is_current;
    int shown_leader;
};

#define WALL_MEMORY 1.0 /* s */

static inline double wall_impulse_at(const CaromWorld *world, double time)
{
    return world->wall_impulse * exp((world->wall_impulse_time - time) / WALL_MEMORY);
}

static inline const CaromSettings *world_settings(const CaromWorld *world)
{
    return &world->model->settings;
}

static inline gboolean world_is_soft(const CaromWorld *world)
{
    return world_settings(world)->contact == CAROM_CONTACT_SOFT;
}

static inline CaromSource side_source(const CaromWorld *world, Side side)
{
    if (side_is_box(side))
        return (CaromSource){CAROM_SOURCE_BOX};
    if (side_is_ball(side)) {
        CaromEnd end = carom_body_end(world->model, (guint)side.index);
        return (CaromSource){end.is_bar ? CAROM_SOURCE_BAR : CAROM_SOURCE_BALL, end.index};
    }
    guint index = side_fixture_index(side);
    return side_is_track(side)
               ? (CaromSource){CAROM_SOURCE_TRACK, carom_model_track_piece(world->model, index)->track}
               : (CaromSource){side_is_wall(side) ? CAROM_SOURCE_WALL : CAROM_SOURCE_PULLEY, index};
}

/* Bars and tracks are hard whatever the setting. So is a rough block on a fixture, since soft friction
 * creeps. */
static inline gboolean side_is_soft(const CaromWorld *world, const Body *body, Side side)
{
    return world_is_soft(world) && side.feature == FEATURE_NONE && !side_is_track(side) &&
           !(body->is_block && !body->is_smooth && world->has_friction && !side_is_ball(side));
}

static inline Group *group_led_by(const CaromWorld *world, int leader)
{
    return &g_array_index(world->groups, Group, world->bodies[leader]->group);
}

static inline Neighbour *body_neighbour(const Body *body, guint index)
{
    return &body->neighbours->items[index];
}

static inline CaromVec body_gravity(const CaromWorld *world, const Body *body)
{
    return vec(0, body->inverse_mass.y > 0 ? -world_settings(world)->gravity : 0);
}

static inline gboolean world_is_flat_heap(const CaromWorld *world)
{
    return world->form == FORM_HEAP;
}

static inline guint world_odometer_count(const CaromWorld *world)
{
    return MIN(world->count, CAROM_MOST_ODOMETERS);
}

/* Ends a path that has been followed until now, and starts one of free flight. */
static inline void body_relaunch(const CaromWorld *world, guint index, Motion motion)
{
    Body *body = world->bodies[index];
    if (index < world_odometer_count(world) && world->now > body->path.start)
        world->odometers[index] += path_length(&body->path, world->now);
    path_launch(&body->path, world->now, motion, body_gravity(world, body));
}

static inline void world_stir(const CaromWorld *world, guint index)
{
    if (world->gas)
        g_array_append_val(world->stirred, index);
}

/* A ball that falls out of the bottom and comes in at the top has had work done on it. */
static inline double world_work_of_laps(const CaromWorld *world, guint ball, double laps)
{
    const CaromSettings *settings = world_settings(world);
    return -carom_model_body(world->model, ball)->mass * settings->gravity * laps * settings->size.y;
}

static inline void world_count_laps(CaromWorld *world, guint ball, CaromVec laps)
{
    world->laps[ball] = vec_add(world->laps[ball], laps);
    world->books[BOOK_WORK] += world_work_of_laps(world, ball, laps.y);
}

/* A path is wrapped only now and then, so a crossing that is on display may not be in the books yet. */
static inline double world_unbooked_laps(const CaromWorld *world, guint ball)
{
    return world_work_of_laps(world, ball,
                              carom_model_body(world->model, ball)->laps.y - world->laps[ball].y);
}

/* Drops what was worked out for the time on display. */
static inline void world_forget_display(CaromWorld *world)
{
    world->model_is_current = world->totals_are_current = world->preview_is_current = FALSE;
    world->shown_leader = NO_BALL;
}

/* Ties and the hand count a ball's laps. */
static inline Motion with_laps(const CaromWorld *world, guint ball, Motion motion)
{
    motion.position = vec_add(motion.position, vec_times(world->laps[ball], world_settings(world)->size));
    return motion;
}

static inline void world_show_body(const CaromWorld *world, guint index, Motion motion, CaromVec laps)
{
    if (G_UNLIKELY(index >= world->count)) {
        carom_model_pulley(world->model, index - world->count)->spin = motion.spin;
        carom_model_pulley(world->model, index - world->count)->angle = motion.angle;
        return;
    }
    CaromBall *ball = carom_model_body(world->model, index);
    ball->laps =
        world->wraps ? vec_add(laps, carom_settings_wrap(world_settings(world), &motion.position)) : laps;
    ball->position = motion.position;
    ball->velocity = motion.velocity;
    ball->spin = motion.spin;
    ball->angle = motion.angle;
}

static inline void totals_add_ball(CaromTotals *totals, const CaromSettings *settings, const CaromBall *ball)
{
    totals->kinetic += carom_ball_kinetic_energy(ball);
    totals->rotational += carom_ball_rotational_energy(ball);
    totals->gravitational += carom_ball_gravitational_energy(ball, settings);
    totals->momentum = vec_step(totals->momentum, ball->velocity, ball->mass);
}
