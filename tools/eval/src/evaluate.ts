import { parseArgs } from "node:util";
import { extractWith, type Model, readModel, WEIGHTS } from "@tagmill/content-extraction/training";
import { cached } from "./cache.js";
import { f1Of } from "./corpus/metrics.js";
import { HELD_OUT_SET, type LabelledPage, loadSet, TRAINING_SETS } from "./corpus/sets.js";
import { printAccuracy, type Results, type Row, scoreAnswers } from "./report/accuracy.js";
import { type OwnAnswer, printConfidence } from "./report/confidence.js";
import { figure, printTable } from "./report/table.js";
import { printTemplates } from "./report/templates.js";
import { runCommand } from "./run-command.js";
import { type Example, makeExamples } from "./training/examples.js";
import { fitModel } from "./training/fit-model.js";
import { fitFolds, foldOf } from "./training/folds.js";
import { requireTrainer } from "./training/lightgbm.js";
import { foldsFile } from "./training/store-model.js";
import { TYPED_DATA_REPORTS } from "./typed-data/reports.js";

const SETS = [...TRAINING_SETS, HELD_OUT_SET];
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
  const folds = await cached(foldsFile(WEIGHTS), () => fitFolds(trainingExamples()));
  const models = folds.models.map(readModel);
  return (page) => models[foldOf(page)];
}

function without(set: string): ModelFor {
  const domains = new Set(loadSet(set).map((page) => page.domain));
  const model = fitModel(trainingExamples((page) => !domains.has(page.domain)));
  return () => model;
}

function shipped(): ModelFor {
  console.log(`These weights were trained on ${TRAINING_SETS.join(", ")}, so only ${HELD_OUT_SET} is a fair score.`);
  const model = readModel(WEIGHTS);
  return () => model;
}

function ownAnswer(page: LabelledPage, model: Model): OwnAnswer {
  const { text, title, author, published, confidence, type } = extractWith(model, page.html(), { url: page.url });
  return { text, title, author, published, confidence, type };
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
  const pages = sets.flatMap(loadSet);
  const own = scoreAnswers(
    pages,
    pages.map((page) => ownAnswer(page, modelFor(page))),
  );
  const results: Results = new Map([["Tagmill", own]]);
  if (!values["no-peers"]) {
    const { PEERS, peerAnswers } = await import("./peers.js");
    for (const peer of PEERS) results.set(peer.name, scoreAnswers(pages, await peerAnswers(peer, pages)));
  }
  printAccuracy(results);
  printTemplates(own, modelFor);
  if (!leftOut) printConfidence(own);
  if (values.worst) printWorst(own, Number(values.worst));
});
