#include "draw/stage/equations.h"

#include "draw/stage/forces.h"

#include <glib/gi18n.h>

#define TYPE 14.0
#define SMALLEST_TYPE 13.0
#define LINE 19.0
#define AXIS_GAP 5.0
#define SPACE 4.0
#define AXIS_ARROW 17.0
#define COLUMN_GAP 8.0

enum { MOST_TERMS = 5, MOST_PIECES = 2 * MOST_TERMS + 4 };

typedef struct {
    CaromNumberText text;
    guint32 colour;
    gboolean is_value, is_bold;
    Value value;
    gboolean is_asked;
} Piece;

/* Its first piece is its left-hand side. */
typedef struct {
    Piece pieces[MOST_PIECES];
    guint count;
} Line;

typedef struct {
    const Stage *stage;
    const CaromFreeBody *body;
    CaromVec acceleration;
    double turning; /* rad/s² */
} Reckoning;

static double rounded(const Reckoning *reckoning, double force)
{
    return force_rounded(reckoning->stage, reckoning->body, force);
}

static double part_of(const Reckoning *reckoning, guint index, CaromAxis axis)
{
    return vec_dot(g_array_index(reckoning->body->forces, CaromForce, index).force,
                   reckoning->body->axes[axis]);
}

static double mass_times_acceleration(const Reckoning *reckoning, CaromAxis axis)
{
    return rounded(reckoning, reckoning->body->ball->mass *
                                  vec_dot(reckoning->acceleration, reckoning->body->axes[axis]));
}

static guint count_terms(const Reckoning *reckoning, CaromAxis axis)
{
    guint count = 0;
    for (guint i = 0; i < reckoning->body->forces->len; i++)
        count += rounded(reckoning, part_of(reckoning, i, axis)) != 0 ? 1 : 0;
    return count;
}

static gboolean asks(const Reckoning *reckoning, Value value)
{
    return quiz_asks(&reckoning->stage->look->quiz, reckoning->stage->run, value);
}

static Piece *add_words(const Reckoning *reckoning, Line *line, const char *text)
{
    Piece *piece = &line->pieces[line->count++];
    *piece = (Piece){.colour = reckoning->stage->theme->ink};
    g_strlcpy(piece->text.text, text, sizeof piece->text.text);
    return piece;
}

static Piece *add_value(const Reckoning *reckoning, Line *line, Value value, gboolean is_asked, double number,
                        const char *unit)
{
    is_asked |= asks(reckoning, value);
    g_autofree char *text = g_strjoin(" ", carom_number_rounded(number, DIAGRAM_DIGITS).text, unit, NULL);
    Piece *piece =
        add_words(reckoning, line, is_asked && !reckoning->stage->look->quiz.answers ? CAROM_BLANK : text);
    piece->is_value = TRUE;
    piece->value = value;
    piece->is_asked = is_asked;
    return piece;
}

static Value net_value(const Reckoning *reckoning)
{
    return (Value){VALUE_FORCE + CAROM_FORCE_NET, carom_body_serial(reckoning->body->ball)};
}

/* A total is blank if anything in it is. */
static void add_total(const Reckoning *reckoning, Line *line, gboolean is_asked, double total,
                      const char *unit)
{
    add_words(reckoning, line, "=");
    add_value(reckoning, line, net_value(reckoning), is_asked, total, unit)->is_bold = TRUE;
}

static void add_sign(const Reckoning *reckoning, Line *line, double sign)
{
    add_words(reckoning, line, line->count == 1 ? sign < 0 ? "= −" : "=" : sign < 0 ? "−" : "+");
}

static void add_terms(const Reckoning *reckoning, Line *line, CaromAxis axis, double sign)
{
    for (guint i = 0; i < reckoning->body->forces->len; i++) {
        double size = sign * rounded(reckoning, part_of(reckoning, i, axis));
        if (size <= 0)
            continue;
        add_sign(reckoning, line, sign);
        add_value(reckoning, line, force_part_value(reckoning->body, i, axis), FALSE, size, NULL)->colour =
            reckoning->stage->theme->force;
    }
}

