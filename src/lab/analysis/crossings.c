#include "lab/analysis/crossings.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

guint carom_run_crossing_count(const CaromRun *run)
{
    return carom_crossings_until(carom_run_crossings(run), carom_run_time(run));
}

CaromSheet *carom_crossings_headings(void)
{
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_add_text(sheet, _("Light gate"));
    carom_sheet_add_text(sheet, _("Ball"));
    carom_sheet_take_text(sheet, carom_heading(_("Time"), "s"));
    carom_sheet_take_text(sheet, carom_heading(_("Speed"), "m/s"));
    return sheet;
}

void carom_crossings_add_rows(CaromSheet *sheet, const CaromRun *run, guint most)
{
    const CaromScene *scene = carom_run_scene(run);
    guint count = carom_run_crossing_count(run);
    for (guint i = count - MIN(count, most); i < count; i++) {
        const CaromCrossing *crossing = &g_array_index(carom_run_crossings(run), CaromCrossing, i);
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        carom_sheet_take_text(sheet, carom_subject_name(scene, CAROM_KIND_GATE, crossing->gate));
        carom_sheet_take_text(sheet, carom_body_name(scene, crossing->body));
        CaromGateReading reading = carom_run_read_gate(run, crossing);
        carom_sheet_add_clock_time(sheet, reading.time.value);
        carom_sheet_add_number(sheet, reading.speed.value);
    }
}
