/* carom-cli render */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/figure-options.h"
#include "cli/progress.h"
#include "draw/export/job.h"
#include "draw/export/search.h"

#include <glib/gi18n.h>

enum { SLICE = 100000 }; /* µs of work between two looks at the progress */

typedef struct {
    char *output, *time, *duration, *speed, *size, *part, *step;
    gboolean grey, caption;
    FigureOptions figure;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->time);
    g_free(options->duration);
    g_free(options->speed);
    g_free(options->size);
    g_free(options->part);
    g_free(options->step);
    figure_options_clear(&options->figure);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_size(const char *text, CaromOrder *order, GError **error)
{
    if (!text)
        return TRUE;
    g_auto(GStrv) parts = g_regex_split_simple("\\s*[xX×]\\s*", text, 0, 0);
    int most = carom_format(order->format)->most_pixels;
    guint64 sides[2] = {0};
    gboolean is_fitted = g_strv_length(parts) == 2 && g_str_equal(parts[1], "auto");
    for (guint i = 0; i < (is_fitted ? 1U : 2U); i++) {
        if (g_strv_length(parts) != 2 ||
            !g_ascii_string_to_unsigned(parts[i], 10, CAROM_LEAST_PIXELS, (guint)most, &sides[i], NULL)) {
            g_autofree char *message =
                g_strdup_printf(_("write this as 1600x1200 or 1600xauto, with sides of %d to %d pixels"),
                                CAROM_LEAST_PIXELS, most);
            return misuse(error, "--size", message);
        }
    }
    order->figure.width = (int)sides[0];
    order->figure.height = (int)sides[1];
    return TRUE;
}

static gboolean parse_clip(const Options *options, CaromOrder *order, GError **error)
{
    CaromClip *clip = &order->clip;
    double duration = 0;
    if (!parse_seconds("--at", options->time, 0, &clip->span.least, error) ||
        !parse_seconds("--for", options->duration, 0, &duration, error) ||
        !parse_number("--speed", options->speed, NULL, FALSE, CAROM_CLIP_SPEEDS, &clip->speed, error))
        return FALSE;
    clip->span.most = clip->span.least + duration;
    if (order->format != CAROM_FORMAT_GIF)
        return (!options->duration && !options->speed) ||
               misuse(error, options->duration ? "--for" : "--speed", _("this is for a .gif only"));
    if (!options->duration)
        return misuse(error, "--for", _("say how many seconds the GIF is to show"));
    g_autofree char *complaint = carom_clip_complain(*clip);
    return !complaint || misuse(error, "--for", complaint);
}

static gboolean parse_order(Options *options, CaromOrder *order, GError **error)
{
    static const char *const parts[] = {
        [CAROM_PARTS_BOTH] = "both", [CAROM_PARTS_STAGE] = "stage", [CAROM_PARTS_GRAPHS] = "graphs", NULL};
    if (!options->output)
        return misuse(error, "--output", _("name the file to write"));
    CaromFormatId format = carom_format_of(options->output);
    if (format == CAROM_FORMATS)
        return misuse(error, "--output", _("the name must end in .png, .svg, .pdf or .gif"));
    guint part = CAROM_PARTS_BOTH;
    if (!parse_choice(options->part, parts, &part))
        return misuse(error, "--part", _("use stage, graphs or both"));
    *order = (CaromOrder){
        format,
        {(CaromParts)part, options->grey, options->caption, carom_format(format)->width,
         carom_format(format)->height},
        {.speed = 1},
    };
    return parse_figure(&options->figure, order, error) && parse_size(options->size, order, error) &&
           parse_clip(options, order, error);
}

/* Only the last `span` is recorded. Skipping has no deadline, so it goes in strides. */
static void play_to(CaromRun *run, double time, double span)
{
    g_auto(Progress) progress = progress_begin(_("Running"));
    double first_shown = time - span;
    double stride = 0.01;
    while (carom_run_time(run) < first_shown) {
        gint64 deadline = g_get_monotonic_time() + SLICE;
        carom_run_skip_to(run, lesser(carom_run_time(run) + stride, first_shown));
        stride *= g_get_monotonic_time() < deadline ? 2 : 1;
        progress_show(carom_run_time(run) / time, &progress);
    }
    while (!carom_run_advance(run, time, g_get_monotonic_time() + SLICE))
        progress_show(carom_run_time(run) / time, &progress);
}

static gboolean write_figure(CaromRun *run, const CaromOrder *order, GFile *file, GError **error)
{
    g_auto(Progress) progress = progress_begin(_("Drawing"));
    g_autoptr(CaromJob) job = carom_job_new(run, &(CaromLook){NULL}, order, file);
    while (!carom_job_work(job, run, g_get_monotonic_time() + SLICE))
        progress_show(carom_job_progress(job), &progress);
    if (carom_job_error(job)) {
        g_autofree char *name = g_file_get_parse_name(file);
        g_propagate_prefixed_error(error, g_error_copy(carom_job_error(job)), _("cannot write %s: "), name);
    }
    return !carom_job_error(job);
}

