#include "lab/history/sources.h"

#include "scene/items.h"

static const GArray *list_of_source(const CaromModel *model, CaromSource source)
{
    switch (source.type) {
    case CAROM_SOURCE_WALL:
        return model->walls;
    case CAROM_SOURCE_BALL:
        return model->balls;
    case CAROM_SOURCE_BAR:
        return model->bars;
    case CAROM_SOURCE_TRACK:
        return model->tracks;
    case CAROM_SOURCE_PULLEY:
        return model->pulleys;
    case CAROM_SOURCE_TIE:
        return carom_model_ties(model, source.tie);
    default:
        return NULL;
    }
}

CaromThing carom_source_thing(const CaromModel *model, CaromSource source)
{
    const GArray *list = list_of_source(model, source);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (carom_model_list(model, kind) == list && source.index < list->len)
            return (CaromThing){kind, carom_model_serial(model, (CaromThing){kind, source.index})};
    return CAROM_WHOLE_SCENE;
}

CaromThing carom_force_source(const CaromModel *model, guint body, CaromSource source)
{
    if (source.type != CAROM_SOURCE_TIE || source.tie != CAROM_TIE_STICK)
        return carom_source_thing(model, source);
    const CaromEnd *ends = carom_tie_ends(carom_model_tie(model, source.tie, source.index));
    CaromEnd other = ends[carom_end_body(model, ends[0]) == body ? 1 : 0];
    return carom_thing_of_body(carom_body_serial(carom_model_end_ball(model, other)));
}

CaromThing carom_impact_other(const CaromModel *model, const CaromImpact *impact)
{
    return impact->with_wall ? carom_source_thing(model, impact->source) : carom_thing_of_body(impact->other);
}
