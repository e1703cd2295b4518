/*
 * A cell depends on a value if it changes when that value is disturbed. So nothing here knows which columns
 * the table has.
 */
#include "draw/export/impact-table.h"

#include "draw/export/table.h"
#include "draw/stage/impact.h"
#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

#define SAME 1e-9

static const ValueId sources[] = {VALUE_MASS, VALUE_VELOCITY_BEFORE, VALUE_VELOCITY_AFTER,
                                  VALUE_DIRECTION_BEFORE, VALUE_DIRECTION_AFTER};

static gboolean is_direction(ValueId id)
{
    return id == VALUE_DIRECTION_BEFORE || id == VALUE_DIRECTION_AFTER;
}

/* A mixture of the impact's own velocities, so that one on a line stays on it. */
static CaromVec nudge_of(const CaromImpact *impact)
{
    CaromVec nudge = {0, 0};
    for (int i = 0; i < (impact->with_wall ? 1 : 2); i++)
        nudge = vec_step(vec_step(nudge, impact->before[i].velocity, G_PI / (7 + i)),
                         impact->after[i].velocity, G_E / (17 + i));
    return nudge;
}

static CaromChosenImpact disturbed(CaromChosenImpact chosen, guint which, ValueId id)
{
    CaromImpact *impact = &chosen.impact;
    gboolean is_after = id == VALUE_VELOCITY_AFTER || id == VALUE_DIRECTION_AFTER;
    CaromVec *velocity = &(is_after ? impact->after : impact->before)[which].velocity;
    if (id == VALUE_MASS)
        chosen.balls[which].mass *= G_SQRT2;
    else if (!is_direction(id))
        *velocity = vec_add(*velocity, nudge_of(impact));
    else if (!impact_is_head_on(impact))
        *velocity = vec_polar(vec_length(*velocity), atan2(velocity->y, velocity->x) + 0.1);
    return chosen;
}

static CaromSheet *sheet_of(const CaromRun *run, CaromChosenImpact chosen)
{
    CaromSheet *sheet = carom_sheet_new();
    carom_impact_add_holdings(sheet, carom_run_scene(run), &chosen);
    return sheet;
}

/* If the table has changed its shape, any number may have changed. */
static gboolean differs(const CaromSheet *sheet, const CaromSheet *other, guint row, guint column)
{
    CaromCell cell = carom_sheet_cell(sheet, row, column);
    if (cell.text)
        return FALSE;
    if (carom_sheet_rows(sheet) != carom_sheet_rows(other) ||
        carom_sheet_columns(sheet) != carom_sheet_columns(other))
        return TRUE;
    double number = carom_sheet_cell(other, row, column).number;
    return !isnan(cell.number) != !isnan(number) ||
           fabs(number - cell.number) > SAME * greater(fabs(number), fabs(cell.number));
}

typedef struct {
    guint count; /* of the masses and velocities that it depends on */
    Value last;
    gboolean is_asked;
} Dependence;

static void trace_value(const CaromRun *run, const CaromQuiz *quiz, const CaromSheet *sheet, guint which,
                        ValueId id, Dependence *cells)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    Value value = {id, carom_body_serial(&chosen->balls[which])};
    g_autoptr(CaromSheet) other = sheet_of(run, disturbed(*chosen, which, id));
    guint columns = carom_sheet_columns(sheet);
    for (guint i = 0; i < carom_sheet_rows(sheet) * columns; i++) {
        if (!differs(sheet, other, i / columns, i % columns))
            continue;
        cells[i].is_asked |= quiz_asks(quiz, run, value);
        if (!is_direction(id)) {
            cells[i].count++;
            cells[i].last = value;
        }
    }
}

/* A cell that follows from one value alone stands for that value. */
static CaromValueSpot spot_of(const CaromRun *run, const CaromQuiz *quiz, Dependence cell, guint row,
                              guint column)
{
    if (cell.count == 0)
        return (CaromValueSpot){.is_asked = cell.is_asked};
    char *key =
        cell.count == 1 ? value_key(run, cell.last) : g_strdup_printf("table.%u.%u", row + 1, column + 1);
    return (CaromValueSpot){key, g_strdup_printf(_("Table, row %u, column %u"), row + 1, column + 1),
                            .is_asked = cell.is_asked || quiz_lists(quiz, key)};
}

double draw_impact_table(cairo_t *cr, const CaromRun *run, const CaromLook *look, double width)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    g_autoptr(CaromSheet) sheet = sheet_of(run, *chosen);
    guint columns = carom_sheet_columns(sheet);
    guint count = carom_sheet_rows(sheet) * columns;
    g_autofree Dependence *cells = g_new0(Dependence, count);
    for (guint which = 0; which < (chosen->impact.with_wall ? 1U : 2U); which++)
        for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
            trace_value(run, &look->quiz, sheet, which, sources[i], cells);
    g_autoptr(GArray) values = quiz_spots_new();
    for (guint i = 0; i < count; i++) {
        CaromValueSpot spot = spot_of(run, &look->quiz, cells[i], i / columns, i % columns);
        g_array_append_val(values, spot);
    }
    return draw_sheet(cr, sheet, values, look, width);
}
