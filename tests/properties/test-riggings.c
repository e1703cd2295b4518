/* Random arrangements of strings and pulleys. */
#include "support/apparatus.h"
#include "support/minute.h"

#include <string.h>

#define POINT 1e-7 /* m: a radius at which balls pass each other by */

static CaromVec free_place(const CaromModel *model, GRand *rand, double low, double high)
{
    for (;;) {
        CaromVec place = {g_rand_double_range(rand, 0.4, 3.6), g_rand_double_range(rand, low, high)};
        double room = INFINITY;
        for (guint i = 0; i < model->balls->len; i++)
            room = lesser(room, vec_distance(place, carom_model_ball(model, i)->position));
        for (guint i = 0; i < model->pulleys->len; i++)
            room = lesser(room, vec_distance(place, carom_model_pulley(model, i)->position));
        if (room > 0.4)
            return place;
    }
}

static CaromEnd add_load(CaromModel *model, GRand *rand, double radius)
{
    CaromVec place = free_place(model, rand, 0.3, 1.7);
    add_ball(model, place, radius, g_rand_double_range(rand, 0.5, 3));
    return BALL(model->balls->len - 1);
}

/* Each string starts at a hook or at an earlier load, runs over up to two things, and ends at a new load. */
static CaromModel *invent_rigging(guint32 seed, guint most_strings, double radius, const char *settings)
{
    g_test_message("seed %u", seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    CaromModel *model = model_from("%s", settings);
    for (int left = g_rand_int_range(rand, 1, (gint32)most_strings + 1); left > 0; left--) {
        CaromEnd route[4];
        guint count = 0;
        double chance = g_rand_double(rand);
        route[count++] = chance < 0.3 && model->balls->len > 0 ? BALL(g_rand_int(rand) % model->balls->len)
                         : chance < 0.6                        ? add_load(model, rand, radius)
                                        : add_anchor(model, free_place(model, rand, 2, 2.8));
        for (int bends = g_rand_int_range(rand, 0, 3); bends > 0; bends--) {
            chance = g_rand_double(rand);
            CaromVec place = free_place(model, rand, 2, 2.8);
            route[count] = route[count - 1].is_anchor ? add_load(model, rand, radius)
                           : chance < 0.2             ? add_anchor(model, place)
                                                      : add_pulley(model, place, 0.15, chance < 0.5 ? 2 : 0);
            count++;
        }
        route[count++] = add_load(model, rand, radius);
        add_string(model, g_rand_boolean(rand) ? 0 : g_rand_double_range(rand, 0, 0.3), route, count);
    }
    return model;
}

static void set_elasticity(const CaromModel *model, double elasticity)
{
    for (guint i = 0; i < model->strings->len; i++)
        carom_model_string(model, i)->elasticity = elasticity;
}

/*
 * What follows shares nothing with the engine. It takes small steps of Verlet's method, measures each string
 * with arcs and tangents, finds its gradient by differences, and pulls back any that has grown too long. That
 * is an inelastic snap, to first order. A state is x and y for each ball, and then the angle of each pulley.
 */
enum { MOST_COORDINATES = 64, MOST_SPANS = 16 };

typedef struct {
    const CaromString *string;
    guint first, last; /* places along it */
    double length;
    double gradient[MOST_COORDINATES];
    double pull;
} Span;

static CaromEnd end_at(const CaromString *string, guint place)
{
    return string->ends[place == 0 ? 0 : place > string->bend_count ? 1 : place + 1];
}

static double span_length(const CaromModel *model, const Span *span, const double *state)
{
    double length = 0;
    for (guint place = span->first; place < span->last; place++) {
        CaromVec centres[2];
        double radii[2] = {0, 0};
        for (guint i = 0; i < 2; i++) {
            CaromEnd end = end_at(span->string, place + i);
            centres[i] = carom_end_is_ball(end) ? vec(state[2 * (gsize)end.index], state[2 * end.index + 1])
                                                : carom_model_end_position(model, end, 0);
            if (!end.is_pulley)
                continue;
            radii[i] = span->string->senses[place + i - 1] * carom_model_pulley(model, end.index)->radius;
            length += (i == 0 ? -1 : 1) * radii[i] * state[2 * model->balls->len + end.index];
        }
        CaromVec way = vec_sub(centres[1], centres[0]);
        double tilt = asin((radii[0] - radii[1]) / vec_length(way));
        double turn = remainder(atan2(way.y, way.x) + tilt - span->string->headings[place], 2 * G_PI);
        length += vec_length(way) * cos(tilt) + (radii[0] - radii[1]) * turn;
    }
    return length;
}

static guint list_spans(const CaromModel *model, const double *state, Span *spans)
{
    guint count = 0;
    for (guint i = 0; i < model->strings->len; i++) {
        const CaromString *string = carom_model_string(model, i);
        for (guint first = 0, place = 1; place <= string->bend_count + 1; place++) {
            CaromEnd end = end_at(string, place);
            gboolean is_last = place > string->bend_count;
            if (!is_last && !(end.is_pulley && carom_model_pulley(model, end.index)->mass > 0))
                continue;
            spans[count] = (Span){string, first, place};
            spans[count].length = span_length(model, &spans[count], state) + (is_last ? string->slack : 0);
            count++;
            first = place;
        }
    }
    return count;
}

static void find_gradient(const CaromModel *model, Span *span, double *state, guint size)
{
    for (guint k = 0; k < size; k++) {
        double kept = state[k];
        state[k] = kept + 1e-6;
        double ahead = span_length(model, span, state);
        state[k] = kept - 1e-6;
        span->gradient[k] = (ahead - span_length(model, span, state)) / 2e-6;
        state[k] = kept;
    }
    span->pull = 0;
}

/* Returns how far it had to go. */
static double pull_back(const CaromModel *model, Span *span, double *state, const double *mobilities,
                        guint size)
{
    double mobility = 0;
    for (guint k = 0; k < size; k++)
        mobility += mobilities[k] * squared(span->gradient[k]);
    double more = greater((span_length(model, span, state) - span->length) / mobility, -span->pull);
    span->pull += more;
    for (guint k = 0; k < size; k++)
        state[k] -= more * mobilities[k] * span->gradient[k];
    return fabs(more) * mobility;
}

static void play_by_verlet(const CaromModel *model, double duration, guint steps)
{
    guint size = 2 * model->balls->len + model->pulleys->len;
    double before[MOST_COORDINATES], now[MOST_COORDINATES] = {0}, next[MOST_COORDINATES],
                                     mobilities[MOST_COORDINATES] = {0};
    for (guint k = 0; k < 2 * model->balls->len; k++) {
        now[k] = vec_on(carom_model_ball(model, k / 2)->position, (CaromAxis)(k % 2));
        mobilities[k] = 1 / carom_model_ball(model, k / 2)->mass;
    }
    for (guint i = 0; i < model->pulleys->len; i++)
        if (carom_model_pulley(model, i)->mass > 0)
            mobilities[2 * model->balls->len + i] =
                1 / carom_pulley_moment_of_inertia(carom_model_pulley(model, i));
    memcpy(before, now, sizeof now);
    Span spans[MOST_SPANS];
    guint count = list_spans(model, now, spans);
    for (guint done = 0; done < steps; done++) {
        double fall = GRAVITY * squared(duration / steps) / (done == 0 ? 2 : 1);
        for (guint k = 0; k < MOST_COORDINATES; k++)
            next[k] = 2 * now[k] - before[k] - (k < 2 * model->balls->len && k % 2 == 1 ? fall : 0);
        for (guint i = 0; i < count; i++)
            find_gradient(model, &spans[i], now, size);
        double worst = 1;
        for (int round = 0; round < 300 && worst > 1e-15; round++) {
            worst = 0;
            for (guint i = 0; i < count; i++)
                worst = greater(worst, pull_back(model, &spans[i], next, mobilities, size));
        }
        memcpy(before, now, sizeof now);
        memcpy(now, next, sizeof now);
    }
    for (guint i = 0; i < model->balls->len; i++)
        carom_model_ball(model, i)->position = vec(now[2 * (gsize)i], now[2 * i + 1]);
}

/* That other method knows no stops and no walls, so a scene is played only while its loads are well below. */
static double time_in_the_clear(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int tick = 1; tick < 100; tick++)
        for (guint i = 0; i < model->balls->len; i++)
            if (ball_at(world, tick / 100.0, i).position.y > 1.75)
                return tick / 100.0;
    return 1;
}

