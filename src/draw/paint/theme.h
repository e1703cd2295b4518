/* Colours, as 0xRRGGBB. Each quantity keeps its hue in every theme, and has a dash of its own as well. */
#pragma once

#include "scene/display.h"

typedef struct {
    gboolean grey;    /* for a printer without colour: balls are outlined, toned and named instead */
    gboolean stark;   /* balls have a rim of ink, whatever their own colour */
    guint32 backdrop; /* round the box */
    guint32 table;    /* inside it */
    guint32 card;     /* behind a graph */
    guint32 ink;
    guint32 faint_ink;
    guint32 rule;
    guint32 wall;  /* the face of a solid */
    guint32 solid; /* what lies behind that */
    guint32 spring;
    guint32 band;
    guint32 handle;
    guint32 velocity;
    guint32 momentum; /* and impulse */
    guint32 acceleration;
    guint32 force;
    guint32 instrument;
    guint32 speeds[3]; /* from slow to fast, ever paler */
    guint32 energies[CAROM_ENERGIES];
    guint32 curves[CAROM_MOST_CURVES]; /* for curves that share a graph and have no colour of their own */
} CaromTheme;

const CaromTheme *carom_theme_light(void);
const CaromTheme *carom_theme_dark(void);
const CaromTheme *carom_theme_stark_light(void); /* these two are for high contrast */
const CaromTheme *carom_theme_stark_dark(void);
const CaromTheme *carom_theme_paper(void);
const CaromTheme *carom_theme_grey(void);
