/* Questions, formulas, units, and each student's own unknowns. */
#include "lab/answers/judge.h"
#include "lab/document/document.h"
#include "scene/edit/work.h"
#include "scene/loading/load.h"
#include "scene/settings.h"
#include "scene/text/amounts.h"
#include "support/scenes.h"

static void test_amounts(void)
{
    static const struct {
        const char *text, *unit;
        double value;
    } amounts[] = {
        {"0,25 kg", "kg", 0.25},     {"250 g", "kg", 0.25},
        {"2.5e-1", "kg", 0.25},      {" 250g ", "kg", 0.25},
        {"0.25 Kg", "kg", 0.25},     {"2.5×10² g", "kg", 0.25},
        {".25", "kg", 0.25},         {"0.392 m", "cm", 39.2},
        {"9.8 m/s^2", "m/s²", 9.8},  {"9.8 ms⁻²", "m/s²", 9.8},
        {"9.8 m s-2", "m/s²", 9.8},  {"9.8 N/kg", "m/s²", 9.8},
        {"980 cm/s/s", "m/s²", 9.8}, {"450 ms", "s", 0.45},
        {"36 km/h", "m/s", 10},      {"−3 m·s⁻¹", "m/s", -3},
        {"4 Ns", "kg·m/s", 4},       {"0.25 N/cm", "N/m", 25},
        {"25 n/m", "N/m", 25},       {"12 Nm", "N·m", 12},
        {"12 mN", "N", 0.012},       {"30°", "°", 30},
        {"75 %", "", 0.75},          {"75", "%", 75},
        {"1.6 s^-1", "Hz", 1.6},     {"1.6 1/s", "Hz", 1.6},
        {"4 s²/m", "s²/m", 4},       {"2 kJ", "J", 2000},
        {"5 µm", "mm", 0.005},       {"1.5 min", "s", 90},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(amounts); i++) {
        double value = NAN;
        g_test_message("%s", amounts[i].text);
        g_assert_true(carom_amount_parse(amounts[i].text, amounts[i].unit, '.', &value, NULL));
        g_assert_cmpfloat_with_epsilon(value, amounts[i].value, 1e-12);
    }
}

static void test_bad_amounts(void)
{
    static const char *const cases[][3] = {
        {"0.25 N", "kg", "wrong kind"},
        {"3 m/s", "m/s²", "wrong kind"},
        {"2 kg", "", "pure number"},
        {"3 apples", "kg", "not a unit"},
        {"heavy", "kg", "Type a number"},
        {"2,500", "kg", "thousands"},
        {"1 mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm", "kg", "not a unit"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = NAN;
        g_assert_false(carom_amount_parse(cases[i][0], cases[i][1], '.', &value, &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i][2]));
    }
}

#define DROP VERSION_2 "'gravity': 8, 'balls': [{'id': 'A', 'position': [1, 1.1], 'radius': 0.1, 'mass': 2}]"

static void test_formulas(void)
{
    static const struct {
        const char *text;
        double value;
    } formulas[] = {
        {"1 + 2 * 3 - 4 / 8", 6.5},
        {"-2^2", -4},
        {"2^3^2", 512},
        {"2^-1", 0.5},
        {"(1 + 2)²", 9},
        {"sin(30) + atan(1)", 45.5},
        {"ln(exp(2)) × sqrt(abs(−4))", 4},
        {"balls[0].mass * gravity", 16},
        {"2*pi", 2 * G_PI},
        {"{t when impact}", 0.5},
        {"{balls[0].speed at 0.25}", 2},
        {"{ kinetic when balls[0].height = 0.5 }", 8},
    };
    g_autoptr(CaromScene) scene = scene_from(DROP);
    double value = NAN;
    for (gsize i = 0; i < G_N_ELEMENTS(formulas); i++) {
        g_test_message("%s", formulas[i].text);
        g_assert_true(carom_key_evaluate(scene, formulas[i].text, &value, NULL));
        g_assert_cmpfloat_with_epsilon(value, formulas[i].value, 1e-9);
    }
    g_autofree char *deep = g_strnfill(1000, '(');
    const char *const faulty[][2] = {
        {"1 +", "too soon"},
        {"2 3", "“3”"},
        {"0,5", "decimal point"},
        {"mass", "not a setting"},
        {deep, "no sense"},
        {"balls[3].mass", "not in the scene"},
        {"1 / 0", "no number"},
        {"{speed}", "write a reading"},
        {"{t when balls[0].y = 9}", "does not come"},
        {"{balls[0].colour at 1}", "not a quantity"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faulty); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(carom_key_evaluate(scene, faulty[i][0], &value, &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, faulty[i][1]));
    }
}

#define PLANET                                                                                               \
    DROP ", 'lesson': {'id': 'planet', 'unknowns': [{'setting': 'gravity', 'min': 2, 'max': 20}], 'steps': " \
         "[{"                                                                                                \
         "'unknowns': [{'setting': 'mass', 'ball': 'A', 'min': 1, 'max': 3}], 'asks': [{'id': 'g', 'kind': " \
         "'number', 'unit': 'cm/s²', 'value': 'gravity', 'mistakes': [{'value': 'gravity / 2', 'hint': "    \
         "'Half'}]},"                                                                                        \
         "{'id': 'c', 'kind': 'choice', 'choices': ['x', 'y'], 'answer': 2}, {'id': 's', 'kind': "           \
         "'sentence'}]}]}"

