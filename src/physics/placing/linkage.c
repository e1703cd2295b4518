#include "physics/placing/linkage.h"

#include "physics/laws/laws.h"
#include "physics/solver/solver.h"

#include <float.h>

/* Shares of a joint's length: what is aimed for, and what will do. */
#define CLOSED 1e-14
#define NEARLY_CLOSED 1e-9

/* Newton's method is not trusted further in one round than this share of the shortest joint. */
#define LONGEST_STRIDE 0.25

enum { MOST_ROUNDS = 40, MOST_MATCHINGS = 3, MOST_SWEEPS = 200 };

gboolean carom_model_has_joints(const CaromModel *model)
{
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++)
        if (law_of(kind)->joint && carom_model_ties(model, kind)->len > 0)
            return TRUE;
    return FALSE;
}

typedef struct {
    CaromModel *model;
    double time;
    Solver *solver;
    SolverBody *bodies;
    GArray *rows;
    const GArray *parts;
    Row *pieces;
    double widest;   /* gap, as a share of its joint's length and beyond rounding */
    double shortest; /* joint */
} Linkage;

/* Aims each row at closing its gap, or else at keeping it as it is. A limit's speed is left to an impact. */
static void place_rows(Linkage *self, gboolean for_positions)
{
    const CaromModel *model = self->model;
    g_array_set_size(self->rows, 0);
    self->widest = 0;
    self->shortest = INFINITY;
    for (guint i = 0; i < self->parts->len; i++) {
        const TiePart *part = &g_array_index(self->parts, TiePart, i);
        if (!part->law->joint || part_is_gone(part, self->time) || (part->law->elasticity && !for_positions))
            continue;
        JointEnds ends;
        for (guint k = 0; k < part->end_count; k++) {
            CaromEnd end = carom_tie_ends(part->item)[k];
            ends.points[k] = point_in_model(model, end, self->time);
            ends.slots[k] =
                end_body(model, end) == NO_BALL ? model_solver_count(model) : (guint)end_body(model, end);
        }
        if (part->law->follow)
            part->law->follow(model, part->item, ends.points);
        Row row = {0};
        RowShape shape = law_place_joint(model, part, &ends, &row, self->pieces, self->bodies);
        row.least_speed = for_positions ? -shape.gap : -shape.drive;
        g_array_append_val(self->rows, row);
        double fault = row.is_equality ? fabs(shape.gap) : -shape.gap;
        self->widest = greater(self->widest, (fault - shape.rounding) / shape.length);
        self->shortest = lesser(self->shortest, shape.length);
    }
}

static void solve(const Linkage *self, double tolerance)
{
    guint64 effort = 0;
    System system = {&g_array_index(self->rows, Row, 0), self->rows->len, self->bodies,
                     model_solver_count(self->model) + 1};
    solver_solve(self->solver, system, (Precision){tolerance, MOST_SWEEPS}, &effort);
}

static void stride(Linkage *self)
{
    const CaromModel *model = self->model;
    for (guint i = 0; i < model_solver_count(model); i++) {
        self->bodies[i].velocity = vec(0, 0);
        self->bodies[i].spin = 0;
    }
    solve(self, CLOSED * self->widest * self->shortest);
    double farthest = LONGEST_STRIDE * self->shortest;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        farthest =
            greater(farthest, vec_length(self->bodies[i].velocity) +
                                  fabs(self->bodies[i].spin) * carom_ball_extent(carom_model_body(model, i)));
    double share = LONGEST_STRIDE * self->shortest / farthest;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromBall *ball = carom_model_body(model, i);
        ball->position = vec_step(ball->position, self->bodies[i].velocity, share);
        ball->angle += self->bodies[i].spin * share;
    }
    for (guint i = 0; i < model->pulleys->len; i++)
        carom_model_pulley(model, i)->angle += self->bodies[carom_model_body_count(model) + i].spin * share;
}

/* Returns FALSE if they matched already. */
static gboolean match_velocities(Linkage *self)
{
    const CaromModel *model = self->model;
    double fastest = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *ball = carom_model_body(model, i);
        self->bodies[i] = model_solver_body(model, i);
        fastest = greater(fastest, vec_bound(ball->velocity) + fabs(ball->spin) * carom_ball_extent(ball));
    }
    place_rows(self, FALSE);
    double shortfall = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        shortfall = greater(shortfall, fabs(row_speeds(row, self->bodies).x - row->least_speed));
    }
    /* A state that is saved and read again stays the same to the last bit. */
    if (shortfall <= CLOSED * fastest)
        return FALSE;
    solve(self, DBL_EPSILON * (fastest + shortfall));
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromBall *ball = carom_model_body(model, i);
        const SolverBody *body = &self->bodies[i];
        ball->velocity = vec_bound(body->velocity) > CLOSED * fastest ? body->velocity : vec(0, 0);
        ball->spin = fabs(body->spin) * carom_ball_extent(ball) > CLOSED * fastest ? body->spin : 0;
    }
    return TRUE;
}

gboolean carom_model_close_joints(CaromModel *model, double time)
{
    if (!carom_model_has_joints(model))
        return TRUE;
    g_autoptr(Solver) solver = solver_new();
    g_autofree SolverBody *bodies = g_new0(SolverBody, model_solver_count(model) + 1);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    guint piece_count = 0;
    g_autoptr(GArray) parts = laws_list_parts(model, &piece_count);
    g_autofree Row *pieces = g_new(Row, piece_count);
    for (guint i = 0; i < model_solver_count(model); i++)
        bodies[i] = model_solver_body(model, i);
    Linkage linkage = {model, time, solver, bodies, rows, parts, pieces};
    place_rows(&linkage, TRUE);
    for (int round = 0; round < MOST_ROUNDS && linkage.widest > CLOSED; round++) {
        stride(&linkage);
        place_rows(&linkage, TRUE);
    }
    for (int round = 0; round < MOST_MATCHINGS && match_velocities(&linkage);)
        round++;
    return linkage.widest <= NEARLY_CLOSED;
}
