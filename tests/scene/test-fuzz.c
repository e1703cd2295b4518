/*
 * Damages good scene files at random. Each must be refused with a readable message, or give a sound scene.
 * CAROM_FUZZ_INPUTS sets how many are tried and CAROM_FUZZ_FIRST the first one's seed; --verbose shows them.
 */
#include "physics/model/string.h"
#include "scene/loading/load.h"
#include "scene/population.h"
#include "scene/reading.h"

#include <string.h>

enum { QUICK_INPUTS = 4000, THOROUGH_INPUTS = 1000000, MOST_COMPARED = 200 };

static const char every_key[] =
    "'title': 'All', 'description': 'é', 'box': {'width': 4, 'height': 3, 'edges': {'x': 'wrap', 'y': "
    "'walls'}},"
    "'gravity': 9.81, 'elasticity': 0.5, 'wall_elasticity': 1, 'friction': 0.2, 'drag': 0.1,"
    "'quadratic_drag': 0.1, 'spring_constant': 9, 'contact': 'hard', 'contact_stiffness': 100,"
    "'balls': [{'id': 'a', 'position': [1, 1], 'velocity': [1, 0], 'radius': 0.2, 'mass': 2, 'spin': 1,"
    "'inertia': 0.5, 'color': '#abc', 'guide': 'x'}, {'position': [1.3, 1]}, {'position': [3, 2]}],"
    "'anchors': [{'id': 'b', 'position': [2, 2], 'look': 'target', 'follows_pointer': false,"
    "'drive': {'amplitude': [0, 1], 'frequency': 1}}], 'walls': [{'from': [0, 2], 'to': [1, 3]}],"
    "'springs': [{'from': 'a', 'to': 'b', 'stiffness': 1, 'rest_length': 1, 'damping': 1, 'kind': 'band'}],"
    "'crowd': {'count': 12, 'radius': 0.1, 'mass': 1, 'speed': 1, 'seed': 2}, 'show': {'trails': true},"
    "'controls': {'sliders': [{'setting': 'mass', 'ball': 'b', 'min': 1, 'max': 2, 'label': 'm'}, "
    "{'setting': 'contact'}],"
    "'opens_paused': true, 'ball_count': {'adds': 'links', 'max': 30}, 'spring_constant': {'min': 1, 'max': "
    "2}}";

static const char every_link[] = VERSION_2
    "'gravity': 9.81, 'anchors': [{'id': 'p', 'position': [0.5, 2.5], 'look': 'cannon'}, {'id': 'q', "
    "'position': [3.5, 2]}],"
    "'balls': [{'id': 'a', 'position': [1, 1], 'speed': 1, 'direction': 90}, {'position': [2.2, 1]}, "
    "{'position': [3, 1.5]}],"
    "'pulleys': [{'id': 'x', 'position': [2, 2.5], 'radius': 0.2, 'mass': 2, 'inertia': 0.5}, {'id': 'y', "
    "'position': [3, 2.5]}],"
    "'strings': [{'from': 'p', 'to': 1, 'to_at': [2.2, 1.1], 'over': ['a', 'x'], 'slack': 0.1, 'elasticity': "
    "0.5, 'cut_at': 1},"
    "{'id': 'soft', 'from': 1, 'to': 'q', 'over': [2, 'y']}, {'from': 'q', 'to': 2}],"
    "'rods': [{'from': 'p', 'to': 'a'}], 'forces': [{'on': 2, 'size': 1, 'stop': 2}],"
    "'springs': [{'from': 'a', 'to': 1, 'kind': 'buffer', 'rest_length': 0.5}], 'gates': [{'from': [2, 0], "
    "'to': [2, 1]}],"
    "'display': {'graphs': [{'curves': [{'quantity': 'tension', 'string': 1}, {'quantity': 'spin', 'pulley': "
    "0}]}]},"
    "'controls': {'sliders': [{'setting': 'length', 'string': 0}, {'setting': 'position[0]', 'gate': 0}]}";

static const char every_surface[] =
    VERSION_2 "'gravity': 9.81, 'friction': 0.2, 'static_friction': 0.3, 'sticky': true,"
              "'tracks': [{'id': 't', 'start': [0.2, 0.5], 'direction': 0, 'holds': true, 'friction': 0.1,"
              "'pieces': [{'length': 2}, {'radius': 0.5, 'turn': 360}, {'radius': 0.3, 'turn': -90}]}],"
              "'balls': [{'id': 'a', 'shape': 'block', 'position': [0.8, 0.6], 'spin': 0, 'elasticity': 0.5},"
              "{'shape': 'cart', 'position': [1.1, 0.6], 'radius': 0.1, 'sticky': false, 'drag': 1}],"
              "'explosions': [{'a': 'a', 'b': 1, 'time': 0.5, 'energy': 2}],"
              "'controls': {'sliders': [{'setting': 'pieces[1].radius', 'track': 0}, {'setting': 'rise', "
              "'ball': 'a'}]}";

