/*
 * All that is needed to play a run again: what the user did, and copies of the world to start from. Going
 * back means playing forward from the last copy before the time.
 */
#pragma once

#include "physics/world.h"

/* What a user can change that the world does not know of. */
typedef struct {
    gboolean on_rails;
    guint throws;
} Extras;

typedef enum { INPUT_REPLACE, INPUT_RETUNE, INPUT_MOVE_ANCHOR, INPUT_PULL, INPUT_LET_GO } InputKind;

typedef struct {
    InputKind kind;
    CaromModel *model;
    guint index;
    CaromVec place;
    Extras extras; /* from then on */
    CaromSettings settings;
    CaromMoment moment; /* set by the history */
} Input;

/* A world at some place in a history. */
typedef struct {
    CaromWorld *world;
    Extras extras;
    gboolean pulling;
    guint64 next_input; /* counted from the start of the run */
} Player;

void player_clear(Player *player);
void player_apply(Player *player, const Input *input);

typedef struct {
    GArray *keyframes;
    GArray *inputs;
    guint64 first_input; /* the number of those forgotten */
    CaromMoment head;    /* the farthest that the run has been played */
    gsize size;          /* bytes */
} History;

void history_init(History *history, const Player *player);
void history_clear(History *history);

double history_start(const History *history);
gboolean history_is_at_head(const History *history, const Player *player);

/* The player's next input, if it comes no later than `goal`. A goal at step 0 takes in all of its time. */
const Input *history_input_due(const History *history, const Player *player, CaromMoment goal);

/* Puts the player at the last keyframe before `goal`, unless it is already between the two. */
void history_rewind(const History *history, Player *player, CaromMoment goal);

/* The time of the last keyframe that is at least `effort` behind the player, or of the first one. */
double history_time_behind(const History *history, const Player *player, guint64 effort);

/* Makes the player's place the head, dropping anything after it. */
void history_extend(History *history, const Player *player);

/* Copies the input, which the player is about to apply at the head. */
void history_add_input(History *history, const Player *player, const Input *input);

/* FALSE if there is only one keyframe left. */
gboolean history_forget_oldest(History *history);
