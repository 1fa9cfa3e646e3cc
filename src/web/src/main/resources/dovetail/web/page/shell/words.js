// Numbers and messages as people read them.

/** Groups the digits of a whole number of any size, which may be a string. */
export const grouped = (count) => BigInt(count).toLocaleString("en");

export const counted = (count, one, many = `${one}s`) => `${grouped(count)} ${String(count) === "1" ? one : many}`;

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Ends one of the server's messages with a full stop. One that starts with a file or a built-in keeps its case. */
export const sentence = (message) =>
  (/^[a-z]+,? /.test(message) ? capitalised(message) : message) + (/[.?]$/.test(message) ? "" : ".");

export const duration = (seconds) => (seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`);

/** Why a search ended early, by the `reason` of its summary. */
export const STOPS = {
  timeout: "The time limit was reached. dovetail serve --timeout allows more.",
  memory: "The search ran out of memory.",
  interrupt: "The search was stopped.",
};
