#include "lab/history/history.h"

/* Between keyframes: a few milliseconds of work, or for a crowd some fifty times what a copy costs. */
#define LEAST_EFFORT 60000
#define EFFORT_PER_BALL 400

/* History goes a keyframe at a time, so even a scene at rest needs them. */
#define LONGEST_INTERVAL 30.0 /* s */

static Player player_copy(const Player *player)
{
    Player copy = *player;
    copy.world = carom_world_copy(player->world);
    return copy;
}

static void free_world(gpointer world, gpointer data)
{
    carom_world_free(world);
}

/* Freeing a crowd's whole history takes a tenth of a second, which nobody need wait for. */
static GThreadPool *freeing_thread(void)
{
    static GThreadPool *pool;
    static gsize is_made = 0;
    if (g_once_init_enter(&is_made)) {
        pool = g_thread_pool_new(free_world, NULL, 1, FALSE, NULL);
        g_once_init_leave(&is_made, 1);
    }
    return pool;
}

void player_clear(Player *player)
{
    if (player->world && carom_world_ball_count(player->world) > CAROM_MANY_BALLS)
        g_thread_pool_push(freeing_thread(), g_steal_pointer(&player->world), NULL);
    g_clear_pointer(&player->world, carom_world_free);
}

void player_apply(Player *player, const Input *input)
{
    switch (input->kind) {
    case INPUT_REPLACE:
        carom_world_replace(player->world, input->model);
        break;
    case INPUT_RETUNE:
        carom_world_retune(player->world, &input->settings);
        break;
    case INPUT_MOVE_ANCHOR:
        carom_world_move_anchor(player->world, input->index, input->place);
        break;
    case INPUT_PULL:
        carom_world_pull_at(player->world, input->index, input->grip, input->place);
        player->pulling = TRUE;
        break;
    case INPUT_LET_GO:
        carom_world_let_go(player->world);
        player->pulling = FALSE;
        break;
    }
    player->extras = input->extras;
    player->next_input++;
    if (input->kind != INPUT_PULL && input->kind != INPUT_MOVE_ANCHOR)
        player->last_change = player->next_input;
}

static Player *keyframe(const History *history, guint index)
{
    return &g_array_index(history->keyframes, Player, index);
}

static const Player *last_keyframe(const History *history)
{
    return keyframe(history, history->keyframes->len - 1);
}

static gsize input_size(const Input *input)
{
    return sizeof *input + (input->model ? carom_model_size(input->model) : 0);
}

static void add_keyframe(History *history, const Player *player)
{
    Player copy = player_copy(player);
    g_array_append_val(history->keyframes, copy);
    history->size += carom_world_size(copy.world);
}

static void drop_keyframes(History *history, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        history->size -= carom_world_size(keyframe(history, i)->world);
        player_clear(keyframe(history, i));
    }
    g_array_remove_range(history->keyframes, first, end - first);
}

static void drop_inputs(History *history, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        Input *input = &g_array_index(history->inputs, Input, i);
        history->size -= input_size(input);
        g_clear_pointer(&input->model, carom_model_free);
    }
    g_array_remove_range(history->inputs, first, end - first);
}

void history_init(History *history, const Player *player)
{
    *history = (History){g_array_new(FALSE, FALSE, sizeof(Player)), g_array_new(FALSE, FALSE, sizeof(Input)),
                         player->next_input, carom_world_moment(player->world), 0};
    add_keyframe(history, player);
}

void history_clear(History *history)
{
    if (!history->keyframes)
        return;
    drop_keyframes(history, 0, history->keyframes->len);
    drop_inputs(history, 0, history->inputs->len);
    g_clear_pointer(&history->keyframes, g_array_unref);
    g_clear_pointer(&history->inputs, g_array_unref);
}

double history_start(const History *history)
{
    return carom_world_time(keyframe(history, 0)->world);
}

