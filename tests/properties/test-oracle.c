/* Random mixed scenes, played by the engine and by an integrator that shares no method with it. */
#include "support/apparatus.h"
#include "support/invent.h"
#include "support/measure.h"
#include "support/oracle.h"

#define DURATION 2.0
#define AGREEMENT 1e-4 /* m */

/* A scene is left out if this nudge to its velocities, in m/s, moves a ball by a fifth of the agreement. */
#define NUDGE 1e-6

#define INSTANT 1e-5 /* s */
enum { MOST_BALLS = 4 };

static CaromModel *played(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_advance(world, DURATION, CAROM_NO_DEADLINE);
    return carom_model_copy(carom_world_state(world));
}

static gboolean is_touchy(const CaromModel *model, const CaromModel *outcome)
{
    g_autoptr(CaromModel) nudged = carom_model_copy(model);
    for (guint i = 0; i < nudged->balls->len; i++) {
        CaromBall *ball = carom_model_ball(nudged, i);
        if (vec_bound(ball->velocity) > 0)
            ball->velocity = vec_add(ball->velocity, vec_polar(NUDGE, i + 1));
    }
    g_autoptr(CaromModel) other = played(nudged);
    return furthest_apart(outcome, other) > AGREEMENT / 5;
}

typedef struct {
    double since;
    guint pairs; /* a bit for each that has struck since then */
    gboolean is_tangled;
} Tangle;

static void note_impact(const CaromImpact *impact, gpointer data)
{
    Tangle *tangle = data;
    if (impact->soft || vec_distance(impact->before[0].velocity, impact->after[0].velocity) < 10 * AGREEMENT)
        return;
    if (impact->time > tangle->since + INSTANT)
        *tangle = (Tangle){impact->time, 0, tangle->is_tangled};
    tangle->pairs |= 1U << (MOST_BALLS * impact->ball + impact->other);
    tangle->is_tangled |= __builtin_popcount(tangle->pairs) > 2;
}

/* With three contacts struck at one instant, two impacts may be due together, and physics gives them no
 * order. */
static gboolean hangs_on_order(const CaromModel *model)
{
    Tangle tangle = {.since = 0};
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_watch(world, (CaromWatch){.impact = note_impact, .data = &tangle});
    carom_world_advance(world, DURATION, CAROM_NO_DEADLINE);
    return tangle.is_tangled;
}

static double disagreement(const CaromModel *model, const CaromModel *outcome, double fineness)
{
    g_autoptr(CaromModel) other = carom_model_copy(model);
    oracle_play(other, DURATION, fineness);
    return furthest_apart(outcome, other);
}

static void test_agreement(void)
{
    Seeds seeds = seeds_to_try(8, 300);
    guint compared = 0;
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromScene) scene = invent_scene(seed, WITH_EVERYTHING & ~WITH_WRAPPING, MOST_BALLS);
        CaromModel *model = scene->model;
        if (model->settings.contact == CAROM_CONTACT_SOFT)
            model->settings.friction = 0;
        g_autoptr(CaromModel) outcome = played(model);
        if (is_touchy(model, outcome))
            continue;
        /* The oracle's own error shows in tiny bounces, and goes with shorter steps. */
        double distance = disagreement(model, outcome, 1);
        if (distance > AGREEMENT && hangs_on_order(model))
            continue;
        worst = greater(worst, distance > AGREEMENT ? disagreement(model, outcome, 10) : distance);
        g_assert_cmpfloat(worst, <=, AGREEMENT);
        compared++;
    }
    g_assert_cmpuint(compared, >=, (seeds.end - seeds.first) / 2);
    g_test_message("%u scenes compared, at most %.2g m apart", compared, worst);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/oracle/agreement", test_agreement);
    return g_test_run();
}
