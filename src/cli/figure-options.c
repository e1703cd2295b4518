#include "cli/figure-options.h"

#include "cli/arguments.h"
#include "draw/stage/free-body.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

void figure_options_clear(FigureOptions *options)
{
    g_free(options->kind);
    g_free(options->crop);
    g_free(options->body);
    g_strfreev(options->blanks);
    g_strfreev(options->labels);
    g_clear_pointer(&options->keys, g_ptr_array_unref);
    g_clear_pointer(&options->placed, g_array_unref);
}

/* From per cent to shares. */
static gboolean parse_place(const char *option, char *const *words, CaromVec *place, GError **error)
{
    CaromRange range = {0, 100};
    gboolean done = parse_number(option, words[0], "%", FALSE, range, &place->x, error) &&
                    parse_number(option, words[1], "%", FALSE, range, &place->y, error);
    *place = vec_scale(*place, 0.01);
    return done;
}

static gboolean parse_crop(const char *text, CaromRect *crop, GError **error)
{
    if (!text)
        return TRUE;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    CaromVec from = {0, 0};
    CaromVec to = {0, 0};
    if (g_strv_length(words) == 4 &&
        (!parse_place("--crop", words, &from, error) || !parse_place("--crop", words + 2, &to, error)))
        return FALSE;
    *crop = (CaromRect){from.x, from.y, to.x - from.x, to.y - from.y};
    return (crop->width > 0 && crop->height > 0) ||
           misuse(error, "--crop",
                  _("write this as 10,0,90,50, with right beyond left and bottom beyond top"));
}

static gboolean parse_label(const char *text, GArray *labels, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ",", 3);
    CaromFigureLabel label = {NULL};
    if (g_strv_length(words) != 3 || !*words[2] || g_utf8_strlen(words[2], -1) > CAROM_LONGEST_LABEL) {
        g_autofree char *message =
            g_strdup_printf(_("write this as 50,10,TEXT, with up to %d characters"), CAROM_LONGEST_LABEL);
        return misuse(error, "--label", message);
    }
    if (!parse_place("--label", words, &label.place, error))
        return FALSE;
    label.text = g_strdelimit(g_strdup(words[2]), "\n\r\t", ' ');
    g_array_append_val(labels, label);
    return TRUE;
}

gboolean parse_figure(FigureOptions *options, CaromOrder *order, GError **error)
{
    static const char *const kinds[] = {[CAROM_FIGURE_MOMENT] = "moment",
                                        [CAROM_FIGURE_STROBE] = "strobe",
                                        [CAROM_FIGURE_IMPACT] = "impact",
                                        [CAROM_FIGURE_FREE_BODY] = "free-body",
                                        NULL};
    CaromFigure *figure = &order->figure;
    guint kind = CAROM_FIGURE_MOMENT;
    if (!parse_choice(options->kind, kinds, &kind))
        return misuse(error, "--figure", _("use moment, strobe, impact or free-body"));
    if (options->table && kind != CAROM_FIGURE_IMPACT)
        return misuse(error, "--table", _("this is for --figure impact only"));
    if (kind == CAROM_FIGURE_IMPACT && order->format == CAROM_FORMAT_GIF)
        return misuse(error, "--figure",
                      _("a GIF can show only the moment, a strobe or a free-body diagram"));
    if (options->body && kind == CAROM_FIGURE_IMPACT)
        return misuse(error, "--body", _("an impact’s figure has no free-body diagram"));
    figure->kind = (CaromFigureKind)kind;
    figure->table = options->table;
    figure->close_up = options->fit;
    if (options->fit || options->body || carom_figure_is_sketch(kind))
        figure->height = 0;
    figure->blanks = options->keys = g_ptr_array_new();
    for (guint i = 0; options->blanks && options->blanks[i]; i++)
        g_ptr_array_add(figure->blanks, options->blanks[i]);
    figure->labels = options->placed = carom_figure_labels_new();
    for (guint i = 0; options->labels && options->labels[i]; i++)
        if (!parse_label(options->labels[i], figure->labels, error))
            return FALSE;
    return parse_crop(options->crop, &figure->crop, error);
}

static gboolean choose_body(const CaromRun *run, const char *name, CaromDisplay *display, GError **error)
{
    const CaromModel *model = carom_run_state(run);
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        display->chosen = carom_body_serial(carom_model_body(model, i));
        g_autofree char *tag = carom_body_tag(carom_run_scene(run), display->chosen);
        if (g_str_equal(tag, name))
            return display->has_chosen = TRUE;
    }
    g_autofree char *message =
        g_strdup_printf(_("no ball is called “%s”; one with no name goes by its number, from 1"), name);
    return misuse(error, "--body", message);
}

gboolean arrange_figure(const FigureOptions *options, const CaromFigure *figure, CaromRun *run,
                        GError **error)
{
    CaromDisplay display = *carom_run_display(run);
    const char *obstacle = why_no_free_body(run);
    if (obstacle && (options->body || figure->kind == CAROM_FIGURE_FREE_BODY))
        return misuse(error, options->body ? "--body" : "--figure", obstacle);
    if (options->body && !choose_body(run, options->body, &display, error))
        return FALSE;
    display.shows[CAROM_SHOW_FREE_BODY] |= options->body != NULL;
    display.shows[CAROM_SHOW_COMPONENTS] |= options->components;
    carom_run_set_display(run, &display);
    return TRUE;
}

/* "A.tension" stands for both "A.tension.1" and "A.tension.2". */
static gboolean is_named_by(gconstpointer key, gconstpointer name)
{
    const char *rest = g_str_has_prefix(key, name) ? (const char *)key + strlen(name) : NULL;
    return rest && (!*rest || (strchr(name, '.') && !g_str_has_prefix(name, "table.") && rest[0] == '.' &&
                               g_ascii_isdigit(rest[1])));
}

gboolean check_blanks(const CaromRun *run, const CaromFigure *figure, GError **error)
{
    if (figure->blanks->len == 0)
        return TRUE;
    CaromFigure plain = *figure;
    plain.blanks = NULL;
    g_autoptr(GArray) spots = carom_figure_spots(run, &(CaromLook){NULL}, &plain);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(spots->len + 1, NULL, TRUE);
    for (guint i = 0; i < spots->len; i++) {
        char *key = g_array_index(spots, CaromValueSpot, i).key;
        if (key && !g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL))
            g_ptr_array_add(keys, key);
    }
    for (guint i = 0; i < figure->blanks->len; i++) {
        const char *key = g_ptr_array_index(figure->blanks, i);
        if (g_ptr_array_find_with_equal_func(keys, key, is_named_by, NULL))
            continue;
        g_autofree char *list = g_strjoinv(", ", (GStrv)keys->pdata);
        g_autofree char *message = g_strdup_printf(_("the figure has no value “%s”; it has: %s"), key, list);
        return misuse(error, "--blank", message);
    }
    return TRUE;
}
