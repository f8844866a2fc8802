// Usage: node drive.mjs FOLDER. Opens Chromium on that folder, does what its jobs.json says, and writes results.json.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const folder = process.argv[2];
// The ISF runtime asks for Node's crypto and never uses it, so any module will do.
const bundle = buildSync({ entryPoints: [join(import.meta.dirname, "runtimes.js")], bundle: true, alias: { crypto: "buffer" }, absWorkingDir: import.meta.dirname, write: false, define: { global: "window" } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
const page = await browser.newPage();
await page.route("http://localhost/**", (route) => {
  const path = decodeURIComponent(new URL(route.request().url()).pathname);
  return route.fulfill(path === "/" ? { contentType: "text/html", body: "" } : { path: join(folder, path) });
});
page.on("pageerror", (error) => console.error(error.stack));
await page.goto("http://localhost/");
await page.addScriptTag({ content: bundle.outputFiles[0].text });

async function demo(file) {
  const opened = await browser.newPage();
  const errors = [];
  opened.on("pageerror", (error) => errors.push(error.message));
  await opened.goto(pathToFileURL(join(folder, file)).href);
  await opened.waitForFunction(() => document.getElementById("play").onclick, null, { timeout: 20000 }).catch(() => errors.push("never ready"));
  await opened.click("#play");
  await opened.waitForFunction(() => document.getElementById("seek").value === "1");
  return { story: errors.join(" ") || `played ${await opened.title()}` };
}

const results = [];
for (const job of JSON.parse(readFileSync(join(folder, "jobs.json")))) {
  const work = job.demo ? demo(job.demo) : page.evaluate(async (job) => (job.story ? { story: await playerStory(job.story) } : runJob(job)), job);
  results.push(await work.catch((error) => ({ error: error.message })));
}
writeFileSync(join(folder, "results.json"), JSON.stringify(results));
await browser.close();
