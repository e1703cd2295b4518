#include "lab/analysis/impacts.h"

#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

/* Shares of the largest figure that are noise: from rounding, and from summing over a soft contact. */
#define ROUNDING 1e-11
#define SUMMING 1e-4

#define FLAT 1e-6 /* radians between a bar and what it lands on */

static double above(double value, double noise)
{
    return fabs(value) > noise ? value : 0;
}

static CaromVec vec_above(CaromVec value, double noise)
{
    return vec(above(value.x, noise), above(value.y, noise));
}

static CaromHolding holding_of(CaromBall ball, CaromMovement movement, double noise)
{
    ball.velocity = vec_above(movement.velocity, noise);
    ball.spin = above(movement.spin, noise / ball.radius);
    return (CaromHolding){ball.velocity, vec_scale(ball.velocity, ball.mass),
                          carom_ball_kinetic_energy(&ball), carom_ball_rotational_energy(&ball)};
}

static double energy_of(const CaromHolding *holding)
{
    return holding->kinetic + holding->rotational;
}

static void add_up(CaromImpactBooks *books, const CaromChosenImpact *chosen)
{
    const CaromImpact *impact = &chosen->impact;
    double speed = 0;
    for (guint i = 0; i < books->ball_count; i++)
        speed += vec_length(impact->before[i].velocity);
    for (int side = 0; side < CAROM_IMPACT_SIDES; side++) {
        CaromHolding *total = &books->totals[side];
        double size = 0;
        for (guint i = 0; i < books->ball_count; i++) {
            CaromHolding ball =
                holding_of(chosen->balls[i], side == CAROM_BEFORE ? impact->before[i] : impact->after[i],
                           ROUNDING * speed);
            books->balls[side][i] = ball;
            total->momentum = vec_add(total->momentum, ball.momentum);
            total->kinetic += ball.kinetic;
            total->rotational += ball.rotational;
            size += vec_length(ball.momentum);
        }
        total->momentum = vec_above(total->momentum, ROUNDING * size);
        total->velocity = vec(NAN, NAN);
    }
}

/*
 * What a ball gained beyond the impact's own push came from its rail, if across it, or from elsewhere.
 * Returns whether either ball got any from elsewhere.
 */
static gboolean trace_impulses(CaromImpactBooks *books, const CaromChosenImpact *chosen, double accuracy)
{
    const CaromImpact *impact = &chosen->impact;
    CaromVec others = {0, 0};
    gboolean is_disturbed = FALSE;
    double size = vec_length(impact->push);
    for (guint i = 0; i < books->ball_count; i++) {
        CaromVec before = books->balls[CAROM_BEFORE][i].momentum;
        CaromVec gain = vec_sub(books->balls[CAROM_AFTER][i].momentum, before);
        CaromVec extra = vec_step(gain, impact->push, i == 0 ? -1 : 1);
        CaromVec along = vec_times(extra, carom_ball_freedom(&chosen->balls[i]));
        books->from_rails = vec_add(books->from_rails, vec_sub(extra, along));
        others = vec_add(others, along);
        is_disturbed |= vec_length(along) > accuracy * impact->impulse;
        size += vec_length(before);
    }
    books->from_rails = vec_above(books->from_rails, ROUNDING * size);
    /* Between two balls the push cancels, and its error with it. */
    books->from_others =
        vec_above(others, ROUNDING * size + (impact->with_wall ? accuracy * impact->impulse : 0));
    if (impact->with_wall)
        books->from_wall =
            vec_above(vec_add(impact->push, vec_sub(others, books->from_others)), ROUNDING * size);
    return is_disturbed;
}

/* The point of the first's centre line that is nearest to the second's. */
static CaromVec nearest_to_body(const CaromBall *first, const CaromBall *second)
{
    CaromWall own = carom_bar_line(first);
    CaromWall theirs = carom_bar_line(second);
    const CaromVec trials[] = {own.from, own.to, carom_body_nearest(first, theirs.from),
                               carom_body_nearest(first, theirs.to)};
    CaromVec best = trials[0];
    for (gsize i = 1; i < G_N_ELEMENTS(trials); i++)
        if (vec_distance(trials[i], carom_body_nearest(second, trials[i])) <
            vec_distance(best, carom_body_nearest(second, best)))
            best = trials[i];
    return best;
}

