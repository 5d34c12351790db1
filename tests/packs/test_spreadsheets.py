"""Workbooks and .csv files, as spreadsheets save them and as people keep them."""

import csv
from datetime import date
from io import BytesIO, StringIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

import assets
import engine
from bot.narration.packs import _fingerprint, summary
from bot.packfiles import Form, convert_file, ending_of, read_file, template, vet_file, write_pack
from engine.cards.base import Span
from engine.cards.sheets import SHEETS, columns_of, title_of
from engine.errors import PackError
from tests.packs.samples import BASE, HEADER, PEAT_COUNTRY, REGION, changed, vetted

GUNS = [
    ["Name", "Cost", "Kill", "Fire modes", "Keywords", "Ammo"],
    ["Héron", 4, "7+, 9+", "Semi, Burst", "Suppressed", 5],
    ["Eel", 1, 8, "", "", 3],
]
CLEAN = vetted(
    HEADER.replace("Extra", "My guns")
    + """
    [weapons.heron]
    name = "Héron"
    cost = 4
    kill = [7, 9]
    modes = [{ name = "Semi", dice = 1 }, { name = "Burst", dice = 2 }]
    keywords = ["silenced"]
    ammo = 5
    [weapons.eel]
    name = "Eel"
    cost = 1
    kill = [8]
    ammo = 3
    """
)


