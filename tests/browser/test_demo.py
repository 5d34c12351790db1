"""The demo in a real browser. Its dice are real too, so nothing here depends on a roll."""

import re
from datetime import UTC, datetime, timedelta

import pytest

import assets
import engine
from tests.packs.samples import PEAT_COUNTRY

pytestmark = pytest.mark.browser

PHONE = {"width": 390, "height": 780}


def expect(locator):
    from playwright.sync_api import expect  # the default suite need not load it

    return expect(locator)


def settle(page):
    page.wait_for_function("() => window.simcordPreview?.ready")


def act(page, gesture):
    settle(page)
    with page.expect_response("**/api/action"):
        gesture()
    settle(page)


def messages(page):
    return page.locator(".channel-message")


def newest(page):
    return messages(page).last


def buttons(within, label):
    return within.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))


def press(page, label):
    """The newest button that starts with this label."""
    act(page, buttons(messages(page), label).last.click)


def pick(page, select, option):
    select.click()
    act(page, page.get_by_role("option").filter(has_text=option).first.click)


def become(page, player):
    act(page, lambda: page.get_by_label("Viewing as").select_option(label=player))


def places(page):
    return page.get_by_role("navigation", name="Channels")


def visit(page, place):
    act(page, buttons(places(page), place).click)


def skip(page, span):
    act(page, buttons(page, f"+1 {span}").click)


def box(page):
    return page.locator("#channel-composer-input")


def send(page, line):
    settle(page)
    box(page).fill(line)
    act(page, lambda: box(page).press("Enter"))


def finish_turn(page):
    press(page, "Done")
    if buttons(newest(page), "Finish anyway").count():
        press(page, "Finish anyway")


def turns_of_the_first_mission():
    pack = engine.load_pack(assets.base_pack())
    return engine.start_game(pack, next(iter(pack.scenarios.values())).setup(), 1).board.turns_left


def shows_the_newest(page):
    message, view = newest(page).bounding_box(), page.get_by_role("log").bounding_box()
    return view["y"] < message["y"] + message["height"] <= view["y"] + view["height"] + 1


def scroll_to_the_top(page):
    page.get_by_role("log").hover()
    page.mouse.wheel(0, -100_000)
    page.wait_for_function("() => document.querySelector('[role=log]').scrollTop === 0")
    assert not shows_the_newest(page)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def clock(page):
    return datetime.fromisoformat(page.locator(".demo-clock time").get_attribute("datetime"))


def test_two_players_play_and_a_select_opens_below_three_boards(page):
    visit(page, "operations")
    assert "First Night" in newest(page).inner_text()
    become(page, "Blake")
    press(page, "Join")
    assert "@Blake" in newest(page).inner_text()
    become(page, "Alex")
    press(page, "Start")

    # Nobody leaves the first slot, where there is no Hostile to interrupt.
    press(page, "Act")
    assert "2 Actions" in newest(page).inner_text()
    for _ in range(2):
        for player in "Alex", "Blake":
            become(page, player)
            finish_turn(page)
    boards = page.locator(".gallery-image")
    assert boards.count() >= 3
    assert boards.last.evaluate("board => board.naturalWidth") == 1600

    press(page, "Inspect")
    newest(page).get_by_role("combobox").first.click()
    # The page polls and redraws by itself. The list has to stay open through that.
    for _ in range(3):
        page.wait_for_event("response", lambda response: "/api/state" in response.url)
    before = newest(page).inner_text()
    option = page.get_by_role("option").filter(has_text="Marlow")
    assert option.is_visible()
    with page.expect_response("**/api/action"):
        option.click()
    settle(page)
    assert newest(page).inner_text() != before
    assert "M4A1" in newest(page).inner_text()


def test_a_fresh_demo_starts_the_tutorial_and_has_room_for_more_missions(page):
    send(page, "/tutorial")
    expect(buttons(messages(page), "Act").first).to_be_visible()
    expect(page.locator(".gallery-image").first).to_be_visible()

    send(page, "/mission new thread:true")
    act(page, messages(page).locator(".mention", has_text="#").click)
    expect(page.locator("#channel-name")).to_have_text("Shadow War with Alex")
    expect(buttons(messages(page), "Join")).to_be_visible()

    visit(page, "+ New thread")
    expect(messages(page)).to_have_count(0)
    act(page, buttons(page, "Play a mission").click)
    press(page, "Start")
    expect(page.locator(".gallery-image").first).to_be_visible()


def test_a_typed_command_runs(page):
    send(page, "/mission new name:thin-line")
    expect(messages(page).filter(has_text="first seat")).to_contain_text("Thin Line")
    send(page, "/rule what is a reticle")
    expect(newest(page)).to_contain_text("Only you")
    expect(newest(page)).to_contain_text(re.compile("reticle", re.IGNORECASE))
    expect(box(page)).to_have_value("")

    posted = messages(page).count()
    for line, complaint in {
        "/nonsense": "no command /nonsense",
        "/mission new pace:slow": "live, post",
        "/mission new deadline:0": "deadline",
    }.items():
        send(page, line)
        expect(page.locator(".demo-complaint")).to_contain_text(complaint)
        expect(box(page)).to_have_value(line)
    assert messages(page).count() == posted

    box(page).fill("/rul")
    page.get_by_role("option").filter(has_text="/rule").first.click()
    page.keyboard.type("noise")
    expect(box(page)).to_have_value("/rule noise")
    act(page, lambda: page.keyboard.press("Enter"))
    expect(newest(page)).to_contain_text("Noise")
    send(page, "just talk")
    expect(newest(page)).to_contain_text("just talk")


