import { expect, test } from "vitest";
import { setUpConnect } from "../apps/setup.ts";
import { serve } from "./setup.ts";

const oidcToken = (expiry) =>
  `head.${Buffer.from(JSON.stringify({ exp: Date.parse(expiry) / 1000 })).toString("base64url")}.signature`;

test("Connections shows when today's authority expires, and warns once it has expired or is gone", async () => {
  let authority: string | undefined;
  const { signIn, admin, fake } = await serve(
    await setUpConnect({ connectOptions: { authority: () => authority } }),
  );
  const ops = await signIn();
  async function noticeWith(token) {
    authority = token;
    const { html } = await ops.get("/connections");
    expect(html).not.toContain("signature");
    const [, role, text = ""] = /<p class="notice[^>]*role="(\w+)"[^>]*>(.*?)<\/p>/s.exec(html) ?? [];
    return { role, at: /datetime="(.*?)"/.exec(text)?.[1] };
  }
  expect(await noticeWith(undefined)).toEqual({});
  expect(await noticeWith(fake.token)).toEqual({});
  await admin.addApp({ app: "linear", connector: "linear/acme", subject: { kind: "app" } });

  const [future, past] = ["2099-01-01T12:00:00.000Z", "2020-01-01T12:00:00.000Z"];
  expect(await noticeWith(oidcToken(future))).toEqual({ role: "status", at: future });
  expect(await noticeWith(oidcToken(past))).toEqual({ role: "alert", at: past });
  expect(await noticeWith(undefined)).toEqual({ role: "alert" });
});
