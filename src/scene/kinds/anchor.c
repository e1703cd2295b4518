/* Anchors: points that no force moves, for links to be tied to. */
#include "scene/draft/values.h"
#include "scene/edit/snap.h"

#include <glib/gi18n.h>

#define HANDLE_RADIUS 9.0 /* pixels */

static gboolean is_driven(const CaromScene *scene, guint index)
{
    const CaromAnchor *anchor = carom_model_anchor(scene->model, index);
    return anchor->frequency > 0 || vec_length(anchor->amplitude) > 0;
}

static const CaromChoice looks[] = {
    {"handle", N_("Handle")}, {"target", N_("Target")}, {"cannon", N_("Cannon"), 2}, {0}};
static const CaromChoice followings[] = {
    {NULL, N_("Never")}, {NULL, N_("If asked")}, {NULL, N_("At once")}, {0}};

static const CaromProperty properties[] = {
    {"id", CAROM_TYPE_ID, N_("Name"), NULL, N_("What springs, rods and strings call it")},
    {"position", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box"),
     IN_MODEL(CaromAnchor, position.x), .is_required = TRUE, .allowed = ALLOWED_PLACE},
    {"position", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box"),
     IN_MODEL(CaromAnchor, position.y), .allowed = ALLOWED_PLACE},
    {"look", CAROM_TYPE_CHOICE, N_("Look"), NULL, N_("How it is drawn"), IN_EXTRAS(CaromAnchorRole, look),
     .choices = looks},
    {"follows_pointer", CAROM_TYPE_OPTIONAL_FLAG, N_("Follows the pointer"), NULL,
     N_("Whether it goes where the pointer does while the scene plays"), IN_EXTRAS(CaromAnchorRole, follows),
     .choices = followings},
    {"drive", CAROM_TYPE_OBJECT},
    {"drive.amplitude", CAROM_TYPE_X, N_("Amplitude x"), N_("m"), N_("How far it shakes to each side"),
     N_("Drive amplitude x"), .heading = N_("Drive"), IN_MODEL(CaromAnchor, amplitude.x), .is_required = TRUE,
     .allowed = ALLOWED_PLACE, .matters = is_driven},
    {"drive.amplitude", CAROM_TYPE_Y, N_("Amplitude y"), N_("m"), N_("How far it shakes up and down"),
     N_("Drive amplitude y"), IN_MODEL(CaromAnchor, amplitude.y), .allowed = ALLOWED_PLACE,
     .matters = is_driven},
    {"drive.frequency", CAROM_TYPE_NUMBER, N_("Frequency"), N_("Hz"), N_("How often it shakes"),
     N_("Drive frequency"), IN_MODEL(CaromAnchor, frequency), .is_required = TRUE,
     .allowed = ALLOWED_FREQUENCY, .matters = is_driven, .is_main = TRUE},
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    parsing->scene->sliders.following |=
        carom_scene_anchor_role(parsing->scene, index)->follows == CAROM_FOLLOWS_AT_ONCE;
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    CaromVec place = carom_anchor_position(carom_model_anchor(sight->model, index), sight->time);
    return (CaromOutline){place, place, HANDLE_RADIUS / sight->scale};
}

static CaromDrive drive(const CaromModel *model, guint index)
{
    const CaromAnchor *anchor = carom_model_anchor(model, index);
    return (CaromDrive){.speed = 2 * G_PI * anchor->frequency * vec_length(anchor->amplitude)};
}

static char *make_id(guint attempt)
{
    return g_strdup_printf("P%u", attempt + 1);
}

/* Those that are put anywhere make a row near the top. */
static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec size = edit->scene->model->settings.size;
    double shift = carom_draft_count(edit->draft, CAROM_KIND_ANCHOR) * snap_length(edit, SNAP_COPY_SHARE);
    CaromVec place =
        stroke->is_anywhere ? vec(fmod(size.x / 2 + shift, size.x), 0.9 * size.y) : stroke->places[0];
    CaromSnap fine = {snap_length(edit, SNAP_FINE_SHARE)};
    carom_json_set_vector(object, "position",
                          snap_hook(edit, place, stroke->is_anywhere ? fine : stroke->snap));
}

static const CaromTool tools[] = {
    {CAROM_KIND_ANCHOR, CAROM_BY_CLICK, "a", N_("Anchor"),
     N_("Add fixed points for springs, rods and strings (A on the stage)"),
     N_("Click where an anchor should go."), N_("Add an anchor"), fill,
     "'anchors': [{'position': [2, 1.1]}]"},
    {0},
};

static void place_copy(CaromEdit *edit, json_t *copy)
{
    CaromVec place = vec_add(carom_json_vector(copy, "position"), vec(snap_length(edit, SNAP_COPY_SHARE), 0));
    carom_json_set_vector(copy, "position", snap_point(edit, place, (CaromSnap){0}));
}

/* Where the first straight rod or string from it ends. */
static gboolean find_load(const CaromEdit *edit, CaromVec *load)
{
    const CaromModel *model = edit->scene->model;
    for (CaromThing link = {CAROM_FIRST_LISTED}; link.kind < CAROM_KINDS; link.kind++) {
        guint count = carom_kind(link.kind)->is_rigid ? carom_model_count(model, link.kind) : 0;
        for (link.index = 0; link.index < count; link.index++) {
            CaromRoute route = carom_model_route(model, link);
            for (guint side = 0; route.count == 2 && side < 2; side++) {
                *load = carom_model_end_position(model, route.points[1 - side], 0);
                if (carom_thing_equal(carom_thing_of_end(route.points[side]), edit->thing))
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromVec load;
    carom_draft_move(edit->draft, edit->thing,
                     find_load(edit, &load) ? snap_hook_from(edit, load, place, snap)
                                            : snap_hook(edit, place, snap));
}

const CaromKind carom_anchor_kind = {
    .key = "anchor",
    .noun = N_("Anchor"),
    LIST(anchors, CaromAnchor),
    .extras_size = sizeof(CaromAnchorRole),
    .most = 100000,
    .properties = properties,
    .tools = tools,
    .is_end = TRUE,
    .finish = finish,
    .outline = outline,
    .drive = drive,
    .make_id = make_id,
    .move = move,
    .place_copy = place_copy,
};
