/*
 * A large heap in flat arrays. It takes the same impulse steps as a small one, but keeps its list of pairs,
 * and works on eight of them at once, in floats. What is a float is always small: a move since the pairs were
 * listed, or a velocity against the heap's own frame. The few contacts that are not between free discs, and
 * the joints, are ordinary rows, and make up the rig.
 */
#pragma once

#include "physics/bulk/bulk.h"
#include "physics/bulk/heap-lanes.h"
#include "physics/state/geometry.h"
#include "physics/steps/impulse.h"

/* The overlap, in radii, that a contact may sink to in a large heap that is nearly still. */
#define STILL_SLACK 0.025

/* The share of an overlap past the slack that one step takes out. */
#define PUSH_OUT 0.3

/* But in the largest heaps no faster than this many times the slowest impact, since it makes energy. */
#define FASTEST_PUSH_OUT 5.0

/* Room is made for this many pairs a ball at once. Growing into it would leave holes in the memory. */
enum { USUAL_PAIRS = 3 };

/* A ball, a bar or the wheel of a pulley, as it was when the pairs were listed. */
typedef struct {
    CaromVec position;
    CaromVec laps;
    double angle;
} HeapBody;

/* Eight bodies. A body's rim is at its extent, and spin is kept as the speed of that. */
typedef struct {
    Lanes mass, inverse_mass, rim_mass, extent;
    Lanes falls;   /* 1 or 0 */
    Lanes in_play; /* 1, or 0 if it is lost; see heap-bodies.c */
    Lanes drag, quadratic_drag;
    Lanes shift_x, shift_y, rolled; /* from the listing to the start of the step */
    Lanes skin;                     /* how far it may shift */

} Octet;

/* Eight pairs that share no ball, with what a sweep needs. The members are as a row's. */
typedef struct {
    guint a[LANES], b[LANES];
    Lanes normal_x, normal_y;
    Lanes least_speed;
    Lanes push, rub; /* the impulse along the normal and across it */

    Lanes friction;
    Lanes turn_a, turn_b; /* 1 / rim mass */
} Batch;

/* And what a step needs only once or twice. */
typedef struct {
    Whole side;             /* its index */
    Lanes apart_x, apart_y; /* when they were listed */
    Lanes reach, radius;    /* the sum of the radii, and the smaller */
    Lanes allowance;        /* the overlap that it may keep */

    Lanes gap, parting, slip; /* at the start of the step */
} BatchNotes;

/* Kept for each batch only if some things have surfaces of their own. */
typedef struct {
    Lanes elasticity, friction, static_friction;
} Coat;

/* A pair of a ball and something fixed. In its batch that is a ball of the same size, placed for each step.
 */
typedef struct {
    guint place; /* 8 × batch + lane */
    guint ball;
    Side side;
} Footing;

typedef struct {
    guint ball;
    Side side;
} Pair;

/* What a pair takes with it from one list to the next. */
typedef struct {
    guint ball;
    int side;
    gint8 feature;
    float push, rub; /* forces */
    float allowance;
    int next; /* of the same ball */
} Memory;

typedef struct {
    Pair pair;
    CaromSurface surface;
    CaromVec force; /* normal and friction, in the last step */
    double allowance;
    gboolean grips;
    int row;                  /* in this step, or −1 */
    CaromVec normal, arms[2]; /* in the last step; see list_contact_force() */
} RigContact;

typedef struct {
    TiePart part; /* whose item is out of date in a copy */
    double force; /* a joint's multiplier, in the last step */
    guint row;
    CaromVec pull, damping; /* a load's force on its first end in this step, and the damper's part of that */
    CaromVec offsets[2], anchor_velocities[2];
} HeapTie;

typedef enum { ROLE_FREE, ROLE_RIGGED, ROLE_JOINTED } Role;

/* An array that keeps its room from step to step, and is not copied. */
typedef struct {
    gpointer items;
    gsize size;
} Room;

typedef enum {
    ROOM_PAIRS,
    ROOM_ENTRIES, /* of the search, and then the pairs' colours */
    ROOM_CELLS,   /* likewise, and then the first memory of each ball */
    ROOM_MARKS,
    ROOM_ACTIVE,
    ROOM_SWEPT,
    ROOM_LINKS,
    ROOM_BODIES,
    ROOM_ROWS,
    ROOM_STARTS,
    ROOM_PIECES,
    ROOM_RATES,
    ROOMS
} RoomUse;

/* The heap's own frame. It moves only along axes on which nothing is fixed. */
typedef struct {
    CaromVec freedom;  /* 1 or 0 */
    CaromVec shift;    /* from the listing to the start of the step */
    CaromVec velocity; /* at the start of the step */
    double fall;       /* its acceleration downwards */
} Frame;

