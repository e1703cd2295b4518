/* The loads on a soft crowd: its ties, through their laws, and the hand. */
#include "physics/bulk/soft-arrays.h"

/* A tie's damper is a force, not an impulse, so it may take only this share of a speed in a step. */
#define MOST_DAMPING 0.3

#define TIE_PHASE 0.1 /* radians in a step, of the fastest mode that the ties could have */

static guint end_slot(const CaromWorld *world, const TiePart *part, guint end)
{
    int body = end < part->end_count ? end_body(world->model, carom_tie_ends(part->item)[end]) : NO_BALL;
    return body == NO_BALL ? crowd_of(world)->count : (guint)body;
}

void soft_index_ties(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    guint piece_count = 0;
    crowd->parts = laws_list_parts(world->model, &piece_count);
    scratch_resize(&crowd->pieces, piece_count, sizeof(Row));
    scratch_resize(&crowd->loads, crowd->parts->len + 1, sizeof(SoftLoad));
    memset(crowd->loads.data, 0, crowd->loads.len * sizeof(SoftLoad));
    for (guint i = 0; i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        crowd->has_joints |= part.law->joint != NULL;
        for (guint k = 0; part.law->joint && k < part.end_count; k++)
            crowd->balls[end_slot(world, &part, k)].is_jointed = TRUE;
    }
    crowd->balls[crowd->count].is_jointed = FALSE;
    if (crowd->has_joints)
        crowd->assemblies = laws_find_assemblies(world->model, crowd->parts, world->now);
}

/* An end at r from the centre also turns its body, and so acts as on a mass lighter by 1 + m·r²/I. */
static double leverage(const SoftCrowd *crowd, guint body, CaromVec point)
{
    return 1 + crowd->balls[body].mass * vec_dot(point, point) * crowd->bodies[body].inverse_inertia;
}

double soft_pace_ties(CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    crowd->next_switch = INFINITY;
    if (crowd->parts->len == 0 && world->hand.ball == NO_BALL)
        return INFINITY;
    g_autofree CaromVec *couplings = g_new0(CaromVec, crowd->count + 1);
    for (guint i = 0; i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        if (!part.law->pace)
            continue;
        Pace pace = part.law->pace(part.item, world_settings(world), world->now);
        crowd->next_switch = lesser(crowd->next_switch, pace.next_switch);
        for (guint k = 0; k < part.end_count; k++) {
            guint body = end_slot(world, &part, k);
            couplings[body] = vec_step(couplings[body], vec(pace.stiffness, pace.damping),
                                       leverage(crowd, body, carom_tie_ends(part.item)[k].point));
        }
    }
    if (world->hand.ball != NO_BALL) {
        guint held = (guint)world->hand.ball;
        world->hand.rival = couplings[held].x;
        Coupling hand = hand_coupling(world);
        couplings[held] = vec_step(couplings[held], vec(hand.stiffness, hand.damping),
                                   leverage(crowd, held, world->hand.point) / 2);
    }
    double rate = 0;
    for (guint i = 0; i < world->model->anchors->len; i++)
        rate = greater(rate, 2 * G_PI * carom_model_anchor(world->model, i)->frequency / TIE_PHASE);
    for (guint i = 0; i < world->count; i++) {
        CaromVec rates = vec_scale(couplings[i], 2 / crowd->balls[i].mass);
        rate = greater(rate, greater(sqrt(rates.x) / TIE_PHASE, rates.y / MOST_DAMPING));
    }
    return 1 / rate;
}

gboolean soft_ties_are_changing(const CaromWorld *world)
{
    for (guint i = 0; i < crowd_of(world)->parts->len; i++) {
        TiePart part = soft_part(world, i);
        if (part.law->pace && part.law->pace(part.item, world_settings(world), world->now).is_changing)
            return TRUE;
    }
    return world->is_driven || world->hand.ball != NO_BALL;
}

Motion soft_node_motion(const SoftCrowd *crowd, guint body, double time)
{
    return (Motion){crowd->places[body].position, crowd->bodies[body].velocity, crowd->bodies[body].spin,
                    crowd->places[body].angle};
}

/* While the bodies have the velocities of their drift, which are half a step behind. */
static Motion foreseen_motion(const SoftCrowd *crowd, guint body, double time)
{
    SoftRate velocity =
        rate_step(rate_of_body(&crowd->bodies[body]), crowd->balls[body].acceleration, crowd->step / 2);
    return (Motion){crowd->places[body].position, velocity.linear, velocity.angular,
                    crowd->places[body].angle};
}

