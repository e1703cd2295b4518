#include "physics/solver/skyline.h"

void skyline_clear(Skyline *matrix)
{
    g_free(matrix->first);
    g_free(matrix->start);
    g_free(matrix->lower);
    g_free(matrix->upper);
}

void skyline_resize(Skyline *matrix, guint size)
{
    matrix->size = size;
    if (size <= matrix->size_capacity)
        return;
    matrix->size_capacity = 2 * size;
    matrix->first = g_renew(guint, matrix->first, matrix->size_capacity);
    matrix->start = g_renew(gsize, matrix->start, matrix->size_capacity);
}

double skyline_cost(const Skyline *matrix)
{
    double cost = 0;
    for (guint i = 0; i < matrix->size; i++)
        cost += (double)(i - matrix->first[i]) * (i - matrix->first[i]);
    return cost;
}

void skyline_lay_out(Skyline *matrix)
{
    gsize used = 0;
    for (guint i = 0; i < matrix->size; i++) {
        matrix->start[i] = used - matrix->first[i];
        used += i - matrix->first[i] + 1;
    }
    if (used <= matrix->entry_capacity)
        return;
    matrix->entry_capacity = 2 * used;
    matrix->lower = g_renew(double, matrix->lower, matrix->entry_capacity);
    matrix->upper = g_renew(double, matrix->upper, matrix->entry_capacity);
}

static double dot(const double *a, const double *b, guint from, guint to)
{
    double sum = 0;
    for (guint k = from; k < to; k++)
        sum += a[k] * b[k];
    return sum;
}

/* Doolittle's method, a row and a column at a time. */
gboolean skyline_factorise(const Skyline *matrix)
{
    for (guint i = 0; i < matrix->size; i++) {
        double *row = matrix->lower + matrix->start[i];
        double *column = matrix->upper + matrix->start[i];
        for (guint k = matrix->first[i]; k < i; k++) {
            guint from = MAX(matrix->first[i], matrix->first[k]);
            const double *earlier_column = matrix->upper + matrix->start[k];
            column[k] -= dot(matrix->lower + matrix->start[k], column, from, k);
            row[k] = (row[k] - dot(row, earlier_column, from, k)) / earlier_column[k];
        }
        column[i] -= dot(row, column, matrix->first[i], i);
        if (!(column[i] > 0))
            return FALSE;
    }
    return TRUE;
}

void skyline_solve(const Skyline *matrix, double *values)
{
    for (guint i = 0; i < matrix->size; i++)
        values[i] -= dot(matrix->lower + matrix->start[i], values, matrix->first[i], i);
    for (guint i = matrix->size; i-- > 0;) {
        const double *column = matrix->upper + matrix->start[i];
        values[i] /= column[i];
        for (guint k = matrix->first[i]; k < i; k++)
            values[k] -= column[k] * values[i];
    }
}
