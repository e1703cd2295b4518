/* The inside of a world, shared by the files of this folder. docs/engine.md explains how they fit together.
 */
#pragma once

#include "physics/grid.h"
#include "physics/path.h"
#include "physics/queue.h"
#include "physics/streak.h"
#include "physics/world.h"

#define NO_BALL (-1)

/* A packed group takes in whatever lies within this share of the smaller radius. */
#define PACKED_MARGIN 0.3

typedef enum { BOOK_IMPACTS, BOOK_FRICTION, BOOK_DRAG, BOOK_WORK, BOOKS } Book;

typedef enum __attribute__((packed)) {
    BOND_NONE,     /* watched for the moment they touch */
    BOND_ENTERING, /* soft contact begins at this instant */
    BOND_SQUASHED, /* soft contact is among the group's forces; watched for the hard core */
    BOND_CLOSING,  /* lasting contact begins at this instant */
    BOND_LASTING,  /* the group's solver keeps them apart */
} Bond;

/* Something that a ball may meet. */
typedef struct {
    int index;               /* a ball; below zero, see side_of_box() and side_of_wall() */
    gint8 image[CAROM_AXES]; /* box lengths to add to its position, across wrapping edges */
} Side;

enum { BOX_SIDES = 4 };

static inline Side side_of_box(CaromAxis axis, gboolean far)
{
    return (Side){-1 - (2 * (int)axis + far), {0, 0}};
}

static inline int side_of_wall(guint wall)
{
    return -1 - BOX_SIDES - (int)wall;
}

static inline gboolean side_is_ball(Side side)
{
    return side.index >= 0;
}

static inline gboolean side_is_wall(Side side)
{
    return side.index < -BOX_SIDES;
}

static inline gboolean side_is_box(Side side)
{
    return !side_is_ball(side) && !side_is_wall(side);
}

