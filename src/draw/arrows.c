/* Arrows for velocity, momentum, acceleration and force. */
#include "draw/layers.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

/* A ball at the scene's typical speed gets an arrow of this share of the box's diagonal. */
#define ARROW_SHARE 0.1
#define CROWD_ARROW_SHARE 0.05
#define LONE_STRETCH 1.7 /* for the velocity and momentum of a ball that has the box to itself */

/* Sliders may lengthen or shorten a force's arrow by this factor before its scale gives way. */
#define FORCE_LEEWAY 2.5
#define USUAL_ACCELERATION 9.81

/* A sample is enough, and costs the same in a crowd. */
enum { SAMPLE = 64 };

/* More labels than this bury the picture. A ball commonly has this many forces, with their sum. */
enum { MOST_LABELS = 14, USUAL_FORCES = 4 };

static const char *const force_names[CAROM_FORCES] = {
    NC_("force", "weight"), NC_("force", "spring"), NC_("force", "normal"), NC_("force", "friction"),
    NC_("force", "drag"),   NC_("force", "hand"),   NC_("force", "net"),
};

static double typical_mass(const CaromModel *model)
{
    guint count = 0;
    double sum = 0;
    for (; count < model->balls->len && count < SAMPLE; count++)
        sum += carom_model_ball(model, count)->mass;
    return count > 0 ? sum / count : 1;
}

/* An oscillator of angular frequency ω = √(k/m) and top speed v reaches an acceleration of ω·v. */
static double typical_acceleration(const CaromModel *model, const CaromSettings *settings, double speed)
{
    double mass = typical_mass(model);
    double stiffness =
        settings->contact == CAROM_CONTACT_SOFT && settings->gravity == 0 ? settings->contact_stiffness : 0;
    for (guint i = 0; i < MIN(model->springs->len, SAMPLE); i++)
        stiffness = greater(stiffness, carom_spring_stiffness(carom_model_spring(model, i), settings));
    double drag = (settings->drag + settings->quadratic_drag * speed) * speed / mass;
    return greater(greater(fabs(settings->gravity), drag), speed * sqrt(stiffness / mass));
}

/* It hangs on the scene and the settings, never on the motion, so it holds still while the run plays. */
static double reference_acceleration(const Stage *stage)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    double speed = carom_run_typical_speed(stage->run);
    double then = typical_acceleration(first, &first->settings, speed);
    double now = typical_acceleration(first, &stage->model->settings, speed);
    then = then > 0 ? then : USUAL_ACCELERATION;
    return now > 0 ? clamped(then, now / FORCE_LEEWAY, now * FORCE_LEEWAY) : then;
}

/* Momentum lies along velocity, and net force along acceleration, so each pair differs in width and length.
 */
Family arrow_family(const Stage *stage, FamilyId id)
{
    const CaromModel *first = carom_run_scene(stage->run)->model;
    const gboolean *shows = stage->display->shows;
    const CaromTheme *theme = stage->theme;
    /* Arrows grow as the square root of the magnification: enough to part short ones, without filling a
     * crowd. */
    double diagonal =
        hypot(stage->view.box.width, stage->view.box.height) / exp2(stage->look->zoom.power / 2);
    double length = (stage->model->balls->len > MOST_ARROWS ? CROWD_ARROW_SHARE : ARROW_SHARE) * diagonal;
    double stretch = first->balls->len == 1 ? LONE_STRETCH : 1;
    double speed = carom_run_typical_speed(stage->run);
    switch (id) {
    case FAMILY_VELOCITY:
        return (Family){shows[CAROM_SHOW_ARROWS],
                        C_("velocity", "v"),
                        _("m/s"),
                        {theme->velocity, theme->table, 2.5},
                        stretch * length / speed};
    case FAMILY_MOMENTUM:
        return (Family){shows[CAROM_SHOW_MOMENTUM],
                        C_("momentum", "p"),
                        _("kg·m/s"),
                        {theme->momentum, theme->table, 6.5},
                        1.5 * stretch * length / (speed * typical_mass(first))};
    case FAMILY_ACCELERATION:
        return (Family){shows[CAROM_SHOW_ACCELERATION],
                        C_("acceleration", "a"),
                        _("m/s²"),
                        {theme->acceleration, theme->table, 2.5},
                        0.95 * length / reference_acceleration(stage)};
    default:
        return (Family){shows[CAROM_SHOW_FORCES],
                        C_("force", "F"),
                        _("N"),
                        {theme->force, theme->table, 3.5},
                        1.35 * length / (reference_acceleration(stage) * typical_mass(first))};
    }
}

char *arrow_reading(const char *name, double value, const char *unit)
{
    /* Translators: a quantity, its value and its unit, as in “v = 2 m/s”. */
    return g_strdup_printf(_("%s = %s %s"), name, carom_number_rounded(value, 3).text, unit);
}

typedef struct {
    const Stage *stage;
    CaromVec centre;
    gboolean named;    /* there are several kinds to tell apart */
    gboolean detailed; /* it is one of the few balls with labels, components and forces */
    gboolean chosen;
} Bearer;

