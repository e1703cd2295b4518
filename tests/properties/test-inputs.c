/* Random scenes under a user who does things at random. */
#include "support/invent.h"
#include "support/measure.h"
#include "support/meddle.h"
#include "support/scenes.h"

enum { INPUTS = 60 };

/* The shipped scenes take every fourth turn. */
static CaromRun *run_for(guint32 seed)
{
    static const char *const shipped[] = {"soft-balls",  "bouncing-ball", "back-and-forth", "spring-chain",
                                          "rubber-band", "five-handles",  "double-pendulum"};
    if (seed % 4 != 3)
        return carom_run_new(invent_scene(seed, WITH_EVERYTHING, 8));
    g_test_message("seed %u", seed);
    return carom_run_new(shipped_scene(shipped[seed / 4 % G_N_ELEMENTS(shipped)]));
}

static void play(CaromRun *run, guint32 seed, int frames, Audit *audit)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (int i = 0; i < INPUTS; i++) {
        meddle(run, rand);
        double start = carom_run_time(run);
        double wait = greater(g_rand_double_range(rand, -0.05, 0.2), 0);
        for (int frame = frames - 1; frame >= 0; frame--) {
            carom_run_advance(run, start + wait - wait * frame / frames, CAROM_NO_DEADLINE);
            audit_read(audit, carom_run_totals(run));
            g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <=, 0.05);
        }
    }
}

static void test_meddling(void)
{
    Seeds seeds = seeds_to_try(24, 3000);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromRun) run = run_for(seed);
        g_autoptr(CaromRun) replay = run_for(seed);
        Audit audit = {.peak = 0};
        play(run, seed, 3, &audit);
        worst = greater(worst, audit_share(&audit));
        g_assert_cmpfloat(worst, <=, 1e-3);

        Audit again = {.peak = 0};
        play(replay, seed, 1, &again);
        assert_same_motion(carom_run_state(run), carom_run_state(replay));
        g_assert_cmpfloat(again.last.work, ==, audit.last.work);
    }
    g_test_message("worst error %.2g", worst);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inputs/meddling", test_meddling);
    return g_test_run();
}
