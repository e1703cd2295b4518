#include "draw/stage/bodies.h"

#include "draw/paint/crates.h"
#include "draw/paint/rounds.h"
#include "draw/stage/blow.h"
#include "draw/stage/box.h"
#include "draw/stage/fills.h"
#include "draw/stage/markers.h"
#include "scene/bearing.h"
#include "scene/items.h"
#include "scene/text/numbers.h"
#include "scene/winding.h"

#include <glib/gi18n.h>

#define LARGEST_TYPE 26.0
#define BLOCK_REACH 1.2   /* radii */
#define LETTER_WIDTH 0.53 /* on average, in sizes of the type */
#define REST 2e-4         /* of the scene's typical speed */

/* Labels beside more moving balls than these would dodge each other all the time. */
enum { FEW = 3 };
enum { FEW_ON_PAPER = 6 };

static gboolean shows_masses(const Stage *stage)
{
    return stage->display->shows[CAROM_SHOW_MASSES] && stage->model->balls->len <= CAROM_TRAILED_BALLS;
}

static gboolean is_secret(const Stage *stage, const CaromBall *ball)
{
    return carom_secrets_hide_mass(stage_secrets(stage), carom_body_serial(ball));
}

static gboolean is_chosen(const Stage *stage, const CaromBall *ball)
{
    return stage->display->has_chosen && stage->display->chosen == carom_body_serial(ball);
}

static char *mass_text(const Stage *stage, const CaromBall *ball)
{
    if (is_secret(stage, ball) || stage_blanks(stage, (Value){VALUE_MASS, carom_body_serial(ball)}))
        return g_strdup(CAROM_BLANK);
    return g_strdup_printf(_("%s kg"), carom_number_rounded(ball->mass, 3).text);
}

/* The size of the type whose corners would touch the rim, or a ring. */
static double type_to_fill(const Stage *stage, const CaromBall *ball)
{
    g_autofree char *text = mass_text(stage, ball);
    double radius = ball->radius * (ball->shape == CAROM_SHAPE_RING   ? RING_HOLE
                                    : ball->shape == CAROM_SHAPE_CART ? hypot(CART_TOP, CART_BOTTOM)
                                                                      : 1);
    return 2 * radius * stage->view.scale / hypot(LETTER_WIDTH * (double)g_utf8_strlen(text, -1), 1.1);
}

static gboolean bears_wheel(const Stage *stage, const CaromBall *ball)
{
    guint index = 0;
    return stage->model->strings->len > 0 &&
           carom_model_find_body(stage->model, carom_body_serial(ball), &index) &&
           carom_ball_is_bend(stage->model, index, carom_run_time(stage->run));
}

/* Forces and the parts of an impact's velocities meet at the centre, and would cross it out. */
gboolean body_bears_mass(const Stage *stage, const CaromBall *ball)
{
    const gboolean *shows = stage->display->shows;
    return shows_masses(stage) && !shows[CAROM_SHOW_FORCES] &&
           !(shows[CAROM_SHOW_COMPONENTS] && body_is_in_shown_impact(stage, ball)) &&
           type_to_fill(stage, ball) >= stage_type_size(stage) && !bears_wheel(stage, ball);
}

gboolean body_is_in_shown_impact(const Stage *stage, const CaromBall *ball)
{
    if (!carom_run_is_at_chosen_impact(stage->run))
        return FALSE;
    const CaromImpact *impact = &carom_run_chosen_impact(stage->run)->impact;
    return carom_body_serial(ball) == impact->ball ||
           (!impact->with_wall && carom_body_serial(ball) == impact->other);
}

static gboolean is_at_rest(const Stage *stage, CaromVec velocity)
{
    return vec_length(velocity) < REST * carom_run_scales(stage->run).speed;
}

char *body_speed_text(const Stage *stage, CaromVec velocity)
{
    return is_at_rest(stage, velocity)
               ? g_strdup(_("at rest"))
               : g_strdup_printf(_("%s m/s"), carom_number_rounded(vec_length(velocity), 3).text);
}

/* A running number has few figures, and keeps its width. */
static char *running_speed_text(const Stage *stage, CaromVec velocity)
{
    int decimals = (int)clamped(ceil(1 - log10(carom_run_scales(stage->run).speed)), 0, 6);
    return g_strdup_printf(_("%s m/s"), carom_number_fixed(vec_length(velocity), decimals).text);
}