def workbook(then=lambda sheet: None, **sheets):
    """A pair is a formula and its value. `then` gets the last sheet."""
    with Workbook(file := BytesIO(), {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, tuple):
                        sheet.write_formula(row, column, cell[0], None, cell[1])
                    else:
                        sheet.write(row, column, cell)
        then(sheet)
    return file.getvalue()


def delimited(rows, encoding="utf-8", **dialect):
    csv.writer(file := StringIO(), **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def read(data, name="My_guns.xlsx"):
    return vet_file(data, name, BASE).pack


def problems(data, name="My_guns.xlsx"):
    with pytest.raises(PackError) as error:
        read(data, name)
    return str(error.value).splitlines()


def with_cell(row, column, value):
    rows = [list(cells) for cells in GUNS]
    rows[row][column] = value
    return rows


def repacked(data, name, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


def test_our_whole_pack_survives_the_round_trip():
    ours = engine.load_pack(assets.base_pack())
    book = convert_file(assets.base_pack().encode(), "base.toml", Form.XLSX, BASE)
    for data in book, convert_file(book, "base.xlsx", Form.TOML, BASE):
        back = engine.load_pack(read_file(data))
        assert _fingerprint(back) == _fingerprint(ours)
        assert back.model_dump_json() == ours.model_dump_json()  # the decks' order too


@pytest.mark.parametrize("form", Form)
def test_a_pack_that_extends_ours_is_converted_with_only_its_own_cards(form):
    data = convert_file(REGION.encode(), "", form, BASE)
    assert vet_file(data, "", BASE) == vet_file(REGION.encode(), "", BASE)
    assert ending_of(data) == form
    assert engine.load_pack(read_file(write_pack(BASE, form))) == BASE


KEPT = {
    "clean": GUNS,
    "title": [["My guns"], [], ["Cost", "is in points"], *GUNS],
    "empty rows": [[], GUNS[0], [], GUNS[1], [""] * 6, [" "], GUNS[2]],
    "reordered": [row[::-1] for row in GUNS],
    "shifted": [["", *row] for row in GUNS],
    "case": [[" NAME", "cost ", "KILL", "fire_modes", "Keyword", "ammo*"], *GUNS[1:]],
    "notes": [[*GUNS[0], "Notes"], [*GUNS[1], "box 2"], [*GUNS[2], ""], [""] * 6 + ["to do"]],
    "headings again": [*GUNS[:2], GUNS[0], GUNS[2]],
    "total": [*GUNS, ["Total", 5]],
    "example": [GUNS[0], ["e.g. Carbine", "any"], *GUNS[1:]],
    "4.0": with_cell(1, 1, "4.0"),
}


@pytest.mark.parametrize("rows", KEPT.values(), ids=KEPT)
def test_a_sheet_as_people_keep_it_gives_the_same_pack(rows):
    assert read(workbook(Weapons=rows)) == CLEAN
    assert read(delimited(rows), "My_guns.csv") == CLEAN


@pytest.mark.parametrize(
    "dialect",
    [
        {"delimiter": ";", "encoding": "utf-8-sig"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"lineterminator": "\r", "quoting": csv.QUOTE_ALL},
    ],
)
def test_a_csv_is_read_however_it_is_saved_and_again_under_its_packs_name(dialect):
    data = delimited(GUNS, **dialect)
    assert read(data, "My guns.csv") == read(data, "My guns") == CLEAN
    assert ending_of(data) == "csv"


def test_a_formula_counts_for_its_value():
    assert read(workbook(Weapons=with_cell(1, 1, ("=0.1*40", 3.9999999999999996)))) == CLEAN


def test_a_merged_cell_counts_in_each_of_its_rows():
    data = workbook(lambda sheet: sheet.merge_range("B2:B3", 2), Weapons=GUNS)
    assert [read(data).weapons[name].cost for name in ("heron", "eel")] == [2, 2]


def test_what_is_taken_for_notes_is_named():
    data = workbook(Ideas=GUNS[:1], WEAPON=KEPT["notes"], Blank=[])
    vetted = vet_file(data, "My_guns.xlsx", BASE)
    assert vetted.pack == CLEAN
    assert summary(vetted)[-2].endswith("the sheet 'Ideas' and the column 'Notes' of WEAPON")


def test_a_sheets_kind_is_told_from_its_headings_or_else_asked_for():
    assert read(workbook(Sheet1=GUNS)) == CLEAN
    either = delimited([["Name", "Cost"], ["Calm", 1]])
    assert "could be those of Equipment or Skills" in problems(either, "cards.csv")[0]
    assert "calm" in read(either, "Cards_-_Skills.csv").skills
    assert "calm" in read(either, "equipment.csv").equipment


def test_cards_go_by_their_names_in_any_script():
    foe = ["Name", "Value", "Reticles", "Unrevealed"]
    data = workbook(Unrevealed=[foe, ["Шорох", 1, 1]], Hostiles=[foe, ["Ёж", 1, 1, "шорох"]])
    assert read(data).hostiles["ezh"].unrevealed == "shorokh"


def test_toml_takes_the_printed_words_and_names_too():
    gun = '[weapons.g]\nname = "Night Gun"\ncost = 1\nkill = 7\nammo = 1\n'
    words = 'keywords = ["Suppressed", "Night Goggles"]\nmodes = ["Semi", { name = "Auto" }]\n'
    place = '[locations.a]\nname = "Forest"\nscene = "forest"\n'
    pack = vetted(
        HEADER + gun + words + place + '[insertions.b]\nname = "B"\nfree_gear = "night gun"'
    )
    assert pack.weapons["g"].keywords == ("silenced", "goggles")
    assert [mode.dice for mode in pack.weapons["g"].modes] == [1, 3]
    assert (pack.insertions["b"].free_gear, pack.locations["a"].scene) == (("g",), "forest")


def test_every_problem_names_its_sheet_row_and_column():
    guns = [
        ["Guns"],
        [*GUNS[0], "Penetraton"],
        ["Héron", "four", "7, 900", "Semi", "Supressed", 5],
        ["Heron", ("=1/0", "#DIV/0!"), ("=3+4", ""), "", "", 1],
        ["Ash", 1, 7],
    ]
    places = [
        ["Name", "Reinforce", "Hostiles", "Lock"],
        ["Bog", date(2026, 1, 4), "1, 2, 3"],
        ["Cot", "1-2", "1, 2"],
        ["Shed", "", "", "Pick"],
    ]
    assert problems(workbook(Weapons=guns, Locations=places)) == [
        "Weapons, row 2, column G: 'Penetraton' is unknown; did you mean Penetration? "
        "If it is for notes, call it Notes",
        "Weapons, row 4, a new column (Id): row 3 has the id 'heron' too; give this one another",
        "Weapons, row 3, column B (Cost): write a whole number from 0 to 200, not 'four'",
        "Weapons, row 3, column C (Kill): write a whole number from 1 to 200, not '900'",
        "Weapons, row 3, column E (Keywords): 'Supressed' is unknown; did you mean Suppressed?",
        "Weapons, row 4, column B (Cost): its formula gives #DIV/0!; mend it, or if this is text "
        "that starts with + or -, format the column as Text and type it again",
        "Weapons, row 4, column C (Kill): its formula has no value saved with it; "
        "open the file in a spreadsheet, and save it again",
        "Weapons, row 5, column F (Ammo): a weapon needs ammo, unless it is expended or "
        "hand-to-hand",
        "Locations, row 2, column B (Reinforce): the spreadsheet has turned this into a date, as "
        'it does with "1-4" or "3/2/1"; format the column as Text, and type it again',
        "Locations, row 4, a new column (Lock need): is missing; "
        "write a whole number from 1 to 200",
        "Weapons, row 5, a new column (Id): 2 cards share the id 'ash', in soldiers and weapons: "
        "give one of them another",
        "Locations, row 3, column C (Hostiles): needs 3 values, one for each Resource tier",
    ]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (delimited(GUNS, "cp1252"), "a.csv", 'Save it as .xlsx, or as "CSV UTF-8"'),
        (b'Name,Cost,Kill\n"Eel,1,7\n', "a.csv", 'row 2: a " has no partner'),
        (b"Name,Cost,Ammo,Kill\nEel,1,3,7,9\n", "a.csv", "row 2: it has more cells than"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a.xls", "Save it as .xlsx"),
        (b"<html>Sign in</html>", "a.xlsx", "is no spreadsheet"),
        (workbook(Weapons=GUNS)[:-99], "a.xlsx", "damaged"),
        (workbook(Weapons=GUNS[1:]), "a.xlsx", "Weapons: there is no row of headings"),
        (workbook(Weapons=[row[::2] for row in GUNS]), "a.xlsx", "row 1: add a column for Cost"),
        (workbook(Weapons=with_cell(0, 3, "cost")), "a.xlsx", "two columns for Cost"),
        (workbook(Shopping=[["Milk", 2]]), "a.xlsx", "The file has no cards"),
        (workbook(Pack=[["Name"], ["A"], ["B"]]), "a.xlsx", "Pack, row 3: keep to one row"),
        (workbook(Pack=[["Name", "Extends"], ["A", "ours"]]), "a.xlsx", "column B (Extends)"),
        (workbook(Numbers=[["Tiers"], ["5, 30, 50"]]), "a.xlsx", "row 2, column A (Tiers): must"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_what_to_do(data, name, cause):
    assert cause in "\n".join(problems(data, name))


def test_a_small_file_that_would_swell_is_refused():
    sheet = "xl/worksheets/sheet1.xml"
    padded = repacked(workbook(Weapons=GUNS), sheet, lambda xml: xml + b" " * 2**25)
    far = workbook(lambda sheet: sheet.write("XFD1048576", 1), Weapons=GUNS)
    wordy = workbook(Weapons=GUNS, Notes=[["x" * 30_000] * 200])
    repeated = repacked(
        PEAT_COUNTRY,
        "content.xml",
        lambda xml: xml.replace(
            b"<table:table-row ", b'<table:table-row table:number-rows-repeated="9999999" ', 1
        ),
    )
    for data, cause in (
        (padded, "32 MB"),
        (far, "XFD1048576"),
        (wordy, "4,000,000"),
        (repeated, "cells"),
    ):
        assert len(data) < 100_000
        assert cause in problems(data)[0]


def test_a_damaged_workbook_is_refused_or_read():
    original, chance, refused = workbook(Weapons=GUNS), Random(1), 0

    def damage(xml):
        at = chance.randrange(len(xml) // 2, len(xml))
        return xml[:at] + chance.choice([b"9", b"-", b"A", b"", b"<"]) + xml[at + 1 :]

    for part in ["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml"] * 30:
        try:
            read_file(repacked(original, part, damage), "a.xlsx")
        except PackError:
            refused += 1
    assert 0 < refused < 90


def test_text_that_starts_with_an_equals_sign_stays_text():
    source = changed('"Punt"', '"=1+1"', '"White as noon', '"{=A1} <r>x</r> https://a.b')
    book = convert_file(source.encode(), "", Form.XLSX, BASE)
    assert read(book) == vetted(source)
    with ZipFile(BytesIO(book)) as parts:
        assert not any(
            b"<f" + end in parts.read(name)
            for name in parts.namelist()
            if "worksheets" in name
            for end in (b">", b" ")
        )


def test_the_template_has_every_column_and_its_examples_are_not_read():
    data = template(ours := engine.load_pack(assets.base_pack()))
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for section in SHEETS:
        headings, *rows = book.get_sheet_by_name(title_of(section)).to_python()
        assert headings == [column.heading for column in columns_of(section)]
        assert len(rows) == (section != "numbers")
    assert vet_file(data, "", ours)[1:] == (frozenset(), (), ())
    with ZipFile(BytesIO(data)) as parts:
        weapons = book.sheet_names.index("Weapons") + 1
        assert parts.read(f"xl/worksheets/sheet{weapons}.xml").count(b'type="list"') == 2
        assert b"The Kill number at each Range" in parts.read(f"xl/comments{weapons - 1}.xml")


def test_what_was_typed_into_the_template_in_libreoffice_is_read_as_typed():
    pack, own, _, skipped = vet_file(PEAT_COUNTRY, "", engine.load_pack(assets.base_pack()))
    warden, carbine = pack.hostiles["dyke-warden"], pack.weapons["heron-carbine"]
    assert (len(own), skipped, ending_of(PEAT_COUNTRY)) == (35, (), "ods")
    assert (warden.stays, str(warden.harm(9, 1))) == (Span(1, 8), "2 again")
    assert pack.unrevealed["marsh-light"].search == (3, 2, 1)
    assert ([mode.dice for mode in carbine.modes], carbine.penetration) == ([1, 2, 3], 1)
    assert pack.soldiers["jory-fenn"].gear == ("heron-carbine", "goggles")
    assert pack.weapons["eel-pistol"].flavor.startswith("=SUM(A1)")


def test_a_csv_that_speaks_of_a_format_is_still_handed_back_as_a_csv():
    assert ending_of(b"Name,Cost,Notes\nCalm,1,format = poker") == "csv"
