#include "draw/stage/fills.h"

#include <glib/gi18n.h>

/* Of a flat gas, the share exp(−4), or 2%, is more than twice as fast as the root mean square. */
#define TOP_SPEED 2.0

/* In pixels. */
#define KEY_TEXT 15.0
#define KEY_GAP 8.0
#define TONE_WIDTH 3.0

Fills fills_of(const Stage *stage)
{
    Fills fills = {stage->theme->grey};
    if (!stage->display->shows[CAROM_SHOW_SPEED_COLOURS])
        return fills;
    /* The arrows' scale does not follow the motion, so a gas is seen to cool. */
    double speed = TOP_SPEED * carom_run_scales(stage->run).speed;
    double step = carom_number_round_down(speed / 4);
    fills.top_speed = round(speed / step) * step;
    for (int i = 0; i < SPEED_TONES; i++) {
        double stops = 2.0 * i / (SPEED_TONES - 1);
        const guint32 *from = &stage->theme->speeds[stops < 1 ? 0 : 1];
        fills.tones[i] = paint_mix(from[0], from[1], stops < 1 ? stops : stops - 1);
    }
    return fills;
}

void draw_speed_key(const Stage *stage)
{
    Fills fills = fills_of(stage);
    if (fills.top_speed == 0)
        return;
    cairo_t *cr = stage->cr;
    TextStyle style = {KEY_TEXT, stage->theme->ink};
    g_autofree char *least = g_strdup_printf("%s  0", _("Speed"));
    g_autofree char *most = g_strdup_printf(_("%s m/s"), carom_number_rounded(fills.top_speed, 3).text);
    double width = paint_text_width(cr, style, least) + SPEED_TONES * TONE_WIDTH +
                   paint_text_width(cr, style, most) + 4 * KEY_GAP;
    CaromRect whole = stage->view.stage;
    CaromRect card = {whole.x + KEY_GAP, floor(whole.y + whole.height - SPEED_KEY_HEIGHT - 2), width,
                      SPEED_KEY_HEIGHT};
    paint_rect(cr, card, 6);
    paint_colour(cr, stage->theme->card, 1);
    cairo_fill_preserve(cr);
    paint_stroke(cr, stage->theme->rule, 1);
    CaromVec point = vec(card.x + KEY_GAP, card.y + SPEED_KEY_HEIGHT / 2);
    point.x = round(point.x + paint_text(cr, point, style, least) + KEY_GAP);
    /* Each tone runs on under the next, so that no seam shows. */
    for (int i = 0; i < SPEED_TONES; i++) {
        cairo_rectangle(cr, point.x + i * TONE_WIDTH, point.y - 6, (SPEED_TONES - i) * TONE_WIDTH, 12);
        paint_colour(cr, fills.tones[i], 1);
        cairo_fill(cr);
    }
    paint_text(cr, vec(point.x + SPEED_TONES * TONE_WIDTH + KEY_GAP, point.y), style, most);
    labels_keep_off(stage->labels, card);
}
