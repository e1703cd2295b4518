#include "draw/export/close-up.h"

#include "draw/stage/arrows.h"
#include "lab/run/free-body.h"
#include "scene/items.h"

#define LETTERING_ROOM 46.0 /* pixels round a thing */
#define TIP_ROOM 14.0
#define LONGEST_ARROW 200.0
#define LARGEST_RADIUS 44.0
#define FRAME_ROOM 50.0 /* that the picture keeps for its margins */
#define NEAR_EDGE 0.15  /* of the box: a wall that is this near is taken in */

/* Room in pixels depends on the scale, which depends on the room. */
enum { ROUNDS = 6 };

typedef struct {
    CaromVec least, most;
} Bounds;

static void take_in(Bounds *bounds, CaromVec place, double radius)
{
    bounds->least = vec(lesser(bounds->least.x, place.x - radius), lesser(bounds->least.y, place.y - radius));
    bounds->most = vec(greater(bounds->most.x, place.x + radius), greater(bounds->most.y, place.y + radius));
}

static void take_in_things(Bounds *bounds, const Stage *stage, double room)
{
    CaromSight sight = stage_sight(stage);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; i < carom_model_count(stage->model, kind); i++) {
            CaromOutline pieces[CAROM_MOST_PIECES];
            for (guint k = carom_sight_course(&sight, (CaromThing){kind, i}, pieces); k-- > 0;) {
                CaromVec from = carom_frame_place(&stage->frame, pieces[k].from);
                take_in(bounds, from, pieces[k].radius + room);
                take_in(bounds, vec_add(from, vec_sub(pieces[k].to, pieces[k].from)),
                        pieces[k].radius + room);
            }
        }
    }
}

static void take_in_overlays(Bounds *bounds, const Stage *stage, double room)
{
    for (CaromGrip grip = 0; grip < CAROM_GRIPS; grip++)
        if (carom_grip_is_point(grip) && carom_grip_is_shown(stage->display, grip))
            take_in(bounds, carom_grip_place(stage->display, grip), room);
    if (!stage->look->strobe && !stage->display->shows[CAROM_SHOW_STROBE])
        return;
    g_autoptr(GArray) marks = carom_run_strobe_marks(stage->run);
    for (guint i = 0; i < marks->len; i++) {
        const CaromStrobeMark *mark = &g_array_index(marks, CaromStrobeMark, i);
        take_in(bounds, mark->place, carom_ball_extent(carom_model_body(stage->model, mark->ball)));
    }
}

static void take_in_arrow(Bounds *bounds, const Stage *stage, const CaromBall *ball, FamilyId id,
                          CaromVec value)
{
    Family family = arrow_family(stage, id);
    double size = vec_length(value);
    if (!family.shown || size == 0)
        return;
    double reach = ball->radius + lesser(size * family.scale, LONGEST_ARROW) / stage->view.scale;
    take_in(bounds, vec_step(carom_frame_place(&stage->frame, ball->position), value, reach / size),
            TIP_ROOM / stage->view.scale);
}

static void take_in_arrows(Bounds *bounds, const Stage *stage, guint index)
{
    g_auto(CaromFreeBody) body = carom_run_free_body(stage->run, index);
    const CaromBall *ball = body.ball;
    CaromVec velocity = vec_sub(ball->velocity, stage->frame.velocity);
    CaromVec net = carom_run_forces(stage->run, index).of[CAROM_FORCE_NET];
    take_in_arrow(bounds, stage, ball, FAMILY_VELOCITY, velocity);
    take_in_arrow(bounds, stage, ball, FAMILY_MOMENTUM, vec_scale(velocity, ball->mass));
    take_in_arrow(bounds, stage, ball, FAMILY_ACCELERATION, vec_scale(net, 1 / ball->mass));
    take_in_arrow(bounds, stage, ball, FAMILY_FORCE, net);
    for (guint i = 0; i < body.forces->len; i++) {
        const CaromForce *force = &g_array_index(body.forces, CaromForce, i);
        CaromBall part = *ball;
        part.position = carom_body_nearest(ball, force->at);
        take_in_arrow(bounds, stage, &part, FAMILY_FORCE, force->force);
    }
}

/* A ball that nothing holds up is seen with the floor that it falls to. */
static void meet_edges(Bounds *bounds, const Stage *stage)
{
    const CaromSettings *settings = &stage->model->settings;
    gboolean falls = settings->gravity > 0 && !stage_has_links(stage);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        double start = settings->edges[axis] == CAROM_EDGE_WRAP ? 0 : -vec_on(stage->frame.shift, axis);
        double least = vec_on(bounds->least, axis);
        double most = vec_on(bounds->most, axis);
        if (settings->edges[axis] == CAROM_EDGE_OPEN)
            continue;
        if (least < start + NEAR_EDGE * size || (falls && axis == CAROM_Y))
            bounds->least = vec_with(bounds->least, axis, start);
        if (most > start + (1 - NEAR_EDGE) * size)
            bounds->most = vec_with(bounds->most, axis, start + size);
    }
}

static Bounds bounds_at_scale(const Stage *stage)
{
    Bounds bounds = {vec(INFINITY, INFINITY), vec(-INFINITY, -INFINITY)};
    take_in_things(&bounds, stage, LETTERING_ROOM / stage->view.scale);
    take_in_overlays(&bounds, stage, TIP_ROOM / stage->view.scale);
    if (stage->display->shows[CAROM_SHOW_TRAILS]) {
        take_in(&bounds, vec(0, 0), 0);
        take_in(&bounds, stage->model->settings.size, 0);
    }
    meet_edges(&bounds, stage);
    for (guint i = 0; i < carom_model_body_count(stage->model); i++)
        take_in_arrows(&bounds, stage, i);
    return bounds;
}

CaromRect close_up_region(const CaromRun *run, const CaromLook *look, CaromVec size)
{
    const CaromModel *model = carom_run_state(run);
    CaromLook framed = *look;
    framed.region = (CaromRect){0, 0, model->settings.size.x, model->settings.size.y};
    if (carom_model_body_count(model) == 0 || carom_model_body_count(model) > CAROM_TRAILED_BALLS)
        return framed.region;
    double radius = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        radius = greater(radius, carom_model_body(model, i)->radius);

    size = vec_sub(size, vec(FRAME_ROOM, FRAME_ROOM));
    Stage stage = stage_of(NULL, run, &framed, (CaromView){.scale = LARGEST_RADIUS / radius}, NULL);
    for (int pass = 0; pass < ROUNDS; pass++) {
        Bounds bounds = bounds_at_scale(&stage);
        CaromVec span = vec_sub(bounds.most, bounds.least);
        stage.view.scale = lesser(lesser(size.x / span.x, size.y / span.y), LARGEST_RADIUS / radius);
        double width = size.x / stage.view.scale;
        framed.region = (CaromRect){bounds.least.x - (width - span.x) / 2, bounds.least.y, width, span.y};
    }
    return framed.region;
}
