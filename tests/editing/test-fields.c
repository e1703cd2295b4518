#include "editing/editing.h"

#include "scene/settings.h"

#include "scene/edit/commands.h"

#define WITHOUT_RODS                                                                                         \
    VERSION_2                                                                                                \
    "'balls': [{'id': 'a', 'position': [1, 1], 'velocity': [1, 0]}, {'id': 'b', 'position': [2, 1], "        \
    "'guide': 'y'},"                                                                                         \
    "{'id': 'p', 'position': [3, 2.5]}, {'id': 'q', 'position': [3, 2]}],"                                   \
    "'anchors': [{'id': 'hook', 'position': [1, 2]}], 'springs': [{'from': 'p', 'to': 'a'}],"                \
    "'walls': [{'from': [2.5, 0.5], 'to': [3.5, 0.5]}]"

#define ONE_OF_EACH                                                                                          \
    WITHOUT_RODS ", 'pulleys': [{'id': 'w', 'position': [2, 2.2]}], 'strings': [{'from': 'p', 'to': 'q'}],"  \
                 "'tracks': [{'start': [3, 1], 'pieces': [{'length': 0.5}]}],"                               \
                 "'explosions': [{'a': 'p', 'b': 'q', 'energy': 1}],"                                        \
                 "'gates': [{'from': [1, 0], 'to': [1, 0.5]}],"                                              \
                 "'bars': [{'id': 'l', 'from': [0.25, 0.25], 'to': [0.75, 0.25]}], 'joints': [{'a': 'l'}]"   \
                 ", 'rods': [{'from': 'p', 'to': 'q'}], 'forces': [{'on': 'a', 'size': 1}]"

static void test_speed_and_angle(void)
{
    g_autoptr(CaromRun) run = run_from(ONE_OF_EACH);
    type_in(run, BALL(0), "speed", "16,5 m/s");
    type_in(run, BALL(0), "direction", "30");
    g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 0)->velocity, vec(8.25 * sqrt(3), 8.25)), 0,
                                   1e-12);
    type_in(run, BALL(0), "direction", "−90°");
    assert_holds(run, "balls[0].velocity", "[0, -16.5]");
    type_in(run, BALL(1), "speed", "2");
    assert_holds(run, "balls[1].velocity", "[0, 2]");
}

static void test_ramp_rises_from_its_foot(void)
{
    g_autoptr(CaromRun) run = run_from("'walls': [{'from': [1.2, 0.6], 'to': [2, 0]}]");
    type_in(run, WALL(0), "angle", "30");
    const CaromWall *wall = carom_model_wall(carom_run_state(run), 0);
    g_assert_cmpfloat(vec_distance(wall->from, vec(2, 0)), ==, 0);
    g_assert_cmpfloat_with_epsilon(vec_distance(wall->to, vec(2 + sqrt(3) / 2, 0.5)), 0, 1e-12);
}

/* The ball stays on top, 0.25 m from the foot, whichever way the wall then rises. */
static void test_level_wall_turns_about_its_second_end(void)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        g_autoptr(CaromRun) run =
            run_from("'walls': [{'from': [1, 1], 'to': [2, 1]}], 'balls': [{'position': [1.75, 1.1]}]");
        type_in(run, WALL(0), "angle", sign > 0 ? "30" : "-30");
        CaromVec way = vec(sign * (0.25 * sqrt(0.75) - 0.05), 0.125 + 0.1 * sqrt(0.75));
        g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 0)->position, vec_add(vec(2, 1), way)), 0,
                                       1e-12);
    }
}

