#include "draw/paint/labels.h"

#define LEADING 1.25 /* a line's height, in sizes of its type */
#define PADDING 3.0
#define GAP 5.0
#define RING_SPACING 14.0
#define BEAD_SPACING 12.0
#define BEAD_RADIUS 3.0

enum { RINGS = 5, ESSENTIAL_RINGS = 12, DIRECTIONS = 12, MOST_BEADS = 24 };

static void clear_label(gpointer data)
{
    Label *label = data;
    g_free(label->text);
    g_free(label->key);
    g_free(label->meaning);
}

Labels labels_new(void)
{
    Labels labels = {g_array_new(FALSE, FALSE, sizeof(Label)), g_array_new(FALSE, FALSE, sizeof(Obstacle)),
                     LABEL_SIZE_ON_SCREEN};
    g_array_set_clear_func(labels.wanted, clear_label);
    return labels;
}

void labels_clear(Labels *labels)
{
    g_array_unref(labels->wanted);
    g_array_unref(labels->obstacles);
}

void labels_add(Labels *labels, Label label)
{
    g_array_append_val(labels->wanted, label);
}

static void add_obstacle(Labels *labels, Obstacle obstacle)
{
    g_array_append_val(labels->obstacles, obstacle);
}

void labels_keep_off(Labels *labels, CaromRect rect)
{
    if (rect.width > 0)
        add_obstacle(labels, (Obstacle){OBSTACLE_WORDS, rect});
}

/* As a row of beads, too close for a label to slip between. */
void labels_keep_off_arrow(Labels *labels, CaromVec from, CaromVec to)
{
    int beads = (int)clamped(ceil(vec_distance(from, to) / BEAD_SPACING), 1, MOST_BEADS);
    for (int i = 0; i <= beads; i++) {
        CaromVec bead = vec_step(from, vec_sub(to, from), (double)i / beads);
        add_obstacle(labels, (Obstacle){OBSTACLE_LINE, {bead.x, bead.y, 0, 0}, BEAD_RADIUS});
    }
}

void labels_keep_off_ball(Labels *labels, CaromVec centre, double radius)
{
    add_obstacle(labels, (Obstacle){OBSTACLE_BODY, {centre.x, centre.y, 0, 0}, radius});
}

static gboolean meets(const Obstacle *obstacle, CaromRect rect)
{
    CaromRect other = obstacle->rect;
    double across = greater(other.x - rect.x - rect.width, rect.x - other.x - other.width);
    double down = greater(other.y - rect.y - rect.height, rect.y - other.y - other.height);
    return across < obstacle->margin && down < obstacle->margin &&
           squared(greater(across, 0)) + squared(greater(down, 0)) <= squared(obstacle->margin);
}

static gboolean is_free(const Labels *labels, CaromRect rect, ObstacleKind least, ObstacleKind most)
{
    for (guint i = 0; i < labels->obstacles->len; i++) {
        const Obstacle *obstacle = &g_array_index(labels->obstacles, Obstacle, i);
        if (obstacle->kind >= least && obstacle->kind <= most && meets(obstacle, rect))
            return FALSE;
    }
    return TRUE;
}

/* Successive attempts swing ever further to either side of the best direction, and then stand further off. */
static CaromRect position(const Label *label, CaromVec size, int attempt, CaromRect bounds)
{
    int ring = attempt / DIRECTIONS;
    int swing = (attempt % DIRECTIONS + 1) / 2 * (attempt % 2 ? 1 : -1);
    CaromVec way = vec_polar(1, atan2(label->away.y, label->away.x) + swing * 2 * G_PI / DIRECTIONS);
    CaromVec near =
        vec_step(carom_rect_nearest(bounds, label->point), way, label->clearance + GAP + ring * RING_SPACING);
    /* Its nearest corner, or the middle of its nearest side, is put there. */
    CaromVec side = vec(clamped(2 * way.x, -1, 1), clamped(2 * way.y, -1, 1));
    CaromVec corner =
        carom_rect_nearest((CaromRect){bounds.x, bounds.y, greater(bounds.width - size.x, 0),
                                       greater(bounds.height - size.y, 0)},
                           vec(near.x + (side.x - 1) * size.x / 2, near.y + (side.y - 1) * size.y / 2));
    return (CaromRect){corner.x, corner.y, size.x, size.y};
}

