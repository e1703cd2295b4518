/* Reading and changing a field. Most stand for one place in the draft; the exceptions are named here. */
#include "scene/edit/fields.h"

#include "scene/allowed.h"
#include "scene/edit/edit-private.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEGREE (G_PI / 180)

enum { SHOWN_DIGITS = 7 };

static gboolean is(const CaromField *field, const char *path)
{
    return g_str_equal(field->path, path);
}

static json_t *object_of(const CaromEdit *edit)
{
    return edit_object(edit->draft, edit->thing);
}

static gboolean is_polar(const CaromField *field)
{
    return is(field, "speed") || is(field, "length") || is(field, "angle");
}

/* A ball's velocity, or a wall from left to right. */
static CaromVec polar_vector(const CaromEdit *edit)
{
    if (edit->thing.kind == CAROM_THING_BALL)
        return carom_model_ball(edit->scene->model, edit->thing.index)->velocity;
    const CaromWall *wall = carom_model_wall(edit->scene->model, edit->thing.index);
    CaromVec along = vec_sub(wall->to, wall->from);
    return along.x < 0 || (along.x == 0 && along.y < 0) ? vec_scale(along, -1) : along;
}

gboolean carom_field_is_hidden(const CaromField *field, const CaromEdit *edit)
{
    const CaromSecrets *secrets = &edit->scene->secrets;
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        if (secrets->hidden[id] && is(field, carom_parameter(id)->key))
            return TRUE;
    if (is(field, "crowd.mass"))
        return secrets->masses->len > 0;
    return (is(field, "mass") && carom_secrets_hide_mass(secrets, edit->thing.index)) ||
           (is(field, "stiffness") && carom_secrets_hide_stiffness(secrets, edit->thing.index));
}

char *carom_field_text(const CaromField *field, const CaromEdit *edit)
{
    const json_t *value = carom_draft_get(object_of(edit), field->path);
    if (carom_field_is_hidden(field, edit) || (!value && field->blank))
        return g_strdup("");
    if (field->type == CAROM_FIELD_WORD || field->type == CAROM_FIELD_SENTENCE) {
        char *text = is(field, "id") ? edit_id(edit->draft, edit->thing) : edit_id_text(value);
        return text ? text : g_strdup("");
    }
    double number = value ? json_number_value(value) : field->fallback;
    if (is_polar(field)) {
        CaromVec vector = polar_vector(edit);
        number = is(field, "angle") ? atan2(vector.y + 0.0, vector.x + 0.0) / DEGREE : vec_length(vector);
    }
    return g_strdup(field->type == CAROM_FIELD_WHOLE ? carom_number_fixed(number, 0).text
                                                     : carom_number_rounded(number, SHOWN_DIGITS).text);
}

guint carom_field_choice(const CaromField *field, const CaromEdit *edit)
{
    if (g_str_has_prefix(field->path, "box.edges"))
        return edit->scene->model->settings.edges[is(field, "box.edges.x") ? CAROM_X : CAROM_Y];
    const json_t *value = carom_draft_get(object_of(edit), field->path);
    if (field->type == CAROM_FIELD_FLAG)
        return json_is_true(value);
    const char *word = json_is_true(value)    ? "true"
                       : json_is_false(value) ? "false"
                                              : json_string_value(value);
    for (guint i = 0; word && field->choices[i].label; i++)
        if (field->choices[i].word && g_ascii_strcasecmp(word, field->choices[i].word) == 0)
            return i;
    return 0;
}

/* It turns about its lower end, so that a ramp stays on the floor. */
static void reshape_wall(CaromEdit *edit, CaromVec along)
{
    const CaromWall *wall = carom_model_wall(edit->scene->model, edit->thing.index);
    gboolean runs_right = vec_dot(vec_sub(wall->to, wall->from), polar_vector(edit)) > 0;
    CaromVec left = runs_right ? wall->from : wall->to;
    CaromVec right = runs_right ? wall->to : wall->from;
    along = vec_scale(along, along.x < 0 ? -1 : 1);
    gboolean left_is_lower = left.y < right.y || (left.y == right.y && along.y >= 0);
    CaromVec pivot = left_is_lower ? left : right;
    gboolean pivot_is_left = along.y == 0 ? left_is_lower : along.y > 0;
    left = pivot_is_left ? pivot : snap_tidy_vector(vec_sub(pivot, along));
    right = pivot_is_left ? snap_tidy_vector(vec_add(pivot, along)) : pivot;
    edit_set_wall(edit, runs_right ? (CaromWall){left, right} : (CaromWall){right, left});
}

static void set_velocity(CaromEdit *edit, CaromVec velocity)
{
    CaromVec freedom = carom_ball_freedom(carom_model_ball(edit->scene->model, edit->thing.index));
    if (vec_distance(vec_times(velocity, freedom), velocity) > 0)
        edit_refuse(edit, _("The ball can only move along its rail"));
    carom_edit_set_velocity(edit, velocity, 0);
}

