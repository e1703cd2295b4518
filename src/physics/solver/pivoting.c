/*
 * With the modes fixed, each closed row gives one equation, J·(v + M⁻¹·B·λ) = least speed, and each stuck row
 * a second for its slip. B is Jᵀ, except that a sliding row's normal impulse drags μ times itself along the
 * tangent, which makes the matrix unsymmetric. Redundant rows, as in a braced square, make it singular. A
 * trace is added to its diagonal, and refining from zero then converges on the solution of least norm. Rods
 * in a straight line would need endless tension to bear a load across it. They give way until they are bent
 * enough, by some microradians, for the refining to converge.
 */
#include "physics/solver/pivoting.h"

#include "physics/solver/skyline.h"

#include <float.h>
#include <string.h>

#define REGULARISATION 1e-11
#define MOST_COST 300000.0 /* multiplications; sweeps are cheaper beyond this */

/* A contact that falls this many tolerances short, though it is closed, is jammed against others. */
#define JAMMED 1e4

/* Changing all wrong modes at once is quick but can cycle, so later rounds change only the first. */
enum { BOLD_ROUNDS = 6, MOST_ROUNDS = 24, MOST_REFINEMENTS = 6 };

typedef enum { MODE_OPEN, MODE_STUCK, MODE_SLIDING } ModeKind;

typedef struct {
    ModeKind kind;
    double drag; /* the tangential impulse for each unit of the normal one, while sliding */
    CaromVec guess;
} Mode;

typedef struct {
    Row *row;
    gboolean is_normal;
    double drag;
    Screw measured, applied;
} Unknown;

struct Pivoting {
    Skyline matrix;
    guint row_capacity, body_capacity;
    Mode *modes;
    Unknown *unknowns;
    double *values, *shortfalls;
    SolverBody *free_bodies;
    guint *first_unknown; /* of each body */
};

Pivoting *pivoting_new(void)
{
    return g_new0(Pivoting, 1);
}

static void reserve(Pivoting *self, guint rows, guint bodies)
{
    self->row_capacity = rows;
    self->modes = g_renew(Mode, self->modes, rows);
    self->unknowns = g_renew(Unknown, self->unknowns, 2 * (gsize)rows);
    self->values = g_renew(double, self->values, 2 * (gsize)rows);
    self->shortfalls = g_renew(double, self->shortfalls, 2 * (gsize)rows);
    self->body_capacity = bodies;
    self->free_bodies = g_renew(SolverBody, self->free_bodies, bodies);
    self->first_unknown = g_renew(guint, self->first_unknown, bodies);
}

void pivoting_free(Pivoting *self)
{
    reserve(self, 0, 0);
    skyline_clear(&self->matrix);
    g_free(self);
}

static Mode closed_mode(const Row *row, CaromVec guess)
{
    if (row->tangent_mass == 0 || row->sliding != 0)
        return (Mode){MODE_SLIDING, row->tangent_mass == 0 ? 0 : -row->sliding * row->friction, guess};
    return (Mode){MODE_STUCK, 0, guess};
}

static Mode first_mode(const Row *row, const SolverBody *bodies, double tolerance)
{
    CaromVec guess = row->impulse;
    if (row->normal_mass == 0 ||
        (!row->is_equality && guess.x <= 0 && row_speeds(row, bodies).x >= row->least_speed - tolerance))
        return (Mode){MODE_OPEN, 0, guess};
    Mode mode = closed_mode(row, guess);
    if (mode.kind == MODE_STUCK && guess.x > 0 && fabs(guess.y) >= FULL_GRIP * row->friction * guess.x)
        return (Mode){MODE_SLIDING, copysign(row->friction, guess.y), guess};
    return mode;
}

