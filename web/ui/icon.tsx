import type { JSX } from "solid-js";
import "#web/styles/icon.css";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const CLOUD = "M7 18.5a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.5 1.1 4 4 0 0 1-.4 7.9z";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  cloud: CLOUD,
  offline: `${CLOUD}M4 4l16 17`,
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
  download: "M12 3.5V15M8 11.5l4 4 4-4M5 16v4.5h14V16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  scan: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8 12h8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  pin: "M12 21c-4.5-5-6.5-8-6.5-11.5a6.5 6.5 0 0 1 13 0C18.5 13 16.5 16 12 21zM12 8a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z",
  arrow: "M5 19L19 5M10 5h9v9",
  eye: "M2 12q4-6.5 10-6.5T22 12q-4 6.5-10 6.5T2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  play: "M7 4.5v15L19 12z",
  pause: "M9 5v14M15 5v14",
  first: "M6 5v14M19 5v14l-9-7z",
  last: "M18 5v14M5 5v14l9-7z",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  book: "M12 6.5Q8 4 3 5v13.5q5-1 9 1.5 4-2.5 9-1.5V5q-5-1-9 1.5V20",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  bell: "M5 17q2-2 2-7a5 5 0 0 1 10 0q0 5 2 7zM10 20.5h4",
  clock: `${RING}M12 7v5l3.5 2`,
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  warning: "M12 3.5l10 17H2zM12 10v4.5M12 17.5v.1",
  lock: "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21a7.5 6 0 0 1 15 0",
  suggest: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  target: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  chart: "M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
} as const;

export type IconName = keyof typeof STROKES;

/** A line icon in the text's colour. It is decoration: whatever holds it supplies the words. */
export function Icon(props: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[props.name]} />
    </svg>
  );
}
