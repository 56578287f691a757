// The static site's build points this at browser/host.js instead.

export * from "./server/host.js";
