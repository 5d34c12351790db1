"""Scenes of engineering and industry."""

from bot.render.scenes.canvas import FOOT, GROUND, WIDTH, Canvas


def bridge(c: Canvas) -> None:
    c.hills(c.far, 100, 6)
    c.water(118, 200)
    c.near.block(0, 106, WIDTH, 7)
    for x in 24, 140, 256:
        c.near.block(x - 7, 110, 14, 40)
        c.near.line(x, 106, x + 20, 74, x + 96, 74, x + 116, 106, width=4)
        c.near.line(x + 20, 74, x + 39, 106, x + 58, 74, x + 77, 106, x + 96, 74, width=2)
        c.beam.disc(x + 58, 69, 8)
        c.lamp.disc(x + 58, 69, 2.6)
    c.near.block(365, 110, 14, 40)


def rail(c: Canvas) -> None:
    c.hills(c.far, 98, 8)
    c.beam.shape(176, 106, 0, 90, 0, 131)
    for puff in range(5):
        c.pale.disc(194 + puff * 15, 76 - puff * 3.5, 5 + puff * 1.4)
    c.near.block(176, 98, 62, 24, 8)
    for x, y, width in (187, 82, 10), (228, 86, 28), (262, 92, 54), (322, 92, 56):
        c.near.block(x, y, width, 123 - y, 2)
    c.window(236, 92, 12, 9)
    c.lamp.disc(176, 106, 3.4)
    for x in 190, 208, 226, 244, 274, 304, 334, 364:
        c.near.disc(x, 124, 7)
    c.near.line(0, 131, WIDTH, 131, width=2)
    for x in range(0, WIDTH, 10):
        c.near.block(x, 131, 5, 5)
    c.ground(135)


def depot(c: Canvas) -> None:
    c.hills(c.far, 106, 4)
    for x in 0, 40, 80:
        c.mid.shape(x, GROUND, x, 96, x + 40, 80, x + 40, GROUND)
    for x, top in (250, 72), (316, 84):
        c.near.oval(x + 28, top, 28, 8)
        c.near.block(x, top, 56, GROUND - top)
        c.mid.block(x, top + 14, 56, 3)
        c.far.line(x + 8, GROUND, x + 46, top + 2, width=1)
    c.warning.disc(278, 62, 2)
    c.streetlight(232, 70)
    for x, y in (150, 118), (168, 118), (159, 101), (196, 118):
        c.near.block(x, y, 16, 16, 1)
        c.far.line(x + 3, y + 3, x + 13, y + 13, width=1)
    c.ground()


def harbor(c: Canvas) -> None:
    c.moon(196, 70, 10)
    c.water(108, 196)
    c.near.shape(20, 104, 170, 100, 152, 124, 30, 124)
    c.near.block(40, 84, 44, 20)
    c.near.block(52, 72, 12, 14)
    c.near.line(126, 102, 126, 66, 168, 100, width=1.4)
    for x in 47, 59, 71:
        c.lamp.disc(x, 92, 2)
    c.near.block(232, 120, 146, 7)
    for x in range(238, WIDTH, 22):
        c.near.block(x, 120, 5, 30)
    c.lattice(322, 62, 120, 13)
    c.near.line(244, 66, 354, 62, 322, 42, 244, 66, width=2.6)
    c.near.line(256, 66, 256, 90, width=1)
    c.near.block(242, 90, 28, 13)
    c.window(316, 66, 10, 7)


def quarry(c: Canvas) -> None:
    c.land(c.far, 0, 66, 60, 66, 68, 84, 128, 84, 136, 102, 250, 102)
    c.land(c.far, 250, 102, 260, 80, 310, 80, 318, 58, WIDTH, 58)
    c.land(c.mid, 0, 96, 44, 96, 52, 114, 110, 114, 120, GROUND)
    c.land(c.mid, 312, GROUND, 322, 108, 346, 108, 352, 88, WIDTH, 88)
    c.beam.shape(246, 106, 140, 112, 150, GROUND, 200, GROUND)
    c.near.block(238, 122, 62, 12, 6)
    c.near.shape(244, 121, 246, 96, 270, 96, 274, 108, 298, 108, 298, 121)
    c.window(250, 100, 13, 9)
    c.near.line(250, 114, 212, 70, 178, 98, width=6)
    c.near.shape(170, 94, 188, 98, 186, 114, 170, 110)
    c.near.shape(130, GROUND, 156, 119, 168, 122, 190, GROUND)
    c.ground()


def tunnel(c: Canvas) -> None:
    c.hills(c.far, 104, 6)
    c.pines(c.mid, 78, 36, range(176, WIDTH, 19))
    c.mid.shape(30, FOOT, 110, 108, 160, 74, 230, 58, 320, 62, WIDTH, 76, WIDTH, FOOT)
    c.far.block(196, 72, 112, 120, 54)
    for joint in (252, 72), (214, 86), (290, 86), (197, 118), (307, 118):
        c.mid.line(*joint, 252, 126)
    c.near.block(208, 84, 88, 120, 44)
    c.ground(138)
    c.beam.block(240, 108, 24, 24, 10)
    c.lamp.disc(252, 116, 2.6)
    for foot, end in (214, 247), (290, 257):
        c.haze.line(foot, FOOT, end, 130)


def dam(c: Canvas) -> None:
    c.hills(c.far, 72, 6)
    c.mid.block(50, 84, 290, 66)
    c.near.block(50, 80, 290, 6)
    c.water(136, 220)
    for x in 160, 206, 252:
        c.pale.shape(x, 94, x + 22, 94, x + 26, 138, x - 4, 138)
        for streak in 5, 11, 17:
            c.bright.line(
                x + streak, c.between(96, 112), x + streak, c.between(120, 136), width=0.8
            )
        c.bright.oval(x + 11, 138, 19, 3)
        c.near.block(x + 2, 66, 18, 16)
        c.lamp.block(x + 8, 71, 6, 5)
    c.near.shape(0, 62, 48, 72, 78, 104, 118, FOOT, 0, FOOT)
    c.near.shape(WIDTH, 54, 336, 68, 318, 108, 298, FOOT, WIDTH, FOOT)
