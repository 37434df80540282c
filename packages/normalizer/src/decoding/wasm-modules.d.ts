/** The build, and Vite in tests, give such a file as a `data:` URL, so that no bundler or platform has to find it. */
declare module "*.wasm?url&inline" {
  const url: string;
  export default url;
}
