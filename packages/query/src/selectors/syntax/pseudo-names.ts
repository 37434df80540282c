function listed(names: string): (name: string) => boolean {
  let set: Set<string> | undefined;
  return (name) => {
    set ??= new Set(names.split(/\s+/));
    return set.has(name);
  };
}

/** States that need a user, a script or a shadow tree, so that no element of a static page has them. */
export const isLiveState = /* @__PURE__ */ listed(`active active-view-transition autofill -webkit-autofill buffering
  current focus focus-visible focus-within fullscreen future host hover modal past picture-in-picture playing
  popover-open seeking stalled target target-current user-invalid user-valid visited volume-locked`);

export const isLiveStateFunction = /* @__PURE__ */ listed("active-view-transition-type host host-context state");

export const isOneColonPseudoElement = /* @__PURE__ */ listed("after before first-letter first-line");

export const isPseudoElement = /* @__PURE__ */ listed(`after backdrop before checkmark column cue details-content
  file-selector-button first-letter first-line grammar-error marker picker-icon placeholder scroll-marker
  scroll-marker-group search-text selection spelling-error target-text view-transition`);

export const isPseudoElementFunction = /* @__PURE__ */ listed(`cue highlight part picker scroll-button slotted
  view-transition-group view-transition-image-pair view-transition-new view-transition-old`);

const BY_POSITION = "use :nth-child(), or index the list of matches";

/** What to write in place of names that other libraries accept. */
export const REPLACEMENTS: Record<string, string> = {
  eq: BY_POSITION,
  gt: BY_POSITION,
  lt: BY_POSITION,
  even: "use :nth-child(even)",
  odd: "use :nth-child(odd)",
  first: "use :first-child, or take the first match",
  last: "use :last-child, or take the last match",
  matches: "use :is()",
  selected: "use :checked",
  header: "use :is(h1, h2, h3, h4, h5, h6)",
  parent: "use :not(:empty)",
  text: "select the element and read its text",
  attr: "select the element and read its attribute",
  "has-text": 'use :contains("text")',
};
