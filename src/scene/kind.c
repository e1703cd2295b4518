#include "scene/kind.h"

const CaromProperty *carom_kind_property(CaromKindId kind, const char *path)
{
    for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++)
        if (g_str_equal(carom_property_path(property).text, path))
            return property;
    return NULL;
}

guint carom_kind_version(CaromKindId kind, const CaromProperty *property)
{
    guint version = MAX(carom_kind(kind)->version, 1);
    return property ? MAX(version, property->version) : version;
}

const CaromProperty *carom_kind_next_end(CaromKindId kind, const CaromProperty *last)
{
    for (const CaromProperty *next = last ? last + 1 : carom_kind(kind)->properties; next->key; next++)
        if (carom_property_is_end(next))
            return next;
    return NULL;
}

const CaromProperty *carom_kind_bends(CaromKindId kind)
{
    for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++)
        if (property->type == CAROM_TYPE_BENDS)
            return property;
    return NULL;
}

const CaromMeasure *carom_kind_next_measure(CaromKindId kind, const CaromMeasure *last)
{
    const CaromMeasure *next = last ? last + 1 : carom_kind(kind)->measures;
    return next && (next->number || next->vector) ? next : NULL;
}

/* Asked for each number of each row that is recorded, so the answers are worked out once. */
const CaromMeasure *carom_kind_measure(CaromKindId kind, CaromQuantityId quantity)
{
    static const CaromMeasure *known[CAROM_KINDS][CAROM_QUANTITIES];
    static gsize is_filled = 0;
    if (g_once_init_enter(&is_filled)) {
        for (CaromKindId id = 0; id < CAROM_KINDS; id++)
            for (const CaromMeasure *next = NULL; (next = carom_kind_next_measure(id, next));)
                known[id][next->quantity] = next;
        g_once_init_leave(&is_filled, 1);
    }
    return known[kind][quantity];
}

void carom_kind_set_defaults(CaromKindId kind, CaromHome home, gpointer item)
{
    for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++)
        if (property->home == home && property->fallback != 0)
            carom_property_store(property, item, property->fallback * carom_property_factor(property));
}

const CaromTool *carom_tool(guint number)
{
    for (CaromGesture gesture = 0; gesture < CAROM_GESTURES; gesture++)
        for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
            for (const CaromTool *tool = carom_kind(kind)->tools; tool && tool->label; tool++)
                if (tool->gesture == gesture && number-- == 0)
                    return tool;
    return NULL;
}
