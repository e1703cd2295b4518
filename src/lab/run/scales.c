#include "lab/run/scales.h"

#include "physics/model/string.h"
#include "scene/items.h"

/* Arrows may be this many times too long or too short before their scale gives way. */
#define LEEWAY 2.5

/* One light ball among heavy ones may be at most this many times as fast as the scale. */
#define MOST_LEAD 3.0

/* Slower than this share of √(g·r), or of the box in a second, is rest that rounding has disturbed. */
#define REST_UNDER_GRAVITY 1e-3
#define REST_IN_BOX 1e-10

#define USUAL_ACCELERATION 9.81

/* Of a band's rest length. */
#define SLACK 0.999

/* A sample is enough, and costs the same in a crowd. */
enum { SAMPLE = 64 };

/* One pass settles a chain that is listed from its anchor down. */
enum { TETHER_PASSES = 8 };

/* Heights are measured against gravity. */
static double upwards(const CaromSettings *settings, CaromVec position)
{
    return settings->gravity < 0 ? settings->size.y - position.y : position.y;
}

/*
 * Raises the height to which each ball could fall, hanging straight down from the anchors that it is tied to,
 * from −∞. A weight let go on a slack spring gains (m·g)²/2k at most, as in a free fall of m·g/2k.
 */
static void tether(const CaromModel *model, const CaromSettings *settings, const CaromEnd *ends,
                   double length, double stiffness, double *heights)
{
    for (int side = 0; side < 2; side++) {
        CaromEnd top = ends[side];
        CaromEnd load = ends[1 - side];
        if (load.is_anchor || stiffness == 0)
            continue;
        double from = top.is_anchor ? upwards(settings, carom_model_anchor(model, top.index)->position)
                                    : heights[carom_end_body(model, top)];
        double weight = carom_model_body(model, carom_end_body(model, load))->mass * fabs(settings->gravity);
        heights[carom_end_body(model, load)] =
            greater(heights[carom_end_body(model, load)], from - length - weight / (2 * stiffness));
    }
}

static double *find_tethered_heights(const CaromModel *model, const CaromSettings *settings)
{
    double *heights = g_new(double, carom_model_body_count(model));
    for (guint i = 0; i < carom_model_body_count(model); i++)
        heights[i] = -INFINITY;
    for (int pass = 0; pass < TETHER_PASSES; pass++) {
        for (guint i = 0; i < model->springs->len; i++) {
            const CaromSpring *spring = carom_model_spring(model, i);
            if (spring->kind != CAROM_SPRING_BUFFER)
                tether(model, settings, spring->ends, spring->rest_length,
                       carom_spring_stiffness(spring, settings), heights);
        }
        for (guint i = 0; i < model->rods->len; i++)
            tether(model, settings, carom_model_rod(model, i)->ends, carom_model_rod(model, i)->length,
                   INFINITY, heights);
        for (guint i = 0; i < model->strings->len; i++) {
            const CaromString *string = carom_model_string(model, i);
            if (string->bend_count == 0 && isinf(string->cut_at))
                tether(model, settings, string->ends, carom_string_length(string), INFINITY, heights);
        }
    }
    return heights;
}

/* The speed that the energy at hand could give all the mass, or 0 if that is as good as rest. */
static double reachable_speed(const CaromModel *model, const CaromSettings *settings)
{
    if (carom_model_body_count(model) == 0)
        return 0;
    g_autofree double *tethered = find_tethered_heights(model, settings);
    double gravity = fabs(settings->gravity);
    double mass = 0;
    double energy = 0;
    double fastest = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *ball = carom_model_body(model, i);
        double fall = upwards(settings, ball->position) - greater(tethered[i], ball->radius);
        double own = carom_ball_kinetic_energy(ball) +
                     ball->mass * gravity * clamped(fall, 0, settings->size.y) * carom_ball_freedom(ball).y;
        mass += ball->mass;
        energy += own + (settings->friction > 0 ? carom_ball_rotational_energy(ball) : 0);
        fastest = greater(fastest, sqrt(2 * own / ball->mass));
    }
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        energy += carom_spring_energy(spring, settings, carom_model_spring_length(model, spring, 0));
    }
    double speed = greater(sqrt(2 * energy / mass), fastest / MOST_LEAD);
    speed = greater(speed, carom_model_drive(model).speed);
    double rest = greater(REST_UNDER_GRAVITY * sqrt(gravity * carom_model_body(model, 0)->radius),
                          REST_IN_BOX * settings->size.x);
    return speed > rest ? speed : 0;
}

/* Where nothing would move, one that crosses the box in two seconds. */
static double starting_speed(const CaromModel *first, const CaromSettings *settings)
{
    double speed = reachable_speed(first, settings);
    return speed > 0 ? speed : settings->size.x / 2;
}

static double typical_mass(const CaromModel *model)
{
    guint count = 0;
    double sum = 0;
    for (; count < carom_model_body_count(model) && count < SAMPLE; count++)
        sum += carom_model_body(model, count)->mass;
    return count > 0 ? sum / count : 1;
}

