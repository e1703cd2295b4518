#include "draw/stage/captions.h"

#include "draw/stage/blow.h"
#include "draw/stage/bodies.h"
#include "draw/stage/impact.h"
#include "draw/stage/painter.h"
#include "lab/analysis/noise.h"
#include "lab/run/relevance.h"

#include <glib/gi18n.h>

#define CAPTION_SIZE 14.0
#define CAPTION_ROW 22.0
#define CAPTION_INSET 20.0
#define LEAST_STRIP 40.0
#define BUTTONS_WIDTH 230.0 /* the window floats its own over the strip's end */
#define CLOCK_WIDTH 130.0
#define LONGEST_KEY 110.0 /* pixels, for the scale bar and a sample arrow */
#define SHORTEST_KEY 30.0
#define KEY_WORDS 120.0 /* the room to leave for a key's lettering */
#define NOTE_HEIGHT 24.0
#define NOTE_GAP 4.0

static const CaromSwitchId family_switches[FAMILIES] = {CAROM_SHOW_ARROWS, CAROM_SHOW_MOMENTUM,
                                                        CAROM_SHOW_ACCELERATION, CAROM_SHOW_FORCES};

/* The scale bar, and a key for each family of arrows, lie in a grid. */
typedef struct {
    int columns, rows;
    double column_width;
} Keys;

static Keys keys_of(const CaromDisplay *display, const CaromLook *look, double width)
{
    int count = 1;
    for (FamilyId id = 0; id < FAMILIES; id++)
        count += display->shows[family_switches[id]] ? 1 : 0;
    double room = width - look->left_room - CAPTION_INSET -
                  (look->still ? CLOCK_WIDTH : greater(look->corner_room.x, BUTTONS_WIDTH));
    int columns = (int)clamped(room / (KEY_WORDS + SHORTEST_KEY), 1, count);
    return (Keys){columns, (count + columns - 1) / columns, lesser(room / columns, KEY_WORDS + LONGEST_KEY)};
}

double captions_height(const CaromDisplay *display, const CaromLook *look, double width)
{
    return greater(CAPTION_ROW * keys_of(display, look, width).rows + 6,
                   look->still ? 0 : greater(look->corner_room.y, LEAST_STRIP));
}

static TextStyle caption_style(const Stage *stage)
{
    return (TextStyle){CAPTION_SIZE, stage->theme->faint_ink, FALSE, 0};
}

static void draw_scale_bar(const Stage *stage, CaromVec start, double longest)
{
    double metres = carom_number_round_down(greater(longest, SHORTEST_KEY / 2) / stage->view.scale);
    CaromVec end = vec(start.x + metres * stage->view.scale, start.y);
    paint_line(stage->cr, start, end);
    paint_line(stage->cr, vec(start.x, start.y - 5), vec(start.x, start.y + 5));
    paint_line(stage->cr, vec(end.x, end.y - 5), vec(end.x, end.y + 5));
    paint_stroke(stage->cr, stage->theme->faint_ink, 2);
    g_autofree char *label = g_strdup_printf(_("%s m"), carom_number_rounded(metres, 3).text);
    end.x += 8;
    paint_text(stage->cr, end, caption_style(stage), label);
}

void draw_key(const Stage *stage, CaromVec start, const Family *family, double longest)
{
    double value = carom_number_round_down(clamped(longest, SHORTEST_KEY, LONGEST_KEY) / family->scale);
    CaromVec end = vec(start.x + value * family->scale, start.y);
    g_autofree char *label = arrow_reading(family->symbol, value, family->unit);
    paint_arrow(stage->cr, start, end, family->style);
    paint_text(stage->cr, vec(end.x + 8, end.y), caption_style(stage), label);
}

static void draw_clock(const Stage *stage, CaromVec end)
{
    /* A single step is a fortieth of a short time axis, and must show. */
    int decimals = (int)greater(ceil(-log10(stage->display->span / 40)), 2);
    Value value = {VALUE_TIME};
    g_autofree char *clock =
        stage_blanks(stage, value)
            ? stage_unknown(C_("time", "t"))
            : g_strdup_printf(_("t = %s s"), carom_number_fixed(carom_run_time(stage->run), decimals).text);
    stage_write_value(stage, value, end, (TextStyle){CAPTION_SIZE + 1, stage->theme->ink, TRUE, 1}, clock);
}

void draw_captions(const Stage *stage)
{
    CaromRect above = stage->view.stage;
    CaromRect strip = {above.x, above.y + above.height, above.width,
                       captions_height(stage->display, stage->look, above.width)};
    paint_rect(stage->cr, strip, 0);
    paint_colour(stage->cr, stage->theme->backdrop, 1);
    cairo_fill(stage->cr);

    Keys keys = keys_of(stage->display, stage->look, strip.width);
    CaromVec first = vec(strip.x + stage->look->left_room + CAPTION_INSET,
                         strip.y + (strip.height - (keys.rows - 1) * CAPTION_ROW) / 2);
    if (stage->look->still)
        draw_clock(stage, vec(strip.x + strip.width - CAPTION_INSET, first.y));
    if (keys.column_width < KEY_WORDS + SHORTEST_KEY)
        return;
    draw_scale_bar(stage, first, keys.column_width - KEY_WORDS * 0.65);
    int place = 1;
    for (FamilyId id = 0; id < FAMILIES; id++) {
        Family family = arrow_family(stage, id);
        if (!family.shown)
            continue;
        div_t cell = div(place++, keys.columns);
        draw_key(stage, vec_add(first, vec(cell.rem * keys.column_width, cell.quot * CAPTION_ROW)), &family,
                 keys.column_width - KEY_WORDS);
    }
}

