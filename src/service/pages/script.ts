/** The pages work without it. It adds copy buttons and drafts, and keeps a page current by the marks of live.ts. */
export const SCRIPT = `
const POLL_MS = 2000;
const MAX_ASKED = 100;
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

// A typed reason outlives a reload, a sign-in and a visit to another plan, for as long as the tab is open.
const draftKey = (input) => "reason:" + input.form.elements.planId.value;
function restoreDrafts(root) {
  for (const input of all("input[name=reason]", root)) input.value ||= sessionStorage.getItem(draftKey(input)) ?? "";
}
document.addEventListener("input", ({ target }) => {
  if (target.name === "reason") sessionStorage.setItem(draftKey(target), target.value);
});
restoreDrafts(document);

// The policy's form: each tool's result follows the choices, and typing a project chooses the limit.
function showResults({ elements }) {
  const strictest = (...fields) => ["Deny", "Ask", "Allow"].find((rule) => fields.some((field) => elements[field].value === rule.toLowerCase()));
  for (const result of all("[data-risk]")) {
    const { risk, production } = result.dataset;
    const own = [risk, result.closest("fieldset").elements[0].name];
    const most = production === "none" ? strictest(...own) : strictest(...own, "production");
    const least = production === "all" ? most : strictest(...own);
    result.textContent = "Result: " + (least === most ? least : least + ", or " + most + " in production");
  }
}
document.addEventListener("input", ({ target }) => {
  if (target.form?.elements.do?.value !== "policy") return;
  if (target.name === "projects" && target.value.trim()) target.form.elements.reach.value = "listed";
  showResults(target.form);
});

const copyChildren = (from, to) => to.replaceChildren(...document.importNode(from, true).childNodes);

function updateParts(fresh) {
  for (const part of all("[data-part]")) {
    const next = fresh.getElementById(part.id);
    if (next && next.innerHTML !== part.innerHTML) copyChildren(next, part);
  }
  // A slot holds a form, so it is filled once and then left alone.
  for (const slot of all("[data-slot]:empty")) {
    copyChildren(fresh.getElementById(slot.id), slot);
    restoreDrafts(slot);
  }
}

function updateCards(fresh) {
  for (const card of all("[data-card]")) {
    const next = fresh.getElementById(card.id);
    if (!next) continue;
    card.dataset.card = next.dataset.card;
    for (const offer of all("[data-offer]", card).filter(({ id }) => !fresh.getElementById(id))) {
      for (const control of all("button, input:not([type=text])", offer)) control.disabled = true;
      for (const input of all("input[type=text]", offer)) input.readOnly = true;
    }
  }
}

// A new card would move the buttons below it, so it is only announced. The link loads the page anew.
function announceNews(fresh) {
  const link = document.getElementById("news");
  if (!link) return;
  const isNew = (card) => document.getElementById(card.id)?.parentElement.id !== card.parentElement.id;
  const news = all("[data-list] > [data-card]:not([data-quiet])", fresh).filter(isNew);
  for (const list of all("[data-list]")) list.classList.toggle("behind", news.some((card) => card.parentElement.id === list.id));
  link.hidden = news.length === 0;
  if (link.hidden) return void (link.textContent = "");
  const waiting = news.filter((card) => card.parentElement.id === "waiting").length;
  let words = waiting === 1 ? "1 new plan waits." : waiting + " new plans wait.";
  if (waiting === 0) words = news[0].parentElement.id === "active" ? "A plan has become active." : "A call's outcome is unknown.";
  if (!link.textContent.startsWith(words)) announce(words);
  link.textContent = words + " Show";
  const address = new URL(location.href);
  address.searchParams.delete("done");
  address.searchParams.set("new", news[0].id);
  address.hash = news[0].id;
  link.href = address;
}

async function poll(marker, unlisted = []) {
  try {
    const address = new URL(location.href);
    address.searchParams.delete("done");
    if (marker.dataset.version) address.searchParams.set("seen", marker.dataset.version);
    if (unlisted.length > 0) address.searchParams.set("also", unlisted.slice(0, MAX_ASKED));
    const response = await fetch(address, { signal: AbortSignal.timeout(5 * POLL_MS) });
    if (response.redirected) return location.assign(location.pathname);
    if (!response.ok) throw new Error(response.statusText);
    if (response.status !== 204) {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
      document.title = fresh.title;
      marker.dataset.version = fresh.getElementById("poll").dataset.version;
      updateParts(fresh);
      updateCards(fresh);
      announceNews(fresh);
      const isUnlisted = (id) => !fresh.getElementById(id) || fresh.getElementById(id).closest("#unlisted");
      unlisted = all("[data-card=open]").map(({ id }) => id).filter(isUnlisted);
    }
    document.body.classList.remove("offline");
  } catch {
    document.body.classList.add("offline");
  }
  setTimeout(poll, POLL_MS, marker, unlisted);
}

const marker = document.getElementById("poll");
if (marker) setTimeout(poll, POLL_MS, marker);
`;
