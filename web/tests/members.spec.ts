import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Board } from "./board";
import { test } from "./site";

const PASSWORD = "correct horse";
const NAME = "<img src=x> & Noughts";
const GAME = `format = 1
name = "${NAME}"
description = "${"Unbroken".repeat(12)}"
board.size = [4, 3]
pieces.stone = {}
rules = { placement = {}, line = { length = 3 }, full-board = {} }
`;

async function fill(page: Page, fields: Record<string, string>, button: string): Promise<void> {
  const submit = page.getByRole("button", { name: button });
  const form = page.locator("form").filter({ has: submit });
  for (const [label, text] of Object.entries(fields)) {
    await form.getByLabel(label, { exact: true }).fill(text);
  }
  await submit.click();
}

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("an account is made, recovered, changed and deleted", async ({ page }) => {
    await page.goto("/account/settings");
    await page.getByRole("link", { name: "Create an account" }).click();
    await fill(page, { Handle: "Scriptless", Password: PASSWORD }, "Sign up");
    const code = await page.locator(".recovery-code").innerText();
    await page.getByRole("link", { name: "I have saved it" }).click();
    await expect(page).toHaveURL("/account/settings");
    await page.getByRole("button", { name: "Sign out" }).click();

    await page.getByRole("link", { name: "Account", exact: true }).click();
    await fill(page, { Handle: "scriptless", Password: "forgotten" }, "Sign in");
    await expect(page.getByRole("alert")).toHaveText("The handle or the password is wrong.");
    await page.getByRole("link", { name: "Use your recovery code" }).click();
    const reset = { Handle: "scriptless", "Recovery code": code, "New password": "second horse" };
    await fill(page, reset, "Reset the password");
    await page.getByRole("link", { name: "I have saved it" }).click();

    await page.getByRole("link", { name: "Settings" }).click();
    const change = { "Current password": "second horse", "New password": PASSWORD };
    await fill(page, change, "Change the password");
    await expect(page.getByRole("status")).toContainText("Your password is changed");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download your data" }).click();
    expect((await download).suggestedFilename()).toBe("boardwright-scriptless.json");
    await page.getByRole("checkbox").check();
    await fill(page, { Password: PASSWORD }, "Delete my account");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Account deleted");
    expect(await page.context().cookies()).toEqual([]);
  });
});

test("the account pages pass axe on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/sign-up");
  await fill(page, { Handle: "not a handle", Password: PASSWORD }, "Sign up");
  await expect(page.getByRole("alert")).toContainText("A handle is");
  await expectSound(page);
  await fill(page, { Handle: "W".repeat(20), Password: PASSWORD }, "Sign up");
  await expect(page.locator(".recovery-code")).toBeVisible();
  await expectSound(page);
  await page.request.put("/api/drafts", { data: { name: "W".repeat(80), text: "" } });
  await page.request.post("/api/links", { data: { text: GAME } });
  for (const address of ["/account", "/account/settings", "/recover"]) {
    await page.goto(address);
    await expectSound(page);
  }
  const header = await page.getByRole("banner").boundingBox();
  expect(header?.height, "the menu fits on one line").toBeLessThan(70);
});

test("a published game is measured, found, played, reported and withdrawn", async ({
  page,
  anotherBrowser,
}) => {
  await page.request.post("/api/members", { data: { handle: "Author", password: PASSWORD } });
  const published = await page.request.post("/api/publications", { data: { text: GAME } });
  const { id, address } = await published.json();
  await page.goto(address);
  await expect(page).toHaveTitle(`${NAME} · Boardwright`);
  await expect(page.locator("#headline")).toContainText("4 runs", { timeout: 120_000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expectSound(page);

  const stranger = await anotherBrowser();
  await stranger.setViewportSize({ width: 320, height: 640 });
  await stranger.goto("/shelf?by=author");
  await expect(stranger.getByRole("listitem")).toContainText("4 runs");
  await expectSound(stranger);
  await stranger.getByRole("link", { name: NAME, exact: true }).click();
  await stranger.getByRole("link", { name: "Report this game" }).click();
  await expectSound(stranger);
  await fill(stranger, { "What is wrong with it?": "Too easy" }, "Send the report");
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("Report sent");

  await page.getByRole("button", { name: "Withdraw" }).click();
  await expect(page.getByText("You have withdrawn this game")).toBeVisible();
  await stranger.goto(address);
  await expect(stranger.getByText("withdrawn by its author")).toBeVisible();
  const board = await Board.open(stranger, `/play/${id}?mode=two&moves=a1+b2`);
  await expect(board.moves).toHaveCount(2);
  expect(await stranger.context().cookies()).toEqual([]);
});