/* A wall meets a bar's end, unless it meets its face. There the change of spin, I·Δω = r × J, tells the
 * place. */
static CaromVec nearest_to_wall(const CaromBall *bar, const CaromImpact *impact)
{
    CaromVec axis = vec_polar(1, bar->angle);
    double lean = vec_dot(axis, impact->normal);
    double leverage = vec_cross(axis, impact->push);
    double gain = carom_ball_moment_of_inertia(bar) * (impact->after[0].spin - impact->before[0].spin);
    double along = fabs(lean) > FLAT && !carom_impact_is_snap(impact) ? carom_bar_reach(bar, lean > 0 ? 0 : 1)
                   : leverage != 0                                    ? gain / leverage
                                                                      : 0;
    return vec_step(bar->position, axis, clamped(along, carom_bar_reach(bar, 0), carom_bar_reach(bar, 1)));
}

CaromVec carom_impact_point(const CaromChosenImpact *chosen)
{
    const CaromBall *first = &chosen->balls[0];
    CaromVec core = !carom_ball_is_bar(first)  ? first->position
                    : chosen->impact.with_wall ? nearest_to_wall(first, &chosen->impact)
                                               : nearest_to_body(first, &chosen->balls[1]);
    return vec_step(core, chosen->impact.normal, carom_impact_is_snap(&chosen->impact) ? 0 : -first->radius);
}

/* Of the points that meet. A ball's spin adds nothing along the normal. */
static double parting_speed(const CaromImpactBooks *books, const CaromChosenImpact *chosen, int side)
{
    const CaromImpact *impact = &chosen->impact;
    double speed =
        vec_dot(vec_sub(books->balls[side][0].velocity, books->balls[side][1].velocity), impact->normal);
    for (guint i = 0; i < books->ball_count; i++)
        if (carom_ball_is_bar(&chosen->balls[i]))
            speed +=
                (i == 0 ? 1 : -1) * (side == CAROM_BEFORE ? impact->before : impact->after)[i].spin *
                vec_cross(vec_sub(carom_impact_point(chosen), chosen->balls[i].position), impact->normal);
    return speed;
}

CaromImpactBooks carom_impact_books(const CaromChosenImpact *chosen)
{
    const CaromImpact *impact = &chosen->impact;
    double accuracy = impact->soft ? SUMMING : ROUNDING;
    CaromImpactBooks books = {.ball_count = impact->with_wall ? 1 : 2, .impulse = impact->impulse};
    add_up(&books, chosen);
    gboolean is_disturbed = trace_impulses(&books, chosen, accuracy);
    books.friction_impulse = above(fabs(vec_cross(impact->normal, impact->push)), accuracy * impact->impulse);

    double energy = energy_of(&books.totals[CAROM_BEFORE]);
    double approach = -parting_speed(&books, chosen, CAROM_BEFORE);
    double gain = energy_of(&books.totals[CAROM_AFTER]) - energy;
    /* A soft contact's heat is a sum of readings. Where nothing else acts, the two totals give more figures.
     */
    gboolean takes_totals = impact->soft && !is_disturbed && impact->lost != 0;
    books.lost = above(takes_totals ? -gain : impact->lost, ROUNDING * energy);
    books.other_work = above(gain + books.lost, accuracy * energy);
    books.elasticity =
        approach > 0 ? above(parting_speed(&books, chosen, CAROM_AFTER) / approach, accuracy) : NAN;
    return books;
}

char *carom_impact_title(const CaromScene *scene, const CaromChosenImpact *chosen)
{
    const CaromImpact *impact = &chosen->impact;
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, chosen->number);
    g_autofree char *ball = carom_body_name(scene, impact->ball);
    CaromNumberText time = {"?"};
    if (!carom_secrets_hide_any_motion(&scene->secrets))
        time = carom_number_rounded(impact->time, 5);
    if (carom_thing_is_plain_wall(scene, chosen->other))
        return g_strdup_printf(_("Impact %s at %s s: %s and a wall"), number, time.text, ball);
    g_autofree char *other = carom_scene_name(scene, chosen->other);
    if (carom_impact_is_explosion(impact))
        return g_strdup_printf(_("Explosion at %s s: %s and %s"), time.text, ball, other);
    if (carom_impact_is_snap(impact))
        /* Translators: the last is the name of a string. */
        return g_strdup_printf(_("Impact %s at %s s: %s snaps taut"), number, time.text, other);
    return g_strdup_printf(_("Impact %s at %s s: %s and %s"), number, time.text, ball, other);
}

