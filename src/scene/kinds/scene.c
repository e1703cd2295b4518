/* The scene as a whole: its box, its physics, its crowd and its controls. */
#include "physics/readouts/loads.h"
#include "scene/draft/values.h"
#include "scene/edit/fields.h"
#include "scene/edit/references.h"

#include <glib/gi18n.h>

static double wall_elasticity(const CaromModel *model, guint index)
{
    return carom_settings_wall_elasticity(&model->settings);
}

static double static_friction(const CaromModel *model, guint index)
{
    return greater(model->settings.static_friction, model->settings.friction);
}

static double count_balls(const CaromModel *model, guint index)
{
    return model->balls->len;
}

static void choose_edge(CaromEdit *edit, const CaromProperty *property, double choice)
{
    CaromSettings settings = edit->scene->model->settings;
    carom_property_store(property, &settings, choice);
    carom_draft_set_settings(edit->draft, &settings, &edit->scene->model->settings);
}

static void set_crowd_count(CaromEdit *edit, const CaromProperty *property, double count)
{
    guint kept = carom_draft_count(edit->draft, CAROM_KIND_BALL) + (guint)count;
    if (kept < edit->scene->model->balls->len)
        edit_remove(edit, (CaromThing){CAROM_KIND_BALL, kept}, edit->scene->model->balls->len - kept);
    carom_field_put_number(property, edit, count);
}

static gboolean hides_spring_constant(const CaromModel *model, const CaromSecrets *secrets)
{
    const GArray *hidden = secrets->things[CAROM_KIND_SPRING];
    for (guint i = 0; i < hidden->len; i++) {
        guint spring = g_array_index(hidden, guint, i);
        if (spring < model->springs->len && isnan(carom_model_spring(model, spring)->stiffness))
            return TRUE;
    }
    return FALSE;
}

static CaromAccess slider_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    CaromParameterId id = (CaromParameterId)(setting.property - carom_parameter(0));
    gboolean is_hidden =
        secrets->hidden[id] || (id == CAROM_SPRING_CONSTANT && hides_spring_constant(model, secrets));
    if ((id == CAROM_ELASTICITY || id == CAROM_WALL_ELASTICITY) && isnan(model->settings.wall_elasticity))
        is_hidden = secrets->hidden[CAROM_ELASTICITY] || secrets->hidden[CAROM_WALL_ELASTICITY];
    /* Static friction reads as friction unless it is more, and so would tell it or stand in for it. */
    CaromParameterId twin = id == CAROM_STATIC_FRICTION ? CAROM_FRICTION : id;
    return is_hidden || secrets->hidden[twin]             ? CAROM_HIDDEN
           : secrets->locked[id] || secrets->locked[twin] ? CAROM_LOCKED
                                                          : CAROM_FREE;
}

static CaromAccess box_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    return secrets->box_locked ? CAROM_LOCKED : CAROM_FREE;
}

static CaromAccess count_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    return secrets->count_locked ? CAROM_LOCKED : CAROM_FREE;
}

static CaromAccess mass_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    return secrets->things[CAROM_KIND_BALL]->len > 0 ? CAROM_HIDDEN : CAROM_FREE;
}

static gboolean has_crowd(const CaromScene *scene, guint index)
{
    return scene->has_crowd;
}

static gboolean can_add_balls(const CaromScene *scene, guint index)
{
    return scene->controls.adds != CAROM_ADDS_NOTHING;
}

static const CaromChoice edges[] = {{"walls", N_("Walls")}, {"wrap", N_("Wrap")}, {"open", N_("Open")}, {0}};
static const CaromChoice contacts[] = {{"hard", N_("Hard")}, {"soft", N_("Soft")}, {0}};
static const CaromChoice additions[] = {
    {"balls", N_("Balls")}, {"links", N_("Links")}, {"nothing", N_("Nothing")}, {0}};

