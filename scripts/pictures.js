// `node scripts/pictures.js`: takes the README's picture and the preview card of a link from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findBrowsers } from "./browsers.js";
import { root } from "./shell.js";

const browser = await chromium.launch({ executablePath: (await findBrowsers()).CHROMIUM });
const game = pathToFileURL(join(root, "dist", "inarow.html")).href;

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {string} link
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @returns {Promise<Page>}
 */
async function open(link, options) {
  const page = await browser.newPage({ deviceScaleFactor: 2, bypassCSP: true, ...options });
  await page.goto(`${game}#${link}`);
  await page.locator("#board").waitFor();
  return page;
}

/**
 * A picture, as an `img` element.
 * @param {Page | import("@playwright/test").Locator} subject
 * @returns {Promise<string>}
 */
async function shoot(subject) {
  const png = await subject.screenshot({ omitBackground: true });
  return `<img src="data:image/png;base64,${png.toString("base64")}">`;
}

/**
 * @param {string} file
 * @param {number} width
 * @param {number} height
 * @param {string} body
 * @returns {Promise<void>}
 */
async function compose(file, width, height, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  const base = "body { margin: 0; height: 100vh; font-family: system-ui; color: #fff; background: #0d6e66 }";
  await page.setContent(`<style>${base}</style>${body}`);
  await page.screenshot({ path: join(root, file) });
}

/** Red is about to win in column 3. */
const CONNECT_FOUR = "connect-four/4444663555751266455433";
const GOMOKU = "gomoku/h8g9i8g8g7i9h7h9j9g6f7e7j7i7j8j10k8l8k10l11/human,hard";
const PHONE = /** @type {const} */ ({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const win = await open(`${CONNECT_FOUR}/human,medium`, { viewport: { width: 1180, height: 720 } });
await win.click('[data-cell="2"]');
await win.waitForSelector(".confetti i");
await win.evaluate(() => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = 900;
  }
});
const desktop = await shoot(win);
const phone = await shoot(await open(GOMOKU, { ...PHONE, colorScheme: "dark" }));
await compose(
  "docs/screenshot.png",
  1600,
  820,
  `<style>
    body { display: flex; align-items: center; justify-content: center; gap: 36px }
    img { height: 720px; border-radius: 20px; box-shadow: 0 12px 40px #0006 }
  </style>${desktop}${phone}`,
);

const boards = [];
for (const link of ["tic-tac-toe/b2b3a3c1a1c3a2", `${CONNECT_FOUR}3`, "9x9-5/e5e6d4f5f6d6c3b2g7"]) {
  const page = await open(link, PHONE);
  await page.addStyleTag({
    content:
      "body { background: none } #board { background: var(--paper); border-radius: 6% } .edge { display: none }",
  });
  boards.push(await shoot(page.locator("#stage")));
}
await compose(
  "www/public/preview.png",
  1200,
  630,
  `<style>
    body { display: grid; place-content: center; text-align: center }
    h1 { margin: 0; font-size: 84px; letter-spacing: -0.03em }
    p { margin: 0 0 28px; font-size: 32px }
    img { width: 360px; vertical-align: middle }
  </style>
  <h1>In a Row</h1><p>Your move. Play a friend, or the computer.</p><div>${boards.join("")}</div>`,
);
await browser.close();
