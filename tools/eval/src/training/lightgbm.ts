import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, rmSync, writeSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type FeatureWriter, Forest, LEAF, TREE_DEPTH } from "@tagmill/content-extraction/training";
import { seededRandom } from "@tagmill/testing";
import { cachePath } from "../cache.js";

/** Another version grows other trees from the same rows. */
const LIGHTGBM_VERSION = "4.7.0";
const PYTHON = process.env.TAGMILL_PYTHON ?? "python3";
const SCRIPT = fileURLToPath(new URL("boost.py", import.meta.url));
const DRAWS = 2 ** 30;

const COMMON_PARAMETERS = {
  objective: "cross_entropy",
  max_depth: TREE_DEPTH,
  max_bin: 63,
  bin_construct_sample_cnt: 30_000,
  use_missing: false,
  num_threads: Number(process.env.TAGMILL_THREADS ?? 1),
  deterministic: true,
  force_col_wise: true,
  verbosity: -1,
};

type TreeNode =
  { leaf_value: number } | { split_feature: number; threshold: number; left_child: TreeNode; right_child: TreeNode };

/** The blocks, or the zones, of one page. */
export interface Rows {
  features: FeatureWriter;
  /** Those to learn from. */
  indexes: Iterable<number>;
  labels: Float32Array;
  weights: Float32Array;
}

export interface Boosting {
  /** Lighter blocks are sampled, and those drawn get this weight. */
  leastWeight: number;
  parameters: Record<string, number | boolean>;
}

export function requireTrainer(): void {
  const asked = spawnSync(PYTHON, ["-c", "import lightgbm; print(lightgbm.__version__)"], { encoding: "utf8" });
  const version = asked.status === 0 ? asked.stdout.trim() : null;
  if (version === LIGHTGBM_VERSION) return;
  throw new Error(
    `training needs LightGBM ${LIGHTGBM_VERSION}, and "${PYTHON}" ${version ? `has ${version}` : "cannot import it"}\n` +
      `  get it with: micromamba create -p ./lightgbm -c conda-forge lightgbm=${LIGHTGBM_VERSION}\n` +
      "  then set TAGMILL_PYTHON to that folder's bin/python, or put it on the PATH\n" +
      "  `pnpm eval --shipped` needs no trainer",
  );
}

/** To the three bytes in which it will be stored. */
function rounded(value: number): number {
  const bits = new Int32Array(Float32Array.of(value).buffer);
  bits[0] = (bits[0] + 0x80) & ~0xff;
  return new Float32Array(bits.buffer)[0];
}

function toForest(trees: TreeNode[]): Forest {
  const features: number[] = [];
  const values: number[] = [];
  const add = (node: TreeNode): void => {
    features.push("leaf_value" in node ? LEAF : node.split_feature);
    values.push(rounded("leaf_value" in node ? node.leaf_value : node.threshold));
    if (!("leaf_value" in node)) [node.left_child, node.right_child].forEach(add);
  };
  trees.forEach(add);
  return new Forest({ features: Uint8Array.from(features), values: Float32Array.from(values) });
}

export function boost(pages: Rows[], { leastWeight, parameters }: Boosting): Forest {
  const { width } = pages[0].features;
  const path = cachePath(`rows-${process.pid}.f32`);
  const file = openSync(path, "w");
  const random = seededRandom(7);
  try {
    for (const { features, indexes, labels, weights } of pages) {
      const drawn = [...indexes].filter((index) => (random(DRAWS) / DRAWS) * leastWeight < weights[index]);
      const rows = new Float32Array(drawn.length * (width + 3));
      let at = 0;
      for (const index of drawn) {
        rows[at++] = labels[index];
        rows[at++] = Math.max(1, weights[index] / leastWeight);
        rows[at++] = features.priorOf(index);
        const written = features.write(index, rows, at) - at;
        if (written !== width) throw new Error(`a row has ${written} features, but their writer's width is ${width}`);
        at += width;
      }
      writeSync(file, rows);
    }
    const settings = JSON.stringify({ ...COMMON_PARAMETERS, ...parameters });
    const trees = execFileSync(PYTHON, [SCRIPT, path, String(width), settings], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    return toForest(JSON.parse(trees));
  } finally {
    closeSync(file);
    rmSync(path);
  }
}
