#include "documents.h"

#include "lab/document/document.h"
#include "scene/loading/load.h"
#include "scene/settings.h"

CaromScene *parse(const char *text, CaromReadOptions options)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_parse(text, strlen(text), NULL, options, &error);
    g_assert_no_error(error);
    return scene;
}

char *save(const CaromDocument *document)
{
    g_autoptr(GError) error = NULL;
    char *text = carom_document_write(document, NULL, &error);
    g_assert_no_error(error);
    return text;
}

CaromDocument *reopen(const CaromDocument *document)
{
    g_autofree char *text = save(document);
    return carom_document_new(parse(text, (CaromReadOptions){.separate = TRUE}));
}

json_t *saved_draft(const CaromDocument *document)
{
    g_autoptr(CaromDocument) again = reopen(document);
    return carom_scene_draft(carom_document_scene(again));
}

static CaromSetting find(const char *path)
{
    CaromSetting setting;
    g_assert_true(carom_setting_find(path, &setting, NULL));
    return setting;
}

void set(CaromDocument *document, const char *path, double value)
{
    g_autoptr(GError) error = NULL;
    carom_document_set(document, find(path), value, &error);
    g_assert_no_error(error);
}

double get(const CaromDocument *document, const char *path)
{
    return carom_setting_get(find(path), carom_document_scene(document),
                             carom_run_state(carom_document_run(document)));
}

void show(CaromDocument *document, CaromSwitchId id, gboolean on)
{
    CaromDisplay display = *carom_run_display(carom_document_run(document));
    display.shows[id] = on;
    carom_run_set_display(carom_document_run(document), &display);
    carom_document_note_display(document);
}

gboolean shows(const CaromDocument *document, CaromSwitchId id)
{
    return carom_run_display(carom_document_run(document))->shows[id];
}

void go_to(CaromDocument *document, guint step)
{
    g_autoptr(GError) error = NULL;
    carom_document_go_to(document, step, &error);
    g_assert_no_error(error);
}

void change_lesson(CaromDocument *document, CaromLessonChange change)
{
    g_autoptr(GError) error = NULL;
    carom_document_change_lesson(document, change, FALSE, &error);
    g_assert_no_error(error);
}

CaromEdit begin_edit(CaromDocument *document, CaromThing thing)
{
    g_autoptr(GError) error = NULL;
    carom_document_begin_editing(document, &error);
    g_assert_no_error(error);
    return carom_edit_begin(carom_document_scene(document),
                            carom_run_arrangement(carom_document_run(document)), thing);
}

void finish_edit(CaromDocument *document, CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    carom_document_edit(document, edit, FALSE, &error);
    g_assert_no_error(error);
    carom_edit_clear(edit);
    carom_document_end_editing(document);
}

void assert_holds(json_t *draft, const char *path, const char *json)
{
    g_autofree char *text = json ? g_strdelimit(g_strdup(json), "'", '"') : NULL;
    g_autoptr(json_t) wanted =
        json ? json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL) : NULL;
    g_autofree char *found = json_dumps(carom_draft_get(draft, path), JSON_ENCODE_ANY);
    if (!json_equal(wanted, carom_draft_get(draft, path)))
        g_assert_cmpstr(found, ==, text);
}
