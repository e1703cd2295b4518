#include "draw/stage/quiz.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

static const struct {
    const char *key, *name;
} values[VALUES] = {
    [VALUE_MASS] = {"mass", NC_("value", "mass")},
    [VALUE_VELOCITY] = {"velocity", NC_("value", "velocity")},
    [VALUE_VELOCITY_BEFORE] = {"velocity_before", NC_("value", "velocity before")},
    [VALUE_VELOCITY_AFTER] = {"velocity_after", NC_("value", "velocity after")},
    [VALUE_DIRECTION_BEFORE] = {"direction_before", NC_("value", "direction before")},
    [VALUE_DIRECTION_AFTER] = {"direction_after", NC_("value", "direction after")},
    [VALUE_MOMENTUM] = {"momentum", NC_("value", "momentum")},
    [VALUE_ACCELERATION] = {"acceleration", NC_("value", "acceleration")},
    [VALUE_IMPULSE] = {"impulse", NC_("value", "impulse")},
    [VALUE_FORCE + CAROM_FORCE_WEIGHT] = {"weight", NC_("force", "weight")},
    [VALUE_FORCE + CAROM_FORCE_SPRING] = {"spring", NC_("force", "spring")},
    [VALUE_FORCE + CAROM_FORCE_TENSION] = {"tension", NC_("force", "tension")},
    [VALUE_FORCE + CAROM_FORCE_NORMAL] = {"normal", NC_("force", "normal")},
    [VALUE_FORCE + CAROM_FORCE_FRICTION] = {"friction", NC_("force", "friction")},
    [VALUE_FORCE + CAROM_FORCE_DRAG] = {"drag", NC_("force", "drag")},
    [VALUE_FORCE + CAROM_FORCE_HAND] = {"hand", NC_("force", "hand")},
    [VALUE_FORCE + CAROM_FORCE_APPLIED] = {"applied", NC_("force", "applied")},
    [VALUE_FORCE + CAROM_FORCE_JOINT] = {"joint", NC_("force", "joint")},
    [VALUE_FORCE + CAROM_FORCE_NET] = {"net", NC_("force", "net")},
    [VALUE_TIME] = {"time", NC_("value", "time")},
    [VALUE_RULER] = {"ruler", NC_("value", "length")},
    [VALUE_PROTRACTOR] = {"protractor", NC_("value", "angle")},
    [VALUE_STOPWATCH] = {"stopwatch", NC_("value", "time taken")},
    [VALUE_TOTAL_MOMENTUM] = {"total_momentum", NC_("value", "total momentum")},
};

static const char *const parts[] = {
    [PART_X] = NC_("axis", "x"),
    [PART_Y] = NC_("axis", "y"),
    /* Translators: these two are directions, along a slope or a string and at right angles to it. Keep them
       short. */
    [PART_ALONG] = NC_("axis", "along"),
    [PART_ACROSS] = NC_("axis", "across"),
};

/* The first of each pair would tell the second in one step. */
static const ValueId tells[][2] = {
    {VALUE_MOMENTUM, VALUE_MASS},
    {VALUE_MOMENTUM, VALUE_VELOCITY},
    {VALUE_MOMENTUM, VALUE_VELOCITY_BEFORE},
    {VALUE_FORCE + CAROM_FORCE_WEIGHT, VALUE_MASS},
    {VALUE_VELOCITY_BEFORE, VALUE_VELOCITY},
};

const char *value_name(ValueId id)
{
    const char *context = id >= VALUE_FORCE && id < BALL_VALUES ? "force" : "value";
    return g_dpgettext2(NULL, context, values[id].name);
}

const char *value_axis_name(ValuePart part)
{
    return g_dpgettext2(NULL, "axis", parts[part]);
}

char *value_part_name(const char *whole, ValuePart part)
{
    if (part == PART_WHOLE)
        return g_strdup(whole);
    if (part >= PART_ALONG)
        return g_strjoin(" ", whole, value_axis_name(part), NULL);
    /* Translators: one component of a quantity, as in “v(x)”. */
    return g_strdup_printf(part == PART_X ? _("%s(x)") : _("%s(y)"), whole);
}

