import { events, normalize } from "@tagmill/normalizer";

if (normalize("<u><q></u></q>").html !== "<u><q></q></u><q></q>") throw new Error("wrong mend");

let text = "";
for await (const event of events([new TextEncoder().encode("<p>é")])) if (event.type === "text") text += event.data;
if (text !== "é") throw new Error("wrong events");
