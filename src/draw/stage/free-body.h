/* The chosen ball, or else the first, by itself with its forces, and ΣF = m·a under it. */
#pragma once

#include "draw/stage/stage.h"

/* Why the run can have none; or NULL. */
const char *why_no_free_body(const CaromRun *run);

/* It fills the stage, and letters itself. */
void draw_free_body(const Stage *stage);

/* Adds the same in words, for a screen reader. */
void tell_free_body(const Stage *stage, GString *text);