static gboolean find_room(const Labels *labels, const Label *label, CaromRect bounds, CaromRect *rect)
{
    CaromVec size = vec(rect->width, rect->height);
    for (ObstacleKind least = 0; least <= (label->essential ? OBSTACLE_WORDS : OBSTACLE_BODY); least++) {
        int rings = label->essential && least > OBSTACLE_LINE ? ESSENTIAL_RINGS : RINGS;
        for (int attempt = 0; attempt < rings * DIRECTIONS; attempt++) {
            *rect = position(label, size, attempt, bounds);
            if (is_free(labels, *rect, least, OBSTACLE_WORDS))
                return TRUE;
        }
    }
    return FALSE;
}

static CaromVec size_of(cairo_t *cr, const Label *label, double size)
{
    return vec(paint_text_width(cr, (TextStyle){size, 0, !label->is_light}, label->text) + 2 * PADDING,
               round(LEADING * size));
}

static void draw_plate(cairo_t *cr, CaromRect rect, guint32 colour)
{
    paint_rect(cr, rect, rect.height / 3);
    paint_colour(cr, colour, 0.85);
    cairo_fill(cr);
}

static void write_line(cairo_t *cr, const Label *label, double size)
{
    paint_text(cr, vec(label->rect.x + PADDING, label->rect.y + label->rect.height / 2),
               (TextStyle){size, label->colour, !label->is_light, 0}, label->text);
}

static void draw_fixed(Labels *labels, cairo_t *cr, Label *label, CaromRect bounds)
{
    CaromVec size = size_of(cr, label, label->fixed_size);
    CaromVec corner = vec_step(label->point, size, -0.5);
    CaromRect rect = {corner.x, corner.y, size.x, size.y};
    if (!carom_rect_holds(bounds, corner) || !carom_rect_holds(bounds, vec_add(corner, size)) ||
        !is_free(labels, rect, OBSTACLE_WORDS, OBSTACLE_WORDS))
        return;
    label->rect = rect;
    labels_keep_off(labels, rect);
    if (!is_free(labels, carom_rect_grown(rect, -PADDING - BEAD_RADIUS), OBSTACLE_LINE, OBSTACLE_LINE))
        draw_plate(cr, rect, label->plate);
    write_line(cr, label, label->fixed_size);
}

/* Gives each line its place, and leads a line to them if they stand far off. */
static void place_lines(Labels *labels, cairo_t *cr, Label *lines, guint count, CaromRect bounds)
{
    CaromRect block = {0, 0, 0, 0};
    for (guint i = 0; i < count; i++) {
        CaromVec size = size_of(cr, &lines[i], labels->size);
        block.width = greater(block.width, size.x);
        block.height += size.y;
    }
    if (!find_room(labels, lines, bounds, &block))
        return;
    labels_keep_off(labels, block);
    for (guint i = 0; i < count; i++) {
        CaromVec size = size_of(cr, &lines[i], labels->size);
        lines[i].rect =
            (CaromRect){block.x + (block.width - size.x) / 2, block.y + i * size.y, size.x, size.y};
    }
    CaromVec point = carom_rect_nearest(bounds, lines->point);
    CaromVec span = vec_sub(carom_rect_nearest(block, point), point);
    if (vec_length(span) > lines->clearance + GAP + RING_SPACING / 2) {
        paint_line(cr, vec_step(point, span, lines->clearance / vec_length(span)), vec_add(point, span));
        paint_stroke(cr, lines->colour, 0.75);
    }
}

void labels_draw(Labels *labels, cairo_t *cr, CaromRect bounds, guint32 ground)
{
    guint count = labels->wanted->len;
    Label *all = (gpointer)labels->wanted->data;
    for (guint i = 0; i < count; i++)
        if (all[i].fixed_size > 0)
            draw_fixed(labels, cr, &all[i], bounds);
    for (int essential = TRUE; essential >= FALSE; essential--) {
        for (guint first = 0, end = 1; first < count; first = end++) {
            while (end < count && all[end].continues)
                all[first].essential |= all[end++].essential;
            if (all[first].fixed_size == 0 && all[first].essential == essential)
                place_lines(labels, cr, &all[first], end - first, bounds);
        }
    }
    for (guint i = 0; i < count; i++) {
        if (all[i].fixed_size == 0 && all[i].rect.width > 0) {
            draw_plate(cr, all[i].rect, ground);
            write_line(cr, &all[i], labels->size);
        }
    }
}
