/*
 * A rod keeps two points at one distance. With d the way from the second to the first, u = d′ and n = d /
 * |d|:
 *
 *     gap = |d| − L,    gap′ = n·u,    gap″ = n·u′ + (n × u)² / |d|.
 *
 * The last term is what a pendulum's rod must add to the weight as the bob swings through: m·v² / L.
 */
#include "physics/laws/law.h"

static void place(const CaromModel *model, const void *tie, guint part, const Point *ends, Joint *joint)
{
    const CaromRod *rod = tie;
    CaromVec apart = vec_sub(ends[0].position, ends[1].position);
    double distance = vec_length(apart);
    CaromVec normal = distance > 0 ? vec(apart.x / distance, apart.y / distance) : vec(0, 1);
    double across = vec_cross(normal, vec_sub(ends[0].velocity, ends[1].velocity));
    joint->gap = distance - rod->length;
    joint->opening = distance > 0 ? squared(across) / distance : 0;
    joint->length = rod->length;
    joint->tension = -1;
    joint->shown_as = CAROM_FORCE_TENSION;
    joint->piece_count = 1;
    joint->pieces[0] = (Piece){{0, 1}, normal, {ends[0].offset, ends[1].offset}};
}

const Law rod_law = {.joint = place};