static gboolean share_a_note(const Stage *stage)
{
    guint count = stage->model->balls->len;
    if (!shows_masses(stage) || count <= (stage->look->still && stage->look->paused ? FEW_ON_PAPER : FEW))
        return FALSE;
    gboolean all_bear_it = TRUE;
    for (guint i = 0; i < count; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        if (is_secret(stage, ball) || stage_blanks(stage, (Value){VALUE_MASS, carom_body_serial(ball)}) ||
            ball->mass != carom_model_ball(stage->model, 0)->mass)
            return FALSE;
        all_bear_it &= body_bears_mass(stage, ball);
    }
    return !all_bear_it;
}

char *bodies_note(const Stage *stage)
{
    g_autofree char *mass = share_a_note(stage) ? mass_text(stage, carom_model_ball(stage->model, 0)) : NULL;
    return mass ? g_strdup_printf(_("Each ball: %s"), mass) : NULL;
}

/* Black and white contrast equally with a colour whose relative luminance is 0.18. */
static guint32 ink_on(guint32 colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double luminance = 0;
    for (guint i = 0; i < G_N_ELEMENTS(weights); i++)
        luminance += weights[i] * pow((colour >> 8 * i & 0xff) / 255.0, 2.2);
    return luminance > 0.18 ? 0x000000 : 0xffffff;
}

static void add_mass(const Stage *stage, const CaromBall *ball, Label label)
{
    if (is_secret(stage, ball))
        labels_add(stage->labels, label);
    else
        stage_label_value(stage, (Value){VALUE_MASS, carom_body_serial(ball)}, label);
}

static void write_mass_on(const Stage *stage, const CaromBall *ball, CaromVec centre)
{
    guint32 plate = ball->shape == CAROM_SHAPE_RING ? stage->theme->table : stage_ball_fill(stage, ball);
    double size = clamped(floor(0.72 * type_to_fill(stage, ball)), stage_type_size(stage),
                          stage->look->still ? LABEL_SIZE_ON_SCREEN : LARGEST_TYPE);
    char *text = mass_text(stage, ball);
    /* A ball that is squashed on a wall, or crossing an edge, is cut off there. */
    CaromVec half = vec(paint_text_width(stage->cr, (TextStyle){size, 0, TRUE}, text) / 2 + 3, 0.65 * size);
    CaromRect table = table_rect(stage);
    CaromVec point = carom_rect_nearest((CaromRect){table.x + half.x, table.y + half.y,
                                                    greater(table.width - 2 * half.x, 0),
                                                    greater(table.height - 2 * half.y, 0)},
                                        centre);
    if (vec_distance(point, centre) > ball->radius * stage->view.scale)
        point = centre;
    add_mass(stage, ball, (Label){text, point, .colour = ink_on(plate), .fixed_size = size, .plate = plate});
}

static void add_speed(const Stage *stage, const CaromBall *ball, Label line)
{
    Value value = {VALUE_VELOCITY, carom_body_serial(ball)};
    CaromVec velocity = carom_relative(ball->velocity, stage->frame.velocity);
    line.colour = stage->theme->velocity;
    line.text = stage_blanks(stage, value) ? stage_unknown(C_("velocity", "v"))
                : stage->look->paused      ? body_speed_text(stage, velocity)
                                           : running_speed_text(stage, velocity);
    stage_label_value(stage, value, line);
}

static gboolean has_room_beside(const Stage *stage, const CaromBall *ball)
{
    return stage->model->balls->len <= FEW || stage->look->paused || is_chosen(stage, ball);
}

/* In pixels. A block's corners stand out from its circle. */
static double drawn_reach(const Stage *stage, const CaromBall *ball)
{
    return ball->radius * stage->view.scale * (ball->shape == CAROM_SHAPE_BLOCK ? BLOCK_REACH : 1);
}

