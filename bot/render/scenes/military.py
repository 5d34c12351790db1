"""Scenes behind the wire."""

from bot.render.scenes.canvas import GROUND, WIDTH, Canvas


def checkpoint(c: Canvas) -> None:
    c.hills(c.far, 102, 7)
    c.pines(c.mid, GROUND, 56, range(4, 130, 20))
    c.streetlight(250, 64)
    c.near.block(284, 92, 52, 42)
    c.near.shape(274, 93, 282, 83, 338, 83, 346, 93)
    c.window(294, 100, 28, 13)
    c.near.block(266, 108, 9, 26)
    for stripe, x in enumerate(range(146, 266, 15)):
        (c.bright if stripe % 2 else c.warning).block(x, 111, 15, 4)
    c.near.block(146, 115, 3, 19)
    for x, y in (346, 126), (362, 126), (354, 118):
        c.near.block(x, y, 17, 9, 4)
    c.ground()


def tower(c: Canvas) -> None:
    c.hills(c.far, 98, 9)
    c.hills(c.mid, 122, 4)
    c.beam.shape(296, 66, 50, GROUND, 196, GROUND)
    c.lattice(312, 80, GROUND, 22)
    c.near.block(294, 54, 36, 26)
    c.near.block(288, 77, 48, 4)
    c.near.shape(284, 56, 312, 36, 340, 56)
    c.window(298, 60, 14, 11)
    c.fence(26, range(0, WIDTH + 14, 14))
    c.ground()


def barracks(c: Canvas) -> None:
    c.hills(c.far, 96, 6)
    c.mid.shape(10, GROUND, 10, 102, 22, 90, 130, 90, 142, 102, 142, GROUND)
    for x in 150, 272:
        c.near.block(x, 104, 98, 30)
        c.near.shape(x - 5, 106, x + 10, 90, x + 88, 90, x + 103, 106)
        c.near.block(x + 70, 80, 4, 12)
        for offset in 10, 32, 54, 76:
            c.window(x + offset, 111, 11, 8)
    c.near.line(260, GROUND, 260, 56, width=2)
    c.near.shape(260, 57, 274, 60, 290, 58, 287, 66, 291, 74, 274, 75, 260, 72)
    c.fence(16, range(0, 150, 12))
    c.ground()


def radar(c: Canvas) -> None:
    c.hills(c.far, 106, 8)
    c.pale.disc(74, 100, 19)
    c.mid.block(56, 110, 36, 24)
    for radius in 24, 35, 46:
        c.pale.arc(268, 68, radius, 1.4, 165, 215)
    c.lattice(296, 92, GROUND, 16)
    c.near.arc(288, 72, 34, 34, -40, 140)
    c.near.line(266, 90, 268, 60, 310, 53, width=1.4)
    c.warning.disc(268, 60, 2.8)
    c.near.block(166, 110, 66, 24)
    c.near.line(180, 110, 180, 78, width=1.4)
    c.near.line(172, 86, 188, 86, width=1.4)
    c.window(204, 116, 16, 8)
    c.ground()


def bunker(c: Canvas) -> None:
    c.hills(c.far, 98, 7)
    c.mid.oval(270, 140, 140, 58)
    c.near.shape(190, GROUND, 204, 102, 198, 102, 206, 86, 326, 86, 334, 102, 328, 102, 342, GROUND)
    c.near.line(312, 88, 316, 50, width=1.2)
    c.beam.shape(222, 106, 110, 112, 130, GROUND, 222, 112)
    for x in 222, 252, 282:
        c.lamp.block(x, 106, 24, 5)
    for x in range(4, 190, 11):
        c.near.arc(x, 125, 10, 1.1)
    c.grass(87, 7, range(210, 324, 4))
    c.ground()


def airfield(c: Canvas) -> None:
    c.hills(c.far, 108, 4)
    c.mid.oval(56, GROUND, 62, 42)
    c.beam.block(28, 110, 56, 24)
    c.near.block(330, 78, 16, 56)
    c.near.shape(318, 62, 358, 62, 352, 82, 324, 82)
    c.window(325, 67, 26, 8)
    c.near.line(338, 62, 338, 44)
    c.near.block(142, 106, 110, 17, 8)
    c.near.shape(240, 106, 268, 104, 286, 80, 297, 80, 293, 110, 240, 123)
    c.mid.shape(184, 109, 212, 109, 236, 119, 218, 119)
    c.haze.block(150, 109, 11, 4, 2)
    c.warning.disc(292, 78, 2)
    for x in 162, 212:
        c.near.line(x, 120, x, 130, width=2)
        c.near.disc(x, 130, 4)
    c.ground()
    for x in range(10, WIDTH, 28):
        c.lamp.oval(x, 142, 2.6, 1.4)


def helipad(c: Canvas) -> None:
    c.hills(c.far, 106, 7)
    c.ground(124)
    c.far.oval(236, 137, 84, 10)
    for path in (222, 132, 218, 142), (250, 132, 254, 142), (220, 137, 252, 137):
        c.bright.line(*path, width=2)
    c.beam.shape(212, 98, 176, 138, 262, 138)
    c.near.oval(226, 86, 34, 15)
    c.near.shape(246, 76, 314, 79, 324, 62, 330, 62, 325, 86, 246, 96)
    c.near.block(224, 64, 6, 10)
    c.near.line(152, 66, 302, 62, width=2)
    c.near.line(196, 104, 202, 108, 256, 108, width=2)
    for x in 212, 242:
        c.near.line(x, 98, x, 108, width=2)
    c.pale.shape(198, 85, 206, 77, 218, 75, 218, 85)
    c.warning.disc(327, 61, 2.2)
    for x in 148, 324:
        c.lamp.disc(x, 137, 2.2)
