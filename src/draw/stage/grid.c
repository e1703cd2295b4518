#include "draw/stage/grid.h"

#include "draw/stage/box.h"
#include "draw/stage/captions.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define WIDEST_SQUARE 120.0 /* pixels */
#define FIGURE_SIZE 13.0
#define TOOLS_GAP 6.0 /* pixels */

typedef struct {
    double step; /* m */
    double first;
    int count;
} Rulings;

static Rulings rulings_of(const Stage *stage, CaromRect table, CaromAxis axis)
{
    CaromVec least = carom_view_to_metres(&stage->view, vec(table.x, table.y + table.height));
    CaromVec most = carom_view_to_metres(&stage->view, vec(table.x + table.width, table.y));
    double step = carom_number_round_down(WIDEST_SQUARE / stage->view.scale);
    double slack = 1 / stage->view.scale;
    double first = ceil((vec_on(vec_sub(least, stage->frame.origin), axis) - slack) / step);
    double last = floor((vec_on(vec_sub(most, stage->frame.origin), axis) + slack) / step);
    return (Rulings){step, first, table.width > 0 && table.height > 0 ? (int)(last - first) + 1 : 0};
}

/* Where a ruling meets the table's bottom or left edge. */
static CaromVec foot_of(const Stage *stage, CaromRect table, CaromAxis axis, double coordinate)
{
    CaromVec pixel =
        carom_view_to_pixels(&stage->view, vec_add(stage->frame.origin, vec_along(axis, coordinate)));
    return vec_with(vec(table.x, table.y + table.height), axis, floor(vec_on(pixel, axis)) + 0.5);
}

void draw_grid(const Stage *stage)
{
    CaromRect table = table_rect(stage);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        Rulings rulings = rulings_of(stage, table, axis);
        for (int i = 0; i < rulings.count; i++) {
            CaromVec foot = foot_of(stage, table, axis, (rulings.first + i) * rulings.step);
            paint_line(stage->cr, foot,
                       axis == CAROM_X ? vec(foot.x, table.y) : vec(table.x + table.width, foot.y));
            paint_stroke(
                stage->cr,
                paint_mix(stage->theme->table, stage->theme->wall, rulings.first + i == 0 ? 0.7 : 0.25),
                stage->pen);
        }
    }
}

/* Figures too near a corner would be cut, or meet the notes or the other axis. The last has the unit. */
void draw_coordinates(const Stage *stage)
{
    CaromRect table = table_rect(stage);
    double notes = notes_height(stage);
    double top = greater(12, notes > 0 ? stage->view.stage.y + notes + 24 - table.y : 0);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        Rulings rulings = rulings_of(stage, table, axis);
        TextStyle style = {FIGURE_SIZE, stage->theme->faint_ink, FALSE, axis == CAROM_X ? 0.5 : 0};
        CaromRect room = axis == CAROM_X
                             ? (CaromRect){table.x + 36, table.y, table.width - 72, table.height}
                             : (CaromRect){table.x, table.y + top, table.width, table.height - top - 24};
        gboolean has_unit = FALSE;
        for (int i = rulings.count - 1; i >= 0; i--) {
            double coordinate = (rulings.first + i) * rulings.step;
            CaromVec point =
                vec_add(foot_of(stage, table, axis, coordinate), axis == CAROM_X ? vec(0, -11) : vec(6, 0));
            /* An open box reaches under the window's tools. */
            if (axis == CAROM_Y)
                point.x = greater(point.x, stage->view.stage.x + stage->look->left_room + TOOLS_GAP);
            if (!carom_rect_holds(room, point))
                continue;
            g_autofree char *text = has_unit
                                        ? g_strdup(carom_number_rounded(coordinate, 7).text)
                                        : g_strdup_printf(axis == CAROM_X ? _("x = %s m") : _("y = %s m"),
                                                          carom_number_rounded(coordinate, 7).text);
            double width = paint_text(stage->cr, point, style, text);
            labels_keep_off(stage->labels,
                            (CaromRect){point.x - style.align * width, point.y - FIGURE_SIZE * 0.7, width,
                                        FIGURE_SIZE * 1.4});
            has_unit = TRUE;
        }
    }
}