gboolean history_is_at_head(const History *history, const Player *player)
{
    CaromMoment moment = carom_world_moment(player->world);
    return moment.time >= history->head.time && moment.step >= history->head.step &&
           player->next_input == history->first_input + history->inputs->len;
}

static gboolean is_after(CaromMoment moment, CaromMoment goal)
{
    return moment.time > goal.time || (goal.step > 0 && moment.step > goal.step);
}

const Input *history_input_due(const History *history, const Player *player, CaromMoment goal)
{
    guint64 index = player->next_input - history->first_input;
    const Input *input = index < history->inputs->len ? &g_array_index(history->inputs, Input, index) : NULL;
    return input && !is_after(input->moment, goal) ? input : NULL;
}

double history_next_input_time(const History *history, const Player *player)
{
    const Input *input = history_input_due(history, player, (CaromMoment){INFINITY, 0});
    return input ? input->moment.time : INFINITY;
}

CaromRange history_between_sliders(const History *history, const Player *player)
{
    CaromRange times = {0, INFINITY};
    for (guint i = 0; i < history->inputs->len && isinf(times.most); i++) {
        const Input *input = &g_array_index(history->inputs, Input, i);
        if (input->moves_sliders)
            *(history->first_input + i < player->next_input ? &times.least : &times.most) =
                input->moment.time;
    }
    return times;
}

/* A world at the goal's very time may be part of the way through that instant. */
static gboolean can_reach(const Player *player, CaromMoment goal)
{
    CaromMoment moment = carom_world_moment(player->world);
    return moment.time < goal.time || (goal.step > 0 && !is_after(moment, goal));
}

static gboolean is_ahead_of(const Player *a, const Player *b)
{
    CaromMoment first = carom_world_moment(a->world);
    CaromMoment second = carom_world_moment(b->world);
    return first.time > second.time || first.step > second.step || a->next_input > b->next_input;
}

void history_rewind(const History *history, Player *player, CaromMoment goal)
{
    guint index = history->keyframes->len - 1;
    while (index > 0 && !can_reach(keyframe(history, index), goal))
        index--;
    if (player->world && can_reach(player, goal) && !is_ahead_of(keyframe(history, index), player))
        return;
    player_clear(player);
    *player = player_copy(keyframe(history, index));
}

double history_time_behind(const History *history, const Player *player, guint64 effort)
{
    guint index = history->keyframes->len - 1;
    while (index > 0 &&
           carom_world_effort(keyframe(history, index)->world) + effort > carom_world_effort(player->world))
        index--;
    return carom_world_time(keyframe(history, index)->world);
}

void history_extend(History *history, const Player *player)
{
    while (is_ahead_of(last_keyframe(history), player))
        drop_keyframes(history, history->keyframes->len - 1, history->keyframes->len);
    drop_inputs(history, (guint)(player->next_input - history->first_input), history->inputs->len);
    history->head = carom_world_moment(player->world);
}

gboolean history_keep_copy(History *history, const Player *player)
{
    const CaromWorld *last = last_keyframe(history)->world;
    guint64 spacing = MAX(LEAST_EFFORT, EFFORT_PER_BALL * (guint64)carom_world_ball_count(last));
    gboolean is_due = carom_world_effort(player->world) - carom_world_effort(last) >= spacing ||
                      history->head.time - carom_world_time(last) >= LONGEST_INTERVAL;
    if (is_due)
        add_keyframe(history, player);
    return is_due;
}

void history_add_input(History *history, const Player *player, const Input *input)
{
    Input copy = *input;
    copy.moment = carom_world_moment(player->world);
    copy.model = input->model ? carom_model_copy(input->model) : NULL;
    g_array_append_val(history->inputs, copy);
    history->size += input_size(&copy);
}

gboolean history_forget_oldest(History *history)
{
    if (history->keyframes->len < 2)
        return FALSE;
    drop_keyframes(history, 0, 1);
    guint64 first_needed = keyframe(history, 0)->next_input;
    drop_inputs(history, 0, (guint)(first_needed - history->first_input));
    history->first_input = first_needed;
    return TRUE;
}
