import type { OptionDefinition } from "../framework/definition.js";

export const SCRIPTING: OptionDefinition = {
  flags: "--scripting",
  description: "read <noscript> as text, as a browser that runs scripts does",
};

export const TRIM: OptionDefinition = {
  flags: "--trim",
  description: "cut white space from both ends of each text, and drop blank text",
};

export const DROP_COMMENTS: OptionDefinition = { flags: "--drop-comments", description: "leave comments out" };

export const LOCALE: OptionDefinition = {
  flags: "--locale <tag>",
  description: "read numbers and dates in this language, such as de or en-GB (default: the page's own)",
};
