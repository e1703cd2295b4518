/* The PDF that goes with a hand-in, on A4 pages. */
#pragma once

#include "lab/marking/hand-in.h"

/* The name, prediction, answers, table and graph. Only a lesson for practice says what is right. */
GBytes *carom_report_write(const CaromHandIn *hand_in, const CaromScene *lesson, GError **error);
