/* How a string lies on its pulleys, at some moment of a run. */
#pragma once

#include "physics/model/string.h"

/* The slack in each stretch. Slack cannot pass a heavy pulley, and between those it is spread evenly. */
void carom_string_spread_slack(const CaromModel *model, const CaromString *string, double time,
                               double slacks[CAROM_MOST_BENDS + 1]);

/* How far it has turned. One without mass goes with the first string that runs over it. */
double carom_pulley_turn(const CaromModel *model, guint index, double time);

/* Whether a string runs over this ball, which is then a moving pulley's load. */
gboolean carom_ball_is_bend(const CaromModel *model, guint index, double time);
