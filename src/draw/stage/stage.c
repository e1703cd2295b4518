#include "draw/stage/stage.h"

#include <glib/gi18n.h>

Stage stage_of(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromView view, Labels *labels)
{
    return (Stage){cr,
                   run,
                   carom_run_state(run),
                   carom_run_display(run),
                   look,
                   look->theme,
                   view,
                   1,
                   carom_run_frame(run),
                   labels};
}

Stage stage_apart(const Stage *stage, CaromModel *model, const CaromDisplay *display)
{
    model->settings.edges[CAROM_X] = model->settings.edges[CAROM_Y] = CAROM_EDGE_OPEN;
    Stage apart = *stage;
    apart.model = model;
    apart.display = display;
    apart.frame = (CaromFrame){&model->settings};
    return apart;
}

static gboolean is_secret(const Stage *stage, Value value)
{
    if (value.id == VALUE_TIME)
        return stage_secrets(stage)->hides_exact_readings;
    return value.id >= VALUE_VELOCITY && value.id <= VALUE_IMPULSE &&
           carom_secrets_hide_motion(stage_secrets(stage), value.ball);
}

gboolean stage_blanks(const Stage *stage, Value value)
{
    return is_secret(stage, value) ||
           (!stage->look->quiz.answers && quiz_asks(&stage->look->quiz, stage->run, value));
}

char *stage_unknown(const char *symbol)
{
    /* Translators: a quantity that the student is to find, as in “v = ?”. */
    return g_strdup_printf(_("%s = ?"), symbol);
}

char *stage_brief(const char *text, glong most)
{
    glong length = g_utf8_strlen(text, -1);
    g_autofree char *start = g_strdelimit(g_utf8_substring(text, 0, MIN(length, most)), "\n\r\t", ' ');
    return g_strconcat(start, length > most ? "…" : "", NULL);
}

void stage_label_value(const Stage *stage, Value value, Label label)
{
    if (stage->look->still && !is_secret(stage, value)) {
        label.key = value_key(stage->run, value);
        label.meaning = value_meaning(stage->run, value);
        label.is_asked = quiz_asks(&stage->look->quiz, stage->run, value);
        label.essential |= label.is_asked;
    }
    labels_add(stage->labels, label);
}

void stage_write_value(const Stage *stage, Value value, CaromVec point, TextStyle style, const char *text)
{
    const CaromQuiz *quiz = &stage->look->quiz;
    g_autofree char *key = value_key(stage->run, value);
    g_autofree char *meaning = value_meaning(stage->run, value);
    quiz_write(quiz, stage->cr,
               (CaromValueSpot){key, meaning, .is_asked = quiz_asks(quiz, stage->run, value)}, point, style,
               text);
}

void stage_letter(const Stage *stage)
{
    stage->labels->size = stage_type_size(stage);
    labels_keep_off(stage->labels, (CaromRect){stage->view.stage.x, stage->view.stage.y,
                                               stage->look->left_room, stage->view.stage.height});
    labels_draw(stage->labels, stage->cr, carom_rect_grown(stage->view.stage, -1), stage->theme->table);
    quiz_mark_labels(&stage->look->quiz, stage->cr, stage->labels);
}

CaromSight stage_sight(const Stage *stage)
{
    return (CaromSight){stage->model, carom_run_time(stage->run), stage->view.scale,
                        stage->look->edit.arrow_time};
}

void stage_trace_body(const Stage *stage, const CaromBall *body, CaromVec centre, double gap)
{
    double radius = body->radius * stage->view.scale + gap;
    if (!carom_view_shows(&stage->view, centre, carom_ball_extent(body) * stage->view.scale + gap))
        return;
    if (!carom_ball_is_bar(body)) {
        paint_circle(stage->cr, centre, radius);
        return;
    }
    cairo_new_sub_path(stage->cr);
    for (guint end = 0; end < 2; end++) {
        CaromVec tip = vec_add(
            centre, stage_span(vec_polar(carom_bar_reach(body, end), body->angle), stage->view.scale));
        double start = remainder((0.5 - end) * G_PI - body->angle, 2 * G_PI);
        cairo_arc(stage->cr, tip.x, tip.y, radius, start, start + G_PI);
    }
    cairo_close_path(stage->cr);
}

void stage_keep_off_body(const Stage *stage, const CaromBall *body)
{
    enum { MOST_DISCS = 32 };
    CaromVec centre = stage_wrapped_pixel(stage, body->position);
    guint steps = (guint)lesser(ceil(body->length / (2 * body->radius)), MOST_DISCS);
    for (guint i = 0; i <= steps; i++) {
        double along = ((double)i / MAX(steps, 1) - body->centre) * body->length;
        labels_keep_off_ball(stage->labels,
                             vec_add(centre, stage_span(vec_polar(along, body->angle), stage->view.scale)),
                             body->radius * stage->view.scale);
    }
}

void stage_draw_pins(const Stage *stage, CaromTieKind kind)
{
    guint per_tie = carom_tie_end_count(kind);
    for (guint i = 0; i < per_tie * carom_model_ties(stage->model, kind)->len; i++) {
        CaromEnd end = carom_tie_ends(carom_model_tie(stage->model, kind, i / per_tie))[i % per_tie];
        if (vec_bound(end.point) == 0)
            continue;
        CaromVec pin = stage_pixel(stage, carom_model_end_position(stage->model, end, 0));
        if (!carom_rect_holds(stage->view.stage, pin))
            continue;
        /* A point beyond the rim is on a weightless arm. */
        const CaromBall *body = carom_model_end_ball(stage->model, end);
        CaromVec point = vec_add(body->position, vec_turn(end.point, body->angle));
        CaromVec arm = vec_sub(carom_body_nearest(body, point), point);
        if (vec_length(arm) > body->radius)
            stage_pixel_line(stage, vec_add(pin, stage_span(arm, stage->view.scale)), pin);
        paint_circle(stage->cr, pin, 3 * stage->pen);
        paint_stroke(stage->cr, stage->theme->ink, 2 * stage->pen);
    }
}