enum { SETS_EITHER, SETS_SPRINGS, SETS_CONTACT };
static const CaromChoice stiffnesses[] = {
    {NULL, N_("Automatic")}, {"spring_constant", N_("Springs")}, {"contact_stiffness", N_("Contact")}, {0}};

#define PARAMETER(id) [CAROM_FIRST_PARAMETER + (id)]
#define SLIDER(member) IN_MODEL(CaromSettings, member), .access = slider_access
#define CROWD(member) IN_EXTRAS(CaromScene, crowd.member), .matters = has_crowd
#define CONTROL(member) IN_EXTRAS(CaromScene, controls.member), .is_control = TRUE

static const CaromProperty properties[] = {
    {"title", CAROM_TYPE_SENTENCE, N_("Title"), NULL, N_("The scene’s name"), IN_EXTRAS(CaromScene, title),
     .is_main = TRUE},
    {"description", CAROM_TYPE_SENTENCE, N_("Description"), NULL,
     N_("A sentence above the stage, on what to try"), IN_EXTRAS(CaromScene, description)},
    {"box", CAROM_TYPE_OBJECT},
    {"box.width", CAROM_TYPE_NUMBER, N_("Width"), N_("m"), N_("The width of the box"), N_("Box width"),
     .heading = N_("Box"), IN_MODEL(CaromSettings, size.x), .fallback = 4, .allowed = ALLOWED_SIZE,
     .access = box_access, .is_main = TRUE},
    {"box.height", CAROM_TYPE_NUMBER, N_("Height"), N_("m"), N_("The height of the box"), N_("Box height"),
     IN_MODEL(CaromSettings, size.y), .fallback = 3, .allowed = ALLOWED_SIZE, .access = box_access,
     .is_main = TRUE},
    {"box.edges", CAROM_TYPE_OBJECT, .is_spread = TRUE},
    {"box.edges.x", CAROM_TYPE_CHOICE, N_("Left and right"), NULL, N_("What a ball meets at the sides"),
     IN_MODEL(CaromSettings, edges[CAROM_X]), .choices = edges, .set = choose_edge},
    {"box.edges.y", CAROM_TYPE_CHOICE, N_("Top and bottom"), NULL, N_("What a ball meets above and below"),
     IN_MODEL(CaromSettings, edges[CAROM_Y]), .choices = edges, .set = choose_edge},
    {"contact", CAROM_TYPE_CHOICE, N_("Contact"), NULL,
     N_("Hard balls rebound in an instant; soft ones squash like springs"), .heading = N_("Physics"),
     IN_MODEL(CaromSettings, contact), .choices = contacts},

    PARAMETER(
        CAROM_ELASTICITY) = {"elasticity", CAROM_TYPE_NUMBER, N_("Elasticity"), NULL,
                             N_("The share of their approach speed with which balls part: 1 loses nothing, 0 "
                                "does not bounce"),
                             SLIDER(elasticity), .fallback = 1, .allowed = {0, 1}, .usual = {0, 1},
                             .taper = 1, .is_main = TRUE},
    PARAMETER(CAROM_SPRING_CONSTANT) = {"spring_constant", CAROM_TYPE_NUMBER, N_("Spring constant"),
                                        N_("N/m"), N_("The force that each metre of stretch gives a spring"),
                                        SLIDER(spring_constant), .fallback = 10, .allowed = {0, 1e15},
                                        .usual = {1, 200}, .taper = 2},
    PARAMETER(CAROM_FRICTION) =
        {"friction", CAROM_TYPE_NUMBER, N_("Friction"), NULL,
         N_("The coefficient of friction between surfaces that touch; it makes balls spin and roll"),
         SLIDER(friction), .allowed = {0, 100}, .usual = {0, 1}, .taper = 1, .is_main = TRUE},
    PARAMETER(CAROM_DRAG) =
        {"drag", CAROM_TYPE_NUMBER, N_("Air drag"), N_("kg/s"),
         N_("The force of the air on each ball, in newtons for each metre per second of its speed"),
         SLIDER(drag), .allowed = {0, 1e15}, .usual = {0, 10}, .taper = 2},
    PARAMETER(CAROM_GRAVITY) = {"gravity", CAROM_TYPE_NUMBER, N_("Gravity"), N_("m/s²"),
                                N_("The acceleration of free fall"), SLIDER(gravity), .allowed = {-1e6, 1e6},
                                .usual = {0, 26}, .taper = 2, .is_main = TRUE},
    PARAMETER(CAROM_WALL_ELASTICITY) =
        {"wall_elasticity", CAROM_TYPE_NUMBER, N_("Wall elasticity"), NULL,
         N_("The share of its approach speed with which a ball leaves a wall or the floor"),
         SLIDER(wall_elasticity), .fallback = NAN, .allowed = {0, 1}, .usual = {0, 1}, .taper = 1,
         .blank = N_("as balls"), .get = wall_elasticity},
    PARAMETER(CAROM_CONTACT_STIFFNESS) = {"contact_stiffness", CAROM_TYPE_NUMBER, N_("Contact stiffness"),
                                          N_("N/m"),
                                          N_("The force that each metre of squash gives a soft ball"),
                                          SLIDER(contact_stiffness), .fallback = 10000,
                                          .allowed = {1e-9, 1e15}, .usual = {100, 20000}, .taper = 3},
    PARAMETER(
        CAROM_QUADRATIC_DRAG) = {"quadratic_drag", CAROM_TYPE_NUMBER, N_("Quadratic drag"), N_("kg/m"),
                                 N_("A force of the air on each ball that grows as the square of its speed"),
                                 SLIDER(quadratic_drag), .allowed = {0, 1e15}, .usual = {0, 2}, .taper = 2},
    PARAMETER(CAROM_STATIC_FRICTION) =
        {"static_friction", CAROM_TYPE_NUMBER, N_("Static friction"), NULL,
         N_("The coefficient of friction until a surface starts to slide; it is never below Friction"),
         SLIDER(static_friction), .version = 2, .allowed = {0, 100}, .usual = {0, 1.5}, .taper = 1,
         .blank = N_("as friction"), .get = static_friction},
    PARAMETER(CAROM_PARAMETERS) = {"ball_count", CAROM_TYPE_WHOLE, N_("Ball count"), .version = 2,
                                   IN_EXTRAS(CaromScene, sliders.ball_count), .fallback = CAROM_MOST_BALLS,
                                   .allowed = ALLOWED_COUNT, .get = count_balls, .access = count_access,
                                   .matters = can_add_balls},
    {"on_rails", CAROM_TYPE_FLAG, .version = 2, IN_EXTRAS(CaromScene, sliders.on_rails), .fallback = TRUE},
    {"sticky", CAROM_TYPE_FLAG, N_("Bodies stick"), NULL, N_("Bodies that hit each other go on as one"),
     .version = 2, IN_MODEL(CaromSettings, sticky), .is_main = TRUE},

    {"crowd", CAROM_TYPE_OBJECT, IN_EXTRAS(CaromScene, has_crowd)},
    {"crowd.count", CAROM_TYPE_WHOLE, N_("Crowd size"), NULL,
     N_("How many equal balls are scattered in the free part of the box"), .heading = N_("Crowd"),
     CROWD(count), .is_required = TRUE, .allowed = ALLOWED_COUNT, .set = set_crowd_count,
     .access = count_access},
    {"crowd.radius", CAROM_TYPE_NUMBER, N_("Radius of each"), N_("m"), N_("The radius of the crowd’s balls"),
     N_("Crowd radius"), CROWD(radius), .fallback = 0.05, .allowed = ALLOWED_SIZE},
    {"crowd.mass", CAROM_TYPE_NUMBER, N_("Mass of each"), N_("kg"), N_("The mass of the crowd’s balls"),
     N_("Crowd mass"), CROWD(mass), .fallback = 0.1, .allowed = ALLOWED_MASS, .access = mass_access},
    {"crowd.speed", CAROM_TYPE_NUMBER, N_("Speed of each"), N_("m/s"),
     N_("Each sets off in a random direction at this speed"), N_("Crowd speed"), CROWD(speed), .fallback = 1,
     .allowed = ALLOWED_SPEED},
    {"crowd.seed", CAROM_TYPE_WHOLE, N_("Seed"), NULL, N_("Another number scatters the crowd in another way"),
     N_("Crowd seed"), CROWD(seed), .fallback = 1, .allowed = ALLOWED_SEED},

    {"controls", CAROM_TYPE_OBJECT},
    {"controls.sliders", CAROM_TYPE_LIST},
    {"controls.opens_paused", CAROM_TYPE_FLAG, N_("Opens paused"), NULL,
     N_("The scene waits for Play when it is opened"), .heading = N_("Controls"), CONTROL(opens_paused),
     .is_main = TRUE},
    {"controls.spring_constant", CAROM_TYPE_OBJECT},
    {"controls.spring_constant.sets", CAROM_TYPE_CHOICE, N_("Spring slider sets"), NULL,
     N_("Which stiffness the Spring constant slider changes"), .choices = stiffnesses},
    {"controls.spring_constant.min", CAROM_TYPE_NUMBER, N_("Its least"), N_("N/m"),
     N_("The bottom of the Spring constant slider"), .blank = N_("usual"), CONTROL(spring_range.least),
     .allowed = ALLOWED_COUPLING},
    {"controls.spring_constant.max", CAROM_TYPE_NUMBER, N_("Its most"), N_("N/m"),
     N_("The top of the Spring constant slider"), .blank = N_("usual"), CONTROL(spring_range.most),
     .allowed = ALLOWED_COUPLING},
    {"controls.ball_count", CAROM_TYPE_OBJECT},
    {"controls.ball_count.adds", CAROM_TYPE_CHOICE, N_("Ball count adds"), NULL,
     N_("Links hang from the last ball by a copy of the last spring"), CONTROL(adds), .choices = additions},
    {"controls.ball_count.max", CAROM_TYPE_WHOLE, N_("Most balls"), NULL,
     N_("The top of the Ball count slider"), CONTROL(most_balls), .fallback = 20000,
     .allowed = {1, CAROM_MOST_BALLS}},
    {"controls.click_throws", CAROM_TYPE_FLAG, N_("A click throws"), NULL,
     N_("A click on empty space throws the first ball afresh"), CONTROL(click_throws)},
    {"controls.rails_come_off", CAROM_TYPE_FLAG, N_("Rails come off"), NULL,
     N_("Offer a switch that takes balls off their rails"), CONTROL(rails_come_off)},
    {NULL},
};

