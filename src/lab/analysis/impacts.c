#include "lab/analysis/impacts.h"

#include "lab/analysis/names.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

/* Shares of the largest figure that are noise: from rounding, and from summing over a soft contact. */
#define ROUNDING 1e-11
#define SUMMING 1e-4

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

static double parting_speed(const CaromImpactBooks *books, int side, CaromVec normal)
{
    return vec_dot(vec_sub(books->balls[side][0].velocity, books->balls[side][1].velocity), normal);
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
    double approach = -parting_speed(&books, CAROM_BEFORE, impact->normal);
    double gain = energy_of(&books.totals[CAROM_AFTER]) - energy;
    /* Where nothing else acts, the loss is simply what the table's two totals differ by. */
    books.lost = impact->lost == 0 ? 0 : above(is_disturbed ? impact->lost : -gain, ROUNDING * energy);
    books.other_work = above(gain + books.lost, accuracy * energy);
    books.elasticity =
        approach > 0 ? above(parting_speed(&books, CAROM_AFTER, impact->normal) / approach, accuracy) : NAN;
    return books;
}

char *carom_impact_title(const CaromScene *scene, const CaromChosenImpact *chosen)
{
    const CaromImpact *impact = &chosen->impact;
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, chosen->number);
    g_autofree char *ball = carom_subject_name(scene, CAROM_OF_BALL, impact->ball);
    CaromNumberText time = carom_number_rounded(impact->time, 5);
    if (impact->with_wall)
        return g_strdup_printf(_("Impact %s at %s s: %s and a wall"), number, time.text, ball);
    g_autofree char *other = carom_subject_name(scene, CAROM_OF_BALL, impact->other);
    return g_strdup_printf(_("Impact %s at %s s: %s and %s"), number, time.text, ball, other);
}

enum { COLUMNS = 6, VELOCITY_COLUMNS = 2 };

static double column_of(const CaromHolding *holding, int column)
{
    const double cells[COLUMNS] = {holding->velocity.x, holding->velocity.y, holding->momentum.x,
                                   holding->momentum.y, holding->kinetic,    holding->rotational};
    return cells[column];
}

static void add_holding(CaromSheet *sheet, const CaromHolding *holding, const gboolean *wanted)
{
    for (int column = 0; column < COLUMNS; column++)
        if (wanted[column])
            carom_sheet_add_number(sheet, column_of(holding, column));
}

void carom_impact_add_holdings(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen)
{
    /* Translators: short column headings; Ek and Er are kinetic and rotational energy. */
    const char *const headings[COLUMNS][2] = {{"vx", "m/s"},    {"vy", "m/s"},  {"px", "kg m/s"},
                                              {"py", "kg m/s"}, {_("Ek"), "J"}, {_("Er"), "J"}};
    CaromImpactBooks books = carom_impact_books(chosen);
    gboolean wanted[COLUMNS] = {FALSE};
    for (int column = 0; column < (scene->secrets.masses->len > 0 ? VELOCITY_COLUMNS : COLUMNS); column++)
        for (guint i = 0; i < books.ball_count; i++)
            wanted[column] |= column_of(&books.balls[CAROM_BEFORE][i], column) != 0 ||
                              column_of(&books.balls[CAROM_AFTER][i], column) != 0;

    for (int side = 0; side < CAROM_IMPACT_SIDES; side++) {
        carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
        carom_sheet_add_text(sheet, side == CAROM_BEFORE ? _("Before") : _("After"));
        for (int column = 0; side == CAROM_BEFORE && column < COLUMNS; column++)
            if (wanted[column])
                carom_sheet_take_text(sheet, carom_heading(headings[column][0], headings[column][1]));
        for (guint i = 0; i < books.ball_count; i++) {
            carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
            carom_sheet_take_text(sheet, carom_subject_name(scene, CAROM_OF_BALL, chosen->balls[i].serial));
            add_holding(sheet, &books.balls[side][i], wanted);
        }
        if (books.ball_count == 1)
            continue;
        carom_sheet_start_row(sheet, CAROM_SHEET_TOTALS);
        carom_sheet_add_text(sheet, _("Total"));
        add_holding(sheet, &books.totals[side], wanted);
    }
}

static void add_if_any(CaromSheet *sheet, const char *name, const char *unit, double number)
{
    if (number != 0)
        carom_sheet_add_fact(sheet, name, unit, number);
}

void carom_impact_add_outcome(CaromSheet *sheet, const CaromScene *scene, const CaromChosenImpact *chosen)
{
    CaromImpactBooks books = carom_impact_books(chosen);
    if (carom_secrets_exist(&scene->secrets)) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_add_text(sheet, _("The lesson hides the rest"));
        return;
    }
    carom_sheet_add_fact(sheet, _("Impulse"), "N s", books.impulse);
    add_if_any(sheet, _("Impulse of friction"), "N s", books.friction_impulse);
    add_if_any(sheet, _("Impulse from the wall, x"), "N s", books.from_wall.x);
    add_if_any(sheet, _("Impulse from the wall, y"), "N s", books.from_wall.y);
    add_if_any(sheet, _("Impulse from a rail, x"), "N s", books.from_rails.x);
    add_if_any(sheet, _("Impulse from a rail, y"), "N s", books.from_rails.y);
    add_if_any(sheet, _("Impulse from other forces, x"), "N s", books.from_others.x);
    add_if_any(sheet, _("Impulse from other forces, y"), "N s", books.from_others.y);
    carom_sheet_add_fact(sheet, _("Energy lost"), "J", books.lost);
    add_if_any(sheet, _("Work by other forces"), "J", books.other_work);
    carom_sheet_add_fact(sheet, _("Measured elasticity"), NULL, books.elasticity);
    add_if_any(sheet, _("Time in contact"), "s", chosen->impact.duration);
}
