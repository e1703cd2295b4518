#include "lab/instruments/gauges.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define DIAL_SHARE 0.7  /* of the shorter arm */
#define SAME_PLACE 1e-9 /* relative; a ball and its latest strobe mark may differ by rounding */

double carom_ruler_read(const CaromDisplay *display)
{
    return vec_distance(display->ruler[0], display->ruler[1]);
}

double carom_protractor_read(const CaromDisplay *display)
{
    CaromVec first = vec_sub(display->protractor[1], display->protractor[0]);
    CaromVec second = vec_sub(display->protractor[2], display->protractor[0]);
    if (carom_protractor_radius(display) == 0)
        return NAN;
    return atan2(fabs(vec_cross(first, second)), vec_dot(first, second)) * 180 / G_PI;
}

char *carom_ruler_text(const CaromDisplay *display)
{
    return g_strdup_printf(_("%s m"), carom_number_rounded(carom_ruler_read(display), 4).text);
}

char *carom_protractor_text(const CaromDisplay *display)
{
    double degrees = carom_protractor_read(display);
    return isnan(degrees) ? g_strdup("–") : g_strdup_printf(_("%s°"), carom_number_fixed(degrees, 1).text);
}

double carom_protractor_radius(const CaromDisplay *display)
{
    const CaromVec *points = display->protractor;
    return DIAL_SHARE * lesser(vec_distance(points[0], points[1]), vec_distance(points[0], points[2]));
}

static gboolean is_of_ruler(CaromGrip grip)
{
    return grip <= CAROM_GRIP_RULER;
}

static guint point_of(CaromGrip grip)
{
    return carom_grip_is_point(grip) ? grip - (is_of_ruler(grip) ? CAROM_GRIP_RULER_START : CAROM_GRIP_CORNER)
                                     : 0;
}

gboolean carom_grip_is_shown(const CaromDisplay *display, CaromGrip grip)
{
    return grip != CAROM_GRIP_NONE &&
           display->shows[is_of_ruler(grip) ? CAROM_SHOW_RULER : CAROM_SHOW_PROTRACTOR];
}

CaromVec carom_grip_place(const CaromDisplay *display, CaromGrip grip)
{
    return (is_of_ruler(grip) ? display->ruler : display->protractor)[point_of(grip)];
}

static gboolean is_on_line(CaromVec from, CaromVec to, CaromVec place, double reach)
{
    return vec_distance(from, to) > 0 &&
           vec_distance(carom_wall_nearest(&(CaromWall){from, to}, place), place) < reach;
}

CaromGrip carom_grip_at(const CaromDisplay *display, CaromVec place, double reach)
{
    CaromGrip found = CAROM_GRIP_NONE;
    double nearest = reach;
    for (CaromGrip grip = 0; grip < CAROM_GRIPS; grip++) {
        if (!carom_grip_is_point(grip) || !carom_grip_is_shown(display, grip))
            continue;
        double distance = vec_distance(carom_grip_place(display, grip), place);
        if (distance < nearest) {
            nearest = distance;
            found = grip;
        }
    }
    if (found != CAROM_GRIP_NONE)
        return found;
    if (display->shows[CAROM_SHOW_RULER] && is_on_line(display->ruler[0], display->ruler[1], place, reach))
        return CAROM_GRIP_RULER;
    const CaromVec *points = display->protractor;
    gboolean is_on_arm =
        is_on_line(points[0], points[1], place, reach) || is_on_line(points[0], points[2], place, reach);
    return display->shows[CAROM_SHOW_PROTRACTOR] && is_on_arm ? CAROM_GRIP_PROTRACTOR : CAROM_GRIP_NONE;
}

static GArray *list_landmarks(const CaromRun *run)
{
    const CaromModel *model = carom_run_state(run);
    const gboolean *shows = carom_run_display(run)->shows;
    CaromFrame frame = carom_run_frame(run);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (guint i = 0; i < model->balls->len; i++) {
        CaromVec place = carom_frame_place(&frame, carom_model_ball(model, i)->position);
        g_array_append_val(places, place);
    }
    if (shows[CAROM_SHOW_CENTRE] && model->balls->len > 0) {
        CaromVec place = carom_frame_place(&frame, carom_model_centre_of_mass(model).position);
        g_array_append_val(places, place);
    }
    g_autoptr(GArray) marks = shows[CAROM_SHOW_STROBE] ? carom_run_strobe_marks(run) : NULL;
    for (guint i = 0; marks && i < marks->len; i++)
        g_array_append_val(places, g_array_index(marks, CaromStrobeMark, i).place);
    return places;
}

/* `place` itself if there is none. Without a direction, every way counts. */
static CaromVec nearest_landmark(const CaromRun *run, CaromVec place, double reach, const CaromVec *direction)
{
    g_autoptr(GArray) landmarks = list_landmarks(run);
    CaromVec found = place;
    for (guint i = 0; i < landmarks->len; i++) {
        CaromVec way = vec_sub(g_array_index(landmarks, CaromVec, i), place);
        double distance = vec_length(way);
        gboolean is_ahead = !direction || (distance > SAME_PLACE * vec_bound(place) &&
                                           vec_dot(way, *direction) >= fabs(vec_cross(way, *direction)));
        if (is_ahead && distance < reach) {
            reach = distance;
            found = g_array_index(landmarks, CaromVec, i);
        }
    }
    return found;
}

void carom_run_move_grip(CaromRun *run, CaromGrip grip, CaromVec place, double reach)
{
    CaromDisplay display = *carom_run_display(run);
    CaromVec *points = is_of_ruler(grip) ? display.ruler : display.protractor;
    gsize count = is_of_ruler(grip) ? G_N_ELEMENTS(display.ruler) : G_N_ELEMENTS(display.protractor);
    for (gsize i = 1; !carom_grip_is_point(grip) && i < count; i++)
        points[i] = vec_add(place, vec_sub(points[i], points[0]));
    points[point_of(grip)] = carom_grip_is_point(grip) ? nearest_landmark(run, place, reach, NULL) : place;
    carom_run_set_display(run, &display);
}

void carom_run_hop_grip(CaromRun *run, CaromGrip grip, CaromVec direction)
{
    CaromVec place = carom_grip_place(carom_run_display(run), grip);
    carom_run_move_grip(run, grip, nearest_landmark(run, place, INFINITY, &direction), 0);
}
