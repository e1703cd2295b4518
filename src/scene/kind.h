/*
 * What a kind of thing is. Each is described in a file of scene/kinds/, and reading, writing, editing,
 * measuring, hiding and picking are loops over those descriptions. See "To add a kind" in docs/map.md.
 */
#pragma once

#include "scene/json/reader.h"
#include "scene/property.h"
#include "scene/quantities.h"

/* A file that is being read. */
typedef struct {
    Node *root;
    CaromScene *scene;
    gboolean separates; /* overlapping balls, rather than refusing them */
    GHashTable *owners; /* by id; see things_owner() */
} CaromParsing;

/* A model as the stage shows it. */
typedef struct {
    const CaromModel *model;
    double time;
    double scale;      /* pixels a metre */
    double arrow_time; /* s: while editing, a velocity's arrow is the way that a body goes in this time */
} CaromSight;

/* All that is within `radius` of a line: a disc if it has a radius, and otherwise a stroke. */
typedef struct {
    CaromVec from, to;
    double radius;
} CaromOutline;

enum { CAROM_MOST_PIECES = 64 }; /* more than a string has, and enough to follow a track */

/* In metres. Either may be 0 for no such snapping. */
typedef struct {
    double grid;
    double reach; /* from which a ball is drawn to touch, or a wall's end to meet another */
} CaromSnap;

typedef enum {
    CAROM_BY_CLICK,     /* at places[0] */
    CAROM_BY_DRAG,      /* from places[0] to places[1]; the drag goes on with the last handle */
    CAROM_BY_JOINING,   /* things[0] to things[1], which are at the places */
    CAROM_BY_ATTACHING, /* to the body things[0], at places[0]; a drag goes on with the last handle */
    CAROM_GESTURES
} CaromGesture;

/* What a string is to run over, in order. */
typedef struct {
    CaromThing things[CAROM_MOST_BENDS];
    guint count;
} CaromBends;

/* Where the user has asked for a new thing. */
typedef struct {
    CaromVec places[2];
    CaromSnap snap;
    CaromThing things[2];
    gboolean is_anywhere; /* by a key, so a click or a drag has no places */
    CaromBends bends;     /* between the things */
} CaromStroke;

/* A button of the editor's palette. Its texts are translated where they are shown. */
typedef struct {
    CaromKindId kind;
    CaromGesture gesture;
    const char *key; /* one small letter */
    const char *label, *tooltip, *advice;
    const char *command; /* in the list of shortcuts */
    /* Completes a new object, which has its id and its ends; or refuses the edit. May be NULL. */
    void (*fill)(CaromEdit *edit, json_t *object, const CaromStroke *stroke);
    /* Its picture is of this scene: the lists of a file, with ' for ", in a box of 4 × 3 m. */
    const char *sample;
} CaromTool;

/* One thing of a world, while it is measured. */
typedef struct {
    CaromWorld *world;
    CaromQuantityId quantity;
    guint index;         /* for a body, among all the bodies */
    gboolean has_totals; /* they are summed once for all the probes */
    CaromTotals totals;
    const GArray *crossings; /* CaromCrossing, or NULL */
} CaromSampling;

/* It has one function or the other. Of a vector, the quantity takes its own part. */
typedef struct {
    CaromQuantityId quantity;
    double (*number)(CaromSampling *sample);
    CaromVec (*vector)(CaromSampling *sample);
} CaromMeasure;

/* The rows of anything that moves, from the functions for its five vectors. */
#define MOTION_MEASURES(position, velocity, acceleration, momentum, force)                                   \
    {CAROM_POSITION_X, .vector = (position)}, {CAROM_POSITION_Y, .vector = (position)},                      \
        {CAROM_VELOCITY_X, .vector = (velocity)}, {CAROM_VELOCITY_Y, .vector = (velocity)},                  \
        {CAROM_SPEED, .vector = (velocity)}, {CAROM_ACCELERATION_X, .vector = (acceleration)},               \
        {CAROM_ACCELERATION_Y, .vector = (acceleration)}, {CAROM_ACCELERATION, .vector = (acceleration)},    \
        {CAROM_MOMENTUM_X, .vector = (momentum)}, {CAROM_MOMENTUM_Y, .vector = (momentum)},                  \
        {CAROM_MOMENTUM, .vector = (momentum)}, {CAROM_NET_FORCE_X, .vector = (force)},                      \
        {CAROM_NET_FORCE_Y, .vector = (force)},                                                              \
    {                                                                                                        \
        CAROM_NET_FORCE, .vector = (force)                                                                   \
    }

/* How hard a thing can drive the bodies, which arrows must be scaled for. */
typedef struct {
    double speed, acceleration;
} CaromDrive;

