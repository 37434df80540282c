import { readFileSync } from "node:fs";
import { Readability } from "@mozilla/readability";
import { repositoryPath } from "@tagmill/testing";
import { Defuddle } from "defuddle/node";
import { JSDOM, VirtualConsole } from "jsdom";
import { parseHTML } from "linkedom";
import { cached } from "./cache.js";
import type { Answer } from "./corpus/metrics.js";
import { renderHtml } from "./corpus/rendering.js";
import type { LabelledPage } from "./corpus/sets.js";

export interface Peer {
  name: string;
  packageName: string;
  read(document: Document, url: string | undefined): Promise<Answer>;
}

function contentOf(html: string | null | undefined): Pick<Answer, "text" | "rendering"> {
  const rendering = renderHtml(html ?? "");
  return { text: rendering.text, rendering };
}

export const PEERS: Peer[] = [
  {
    name: "Readability",
    packageName: "@mozilla/readability",
    async read(document: Document): Promise<Answer> {
      const article = new Readability(document).parse();
      const { title, byline: author, publishedTime: published } = article ?? {};
      return { ...contentOf(article?.content), title, author, published };
    },
  },
  {
    name: "Defuddle",
    packageName: "defuddle",
    async read(document: Document, url: string | undefined): Promise<Answer> {
      // Without `useAsync: false` it calls third-party services.
      const { content, title, author, published } = await Defuddle(document, url, { useAsync: false });
      return { ...contentOf(content), title, author, published };
    },
  },
];

/** On linkedom; a page on which that fails or gives nothing gets a second try on jsdom, which is slower but exact. */
async function answerOf(peer: Peer, page: LabelledPage): Promise<Answer> {
  const html = page.html();
  const nothing = (): Answer => contentOf("");
  const answer = await peer.read(parseHTML(html).document, page.url).catch(nothing);
  if (answer.text !== "") return answer;
  const { window } = new JSDOM(html, { url: page.url, virtualConsole: new VirtualConsole() });
  return peer.read(window.document, page.url).catch(nothing);
}

export async function peerAnswers(peer: Peer, pages: LabelledPage[]): Promise<Answer[]> {
  const manifest = repositoryPath("tools/eval/node_modules", peer.packageName, "package.json");
  const { version } = JSON.parse(readFileSync(manifest, "utf8"));
  const answers: Answer[] = [];
  for (const page of pages) {
    answers.push(await cached(`${peer.name}-${version}/${page.set}/${page.id}.json`, () => answerOf(peer, page)));
  }
  return answers;
}