/* The slider's span has the range and the defaults of whichever parameter it sets. */
static void finish_spring_slider(Node *root, CaromScene *scene)
{
    CaromControls *controls = &scene->controls;
    guint sets = carom_draft_choice(root->value, CAROM_WHOLE_SCENE,
                                    carom_kind_property(CAROM_KIND_SCENE, "controls.spring_constant.sets"));
    controls->spring_sets_contact =
        sets == SETS_CONTACT || (sets == SETS_EITHER && scene->model->springs->len == 0);
    const CaromProperty *parameter =
        carom_parameter(controls->spring_sets_contact ? CAROM_CONTACT_STIFFNESS : CAROM_SPRING_CONSTANT);
    Node parent = node_object(root, "controls");
    Node node = node_object(&parent, "spring_constant");
    controls->spring_range.least = node_number(&node, "min", parameter->allowed, parameter->usual.least);
    controls->spring_range.most = node_number(&node, "max", parameter->allowed, parameter->usual.most);
    if (controls->spring_range.least >= controls->spring_range.most)
        node_fail(&node, NULL, _("“max” must be above “min”"));
}

static void finish(CaromParsing *parsing, Node *root, guint index)
{
    CaromScene *scene = parsing->scene;
    finish_spring_slider(root, scene);
    scene->controls.most_balls = MAX(scene->controls.most_balls, scene->model->balls->len);
    if (scene->controls.adds == CAROM_ADDS_LINKS && scene->model->springs->len == 0)
        node_fail(root, "controls.ball_count.adds", _("links copy the last spring, and this scene has none"));
    scene->sliders.settings = scene->model->settings;
    scene->sliders.ball_count = MIN(scene->sliders.ball_count, scene->model->balls->len);
}

