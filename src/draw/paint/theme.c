#include "draw/paint/theme.h"

#define INKS_ON_LIGHT                                                                                        \
    .card = 0xffffff, .ink = 0x20262e, .faint_ink = 0x59636f, .rule = 0xe1e6ec, .wall = 0x4a5666,            \
    .spring = 0x5b6675, .band = 0xa8621b, .handle = 0x3d4a5c, .velocity = 0x1c2733, .momentum = 0x7a3fc4,    \
    .acceleration = 0x00808a, .force = 0xc2185b, .instrument = 0x7a5a00, .solid = 0xdcc6a2,                  \
    .speeds = {0x0b2a8a, 0xb03a92, 0xff9500},                                                                \
    .curves = {0x0072b2, 0xcf3030, 0x008a63, 0xb57b00, 0xb4588f, 0x20262e},                                  \
    .energies = {0x008a63, 0xb4588f, 0x0072b2, 0xb57b00, 0xd04a00, 0x20262e}

const CaromTheme *carom_theme_light(void)
{
    static const CaromTheme theme = {.backdrop = 0xe6ebf1, .table = 0xf9fbfd, INKS_ON_LIGHT};
    return &theme;
}

const CaromTheme *carom_theme_paper(void)
{
    static const CaromTheme theme = {.backdrop = 0xffffff, .table = 0xffffff, INKS_ON_LIGHT};
    return &theme;
}

const CaromTheme *carom_theme_grey(void)
{
    static const CaromTheme theme = {
        .grey = TRUE,
        .backdrop = 0xffffff,
        .table = 0xffffff,
        .card = 0xffffff,
        .ink = 0x000000,
        .faint_ink = 0x444444,
        .rule = 0xdddddd,
        .wall = 0x444444,
        .solid = 0xe4e4e4,
        .speeds = {0x000000, 0x888888, 0xffffff},
        .spring = 0x555555,
        .band = 0x666666,
        .handle = 0x333333,
        .velocity = 0x000000,
        .momentum = 0x555555,
        .acceleration = 0x6a6a6a,
        .force = 0x333333,
        .instrument = 0x333333,
        .curves = {0x000000, 0x666666, 0x333333, 0x777777, 0x222222, 0x555555},
        .energies = {0x333333, 0x777777, 0x555555, 0x777777, 0x555555, 0x000000},
    };
    return &theme;
}

const CaromTheme *carom_theme_dark(void)
{
    static const CaromTheme theme = {
        .backdrop = 0x171b21,
        .table = 0x232a33,
        .card = 0x1e2229,
        .ink = 0xeef1f5,
        .faint_ink = 0xa9b3c0,
        .rule = 0x343c47,
        .wall = 0x9eabbc,
        .solid = 0x554a3d,
        .speeds = {0x3d6df0, 0xe575bd, 0xffd83d},
        .spring = 0xb2bdcb,
        .band = 0xe0a45e,
        .handle = 0xc9d3e0,
        .velocity = 0xf4f7fa,
        .momentum = 0xc3a0ff,
        .acceleration = 0x45d6df,
        .force = 0xff85b0,
        .instrument = 0xf2d272,
        .curves = {0x56b4e9, 0xff7a70, 0x2fc79b, 0xf0c040, 0xe29ac4, 0xeef1f5},
        .energies = {0x2fc79b, 0xe29ac4, 0x56b4e9, 0xf0c040, 0xff7f45, 0xeef1f5},
    };
    return &theme;
}

const CaromTheme *carom_theme_stark_light(void)
{
    static const CaromTheme theme = {
        .stark = TRUE,
        .backdrop = 0xffffff,
        .table = 0xffffff,
        .card = 0xffffff,
        .ink = 0x000000,
        .faint_ink = 0x000000,
        .rule = 0xa8a8a8,
        .wall = 0x000000,
        .solid = 0xc4c4c4,
        .speeds = {0x001a70, 0x962a7a, 0xe07800},
        .spring = 0x000000,
        .band = 0x7a4210,
        .handle = 0x000000,
        .velocity = 0x000000,
        .momentum = 0x5c24a6,
        .acceleration = 0x005a61,
        .force = 0x990f45,
        .instrument = 0x5f4600,
        .curves = {0x005686, 0xa51c1c, 0x005e43, 0x6e4b00, 0x863465, 0x000000},
        .energies = {0x005e43, 0x863465, 0x005686, 0x6e4b00, 0x963400, 0x000000},
    };
    return &theme;
}

const CaromTheme *carom_theme_stark_dark(void)
{
    static const CaromTheme theme = {
        .stark = TRUE,
        .backdrop = 0x000000,
        .table = 0x000000,
        .card = 0x000000,
        .ink = 0xffffff,
        .faint_ink = 0xffffff,
        .rule = 0x606060,
        .wall = 0xffffff,
        .solid = 0x484848,
        .speeds = {0x4d7dff, 0xf08ad0, 0xffe95c},
        .spring = 0xffffff,
        .band = 0xf0bc80,
        .handle = 0xffffff,
        .velocity = 0xffffff,
        .momentum = 0xd3b8ff,
        .acceleration = 0x6ae8f0,
        .force = 0xffa3c4,
        .instrument = 0xffe28a,
        .curves = {0x7cc8f5, 0xff9a92, 0x4ee0b4, 0xffd45c, 0xf0b2d8, 0xffffff},
        .energies = {0x4ee0b4, 0xf0b2d8, 0x7cc8f5, 0xffd45c, 0xff9a68, 0xffffff},
    };
    return &theme;
}
