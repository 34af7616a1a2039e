import { expect, type Locator, type Page } from "@playwright/test";
import type { GameDetails, LegalStep, View } from "../src/api/types";

/** A board as a player meets it: by the roles and names that a screen reader would give. */
export class Board {
  readonly status: Locator;
  readonly moves: Locator;

  constructor(
    readonly page: Page,
    private root: Page | Locator = page,
  ) {
    this.status = root.getByRole("status");
    this.moves = root.locator(".move-list li button");
  }

  static async open(page: Page, address: string): Promise<Board> {
    await page.goto(address);
    const board = new Board(page);
    await board.settled();
    return board;
  }

  cell(name: string): Locator {
    return this.root.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  async settled(): Promise<void> {
    await this.root.locator("[role=grid][aria-busy=false]").waitFor();
  }

  async click(...cells: string[]): Promise<void> {
    for (const name of cells) {
      await this.settled();
      await this.cell(name).click();
    }
    await this.settled();
  }

  async centre(target: Locator): Promise<{ x: number; y: number }> {
    const box = await target.boundingBox();
    if (!box) throw new Error(`${target} is not shown`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async expectCell(name: string, contents: string): Promise<void> {
    await expect(this.cell(name)).toHaveAttribute(
      "aria-label",
      new RegExp(`^${name}, ${contents}`),
    );
  }

  /** Chooses among the options of the dialog for a new game, and confirms. */
  async startGame(choices: [group: string, option: string][]): Promise<void> {
    const dialog = this.page.getByRole("dialog", { name: "New game" });
    for (const [name, option] of choices) {
      await dialog.getByRole("group", { name }).getByLabel(option, { exact: true }).check();
    }
    await dialog.getByRole("button", { name: /Start|Create the link/ }).click();
    await dialog.waitFor({ state: "detached" });
  }
}

/** Asks the API for good moves, and enters them by clicking. */
export class Adviser {
  constructor(
    private page: Page,
    private game: string,
  ) {}

  view(moves: string[], steps: number[] = []): Promise<View> {
    return this.post("view", { moves, steps });
  }

  suggest(moves: string[], level: number): Promise<{ move: string; view: View }> {
    return this.post("computer-move", { moves, level, seed: moves.length });
  }

  async enter(board: Board, before: View, move: string): Promise<void> {
    this.details ??= await (await this.page.request.get(`/api/games/${this.game}`)).json();
    const nameOf = (cell: number) => this.details?.scene.cells[cell]?.name ?? "";
    const steps = await this.stepsOf(before, [], move);
    if (!steps) throw new Error(`no steps lead to ${move}`);
    for (const [index, { from, to, label }] of steps.entries()) {
      // A piece that must go on is picked up already.
      if (from != null && index === 0) await board.click(nameOf(from));
      if (to != null) await board.click(nameOf(to));
      const choice = board.page.locator("dialog");
      if (await choice.count()) await board.button(label).click();
    }
  }

  private details?: GameDetails;

  private async stepsOf(view: View, taken: LegalStep[], move: string): Promise<LegalStep[] | null> {
    const last = view.steps.find((step) => step.completes === move);
    if (last) return [...taken, last];
    const moves = view.history.map((turn) => turn.text);
    for (const step of view.steps.filter((it) => it.completes === null)) {
      const longer = [...taken, step];
      const next = await this.view(
        moves,
        longer.map((it) => it.id),
      );
      const found = await this.stepsOf(next, longer, move);
      if (found) return found;
    }
    return null;
  }

  private async post<Answer>(path: string, data: object): Promise<Answer> {
    const response = await this.page.request.post(`/api/games/${this.game}/${path}`, { data });
    await expect(response).toBeOK();
    return response.json();
  }
}
