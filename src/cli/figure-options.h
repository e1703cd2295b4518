/* The options of carom-cli render that make a picture into a question. */
#pragma once

#include "draw/export/job.h"

typedef struct {
    char *kind, *crop, *body;
    GStrv blanks, labels;
    gboolean table, fit, components;

    /* What the figure borrows. */
    GPtrArray *keys;
    GArray *placed;
} FigureOptions;

void figure_options_clear(FigureOptions *options);
gboolean parse_figure(FigureOptions *options, CaromOrder *order, GError **error);

/* Chooses the ball of a free-body diagram, and switches on what the options ask for. */
gboolean arrange_figure(const FigureOptions *options, const CaromFigure *figure, CaromRun *run,
                        GError **error);

/* Refuses a blank that is not on the figure, and lists those that could be. */
gboolean check_blanks(const CaromRun *run, const CaromFigure *figure, GError **error);
