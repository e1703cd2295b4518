#include "lab/tables.h"

#include "lab/analysis/sheet.h"
#include "lab/measure.h"
#include "scene/numbers.h"

enum { REPORT_INTERVAL = 100000 }; /* µs */

typedef struct {
    FILE *stream;
    const CaromScene *scene;
    GString *row;
} Writer;

static void add_number(Writer *writer, double value)
{
    g_string_append_c(g_string_append(writer->row, carom_number_exact(value).text), ',');
}

static void add_text(Writer *writer, const char *text)
{
    carom_csv_append_text(writer->row, text);
    g_string_append_c(writer->row, ',');
}

static void add_ball(Writer *writer, guint serial)
{
    add_text(writer, g_ptr_array_index(writer->scene->ball_ids, serial));
}

/* A failure stays in the stream's error flag. */
static void end_row(Writer *writer)
{
    writer->row->str[writer->row->len - 1] = '\n';
    (void)fputs(writer->row->str, writer->stream);
    g_string_truncate(writer->row, 0);
}

static void write_balls(Writer *writer, CaromWorld *world)
{
    const CaromModel *model = carom_world_state(world);
    CaromNumberText time = carom_number_exact(carom_world_time(world));
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        add_text(writer, time.text);
        add_ball(writer, ball->serial);
        const double cells[] = {ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y,
                                ball->spin};
        for (gsize k = 0; k < G_N_ELEMENTS(cells); k++)
            add_number(writer, cells[k]);
        end_row(writer);
    }
}

/* Scripts rely on this order, so new columns go at the end. */
enum { IMPACT_COUNT = CAROM_QUANTITIES };
static const int totals_columns[] = {
    CAROM_KINETIC,     CAROM_ROTATIONAL,    CAROM_GRAVITATIONAL, CAROM_ELASTIC,    CAROM_THERMAL,
    CAROM_WORK,        CAROM_ERROR,         CAROM_MOMENTUM_X,    CAROM_MOMENTUM_Y, IMPACT_COUNT,
    CAROM_IMPACT_HEAT, CAROM_FRICTION_HEAT, CAROM_DRAG_HEAT,
};

static void write_totals(Writer *writer, CaromWorld *world)
{
    CaromTotals totals = carom_world_totals(world);
    add_number(writer, carom_world_time(world));
    for (gsize i = 0; i < G_N_ELEMENTS(totals_columns); i++) {
        int column = totals_columns[i];
        add_number(writer, column == IMPACT_COUNT ? (double)totals.impacts
                                                  : carom_totals_get(&totals, (CaromQuantityId)column));
    }
    end_row(writer);
}

static void write_impact(const CaromImpact *impact, gpointer data)
{
    Writer *writer = data;
    if (impact->soft)
        return;
    add_number(writer, impact->time);
    add_ball(writer, impact->ball);
    if (impact->with_wall)
        add_text(writer, "wall");
    else
        add_ball(writer, impact->other);
    add_number(writer, impact->impulse);
    add_number(writer, impact->lost);
    end_row(writer);
}

static void write_headings(Writer *writer, CaromTable table)
{
    g_string_append(writer->row, "t (s),");
    if (table == CAROM_TABLE_BALLS)
        g_string_append(writer->row, "ball,x (m),y (m),vx (m/s),vy (m/s),spin (rad/s),");
    if (table == CAROM_TABLE_IMPACTS)
        g_string_append(writer->row, "a,b,impulse (N s),lost (J),");
    for (gsize i = 0; table == CAROM_TABLE_TOTALS && i < G_N_ELEMENTS(totals_columns); i++) {
        if (totals_columns[i] == IMPACT_COUNT) {
            add_text(writer, "impacts");
        } else {
            const CaromQuantity *quantity = carom_quantity((CaromQuantityId)totals_columns[i]);
            g_string_append_printf(writer->row, "%s (%s),", quantity->key, quantity->unit);
        }
    }
    end_row(writer);
}

/* 3 × 0.1 is meant as 0.3, not as 0.30000000000000004. */
static double row_time(guint64 row, double interval)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return row == 0 ? 0
                    : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", (double)row * interval),
                                     NULL);
}

gboolean carom_table_write(FILE *stream, CaromTable table, const CaromScene *scene, double duration,
                           double interval, CaromProgressFunc progress, gpointer data)
{
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(CaromWorld) world = carom_world_new(scene->model);
    Writer writer = {stream, scene, row};
    write_headings(&writer, table);
    if (table == CAROM_TABLE_IMPACTS) {
        carom_world_watch(world, (CaromWatch){.impact = write_impact, .data = &writer});
        interval = 1;
    }

    gint64 report_at = progress ? g_get_monotonic_time() + REPORT_INTERVAL : CAROM_NO_DEADLINE;
    gboolean finished = FALSE;
    for (guint64 i = 0; !finished && !ferror(stream); i++) {
        double time = row_time(i, interval);
        finished = time >= duration * (1 - 1e-13);
        for (gboolean reached = FALSE; !reached;) {
            reached = carom_world_advance(world, finished ? duration : time, report_at);
            if (progress && g_get_monotonic_time() > report_at) {
                progress(duration > 0 ? carom_world_time(world) / duration : 1, data);
                report_at = g_get_monotonic_time() + REPORT_INTERVAL;
            }
        }
        if (table == CAROM_TABLE_BALLS)
            write_balls(&writer, world);
        if (table == CAROM_TABLE_TOTALS)
            write_totals(&writer, world);
    }
    return fflush(stream) == 0 && !ferror(stream);
}
