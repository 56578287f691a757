from concurrent.futures import ThreadPoolExecutor, wait

from bullcow.service.players import TERMINAL, Players
from bullcow.store import schema


def test_a_token_names_one_player_across_restarts(start):
    players = Players(start().store)
    first, second = players.register(), players.register()
    assert len({players.identify(first), players.identify(second), None}) == 3
    assert Players(start().store).identify(first) == players.identify(first)


def test_nothing_in_the_database_serves_as_a_token(matches):
    players = Players(matches.store)
    players.register()
    with matches.store.database.connect() as connection:
        row = connection.execute(schema.players.select()).one()
    assert {players.identify(str(text)) for text in (*row, TERMINAL, "", "\ud800")} == {None}


def test_a_new_player_takes_a_turn_among_the_writers(matches):
    players = Players(matches.store)
    with ThreadPoolExecutor() as pool:
        with matches.store.database.write_lock():
            registering = pool.submit(players.register)
            assert not wait([registering], timeout=0.1).done
        assert players.identify(registering.result())
