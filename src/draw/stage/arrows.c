#include "draw/stage/arrows.h"

#include "draw/stage/bodies.h"
#include "lab/analysis/noise.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

/* A ball at the scene's typical speed gets an arrow of this share of the box's diagonal. */
#define ARROW_SHARE 0.1
#define CROWD_ARROW_SHARE 0.05
#define LONE_STRETCH 1.7      /* for the velocity and momentum of a ball that has the box to itself */
#define REGION_DIAGONAL 640.0 /* pixels; it stands for the box's in a figure that shows only a part */
#define FORCE_SHARE 0.21      /* of the stage's height: a usual force needs this for its parts and labels */
#define HEAD_ROOM 6.0

/* More labels than this bury the picture. A ball commonly has this many forces, with their sum. */
enum { MOST_LABELS = 14, USUAL_FORCES = 4, USUAL_PARTS = 2 };

/* Momentum lies along velocity, and net force along acceleration, so each pair differs in width and length.
 */
Family arrow_family(const Stage *stage, FamilyId id)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    const gboolean *shows = stage->display->shows;
    const CaromTheme *theme = stage->theme;
    /* Arrows grow as the square root of the magnification: enough to part short ones, without filling a
     * crowd. */
    double diagonal = stage->look->region.width > 0 ? REGION_DIAGONAL
                                                    : hypot(stage->view.box.width, stage->view.box.height) /
                                                          exp2(stage->display->view.power / 2);
    double length =
        (carom_model_body_count(stage->model) > MOST_ARROWS ? CROWD_ARROW_SHARE : ARROW_SHARE) * diagonal;
    double stretch = carom_model_body_count(first) == 1 ? LONE_STRETCH : 1;
    double force_length = 1.35 * length;
    if (stage->look->region.width == 0 && carom_model_body_count(stage->model) <= MOST_LETTERED)
        force_length =
            greater(force_length, FORCE_SHARE * lesser(stage->view.stage.height, stage->view.stage.width));
    CaromScales typical = carom_run_scales(stage->run);
    switch (id) {
    case FAMILY_VELOCITY:
        return (Family){shows[CAROM_SHOW_ARROWS],
                        C_("velocity", "v"),
                        _("m/s"),
                        {theme->velocity, theme->table, 2.5},
                        stretch * length / typical.speed,
                        "m/s"};
    case FAMILY_MOMENTUM:
        return (Family){shows[CAROM_SHOW_MOMENTUM],
                        C_("momentum", "p"),
                        _("kg·m/s"),
                        {theme->momentum, theme->table, 6.5},
                        1.5 * stretch * length / (typical.speed * typical.mass),
                        "kg m/s"};
    case FAMILY_ACCELERATION:
        return (Family){shows[CAROM_SHOW_ACCELERATION],
                        C_("acceleration", "a"),
                        _("m/s²"),
                        {theme->acceleration, theme->table, 2.5},
                        0.95 * length / typical.acceleration,
                        "m/s²"};
    default:
        return (Family){shows[CAROM_SHOW_FORCES],
                        C_("force", "F"),
                        _("N"),
                        {theme->force, theme->table, 3.5},
                        force_length / (typical.acceleration * typical.mass),
                        "N"};
    }
}

char *arrow_reading(const char *name, double value, const char *unit)
{
    /* Translators: a quantity, its value and its unit, as in “v = 2 m/s”. */
    return g_strdup_printf(_("%s = %s %s"), name, carom_number_rounded(value, 3).text, unit);
}

CaromVec draw_arrow_on_stage(const Stage *stage, CaromVec from, CaromVec span, ArrowStyle style)
{
    CaromRect room = carom_rect_grown(stage->view.stage, -HEAD_ROOM);
    CaromVec tip = vec_add(from, span);
    gboolean is_cut = !carom_rect_holds(room, tip) && carom_rect_holds(room, from);
    if (is_cut)
        tip = carom_rect_exit(room, from, span);
    paint_arrow(stage->cr, from, tip, style);
    double length = vec_distance(from, tip);
    if (!is_cut || length < 4 * HEAD_ROOM)
        return tip;
    CaromVec along = vec_scale(vec_sub(tip, from), 1 / length);
    CaromVec slash = vec_scale(vec_step(vec_perp(along), along, 0.4), style.width / 2 + 4);
    for (int i = 0; i < 2; i++) {
        CaromVec middle = vec_step(from, along, (length - 2 * HEAD_ROOM) / 2 + 4 * i);
        paint_line(stage->cr, vec_sub(middle, slash), vec_add(middle, slash));
    }
    paint_stroke(stage->cr, style.colour, 1.25);
    return tip;
}

