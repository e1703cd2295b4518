#include "lab/analysis/tables.h"

#include "lab/analysis/names.h"
#include "lab/analysis/sheet.h"
#include "lab/history/gates.h"
#include "lab/history/impacts.h"
#include "lab/run/flaws.h"
#include "physics/readouts/loads.h"
#include "scene/edit/sliders.h"
#include "scene/measure.h"
#include "scene/text/numbers.h"

enum { REPORT_INTERVAL = 100000 }; /* µs */

/* In seconds. In a crowd, a short look ahead leaves few balls within reach of a gate. */
#define GATE_STRIDE 0.25
#define CROWD_GATE_STRIDE 0x1p-8

typedef struct {
    CaromProgressFunc tell;
    gpointer data;
    double duration;
    gint64 due;
} Reporter;

static void report(Reporter *reporter, const CaromWorld *world)
{
    if (g_get_monotonic_time() <= reporter->due)
        return;
    if (reporter->tell)
        reporter->tell(reporter->duration > 0 ? carom_world_time(world) / reporter->duration : 1,
                       reporter->data);
    reporter->due = g_get_monotonic_time() + REPORT_INTERVAL;
}

static void play(CaromWorld *world, double time, Reporter *reporter)
{
    for (gboolean has_reached = FALSE; !has_reached; report(reporter, world))
        has_reached = carom_world_advance(world, time, reporter->due);
}

CaromWorld *carom_table_first_world(const CaromScene *scene)
{
    g_autoptr(CaromModel) first = carom_scene_first_state(scene, &scene->sliders);
    return carom_world_new(first);
}

gboolean carom_table_find_end(const CaromScene *scene, const CaromUntil *until, double *duration,
                              CaromProgressFunc progress, gpointer data)
{
    g_autoptr(CaromWorld) world = carom_table_first_world(scene);
    CaromScales scales = carom_scales_refit((CaromScales){0}, scene->model, carom_world_state(world));
    Reporter reporter = {progress, data, *duration};
    CaromSearch search = {0};
    while (carom_world_time(world) < *duration) {
        double time = *duration;
        if (carom_until_search(until, &search, scales, world, &time)) {
            *duration = lesser(*duration, time);
            return TRUE;
        }
        play(world, time, &reporter);
    }
    return FALSE;
}

typedef struct {
    FILE *stream;
    const CaromScene *scene;
    const CaromTablePlan *plan;
    CaromWorld *world;
    GString *row;
    GArray *crossings; /* NULL unless the table needs them */
    double foreseen;   /* the time up to which they are known */
} Writer;

static void add_number(Writer *writer, double value)
{
    g_string_append_c(g_string_append(writer->row, isnan(value) ? "" : carom_number_exact(value).text), ',');
}

static void add_numbers(Writer *writer, const double *values, gsize count)
{
    for (gsize i = 0; i < count; i++)
        add_number(writer, values[i]);
}

static void add_text(Writer *writer, const char *text)
{
    carom_csv_append_text(writer->row, text);
    g_string_append_c(writer->row, ',');
}

static void add_thing(Writer *writer, CaromThing thing)
{
    g_autofree char *key = carom_thing_key(writer->scene, thing);
    add_text(writer, key);
}

static void add_body(Writer *writer, guint serial)
{
    add_thing(writer, carom_thing_of_body(serial));
}

/* A failure stays in the stream's error flag. */
static void end_row(Writer *writer)
{
    writer->row->str[writer->row->len - 1] = '\n';
    (void)fputs(writer->row->str, writer->stream);
    g_string_truncate(writer->row, 0);
}

static void write_balls(Writer *writer)
{
    const CaromModel *model = carom_world_state(writer->world);
    CaromNumberText time = carom_number_exact(carom_world_time(writer->world));
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        add_text(writer, time.text);
        add_body(writer, ball->serial);
        const double cells[] = {ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y,
                                ball->spin};
        add_numbers(writer, cells, G_N_ELEMENTS(cells));
        end_row(writer);
    }
}

