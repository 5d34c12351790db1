import pytest

from engine.cards.names import card_id, normalise


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("O'Neil", "oneil"),
        ("O’Neil", "O'NEIL"),
        ("Bjørn", "bjorn"),
        ("Łódź", "lodz"),
        ("Ħamrun", "hamrun"),
        ("Əli", "eli"),
        ("Hawaiʻi", "hawaii"),
        ("Straße", "strasse"),
        ("Ёлка", "елка"),
        ("Οδός", "ΟΔΟΣ"),
        ("Wolves 🐺", "wolves"),
        ("❤️", "❤"),
    ],
)
def test_a_name_is_the_same_however_it_is_typed(name, typed):
    assert normalise(name) == normalise(typed) != ""


def test_different_names_stay_different():
    names = [
        "Aim",
        "Aim+",
        "Лес",
        "Les",
        "李",
        "黎",
        "バス",
        "パス",
        "काम",
        "कीम",
        "🐺",
        "🦊",
        "wolf",
    ]
    assert len({*map(normalise, names), ""}) == len(names) + 1


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("O'Neil’s", "oneils"),
        ("O`Neil", "o-neil"),
        ("øłđıæœþðß", "oldiaeoethdss"),
        ("Aim+", "aim"),
        ("Wolf 🐺 Pack", "wolf-pack"),
        ("5.56×45 mm", "5-56-45-mm"),
        ("Mk Ⅱ™ – 90°", "mk-iitm-90"),
    ],
)
def test_the_ids_that_packs_hold_never_change(name, stored):
    assert card_id(name) == stored
