/* Random linkages, and other groups of balls that act on each other without a break, for a minute each. */
#include "physics/placing/linkage.h"
#include "support/apparatus.h"
#include "support/minute.h"

#define POINT 1e-7 /* m: a radius at which balls pass each other by */

/* A tree that hangs from an anchor, with a loop or a spring here and there. */
static CaromModel *invent_linkage(guint32 seed, guint most_balls, double radius, const char *settings)
{
    g_test_message("seed %u", seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    CaromModel *model = model_from("%s", settings);
    guint count = (guint)g_rand_int_range(rand, 2, (gint32)most_balls + 1);
    while (model->balls->len < count) {
        guint index = model->balls->len;
        guint parent = index > 0 ? (guint)g_rand_int_range(rand, MAX(0, (int)index - 3), (int)index) : 0;
        CaromVec from = index > 0 ? carom_model_ball(model, parent)->position : vec(2, 2);
        CaromVec place = vec_add(
            from, vec_polar(g_rand_double_range(rand, 0.3, 0.7), g_rand_double_range(rand, 0, 2 * G_PI)));
        gboolean is_clear = vec_bound(vec_sub(place, vec(2, 1.5))) < 1.3;
        for (guint i = 0; i < index; i++)
            is_clear &= vec_distance(place, carom_model_ball(model, i)->position) > 0.21;
        if (!is_clear)
            continue;
        add_ball(model, place, radius, g_rand_double_range(rand, 0.5, 3))->velocity =
            vec_polar(1, g_rand_double_range(rand, 0, 2 * G_PI));
        if (index == 0)
            add_hanger(model, 0, from);
        else
            add_rod(model, parent, index);
        guint other = (guint)g_rand_int_range(rand, 0, (int)MAX(index, 1));
        double chance = other != parent ? g_rand_double(rand) : 1;
        if (chance < 0.25)
            add_rod(model, other, index);
        else if (chance < 0.45)
            add_spring(model, other, index, 20, 0);
    }
    g_assert_true(carom_model_close_joints(model, 0));
    return model;
}

/* What follows shares nothing with the engine: Verlet's steps, each pulled back along the old rods (SHAKE).
 */
typedef struct {
    CaromVec before, now, next;
    double inverse_mass;
} Particle;

static void shake(const CaromModel *model, Particle *particles)
{
    double worst = 1;
    for (int round = 0; round < 300 && worst > 1e-14; round++) {
        worst = 0;
        for (guint i = 0; i < model->rods->len; i++) {
            const CaromRod *rod = carom_model_rod(model, i);
            Particle *a = &particles[rod->ends[0].is_anchor ? model->balls->len : rod->ends[0].index];
            Particle *b = &particles[rod->ends[1].index];
            CaromVec was = vec_sub(a->now, b->now);
            CaromVec apart = vec_sub(a->next, b->next);
            double excess = vec_dot(apart, apart) - squared(rod->length);
            double pull = excess / (2 * vec_dot(was, apart) * (a->inverse_mass + b->inverse_mass));
            a->next = vec_step(a->next, was, -pull * a->inverse_mass);
            b->next = vec_step(b->next, was, pull * b->inverse_mass);
            worst = greater(worst, fabs(excess));
        }
    }
}

static void play_by_verlet(const CaromModel *model, double duration, guint steps)
{
    guint count = model->balls->len;
    double step = duration / steps;
    g_autofree Particle *particles = g_new0(Particle, count + 1);
    CaromVec anchor = carom_model_anchor(model, 0)->position;
    particles[count] = (Particle){anchor, anchor, anchor, 0};
    for (guint i = 0; i < count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        particles[i] = (Particle){vec_step(ball->position, ball->velocity, -step), ball->position,
                                  .inverse_mass = 1 / ball->mass};
    }
    for (guint done = 0; done < steps; done++) {
        double weight = squared(step) / (done == 0 ? 2 : 1);
        for (Particle *own = particles; own < particles + count; own++)
            own->next = vec_step(vec_sub(vec_scale(own->now, 2), own->before), vec(0, -GRAVITY), weight);
        for (guint i = 0; i < model->springs->len; i++) {
            const CaromSpring *spring = carom_model_spring(model, i);
            Particle *a = &particles[spring->ends[0].index];
            Particle *b = &particles[spring->ends[1].index];
            CaromVec force = vec_scale(vec_sub(b->now, a->now), spring->stiffness);
            a->next = vec_step(a->next, force, weight * a->inverse_mass);
            b->next = vec_step(b->next, force, -weight * b->inverse_mass);
        }
        shake(model, particles);
        for (Particle *own = particles; own < particles + count; own++)
            *own = (Particle){own->now, own->next, own->next, own->inverse_mass};
    }
    for (guint i = 0; i < count; i++)
        carom_model_ball(model, i)->position = particles[i].now;
}

static void test_agreement(void)
{
    Seeds seeds = seeds_to_try(6, 200);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_linkage(seed, 6, POINT, OPEN ", " EARTH);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(CaromModel) outcome = snapshot_at(world, 1);
        play_by_verlet(model, 1, 20000);
        worst = greater(worst, furthest_apart(model, outcome));
        g_assert_cmpfloat(worst, <, 1e-4);
    }
    g_test_message("at most %.2g m apart", worst);
}

static void test_small_linkages(void)
{
    Seeds seeds = seeds_to_try(3, 100);
    Worst worst = {0};
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_linkage(seed, 5, 0.1, EARTH);
        check_minute(model, &worst);
    }
}

static void test_large_linkages(void)
{
    Seeds seeds = seeds_to_try(0, 10);
    Worst worst = {0};
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_linkage(seed, 30, 0.1, EARTH);
        check_minute(model, &worst);
    }
}

/* They lean on each other, and ride up and down together. */
static void test_column_on_a_spring(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    for (guint i = 0; i < 27; i++)
        add_ball(model, vec(0, 2 + 0.2 * i), 0.1, 1)->guide = CAROM_GUIDE_Y;
    add_tether(model, 0, vec(0, 0), 500, 2.3);
    check_minute(model, &(Worst){0});
}

/* With losses there is no exact answer, but the account must hold and the rods keep their lengths. */
static void test_with_losses(void)
{
    Seeds seeds = seeds_to_try(6, 300);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_linkage(seed, 6, 0.1, EARTH);
        model->settings.elasticity = 0.25 * (seed % 5);
        model->settings.friction = 0.3 * (seed % 3);
        if (seed % 2 == 0)
            g_array_remove_index(model->rods, 0);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        worst = greater(worst, account_error_until(world, 10));
        g_assert_cmpfloat(worst, <, 1e-6);
        g_assert_cmpfloat(rod_drift(carom_world_state(world), 10), <, 1e-9);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 1e-4);
    }
    g_test_message("worst error %.2g", worst);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/linkages/agreement", test_agreement);
    g_test_add_func("/linkages/small", test_small_linkages);
    if (g_test_thorough())
        g_test_add_func("/linkages/large", test_large_linkages);
    g_test_add_func("/linkages/column-on-a-spring", test_column_on_a_spring);
    g_test_add_func("/linkages/with-losses", test_with_losses);
    return g_test_run();
}
