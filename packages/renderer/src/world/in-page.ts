// Code that runs inside the page. It is kept as text, because bundlers add helpers to functions that the page lacks.

const SHADOW_CHANGE = '"tagmill:shadow-change"';
const EVERYTHING = "{ subtree: true, childList: true, characterData: true, attributes: true }";

/** Closed shadow roots can be reached only from the page's own world. This runs there before any of its scripts. */
export const REPORT_SHADOW_CHANGES = `{
  const [Change, announce, { apply }] = [Event, dispatchEvent.bind(window), Reflect];
  const observer = new MutationObserver(() => announce(new Change(${SHADOW_CHANGE})));
  const observe = observer.observe.bind(observer);
  Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(attach, host, options) {
      const root = apply(attach, host, options);
      observe(root, ${EVERYTHING});
      return root;
    },
  });
}`;

export interface Activity {
  /** Differs for each document that a frame loads. */
  document: number;
  /** Grows when the DOM changes. */
  count: number;
  contentType: string;
  isLoaded: boolean;
  /** Whether something is still fading or sliding in. */
  isAnimating: boolean;
}

/** The first reading of a document starts to count its changes. */
export const READ_ACTIVITY = `(() => {
  const key = Symbol.for("changes");
  if (!window[key]) {
    const fresh = { count: 0, document: Math.random(), note: () => fresh.count++ };
    new MutationObserver(fresh.note).observe(document, ${EVERYTHING});
    window[key] = fresh;
  }
  const changes = window[key];
  // Added each time, since document.open() removes listeners.
  addEventListener(${SHADOW_CHANGE}, changes.note);
  return {
    document: changes.document,
    count: changes.count,
    contentType: document.contentType,
    isLoaded: document.readyState === "complete",
    isAnimating: document.getAnimations().some((animation) =>
      animation.playState === "running" && animation.effect?.getComputedTiming().endTime < 3000),
  };
})()`;

/** Moves the window, and any pane that fills most of it, down by nearly a screen. Gives whether anything moved. */
export const SCROLL_DOWN = `(() => {
  const panes = new Set([document.scrollingElement]);
  for (let at = document.elementFromPoint(innerWidth / 2, innerHeight / 2); at; at = at.parentElement) {
    if (at.clientHeight > innerHeight / 2 && /auto|scroll/.test(getComputedStyle(at).overflowY)) panes.add(at);
  }
  let moved = false;
  for (const pane of panes) {
    if (!pane) continue;
    const top = pane.scrollTop;
    pane.scrollBy({ top: innerHeight * 0.8, behavior: "instant" });
    moved ||= pane.scrollTop !== top;
  }
  return moved;
})()`;

/** Resolves once the page has been drawn, and so has told its scroll listeners and intersection observers. */
export const NEXT_FRAME = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))";

/**
 * Goes back to the top, where fixed and sticky elements are at home. Gives the page's left edge, which is negative
 * when it is written from the right and is wider than the window.
 */
export const SCROLL_HOME = `(() => {
  scrollTo({ left: -1e9, top: 0, behavior: "instant" });
  const left = scrollX;
  scrollTo({ left: 0, top: 0, behavior: "instant" });
  return { left, width: innerWidth, height: innerHeight };
})()`;

/** Off screen, `content-visibility: auto` content has no boxes. An animation overrides it without changing the DOM. */
export const LAY_OUT_SKIPPED_CONTENT = `{
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (getComputedStyle(element).contentVisibility !== "auto") continue;
      element.animate({ contentVisibility: ["visible", "visible"] }, { fill: "forwards" });
    }
  }
}`;

/** Lets the scripts of the page's own origin see the User-Agent that its server saw. */
export function showUserAgent(userAgent: string, origins: string[]): string {
  return `if (${JSON.stringify(origins)}.includes(location.origin) || location.protocol === "file:") {
    Object.defineProperty(Navigator.prototype, "userAgent", { get: () => ${JSON.stringify(userAgent)} });
  }`;
}
