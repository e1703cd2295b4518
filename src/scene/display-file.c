#include "scene/display-file.h"

void display_read(Node *root, CaromScene *scene)
{
    CaromDisplay *display = &scene->display;
    *display = carom_display_default(scene->model->settings.size);
    Node show = node_object(root, "show");
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display->shows[id] = node_flag(&show, carom_switch(id)->key, display->shows[id]);
    node_finish(&show);
}
