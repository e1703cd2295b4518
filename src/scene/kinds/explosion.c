/* Explosions: two bodies that are held together, and then driven apart. */
#include "scene/edit/edit.h"

#include <glib/gi18n.h>

#define PARTING_SHARE 0.5 /* of the box's shorter side: how far a new one parts its bodies each second */

static CaromExplosion *explosion_of(const CaromModel *model, guint index)
{
    return carom_model_tie(model, CAROM_TIE_EXPLOSION, index);
}

static const CaromBall *body_at(const CaromModel *model, CaromEnd end)
{
    return carom_model_body(model, carom_end_body(model, end));
}

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"energy", CAROM_TYPE_NUMBER, N_("Energy"), N_("J"), N_("The kinetic energy that it adds"),
     IN_MODEL(CaromExplosion, energy), .is_required = TRUE, .allowed = {0, 1e18}, .is_main = TRUE},
    {"time", CAROM_TYPE_NUMBER, N_("Goes off at"), N_("s"), N_("Until then, it holds the two together"),
     IN_MODEL(CaromExplosion, time), .fallback = 1, .allowed = ALLOWED_TIME, .is_main = TRUE},
    {"a", CAROM_TYPE_BODY, N_("First body"), NULL, N_("The name of a body that it drives away"),
     IN_MODEL(CaromExplosion, weld.ends[0]), .is_required = TRUE},
    {"b", CAROM_TYPE_BODY, N_("Second body"), NULL, N_("The name of a body that it drives away"),
     IN_MODEL(CaromExplosion, weld.ends[1]), .is_required = TRUE},
    {NULL},
};

static void finish(CaromParsing *parsing, Node *node, guint index)
{
    CaromJoint *weld = &explosion_of(parsing->scene->model, index)->weld;
    weld->kind = CAROM_JOINT_WELD;
    carom_joint_lay(parsing->scene->model, weld, TRUE);
}

/* From centre to centre. */
static CaromOutline outline(const CaromSight *sight, guint index)
{
    const CaromEnd *ends = explosion_of(sight->model, index)->weld.ends;
    CaromVec from = body_at(sight->model, ends[0])->position;
    CaromVec way = vec_sub(body_at(sight->model, ends[1])->position, from);
    return (CaromOutline){from, vec_add(from, carom_settings_shortest(&sight->model->settings, way))};
}

static const char *why_not(const CaromModel *model, guint index)
{
    CaromOutline line = outline(&(CaromSight){model}, index);
    return !explosion_of(model, index)->has_gone_off &&
                   vec_distance(line.from, line.to) < ((CaromRange)ALLOWED_SIZE).least
               ? _("its bodies have the same centre, so there is no way in which to drive them")
               : NULL;
}

static void rebase(CaromModel *model, guint index, double time)
{
    explosion_of(model, index)->time = positive_part(explosion_of(model, index)->time - time);
}

static double reduced_mass(const CaromBall *first, const CaromBall *second)
{
    return 1 / (1 / first->mass + 1 / second->mass);
}

/* The lighter body leaves faster, with the momentum √(2μE). */
static CaromDrive drive(const CaromModel *model, guint index)
{
    const CaromExplosion *explosion = explosion_of(model, index);
    const CaromBall *first = body_at(model, explosion->weld.ends[0]);
    const CaromBall *second = body_at(model, explosion->weld.ends[1]);
    return (CaromDrive){.speed = sqrt(2 * reduced_mass(first, second) * explosion->energy) /
                                 lesser(first->mass, second->mass)};
}

static void fill(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    if (!carom_kind(stroke->things[0].kind)->is_body || !carom_kind(stroke->things[1].kind)->is_body) {
        edit_refuse(edit, _("An explosion goes between two bodies; drag from one to the other"));
        return;
    }
    const CaromModel *model = edit->scene->model;
    double mass = carom_secrets_exist(&edit->scene->secrets)
                      ? 1
                      : reduced_mass(carom_model_item(model, stroke->things[0]),
                                     carom_model_item(model, stroke->things[1]));
    double speed = PARTING_SHARE * lesser(model->settings.size.x, model->settings.size.y);
    json_object_set_new(object, "energy",
                        json_real(carom_number_tidy(carom_number_round_down(mass * squared(speed) / 2))));
}

static const CaromTool tools[] = {
    {CAROM_KIND_EXPLOSION, CAROM_BY_JOINING, "x", N_("Blast"),
     N_("Put an explosion between two bodies (X on each)"), N_("Drag from one body to another."),
     N_("Start or finish an explosion"), fill,
     "'balls': [{'position': [0.5, 1.5], 'radius': 0.65, 'shape': 'block'},"
     "{'position': [3.5, 1.5], 'radius': 0.65, 'shape': 'block'}],"
     "'explosions': [{'a': 0, 'b': 1, 'energy': 1}]"},
    {0},
};

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u explosion.", " %u explosions.", count), count);
}

const CaromKind carom_explosion_kind = {
    .key = "explosion",
    .noun = N_("Explosion"),
    .version = 2,
    LIST(explosions, CaromExplosion),
    .has_serial = TRUE,
    .serial_offset = G_STRUCT_OFFSET(CaromExplosion, weld.serial),
    .most = 1000,
    .properties = properties,
    .tools = tools,
    .is_rigid = TRUE,
    .finish = finish,
    .why_not = why_not,
    .rebase = rebase,
    .outline = outline,
    .drive = drive,
    .tell_count = tell_count,
};
