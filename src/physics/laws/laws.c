#include "physics/laws/laws.h"

#include <float.h>

extern const Law spring_law, rod_law, force_law, string_law, joint_law, explosion_law;

static const Law *const laws[CAROM_TIE_KINDS] = {
    [CAROM_TIE_SPRING] = &spring_law, [CAROM_TIE_ROD] = &rod_law,     [CAROM_TIE_FORCE] = &force_law,
    [CAROM_TIE_STRING] = &string_law, [CAROM_TIE_JOINT] = &joint_law, [CAROM_TIE_EXPLOSION] = &explosion_law,
    [CAROM_TIE_STICK] = &joint_law,
};

const Law *law_of(CaromTieKind kind)
{
    return laws[kind];
}

SolverBody model_solver_body(const CaromModel *model, guint body)
{
    if (body >= carom_model_body_count(model)) {
        const CaromPulley *pulley = carom_model_pulley(model, body - carom_model_body_count(model));
        return pulley->mass > 0 ? (SolverBody){.spin = pulley->spin,
                                               .inverse_inertia = 1 / carom_pulley_moment_of_inertia(pulley)}
                                : (SolverBody){.spin = 0};
    }
    const CaromBall *ball = carom_model_body(model, body);
    CaromVec freedom = carom_ball_freedom(ball);
    gboolean turns = carom_ball_can_turn(ball);
    return (SolverBody){vec_times(ball->velocity, freedom), turns ? ball->spin : 0,
                        vec_scale(freedom, 1 / ball->mass),
                        turns ? 1 / carom_ball_moment_of_inertia(ball) : 0};
}

GArray *laws_list_parts(const CaromModel *model, guint *piece_count)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(TiePart));
    *piece_count = 0;
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++) {
        for (guint i = 0; i < carom_model_ties(model, kind)->len; i++) {
            void *item = carom_model_tie(model, kind, i);
            TiePart part = {laws[kind], item, carom_tie_point_count(kind, item), kind, i};
            guint count = part.law->part_count ? part.law->part_count(model, item) : 1;
            for (; part.part < count; part.part++) {
                part.first_piece = *piece_count;
                *piece_count += MAX(part.end_count, 2) - 2;
                g_array_append_val(parts, part);
            }
        }
    }
    return parts;
}

/* A point at r from its centre has the velocity v + ω × r, so its row is (n, r × n). */
RowShape law_place_joint(const CaromModel *model, const TiePart *part, const JointEnds *ends, Row *row,
                         Row *pieces, const SolverBody *bodies)
{
    Joint joint;
    part->law->joint(model, part->item, part->part, ends->points, &joint);
    RowShape shape = {joint.gap, 0, joint.opening, joint.length};
    CaromVec impulse = row->impulse;
    Row *placed = row;
    for (guint i = 0; i < joint.piece_count; i++) {
        const Piece *piece = &joint.pieces[i];
        Row *next = i + 1 < joint.piece_count ? &pieces[part->first_piece + i] : NULL;
        *placed = (Row){ends->slots[piece->ends[0]],
                        ends->slots[piece->ends[1]],
                        piece->normal,
                        .lever_a = vec_cross(piece->offsets[0], piece->normal) + piece->couple,
                        .lever_b = vec_cross(piece->offsets[1], piece->normal) + piece->couple,
                        .next = next};
        placed = next;
        for (int k = 0; k < 2; k++) {
            const Point *point = &ends->points[piece->ends[k]];
            CaromVec normal = vec_scale(piece->normal, k == 0 ? 1 : -1);
            shape.drive +=
                carom_tie_ends(part->item)[piece->ends[k]].is_anchor ? vec_dot(normal, point->velocity) : 0;
            shape.opening += vec_dot(normal, point->acceleration);
            shape.rounding += 2 * DBL_EPSILON *
                              (vec_bound(point->position) +
                               fabs(point->angle) * (vec_bound(piece->offsets[k]) + piece->couple));
        }
    }
    row->impulse = impulse;
    row->is_joint = TRUE;
    row->is_equality = part->law->elasticity == NULL;
    if (row->next || joint.pieces[0].couple != 0)
        row->normal_mass = chain_mass(row, bodies);
    else
        row_weigh(row, bodies);
    return shape;
}

static guint assembly_of(const guint *assemblies, guint body)
{
    while (assemblies[body] != body)
        body = assemblies[body];
    return body;
}

guint *laws_find_assemblies(const CaromModel *model, const GArray *parts, double time)
{
    guint count = model_solver_count(model);
    guint *assemblies = g_new0(guint, count + 1);
    for (guint i = 0; i < count; i++)
        assemblies[i] = i;
    for (guint i = 0; i < parts->len; i++) {
        const TiePart *part = &g_array_index(parts, TiePart, i);
        if (!part->law->is_rigid || !part->law->is_rigid(part->item) || part_is_gone(part, time))
            continue;
        int ends[] = {end_body(model, carom_tie_ends(part->item)[0]),
                      end_body(model, carom_tie_ends(part->item)[1])};
        if (ends[0] == NO_BALL || ends[1] == NO_BALL)
            continue;
        guint a = assembly_of(assemblies, (guint)ends[0]);
        guint b = assembly_of(assemblies, (guint)ends[1]);
        assemblies[MAX(a, b)] = MIN(a, b);
    }
    for (guint i = 0; i < count; i++)
        assemblies[i] = assembly_of(assemblies, i);
    return assemblies;
}
