#include "scene/property.h"

CaromPath carom_property_path(const CaromProperty *property)
{
    CaromPath path;
    g_strlcpy(path.text, property->key, sizeof path.text);
    if (carom_property_is_half(property))
        g_strlcat(path.text, property->type == CAROM_TYPE_X ? "[0]" : "[1]", sizeof path.text);
    return path;
}

static gboolean is_double(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_NUMBER || carom_property_is_half(property);
}

gboolean carom_property_is_number(const CaromProperty *property)
{
    return is_double(property) || property->type == CAROM_TYPE_WHOLE;
}

gboolean carom_property_is_setting(const CaromProperty *property)
{
    return carom_property_is_number(property) && !property->is_control;
}

double carom_property_load(const CaromProperty *property, gconstpointer home)
{
    return is_double(property) ? G_STRUCT_MEMBER(double, home, property->offset)
                               : G_STRUCT_MEMBER(guint, home, property->offset);
}

void carom_property_store(const CaromProperty *property, gpointer home, double value)
{
    if (is_double(property))
        G_STRUCT_MEMBER(double, home, property->offset) = value;
    else
        G_STRUCT_MEMBER(guint, home, property->offset) = (guint)value;
}
