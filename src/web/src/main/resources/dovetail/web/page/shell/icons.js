import { html } from "./html.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  play: "M8 5v14l11-7z",
  stop: "M7 7h10v10H7z",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  turn: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  restart: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5",
  flip: "M12 3v18M8 7v10H3zM16 7v10h5z",
  back: "M12 4v10M8 10l4 4 4-4M4 14v5h16v-5",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  puzzles: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  draw: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  link: "M10 14l4-4M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  dark: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  good: `${RING}M8 12.5l3 3 5-6`,
  info: `${RING}M12 11v5M12 8v.1`,
  warn: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
  bad: `${RING}M9 9l6 6M15 9l-6 6`,
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
