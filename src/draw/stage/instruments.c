#include "draw/stage/instruments.h"

#include "draw/stage/captions.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define RULER_WIDTH 20.0
#define WIDEST_DIVISION 14.0 /* pixels */
#define GRIP_RADIUS 7.0
#define LARGEST_DIAL 110.0
#define BUTTON_SIZE 30.0

static CaromVec grip_pixel(const Stage *stage, CaromGrip grip)
{
    return carom_view_to_pixels(&stage->view, carom_grip_place(stage->display, grip));
}

static void fill_glass(const Stage *stage)
{
    paint_colour(stage->cr, stage->theme->grey ? stage->theme->rule : 0xf2c94c, 0.3);
    cairo_fill(stage->cr);
}

static void draw_ruler(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    CaromVec start = grip_pixel(stage, CAROM_GRIP_RULER_START);
    CaromVec end = grip_pixel(stage, CAROM_GRIP_RULER_END);
    double length = vec_distance(start, end);
    CaromVec along = length > 0 ? vec_scale(vec_sub(end, start), 1 / length) : vec(1, 0);
    CaromVec down = vec_scale(vec_perp(along), along.x < 0 ? -1 : 1);
    CaromVec from = start;
    CaromVec to = end;
    if (!carom_view_trim(&from, &to))
        return;
    paint_line(cr, from, to);
    cairo_rel_line_to(cr, RULER_WIDTH * down.x, RULER_WIDTH * down.y);
    cairo_rel_line_to(cr, from.x - to.x, from.y - to.y);
    fill_glass(stage);

    /* A real ruler's marks agree with its reading, and are no finer than that, however close the view. */
    const CaromInstruments *instruments = &carom_run_scene(stage->run)->instruments;
    double finest =
        instruments->are_real ? instruments->flaws[CAROM_INSTRUMENT_RULER][CAROM_FLAW_RESOLUTION] : 0;
    double division =
        greater(carom_number_round_down(WIDEST_DIVISION / stage->view.scale), finest) * stage->view.scale;
    double shift =
        (carom_run_read_ruler(stage->run).value - carom_ruler_read(stage->display)) * stage->view.scale;
    gint64 last = (gint64)floor((vec_distance(start, to) + shift) / division + 1e-9);
    for (gint64 i = (gint64)ceil((vec_distance(start, from) + shift) / division); i <= last; i++) {
        CaromVec foot = vec_step(start, along, (double)i * division - shift);
        if (carom_view_shows(&stage->view, foot, RULER_WIDTH))
            paint_line(cr, foot, vec_step(foot, down, i % 10 == 0 ? 14 : i % 5 == 0 ? 10 : 5));
    }
    paint_line(cr, from, to);
    paint_stroke(cr, stage->theme->instrument, 1.25);
    Value value = {VALUE_RULER};
    labels_keep_off_arrow(stage->labels, vec_step(from, down, RULER_WIDTH / 2),
                          vec_step(to, down, RULER_WIDTH / 2));
    stage_label_value(
        stage, value,
        (Label){stage_blanks(stage, value) ? g_strdup(CAROM_BLANK) : carom_ruler_text(stage->run),
                vec_scale(vec_add(from, to), 0.5), vec_scale(down, -1), stage->theme->instrument, TRUE});
}

static void draw_protractor(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    CaromVec corner = grip_pixel(stage, CAROM_GRIP_CORNER);
    CaromVec first = vec_sub(grip_pixel(stage, CAROM_GRIP_FIRST_ARM), corner);
    CaromVec second = vec_sub(grip_pixel(stage, CAROM_GRIP_SECOND_ARM), corner);
    stage_pixel_line(stage, corner, vec_add(corner, first));
    stage_pixel_line(stage, corner, vec_add(corner, second));
    paint_stroke(cr, stage->theme->instrument, 1.75);
    double degrees = carom_protractor_read(stage->display);
    double radius = lesser(carom_protractor_radius(stage->display) * stage->view.scale, LARGEST_DIAL);
    if (isnan(degrees) || !carom_view_shows(&stage->view, corner, radius))
        return;

    double zero = atan2(first.y, first.x);
    double degree = copysign(G_PI / 180, vec_cross(first, second));
    double least = lesser(zero, zero + degrees * degree);
    double most = greater(zero, zero + degrees * degree);
    cairo_move_to(cr, corner.x, corner.y);
    cairo_arc(cr, corner.x, corner.y, radius, least, most);
    fill_glass(stage);
    cairo_arc(cr, corner.x, corner.y, radius, least, most);
    for (int mark = 10; mark < degrees; mark += 10)
        paint_line(cr, vec_add(corner, vec_polar(radius, zero + mark * degree)),
                   vec_add(corner, vec_polar(radius * (mark % 30 == 0 ? 0.8 : 0.9), zero + mark * degree)));
    paint_stroke(cr, stage->theme->instrument, 1.25);
    CaromVec away = vec_polar(radius, (least + most) / 2);
    Value value = {VALUE_PROTRACTOR};
    stage_label_value(
        stage, value,
        (Label){stage_blanks(stage, value) ? g_strdup(CAROM_BLANK) : carom_protractor_text(stage->run),
                vec_add(corner, away), away, stage->theme->instrument, TRUE});
}

