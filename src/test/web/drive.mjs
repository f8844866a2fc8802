// Usage: node drive.mjs FOLDER. Opens Chromium on that folder, does what its jobs.json says, and writes results.json.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const folder = process.argv[2];
// The ISF runtime asks for Node's crypto and never uses it, so any module will do.
const bundle = buildSync({ entryPoints: [join(import.meta.dirname, "runtimes.js")], bundle: true, alias: { crypto: "buffer" }, absWorkingDir: import.meta.dirname, external: ["/scenarios.js", "/yard.js"], write: false, define: { global: "window" } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic", "--autoplay-policy=no-user-gesture-required"],
});
const site = await browser.newContext();
const imports = { three: "/node_modules/three/build/three.module.js", "three/addons/": "/node_modules/three/examples/jsm/" };
await site.route("http://localhost/**", (route) => {
  const path = decodeURIComponent(new URL(route.request().url()).pathname);
  if (path === "/") return route.fulfill({ contentType: "text/html", body: `<script type="importmap">${JSON.stringify({ imports })}</script>` });
  const file = /\/node_modules\/|^\/(scenarios|yard).js/.test(path) ? join(import.meta.dirname, path.replace(/.*(?=\/node_modules\/)/, "")) : join(folder, path);
  return existsSync(file) ? route.fulfill({ path: file }) : route.abort();
});
const page = await site.newPage();
page.on("pageerror", (error) => console.error(error.stack));
await page.goto("http://localhost/");
await page.addScriptTag({ content: bundle.outputFiles[0].text });

// A page of a README: it is clicked once it listens, and says in its title when it is done.
async function example(file) {
  const opened = await site.newPage();
  const errors = [];
  opened.on("pageerror", (error) => errors.push(error.message));
  opened.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await opened.goto(`http://localhost/${file}`);
  await opened.waitForFunction(() => window.onclick);
  await opened.mouse.click(50, 50);
  await opened.waitForFunction(() => document.title);
  const story = errors.join(" ") || (await opened.title());
  await opened.close();
  return { story };
}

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
  const inPage = async (job) => (job.steps ? { story: await (await import("/scenarios.js")).takeSteps(job) } : job.story ? { story: await playerStory(job.story) } : job.svg ? drawSvg(job) : runJob(job));
  const work = job.demo ? demo(job.demo) : job.example ? example(job.example) : page.evaluate(inPage, job);
  results.push(await work.catch((error) => ({ error: error.message })));
}
writeFileSync(join(folder, "results.json"), JSON.stringify(results));
await browser.close();
