/* What a screen reader hears of the stage. */
#include "app/canvas-private.h"

#include "lab/measure.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

/* A screen reader cannot keep up with every frame. */
#define DESCRIPTION_INTERVAL G_USEC_PER_SEC

static void describe_instruments(CaromCanvas *self, GString *text)
{
    const CaromRun *run = canvas_run(self);
    const CaromDisplay *display = carom_run_display(run);
    g_autofree char *length = carom_ruler_text(display);
    g_autofree char *angle = carom_protractor_text(display);
    g_autofree char *time = carom_stopwatch_text(&self->stopwatch, carom_run_time(run));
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
    const CaromBall *ball = carom_model_ball(carom_run_state(canvas_run(self)), index);
    g_autofree char *name = carom_ball_label(canvas_run(self), ball);
    CaromFrame frame = carom_run_frame(canvas_run(self));
    CaromVec velocity = carom_relative(ball->velocity, frame.velocity);
    g_string_append_printf(text, _(" Chosen ball: %s, moving at %s m/s."), name,
                           carom_number_rounded(vec_length(velocity), 3).text);
    if (vec_length(velocity) > 0)
        /* Translators: an angle, anticlockwise from the right. */
        g_string_append_printf(
            text, _(" Direction: %s°."),
            carom_number_fixed(fmod(round(atan2(velocity.y, velocity.x) * 180 / G_PI) + 360, 360), 0).text);
    describe_place(self, text, ball->position);
}

static void describe_held(CaromCanvas *self, GString *text)
{
    const CaromEnd *held = carom_run_held(canvas_run(self));
    if (held)
        g_string_append(text, held->is_anchor ? _(" Holding a handle.") : _(" Holding the ball."));
    if (held && held->is_anchor)
        describe_place(self, text, canvas_position_of(self, *held));
}

static void describe_apparatus(CaromCanvas *self, GString *text)
{
    const CaromModel *model = carom_run_state(canvas_run(self));
    g_string_append_printf(text, _(" The box is %s m wide and %s m high."),
                           carom_number_rounded(model->settings.size.x, 3).text,
                           carom_number_rounded(model->settings.size.y, 3).text);
    guint springs = model->springs->len;
    if (springs > 0)
        g_string_append_printf(text, ngettext(" %u spring.", " %u springs.", springs), springs);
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
    g_string_printf(text, ngettext("%u ball at %s s.", "%u balls at %s s.", count), count,
                    carom_number_fixed(carom_run_time(canvas_run(self)), 2).text);
    gboolean has_secrets = carom_secrets_exist(&carom_run_scene(canvas_run(self))->secrets);
    for (int i = 0; i < CAROM_ENERGIES && !has_secrets; i++) {
        CaromQuantityId id = (CaromQuantityId)i;
        g_string_append_printf(text, _(" %s energy: %s J."), _(carom_quantity(id)->label),
                               carom_number_rounded(carom_totals_get(&totals, id), 4).text);
    }
    if (carom_editor_is_on(self->editor)) {
        g_autofree char *editing = carom_editor_describe(self->editor);
        g_string_append_printf(text, " %s", editing);
    } else {
        describe_chosen(self, text);
        describe_held(self, text);
    }
    describe_apparatus(self, text);
    describe_instruments(self, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}
