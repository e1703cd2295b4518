/* Shares the height between the stage and the results under it. */
#pragma once

#include "app/session.h"

#define CAROM_TYPE_STAGE_SPLIT (carom_stage_split_get_type())
G_DECLARE_FINAL_TYPE(CaromStageSplit, carom_stage_split, CAROM, STAGE_SPLIT, GtkWidget)

GtkWidget *carom_stage_split_new(CaromSession *session, GtkWidget *stage, GtkWidget *results);
