"""Scenes where people live, or used to."""

from bot.render.scenes.canvas import FOOT, GROUND, WIDTH, Canvas


def field(c: Canvas) -> None:
    c.moon(200, 76, 16)
    c.hills(c.far, 102, 6)
    c.hills(c.mid, 118, 4)
    c.tree(c.near, 312, GROUND + 2, 84)
    for x, size in (168, 13), (226, 10):
        c.near.disc(x, GROUND - size + 4, size)
    c.ground()
    c.grass(GROUND + 1, 13)


def road(c: Canvas) -> None:
    c.hills(c.far, 88, 7)
    c.mid.block(0, 98, WIDTH, 52)
    c.pines(c.mid, 100, 30, range(0, 170, 12))
    c.haze.shape(214, 98, 222, 98, 300, FOOT, 130, FOOT)
    for y, length in (103, 3), (111, 6), (123, 9), (138, 12):
        c.bright.line(218, y, 218, y + length, width=length / 4)
    for x, y, tall in (244, 104, 24), (278, 120, 50), (340, FOOT, 100):
        c.near.line(x, y, x, y - tall, width=tall / 24)
        c.near.line(x - tall / 7, y - tall * 0.9, x + tall / 7, y - tall * 0.9, width=tall / 34)
    c.near.line(244, 82, 262, 81, 278, 75, 310, 72, 340, 60, WIDTH, 56, width=0.8)
    c.pines(c.near, FOOT, 88, range(8, 100, 34))


def village(c: Canvas) -> None:
    c.hills(c.far, 96, 8)
    for x in 56, 130, 206, 330:
        c.house(c.mid, x, GROUND, 38, 36)
    c.near.block(278, 76, 22, 60)
    c.near.shape(274, 77, 289, 34, 304, 77)
    c.lamp.disc(289, 88, 4)
    for x, width, tall in (12, 52, 28), (88, 48, 24), (162, 56, 30), (236, 44, 24), (312, 54, 26):
        c.house(c.near, x, GROUND, width, tall)
        c.window(x + width * 0.55, GROUND - tall + 7)
    c.ground()


def farm(c: Canvas) -> None:
    c.hills(c.far, 104, 7)
    c.tree(c.mid, 60, 130, 56)
    c.near.shape(206, GROUND, 206, 100, 218, 78, 248, 64, 278, 78, 290, 100, 290, GROUND)
    c.window(243, 82, 10, 10)
    c.beam.block(234, 106, 28, 28)
    c.near.line(234, 106, 262, GROUND, 262, 106, 234, GROUND, width=2)
    c.near.block(298, 56, 32, 100, 16)
    c.lattice(156, 80, GROUND, 9)
    for across, up in (16, 0), (11, 11), (0, 16), (-11, 11):
        c.near.line(156 - across, 76 - up, 156 + across, 76 + up, width=3.4)
    c.fence(13, range(0, WIDTH + 18, 18))
    c.ground()


def manor(c: Canvas) -> None:
    c.hills(c.far, 108, 5)
    c.tree(c.mid, 50, GROUND, 72)
    c.tree(c.mid, 356, GROUND, 66)
    c.near.shape(140, GROUND, 140, 90, 154, 72, 308, 72, 322, 90, 322, GROUND)
    c.near.shape(200, 74, 231, 54, 262, 74)
    for x in 132, 306:
        c.near.block(x, 74, 24, 60)
        c.near.shape(x - 4, 75, x + 12, 46, x + 28, 75)
    for index, x in enumerate(range(166, 300, 20)):
        for storey, y in enumerate((88, 110)):
            (c.lamp if (index + 2 * storey) % 3 else c.mid).block(x, y, 8, 12)
    c.fence(15, range(0, 130, 7))
    c.ground()


def ruins(c: Canvas) -> None:
    c.moon(176, 76, 13)
    c.hills(c.far, 112, 5)
    c.mid.shape(30, GROUND, 30, 88, 48, 80, 54, 98, 76, 94, 84, 112, 112, 118, 116, GROUND)
    c.land(c.near, 218, 88, 232, 84, 236, 66, 262, 62, 272, 44, 294, 52, 300, 70)
    c.land(c.near, 300, 70, 324, 66, 330, 90, 352, 100, 358, GROUND)
    for x, y in (234, 96), (268, 78), (302, 92):
        c.haze.block(x, y, 17, 32, 8)
    for x, tall in (134, 44), (162, 24), (190, 36):
        c.near.shape(x, GROUND, x, GROUND - tall, x + 11, GROUND - tall + 6, x + 11, GROUND)
    for _ in range(24):
        c.near.disc(c.between(0, WIDTH), GROUND + 1, c.between(2, 7))
    c.ground()
