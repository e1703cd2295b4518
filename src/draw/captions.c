/* The clock and the scales under the stage, and the notes in its corner. */
#include "draw/layers.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define CAPTION_SIZE 15.0
#define CAPTION_ROW 28.0
#define CAPTION_INSET 20.0
#define LONGEST_KEY 110.0 /* pixels, for the scale bar and a sample arrow */
#define KEY_WORDS 125.0   /* the room to leave for a key's lettering */
#define NOTE_HEIGHT 24.0

static int second_row_keys(const CaromDisplay *display)
{
    return !!display->shows[CAROM_SHOW_MOMENTUM] + !!display->shows[CAROM_SHOW_ACCELERATION] +
           !!display->shows[CAROM_SHOW_FORCES];
}

double captions_height(const CaromDisplay *display)
{
    return CAPTION_ROW * (second_row_keys(display) > 0 ? 2 : 1) + 8;
}

static TextStyle caption_style(const Stage *stage)
{
    return (TextStyle){CAPTION_SIZE, stage->theme->faint_ink, FALSE, 0};
}

/* Returns where it ends. */
static double draw_scale_bar(const Stage *stage, CaromVec start)
{
    double metres = carom_number_round_down(LONGEST_KEY * 1.3 / stage->view.scale);
    CaromVec end = vec(start.x + metres * stage->view.scale, start.y);
    paint_line(stage->cr, start, end);
    paint_line(stage->cr, vec(start.x, start.y - 5), vec(start.x, start.y + 5));
    paint_line(stage->cr, vec(end.x, end.y - 5), vec(end.x, end.y + 5));
    paint_stroke(stage->cr, stage->theme->faint_ink, 2);
    g_autofree char *label = g_strdup_printf(_("%s m"), carom_number_rounded(metres, 3).text);
    end.x += 8;
    return end.x + paint_text(stage->cr, end, caption_style(stage), label);
}

double draw_key(const Stage *stage, CaromVec start, const Family *family, double longest)
{
    double value = carom_number_round_down(clamped(longest, 30, LONGEST_KEY) / family->scale);
    CaromVec end = vec(start.x + value * family->scale, start.y);
    g_autofree char *label = arrow_reading(family->symbol, value, family->unit);
    paint_arrow(stage->cr, start, end, family->style);
    return end.x + 8 + paint_text(stage->cr, vec(end.x + 8, end.y), caption_style(stage), label);
}

/* Returns where it starts. */
static double draw_clock(const Stage *stage, CaromVec end)
{
    /* A single step is a fortieth of a short time axis, and must show. */
    int decimals = (int)greater(ceil(-log10(stage->display->span / 40)), 2);
    g_autofree char *clock =
        g_strdup_printf(_("t = %s s"), carom_number_fixed(carom_run_time(stage->run), decimals).text);
    end.x -=
        paint_text(stage->cr, end, (TextStyle){CAPTION_SIZE + 2, stage->theme->ink, TRUE, 1}, clock) + 14;
    if (stage->look->clock_note)
        end.x -= paint_text(stage->cr, end,
                            (TextStyle){CAPTION_SIZE, stage->theme->energies[CAROM_THERMAL], TRUE, 1},
                            stage->look->clock_note) +
                 14;
    return end.x;
}

void draw_captions(const Stage *stage)
{
    CaromRect above = stage->view.stage;
    CaromRect strip = {above.x, above.y + above.height, above.width, captions_height(stage->display)};
    paint_rect(stage->cr, strip, 0);
    paint_colour(stage->cr, stage->theme->backdrop, 1);
    cairo_fill(stage->cr);

    CaromVec left = vec(strip.x + CAPTION_INSET, strip.y + 2 + CAPTION_ROW / 2);
    double clock = draw_clock(stage, vec(strip.x + strip.width - CAPTION_INSET, left.y));
    double next = draw_scale_bar(stage, left) + 24;
    Family velocity = arrow_family(stage, FAMILY_VELOCITY);
    if (velocity.shown || carom_run_is_at_chosen_impact(stage->run))
        draw_key(stage, vec(next, left.y), &velocity, clock - next - KEY_WORDS * 0.75);

    double share = (strip.width - 2 * CAPTION_INSET) / MAX(second_row_keys(stage->display), 1);
    next = left.x;
    for (FamilyId id = FAMILY_MOMENTUM; id < FAMILIES; id++) {
        Family family = arrow_family(stage, id);
        if (family.shown)
            next = draw_key(stage, vec(next, left.y + CAPTION_ROW), &family, share - KEY_WORDS) + 24;
    }
}

void draw_card(const Stage *stage, CaromRect card)
{
    labels_keep_off(stage->labels, card);
    paint_rect(stage->cr, card, 8);
    paint_colour(stage->cr, stage->theme->card, 0.88);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, paint_mix(stage->theme->card, stage->theme->wall, 0.45), 1);
}

static void draw_note(const Stage *stage, CaromVec *corner, const char *text)
{
    TextStyle style = {14, stage->theme->ink, FALSE, 0};
    draw_card(stage,
              (CaromRect){corner->x, corner->y, paint_text_width(stage->cr, style, text) + 20, NOTE_HEIGHT});
    paint_text(stage->cr, vec(corner->x + 10, corner->y + NOTE_HEIGHT / 2), style, text);
    corner->y += NOTE_HEIGHT + 4;
}

double draw_notes(const Stage *stage, CaromVec corner)
{
    const gboolean *shows = stage->display->shows;
    CaromVec next = corner;
    if (stage->frame.moves)
        draw_note(stage, &next, _("Seen from the centre of mass"));
    if (shows[CAROM_SHOW_STROBE]) {
        g_autofree char *text = g_strdup_printf(
            _("A flash every %s s"), carom_number_rounded(stage->display->strobe_interval, 3).text);
        draw_note(stage, &next, text);
    }
    guint count = stage->model->balls->len;
    guint detailed = count_detailed(stage);
    if (detailed < count || (shows[CAROM_SHOW_ARROWS] && count > MOST_ARROWS)) {
        g_autofree char *text = detailed < count
                                    ? g_strdup_printf(_("Details for %u of the %u balls"), detailed, count)
                                    : g_strdup_printf(_("Arrows on %d of the %u balls"), MOST_ARROWS, count);
        draw_note(stage, &next, text);
    }
    if (carom_run_is_at_chosen_impact(stage->run))
        draw_note(stage, &next, _("u before, v after; n normal, t tangential"));
    return next.y - corner.y;
}
