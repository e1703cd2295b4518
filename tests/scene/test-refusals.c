/* Files that are refused: each message names the place and the cause. */
#include "scene/reading.h"

#include "scene/loading/load.h"

typedef struct {
    const char *text, *message;
} Refusal;

static void assert_refused(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene = read_text(text, (CaromReadOptions){NULL}, &error);
    g_assert_null(scene);
    g_assert_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID);
    g_assert_true(g_str_has_prefix(error->message, "test: "));
    assert_contains(error->message, message);
}

static void assert_insides_refused(const Refusal *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *text = scene_text("%s", cases[i].text);
        assert_refused(text, cases[i].message);
    }
}

static void test_whole_file(void)
{
    assert_refused("", "the file is empty");
    assert_refused("[]", "must be an object");
    assert_refused("{}", "carom: this is missing");
    assert_refused("{\"carom\": 3, \"gravity\": [0, 1]}", "carom: format version 3 needs a newer Carom");
    assert_refused("{\"carom\": 1,\r\n\r\n\"title\": \"cut sh", "line 3");
    assert_refused("{\"carom\": 1,\n\"title\": \"K\xFCgel\"}", "line 2: this is not UTF-8");
    assert_refused("{'carom': 1}", "line 1, column 2: this is not valid JSON: string or '}' expected");

    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_parse("\xFF\xFE{\0}\0", 6, "UTF-16", (CaromReadOptions){NULL}, &error));
    assert_contains(error->message, "save the file as UTF-8");
}

static void test_slips(void)
{
    static const Refusal cases[] = {
        {"\n'gravity': 9,81", "line 2, column 15: this is not valid JSON: string or '}' expected near '81'"},
        {"'gravity': 1,\n", "line 2, column 1: this is not valid JSON: string or '}' expected near '}'"},
        {"'balls': [{'position': [1, 1]},]", "unexpected token near ']'"},
        {"“gravity”: 1", "expected near '“'"},
        {"'gravity': −1", "invalid token near '−'"},
        {"'gravity':\u00A01", "invalid token near '\u00A0'"},
        {"'drag': .5", "invalid token near '.'"},
        {"'drag': 1 // air", "'}' expected near '/'"},
        {"'drag': 1, 'drag': 2", "duplicate object key near '\"drag\"'"},
        {"'gravity': 1e999", "1e999"},
        {"'gravity': NaN", "NaN"},
    };
    assert_insides_refused(cases, G_N_ELEMENTS(cases));
}

static void test_wrong_types(void)
{
    static const Refusal cases[] = {
        {"'gravity': '9.81'", "gravity: this must be a number, with no quotes"},
        {"'gravity': null", "gravity: this must be a number"},
        {"'title': 3", "title: this must be text"},
        {"'box': [4, 3]", "box: this must be an object"},
        {"'box': {'edges': {'y': 'wall'}}", "box.edges.y: \"wall\" is not one of \"walls\", \"wrap\""},
        {"'contact': true", "contact: this must be one of \"hard\", \"soft\""},
        {"'balls': {}", "balls: this must be a list"},
        {"'balls': [3]", "balls[0]: this must be an object"},
        {"'balls': [{'position': [1,5, 2]}]", "balls[0].position: this must be two numbers"},
        {"'balls': [{'postion': [1, 1]}]", "balls[0].position: this is missing; is “postion” a misspelling"},
        {"'anchors': [{'position': [1, 1], 'drive': {'amplitude': [0, 1]}}]", "anchors[0].drive.frequency"},
        {"'crowd': {'count': 2.5}", "crowd.count: this must be a whole number"},
        {"'show': {'trails': 'yes'}", "show.trails: this must be true or false"},
    };
    assert_insides_refused(cases, G_N_ELEMENTS(cases));
}

static void test_impossible_values(void)
{
    static const Refusal cases[] = {
        {"'elasticity': 1.2", "elasticity: 1.2 is out of range; use a number from 0 to 1"},
        {"'friction': -0.1", "friction: -0.1 is out of range"},
        {"'box': {'width': 0}", "box.width: 0 is out of range"},
        {"'balls': [{'position': [1, 1]}, {'position': [2, 1], 'mass': 0}]", "balls[1].mass: 0 is out"},
        {"'balls': [{'position': [1, 1], 'inertia': 0}]", "balls[0].inertia: 0 is out"},
        {"'crowd': {'count': -1}", "crowd.count: -1 is out"},
        {"'crowd': {'count': 1, 'seed': 99999999999999999999}", "crowd.seed: 1e+20 is out"},
        {"'walls': [{'from': [1, 1], 'to': [1, 1]}]", "walls[0]: “from” and “to” are the same point"},
        {"'controls': {'spring_constant': {'min': 9, 'max': 9}}", "controls.spring_constant: “max” must"},
        {"'controls': {'ball_count': {'adds': 'links'}}", "controls.ball_count.adds: links copy"},
    };
    assert_insides_refused(cases, G_N_ELEMENTS(cases));
}

