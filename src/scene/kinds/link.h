/* What the kinds with two ends share. Their items start with those ends. */
#pragma once

#include "scene/kind.h"

#define LINK_POINT(Item, member, end)                                                                        \
    IN_MODEL(Item, member), .carrier = (end), .allowed = ALLOWED_PLACE, .version = 2

#define LINK_PROPERTIES(Item)                                                                                \
    {"from",                                                                                                 \
     CAROM_TYPE_END,                                                                                         \
     N_("From"),                                                                                             \
     NULL,                                                                                                   \
     N_("The name of the ball or anchor at one end"),                                                        \
     IN_MODEL(Item, ends[0]),                                                                                \
     .is_required = TRUE},                                                                                   \
        {"to",                                                                                               \
         CAROM_TYPE_END,                                                                                     \
         N_("To"),                                                                                           \
         NULL,                                                                                               \
         N_("The name of the ball or anchor at the other end"),                                              \
         IN_MODEL(Item, ends[1]),                                                                            \
         .is_required = TRUE},                                                                               \
        {"from_at",                                                                                          \
         CAROM_TYPE_X,                                                                                       \
         N_("Start x"),                                                                                      \
         N_("m"),                                                                                            \
         N_("From the left of the box"),                                                                     \
         .heading = N_("Where it is fixed"),                                                                 \
         LINK_POINT(Item, ends[0].point.x, "from")},                                                         \
        {"from_at",                                                                                          \
         CAROM_TYPE_Y,                                                                                       \
         N_("Start y"),                                                                                      \
         N_("m"),                                                                                            \
         N_("From the bottom of the box"),                                                                   \
         LINK_POINT(Item, ends[0].point.y, "from")},                                                         \
        {"to_at",                                                                                            \
         CAROM_TYPE_X,                                                                                       \
         N_("End x"),                                                                                        \
         N_("m"),                                                                                            \
         N_("From the left of the box"),                                                                     \
         LINK_POINT(Item, ends[1].point.x, "to")},                                                           \
    {                                                                                                        \
        "to_at", CAROM_TYPE_Y, N_("End y"), N_("m"), N_("From the bottom of the box"),                       \
            LINK_POINT(Item, ends[1].point.y, "to")                                                          \
    }

#define LINK_ANGLE(getter, setter)                                                                           \
    {                                                                                                        \
        "angle", CAROM_TYPE_NUMBER, N_("Angle"), N_("°"),                                                    \
            N_("Anticlockwise from straight down; the second end swings round"), N_("Starting angle"),       \
            WORKED_OUT(getter, setter), .allowed = ALLOWED_DEGREES, .is_main = TRUE                          \
    }

/* In degrees from straight down; and from that to radians from +x. */
double link_angle(CaromVec span);
double link_heading(double degrees);

gboolean link_meets_wrapping(const CaromModel *model);

/* Moves the second end of the edit's link, with the balls that hang from it. */
void link_shift_end(CaromEdit *edit, CaromVec shift);

/* A tool's `fill`. A pendulum's angle is that of its bob, whichever way its link was drawn. */
void link_hang(CaromEdit *edit, json_t *object, const CaromStroke *stroke);

static inline CaromOutline link_outline(const CaromSight *sight, const CaromEnd *ends)
{
    return (CaromOutline){carom_model_end_position(sight->model, ends[0], sight->time),
                          carom_model_end_position(sight->model, ends[1], sight->time)};
}