/* Both balls of a pair list each other; only the owner's entry holds the bond and the forces. */
typedef struct {
    Side side;
    guint8 owner;
    Bond bond;
    double normal_force; /* in the last step of lasting contact */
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

typedef enum { EVENT_TOUCH, EVENT_LEAVE_SHELL, EVENT_END_STEP } EventKind;

typedef struct {
    EventKind kind;
    Side side;
    guint version; /* of the other ball's path when this was predicted */
} Event;

typedef struct {
    Path path;
    double radius;
    double horizon; /* the path holds, and stays in its shell, until then */
    guint version;
    int leader;       /* the first ball of its group, or NO_BALL in free flight */
    gboolean pending; /* waits for a new path at this instant */
    gboolean packed;  /* part of a heap, which is stepped coarsely */
    gboolean crowded; /* may be part of one, which its next plan will find out */
    guint company;    /* the balls in the last huddle that it was found in */
    Neighbours *neighbours;
    Event event;
    CaromVec inverse_mass; /* zero across a rail */
    double inverse_inertia;
    Streak streak;
    Square shell; /* nothing but a neighbour can be met inside it */
    double skin;

    guint group; /* its place in the list, if this ball leads it */
    int next_member;
    int slot; /* in the assembly, while its group is planned */
    guint first_spring, spring_count;
    double step;                /* suggested by the last one */
    CaromVec last_acceleration; /* in the last step of lasting contact */
    double last_spin_rate;
    int strain;       /* see steady.c */
    double calm_time; /* how long it has been all but still in a heap */
} Body;

#define LEDGER_DEGREE 4

/* One step of balls that act on each other, filed under its leader. */
typedef struct {
    double start, end;
    double length;                           /* as planned; it may end sooner */
    double ledger[BOOKS][LEDGER_DEGREE + 1]; /* energy booked so far, in the share of the step done */
    double debt[3];                          /* likewise: heat booked beyond what a heap's contacts took */
} Group;

static inline void group_last_for(Group *group, double length)
{
    group->length = length;
    group->end = group->start + length;
}

typedef struct {
    int ball;
    CaromVec target; /* with laps counted */
    CaromVec laps;   /* of the ball, when it was picked up */
} Hand;

typedef struct Assembly Assembly;
typedef struct Bulk Bulk;

struct CaromWorld {
    CaromModel *model; /* its balls' motion is only current once carom_world_state() has run */
    gboolean model_is_current;
    double time; /* on display */
    double now;  /* of the event in hand */

    guint count;
    Bulk *bulk;          /* while there is one, there are no bodies, laps, groups or grid */
    gboolean wants_pile; /* a large heap has formed */
    double next_review;  /* the time before which that is not looked into again */
    Body *bodies;
    CaromVec *laps;        /* by which each path has been moved back into the box */
    GArray *groups;        /* Group; the place of one that has ended is used again */
    GArray *vacant_groups; /* guint */
    guint *springs_by_ball;
    Grid *grid;
    Queue queue;
    GArray *pending; /* guint */
    GArray *found;   /* guint; scratch */
    GArray *sides;   /* Side; scratch */
    Assembly *assembly;
    Hand hand;

    gboolean wraps;
    gboolean dissipative;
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

    CaromWatch watch;
    gboolean in_watched_instant;
    CaromWorld *preview; /* see loads.c */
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

static inline Group *group_led_by(const CaromWorld *world, int leader)
{
    return &g_array_index(world->groups, Group, world->bodies[leader].group);
}

static inline Neighbour *body_neighbour(const Body *body, guint index)
{
    return &body->neighbours->items[index];
}

static inline CaromVec body_gravity(const CaromWorld *world, const Body *body)
{
    return vec(0, body->inverse_mass.y > 0 ? -world_settings(world)->gravity : 0);
}

typedef enum { FORM_BODIES, FORM_GAS, FORM_PILE } Form;

/* world.c: sets up, and takes down, all that is derived from the model. An unsuited form gives way to bodies.
 */
void world_build(CaromWorld *world, const CaromModel *model, Form form);

/* Many hard balls, with nothing tied to them or guiding them, that do not fall for ever. */
gboolean world_is_loose(const CaromWorld *world);

void world_dismantle(CaromWorld *world);
void world_add_scratch(CaromWorld *world);
void world_derive_constants(CaromWorld *world);

/* Drops what was worked out for the time on display. */
void world_forget_display(CaromWorld *world);

/* changes.c: carries on from the present state in another form. */
void world_reform(CaromWorld *world, Form form);

/* advance.c: tells the watch that an impact or a step of this ball is about to be taken. */
void world_begin_instant(CaromWorld *world, guint ball, int other);

/* Takes the steps that are due at the present instant, unless they seem endless. */
void world_finish_instant(CaromWorld *world);

/* account.c */
double ledger_so_far(const Group *group, Book book, double time);

/* Moves what a step has booked until now into the world's books. */
void ledger_close(CaromWorld *world, const Group *group);

static inline void world_show_ball(const CaromWorld *world, guint index, Motion motion, double angle,
                                   CaromVec laps)
{
    CaromBall *ball = carom_model_ball(world->model, index);
    ball->laps =
        world->wraps ? vec_add(laps, carom_settings_wrap(world_settings(world), &motion.position)) : laps;
    ball->position = motion.position;
    ball->velocity = motion.velocity;
    ball->spin = motion.spin;
    ball->angle = angle;
}

static inline void totals_add_ball(CaromTotals *totals, const CaromSettings *settings, const CaromBall *ball)
{
    totals->kinetic += carom_ball_kinetic_energy(ball);
    totals->rotational += carom_ball_rotational_energy(ball);
    totals->gravitational += carom_ball_gravitational_energy(ball, settings);
    totals->momentum = vec_step(totals->momentum, ball->velocity, ball->mass);
}

/* neighbours.c */
void neighbours_init(CaromWorld *world);
void neighbours_refresh(CaromWorld *world, guint ball);
gboolean neighbours_are_excessive(const Body *body);
double neighbours_room(const Body *body);
Neighbour *neighbours_find(const Body *body, Side side);
Neighbour *neighbours_pair(const CaromWorld *world, guint ball, Neighbour *neighbour);

/* predict.c */
void predict_horizon(CaromWorld *world, guint ball);
void predict_event(CaromWorld *world, guint ball, gboolean whole_group);
void predict(CaromWorld *world, guint ball);

/* impact.c */
void impact_handle(CaromWorld *world, guint ball, Side side);

/* group.c */
void group_interrupt(CaromWorld *world, guint ball);
void group_plan_pending(CaromWorld *world);
