/* Fills a box with equal balls. */
#pragma once

#include "physics/model/model.h"

typedef struct {
    guint count;
    double radius, mass, speed;
    guint32 seed;
} CaromCrowd;

/* A ball with the file format's defaults. */
CaromBall carom_ball_new(guint serial);

/* Adds as many of the crowd as there is room for, and returns that number. */
guint carom_crowd_add(CaromModel *model, const CaromCrowd *crowd);
