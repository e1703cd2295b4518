#include "physics/kick.h"

#include "physics/laws.h"

/* The farthest that one correction moves a ball, in radii. */
#define LARGEST_CORRECTION 0.05

#define EASING_THRESHOLD 1.4

#define MOST_GAIN 1e-4 /* of m·(v² + g·r), from the contacts of one step */

#define LONGEST_TURN 0.1 /* rad, of a contact's normal in one step */

static void place_contacts(const CaromWorld *world, const Motion *motions)
{
    const Assembly *assembly = world->assembly;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        Contact *contact = assembly_contact(assembly, i);
        *contact = (Contact){.a = link->a, .b = link->b};
        contact_place(contact, world, &world->bodies[link->ball], link->side,
                      link_touch(world, link, motions), assembly->movers);
    }
}

void kick_begin(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        assembly->movers[slot] = body_mover(body, assembly->start[slot]);
        assembly->guess[slot] = (Acceleration){body->last_acceleration, body->last_spin_rate};
    }
    g_array_set_size(assembly->contacts, assembly->hard_links->len);
    place_contacts(world, assembly->start);
}

void kick_adopt_velocities(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++) {
        assembly->start[slot].velocity = assembly->movers[slot].velocity;
        assembly->start[slot].spin = assembly->movers[slot].spin;
    }
}

void kick_by_forces(const CaromWorld *world, double step, double powers[BOOKS])
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++) {
        Motion start = assembly->start[slot];
        CaromVec mean_velocity = vec_step(start.velocity, assembly->guess[slot].linear, step / 2);
        assembly->trial[slot] = (Motion){vec_step(start.position, mean_velocity, step / 2), mean_velocity,
                                         start.spin + assembly->guess[slot].angular * step / 2};
    }
    Acceleration *accelerations = assembly->stages[0];
    forces_evaluate(world, world->now + step / 2, assembly->trial, accelerations, powers);
    for (guint slot = 0; slot < assembly->count; slot++) {
        Mover *mover = &assembly->movers[slot];
        mover->velocity = vec_step(assembly->start[slot].velocity, accelerations[slot].linear, step);
        mover->spin = assembly->start[slot].spin + accelerations[slot].angular * step;
    }
    place_contacts(world, assembly->trial);
}

gboolean kick_solve(CaromWorld *world, double tolerance, guint most_sweeps)
{
    const Assembly *assembly = world->assembly;
    guint count = assembly->hard_links->len;
    guint sweeps =
        contacts_solve(assembly_contact(assembly, 0), count, assembly->movers, tolerance, most_sweeps);
    world->effort += (guint64)count * sweeps;
    return sweeps < most_sweeps;
}

/* Just after a jam the last step's forces are far too great, and the solver may not undo them in time. */
static void retry_if_energy_was_made(CaromWorld *world, double tolerance, guint most_sweeps)
{
    const Assembly *assembly = world->assembly;
    CaromVec first;
    CaromVec last;
    kick_contact_work(world, &first, &last);
    if (-(first.x + first.y + last.x + last.y) / 2 <= MOST_GAIN * kick_energy_scale(world))
        return;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        Contact *contact = assembly_contact(assembly, i);
        contact_push(contact, assembly->movers, -contact->normal_impulse, -contact->tangent_impulse);
        contact->normal_impulse = contact->tangent_impulse = 0;
    }
    kick_solve(world, tolerance, most_sweeps);
}

void kick_by_contacts(CaromWorld *world, double step, double tolerance, guint most_sweeps)
{
    const Assembly *assembly = world->assembly;
    guint count = assembly->hard_links->len;
    for (guint i = 0; i < count; i++) {
        const Neighbour *before = &link_at(assembly->hard_links, i)->before;
        assembly_contact(assembly, i)->normal_impulse = before->normal_force * step;
        assembly_contact(assembly, i)->tangent_impulse = before->friction_force * step;
    }
    if (!kick_solve(world, tolerance, most_sweeps))
        retry_if_energy_was_made(world, tolerance, most_sweeps);
    for (guint i = 0; i < count; i++) {
        Neighbour *before = &link_at(assembly->hard_links, i)->before;
        before->normal_force = assembly_contact(assembly, i)->normal_impulse / step;
        before->friction_force = assembly_contact(assembly, i)->tangent_impulse / step;
    }
    for (guint slot = 0; slot < assembly->count; slot++) {
        const Mover *mover = &assembly->movers[slot];
        assembly->guess[slot].linear =
            vec_scale(vec_sub(mover->velocity, assembly->start[slot].velocity), 1 / step);
        assembly->guess[slot].angular = (mover->spin - assembly->start[slot].spin) / step;
    }
}

CaromVec kick_first_speeds(const CaromWorld *world, const Contact *contact)
{
    const Motion *start = world->assembly->start;
    return contact_speeds(contact, &start[contact->a], &start[contact->b]);
}

void kick_contact_work(const CaromWorld *world, CaromVec *first, CaromVec *last)
{
    const Assembly *assembly = world->assembly;
    *first = *last = vec(0, 0);
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Contact *contact = assembly_contact(assembly, i);
        if (contact->normal_impulse == 0)
            continue;
        CaromVec impulse = vec(contact->normal_impulse, contact->tangent_impulse);
        CaromVec speeds =
            vec(contact_separation_speed(contact, assembly->movers), contact_slip(contact, assembly->movers));
        *first = vec_sub(*first, vec_times(impulse, kick_first_speeds(world, contact)));
        *last = vec_sub(*last, vec_times(impulse, speeds));
    }
}

