// {{title}}: made with Wipeline.
{{#credits}}
// {{.}}
{{/credits}}

const DURATION = {{seconds}};
const COVERED_AT = {{#covers}}{{covered}}{{/covers}}{{^covers}}null{{/covers}};
const FROZEN = [{{freeze}}, {{freezeTo}}];
const PARAMETERS = { {{#controls}}{{name}}: [{{numbers}}], {{/controls}}};
const TEXTURES = [{{#pictures}}"{{name}}", {{/pictures}}];
// Each is a grid of quads. All but the last draw into a texture, which later ones read under the name of its buffer.
const PASSES = [
{{#stages}}
  {
    buffer: "{{buffer}}", shrink: {{shrink}}, halfFloat: {{halfFloat}}, columns: {{columns}}, rows: {{rows}}, blends: {{isMesh}},
    vertex: {{vertexSource}},
    fragment: {{fragmentSource}},
  },
{{/stages}}
];

/** Prepares the transition on a canvas, and shows its first frame. */
export async function createTransition(canvas, { from, to, textures = {} }) {
  const images = await Promise.all(
    TEXTURES.map(async (name) => {
      const image = new Image();
      image.crossOrigin = "anonymous";
      image.src = textures[name] ?? new URL(`./${name}.png`, import.meta.url);
      await image.decode();
      return image;
    }),
  );
  await Promise.all([from, to].map((side) => side.decode?.()));
  return new Transition(canvas, from, to, images);
}

class Transition extends EventTarget {
  duration = DURATION;
  #gl;
  #passes;
  #textures = {};
  #numbers = { ...PARAMETERS };
  #sides;
  #progress = 0;
  #run = null;
  #pendingFrame = 0;
  #listening = new AbortController();

  constructor(canvas, from, to, images) {
    super();
    const gl = (this.#gl = canvas.getContext("webgl", { antialias: false, preserveDrawingBuffer: true }));
    if (!gl) throw new Error("This browser has no WebGL.");
    this.#sides = [from, to];
    const { signal } = this.#listening;
    // A browser gives a lost context back only to those who ask.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("webglcontextrestored", () => this.#build(images), { signal });
    this.#build(images);
  }

  get progress() {
    return this.#progress;
  }

  setSides(from, to) {
    this.#sides = [from, to];
    this.#draw(true);
  }

  set(name, value) {
    if (!Object.hasOwn(PARAMETERS, name)) throw new Error(`"${name}" is not exposed.`);
    this.#numbers[name] = [value].flat();
    this.#draw(false);
  }

  seek(progress) {
    this.pause();
    this.#progress = Math.min(Math.max(progress, 0), 1);
    this.#draw(false);
  }

  play(options) {
    return this.#playTo(1, options);
  }

  reverse(options) {
    return this.#playTo(0, options);
  }

  pause() {
    cancelAnimationFrame(this.#pendingFrame);
    this.#run?.(false);
    this.#run = null;
  }

  dispose() {
    this.pause();
    this.#listening.abort();
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  #build(images) {
    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    ["wl_fromSide", "wl_toSide", ...TEXTURES].forEach((name) => (this.#textures[name] = createTexture(gl)));
    images.forEach((image, index) => this.#upload(TEXTURES[index], image, false));
    this.#passes = PASSES.map((description) => new Pass(gl, description, this.#textures));
    this.#draw(true);
  }

  #playTo(end, { holdUntil } = {}) {
    this.seek(this.#progress === end ? 1 - end : this.#progress);
    this.#draw(true);
    const direction = end === 1 ? 1 : -1;
    let coverAhead = COVERED_AT !== null && (COVERED_AT - this.#progress) * direction > 0;
    let waiting = holdUntil !== undefined;
    // Loading that fails must not leave the screen covered for good.
    Promise.allSettled([holdUntil]).then(() => (waiting = false));
    let last = performance.now();
    const step = () => {
      const now = performance.now();
      const next = this.#progress + (direction * (now - last)) / 1000 / this.duration;
      last = now;
      const stop = coverAhead || (waiting && this.#progress === COVERED_AT) ? COVERED_AT : end;
      this.#progress = direction > 0 ? Math.min(next, stop) : Math.max(next, stop);
      this.#draw(false);
      if (this.#progress === end) {
        this.#run(true);
        this.#run = null;
        this.dispatchEvent(new Event("finished"));
        return;
      }
      this.#pendingFrame = requestAnimationFrame(step);
      if (coverAhead && this.#progress === COVERED_AT) {
        coverAhead = false;
        this.dispatchEvent(new Event("covered"));
      }
    };
    this.#pendingFrame = requestAnimationFrame(step);
    return new Promise((resolve) => (this.#run = resolve));
  }

  #draw(afresh) {
    const gl = this.#gl;
    const { width, height } = gl.canvas;
    this.#sides.forEach((side, unit) => {
      const moves = !FROZEN[unit] && !(side instanceof HTMLImageElement);
      const shape = (side.videoWidth ?? side.naturalWidth ?? side.width) / (side.videoHeight ?? side.naturalHeight ?? side.height);
      // A video that has no frame yet has no shape either.
      if (!shape) return;
      if (afresh || moves) this.#upload(["wl_fromSide", "wl_toSide"][unit], side, true);
      this.#numbers[["wl_fromCrop", "wl_toCrop"][unit]] = [Math.min(width / height / shape, 1), Math.min((shape * height) / width, 1)];
    });
    Object.assign(this.#numbers, { resolution: [width, height], progress: [this.#progress] });
    this.#passes.forEach((pass) => pass.draw(this.#numbers));
  }

  // Pictures are premultiplied and colour-managed; maps must arrive as they are stored.
  #upload(name, source, isPicture) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[name]);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isPicture);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, isPicture ? gl.BROWSER_DEFAULT_WEBGL : gl.NONE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  }

  }

class Pass {
  #gl;
  #description;
  #textures;
  #program;
  #uniforms;
  #corners;
  #framebuffer = null;
  #size = "";

  constructor(gl, description, textures) {
    this.#gl = gl;
    this.#description = description;
    this.#textures = textures;
    const program = (this.#program = link(gl, description));
    this.#uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
      const { name } = gl.getActiveUniform(program, index);
      return [name, gl.getUniformLocation(program, name)];
    });
    gl.bindBuffer(gl.ARRAY_BUFFER, (this.#corners = gl.createBuffer()));
    gl.bufferData(gl.ARRAY_BUFFER, cornersOf(description), gl.STATIC_DRAW);
    if (description.buffer) {
      textures[description.buffer] = createTexture(gl);
      this.#framebuffer = gl.createFramebuffer();
    }
  }

  draw(numbers) {
    const gl = this.#gl;
    const { shrink, columns, rows, blends } = this.#description;
    const size = numbers.resolution.map((side) => Math.ceil(side / shrink));
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    if (this.#framebuffer && this.#size !== String(size)) this.#resize(size);
    gl.viewport(0, 0, ...size);
    gl.useProgram(this.#program);
    let unit = 0;
    for (const [name, location] of this.#uniforms) {
      if (Object.hasOwn(this.#textures, name)) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, this.#textures[name]);
        gl.uniform1i(location, unit++);
      } else if (numbers[name]) {
        gl[`uniform${numbers[name].length}fv`](location, numbers[name]);
      }
    }
    gl[blends ? "enable" : "disable"](gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (blends) gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.drawArrays(gl.TRIANGLES, 0, 6 * columns * rows);
  }

  #resize(size) {
    const gl = this.#gl;
    const { buffer, halfFloat } = this.#description;
    const [half] = halfFloat ? ["OES_texture_half_float", "OES_texture_half_float_linear", "EXT_color_buffer_half_float"].map((name) => gl.getExtension(name)) : [];
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[buffer]);
    // A device with no half floats draws in 8 bits, which clips what is brighter than white.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, ...size, 0, gl.RGBA, half?.HALF_FLOAT_OES ?? gl.UNSIGNED_BYTE, null);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#textures[buffer], 0);
    this.#size = String(size);
  }
}

// Each corner is its quad's column and row, plus 0 or a half.
function cornersOf({ columns, rows }) {
  const quad = [0, 0, 0.5, 0, 0, 0.5, 0, 0.5, 0.5, 0, 0.5, 0.5];
  return Float32Array.from({ length: 12 * columns * rows }, (_, index) => {
    const cell = Math.floor(index / 12);
    return quad[index % 12] + (index % 2 === 0 ? cell % columns : Math.floor(cell / columns));
  });
}

function createTexture(gl) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

function link(gl, { vertex, fragment }) {
  const program = gl.createProgram();
  const logs = [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]].map(([stage, lines]) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, lines.join("\n"));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderInfoLog(shader);
  });
  gl.bindAttribLocation(program, 0, "wl_quadCorner");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(logs.join("") + gl.getProgramInfoLog(program));
  return program;
}
