from bullcow.service.players import TERMINAL, Players
from bullcow.store import schema


def test_a_token_names_one_player_across_restarts(start):
    players = Players(start().store.database)
    first, second = players.register(), players.register()
    assert len({players.identify(first), players.identify(second), None}) == 3
    assert Players(start().store.database).identify(first) == players.identify(first)


def test_nothing_in_the_database_serves_as_a_token(matches):
    players = Players(matches.store.database)
    players.register()
    with matches.store.database.connect() as connection:
        row = connection.execute(schema.players.select()).one()
    assert {players.identify(str(text)) for text in (*row, TERMINAL, "", "\ud800")} == {None}
