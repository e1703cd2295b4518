#include "scene/edit/seating.h"

#include "physics/placing/bars.h"

#define LEAST_CORNER 0.1 /* the sine of the angle between two surfaces that can both place a bar */

/* A straight surface, as a point sees it. The point is at `normal`·p − `offset` above it. */
typedef struct {
    CaromVec normal;
    double offset;
} Face;

static double height_over(Face face, CaromVec point)
{
    return vec_dot(face.normal, point) - face.offset;
}

static void add_side(GArray *faces, const CaromWall *line, double radius, CaromVec point)
{
    double share = carom_wall_share(line, point);
    if (share < 0 || share > 1)
        return;
    CaromVec normal =
        vec_scale(vec_perp(vec_sub(line->to, line->from)), 1 / vec_distance(line->from, line->to));
    normal = vec_scale(normal,
                       copysign(1, vec_dot(normal, vec_sub(point, line->from)) + 1e-9 * radius * normal.y));
    Face face = {normal, vec_dot(normal, line->from) + radius};
    g_array_append_val(faces, face);
}

/* Those of the box, the walls and the bars but `own`, that the point is beside. */
static GArray *faces_for(const CaromModel *model, const CaromBall *own, CaromVec point)
{
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(Face));
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        const Face sides[] = {{vec_along(axis, 1), 0},
                              {vec_along(axis, -1), -vec_on(model->settings.size, axis)}};
        if (model->settings.edges[axis] == CAROM_EDGE_WALLS &&
            !(own && vec_on(carom_ball_freedom(own), axis) == 0))
            g_array_append_vals(faces, sides, G_N_ELEMENTS(sides));
    }
    for (guint i = 0; i < model->walls->len; i++)
        add_side(faces, carom_model_wall(model, i), 0, point);
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        CaromWall line = carom_bar_line(bar);
        if (bar != own && !(own && carom_model_joins(model, model->balls->len + own->serial, i)))
            add_side(faces, &line, bar->radius, point);
    }
    return faces;
}

/* The least move that goes `lifts` along each of up to two normals. */
typedef struct {
    guint count;
    CaromVec normals[2];
    double lifts[2];
} Seat;

/* Of two claims along one normal, the greater lift keeps both points clear. */
static void claim(Seat *seat, CaromVec normal, double lift)
{
    for (guint i = 0; i < seat->count; i++) {
        if (fabs(vec_cross(seat->normals[i], normal)) < LEAST_CORNER) {
            if (vec_dot(seat->normals[i], normal) > 0)
                seat->lifts[i] = greater(seat->lifts[i], lift);
            return;
        }
    }
    if (seat->count < 2) {
        seat->normals[seat->count] = normal;
        seat->lifts[seat->count++] = lift;
    }
}

static CaromVec move_of(const Seat *seat)
{
    CaromVec move = vec_scale(seat->normals[0], seat->lifts[0]);
    if (seat->count < 2)
        return move;
    CaromVec along = vec_perp(seat->normals[0]);
    return vec_step(move, along,
                    (seat->lifts[1] - vec_dot(seat->normals[1], move)) / vec_dot(seat->normals[1], along));
}

static void claim_near(Seat *seat, const CaromEdit *edit, CaromVec point, double radius, double reach)
{
    g_autoptr(GArray) faces =
        faces_for(edit->scene->model, edit->thing.kind == CAROM_KIND_BAR ? edit_item(edit) : NULL, point);
    for (guint i = 0; i < faces->len; i++) {
        Face face = g_array_index(faces, Face, i);
        if (height_over(face, point) <= radius + reach)
            claim(seat, face.normal, radius - height_over(face, point));
    }
}

CaromVec seating_end(const CaromEdit *edit, CaromVec place, const CaromVec *other, double radius,
                     CaromSnap snap)
{
    CaromVec point = snap_to_grid(place, snap.grid);
    for (CaromAxis axis = CAROM_X; other && axis < CAROM_AXES; axis++)
        if (fabs(vec_on(vec_sub(place, *other), axis)) <= snap.reach)
            point = vec_with(point, axis, vec_on(*other, axis));
    Seat seat = {0};
    claim_near(&seat, edit, point, radius, snap.reach);
    return snap_tidy_vector(vec_add(point, move_of(&seat)));
}

