/* What must hold in any scene, tried on random ones. */
#include "support/invent.h"
#include "support/measure.h"

#define MINUTE 60.0
enum { READINGS = 499 };

static const Ingredients surroundings =
    WITH_GRAVITY | WITH_BOX | WITH_WRAPPING | WITH_WALLS | WITH_RAILS | WITH_MIXED_SIZES;

typedef struct {
    const char *name;
    Ingredients ingredients;
    guint most_balls;
    double duration;
    double error;   /* as a share of the peak energy */
    double overlap; /* radii */
    guint32 quick, thorough;
    double
        elastic_error; /* in a heap of elastic balls, where what a coarse step loses is error and not heat */
} Family;

static gboolean crosses(CaromVec from, CaromVec to, const CaromWall *wall)
{
    CaromVec span = vec_sub(wall->to, wall->from);
    CaromVec move = vec_sub(to, from);
    return vec_cross(span, vec_sub(from, wall->from)) * vec_cross(span, vec_sub(to, wall->from)) < 0 &&
           vec_cross(move, vec_sub(wall->from, from)) * vec_cross(move, vec_sub(wall->to, from)) < 0;
}

static void check_account(const Family *family, Seeds seeds)
{
    double worst_errors[2] = {0, 0};
    double worst_overlap = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromScene) scene = invent_scene(seed, family->ingredients, family->most_balls);
        g_autoptr(CaromWorld) world = carom_world_new(scene->model);
        Audit audit = {.peak = 0};
        for (int i = 0; i <= READINGS; i++) {
            audit_read(&audit, totals_at(world, family->duration * i / READINGS));
            if (i % 10 == 0)
                worst_overlap = greater(worst_overlap, deepest_overlap(carom_world_state(world)));
        }
        gboolean is_apart = family->elastic_error > 0 && scene->model->settings.elasticity == 1;
        worst_errors[is_apart] = greater(worst_errors[is_apart], audit_share(&audit));
        g_assert_cmpfloat(worst_errors[0], <=, family->error);
        g_assert_cmpfloat(worst_errors[1], <=, family->elastic_error);
        g_assert_cmpfloat(worst_overlap, <=, family->overlap);
        if (!(family->ingredients & (WITH_LOSSES | WITH_FRICTION | WITH_DRAG)))
            g_assert_cmpfloat(audit.last.thermal, ==, 0);
    }
    g_test_message("%u scenes: worst error %.2g, or %.2g in elastic heaps, deepest overlap %.2g",
                   seeds.end - seeds.first, worst_errors[0], worst_errors[1], worst_overlap);
}

static void test_account(gconstpointer data)
{
    const Family *family = data;
    check_account(family, seeds_to_try(family->quick, family->thorough));
}

/* In this scene a smooth ball jams in a gap that is a ten-thousandth too narrow, and is then struck. */
static void test_fine_wedge(gconstpointer losses)
{
    check_account(losses, (Seeds){1689, 1690});
}

/* In this one a crowd that falls through a wrapping box jams in a funnel at 10 m/s. */
static void test_violent_jam(gconstpointer crowds)
{
    check_account(crowds, (Seeds){127, 128});
}

/* In this one elastic balls lock in a rough wedge, where they cannot be eased apart. */
static void test_locked_wedge(gconstpointer crowds)
{
    check_account(crowds, (Seeds){17, 18});
}

/* The readings are so close that a ball cannot get round a wall's end between two of them. */
static void test_walls_hold(void)
{
    Seeds seeds = seeds_to_try(30, 2000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromScene) scene =
            invent_scene(seed, WITH_EVERYTHING & ~(WITH_WRAPPING | WITH_MIXED_SIZES | WITH_SOFTNESS), 6);
        g_autoptr(CaromWorld) world = carom_world_new(scene->model);
        for (int tick = 1; scene->model->walls->len > 0 && tick <= 5000; tick++) {
            for (guint i = 0; i < scene->model->balls->len; i++) {
                CaromBall *ball = carom_model_ball(scene->model, i);
                CaromVec place = ball_at(world, tick * 1e-3, i).position;
                for (guint k = 0; k < scene->model->walls->len; k++)
                    g_assert_false(crosses(ball->position, place, carom_model_wall(scene->model, k)));
                ball->position = place;
            }
        }
    }
}