static void write_bars(Writer *writer)
{
    const CaromModel *model = carom_world_state(writer->world);
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        add_number(writer, carom_world_time(writer->world));
        add_body(writer, carom_body_serial(bar));
        const double cells[] = {bar->position.x, bar->position.y, bar->angle / CAROM_DEGREE,
                                bar->velocity.x, bar->velocity.y, bar->spin};
        add_numbers(writer, cells, G_N_ELEMENTS(cells));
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

static void write_totals(Writer *writer)
{
    CaromTotals totals = carom_world_totals(writer->world);
    add_number(writer, carom_world_time(writer->world));
    for (gsize i = 0; i < G_N_ELEMENTS(totals_columns); i++) {
        int column = totals_columns[i];
        add_number(writer, column == IMPACT_COUNT ? (double)totals.impacts
                                                  : carom_totals_get(&totals, (CaromQuantityId)column));
    }
    end_row(writer);
}

static void write_readings(Writer *writer)
{
    g_autofree double *values = g_new(double, writer->plan->probe_count);
    carom_measure_with_gates(writer->world, writer->crossings, writer->plan->probes,
                             writer->plan->probe_count, values);
    add_number(writer, carom_world_time(writer->world));
    add_numbers(writer, values, writer->plan->probe_count);
    end_row(writer);
}

static const char *force_word(const CaromForce *force)
{
    static const char *const words[CAROM_FORCES] = {
        [CAROM_FORCE_WEIGHT] = "weight",     [CAROM_FORCE_SPRING] = "spring",
        [CAROM_FORCE_TENSION] = "tension",   [CAROM_FORCE_NORMAL] = "normal",
        [CAROM_FORCE_FRICTION] = "friction", [CAROM_FORCE_DRAG] = "drag",
        [CAROM_FORCE_HAND] = "hand",         [CAROM_FORCE_APPLIED] = "applied",
        [CAROM_FORCE_JOINT] = "joint",
    };
    return force->kind == CAROM_FORCE_NORMAL && force->source.type == CAROM_SOURCE_NONE ? "guide"
                                                                                        : words[force->kind];
}

static void write_force(Writer *writer, guint ball, const CaromForce *force)
{
    const CaromModel *model = carom_world_parts(writer->world);
    CaromThing source = carom_force_source(model, ball, force->source);
    add_number(writer, carom_world_time(writer->world));
    add_body(writer, carom_body_serial(carom_model_body(model, ball)));
    add_text(writer, force_word(force));
    if (source.kind == CAROM_KIND_SCENE)
        add_text(writer, force->source.type == CAROM_SOURCE_BOX ? "box" : "");
    else
        add_thing(writer, source);
    const double cells[] = {force->at.x, force->at.y, force->force.x, force->force.y, force->couple};
    add_numbers(writer, cells, G_N_ELEMENTS(cells));
    end_row(writer);
}

static void write_forces(Writer *writer)
{
    for (guint ball = 0; ball < carom_model_body_count(carom_world_parts(writer->world)); ball++) {
        g_autoptr(GArray) forces = carom_world_list_forces(writer->world, ball);
        for (guint i = 0; i < forces->len; i++)
            write_force(writer, ball, &g_array_index(forces, CaromForce, i));
    }
}

static void write_impact(const CaromImpact *impact, gpointer data)
{
    Writer *writer = data;
    if (impact->soft)
        return;
    CaromThing other = carom_impact_other(carom_world_parts(writer->world), impact);
    add_number(writer, impact->time);
    if (carom_impact_is_snap(impact)) {
        add_thing(writer, other);
        add_text(writer, "");
    } else {
        add_body(writer, impact->ball);
        if (carom_thing_is_plain_wall(writer->scene, other))
            add_text(writer, "wall");
        else
            add_thing(writer, other);
    }
    add_number(writer, impact->impulse);
    add_number(writer, impact->lost);
    end_row(writer);
}

static void write_crossings(Writer *writer)
{
    for (guint i = 0; i < writer->crossings->len; i++) {
        const CaromCrossing *crossing = &g_array_index(writer->crossings, CaromCrossing, i);
        CaromGateReading reading =
            carom_gate_read(writer->scene, carom_first_occasion(writer->scene), crossing);
        add_number(writer, reading.time.value);
        add_thing(writer, (CaromThing){CAROM_KIND_GATE, crossing->gate});
        add_body(writer, crossing->body);
        add_number(writer, reading.speed.value);
        end_row(writer);
    }
    g_array_set_size(writer->crossings, 0);
}

static const struct {
    const char *headings; /* after the time's */
    void (*write)(Writer *writer);
    gboolean is_of_events; /* and so takes no interval */
} tables[] = {
    [CAROM_TABLE_BALLS] = {"ball,x (m),y (m),vx (m/s),vy (m/s),spin (rad/s),", write_balls},
    [CAROM_TABLE_TOTALS] = {"", write_totals},
    [CAROM_TABLE_IMPACTS] = {"a,b,impulse (N s),lost (J),", NULL, TRUE},
    [CAROM_TABLE_GATES] = {"gate,body,speed (m/s),", write_crossings, TRUE},
    [CAROM_TABLE_FORCES] = {"body,kind,source,x (m),y (m),fx (N),fy (N),couple (N m),", write_forces},
    [CAROM_TABLE_BARS] = {"bar,x (m),y (m),angle (°),vx (m/s),vy (m/s),spin (rad/s),", write_bars},
    [CAROM_TABLE_READINGS] = {"", write_readings},
};

static void add_heading(Writer *writer, CaromProbe probe)
{
    g_autofree char *key = carom_probe_key(probe);
    g_string_append_printf(writer->row, "%s (%s),", key, carom_quantity(probe.quantity)->unit);
}

static void write_headings(Writer *writer)
{
    const CaromTablePlan *plan = writer->plan;
    add_heading(writer, (CaromProbe){CAROM_TIME});
    g_string_append(writer->row, tables[plan->table].headings);
    for (gsize i = 0; plan->table == CAROM_TABLE_TOTALS && i < G_N_ELEMENTS(totals_columns); i++) {
        if (totals_columns[i] == IMPACT_COUNT)
            add_text(writer, "impacts");
        else
            add_heading(writer, (CaromProbe){(CaromQuantityId)totals_columns[i]});
    }
    for (guint i = 0; i < plan->probe_count; i++)
        add_heading(writer, plan->probes[i]);
    end_row(writer);
}

static gboolean needs_crossings(const CaromTablePlan *plan)
{
    gboolean any = plan->table == CAROM_TABLE_GATES;
    for (guint i = 0; i < plan->probe_count; i++)
        any |= plan->probes[i].subject == CAROM_KIND_GATE;
    return any;
}

/* The gates' strides are the same whatever the rows are. */
static void play_to_row(Writer *writer, double time, Reporter *reporter)
{
    double stride = carom_world_ball_count(writer->world) > CAROM_FEW_BALLS ? CROWD_GATE_STRIDE : GATE_STRIDE;
    while (writer->crossings && writer->foreseen < time) {
        play(writer->world, writer->foreseen, reporter);
        writer->foreseen = carom_gates_foresee(
            writer->world, lesser(writer->foreseen + stride, writer->plan->duration), writer->crossings);
    }
    play(writer->world, time, reporter);
}

/* 3 × 0.1 is meant as 0.3, not as 0.30000000000000004. */
static double row_time(guint64 row, double interval)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return row == 0 ? 0
                    : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", (double)row * interval),
                                     NULL);
}

