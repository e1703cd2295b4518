#include "draw/stage/blow.h"

#include "physics/model/string.h"

/* A string also stops a load that reaches an anchor that it runs through, with a blow away from that. */
static Blow blow_of_string(const CaromModel *model, const CaromChosenImpact *chosen)
{
    const CaromImpact *impact = &chosen->impact;
    Blow snap = {BLOW_STRING, vec_scale(impact->normal, -1)};
    if (impact->source.index >= model->strings->len)
        return snap;
    const CaromString *string = carom_model_string(model, impact->source.index);
    for (guint end = 0; string->bend_count > 0 && end < 2; end++) {
        CaromEnd load = string->ends[end];
        CaromEnd bend = string->ends[carom_string_point(string, end == 0 ? 1 : string->bend_count)];
        if (!carom_end_is_body(load) || !bend.is_anchor ||
            carom_body_serial(carom_model_end_ball(model, load)) != impact->ball)
            continue;
        CaromVec way =
            vec_sub(carom_model_end_position(model, bend, impact->time), chosen->balls[0].position);
        if (vec_dot(way, impact->normal) < 0)
            return (Blow){BLOW_PULLEY, impact->normal};
    }
    return snap;
}

Blow blow_of(const CaromRun *run)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    const CaromImpact *impact = &chosen->impact;
    const CaromModel *model = carom_run_state(run);
    if (carom_impact_is_snap(impact))
        return blow_of_string(model, chosen);
    if (impact->source.type == CAROM_SOURCE_PULLEY)
        return (Blow){BLOW_PULLEY, impact->normal, carom_model_pulley(model, impact->source.index)->radius};
    return (Blow){impact->with_wall ? BLOW_WALL : BLOW_BALL, impact->normal};
}
