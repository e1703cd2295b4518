/*
 * A pivot keeps a point of one body on a point of another, with a row for x and one for y. A weld adds a row
 * that keeps the turn between them, scaled by a length so that its gap is one too. An explosion is a weld
 * until it goes off.
 */
#include "physics/laws/law.h"

enum { PART_TURN = CAROM_AXES };

static gboolean is_weld(const void *tie)
{
    return ((const CaromJoint *)tie)->kind == CAROM_JOINT_WELD;
}

static guint part_count(const CaromModel *model, const void *tie)
{
    return is_weld(tie) ? 3 : 2;
}

static void place(const CaromModel *model, const void *tie, guint part, const Point *ends, Joint *joint)
{
    const CaromJoint *own = tie;
    joint->length = carom_ball_extent(carom_model_body(model, carom_end_body(model, own->ends[0]))) +
                    vec_length(own->ends[0].point) +
                    (own->ends[1].is_fixed ? 0 : vec_length(own->ends[1].point));
    joint->opening = joint->tension = 0;
    joint->shown_as = CAROM_FORCE_JOINT;
    joint->piece_count = 1;
    Piece *piece = joint->pieces;
    *piece = (Piece){{0, 1}, .offsets = {ends[0].offset, ends[1].offset}};
    if (part == PART_TURN) {
        piece->couple = joint->length;
        joint->gap = joint->length * (ends[0].angle - ends[1].angle - own->turn);
    } else {
        piece->normal = vec_along((CaromAxis)part, 1);
        joint->gap = vec_dot(piece->normal, vec_sub(vec_sub(ends[0].position, ends[1].position), own->shift));
    }
}

const Law joint_law = {.joint = place, .part_count = part_count, .is_hinge = TRUE, .is_rigid = is_weld};

static gboolean has_gone_off(const void *tie, double time)
{
    return ((const CaromExplosion *)tie)->has_gone_off;
}

static double stored_energy(const void *tie, const CaromSettings *settings, const Point ends[2])
{
    return has_gone_off(tie, 0) ? 0 : ((const CaromExplosion *)tie)->energy;
}

static double fuse(const void *tie)
{
    return has_gone_off(tie, 0) ? INFINITY : ((const CaromExplosion *)tie)->time;
}

const Law explosion_law = {.energy = stored_energy,
                           .joint = place,
                           .part_count = part_count,
                           .is_gone = has_gone_off,
                           .is_hinge = TRUE,
                           .is_rigid = is_weld,
                           .fuse = fuse};