def test_the_view_follows_answers_play_again_and_a_reload(page):
    visit(page, "operations")
    press(page, "Start")
    for line in "/board", "/rule noise", "/mission status", "/help":
        send(page, line)
        assert shows_the_newest(page), line
    scroll_to_the_top(page)
    send(page, "/rule alarm")
    assert shows_the_newest(page)
    for _ in range(turns_of_the_first_mission()):  # the squad stays put until time runs out
        finish_turn(page)
    press(page, "Play again")
    expect(buttons(newest(page), "Start")).to_be_in_viewport()

    become(page, "Blake")
    last = newest(page).get_attribute("data-message-id")
    page.reload()
    expect(newest(page)).to_have_attribute("data-message-id", last)
    settle(page)
    assert shows_the_newest(page)
    expect(page.get_by_label("Viewing as").locator(":checked")).to_have_text("Blake")


def test_a_reader_who_scrolled_up_is_told_of_new_messages_and_not_moved(page):
    for line in "/mission new", "/rule noise", "/help":
        send(page, line)
    scroll_to_the_top(page)
    send(another_tab(page), "over here")
    page.bring_to_front()
    expect(newest(page)).to_contain_text("over here")
    assert not shows_the_newest(page)
    act(page, buttons(page, "New messages").click)
    assert shows_the_newest(page)


def test_a_select_shows_what_is_in_force(page):
    visit(page, "operations")
    send(page, "/squad ammo soldier:Marlow gun:M4A1")
    black = newest(page).get_by_role("combobox").first
    for amount in 2, 1, 3:
        pick(page, black, f"{amount} black")
        expect(black).to_have_text(f"Black ammo: {amount}")

    # The other Soldier's panel has a select in the same position, with the same values.
    press(page, "Start")
    send(page, "/orders")
    stance = newest(page).get_by_role("combobox").first
    before = stance.inner_text()
    pick(page, stance, ": never")
    expect(stance).to_contain_text(": never")
    press(page, "Okafor")
    expect(stance).to_have_text(before)


def test_the_clock_runs_and_can_be_moved_on_to_play_by_post(page):
    settle(page)
    assert abs(clock(page) - datetime.now(UTC)) < timedelta(minutes=10)
    send(page, "/prefs via:dm")
    send(page, "/mission new pace:post deadline:30")
    become(page, "Blake")
    press(page, "Join")
    become(page, "Alex")
    press(page, "Start")
    become(page, "Blake")
    deadline = page.locator(".demo-timestamp").last
    expect(deadline).to_have_text("tomorrow")

    began = clock(page)
    skip(page, "min")
    skip(page, "day")
    assert clock(page) - began >= timedelta(days=1, minutes=1)
    expect(newest(page)).to_contain_text("@Blake")
    expect(deadline).to_have_text("in 6 hours")
    assert shows_the_newest(page)

    become(page, "Alex")
    visit(page, "Shadow War")
    expect(newest(page)).to_contain_text("last call")
    press(page, "Snooze")
    act(page, page.get_by_role("link", name="Go to the mission").last.click)
    expect(page.locator("#channel-name")).to_have_text("general")


HURRIED = (
    "from datetime import timedelta; from bot.demo import preview; from bot.cli import app;"
    "preview.SKIPS['hour'] -= timedelta(seconds=20); app()"
)


def test_the_owner_uploads_a_workbook_edits_a_card_and_plays(page):
    settle(page)
    box(page).fill("/pack add")
    page.get_by_role("option").filter(has_text="pack add").first.click()
    workbook = {"name": "peat.ods", "mimeType": "application/zip", "buffer": PEAT_COUNTRY}
    page.get_by_label("file attachment").set_input_files(workbook)
    act(page, page.locator("#send-message").click)
    expect(newest(page)).to_contain_text("How often the autopilot wins")

    send(page, "/pack edit card:Bailiffs")
    press(page, "Name, ")
    page.get_by_label("Attack").last.fill("1-6 miss/miss; 7-10 2 again/1")
    act(page, buttons(page, "Submit").click)
    expect(newest(page)).to_contain_text("1 card changed")
    press(page, "Save")
    expect(newest(page)).to_contain_text("Saved Peat Country")

    send(page, "/mission new name:stop the pumps")
    press(page, "Start")
    expect(page.get_by_role("log")).to_contain_text("Soldier Turn 1")


def test_a_phone_fits_the_game_and_a_modal(page):
    page.set_viewport_size(PHONE)
    visit(page, "operations")
    become(page, "Blake")
    press(page, "Join")
    become(page, "Alex")
    press(page, "Start")
    press(page, "Act")
    assert shows_the_newest(page)
    for control in [
        *newest(page).locator(".component-button").all()[-1:],
        *page.locator(".demo-clock button").all(),
        page.get_by_label("Viewing as"),
        box(page),
    ]:
        expect(control).to_be_in_viewport(ratio=1)
    for part in "html", "#preview-stage", "[role=log]":
        assert page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth"), part

    send(page, "/plan text:Go")
    press(page, "Plan")
    field = page.get_by_label("Leave it empty")
    expect(field).to_have_value("Go")
    field.fill("Go left")
    # A post from elsewhere redraws the page under the modal.
    tab = another_tab(page)
    visit(tab, "operations")
    send(tab, "over here")
    page.bring_to_front()
    expect(newest(page)).to_contain_text("over here")
    expect(buttons(page, "Submit")).to_be_in_viewport(ratio=1)
    act(page, buttons(page, "Submit").click)
    expect(page.get_by_role("log")).to_contain_text("Plan: Go left")
    expect(field).to_have_count(0)
