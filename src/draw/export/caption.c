#include "draw/export/caption.h"

#include "lab/run/relevance.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define TYPE 13.0
#define LINE 19.0
#define INDENT 20.0
#define GAP 6.0

enum { SETTING_DIGITS = 6, LONGEST_TITLE = 200 };

typedef struct {
    cairo_t *cr;
    const CaromLook *look;
    double width;
    CaromVec pen;
} Flow;

static gboolean is_worth_telling(const CaromModel *model, CaromParameterId id)
{
    if (id == CAROM_WALL_ELASTICITY && isnan(model->settings.wall_elasticity))
        return FALSE;
    if (id == CAROM_STATIC_FRICTION && model->settings.static_friction <= model->settings.friction)
        return FALSE;
    if (id == CAROM_QUADRATIC_DRAG && model->settings.quadratic_drag == 0)
        return FALSE;
    return !carom_why_parameter_is_idle(model, id);
}

static void write_title(Flow *flow, const char *title)
{
    TextStyle style = {TYPE, flow->look->theme->ink, TRUE, 0};
    glong length = g_utf8_strlen(title, -1);
    g_autofree char *text = NULL;
    for (glong kept = MIN(length, LONGEST_TITLE); kept >= 0; kept--) {
        g_autofree char *start = g_strdelimit(g_utf8_substring(title, 0, kept), "\n\r\t", ' ');
        g_free(text);
        text = g_strconcat(start, kept < length ? "…" : "", NULL);
        if (paint_text_width(flow->cr, style, text) <= flow->width - 2 * INDENT)
            break;
    }
    paint_text(flow->cr, flow->pen, style, text);
    flow->pen.y += LINE;
}

/* A blank keeps the room of its value, so that the answer copy has the same lines. */
static void write_setting(Flow *flow, const CaromProperty *parameter, double value)
{
    const CaromQuiz *quiz = &flow->look->quiz;
    TextStyle style = {TYPE, flow->look->theme->ink, FALSE, 0};
    g_autofree char *key = g_strdup(parameter->key);
    g_autofree char *name = g_strdup(_(parameter->label));
    g_autofree char *text = g_strjoin(" ", name, carom_number_rounded(value, SETTING_DIGITS).text,
                                      parameter->unit ? _(parameter->unit) : NULL, NULL);
    g_autofree char *blank = g_strjoin(" ", name, CAROM_BLANK, NULL);
    double width = paint_text_width(flow->cr, style, text);
    flow->pen.x += 3 * GAP;
    if (flow->pen.x + width > flow->width - INDENT)
        flow->pen = vec(INDENT, flow->pen.y + LINE);
    CaromValueSpot spot = {key, name, .is_asked = quiz_lists(quiz, key)};
    quiz_write(quiz, flow->cr, spot, flow->pen, style, spot.is_asked && !quiz->answers ? blank : text);
    flow->pen.x += width;
}

double draw_caption(cairo_t *cr, const CaromRun *run, const CaromLook *look, double width)
{
    const CaromModel *model = carom_run_state(run);
    const char *title = carom_run_scene(run)->title;
    Flow flow = {cr, look, width, vec(INDENT, GAP + LINE / 2)};
    if (title && *title)
        write_title(&flow, title);
    guint bodies = carom_model_body_count(model);
    g_autofree char *count = model->bars->len > 0
                                 ? g_strdup_printf(ngettext("%u body", "%u bodies", bodies), bodies)
                                 : g_strdup_printf(ngettext("%u ball", "%u balls", bodies), bodies);
    flow.pen.x += paint_text(cr, flow.pen, (TextStyle){TYPE, look->theme->ink, FALSE, 0}, count);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        if (is_worth_telling(model, id) && !carom_run_hides(run, id))
            write_setting(&flow, carom_parameter(id), carom_parameter_get(id, &model->settings));
    return flow.pen.y + LINE / 2 + GAP;
}
