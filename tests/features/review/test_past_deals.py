"""The list of past deals."""

from dataclasses import replace


def test_a_past_deal_with_moves_missing_is_not_reviewed(driver):
    driver.click("play")
    driver.play_deal()
    [past] = driver.app.store.save.recent_deals
    driver.app.store.set(recent_deals=(replace(past, deal=replace(past.deal, moves=past.deal.moves[:5])),))
    driver.click("back", "past", "deal0")
    driver.frame()
    assert "The saved moves of that deal could not be read." in driver.texts
