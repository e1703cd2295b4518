/* carom-cli render */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "draw/export/job.h"

#include <glib/gi18n.h>

enum { SLICE = 100000 }; /* µs of work between two looks at the progress */

typedef struct {
    char *output, *time, *duration, *speed, *size, *part;
    gboolean grey, caption;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->time);
    g_free(options->duration);
    g_free(options->speed);
    g_free(options->size);
    g_free(options->part);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_size(const char *text, CaromOrder *order, GError **error)
{
    if (!text)
        return TRUE;
    g_auto(GStrv) parts = g_regex_split_simple("\\s*[xX×]\\s*", text, 0, 0);
    int most = carom_format(order->format)->most_pixels;
    guint64 sides[2] = {0};
    for (guint i = 0; i < 2; i++) {
        if (g_strv_length(parts) != 2 ||
            !g_ascii_string_to_unsigned(parts[i], 10, CAROM_LEAST_PIXELS, (guint)most, &sides[i], NULL)) {
            g_autofree char *message = g_strdup_printf(
                _("write this as 1600x1200, with sides of %d to %d pixels"), CAROM_LEAST_PIXELS, most);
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
        !parse_number("--speed", options->speed, NULL, CAROM_CLIP_SPEEDS, &clip->speed, error))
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

static gboolean parse_order(const Options *options, CaromOrder *order, GError **error)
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
    return parse_size(options->size, order, error) && parse_clip(options, order, error);
}

/* Only the stretch that the graphs show is recorded. Skipping has no deadline, so it goes in strides. */
static void play_to(CaromRun *run, double time)
{
    g_auto(Progress) progress = progress_begin(_("Running"));
    double first_shown = time - carom_run_display(run)->span;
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

static gboolean write_figure(CaromRun *run, const CaromOrder *order, const char *path, GError **error)
{
    g_auto(Progress) progress = progress_begin(_("Drawing"));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(CaromJob) job = carom_job_new(run, &(CaromLook){NULL}, order, file);
    while (!carom_job_work(job, run, g_get_monotonic_time() + SLICE))
        progress_show(carom_job_progress(job), &progress);
    if (carom_job_error(job))
        g_propagate_error(error, g_error_copy(carom_job_error(job)));
    return !carom_job_error(job);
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
        G_OPTION_ENTRY_NULL,
    };
    CaromOrder order = {0};
    if (!parse_arguments(&arguments, words, _("Draws a scene as it stands at one time, or as it moves."),
                         entries, error) ||
        !parse_order(&options, &order, error))
        return FALSE;
    CaromScene *scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    g_autoptr(CaromRun) run = carom_run_new(scene);
    if (!options.part)
        order.figure.parts = carom_figure_parts_on_show(run);
    play_to(run, order.clip.span.least);
    return write_figure(run, &order, options.output, error);
}