typedef enum {
    VELOCITY,
    SPEED,
    ANGLE,
    VELOCITY_X,
    VELOCITY_Y,
    MOMENTUM,
    MOMENTUM_SIZE,
    MOMENTUM_X,
    MOMENTUM_Y,
    KINETIC,
    ROTATIONAL,
    COLUMNS
} Column;

static const struct {
    const char *name, *unit;
    gboolean tells_mass;
} columns[COLUMNS] = {
    [VELOCITY] = {N_("Velocity"), "m/s"},
    [SPEED] = {N_("Speed"), "m/s"},
    [ANGLE] = {N_("Angle"), "°"},
    [VELOCITY_X] = {N_("Velocity x"), "m/s"},
    [VELOCITY_Y] = {N_("Velocity y"), "m/s"},
    [MOMENTUM] = {N_("Momentum"), "kg·m/s", TRUE},
    [MOMENTUM_SIZE] = {N_("Momentum"), "kg·m/s", TRUE},
    [MOMENTUM_X] = {N_("Momentum x"), "kg·m/s", TRUE},
    [MOMENTUM_Y] = {N_("Momentum y"), "kg·m/s", TRUE},
    [KINETIC] = {N_("Kinetic energy"), "J", TRUE},
    [ROTATIONAL] = {N_("Energy of spin"), "J", TRUE},
};

/* On a line, one part of each vector is 0. The total has no velocity, so its angle is its momentum's. */
static double cell_of(const CaromHolding *holding, Column column)
{
    CaromVec v = holding->velocity;
    CaromVec p = holding->momentum;
    const double cells[COLUMNS] = {
        v.x + v.y,
        vec_length(v),
        vec_bound(p) > 0 ? atan2(p.y + 0.0, p.x) / CAROM_DEGREE : NAN,
        v.x,
        v.y,
        p.x + p.y,
        vec_length(p),
        p.x,
        p.y,
        holding->kinetic,
        holding->rotational,
    };
    return cells[column];
}

static gboolean has_any(const CaromImpactBooks *books, Column column)
{
    gboolean any = FALSE;
    for (guint i = 0; i < books->ball_count; i++)
        any |= cell_of(&books->balls[CAROM_BEFORE][i], column) != 0 ||
               cell_of(&books->balls[CAROM_AFTER][i], column) != 0;
    return any;
}

static void add_headings(CaromSheet *sheet, const gboolean *wanted)
{
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_add_text(sheet, "");
    carom_sheet_add_text(sheet, _("Mass"));
    for (Column column = 0; column < COLUMNS; column++) {
        if (wanted[column]) {
            carom_sheet_take_text(sheet, carom_heading(_(columns[column].name), columns[column].unit));
            carom_sheet_add_text(sheet, "");
        }
    }
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_add_text(sheet, "");
    carom_sheet_add_text(sheet, "(kg)");
    for (Column column = 0; column < COLUMNS; column++) {
        if (wanted[column]) {
            carom_sheet_add_text(sheet, _("before"));
            carom_sheet_add_text(sheet, _("after"));
        }
    }
}

static void add_cells(CaromSheet *sheet, const CaromHolding *before, const CaromHolding *after,
                      const gboolean *wanted, gboolean is_secret)
{
    for (Column column = 0; column < COLUMNS; column++) {
        if (wanted[column] && is_secret) {
            carom_sheet_add_text(sheet, "?");
            carom_sheet_add_text(sheet, "?");
        } else if (wanted[column]) {
            carom_sheet_add_number(sheet, cell_of(before, column));
            carom_sheet_add_number(sheet, cell_of(after, column));
        }
    }
}

