// {{title}}: made with Wipeline.
{{#credits}}
// {{.}}
{{/credits}}

const DURATION = {{seconds}};
const COVERED_AT = {{#covers}}{{covered}}{{/covers}}{{^covers}}null{{/covers}};
const FROZEN = [{{freeze}}, {{freezeTo}}];
const PARAMETERS = { {{#controls}}{{name}}: [{{numbers}}], {{/controls}}};
const TEXTURES = [{{#pictures}}"{{name}}", {{/pictures}}];
const VERTEX = "attribute vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }";
const FRAGMENT = {{shader}}.join("\n");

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
  #program;
  #sides;
  #progress = 0;
  #run = null;
  #pendingFrame = 0;

  constructor(canvas, from, to, images) {
    super();
    const gl = (this.#gl = canvas.getContext("webgl", { antialias: false, preserveDrawingBuffer: true }));
    if (!gl) throw new Error("This browser has no WebGL.");
    this.#program = link(gl);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    ["wl_fromSide", "wl_toSide", ...TEXTURES].forEach((name, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      gl.uniform1i(gl.getUniformLocation(this.#program, name), unit);
    });
    images.forEach((image, index) => this.#upload(2 + index, image, false));
    Object.entries(PARAMETERS).forEach(([name, value]) => this.#uniform(name, value));
    this.setSides(from, to);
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
    this.#uniform(name, [value].flat());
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
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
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
      if (afresh || moves) this.#upload(unit, side, true);
      this.#uniform(["wl_fromCrop", "wl_toCrop"][unit], [Math.min(width / height / shape, 1), Math.min((shape * height) / width, 1)]);
    });
    this.#uniform("resolution", [width, height]);
    this.#uniform("ratio", [width / height]);
    this.#uniform("progress", [this.#progress]);
    gl.viewport(0, 0, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  // Pictures are premultiplied and colour-managed; maps must arrive as they are stored.
  #upload(unit, source, isPicture) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isPicture);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, isPicture ? gl.BROWSER_DEFAULT_WEBGL : gl.NONE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  }

  #uniform(name, numbers) {
    this.#gl[`uniform${numbers.length}fv`](this.#gl.getUniformLocation(this.#program, name), numbers);
  }
}

function link(gl) {
  const program = gl.createProgram();
  const logs = [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]].map(([stage, source]) => {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderInfoLog(shader);
  });
  gl.bindAttribLocation(program, 0, "corner");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(logs.join("") + gl.getProgramInfoLog(program));
  gl.useProgram(program);
  return program;
}