typedef struct {
    Bulk bulk;
    guint count, octet_count;
    guint fixed; /* the place of the fixed world, after the last octet */
    HeapBody *bodies;
    Octet *octets;
    guint8 *roles;
    Frame frame;

    /* Velocity, speed of the rim and inverse mass, at the two ends of the step. Drag adds to the last mass.
     */
    Quad *first, *last;
    Quad *shifts; /* at the start of the step and at its middle; while it is solved, see heap_solve() */

    guint batch_count, batch_capacity;
    Batch *batches;
    BatchNotes *notes;
    Coat *coats;
    guint active_count;  /* of the batches that this step could close, which are listed in their room */
    double impulse_time; /* in which the batches' impulses were given */
    GArray *footings;
    GArray *memories; /* empty, but for while there is no list */
    gboolean is_listed, has_links;
    guint steps_since_listing, unloaded_steps;

    GArray *rig_contacts;
    GArray *ties;    /* HeapTie */
    GArray *members; /* guint: the bodies of the rig by slot, from the fixed world on */
    guint *slots;    /* by body, if there is a rig */
    guint *assemblies;
    guint piece_count;
    gboolean has_lost_balls, has_rig, has_drag, has_surfaces;

    Group group; /* the step in hand */
    CaromVec hand_force, hand_offset;
    double least_radius;
    double wall_elasticity;
    double coarseness;               /* scales overlaps and the square of the step: 1 in the largest heaps */
    double top_speed, typical_speed; /* against the frame; the second is the root mean square */
    double top_fall;                 /* the greatest speed up or down, lost balls included */
    double pace;                     /* the top speed in radii a second */
    double load_acceleration;        /* typical, of the ties' loads in the last step */
    double energy_scale;
    double lap_work; /* of crossings since the listing, as far as it is in the books */
    double stride;   /* the radii that the fastest ball may go in a step */
    double sinking;  /* the deepest overlap at the start of the last step, in radii */
    double calm_time;
    Room rooms[ROOMS];
} FlatHeap;

static inline FlatHeap *heap_of(const CaromWorld *world)
{
    return (FlatHeap *)world->bulk;
}

/* It keeps what it held. */
static inline gpointer heap_room(FlatHeap *heap, RoomUse use, gsize count, gsize item_size)
{
    Room *room = &heap->rooms[use];
    if (room->size < count * item_size || !room->items) {
        room->size = (count + count / 8 + 1) * item_size;
        room->items = g_realloc(room->items, room->size);
    }
    return room->items;
}

/* Of an overlap past the slack, a second. Shorter steps take out less each, or the heap would be flung apart.
 */
static inline double heap_easing(const FlatHeap *heap, double step)
{
    return PUSH_OUT * sqrt(heap->coarseness) / step;
}

static inline double heap_fastest_easing(const FlatHeap *heap, const ImpulseStep *step)
{
    return FASTEST_PUSH_OUT * heap->coarseness * step->slowest_impact;
}

#define OF_BODY(heap, member, body) ((heap)->octets[(body) / LANES].member[(body) % LANES])

LANEWISE Motion motion_towards(const FlatHeap *heap, guint body, double elapsed, double share)
{
    const Frame *frame = &heap->frame;
    Quad first = heap->first[body];
    Quad last = heap->last[body];
    CaromVec velocity = vec_add(frame->velocity, vec(first[0], first[1]));
    CaromVec gain = vec(((double)last[0] - first[0]) * share,
                        ((double)last[1] - first[1]) * share - frame->fall * elapsed);
    double rim_gain = ((double)last[2] - first[2]) * share;
    double per_metre = 1.0 / OF_BODY(heap, extent, body);
    CaromVec shift = vec_add(frame->shift, vec(OF_BODY(heap, shift_x, body), OF_BODY(heap, shift_y, body)));
    return (Motion){
        vec_step(vec_add(heap->bodies[body].position, shift), vec_step(velocity, gain, 0.5), elapsed),
        vec_add(velocity, gain), (first[2] + rim_gain) * per_metre,
        heap->bodies[body].angle +
            (OF_BODY(heap, rolled, body) + (first[2] + rim_gain / 2) * elapsed) * per_metre};
}

LANEWISE Motion heap_motion(const FlatHeap *heap, guint body, double elapsed)
{
    return motion_towards(heap, body, elapsed, elapsed / heap->group.length);
}

/* At its first velocity. */
static inline Motion heap_coasting(const FlatHeap *heap, guint body, double elapsed)
{
    return motion_towards(heap, body, elapsed, 0);
}

/* heap-bodies.c */
void heap_take_bodies(CaromWorld *world);
void heap_move(CaromWorld *world, double elapsed); /* and starts a step there, which is yet to be planned */
gboolean heap_look_ahead(CaromWorld *world, double step); /* returns whether the list will last through it */
void heap_rebase(CaromWorld *world, double step);         /* for a new list */
void heap_apply_fields(CaromWorld *world, double step);   /* gravity and drag */
void heap_book_drag(CaromWorld *world, double step);

