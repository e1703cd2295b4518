/* Dragging the tip of a paused ball's velocity arrow. */
#include "app/stage/canvas-private.h"

#include "draw/stage/arrows.h"
#include "scene/edit/snap.h"

#define TIP_REACH 13.0 /* pixels */

/* Only for measuring. It points at `look`. */
static Stage stage_now(CaromCanvas *self, const CaromLook *look)
{
    return stage_of(NULL, canvas_run(self), look, canvas_layout(self).view, NULL);
}

double canvas_arrow_scale(CaromCanvas *self)
{
    CaromLook look = carom_canvas_look(self);
    Stage stage = stage_now(self, &look);
    return arrow_family(&stage, FAMILY_VELOCITY).scale;
}

/* A tip that lies on its own ball gives way to the ball. */
gboolean canvas_pick_arrow(CaromCanvas *self, CaromVec pixel, guint *ball)
{
    const CaromRun *run = canvas_run(self);
    if (carom_session_is_playing(self->session) || carom_editor_is_on(self->editor) ||
        !carom_session_may_run(self->session) || !carom_run_display(run)->shows[CAROM_SHOW_ARROWS] ||
        carom_run_is_at_chosen_impact(run))
        return FALSE;
    CaromLook look = carom_canvas_look(self);
    Stage stage = stage_now(self, &look);
    double scale = arrow_family(&stage, FAMILY_VELOCITY).scale;
    CaromFeatured featured = carom_run_featured(run, MOST_ARROWS);
    for (guint i = 0; i < featured.count; i++) {
        const CaromBall *each = carom_model_body(stage.model, featured.balls[i]);
        CaromVec velocity = carom_relative(each->velocity, stage.frame.velocity);
        CaromVec tail = arrow_tail(&stage, each, velocity);
        CaromVec tip = carom_rect_exit(stage.view.stage, tail, stage_span(velocity, scale));
        if (!stage_blanks(&stage, (Value){VALUE_VELOCITY, carom_body_serial(each)}) &&
            vec_bound(velocity) > 0 && vec_distance(tip, pixel) <= TIP_REACH &&
            vec_distance(stage_wrapped_pixel(&stage, each->position), pixel) >
                each->radius * stage.view.scale) {
            *ball = featured.balls[i];
            return TRUE;
        }
    }
    return FALSE;
}

void canvas_drag_arrow(CaromCanvas *self, CaromVec pixel)
{
    CaromLook look = carom_canvas_look(self);
    Stage stage = stage_now(self, &look);
    if (carom_session_is_playing(self->session) || self->pressed.index >= carom_model_body_count(stage.model))
        return;
    const CaromBall *ball = carom_model_body(stage.model, self->pressed.index);
    CaromVec centre = stage_wrapped_pixel(&stage, ball->position);
    CaromVec way = vec_times(vec_sub(pixel, centre), vec(1, -1));
    double length = vec_length(way);
    double start = vec_distance(arrow_tail(&stage, ball, way), centre);
    CaromVec velocity = vec_scale(way, length > start ? (1 - start / length) / self->arrow_scale : 0);
    velocity = snap_to_grid(velocity, carom_number_round_down(TIP_REACH / 3 / self->arrow_scale));
    carom_run_launch(canvas_run(self), self->pressed.index, vec_add(velocity, stage.frame.velocity));
    carom_session_moved(self->session);
}
