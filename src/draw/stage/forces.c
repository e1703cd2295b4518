#include "draw/stage/forces.h"

#include "draw/stage/arrows.h"
#include "lab/analysis/names.h"
#include "lab/analysis/noise.h"

#include <glib/gi18n.h>

#define LANE 11.0       /* pixels between arrows that would lie on one another */
#define PARALLEL 0.03   /* radians */
#define LEAST_PART 2e-3 /* of a force: with less than this on one axis, it lies along the other */
#define LEAST_ARM 0.04  /* of half a bar: a shorter one is only its thickness */
#define DOT 3.0
#define CURL 20.0
#define HUB 8.0

enum { STAGE_DIGITS = 3, LONGEST_WORD = 18 };

/* A ball in a heap has more forces than there is room to name. */
enum { MOST_NAMED = 7 };

typedef struct {
    CaromVec tail, span;
    guint lane;
    guint leader; /* the first of those that it would lie on, or itself */
} Arrow;

static const CaromForce *force_at(const CaromFreeBody *body, guint index)
{
    return &g_array_index(body->forces, CaromForce, index);
}

Value force_value(const CaromFreeBody *body, guint index)
{
    CaromForceKind kind = force_at(body, index)->kind;
    guint count = 0;
    guint nth = 0;
    for (guint i = 0; i < body->forces->len; i++) {
        count += force_at(body, i)->kind == kind ? 1 : 0;
        nth = i == index ? count : nth;
    }
    return (Value){VALUE_FORCE + kind, carom_body_serial(body->ball), count > 1 ? nth : 0};
}

static gboolean is_split(const CaromFreeBody *body, guint index)
{
    CaromVec force = force_at(body, index)->force;
    return lesser(fabs(vec_dot(force, body->axes[0])), fabs(vec_dot(force, body->axes[1]))) >
           LEAST_PART * vec_length(force);
}

ValuePart force_axis_part(const CaromFreeBody *body, CaromAxis axis)
{
    return (ValuePart)((body->is_tilted ? PART_ALONG : PART_X) + axis);
}

Value force_part_value(const CaromFreeBody *body, guint index, CaromAxis axis)
{
    Value value = force_value(body, index);
    value.part = is_split(body, index) ? force_axis_part(body, axis) : PART_WHOLE;
    return value;
}

static double greatest_force(const Stage *stage, const CaromFreeBody *body)
{
    double greatest = 0;
    for (guint i = 0; i < body->forces->len; i++)
        greatest = greater(greatest, vec_length(force_at(body, i)->force));
    return greatest > 0 ? greatest : body->ball->mass * carom_run_scales(stage->run).acceleration;
}

/* A half goes up, even if it is a little short in binary. */
static double rounded_beside(double size, double greatest)
{
    double grain = pow(10, floor(log10(greatest)) + 1 - DIAGRAM_DIGITS);
    return round(size / grain * (1 + 1e-9)) * grain;
}

double force_rounded(const Stage *stage, const CaromFreeBody *body, double size)
{
    return rounded_beside(size, greatest_force(stage, body));
}

double force_moment_rounded(const Stage *stage, const CaromFreeBody *body, double moment)
{
    double greatest = LEAST_PART * greatest_force(stage, body) * carom_ball_extent(body->ball);
    for (guint i = 0; i < body->forces->len; i++)
        greatest = greater(greatest, greater(fabs(carom_force_moment(force_at(body, i), body->hub)),
                                             fabs(force_at(body, i)->couple)));
    return rounded_beside(moment, greatest);
}

const char *applied_force_name(const Stage *stage, guint index)
{
    CaromThing force = {CAROM_KIND_FORCE, index};
    force.index = carom_model_serial(carom_run_state(stage->run), force);
    const char *label = G_STRUCT_MEMBER(const char *, carom_scene_extras(carom_run_scene(stage->run), force),
                                        carom_kind_property(force.kind, "label")->offset);
    return label ? label : value_name(VALUE_FORCE + CAROM_FORCE_APPLIED);
}

static const char *noun_of(const Stage *stage, const CaromForce *force)
{
    return force->kind == CAROM_FORCE_APPLIED ? applied_force_name(stage, force->source.index)
                                              : value_name(VALUE_FORCE + force->kind);
}