static void set_polar(const CaromField *field, CaromEdit *edit, double number)
{
    CaromVec vector = polar_vector(edit);
    double size = vec_length(vector);
    CaromRange range = is(field, "speed")    ? ALLOWED_SPEED
                       : is(field, "length") ? ALLOWED_SIZE
                                             : (CaromRange){-360, 360};
    if (!carom_range_holds(range, number)) {
        g_autofree char *complaint = carom_range_complain(range, number);
        edit_refuse(edit, complaint);
        return;
    }
    if (is(field, "angle") && size == 0)
        edit_refuse(edit, _("A ball at rest has no direction; give it a speed first"));
    else if (is(field, "angle"))
        vector = vec_polar(size, number * DEGREE);
    else if (size > 0)
        vector = vec_scale(vector, number / size);
    else if (carom_model_ball(edit->scene->model, edit->thing.index)->guide == CAROM_GUIDE_Y)
        vector = vec(0, number);
    else
        vector = vec(number, 0);
    (field->kind == CAROM_THING_WALL ? reshape_wall : set_velocity)(edit, snap_tidy_vector(vector));
}

/* A drive and a crowd have keys that must be given. */
static void make_parent(const CaromField *field, json_t *object)
{
    if (g_str_has_prefix(field->path, "drive.") && !json_object_get(object, "drive"))
        json_object_set_new(object, "drive", json_pack("{s[ff]sf}", "amplitude", 0.0, 0.0, "frequency", 0.0));
    if (g_str_has_prefix(field->path, "crowd.") && !json_object_get(object, "crowd"))
        json_object_set_new(object, "crowd", json_pack("{sf}", "count", 0.0));
}

static void set_number(const CaromField *field, CaromEdit *edit, double number)
{
    const CaromModel *model = edit->scene->model;
    json_t *object = object_of(edit);
    if (is_polar(field)) {
        set_polar(field, edit, number);
    } else if (is(field, "radius") && carom_range_holds(ALLOWED_SIZE, number)) {
        edit_set_radius(edit, number);
    } else if (g_str_has_prefix(field->path, "velocity")) {
        set_velocity(edit,
                     vec_with(polar_vector(edit), is(field, "velocity[0]") ? CAROM_X : CAROM_Y, number));
    } else {
        guint listed = carom_draft_count(edit->draft, CAROM_THING_BALL);
        if (is(field, "crowd.count") && number >= 0 && listed + number < model->balls->len)
            edit_remove(edit, (CaromThing){CAROM_THING_BALL, listed + (guint)number},
                        model->balls->len - listed - (guint)number);
        make_parent(field, object);
        carom_draft_set(object, field->path, json_real(number));
        if (field->kind == CAROM_THING_WALL)
            edit_set_wall(edit, (CaromWall){edit_vector(object, "from"), edit_vector(object, "to")});
    }
}

void carom_field_type_in(const CaromField *field, CaromEdit *edit, const char *text, char point)
{
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(text, -1));
    edit->is_strict = TRUE;
    if (!*typed && (field->blank || field->type == CAROM_FIELD_SENTENCE)) {
        carom_draft_set(object_of(edit), field->path, NULL);
    } else if (!*typed) {
        edit_refuse(edit, _("This cannot be left empty"));
    } else if (is(field, "id")) {
        edit_rename(edit, typed);
    } else if (field->type == CAROM_FIELD_WORD || field->type == CAROM_FIELD_SENTENCE) {
        carom_draft_set(object_of(edit), field->path, json_string(typed));
    } else {
        CaromNumberStyle style = {field->unit ? _(field->unit) : NULL, point,
                                  field->type == CAROM_FIELD_WHOLE};
        g_autoptr(GError) error = NULL;
        double number = 0;
        if (carom_number_parse(typed, style, &number, &error))
            set_number(field, edit, number);
        else
            edit_refuse(edit, error->message);
    }
}

void carom_field_choose(const CaromField *field, CaromEdit *edit, guint choice)
{
    json_t *object = object_of(edit);
    const char *word = field->choices ? field->choices[choice].word : NULL;
    if (g_str_has_prefix(field->path, "box.edges")) {
        CaromSettings settings = edit->scene->model->settings;
        settings.edges[is(field, "box.edges.x") ? CAROM_X : CAROM_Y] = (CaromEdge)choice;
        carom_draft_set_settings(edit->draft, &settings, &edit->scene->model->settings);
    } else if (field->type == CAROM_FIELD_FLAG) {
        carom_draft_set(object, field->path, choice ? json_true() : NULL);
    } else if (is(field, "follows_pointer") && word) {
        carom_draft_set(object, field->path, json_boolean(g_str_equal(word, "true")));
    } else {
        carom_draft_set(object, field->path, word ? json_string(word) : NULL);
    }
    if (is(field, "guide") && json_object_get(object, "velocity"))
        edit_set_vector(object, "velocity",
                        vec_times(polar_vector(edit), carom_ball_freedom(&(CaromBall){.guide = choice})));
}