static CaromVec end_velocity(const CaromModel *model, CaromEnd end)
{
    return end.is_anchor ? carom_anchor_velocity(carom_model_anchor(model, end.index), 0)
                         : carom_model_body(model, carom_end_body(model, end))->velocity;
}

/*
 * An oscillator of angular frequency ω reaches ω·√((ω·x)² + v²), where v is along the spring: a pendulum's
 * swing does not stretch it. A slack band may be pulled taut, or a buffer struck, at any speed that the balls
 * can reach.
 */
static double spring_acceleration(const CaromModel *model, const CaromSpring *spring, double rate,
                                  double speed)
{
    const CaromEnd *ends = spring->ends;
    CaromVec span =
        vec_sub(carom_model_end_position(model, ends[1], 0), carom_model_end_position(model, ends[0], 0));
    CaromVec velocity = vec_sub(end_velocity(model, ends[1]), end_velocity(model, ends[0]));
    double length = vec_length(span);
    if ((spring->kind == CAROM_SPRING_BAND && length < SLACK * spring->rest_length) ||
        (spring->kind == CAROM_SPRING_BUFFER && SLACK * length > spring->rest_length))
        return rate * speed;
    double stretching = length > 0 ? vec_dot(velocity, span) / length : vec_length(velocity);
    double swinging = spring->rest_length > 0 ? squared(speed) / greater(length, spring->rest_length) : 0;
    return greater(rate * hypot(rate * carom_spring_extension(spring, length), stretching), swinging / 2);
}

static double reachable_acceleration(const CaromModel *model, const CaromSettings *settings, double speed)
{
    double mass = typical_mass(model);
    double drag = (settings->drag + settings->quadratic_drag * speed) * speed / mass;
    double most = greater(greater(fabs(settings->gravity), drag), carom_model_drive(model).acceleration);
    for (guint i = 0; i < MIN(model->springs->len, SAMPLE); i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        double rate = sqrt(carom_spring_stiffness(spring, settings) / mass);
        most = greater(most, spring_acceleration(model, spring, rate, speed));
        /* Without weight to go by, suppose that something will strike the ball. */
        if (settings->gravity == 0)
            most = greater(most, rate * speed / LEEWAY);
    }
    for (guint i = 0; i < MIN(model->rods->len, SAMPLE); i++)
        most = greater(most, squared(speed) / carom_model_rod(model, i)->length);
    for (guint i = 0; i < MIN(model->strings->len, SAMPLE); i++)
        if (carom_model_string(model, i)->bend_count == 0)
            most = greater(most, squared(speed) / carom_string_length(carom_model_string(model, i)));
    if (settings->contact == CAROM_CONTACT_SOFT && settings->gravity == 0)
        most = greater(most, speed * sqrt(settings->contact_stiffness / mass));
    return most > 0 ? most : USUAL_ACCELERATION;
}

static CaromScales starting_scales(const CaromModel *first, const CaromSettings *settings)
{
    double speed = starting_speed(first, settings);
    return (CaromScales){speed, reachable_acceleration(first, settings, speed), typical_mass(first)};
}

static gboolean is_within(double scale, double needed, double factor)
{
    return scale <= needed * factor && needed <= scale * factor;
}

/* The scene's own scale comes back well inside where it gave way, or a trembling slider would flip the two.
 */
static double choose(double own, double held, double needed)
{
    if (is_within(held, needed, LEEWAY) && !is_within(own, needed, sqrt(LEEWAY)))
        return held;
    return is_within(own, needed, LEEWAY) ? own : needed;
}

CaromScales carom_scales_refit(CaromScales held, const CaromModel *first, const CaromModel *present)
{
    const CaromSettings *settings = &present->settings;
    CaromScales own = starting_scales(first, &first->settings);
    /* Never less than a restart would need, so that motion which has died away looks it. */
    CaromScales needed = starting_scales(first, settings);
    needed.speed = greater(needed.speed, reachable_speed(present, settings));
    needed.acceleration =
        greater(needed.acceleration, reachable_acceleration(present, settings, needed.speed));
    needed.mass = typical_mass(present);
    return (CaromScales){choose(own.speed, held.speed, needed.speed),
                         choose(own.acceleration, held.acceleration, needed.acceleration),
                         choose(own.mass, held.mass, needed.mass)};
}

gboolean carom_scales_can_be_outgrown(const CaromModel *model)
{
    CaromDrive drive = carom_model_drive(model);
    if (drive.speed > 0 || drive.acceleration > 0)
        return TRUE;
    return model->settings.gravity != 0 && model->settings.edges[CAROM_Y] != CAROM_EDGE_WALLS;
}

gboolean carom_scales_are_outgrown(CaromScales held, const CaromModel *present)
{
    double mass = 0;
    double energy = 0;
    for (guint i = 0; i < carom_model_body_count(present); i++) {
        mass += carom_model_body(present, i)->mass;
        energy += carom_ball_kinetic_energy(carom_model_body(present, i));
    }
    return 2 * energy > mass * squared(LEEWAY * held.speed);
}
