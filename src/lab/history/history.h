/*
 * All that is needed to play a run again: what the user did, and copies of the world to start from. Going
 * back means playing forward from the last copy before the time.
 */
#pragma once

#include "physics/world/world.h"
#include "scene/parameters.h"

/* Past this many bytes, the oldest part of the history goes. */
#define CAROM_HISTORY_CAP ((gsize)256 << 20)

/* What takes time for each ball, and can be done by another thread, is so for more balls than this. */
enum { CAROM_MANY_BALLS = 2000 };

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
    gboolean moves_sliders;
    CaromVec grip;      /* the point of a bar that is pulled, as a CaromEnd has it */
    CaromMoment moment; /* set by the history */
} Input;

/* A world at some place in a history. */
typedef struct {
    CaromWorld *world;
    Extras extras;
    gboolean pulling;
    guint64 next_input;  /* counted from the start of the run */
    guint64 last_change; /* what that was after the last input but those of a drag under way */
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

/* Of the player's next input; infinite if there is none. */
double history_next_input_time(const History *history, const Player *player);

/* From the last move of a slider that the player has met to the next, or without end. */
CaromRange history_between_sliders(const History *history, const Player *player);

/* Puts the player at the last keyframe before `goal`, unless it is already between the two. */
void history_rewind(const History *history, Player *player, CaromMoment goal);

/* The time of the last keyframe that is at least `effort` behind the player, or of the first one. */
double history_time_behind(const History *history, const Player *player, guint64 effort);

/* Makes the player's place the head, dropping anything after it. */
void history_extend(History *history, const Player *player);

/* Of a player at the head, if enough has happened since the last. Returns whether it did. */
gboolean history_keep_copy(History *history, const Player *player);

/* Copies the input, which the player is about to apply at the head. */
void history_add_input(History *history, const Player *player, const Input *input);

/* FALSE if there is only one keyframe left. */
gboolean history_forget_oldest(History *history);