static const char every_bar[] = VERSION_2
    "'gravity': 9.81, 'anchors': [{'id': 'p', 'position': [0.5, 2.5]}], 'walls': [{'from': [0, 0.5], 'to': "
    "[1, 0.2]}],"
    "'bars': [{'id': 'a', 'from': [1, 1], 'to': [2, 1.5], 'thickness': 0.1, 'mass': 2, 'centre': 0.3, "
    "'inertia': 0.1,"
    "'spin': 1, 'velocity': [0, 1], 'friction': 0.5, 'sticky': true, 'about': [1, 1], 'color': 'red'},"
    "{'id': 'x', 'from': [2, 1.5], 'to': [3, 1]}, {'from': [3.8, 0], 'to': [3.8, 3], 'guide': 'x'}],"
    "'balls': [{'position': [3, 1], 'shape': 'disc'}, {'position': [2, 2.5], 'shape': 'block'}], 'crowd': "
    "{'count': 5},"
    "'joints': [{'a': 'a', 'at': [1, 1]}, {'a': 'a', 'b': 'x', 'at': [2, 1.5]}, {'kind': 'weld', 'a': 'x', "
    "'b': 0}],"
    "'strings': [{'from': 'p', 'to': 'a', 'to_at': [2, 1.5]}], 'springs': [{'from': 'x', 'to': 1}],"
    "'forces': [{'on': 'x', 'at': [3, 1], 'size': 1, 'turns': true}],"
    "'display': {'chosen': 'a', 'graphs': [{'curves': [{'quantity': 'torque', 'bar': 1}]}]},"
    "'controls': {'sliders': [{'setting': 'angle', 'bar': 0}, {'setting': 'at[0]', 'joint': 1}]}";

static GPtrArray *good_files(void)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *index = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data/scenes/index", NULL), &index, NULL, NULL));
    g_auto(GStrv) names = g_strsplit(g_strstrip(index), "\n", -1);
    for (GStrv name = names; *name; name++) {
        if (**name == '#')
            continue;
        g_autofree char *base = g_strconcat(*name, ".carom", NULL);
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "scenes", base, NULL);
        char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_ptr_array_add(files, text);
        g_ptr_array_add(files, scene_text("%s", every_key));
        g_ptr_array_add(files, scene_text("%s", every_link));
        g_ptr_array_add(files, scene_text("%s", every_surface));
        g_ptr_array_add(files, scene_text("%s", every_bar));
    }
    return files;
}

static gsize below(GRand *rand, gsize count)
{
    return (gsize)g_rand_int_range(rand, 0, (gint32)count);
}

static void splice(GString *text, gsize start, gsize length, const char *replacement)
{
    g_string_insert(g_string_erase(text, (gssize)start, (gssize)length), (gssize)start, replacement);
}

/* Changing whole values keeps the JSON valid, and so reaches the checks behind it. */
static void replace_value(GString *text, gsize from, GRand *rand)
{
    static const char *const numbers[] = {"0",   "-0",    "1",      "2",    "-1",   "0.1", "0.5",  "1.5",
                                          "300", "1e-9",  "1e-6",   "1e-3", "1e7",  "1e9", "-1e9", "1e18",
                                          "4e9", "1e308", "5e-324", "null", "true", "[]",  "{}",   "\"a\""};
    static const char *const words[] = {"",     "a",     "0",    "x",    "y",     "wrap",
                                        "open", "walls", "soft", "wall", "links", "\\u001b%s"};
    const char *word = strstr(text->str + from, below(rand, 4) == 0 ? " [\"" : ": \"");
    if (word && below(rand, 4) == 0) {
        splice(text, (gsize)(word + 3 - text->str), strcspn(word + 3, "\""),
               words[below(rand, G_N_ELEMENTS(words))]);
    } else {
        gsize start = from + strcspn(text->str + from, "[,:");
        start += strcspn(text->str + start, "-0123456789");
        splice(text, start, strspn(text->str + start, "-.e0123456789"),
               numbers[below(rand, G_N_ELEMENTS(numbers))]);
    }
}

