import { Kind, type Line, type Run } from "../content/content-tree.js";
import { runsOf } from "../content/lines.js";
import type { Link } from "../elements/links.js";

function plain(...texts: string[]): Run {
  return { text: texts.filter(Boolean).join(" "), styles: 0, link: null, inset: null };
}

/** A line in which each link, picture or formula that no chunk could hold is written as text, which can be cut. */
export function spellOutOversized(line: Line, fits: (run: Run) => boolean): Run[] {
  const runs = runsOf(line);
  const oversized = new Set<Link | null>();
  runs.forEach((run, at) => {
    if (run.link === null || (run.inset === null && run.link === runs[at - 1]?.link)) return;
    if (!fits({ ...run, text: run.inset === null ? "word" : "" })) oversized.add(run.link);
  });
  return runs.flatMap((written, at) => {
    const { link, inset } = written;
    let run = oversized.has(link) ? { ...written, link: null } : written;
    if (inset !== null && inset.kind !== Kind.Citation && !fits(run)) {
      run =
        inset.kind === Kind.Image
          ? plain(inset.image.alt, inset.image.url, inset.image.title)
          : plain(inset.formula.tex);
    }
    const endsLink = link !== null && oversized.has(link) && runs[at + 1]?.link !== link;
    return endsLink ? [run, plain(` (${link.url})`, link.title)] : run;
  });
}
