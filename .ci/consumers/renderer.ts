import { render } from "@tagmill/renderer";
import { segment } from "@tagmill/renderer/snapshot";

// The program's own source is a page as good as any.
const snapshot = await render(import.meta.url, { timeout: 120_000 });
const width: number | undefined = snapshot.body?.layout?.box?.width;
if (!width || !JSON.stringify(segment(snapshot)).includes("snapshot")) throw new Error("wrong snapshot");
