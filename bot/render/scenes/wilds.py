"""Scenes with nobody's lights on."""

from bot.render.scenes.canvas import FOOT, WIDTH, Canvas


def moor(c: Canvas) -> None:
    c.moon(290)
    c.hills(c.far, 100)
    c.hills(c.mid, 118, 7)
    c.hills(c.near, 138, 4)


def forest(c: Canvas) -> None:
    c.moon(262, 70, 12)
    c.pines(c.far, 128, 58, range(0, WIDTH, 13))
    c.hills(c.far, 120, 2)
    c.pines(c.mid, 138, 66, range(6, WIDTH, 27))
    c.pines(c.near, 144, 104, range(10, 200, 44))
    c.pines(c.near, 144, 136, range(322, WIDTH, 38))
    c.ground(136)


def marsh(c: Canvas) -> None:
    c.moon(205, 74, 12)
    c.hills(c.mid, 100, 2)
    c.water(106, 205)
    c.near.oval(310, 140, 80, 12)
    c.near.line(306, 136, 310, 100, 300, 76, 304, 52, width=6)
    for bough in (310, 102, 334, 82, 340, 60), (302, 82, 278, 70, 270, 54), (334, 82, 358, 76):
        c.near.line(*bough, width=2.6)
    for x in *range(6, 150, 11), *range(246, 290, 13), 350, 364:
        top, lean = c.between(88, 118), c.between(-5, 5)
        c.near.line(x, FOOT, x + lean, top, width=1.3)
        c.near.oval(x + lean, top + 4, 2.2, 7)
    c.grass(FOOT, 20)


def river(c: Canvas) -> None:
    c.moon(236, 68, 11)
    c.water(94, 236)
    c.mid.shape(0, 72, 90, 80, 170, 90, 222, 95, 168, 106, 190, 116, 0, 132)
    c.mid.shape(WIDTH, 74, 310, 84, 252, 95, 276, 104, 268, 112, WIDTH, 126)
    c.pines(c.mid, 90, 28, range(4, 150, 12))
    c.near.shape(0, 112, 90, 120, 136, 132, 104, FOOT, 0, FOOT)
    c.near.shape(WIDTH, 112, 322, 124, 300, 138, 318, FOOT, WIDTH, FOOT)
    c.pines(c.near, 126, 84, range(332, WIDTH, 22))
    for x, y in (180, 138), (206, 143), (272, 132):
        c.near.oval(x, y, 9, 3.5)


def ridge(c: Canvas) -> None:
    c.land(c.far, 0, 104, 52, 70, 88, 92, 150, 58, 196, 96, 250, 66, WIDTH, 110)
    c.pale.shape(150, 58, 170, 75, 157, 71, 152, 80, 145, 69, 130, 69)
    c.land(c.mid, 0, 126, 70, 100, 124, 116, 200, 92, 270, 120)
    c.land(c.near, 0, 142, 150, 134, 224, 112, 252, 88, 284, 82, 306, 54, 336, 62, WIDTH, 44)
    c.pines(c.near, 128, 34, range(160, 216, 17))
    c.pines(c.near, 86, 30, range(262, 290, 16))


def beach(c: Canvas) -> None:
    c.moon(196, 70, 13)
    c.water(96, 196)
    c.mid.shape(256, 100, 276, 88, 290, 68, 330, 60, WIDTH, 62, WIDTH, 108)
    c.pale.line(0, 124, 70, 129, 150, 127, 240, 121, 320, 113, WIDTH, 112, width=2)
    c.land(c.near, 0, 132, 80, 136, 160, 134, 250, 127, WIDTH, 116)
    for x, y in (150, 134), (246, 128), (300, 124):
        for lean in -13, 2, 13:
            c.near.line(x - lean, y + 2, x + lean, y - 23, width=3.2)
    c.grass(122, 18, range(330, WIDTH, 3))


def snow(c: Canvas) -> None:
    c.land(c.far, 0, 112, 70, 66, 130, 100, 214, 58, 300, 104, WIDTH, 78)
    c.pale.shape(214, 58, 252, 78, 228, 75, 218, 86, 206, 73, 182, 74)
    c.pale.shape(70, 66, 96, 81, 74, 78, 64, 85, 50, 79)
    c.hills(c.pale, 118, 5)
    c.pines(c.mid, 122, 36, range(130, 200, 18))
    c.hills(c.bright, 139, 4)
    c.pines(c.near, 138, 88, range(290, WIDTH, 32))
    for _ in range(70):
        c.pale.disc(c.between(0, WIDTH), c.between(-140, 130), c.between(0.8, 1.6))
