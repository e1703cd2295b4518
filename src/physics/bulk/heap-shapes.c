/* How the things of a flat heap touch. They have no bodies, so it goes by the model. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/surfaces.h"

/* A body that is deeper in a track than this, in radii, came from behind. */
#define DEEPEST_IN_TRACK 0.2

/* In radii: how far past its ends a piece of a track still counts, so that nothing falls between two. */
#define SEAM 0.01

double heap_side_radius(const CaromWorld *world, Side side)
{
    return side_is_ball(side)     ? carom_model_body(world->model, (guint)side.index)->radius
           : side_is_pulley(side) ? side_pulley(world, side)->radius
                                  : 0;
}

CaromSurface heap_surface(const CaromWorld *world, Pair pair)
{
    const CaromBall *ball = carom_model_body(world->model, pair.ball);
    gboolean slides =
        ball_is_smooth(ball) || side_is_pulley(pair.side) ||
        (side_is_ball(pair.side) && ball_is_smooth(carom_model_body(world->model, (guint)pair.side.index)));
    CaromSurface surface = surfaces_of_pair(world, ball->surface, pair.side);
    return slides ? (CaromSurface){surface.elasticity, 0, 0} : surface;
}

static CaromWall line_at(const CaromWorld *world, guint body, CaromVec position, double angle)
{
    CaromBall bar = *carom_model_body(world->model, body);
    bar.position = position;
    bar.angle = angle;
    return carom_bar_line(&bar);
}

static Touch touch_fixture(const CaromWorld *world, Pair pair, CaromVec point)
{
    Touch touch = touch_at(world, point, pair.side, vec(0, 0));
    if (!side_is_track(pair.side))
        return touch;
    double radius = carom_model_body(world->model, pair.ball)->radius;
    if (touch.distance < (1 - DEEPEST_IN_TRACK) * radius ||
        !carom_track_is_beside(side_track_piece(world, pair.side),
                               vec_sub(point, side_offset(world, pair.side)), SEAM * radius))
        touch.distance = INFINITY;
    return touch;
}

Touch heap_touch(const CaromWorld *world, Pair pair, const Motion *own, const Motion *other)
{
    Side side = pair.side;
    if (side.feature == FEATURE_NONE)
        return side_is_ball(side) ? touch_at(world, own->position, side, other->position)
                                  : touch_fixture(world, pair, own->position);
    CaromVec shift = side_offset(world, side);
    CaromVec centres[] = {
        own->position,
        vec_add(side_is_pulley(side) ? side_pulley(world, side)->position : other->position, shift)};
    CaromWall lines[] = {line_at(world, pair.ball, centres[0], own->angle), {centres[1], centres[1]}};
    if (side_is_ball(side))
        lines[1] = line_at(world, (guint)side.index, centres[1], other->angle);
    if (side_is_wall(side))
        lines[1] = (CaromWall){vec_add(side_wall(world, side)->from, shift),
                               vec_add(side_wall(world, side)->to, shift)};

    int owner = side.feature < 0;
    int feature = abs(side.feature);
    CaromVec point = feature == FEATURE_FIRST_END    ? lines[owner].from
                     : feature == FEATURE_SECOND_END ? lines[owner].to
                                                     : centres[owner];
    Touch touch = owner || side_is_ball(side) ? touch_piece(&lines[1 - owner], point, PIECE_NEAREST)
                                              : touch_fixture(world, pair, point);
    touch.offsets[owner] = vec_sub(point, centres[owner]);
    if (owner || side_is_ball(side))
        touch.offsets[1 - owner] =
            vec_sub(vec_step(point, touch.normal, -touch.distance), centres[1 - owner]);
    touch.normal = vec_scale(touch.normal, owner ? -1 : 1);
    return touch;
}
