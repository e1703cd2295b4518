/* What balls and bars share. */
#pragma once

#include "scene/kind.h"

/* Of its motion, in (−180°, 180°], and 0 at rest. */
double body_direction(const CaromBall *body);

/* The first is the angle, which only a bar has. */
extern const CaromMeasure body_measures[];
#define BALL_MEASURES (body_measures + 1)

#define BODY_ABOUT(member)                                                                                   \
    IN_MODEL(CaromBall, about.member), .fallback = NAN, .allowed = ALLOWED_PLACE, .version = 2,              \
                                       .blank = N_("its pivot or centre")

#define MOMENT_PROPERTIES                                                                                    \
    {"about",                                                                                                \
     CAROM_TYPE_X,                                                                                           \
     N_("Point x"),                                                                                          \
     N_("m"),                                                                                                \
     N_("The fixed point that its torque is taken about"),                                                   \
     N_("Moments about x"),                                                                                  \
     .heading = N_("Moments"),                                                                               \
     BODY_ABOUT(x)},                                                                                         \
    {                                                                                                        \
        "about", CAROM_TYPE_Y, N_("Point y"), N_("m"), N_("The fixed point that its torque is taken about"), \
            N_("Moments about y"), BODY_ABOUT(y)                                                             \
    }

/* For a ball that lies on a pivoted bar, and otherwise NAN: how far along the bar it is from the pivot. */
double body_get_arm(const CaromModel *model, guint ball);
gboolean body_has_arm(const CaromScene *scene, guint ball);
void body_set_arm(CaromEdit *edit, const CaromProperty *property, double arm);

#define ARM_PROPERTY                                                                                         \
    {                                                                                                        \
        "arm", CAROM_TYPE_NUMBER, N_("From the pivot"), N_("m"), N_("Along the bar that it lies on"),        \
            N_("Distance from the pivot"), WORKED_OUT(body_get_arm, body_set_arm),                           \
            .allowed = ALLOWED_LENGTH, .version = 2, .is_main = TRUE, .matters = body_has_arm                \
    }
