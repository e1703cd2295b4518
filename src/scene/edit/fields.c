#include "scene/edit/fields.h"

#include "scene/draft/values.h"
#include "scene/edit/references.h"
#include "scene/settings.h"

#include <glib/gi18n.h>
#include <string.h>

enum { SHOWN_DIGITS = 7 };

gboolean carom_field_is_hidden(const CaromProperty *field, const CaromEdit *edit)
{
    return carom_setting_access((CaromSetting){field, edit->thing}, edit->scene->model,
                                &edit->scene->secrets) == CAROM_HIDDEN;
}

static char *list_ids(const json_t *list)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < json_array_size(list); i++) {
        g_autofree char *id = carom_json_text(json_array_get(list, i));
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", id);
    }
    return g_string_free(text, FALSE);
}

/* An id may have commas of its own, so the longest run of pieces that makes a known one is taken. */
static json_t *split_ids(const CaromEdit *edit, const char *text)
{
    g_autoptr(GHashTable) known = carom_draft_ids(edit->draft, CAROM_KIND_SCENE);
    json_t *list = json_array();
    for (const char *start = text; *start;) {
        const char *end = start + strcspn(start, ",");
        for (const char *further = end; *further;) {
            further += 1 + strcspn(further + 1, ",");
            g_autofree char *longer = g_strstrip(g_strndup(start, (gsize)(further - start)));
            end = g_hash_table_contains(known, longer) ? further : end;
        }
        g_autofree char *id = g_strstrip(g_strndup(start, (gsize)(end - start)));
        if (*id)
            json_array_append_new(list, json_string(id));
        start = *end ? end + 1 : end;
    }
    return list;
}

char *carom_field_text(const CaromProperty *field, const CaromEdit *edit)
{
    const json_t *value = carom_draft_value(edit->draft, edit->thing, field);
    if (carom_field_is_hidden(field, edit) || (!value && field->blank))
        return g_strdup("");
    if (field->type == CAROM_TYPE_BENDS)
        return list_ids(value);
    if (!carom_property_is_number(field)) {
        char *text =
            field->type == CAROM_TYPE_ID ? carom_draft_id(edit->draft, edit->thing) : carom_json_text(value);
        return text ? text : g_strdup("");
    }
    double number = carom_setting_get((CaromSetting){field, edit->thing}, edit->scene, edit->scene->model);
    return g_strdup(field->type == CAROM_TYPE_WHOLE ? carom_number_fixed(number, 0).text
                                                    : carom_number_rounded(number, SHOWN_DIGITS).text);
}

guint carom_field_choice(const CaromProperty *field, const CaromEdit *edit)
{
    return carom_draft_choice(edit->draft, edit->thing, field);
}

/* An object that this brings about, such as a drive, needs its other required keys too. */
void carom_field_put_number(const CaromProperty *field, CaromEdit *edit, double number)
{
    const char *dot = strrchr(field->key, '.');
    for (const CaromProperty *other = carom_kind(edit->thing.kind)->properties; dot && other->key; other++)
        if (other->is_required && strncmp(other->key, field->key, (gsize)(dot - field->key) + 1) == 0 &&
            !carom_draft_value(edit->draft, edit->thing, other))
            carom_draft_put_number(edit->draft, edit->thing, other, other->fallback);
    carom_draft_put_number(edit->draft, edit->thing, field, number);
}

static void type_number(const CaromProperty *field, CaromEdit *edit, const char *text, char point)
{
    CaromNumberStyle style = {field->unit ? _(field->unit) : NULL, point, field->type == CAROM_TYPE_WHOLE};
    g_autoptr(GError) error = NULL;
    double number = 0;
    if (!carom_number_parse(text, style, &number, &error)) {
        edit_refuse(edit, error->message);
    } else if (!carom_range_holds(field->allowed, number)) {
        g_autofree char *complaint = carom_range_complain(field->allowed, number);
        edit_refuse(edit, complaint);
    } else if (field->set) {
        field->set(edit, field, number);
    } else {
        carom_field_put_number(field, edit, number);
    }
}

void carom_field_type_in(const CaromProperty *field, CaromEdit *edit, const char *text, char point)
{
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(text, -1));
    edit->is_strict = !carom_property_is_number(field);
    if (!*typed && (field->blank || field->type == CAROM_TYPE_SENTENCE))
        carom_draft_put(edit->draft, edit->thing, field, NULL);
    else if (!*typed)
        edit_refuse(edit, _("This cannot be left empty"));
    else if (field->type == CAROM_TYPE_ID)
        edit_rename(edit, typed);
    else if (field->type == CAROM_TYPE_BENDS)
        carom_draft_put(edit->draft, edit->thing, field, split_ids(edit, typed));
    else if (carom_property_is_number(field))
        type_number(field, edit, typed, point);
    else
        carom_draft_put(edit->draft, edit->thing, field, json_string(typed));
}

void carom_field_choose(const CaromProperty *field, CaromEdit *edit, guint choice)
{
    if (field->set)
        field->set(edit, field, choice);
    else
        carom_draft_put_choice(edit->draft, edit->thing, field, choice);
}
