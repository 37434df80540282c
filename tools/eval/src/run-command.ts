import { existsSync } from "node:fs";
import { dataPath } from "@tagmill/testing";

/** Runs a command that needs the labelled pages, and reports a failure in plain words. */
export async function runCommand(command: () => void | Promise<void>): Promise<void> {
  try {
    if (!existsSync(dataPath("corpus"))) {
      throw new Error(`there are no labelled pages in ${dataPath("corpus")}; set TAGMILL_DATA to the data folder`);
    }
    await command();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}
