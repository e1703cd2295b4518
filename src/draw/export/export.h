/* Pictures as files. */
#pragma once

#include "draw/export/figure.h"

typedef enum {
    CAROM_FORMAT_PNG,
    CAROM_FORMAT_SVG,
    CAROM_FORMAT_PDF,
    CAROM_FORMAT_GIF,
    CAROM_FORMATS
} CaromFormatId;

typedef struct {
    const char *suffix; /* without its dot */
    const char *label;  /* translated where it is shown */
    int most_pixels;    /* for each side */
    int width, height;  /* unless another size is asked for */
} CaromFormat;

enum { CAROM_LEAST_PIXELS = 16 };

const CaromFormat *carom_format(CaromFormatId id);

/* By the name's ending. CAROM_FORMATS if that is none of them. */
CaromFormatId carom_format_of(const char *name);

/* Where the answer copy of a figure goes: beside it, with a word added to its name. */
GFile *carom_answers_file(GFile *figure);

GBytes *carom_export_png(const CaromRun *run, const CaromLook *look, const CaromFigure *figure,
                         GError **error);