static Line sum_of_forces(const Reckoning *reckoning, CaromAxis axis, gboolean is_brief)
{
    Line line = {0};
    /* Translators: the sum of the forces. */
    add_words(reckoning, &line, _("ΣF"));
    guint terms = count_terms(reckoning, axis);
    if (!is_brief && terms > 1 && terms <= MOST_TERMS) {
        add_terms(reckoning, &line, axis, 1);
        add_terms(reckoning, &line, axis, -1);
    }
    double sum = 0;
    gboolean is_asked = FALSE;
    for (guint i = 0; i < reckoning->body->forces->len; i++) {
        double part = part_of(reckoning, i, axis);
        sum += part;
        is_asked |=
            rounded(reckoning, part) != 0 && asks(reckoning, force_part_value(reckoning->body, i, axis));
    }
    add_total(reckoning, &line, is_asked, rounded(reckoning, sum), _("N"));
    return line;
}

static Line product(const Reckoning *reckoning, CaromAxis axis, gboolean is_brief)
{
    const CaromBall *ball = reckoning->body->ball;
    Line line = {0};
    /* Translators: mass times acceleration. */
    add_words(reckoning, &line, _("m·a"));
    if (isnan(reckoning->acceleration.x)) {
        add_words(reckoning, &line, _("has no value in an impact"));
        return line;
    }
    Value mass = {VALUE_MASS, carom_body_serial(ball)};
    Value acceleration = {VALUE_ACCELERATION, carom_body_serial(ball)};
    double total = mass_times_acceleration(reckoning, axis);
    if (!is_brief) {
        add_words(reckoning, &line, "=");
        add_value(reckoning, &line, mass, FALSE, ball->mass, _("kg"));
        add_words(reckoning, &line, "×");
        add_value(reckoning, &line, acceleration, FALSE,
                  total == 0 ? 0 : vec_dot(reckoning->acceleration, reckoning->body->axes[axis]), _("m/s²"))
            ->colour = reckoning->stage->theme->acceleration;
    }
    add_total(reckoning, &line, asks(reckoning, mass) || asks(reckoning, acceleration), total, _("N"));
    return line;
}

static double moment_of(const Reckoning *reckoning, guint index)
{
    return carom_force_moment(&g_array_index(reckoning->body->forces, CaromForce, index),
                              reckoning->body->hub);
}

static double rounded_moment(const Reckoning *reckoning, double moment)
{
    return force_moment_rounded(reckoning->stage, reckoning->body, moment);
}

/* A moment is blank if its force is. */
static Line sum_of_moments(const Reckoning *reckoning, CaromAxis axis, gboolean is_brief)
{
    Line line = {0};
    /* Translators: the sum of the moments, or torques. */
    add_words(reckoning, &line, _("Στ"));
    guint count = reckoning->body->forces->len;
    guint terms = 0;
    double sum = 0;
    gboolean is_asked = FALSE;
    for (guint i = 0; i < count; i++) {
        gboolean counts = rounded_moment(reckoning, moment_of(reckoning, i)) != 0;
        terms += counts ? 1 : 0;
        sum += moment_of(reckoning, i);
        is_asked |= counts && asks(reckoning, force_value(reckoning->body, i));
    }
    for (guint i = 0; !is_brief && terms > 1 && terms <= MOST_TERMS && i < 2 * count; i++) {
        double sign = i < count ? 1 : -1;
        double size = sign * rounded_moment(reckoning, moment_of(reckoning, i % count));
        if (size <= 0)
            continue;
        add_sign(reckoning, &line, sign);
        add_value(reckoning, &line, force_value(reckoning->body, i % count), FALSE, size, NULL)->colour =
            reckoning->stage->theme->force;
    }
    add_total(reckoning, &line, is_asked, rounded_moment(reckoning, sum), _("N·m"));
    return line;
}

