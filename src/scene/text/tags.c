#include "scene/text/tags.h"

#include <string.h>

gboolean carom_tag_is_number(const char *tag)
{
    return tag[strspn(tag, "0123456789")] == '\0';
}

/* The first number speaks for the rest, so that no two things get one tag. */
static gboolean numbers_are_places(const GPtrArray *ids)
{
    for (guint i = 0; i < ids->len; i++) {
        const char *id = ids->pdata[i];
        if (id && carom_tag_is_number(id))
            return g_ascii_strtoull(id, NULL, 10) <= i;
    }
    return TRUE;
}

char *carom_tag(const GPtrArray *ids, guint serial)
{
    const char *id = serial < ids->len ? ids->pdata[serial] : NULL;
    return !id || (carom_tag_is_number(id) && numbers_are_places(ids))
               ? g_strdup_printf("%u", serial + 1)
               : g_strdup(g_dpgettext2(NULL, "name", id));
}
