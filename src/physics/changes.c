/* Changes from outside. Each happens at the time on display, and what it does to the energy is work. */
#include "physics/bulk/bulk.h"
#include "physics/touch.h"

static void begin_change(CaromWorld *world)
{
    world->now = world->time;
    g_clear_pointer(&world->preview, carom_world_free);
}

static void book_as_work(CaromWorld *world, CaromTotals before)
{
    world->books[BOOK_WORK] += carom_world_totals(world).error - before.error;
}

/* For each ball of the old world, its index in the new one or NO_BALL. */
static int *match_balls(const CaromModel *old, const CaromModel *new)
{
    int *matches = g_new0(int, old->balls->len);
    for (guint i = 0, next = 0; i < old->balls->len; i++) {
        guint serial = carom_model_ball(old, i)->serial;
        while (next < new->balls->len && carom_model_ball(new, next)->serial < serial)
            next++;
        matches[i] =
            next < new->balls->len &&carom_model_ball(new, next)->serial == serial ? (int)next : NO_BALL;
    }
    return matches;
}

typedef struct {
    CaromWorld *world;
    const int *matches;
    double scale;
} Heir;

/* Of the new weights to the old. */
static double load_scale(const CaromSettings *old, const CaromSettings *new)
{
    return old->gravity != 0 ? greater(new->gravity / old->gravity, 0) : 1;
}

static void inherit_load(guint ball, Side side, CaromVec force, gpointer data)
{
    const Heir *heir = data;
    if (heir->matches[ball] == NO_BALL || (side_is_ball(side) && heir->matches[side.index] == NO_BALL))
        return;
    ball = (guint)heir->matches[ball];
    side.index = side_is_ball(side) ? heir->matches[side.index] : side.index;
    force = vec_scale(force, heir->scale);
    if (world_is_pile(heir->world)) {
        pile_load(heir->world, ball, side, force);
        return;
    }
    Neighbour *neighbour = heir->world->bodies ? neighbours_find(&heir->world->bodies[ball], side) : NULL;
    if (neighbour) {
        Neighbour *pair = neighbours_pair(heir->world, ball, neighbour);
        pair->normal_force = force.x;
        pair->friction_force = force.y;
    }
}

static gboolean was_packed(const CaromWorld *old, guint ball)
{
    return old->bodies ? old->bodies[ball].packed : world_is_pile(old);
}

/* A heap keeps the forces that it had found, or it would sag while they were found again. */
static void carry_over(CaromWorld *world, const CaromWorld *old, const int *matches)
{
    Heir heir = {world, matches, load_scale(world_settings(old), world_settings(world))};
    if (world_is_pile(old))
        pile_visit_loads(old, inherit_load, &heir);
    for (guint i = 0; i < old->count; i++) {
        if (matches[i] == NO_BALL || !was_packed(old, i))
            continue;
        if (world->bodies) {
            world->bodies[matches[i]].packed = world->bodies[matches[i]].crowded = TRUE;
            queue_set(&world->queue, (guint)matches[i], INFINITY);
        }
        for (guint k = 0; old->bodies && k < old->bodies[i].neighbours->len; k++) {
            const Neighbour *was = body_neighbour(&old->bodies[i], k);
            if (was->normal_force > 0)
                inherit_load(i, was->side, vec(was->normal_force, was->friction_force), &heir);
        }
    }
}

static gboolean any_is_packed(const CaromWorld *world)
{
    for (guint i = 0; world->bodies && i < world->count; i++)
        if (world->bodies[i].packed)
            return TRUE;
    return FALSE;
}

/* Closes the books of every step in hand. */
static void interrupt_all(CaromWorld *world)
{
    if (world_is_pile(world))
        pile_wake(world);
    for (guint i = 0; world->bodies && i < world->count; i++)
        group_interrupt(world, i);
}

static void rebuild(CaromWorld *world, const CaromModel *model, Form form)
{
    interrupt_all(world);
    g_autofree int *matches = match_balls(world->model, model);
    if (world->hand.ball != NO_BALL)
        world->hand.ball = matches[world->hand.ball];
    CaromWorld old = *world;
    world_build(world, model, form);
    carry_over(world, &old, matches);
    world_dismantle(&old);
}

void world_reform(CaromWorld *world, Form form)
{
    double shown = world->time;
    world->time = world->now;
    world_forget_display(world);
    rebuild(world, carom_world_state(world), form);
    world->time = shown;
}

static Form next_form(const CaromWorld *world)
{
    return world_is_pile(world) ? FORM_PILE : any_is_packed(world) ? FORM_BODIES : FORM_GAS;
}

void carom_world_replace(CaromWorld *world, const CaromModel *model)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    rebuild(world, model, next_form(world));
    world->next_review = 0;
    book_as_work(world, before);
}

/* Bodies keep their shells and neighbours, which for thousands of balls is most of the cost of a change. */
static void retune_bodies(CaromWorld *world, const CaromSettings *settings)
{
    double scale = load_scale(world_settings(world), settings);
    world->model->settings = *settings;
    world_derive_constants(world);
    interrupt_all(world);
    for (guint i = 0; i < world->count; i++) {
        Body *body = &world->bodies[i];
        body->step = INFINITY;
        for (guint k = 0; k < body->neighbours->len; k++) {
            body_neighbour(body, k)->normal_force *= scale;
            body_neighbour(body, k)->friction_force *= scale;
        }
    }
    for (guint i = 0; i < world->count; i++)
        if (!world->bodies[i].packed)
            predict_event(world, i, FALSE);
}

void carom_world_retune(CaromWorld *world, const CaromSettings *settings)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    gboolean keeps_bodies = world->bodies && !world->wraps && world->count >= SMALLEST_BULK &&
                            (any_is_packed(world) || !gas_suits(world, settings));
    if (keeps_bodies) {
        retune_bodies(world, settings);
    } else {
        g_autoptr(CaromModel) model = carom_model_copy(carom_world_state(world));
        model->settings = *settings;
        rebuild(world, model, next_form(world));
    }
    book_as_work(world, before);
}

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    for (guint i = 0; i < world->model->springs->len; i++) {
        const CaromEnd *ends = carom_model_spring(world->model, i)->ends;
        for (int k = 0; k < 2; k++)
            if (ends[k].is_anchor && ends[k].index == index)
                group_interrupt(world, ends[1 - k].index);
    }
    carom_model_anchor(world->model, index)->position = position;
    book_as_work(world, before);
}

static void disturb_held_ball(CaromWorld *world, guint index)
{
    begin_change(world);
    if (world_is_pile(world))
        pile_wake(world);
    else if (world->bulk)
        world_reform(world, FORM_BODIES);
    if (world->bodies)
        group_interrupt(world, index);
}

void carom_world_pull(CaromWorld *world, guint index, CaromVec target)
{
    if (world->hand.ball != (int)index) {
        carom_world_let_go(world);
        world->hand.ball = (int)index;
        world->hand.laps = carom_model_ball(carom_world_state(world), index)->laps;
    }
    disturb_held_ball(world, index);
    world->hand.target = vec_add(target, vec_times(world->hand.laps, world_settings(world)->size));
}

void carom_world_let_go(CaromWorld *world)
{
    if (world->hand.ball == NO_BALL)
        return;
    disturb_held_ball(world, (guint)world->hand.ball);
    world->hand.ball = NO_BALL;
    if (world->bodies && gas_suits(world, world_settings(world)) && !any_is_packed(world))
        world_reform(world, FORM_GAS);
}
