#include "scene/text/errors.h"

G_DEFINE_QUARK(CaromSceneError, carom_scene_error)