static void damage(GString *text, GRand *rand)
{
    gsize place = below(rand, text->len + 1);
    gsize length = below(rand, MIN(text->len - place, 40) + 1);
    const char *item = strchr(text->str + place, '{');
    g_autofree char *piece = NULL;
    switch (below(rand, 12)) {
    case 0:
        g_string_insert_c(text, (gssize)place, (char)below(rand, 256));
        break;
    case 1:
        splice(text, place, below(rand, 8) == 0 ? text->len - place : length, "");
        break;
    case 2:
        piece = g_strndup(text->str + place, length);
        splice(text, below(rand, text->len + 1), 0, piece);
        break;
    case 3:
        if (item) {
            piece = g_strdup_printf("%.*s},", (int)strcspn(item, "}"), item);
            splice(text, (gsize)(item - text->str), 0, piece);
        }
        break;
    default:
        replace_value(text, place, rand);
    }
}

static void assert_readable(const char *message)
{
    g_assert_true(g_str_has_prefix(message, "test: "));
    g_assert_true(g_utf8_validate(message, -1, NULL));
    g_assert_null(strpbrk(message, "\n\033"));
}

static void assert_sound(const CaromModel *model)
{
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *ball = carom_model_body(model, i);
        g_assert_true(isfinite(vec_length(ball->position) + vec_length(ball->velocity) + ball->spin));
        g_assert_cmpfloat(ball->mass * ball->radius * ball->inertia, >, 0);
    }
    for (CaromThing link = {CAROM_FIRST_LISTED}; link.kind < CAROM_KINDS; link.kind++) {
        for (link.index = 0; link.index < carom_model_count(model, link.kind); link.index++) {
            CaromRoute route = carom_model_route(model, link);
            for (guint k = 0; k < route.count; k++)
                g_assert_cmpuint(route.points[k].index, <,
                                 carom_model_count(model, carom_thing_of_end(route.points[k]).kind));
        }
    }
    for (guint i = 0; i < model->strings->len; i++) {
        g_assert_cmpfloat(carom_string_length(carom_model_string(model, i)), >, 0);
        g_assert_true(isfinite(carom_string_slack(model, carom_model_string(model, i), 0)));
    }
    /* Far from the origin, doubles are too coarse to tell touching from overlapping. */
    if (model->settings.contact == CAROM_CONTACT_HARD && model->balls->len <= MOST_COMPARED &&
        vec_length(model->settings.size) < 1000)
        assert_balls_apart(model);
}

static gboolean try_input(const GPtrArray *files, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new(g_ptr_array_index(files, below(rand, files->len)));
    for (gsize left = 1 + below(rand, 4); left > 0; left--)
        damage(text, rand);
    if (g_test_verbose())
        g_printerr("Input %u:\n%s\n", seed, text->str);

    /* An exact copy, so that a sanitizer sees any reading past the end. */
    g_autofree char *bytes = g_memdup2(text->str, text->len);
    g_autoptr(GError) error = NULL;
    CaromReadOptions options = {.separate = g_rand_boolean(rand)};
    g_autoptr(CaromScene) scene = carom_scene_parse(bytes, text->len, "test", options, &error);
    if (!scene) {
        g_assert_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID);
        assert_readable(error->message);
        return FALSE;
    }
    for (guint i = 0; i < scene->warnings->len; i++)
        assert_readable(g_ptr_array_index(scene->warnings, i));
    g_assert_cmpuint(scene->ids[CAROM_KIND_BALL]->len, ==, scene->model->balls->len);
    assert_sound(scene->model);

    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    for (int i = 0; i < 2; i++)
        carom_scene_populate(scene, model, (guint)below(rand, 20));
    assert_sound(model);
    return TRUE;
}

static guint32 setting(const char *name, guint32 fallback)
{
    const char *text = g_getenv(name);
    return text ? (guint32)g_ascii_strtoull(text, NULL, 10) : fallback;
}

static void test_damaged_files(void)
{
    g_autoptr(GPtrArray) files = good_files();
    guint32 first = setting("CAROM_FUZZ_FIRST", 0);
    guint32 inputs = setting("CAROM_FUZZ_INPUTS", g_test_thorough() ? THOROUGH_INPUTS : QUICK_INPUTS);
    guint32 accepted = 0;
    for (guint32 i = 0; i < inputs; i++)
        accepted += try_input(files, first + i) ? 1 : 0;
    g_test_message("%u of %u inputs gave a scene", accepted, inputs);
    /* Damage that nothing survived would test only the JSON parser. */
    g_assert_cmpuint(accepted, >=, inputs / 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fuzz/damaged-files", test_damaged_files);
    return g_test_run();
}
