import { knownName } from "@tagmill/tokenizer/internal";
import { type NodeId, storeOf } from "@tagmill/tree/internal";
import { oneLine } from "./element-text.js";
import { mediaLink } from "./links.js";
import type { Job } from "./options.js";
import { Role } from "./roles.js";
import type { ContentWriter } from "./writer.js";

const [TYPE, CHECKED] = ["type", "checked"].map(knownName);

function writeMedia({ root, base, links }: Job, writer: ContentWriter, element: NodeId): void {
  const link = links ? mediaLink(storeOf(root), element, base) : null;
  if (link === null) return;
  writer.text(" ");
  writer.openLink({ ...link, title: "" });
  writer.text(link.title || link.url);
  writer.closeLink();
  writer.text(" ");
}

/** Writes an element that the walk does not go inside. */
export function writeLeaf(job: Job, writer: ContentWriter, element: NodeId, role: Role): void {
  const store = storeOf(job.root);
  if (role === Role.Rule) writer.rule();
  else if (role === Role.Media) writeMedia(job, writer, element);
  else if (role === Role.RubyText) {
    const reading = oneLine(store.descendantText(element));
    if (reading !== "") writer.rubyText(reading);
  } else if (role === Role.Input && store.attribute(element, TYPE)?.toLowerCase() === "checkbox") {
    writer.checkbox(store.attributeIndex(element, CHECKED) >= 0);
  }
}
