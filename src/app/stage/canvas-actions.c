/* Zooming, panning and the stopwatch, which the pointer, the keys and the window's actions all work. */
#include "app/stage/canvas-private.h"

#include "app/widgets.h"
#include "scene/allowed.h"

#define ZOOM_STEP 0.5 /* as a power of two */

static void set_zoom(CaromCanvas *self, CaromZoom zoom)
{
    CaromDisplay display = *carom_run_display(canvas_run(self));
    /* No farther than a file can say. */
    display.view = (CaromZoom){zoom.power, vec_limit(zoom.pan, ((CaromRange)ALLOWED_PLACE).most / 2)};
    carom_session_set_display(self->session, &display);
}

void canvas_zoom_about(CaromCanvas *self, CaromVec pixel, double step)
{
    CaromView view = canvas_layout(self).view;
    set_zoom(self, carom_zoom_about(canvas_zoom(self), &view, pixel, step));
}

void canvas_pan_by(CaromCanvas *self, CaromVec pixels)
{
    CaromZoom zoom = canvas_zoom(self);
    zoom.pan = vec_step(zoom.pan, vec(-pixels.x, pixels.y), 1 / canvas_layout(self).view.scale);
    set_zoom(self, zoom);
}

void canvas_press_stopwatch(CaromCanvas *self, CaromStopwatchButton button)
{
    double time = carom_run_time(canvas_run(self));
    if (button == CAROM_STOPWATCH_START)
        carom_stopwatch_press(carom_session_stopwatch(self->session), time);
    else
        carom_stopwatch_zero(carom_session_stopwatch(self->session), time);
    self->described_at = 0;
    g_object_set(self->session, "stopwatch", TRUE, NULL);
}

/* About the chosen ball if it is in view, so that it stays there. */
static void zoom_by(CaromCanvas *self, double step)
{
    CaromView view = canvas_layout(self).view;
    CaromVec pixel = vec(view.stage.x + view.stage.width / 2, view.stage.y + view.stage.height / 2);
    guint index = 0;
    if (carom_run_find_chosen(canvas_run(self), &index)) {
        CaromFrame frame = carom_run_frame(canvas_run(self));
        CaromVec place =
            carom_frame_place(&frame, carom_model_body(carom_run_state(canvas_run(self)), index)->position);
        if (carom_rect_holds(view.stage, carom_view_to_pixels(&view, place)))
            pixel = carom_view_to_pixels(&view, place);
    }
    canvas_zoom_about(self, pixel, step);
}

static void zoom_in(CaromCanvas *self)
{
    zoom_by(self, ZOOM_STEP);
}

static void zoom_out(CaromCanvas *self)
{
    zoom_by(self, -ZOOM_STEP);
}

static void zoom_to_fit(CaromCanvas *self)
{
    set_zoom(self, (CaromZoom){0});
}

static void start_or_stop(CaromCanvas *self)
{
    canvas_press_stopwatch(self, CAROM_STOPWATCH_START);
}

static void zero(CaromCanvas *self)
{
    canvas_press_stopwatch(self, CAROM_STOPWATCH_ZERO);
}

static void erase(CaromCanvas *self)
{
    carom_ink_erase(self->ink);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void carom_canvas_add_actions(CaromCanvas *self, GtkWindow *window)
{
    static const CaromCommand commands[] = {
        {"zoom-in", G_CALLBACK(zoom_in)},
        {"zoom-out", G_CALLBACK(zoom_out)},
        {"zoom-fit", G_CALLBACK(zoom_to_fit)},
        {"stopwatch-start-stop", G_CALLBACK(start_or_stop)},
        {"stopwatch-zero", G_CALLBACK(zero)},
        {"erase", G_CALLBACK(erase)},
        {NULL},
    };
    carom_add_commands(window, commands, self);
}