static const CaromTotals *totals_of(CaromSampling *sample)
{
    if (!sample->has_totals)
        sample->totals = carom_world_totals(sample->world);
    sample->has_totals = TRUE;
    return &sample->totals;
}

static double measure_energy(CaromSampling *sample)
{
    return carom_totals_get(totals_of(sample), sample->quantity);
}

static CaromVec measure_momentum(CaromSampling *sample)
{
    return totals_of(sample)->momentum;
}

/* The place and motion of the whole are those of its centre of mass, and NAN without balls. */
static CaromVec measure_position(CaromSampling *sample)
{
    return carom_model_centre_of_mass(carom_world_state(sample->world)).position;
}

static CaromVec measure_velocity(CaromSampling *sample)
{
    return carom_model_centre_of_mass(carom_world_state(sample->world)).velocity;
}

static CaromVec measure_net_force(CaromSampling *sample)
{
    CaromVec sum = {0, 0};
    for (guint i = 0; i < carom_model_body_count(carom_world_parts(sample->world)); i++)
        sum = vec_add(sum, carom_world_forces(sample->world, i).of[CAROM_FORCE_NET]);
    return sum;
}

static CaromVec measure_acceleration(CaromSampling *sample)
{
    const CaromModel *model = carom_world_parts(sample->world);
    double mass = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        mass += carom_model_body(model, i)->mass;
    CaromVec force = measure_net_force(sample);
    return mass > 0 ? vec(force.x / mass, force.y / mass) : vec(NAN, NAN);
}