void soft_tie_points(const CaromWorld *world, const TiePart *part, double time, Point *points,
                     Motion (*motion)(const SoftCrowd *crowd, guint body, double time))
{
    const SoftCrowd *crowd = crowd_of(world);
    for (guint i = 0; i < part->end_count; i++) {
        CaromEnd end = carom_tie_ends(part->item)[i];
        guint body = end_slot(world, part, i);
        points[i] = body == crowd->count
                        ? point_in_model(world->model, end, time)
                        : point_on_body(end, soft_with_laps(world, body, motion(crowd, body, time)));
    }
}

RowShape soft_place_part(const CaromWorld *world, guint index, Row *row)
{
    const SoftCrowd *crowd = crowd_of(world);
    TiePart part = soft_part(world, index);
    JointEnds ends;
    soft_tie_points(world, &part, crowd->node_time, ends.points, soft_node_motion);
    for (guint i = 0; i < part.end_count; i++)
        ends.slots[i] = end_slot(world, &part, i);
    if (part.law->follow && part.part == 0)
        part.law->follow(world->model, part.item, ends.points);
    *row = (Row){.a = 0};
    return law_place_joint(world->model, &part, &ends, row, crowd->pieces.data, crowd->bodies);
}

static void push_at(const SoftCrowd *crowd, guint body, CaromVec offset, CaromVec force)
{
    crowd->accelerations[body] =
        rate_step(crowd->accelerations[body], (SoftRate){force, vec_cross(offset, force)}, 1);
}

void soft_push_loads(const CaromWorld *world)
{
    const SoftCrowd *crowd = crowd_of(world);
    SoftLoad *loads = crowd->loads.data;
    Instant instant = {crowd->node_time, world->now};
    for (guint i = 0; i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        if (!part.law->load)
            continue;
        Point points[2] = {0};
        soft_tie_points(world, &part, instant.time, points, foreseen_motion);
        Load load = part.law->load(part.item, world_settings(world), points, instant);
        loads[i] = (SoftLoad){load.force, .offsets = {points[0].offset, points[1].offset}};
        if (load.heating != 0) {
            points[0].velocity = points[1].velocity = vec(0, 0);
            loads[i].viscous =
                vec_sub(load.force, part.law->load(part.item, world_settings(world), points, instant).force);
        }
        push_at(crowd, end_slot(world, &part, 0), points[0].offset, load.force);
        push_at(crowd, end_slot(world, &part, 1), points[1].offset, vec_scale(load.force, -1));
    }
    if (world->hand.ball != NO_BALL) {
        guint held = (guint)world->hand.ball;
        Motion motion = soft_with_laps(world, held, foreseen_motion(crowd, held, instant.time));
        SoftLoad *load = &loads[crowd->parts->len];
        *load = (SoftLoad){hand_force(world, motion), .offsets = {hand_point(world, motion).offset}};
        push_at(crowd, held, load->offsets[0], load->force);
    }
}

static CaromVec velocity_at(const SoftCrowd *crowd, guint body, CaromVec offset)
{
    return vec_step(crowd->bodies[body].velocity, vec_perp(offset), crowd->bodies[body].spin);
}

/* From the forces that were applied, and the velocities that the node turned out to have. */
void soft_book_loads(const CaromWorld *world)
{
    SoftCrowd *crowd = crowd_of(world);
    const SoftLoad *loads = crowd->loads.data;
    double work = 0;
    double heat = 0;
    for (guint i = 0; i < crowd->parts->len; i++) {
        TiePart part = soft_part(world, i);
        for (guint k = 0; part.law->load && k < part.end_count; k++) {
            CaromEnd end = carom_tie_ends(part.item)[k];
            double sign = k == 0 ? 1 : -1;
            CaromVec velocity = end.is_anchor
                                    ? point_in_model(world->model, end, crowd->node_time).velocity
                                    : velocity_at(crowd, end_slot(world, &part, k), loads[i].offsets[k]);
            heat -= sign * vec_dot(loads[i].viscous, velocity);
            work += (part.end_count == 1 ? 1 : end.is_anchor ? -sign : 0) * vec_dot(loads[i].force, velocity);
        }
    }
    if (world->hand.ball != NO_BALL) {
        const SoftLoad *load = &loads[crowd->parts->len];
        work += vec_dot(load->force, velocity_at(crowd, (guint)world->hand.ball, load->offsets[0]));
    }
    crowd->books.tie_work = work * crowd->step;
    crowd->books.tie_heat = heat * crowd->step;
}
