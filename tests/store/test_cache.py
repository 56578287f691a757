from bullcow.store.cache import SharedCache


def test_the_least_recently_used_goes_first():
    recent = SharedCache(2)
    recent.put("a", 1)
    recent.put("b", 2)
    recent.get("a")
    recent.put("c", 3)
    assert [recent.get(key) for key in "abc"] == [1, None, 3]
