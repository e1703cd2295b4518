#include "draw/labels.h"

#define LABEL_SIZE 14.0
#define LABEL_HEIGHT 18.0
#define PADDING 3.0
#define GAP 5.0
#define BEAD_SPACING 12.0
#define LARGEST_AVOIDED 40.0 /* radius; a larger ball has room for lettering on it */

enum { RINGS = 4, DIRECTIONS = 12, MOST_BEADS = 24 };

static void clear_label(gpointer label)
{
    g_free(((Label *)label)->text);
}

Labels labels_new(void)
{
    Labels labels = {g_array_new(FALSE, FALSE, sizeof(Label)), g_array_new(FALSE, FALSE, sizeof(CaromRect))};
    g_array_set_clear_func(labels.wanted, clear_label);
    return labels;
}

void labels_clear(Labels *labels)
{
    g_array_unref(labels->wanted);
    g_array_unref(labels->taken);
}

void labels_add(Labels *labels, Label label)
{
    g_array_append_val(labels->wanted, label);
}

void labels_keep_off(Labels *labels, CaromRect rect)
{
    g_array_append_val(labels->taken, rect);
}

/* As a row of beads, too close for a label to slip between. */
void labels_keep_off_arrow(Labels *labels, CaromVec from, CaromVec to)
{
    int beads = (int)lesser(ceil(vec_distance(from, to) / BEAD_SPACING), MOST_BEADS);
    for (int i = 1; i <= beads; i++) {
        CaromVec bead = vec_step(from, vec_sub(to, from), (double)i / beads);
        labels_keep_off(labels, carom_rect_grown((CaromRect){bead.x, bead.y, 0, 0}, 1));
    }
}

void labels_keep_off_ball(Labels *labels, CaromVec centre, double radius)
{
    if (radius <= LARGEST_AVOIDED)
        labels_keep_off(labels, carom_rect_grown((CaromRect){centre.x, centre.y, 0, 0}, 0.55 * radius));
}

static gboolean is_free(const Labels *labels, CaromRect rect)
{
    for (guint i = 0; i < labels->taken->len; i++) {
        CaromRect shared = carom_rect_shared(g_array_index(labels->taken, CaromRect, i), rect);
        if (shared.width > 0 && shared.height > 0)
            return FALSE;
    }
    return TRUE;
}

/* Successive attempts swing ever further to either side of the best direction, and then stand further off. */
static CaromRect position(const Label *label, double width, int attempt, CaromRect bounds)
{
    int ring = attempt / DIRECTIONS;
    int swing = (attempt % DIRECTIONS + 1) / 2 * (attempt % 2 ? 1 : -1);
    CaromVec way = vec_polar(1, atan2(label->away.y, label->away.x) + swing * 2 * G_PI / DIRECTIONS);
    CaromVec near = vec_step(carom_rect_nearest(bounds, label->point), way, GAP + ring * LABEL_HEIGHT);
    CaromVec side = vec_scale(way, 1 / greater(fabs(way.x), fabs(way.y)));
    CaromVec corner = vec(near.x + (side.x - 1) * width / 2, near.y + (side.y - 1) * LABEL_HEIGHT / 2);
    corner = carom_rect_nearest(
        (CaromRect){bounds.x, bounds.y, greater(bounds.width - width, 0), bounds.height - LABEL_HEIGHT},
        corner);
    return (CaromRect){corner.x, corner.y, width, LABEL_HEIGHT};
}

static void draw_label(Labels *labels, cairo_t *cr, const Label *label, CaromRect bounds, guint32 ground)
{
    TextStyle style = {LABEL_SIZE, label->colour, TRUE, 0};
    double width = paint_text_width(cr, style, label->text) + 2 * PADDING;
    int attempt = 0;
    while (attempt < RINGS * DIRECTIONS && !is_free(labels, position(label, width, attempt, bounds)))
        attempt++;
    if (attempt == RINGS * DIRECTIONS && !label->essential)
        return;
    attempt %= RINGS * DIRECTIONS;
    CaromRect rect = position(label, width, attempt, bounds);
    labels_keep_off(labels, rect);
    if (attempt >= DIRECTIONS) {
        CaromVec point = carom_rect_nearest(bounds, label->point);
        paint_line(cr, point, carom_rect_nearest(rect, point));
        paint_stroke(cr, label->colour, 0.75);
    }
    paint_rect(cr, rect, 4);
    paint_colour(cr, ground, 0.82);
    cairo_fill(cr);
    paint_text(cr, vec(rect.x + PADDING, rect.y + rect.height / 2), style, label->text);
}

void labels_draw(Labels *labels, cairo_t *cr, CaromRect bounds, guint32 ground)
{
    for (int essential = TRUE; essential >= FALSE; essential--)
        for (guint i = 0; i < labels->wanted->len; i++)
            if (g_array_index(labels->wanted, Label, i).essential == essential)
                draw_label(labels, cr, &g_array_index(labels->wanted, Label, i), bounds, ground);
}