CaromVec draw_arrow_part(const Stage *stage, CaromVec tail, CaromVec span, CaromVec axis, ArrowStyle whole)
{
    CaromVec way = stage_span(axis, 1);
    CaromVec part = vec_scale(way, vec_dot(span, way));
    paint_line(stage->cr, vec_add(tail, part), vec_add(tail, span));
    paint_stroke(stage->cr, paint_mix(whole.colour, whole.halo, 0.5), 0.75);
    CaromVec tip = draw_arrow_on_stage(stage, tail, part, (ArrowStyle){whole.colour, whole.halo, 1.25});
    labels_keep_off_arrow(stage->labels, tail, tip);
    return tip;
}

CaromVec arrow_tail(const Stage *stage, const CaromBall *ball, CaromVec value)
{
    CaromVec centre = stage_wrapped_pixel(stage, ball->position);
    if (vec_length(value) == 0 || !body_bears_mass(stage, ball))
        return centre;
    return vec_add(centre, stage_span(value, ball->radius * stage->view.scale / vec_length(value)));
}

typedef struct {
    const Stage *stage;
    const CaromBall *ball;
    gboolean named;    /* there are several kinds to tell apart */
    gboolean detailed; /* it is one of the few balls with labels, components and forces */
    gboolean chosen;
} Bearer;

typedef struct {
    ValueId id;
    const char *name;
    CaromVec value;
} Vector;

static void draw_components(const Bearer *bearer, const Family *family, Vector vector, CaromVec tail)
{
    const Stage *stage = bearer->stage;
    CaromVec span = stage_span(vector.value, family->scale);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromVec end = draw_arrow_part(stage, tail, span, vec_along(axis, 1), family->style);
        if (!stage->display->shows[CAROM_SHOW_VALUES])
            continue;
        g_autofree char *part = value_part_name(vector.name, axis == CAROM_X ? PART_X : PART_Y);
        stage_label_value(stage, (Value){vector.id, carom_body_serial(bearer->ball)},
                          (Label){arrow_reading(part, vec_on(vector.value, axis), family->unit), end,
                                  vec_sub(end, vec_add(tail, span)), family->style.colour});
    }
}

static char *vector_text(const Stage *stage, const Family *family, Vector vector, gboolean is_blank)
{
    if (is_blank)
        return stage_unknown(vector.name);
    if (vector.id == VALUE_VELOCITY && stage->look->paused && vec_bound(vector.value) == 0)
        return body_speed_text(stage, vector.value);
    return arrow_reading(vector.name, vec_length(vector.value), family->unit);
}

/* A blank force or acceleration shows only its direction. That of a blank motion is part of the answer. */
static void draw_vector(const Bearer *bearer, const Family *family, Vector vector)
{
    const Stage *stage = bearer->stage;
    const gboolean *shows = stage->display->shows;
    Value value = {vector.id, carom_body_serial(bearer->ball)};
    gboolean is_blank = stage_blanks(stage, value);
    if ((is_blank && (vector.id == VALUE_VELOCITY || vector.id == VALUE_MOMENTUM)) ||
        vec_length(vector.value) < carom_run_noise(stage->run, family->si_unit))
        vector.value = vec(0, 0);
    double size = vec_length(vector.value);
    CaromVec span = stage_span(vector.value, is_blank && size > 0 ? BLANK_ARROW / size : family->scale);
    CaromVec tail = arrow_tail(stage, bearer->ball, vector.value);
    CaromVec tip = draw_arrow_on_stage(stage, tail, span, family->style);
    if (!bearer->detailed)
        return;
    if (size > 0)
        labels_keep_off_arrow(stage->labels, tail, tip);
    Label label = {NULL, tip, span, family->style.colour, bearer->chosen};
    if (size == 0) {
        label.away = vec(0, 1);
        label.clearance = bearer->ball->radius * stage->view.scale;
    }
    gboolean is_force = vector.id >= VALUE_FORCE;
    if (shows[CAROM_SHOW_VALUES] || is_force) {
        label.text = vector_text(stage, family, vector, is_blank);
        stage_label_value(stage, value, label);
    } else if (bearer->named && vec_length(span) >= 3) {
        label.text = g_strdup(vector.name);
        labels_add(stage->labels, label);
    }
    if (shows[CAROM_SHOW_COMPONENTS] && !is_force && !is_blank && vector.value.x != 0 && vector.value.y != 0)
        draw_components(bearer, family, vector, tail);
}