/* Even a real gate's reading has the exact time beside it in a table of readings. */
gboolean carom_table_is_hidden(const CaromScene *scene, CaromTable table)
{
    const CaromSecrets *secrets = &scene->secrets;
    switch (table) {
    case CAROM_TABLE_GATES:
        return FALSE;
    case CAROM_TABLE_READINGS:
        return secrets->hides_exact_readings;
    case CAROM_TABLE_FORCES:
        return carom_secrets_exist(secrets);
    case CAROM_TABLE_TOTALS:
    case CAROM_TABLE_IMPACTS:
        return secrets->hides_exact_readings || secrets->unknowns->len > 0;
    default:
        return carom_secrets_hide_any_motion(secrets);
    }
}

gboolean carom_table_write(FILE *stream, const CaromScene *scene, const CaromTablePlan *plan,
                           CaromProgressFunc progress, gpointer data)
{
    g_autoptr(GString) row = g_string_new(NULL);
    g_autoptr(CaromWorld) world = carom_table_first_world(scene);
    g_autoptr(GArray) crossings =
        needs_crossings(plan) ? g_array_new(FALSE, FALSE, sizeof(CaromCrossing)) : NULL;
    Writer writer = {stream, scene, plan, world, row, crossings};
    Reporter reporter = {progress, data, plan->duration};
    write_headings(&writer);
    if (plan->table == CAROM_TABLE_IMPACTS)
        carom_world_watch(world, (CaromWatch){.impact = write_impact, .data = &writer});

    gboolean is_last = FALSE;
    for (guint64 i = 0; !is_last && !ferror(stream); i++) {
        double time = row_time(i, tables[plan->table].is_of_events ? 1 : plan->interval);
        is_last = time >= plan->duration * (1 - 1e-13);
        play_to_row(&writer, is_last ? plan->duration : time, &reporter);
        if (tables[plan->table].write)
            tables[plan->table].write(&writer);
    }
    return fflush(stream) == 0 && !ferror(stream);
}
