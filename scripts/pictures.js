// `node scripts/pictures.js`: takes the README's picture and the preview card of a link from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findBrowsers } from "./browsers.js";
import { root } from "./shell.js";

const browser = await chromium.launch({ executablePath: (await findBrowsers()).CHROMIUM });
const game = pathToFileURL(join(root, "dist", "inarow.html")).href;

/**
 * A picture of the page, or of a part of it, as an `img` element.
 * @param {string} link
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {string} [part]
 * @returns {Promise<string>}
 */
async function shoot(link, options, part) {
  const page = await browser.newPage({ reducedMotion: "reduce", deviceScaleFactor: 2, ...options });
  await page.goto(`${game}#${link}`);
  await page.locator("#board").waitFor();
  if (part) await page.addStyleTag({ content: "body { background: none } .edge { display: none }" });
  const png = await (part ? page.locator(part) : page).screenshot({ omitBackground: true });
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

const CONNECT_FOUR = "connect-four/44536255663373/human,medium";
const GOMOKU = "gomoku/h8i9j7h9g9i7i8j8g8f8k9g10f11h7k7g7h6j10/human,hard";

const desktop = await shoot(CONNECT_FOUR, { viewport: { width: 1180, height: 720 } });
const phone = await shoot(GOMOKU, { viewport: { width: 390, height: 844 }, colorScheme: "dark" });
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
for (const link of ["tic-tac-toe/b2b3a3c1a1c3a2", CONNECT_FOUR, "9x9-5/e5e6d4f5f6d6c3b2g7"])
  boards.push(await shoot(link, { viewport: { width: 390, height: 844 }, bypassCSP: true }, "#stage"));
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
