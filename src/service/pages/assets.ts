// All that a page loads.
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
  <path fill="#2f6feb" d="M12 1 3 4.5v6.8c0 5.3 3.7 9.8 9 11.7 5.3-1.9 9-6.4 9-11.7V4.5z"/>
  <path fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" d="m8 12 3 3 5-6"/>
</svg>`;

export const ASSETS = [
  { name: "icon.svg", type: "image/svg+xml", content: ICON },
  { name: "style.css", type: "text/css", content: STYLE },
  { name: "script.js", type: "text/javascript", content: SCRIPT },
];
