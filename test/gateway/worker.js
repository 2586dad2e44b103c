// A gateway in a process of its own. It runs each list of steps that its parent sends.
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway, openStore } from "../../src/gateway/index.ts";

let store;
let admin;
let session;

const steps = {
  async open({ location, secret, baseUrl, who }) {
    store = await openStore(location);
    admin = createGateway({ store, secret, baseUrl }).tenant("acme");
    session = admin.session(who);
  },
  sleep,
  /** Several commits at once, of unlike lengths, so that they overtake each other. */
  append: (lengths) =>
    Promise.all(
      lengths.map((length) => {
        const audit = Array.from({ length }, () => ({ tenant: "acme", at: Date.now(), event: "call.read" }));
        return store.commit({ expect: [], write: [], audit });
      }),
    ),
  approve: (planId) => admin.approvePlan(planId, { approver: "dana" }),
  stop: (planId) => admin.stopPlan(planId),
  call: ({ planId, tool, args, idempotencyKey }) =>
    (planId ? session.withPlan(planId) : session).invoke(tool, args, { idempotencyKey }),
};

process.on("message", async (list) => {
  const answers = [];
  for (const [name, argument] of list) {
    answers.push(
      await steps[name](argument).then(
        (result) => ({ result }),
        ({ code, outcome, message }) => ({ code, outcome, message }),
      ),
    );
  }
  process.send(answers);
});
process.on("disconnect", () => process.exit());