void label_body(const Stage *stage, const CaromBall *ball, CaromVec away, gboolean with_speed)
{
    CaromVec centre = stage_wrapped_pixel(stage, ball->position);
    if (!carom_rect_holds(stage->view.stage, centre))
        return;
    gboolean bears_mass = body_bears_mass(stage, ball);
    if (bears_mass)
        write_mass_on(stage, ball, centre);
    Label line = {NULL,
                  centre,
                  away,
                  stage->theme->ink,
                  .essential = stage->model->balls->len <= FEW || is_chosen(stage, ball),
                  .clearance = drawn_reach(stage, ball)};
    if (stage_names_balls(stage)) {
        line.text = carom_ball_label(stage->run, ball);
        labels_add(stage->labels, line);
        line.continues = TRUE;
    }
    if (shows_masses(stage) && !bears_mass && has_room_beside(stage, ball) &&
        (carom_ball_is_bar(ball) || !share_a_note(stage))) {
        g_autofree char *mass = mass_text(stage, ball);
        line.text = g_str_equal(mass, CAROM_BLANK) ? stage_unknown(C_("mass", "m")) : g_steal_pointer(&mass);
        add_mass(stage, ball, line);
        line.continues = TRUE;
    }
    if (with_speed)
        add_speed(stage, ball, line);
}

static gboolean wants_speed(const Stage *stage, const CaromBall *ball)
{
    const gboolean *shows = stage->display->shows;
    if (!shows_masses(stage) || !has_room_beside(stage, ball) || body_is_in_shown_impact(stage, ball))
        return FALSE;
    if ((shows[CAROM_SHOW_ARROWS] && shows[CAROM_SHOW_VALUES]) || stage_secrets(stage)->hides_exact_readings)
        return FALSE;
    return stage->look->still || stage->model->balls->len <= FEW || is_chosen(stage, ball) ||
           !is_at_rest(stage, carom_relative(ball->velocity, stage->frame.velocity));
}

static gboolean is_borne(const Stage *stage, const CaromBall *ball)
{
    return carom_ball_is_block(ball) && (ball->shape == CAROM_SHAPE_CART ||
                                         isfinite(carom_ball_bearing(stage->model, ball, ball->radius).gap));
}

/* Lettering lies above a ball, unless the ball meets another thing, keeps to an upright line or hangs. */
static CaromVec side_of(const Stage *stage, const CaromBall *ball)
{
    if (body_is_in_shown_impact(stage, ball)) {
        const CaromImpact *impact = &carom_run_chosen_impact(stage->run)->impact;
        return stage_span(blow_of(stage->run).outward, carom_body_serial(ball) == impact->ball ? 1 : -1);
    }
    gboolean hangs = stage->model->settings.gravity != 0 && stage_has_links(stage) && !is_borne(stage, ball);
    return ball->guide == CAROM_GUIDE_Y || (hangs && ball->guide != CAROM_GUIDE_X) ? vec(1, 0) : vec(0, -1);
}

/* A moving label would only flit from side to side of them. */
static void keep_off_strokes(const Stage *stage)
{
    CaromSight sight = stage_sight(stage);
    for (CaromKindId kind = CAROM_FIRST_LISTED; stage->look->paused && kind < CAROM_KINDS; kind++) {
        for (guint i = 0; i < MIN(carom_model_count(stage->model, kind), MOST_LETTERED); i++) {
            CaromOutline pieces[CAROM_MOST_PIECES];
            for (guint k = carom_sight_course(&sight, (CaromThing){kind, i}, pieces); k-- > 0;)
                if (pieces[k].radius == 0 || vec_distance(pieces[k].from, pieces[k].to) > 0)
                    labels_keep_off_arrow(stage->labels, stage_pixel(stage, pieces[k].from),
                                          stage_pixel(stage, pieces[k].to));
                else if (kind != CAROM_KIND_BALL)
                    labels_keep_off_ball(stage->labels, stage_pixel(stage, pieces[k].from),
                                         pieces[k].radius * stage->view.scale);
        }
    }
}

void label_bodies(const Stage *stage)
{
    keep_off_strokes(stage);
    guint count = carom_model_body_count(stage->model);
    CaromFeatured featured = carom_run_featured(stage->run, count <= MOST_ARROWS ? count : MOST_LETTERED);
    for (guint i = 0; i < featured.count; i++) {
        const CaromBall *ball = carom_model_body(stage->model, featured.balls[i]);
        if (carom_ball_is_bar(ball))
            continue;
        labels_keep_off_ball(stage->labels, stage_wrapped_pixel(stage, ball->position),
                             ball->radius * stage->view.scale);
        if (count <= CAROM_TRAILED_BALLS || i < MOST_LETTERED)
            label_body(stage, ball, side_of(stage, ball), wants_speed(stage, ball));
    }
}
