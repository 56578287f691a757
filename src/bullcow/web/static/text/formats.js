// The player's own date.

/** As YYYY-MM-DD, by this device's clock and time zone. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 4, "0")).join("-");
}

/** @param {string | number} day YYYY-MM-DD, or a moment in milliseconds */
export function formatDate(day) {
  const moment = new Date(typeof day === "string" ? `${day}T12:00` : day);
  return moment.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
}
