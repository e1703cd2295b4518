#include "scene/saving/seal.h"

#include "scene/json/syntax.h"
#include "scene/lesson.h"

#include <glib/gi18n.h>

#define SEALED "sealed"

json_t *carom_draft_seal(json_t *draft)
{
    if (!json_is_true(carom_draft_get(draft, CAROM_STUDENT_COPY_PATH)))
        return json_incref(draft);
    g_autofree char *text = syntax_write(draft);
    g_autofree char *code = g_base64_encode((const guchar *)text, strlen(text));
    return json_pack("{sO*sO*ss}", "carom", json_object_get(draft, "carom"), "title",
                     json_object_get(draft, "title"), SEALED, code);
}

GBytes *carom_text_unseal(const char *text, gsize length, const char *name, GError **error)
{
    /* Looking for the word first saves parsing a large scene twice. */
    g_autoptr(json_t) file = length > 0 && g_strstr_len(text, (gssize)length, "\"" SEALED "\"")
                                 ? carom_draft_parse(text, length, NULL, NULL)
                                 : NULL;
    const char *code = json_string_value(json_object_get(file, SEALED));
    if (!code || json_number_value(json_object_get(file, "carom")) < 2 || json_object_get(file, "lesson"))
        return g_bytes_new(text, length);
    gsize size = 0;
    g_autofree char *inside = (char *)g_base64_decode(code, &size);
    g_autoptr(json_t) draft = carom_draft_parse(inside, size, NULL, NULL);
    if (json_is_true(carom_draft_get(draft, CAROM_STUDENT_COPY_PATH)))
        return g_bytes_new_take(g_steal_pointer(&inside), size);
    Reader reader = {.name = name};
    node_fail(&(Node){.reader = &reader}, SEALED, _("this copy for students is damaged; ask for another"));
    g_propagate_error(error, reader.error);
    return NULL;
}
