import { defineConfig, type Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "font-src 'self'",
  "img-src data: blob:",
  // CodeMirror adds a <style>, and Chromium adds style attributes as one types. No style can fetch from elsewhere.
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
];
const WHEN_BUILT = [
  "worker-src 'self'",
  "require-trusted-types-for 'script'",
  "trusted-types worker-address blank-preview",
];
/** Vite's client listens to its server, and waits for it from a worker of its own. */
const WHEN_DEVELOPING = ["connect-src 'self'", "worker-src 'self' blob:"];

/** In the page itself, because a static host sets no headers. */
function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    transformIndexHtml(html, { server }) {
      const directives = [...POLICY, ...(server ? WHEN_DEVELOPING : WHEN_BUILT)];
      return html.replace("{{policy}}", directives.join("; "));
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy()],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  worker: { format: "es" },
  // Found only when the worker starts, its dependencies would make Vite reload the page.
  optimizeDeps: { entries: ["index.html", "src/engine/worker.ts"] },
  build: {
    // "use client" in React libraries means nothing to a page with no server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: "licenses.md" },
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
  },
});
