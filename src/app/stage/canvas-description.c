/* What a screen reader hears of the stage. */
#include "app/stage/canvas-private.h"

#include "draw/stage/free-body.h"
#include "draw/stage/markers.h"
#include "lab/analysis/noise.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

/* A screen reader cannot keep up with every frame. */
#define DESCRIPTION_INTERVAL G_USEC_PER_SEC

static const CaromSecrets *secrets_of(CaromCanvas *self)
{
    return &carom_run_scene(canvas_run(self))->secrets;
}

static void describe_instruments(CaromCanvas *self, GString *text)
{
    const CaromRun *run = canvas_run(self);
    const CaromDisplay *display = carom_run_display(run);
    g_autofree char *length = carom_ruler_text(run);
    g_autofree char *angle = carom_protractor_text(run);
    g_autofree char *time = carom_stopwatch_text(carom_session_stopwatch(self->session), run);
    if (display->shows[CAROM_SHOW_RULER])
        g_string_append_printf(text, _(" Ruler: %s."), length);
    if (display->shows[CAROM_SHOW_PROTRACTOR])
        g_string_append_printf(text, _(" Protractor: %s."), angle);
    if (display->shows[CAROM_SHOW_STOPWATCH])
        g_string_append_printf(text, _(" Stopwatch: %s."), time);
}

/* In the coordinates of the grid. */
static void describe_place(CaromCanvas *self, GString *text, CaromVec position)
{
    if (secrets_of(self)->hides_exact_readings)
        return;
    CaromFrame frame = carom_run_frame(canvas_run(self));
    CaromVec place = carom_relative(carom_frame_place(&frame, position), frame.origin);
    g_string_append_printf(text, _(" At x = %s m, y = %s m."), carom_number_rounded(place.x, 3).text,
                           carom_number_rounded(place.y, 3).text);
}

static void describe_chosen(CaromCanvas *self, GString *text)
{
    guint index = 0;
    if (!carom_run_find_chosen(canvas_run(self), &index))
        return;
    const CaromBall *ball = carom_model_body(carom_run_state(canvas_run(self)), index);
    g_autofree char *name = carom_ball_label(canvas_run(self), ball);
    if (carom_secrets_hide_motion(secrets_of(self), carom_body_serial(ball))) {
        g_string_append_printf(text, _(" Chosen: %s."), name);
        return;
    }
    CaromFrame frame = carom_run_frame(canvas_run(self));
    CaromVec velocity = carom_relative(ball->velocity, frame.velocity);
    g_string_append_printf(text,
                           carom_ball_is_bar(ball) ? _(" Chosen bar: %s, moving at %s m/s.")
                                                   : _(" Chosen ball: %s, moving at %s m/s."),
                           name, carom_number_rounded(vec_length(velocity), 3).text);
    if (vec_length(velocity) > 0)
        /* Translators: an angle, anticlockwise from the right. */
        g_string_append_printf(
            text, _(" Direction: %s°."),
            carom_number_fixed(fmod(round(atan2(velocity.y, velocity.x) * 180 / G_PI) + 360, 360), 0).text);
    describe_place(self, text, ball->position);
    if (carom_ball_is_bar(ball))
        g_string_append_printf(text, _(" Angle: %s°."),
                               carom_number_fixed(ball->angle / CAROM_DEGREE, 0).text);
}

static void describe_free_body(CaromCanvas *self, GString *text)
{
    if (!carom_run_display(canvas_run(self))->shows[CAROM_SHOW_FREE_BODY])
        return;
    CaromLook look = carom_canvas_look(self);
    Stage stage = stage_of(NULL, canvas_run(self), &look, (CaromView){.scale = 1}, NULL);
    tell_free_body(&stage, text);
}

static void describe_held(CaromCanvas *self, GString *text)
{
    const CaromEnd *held = carom_run_held(canvas_run(self));
    if (held)
        g_string_append(text, held->is_anchor ? _(" Holding a handle.")
                              : held->is_bar  ? _(" Holding the bar.")
                                              : _(" Holding the ball."));
    if (held && held->is_anchor)
        describe_place(self, text, canvas_position_of(self, *held));
}

static void describe_apparatus(CaromCanvas *self, GString *text)
{
    const CaromModel *model = carom_run_state(canvas_run(self));
    g_string_append_printf(text, _(" The box is %s m wide and %s m high."),
                           carom_number_rounded(model->settings.size.x, 3).text,
                           carom_number_rounded(model->settings.size.y, 3).text);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        guint count = carom_model_count(model, kind);
        g_autofree char *sentence =
            count > 0 && carom_kind(kind)->tell_count ? carom_kind(kind)->tell_count(count) : NULL;
        if (sentence)
            g_string_append(text, sentence);
    }
}

void canvas_update_description(CaromCanvas *self)
{
    gint64 now = g_get_monotonic_time();
    if (carom_session_is_playing(self->session) && now - self->described_at < DESCRIPTION_INTERVAL)
        return;
    self->described_at = now;
    CaromTotals totals = carom_run_totals(canvas_run(self));
    guint count = carom_run_state(canvas_run(self))->balls->len;
    g_autoptr(GString) text = g_string_new(NULL);
    if (secrets_of(self)->hides_exact_readings)
        g_string_printf(
            text,
            ngettext("%u ball. The instruments are real.", "%u balls. The instruments are real.", count),
            count);
    else
        g_string_printf(text, ngettext("%u ball at %s s.", "%u balls at %s s.", count), count,
                        carom_number_fixed(carom_run_time(canvas_run(self)), 2).text);
    gboolean has_secrets = carom_secrets_exist(secrets_of(self));
    for (int i = 0; i < CAROM_ENERGIES && !has_secrets; i++) {
        CaromQuantityId id = (CaromQuantityId)i;
        g_string_append_printf(
            text, _(" %s energy: %s J."), _(carom_quantity(id)->label),
            carom_number_rounded(carom_run_denoised(canvas_run(self), carom_totals_get(&totals, id), "J"), 4)
                .text);
    }
    if (carom_editor_is_on(self->editor)) {
        g_autofree char *editing = carom_editor_describe(self->editor);
        g_string_append_printf(text, " %s", editing);
    } else {
        describe_chosen(self, text);
        describe_free_body(self, text);
        describe_held(self, text);
    }
    describe_apparatus(self, text);
    describe_instruments(self, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}
