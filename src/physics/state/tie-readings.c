#include "physics/state/tie-readings.h"

gboolean part_is_on(const CaromModel *model, const TiePart *part, guint body)
{
    for (guint i = 0; i < part->end_count; i++)
        if (end_body(model, carom_tie_ends(part->item)[i]) == (int)body)
            return TRUE;
    return FALSE;
}

void part_read(const CaromWorld *world, const TiePart *part, const Point *points, Joint *joint)
{
    if (!part->law->load) {
        part->law->joint(world->model, part->item, part->part, points, joint);
        return;
    }
    Load load =
        part->law->load(part->item, world_settings(world), points, (Instant){world->time, world->time});
    *joint = (Joint){.tension = load.size,
                     .shown_as = part->law->shown_as,
                     .piece_count = 1,
                     .pieces = {{{0, 1}, load.force, {points[0].offset, points[1].offset}}}};
}

void part_list_forces(const CaromModel *model, const TiePart *part, const Joint *joint, double multiplier,
                      guint body, GArray *forces)
{
    for (const Piece *piece = joint->pieces; piece < joint->pieces + joint->piece_count; piece++) {
        for (guint k = 0; k < MIN(part->end_count, 2); k++) {
            double size = k == 0 ? multiplier : -multiplier;
            if (end_body(model, carom_tie_ends(part->item)[piece->ends[k]]) != (int)body)
                continue;
            if (!part->law->is_hinge || part->part == 0)
                g_array_append_vals(
                    forces, &(CaromForce){joint->shown_as, part_source(model, part), piece->offsets[k]}, 1);
            CaromForce *whole = &g_array_index(forces, CaromForce, forces->len - 1);
            whole->force = vec_step(whole->force, piece->normal, size);
            whole->couple += piece->couple * size;
        }
    }
}
