export { findBrowser } from "./browser/find.js";
export { BrowserError, HttpError, NavigationError, NotAPageError, TimeoutError } from "./errors.js";
export type { BrowserOptions, RenderOptions } from "./options.js";
export { Renderer, render } from "./renderer.js";
export * from "./snapshot.js";