/* About any point the moments give I·α + r × m·a. Where the body turns about that point, the second term is
 * m·r²·α, which the parallel axis theorem takes into I. */
static Line turning_product(const Reckoning *reckoning, CaromAxis axis, gboolean is_brief)
{
    const CaromBall *ball = reckoning->body->ball;
    CaromVec arm = vec_sub(ball->position, reckoning->body->hub);
    double own = carom_ball_moment_of_inertia(ball);
    double inertia = own + ball->mass * vec_dot(arm, arm);
    double total = own * reckoning->turning + ball->mass * vec_cross(arm, reckoning->acceleration);
    gboolean is_axle = !(fabs(rounded_moment(reckoning, total - inertia * reckoning->turning)) > 0);
    Line line = {0};
    /* Translators: moment of inertia times angular acceleration; and the rate of change of angular momentum.
     */
    add_words(reckoning, &line, is_axle ? _("I·α") : _("dL/dt"));
    if (isnan(total)) {
        add_words(reckoning, &line, _("has no value in an impact"));
        return line;
    }
    Value mass = {VALUE_MASS, carom_body_serial(ball)};
    Value acceleration = {VALUE_ACCELERATION, carom_body_serial(ball)};
    total = rounded_moment(reckoning, total);
    if (!is_brief && is_axle) {
        add_words(reckoning, &line, "=");
        add_value(reckoning, &line, mass, FALSE, inertia, NULL);
        add_words(reckoning, &line, "×");
        add_value(reckoning, &line, acceleration, FALSE, total == 0 ? 0 : reckoning->turning, _("rad/s²"))
            ->colour = reckoning->stage->theme->acceleration;
    }
    add_total(reckoning, &line, asks(reckoning, mass) || asks(reckoning, acceleration), total, _("N·m"));
    return line;
}

static TextStyle style_of(const Piece *piece, double size)
{
    return (TextStyle){size, piece->colour, piece->is_bold, 0};
}

/* An answer needs room for its frame. */
static double space_before(const Piece *piece)
{
    return piece->is_asked || piece[-1].is_asked ? SPACE + 2 : SPACE;
}

/* Of all after the left-hand side. */
static double width_of(cairo_t *cr, const Line *line, double size)
{
    double width = 0;
    for (guint i = 1; i < line->count; i++)
        width += space_before(&line->pieces[i]) +
                 paint_text_width(cr, style_of(&line->pieces[i], size), line->pieces[i].text.text);
    return width;
}

/* The left-hand side ends at the point. */
static void write_line(const Stage *stage, const Line *line, CaromVec point, double size)
{
    paint_text(stage->cr, point, (TextStyle){size, stage->theme->ink, TRUE, 1}, line->pieces[0].text.text);
    for (const Piece *piece = line->pieces + 1; piece < line->pieces + line->count; piece++) {
        point.x += space_before(piece);
        if (!piece->is_value) {
            point.x += paint_text(stage->cr, point, style_of(piece, size), piece->text.text);
            continue;
        }
        g_autofree char *key = value_key(stage->run, piece->value);
        g_autofree char *meaning = value_meaning(stage->run, piece->value);
        point.x += quiz_write(&stage->look->quiz, stage->cr,
                              (CaromValueSpot){key, meaning, .is_asked = piece->is_asked}, point,
                              style_of(piece, size), piece->text.text);
    }
}

/* A line that is too long is set smaller, and failing that loses its working. */
static void fit_line(const Reckoning *reckoning, Line (*compose)(const Reckoning *, CaromAxis, gboolean),
                     CaromAxis axis, CaromVec point, double width)
{
    cairo_t *cr = reckoning->stage->cr;
    Line line = compose(reckoning, axis, FALSE);
    double size = width_of(cr, &line, TYPE) > width ? SMALLEST_TYPE : TYPE;
    if (width_of(cr, &line, size) > width)
        line = compose(reckoning, axis, TRUE);
    write_line(reckoning->stage, &line, point, size);
}