static void draw_components(const Bearer *bearer, const Family *family, const char *name, CaromVec value)
{
    const Stage *stage = bearer->stage;
    CaromVec tip = vec_add(bearer->centre, stage_span(value, family->scale));
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromVec end = vec_with(bearer->centre, axis, vec_on(tip, axis));
        paint_line(stage->cr, end, tip);
        paint_dashes(stage->cr, family->style.colour, 1);
        paint_arrow(stage->cr, bearer->centre, end,
                    (ArrowStyle){family->style.colour, family->style.halo, 1.25});
        if (!stage->display->shows[CAROM_SHOW_VALUES])
            continue;
        /* Translators: one component of a quantity, as in “v(x)”. */
        g_autofree char *part = g_strdup_printf(axis == CAROM_X ? _("%s(x)") : _("%s(y)"), name);
        labels_add(stage->labels, (Label){arrow_reading(part, vec_on(value, axis), family->unit), end,
                                          vec_sub(end, tip), family->style.colour});
    }
}

static void draw_vector(const Bearer *bearer, const Family *family, const char *name, CaromVec value)
{
    const Stage *stage = bearer->stage;
    const gboolean *shows = stage->display->shows;
    CaromVec span = stage_span(value, family->scale);
    CaromVec tip = vec_add(bearer->centre, span);
    paint_arrow(stage->cr, bearer->centre, tip, family->style);
    if (!bearer->detailed)
        return;
    labels_keep_off_arrow(stage->labels, bearer->centre, tip);
    if (shows[CAROM_SHOW_VALUES] || (bearer->named && vec_length(span) >= 3)) {
        char *text =
            shows[CAROM_SHOW_VALUES] ? arrow_reading(name, vec_length(value), family->unit) : g_strdup(name);
        labels_add(stage->labels, (Label){text, carom_rect_exit(stage->view.stage, bearer->centre, span),
                                          span, family->style.colour, bearer->chosen});
    }
    if (shows[CAROM_SHOW_COMPONENTS] && value.x != 0 && value.y != 0)
        draw_components(bearer, family, name, value);
}

/* The net force is hollow and lies under the rest. Where they balance, its value still says so. */
static void draw_forces(Bearer bearer, const Family *family, const CaromForces *forces)
{
    Family net = *family;
    net.style.width = 9;
    net.style.hollow = TRUE;
    bearer.named = TRUE;
    draw_vector(&bearer, &net, g_dpgettext2(NULL, "force", force_names[CAROM_FORCE_NET]),
                forces->of[CAROM_FORCE_NET]);
    for (CaromForceKind kind = 0; kind < CAROM_FORCE_NET; kind++)
        if (vec_bound(forces->of[kind]) > 0)
            draw_vector(&bearer, family, g_dpgettext2(NULL, "force", force_names[kind]), forces->of[kind]);
}

guint count_detailed(const Stage *stage)
{
    const gboolean *shows = stage->display->shows;
    guint count = stage->model->balls->len;
    guint others = (shows[CAROM_SHOW_MOMENTUM] ? 1U : 0U) + (shows[CAROM_SHOW_ACCELERATION] ? 1U : 0U) +
                   (shows[CAROM_SHOW_FORCES] ? USUAL_FORCES : 0U);
    guint arrows = others + (shows[CAROM_SHOW_ARROWS] ? 1 : 0);
    if (arrows == 0 || (others == 0 && !shows[CAROM_SHOW_VALUES] && !shows[CAROM_SHOW_COMPONENTS]))
        return count;
    guint labels = arrows * (shows[CAROM_SHOW_VALUES] && shows[CAROM_SHOW_COMPONENTS] ? 3 : 1);
    guint most = CLAMP(MOST_LABELS / labels, 1, MOST_LETTERED);
    guint chosen = 0;
    return count <= most ? count : carom_run_find_chosen(stage->run, &chosen) ? 1 : most;
}

void draw_arrows(const Stage *stage)
{
    Family families[FAMILIES];
    for (FamilyId id = 0; id < FAMILIES; id++)
        families[id] = arrow_family(stage, id);
    const Family *velocity = &families[FAMILY_VELOCITY];
    const Family *momentum = &families[FAMILY_MOMENTUM];
    const Family *acceleration = &families[FAMILY_ACCELERATION];
    const Family *force = &families[FAMILY_FORCE];
    CaromVec frame_acceleration = acceleration->shown ? carom_run_frame_acceleration(stage->run) : vec(0, 0);
    CaromFeatured featured = carom_run_featured(stage->run, MOST_ARROWS);
    guint detailed = count_detailed(stage);

    for (guint i = 0; i < featured.count; i++) {
        const CaromBall *ball = carom_model_ball(stage->model, featured.balls[i]);
        Bearer bearer = {stage, stage_wrapped_pixel(stage, ball->position),
                         momentum->shown || acceleration->shown || force->shown, i < detailed,
                         stage->display->has_chosen && ball->serial == stage->display->chosen};
        if (!carom_rect_holds(stage->view.stage, bearer.centre) || is_in_shown_impact(stage, ball))
            continue;
        labels_keep_off_ball(stage->labels, bearer.centre, ball->radius * stage->view.scale);
        CaromVec relative = carom_relative(ball->velocity, stage->frame.velocity);
        CaromForces forces = {0};
        if (i < MOST_LETTERED && (force->shown || acceleration->shown))
            forces = carom_run_forces(stage->run, featured.balls[i]);
        if (momentum->shown && i < MOST_LETTERED)
            draw_vector(&bearer, momentum, momentum->symbol, vec_scale(relative, ball->mass));
        if (bearer.detailed && force->shown)
            draw_forces(bearer, force, &forces);
        if (acceleration->shown && i < MOST_LETTERED)
            draw_vector(
                &bearer, acceleration, acceleration->symbol,
                carom_relative(vec_scale(forces.of[CAROM_FORCE_NET], 1 / ball->mass), frame_acceleration));
        if (velocity->shown)
            draw_vector(&bearer, velocity, velocity->symbol, relative);
    }
}