/* The box's sides are told by the way from the ball to where it touches. */
static char *source_of(const Stage *stage, const CaromFreeBody *body, const CaromForce *force)
{
    CaromVec arm = vec_sub(force->at, carom_body_nearest(body->ball, force->at));
    if (force->source.type == CAROM_SOURCE_NONE)
        return g_strdup(C_("source", "rail"));
    if (force->source.type == CAROM_SOURCE_BOX)
        return g_strdup(fabs(arm.x) > fabs(arm.y) ? C_("source", "side")
                        : arm.y < 0               ? C_("source", "floor")
                                                  : C_("source", "ceiling"));
    return carom_scene_name(carom_run_scene(stage->run),
                            carom_force_source(carom_run_state(stage->run), body->index, force->source));
}

/* What tells it from others of its name: its source, or its number if they share that. NULL if it is alone.
 */
static char *distinction_of(const Stage *stage, const CaromFreeBody *body, guint index)
{
    const CaromForce *force = force_at(body, index);
    g_autofree char *source = NULL;
    for (guint i = 0; i < body->forces->len; i++) {
        if (i == index || !g_str_equal(noun_of(stage, force_at(body, i)), noun_of(stage, force)))
            continue;
        source = source ? source : source_of(stage, body, force);
        g_autofree char *other = source_of(stage, body, force_at(body, i));
        if (g_str_equal(other, source))
            return g_strdup_printf("%u", force_value(body, index).nth);
    }
    g_autofree char *brief = source ? stage_brief(source, LONGEST_WORD) : NULL;
    return brief ? g_strdup_printf("(%s)", brief) : NULL;
}

char *force_name(const Stage *stage, const CaromFreeBody *body, guint index)
{
    g_autofree char *noun = stage_brief(noun_of(stage, force_at(body, index)), LONGEST_WORD);
    g_autofree char *distinction = distinction_of(stage, body, index);
    return g_strjoin(" ", noun, distinction, NULL);
}

static gboolean would_hide(const Arrow *arrow, const Arrow *other)
{
    double length = vec_length(arrow->span);
    if (length < 1 ||
        fabs(vec_cross(arrow->span, other->span)) >= PARALLEL * length * vec_length(other->span))
        return FALSE;
    CaromVec way = vec_scale(arrow->span, 1 / length);
    CaromVec between = vec_sub(other->tail, arrow->tail);
    double from = vec_dot(between, way);
    double to = from + vec_dot(other->span, way);
    return fabs(vec_cross(way, between)) < LANE / 2 &&
           lesser(greater(from, to), length) - greater(lesser(from, to), 0) > 1;
}

/* Arrows that would lie on one another are set side by side, about their common line. */
static void part_arrows(Arrow *arrows, guint count)
{
    for (guint i = 0; i < count; i++) {
        arrows[i].leader = i;
        for (guint k = 0; k < i; k++) {
            if (!would_hide(&arrows[i], &arrows[k]))
                continue;
            arrows[i].leader = arrows[k].leader;
            arrows[i].lane = MAX(arrows[i].lane, arrows[k].lane + 1);
        }
    }
    for (guint i = 0; i < count; i++) {
        guint last = 0;
        for (guint k = 0; k < count; k++)
            last = arrows[k].leader == arrows[i].leader ? MAX(last, arrows[k].lane) : last;
        CaromVec line = arrows[arrows[i].leader].span;
        if (last > 0)
            arrows[i].tail = vec_step(arrows[i].tail, vec_perp(line),
                                      LANE * (arrows[i].lane - last / 2.0) / vec_length(line));
    }
}

static gboolean is_named(const CaromFreeBody *body, guint index)
{
    guint greater_ones = 0;
    for (guint i = 0; i < body->forces->len; i++)
        greater_ones +=
            vec_length(force_at(body, i)->force) > vec_length(force_at(body, index)->force) ? 1 : 0;
    return greater_ones < MOST_NAMED || force_at(body, index)->kind == CAROM_FORCE_WEIGHT;
}

/* "name = size", or the size alone for no name. */
static void label_size(const Stage *stage, Value value, const char *name, CaromNumberText size, Label label)
{
    g_autofree char *text =
        stage_blanks(stage, value) ? g_strdup(CAROM_BLANK) : g_strjoin(" ", size.text, _("N"), NULL);
    label.text = name ? g_strjoin(" = ", name, text, NULL) : g_steal_pointer(&text);
    stage_label_value(stage, value, label);
}

