/*
 * A sprite has no colour of its own, so few are needed: one for each shape, size, turn and offset within a
 * pixel. They are made on demand and last for one picture, which leaves no state to share between threads.
 */
#include "draw/paint/sprites.h"

#include <string.h>

#define LARGEST 48.0 /* radius, in the image's pixels */

enum { SHAPES = CAROM_SHAPE_RING + 1, OFFSETS = 4, SIZES_A_PIXEL = 8, MOST_TURNS = 64, RUN = 4, WHOLE = 256 };

/* A run of four pixels. Each has two lanes, which hold its blue and red, or its green and alpha. */
typedef guint16 Lanes __attribute__((vector_size(RUN * sizeof(guint32))));
typedef guint32 Pixels __attribute__((vector_size(RUN * sizeof(guint32))));

/* A channel becomes (old·keep + colour·tint + white) / WHOLE. Each value stands in both its pixel's lanes. */
typedef struct {
    guint32 keep[RUN], tint[RUN], white[RUN];
} Blend;

typedef struct {
    int size;   /* its radius, in steps of SIZES_A_PIXEL */
    int turn;   /* of its marking, in MOST_TURNS to a half turn; MOST_TURNS itself for none */
    int across; /* its centre's offset, in OFFSETS to a pixel */
    int down;
    CaromShape shape;
} Pose;

struct Sprites {
    cairo_surface_t *surface;
    guint32 *data;
    gssize stride;   /* in pixels */
    CaromVec origin; /* of Cairo's coordinates, in the image */
    double scale;
    int left, top, right, bottom; /* the clip */
    GHashTable *made;             /* from a pose to its blends, row by row */
};

static CaromVec image_point(cairo_t *cr, CaromVec point)
{
    CaromVec scale;
    CaromVec offset;
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &scale.x, &scale.y);
    cairo_surface_get_device_offset(cairo_get_group_target(cr), &offset.x, &offset.y);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_matrix_transform_point(&matrix, &point.x, &point.y);
    return vec_add(vec_times(point, scale), offset);
}

Sprites *sprites_begin(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_group_target(cr);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS ||
        cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE)
        return NULL;
    cairo_format_t format = cairo_image_surface_get_format(surface);
    CaromVec origin = image_point(cr, vec(0, 0));
    CaromVec right = vec_sub(image_point(cr, vec(1, 0)), origin);
    CaromVec down = vec_sub(image_point(cr, vec(0, 1)), origin);
    if ((format != CAIRO_FORMAT_RGB24 && format != CAIRO_FORMAT_ARGB32) || right.y != 0 || right.x <= 0 ||
        vec_distance(vec_perp(right), down) > 1e-9)
        return NULL;

    CaromVec least;
    CaromVec most;
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
    least = image_point(cr, least);
    most = image_point(cr, most);
    cairo_surface_flush(surface);
    Sprites sprites = {
        .surface = surface,
        .data = (void *)cairo_image_surface_get_data(surface),
        .stride = cairo_image_surface_get_stride(surface) / (int)sizeof(guint32),
        .origin = origin,
        .scale = right.x,
        .left = (int)greater(round(least.x), 0),
        .top = (int)greater(round(least.y), 0),
        .right = (int)lesser(round(most.x), cairo_image_surface_get_width(surface)),
        .bottom = (int)lesser(round(most.y), cairo_image_surface_get_height(surface)),
        .made = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
    return g_memdup2(&sprites, sizeof sprites);
}

void sprites_end(Sprites *sprites)
{
    cairo_surface_mark_dirty(sprites->surface);
    g_hash_table_unref(sprites->made);
    g_free(sprites);
}

double sprites_largest(const Sprites *sprites)
{
    return LARGEST / sprites->scale;
}

/*
 * As in Cairo's radial gradient, a point p has gone the share t of the way from the light L to the rim when
 * it lies on the circle of radius t about (1 − t)·L. With q = p − L, that is (1 − L²)·t² − 2·(q·L)·t − q² =
 * 0.
 */
