#include "lab/analysis/names.h"

#include <glib/gi18n.h>
#include <string.h>

char *carom_ball_id(const CaromScene *scene, guint serial)
{
    return serial < scene->ball_ids->len ? g_strdup(g_ptr_array_index(scene->ball_ids, serial))
                                         : g_strdup_printf("%u", serial);
}

char *carom_subject_name(const CaromScene *scene, CaromSubject subject, guint which)
{
    if (subject == CAROM_OF_WHOLE)
        return g_strdup(_("All"));
    if (subject == CAROM_OF_SPRING)
        return g_strdup_printf(_("Spring %u"), which);
    g_autofree char *id = carom_ball_id(scene, which);
    gboolean is_number = id[strspn(id, "0123456789")] == '\0';
    return is_number ? g_strdup_printf(_("Ball %s"), id) : g_steal_pointer(&id);
}

char *carom_probe_name(const CaromScene *scene, CaromProbe probe)
{
    const CaromQuantity *quantity = carom_quantity(probe.quantity);
    gboolean is_of_whole_alone = quantity->subjects == 1U << CAROM_OF_WHOLE;
    if (probe.subject == CAROM_OF_WHOLE && (is_of_whole_alone || probe.quantity < CAROM_TOTAL))
        return g_strdup(_(quantity->label));
    g_autofree char *subject = carom_subject_name(scene, probe.subject, probe.which);
    /* Translators: a thing and one of its quantities, as in “Ball 3: Speed”. */
    return g_strdup_printf(_("%s: %s"), subject, _(quantity->label));
}

char *carom_heading(const char *name, const char *unit)
{
    return g_strdup_printf("%s (%s)", name, unit);
}

char *carom_probe_heading(const CaromScene *scene, CaromProbe probe)
{
    g_autofree char *name = carom_probe_name(scene, probe);
    return carom_heading(name, carom_quantity(probe.quantity)->unit);
}
