export { launchChromium, openOfflinePage } from "./chromium.js";
export { type CorpusPage, corpusPages, dataPath, readGzipText, repositoryPath } from "./data.js";
export { dumpTree } from "./dump-tree.js";
export { launchFirefox } from "./firefox.js";
export { chromiumPath, lacks, redisServerPath } from "./needs.js";
export { pick, type Random, randomChunks, seededRandom } from "./random.js";
export { tagSoup } from "./tag-soup.js";
