import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { Board } from "./board";

export const PASSWORD = "a long enough password";

/** The designer as its user meets it. */
export class Designer {
  readonly title: Locator;
  readonly panel: Locator;
  readonly english: Locator;
  readonly soundness: Locator;
  readonly editor: Locator;
  readonly dialog: Locator;
  readonly board: Board;

  constructor(readonly page: Page) {
    this.title = page.locator(".design-bar h1");
    this.panel = page.locator(".design-panel");
    this.english = page.locator('[aria-label="The rules in English"]');
    this.soundness = page.locator('[aria-label="Problems"]');
    this.editor = page.getByRole("textbox", { name: "Rule file" });
    this.dialog = page.getByRole("dialog");
    this.board = new Board(page, page.locator(".design-trial, .design-stage"));
  }

  static async open(page: Page, query: string): Promise<Designer> {
    await page.goto(`/design?${query}`);
    const designer = new Designer(page);
    await designer.title.waitFor();
    return designer;
  }

  async settled(): Promise<void> {
    await this.page.locator(".design[data-settled=true]").waitFor();
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** Presses a button of the bar above the draft. */
  async press(name: string): Promise<void> {
    await this.button(name, this.page.locator(".design-bar")).click();
  }

  async turnTo(step: string): Promise<void> {
    await this.page.locator(".design-tabs button", { hasText: step }).click();
  }

  field(label: string): Locator {
    return this.panel.getByLabel(label, { exact: true });
  }

  card(title: string): Locator {
    return this.panel.locator(".rule-card", { has: this.page.locator(`b:text-is("${title}")`) });
  }

  async addRule(title: string): Promise<Locator> {
    await this.field("Search the rules").fill(title);
    await this.panel
      .locator(".rule-offer", { hasText: `Add ${title}` })
      .first()
      .click();
    await this.card(title).locator("details[open]").waitFor();
    return this.card(title);
  }

  async openRule(title: string): Promise<Locator> {
    await this.card(title).locator("summary").click();
    return this.card(title);
  }

  async resize(...size: number[]): Promise<void> {
    for (const [at, count] of size.entries()) {
      await this.panel.getByRole("spinbutton").nth(at).fill(`${count}`);
    }
  }

  async rename(name: string): Promise<void> {
    await this.title.getByRole("button").click();
    await this.field("Name").fill(name);
    await expect(this.title).toHaveText(name);
    await this.settled();
  }

  /** Puts the text in the place of the whole rule file, as pasting over it does. */
  async paste(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async download(): Promise<{ name: string; text: string }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press("Download")]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  async text(): Promise<string> {
    return (await this.download()).text;
  }

  /** Fills in the open dialog. Returns the recovery code. */
  async signUp(handle: string): Promise<string> {
    await this.giveCredentials(handle, "Sign up");
    const code = await this.dialog.getByLabel("Recovery code").inputValue();
    await this.button("I have kept the code").click();
    return code;
  }

  async signIn(handle: string, password = PASSWORD): Promise<void> {
    await this.dialog.getByLabel("I have an account").check();
    await this.giveCredentials(handle, "Sign in", password);
  }

  /** Confirms the open dialog. Returns the game's address. */
  async publish(): Promise<string> {
    await this.button("Publish", this.dialog).click();
    const address = await this.dialog.getByLabel("Its address").inputValue();
    await this.button("Close").click();
    return address;
  }

  private async giveCredentials(handle: string, action: string, password = PASSWORD) {
    await this.dialog.getByLabel("Handle").fill(handle);
    await this.dialog.getByLabel("Password").fill(password);
    await this.button(action).click();
  }
}