char *value_key(const CaromRun *run, Value value)
{
    if (value.id >= BALL_VALUES)
        return g_strdup(values[value.id].key);
    g_autofree char *ball = carom_body_tag(carom_run_scene(run), value.ball);
    GString *key = g_string_new(ball);
    g_string_append_printf(key, ".%s", values[value.id].key);
    if (value.nth > 0)
        g_string_append_printf(key, ".%u", value.nth);
    if (value.part != PART_WHOLE)
        g_string_append_printf(key, ".%s", parts[value.part]);
    return g_string_free(key, FALSE);
}

char *value_meaning(const CaromRun *run, Value value)
{
    if (value.id >= BALL_VALUES)
        return g_strdup(value_name(value.id));
    g_autofree char *ball = carom_body_name(carom_run_scene(run), value.ball);
    g_autofree char *whole = value.nth > 0 ? g_strdup_printf("%s %u", value_name(value.id), value.nth)
                                           : g_strdup(value_name(value.id));
    g_autofree char *name = value_part_name(whole, value.part);
    return g_strdup_printf(_("%s: %s"), ball, name);
}

gboolean quiz_lists(const CaromQuiz *quiz, const char *key)
{
    return quiz->blanks && g_ptr_array_find_with_equal_func(quiz->blanks, key, g_str_equal, NULL);
}

static gboolean lists_value(const CaromQuiz *quiz, const CaromRun *run, Value value)
{
    g_autofree char *key = quiz->blanks ? value_key(run, value) : NULL;
    return quiz_lists(quiz, key);
}

gboolean quiz_asks(const CaromQuiz *quiz, const CaromRun *run, Value value)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tells); i++)
        if (tells[i][0] == value.id && lists_value(quiz, run, (Value){tells[i][1], value.ball}))
            return TRUE;
    return lists_value(quiz, run, value) ||
           lists_value(quiz, run, (Value){value.id, value.ball, value.nth}) ||
           lists_value(quiz, run, (Value){value.id, value.ball});
}

void quiz_mark(const CaromQuiz *quiz, cairo_t *cr, CaromValueSpot spot, guint32 ink)
{
    if (spot.is_asked && quiz->answers) {
        paint_rect(cr, spot.rect, 3);
        paint_stroke(cr, ink, 1.25);
    }
    if (!quiz->spots)
        return;
    cairo_user_to_device(cr, &spot.rect.x, &spot.rect.y);
    cairo_user_to_device_distance(cr, &spot.rect.width, &spot.rect.height);
    spot.key = g_strdup(spot.key);
    spot.meaning = g_strdup(spot.meaning);
    g_array_append_val(quiz->spots, spot);
}

void quiz_mark_labels(const CaromQuiz *quiz, cairo_t *cr, const Labels *labels)
{
    for (guint i = 0; i < labels->wanted->len; i++) {
        const Label *label = &g_array_index(labels->wanted, Label, i);
        if (label->key && label->rect.width > 0)
            quiz_mark(quiz, cr, (CaromValueSpot){label->key, label->meaning, label->rect, label->is_asked},
                      label->colour);
    }
}

double quiz_write(const CaromQuiz *quiz, cairo_t *cr, CaromValueSpot spot, CaromVec point, TextStyle style,
                  const char *text)
{
    double width = paint_text(cr, point, style, text);
    spot.rect = carom_rect_grown(
        (CaromRect){point.x - style.align * width, point.y - style.size / 2, width, style.size}, 2.5);
    quiz_mark(quiz, cr, spot, style.colour);
    return width;
}

static void clear_spot(gpointer data)
{
    CaromValueSpot *spot = data;
    g_free(spot->key);
    g_free(spot->meaning);
}

GArray *quiz_spots_new(void)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(CaromValueSpot));
    g_array_set_clear_func(spots, clear_spot);
    return spots;
}
