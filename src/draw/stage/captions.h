/* The scales under the stage, a figure's clock, and the notes in its corner. */
#pragma once

#include "draw/stage/arrows.h"
#include "draw/stage/stage.h"

double captions_height(const CaromDisplay *display, const CaromLook *look, double width);
void draw_captions(const Stage *stage);
void draw_key(const Stage *stage, CaromVec start, const Family *family, double longest);

GPtrArray *list_notes(const Stage *stage); /* their texts */
double notes_height(const Stage *stage);
void draw_notes(const Stage *stage, CaromVec corner);
void draw_card(const Stage *stage, CaromRect card);
