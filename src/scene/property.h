/* A value of a thing, described once for the file, the editor, the notebook and the command line. */
#pragma once

#include "scene/text/numbers.h"
#include "scene/thing.h"

#define CAROM_DEGREE (G_PI / 180)

typedef struct CaromEdit CaromEdit;
typedef struct CaromProperty CaromProperty;
typedef struct CaromScene CaromScene;
typedef struct CaromSecrets CaromSecrets;

/* With the C type that keeps each. */
typedef enum {
    CAROM_TYPE_NUMBER,        /* double */
    CAROM_TYPE_WHOLE,         /* guint */
    CAROM_TYPE_X,             /* double: the first half of a vector, whose second half is the next row */
    CAROM_TYPE_Y,             /* double */
    CAROM_TYPE_FLAG,          /* gboolean */
    CAROM_TYPE_OPTIONAL_FLAG, /* an enumeration, with `choices` for absent, false and true */
    CAROM_TYPE_CHOICE,        /* an enumeration, in the order of `choices` */
    CAROM_TYPE_WORD,          /* const char *, which the scene owns; NULL if absent */
    CAROM_TYPE_SENTENCE,      /* the same, with a wider field */
    CAROM_TYPE_COLOUR,        /* a word that colours.h reads, which the editor offers as swatches */
    CAROM_TYPE_ID,            /* among the scene's ids */
    CAROM_TYPE_END,           /* CaromEnd: a body or an anchor, which the file names by its id */
    CAROM_TYPE_BODY,          /* CaromEnd: a body */
    CAROM_TYPE_BENDS,         /* CaromEnd[CAROM_MOST_BENDS], with a guint at `count_offset`: a list of ids */
    CAROM_TYPE_LIST,          /* read by code of its own */
    CAROM_TYPE_OBJECT,        /* holds the rows after it whose keys start with its own and a dot */
} CaromType;

typedef enum {
    CAROM_IN_FILE,    /* nowhere else; the kind's `finish` may take it from there */
    CAROM_IN_MODEL,   /* in the thing's item, which for the whole scene is the CaromSettings */
    CAROM_IN_EXTRAS,  /* beside the model: in the thing's extras, which for the whole is the CaromScene */
    CAROM_WORKED_OUT, /* in no file: a number with `get` and `set` */
} CaromHome;

#define IN_MODEL(Item, member) .home = CAROM_IN_MODEL, .offset = G_STRUCT_OFFSET(Item, member)
#define IN_EXTRAS(Extras, member) .home = CAROM_IN_EXTRAS, .offset = G_STRUCT_OFFSET(Extras, member)
#define WORKED_OUT(getter, setter) .home = CAROM_WORKED_OUT, .get = (getter), .set = (setter)

/* The first is the default, and only it may have no word. */
typedef struct {
    const char *word;
    const char *label;
    guint version; /* of the format that brought it, if that is later than its property's */
} CaromChoice;

typedef enum { CAROM_FREE, CAROM_LOCKED, CAROM_HIDDEN } CaromAccess;

typedef struct {
    const CaromProperty *property;
    CaromThing thing;
} CaromSetting;

/* Its texts are translated where they are shown. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables give the first members by position.
struct CaromProperty {
    const char *key; /* within the thing, as "mass" or "drive.amplitude" */
    CaromType type;
    const char *label;
    const char *unit;        /* NULL for a pure number */
    const char *explanation; /* without one, the editor has no field for it */
    const char *title;       /* in the notebook, if the label would not do there */
    const char *heading;     /* of the group of fields that starts here */
    const char *blank;       /* what it means to leave its field empty, if that is allowed */

    guint version; /* of the format that brought it, if that is later than its kind's */
    gboolean is_required;
    double fallback; /* may be INFINITY for "never", or NAN for "as something else", with `blank` */
    CaromRange allowed;
    const CaromChoice *choices; /* ending with a NULL label */
    gboolean is_spread;         /* for an object: one word in its place stands for each of its members */

    CaromHome home;
    gsize offset, count_offset;
    double factor; /* from the file's unit to the model's, if they differ */
    /* For a point on a body: the key that names the body. A file gives the point's place in the scene, and
     * the model keeps the way to it from the centre of the body before that has turned. */
    const char *carrier;

    gboolean is_main;    /* among the few that a click on the thing offers, and that the editor lists first */
    gboolean is_noun;    /* its choice says what the thing is called */
    gboolean is_control; /* it shapes the window, so it is no setting of an experiment */
    CaromRange usual;    /* what a slider spans */
    double taper;        /* a slider's value goes as this power of its travel */

    /* In place of `fallback`, if that hangs on what earlier rows have put in the item. */
    double (*fallback_for)(gconstpointer item);
    /* The number in force, if that is not simply what is kept. */
    double (*get)(const CaromModel *model, guint index);
    /* For one that is worked out: what the file says, where `get` cannot tell and returns NAN. */
    double (*given)(const CaromScene *scene, guint serial);
    /* Takes a number that is in range, or a choice's index. A property that is kept has this called by the
     * editor alone, to keep the scene in order round the change. */
    void (*set)(CaromEdit *edit, const CaromProperty *property, double value);
    CaromAccess (*access)(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets);
    /* Whether it has anything to act on, and so is worth a column of the notebook. */
    gboolean (*matters)(const CaromScene *scene, guint index);
};

typedef struct {
    char text[48];
} CaromPath;

/* Its key, with "[0]" or "[1]" for half a vector. */
CaromPath carom_property_path(const CaromProperty *property);

gboolean carom_property_is_number(const CaromProperty *property);

/* Whether the notebook, a sweep and --set can take it. */
gboolean carom_property_is_setting(const CaromProperty *property);

static inline gboolean carom_property_is_half(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_X || property->type == CAROM_TYPE_Y;
}

static inline CaromAxis carom_property_axis(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_X ? CAROM_X : CAROM_Y;
}

static inline gboolean carom_property_is_text(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_WORD || property->type == CAROM_TYPE_SENTENCE ||
           property->type == CAROM_TYPE_COLOUR;
}

static inline gboolean carom_property_is_end(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_END || property->type == CAROM_TYPE_BODY;
}

static inline double carom_property_factor(const CaromProperty *property)
{
    return property->factor != 0 ? property->factor : 1;
}

/* A number, a flag or a choice in the item or the extras that keep it, in the model's unit. */
double carom_property_load(const CaromProperty *property, gconstpointer home);
void carom_property_store(const CaromProperty *property, gpointer home, double value);