/* The fixed world ties no two rows together. */
static void outline(const Pivoting *self, System system, guint unknown)
{
    guint first = unknown;
    for (const Row *piece = self->unknowns[unknown].row; piece; piece = piece->next) {
        const guint ends[] = {piece->a, piece->b};
        for (int i = 0; i < 2; i++) {
            const SolverBody *body = &system.bodies[ends[i]];
            if (vec_bound(body->inverse_mass) == 0 && body->inverse_inertia == 0)
                continue;
            self->first_unknown[ends[i]] = MIN(self->first_unknown[ends[i]], unknown);
            first = MIN(first, self->first_unknown[ends[i]]);
        }
    }
    self->matrix.first[unknown] = first;
}

static void list_unknowns(Pivoting *self, System system)
{
    guint count = 0;
    for (guint i = 0; i < system.count; i++) {
        Row *row = &system.rows[i];
        const Mode *mode = &self->modes[i];
        row->impulse = vec(0, 0);
        if (mode->kind != MODE_OPEN)
            self->unknowns[count++] =
                (Unknown){row, TRUE, mode->drag, screw_of(row, vec(1, 0)), screw_of(row, vec(1, mode->drag))};
        if (mode->kind == MODE_STUCK)
            self->unknowns[count++] =
                (Unknown){row, FALSE, 0, screw_of(row, vec(0, 1)), screw_of(row, vec(0, 1))};
    }
    skyline_resize(&self->matrix, count);
    for (guint i = 0; i < system.body_count; i++)
        self->first_unknown[i] = G_MAXUINT;
    for (guint i = 0; i < count; i++)
        outline(self, system, i);
}

/* Along the row's normal and its tangent. */
static CaromVec parts_of(const Unknown *unknown, double drag)
{
    return unknown->is_normal ? vec(1, drag) : vec(0, 1);
}

/* The speed that a unit of one unknown gives another. */
static double coupling(const Unknown *at, const Unknown *from, const SolverBody *bodies)
{
    if (at->row->next || from->row->next)
        return row_coupling(at->row, parts_of(at, 0), from->row, parts_of(from, from->drag), bodies);
    return piece_coupling(at->row, &at->measured, from->row, &from->applied, bodies);
}

static gboolean factorise(Pivoting *self, System system)
{
    Skyline *matrix = &self->matrix;
    skyline_lay_out(matrix);
    for (guint i = 0; i < matrix->size; i++) {
        const Unknown *own = &self->unknowns[i];
        for (guint k = matrix->first[i]; k < i; k++) {
            *skyline_entry(matrix, i, k) = coupling(own, &self->unknowns[k], system.bodies);
            *skyline_entry(matrix, k, i) = coupling(&self->unknowns[k], own, system.bodies);
        }
        *skyline_entry(matrix, i, i) = coupling(own, own, system.bodies) * (1 + REGULARISATION);
    }
    return skyline_factorise(matrix);
}

/* Returns by how much any shortfall has changed. */
static double measure_shortfalls(const Pivoting *self, System system)
{
    double change = 0;
    for (guint i = 0; i < self->matrix.size; i++) {
        const Unknown *unknown = &self->unknowns[i];
        CaromVec speeds = row_speeds(unknown->row, system.bodies);
        double shortfall = unknown->is_normal ? unknown->row->least_speed - speeds.x : -speeds.y;
        change = greater(change, fabs(shortfall - self->shortfalls[i]));
        self->values[i] = self->shortfalls[i] = shortfall;
    }
    return change;
}

/* Widens `tolerance` by the rounding in the impulses. Returns FALSE if those of contacts alone do not
 * converge. */
