"""Simulated players at conventional 4, some with a bad habit. They use nothing of bullcow's.

A player knows what is true of every number that still fits. A habit lists the guesses that go wrong in
the way that its name says. When there is nothing yet to get wrong in that way, the guess fits.
"""

from itertools import permutations

DIGITS = "0123456789"
CODES = ["".join(code) for code in permutations(DIGITS, 4) if code[0] != "0"]
LEGAL = set(CODES)
SWEEP = ["1234", "5678", "9012"]


def score(secret, guess):
    bulls = sum(map(str.__eq__, secret, guess))
    return bulls, len(set(secret).intersection(guess)) - bulls


def play(choose, rng):
    """One game's rows, as (guess, bulls, cows). `choose` gets the rows and the numbers that fit them."""
    secret, rows, left = rng.choice(CODES), [], CODES
    while not rows or rows[-1][0] != secret:
        guess = choose(rows, left, rng)
        result = score(secret, guess)
        rows.append((guess, *result))
        left = [code for code in left if score(code, guess) == result]
    return rows


def fitting(rows, left, rng):
    return rng.choice(left)


def sweeping(rows, left, rng):
    """Plays 1234, 5678 and 9012, but stops once four digits are found."""
    found = sum(bulls + cows for _, bulls, cows in rows)
    return SWEEP[len(rows)] if len(rows) < len(SWEEP) and found < 4 else rng.choice(left)


def sweeping_blindly(rows, left, rng):
    """Plays all three, whatever they score."""
    return SWEEP[len(rows)] if len(rows) < len(SWEEP) else rng.choice(left)


def careless(share, habits):
    """A player who, in that share of their guesses, falls into one of the habits."""

    def choose(rows, left, rng):
        meant = rng.choice(left)
        if not rows or rng.random() >= share:
            return meant
        allowed = LEGAL.difference(guess for guess, *_ in rows)
        for habit in rng.sample(habits, len(habits)):
            if spoilt := [guess for guess in habit(meant, rows, left, rng) if guess in allowed]:
                return rng.choice(spoilt)
        return meant

    return choose


def uses_a_digit_that_is_out(meant, rows, left, rng):
    """Puts such a digit in place of any other."""
    out = sorted(set(DIGITS).difference(*left))
    return [meant.replace(old, new) for old in meant for new in out]


def uses_a_digit_of_a_blank_row(meant, rows, left, rng):
    """The same, but only with the digits of a row that scored nothing. Most games give no chance to."""
    out = [digit for guess, bulls, cows in rows if not bulls + cows for digit in guess]
    return [meant.replace(old, new) for old in meant for new in out]


def leaves_out_a_digit_that_is_in(meant, rows, left, rng):
    """Puts any other digit in its place."""
    certain = sorted(set(DIGITS).intersection(*left))
    return [meant.replace(old, new) for old in certain for new in DIGITS if new != old]


def forgets_a_place(meant, rows, left, rng):
    """Has good digits, but puts one where it cannot be."""
    places = [set(digits) for digits in zip(*left, strict=True)]
    orders = map("".join, permutations(meant))
    return [order for order in orders if not all(map(set.__contains__, places, order))]


def miscounts_a_row(meant, rows, left, rng):
    """Is one out on one row's right digits or on its digits in place, and respects all the other rows."""
    others = list(rows)
    guess, bulls, cows = others.pop(rng.randrange(len(rows)))
    misread = {(bulls + 1, cows - 1), (bulls - 1, cows + 1), (bulls, cows + 1), (bulls, cows - 1)}
    return [
        code
        for code in CODES
        if score(code, guess) in misread and all(score(code, row[0]) == row[1:] for row in others)
    ]


HABITS = {
    "used_out_digit": uses_a_digit_that_is_out,
    "left_out_digit": leaves_out_a_digit_that_is_in,
    "forgot_place": forgets_a_place,
    "miscounted_row": miscounts_a_row,
}
