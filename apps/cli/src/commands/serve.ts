import type { OptionDefinition } from "@tagmill/batch/internal";
import type { ServeOptions } from "@tagmill/service";
import type { Command } from "commander";
import { addExamples, addOptions, QUIET_OPTION, valuesOf } from "../arguments/options.js";
import { note } from "../terminal.js";
import { addWorkOptions, workOptionsOf } from "./work-options.js";

const OPTIONS: OptionDefinition[] = [
  {
    name: "port",
    short: "p",
    type: "integer",
    placeholder: "n",
    description: "the port, or 0 for any that is free (default: 8080)",
    maximum: 65_535,
  },
  {
    name: "host",
    type: "string",
    placeholder: "address",
    description: "listen here; any but loopback needs a token (default: 127.0.0.1)",
  },
  {
    name: "token",
    type: "string",
    placeholder: "secret",
    description: "what requests must bring (default: $TAGMILL_TOKEN)",
  },
  { name: "allowFetch", type: "boolean", description: "fetch the public url that a request gives in place of a page" },
  { ...QUIET_OPTION, description: "log no requests" },
];

export default function define(command: Command): void {
  addOptions(command, OPTIONS);
  addWorkOptions(command);
  addExamples(command, [
    "tagmill serve --port 8080",
    "curl --data-binary @page.html 'http://127.0.0.1:8080/extract?format=json'",
  ]);
  command.action(async () => {
    const { quiet, token, ...given } = valuesOf<ServeOptions & { quiet?: boolean }>(command, OPTIONS);
    const { serveHttp } = await import("@tagmill/service");
    const service = await serveHttp({
      ...given,
      ...workOptionsOf(command),
      token: token ?? (process.env.TAGMILL_TOKEN || undefined),
      log: quiet ? undefined : note,
    });
    // Only the first signal is caught, so a second ends the process at once.
    const signals = ["SIGTERM", "SIGINT"];
    const stop = (): void => {
      for (const signal of signals) process.off(signal, stop);
      void service.close();
    };
    for (const signal of signals) process.on(signal, stop);
    note(`listening on ${service.url}`);
  });
}
