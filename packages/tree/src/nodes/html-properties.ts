import { DOMTokenList } from "../properties/token-list.js";
import type { Element } from "./element.js";
import { address, type Behaviour, flag, integer, keyword, type Property, text } from "./reflection.js";

const URL_PARTS = [
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;
const CONTROLS = "button fieldset input optgroup option select textarea";
const EMBEDS = "embed iframe object";

/** Each property here stands for the attribute of its name in lower case, on these elements. */
const TEXTS = {
  title: "*",
  lang: "*",
  slot: "*",
  accessKey: "*",
  alt: "area img input",
  rel: "a area form link",
  target: "a area base form",
  download: "a area",
  hreflang: "a link",
  media: "link meta source style",
  name: `a button details fieldset form frame img input map meta output param select slot textarea ${EMBEDS}`,
  type: "a embed li link object ol script source style ul",
  srcset: "img source",
  sizes: "img source",
  srcdoc: "iframe",
  dateTime: "del ins time",
  placeholder: "input textarea",
  pattern: "input",
  label: "optgroup track",
  headers: "td th",
  scope: "td th",
  summary: "table",
  align: `caption div h1 h2 h3 h4 h5 h6 hr img p table tbody td tfoot th thead tr ${EMBEDS}`,
};
const ADDRESSES = {
  href: "a area base link",
  src: "audio embed frame iframe img input script source track video",
  action: "form",
  cite: "blockquote del ins q",
  poster: "video",
};
const FLAGS = {
  hidden: "*",
  open: "details dialog",
  reversed: "ol",
  disabled: `link ${CONTROLS}`,
  required: "input select textarea",
  readOnly: "input textarea",
  multiple: "input select",
  async: "script",
  defer: "script",
  controls: "audio video",
  autoplay: "audio video",
  loop: "audio video",
};

/** The properties that some HTML elements have. On other elements they are undefined. */
export interface HtmlProperties
  extends Partial<Record<keyof typeof TEXTS | keyof typeof ADDRESSES | (typeof URL_PARTS)[number], string>>,
    Partial<Record<keyof typeof FLAGS, boolean>> {
  dir?: string;
  method?: string;
  htmlFor?: string;
  httpEquiv?: string;
  text?: string;
  readonly origin?: string;
  readonly relList?: DOMTokenList;
  start?: number;
  colSpan?: number;
  rowSpan?: number;
  width?: number | string;
  height?: number | string;
}

function urlOf(link: Element): URL | null {
  return link.href && URL.canParse(link.href) ? new URL(link.href) : null;
}

function urlPart(part: (typeof URL_PARTS)[number]): Behaviour {
  return {
    get: (link) => urlOf(link)?.[part] ?? (part === "protocol" ? ":" : ""),
    set(link, value) {
      const url = urlOf(link);
      if (url === null)
        throw new TypeError(`${part} cannot be set on a link with no absolute address; parse with a url`);
      url[part] = String(value);
      link.href = url.href;
    },
  };
}

function reflected(table: Record<string, string>, behaviour: (attribute: string) => Behaviour): Property[] {
  return Object.entries(table).map(([name, elements]) => [name, elements, behaviour(name.toLowerCase())]);
}

export const OWN_TEXT: Behaviour = {
  get: (element) => element.textContent,
  set(element, value) {
    element.textContent = String(value);
  },
};

export function htmlProperties(): Property[] {
  return [
    ...reflected(TEXTS, text),
    ...reflected(ADDRESSES, address),
    ...reflected(FLAGS, flag),
    ...URL_PARTS.map((part): Property => [part, "a area", urlPart(part)]),
    ["origin", "a area", { get: (link) => urlOf(link)?.origin ?? "" }],
    ["relList", TEXTS.rel, { get: (element) => new DOMTokenList(element, "rel") }],
    ["dir", "*", keyword("dir", ["", "ltr", "rtl", "auto"])],
    ["method", "form", keyword("method", ["get", "post", "dialog"])],
    ["htmlFor", "label", text("for")],
    ["httpEquiv", "meta", text("http-equiv")],
    ["content", "meta", text("content")],
    ["content", "template", { get: ({ store, nodeId }) => store.handle(store.content(nodeId)) }],
    ["text", "a script title", OWN_TEXT],
    ["start", "ol", integer("start", 1)],
    ["colSpan", "td th", integer("colspan", 1, 1, 1000)],
    ["rowSpan", "td th", integer("rowspan", 1, 0, 65534)],
    ["width", "img input video", integer("width", 0, 0)],
    ["height", "img input video", integer("height", 0, 0)],
    ["width", `col table td th ${EMBEDS}`, text("width")],
    ["height", `td th ${EMBEDS}`, text("height")],
  ];
}
