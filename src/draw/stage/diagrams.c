#include "draw/stage/diagrams.h"

#include "draw/stage/captions.h"
#include "draw/stage/free-body.h"
#include "draw/stage/momentum-sum.h"

#define GAP 6.0
#define WIDEST_SHARE 0.5 /* of the stage */
#define USUAL_SHARE 0.33 /* up to which the column grows with the stage */
#define MOST_ZOOM 1.7

static const struct {
    CaromSwitchId id;
    double width, least_height, height, most_height;
    void (*draw)(const Stage *stage);
} diagrams[] = {
    {CAROM_SHOW_FREE_BODY, 308, 250, 340, 400, draw_free_body},
    {CAROM_SHOW_MOMENTUM_SUM, 200, 120, 236, 236, draw_momentum_sum},
};

/* Unmagnified, with its gaps. */
typedef struct {
    double width, least_height, height, most_height;
} Column;

static Column column_of(const CaromDisplay *display)
{
    Column column = {0, GAP, GAP, GAP};
    for (gsize i = 0; i < G_N_ELEMENTS(diagrams); i++)
        if (display->shows[diagrams[i].id])
            column = (Column){greater(column.width, diagrams[i].width + GAP),
                              column.least_height + diagrams[i].least_height + GAP,
                              column.height + diagrams[i].height + GAP,
                              column.most_height + diagrams[i].most_height + GAP};
    return column;
}

/* On paper the lettering has its size already. */
double diagrams_width(const CaromDisplay *display, const CaromLook *look, CaromVec size)
{
    Column column = column_of(display);
    if (column.width == 0 || look->still)
        return column.width;
    double wished =
        clamped(lesser(USUAL_SHARE * size.x / column.width, size.y / column.height), 1, MOST_ZOOM);
    double room = lesser(WIDEST_SHARE * size.x / column.width, size.y / column.least_height);
    return ceil(column.width * greater(lesser(wished, room), 0));
}

double diagrams_height(const CaromDisplay *display)
{
    Column column = column_of(display);
    return column.width > 0 ? column.height : 0;
}

void draw_diagram(const Stage *stage, CaromSwitchId id, CaromRect card, double zoom)
{
    g_auto(Labels) labels = labels_new();
    Stage own = *stage;
    own.labels = &labels;
    own.view.stage = (CaromRect){0, 0, card.width / zoom, card.height / zoom};
    cairo_save(own.cr);
    cairo_translate(own.cr, card.x, card.y);
    cairo_scale(own.cr, zoom, zoom);
    cairo_set_line_cap(own.cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(own.cr, CAIRO_LINE_JOIN_ROUND);
    draw_card(&own, own.view.stage);
    g_array_set_size(labels.obstacles, 0);
    paint_rect(own.cr, own.view.stage, 0);
    cairo_clip(own.cr);
    for (gsize i = 0; i < G_N_ELEMENTS(diagrams); i++)
        if (diagrams[i].id == id)
            diagrams[i].draw(&own);
    cairo_restore(own.cr);
}

void draw_diagrams(const Stage *stage, CaromRect column)
{
    if (column.width <= 0 || column.height <= 0)
        return;
    paint_rect(stage->cr, column, 0);
    paint_colour(stage->cr, stage->theme->backdrop, 1);
    cairo_fill(stage->cr);
    Column natural = column_of(stage->display);
    double zoom = column.width / natural.width;
    double share = lesser(
        (column.height / zoom - natural.least_height) / (natural.most_height - natural.least_height), 1);
    CaromRect card = {column.x + 1, column.y + zoom * GAP, column.width - zoom * GAP - 1, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(diagrams); i++) {
        if (!stage->display->shows[diagrams[i].id])
            continue;
        card.height =
            zoom * (diagrams[i].least_height + share * (diagrams[i].most_height - diagrams[i].least_height));
        if (card.height > 0)
            draw_diagram(stage, diagrams[i].id, card, zoom);
        card.y += card.height + zoom * GAP;
    }
}