static void add_table(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen,
                      gboolean in_parts)
{
    CaromImpactBooks books = carom_impact_books(chosen);
    gboolean is_oblique = has_any(&books, VELOCITY_X) && has_any(&books, VELOCITY_Y);
    gboolean hides_masses = carom_secrets_hide_a_mass(&scene->secrets);
    gboolean hides_motion = carom_secrets_hide_any_motion(&scene->secrets);
    gboolean wanted[COLUMNS] = {[KINETIC] = TRUE, [ROTATIONAL] = has_any(&books, ROTATIONAL)};
    wanted[VELOCITY] = wanted[MOMENTUM] = !is_oblique;
    wanted[SPEED] = wanted[ANGLE] = wanted[MOMENTUM_SIZE] = is_oblique && !in_parts;
    wanted[VELOCITY_X] = wanted[VELOCITY_Y] = wanted[MOMENTUM_X] = wanted[MOMENTUM_Y] =
        is_oblique && in_parts;
    for (Column column = 0; column < COLUMNS; column++)
        wanted[column] &= !(hides_masses && columns[column].tells_mass);

    add_headings(sheet, wanted);
    for (guint i = 0; i < books.ball_count; i++) {
        const CaromBall *ball = &chosen->balls[i];
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_take_text(sheet, carom_body_name(scene, carom_body_serial(ball)));
        if (carom_secrets_hide_mass(&scene->secrets, carom_body_serial(ball)))
            carom_sheet_add_text(sheet, "?");
        else
            carom_sheet_add_number(sheet, ball->mass);
        add_cells(sheet, &books.balls[CAROM_BEFORE][i], &books.balls[CAROM_AFTER][i], wanted, hides_motion);
    }
    if (books.ball_count == 1 || hides_masses || hides_motion)
        return;
    carom_sheet_start_row(sheet, CAROM_SHEET_TOTALS);
    carom_sheet_add_text(sheet, _("Total"));
    carom_sheet_add_number(sheet, NAN);
    add_cells(sheet, &books.totals[CAROM_BEFORE], &books.totals[CAROM_AFTER], wanted, FALSE);
}

void carom_impact_add_holdings(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen)
{
    add_table(sheet, scene, chosen, FALSE);
}

void carom_impact_add_components(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen)
{
    add_table(sheet, scene, chosen, TRUE);
}

static void add_if_any(CaromSheet *sheet, const char *name, const char *unit, double number)
{
    if (number != 0)
        carom_sheet_add_fact(sheet, name, unit, number);
}

static void add_outside_impulse(CaromSheet *sheet, CaromKindId from, CaromVec impulse)
{
    static const char *const names[CAROM_KINDS][CAROM_AXES] = {
        [CAROM_KIND_WALL] = {N_("Impulse from the wall, x"), N_("Impulse from the wall, y")},
        [CAROM_KIND_PULLEY] = {N_("Impulse from the pulley, x"), N_("Impulse from the pulley, y")},
        [CAROM_KIND_STRING] = {N_("Impulse from the string, x"), N_("Impulse from the string, y")},
    };
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        add_if_any(sheet, _(names[names[from][axis] ? from : CAROM_KIND_WALL][axis]), "N s",
                   vec_on(impulse, axis));
}

void carom_impact_add_outcome(CaromSheet *sheet, const CaromRun *run)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    CaromImpactBooks books = carom_impact_books(chosen);
    if (carom_secrets_exist(&carom_run_scene(run)->secrets)) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_add_text(sheet, _("The lesson hides the rest"));
        return;
    }
    carom_sheet_add_fact(sheet, _("Impulse"), "N s", books.impulse);
    add_if_any(sheet, _("Impulse of friction"), "N s", books.friction_impulse);
    add_outside_impulse(sheet, chosen->other.kind, books.from_wall);
    add_if_any(sheet, _("Impulse from a rail, x"), "N s", books.from_rails.x);
    add_if_any(sheet, _("Impulse from a rail, y"), "N s", books.from_rails.y);
    add_if_any(sheet, _("Impulse from other forces, x"), "N s", books.from_others.x);
    add_if_any(sheet, _("Impulse from other forces, y"), "N s", books.from_others.y);
    if (carom_impact_is_explosion(&chosen->impact)) {
        carom_sheet_add_fact(sheet, _("Energy released"), "J", -books.lost);
        add_if_any(sheet, _("Work by other forces"), "J", books.other_work);
        return;
    }
    carom_sheet_add_fact(sheet,
                         carom_run_impact_phase(run) == CAROM_IMPACT_OVER ? _("Energy lost")
                                                                          : _("Energy that will be lost"),
                         "J", books.lost);
    add_if_any(sheet, _("Work by other forces"), "J", books.other_work);
    carom_sheet_add_fact(sheet, _("Measured elasticity"), NULL, books.elasticity);
    add_if_any(sheet, _("Time in contact"), "s", chosen->impact.duration);
}
