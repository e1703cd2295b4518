/* Scenes as snapping builds them, on a coarse grid, where things touch exactly and impacts coincide. */
#include "physics/placing/linkage.h"
#include "support/apparatus.h"

#define PITCH 0.2 /* m: a ball's width */
#define SAME 1e-7 /* m */
enum { COLUMNS = 7, ROWS = 6 };

static CaromVec mirrored(CaromVec place)
{
    return vec(COLUMNS * PITCH - place.x, place.y);
}

static int pick(GRand *rand, int count)
{
    return g_rand_int_range(rand, 0, count);
}

static void fill_cell(CaromModel *model, GRand *rand, int column, int row, gboolean with_twin)
{
    CaromVec place = vec((column + 0.5) * PITCH, (row + 0.5) * PITCH);
    double mass = 1 + pick(rand, 2);
    CaromVec velocity = {0, 0};
    if (pick(rand, 2)) {
        velocity.x = with_twin && 2 * column + 1 == COLUMNS ? 0 : pick(rand, 3) - 1;
        velocity.y = pick(rand, 3) - 1;
    }
    add_ball(model, place, PITCH / 2, mass)->velocity = velocity;
    if (with_twin && 2 * column + 1 < COLUMNS)
        add_ball(model, mirrored(place), PITCH / 2, mass)->velocity = vec(-velocity.x, velocity.y);
}

static CaromModel *invent_on_grid(guint32 seed, gboolean is_mirrored)
{
    g_test_message("seed %u", seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    CaromModel *model = model_from("'box': {'width': %g, 'height': %g}", COLUMNS * PITCH, ROWS * PITCH);
    model->settings.gravity = pick(rand, 2) * GRAVITY;
    model->settings.elasticity = lesser(0.5 * pick(rand, 4), 1);
    model->settings.friction = pick(rand, 3) == 0 ? 0.3 : 0;
    int sparseness = 3 + pick(rand, 5);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < (is_mirrored ? (COLUMNS + 1) / 2 : COLUMNS); column++)
            if (pick(rand, sparseness) == 0 || (row == 0 && column == 0))
                fill_cell(model, rand, column, row, is_mirrored);
    return model;
}

/* Rounding grows at each impact, so a scene is followed through its first few. Returns how long that is. */
static double play_first_impacts(CaromWorld *world)
{
    double time = 0.0137;
    while (time < 1 && totals_at(world, time).impacts < 2 * (guint64)carom_world_ball_count(world))
        time += 0.0137;
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return time;
}

/* A row that fits the box exactly rattles thousands of times at once. */
static gboolean has_rattled(CaromWorld *world)
{
    return carom_world_totals(world).impacts > 1000;
}

static void test_mirror(void)
{
    Seeds seeds = seeds_to_try(100, 3000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_on_grid(seed, TRUE);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        play_first_impacts(world);
        if (has_rattled(world))
            continue;
        const CaromModel *state = carom_world_state(world);
        for (guint i = 0; i < state->balls->len; i++) {
            guint own = i;
            i += fabs(carom_model_ball(model, i)->position.x - COLUMNS * PITCH / 2) > SAME;
            g_assert_cmpfloat(vec_distance(carom_model_ball(state, own)->position,
                                           mirrored(carom_model_ball(state, i)->position)),
                              <, SAME);
        }
    }
}

static void reverse_balls(const CaromModel *model)
{
    for (guint i = 0, k = model->balls->len - 1; i < k; i++, k--) {
        CaromBall first = *carom_model_ball(model, i);
        *carom_model_ball(model, i) = *carom_model_ball(model, k);
        *carom_model_ball(model, k) = first;
        carom_model_ball(model, i)->serial = i;
        carom_model_ball(model, k)->serial = k;
    }
}

static void test_order(void)
{
    Seeds seeds = seeds_to_try(100, 3000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_on_grid(seed, FALSE);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double time = play_first_impacts(world);
        if (has_rattled(world))
            continue;
        reverse_balls(model);
        g_autoptr(CaromWorld) reversed = carom_world_new(model);
        g_autoptr(CaromModel) outcome = snapshot_at(reversed, time);
        reverse_balls(outcome);
        g_assert_cmpfloat(furthest_apart(outcome, carom_world_state(world)), <, SAME);
    }
}

/* Walls lie along the lines between cells, and rods and springs join any two balls. */
static void add_apparatus(CaromModel *model, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(~seed);
    for (int i = pick(rand, 4); i > 0; i--) {
        CaromVec from = {pick(rand, COLUMNS) * PITCH, 0};
        from.y = pick(rand, ROWS) * PITCH;
        CaromAxis axis = (CaromAxis)pick(rand, 2);
        add_wall(model, from, vec_add(from, vec_along(axis, (1 + pick(rand, 3)) * PITCH)));
    }
    for (int i = pick(rand, 7); i > 0; i--) {
        guint first = (guint)pick(rand, (int)model->balls->len);
        guint second = (guint)pick(rand, (int)model->balls->len);
        if (first == second)
            add_hanger(model, first,
                       vec_add(carom_model_ball(model, first)->position,
                               vec_along((CaromAxis)pick(rand, 2), 2 * PITCH)));
        else if (pick(rand, 4) == 0)
            add_spring(model, first, second, 20, 2 * PITCH);
        else
            add_rod(model, first, second);
    }
    g_assert_true(carom_model_close_joints(model, 0));
}

/* Effort is a count of the engine's work, so this does not depend on the machine. */
static void test_never_hangs(void)
{
    const guint64 most_effort = 300000000;
    Seeds seeds = seeds_to_try(20, 1000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_on_grid(seed, FALSE);
        add_apparatus(model, seed);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double energy = carom_world_totals(world).total;
        while (!carom_world_advance(world, 2, 0))
            g_assert_cmpuint(carom_world_effort(world), <, most_effort);
        g_assert_cmpfloat(fabs(carom_world_totals(world).error), <=, 0.01 * energy);
        g_assert_cmpfloat(rod_drift(carom_world_state(world), 2), <, 1e-6);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.01);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/symmetry/mirror", test_mirror);
    g_test_add_func("/symmetry/order", test_order);
    g_test_add_func("/symmetry/never-hangs", test_never_hangs);
    return g_test_run();
}
