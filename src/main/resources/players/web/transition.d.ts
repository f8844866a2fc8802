export type Side = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

/** Points run from [0, 0] at the bottom left to [1, 1]. Colours are [red, green, blue, alpha], each from 0 to 1. */
export interface Parameters {
  {{#controls}}
  /** {{help}} */
  {{name}}: number | number[];
  {{/controls}}
}

export interface PlayOptions {
  /** A design that covers the screen stays covered until this settles. */
  holdUntil?: Promise<unknown>;
}

/** Fires "finished", and "covered" if the design hides both sides. It runs on the wall clock. */
export interface Transition extends EventTarget {
  /** In seconds. */
  duration: number;
  readonly progress: number;
  /** Resolves to true at the end, or to false if it is interrupted. */
  play(options?: PlayOptions): Promise<boolean>;
  reverse(options?: PlayOptions): Promise<boolean>;
  pause(): void;
  seek(progress: number): void;
  setSides(from: Side, to: Side): void;
  set<Name extends keyof Parameters>(name: Name, value: Parameters[Name]): void;
  dispose(): void;
}

/** `textures` gives other addresses for the PNG files beside the module, by name. */
export function createTransition(
  canvas: HTMLCanvasElement,
  options: { from: Side; to: Side; textures?: Record<string, string> },
): Promise<Transition>;