guint count_detailed(const Stage *stage)
{
    const gboolean *shows = stage->display->shows;
    guint count = carom_model_body_count(stage->model);
    guint others = (shows[CAROM_SHOW_MOMENTUM] ? 1U : 0U) + (shows[CAROM_SHOW_ACCELERATION] ? 1U : 0U);
    guint arrows = others + (shows[CAROM_SHOW_ARROWS] ? 1 : 0);
    guint forces =
        shows[CAROM_SHOW_FORCES] ? USUAL_FORCES + (shows[CAROM_SHOW_COMPONENTS] ? USUAL_PARTS : 0U) : 0;
    if (arrows + forces == 0 ||
        (others + forces == 0 && !shows[CAROM_SHOW_VALUES] && !shows[CAROM_SHOW_COMPONENTS]))
        return count;
    guint labels = forces + arrows * (shows[CAROM_SHOW_VALUES] && shows[CAROM_SHOW_COMPONENTS] ? 3 : 1);
    guint most = CLAMP(MOST_LABELS / labels, 1, MOST_LETTERED);
    /* In a heap, one ball has forces enough. */
    if (forces > 0 && count > MOST_LETTERED)
        most = 1;
    guint chosen = 0;
    return count <= most ? count : carom_run_find_chosen(stage->run, &chosen) ? 1 : most;
}

gboolean arrows_suit(const Stage *stage, const CaromBall *ball)
{
    return carom_rect_holds(stage->view.stage, stage_wrapped_pixel(stage, ball->position)) &&
           !body_is_in_shown_impact(stage, ball);
}

static Vector vector_of(const Stage *stage, FamilyId id, const Family *family, guint index, CaromVec of_frame)
{
    const CaromBall *ball = carom_model_body(stage->model, index);
    if (id == FAMILY_VELOCITY)
        return (Vector){VALUE_VELOCITY, family->symbol, carom_relative(ball->velocity, of_frame)};
    if (id == FAMILY_MOMENTUM)
        return (Vector){VALUE_MOMENTUM, family->symbol,
                        vec_scale(carom_relative(ball->velocity, of_frame), ball->mass)};
    CaromVec net = carom_run_forces(stage->run, index).of[CAROM_FORCE_NET];
    if (id == FAMILY_ACCELERATION)
        return (Vector){VALUE_ACCELERATION, family->symbol,
                        carom_relative(vec_scale(net, 1 / ball->mass), of_frame)};
    return (Vector){VALUE_FORCE + CAROM_FORCE_NET, value_name(VALUE_FORCE + CAROM_FORCE_NET), net};
}

void draw_arrows(const Stage *stage, FamilyId id)
{
    const gboolean *shows = stage->display->shows;
    Family family = arrow_family(stage, id);
    if (!family.shown)
        return;
    if (id == FAMILY_FORCE)
        family.style = (ArrowStyle){family.style.colour, family.style.halo, 9, TRUE};
    CaromVec of_frame =
        id == FAMILY_ACCELERATION ? carom_run_frame_acceleration(stage->run) : stage->frame.velocity;
    guint detailed = count_detailed(stage);
    CaromFeatured featured = carom_run_featured(stage->run, id == FAMILY_VELOCITY ? MOST_ARROWS
                                                            : id == FAMILY_FORCE  ? detailed
                                                                                  : MOST_LETTERED);
    for (guint i = 0; i < featured.count; i++) {
        const CaromBall *ball = carom_model_body(stage->model, featured.balls[i]);
        Bearer bearer = {
            stage, ball,
            shows[CAROM_SHOW_MOMENTUM] || shows[CAROM_SHOW_ACCELERATION] || shows[CAROM_SHOW_FORCES],
            i < detailed, stage->display->has_chosen && carom_body_serial(ball) == stage->display->chosen};
        if (arrows_suit(stage, ball))
            draw_vector(&bearer, &family, vector_of(stage, id, &family, featured.balls[i], of_frame));
    }
}
