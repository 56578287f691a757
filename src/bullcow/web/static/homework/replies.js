// The field that reads pupils' replies, and the teacher's list of homeworks.

import { h } from "../ui/dom.js";

export function repliesSection() {
  return h("section");
}