/* heap-shapes.c */
double heap_side_radius(const CaromWorld *world, Side side);
CaromSurface heap_surface(const CaromWorld *world, Pair pair);
/* Its distance is infinite for a track that is out of reach. */
Touch heap_touch(const CaromWorld *world, Pair pair, const Motion *own, const Motion *other);

/* heap-search.c: leaves in their room the pairs whose skins meet, and returns how many. */
guint heap_search(CaromWorld *world);

/* heap-pairs.c. Listing returns FALSE if the balls no longer lie on each other. */
gboolean heap_list_pairs(CaromWorld *world, double step);
void heap_add_contact_forces(const CaromWorld *world, guint ball, GArray *forces);

/* heap-contacts.c: the parts of the impulse step, for the batches. `slack` is in radii. */
void heap_place_contacts(CaromWorld *world, const ImpulseStep *step, double slack);
gboolean heap_strike_contacts(CaromWorld *world, const ImpulseStep *step);
double heap_aim_contacts(CaromWorld *world,
                         const ImpulseStep *step); /* see scale_impulses() for the result */
void heap_add_losses(const CaromWorld *world, const ImpulseStep *step, Losses *losses);

/* heap-rig.c: the same for the rig, whose rows are the step's. */
void heap_enlist_rig(const CaromWorld *world);
void heap_place_rig(CaromWorld *world, ImpulseStep *step, double slack);
void heap_read_rig(const CaromWorld *world, const ImpulseStep *step, const Quad *motions);
void heap_write_rig(const FlatHeap *heap, const ImpulseStep *step, Quad *motions);
double heap_aim_rig(CaromWorld *world, const ImpulseStep *step);
void heap_close_joints(CaromWorld *world, const ImpulseStep *step);
void heap_keep_rig_forces(const CaromWorld *world, const ImpulseStep *step);

/* heap-ties.c, which has the hand too. */
void heap_take_ties(CaromWorld *world);
Pace heap_pace_ties(const CaromWorld *world, double *rate);
RowShape heap_place_joint(CaromWorld *world, const HeapTie *tie, double elapsed, Row *row);
double heap_lowest_tied(const CaromWorld *world); /* the height of the lowest body that is tied or held */
void heap_apply_ties(CaromWorld *world, double step);
void heap_book_ties(CaromWorld *world, double step);
double heap_tie_energy(const CaromWorld *world); /* these three are for a model whose motion is current */
void heap_add_tie_forces(const CaromWorld *world, guint body, GArray *forces);
double heap_tie_force(const CaromWorld *world, CaromTieKind kind, guint index);

/* heap-sweeps.c: finds the impulses, and returns what they take. */
Losses heap_solve(CaromWorld *world, const ImpulseStep *step);

/* heap-step.c: plans the step from the bodies as they stand. Returns as heap_list_pairs() does. */
gboolean heap_plan(CaromWorld *world);
double heap_acceleration(const CaromWorld *world); /* that presses the balls together */

/* The bodies of a batch, while it is worked on. */
typedef struct {
    Quads a, b;
} Ends;

LANEWISE Ends ends_gather(const Batch *batch, const Quad *all)
{
    return (Ends){quads_gather(all, batch->a), quads_gather(all, batch->b)};
}

LANEWISE void ends_scatter(const Batch *batch, Quad *all, const Ends *ends)
{
    quads_scatter(all, batch->a, ends->a);
    quads_scatter(all, batch->b, ends->b);
}

/* 1 / the normal mass. It is never zero, even in a lane that is left over. */
LANEWISE Lanes ends_mobility(const Ends *ends)
{
    return ends->a.w + ends->b.w + FLT_MIN;
}

/* These three are disc_speeds() and disc_push(). */
LANEWISE Lanes ends_parting(const Batch *batch, const Ends *ends)
{
    return batch->normal_x * (ends->a.x - ends->b.x) + batch->normal_y * (ends->a.y - ends->b.y);
}

LANEWISE Lanes ends_slip(const Batch *batch, const Ends *ends)
{
    return batch->normal_x * (ends->a.y - ends->b.y) - batch->normal_y * (ends->a.x - ends->b.x) -
           (ends->a.z + ends->b.z);
}

LANEWISE void ends_push(const Batch *batch, Ends *ends, Lanes push, Lanes rub)
{
    Lanes x = batch->normal_x * push - batch->normal_y * rub;
    Lanes y = batch->normal_y * push + batch->normal_x * rub;
    ends->a.x += x * ends->a.w;
    ends->a.y += y * ends->a.w;
    ends->a.z -= rub * batch->turn_a;
    ends->b.x -= x * ends->b.w;
    ends->b.y -= y * ends->b.w;
    ends->b.z -= rub * batch->turn_b;
}