static void test_refusals(void)
{
    static const struct {
        CaromThing thing;
        const char *path, *text, *words;
    } cases[] = {
        {{CAROM_KIND_BALL}, "mass", "-1", "-1 is out of range"},
        {{CAROM_KIND_BALL}, "mass", "heavy", "is not a number"},
        {{CAROM_KIND_BALL}, "mass", "2,500", "thousands or decimals"},
        {{CAROM_KIND_BALL}, "mass", " ", "empty"},
        {{CAROM_KIND_BALL}, "radius", "2", "larger than the box"},
        {{CAROM_KIND_BALL}, "position[0]", "1.9", "overlaps"},
        {{CAROM_KIND_BALL}, "position[1]", "3", "outside the walls"},
        {{CAROM_KIND_BALL}, "speed", "-1", "out of range"},
        {{CAROM_KIND_BALL}, "id", "b", "already belongs"},
        {{CAROM_KIND_BALL}, "color", "mauvish", "not a known colour"},
        {{CAROM_KIND_BALL, 1}, "direction", "10", "rail"},
        {{CAROM_KIND_BALL, 1}, "velocity[0]", "1", "rail"},
        {{CAROM_KIND_SPRING}, "to", "c", "No ball or anchor"},
        {{CAROM_KIND_WALL}, "to[0]", "2.5", "needs a length"},
        {{CAROM_KIND_SCENE}, "box.width", "1.5", "outside the walls"},
        {{CAROM_KIND_SCENE}, "crowd.count", "1.5", "whole number"},
    };
    g_autoptr(CaromRun) run = run_from(ONE_OF_EACH);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CaromProperty *field = field_of(cases[i].thing.kind, cases[i].path);
        CaromEdit edit = begin(run, cases[i].thing);
        carom_field_type_in(field, &edit, cases[i].text, '.');
        assert_refused(&edit, cases[i].words);
    }
}

static void for_each_field(void (*check)(CaromKindId kind, const CaromProperty *field))
{
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
        for (const CaromProperty *field = carom_kind(kind)->properties; field->key; field++)
            if (carom_property_has_field(field))
                check(kind, field);
}

static void assert_choices_read_back(CaromRun *run, CaromKindId kind, const CaromProperty *field)
{
    for (guint choice = 0; field->choices ? field->choices[choice].label != NULL : choice < 2; choice++) {
        CaromEdit edit = begin(run, (CaromThing){kind});
        carom_field_choose(field, &edit, choice);
        commit(run, &edit);
        g_auto(CaromEdit) after = begin(run, (CaromThing){kind});
        g_assert_cmpuint(carom_field_choice(field, &after), ==, choice);
    }
}

/* The editor shows no field for what is not there. test-blocks.c and test-bars.c have scenes in which these
 * are. */
static gboolean is_absent(const CaromRun *run, CaromKindId kind, const CaromProperty *field)
{
    const CaromScene *scene = carom_run_scene(run);
    return (g_str_equal(field->key, "rise") || g_str_equal(field->key, "arm") ||
            g_str_has_prefix(field->key, "pieces")) &&
           isnan(carom_setting_get((CaromSetting){field, {kind}}, scene, scene->model));
}

/* Without a warning, so each field's place is one that the reader knows. */
static void assert_reads_back(CaromKindId kind, const CaromProperty *field)
{
    g_autoptr(CaromRun) run = kind == CAROM_KIND_SCENE ? run_from(WITHOUT_RODS) : run_from(ONE_OF_EACH);
    if (is_absent(run, kind, field))
        return;
    const char *text = field->type == CAROM_TYPE_WHOLE || g_str_has_prefix(field->key, "box") ||
                               g_str_has_suffix(field->key, "max")
                           ? "7"
                       : carom_property_is_number(field)                                 ? "0.375"
                       : carom_property_is_end(field) || field->type == CAROM_TYPE_BENDS ? "b"
                                                                                         : "red";
    if (field->choices || field->type == CAROM_TYPE_FLAG) {
        assert_choices_read_back(run, kind, field);
    } else {
        type_in(run, (CaromThing){kind}, carom_property_path(field).text, text);
        g_auto(CaromEdit) after = begin(run, (CaromThing){kind});
        g_autofree char *shown = carom_field_text(field, &after);
        g_assert_cmpstr(shown, ==, text);
    }
    g_assert_cmpuint(carom_run_scene(run)->warnings->len, ==, 0);
}

static void test_every_field_reads_back(void)
{
    for_each_field(assert_reads_back);
}

