// What fetching without a browser shares with rendering. It may change in any release.
export { basicAuthorization, ownOrigins } from "./login.js";
export { environmentProxy, proxyExceptions } from "./proxy.js";
export { withoutLogin } from "./snapshot/addresses.js";