/* Rings, so that what they lie on can be seen. All the points of what is held are bolder. */
static void draw_grips(const Stage *stage)
{
    CaromGrip held = stage->look->grip;
    for (CaromGrip grip = 0; grip < CAROM_GRIPS; grip++) {
        if (!carom_grip_is_point(grip) || !carom_grip_is_shown(stage->display, grip) ||
            !carom_view_shows(&stage->view, grip_pixel(stage, grip), GRIP_RADIUS))
            continue;
        gboolean is_held =
            held == grip || held == (grip < CAROM_GRIP_RULER ? CAROM_GRIP_RULER : CAROM_GRIP_PROTRACTOR);
        double radius = GRIP_RADIUS + (is_held ? 3 : 0);
        paint_circle(stage->cr, grip_pixel(stage, grip), radius);
        paint_stroke(stage->cr, stage->theme->table, is_held ? 6.5 : 4.5);
        paint_circle(stage->cr, grip_pixel(stage, grip), radius);
        paint_stroke(stage->cr, stage->theme->instrument, is_held ? 4 : 2);
    }
}

void draw_gauges(const Stage *stage)
{
    if (stage->display->shows[CAROM_SHOW_RULER])
        draw_ruler(stage);
    if (stage->display->shows[CAROM_SHOW_PROTRACTOR])
        draw_protractor(stage);
    if (!stage->look->still)
        draw_grips(stage);
}

CaromRect carom_stopwatch_button(CaromRect card, CaromStopwatchButton button)
{
    double gap = (card.height - BUTTON_SIZE) / 2;
    return (CaromRect){card.x + card.width - (BUTTON_SIZE + gap) * (CAROM_STOPWATCH_BUTTONS - button),
                       card.y + gap, BUTTON_SIZE, BUTTON_SIZE};
}

static CaromVec draw_button(const Stage *stage, CaromRect button)
{
    paint_rect(stage->cr, button, 6);
    paint_colour(stage->cr, stage->theme->rule, 1);
    cairo_fill(stage->cr);
    return vec(button.x + button.width / 2, button.y + button.height / 2);
}

void draw_stopwatch(const Stage *stage, CaromRect card)
{
    cairo_t *cr = stage->cr;
    double time = carom_run_time(stage->run);
    g_autofree char *reading = carom_stopwatch_text(&stage->look->stopwatch, stage->run);
    draw_card(stage, card);
    CaromRect start = carom_stopwatch_button(card, CAROM_STOPWATCH_START);
    double middle = card.y + card.height / 2;
    if (stage->look->still) {
        Value value = {VALUE_STOPWATCH};
        stage_write_value(stage, value, vec(card.x + card.width / 2, middle),
                          (TextStyle){19, stage->theme->instrument, TRUE, 0.5},
                          stage_blanks(stage, value) ? CAROM_BLANK : reading);
        return;
    }
    paint_text(cr, vec(start.x - 10, middle), (TextStyle){19, stage->theme->instrument, TRUE, 1}, reading);
    paint_text(cr, draw_button(stage, carom_stopwatch_button(card, CAROM_STOPWATCH_ZERO)),
               (TextStyle){16, stage->theme->ink, TRUE, 0.5}, "0");
    CaromVec centre = draw_button(stage, start);
    if (carom_stopwatch_is_running(&stage->look->stopwatch, time)) {
        paint_rect(cr, (CaromRect){centre.x - 6, centre.y - 6, 12, 12}, 0);
    } else {
        paint_line(cr, vec(centre.x - 5, centre.y - 7), vec(centre.x + 7, centre.y));
        cairo_line_to(cr, centre.x - 5, centre.y + 7);
    }
    paint_colour(cr, stage->theme->ink, 1);
    cairo_fill(cr);
}
