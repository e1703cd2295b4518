#include "scene/crowd.h"

#include "physics/placing/space.h"
#include "scene/colours.h"
#include "scene/kind.h"

/* Balls dropped at random jam at a coverage of 0.547; well before that, a shaken lattice is quicker. */
#define MOST_RANDOM_COVERAGE 0.45
#define PITCH_STEP 0.97
#define MOST_SITES 2e6

CaromBall carom_ball_new(guint serial)
{
    CaromBall ball = {.serial = serial, .colour = carom_colour_for_ball(serial)};
    carom_kind_set_defaults(CAROM_KIND_BALL, CAROM_IN_MODEL, &ball);
    return ball;
}

/* `plain` is any new ball. Copying it is much quicker than setting the defaults again. */
static CaromBall crowd_ball(const CaromModel *model, const CaromCrowd *crowd, const CaromBall *plain,
                            GRand *rand)
{
    CaromBall ball = *plain;
    ball.serial = model->balls->len;
    ball.colour = carom_colour_for_ball(ball.serial);
    ball.radius = crowd->radius;
    ball.mass = crowd->mass;
    ball.velocity = vec_polar(crowd->speed, g_rand_double_range(rand, 0, 2 * G_PI));
    return ball;
}

static guint add_at_random(CaromModel *model, const CaromCrowd *crowd, GRand *rand)
{
    g_autoptr(CaromSpace) space =
        carom_space_new_filled(model, model->balls->len + crowd->count, crowd->radius);
    const CaromBall plain = carom_ball_new(0);
    for (guint i = 0; i < crowd->count; i++) {
        CaromBall ball = crowd_ball(model, crowd, &plain, rand);
        if (!carom_space_scatter(space, &ball, rand))
            return i;
        carom_space_add(space, &ball);
    }
    return crowd->count;
}

typedef struct {
    CaromAxis axis; /* along which the rows run */
    gboolean staggered;
} Lattice;

/* Free sites at least `pitch` apart. */
static GArray *find_sites(CaromSpace *space, const CaromSettings *settings, Lattice lattice, double pitch,
                          double radius)
{
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    CaromAxis along = lattice.axis;
    CaromAxis across = along == CAROM_X ? CAROM_Y : CAROM_X;
    double row_pitch = lattice.staggered ? pitch * sqrt(3) / 2 : pitch;
    /* A wall needs half a pitch between it and a site; a seam needs a whole one between two sites. */
    double length = vec_on(settings->size, along) - pitch * (1 - 1e-9);
    double breadth = vec_on(settings->size, across) - pitch * (1 - 1e-9);
    if (length < 0 || breadth < 0 || (length / pitch + 1) * (breadth / row_pitch + 1) > MOST_SITES)
        return sites;

    CaromBall probe = {.serial = G_MAXUINT, .radius = greater(radius, pitch / 2 * (1 - 1e-9))};
    for (guint row = 0; row * row_pitch <= breadth; row++) {
        double indent = lattice.staggered && row % 2 == 1 ? pitch / 2 : 0;
        for (guint column = 0; indent + column * pitch <= length; column++) {
            probe.position = vec_add(vec_along(along, pitch / 2 + indent + column * pitch),
                                     vec_along(across, pitch / 2 + row * row_pitch));
            if (carom_space_clash(space, &probe, FALSE).kind == CAROM_CLASH_NONE)
                g_array_append_val(sites, probe.position);
        }
    }
    return sites;
}

static GArray *most_sites(CaromSpace *space, const CaromSettings *settings, double pitch, double radius)
{
    static const Lattice lattices[] = {{CAROM_X, TRUE}, {CAROM_Y, TRUE}, {CAROM_X, FALSE}};
    GArray *best = find_sites(space, settings, lattices[0], pitch, radius);
    for (gsize i = 1; i < G_N_ELEMENTS(lattices); i++) {
        GArray *sites = find_sites(space, settings, lattices[i], pitch, radius);
        GArray *worse = sites->len > best->len ? best : sites;
        best = worse == best ? sites : best;
        g_array_unref(worse);
    }
    return best;
}

/* Takes random sites of the widest lattice that has enough, and shakes each ball within its own room. */
static guint add_on_lattice(CaromModel *model, const CaromCrowd *crowd, GRand *rand)
{
    const CaromSettings *settings = &model->settings;
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, crowd->radius);
    double tightest = 2 * crowd->radius;
    double pitch =
        greater(sqrt(settings->size.x * settings->size.y / crowd->count / (sqrt(3) / 2)), tightest);
    g_autoptr(GArray) sites = most_sites(space, settings, pitch, crowd->radius);
    while (sites->len < crowd->count && pitch > tightest) {
        pitch = greater(pitch * PITCH_STEP, tightest);
        g_array_unref(sites);
        sites = most_sites(space, settings, pitch, crowd->radius);
    }

    const CaromBall plain = carom_ball_new(0);
    guint count = MIN(sites->len, crowd->count);
    for (guint i = 0; i < count; i++) {
        guint chosen = (guint)g_rand_int_range(rand, 0, (gint32)sites->len);
        CaromBall ball = crowd_ball(model, crowd, &plain, rand);
        double shake = (pitch / 2 - crowd->radius) * sqrt(g_rand_double(rand));
        ball.position = vec_add(g_array_index(sites, CaromVec, chosen),
                                vec_polar(shake, g_rand_double_range(rand, 0, 2 * G_PI)));
        g_array_remove_index_fast(sites, chosen);
        g_array_append_val(model->balls, ball);
    }
    return count;
}

guint carom_crowd_add(CaromModel *model, const CaromCrowd *crowd)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(crowd->seed);
    guint before = model->balls->len;
    double coverage =
        crowd->count * G_PI * squared(crowd->radius) / (model->settings.size.x * model->settings.size.y);
    if (coverage <= MOST_RANDOM_COVERAGE && add_at_random(model, crowd, rand) == crowd->count)
        return crowd->count;
    g_array_set_size(model->balls, before);
    return add_on_lattice(model, crowd, rand);
}
