"""`python -m bullcow` is the `bullcow` command."""

from bullcow.cli import main

if __name__ == "__main__":
    main()
