import { pick, type Random } from "@tagmill/testing";

const words = (text: string): string[] => text.trim().split(/\s+/);

const TAGS = words("div div div p span span ul li li section b my-tag");
const ATTRIBUTES =
  words(`class=a class=b class='a&#32;b' class=A id=x id=X title=a title=A-b title='' lang=en lang=en-GB
  lang=de-Latn-DE lang='' dir=rtl dir=ltr dir=auto contenteditable contenteditable=false type=Big hidden`);
const LEAVES = [
  ...words("text אב 1 <!--c--> <br> <i></i> <bdi>אב</bdi> <template><p></p></template>"),
  " ",
  "<a href=x class=a></a>",
  "<svg viewBox=0 class=a><a xlink:href=x type=Big><clipPath xml:lang=de /></a><title></title></svg>",
];
const CONTROL_TAGS = words(
  "input input input input button textarea select select fieldset fieldset legend form datalist progress",
);
const CONTROL_ATTRIBUTES =
  words(`disabled required required readonly checked checked name=r name=r multiple size=3 placeholder=p
  value='' value=3 value=2.5 value=a@b.c value=2024-03-05 value=10:30 value=http://a min=3 max=2 min=2024-03-06 max=09:00 step=2
  pattern=[0-9]+ id=f form=f`);
const INPUT_TYPES = words(
  "text radio radio checkbox number number date time email url hidden submit reset range file color image week",
);
const OPTIONS = [
  "<option>a",
  "<option selected>b",
  "<option disabled>c",
  "<option value>d",
  "<optgroup>",
  "<optgroup disabled>",
];

const SIMPLE =
  words(`.a .a .b .A #x [title] [title=a] [title|=a] [title^=A] [title$=b] [title*='-'] [class~=a] [title='a'i]
  [type=big] [viewbox] [*|href] :first-child :last-child :only-child :first-of-type :last-of-type :only-of-type :empty :root
  :scope :scope :link :lang(en) :lang(de) :dir(rtl) :dir(ltr) :defined :read-write :read-only`);
export const FORM_STATES =
  words(`:checked :default :indeterminate :disabled :enabled :required :optional :read-write :read-only
  :placeholder-shown :valid :invalid :in-range :out-of-range`);
const FORMULAS = words("1 2 3 odd even n+2 -n+2 3n-1 -2n+5 0");

function repeat(count: number, make: () => string, separator = ""): string {
  return Array.from({ length: count }, make).join(separator);
}

export function randomMarkup(random: Random, depth = 4): string {
  return repeat(1 + random(4), () => {
    if (depth === 0 || random(4) === 0) return pick(random, LEAVES);
    const tag = pick(random, TAGS);
    return `<${tag}${repeat(random(3), () => ` ${pick(random, ATTRIBUTES)}`)}>${randomMarkup(random, depth - 1)}</${tag}>`;
  });
}

export function randomForm(random: Random, depth = 2): string {
  return repeat(1 + random(5), () => {
    const tag = pick(random, CONTROL_TAGS);
    const type = tag === "input" || (tag === "button" && random(2)) ? ` type=${pick(random, INPUT_TYPES)}` : "";
    const start = `<${tag}${type}${repeat(random(4), () => ` ${pick(random, CONTROL_ATTRIBUTES)}`)}>`;
    if (tag === "input") return start;
    if (tag === "select") return `${start}${repeat(random(4), () => pick(random, OPTIONS))}</select>`;
    const holdsControls = depth > 0 && /fieldset|legend|form|datalist/.test(tag);
    return `${start}${holdsControls ? randomForm(random, depth - 1) : pick(random, ["", "text"])}</${tag}>`;
  });
}

function randomCondition(random: Random, depth: number, isInHas: boolean): string {
  const list = (): string => randomSelector(random, depth - 1, isInHas);
  const kind = depth === 0 ? 9 : random(12);
  if (kind === 0) return `:${pick(random, ["is", "where"])}(${list()})`;
  if (kind === 1) return `:not(${list()})`;
  if (kind === 2 && !isInHas)
    return `:has(${pick(random, ["", "", "> ", "+ ", "~ "])}${randomSelector(random, depth - 1, true)})`;
  if (kind === 3) return `:nth-${pick(random, ["", "last-"])}child(${pick(random, FORMULAS)} of ${list()})`;
  if (kind === 4)
    return `:nth-${pick(random, ["", "last-"])}${pick(random, ["child", "of-type"])}(${pick(random, FORMULAS)})`;
  return pick(random, SIMPLE);
}

export function randomSelector(random: Random, depth = 2, isInHas = false): string {
  const compound = (): string => {
    const type = random(2) ? pick(random, [...TAGS, "*", "*", "*", "*", "a", "clippath"]) : "";
    return type + repeat(type ? random(3) >> 1 : 1, () => randomCondition(random, depth, isInHas));
  };
  const complex = (): string =>
    (random(5) ? compound() : ":scope") +
    repeat(random(depth + 2), () => pick(random, [" ", " ", " > ", " > ", " + ", " ~ "]) + compound());
  return repeat(random(5) ? 1 : 2, complex, ", ");
}
