/*
 * A squashed body is all that lies within a shoulder's radius of a core. The core is an ellipse with a slice
 * cut off for each press, so the body is flat exactly where the press is.
 */
#include "draw/paint/contour.h"

#include <string.h>

#define SHOULDER 0.45 /* radii */
#define ARC_STEP 0.15 /* radians */

enum { SIDES = 48, MOST_CORNERS = SIDES + MOST_PRESSES, HALVINGS = 7, THINNINGS = 4 };

typedef struct {
    guint count;
    CaromVec corners[MOST_CORNERS];
} Core;

typedef struct {
    double radius, shoulder;
    const Press *presses;
    guint count;
    CaromVec rays[SIDES];
    CaromVec bulges[SIDES]; /* how each point moves, for a bulge of one pixel */
} Squash;

static void slice(Core *core, CaromVec towards, double distance)
{
    Core kept;
    kept.count = 0;
    for (guint i = 0; i < core->count; i++) {
        CaromVec from = core->corners[i];
        CaromVec to = core->corners[(i + 1) % core->count];
        double before = vec_dot(from, towards) - distance;
        double after = vec_dot(to, towards) - distance;
        if (before <= 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = from;
        if (before * after < 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = vec_step(from, vec_sub(to, from), before / (before - after));
    }
    core->count = kept.count;
    memcpy(core->corners, kept.corners, kept.count * sizeof *kept.corners);
}

static Core core_of(const Squash *squash, double bulge)
{
    Core core = {SIDES};
    for (int i = 0; i < SIDES; i++)
        core.corners[i] =
            vec_step(vec_scale(squash->rays[i], squash->radius - squash->shoulder), squash->bulges[i], bulge);
    for (guint i = 0; i < squash->count; i++)
        slice(&core, squash->presses[i].towards, squash->presses[i].distance - squash->shoulder);
    return core;
}

/* Widening a convex shape by s all round adds its perimeter times s, and πs². */
static double area_of(const Squash *squash, double bulge)
{
    Core core = core_of(squash, bulge);
    double area = G_PI * squared(squash->shoulder);
    for (guint i = 0; i < core.count; i++) {
        CaromVec next = core.corners[(i + 1) % core.count];
        area += vec_cross(core.corners[i], next) / 2 + vec_distance(core.corners[i], next) * squash->shoulder;
    }
    return area;
}

/* A point moves across each press, in proportion to that press's depth. Returns FALSE if nothing presses. */
static gboolean aim_bulges(Squash *squash)
{
    double depths = 0;
    for (guint k = 0; k < squash->count; k++)
        depths += greater(squash->radius - squash->presses[k].distance, 0);
    for (int i = 0; i < SIDES && depths > 0; i++) {
        squash->rays[i] = vec_polar(1, 2 * G_PI * i / SIDES);
        for (guint k = 0; k < squash->count; k++) {
            CaromVec across = vec_perp(squash->presses[k].towards);
            double share = greater(squash->radius - squash->presses[k].distance, 0) / depths;
            squash->bulges[i] = vec_step(squash->bulges[i], across, share * vec_dot(squash->rays[i], across));
        }
    }
    return depths > 0;
}

static double outward_angle(const Core *core, guint side)
{
    CaromVec way = vec_sub(core->corners[(side + 1) % core->count], core->corners[side % core->count]);
    return atan2(-way.x, way.y);
}

/* A sharp corner becomes an arc, and a blunt one a single point. */
static void widen(const Core *core, double shoulder, Contour *contour)
{
    double before = outward_angle(core, core->count - 1);
    for (guint i = 0; i < core->count; i++) {
        double turn = fabs(remainder(outward_angle(core, i) - before, 2 * G_PI));
        int steps = (int)(turn / ARC_STEP);
        for (int k = 0; k <= steps && contour->count < MOST_CONTOUR_POINTS; k++)
            contour->points[contour->count++] = vec_add(
                core->corners[i], vec_polar(shoulder, before + turn * (steps > 0 ? (double)k / steps : 0.5)));
        before = outward_angle(core, i);
    }
}

static void centre_points(Contour *contour)
{
    CaromVec moment = {0, 0};
    double area = 0;
    for (guint i = 0; i < contour->count; i++) {
        CaromVec next = contour->points[(i + 1) % contour->count];
        double triangle = vec_cross(contour->points[i], next) / 2;
        moment = vec_step(moment, vec_add(contour->points[i], next), triangle / 3);
        area += triangle;
    }
    contour->middle = vec_step(contour->middle, moment, 1 / area);
    for (guint i = 0; i < contour->count; i++)
        contour->points[i] = vec_step(contour->points[i], moment, -1 / area);
}

Contour contour_squashed(CaromVec centre, double radius, const Press *presses, guint count,
                         CaromVec room[MOST_CONTOUR_POINTS])
{
    Contour contour = {centre, radius, 0, room};
    if (count == 0)
        return contour;
    Squash squash = {radius, SHOULDER * radius, presses, MIN(count, MOST_PRESSES)};
    if (!aim_bulges(&squash))
        return contour;
    /* A body that is pinched thin has no room for wide shoulders. */
    for (int i = 0; i < THINNINGS && core_of(&squash, 0).count < 3; i++)
        squash.shoulder /= 2;
    double bulge = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        double more = bulge + ldexp(MOST_BULGE * radius, -i);
        bulge = area_of(&squash, more) <= G_PI * squared(radius) ? more : bulge;
    }
    Core core = core_of(&squash, bulge);
    if (core.count >= 3) {
        widen(&core, squash.shoulder, &contour);
        centre_points(&contour);
    }
    return contour;
}

double contour_reach(const Contour *contour)
{
    double reach = contour->radius;
    for (guint i = 0; i < contour->count; i++)
        reach = greater(reach, vec_length(contour->points[i]));
    return reach;
}

CaromVec contour_point(const Contour *contour, double share, double angle)
{
    CaromVec ray = vec_polar(1, angle);
    double reach = contour->radius;
    for (guint i = 0; i < contour->count; i++) {
        CaromVec from = contour->points[i];
        CaromVec to = contour->points[(i + 1) % contour->count];
        if (vec_cross(from, ray) >= 0 && vec_cross(ray, to) > 0) {
            reach = vec_cross(from, to) / vec_cross(ray, vec_sub(to, from));
            break;
        }
    }
    return vec_step(contour->middle, ray, share * reach);
}

void contour_trace(cairo_t *cr, const Contour *contour, double share)
{
    if (contour->count == 0) {
        paint_circle(cr, contour->middle, share * contour->radius);
        return;
    }
    cairo_new_sub_path(cr);
    for (guint i = 0; i < contour->count; i++) {
        CaromVec point = vec_step(contour->middle, contour->points[i], share);
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}
