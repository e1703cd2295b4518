/* A slider, or a list of choices, for each of some settings. */
#pragma once

#include "app/session.h"

#define CAROM_TYPE_SETTING_LIST (carom_setting_list_get_type())
G_DECLARE_FINAL_TYPE(CaromSettingList, carom_setting_list, CAROM, SETTING_LIST, GtkBox)

/* With `in_full` each name says whose setting it is. */
CaromSettingList *carom_setting_list_new(CaromSession *session, gboolean in_full);

/* Rows for the same CaromSettings stay, so one may be in use. A pin makes a setting one of the scene's own.
 */
void carom_setting_list_show(CaromSettingList *self, const GArray *settings, gboolean has_pins);
