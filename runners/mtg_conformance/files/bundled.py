"""Where the bundled cases, cards and schemas are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_CHECKOUT = _PACKAGE.parents[1]
# A wheel carries the data inside the package; an editable install reads the checkout.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _CHECKOUT

CASES = _ROOT / "cases"
CARDS = _ROOT / "cards"
SCHEMAS = _ROOT / "schema"
