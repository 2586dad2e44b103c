// All that a page loads. The pages work without the script, which adds live lists and copy buttons.
import { STYLE } from "./style.ts";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
  <path fill="#2f6feb" d="M12 1 3 4.5v6.8c0 5.3 3.7 9.8 9 11.7 5.3-1.9 9-6.4 9-11.7V4.5z"/>
  <path fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" d="m8 12 3 3 5-6"/>
</svg>`;

const SCRIPT = `
const POLL_MS = 2000;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const announce = (words) => { document.getElementById("announcer").textContent = words; };

document.querySelector("form[data-send]")?.submit();

for (const button of all("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.closest("figure").querySelector("pre").textContent);
    button.textContent = "Copied";
    announce("Copied");
  });
}

const isInUse = (item) =>
  item.querySelector("input:focus") || all("input[type=text]", item).some((input) => input.value);

// An item that has gone keeps its place, so that no other button moves under someone's finger.
function keepInStep(list, fresh) {
  const freshItems = new Map(all(":scope > [data-version]", fresh).map((item) => [item.id, item]));
  for (const item of all(":scope > [data-version]", list)) {
    const next = freshItems.get(item.id);
    freshItems.delete(item.id);
    if (!next) {
      item.classList.add("gone");
      for (const control of all("button, input", item)) control.disabled = true;
      for (const named of [item, ...all("[id]", item)]) named.removeAttribute("id");
      delete item.dataset.version;
    } else if (next.dataset.version !== item.dataset.version && !isInUse(item)) item.replaceWith(next);
  }
  list.append(...freshItems.values());
  if (freshItems.size > 0 && list.dataset.live) announce(list.dataset.live);
}

async function poll() {
  try {
    const response = await fetch(location.href);
    if (response.redirected) return location.assign(response.url);
    if (!response.ok) throw new Error(response.statusText);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    document.title = fresh.title;
    for (const span of all("[id][data-fresh]")) span.textContent = fresh.getElementById(span.id)?.textContent ?? "";
    for (const list of all("[data-live]")) keepInStep(list, fresh.getElementById(list.id));
    document.body.classList.remove("offline");
  } catch {
    document.body.classList.add("offline");
  }
  setTimeout(poll, POLL_MS);
}

if (document.querySelector("[data-live]")) setTimeout(poll, POLL_MS);
`;

export const ASSETS = [
  { name: "icon.svg", type: "image/svg+xml", content: ICON },
  { name: "style.css", type: "text/css", content: STYLE },
  { name: "script.js", type: "text/javascript", content: SCRIPT },
];