/* Beside the two lines stand the axis's name, and an arrow for the way that counts as positive. */
static void draw_axis(const Reckoning *reckoning, CaromAxis axis, CaromRect room)
{
    const Stage *stage = reckoning->stage;
    const CaromFreeBody *body = reckoning->body;
    TextStyle style = {SMALLEST_TYPE, stage->theme->faint_ink, FALSE, 0.5};
    double column = AXIS_ARROW;
    for (CaromAxis each = CAROM_X; each < CAROM_AXES; each++)
        column =
            greater(column, paint_text_width(stage->cr, style, value_axis_name(force_axis_part(body, each))));
    CaromVec middle = vec(room.x + column / 2, room.y + LINE / 2);
    CaromVec half = stage_span(body->axes[axis], AXIS_ARROW / 2);
    paint_arrow(stage->cr, vec_sub(middle, half), vec_add(middle, half),
                (ArrowStyle){style.colour, stage->theme->card, 1.25});
    paint_text(stage->cr, vec(middle.x, middle.y + LINE), style,
               value_axis_name(force_axis_part(body, axis)));
    double left = column + COLUMN_GAP + paint_text_width(stage->cr, (TextStyle){TYPE, 0, TRUE}, _("m·a"));
    fit_line(reckoning, sum_of_forces, axis, vec(room.x + left, middle.y), room.width - left);
    fit_line(reckoning, product, axis, vec(room.x + left, middle.y + LINE), room.width - left);
}

/* Anticlockwise counts as positive. */
static void draw_moments(const Reckoning *reckoning, CaromRect room)
{
    const Stage *stage = reckoning->stage;
    CaromVec middle = vec(room.x + AXIS_ARROW / 2, room.y + LINE / 2);
    double radius = 0.4 * AXIS_ARROW;
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, middle.x, middle.y, radius, -G_PI, G_PI / 2);
    paint_stroke(stage->cr, stage->theme->faint_ink, 1.25);
    paint_pointer(stage->cr, vec(middle.x - radius, middle.y + 0.8 * radius), vec(0, radius));
    cairo_fill(stage->cr);
    double left = AXIS_ARROW + COLUMN_GAP + paint_text_width(stage->cr, (TextStyle){TYPE, 0, TRUE}, _("m·a"));
    fit_line(reckoning, sum_of_moments, CAROM_X, vec(room.x + left, middle.y), room.width - left);
    fit_line(reckoning, turning_product, CAROM_X, vec(room.x + left, middle.y + LINE), room.width - left);
}

double draw_equations(const Stage *stage, const CaromFreeBody *body, guint ball, CaromRect room)
{
    Reckoning reckoning = {stage, body, carom_run_observe_acceleration(stage->run, ball)};
    double height = 0;
    if (force_has_moments(body)) {
        reckoning.turning = carom_run_observe_angular_acceleration(stage->run, ball);
        height += 2 * LINE + AXIS_GAP;
        draw_moments(&reckoning, (CaromRect){room.x, room.y + room.height - 2 * LINE, room.width, 2 * LINE});
    }
    for (int axis = CAROM_AXES - 1; axis >= CAROM_X; axis--) {
        gboolean is_idle =
            count_terms(&reckoning, axis) == 0 && !(fabs(mass_times_acceleration(&reckoning, axis)) > 0);
        if (is_idle && !body->is_tilted && (axis != CAROM_X || height > 0))
            continue;
        height += 2 * LINE + AXIS_GAP;
        draw_axis(&reckoning, axis,
                  (CaromRect){room.x, room.y + room.height - height + AXIS_GAP, room.width, 2 * LINE});
    }
    return height;
}
