#include "draw/stage/momentum-sum.h"

#include "draw/stage/captions.h"
#include "draw/stage/markers.h"

#include <glib/gi18n.h>

#define HEADING 28.0
#define SMALLEST_PLOT 30.0
#define STAGGER 13.0 /* between arrows that would lie on one line */

typedef struct {
    guint count;
    CaromVec corners[MOST_LETTERED + 2];       /* from zero to the total */
    const CaromBall *balls[MOST_LETTERED + 1]; /* NULL for the rest of a crowd */
    double mass, squares;                      /* Σm and Σm² of those that have an arrow to themselves */
} Chain;

static Chain chain_of(const Stage *stage)
{
    CaromFeatured featured = carom_run_featured(stage->run, MOST_LETTERED);
    Chain chain = {featured.count};
    for (guint i = 0; i < featured.count; i++) {
        const CaromBall *ball = chain.balls[i] = carom_model_body(stage->model, featured.balls[i]);
        chain.corners[i + 1] = carom_relative(
            chain.corners[i], vec_scale(vec_sub(stage->frame.velocity, ball->velocity), ball->mass));
        chain.mass += ball->mass;
        chain.squares += squared(ball->mass);
    }
    if (featured.count < carom_model_body_count(stage->model))
        chain.corners[++chain.count] = stage->frame.moves ? vec(0, 0) : carom_run_totals(stage->run).momentum;
    return chain;
}

/*
 * The chain is at most √(2·E·M) long, which is its mass times the typical speed, so it fits a circle of that
 * diameter about the middle of the total. Many arrows wander at random instead, and get about √(Σm²) times
 * that speed from it. The scale halves only if the chain would not fit.
 */
static double scale_of(const Stage *stage, const Chain *chain, double plot)
{
    double reach = lesser(chain->mass / 2, 0.8 * sqrt(chain->squares)) * carom_run_scales(stage->run).speed;
    double farthest = reach;
    for (guint i = 0; i <= chain->count; i++)
        farthest =
            greater(farthest, vec_distance(chain->corners[i], vec_scale(chain->corners[chain->count], 0.5)));
    return (plot / 2 - 8) / (reach * exp2(ceil(log2(farthest / reach) - 0.1)));
}

/* On a line, each arrow is set a little to the side of the last. */
static CaromVec stagger_of(const Chain *chain, double scale)
{
    CaromVec line = {0, 0};
    for (guint i = 1; i <= chain->count; i++) {
        CaromVec corner = stage_span(chain->corners[i], scale);
        if (fabs(vec_cross(line, corner)) > 0.5)
            return vec(0, 0);
        if (vec_bound(line) == 0 && vec_length(corner) > 1)
            line = vec_scale(corner, copysign(1, corner.x) / vec_length(corner));
    }
    return vec_scale(vec_perp(line), STAGGER);
}

static void draw_chain(const Stage *stage, const Chain *chain, const Family *family, CaromRect plot)
{
    CaromVec total = stage_span(chain->corners[chain->count], family->scale);
    CaromVec stagger = stagger_of(chain, family->scale);
    CaromVec middle = vec(plot.x + plot.width / 2, plot.y + plot.height / 2);
    CaromVec zero = vec_step(vec_step(middle, total, -0.5), stagger, -0.5 * (chain->count + 1));
    CaromVec foot = vec_step(zero, stagger, chain->count + 1);
    paint_arrow(stage->cr, foot, vec_add(foot, total), family->style);

    g_auto(Labels) labels = labels_new();
    labels.size = stage_type_size(stage);
    for (guint i = 0; i < chain->count; i++) {
        const CaromBall *ball = chain->balls[i];
        CaromVec start = vec_step(zero, stagger, i);
        CaromVec from = vec_add(start, stage_span(chain->corners[i], family->scale));
        CaromVec to = vec_add(start, stage_span(chain->corners[i + 1], family->scale));
        CaromVec half = vec_scale(vec_add(from, to), 0.5);
        paint_arrow(stage->cr, from, to,
                    (ArrowStyle){ball ? stage_ball_ink(stage, ball) : stage->theme->faint_ink,
                                 stage->theme->card, 3});
        if (vec_distance(from, to) > 18)
            labels_add(
                &labels,
                (Label){ball ? carom_ball_label(stage->run, ball) : g_strdup(_("the rest")), half,
                        vec_bound(stagger) > 0 ? vec_scale(stagger, i == 0 ? -1 : 1) : vec_sub(half, middle),
                        stage->theme->ink});
    }
    labels_draw(&labels, stage->cr, plot, stage->theme->card);
}

static gboolean has_blank_link(const Stage *stage, const Chain *chain)
{
    for (guint i = 0; i < chain->count; i++)
        if (chain->balls[i] &&
            stage_blanks(stage, (Value){VALUE_MOMENTUM, carom_body_serial(chain->balls[i])}))
            return TRUE;
    return FALSE;
}

void draw_momentum_sum(const Stage *stage)
{
    if (carom_model_body_count(stage->model) == 0)
        return;
    CaromRect card = stage->view.stage;
    double plot = greater(card.height - 2 * HEADING, SMALLEST_PLOT);
    Chain chain = chain_of(stage);
    Family family = arrow_family(stage, FAMILY_MOMENTUM);
    family.scale = scale_of(stage, &chain, plot);
    Value value = {VALUE_TOTAL_MOMENTUM};
    gboolean is_blank = stage_blanks(stage, value);
    g_autofree char *total =
        is_blank ? stage_unknown(_("total"))
                 : arrow_reading(_("total"), vec_length(chain.corners[chain.count]), family.unit);
    stage_write_value(stage, value, vec(card.x + 10, card.y + HEADING / 2 + 2),
                      (TextStyle){14, family.style.colour, TRUE, 0}, total);
    /* Any arrow of the chain can be measured against the others. */
    if (is_blank || has_blank_link(stage, &chain))
        return;
    draw_chain(stage, &chain, &family, (CaromRect){card.x + 4, card.y + HEADING, card.width - 8, plot});
    draw_key(stage, vec(card.x + 10, card.y + card.height - HEADING / 2 - 2), &family, 60);
}
