#include "editing/editing.h"

#define ONE_OF_EACH                                                                                          \
    "'balls': [{'id': 'a', 'position': [1, 1], 'velocity': [1, 0]}, {'id': 'b', 'position': [2, 1], "        \
    "'guide': 'y'}],"                                                                                        \
    "'anchors': [{'id': 'hook', 'position': [1, 2]}], 'springs': [{'from': 'hook', 'to': 'a'}],"             \
    "'walls': [{'from': [2.5, 0.5], 'to': [3.5, 0.5]}]"

static void test_speed_and_angle(void)
{
    g_autoptr(CaromRun) run = run_from(ONE_OF_EACH);
    type_in(run, BALL(0), "speed", "16,5 m/s");
    type_in(run, BALL(0), "angle", "30");
    g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 0)->velocity, vec(8.25 * sqrt(3), 8.25)), 0,
                                   1e-12);
    type_in(run, BALL(0), "angle", "−90°");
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

static void test_refusals(void)
{
    static const struct {
        CaromThing thing;
        const char *path, *text, *words;
    } cases[] = {
        {{CAROM_THING_BALL}, "mass", "-1", "-1 is out of range"},
        {{CAROM_THING_BALL}, "mass", "heavy", "is not a number"},
        {{CAROM_THING_BALL}, "mass", "2,500", "thousands or decimals"},
        {{CAROM_THING_BALL}, "mass", " ", "empty"},
        {{CAROM_THING_BALL}, "radius", "2", "larger than the box"},
        {{CAROM_THING_BALL}, "position[0]", "1.9", "overlaps"},
        {{CAROM_THING_BALL}, "position[1]", "3", "outside the walls"},
        {{CAROM_THING_BALL}, "speed", "-1", "out of range"},
        {{CAROM_THING_BALL}, "id", "b", "already belongs"},
        {{CAROM_THING_BALL}, "color", "mauvish", "not a known colour"},
        {{CAROM_THING_BALL, 1}, "angle", "10", "at rest"},
        {{CAROM_THING_BALL, 1}, "velocity[0]", "1", "rail"},
        {{CAROM_THING_SPRING}, "to", "c", "No ball or anchor"},
        {{CAROM_THING_WALL}, "to[0]", "2.5", "needs a length"},
        {{CAROM_THING_SCENE}, "box.width", "1.5", "outside the walls"},
        {{CAROM_THING_SCENE}, "crowd.count", "1.5", "whole number"},
    };
    g_autoptr(CaromRun) run = run_from(ONE_OF_EACH);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        CaromField field = field_of(cases[i].thing.kind, cases[i].path);
        CaromEdit edit = begin(run, cases[i].thing);
        carom_field_type_in(&field, &edit, cases[i].text, '.');
        assert_refused(&edit, cases[i].words);
    }
}

static void assert_choices_read_back(CaromRun *run, const CaromField *field)
{
    for (guint choice = 0; field->choices ? field->choices[choice].label != NULL : choice < 2; choice++) {
        CaromEdit edit = begin(run, (CaromThing){field->kind});
        carom_field_choose(field, &edit, choice);
        commit(run, &edit);
        g_auto(CaromEdit) after = begin(run, (CaromThing){field->kind});
        g_assert_cmpuint(carom_field_choice(field, &after), ==, choice);
    }
}

/* Without a warning, so each field's place is one that the reader knows. */
static void test_every_field_reads_back(void)
{
    for (guint i = 0; i < carom_field_count(); i++) {
        CaromField field = carom_field(i);
        g_autoptr(CaromRun) run = run_from(ONE_OF_EACH);
        const char *text = field.type == CAROM_FIELD_WHOLE || g_str_has_prefix(field.path, "box") ||
                                   g_str_has_suffix(field.path, "max")
                               ? "7"
                           : field.type == CAROM_FIELD_NUMBER ? "0.375"
                           : field.kind == CAROM_THING_SPRING ? "b"
                                                              : "red";
        if (field.type >= CAROM_FIELD_CHOICE) {
            assert_choices_read_back(run, &field);
        } else {
            type_in(run, (CaromThing){field.kind}, field.path, text);
            g_auto(CaromEdit) after = begin(run, (CaromThing){field.kind});
            g_autofree char *shown = carom_field_text(&field, &after);
            g_assert_cmpstr(shown, ==, text);
        }
        g_assert_cmpuint(carom_run_scene(run)->warnings->len, ==, 0);
    }
}

static void test_hidden_values(void)
{
    g_autoptr(CaromRun) run = run_from(
        ONE_OF_EACH ", 'lesson': {'hidden': ['gravity'], 'hidden_masses': ['a'], 'hidden_springs': [0]}");
    const CaromField fields[] = {field_of(CAROM_THING_BALL, "mass"),
                                 field_of(CAROM_THING_SPRING, "stiffness"),
                                 field_of(CAROM_THING_SCENE, "gravity")};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_auto(CaromEdit) edit = begin(run, (CaromThing){fields[i].kind});
        g_autofree char *shown = carom_field_text(&fields[i], &edit);
        g_assert_true(carom_field_is_hidden(&fields[i], &edit));
        g_assert_cmpstr(shown, ==, "");
    }
    CaromEdit edit = begin(run, BALL(0));
    carom_edit_duplicate(&edit);
    assert_refused(&edit, "hides");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fields/speed-and-angle", test_speed_and_angle);
    g_test_add_func("/fields/ramp-rises-from-its-foot", test_ramp_rises_from_its_foot);
    g_test_add_func("/fields/refusals", test_refusals);
    g_test_add_func("/fields/every-field-reads-back", test_every_field_reads_back);
    g_test_add_func("/fields/hidden-values", test_hidden_values);
    return g_test_run();
}