/* The hand's power was found at a guessed velocity, which a contact may have made far from true. */
static void correct_hand_work(const CaromWorld *world, Group *group, double step)
{
    const Assembly *assembly = world->assembly;
    int slot = world->bodies[world->hand.ball].slot;
    CaromVec force = hand_force(world, with_laps(world, (guint)world->hand.ball, assembly->trial[slot]));
    CaromVec first = assembly->start[slot].velocity;
    group->ledger[BOOK_WORK][1] += step * vec_dot(force, vec_sub(first, assembly->trial[slot].velocity));
    group->ledger[BOOK_WORK][2] += step * vec_dot(force, vec_sub(assembly->movers[slot].velocity, first)) / 2;
}

void kick_commit(const CaromWorld *world, Group *group, double step, const double powers[BOOKS])
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        body->last_acceleration = assembly->guess[slot].linear;
        body->last_spin_rate = assembly->guess[slot].angular;
        path_launch(&body->path, world->now, assembly->start[slot], body->last_acceleration);
        body->path.spin[1] = body->last_spin_rate;
    }
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        link->pair->normal_force = link->before.normal_force;
        link->pair->friction_force = link->before.friction_force;
    }
    for (Book book = 0; book < BOOKS; book++)
        group->ledger[book][1] = powers[book] * step;
    if (assembly->has_hand)
        correct_hand_work(world, group, step);
    group_last_for(group, step);
}

void kick_book_heat(Group *group, Book book, double first, double last)
{
    double heat = (first + last) / 2;
    if (heat <= 0)
        return;
    /* Neither end of the step may take heat back. */
    double opening = clamped(first, 0, 2 * heat);
    group->ledger[book][1] += opening;
    group->ledger[book][2] += heat - opening;
}

void kick_ease_overlaps(CaromWorld *world, double allowed, guint most_sweeps)
{
    const Assembly *assembly = world->assembly;
    guint count = assembly->hard_links->len;
    gboolean too_deep = FALSE;
    for (guint i = 0; i < count && !too_deep; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        too_deep = -link->gap >
                   EASING_THRESHOLD * allowed * smaller_radius(world, &world->bodies[link->ball], link->side);
    }
    if (!too_deep)
        return;

    /* The solver's velocities stand for displacements here. */
    kick_begin(world);
    for (guint slot = 0; slot < assembly->count; slot++)
        assembly->movers[slot].velocity = vec(0, 0);
    for (guint i = 0; i < count; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        Contact *contact = assembly_contact(assembly, i);
        double radius = smaller_radius(world, &world->bodies[link->ball], link->side);
        contact->friction = 0;
        contact->least_speed = link->gap < 0 ? greater(-link->gap - allowed * radius, 0) : -link->gap;
    }
    kick_solve(world, allowed * assembly->radius / 10, most_sweeps);

    double largest = LARGEST_CORRECTION * assembly->radius;
    double farthest = largest;
    for (guint slot = 0; slot < assembly->count; slot++)
        farthest = greater(farthest, vec_length(assembly->movers[slot].velocity));
    for (guint slot = 0; slot < assembly->count; slot++) {
        Motion *start = &assembly->start[slot];
        start->position = vec_step(start->position, assembly->movers[slot].velocity, largest / farthest);
    }
    for (guint i = 0; i < count; i++) {
        Link *link = link_at(assembly->hard_links, i);
        link->gap = link_touch(world, link, assembly->start).distance -
                    hard_reach(world, &world->bodies[link->ball], link->side);
    }
}

double kick_typical_acceleration(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    double gravity = fabs(world_settings(world)->gravity);
    if (!assembly->has_forces)
        return gravity;
    double powers[BOOKS];
    double sum = 0;
    forces_evaluate(world, world->now, assembly->start, assembly->stages[0], powers);
    for (guint slot = 0; slot < assembly->count; slot++)
        sum += vec_dot(assembly->stages[0][slot].linear, assembly->stages[0][slot].linear);
    return greater(gravity, sqrt(sum / assembly->count));
}

double kick_energy_scale(const CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    double scale = 0;
    for (guint slot = 0; slot < assembly->count; slot++) {
        const CaromBall *ball = carom_model_ball(world->model, assembly_ball(assembly, slot));
        CaromVec velocity = assembly->start[slot].velocity;
        scale +=
            ball->mass * (vec_dot(velocity, velocity) + fabs(world_settings(world)->gravity) * ball->radius);
    }
    return scale;
}

double kick_top_speed(const Assembly *assembly)
{
    double top = 0;
    for (guint slot = 0; slot < assembly->count; slot++)
        top = greater(top, vec_dot(assembly->start[slot].velocity, assembly->start[slot].velocity));
    return sqrt(top);
}

static double link_step_limit(const CaromWorld *world, const Link *link, const Contact *contact,
                              double acceleration)
{
    const Motion *start = world->assembly->start;
    double speed = vec_length(vec_sub(start[link->a].velocity, start[link->b].velocity));
    double room = LONGEST_TURN * (contact->arm_a + contact->arm_b);
    if (side_is_wall(link->side)) {
        const CaromWall *wall = side_wall(world, link->side);
        CaromVec foot =
            carom_wall_nearest(wall, vec_sub(start[link->a].position, side_offset(world, link->side)));
        double to_end = lesser(vec_distance(foot, wall->from), vec_distance(foot, wall->to));
        if (to_end > 0)
            room = to_end / 2 + room / 100;
    } else if (!side_is_ball(link->side)) {
        return INFINITY;
    }
    return room / (speed + sqrt(acceleration * room));
}

double kick_longest_step(const CaromWorld *world, double acceleration)
{
    const Assembly *assembly = world->assembly;
    double step = INFINITY;
    for (guint i = 0; i < assembly->hard_links->len; i++)
        step = lesser(step, link_step_limit(world, link_at(assembly->hard_links, i),
                                            assembly_contact(assembly, i), acceleration));
    return step;
}
