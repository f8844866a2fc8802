// Runs in the page: draws exports with the real runtimes, and gives back their pixels.
import createTexture from "gl-texture2d";
import createGlTransition from "gl-transition";
import ISFRenderer from "interactive-shader-format/lib/ISFRenderer";

const text = async (address) => (await fetch(address)).text();

async function image(address) {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
  return picture;
}

function context({ width, height, runtime }) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext(["three", "yard"].includes(runtime) ? "webgl2" : "webgl", { antialias: false });
}

function pixels(gl) {
  const bytes = new Uint8Array(4 * gl.canvas.width * gl.canvas.height);
  gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes;
}

function texture(gl, picture) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  return Object.assign(createTexture(gl, picture), { minFilter: gl.LINEAR, magFilter: gl.LINEAR });
}

// Each takes a job and the two sides, and returns a function that draws one progress.
const runtimes = {
  async "gl-transition"(gl, job, from, to) {
    const glsl = await text(job.file);
    const transition = { glsl, paramsTypes: {}, defaultParams: {} };
    const params = {};
    for (const [, type, name, value] of glsl.matchAll(/^uniform (\w+) (\w+);(?: ?\/\/ ?= ?([^;\n]*))?/gm)) {
      const numbers = (value ?? "0").replace(/^\w+\(|\)$/g, "").split(",").map(Number);
      transition.paramsTypes[name] = type;
      if (type === "sampler2D") params[name] = texture(gl, await image(job.file.replace(".glsl", `-${name}.png`)));
      else params[name] = type === "float" ? numbers[0] : numbers;
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, -1, 4, 4, -1]), gl.STATIC_DRAW);
    const sides = [from, to].map((side) => texture(gl, side));
    const player = createGlTransition(gl, job.published ?? transition);
    const given = job.published ? { luma: sides[0], displacementMap: sides[0] } : params;
    return (progress) => player.draw(progress, ...sides, job.width, job.height, given);
  },

  async isf(gl, job, from, to) {
    // It leaves it to its host to turn on what a FLOAT pass needs.
    ["OES_texture_float", "OES_texture_float_linear", "WEBGL_color_buffer_float"].forEach((name) => gl.getExtension(name));
    const renderer = new (ISFRenderer.default ?? ISFRenderer)(gl);
    renderer.loadSource(await text(job.file));
    if (!renderer.valid || renderer.model.type !== "transition") throw new Error(renderer.error?.message ?? "Not a transition");
    const images = { startImage: from, endImage: to };
    for (const [name, { PATH }] of Object.entries(renderer.model.imports)) images[name] = await image(job.file.replace(/[^/]*$/, PATH));
    // This runtime declares imported images and leaves their textures to its host.
    renderer.model.inputs.push(...Object.keys(renderer.model.imports).map((NAME) => ({ NAME, TYPE: "image" })));
    renderer.initUniforms();
    renderer.model.inputs.filter((input) => "DEFAULT" in input).forEach((input) => renderer.setValue(input.NAME, input.DEFAULT));
    renderer.draw(gl.canvas);
    return (progress) => {
      Object.entries(images).forEach(([name, picture]) => renderer.setValue(name, picture));
      renderer.setValue("progress", progress);
      // In this runtime a pass reads what the one before it drew a frame ago.
      renderer.model.passes.forEach(() => renderer.draw(gl.canvas));
    };
  },

  async three(gl, job, from, to) {
    return (await import("/scenarios.js")).threeRuntime(gl.canvas, job, [from, to]);
  },

  async yard(gl, job) {
    return (await import("/yard.js")).yardRuntime(gl.canvas, job);
  },

  // The cover over a page that shows From.
  async page(gl, job, from) {
    const cover = await (await import(`/${job.file}/transition.js`)).createCover({ color: "#0000ff" });
    
    const screen = await (await import(`/${job.file}/transition.js`)).createTransition(gl.canvas, { from });
    return (progress) => {
      cover.seek(progress);
      const pen = Object.assign(document.createElement("canvas"), { width: job.width, height: job.height }).getContext("2d");
      Object.assign(document.querySelector("html > canvas").style, { width: `${job.width}px`, height: `${job.height}px` });
      cover.seek(progress);
      [from, document.querySelector("html > canvas")].forEach((layer) => pen.drawImage(layer, 0, 0));
      screen.setSides(pen.canvas, pen.canvas);
      cover.stop();
    };
  },

  async web(gl, job, from, to) {
    const transition = await (await import(`/${job.file}/transition.js`)).createTransition(gl.canvas, { from, to });
    return (progress) => transition.seek(progress);
  },
};

const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

// An SVG file as the browser draws it.
window.drawSvg = async ({ svg, width, height }) => {
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(await image(`data:image/svg+xml,${encodeURIComponent(svg)}`), 0, 0, width, height);
  return { pixels: base64(canvas.getImageData(0, 0, width, height).data) };
};

window.runJob = async (job) => {
  const gl = context(job);
  const draw = await runtimes[job.runtime](gl, job, await image("from.png"), await image("to.png"));
  const frames = job.moments.map((progress) => (draw(progress), pixels(gl)));
  const started = performance.now();
  for (let frame = 0; frame < (job.timedFrames ?? 0); frame++) draw(frame / (job.timedFrames - 1)), pixels(gl);
  const millis = performance.now() - started;
  gl.getExtension("WEBGL_lose_context").loseContext();
  return { millis, frames: job.timedFrames ? [] : frames.map(base64) };
};

// Puts the web player through its calls, and returns what happened in order.
window.playerStory = async (folder) => {
  const story = [];
  const gl = context({ width: 16, height: 16 });
  const transition = await (await import(`/${folder}/transition.js`)).createTransition(gl.canvas, { from: await image("from.png"), to: await image("to.png") });
  ["covered", "finished"].forEach((name) => transition.addEventListener(name, () => story.push(name)));
  transition.duration = 0.2;
  transition.set("bandColor", [0, 1, 0, 1]);
  const loaded = new Promise((resolve) => transition.addEventListener("covered", () => setTimeout(resolve, 400), { once: true }));
  story.push(await transition.play({ holdUntil: loaded.then(() => story.push(`held on ${pixels(gl).slice(0, 3)}`)) }), transition.progress);
  story.push(await transition.reverse(), transition.progress);
  const interrupted = transition.play();
  transition.seek(0.25);
  story.push(await interrupted, transition.progress);
  const before = String(pixels(gl));
  const loser = gl.getExtension("WEBGL_lose_context");
  const heard = (name) => new Promise((resolve) => gl.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
  await Promise.all([heard("webglcontextlost"), loser.loseContext()]);
  await Promise.all([heard("webglcontextrestored"), loser.restoreContext()]);
  story.push(String(pixels(gl)) === before ? "restored" : "blank");
  return story.join(" ");
};
