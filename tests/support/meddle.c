#include "support/meddle.h"

#include "support/scenes.h"

enum { MOST_BALLS = 30 };

static guint below(GRand *rand, guint end)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)end);
}

/* Up to a box's length beyond each edge. */
static CaromVec somewhere(const CaromRun *run, GRand *rand)
{
    double x = g_rand_double_range(rand, -1, 2);
    return vec_times(vec(x, g_rand_double_range(rand, -1, 2)), carom_run_state(run)->settings.size);
}

/* A slider goes to one of its ends as often as not. */
static void slide(CaromRun *run, GRand *rand)
{
    CaromParameterId id = (CaromParameterId)below(rand, CAROM_PARAMETERS);
    const CaromProperty *parameter = carom_parameter(id);
    double travel = pow(clamped(g_rand_double_range(rand, -0.5, 1.3), 0, 1), parameter->taper);
    set_parameter(run, id,
                  parameter->usual.least + travel * (parameter->usual.most - parameter->usual.least));
}

static void grab(CaromRun *run, GRand *rand)
{
    const CaromModel *model = carom_run_state(run);
    gboolean is_anchor = model->anchors->len > 0 && below(rand, 3) == 0;
    guint count = is_anchor ? model->anchors->len : model->balls->len;
    if (count > 0)
        carom_run_grab(run, (CaromEnd){is_anchor, below(rand, count)});
}

void meddle(CaromRun *run, GRand *rand)
{
    guint choice = below(rand, 100);
    if (choice < 25) {
        slide(run, rand);
    } else if (choice < 40) {
        grab(run, rand);
    } else if (choice < 70) {
        carom_run_drag(run, somewhere(run, rand), choice < 48);
    } else if (choice < 80) {
        carom_run_release(run);
    } else if (choice < 86) {
        set_ball_count(run, below(rand, MOST_BALLS));
    } else if (choice < 90) {
        set_edge(run, (CaromAxis)(choice % 2), (CaromEdge)below(rand, CAROM_EDGE_OPEN + 1));
    } else if (choice < 93) {
        set_contact(run, (CaromContact)below(rand, CAROM_CONTACT_SOFT + 1));
    } else if (choice < 96) {
        carom_run_throw(run);
    } else if (choice < 98) {
        set_on_rails(run, choice % 2 == 0);
    } else {
        carom_run_lead(run, somewhere(run, rand));
    }
}
