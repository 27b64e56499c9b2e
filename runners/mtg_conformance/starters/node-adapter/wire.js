// The wire of mtg-conformance: JSON lines on standard input and output. It needs no change.

import { Console } from "node:console";
import { createInterface } from "node:readline";

globalThis.console = new Console(process.stderr); // What the engine prints goes to the log.

// The engine lacks something. `missing` names the card or feature.
export class Unsupported extends Error {
  constructor(reason, missing) {
    super(reason);
    this.missing = missing;
  }
}

// The engine rejected an action, and the game is as it was.
export class Refused extends Error {}

// The runner has no answer to a question. This game is over; let the exception pass.
class Aborted extends Error {}

export async function serve(adapter) {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const receive = async () => JSON.parse((await lines.next()).value ?? "null");
  for (let request; (request = await receive()); ) {
    const send = (reply) => process.stdout.write(JSON.stringify({ id: request.id, ...reply }) + "\n");
    const ask = async (question) => {
      send({ question });
      const message = await receive();
      if (!message || message.abort) throw new Aborted();
      return message.answer;
    };
    const calls = {
      describe: () => adapter.describe(),
      place: () => adapter.place(request.position),
      act: () => adapter.act(request.action, ask),
      close: () => null,
    };
    try {
      send({ result: await calls[request.call]() });
    } catch (error) {
      if (error instanceof Unsupported) send({ unsupported: error.message, missing: error.missing });
      else if (error instanceof Refused) send({ refused: error.message });
      else if (error instanceof Aborted) send({ aborted: true });
      else {
        console.error(error);
        send({ error: String(error) });
      }
    }
    if (request.call === "close") break;
  }
  process.stdin.destroy();
}