static gboolean find_impulses(const Pivoting *self, System system, double *tolerance)
{
    guint count = self->matrix.size;
    memset(self->shortfalls, 0, count * sizeof *self->shortfalls);
    measure_shortfalls(self, system);
    double asked = *tolerance;
    for (int round = 0; round < MOST_REFINEMENTS; round++) {
        skyline_solve(&self->matrix, self->values);
        double largest = 0;
        for (guint i = 0; i < count; i++) {
            const Unknown *unknown = &self->unknowns[i];
            CaromVec more = vec_scale(parts_of(unknown, unknown->drag), self->values[i]);
            Row *row = unknown->row;
            row_push(row, system.bodies, more);
            row->impulse = vec_add(row->impulse, more);
            for (const Row *piece = row; piece; piece = piece->next)
                largest = greater(largest,
                                  fabs(row->impulse.x) * (vec_bound(system.bodies[piece->a].inverse_mass) +
                                                          vec_bound(system.bodies[piece->b].inverse_mass)));
        }
        *tolerance = asked + 16 * DBL_EPSILON * largest;
        double change = measure_shortfalls(self, system);
        double worst = 0;
        for (guint i = 0; i < count; i++)
            worst = greater(worst, fabs(self->shortfalls[i]));
        if (lesser(change, worst) <= *tolerance)
            return TRUE;
    }
    return system.rows[0].is_joint != 0;
}

static Mode better_mode(const Row *row, Mode mode, CaromVec speeds, double tolerance)
{
    if (mode.kind == MODE_OPEN)
        return row->normal_mass > 0 && speeds.x < row->least_speed - tolerance ? closed_mode(row, mode.guess)
                                                                               : mode;
    if (!row->is_equality && row->impulse.x < -tolerance * row->normal_mass)
        return (Mode){MODE_OPEN, 0, mode.guess};
    if (mode.kind == MODE_STUCK &&
        fabs(row->impulse.y) > row->friction * row->impulse.x + tolerance * row->tangent_mass)
        return (Mode){MODE_SLIDING, copysign(row->friction, row->impulse.y), mode.guess};
    if (mode.kind == MODE_SLIDING && row->sliding == 0 && mode.drag * speeds.y > tolerance * row->friction)
        return (Mode){MODE_STUCK, 0, mode.guess};
    return mode;
}

/* Returns whether any was wrong. */
static gboolean change_modes(const Pivoting *self, System system, double tolerance, gboolean is_bold)
{
    gboolean any = FALSE;
    for (guint i = 0; i < system.count && (is_bold || !any); i++) {
        const Row *row = &system.rows[i];
        Mode mode = better_mode(row, self->modes[i], row_speeds(row, system.bodies), tolerance);
        any |= mode.kind != self->modes[i].kind;
        self->modes[i] = mode;
    }
    return any;
}

static gboolean is_jammed(const Pivoting *self, double tolerance)
{
    for (guint i = 0; i < self->matrix.size; i++)
        if (!self->unknowns[i].row->is_joint && fabs(self->shortfalls[i]) > JAMMED * tolerance)
            return TRUE;
    return FALSE;
}

gboolean pivoting_solve(Pivoting *self, System system, double tolerance, guint64 *effort)
{
    if (system.count > self->row_capacity || system.body_count > self->body_capacity)
        reserve(self, MAX(2 * system.count, self->row_capacity),
                MAX(2 * system.body_count, self->body_capacity));
    memcpy(self->free_bodies, system.bodies, system.body_count * sizeof *system.bodies);
    for (guint i = 0; i < system.count; i++)
        self->modes[i] = first_mode(&system.rows[i], system.bodies, tolerance);

    for (int round = 0; round < MOST_ROUNDS; round++) {
        list_unknowns(self, system);
        double cost = skyline_cost(&self->matrix);
        double reached = tolerance;
        if (cost > MOST_COST)
            break;
        *effort += 3 * (guint64)system.count + (guint64)(cost / 16);
        if (!factorise(self, system) || !find_impulses(self, system, &reached))
            break;
        if (!change_modes(self, system, reached, round < BOLD_ROUNDS)) {
            if (is_jammed(self, reached))
                break;
            for (Row *row = system.rows; row < system.rows + system.count; row++)
                row->impulse = row->is_equality || row->impulse.x > 0 ? row->impulse : vec(0, 0);
            return TRUE;
        }
        memcpy(system.bodies, self->free_bodies, system.body_count * sizeof *system.bodies);
    }
    memcpy(system.bodies, self->free_bodies, system.body_count * sizeof *system.bodies);
    for (guint i = 0; i < system.count; i++)
        system.rows[i].impulse = self->modes[i].guess;
    return FALSE;
}
