import assert from "node:assert/strict";
import { test } from "node:test";
import { isPublicHost } from "../../src/bullcow/web/static/ui/public-host.js";

test("only an address that others can open is shared", () => {
  const local = `localhost localhost. game.localhost laptop pi.local nas.home.arpa 0.0.0.0 127.0.0.1 10.1.2.3
    172.16.0.1 172.31.9.9 192.168.1.5 169.254.1.1 100.64.0.1 [::1] [fd12::1] [fe80::1] [::ffff:a00:1]`;
  const open = "ann.github.io 10.example.org local.example.org 172.32.0.1 100.128.0.1 [2001:db8::1]";
  assert.deepEqual(local.split(/\s+/).filter(isPublicHost), []);
  assert.deepEqual(open.split(" ").filter(isPublicHost), open.split(" "));
});