static CaromWall shifted(CaromWall line, CaromVec shift)
{
    return (CaromWall){vec_add(line.from, shift), vec_add(line.to, shift)};
}

CaromWall seating_line(const CaromEdit *edit, CaromWall line, double radius, double reach)
{
    Seat seat = {0};
    claim_near(&seat, edit, line.from, radius, reach);
    claim_near(&seat, edit, line.to, radius, reach);
    return shifted(line, move_of(&seat));
}

CaromWall seating_keep(const CaromModel *model, const CaromBall *bar, CaromWall line, double radius)
{
    CaromWall was = carom_bar_line(bar);
    Seat seat = {0};
    for (int end = 0; end < 2; end++) {
        CaromVec point = end == 0 ? was.from : was.to;
        g_autoptr(GArray) faces = faces_for(model, bar, point);
        for (guint i = 0; i < faces->len; i++) {
            Face face = g_array_index(faces, Face, i);
            if (height_over(face, point) <= SEATING_TOUCH * bar->radius)
                claim(&seat, face.normal,
                      radius - lesser(height_over(face, line.from), height_over(face, line.to)));
        }
    }
    return shifted(line, move_of(&seat));
}

gboolean seating_is_clear(const CaromEdit *edit, CaromWall line, double radius)
{
    g_autoptr(CaromModel) model = carom_model_copy(edit->scene->model);
    CaromVec span = vec_sub(line.to, line.from);
    CaromBall bar = {.shape = CAROM_SHAPE_BAR,
                     .position = line.from,
                     .radius = radius,
                     .angle = atan2(span.y, span.x),
                     .length = vec_length(span)};
    g_array_append_val(model->bars, bar);
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (vec_distance(carom_wall_nearest(&line, ball->position), ball->position) < radius + ball->radius)
            return FALSE;
    }
    return carom_model_bar_clash(model, model->bars->len - 1).kind == CAROM_CLASH_NONE;
}

gboolean seating_bears(const CaromModel *model, const CaromBall *bar, guint ball)
{
    const CaromBall *load = carom_model_ball(model, ball);
    CaromWall line = carom_bar_line(bar);
    double share = carom_wall_share(&line, load->position);
    double distance = vec_distance(carom_wall_nearest(&line, load->position), load->position);
    return share >= 0 && share <= 1 && distance > 0 &&
           distance <= SEATING_TOUCH * (bar->radius + load->radius);
}

CaromVec seating_point(const CaromEdit *edit, CaromThing body, CaromVec place, CaromSnap snap)
{
    const CaromBall *ball = carom_model_item(edit->scene->model, body);
    CaromVec centre =
        carom_draft_thing(edit->draft, body) ? carom_draft_position(edit->draft, body) : ball->position;
    CaromVec arm = vec_sub(place, ball->position);
    if (!carom_ball_is_bar(ball))
        return snap_tidy_vector(vec_add(centre, vec_limit(snap_to_grid(arm, snap.grid), ball->radius)));
    CaromVec axis = vec_polar(1, ball->angle);
    const double marks[] = {carom_bar_reach(ball, 0), carom_bar_reach(ball, 1), 0};
    double wanted = vec_dot(arm, axis);
    double along = clamped(snap_to_grid(vec(wanted, 0), snap.grid).x, marks[0], marks[1]);
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        along = fabs(wanted - marks[i]) <= snap.reach ? marks[i] : along;
    return along == 0 ? centre : snap_tidy_vector(vec_step(centre, axis, along));
}

CaromVec seating_fasten(const CaromEdit *edit, CaromThing body, CaromVec place, CaromSnap snap)
{
    return body.kind == CAROM_KIND_BAR && snap.grid > 0 ? seating_point(edit, body, place, snap)
                                                        : carom_draft_position(edit->draft, body);
}
