/* Writes properties into a draft. Each of these raises its version if the property needs that. */
#pragma once

#include "scene/draft/draft.h"

/* Takes the value; NULL removes what is there. Not for half a vector. */
void carom_draft_put(json_t *draft, CaromThing thing, const CaromProperty *property, json_t *value);

/* In the file's unit. Moving a body carries the points that are on it along. */
void carom_draft_put_number(json_t *draft, CaromThing thing, const CaromProperty *property, double value);

/* The index of a choice, or 0 or 1 for a flag. A default is left unsaid. */
void carom_draft_put_choice(json_t *draft, CaromThing thing, const CaromProperty *property, guint choice);

/* Moves a thing that links can be tied to, with the points that are on it. */
void carom_draft_move(json_t *draft, CaromThing end, CaromVec place);
void carom_draft_lay(json_t *draft, CaromThing end, CaromWall line);

/* Where a point goes when a line moves. It keeps its share of the way along, and its distance to the side. */
CaromVec carom_line_carry(const CaromWall *was, const CaromWall *line, CaromVec point);

/* Writes in those of the settings that differ from `were`. */
void carom_draft_set_settings(json_t *draft, const CaromSettings *settings, const CaromSettings *were);

/* Takes away the keys by which a scene opens with balls put away, and with them off their rails. */
void carom_draft_bring_all_balls(json_t *draft);
void carom_draft_set_on_rails(json_t *draft, gboolean on_rails);