static double gravity_for(const CaromScene *lesson, const char *name)
{
    g_autoptr(CaromScene) scene = carom_scene_for_key(lesson, 1, name);
    return scene->sliders.settings.gravity;
}

static void test_unknowns_follow_from_the_name(void)
{
    g_autoptr(CaromScene) lesson = scene_from(PLANET);
    /* The SHA-256 of the three lines "planet", "anna" and ".gravity" starts with 7cbdac698686. */
    g_assert_cmpfloat(gravity_for(lesson, "Anna"), ==, 10.8);
    static const char *const same[][2] = {{"Zoë Müller", "  ZOE\xcc\x88MU\xcc\x88LLER"},
                                          {"Jan Groß", "jan\xc2\xa0"
                                                       "GROSS"},
                                          {"İlkay Işık", "ilkay IŞIK"}};
    for (gsize i = 0; i < G_N_ELEMENTS(same); i++)
        g_assert_cmpfloat(gravity_for(lesson, same[i][0]), ==, gravity_for(lesson, same[i][1]));
    enum { CLASS = 100 };
    double sum = 0;
    for (int i = 0; i < CLASS; i++) {
        g_autofree char *name = g_strdup_printf("Student %d", i);
        double gravity = gravity_for(lesson, name);
        g_assert_true(gravity >= 2 && gravity <= 20);
        sum += gravity;
    }
    /* Three standard errors of an even spread. */
    g_assert_cmpfloat_with_epsilon(sum / CLASS, 11, 3 * 18 / sqrt(12 * CLASS));
}

static void test_unknowns_stay_out_of_the_file(void)
{
    g_autoptr(CaromScene) lesson = scene_from(PLANET);
    g_autoptr(CaromDocument) document = carom_document_new(carom_work_set_name(lesson, "Anna", NULL));
    g_assert_true(carom_document_go_to(document, 1, NULL));
    g_assert_true(carom_document_set(document, (CaromSetting){carom_parameter(CAROM_ELASTICITY)}, 0.5, NULL));
    const CaromScene *scene = carom_document_scene(document);
    g_assert_true(carom_secrets_hide_mass(&scene->secrets, 0) && scene->secrets.hidden[CAROM_GRAVITY]);
    g_assert_cmpfloat(carom_model_ball(scene->model, 0)->mass, !=, 2);
    g_autofree char *text = carom_document_write(document, NULL, NULL);
    g_assert_null(strstr(text, "10.8"));
    g_assert_null(strstr(text, carom_number_exact(carom_model_ball(scene->model, 0)->mass).text));
    g_autoptr(CaromScene) again = carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL);
    g_assert_cmpfloat(again->model->settings.gravity, ==, 10.8);
}

static void test_judging(void)
{
    g_autoptr(CaromScene) lesson = scene_from(PLANET);
    g_autoptr(CaromScene) scene = carom_scene_for_key(lesson, 1, "");
    static const struct {
        const char *id, *text;
        CaromVerdict verdict;
        const char *hint;
    } answers[] = {
        {"g", "800", CAROM_RIGHT},
        {"g", "8,4 m/s2", CAROM_RIGHT},
        {"g", "841", CAROM_WRONG, "close"},
        {"g", "4 N/kg", CAROM_WRONG, "Half"},
        {"g", "8", CAROM_WRONG, "power of ten"},
        {"g", "-800", CAROM_WRONG, "sign"},
        {"g", "8 m/s", CAROM_UNREADABLE},
        {"g", " ", CAROM_UNANSWERED},
        {"c", "2", CAROM_RIGHT},
        {"c", "1", CAROM_WRONG},
        {"c", "3", CAROM_UNREADABLE},
        {"s", "Because.", CAROM_FOR_THE_TEACHER},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        const CaromExercise *ask = carom_lesson_find_ask(scene->lesson, answers[i].id, NULL);
        g_autoptr(CaromScene) answered = carom_work_set_answer(lesson, ask->id, answers[i].text, NULL);
        CaromAnswerKey key;
        g_assert_true(carom_key_work_out(scene, ask, &key, NULL));
        CaromJudgement judgement =
            carom_judge(ask, &key, carom_work_answer(&answered->work, ask->id), '.', NULL);
        g_assert_cmpint(judgement.verdict, ==, answers[i].verdict);
        if (answers[i].hint)
            g_assert_nonnull(strstr(carom_judgement_hint(ask, judgement), answers[i].hint));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/answers/amounts", test_amounts);
    g_test_add_func("/answers/bad-amounts", test_bad_amounts);
    g_test_add_func("/answers/formulas", test_formulas);
    g_test_add_func("/answers/unknowns/follow-from-the-name", test_unknowns_follow_from_the_name);
    g_test_add_func("/answers/unknowns/stay-out-of-the-file", test_unknowns_stay_out_of_the_file);
    g_test_add_func("/answers/judging", test_judging);
    return g_test_run();
}
