export type { CheerioAPI } from "./load.js";
export type * from "./nodes/node-types.js";
export type { CheerioOptions, HTMLParser2Options } from "./options.js";
export type * from "./selection/argument-types.js";
export type { Cheerio } from "./selection/cheerio.js";
