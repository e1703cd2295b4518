#include "physics/placing/bars.h"

typedef struct {
    const CaromBall *bar;
    double depth;
    CaromClash clash;
} Probe;

static void note(Probe *probe, CaromClashKind kind, guint other, CaromVec normal, double depth)
{
    if (depth > CAROM_OVERLAP_TOLERANCE * probe->bar->radius && depth > probe->depth)
        *probe = (Probe){probe->bar, depth, {kind, other, vec_scale(normal, depth)}};
}

/* `apart` leads from the other thing to the bar. */
static void note_point(Probe *probe, CaromClashKind kind, guint other, CaromVec apart, double reach)
{
    double distance = vec_length(apart);
    note(probe, kind, other, distance > 0 ? vec_scale(apart, 1 / distance) : vec(0, 1), reach - distance);
}

static gboolean straddles(const CaromWall *line, const CaromWall *other)
{
    CaromVec along = vec_sub(other->to, other->from);
    return vec_cross(along, vec_sub(line->from, other->from)) *
               vec_cross(along, vec_sub(line->to, other->from)) <
           0;
}

static void note_line(Probe *probe, CaromClashKind kind, guint index, const CaromWall *other, double radius)
{
    CaromWall line = carom_bar_line(probe->bar);
    double reach = probe->bar->radius + radius;
    if (straddles(&line, other) && straddles(other, &line))
        note(probe, kind, index, vec(0, 1), reach);
    for (int end = 0; end < 2; end++) {
        CaromVec own = end == 0 ? line.from : line.to;
        CaromVec theirs = end == 0 ? other->from : other->to;
        note_point(probe, kind, index, vec_sub(own, carom_wall_nearest(other, own)), reach);
        note_point(probe, kind, index, vec_sub(carom_wall_nearest(&line, theirs), theirs), reach);
    }
}

CaromClash carom_model_bar_clash(const CaromModel *model, guint index)
{
    guint body = model->balls->len + index;
    Probe probe = {carom_model_body(model, body)};
    CaromWall line = carom_bar_line(probe.bar);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (model->settings.edges[axis] != CAROM_EDGE_WALLS ||
            vec_on(carom_ball_freedom(probe.bar), axis) == 0)
            continue;
        double first = vec_on(line.from, axis);
        double second = vec_on(line.to, axis);
        note(&probe, CAROM_CLASH_BOX, 0, vec_along(axis, 1), probe.bar->radius - lesser(first, second));
        note(&probe, CAROM_CLASH_BOX, 0, vec_along(axis, -1),
             probe.bar->radius + greater(first, second) - vec_on(model->settings.size, axis));
    }
    for (guint i = 0; i < model->walls->len; i++)
        note_line(&probe, CAROM_CLASH_WALL, i, carom_model_wall(model, i), 0);
    for (guint i = 0; i < model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(model, i);
        note_point(&probe, CAROM_CLASH_PULLEY, i,
                   vec_sub(carom_wall_nearest(&line, pulley->position), pulley->position),
                   probe.bar->radius + pulley->radius);
    }
    for (guint other = model->balls->len; other < carom_model_body_count(model); other++) {
        CaromWall theirs = carom_bar_line(carom_model_body(model, other));
        if (other != body && !carom_model_joins(model, body, other))
            note_line(&probe, CAROM_CLASH_BAR, other - model->balls->len, &theirs,
                      carom_model_body(model, other)->radius);
    }
    return probe.clash;
}
