"""The wire of mtg-conformance: JSON lines on standard input and output. It needs no change."""

import json
import sys
import traceback
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


class Unsupported(Exception):
    """The engine lacks something. The second argument names the card or feature."""


class Refused(Exception):
    """The engine rejected an action, and the game is as it was."""


class Aborted(Exception):
    """The runner has no answer to a question. This game is over; let the exception pass."""


def serve(adapter: Any) -> None:
    wire, sys.stdout = sys.stdout, sys.stderr  # What the engine prints goes to the log.
    messages = map(json.loads, sys.stdin.buffer)
    request: Json = {}

    def send(reply: Json) -> None:
        print(json.dumps({"id": request["id"], **reply}), file=wire, flush=True)

    def ask(question: Json) -> Any:
        send({"question": question})
        message: Json = next(messages, {})
        if "answer" not in message:
            raise Aborted
        return message["answer"]

    calls: dict[str, Callable[[], Json | None]] = {
        "describe": adapter.describe,
        "place": lambda: adapter.place(request["position"]),
        "act": lambda: adapter.act(request["action"], ask),
        "close": lambda: None,
    }
    for request in messages:
        try:
            send({"result": calls[request["call"]]()})
        except Unsupported as lack:
            send(dict(zip(("unsupported", "missing"), lack.args, strict=False)))
        except Refused as refusal:
            send({"refused": str(refusal)})
        except Aborted:
            send({"aborted": True})
        except Exception as error:
            traceback.print_exc()
            send({"error": repr(error)})
        if request["call"] == "close":
            break
