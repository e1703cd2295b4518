/* The side of the window: the sliders, and round them any lesson's question, steps and explanation. */
#pragma once

#include "app/lesson/progress.h"

GtkWidget *carom_lesson_column_new(CaromProgress *progress, GtkWidget *sliders);
