export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --inset: #f1f3f6; --line: #dcdfe5; --edge: #868d99;
  --text: #15181e; --quiet: #565e6c; --link: #1a56cc; --primary: #1a56cc; --on-primary: #fff;
  --good: #12633a; --good-fill: #dff5e7; --warning: #7a4a00; --warning-fill: #fdf0cf; --danger: #b01e1e; --danger-fill: #fde6e6;
  --busy-fill: #e3ecfd;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1014; --card: #171a20; --inset: #20242c; --line: #2e333d; --edge: #6d7584;
    --text: #e9ebef; --quiet: #a2aab8; --link: #8ab4ff; --primary: #8ab4ff; --on-primary: #0e1014;
    --good: #7ddba4; --good-fill: #14301f; --warning: #f2c76b; --warning-fill: #372b0f; --danger: #ff9d9d; --danger-fill: #3d1a1a;
    --busy-fill: #182642;
  }
}

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3, p, dl, dd, ol, figure, pre { margin: 0; }
h1 { font-size: 1.65rem; line-height: 1.2; letter-spacing: -0.02em; }
h2, h3 { font-size: 1.1rem; line-height: 1.35; }
a { color: var(--link); }
h2 a, h3 a { color: inherit; text-decoration: none; }
h2 a:hover, h3 a:hover { text-decoration: underline; }
small, .lead { color: var(--quiet); }
small { font-size: 0.85rem; font-weight: 400; }
code, pre, del, ins { font: 0.85rem/1.5 ui-monospace, "SF Mono", Menlo, Consolas, monospace; }
pre { padding: 12px; border-radius: 8px; background: var(--inset); white-space: pre-wrap; }
del, ins { padding: 2px 6px; border-radius: 4px; text-decoration: none; }
del { background: var(--danger-fill); color: var(--danger); }
ins { background: var(--good-fill); color: var(--good); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
.unseen, .skip:not(:focus) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.skip:focus { position: absolute; padding: 12px; background: var(--card); }

header { display: flex; flex-wrap: wrap; align-items: center; column-gap: 28px; min-height: 56px;
  padding: 0 max(16px, 50% - 504px); background: var(--card); border-bottom: 1px solid var(--line); }
.brand { display: flex; align-items: center; gap: 8px; color: inherit; font-weight: 650; text-decoration: none; }
nav { display: flex; gap: 20px; }
nav a { padding: 16px 0 14px; border-bottom: 2px solid transparent; color: var(--quiet); text-decoration: none; white-space: nowrap; }
nav a:hover, nav a[aria-current] { color: var(--text); }
nav a[aria-current] { border-color: var(--primary); font-weight: 600; }
.account { display: flex; flex: 1 1 0; justify-content: end; align-items: center; gap: 12px; text-align: right; line-height: 1.2; }
.account small { display: block; }

main { max-width: 1040px; margin: 0 auto; padding: 28px 16px 64px; }
main.narrow { max-width: 460px; padding-top: 12vh; }
main, .stack, .list { display: flex; flex-direction: column; gap: 14px; }
main > h2, main > .heading:not(:has(h1)) { margin-top: 14px; }
.stack > button { align-self: start; }
.row, .heading, .badges, .decisions { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.search { align-items: end; }
.search .field { flex: 0 1 320px; }
.heading { justify-content: space-between; }
.heading h1 + .lead { margin-top: 4px; }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr)); gap: 14px; }