static Shade shade_at(CaromVec point)
{
    CaromVec q = vec_sub(point, sphere_light);
    double along = vec_dot(q, sphere_light);
    double a = 1 - vec_dot(sphere_light, sphere_light);
    double stops = 2 * lesser((along + sqrt(squared(along) + a * vec_dot(q, q))) / a, 1);
    const Shade *from = &sphere_shades[stops < 1 ? 0 : 1];
    double share = stops < 1 ? stops : stops - 1;
    return (Shade){from[0].tint + share * (from[1].tint - from[0].tint),
                   from[0].white + share * (from[1].white - from[0].white)};
}

/* Whole pixels from a sprite's edge to the one that holds its centre, which is in the middle of its offset.
 */
static int margin_of(Pose pose, int offset)
{
    return (pose.size - (2 * offset + 1) * SIZES_A_PIXEL / (2 * OFFSETS) + SIZES_A_PIXEL - 1) / SIZES_A_PIXEL;
}

/* The rim fades over half a pixel on each side. */
static int rows_of(Pose pose)
{
    return (2 * pose.size + SIZES_A_PIXEL - 1) / SIZES_A_PIXEL + 1;
}

static int runs_of(Pose pose)
{
    return (rows_of(pose) + RUN - 1) / RUN;
}

static guint32 in_both_lanes(double value)
{
    return (guint32)value * 0x10001;
}

/* How much of a pixel is past an edge, when its centre is this far past. */
static double past(double distance)
{
    return clamped(distance + 0.5, 0, 1);
}

static Shade flat_shade(CaromShape shape, double distance, double radius)
{
    double darker = past(distance - DISC_FACE * radius) + past(HUB_SIZE * radius - distance);
    return (Shade){shape == CAROM_SHAPE_DISC ? 1 - lesser(darker, 1) * (1 - EDGE_TINT) : 1, 0};
}

/* `way` is from the centre, along the marks and across them. */
static double mark_cover(CaromShape shape, CaromVec way, double radius)
{
    Mark mark = round_marks[shape];
    double share =
        vec_length(vec((fabs(way.x) / radius - mark.distance) / mark.outwards, way.y / radius / mark.round));
    return past((1 - share) * mark.outwards * radius);
}

static Blend *make_sprite(Pose pose)
{
    double radius = (double)pose.size / SIZES_A_PIXEL;
    CaromVec centre = vec(margin_of(pose, pose.across) + (pose.across + 0.5) / OFFSETS,
                          margin_of(pose, pose.down) + (pose.down + 0.5) / OFFSETS);
    CaromVec marks = vec_polar(1, -G_PI * pose.turn / MOST_TURNS - MARK_ANGLE);
    int runs = runs_of(pose);
    Blend *blends = g_new(Blend, (gsize)(rows_of(pose) * runs));
    for (int y = 0; y < rows_of(pose); y++) {
        for (int x = 0; x < runs * RUN; x++) {
            CaromVec way = vec_sub(vec(x + 0.5, y + 0.5), centre);
            double distance = vec_length(way);
            double hole = pose.shape == CAROM_SHAPE_RING ? past(RING_HOLE * radius - distance) : 0;
            double cover = floor(WHOLE * greater(past(radius - distance) - hole, 0));
            Shade shade = cover > 0 && pose.shape == CAROM_SHAPE_SPHERE
                              ? shade_at(vec_scale(way, 1 / radius))
                              : flat_shade(pose.shape, distance, radius);
            CaromVec turned = vec(vec_dot(way, marks), vec_cross(way, marks));
            double paler = pose.turn < MOST_TURNS ? MARK_WHITE * mark_cover(pose.shape, turned, radius) : 0;
            Blend *blend = &blends[y * runs + x / RUN];
            blend->keep[x % RUN] = in_both_lanes(WHOLE - cover);
            blend->tint[x % RUN] = in_both_lanes(cover * shade.tint * (1 - paler));
            blend->white[x % RUN] = in_both_lanes(255 * cover * (shade.white * (1 - paler) + paler));
        }
    }
    return blends;
}

