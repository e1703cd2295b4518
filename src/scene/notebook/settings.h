/* Any one number of a scene, for a notebook to record, a sweep to vary or a command line to replace. */
#pragma once

#include "scene/parameters.h"
#include "scene/secrets.h"

#include <jansson.h>

typedef enum {
    CAROM_IN_SCENE,
    CAROM_IN_BALL,
    CAROM_IN_SPRING,
    CAROM_IN_ANCHOR,
    CAROM_IN_WALL,
    CAROM_OWNERS
} CaromOwner;

/* The first ids are those of the parameters. */
enum { CAROM_SETTING_BALL_COUNT = CAROM_PARAMETERS, CAROM_SETTINGS = CAROM_PARAMETERS + 28 };

typedef struct {
    const char *key;   /* its place within its owner */
    const char *label; /* translated where it is shown */
    const char *unit;  /* "" for a pure number */
    CaromRange allowed;
    gssize offset; /* in the owner's part of a model, or −1 if the model does not keep it */
    CaromOwner owner;
    gboolean whole;
} CaromSettingKind;

typedef struct {
    guint id;
    guint which; /* the owner's index in its list */
} CaromSetting;

CaromSettingKind carom_setting_kind(guint id);

/* How many owners of this kind there are. */
guint carom_owner_count(const CaromModel *model, CaromOwner owner);

/* Its place in a file, such as "balls[2].mass"; and the way back. */
char *carom_setting_path(CaromSetting setting);
gboolean carom_setting_find(const char *path, CaromSetting *setting, GError **error);

/* A slider changes these in a running world. The others belong to the first state. */
static inline gboolean carom_setting_is_slider(CaromSetting setting)
{
    return setting.id <= CAROM_SETTING_BALL_COUNT;
}

/* The value in force; NAN if the model does not keep it, or has no such owner. */
double carom_setting_get(CaromSetting setting, const CaromModel *model);

/* Returns FALSE if the file has no such owner. */
gboolean carom_setting_write(CaromSetting setting, json_t *root, double value);

/* A number is hidden too if it is a hidden one under another name. What is hidden is locked. */
gboolean carom_setting_is_hidden(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets);
gboolean carom_setting_is_locked(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets);