static gboolean write_copies(CaromRun *run, CaromOrder order, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) answers = carom_answers_file(file);
    if (!write_figure(run, &order, file, error))
        return FALSE;
    order.figure.answers = TRUE;
    return order.figure.blanks->len == 0 || write_figure(run, &order, answers, error);
}

gboolean command_render(GStrv *words, GError **error)
{
    g_auto(Arguments) arguments = {NULL};
    g_auto(Options) options = {NULL};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
         N_("Write this .png, .svg, .pdf or .gif file (required)"), N_("FILE")},
        {"at", 0, 0, G_OPTION_ARG_STRING, &options.time,
         N_("Draw the scene, or start a GIF, at this time, not at 0"), N_("SECONDS")},
        {"for", 0, 0, G_OPTION_ARG_STRING, &options.duration,
         N_("Show this much of the run (required for a GIF)"), N_("SECONDS")},
        {"speed", 0, 0, G_OPTION_ARG_STRING, &options.speed,
         N_("Play a GIF at this speed, as 0.1 for slow motion"), N_("FACTOR")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &options.size,
         N_("In pixels; the default is 1600x1200, or 800x600 for a GIF"), N_("WIDTHxHEIGHT")},
        {"part", 0, 0, G_OPTION_ARG_STRING, &options.part,
         N_("stage, graphs or both; the default is what the scene shows"), N_("NAME")},
        {"grey", 0, 0, G_OPTION_ARG_NONE, &options.grey, N_("Draw for a printer without colour")},
        {"caption", 0, 0, G_OPTION_ARG_NONE, &options.caption,
         N_("Write the title and the settings underneath")},
        {"figure", 0, 0, G_OPTION_ARG_STRING, &options.figure.kind,
         N_("moment, strobe, impact for before and after side by side, or free-body"), N_("NAME")},
        {"body", 0, 0, G_OPTION_ARG_STRING, &options.figure.body,
         N_("Draw this ball’s free-body diagram, beside the scene or alone"), N_("NAME")},
        {"components", 0, 0, G_OPTION_ARG_NONE, &options.figure.components,
         N_("Split arrows into their parts, as along and across a slope")},
        {"table", 0, 0, G_OPTION_ARG_NONE, &options.figure.table, N_("Put the impact’s table underneath")},
        {"fit", 0, 0, G_OPTION_ARG_NONE, &options.figure.fit, N_("Close in on what there is to see")},
        {"blank", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.figure.blanks,
         N_("Write “?” for a value, as B.velocity_after, and save an answer copy"), N_("KEY")},
        {"label", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.figure.labels,
         N_("Write this text, so many per cent across and down"), N_("X,Y,TEXT")},
        {"crop", 0, 0, G_OPTION_ARG_STRING, &options.figure.crop,
         N_("Keep the part between these edges, in per cent"), N_("LEFT,TOP,RIGHT,BOTTOM")},
        {"step", 0, 0, G_OPTION_ARG_STRING, &options.step, N_("Use the set-up of this step of the lesson"),
         N_("NUMBER")},
        G_OPTION_ENTRY_NULL,
    };
    CaromOrder order = {0};
    if (!parse_arguments(&arguments, words, _("Draws a scene as it stands at one time, or as it moves."),
                         entries, error) ||
        !parse_order(&options, &order, error) ||
        !parse_count("--step", options.step, (CaromRange){0, CAROM_MOST_STEPS}, &arguments.step, error))
        return FALSE;
    CaromScene *scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    g_autoptr(CaromRun) run = carom_run_new(scene);
    CaromFigure *figure = &order.figure;
    if (!arrange_figure(&options.figure, figure, run, error))
        return FALSE;
    if (!options.part)
        figure->parts =
            carom_figure_is_sketch(figure->kind) ? CAROM_PARTS_STAGE : carom_figure_parts_on_show(run);
    /* A strobe or the last impact may lie further back than the graphs show. */
    double span = carom_run_display(run)->span;
    play_to(run, order.clip.span.least,
            figure->kind == CAROM_FIGURE_MOMENT ? span : greater(span, CAROM_IMPACT_SEARCH));
    if (figure->kind == CAROM_FIGURE_IMPACT && !carom_figure_find_impact(run, CAROM_NO_DEADLINE)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("there is no impact within %s s of that time"),
                    carom_number_plain(CAROM_IMPACT_SEARCH, 3).text);
        return FALSE;
    }
    return check_blanks(run, figure, error) && write_copies(run, order, options.output, error);
}
