import type { OptionDefinition } from "../options/option.js";

export const SCRIPTING: OptionDefinition = {
  name: "scripting",
  type: "boolean",
  description: "read <noscript> as text, as a browser that runs scripts does",
};

export const TRIM: OptionDefinition = {
  name: "trim",
  type: "boolean",
  description: "cut white space from both ends of each text, and drop blank text",
};

export const DROP_COMMENTS: OptionDefinition = {
  name: "dropComments",
  type: "boolean",
  description: "leave comments out",
};

export const LOCALE: OptionDefinition = {
  name: "locale",
  type: "string",
  placeholder: "tag",
  description: "read numbers and dates in this language, such as de or en-GB (default: the page's own)",
};

export const LINKS: OptionDefinition = {
  name: "links",
  type: "boolean",
  default: true,
  description: "keep only the text of links",
};

export const IMAGES: OptionDefinition = {
  name: "images",
  type: "boolean",
  default: true,
  description: "leave images out",
};

export const EXPLAIN_SOURCES: OptionDefinition = {
  name: "explain",
  type: "boolean",
  description: "add `sources`, which says where in the page each value came from",
};
