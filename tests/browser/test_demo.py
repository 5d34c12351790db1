"""The demo in a real browser. Its dice are real too, so nothing here depends on a roll."""

import re

import pytest

pytestmark = pytest.mark.browser


def settle(page):
    page.wait_for_function("() => window.simcordPreview?.ready")


def messages(page):
    return page.locator(".channel-message")


def buttons(within, label):
    return within.get_by_role("button", name=re.compile(f"^{label}"))


def press(page, label):
    """The newest button that starts with this label."""
    with page.expect_response("**/api/action"):
        buttons(messages(page), label).last.click()
    settle(page)


def become(page, player):
    with page.expect_response("**/api/action"):
        page.get_by_label("Viewing as").select_option(label=player)
    settle(page)


def newest(page):
    return messages(page).last


def finish_turn(page):
    press(page, "Done")
    if buttons(newest(page), "Finish anyway").count():
        press(page, "Finish anyway")


def test_two_players_play_and_a_select_opens_below_three_boards(page):
    settle(page)
    assert "First Night" in newest(page).inner_text()
    become(page, "Blake")
    press(page, "Join")
    assert "@Blake" in newest(page).inner_text()
    press(page, "Start")

    # Nobody leaves the first slot, where there is no Hostile to interrupt.
    press(page, "Act")
    assert "2 Actions left" in newest(page).inner_text()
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
