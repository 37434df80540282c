import { absoluteUrl, factsOf } from "@tagmill/query/internal";
import { detach, knownName } from "@tagmill/tokenizer/internal";
import { storeOf } from "@tagmill/tree/internal";
import type { Outline, Part } from "./outline.js";

const HREF = knownName("href");
const OTHER_SCHEME = /^(?!https?:)[a-z][a-z\d+.-]*:/i;
/** The address of a member's own page. */
export const PROFILE_ADDRESS: RegExp =
  /(?:^|[/?&;=_.-])(?:u|users?|user_\w+|members?|membre\d*|member(?:list|id)|(?:view)?profiles?|profil|people|person|authors?|mitglied(?:er)?|benutzer|usuario|space|uid|userid|showuser|home\/main)(?:[/=?.&_-]|$)|\/[@~]\w/i;

/** Where a link leads, as it is written; "" for one that runs a script, writes a letter or goes nowhere. */
export function targetOf(outline: Outline, link: Part | null): string {
  const written = link === null ? "" : outline.attribute(link, HREF).trim();
  return written === "#" || OTHER_SCHEME.test(written.replace(/[\0- ]/g, "")) ? "" : written;
}

/** An address on the web. It stays relative on a page that has none of its own. */
export function resolveLink({ document }: Outline, written: string): string | null {
  const link = written.trim();
  if (link === "" || link === "#" || OTHER_SCHEME.test(link.replace(/[\0- ]/g, ""))) return null;
  return detach(absoluteUrl(factsOf(storeOf(document)), link) ?? link);
}

export function urlOfLink(outline: Outline, link: Part | null): string | null {
  return link && resolveLink(outline, outline.store.attribute(link.node, HREF) ?? "");
}
