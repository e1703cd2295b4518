#include "physics/state/ledger.h"

/* Where a power touches zero its fit can dip, so heat is read as the most that it has been, up to the total.
 */
double ledger_so_far(const Group *group, Book book, double time)
{
    const double *ledger = group->ledger[book];
    double whole = group->end < INFINITY ? (group->end - group->start) / group->length : 0;
    double share = lesser((time - group->start) / group->length, whole);
    double energy = poly_value(ledger, LEDGER_DEGREE, share);
    if (book == BOOK_WORK)
        return energy;
    const double slope[] = {ledger[1], 2 * ledger[2], 3 * ledger[3], 4 * ledger[4]};
    double peaks[POLY_MAX_DEGREE];
    int count = ledger[3] != 0 ? poly_closings(slope, LEDGER_DEGREE - 1, share, 0, peaks) : 0;
    for (int i = 0; i < count; i++)
        energy = greater(energy, poly_value(ledger, LEDGER_DEGREE, peaks[i]));
    return greater(lesser(energy, poly_value(ledger, LEDGER_DEGREE, whole)), 0);
}

void ledger_add_heat(Group *group, Book book, double first, double last)
{
    double heat = (first + last) / 2;
    if (heat <= 0)
        return;
    /* Neither end of the step may take heat back. */
    double opening = clamped(first, 0, 2 * heat);
    group->ledger[book][1] += opening;
    group->ledger[book][2] += heat - opening;
}

void ledger_add_work(Group *group, double first, double last)
{
    group->ledger[BOOK_WORK][1] += first;
    group->ledger[BOOK_WORK][2] += (last - first) / 2;
}

void ledger_close(CaromWorld *world, const Group *group)
{
    for (Book book = 0; book < BOOKS; book++)
        world->books[book] += ledger_so_far(group, book, world->now);
    double debt = poly_value(group->debt, 2, (world->now - group->start) / group->length);
    world->heat_owed += positive_part(debt);
    /* Rounding is no heat. */
    if (-debt > 1e-12 * fabs(world->first_total))
        world->books[group->debtor] -= debt;
}
