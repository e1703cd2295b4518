/* Rods: links that keep the length that they start with. */
#include "physics/placing/linkage.h"
#include "physics/readouts/loads.h"
#include "scene/edit/edit.h"
#include "scene/kinds/link.h"

#include <glib/gi18n.h>

/* A starting velocity that is out by less than this share was only rounded. */
#define ROUNDING 0.01

static CaromOutline outline(const CaromSight *sight, guint index)
{
    return link_outline(sight, carom_model_rod(sight->model, index)->ends);
}

static CaromVec span_of(const CaromModel *model, guint index, double time)
{
    CaromOutline line = outline(&(CaromSight){model, time}, index);
    return vec_sub(line.to, line.from);
}

static void put_span(CaromEdit *edit, CaromVec span)
{
    link_shift_end(edit, vec_sub(span, span_of(edit->scene->model, edit->thing.index, 0)));
}

static double get_length(const CaromModel *model, guint index)
{
    return carom_model_rod(model, index)->length;
}

static void set_length(CaromEdit *edit, const CaromProperty *property, double length)
{
    CaromVec span = span_of(edit->scene->model, edit->thing.index, 0);
    put_span(edit, vec_scale(span, length / vec_length(span)));
}

static double get_angle(const CaromModel *model, guint index)
{
    return link_angle(span_of(model, index, 0));
}

static void set_angle(CaromEdit *edit, const CaromProperty *property, double degrees)
{
    put_span(edit, vec_polar(get_length(edit->scene->model, edit->thing.index), link_heading(degrees)));
}

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"length", CAROM_TYPE_NUMBER, N_("Length"), N_("m"), N_("The second end moves along the rod"),
     WORKED_OUT(get_length, set_length), .allowed = ALLOWED_SIZE, .is_main = TRUE},
    LINK_ANGLE(get_angle, set_angle),
    LINK_PROPERTIES(CaromRod),
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    const CaromModel *model = parsing->scene->model;
    carom_model_rod(model, index)->length = vec_length(span_of(model, index, 0));
}

static void warn_of_jerks(CaromParsing *parsing)
{
    const CaromModel *model = parsing->scene->model;
    if (model->rods->len == 0)
        return;
    g_autoptr(CaromModel) jerked = carom_model_copy(model);
    carom_model_close_joints(jerked, 0);
    for (guint i = 0; i < parsing->scene->listed[CAROM_KIND_BALL]; i++) {
        CaromVec given = carom_model_ball(model, i)->velocity;
        if (vec_bound(given) == 0 ||
            vec_distance(carom_model_ball(jerked, i)->velocity, given) <= ROUNDING * vec_length(given))
            continue;
        Node ball = node_item(parsing->root, "balls", i);
        node_warn(&ball, "velocity",
                  _("this would change a rod’s length, so that part is shared out through the rod"));
        return;
    }
}

static const char *why_not(const CaromModel *model, guint index)
{
    if (get_length(model, index) < ((CaromRange)ALLOWED_SIZE).least)
        return _("its ends are at the same point");
    return link_meets_wrapping(model)
               ? _("a rod cannot reach across a wrapping edge; use walls or open edges")
               : NULL;
}

static CaromVec sampled_span(const CaromSampling *sample)
{
    return span_of(carom_world_state(sample->world), sample->index, carom_world_time(sample->world));
}

static double measure_angle(CaromSampling *sample)
{
    return link_angle(sampled_span(sample));
}

static double measure_tension(CaromSampling *sample)
{
    return carom_world_tie_force(sample->world, CAROM_TIE_ROD, sample->index);
}

static double measure_length(CaromSampling *sample)
{
    return vec_length(sampled_span(sample));
}

static const CaromMeasure measures[] = {
    {CAROM_ANGLE, measure_angle},
    {CAROM_TENSION, measure_tension},
    {CAROM_LENGTH, measure_length},
    {0},
};

static const CaromTool tools[] = {
    {CAROM_KIND_ROD, CAROM_BY_JOINING, "d", N_("Rod"), N_("Join two things with a rod (D on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space."), N_("Start or finish a rod"),
     link_hang,
     "'balls': [{'position': [0.2, 2.2], 'radius': 0.4}, {'position': [3.8, 0.8], 'radius': 0.4}],"
     "'rods': [{'from': 0, 'to': 1}]"},
    {0},
};

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u rod.", " %u rods.", count), count);
}

const CaromKind carom_rod_kind = {
    .key = "rod",
    .noun = N_("Rod"),
    .version = 2,
    LIST(rods, CaromRod),
    SERIAL(CaromRod),
    .most = 1000,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .is_rigid = TRUE,
    .finish = finish,
    .arrange = warn_of_jerks,
    .why_not = why_not,
    .outline = outline,
    .tell_count = tell_count,
};