static CaromNumberText size_text(const Stage *stage, const CaromFreeBody *body, const ForcePlan *plan,
                                 double size)
{
    double rounded = plan->is_diagram ? force_rounded(stage, body, size) : 0;
    return rounded > 0 ? carom_number_rounded(rounded, DIAGRAM_DIGITS)
                       : carom_number_rounded(size, STAGE_DIGITS);
}

static void label_force(const Stage *stage, const CaromFreeBody *body, guint index, const ForcePlan *plan,
                        Label label)
{
    Value value = force_value(body, index);
    g_autofree char *name = force_name(stage, body, index);
    if (plan->is_diagram || value.nth > 0) {
        label.text = g_steal_pointer(&name);
        labels_add(stage->labels, label);
        label.continues = TRUE;
    }
    label_size(stage, value, name, size_text(stage, body, plan, vec_length(force_at(body, index)->force)),
               label);
    const CaromForce *force = force_at(body, index);
    double arm = fabs(vec_cross(vec_sub(force->at, body->hub), force->force)) / vec_length(force->force);
    if (plan->is_diagram && force_has_moments(body) && arm > LEAST_ARM * carom_ball_extent(body->ball)) {
        /* Translators: the distance from a force's line to the point that moments are taken about. */
        label.text = g_strdup_printf(_("arm %s m"), carom_number_rounded(arm, STAGE_DIGITS).text);
        label.is_light = TRUE;
        labels_add(stage->labels, label);
    }
}

/* A part needs no name or sign, since its arrow shows whose it is and which way it points. */
static void draw_parts(const Stage *stage, const CaromFreeBody *body, guint index, const ForcePlan *plan,
                       const Arrow *arrow)
{
    ArrowStyle style = arrow_family(stage, FAMILY_FORCE).style;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromVec tip = draw_arrow_part(stage, arrow->tail, arrow->span, body->axes[axis], style);
        double size = fabs(vec_dot(force_at(body, index)->force, body->axes[axis]));
        label_size(
            stage, force_part_value(body, index, axis), NULL, size_text(stage, body, plan, size),
            (Label){NULL, tip, vec_sub(tip, arrow->tail), style.colour, plan->is_diagram, .is_light = TRUE});
    }
}

/* A blank shows only its direction. */
static Arrow arrow_of(const Stage *stage, const CaromFreeBody *body, guint index, const ForcePlan *plan)
{
    const CaromForce *force = force_at(body, index);
    double size = carom_run_denoised(stage->run, vec_length(force->force), "N");
    double scale = size == 0                                       ? 0
                   : stage_blanks(stage, force_value(body, index)) ? BLANK_ARROW / size
                                                                   : plan->scale;
    CaromVec arm = stage_span(vec_sub(force->at, body->ball->position), plan->radius / body->ball->radius);
    /* A weightless arm may reach far beyond a diagram. */
    return (Arrow){vec_add(plan->centre, plan->is_diagram ? vec_limit(arm, 1.5 * plan->radius *
                                                                               carom_ball_extent(body->ball) /
                                                                               body->ball->radius)
                                                          : arm),
                   stage_span(force->force, scale)};
}

/* A pure torque, as a weld's, is an arrow that curls round its point. */
static void draw_couple(const Stage *stage, const CaromFreeBody *body, guint index, CaromVec point)
{
    ArrowStyle style = arrow_family(stage, FAMILY_FORCE).style;
    double couple = force_moment_rounded(stage, body, force_at(body, index)->couple);
    if (couple == 0 || !carom_view_shows(&stage->view, point, CURL))
        return;
    double sense = copysign(1, couple);
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, point.x, point.y, CURL, -G_PI, 0);
    paint_stroke(stage->cr, style.colour, style.width);
    paint_pointer(stage->cr, vec(point.x - sense * CURL, point.y + CURL / 2), vec(0, CURL / 2));
    cairo_fill(stage->cr);
    Value value = force_value(body, index);
    g_autofree char *size =
        stage_blanks(stage, value)
            ? g_strdup(CAROM_BLANK)
            : g_strjoin(" ", carom_number_rounded(fabs(couple), STAGE_DIGITS).text, _("N·m"), NULL);
    stage_label_value(
        stage, value,
        (Label){g_strdup_printf(_("couple = %s"), size), point, vec(sense, -1), style.colour, TRUE, CURL});
}

