/* Zooming, panning and the stopwatch, which the pointer, the keys and the window's actions all work. */
#include "app/canvas-private.h"

#define ZOOM_STEP 0.5 /* as a power of two */

void canvas_zoom_about(CaromCanvas *self, CaromVec pixel, double step)
{
    CaromView view = canvas_layout(self).view;
    self->zoom = carom_zoom_about(self->zoom, &view, pixel, step);
    carom_session_moved(self->session);
}

void canvas_pan_by(CaromCanvas *self, CaromVec pixels)
{
    self->zoom.pan = vec_step(self->zoom.pan, vec(-pixels.x, pixels.y), 1 / canvas_layout(self).view.scale);
    carom_session_moved(self->session);
}

void canvas_press_stopwatch(CaromCanvas *self, CaromStopwatchButton button)
{
    double time = carom_run_time(canvas_run(self));
    if (button == CAROM_STOPWATCH_START)
        carom_stopwatch_press(&self->stopwatch, time);
    else
        carom_stopwatch_zero(&self->stopwatch, time);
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
        CaromVec place = carom_frame_place(&frame, canvas_position_of(self, (CaromEnd){FALSE, index}));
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
    self->zoom = (CaromZoom){0};
    carom_session_moved(self->session);
}

static void start_or_stop(CaromCanvas *self)
{
    canvas_press_stopwatch(self, CAROM_STOPWATCH_START);
}

static void zero(CaromCanvas *self)
{
    canvas_press_stopwatch(self, CAROM_STOPWATCH_ZERO);
}

void canvas_add_actions(CaromCanvas *self, GActionMap *window)
{
    static const struct {
        const char *name;
        void (*activate)(CaromCanvas *self);
    } actions[] = {
        {"zoom-in", zoom_in},      {"zoom-out", zoom_out},
        {"zoom-fit", zoom_to_fit}, {"stopwatch-start-stop", start_or_stop},
        {"stopwatch-zero", zero},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(actions[i].activate), self, G_CONNECT_SWAPPED);
        g_action_map_add_action(window, G_ACTION(action));
    }
}
