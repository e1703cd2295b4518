#include "lab/instruments/gauges.h"

#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define DIAL_SHARE 0.7  /* of the shorter arm */
#define SAME_PLACE 1e-9 /* relative; a ball and its latest strobe mark may differ by rounding */

/* Whatever the stage's shape, it shows at least the box, shrunk by the zoom about the place in its middle. */
static void bring_into_view(CaromVec *points, const CaromVec *ready, guint count, CaromZoom view,
                            CaromVec size)
{
    CaromVec seen = vec_scale(size, exp2(-view.power));
    CaromVec middle = vec_step(view.pan, size, 0.5);
    CaromVec offset = vec_scale(middle, -1);
    for (guint i = 0; i < count; i++)
        offset = vec_step(offset, points[i], 1.0 / count);
    if (fabs(offset.x) <= seen.x / 2 && fabs(offset.y) <= seen.y / 2)
        return;
    for (guint i = 0; i < count; i++)
        points[i] = vec_step(vec_step(middle, seen, -0.5), ready[i], exp2(-view.power));
}

void carom_display_switch(CaromDisplay *display, CaromSwitchId id, gboolean on, CaromVec size)
{
    gboolean appears = on && !display->shows[id];
    CaromDisplay ready = carom_display_default(size);
    display->shows[id] = on;
    if (appears && id == CAROM_SHOW_RULER)
        bring_into_view(display->ruler, ready.ruler, G_N_ELEMENTS(ready.ruler), display->view, size);
    if (appears && id == CAROM_SHOW_PROTRACTOR)
        bring_into_view(display->protractor, ready.protractor, G_N_ELEMENTS(ready.protractor), display->view,
                        size);
}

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

/* Scatter comes of laying it against something, which one that is closed is not. */
static CaromMeasurement read_gauge(const CaromRun *run, CaromInstrumentId id, double truth,
                                   gboolean is_closed)
{
    const CaromScene *scene = carom_run_scene(run);
    if (!scene->instruments.are_real || isnan(truth))
        return (CaromMeasurement){is_closed ? 0 : truth, NAN};
    const double *flaws = scene->instruments.flaws[id];
    double scatter = is_closed ? 0 : flaws[CAROM_FLAW_SCATTER];
    double error =
        flaws[CAROM_FLAW_ZERO_ERROR] + scatter * carom_flaw_draw(scene, id, carom_run_occasion(run, id), "");
    return carom_flaw_round(scene, id, truth + error, scatter);
}

CaromMeasurement carom_run_read_ruler(const CaromRun *run)
{
    const CaromDisplay *display = carom_run_display(run);
    double length = carom_ruler_read(display);
    return read_gauge(run, CAROM_INSTRUMENT_RULER, length,
                      length <= SAME_PLACE * vec_bound(display->ruler[0]));
}

CaromMeasurement carom_run_read_protractor(const CaromRun *run)
{
    double degrees = carom_protractor_read(carom_run_display(run));
    return read_gauge(run, CAROM_INSTRUMENT_PROTRACTOR, degrees, degrees <= SAME_PLACE);
}

char *carom_ruler_text(const CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    double length = carom_run_read_ruler(run).value;
    return scene->instruments.are_real
               ? g_strdup_printf(_("%s m"), carom_flaw_text(scene, CAROM_INSTRUMENT_RULER, length).text)
               : g_strdup(carom_number_with_unit(length, 4, "m").text);
}

char *carom_protractor_text(const CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    double degrees = carom_run_read_protractor(run).value;
    if (isnan(degrees))
        return g_strdup("–");
    CaromNumberText number = scene->instruments.are_real
                                 ? carom_flaw_text(scene, CAROM_INSTRUMENT_PROTRACTOR, degrees)
                                 : carom_number_fixed(degrees, 1);
    return g_strdup_printf(_("%s°"), number.text);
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

/* The point that this one meets when the instrument is closed. */
static CaromGrip opposite_of(CaromGrip grip)
{
    static const CaromGrip opposites[CAROM_GRIPS] = {
        [CAROM_GRIP_RULER_START] = CAROM_GRIP_RULER_END,
        [CAROM_GRIP_RULER_END] = CAROM_GRIP_RULER_START,
        [CAROM_GRIP_FIRST_ARM] = CAROM_GRIP_SECOND_ARM,
        [CAROM_GRIP_SECOND_ARM] = CAROM_GRIP_FIRST_ARM,
    };
    return opposites[grip];
}

static GArray *list_landmarks(const CaromRun *run, CaromGrip grip)
{
    const CaromModel *model = carom_run_state(run);
    const gboolean *shows = carom_run_display(run)->shows;
    CaromFrame frame = carom_run_frame(run);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        CaromVec place = carom_frame_place(&frame, carom_model_body(model, i)->position);
        g_array_append_val(places, place);
    }
    if (shows[CAROM_SHOW_CENTRE] && carom_model_body_count(model) > 0) {
        CaromVec place = carom_frame_place(&frame, carom_model_centre_of_mass(model).position);
        g_array_append_val(places, place);
    }
    g_autoptr(GArray) marks = shows[CAROM_SHOW_STROBE] ? carom_run_strobe_marks(run) : NULL;
    for (guint i = 0; marks && i < marks->len; i++)
        g_array_append_val(places, g_array_index(marks, CaromStrobeMark, i).place);
    if (carom_run_scene(run)->instruments.are_real && opposite_of(grip) != CAROM_GRIP_NONE) {
        CaromVec place = carom_grip_place(carom_run_display(run), opposite_of(grip));
        g_array_append_val(places, place);
    }
    return places;
}

/* `place` itself if there is none. Without a direction, every way counts. */
static CaromVec nearest_landmark(const CaromRun *run, CaromGrip grip, CaromVec place, double reach,
                                 const CaromVec *direction)
{
    g_autoptr(GArray) landmarks = list_landmarks(run, grip);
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

void carom_run_take_grip(CaromRun *run, CaromGrip grip)
{
    if (grip != CAROM_GRIP_NONE)
        carom_run_pass_occasions(run,
                                 is_of_ruler(grip) ? CAROM_INSTRUMENT_RULER : CAROM_INSTRUMENT_PROTRACTOR, 1);
}

void carom_run_move_grip(CaromRun *run, CaromGrip grip, CaromVec place, double reach)
{
    CaromDisplay display = *carom_run_display(run);
    CaromVec *points = is_of_ruler(grip) ? display.ruler : display.protractor;
    gsize count = is_of_ruler(grip) ? G_N_ELEMENTS(display.ruler) : G_N_ELEMENTS(display.protractor);
    for (gsize i = 1; !carom_grip_is_point(grip) && i < count; i++)
        points[i] = vec_add(place, vec_sub(points[i], points[0]));
    points[point_of(grip)] =
        carom_grip_is_point(grip) ? nearest_landmark(run, grip, place, reach, NULL) : place;
    carom_run_set_display(run, &display);
}

void carom_run_hop_grip(CaromRun *run, CaromGrip grip, CaromVec direction)
{
    CaromVec place = carom_grip_place(carom_run_display(run), grip);
    carom_run_move_grip(run, grip, nearest_landmark(run, grip, place, INFINITY, &direction), 0);
}
