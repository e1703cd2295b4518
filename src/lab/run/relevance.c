#include "lab/run/relevance.h"

#include <glib/gi18n.h>

CaromParameterId carom_spring_slider_parameter(const CaromScene *scene)
{
    return scene->controls.spring_sets_contact ? CAROM_CONTACT_STIFFNESS : CAROM_SPRING_CONSTANT;
}

static guint count_guided(const CaromModel *model, CaromGuide guide)
{
    guint count = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        count += carom_model_body(model, i)->guide == guide ? 1 : 0;
    return count;
}

static gboolean can_meet_walls(const CaromModel *model)
{
    const CaromEdge *edges = model->settings.edges;
    guint count = carom_model_body_count(model);
    return model->walls->len + model->tracks->len > 0 ||
           (edges[CAROM_X] == CAROM_EDGE_WALLS && count_guided(model, CAROM_GUIDE_Y) < count) ||
           (edges[CAROM_Y] == CAROM_EDGE_WALLS && count_guided(model, CAROM_GUIDE_X) < count);
}

static const char *why_springs_are_idle(const CaromModel *model)
{
    for (guint i = 0; i < model->springs->len; i++)
        if (isnan(carom_model_spring(model, i)->stiffness))
            return NULL;
    return model->springs->len > 0 ? _("Each spring has its own stiffness.") : _("There are no springs.");
}

/* A body's own value always comes before the scene's. `offset` is that of the value in a CaromBall. */
static gboolean all_give_their_own(const CaromModel *model, gsize offset)
{
    for (guint i = 0; i < carom_model_body_count(model); i++)
        if (isnan(G_STRUCT_MEMBER(double, carom_model_body(model, i), offset)))
            return FALSE;
    return TRUE;
}

#define UNLESS_OWN(model, member)                                                                            \
    (all_give_their_own((model), G_STRUCT_OFFSET(CaromBall, member)) ? _("Each body has its own.") : NULL)

guint carom_count_sticky(const CaromModel *model)
{
    guint count = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        count += carom_ball_is_sticky(carom_model_body(model, i), &model->settings) ? 1 : 0;
    return count;
}

static const char *why_friction_is_idle(const CaromModel *model)
{
    guint rubbing = 0;
    guint plain = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *body = carom_model_body(model, i);
        gboolean rubs = body->guide == CAROM_GUIDE_NONE && body->shape != CAROM_SHAPE_CART;
        rubbing += rubs ? 1 : 0;
        plain += rubs && isnan(body->surface.friction) ? 1 : 0;
    }
    if (rubbing == 0)
        return count_guided(model, CAROM_GUIDE_NONE) == 0 ? _("Rails have no friction. Use Air drag.")
                                                          : _("Carts have no friction. Use Air drag.");
    if (!can_meet_walls(model) && rubbing == 1)
        return _("No surfaces touch. Use Air drag.");
    return plain == 0 ? _("Each body has its own.") : NULL;
}

static const char *why_elasticity_is_idle(const CaromModel *model, gboolean walls)
{
    guint count = carom_model_body_count(model);
    if (walls && isnan(model->settings.wall_elasticity))
        return UNLESS_OWN(model, surface.elasticity);
    if (count == 1)
        return walls ? _("No other ball. Use Wall elasticity.") : _("The ball has nothing to hit.");
    return carom_count_sticky(model) + 1 >= count ? _("The bodies stick together.")
                                                  : UNLESS_OWN(model, surface.elasticity);
}

const char *carom_why_parameter_is_idle(const CaromModel *model, CaromParameterId id)
{
    const CaromSettings *settings = &model->settings;
    if (carom_model_body_count(model) == 0)
        return _("There are no balls.");
    gboolean walls = can_meet_walls(model) || model->pulleys->len > 0;
    gboolean lonely = carom_model_body_count(model) == 1;
    const char *nothing_to_hit = lonely && !walls ? _("The ball has nothing to hit.") : NULL;

    switch (id) {
    case CAROM_ELASTICITY:
        return why_elasticity_is_idle(model, walls);
    case CAROM_WALL_ELASTICITY:
        return walls ? UNLESS_OWN(model, surface.elasticity) : _("There are no walls to hit.");
    case CAROM_SPRING_CONSTANT:
        return why_springs_are_idle(model);
    case CAROM_CONTACT_STIFFNESS:
        return settings->contact == CAROM_CONTACT_HARD ? _("Hard balls do not squash.") : nothing_to_hit;
    case CAROM_FRICTION:
    case CAROM_STATIC_FRICTION:
        return why_friction_is_idle(model);
    case CAROM_DRAG:
        return UNLESS_OWN(model, drag);
    case CAROM_QUADRATIC_DRAG:
        return UNLESS_OWN(model, quadratic_drag);
    case CAROM_GRAVITY:
        return count_guided(model, CAROM_GUIDE_X) == carom_model_body_count(model)
                   ? _("The rail bears the weight.")
                   : NULL;
    default:
        return NULL;
    }
}

const char *carom_why_count_is_idle(const CaromScene *scene)
{
    return scene->controls.adds == CAROM_ADDS_NOTHING ? _("This scene has a set number of balls.") : NULL;
}

gboolean carom_value_takes_energy(CaromParameterId id, double value)
{
    gboolean is_restitution = id == CAROM_ELASTICITY || id == CAROM_WALL_ELASTICITY;
    gboolean is_resistance = id == CAROM_FRICTION || id == CAROM_DRAG || id == CAROM_QUADRATIC_DRAG;
    return (is_restitution && value < 1) || (is_resistance && value > 0);
}

gboolean carom_parameter_takes_energy(const CaromModel *model, CaromParameterId id)
{
    double value = G_STRUCT_MEMBER(double, &model->settings, carom_parameter(id)->offset);
    return carom_value_takes_energy(id, value) && !carom_why_parameter_is_idle(model, id);
}

gboolean carom_static_friction_tells(const CaromModel *model, gboolean by_value_alone)
{
    gboolean tells = model->settings.static_friction > model->settings.friction;
    for (guint i = 0; !by_value_alone && !tells && i < carom_model_body_count(model); i++)
        tells = carom_model_body(model, i)->shape == CAROM_SHAPE_BLOCK ||
                carom_ball_is_bar(carom_model_body(model, i));
    return tells && !why_friction_is_idle(model);
}
