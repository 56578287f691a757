"""The ways of writing a score that a player can name, where the text could be read in two."""

from bullcow.core.message import ContextMessage

# Each notation's name, as `--notation` takes it, with its title in a menu.
NOTATIONS = {
    "bulls-cows": ContextMessage("notation", "Bulls, then cows"),
    "cows-bulls": ContextMessage("notation", "Cows, then bulls"),
    "digits-order": ContextMessage("notation", "Digits, then Order"),
    "a-b": ContextMessage("notation", "A and B"),
    "strikes-balls": ContextMessage("notation", "Strikes and balls"),
    "plus-minus": ContextMessage("notation", "Plus and minus"),
}