.card { padding: 20px; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
.card.risky { border-left: 4px solid var(--danger); }
.card.decided { padding-block: 10px; }
.card:target { outline: 2px solid var(--link); }
.card { scroll-margin-top: 16px; }
.empty { padding: 24px 16px; border: 1px dashed var(--edge); border-radius: 12px; text-align: center; }
.empty p + p { color: var(--quiet); }
.behind > .empty > * { visibility: hidden; }
#news { position: fixed; z-index: 1; top: 8px; left: 50%; width: max-content; translate: -50%; min-height: 44px; border-radius: 99px; box-shadow: 0 2px 12px #0005; }
.badge, .notice { background: var(--inset); color: var(--quiet); }
.badge { display: inline-block; padding: 2px 10px; border-radius: 99px; font-size: 0.8rem; font-weight: 600; white-space: nowrap; }
.notice, .offline main::before { padding: 12px 16px; border-radius: 8px; font-weight: 500; }
.badge.busy, .notice.busy { background: var(--busy-fill); color: var(--link); }
.notice a { color: inherit; }
.notice .reason { margin-top: 4px; font-size: 0.9rem; font-weight: 400; }
.badge.good, .notice.good { background: var(--good-fill); color: var(--good); }
.badge.warning, .notice.warning, .offline main::before { background: var(--warning-fill); color: var(--warning); }
.badge.danger, .notice.danger { background: var(--danger-fill); color: var(--danger); }
.offline main::before { content: "The service does not answer, so this page may be out of date."; position: fixed; z-index: 2; inset: 8px 16px auto; text-align: center; }

.facts { display: flex; flex-wrap: wrap; gap: 8px 32px; }
dt, th { color: var(--quiet); font-size: 0.8rem; font-weight: 500; }
.steps { padding: 0; list-style: none; }
.steps > li { display: flex; flex-direction: column; gap: 4px; padding: 12px 0; border-top: 1px solid var(--line); }
.steps > li:last-child { padding-bottom: 0; }
.steps table { max-width: 640px; }
.step, .marks { display: flex; justify-content: space-between; align-items: start; gap: 8px; }
.state { display: flex; flex: none; justify-content: end; align-items: start; width: 6.4rem; height: 1.5rem; }
.marks .state { justify-content: start; }
.marks .badges { justify-content: end; gap: 4px 8px; }
.left { width: 8em; white-space: nowrap; }
:is([data-part]:not(.state), [data-slot]):empty { position: absolute; }
.steps .notice { margin-block: 4px; }
.deployed { gap: 8px; margin-top: 6px; }
.files { margin: 0; padding: 0; list-style: none; border: 1px solid var(--line); border-radius: 10px; }
.files > li { padding: 6px 12px; }
.files > li + li { border-top: 1px solid var(--line); }
.source { tab-size: 2; }
/* A button that has just appeared takes no tap, which was meant for what stood there before. */
@keyframes arm { from, to { pointer-events: none; opacity: 0.6; } }
[data-offer] button { animation: arm 1s; }
.decisions .approve { flex: 1 1 300px; gap: 8px; }
.confirmation { padding: 10px 12px; border-radius: 8px; background: var(--warning-fill); }
.decisions { justify-content: space-between; align-items: end; gap: 14px; padding-top: 14px; border-top: 1px solid var(--line); }
.decisions .row { flex-wrap: nowrap; align-items: end; }
.decisions .row:has(.field) { flex: 0 1 440px; }
.decisions .field { flex: 1; }
.approve button, .review a { min-width: 140px; }
summary { width: fit-content; padding: 2px 0; color: var(--link); cursor: pointer; font-weight: 500; }
details[open] > summary { margin-bottom: 10px; }
.copyable figcaption { display: flex; justify-content: space-between; align-items: center; gap: 8px; margin-bottom: 6px; font-weight: 600; }

table { width: 100%; border: 1px solid var(--line); border-spacing: 0; border-radius: 10px; background: var(--card); font-size: 0.9rem; }
th, td { padding: 8px 12px; text-align: left; }
th, td strong, td a { white-space: nowrap; }
td time { display: block; width: 7.5em; }
td { min-width: 6em; border-top: 1px solid var(--line); }
td :is(button, .button) { min-height: 30px; padding: 2px 10px; }

button, .button, input, select, textarea { min-height: 38px; padding: 6px 12px; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: var(--text); font: inherit; }
button, .button { display: inline-flex; flex: none; flex-wrap: wrap; max-width: 100%; place-content: center; align-items: center; gap: 0 0.3em; padding-inline: 16px;
  cursor: pointer; font-weight: 600; text-decoration: none; }
button:hover, .button:hover { background: var(--inset); }
:is(button, .button).primary { border-color: var(--primary); background: var(--primary); color: var(--on-primary); }
:is(button, .button).primary:hover { filter: brightness(1.1); }
button.grave, button.grave:hover { border-color: var(--danger); background: var(--danger); color: var(--on-primary); }
button.danger { color: var(--danger); }
button:disabled { opacity: 0.45; cursor: not-allowed; }
::placeholder { color: var(--quiet); }
.field { display: flex; flex-direction: column; gap: 4px; max-width: 520px; min-width: 0; }
.field > span, legend { font-size: 0.9rem; font-weight: 600; }
.field > :is(input, select, textarea) { width: 100%; }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
legend { padding: 0; }
legend small { display: block; }
.radios { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 4px 16px; padding-top: 12px; border-top: 1px solid var(--line); }
.radios legend { float: left; flex: 1 1 260px; }
.result { display: block; color: var(--text); }
.radios > div { display: flex; flex-wrap: wrap; column-gap: 20px; }
.choice { display: flex; align-items: center; gap: 8px; min-height: 32px; cursor: pointer; }
.choice input { flex: none; width: 18px; height: 18px; min-height: 0; margin: 0; accent-color: var(--primary); }

@media (min-width: 1040px) {
  td bdi:not(.long) { overflow-wrap: break-word; }
}
@media (max-width: 860px) {
  header { padding-top: 8px; column-gap: 12px; }
  header:not(:has(nav)) { padding-top: 0; }
  nav { order: 2; width: 100%; flex-wrap: wrap; gap: 0 12px; font-size: 0.8rem; }
  .account { display: contents; }
  .account button { margin-left: auto; }
  .account > span { order: 1; width: 100%; padding-block: 4px; font-size: 0.85rem; text-align: left; }
  .account small { display: inline-block; }
  code { font-size: 0.8rem; }
  h1:has(bdi) { font-size: 1.2rem; }
  h1 bdi { display: inline-block; }
  nav a { padding: 10px 0; }
  input, select, textarea { font-size: 16px; }
  .card { padding: 16px; }
  .decisions .row, .decisions .row:has(.field), .decisions .approve { flex: 1 1 100%; }
  .approve button, .review a { width: 100%; }
  .decisions :is(button, input[type=text]), .review a { min-height: 44px; }
  thead { display: none; }
  tr { display: block; padding: 8px 0; }
  tr + tr { border-top: 1px solid var(--line); }
  td { display: flex; align-items: baseline; padding: 2px 12px; border: 0; }
  td:has(> :empty) { display: none; }
  td::before { content: attr(data-label); flex: none; width: 100px; color: var(--quiet); font-size: 0.8rem; }
  /* Where a word does not fit beside its neighbour, it gets a line of its own before it is broken. */
  td, .step { flex-wrap: wrap; }
  td > div, .step > :first-child { flex: 1 1 min-content; max-width: 100%; overflow-wrap: break-word; }
  table, tbody { display: block; }
  td .row > * { max-width: 100%; }
  td time, td strong { width: auto; white-space: normal; }
}
`;
