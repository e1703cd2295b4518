#include "desk.h"

static char *folder_path;

CaromScene *drop_lesson(const char *id, gboolean is_for_marks, const char *formula)
{
    return scene_from(
        VERSION_2
        "'title': 'Drop', 'gravity': 9.81, 'box': {'width': 4, 'height': 6},"
        "'balls': [{'id': 'A', 'position': [2, 5.005], 'radius': 0.1, 'mass': 1.2345}],"
        "'notebook': {'columns': [{'reading': 'typed', 'label': 'h'}, {'reading': 'typed', 'label': 't'}],"
        "'rows': [[7.75, 8.25]], 'uncertainties': [[0.5, 0.5]], 'set_aside': [0]},"
        "'work': {'name': 'The Teacher'}, 'student_changes': [{'drag': 0.5}],"
        "'lesson': {'id': '%s', 'for_marks': %s, 'question': 'Is a heavy ball sooner?', 'choices': ['Yes', "
        "'No'],"
        "'answer': 2, 'explanation': 'Secret explanation',"
        "'unknowns': [{'setting': 'mass', 'ball': 'A', 'min': 1, 'max': 9}], 'steps': [{'text': 'Drop it.', "
        "'asks': ["
        "{'id': 'time', 'kind': 'number', 'unit': 's', 'value': '%s', 'marks': 2, 'hint': 'Secret hint',"
        "'mistakes': [{'value': 'sqrt(4.905 / gravity)', 'hint': 'Secret half'}]},"
        "{'id': 'mass', 'kind': 'number', 'unit': 'kg', 'value': 'balls[0].mass'},"
        "{'id': 'heavier', 'kind': 'choice', 'choices': ['Sooner', 'Together'], 'answer': 2},"
        "{'id': 'why', 'kind': 'sentence', 'marks': 3, 'model': 'Secret model'}]}]}",
        id, is_for_marks ? "true" : "false", formula ? formula : "{t when impact}");
}

CaromScene *open_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene =
        carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){.separate = TRUE}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(scene->warnings->len, ==, 0);
    return scene;
}

void write_down(CaromDocument *document, CaromWorkPart part, const char *id, const char *text)
{
    g_autoptr(GError) error = NULL;
    carom_document_write_work(document, part, id, text, &error);
    g_assert_no_error(error);
}

CaromDocument *sit_down(const CaromScene *lesson, const char *name)
{
    g_autofree char *copy = carom_student_copy_write(lesson);
    CaromDocument *document = carom_document_new(open_text(copy));
    write_down(document, CAROM_WORK_NAME, "", name);
    return document;
}

char *hand_in(const CaromDocument *document, int minute)
{
    g_autoptr(GDateTime) time = g_date_time_new_utc(2030, 1, 31, 14, minute, 0);
    return carom_hand_in_write(carom_document_scene(document), time);
}

char *hand_in_answer(const CaromScene *lesson, const char *name, const char *id, const char *text, int minute)
{
    g_autoptr(CaromDocument) document = sit_down(lesson, name);
    write_down(document, CAROM_WORK_ANSWER, id, text);
    return hand_in(document, minute);
}

const char *class_folder(void)
{
    return folder_path;
}

void put_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder_path, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void put_hand_in(const char *file, char *text)
{
    put_file(file, text);
    g_free(text);
}

CaromMarking *mark_class(const CaromScene *lesson)
{
    g_autoptr(GFile) folder = g_file_new_for_path(class_folder());
    g_autoptr(GError) error = NULL;
    CaromMarking *marking = carom_marking_new(lesson, folder, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    return marking;
}

static void run_in_folder(gconstpointer test)
{
    folder_path = g_dir_make_tmp("carom-marking-XXXXXX", NULL);
    (*(const GTestFunc *)test)();
    const char *words[] = {"rm", "-r", folder_path, NULL};
    g_assert_true(
        g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
    g_clear_pointer(&folder_path, g_free);
}

void add_test(const char *name, GTestFunc test)
{
    g_test_add_data_func_full(name, g_memdup2(&test, sizeof test), run_in_folder, g_free);
}
