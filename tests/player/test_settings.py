from freecell.player.settings import Settings
from tests.fakes import FakeStore, profile_on

KEY = "freecell:settings"


def test_the_defaults_are_the_calm_ones():
    settings = Settings()
    assert settings.autoplay
    assert not any([settings.one_tap, settings.one_card, settings.sound, settings.vibration])


def test_changes_from_two_tabs_both_last():
    store = FakeStore()
    first, second = profile_on(store).preferences, profile_on(store).preferences
    first.change(sound=True)
    second.change(theme="dark")
    assert profile_on(store).preferences.settings == Settings(sound=True, theme="dark")


def test_a_value_of_the_wrong_kind_falls_back_alone():
    store = FakeStore({KEY: 'autoplay 1 "no"\none_tap 1 true'})
    assert profile_on(store).preferences.settings == Settings(one_tap=True)


def test_a_setting_of_a_newer_release_is_kept():
    store = FakeStore({KEY: "jokers 1 2"})
    profile_on(store).preferences.change(one_tap=True)
    assert store[KEY].startswith("jokers 1 2\none_tap ")


def test_an_agreement_among_the_ways_of_playing_agrees_to_nothing():
    assert not profile_on(FakeStore({KEY: "online 1 true"})).preferences.settings.online
