#include "draw/stage/editing.h"

#include "draw/stage/painter.h"

/* In pixels. */
#define RING_WIDTH 5.0
#define ARC_RADIUS 56.0

static guint32 mark_colour(const Stage *stage)
{
    return stage->theme->curves[0];
}

static void draw_selection(const Stage *stage, CaromThing thing)
{
    CaromSight sight = stage_sight(stage);
    CaromOutline pieces[CAROM_MOST_PIECES];
    guint count = carom_sight_course(&sight, thing, pieces);
    gboolean is_disc = pieces[0].radius > 0 && vec_distance(pieces[0].from, pieces[0].to) == 0;
    double radius = pieces[0].radius * stage->view.scale + painters[thing.kind]->halo;
    CaromVec centre = stage_pixel(stage, pieces[0].from);
    gboolean is_ringed = is_disc || carom_kind(thing.kind)->is_body;
    const CaromBall *bar = is_ringed && !is_disc ? carom_model_item(stage->model, thing) : NULL;
    if (bar)
        stage_trace_body(stage, bar, stage_pixel(stage, bar->position), painters[thing.kind]->halo);
    for (guint i = 0; !is_ringed && i < count; i++)
        stage_line(stage, pieces[i].from, pieces[i].to);
    if (is_disc && carom_view_shows(&stage->view, centre, radius))
        paint_circle(stage->cr, centre, radius);
    paint_colour(stage->cr, mark_colour(stage), is_ringed ? 0.8 : 0.4);
    cairo_set_line_width(stage->cr, is_ringed ? RING_WIDTH : 2 * radius);
    cairo_stroke(stage->cr);
}

static void draw_handles(const Stage *stage, CaromThing thing)
{
    const Painter *painter = painters[thing.kind];
    CaromSight sight = stage_sight(stage);
    for (guint i = carom_kind(thing.kind)->handle_count; i-- > 0;) {
        CaromVec centre = stage_pixel(stage, carom_kind(thing.kind)->handle(&sight, thing.index, i));
        if (!carom_view_shows(&stage->view, centre, EDITING_HANDLE_RADIUS))
            continue;
        paint_circle(stage->cr, centre, EDITING_HANDLE_RADIUS);
        paint_colour(stage->cr, stage->theme->table, 0.6);
        cairo_fill_preserve(stage->cr);
        paint_stroke(stage->cr,
                     painter->handle_colour ? painter->handle_colour(stage->theme) : mark_colour(stage), 2);
        labels_keep_off_ball(stage->labels, centre, EDITING_HANDLE_RADIUS);
    }
}

/* The angle to the level, as problems give it. */
static void draw_slope(const Stage *stage, CaromVec from, CaromVec to)
{
    CaromVec span = vec_sub(to, from);
    if (vec_length(span) < 1.5 * ARC_RADIUS || !carom_rect_holds(stage->view.stage, from))
        return;
    double level = span.x < 0 ? G_PI : 0;
    double slope = remainder(atan2(span.y, span.x) - level, 2 * G_PI);
    paint_line(stage->cr, from, vec_add(from, vec_polar(1.3 * ARC_RADIUS, level)));
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, from.x, from.y, ARC_RADIUS, level + lesser(slope, 0), level + greater(slope, 0));
    paint_stroke(stage->cr, mark_colour(stage), 1.5);
    CaromVec away = vec_polar(ARC_RADIUS, level + slope / 2);
    labels_add(stage->labels,
               (Label){g_strdup_printf("%s°", carom_number_fixed(fabs(slope) / CAROM_DEGREE, 0).text),
                       vec_add(from, away), away, mark_colour(stage), TRUE});
}

static void draw_link(const Stage *stage, const CaromStroke *link)
{
    CaromVec from = link->places[0];
    for (guint i = 0; i < link->bends.count; i++) {
        CaromVec bend = carom_thing_position(stage->model, link->bends.things[i]);
        stage_line(stage, from, bend);
        from = bend;
    }
    stage_line(stage, from, link->places[1]);
    paint_dashes(stage->cr, mark_colour(stage), 2.5);
    for (guint i = 0; i < link->bends.count; i++)
        draw_selection(stage, link->bends.things[i]);
    if (link->bends.count == 0)
        draw_slope(stage, stage_pixel(stage, from), stage_pixel(stage, link->places[1]));
}

void draw_editing(const Stage *stage)
{
    const CaromEditLook *look = &stage->look->edit;
    if (look->selected.kind != CAROM_KIND_SCENE)
        draw_selection(stage, look->selected);
    if (look->has_link)
        draw_link(stage, &look->link);
    stage_paint(stage, LAYER_EDITING);
    draw_handles(stage, look->selected);
}