void draw_card(const Stage *stage, CaromRect card)
{
    labels_keep_off(stage->labels, card);
    paint_rect(stage->cr, card, 8);
    paint_colour(stage->cr, stage->theme->card, 0.88);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, paint_mix(stage->theme->card, stage->theme->wall, 0.45), 1);
}

static void draw_note(const Stage *stage, CaromVec *corner, const char *text)
{
    TextStyle style = {14, stage->theme->ink, FALSE, 0};
    draw_card(stage,
              (CaromRect){corner->x, corner->y, paint_text_width(stage->cr, style, text) + 20, NOTE_HEIGHT});
    paint_text(stage->cr, vec(corner->x + 10, corner->y + NOTE_HEIGHT / 2), style, text);
    corner->y += NOTE_HEIGHT + NOTE_GAP;
}

/* No slider shows these, and nothing may take or add energy unseen. */
static void list_sources_of_energy(const CaromModel *model, GPtrArray *notes)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        char *note = painters[kind]->note ? painters[kind]->note(model) : NULL;
        if (note)
            g_ptr_array_add(notes, note);
    }
}

static gboolean slider_takes_energy(const Stage *stage, CaromParameterId id)
{
    return !carom_run_scene(stage->run)->secrets.hidden[id] && carom_parameter_takes_energy(stage->model, id);
}

static gboolean impacts_may_take_energy(const CaromModel *model)
{
    gboolean may = carom_count_sticky(model) > 0 || carom_parameter_takes_energy(model, CAROM_ELASTICITY) ||
                   carom_parameter_takes_energy(model, CAROM_WALL_ELASTICITY);
    for (CaromThing thing = {CAROM_FIRST_LISTED}; thing.kind < CAROM_KINDS; thing.kind++) {
        const CaromProperty *own =
            thing.kind == CAROM_KIND_STRING ? NULL : carom_kind_property(thing.kind, "elasticity");
        for (thing.index = 0; own && !may && thing.index < carom_model_count(model, thing.kind);
             thing.index++)
            may = carom_property_load(own, carom_model_item(model, thing)) < 1;
    }
    return may;
}

/* Many strings and surfaces never take any, so heat that no slider accounts for is told once it is made. */
static void list_causes_of_heat(const Stage *stage, GPtrArray *notes)
{
    CaromTotals totals = carom_run_totals(stage->run);
    if (carom_run_denoised(stage->run, totals.impact_heat, "J") > 0 &&
        !slider_takes_energy(stage, CAROM_ELASTICITY) && !slider_takes_energy(stage, CAROM_WALL_ELASTICITY)) {
        if (stage->model->strings->len > 0)
            g_ptr_array_add(notes, g_strdup(impacts_may_take_energy(stage->model)
                                                ? _("Impacts or jerks on a string take energy")
                                                : _("Jerks on a string take energy")));
        else if (carom_count_sticky(stage->model) == 0)
            g_ptr_array_add(notes, g_strdup(_("Impacts take energy")));
    }
    if (carom_run_denoised(stage->run, totals.friction_heat, "J") > 0 &&
        !slider_takes_energy(stage, CAROM_FRICTION))
        g_ptr_array_add(notes, g_strdup(_("Friction between surfaces takes energy")));
}

GPtrArray *list_notes(const Stage *stage)
{
    const gboolean *shows = stage->display->shows;
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    list_sources_of_energy(stage->model, notes);
    list_causes_of_heat(stage, notes);
    char *masses = bodies_note(stage);
    if (masses)
        g_ptr_array_add(notes, masses);
    if (stage->frame.moves)
        g_ptr_array_add(notes, g_strdup(_("Seen from the centre of mass")));
    if (shows[CAROM_SHOW_STROBE])
        g_ptr_array_add(notes,
                        g_strdup_printf(_("A flash every %s s"),
                                        carom_number_rounded(stage->display->strobe_interval, 3).text));
    guint count = carom_model_body_count(stage->model);
    guint detailed = count_detailed(stage);
    if (detailed < count)
        g_ptr_array_add(notes, g_strdup_printf(_("Details for %u of the %u balls"), detailed, count));
    else if (shows[CAROM_SHOW_ARROWS] && count > MOST_ARROWS)
        g_ptr_array_add(notes, g_strdup_printf(_("Arrows on %d of the %u balls"), MOST_ARROWS, count));
    if (carom_run_is_at_chosen_impact(stage->run))
        g_ptr_array_add(notes, g_strdup(blow_of(stage->run).kind == BLOW_STRING
                                            ? _("Just before the string snaps taut")
                                            : _("Just before the impact")));
    if (impact_is_split(stage))
        g_ptr_array_add(notes, g_strdup(_("u before, v after; n normal, t tangential")));
    return notes;
}

double notes_height(const Stage *stage)
{
    g_autoptr(GPtrArray) notes = list_notes(stage);
    return notes->len * (NOTE_HEIGHT + NOTE_GAP);
}

void draw_notes(const Stage *stage, CaromVec corner)
{
    g_autoptr(GPtrArray) notes = list_notes(stage);
    for (guint i = 0; i < notes->len; i++)
        draw_note(stage, &corner, g_ptr_array_index(notes, i));
}
