from tests.support.terminal import CTRL_C, Terminal, piped

PAIR = ("duel", "--name", "Ann", "--name", "Bob")
SECRET_PROMPT = "draws one) >"


def test_two_people_take_turns_and_a_duel_is_resumed():
    assert piped(*PAIR, lines=["2758", "9146", "1234"]).stdout == "Ann: 1 1234 0B 2C\n"
    done = piped("duel", lines=["2758", "9146"])
    assert "Resuming" in done.stderr
    assert done.stdout.splitlines() == [
        "Bob: 1 2758 4B 0C",
        "Digitally correct! Solved in 1 guess.",
        "Bob wins. Score: Ann 0, Bob 1.",
        "Ann: 2 9146 4B 0C",
        "Digitally correct! Solved in 2 guesses.",
    ]


def test_players_without_names_have_the_default_ones_and_none_is_stored(home):
    assert piped("duel", lines=["2758", "9146", "1234"]).stdout == "Player 1: 1 1234 0B 2C\n"
    assert not any(b"Player 1" in file.read_bytes() for file in home.iterdir())


def test_a_bad_piped_secret_is_an_error_and_is_not_repeated():
    done = piped("duel", lines=["7758", "1234"])
    assert (done.returncode, done.stdout) == (2, "")
    assert "repeats" in done.stderr
    assert "7" not in done.stderr


def test_secrets_stay_hidden_and_a_rematch_keeps_the_score():
    with Terminal(*PAIR) as terminal:

        def set_both():
            terminal.answer(SECRET_PROMPT, "2758")
            terminal.answer("then press Enter.", "")
            terminal.answer(SECRET_PROMPT, "9146")

        set_both()
        terminal.see("Over to Ann")
        assert not [secret for secret in ("2758", "9146") if secret in terminal.raw]
        terminal.answer("1 >", "9146")
        terminal.see("Over to Bob")
        terminal.answer("1 >", "give up")
        terminal.answer("Rematch? [Y/n]", "")
        set_both()
        terminal.see("Round 2. Score: Ann 1, Bob 0.")
        terminal.answer("1 >", "", CTRL_C)
        assert terminal.finish() == 0
        assert terminal.text.endswith("To go on with it: bullcow duel")


def test_the_computer_shows_its_mean_and_finds_the_number():
    done = piped("duel", "--computer", "hard", lines=["2758", "give up"])
    assert "5.1 guesses on average" in done.stderr
    assert "2758 4B 0C" in done.stdout + done.stderr
