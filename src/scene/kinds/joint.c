/* Pivots and welds, between two bodies or between a body and the fixed world. */
#include "scene/draft/values.h"
#include "scene/edit/commands.h"
#include "scene/edit/seating.h"

#include <glib/gi18n.h>

#define PIN_RADIUS 7.0 /* pixels */

static CaromJoint *joint_of(const CaromModel *model, guint index)
{
    return carom_model_tie(model, CAROM_TIE_JOINT, index);
}

static const CaromChoice kinds[] = {{"pivot", N_("Pivot")}, {"weld", N_("Weld")}, {0}};

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"kind", CAROM_TYPE_CHOICE, N_("Kind"), NULL, N_("A pivot lets the bodies turn, and a weld does not"),
     IN_MODEL(CaromJoint, kind), .choices = kinds, .is_noun = TRUE, .is_main = TRUE},
    {"a", CAROM_TYPE_BODY, N_("Holds"), NULL, N_("The name of the body that it holds"),
     IN_MODEL(CaromJoint, ends[0]), .is_required = TRUE},
    {"b", CAROM_TYPE_BODY, N_("Joined to"), NULL, N_("The name of the other body, if there is one"),
     .blank = N_("the fixed world"), IN_MODEL(CaromJoint, ends[1])},
    {"at", CAROM_TYPE_X, N_("Position x"), N_("m"), N_("From the left of the box"),
     IN_MODEL(CaromJoint, ends[0].point.x), .carrier = "a", .allowed = ALLOWED_PLACE},
    {"at", CAROM_TYPE_Y, N_("Position y"), N_("m"), N_("From the bottom of the box"),
     IN_MODEL(CaromJoint, ends[0].point.y), .carrier = "a", .allowed = ALLOWED_PLACE},
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    carom_joint_lay(parsing->scene->model, joint_of(parsing->scene->model, index), TRUE);
}

/* A block never turns, and nor does what it sticks to. */
static gboolean could_be_locked(const CaromModel *model, CaromEnd end)
{
    guint body = carom_end_body(model, end);
    const CaromBall *bar = carom_model_body(model, body);
    for (guint i = 0; end.is_bar && carom_ball_can_turn(bar) && i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (carom_ball_is_block(ball) && !carom_model_joins(model, i, body) &&
            (carom_ball_is_sticky(ball, &model->settings) || carom_ball_is_sticky(bar, &model->settings)))
            return TRUE;
    }
    return FALSE;
}

static void warn_of_locking(CaromParsing *parsing)
{
    const CaromModel *model = parsing->scene->model;
    for (guint i = 0; i < model->joints->len; i++) {
        const CaromJoint *joint = joint_of(model, i);
        if (joint->kind != CAROM_JOINT_PIVOT ||
            !(could_be_locked(model, joint->ends[0]) || could_be_locked(model, joint->ends[1])))
            continue;
        Node node = node_item(parsing->root, "joints", i);
        node_warn(&node, NULL,
                  _("a block never turns, so one that sticks to this bar will lock it; use a ball instead"));
        return;
    }
}

/* Another body that is at the point, or else the whole scene. */
static CaromThing partner_at(const CaromEdit *edit, CaromThing holder, CaromVec place)
{
    const CaromModel *model = edit->scene->model;
    double reach = carom_model_end_ball(model, carom_thing_as_end(holder))->radius;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromThing other = carom_thing_of_end(carom_body_end(model, i));
        const CaromBall *body = carom_model_body(model, i);
        if (!carom_thing_equal(other, holder) && carom_draft_thing(edit->draft, other) &&
            vec_distance(carom_body_nearest(body, place), place) <= SEATING_TOUCH * (body->radius + reach))
            return other;
    }
    return CAROM_WHOLE_SCENE;
}

static void fill_pivot(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec place = seating_fasten(edit, stroke->things[0], stroke->places[0], stroke->snap);
    CaromThing partner = partner_at(edit, stroke->things[0], place);
    /* A seesaw is pivoted to the world, whatever lies on its middle. */
    if (partner.kind != CAROM_KIND_SCENE &&
        vec_distance(place, carom_draft_position(edit->draft, stroke->things[0])) > 0)
        json_object_set_new(object, "b", edit_reference(edit, partner));
}

static void fill_weld(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    CaromVec place = seating_fasten(edit, stroke->things[0], stroke->places[0], stroke->snap);
    CaromThing partner = partner_at(edit, stroke->things[0], place);
    json_object_set_new(object, "kind", json_string(kinds[CAROM_JOINT_WELD].word));
    if (partner.kind != CAROM_KIND_SCENE)
        json_object_set_new(object, "b", edit_reference(edit, partner));
}

static const CaromTool tools[] = {
    {CAROM_KIND_JOINT, CAROM_BY_ATTACHING, "v", N_("Pivot"), N_("Let a body turn on a pin (V on the stage)"),
     N_("Click a bar where it should turn. Where two bodies meet, they are hinged together."),
     N_("Add a pivot to the selected body"), fill_pivot,
     "'bars': [{'id': 'a', 'from': [0.2, 1.7], 'to': [3.8, 2.3], 'thickness': 0.4}], 'joints': [{'a': 'a'}]"},
    {CAROM_KIND_JOINT, CAROM_BY_ATTACHING, "j", N_("Weld"), N_("Fix a body rigidly (J on the stage)"),
     N_("Click a body to fix it in place, or where two bodies meet to fix them together."),
     N_("Add a weld to the selected body"), fill_weld,
     "'bars': [{'id': 'a', 'from': [1, 0.6], 'to': [3.5, 0.6], 'thickness': 0.55},"
     "{'id': 'b', 'from': [1, 0.6], 'to': [1, 2.6], 'thickness': 0.55}],"
     "'joints': [{'kind': 'weld', 'a': 'a', 'b': 'b', 'at': [1, 0.6]}]"},
    {0},
};

static CaromOutline outline(const CaromSight *sight, guint index)
{
    CaromEnd end = joint_of(sight->model, index)->ends[0];
    const CaromBall *body = carom_model_end_ball(sight->model, end);
    CaromVec pin = vec_add(body->position, vec_turn(end.point, body->angle));
    return (CaromOutline){pin, pin, PIN_RADIUS / sight->scale};
}

static void move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    CaromThing holder = carom_thing_of_end(joint_of(edit->scene->model, edit->thing.index)->ends[0]);
    carom_json_set_vector(edit_object(edit), "at", seating_point(edit, holder, place, snap));
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u joint.", " %u joints.", count), count);
}

const CaromKind carom_joint_kind = {
    .key = "joint",
    .noun = N_("Joint"),
    .version = 2,
    LIST(joints, CaromJoint),
    SERIAL(CaromJoint),
    .most = 1000,
    .properties = properties,
    .tools = tools,
    .is_on_top = TRUE,
    .finish = finish,
    .arrange = warn_of_locking,
    .outline = outline,
    .tell_count = tell_count,
    .move = move,
};
