"""`python -m mtg_conformance`."""

from mtg_conformance.cli import main

if __name__ == "__main__":
    main()
