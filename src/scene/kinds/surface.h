/* The properties of anything that has a surface of its own, in a member of that name. */
#pragma once

#include "scene/kind.h"

#define OWN_VALUE(Item, member, most)                                                                        \
    IN_MODEL(Item, member), .fallback = NAN, .allowed = {0, (most)}, .version = 2, .blank = N_("as the scene")

#define SURFACE_PROPERTIES(Item)                                                                             \
    {"elasticity",                                                                                           \
     CAROM_TYPE_NUMBER,                                                                                      \
     N_("Elasticity"),                                                                                       \
     NULL,                                                                                                   \
     N_("Its own; where two things give one, the smaller is used"),                                          \
     .heading = N_("Its surface"),                                                                           \
     OWN_VALUE(Item, surface.elasticity, 1)},                                                                \
        {"friction",                                                                                         \
         CAROM_TYPE_NUMBER,                                                                                  \
         N_("Friction"),                                                                                     \
         NULL,                                                                                               \
         N_("Its own; where two things give one, the smaller is used"),                                      \
         OWN_VALUE(Item, surface.friction, 100)},                                                            \
    {                                                                                                        \
        "static_friction", CAROM_TYPE_NUMBER, N_("Static friction"), NULL,                                   \
            N_("The coefficient until it starts to slide"), OWN_VALUE(Item, surface.static_friction, 100)    \
    }