static void test_hidden_values(void)
{
    g_autoptr(CaromRun) run = run_from(
        ONE_OF_EACH ", 'lesson': {'hidden': ['gravity'], 'hidden_masses': ['a'], 'hidden_springs': [0]}");
    const CaromKindId kinds[] = {CAROM_KIND_BALL, CAROM_KIND_SPRING, CAROM_KIND_SCENE};
    const char *const paths[] = {"mass", "stiffness", "gravity"};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_auto(CaromEdit) edit = begin(run, (CaromThing){kinds[i]});
        g_autofree char *shown = carom_field_text(field_of(kinds[i], paths[i]), &edit);
        g_assert_true(carom_field_is_hidden(field_of(kinds[i], paths[i]), &edit));
        g_assert_cmpstr(shown, ==, "");
    }
    CaromEdit edit = begin(run, BALL(0));
    carom_edit_duplicate(&edit);
    assert_refused(&edit, "hides");
}

static void add_numbers(GString *text, const double *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++)
        g_string_append_printf(text, "%.12g ", numbers[i] + 0.0);
    g_string_append_c(text, '\n');
}

#define ADD(...) add_numbers(text, (double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double))

/* All that the reader made of the keys that the editor has fields for. */
static char *describe(const CaromScene *scene)
{
    GString *text = g_string_new(NULL);
    const CaromModel *model = scene->model;
    const CaromSettings *settings = &model->settings;
    const CaromControls *controls = &scene->controls;
    ADD(settings->size.x, settings->size.y, settings->edges[CAROM_X], settings->edges[CAROM_Y],
        settings->contact);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        ADD(carom_parameter_get(id, settings));
    ADD(controls->spring_sets_contact, controls->spring_range.least, controls->spring_range.most,
        controls->adds, controls->most_balls, scene->sliders.following, controls->click_throws,
        controls->rails_come_off);
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        ADD(ball->colour, ball->guide, ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y,
            ball->radius, ball->mass, ball->inertia, ball->spin);
    }
    const CaromAnchor *anchor = carom_model_anchor(model, 0);
    const CaromAnchorRole *role = carom_scene_anchor_role(scene, 0);
    ADD(anchor->position.x, anchor->position.y, anchor->amplitude.x, anchor->amplitude.y, anchor->frequency,
        role->look, role->follows);
    const CaromSpring *spring = carom_model_spring(model, 0);
    ADD(spring->kind, spring->stiffness, spring->rest_length, spring->damping);
    const CaromWall *wall = carom_model_wall(model, 0);
    ADD(wall->from.x, wall->from.y, wall->to.x, wall->to.y);
    return g_string_free(text, FALSE);
}

/* If a field shows what the reader takes an absent key to mean, writing that in changes nothing. */
static void assert_default_is_the_readers(CaromKindId kind, const CaromProperty *field)
{
    g_test_message("%s", field->key);
    g_autoptr(CaromRun) run = run_from(ONE_OF_EACH ", 'crowd': {'count': 3}");
    if (is_absent(run, kind, field))
        return;
    g_autofree char *before = describe(carom_run_scene(run));
    CaromEdit edit = begin(run, (CaromThing){kind, 0});
    if (field->choices || field->type == CAROM_TYPE_FLAG) {
        carom_field_choose(field, &edit, carom_field_choice(field, &edit));
    } else {
        g_autofree char *shown = carom_field_text(field, &edit);
        carom_field_type_in(field, &edit, shown, '.');
    }
    commit(run, &edit);
    g_autofree char *after = describe(carom_run_scene(run));
    g_assert_cmpstr(after, ==, before);
}

static void test_defaults_are_the_readers(void)
{
    for_each_field(assert_default_is_the_readers);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fields/speed-and-angle", test_speed_and_angle);
    g_test_add_func("/fields/ramp-rises-from-its-foot", test_ramp_rises_from_its_foot);
    g_test_add_func("/fields/level-wall-turns-about-its-second-end",
                    test_level_wall_turns_about_its_second_end);
    g_test_add_func("/fields/refusals", test_refusals);
    g_test_add_func("/fields/every-field-reads-back", test_every_field_reads_back);
    g_test_add_func("/fields/hidden-values", test_hidden_values);
    g_test_add_func("/fields/defaults-are-the-readers", test_defaults_are_the_readers);
    return g_test_run();
}
