// Whether an address is worth sending to someone on another network.

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|lan|home|internal|home\.arpa)$/;
const IPV4 = /^[\d.]+$/;
// These are the unspecified, loopback, private, link-local and carrier-grade ranges.
const LOCAL_IPV4 =
  /^(0|127|10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const GLOBAL_IPV6 = /^\[[23][\da-f]{3}:/;

/** @param {string} hostname as a `URL` has it */
export function isPublicHost(hostname) {
  if (hostname.startsWith("[")) return GLOBAL_IPV6.test(hostname);
  const host = hostname.replace(/\.$/, "");
  return !(IPV4.test(host) ? LOCAL_IPV4 : LOCAL_NAME).test(host);
}