static double measure_angular_momentum(CaromSampling *sample)
{
    const CaromModel *model = carom_world_state(sample->world);
    double sum = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        sum += carom_ball_angular_momentum(carom_model_body(model, i));
    for (guint i = 0; i < model->pulleys->len; i++)
        sum +=
            carom_pulley_moment_of_inertia(carom_model_pulley(model, i)) * carom_model_pulley(model, i)->spin;
    return sum;
}

static double measure_pressure(CaromSampling *sample)
{
    return carom_world_pressure(sample->world);
}

static double measure_time(CaromSampling *sample)
{
    return carom_world_time(sample->world);
}

static const CaromMeasure measures[] = {
    MOTION_MEASURES(measure_position, measure_velocity, measure_acceleration, measure_momentum,
                    measure_net_force),
    {CAROM_ANGULAR_MOMENTUM, measure_angular_momentum},
    {CAROM_PRESSURE, measure_pressure},
    {CAROM_KINETIC, measure_energy},
    {CAROM_ROTATIONAL, measure_energy},
    {CAROM_GRAVITATIONAL, measure_energy},
    {CAROM_ELASTIC, measure_energy},
    {CAROM_THERMAL, measure_energy},
    {CAROM_TOTAL, measure_energy},
    {CAROM_WORK, measure_energy},
    {CAROM_ERROR, measure_energy},
    {CAROM_IMPACT_HEAT, measure_energy},
    {CAROM_FRICTION_HEAT, measure_energy},
    {CAROM_DRAG_HEAT, measure_energy},
    {CAROM_TIME, measure_time},
    {0},
};

static CaromOutline outline(const CaromSight *sight, guint index)
{
    CaromVec middle = vec_scale(sight->model->settings.size, 0.5);
    return (CaromOutline){middle, middle};
}

const CaromKind carom_scene_kind = {
    .key = "scene",
    .noun = N_("Whole scene"),
    .properties = properties,
    .measures = measures,
    .finish = finish,
    .outline = outline,
};
