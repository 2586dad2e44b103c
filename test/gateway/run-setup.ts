import { expect, vi } from "vitest";
import { checkedFake } from "../support/contract.ts";
import { deploy, variable } from "./setup.ts";

export const RUN = { approver: "dana", run: true };
export const START = { ...RUN, wait: false };
export const step = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });
export const setKey = (key) => step("upsert_environment_variable", { ...variable, key });
export const DEPLOY = step("create_deployment", deploy);

export const instant = () => ({ fake: checkedFake({ buildPace: "instant" }) });
export const held = () => ({ fake: checkedFake({ buildPace: "hold" }) });
export const outcomesOf = ({ tasks }) => tasks.map(({ outcome }) => outcome);
export const sent = (mutations) => mutations().map(({ operation }) => operation);
export const eventsOf = async (admin, planId) =>
  (await admin.audit({ planId, limit: 100 })).entries.map(({ event }) => event).reverse();
export const sealedCalls = (store) => store.list("acme", "plan_call", { limit: 100 });
export const until = (admin, id, shape) =>
  vi.waitFor(
    async () => {
      const plan = await admin.getPlanSummary(id);
      expect(plan).toMatchObject(shape);
      return plan;
    },
    { timeout: 20_000 },
  );
