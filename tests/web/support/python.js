// The real bridge, in this machine's Python, for tests of what the page does with its replies.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { python as program } from "../../../scripts/setup.js";
import { InputError } from "../../../web/src/runtime/errors.js";
import { decode, encode } from "../../../web/src/runtime/wire.js";

const SERVER = `
import json, sys
from gridlens import bridge
for line in sys.stdin:
    name, arguments, data = json.loads(line)
    reply, data = bridge.begin(name, arguments, bytes.fromhex(data))
    while (step := json.loads(reply))["kind"] == "progressed":
        reply, data = bridge.resume(step["job"], "null")
    print(json.dumps([reply, data.hex()]), flush=True)`;

const child = spawn(program, ["-c", SERVER], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
after(() => child.stdin.end());

export const python = {
  pending: 0,
  async request(name, args) {
    python.pending++;
    const { json, data } = encode(args);
    child.stdin.write(`${JSON.stringify([name, json, Buffer.from(data).toString("hex")])}\n`);
    const [reply, bytes] = JSON.parse((await replies.next()).value);
    python.pending--;
    const step = decode({ json: reply, data: Uint8Array.from(Buffer.from(bytes, "hex")) });
    if (step.kind === "refused") throw new InputError(step.refusal);
    return step.reply;
  },
};
