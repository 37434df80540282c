import { parseArgs } from "node:util";
import { type Model, readModel, WEIGHTS } from "@tagmill/content-extraction/training";
import { cached } from "./cache.js";
import { type Answer, f1Of } from "./corpus/metrics.js";
import { foldOf } from "./corpus/parts.js";
import type { Rendering } from "./corpus/rendering.js";
import { HELD_OUT_SET, type LabelledPage, loadSet, TRAINING_SETS } from "./corpus/sets.js";
import { type OwnAnswer, ownAnswer } from "./own-answer.js";
import { printAccuracy, type Results, type Row, scoreAnswers } from "./report/accuracy.js";
import { printConfidence } from "./report/confidence.js";
import { printFormats } from "./report/formats.js";
import { printManuals } from "./report/manuals.js";
import { figure, printTable } from "./report/table.js";
import { printTemplates } from "./report/templates.js";
import { runCommand } from "./run-command.js";
import { type Example, makeExamples } from "./training/examples.js";
import { featureFingerprint } from "./training/fingerprint.js";
import { fitModel } from "./training/fit-model.js";
import { fitFolds } from "./training/folds.js";
import { requireTrainer } from "./training/lightgbm.js";
import { foldsFile } from "./training/store-model.js";
import { TYPED_DATA_REPORTS } from "./typed-data/reports.js";

/** The posts of `threads` are trained on, but its labels are for the reader of threads. */
const SETS = [...TRAINING_SETS.filter((set) => set !== "threads"), HELD_OUT_SET];
const ALL_SETS = [...SETS, ...Object.keys(TYPED_DATA_REPORTS)];
const USAGE = `pnpm eval [options]

Scores extraction beside Readability and Defuddle. Each page is scored by a model that saw no page of its site.

  --shipped        score the shipped weights, which needs no trainer; they have seen every set but ${HELD_OUT_SET}
  --leave-out SET  train without one set and its sites, and score that set
  --set SET        score only this set (${ALL_SETS.join(", ")}); may be repeated
  --no-peers       skip the peers, whose first run is slow
  --worst N        list the N worst pages`;

type ModelFor = (page: LabelledPage) => Model;

function trainingExamples(isAllowed: (page: LabelledPage) => boolean = () => true): Example[] {
  requireTrainer();
  return makeExamples(TRAINING_SETS.flatMap(loadSet).filter(isAllowed));
}

async function crossValidated(): Promise<ModelFor> {
  const fingerprint = featureFingerprint();
  const folds = await cached(foldsFile(WEIGHTS, fingerprint), () => fitFolds(trainingExamples(), fingerprint));
  const models = folds.models.map(readModel);
  return (page) => models[foldOf(page)];
}

function without(set: string): ModelFor {
  const domains = new Set(loadSet(set).map((page) => page.domain));
  const confidence = readModel(WEIGHTS).confidence;
  const model = { ...fitModel(trainingExamples((page) => !domains.has(page.domain))), confidence };
  return () => model;
}

function shipped(): ModelFor {
  if (WEIGHTS.fingerprint !== featureFingerprint()) {
    throw new Error("the features have changed since the weights were trained; run `pnpm train`");
  }
  console.log(`These weights were trained on ${TRAINING_SETS.join(", ")}, so only ${HELD_OUT_SET} is a fair score.`);
  const model = readModel(WEIGHTS);
  return () => model;
}

function printWorst(rows: Row[], count: number): void {
  const worst = rows.toSorted((a, b) => f1Of(a.overlap) - f1Of(b.overlap)).slice(0, count);
  printTable("The worst pages", [
    ["Set", "Page", "Type", "F1", "Wanted", "Found"],
    ...worst.map(({ page, overlap }) => [
      page.set,
      page.id,
      page.type,
      figure(f1Of(overlap)),
      String(overlap.wanted),
      String(overlap.found),
    ]),
  ]);
}

async function peersOn(pages: LabelledPage[]): Promise<[string, Answer[]][]> {
  const { PEERS, peerAnswers } = await import("./peers.js");
  const answers: [string, Answer[]][] = [];
  for (const peer of PEERS) answers.push([peer.name, await peerAnswers(peer, pages)]);
  return answers;
}

async function score(
  all: LabelledPage[],
  modelFor: ModelFor,
  { hasPeers, worst }: { hasPeers: boolean; worst: number },
): Promise<void> {
  const manuals = all.filter((page) => page.metric === "manual");
  const pages = all.filter((page) => page.metric !== "manual");
  const answersFor = (some: LabelledPage[]): OwnAnswer[] => some.map((page) => ownAnswer(page, modelFor(page)));
  const own = scoreAnswers(pages, answersFor(pages));
  const results: Results = new Map([["Tagmill", own]]);
  for (const [name, answers] of hasPeers ? await peersOn(pages) : []) results.set(name, scoreAnswers(pages, answers));
  const asMarkdown = own.map(({ answer }) => answer.rendering);
  printAccuracy(results, new Map([["Its Markdown", scoreAnswers(pages, asMarkdown)]]));

  const ofManuals = answersFor(manuals);
  if (manuals.length > 0) {
    const answers = [["Tagmill's Markdown", ofManuals] as const, ...(hasPeers ? await peersOn(manuals) : [])];
    printManuals(
      manuals,
      new Map(answers.map(([name, each]) => [name, each.map((answer) => answer.rendering as Rendering)])),
    );
  }
  printFormats([...own, ...manuals.map((page, at) => ({ page, answer: ofManuals[at] }))]);
  printTemplates(own, modelFor);
  printConfidence(own);
  if (worst > 0) printWorst(own, worst);
}

await runCommand(async () => {
  const { values } = parseArgs({
    args: process.argv.slice(2).filter((argument) => argument !== "--"),
    options: {
      shipped: { type: "boolean" },
      "leave-out": { type: "string" },
      set: { type: "string", multiple: true },
      "no-peers": { type: "boolean" },
      worst: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const leftOut = values["leave-out"];
  const chosen = leftOut ? [leftOut] : (values.set ?? ALL_SETS);
  const known = leftOut ? SETS : ALL_SETS;
  const unknown = chosen.find((set) => !known.includes(set));
  if (unknown !== undefined) throw new Error(`there is no set "${unknown}"; the sets are ${known.join(", ")}`);
  for (const set of chosen) TYPED_DATA_REPORTS[set]?.();
  const sets = chosen.filter((set) => SETS.includes(set));
  if (sets.length === 0) return;

  const modelFor = leftOut ? without(leftOut) : values.shipped ? shipped() : await crossValidated();
  await score(sets.flatMap(loadSet), modelFor, { hasPeers: !values["no-peers"], worst: Number(values.worst ?? 0) });
});