static void test_ids(void)
{
    static const Refusal cases[] = {
        {"'balls': [{'id': 'a', 'position': [1, 1]}, {'id': 'a', 'position': [2, 1]}]",
         "balls[1].id: the id “a” already belongs to balls[0]"},
        {"'balls': [{'id': 1, 'position': [1, 1]}, {'position': [2, 1]}]", "balls[1]: the id “1” already"},
        {"'balls': [{'position': [1, 1]}], 'anchors': [{'id': '0', 'position': [1, 1]}]", "anchors[0].id"},
        {"'balls': [{'id': '', 'position': [1, 1]}]", "balls[0].id: an id cannot be empty"},
        {"'balls': [{'position': [1, 1]}], 'springs': [{'from': 0, 'to': 'hook'}]",
         "springs[0].to: no ball or anchor has the id “hook”"},
        {"'balls': [{'position': [1, 1]}], 'springs': [{'from': 0, 'to': 0}]", "springs[0]: both ends"},
        {"'anchors': [{'id': 'a', 'position': [1, 1]}, {'id': 'b', 'position': [2, 1]}],"
         "'springs': [{'from': 'a', 'to': 'b'}]",
         "springs[0]: both ends are anchors"},
    };
    assert_insides_refused(cases, G_N_ELEMENTS(cases));
}

static void test_places(void)
{
    static const Refusal cases[] = {
        {"'balls': [{'id': 'a', 'position': [4.15, 1]}]", "balls[0].position: ball “a” is 0.25 m outside"},
        {"'balls': [{'position': [2, 1.5], 'radius': 1.6}]", "balls[0].radius: ball “0” is larger than"},
        {"'balls': [{'id': 'a', 'position': [1, 1]}, {'id': 'b', 'position': [1.15, 1]}]",
         "ball “b” overlaps ball “a” (balls[0]) by 0.05 m"},
        {"'box': {'edges': 'wrap'}, 'balls': [{'position': [0.05, 1]}, {'position': [3.95, 1]}]",
         "ball “1” overlaps ball “0” (balls[0]) by 0.1 m"},
        {"'walls': [{'from': [0, 1], 'to': [2, 1]}], 'balls': [{'position': [1, 1.04]}]",
         "overlaps walls[0] by 0.06 m"},
    };
    assert_insides_refused(cases, G_N_ELEMENTS(cases));
}

/* A scene with `count` times `item` in the list `key`. */
static char *repeated(const char *key, const char *item, guint count)
{
    g_autoptr(GString) items = g_string_new(item);
    for (guint i = 1; i < count; i++)
        g_string_append(g_string_append_c(items, ','), item);
    return scene_text("'%s': [%s]", key, items->str);
}

static void test_limits(void)
{
    g_autofree char *walls = repeated("walls", "{}", 1001);
    assert_refused(walls, "walls: this has 1001 entries, and the limit is 1000");
    g_autofree char *balls = repeated("balls", "{}", 100001);
    assert_refused(balls, "balls: this has 100001 entries, and the limit is 100000");
    g_autofree char *objects = repeated("balls", "{}", 700000);
    assert_refused(objects, "more than the limits of 650000 objects");
    g_autofree char *numbers = repeated("data", "0", 5000001);
    assert_refused(numbers, "more than the limits");
    g_autofree char *mixed = scene_text("'balls': [{'position': [1, 1]}], 'crowd': {'count': 100000}");
    assert_refused(mixed, "crowd.count: this makes 100001 balls in all");

    g_autofree char *brackets = g_strnfill(100000, '[');
    assert_refused(brackets, "depth");
    /* Brackets inside text, even after an escaped quote, are not objects. */
    g_autofree char *braces = g_strnfill(700000, '{');
    g_autofree char *title = scene_text("'title': '\\'%s'", braces);
    assert_refused(title, "title: this is longer than the limit of 2000 characters");
}

static void test_no_room_to_separate(void)
{
    g_autofree char *text = repeated("balls", "{'position': [1, 1]}", 5000);
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, (CaromReadOptions){.separate = TRUE}, &error));
    assert_contains(error->message, "no room to move them apart");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/refusals/whole-file", test_whole_file);
    g_test_add_func("/refusals/slips", test_slips);
    g_test_add_func("/refusals/wrong-types", test_wrong_types);
    g_test_add_func("/refusals/impossible-values", test_impossible_values);
    g_test_add_func("/refusals/ids", test_ids);
    g_test_add_func("/refusals/places", test_places);
    g_test_add_func("/refusals/limits", test_limits);
    g_test_add_func("/refusals/no-room-to-separate", test_no_room_to_separate);
    return g_test_run();
}