static void test_agreement(void)
{
    Seeds seeds = seeds_to_try(4, 200);
    double worst = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_rigging(seed, 3, POINT, OPEN ", " EARTH);
        double duration = time_in_the_clear(model);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(CaromModel) outcome = snapshot_at(world, duration);
        /* The other method's error at a snap is of first order, so it may need finer steps. */
        double apart = INFINITY;
        for (guint steps = 20000; steps < 2000000 && apart >= 1e-4; steps *= 4) {
            g_autoptr(CaromModel) other = carom_model_copy(model);
            play_by_verlet(other, duration, steps);
            apart = furthest_apart(other, outcome);
        }
        worst = greater(worst, apart);
        g_assert_cmpfloat(worst, <, 1e-4);
    }
    g_test_message("at most %.2g m apart", worst);
}

static void test_lossless(void)
{
    Seeds seeds = seeds_to_try(3, 100);
    Worst worst = {0};
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_rigging(seed, 3, 0.1, EARTH);
        set_elasticity(model, 1);
        check_minute(model, &worst);
    }
}

/* With losses there is no exact answer, but the account must hold, no string stretch, and the work be
 * bounded. */
static void test_with_everything(void)
{
    Seeds seeds = seeds_to_try(8, 400);
    double worst = 0;
    guint64 most_effort = 0;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model = invent_rigging(seed, 4, 0.1, EARTH);
        model->settings.elasticity = 0.25 * (seed % 5);
        model->settings.friction = 0.3 * (seed % 3);
        model->settings.drag = seed % 7 == 0 ? 0.5 : 0;
        model->settings.contact = seed % 11 == 0 ? CAROM_CONTACT_SOFT : CAROM_CONTACT_HARD;
        set_elasticity(model, seed % 2 == 0 ? 0 : 0.6);
        if (seed % 4 == 0)
            add_tether(model, 0, vec(2, 1.5), 30, 0.5);
        if (seed % 13 == 0 && model->anchors->len > 0)
            *carom_model_anchor(model, 0) =
                (CaromAnchor){carom_model_anchor(model, 0)->position, {0.05, 0.02}, 1.5};
        if (seed % 6 == 0)
            carom_model_string(model, 0)->cut_at = 3;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double error = account_error_until(world, 10);
        gboolean is_soft = model->settings.contact == CAROM_CONTACT_SOFT;
        worst = greater(worst, is_soft ? 0 : error);
        most_effort = MAX(most_effort, carom_world_effort(world));
        g_assert_cmpfloat(error, <, is_soft ? 1e-3 : 1e-6);
        g_assert_cmpfloat(rod_drift(carom_world_state(world), 10), <, 1e-9);
        g_assert_cmpuint(carom_world_effort(world), <, 100000000);
    }
    g_test_message("worst error %.2g, most effort %" G_GUINT64_FORMAT, worst, most_effort);
}

