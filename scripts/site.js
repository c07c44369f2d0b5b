// Builds the static site, and the same game as one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { LANGUAGES, languageFiles, languageOfChunk, readLanguage } from "./languages.js";
import { fail, root } from "./shell.js";

// Vite would otherwise take `development` from its first use here, which is to read a language.
process.env.NODE_ENV = "production";

/** @typedef {import("vite").Plugin} Plugin */

const LOCKED = "object-src 'none'; base-uri 'none'; form-action 'none'";
const SITE_POLICY = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; img-src 'self' data:; ${LOCKED}`;
/** The first load names some thirty files, whose hashes don't compress. With over 64 chunks, 7 is the least. */
const SHORT_HASHES = {
  chunkFileNames: (/** @type {{ facadeModuleId?: string | null }} */ chunk) =>
    `assets/${languageOfChunk(chunk) ? `text/${languageOfChunk(chunk)}/` : ""}[name]-[hash:7].js`,
  entryFileNames: "assets/[name]-[hash:7].js",
  assetFileNames: "assets/[name]-[hash:7][extname]",
};
const shared = /** @type {const} */ ({ root, base: "./", configFile: false, logLevel: "warn" });

/**
 * The top-level page explains itself when it is opened unbuilt. A built page has a policy instead.
 * @param {string} html
 * @param {string} policy
 * @returns {string}
 */
function asBuilt(html, policy) {
  return html
    .replace(/<!-- unbuilt -->[\s\S]*?<!-- \/unbuilt -->/g, "")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
    .replace(/<!--.*-->/g, "")
    .replace(/\n\s*/g, "\n");
}

/**
 * Chat programs want the whole address of a preview's picture, which only the site's owner knows.
 * @param {string} html
 * @returns {string}
 */
function withSiteAddress(html) {
  const site = process.env.SITE_URL?.replace(/\/?$/, "/");
  if (!site) return html;
  if (!URL.canParse(site)) fail("SITE_URL must be a whole address, such as https://example.org/play/");
  return html.replace('"preview.png"', () => `"${new URL("preview.png", site)}"`);
}

/** @type {Plugin} */
const sitePage = {
  name: "site-page",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const rules = Object.values(bundle).find(
        (file) => file.type === "asset" && file.originalFileNames.includes("build/core/inarow_bg.wasm"),
      );
      // Fetched beside the script, not after it.
      const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${rules?.fileName}` };
      return {
        html: withSiteAddress(asBuilt(html, SITE_POLICY)),
        tags: [{ tag: "link", attrs, injectTo: "head" }],
      };
    },
  },
};

/**
 * The installed app in one language.
 * @param {string} language
 */
async function manifestOf(language) {
  const { page, extras } = await readLanguage(language);
  const icon = (/** @type {number} */ size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  });
  return {
    name: page.appName,
    short_name: page.appName,
    description: extras.appDescription,
    lang: language,
    start_url: "./",
    scope: "./",
    display: /** @type {const} */ ("standalone"),
    theme_color: "#f6f3ec",
    background_color: "#f6f3ec",
    icons: [icon(192), icon(512), { ...icon(512), purpose: "maskable" }],
  };
}

/** @returns {Promise<void>} */
export async function buildSite() {
  const offline = VitePWA({
    registerType: "prompt",
    injectRegister: false,
    manifest: await manifestOf("en"),
    strategies: "injectManifest",
    srcDir: "www",
    filename: "sw.ts",
    injectManifest: {
      globPatterns: ["**/*.{html,js,css,wasm,book,weights,puzzles}"],
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
  await build({
    ...shared,
    publicDir: "www/public",
    worker: { rolldownOptions: { output: { minify: true } } },
    plugins: [languageFiles(), sitePage, offline],
    build: {
      // Terser finds a little more after the bundler's own minifier.
      minify: "terser",
      terserOptions: { compress: { passes: 2 } },
      assetsInlineLimit: 0,
      // The lists of what to preload for each part that is fetched later would be in the first load.
      modulePreload: false,
      rolldownOptions: { checks: { bundlerTimings: false }, output: { ...SHORT_HASHES, minify: true } },
    },
  });
  for (const language of LANGUAGES.filter((language) => language !== "en"))
    writeFileSync(
      join(root, "dist", `manifest.${language}.webmanifest`),
      JSON.stringify(await manifestOf(language)),
    );
}

/**
 * From `file://` a page can load no module, file or module worker, so all of it goes inline as
 * classic script.
 * @returns {Promise<void>}
 */
export async function buildSingleFile() {
  const result = await build({
    ...shared,
    mode: "one-file",
    publicDir: false,
    plugins: [languageFiles()],
    resolve: {
      alias: [
        { find: /\?worker$/, replacement: "?worker&inline" },
        { find: "./offline", replacement: "./offline-file" },
      ],
    },
    define: { "import.meta.url": "location.href", "import.meta.resolve": "undefined" },
    build: {
      write: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: { input: "www/main.ts", output: { format: "iife" } },
    },
  });
  const files = "output" in result ? result.output : [];
  const script = files
    .map((file) => (file.type === "chunk" ? file.code : ""))
    .join("")
    .replaceAll("</script", "<\\/script");
  const style = files
    .map((file) => (file.type === "asset" && file.fileName.endsWith(".css") ? file.source : ""))
    .join("");

  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; worker-src blob:; connect-src data:; img-src data:; ${LOCKED}`;
  const page = asBuilt(readFileSync(join(root, "index.html"), "utf8"), policy)
    .replace(/<link rel="apple-touch-icon".*>/, "")
    .replace("</head>", () => `<style>${style}</style></head>`)
    .replace(/<script type="module".*<\/script>/, () => `<script>${script}</script>`);
  writeFileSync(join(root, "dist", "inarow.html"), page);
}
