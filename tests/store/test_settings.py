from bullcow.store.settings import Settings


def test_the_last_value_is_remembered(start):
    settings = Settings(start().store.database)
    assert settings.get("words") is None
    settings.set("words", "bulls-cows")
    settings.set("words", "digits-order")
    assert Settings(start().store.database).get("words") == "digits-order"
