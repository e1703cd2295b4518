#include "lab/relevance.h"

#include <glib/gi18n.h>

CaromParameterId carom_spring_slider_parameter(const CaromScene *scene)
{
    return scene->controls.spring_sets_contact ? CAROM_CONTACT_STIFFNESS : CAROM_SPRING_CONSTANT;
}

static guint count_guided(const CaromModel *model, CaromGuide guide)
{
    guint count = 0;
    for (guint i = 0; i < model->balls->len; i++)
        count += carom_model_ball(model, i)->guide == guide ? 1 : 0;
    return count;
}

static gboolean can_meet_walls(const CaromModel *model)
{
    const CaromEdge *edges = model->settings.edges;
    guint count = model->balls->len;
    return model->walls->len > 0 ||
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

static const char *why_friction_is_idle(const CaromModel *model, gboolean walls)
{
    guint free_balls = count_guided(model, CAROM_GUIDE_NONE);
    if (free_balls == 0)
        return _("Rails have no friction. Use Air drag.");
    return walls || free_balls > 1 ? NULL : _("No surfaces touch. Use Air drag.");
}

const char *carom_why_parameter_is_idle(const CaromModel *model, CaromParameterId id)
{
    const CaromSettings *settings = &model->settings;
    if (model->balls->len == 0)
        return _("There are no balls.");
    gboolean walls = can_meet_walls(model);
    gboolean lonely = model->balls->len == 1;
    const char *nothing_to_hit = lonely && !walls ? _("The ball has nothing to hit.") : NULL;

    switch (id) {
    case CAROM_ELASTICITY:
        return lonely && walls && !isnan(settings->wall_elasticity) ? _("No other ball. Use Wall elasticity.")
                                                                    : nothing_to_hit;
    case CAROM_WALL_ELASTICITY:
        return walls ? NULL : _("There are no walls to hit.");
    case CAROM_SPRING_CONSTANT:
        return why_springs_are_idle(model);
    case CAROM_CONTACT_STIFFNESS:
        return settings->contact == CAROM_CONTACT_HARD ? _("Hard balls do not squash.") : nothing_to_hit;
    case CAROM_FRICTION:
        return why_friction_is_idle(model, walls);
    case CAROM_GRAVITY:
        return count_guided(model, CAROM_GUIDE_X) == model->balls->len ? _("The rail bears the weight.")
                                                                       : NULL;
    default:
        return NULL;
    }
}

const char *carom_why_count_is_idle(const CaromScene *scene)
{
    return scene->controls.adds == CAROM_ADDS_NOTHING ? _("This scene has a set number of balls.") : NULL;
}