/* The point that moments are taken about. */
static void draw_hub(const Stage *stage, const CaromFreeBody *body, const ForcePlan *plan)
{
    CaromVec hub = vec_add(plan->centre, stage_span(vec_sub(body->hub, body->ball->position),
                                                    plan->radius / body->ball->radius));
    if (!carom_rect_holds(stage->view.stage, hub) || (!plan->is_diagram && isnan(body->ball->about.x)))
        return;
    paint_circle(stage->cr, hub, HUB);
    paint_line(stage->cr, vec_sub(hub, vec(1.2 * HUB, 1.2 * HUB)), vec_add(hub, vec(1.2 * HUB, 1.2 * HUB)));
    paint_line(stage->cr, vec_sub(hub, vec(1.2 * HUB, -1.2 * HUB)), vec_add(hub, vec(1.2 * HUB, -1.2 * HUB)));
    paint_stroke(stage->cr, stage->theme->ink, 1.25);
}

void draw_forces_on(const Stage *stage, const CaromFreeBody *body, ForcePlan plan)
{
    ArrowStyle style = arrow_family(stage, FAMILY_FORCE).style;
    guint count = body->forces->len;
    g_autofree Arrow *arrows = g_new(Arrow, count);
    for (guint i = 0; i < count; i++)
        arrows[i] = arrow_of(stage, body, i, &plan);
    if (force_has_moments(body))
        draw_hub(stage, body, &plan);
    for (guint i = 0; carom_ball_can_turn(body->ball) && i < count; i++)
        if (force_at(body, i)->kind == CAROM_FORCE_JOINT)
            draw_couple(stage, body, i, arrows[i].tail);
    part_arrows(arrows, count);
    for (guint i = 0; i < count; i++) {
        const Arrow *arrow = &arrows[i];
        if (vec_bound(arrow->span) == 0 || !carom_view_shows(&stage->view, arrow->tail, DOT))
            continue;
        CaromVec tip = draw_arrow_on_stage(stage, arrow->tail, arrow->span, style);
        paint_circle(stage->cr, arrow->tail, DOT);
        paint_colour(stage->cr, style.colour, 1);
        cairo_fill(stage->cr);
        labels_keep_off_arrow(stage->labels, arrow->tail, tip);
        if (is_named(body, i))
            label_force(stage, body, i, &plan,
                        (Label){NULL, tip, arrow->span, style.colour, count <= MOST_NAMED});
    }
    for (guint i = 0; stage->display->shows[CAROM_SHOW_COMPONENTS] && count <= MOST_NAMED && i < count; i++)
        if (vec_bound(arrows[i].span) > 0 && is_split(body, i) && !stage_blanks(stage, force_value(body, i)))
            draw_parts(stage, body, i, &plan, &arrows[i]);
}

static CaromFeatured balls_with_forces(const Stage *stage)
{
    CaromFeatured shown = {0};
    CaromFeatured featured = stage->display->shows[CAROM_SHOW_FORCES]
                                 ? carom_run_featured(stage->run, count_detailed(stage))
                                 : shown;
    for (guint i = 0; i < featured.count; i++)
        if (arrows_suit(stage, carom_model_body(stage->model, featured.balls[i])))
            shown.balls[shown.count++] = featured.balls[i];
    return shown;
}

gboolean shows_forces_on(const Stage *stage, guint ball)
{
    CaromFeatured shown = balls_with_forces(stage);
    for (guint i = 0; i < shown.count; i++)
        if (shown.balls[i] == ball)
            return TRUE;
    return FALSE;
}

void draw_forces(const Stage *stage)
{
    CaromFeatured shown = balls_with_forces(stage);
    for (guint i = 0; i < shown.count; i++) {
        g_auto(CaromFreeBody) body = carom_run_free_body(stage->run, shown.balls[i]);
        draw_forces_on(stage, &body,
                       (ForcePlan){stage_wrapped_pixel(stage, body.ball->position),
                                   body.ball->radius * stage->view.scale,
                                   arrow_family(stage, FAMILY_FORCE).scale});
    }
}