static const Blend *find_sprite(Sprites *sprites, Pose pose)
{
    int code = ((pose.size * (MOST_TURNS + 1) + pose.turn) * OFFSETS + pose.across) * OFFSETS + pose.down;
    gpointer key = GINT_TO_POINTER(code * SHAPES + (int)pose.shape);
    Blend *blends = g_hash_table_lookup(sprites->made, key);
    if (!blends) {
        blends = make_sprite(pose);
        g_hash_table_insert(sprites->made, key, blends);
    }
    return blends;
}

static inline Lanes load(const void *source)
{
    Lanes lanes;
    memcpy(&lanes, source, sizeof lanes);
    return lanes;
}

static inline void blend_run(void *pixels, const Blend *blend, Lanes colour)
{
    Lanes old = load(pixels);
    Lanes keep = load(blend->keep);
    Lanes tint = load(blend->tint);
    Lanes white = load(blend->white);
    Lanes low = ((old & 0xff) * keep + (colour & 0xff) * tint + white) >> 8;
    Lanes high = ((old >> 8) * keep + (colour >> 8) * tint + white) & 0xff00;
    Pixels blended = (Pixels)(low | high) | 0xff000000;
    memcpy(pixels, &blended, sizeof blended);
}

static void blend_clipped_run(const Sprites *sprites, guint32 *row, int x, const Blend *blend, Lanes colour)
{
    int first = MAX(x, sprites->left);
    int count = MIN(x + RUN, sprites->right) - first;
    if (count <= 0)
        return;
    guint32 pixels[RUN] = {0};
    memcpy(pixels + (first - x), row + first, (gsize)count * sizeof *pixels);
    blend_run(pixels, blend, colour);
    memcpy(row + first, pixels + (first - x), (gsize)count * sizeof *pixels);
}

/* A small ball turns in coarser steps, each of which moves its rim by a pixel or so. */
static int turn_of(double angle, double radius)
{
    guint stride = radius < 8 ? 4 : radius < 16 ? 2 : 1;
    return (int)((guint64)llround(angle / G_PI * MOST_TURNS / stride) * stride % MOST_TURNS);
}

void sprites_draw(Sprites *sprites, CaromVec centre, double radius, Round body)
{
    CaromVec point = vec_step(sprites->origin, centre, sprites->scale);
    double reach = radius * sprites->scale;
    if (point.x + reach < sprites->left || point.x - reach > sprites->right ||
        point.y + reach < sprites->top || point.y - reach > sprites->bottom)
        return;
    /* Counting from beyond the corner keeps these positive, so that they round down. */
    enum { BEYOND = (int)LARGEST + 1 };
    int across = (int)((point.x + BEYOND) * OFFSETS);
    int down = (int)((point.y + BEYOND) * OFFSETS);
    Pose pose = {(int)(reach * SIZES_A_PIXEL + 0.5),
                 radius >= SMALLEST_MARKED ? turn_of(body.angle, reach) : MOST_TURNS, across % OFFSETS,
                 down % OFFSETS, body.shape};
    int left = across / OFFSETS - BEYOND - margin_of(pose, pose.across);
    int top = down / OFFSETS - BEYOND - margin_of(pose, pose.down);
    int runs = runs_of(pose);
    int first = MAX(top, sprites->top);
    int last = MIN(top + rows_of(pose), sprites->bottom);
    gboolean is_clipped = left < sprites->left || left + runs * RUN > sprites->right;
    const Blend *blend = find_sprite(sprites, pose) + (gssize)(first - top) * runs;
    Lanes colours = (Lanes)(Pixels){body.colour, body.colour, body.colour, body.colour};
    gssize stride = sprites->stride;
    guint32 *data = sprites->data;
    for (int y = first; is_clipped && y < last; y++)
        for (int x = left; x < left + runs * RUN; x += RUN)
            blend_clipped_run(sprites, data + y * stride, x, blend++, colours);
    for (int y = first; !is_clipped && y < last; y++)
        for (int x = left; x < left + runs * RUN; x += RUN)
            blend_run(data + y * stride + x, blend++, colours);
}