/* Whatever is done to it, the account closes and no string stretches. */
static void test_handled(void)
{
    Seeds seeds = seeds_to_try(4, 100);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromModel) model =
            invent_rigging(seed, 3, 0.1, EARTH ", 'elasticity': 0.5, 'friction': 0.2");
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Audit audit = {.peak = 0};
        for (int tick = 1; tick <= 20; tick++) {
            CaromVec target = {g_rand_double_range(rand, 0, 4), g_rand_double_range(rand, 0, 3)};
            if (tick % 4 == 0)
                carom_world_let_go(world);
            else if (tick % 7 == 0 && model->anchors->len > 0)
                carom_world_move_anchor(world, 0, target);
            else
                carom_world_pull(world, g_rand_int(rand) % model->balls->len, target);
            audit_read(&audit, totals_at(world, 0.25 * tick));
            g_assert_cmpfloat(rod_drift(carom_world_state(world), 0), <, 1e-6);
            g_assert_cmpuint(carom_world_effort(world), <, 100000000);
        }
        g_assert_cmpfloat(audit_share(&audit), <, 1e-4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/riggings/agreement", test_agreement);
    g_test_add_func("/riggings/lossless", test_lossless);
    g_test_add_func("/riggings/with-everything", test_with_everything);
    g_test_add_func("/riggings/handled", test_handled);
    return g_test_run();
}
