"""Why the oracle may decline."""


class NotSupported(Exception):
    """A card or a situation is beyond the oracle. The message says what."""


class Illegal(Exception):
    """An action breaks a rule. It is raised before anything has changed (733.1)."""
