#include "lab/marking/kept.h"

#include "scene/json/syntax.h"
#include "scene/saving/store.h"
#include "scene/saving/tidy.h"
#include "scene/scene.h"

#include <glib/gi18n.h>

#define VERSION_KEY "carom_marks"

enum { VERSION = 1, MOST_KEPT_MARKS = 500000 };

static CaromKeptMark read_mark(Node *node)
{
    static const char *const keys[] = {"lesson", "name", "question", "answer", "mark", "out_of"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        node_require(node, keys[i]);
    CaromKeptMark mark = {.out_of = node_count(node, "out_of", (CaromRange){0, CAROM_MOST_MARKS}, 0)};
    mark.mark = (int)node_count(node, "mark", (CaromRange){0, mark.out_of}, 0);
    mark.lesson = node_text(node, "lesson");
    mark.name = node_text(node, "name");
    mark.question = node_text(node, "question");
    mark.answer = node_text(node, "answer");
    return mark;
}

static gboolean check(json_t *kept, GError **error)
{
    Reader reader = {NULL};
    Node root = {.reader = &reader, .value = kept};
    node_require(&root, VERSION_KEY);
    guint version = node_count(&root, VERSION_KEY, (CaromRange){1, G_MAXINT32}, VERSION);
    if (version > VERSION)
        node_fail(&root, VERSION_KEY, _("format version %u needs a newer Carom; this one reads version %d"),
                  version, VERSION);
    guint count = node_list(&root, "marks", MOST_KEPT_MARKS);
    for (guint i = 0; i < count; i++) {
        Node item = node_item(&root, "marks", i);
        read_mark(&item);
    }
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}

json_t *carom_kept_read(GFile *folder, GError **error)
{
    g_autoptr(GFile) file = g_file_get_child(folder, CAROM_KEPT_MARKS_FILE);
    GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL);
    if (type == G_FILE_TYPE_UNKNOWN)
        return json_pack("{si}", VERSION_KEY, VERSION);
    g_autofree char *text = NULL;
    gsize length = 0;
    if (type != G_FILE_TYPE_REGULAR ? !carom_refuse(error, _("this is not an ordinary file"))
                                    : !g_file_load_contents(file, NULL, &text, &length, NULL, error))
        return NULL;
    g_autoptr(json_t) kept = carom_draft_parse(text, length, NULL, error);
    return kept && check(kept, error) ? g_steal_pointer(&kept) : NULL;
}

gsize carom_kept_count(const json_t *kept)
{
    return json_array_size(json_object_get(kept, "marks"));
}

CaromKeptMark carom_kept_get(const json_t *kept, gsize index)
{
    return read_mark(
        &(Node){.reader = &(Reader){NULL}, .value = json_array_get(json_object_get(kept, "marks"), index)});
}

static gboolean is_for_same_answer(CaromKeptMark one, CaromKeptMark other)
{
    if (!g_str_equal(one.lesson, other.lesson) || !g_str_equal(one.question, other.question))
        return FALSE;
    g_autofree char *first = carom_name_key(one.name);
    g_autofree char *second = carom_name_key(other.name);
    return g_str_equal(first, second);
}

gboolean carom_kept_store(GFile *folder, CaromKeptMark mark, GError **error)
{
    g_autoptr(json_t) kept = carom_kept_read(folder, error);
    if (!kept) {
        g_prefix_error(error, "%s: ", CAROM_KEPT_MARKS_FILE);
        return FALSE;
    }
    json_t *marks = carom_draft_list(kept, "marks");
    for (gsize i = carom_kept_count(kept); i-- > 0;)
        if (is_for_same_answer(carom_kept_get(kept, i), mark))
            json_array_remove(marks, i);
    if (mark.mark >= 0)
        json_array_append_new(marks, json_pack("{sssssssssisi}", "lesson", mark.lesson, "name", mark.name,
                                               "question", mark.question, "answer", mark.answer, "mark",
                                               mark.mark, "out_of", (int)mark.out_of));
    g_autofree char *text = carom_draft_write(kept);
    g_autoptr(GFile) file = g_file_get_child(folder, CAROM_KEPT_MARKS_FILE);
    return carom_file_store(file, text, error);
}
