// What an approver's finger and eye meet while plans come and go, in a real browser.
import { expect } from "vitest";
import { ASK, DEPLOY_TASK, deploy } from "../gateway/setup.ts";
import { browserTest, enter, expectAccessible, press } from "./browser.ts";
import { ask, setNode, startService } from "./setup.ts";

const askToBuild = (session, buildCommand) =>
  ask(session, undefined, { ...setNode, settings: { buildCommand } });
const exact = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });

/** Where each button and link of the cards is on the screen. */
const places = (page) =>
  page
    .locator("[data-card] :is(button, .button)")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const armed = (page) =>
  page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finished)).then(() => {}));

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1280, height: 800 },
]) {
  async function start(open, prepare) {
    const world = await startService();
    const prepared = await prepare(world);
    const page = await open({ viewport });
    await enter(page, await world.invite("reviewer"));
    return { ...world, ...prepared, page };
  }
  const sized = (name, run) => browserTest(`${name}, ${viewport.width} pixels wide`, run);

  sized("a request to delete production moves nothing, and a tap on Stop stops", async (open) => {
    const { page, session, admin, plan, other, mutations } = await start(
      open,
      async ({ approved, session }) => ({
        other: await askToBuild(session, "other"),
        plan: await approved({ ...DEPLOY_TASK, maxCalls: 3 }),
      }),
    );
    const stop = page.getByRole("button", { name: "Stop" });
    await stop.evaluate((it) => it.scrollIntoView({ block: "end" }));
    const [before, aim] = [await places(page), middleOf(await stop.boundingBox())];

    const deletion = await ask(session, "vercel_delete_project", { projectId: "web" });
    await admin.stopPlan(other, { by: "ops", reason: "A long reason. ".repeat(30).trim() });
    await plan.createDeployment(deploy);
    await page.getByRole("link", { name: "1 new plan waits. Show" }).waitFor();
    await page.locator(`#state-${other}`).getByText("Declined").waitFor();
    await page.locator(`#state-${plan.id}-0`).filter({ hasNotText: "Not started" }).waitFor();
    expect(await places(page)).toEqual(before);
    expect(await page.locator("#announcer").textContent()).toBe("1 new plan waits.");

    await page.mouse.click(...aim);
    await page.getByText("Stopped by reviewer").waitFor();
    expect((await admin.getPlan(deletion)).status).toBe("awaiting_approval");
    expect(mutations()).toHaveLength(1);
  });

  sized("a new plan is shown when asked, and run by keyboard", async (open) => {
    const { page, session, mutations } = await start(open, () => ({}));
    const reason = "<img src=x onerror=alert(1)>";
    await ask(session, undefined, setNode, { reason });
    await page.getByRole("link", { name: "Show" }).waitFor();
    expect([await page.title(), await page.getByText("Nothing waits.").isVisible()]).toEqual([
      "(1) Approvals · vercel-guard",
      false,
    ]);
    await expectAccessible(page);
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    for (const name of ["1 new plan waits. Show", "Review", "Approve and run"]) {
      for (let tabs = 0; tabs < 20 && (await focused()) !== name; tabs++) await page.keyboard.press("Tab");
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    }
    await page.getByText("Completed", { exact: true }).waitFor();
    expect([await page.locator("article h2").textContent(), mutations().length]).toEqual([reason, 1]);
  });

  sized("a tap as the next plan appears does not decide it", async (open) => {
    const { page, url, admin, first, second } = await start(open, async ({ session }) => ({
      first: await askToBuild(session, "one"),
      second: await ask(session, undefined, { ...setNode, projectId: "api" }),
    }));
    await page.goto(`${url}/plans/${first}`);
    // The clock of animations stands still from here on, as it would in the page's first moment.
    await armed(page);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.getByRole("button", { name: "Approve and run" }).dblclick();
    await page.getByRole("heading", { name: "Next plan" }).waitFor();
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const approve = page.getByRole("button", { name: "Approve and run" });
    await approve.evaluate((it) => it.scrollIntoView());
    await page.mouse.click(...middleOf(await approve.boundingBox()));
    await page.getByRole("complementary").getByText("Completed").waitFor();
    expect([page.url(), (await admin.getPlan(second)).status]).toEqual([
      `${url}/plans/${second}?after=${first}`,
      "awaiting_approval",
    ]);
  });

  sized("a deletion takes a tick and then a tap", async (open) => {
    const { page, url, planId, mutations } = await start(open, async ({ session }) => ({
      planId: await ask(session, "vercel_delete_project", { projectId: "api" }),
    }));
    await page.goto(`${url}/plans/${planId}`);
    await press(page, "Approve and run");
    const box = page.getByRole("checkbox", { name: /Delete a project: the project api/ });
    expect([await box.evaluate((it) => it === document.activeElement), mutations()]).toEqual([true, []]);
    await box.check();
    await press(page, "Approve and run");
    await page.getByText("Completed", { exact: true }).waitFor();
  });

  sized("a plan's page keeps up while a reason is typed, and Stop stays where it is", async (open) => {
    const { page, url, admin, fake, planId } = await start(open, async ({ propose }) => ({
      planId: (await propose(exact("update_project", setNode), exact("create_deployment", deploy))).id,
    }));
    fake.setBuildPace("hold");
    await page.goto(`${url}/plans/${planId}`);
    await page.getByLabel("Reason").fill("Not");
    await admin.approvePlan(planId, { approver: "dana" });
    const stop = page.getByRole("button", { name: "Stop" });
    await stop.waitFor();
    expect(await page.getByRole("button", { name: "Approve and run" }).isDisabled()).toBe(true);
    await page.locator("#stopping").getByLabel("Reason").press("End");
    await page.keyboard.type(" on a");
    const before = await stop.boundingBox();

    const { actor, connectionId } = await admin.getPlan(planId);
    const agent = admin.session({ actor, connectionId }).withPlan(planId);
    await agent.updateProject(setNode);
    await page.getByText("Step 1 was carried out.").waitFor();
    expect(await stop.boundingBox()).toEqual(before);
    await page.keyboard.type(" Friday\n");
    await page.getByText("Stopped by reviewer").waitFor();
    expect(await admin.getPlan(planId)).toMatchObject({ status: "stopped", stopReason: "Not on a Friday" });
  });
}

browserTest("a typed reason outlives the 51st plan, and showing it", async (open) => {
  const { invite, admin, connectionId, setPolicy } = await startService();
  await setPolicy(ASK, "many");
  async function activate() {
    const tasks = [{ description: "Deploy", ...DEPLOY_TASK }];
    const { id } = await admin
      .session({ connectionId, actor: "many" })
      .proposePlan({ intent: "Test", tasks });
    return (await admin.approvePlan(id, { approver: "dana" })).id;
  }
  const oldest = await activate();
  for (let count = 1; count < 50; count++) await activate();
  const page = await open({ viewport: { width: 390, height: 720 } });
  await enter(page, await invite("reviewer"));
  const reason = page.locator(`#${oldest}`).getByLabel("Reason");
  await reason.fill("Not now");
  await activate();
  await page.waitForResponse((response) => response.url().includes(oldest));
  expect([await reason.isEditable(), await reason.inputValue()]).toEqual([true, "Not now"]);

  await page.getByRole("link", { name: /Show$/ }).click();
  await page.getByRole("link", { name: "Show older" }).click();
  await page.waitForURL(/active=/);
  await reason.press("Enter");
  await page.getByText("Stopped by reviewer").waitFor();
  expect(await admin.getPlan(oldest)).toMatchObject({ stopReason: "Not now" });
});
