// People in browsers of their own, who play each other through a server.
import { test as base, expect } from "@playwright/test";
import { serverFixtures } from "../server/fixtures.js";
import { Player, watchForFaults } from "./player.js";

export { expect };

export class Friend extends Player {
  /** Presses Invite, and resolves to the link. `choose` may use the dialog before it is closed. */
  async invite(choose) {
    await this.press("Invite");
    const link = await this.sheet.getByLabel("Link", { exact: true }).inputValue();
    await choose?.();
    return link;
  }

  /** The mark of this person's seat in a live game. */
  mark() {
    return this.players.and(this.page.locator('[data-seat="human"]')).getAttribute("data-side");
  }

  /** "connected", "away" or "empty" for each card. A player's own comes first. */
  expectPresence(...each) {
    return expect
      .poll(() => this.players.evaluateAll((cards) => cards.map(({ dataset }) => dataset.presence)), {
        timeout: 30_000,
      })
      .toEqual(each);
  }

  async move(cell) {
    await expect(this.status).toHaveText("Your move", { timeout: 30_000 });
    await this.play(cell);
  }

  /** A browser under test shows every tab, so this tells the page otherwise. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}

/** The players, once their game has begun, in the order of their marks. */
export async function inOrder(...friends) {
  for (const { status } of friends) await expect(status).toHaveAttribute("data-turn", "X");
  const marks = await Promise.all(friends.map((friend) => friend.mark()));
  return [..."XOTS"].slice(0, friends.length).map((mark) => friends[marks.indexOf(mark)]);
}

/** The players take turns, from the first in the list. */
export async function playRound(players, cells) {
  for (const [ply, cell] of cells.entries()) await players[ply % players.length].move(cell);
}

export const test = base.extend({
  ...serverFixtures,
  /** Opens a new browser profile for the page at a URL. */
  person: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url, options) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      faults.push(await watchForFaults(context, url));
      return new Friend(await context.newPage(), url);
    });
    for (const context of contexts) await context.close();
    expect(faults.flat()).toEqual([]);
  },
  /** Two people who have begun a game of tic-tac-toe, as X and O. */
  pair: async ({ server, person }, use) => {
    const host = await (await person(server.url)).open();
    await use(await inOrder(host, await (await person(server.url)).visit(await host.invite())));
  },
});