/* Any function but `outline` may be NULL. An `index` is into the model that comes with it. */
typedef struct {
    const char *key;  /* by which a curve or a column names one, as "ball" */
    const char *list; /* its key in a file, as "balls" */
    const char *noun; /* translated where it is shown */
    guint version;    /* of the format that brought it, if later than 1 */
    guint most;

    gsize list_offset; /* of its GArray in CaromModel */
    gsize item_size;
    gboolean has_serial; /* any kind with ends needs one, since Ball count can put it away */
    gsize serial_offset;
    gsize extras_size;

    const CaromProperty *properties; /* ending with a NULL key; a listed kind's start with its id */
    const CaromMeasure *measures;    /* ending with no function; or NULL */
    const CaromTool *tools;          /* ending with a NULL label; or NULL */

    gboolean is_end;     /* links can be tied to it. It has a "position", or a "from" and a "to". */
    gboolean is_bend;    /* no end, but a string can run over it, as it can over an end. Likewise. */
    gboolean is_body;    /* an end that forces move */
    gboolean is_on_top;  /* small, and on a body: a click on it is not for the body */
    gboolean goes_by_id; /* in curves and columns, and has its index as an id if it is given none */
    gboolean is_rigid;   /* a link that does not stretch, so a ball that comes back must too */

    const char *secret_list; /* a lesson's list of those whose secret is hidden, as "hidden_masses" */
    const char *secret;      /* the key of that property */

    /* Reading. `finish` follows each item; `arrange` follows all the lists without ends, or all with. */
    void (*finish)(CaromParsing *parsing, Node *node, guint index);
    void (*arrange)(CaromParsing *parsing);
    /* A translated reason why it cannot be as it is, or NULL. Files, edits and sliders all ask. */
    const char *(*why_not)(const CaromModel *model, guint index);
    /* Before a property is written: clears away any other way of saying it, and keeps what that said. */
    void (*respell)(json_t *draft, CaromThing thing, const CaromProperty *property);
    /* Makes an item of a state at `time` into that of a first state, before it is written. */
    void (*rebase)(CaromModel *model, guint index, double time);
    /* After the properties of a state that are in the model have been written: writes the rest. */
    void (*write_state)(json_t *draft, const CaromModel *model, guint index);
    /* A translated reason why no first state could say how that item now is, or NULL. */
    const char *(*why_no_start)(const CaromModel *model, guint index, double time);

    CaromOutline (*outline)(const CaromSight *sight, guint index);
    /* For one that bends: all its pieces, of which `outline` is one. Returns their number. */
    guint (*course)(const CaromSight *sight, guint index, CaromOutline pieces[CAROM_MOST_PIECES]);
    CaromDrive (*drive)(const CaromModel *model, guint index);
    const char *(*noun_for)(gconstpointer item); /* in place of `noun`, unless it returns NULL */
    char *(*tell_count)(guint count);            /* a sentence for a screen reader */

    /* Editing, of the edit's thing. `move` takes the start of its outline. */
    char *(*make_id)(guint attempt);
    void (*move)(CaromEdit *edit, CaromVec place, CaromSnap snap);
    void (*place_copy)(CaromEdit *edit, json_t *copy);
    guint handle_count;
    CaromVec (*handle)(const CaromSight *sight, guint index, guint handle);
    void (*drag)(CaromEdit *edit, const CaromSight *sight, guint handle, CaromVec place, CaromSnap snap);
    /* Shift and an arrow key, if they should do other than drag the last handle. `way` is in steps. */
    void (*steer)(CaromEdit *edit, const CaromSight *sight, CaromVec way);
    /* An object is moving up its list from `index`; or a list, perhaps a step's, has lost its last. */
    void (*moves_up)(const CaromScene *scene, json_t *draft, guint index);
    void (*emptied)(const CaromScene *scene, json_t *stage);
} CaromKind;

#define LIST(member, Item)                                                                                   \
    .list = #member, .list_offset = G_STRUCT_OFFSET(CaromModel, member), .item_size = sizeof(Item)
#define SERIAL(Item) .has_serial = TRUE, .serial_offset = G_STRUCT_OFFSET(Item, serial)

/* The first property of a kind whose things need no id. */
#define OPTIONAL_ID                                                                                          \
    {                                                                                                        \
        "id", CAROM_TYPE_ID, N_("Name"), NULL, N_("What graphs and tables call it"), .blank = N_("none"),    \
                                                                                     .version = 2            \
    }

/* Defined in scene/kinds/table.c, so that the kinds may use all that loops over them. */
extern const CaromKind *const carom_kinds[CAROM_KINDS];

static inline const CaromKind *carom_kind(CaromKindId kind)
{
    return carom_kinds[kind];
}

/* The first with this path, or NULL. */
const CaromProperty *carom_kind_property(CaromKindId kind, const char *path);

/* The version of the format that a file needs to have this property, or with NULL this kind. */
guint carom_kind_version(CaromKindId kind, const CaromProperty *property);

/* Its first property that names another thing, or with `last` the next; or NULL. */
const CaromProperty *carom_kind_next_end(CaromKindId kind, const CaromProperty *last);

static inline gboolean carom_kind_has_ends(CaromKindId kind)
{
    return carom_kind_next_end(kind, NULL) != NULL;
}

/* Its property that lists what it runs over, or NULL. */
const CaromProperty *carom_kind_bends(CaromKindId kind);

static inline gboolean carom_kind_takes_strings(CaromKindId kind)
{
    return carom_kind(kind)->is_end || carom_kind(kind)->is_bend;
}

/* The first, or with `last` the next; or NULL. */
const CaromMeasure *carom_kind_next_measure(CaromKindId kind, const CaromMeasure *last);
const CaromMeasure *carom_kind_measure(CaromKindId kind, CaromQuantityId quantity);

/* Gives each number and flag that is kept there its default. */
void carom_kind_set_defaults(CaromKindId kind, CaromHome home, gpointer item);

/* In the palette's order, from 0; NULL after the last. */
const CaromTool *carom_tool(guint number);