/* Each ball is first aimed near the middle, or few would ever meet in open space. */
static void test_momentum(void)
{
    Seeds seeds = seeds_to_try(60, 5000);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromScene) scene = invent_scene(
            seed, WITH_LOSSES | WITH_FRICTION | WITH_SPRINGS | WITH_SOFTNESS | WITH_MIXED_SIZES, 8);
        CaromVec middle = vec_scale(scene->model->settings.size, 0.5);
        double scale = 0;
        for (guint i = 0; i < scene->model->balls->len; i++) {
            CaromBall *ball = carom_model_ball(scene->model, i);
            ball->velocity = vec_step(vec_sub(middle, ball->position), ball->velocity, 0.1);
            scale += ball->mass * (1 + vec_length(ball->velocity));
        }
        g_autoptr(CaromWorld) world = carom_world_new(scene->model);
        CaromVec momentum = carom_world_totals(world).momentum;
        g_assert_cmpfloat(vec_distance(totals_at(world, 10).momentum, momentum), <=, 1e-11 * scale);
        double change = angular_momentum(carom_world_state(world)) - angular_momentum(scene->model);
        worst = greater(worst, fabs(change) / (scale * vec_length(middle)));
        g_assert_cmpfloat(worst, <=, 1e-5);
    }
    g_test_message("worst change of angular momentum: %.2g", worst);
}

/* The second world is looked at all the time, and is stopped in the middle of its work by a deadline. */
static void test_watching_changes_nothing(void)
{
    Seeds seeds = seeds_to_try(20, 1000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromScene) scene = invent_scene(seed, WITH_EVERYTHING, seed % 4 == 0 ? 40 : 6);
        g_autoptr(CaromWorld) alone = carom_world_new(scene->model);
        g_autoptr(CaromWorld) watched = carom_world_new(scene->model);
        CaromTotals totals = totals_at(alone, 3);
        for (int tick = 1; tick <= 217; tick++)
            while (!carom_world_advance(watched, 3.0 * tick / 217, 0))
                carom_world_totals(watched);
        assert_same_motion(carom_world_state(alone), carom_world_state(watched));
        g_assert_cmpfloat(carom_world_totals(watched).thermal, ==, totals.thermal);
    }
}

int main(int argc, char **argv)
{
    const Family families[] = {
        {"elastic", surroundings, 12, MINUTE, 1e-10, 1e-8, 30, 3000},
        {"springs", surroundings | WITH_SPRINGS | WITH_ANCHORS | WITH_RESTING, 6, MINUTE, 1e-6, 1e-4, 30,
         3000},
        {"losses", WITH_EVERYTHING & ~WITH_SOFTNESS, 5, MINUTE, 1e-6, 1e-4, 60, 3000},
        {"soft", WITH_EVERYTHING, 8, MINUTE, 1e-3, 1e-2, 30, 1000},
        {"heaps", WITH_EVERYTHING & ~WITH_SOFTNESS, 100, 12, 1e-3, 1e-2, 4, 200, 1e-2},
        {"crowds", WITH_EVERYTHING & ~(WITH_SOFTNESS | WITH_SPRINGS | WITH_RAILS), 600, 3, 1e-3, 5e-2, 3, 200,
         1e-2},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++) {
        g_autofree char *path = g_strconcat("/conservation/account/", families[i].name, NULL);
        g_test_add_data_func(path, &families[i], test_account);
    }
    g_test_add_data_func("/conservation/fine-wedge", &families[2], test_fine_wedge);
    g_test_add_data_func("/conservation/violent-jam", &families[5], test_violent_jam);
    g_test_add_data_func("/conservation/locked-wedge", &families[5], test_locked_wedge);
    g_test_add_func("/conservation/walls-hold", test_walls_hold);
    g_test_add_func("/conservation/momentum", test_momentum);
    g_test_add_func("/conservation/watching-changes-nothing", test_watching_changes_nothing);
    return g_test_run();
}
